"""Ridge's exact leave-one-out errors, r_i / (1 - h_i), from one decomposition."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from lecture_code.inputs import Array, check_data, check_lams
from lecture_code.linear import centre
from lecture_code.ridge import ridge_path
from lecture_code.svd import EPSILON, SVD, centred_svd

BLOCK = 256  # rows at a time, so that memory does not grow as n * len(lams)


def ridge_loo(X: ArrayLike, y: ArrayLike, lams: ArrayLike, fit_intercept: bool = True) -> Array:
    """Return the exact leave-one-out mean squared error of ridge at each penalty.

    Examples
    --------
    >>> ridge_loo([[0], [1], [2], [3]], [2, 6, 7, 11], lams=[0, 1]).round(2)
    array([1.33, 4.  ])
    """
    lams, (X, y) = check_lams(lams), check_data(X, y)
    if (n := len(y)) < 2:
        raise ValueError("Leave-one-out needs at least 2 rows; got 1 sample.")
    total = np.zeros(len(lams))
    for start, errors in blocks_of_errors(X, y, lams, fit_intercept):
        if np.isnan(errors.sum()):  # rare: refit without the row
            for i in np.flatnonzero(np.isnan(errors).any(axis=1)):
                out = np.arange(n) == start + i
                path = ridge_path(X[~out], y[~out], lams, fit_intercept)
                errors[i] = y[out] - X[out] @ path.coefs.T - path.intercepts
        total += np.einsum("ik,ik->k", errors, errors)
    return total / n


def blocks_of_errors(
    X: Array, y: Array, lams: Array, fit_intercept: bool
) -> Iterator[tuple[int, Array]]:
    """Yield the first row of each block, and its r_i / (1 - h_i), with a column for each lam.

    Both parts are those of least squares plus what the penalty adds, so a tiny penalty
    is never lost in subtracting a leverage close to 1 from 1. NaN marks a ratio that
    rounding would still spoil.
    """
    X, y, x_mean, _ = centre(X, y, fit_intercept)
    n, freedom = len(y), len(y) - bool(fit_intercept)
    svd = centred_svd(X, x_mean, n, fit_intercept)
    lams = np.maximum(lams, (EPSILON * svd.s[-1:]).sum() ** 2)  # at 0, take the limit
    removed = lams / (svd.s[:, None] ** 2 + lams)  # 1 - the share kept, in each direction
    z_removed, residual = svd.coordinates(y)[:, None] * removed, svd.unexplained(y)
    blur = 1e-8 * removed.max(axis=0, initial=0)
    for start in range(0, n, BLOCK):
        U = svd.basis[start : start + BLOCK] @ svd.rotation
        r, one_minus_h = U @ z_removed, U**2 @ removed
        if len(svd.s) < freedom:  # otherwise least squares has every r_i = 0 and h_i = 1
            left, slack = residual[start : start + BLOCK].copy(), freedom / n - np.vecdot(U, U)
            for i in np.flatnonzero(slack + one_minus_h[:, lams.argmin()] < 1e-4).tolist():
                left[i], slack[i] = near_full_leverage(svd, residual, start + i, fit_intercept)
            r += left[:, None]
            one_minus_h += slack[:, None]
        one_minus_h[one_minus_h <= blur] = np.nan
        yield start, np.divide(r, one_minus_h, out=r)


def near_full_leverage(svd: SVD, r: Array, i: int, fit_intercept: bool) -> tuple[float, float]:
    """Return r_i and 1 - h_i of least squares, for a row where subtraction would lose them.

    With v the i-th column of I - H, they are v.T r and v.T v.
    """
    v = np.zeros(len(r))
    v[i] = 1
    for _ in range(2):  # the second pass removes rounding
        v = svd.unexplained(v - fit_intercept * v.mean())
    return (float(v @ r), float(v @ v)) if v @ v > 1e-24 else (0.0, 0.0)
