"""Which method fits a lasso or an elastic net: the quickest that is safe for the data."""

import numpy as np
from scipy.linalg import qr_multiply

from lecture_code.inputs import (
    LARGEST_SQUARE,
    Array,
    check_size,
)
from lecture_code.lasso_descent import CROWDED, descend, violation
from lecture_code.lasso_kinks import follow_kinks
from lecture_code.lasso_signs import SLACK, guess_on_shortlists, guess_signs
from lecture_code.linear import centre
from lecture_code.moments import moments
from lecture_code.normal_equations import REFINE_ABOVE, inverse_root
from lecture_code.ridge import ridge_path

# Below this share of the largest useful penalty, XᵀX may have lost digits that matter.
TINY = 1e-6
FEW_COLUMNS = 150  # up to here XᵀX repays its cost in one fit; beyond, only in a path

Fits = tuple[Array, Array]


def solve_smooth(X: Array, y: Array, lams: Array, ratio: float, fit_intercept: bool) -> Fits:
    """A penalty with no corner is ridge's, or none."""
    path = ridge_path(X, y, lams, fit_intercept)
    return path.coefs, path.intercepts


@np.errstate(over="ignore", invalid="ignore")  # an overflow is refused by `check_size`
def solve(X: Array, y: Array, lams: Array, ratio: float, fit_intercept: bool) -> Fits:
    """Return the weights and intercepts at the decreasing, positive `lams`."""
    (n, p), l1, l2 = X.shape, ratio * lams, (1 - ratio) * lams
    if n > p and (p <= FEW_COLUMNS or len(lams) > 1):
        P, q, total, squares, x_mean, y_mean = moments(X, y, fit_intercept)
        pull = np.abs(q)
        safe = l1[-1] > TINY * pull.max() or inverse_root(P, squares, REFINE_ABOVE) is not None
        if safe and squares.sum() + total < LARGEST_SQUARE:
            coefs = guess_signs(P, q, np.sign(q) * (pull > SLACK * l1[0]), l1, l2, n)
            if len(coefs) == len(lams):
                return coefs, y_mean - coefs @ x_mean
    X, y, x_mean, y_mean = centre(X, y, fit_intercept)
    coefs = solve_centred(X, y, l1, l2)
    return coefs, y_mean - coefs @ x_mean


def solve_centred(X: Array, y: Array, l1: Array, l2: Array) -> Array:
    """Guess signs where that is safe and likely to work, and find the other fits surely."""
    check_size(np.linalg.norm(X) ** 2 + y @ y)
    n, p = X.shape
    safe = l1 > (TINY if n > p else CROWDED) * np.abs(y @ X).max()
    safe &= l2.any() or safe.all()  # the lasso's walk would cover the same ground again
    coefs = guess_on_shortlists(X, y, l1[safe], l2[safe])
    if len(coefs) == len(l1):
        return coefs
    if n > 2 * p:  # with X = QR, the pair (R, Qᵀy) has the same pulls
        y, X = qr_multiply(np.asfortranarray(X), y, overwrite_a=True)
    norms = np.sqrt(np.einsum("ij,ij->j", X, X)).clip(1e-140)  # squares must not underflow
    solved = np.arange(len(l1)) < len(coefs)
    coefs = np.pad(coefs, [(0, len(l1) - len(coefs)), (0, 0)])
    if not l2.any():
        coefs = follow_kinks(X, y, l1, norms)
        solved = violation(X, y, coefs, l1[:, None], 0, norms).max(axis=1) <= 0
    for i in np.flatnonzero(~solved):
        start = coefs[i] if i == 0 or coefs[i].any() else coefs[i - 1]
        coefs[i] = descend(X, y, start, l1[i], l2[i], norms)
    return coefs
