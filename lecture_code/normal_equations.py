"""The normal equations by Cholesky's method: the fastest route, taken only where it is safe."""

from math import fsum
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dpotrf, dtrtri

from lecture_code.inputs import Array
from lecture_code.linear import less_mean
from lecture_code.moments import moments

# Rounding may grow by the first factor, costing 8 digits of 16. Once it costs more
# than 5, a step of refinement wins them back.
MAX_INFLATION, REFINE_ABOVE = 1e8, 1e5


class Solution(NamedTuple):
    """A fit, with the `inverse_root` of the matrix that was factored. `rss` needs lam = 0."""

    w: Array
    b: float
    x_mean: Array
    root: Array
    rss: float


def inflation(root: Array, squares: Array) -> float:
    """Return the sum of the variance inflation factors, which bounds the growth of rounding."""
    return float(squares @ np.einsum("ij,ij->i", root, root))


def inverse_root(P: Array, squares: Array, limit: float = MAX_INFLATION) -> Array | None:
    """Return a triangular `root` with inv(P) = root @ root.T, or None if that is unsafe.

    `squares` is the diagonal of P before any centring, which sets the size of its rounding
    errors. The test does not depend on the units of the columns.
    """
    R, failed = dpotrf(P)  # P = R.T @ R
    if failed:
        return None
    root, _ = dtrtri(R)
    return root if inflation(root, squares) < limit else None


@np.errstate(over="ignore", invalid="ignore")  # an overflow fails the safety test
def solve_normal_equations(X: Array, y: Array, lam: float, fit_intercept: bool) -> Solution | None:
    """Fit ridge through the smaller of its two linear systems, or return None if unsafe."""
    solve = solve_by_columns if X.shape[1] < len(X) else solve_by_rows
    return solve(X, y, lam, fit_intercept)


def solve_by_columns(X: Array, y: Array, lam: float, fit_intercept: bool) -> Solution | None:
    """Solve the p by p form, (Xc.T Xc + lam I) w = Xc.T yc."""
    P, q, _, squares, x_mean, y_mean = sums = moments(X, y, fit_intercept)
    P.flat[:: len(P) + 1] += lam
    if (root := inverse_root(P, squares + lam)) is None:
        return None
    w = root @ (q @ root)
    if inflation(root, squares + lam) > REFINE_ABOVE:  # solve again for the error in w
        r = y - y_mean - X @ w + x_mean @ w
        pull = precise_product(X, r) - x_mean * fsum(r)  # near the solution, these sums cancel
        w += root @ ((pull - lam * w) @ root)
    rss = np.nan if lam else sums.rss(w, X, y)
    return Solution(w, float(y_mean - x_mean @ w), x_mean, root, rss)


def precise_product(X: Array, r: Array) -> Array:
    """Return X.T r with extra digits, from ordinary arithmetic.

    The product of the leading bits fits in a float's 53, so it is exact. Only the far
    smaller products with the remaining bits are rounded.

    Examples
    --------
    >>> precise_product(np.array([[1e16], [1.0], [-1e16]]), np.ones(3))
    array([1.])
    """
    X_lead, r_lead = leading_bits(X), leading_bits(r)
    exact, small = r_lead @ X_lead, (r - r_lead) @ X_lead
    X_rest = np.subtract(X, X_lead, out=X_lead)  # in place, to save a copy of X
    return exact + (small + r @ X_rest)


def leading_bits(A: Array) -> Array:
    """Round each column to 26 bits of its length, by adding a big power of 2 and taking it off."""
    _, exponent = np.frexp(np.sqrt(np.einsum("i...,i...->...", A, A)))
    big = np.ldexp(2.0**27, exponent)
    return (A + big) - big


def solve_by_rows(X: Array, y: Array, lam: float, fit_intercept: bool) -> Solution | None:
    """Solve the n by n form, (Xc Xc.T + lam I) a = yc, and return w = Xc.T a."""
    share = np.full(len(y), bool(fit_intercept) / len(y))  # share @ v is the mean to take off
    K, x_mean, (yc, y_mean) = X @ X.T, share @ X, less_mean(y, fit_intercept)
    common = share @ K.diagonal() / len(K)
    squares = K.diagonal() + common + lam  # centring spreads a long row's rounding to the rest
    # Centring leaves K singular along the ones vector. yc has no part there,
    # so adding a constant fills that direction in without changing a.
    K -= share @ K
    K -= (K @ share - common)[:, None]
    K.flat[:: len(K) + 1] += lam
    if (root := inverse_root(K, squares)) is None:
        return None
    a = root @ (yc @ root)
    w = (a - share @ a) @ X
    if inflation(root, squares) > REFINE_ABOVE:  # solve again for the error in a
        r = yc - X @ w + x_mean @ w - lam * a
        a = root @ (r @ root)
        w += (a - share @ a) @ X
    return Solution(w, float(y_mean - x_mean @ w), x_mean, root, np.nan if lam else 0.0)
