"""What the linear models share: centring, prediction, standard errors and the shape of a path."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils.validation import check_is_fitted

from lecture_code.inputs import Array, check_finite, check_predict


class LinearModel(RegressorMixin, BaseEstimator):
    """A regressor whose `fit` sets the weights `coef_` and the intercept `intercept_`."""

    coef_: Array
    intercept_: float

    def predict(self, X: ArrayLike) -> Array:
        """Return Xw + b."""
        return check_predict(self, X) @ self.coef_ + self.intercept_


class StandardErrors:
    """Those of b and w, from a model's `_standard_errors`, which runs only when they are read."""

    _standard_errors: Callable[..., Array]

    @property
    def intercept_stderr_(self) -> float:
        check_is_fitted(self, "coef_")
        return float(self._standard_errors()[0])

    @property
    def coef_stderr_(self) -> Array:
        check_is_fitted(self, "coef_")
        return self._standard_errors()[1:]


@dataclass(frozen=True)
class RegularisationPath:
    """The fits at several penalties: row k of `coefs` and `intercepts` belongs to `lams[k]`."""

    lams: Array
    coefs: Array
    intercepts: Array


def centre(
    X: Array, y: Array, fit_intercept: bool = True, weights: Array | None = None
) -> tuple[Array, Array, Array, float]:
    """Return centred copies of X and y, then the means that were taken off.

    Weights fitted to the copies need no intercept, and b = y_mean - x_mean @ w. Without an
    intercept the means count as zero. An X that holds NaN or infinity is refused.

    Examples
    --------
    >>> centre(np.array([[1.0], [3.0]]), np.array([10.0, 20.0]))[1:]
    (array([-5.,  5.]), array([2.]), 15.0)
    """
    check_finite(X)
    Xc, x_mean = less_mean(X, fit_intercept, weights)
    yc, y_mean = less_mean(y, fit_intercept, weights)
    return Xc, yc, x_mean, float(y_mean)


def less_mean(A: Array, fit_intercept: bool, weights: Array | None = None) -> tuple[Array, Any]:
    """Return a copy of A with the mean row taken off, and that mean."""
    if not fit_intercept:
        return A.copy(), np.zeros(A.shape[1:])
    # Taking off one row first keeps a large offset out of the sums, and leaves
    # a constant column exactly zero.
    origin = A[0 if weights is None else weights.argmax()]
    centred = A - origin
    share = np.full(len(A), 1 / len(A)) if weights is None else weights / weights.sum()
    shift = share @ centred
    centred -= shift
    return centred, origin + shift
