import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import enet_path

from lecture_code import lasso_signs
from lecture_code.lasso_signs import guess_on_shortlists, guess_signs, solve_each


def problem(n, p, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, p)) + rng.normal(size=(n, 1))
    y = X[:, :5] @ rng.normal(size=5) + rng.normal(size=n)
    return X, y, np.abs(y @ X).max() * np.geomspace(1.5, 0.02, 30)


def by_scikit_learn(X, y, lams, ratio):
    return enet_path(X, y, l1_ratio=ratio, alphas=lams / len(y), tol=1e-13, max_iter=10**5)[1].T


@pytest.mark.parametrize("ratio", [1.0, 0.5])
@pytest.mark.parametrize("seed", range(3))
def test_any_first_guess_is_corrected_with_no_other_help(ratio, seed):
    X, y, lams = problem(50, 12, seed)
    signs = np.random.default_rng(seed).integers(-1, 2, 12).astype(float)
    found = guess_signs(X.T @ X, y @ X, signs, ratio * lams, (1 - ratio) * lams, len(y))
    assert_allclose(found, by_scikit_learn(X, y, lams, ratio), atol=1e-8)


@pytest.mark.parametrize("ratio", [1.0, 0.5])
@pytest.mark.parametrize("spare", [2, 100])
def test_a_shortlist_that_misses_a_column_is_drawn_again(monkeypatch, ratio, spare):
    monkeypatch.setattr(lasso_signs, "SPARE_COLUMNS", spare)
    X, y, lams = problem(60, 200, seed=0)
    found = guess_on_shortlists(X, y, ratio * lams, (1 - ratio) * lams)
    assert_allclose(found, by_scikit_learn(X, y, lams, ratio), atol=1e-7)


def test_a_singular_guess_returns_no_fit():
    one = np.ones(1)
    assert guess_signs(np.ones((2, 2)), np.full(2, 3.0), np.ones(2), one, 0 * one, 9).size == 0


@pytest.mark.parametrize("l2", [[0.0, 0.0], [2.0, 2.0], [2.0, 1.0]])
def test_each_penalty_gets_its_own_solve(l2):
    P, B = np.array([[2.0, 1.0], [1.0, 3.0]]), np.array([[1.0, 2.0], [3.0, -1.0]])
    W = solve_each(P.copy(), np.array(l2), B)
    assert_allclose(W @ P + np.c_[l2] * W, B)
