import numpy as np
import pytest
from numpy.testing import assert_allclose

from lecture_code import LogLoss, SoftmaxLoss, newton
from lecture_code.sampled_hessian import minimise

pytestmark = pytest.mark.filterwarnings("error")
LOSSES = [(LogLoss, 2), (SoftmaxLoss, 3)]


def sample(n, K):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(n, 49))
    return X, (X[:, :K] + rng.gumbel(size=(n, K))).argmax(axis=1)


def rows_in_each_hessian(J, monkeypatch):
    """Minimise J, check the answer against plain Newton, and report the Hessians used."""
    exact, rows, hessian = newton(J, np.zeros(J.size)), [], type(J).hessian
    monkeypatch.setattr(type(J), "hessian", lambda f, t: rows.append(len(f.X)) or hessian(f, t))
    result = minimise(J)
    assert result.converged and result.n_iter < 25
    assert_allclose(J.scores(result.weights), J.scores(exact.weights), atol=1e-5)
    return rows


@pytest.mark.parametrize(("loss", "K"), LOSSES)
@pytest.mark.parametrize(("n", "rows"), [(9_999, 9_999), (10_000, 5_000)])
def test_both_sides_of_the_switch(loss, K, n, rows, monkeypatch):
    assert set(rows_in_each_hessian(loss(*sample(n, K), 1.0), monkeypatch)) == {rows}


@pytest.mark.parametrize(("loss", "K"), LOSSES)
@pytest.mark.parametrize("lam", [0, 1])
def test_a_column_that_the_sample_misses_brings_back_the_whole_hessian(loss, K, lam, monkeypatch):
    X, y = sample(10_000, K)
    X[::2, 0] = 0
    assert rows_in_each_hessian(loss(X, y, lam), monkeypatch)[-1] == 10_000


@pytest.mark.parametrize(("loss", "K"), LOSSES)
@pytest.mark.parametrize(("n", "sampled"), [(4_999, False), (5_000, True)])
@pytest.mark.parametrize("missed", [False, True])
def test_with_few_columns_a_sample_gives_only_the_start(loss, K, n, sampled, missed):
    X, y = sample(n, K)
    X[::10, 0] *= not missed
    J = loss(X[:, :4], y, 0)
    result, exact = minimise(J), newton(J, np.zeros(J.size))
    assert (result.history[0] != exact.history[0]) == sampled
    assert_allclose(J.scores(result.weights), J.scores(exact.weights), atol=1e-11)


def test_a_class_that_the_stride_skips(monkeypatch):
    X, y = sample(10_000, 2)
    y[1:200:2] = 2
    assert rows_in_each_hessian(SoftmaxLoss(X, y, 1.0), monkeypatch)[0] == 5_000


@pytest.mark.parametrize(("loss", "K"), LOSSES)
@pytest.mark.parametrize("row", [0, 1])
@pytest.mark.parametrize("outlier", [1e4, 1e9, 1e12])
def test_an_outlier_in_or_out_of_the_sample_does_not_fake_convergence(loss, K, row, outlier):
    X, y = sample(10_000, K)
    X[row, 0], y[row] = outlier, 0
    without = loss(np.delete(X, row, axis=0), np.delete(y, row), 1.0)
    expected = newton(without, np.zeros(without.size)).weights
    found = minimise(loss(X, y, 1.0)).weights
    assert_allclose(without.scores(found), without.scores(expected), atol=1e-5)
