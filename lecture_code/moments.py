"""One pass over tall data, which finds all that a regression needs to know of them."""

from typing import NamedTuple

import numpy as np

from lecture_code.inputs import Array
from lecture_code.linear import less_mean

BLOCK = 2048  # rows at a time: few enough to stay in the processor's cache


class Moments(NamedTuple):
    """P = Xc.T Xc, q = Xc.T yc and total = yc.T yc, for centred data.

    `squares` is the diagonal of P before centring, which sets the size of its rounding errors.
    """

    P: Array
    q: Array
    total: float
    squares: Array
    x_mean: Array
    y_mean: float

    def rss(self, w: Array, X: Array, y: Array) -> float:
        """Return the residual sum of squares of the least-squares weights w."""
        rss = self.total - float(self.q @ w)
        if rss < 1e-4 * (self.total + self.squares @ w**2):  # the subtraction lost digits
            return float(np.sum((y - self.y_mean - X @ w + self.x_mean @ w) ** 2))
        return rss


def moments(X: Array, y: Array, fit_intercept: bool) -> Moments:
    """Sum the products of the columns, then centre the sums, which saves copying X.

    Examples
    --------
    >>> found = moments(np.array([[1.0], [3.0]]), np.array([10.0, 20.0]), True)
    >>> found.P, found.q, found.x_mean
    (array([[2.]]), array([10.]), array([2.]))
    """
    n, p = X.shape
    yc, y_mean = less_mean(y, fit_intercept)
    shift = fit_intercept and (n <= BLOCK or has_offsets(X[:100]))
    origin, ones = X[0] if shift else np.zeros(p), np.full(min(n, BLOCK), float(fit_intercept))
    P, q, sums = np.zeros((p, p)), np.zeros(p), np.zeros(p)
    for i in range(0, n, BLOCK):
        A = X[i : i + BLOCK] - origin if shift else X[i : i + BLOCK]
        q, sums, P = q + yc[i : i + BLOCK] @ A, sums + ones[: len(A)] @ A, P + A.T @ A
    squares = P.diagonal() + 1e-20 * n * origin**2  # an offset brings rounding of its own
    mean = sums / n
    P -= sums[:, None] * mean  # q needs no correction, since yc sums to zero
    return Moments(P, q, float(yc @ yc), squares, origin + mean, y_mean)


def has_offsets(X: Array) -> bool:
    """Say whether some column lies so far from zero that centring the sums would lose digits."""
    return bool(np.any(np.abs(X.mean(axis=0)) > 2 * X.std(axis=0)))
