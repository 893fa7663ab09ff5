import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import linear_model as sk

import lecture_code as lc

pytestmark = pytest.mark.filterwarnings("error")
each_shape = pytest.mark.parametrize("shape", [(25, 4), (8, 7), (8, 8), (8, 20), (2, 3)])
with_and_without_intercept = pytest.mark.parametrize("fit_intercept", [True, False])
LAMS = [3.0, 0.01, 100.0, 3.0]


def draw(shape):
    rng = np.random.default_rng(0)
    return rng.normal(size=shape) + 1, rng.normal(size=shape[0]) + 2


def by_refitting(X, y, lam, fit_intercept=True):
    errors = []
    for i in range(len(y)):
        A, b = np.delete(X, i, 0), np.delete(y, i)
        x_mean, y_mean = fit_intercept * A.mean(axis=0), fit_intercept * b.mean()
        stacked = np.r_[A - x_mean, np.sqrt(lam) * np.eye(X.shape[1])]
        w = np.linalg.pinv(stacked, rcond=1e-12)[:, : len(b)] @ (b - y_mean)
        errors.append(y[i] - y_mean - (X[i] - x_mean) @ w)
    return np.mean(np.square(errors))


@each_shape
@with_and_without_intercept
def test_fits_and_paths_agree_with_scikit_learn_in_the_order_given(shape, fit_intercept):
    X, y = draw(shape)
    path = lc.ridge_path(X, y, LAMS, fit_intercept)
    assert path.lams.tolist() == LAMS
    for lam, w, b in zip(LAMS, path.coefs, path.intercepts, strict=True):
        theirs = sk.Ridge(alpha=lam, fit_intercept=fit_intercept).fit(X, y)
        ours = lc.Ridge(lam, fit_intercept).fit(X, y)
        assert_allclose(np.r_[ours.intercept_, ours.coef_], np.r_[theirs.intercept_, theirs.coef_])
        assert_allclose(np.r_[b, w], np.r_[theirs.intercept_, theirs.coef_])


@each_shape
def test_ridge_runs_from_least_squares_to_the_mean(shape):
    X, y = draw(shape)
    assert_allclose(lc.Ridge(1e-13).fit(X, y).coef_, lc.LinearRegression().fit(X, y).coef_)
    assert_allclose(lc.Ridge(1e15).fit(X, y).predict(X), y.mean())


@each_shape
@with_and_without_intercept
def test_leave_one_out_equals_n_refits(shape, fit_intercept):
    X, y = draw(shape)
    lams = [0, 1e-12, *LAMS]
    expected = [by_refitting(X, y, lam, fit_intercept) for lam in lams]
    assert_allclose(lc.ridge_loo(X, y, lams, fit_intercept), expected, rtol=1e-6)


@pytest.mark.parametrize("lam", [0, 1e-12, 1e-6, 1e-4, 1])
@pytest.mark.parametrize("kind", ["own dummy", "far outlier", "repeated row", "constant"])
def test_leave_one_out_where_a_row_has_leverage_one(kind, lam):
    X, y = draw((8, 20) if kind == "repeated row" else (12, 3))
    if kind == "own dummy":
        X[:, 0] = np.arange(12) == 5
    elif kind == "far outlier":
        X[5, 0] = 1e7
    elif kind == "repeated row":
        X[1] = X[0]
    else:
        X[:] = 1.0
    if kind == "repeated row" and lam == 1e-12:  # too stiff for the reference, so use its limit
        expected = by_refitting(X, y, 0)
    else:
        expected = by_refitting(X, y, lam)
    assert_allclose(lc.ridge_loo(X, y, [lam]), expected, rtol=1e-6)


def test_leave_one_out_over_several_batches_of_rows():
    X, y = draw((1100, 2))
    X[:, 0] = np.arange(1100) == 1050
    assert_allclose(lc.ridge_loo(X, y, [0, 5]), [by_refitting(X, y, lam) for lam in (0, 5)])


def test_leave_one_out_needs_two_rows():
    with pytest.raises(ValueError, match="at least 2 rows"):
        lc.ridge_loo([[1.0]], [1.0], [1.0])
