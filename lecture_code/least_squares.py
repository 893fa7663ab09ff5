"""Least squares: the maximum-likelihood fit under Gaussian noise, with its uncertainty."""

from math import log, pi
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import qr_multiply, solve_triangular
from scipy.linalg.lapack import dtrtri

from lecture_code.factored import Factored
from lecture_code.inputs import Array, all_or_nothing, check_fit, check_predict, check_sample_weight
from lecture_code.linear import LinearModel, StandardErrors, centre
from lecture_code.normal_equations import solve_by_columns, solve_normal_equations
from lecture_code.svd import identifiable, rounding_noise, thin_svd


class LinearRegression(StandardErrors, LinearModel):
    """Minimise ½‖y − Xw − b‖².

    With dependent columns, or more columns than rows, many weights fit equally well, and
    those of least ‖w‖ are returned. Whatever the data cannot identify is NaN.

    Parameters
    ----------
    fit_intercept : whether to fit b, or hold it at zero.

    Attributes
    ----------
    coef_, intercept_ : w and b.
    coef_stderr_, intercept_stderr_ : their standard errors.
    rank_ : the number of independent columns after centring. The intercept is not counted.
    noise_variance_ : the unbiased estimate, RSS / (n - rank - 1), or RSS / (n - rank)
        without an intercept.
    log_likelihood_ : its maximum over w, b and the variance. Infinite for an exact fit.

    Examples
    --------
    >>> model = LinearRegression().fit([[0], [1], [2], [3]], [2, 6, 7, 11])
    >>> print(f"{model.intercept_:.1f} + {model.coef_[0]:.1f} x")
    2.3 + 2.8 x
    >>> model.coef_stderr_.round(2)
    array([0.42])
    """

    _root: Any  # inv(X.T X) = root @ root.T

    def __init__(self, fit_intercept: bool = True) -> None:
        self.fit_intercept = fit_intercept

    @all_or_nothing
    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit the model. Row i has noise variance σ² / sample_weight[i]; zero drops it."""
        X, y = check_fit(self, X, y)
        n, p = X.shape
        if sample_weight is None and (fast := solve_normal_equations(X, y, 0, self.fit_intercept)):
            self.coef_, self.intercept_, self._x_mean, root, rss = fast
            self._root = root if p < n else Factored((X - self._x_mean).T, root, root.T)
            self.rank_, total_weight, log_weights = min(p, n - self.fit_intercept), n, 0
        else:
            weights = np.ones(n) if sample_weight is None else check_sample_weight(sample_weight, n)
            n, log_weights = int(np.count_nonzero(weights)), np.log(weights[weights > 0]).sum()
            rss = self._fit_centred(X, y, weights, max_rank=n - self.fit_intercept)
            total_weight = weights.sum()
        self._mean_leverage = self.fit_intercept / total_weight
        freedom = n - self.fit_intercept - self.rank_
        self.noise_variance_ = rss / freedom if freedom else np.nan
        self.log_likelihood_ = np.inf
        if freedom and rss:  # the best variance is RSS / n
            self.log_likelihood_ = float(log_weights - n * log(2 * pi * rss / n) - n) / 2
        return self

    def leverage(self, X: ArrayLike, sample_weight: ArrayLike | None = None) -> Array:
        """Return the variance of the prediction at each row, over that row's noise variance.

        For the training rows and their weights, this is the diagonal of the hat matrix.
        """
        h = self._leverage(check_predict(self, X))
        return h if sample_weight is None else h * check_sample_weight(sample_weight, len(h))

    def _leverage(self, X: Array) -> Array:
        """h = 1/n + d.T inv(X.T X) d, where d is a row's distance from the mean row."""
        scaled = (X - self._x_mean) @ self._root
        return self._mean_leverage + np.vecdot(scaled, scaled)

    def _standard_errors(self) -> Array:
        """Cov(w) = σ² inv(X.T X), and b is the prediction at x = 0."""
        root, p = self._root, len(self.coef_)
        if np.isnan(self.noise_variance_):  # an exact fit, which alone has a `Factored` root
            return np.full(p + 1, np.nan)
        errors = np.sqrt(np.append(self._leverage(np.zeros((1, p))), np.vecdot(root, root)))
        if self.rank_ < p:  # then the root is V diag(1 / s)
            errors[~identifiable(root / np.sum(root**2, axis=0), self._x_mean)] = np.nan
        return np.sqrt(self.noise_variance_) * errors

    def _fit_centred(self, X: Array, y: Array, weights: Array, max_rank: int) -> float:
        """Fit any data, through a centred and weighted copy. Return the RSS."""
        X, y, self._x_mean, y_mean = centre(X, y, self.fit_intercept, weights)
        X *= np.sqrt(weights)[:, None]
        y *= np.sqrt(weights)
        noise = rounding_noise(X, np.sqrt(weights.sum()) * self._x_mean)
        if X.shape[1] > max_rank:
            self.coef_, self._root = solve_by_svd(X, y, noise, max_rank)
        elif (fast := solve_by_columns(X, y, 0, False)) and not drowned(fast.root, noise):
            self.coef_, self._root = fast.w, fast.root
        else:
            self.coef_, self._root = solve_by_qr(X, y, noise)
        self.intercept_, self.rank_ = float(y_mean - self._x_mean @ self.coef_), self._root.shape[1]
        return float(np.sum((y - X @ self.coef_) ** 2))


def solve_by_qr(X: Array, y: Array, noise: Array) -> tuple[Array, Array]:
    """Factor X = Q R, solve R w = Q.T y, and return w and the inverse of R."""
    Qty, R = qr_multiply(X.copy(order="F"), y, overwrite_a=True)
    if has_dependent_columns(R, noise):
        return solve_by_svd(R, Qty, noise, max_rank=len(R))
    w = solve_triangular(R, Qty)
    return w, solve_triangular(R, np.eye(len(R)))


def solve_by_svd(X: Array, y: Array, noise: Array, max_rank: int) -> tuple[Array, Array]:
    """Return the solution of least norm, w = V diag(1 / s) U.T y, then V diag(1 / s)."""
    svd = thin_svd(X, noise, max_rank)
    root = svd.V @ np.diag(1 / svd.s)
    return root @ svd.coordinates(y), root


def has_dependent_columns(R: Array, noise: Array) -> bool:
    """Say whether changes within their `noise` could make the columns dependent."""
    return any(np.abs(R.diagonal()) <= noise) or drowned(dtrtri(R)[0], noise)


def drowned(root: Array, noise: Array) -> bool:
    """X @ root has columns of length 1. Say whether the noise in X could account for one."""
    return not (noise @ np.abs(root)).max() < 1
