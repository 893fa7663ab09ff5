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
from lecture_code.linear import centre, less_mean
from lecture_code.moments import moments
from lecture_code.normal_equations import REFINE_ABOVE, inverse_root
from lecture_code.ridge import ridge_path
from lecture_code.svd import EPSILON

FEW_COLUMNS = 150

Fits = tuple[Array, Array]


def solve_smooth(X: Array, y: Array, lams: Array, ratio: float, fit_intercept: bool) -> Fits:
    """A penalty with no corner is ridge's, or none."""
    path = ridge_path(X, y, lams, fit_intercept)
    return path.coefs, path.intercepts


@np.errstate(over="ignore", invalid="ignore")  # an overflow is refused by `check_size`
def solve(X: Array, y: Array, lams: Array, ratio: float, fit_intercept: bool) -> Fits:
    """Return the weights and intercepts at the decreasing, positive `lams`."""
    (n, p), l1, l2 = X.shape, ratio * lams, (1 - ratio) * lams
    if n > p and products_pay(X, y, l1, fit_intercept):
        P, q, total, squares, x_mean, y_mean = moments(X, y, fit_intercept)
        coefs = guess_signs(P, q, np.sign(q) * (np.abs(q) > SLACK * l1[0]), l1, l2, n)
        if len(coefs) == len(lams) and squares.sum() + total < LARGEST_SQUARE:
            sure = count_precise(coefs, np.sqrt(squares), l1) == len(lams)
            if sure or inverse_root(P, squares, REFINE_ABOVE) is not None:
                return coefs, y_mean - coefs @ x_mean
    X, y, x_mean, y_mean = centre(X, y, fit_intercept)
    coefs = solve_centred(X, y, l1, l2)
    return coefs, y_mean - coefs @ x_mean


def products_pay(X: Array, y: Array, l1: Array, fit_intercept: bool) -> bool:
    """Say whether XᵀX repays its cost: for few columns, a path, or many columns that pull hard."""
    if X.shape[1] <= FEW_COLUMNS or len(l1) > 1:
        return True
    return bool(np.mean(np.abs(less_mean(y, fit_intercept)[0] @ X) > l1) > 1 / 2)


def count_precise(coefs: Array, norms: Array, l1: Array) -> int:
    """Count the leading fits whose pulls, in spite of the rounding in XᵀX, have nine digits."""
    blur = np.abs(coefs) @ norms * (EPSILON * norms.max())
    return int((~(blur < 1e-9 * l1[: len(coefs)])).nonzero()[0].min(initial=len(coefs)))


def solve_centred(X: Array, y: Array, l1: Array, l2: Array) -> Array:
    """Guess signs where that is likely to work, and find the other fits surely."""
    n, p = X.shape
    norms = np.sqrt(np.einsum("ij,ij->j", X, X)).clip(1e-140)  # squares must not underflow
    check_size(norms @ norms + y @ y)
    roomy = l1 > (0 if n > p else CROWDED) * np.abs(y @ X).max()
    roomy &= l2.any() or roomy.all()  # the lasso's walk would cover the same ground again
    coefs = guess_on_shortlists(X, y, l1[roomy], l2[roomy])
    if (done := count_precise(coefs, norms, l1)) == len(l1):
        return coefs
    if n > 2 * p:  # with X = QR, the pair (R, Qᵀy) has the same pulls
        y, X = qr_multiply(np.asfortranarray(X), y, overwrite_a=True)
    if l2.any():
        coefs, unsolved = (
            np.pad(coefs[:done], [(0, len(l1) - done), (0, 0)]),
            np.arange(done, len(l1)),
        )
    else:
        coefs = follow_kinks(X, y, l1, norms)
        unsolved = np.flatnonzero(~(violation(X, y, coefs, l1[:, None], 0, norms) <= 0).all(axis=1))
    for i in unsolved:
        start = coefs[i] if i == 0 or coefs[i].any() else coefs[i - 1]
        coefs[i] = descend(X, y, start, l1[i], l2[i], norms)
    return coefs
