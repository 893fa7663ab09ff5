"""Which method fits a lasso or an elastic net: the quickest that is safe for the data."""

import numpy as np
from scipy.linalg import qr_multiply

from lecture_code.inputs import LARGEST_SQUARE, Array, check_size
from lecture_code.lasso_descent import CROWDED, descend, violation
from lecture_code.lasso_kinks import follow_kinks
from lecture_code.lasso_signs import SLACK, SPARE_COLUMNS, guess_on_shortlists, guess_signs
from lecture_code.linear import centre, less_mean
from lecture_code.moments import moments
from lecture_code.normal_equations import REFINE_ABOVE, inverse_root
from lecture_code.svd import EPSILON

FEW_COLUMNS = 150
PRECISE = 1e-9  # a guess counts only if rounding blurs its pulls by less than this share of l1


@np.errstate(over="ignore", invalid="ignore")  # an overflow is refused by `check_size`
def solve(
    X: Array, y: Array, lams: Array, ratio: float, fit_intercept: bool
) -> tuple[Array, Array]:
    """Return the weights and intercepts at the decreasing, positive `lams`."""
    (n, p), l1, l2 = X.shape, ratio * lams, (1 - ratio) * lams
    if n > p and products_pay(X, y, l1, fit_intercept):
        P, q, total, squares, x_mean, y_mean = moments(X, y, fit_intercept)
        coefs = guess_signs(P, q, np.sign(q) * (np.abs(q) > SLACK * l1[0]), l1, l2, n)
        if len(coefs) == len(lams) and squares.sum() + total < LARGEST_SQUARE:
            sure = (blur(coefs, np.sqrt(squares)) < PRECISE * l1).all()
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


def blur(coefs: Array, norms: Array) -> Array:
    """Bound the rounding error in the pulls of each fit. `norms` are the columns' lengths."""
    return np.abs(coefs) @ norms * (EPSILON * norms.max())


def solve_centred(X: Array, y: Array, l1: Array, l2: Array) -> Array:
    """Guess signs where that is likely to work, and find the other fits surely."""
    n, p = X.shape
    norms = np.sqrt(np.einsum("ij,ij->j", X, X)).clip(1e-140)  # squares must not underflow
    check_size(norms @ norms + y @ y)
    roomy = l1 > (0 if n > p else CROWDED) * np.abs(y @ X).max()
    roomy &= l2.any() or roomy.all()  # the lasso's walk would cover the same ground again
    coefs = guess_on_shortlists(X, y, l1[roomy], l2[roomy])
    done = np.append(blur(coefs, norms) < PRECISE * l1[: len(coefs)], False).argmin()
    if done == len(l1):
        return coefs
    if n > 2 * p:  # with X = QR, the pair (R, Qᵀy) has the same pulls
        y, X = qr_multiply(np.asfortranarray(X), y, overwrite_a=True)
    if not l2.any():
        return walk(X, y, l1, norms)
    path = [np.zeros(p), *coefs[:done]]
    for i in range(done, len(l1)):
        w = descend(X, y, path[-1], l1[i], l2[i], norms)
        if blur(w, norms) > 1e-6 * l1[i] and np.count_nonzero(w) <= 2 * n:
            w = sharpen(X, y, w, l1[i], l2[i], norms)
        path.append(w)
    return np.array(path[1:])


def walk(X: Array, y: Array, l1: Array, norms: Array) -> Array:
    """Follow the lasso's kinks, and repair by descent any fit that is not optimal."""
    coefs = follow_kinks(X, y, l1, norms)
    for i in np.flatnonzero(~(violation(X, y, coefs, l1[:, None], 0, norms) <= 0).all(axis=1)):
        start = coefs[i] if i == 0 or coefs[i].any() else coefs[i - 1]
        coefs[i] = descend(X, y, start, l1[i], 0, norms)
    return coefs


def sharpen(X: Array, y: Array, w: Array, l1: float, l2: float, norms: Array) -> Array:
    """Refit an elastic net by the walk, whose QR keeps digits that descent loses.

    It is a lasso on X stacked above √l2·I. Only columns that may be active need take part.
    """
    reach = np.abs((y - X @ w) @ X) + 10 * blur(w, norms) * norms / norms.max()
    kept = np.argsort(np.where(w, -np.inf, -reach))[: np.count_nonzero(w) + SPARE_COLUMNS]
    stacked, w = np.vstack([X[:, kept], np.sqrt(l2) * np.eye(len(kept))]), np.zeros(len(w))
    lengths = np.hypot(norms[kept], np.sqrt(l2))
    w[kept] = walk(stacked, np.pad(y, (0, len(kept))), np.array([l1]), lengths)[0]
    optimal = violation(X, y, w, l1, l2, norms).max() <= 0
    return w if optimal else descend(X, y, w, l1, l2, norms)
