"""The one pass over tall data, and the fits that use it, on both sides of each switch."""

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

import lecture_code as lc
from lecture_code.moments import BLOCK, has_offsets, moments
from lecture_code.spectrum import Spectrum, shorten

pytestmark = pytest.mark.filterwarnings("error")
each_length = pytest.mark.parametrize("n", [BLOCK, BLOCK + 1, 2 * BLOCK + 7])


def draw(n, noise=1.0):
    """Multiples of 1/1024, to which a large offset can be added exactly."""
    rng = np.random.default_rng(0)
    X = np.round(1024 * rng.normal(size=(n, 3))) / 1024
    return X, X @ [1, -2, 0.5] + noise * rng.normal(size=n)


@each_length
@pytest.mark.parametrize("offset", [0, 1.5, 3, 2**30])
@pytest.mark.parametrize("order", ["C", "F"])
def test_the_sums_are_those_of_the_centred_data_at_any_offset(n, offset, order):
    X, y = draw(n)
    found = moments(np.array(X + [0, offset, 0], order=order), y, True)
    sums = (n - 1) * np.cov(np.c_[X, y].T)
    assert has_offsets(X[:100] + [0, offset, 0]) == (offset > 2)
    assert_allclose(np.c_[found.P, found.q], sums[:3], atol=1e-13 * n)
    assert_allclose([found.total, found.y_mean], [sums[3, 3], y.mean()])
    assert_allclose(found.x_mean, X.mean(axis=0) + [0, offset, 0])


@each_length
def test_without_an_intercept_nothing_is_centred(n):
    X, y = draw(n)
    found = moments(X + 5, y, False)
    assert_allclose(np.c_[found.P, found.q], (X + 5).T @ np.c_[X + 5, y])
    assert not found.x_mean.any() and found.y_mean == 0


@each_length
@pytest.mark.parametrize("noise", [1, 0.04, 0.02, 1e-7])
def test_a_small_residual_keeps_its_digits(n, noise):
    X, y = draw(n, noise)
    theirs = sm.OLS(y, sm.add_constant(X)).fit()
    tolerance = 1e-10 if noise > 0.01 else 1e-8  # y itself is rounded to 1e-16
    assert_allclose(lc.LinearRegression().fit(X, y).noise_variance_, theirs.scale, rtol=tolerance)
    assert_allclose(Spectrum(X, y).rss, theirs.ssr, rtol=tolerance)


@pytest.mark.parametrize(("gap", "short"), [(1, True), (0.01, True), (0.002, False), (0, False)])
@pytest.mark.parametrize("units", [1, 1e-9])
def test_a_path_is_accurate_whether_or_not_the_rows_can_be_shortened(gap, short, units):
    X, y = draw(BLOCK + 1)
    X[:, 1] = X[:, 0] + gap * X[:, 1]
    X[:, 2] *= units
    assert (shorten(X, y, True) is not None) == short
    lams = [1e-3 * units**2, 1, 1e3]
    with mpmath.workdps(80):
        Z = np.vectorize(mpmath.mpf, otypes=[object])(np.c_[X, y])
        Z -= Z.mean(axis=0)
        sums = mpmath.matrix((Z.T @ Z).tolist())
        exact = [mpmath.lu_solve(sums[:3, :3] + lam * mpmath.eye(3), sums[:3, 3]) for lam in lams]
    exact = np.array([[float(entry) for entry in w] for w in exact])
    assert_allclose(lc.ridge_path(X, y, lams).coefs, exact, rtol=1e-8)


def test_a_long_column_that_is_constant_but_for_rounding_gets_no_weight():
    x = np.linspace(0, 1, BLOCK + 1)
    X, y = np.c_[x, (x + 0.3) - x], np.cos(9 * x)
    for w in (lc.LinearRegression().fit(X, y).coef_, lc.ridge_path(X, y, [0]).coefs[0]):
        assert_allclose(w, [np.polyfit(x, y, 1)[0], 0], atol=1e-12)
