"""The change of variables that keeps a classifier's Hessian safe from rounding.

Newton's steps are the same in any linear coordinates, but their rounding errors are not. So
the classifiers centre the columns and, if need be, turn them to their principal axes. That
also drops dependent columns. When p > n, the axes span the rows, which leaves at most n
columns. The penalty is carried along, so J and its minimum do not change.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg.lapack import dtrtri

from lecture_code.factored import Factored
from lecture_code.inputs import Array
from lecture_code.linear import centre
from lecture_code.normal_equations import inverse_root
from lecture_code.svd import centred_svd, identifiable

SAFE_CONDITION = 1e10  # a Hessian this ill-conditioned still gives six digits of each step


@dataclass(frozen=True)
class Coordinates:
    """New columns (X - origin) @ axes / scales, and the penalty on each one's weight.

    The axes are orthonormal. If they have no factors, the columns are only shifted and scaled.
    """

    fit_intercept: bool
    lam: float
    origin: Array
    scales: Array
    axes: Factored = Factored()
    known: ArrayLike = True  # which of (b, w) the data can identify

    @property
    def penalty(self) -> Array:
        """One penalty for each column of the design, the intercept's included."""
        return np.concatenate([[0.0] * self.fit_intercept, self.lam / self.scales / self.scales])

    def weights(self, theta: Array) -> tuple[Array, Array]:
        """Return b and w in the user's units, with one row for each score in theta."""
        b, w = split(theta.reshape(-1, len(self.penalty)), self.fit_intercept)
        w = w / self.scales @ self.axes.T
        return b - w @ self.origin, w

    def unseen(self, rows: Array, turned: Array) -> Array:
        """The part of each row that lies in directions where the training rows never vary."""
        if len(self.scales) == len(self.origin):
            return np.zeros((len(rows), 1))
        return rows - turned @ self.axes.T

    def standard_errors(self, root: Array) -> Array:
        """Those of (b, w), if theta has covariance root' root; NaN where not identified."""
        errors = row_lengths(np.column_stack(self.weights(root)).T)
        return np.where(self.known, errors, np.nan)


Choice = tuple[Coordinates, Array]


def choose_coordinates(X: Array, lam: float, fit_intercept: bool) -> Choice:
    """Return coordinates in which Newton's method is safe, and X's design matrix in them."""
    quick = shifted_coordinates if X.shape[1] < len(X) else row_coordinates
    with np.errstate(over="ignore", invalid="ignore"):  # an overflow fails the safety tests
        choice = quick(X, lam, bool(fit_intercept))
    return choice or principal_coordinates(X, lam, bool(fit_intercept))


def shifted_coordinates(X: Array, lam: float, fit_intercept: bool) -> Choice | None:
    """Shift the columns, if the penalty or their independence makes that safe enough."""
    (n, p), origin = X.shape, middle(X, fit_intercept)
    design = with_ones(X, origin, fit_intercept)
    coordinates = Coordinates(fit_intercept, lam, origin, np.ones(p))
    if lam and np.vdot(design, design) < SAFE_CONDITION * lam:
        return coordinates, design
    squares = np.einsum("ij,ij->j", design, design)
    sample = design[:: 1 + n // (100 * p)]  # leaving rows out can only add dependence
    # A column must also stand clear of the rounding in its offset, and of underflow.
    squares[fit_intercept:] += lam + 1e-16 * n * origin**2 + 1e-100
    root = inverse_root(sample.T @ sample + np.diag(coordinates.penalty), squares)
    return None if root is None else (coordinates, design)


def row_coordinates(X: Array, lam: float, fit_intercept: bool) -> Choice | None:
    """For wide data: if the rows' products are A A' = R'R, the axes A' inv(R) turn A into R'."""
    origin = fit_intercept * X.mean(axis=0)
    Xc = X - origin
    # Centred rows add up to zero, so A leaves the first one out.
    A, products = Xc[fit_intercept:], (Xc @ Xc.T)[:, fit_intercept:]
    squares = products[fit_intercept:].diagonal()
    root = inverse_root(products[fit_intercept:], squares)
    if root is None or squares.sum() >= SAFE_CONDITION * lam:
        return None
    coordinates = Coordinates(fit_intercept, lam, origin, np.ones(len(A)), Factored(A.T, root))
    return coordinates, with_ones(products @ root, 0.0, fit_intercept)


def principal_coordinates(X: Array, lam: float, fit_intercept: bool) -> Choice:
    """Coordinates along the principal axes of X, scaled to make X'X + lam I equal n I."""
    n = len(X)
    Xc, _, mean, _ = centre(X, np.zeros(n), fit_intercept)
    svd = centred_svd(Xc, mean, n, fit_intercept)
    del Xc
    if len(svd.s) == 0 and not fit_intercept:
        raise ValueError("X is all zeros and there is no intercept, which leaves nothing to fit.")
    scales = np.hypot(svd.s, np.sqrt(lam)) / np.sqrt(n)
    design = np.ones((n, fit_intercept + len(scales)))
    columns = np.matmul(svd.basis, svd.rotation * svd.s / scales, out=design[:, fit_intercept:])
    shift = middle(columns, fit_intercept)
    columns -= shift
    origin = mean + svd.V @ (scales * shift)
    known = identifiable(svd.V @ np.diag(svd.s), mean) if lam == 0 else True
    return Coordinates(fit_intercept, lam, origin, scales, Factored(svd.V), known), design


def middle(X: Array, fit_intercept: bool) -> Array:
    """An origin amid the rows: a median, since an outlier drags the mean far from them all."""
    ordered = np.sort(X[:: 1 + len(X) // 200], axis=0)
    return fit_intercept * ordered[len(ordered) // 2]


def with_ones(X: Array, origin: ArrayLike, fit_intercept: bool) -> Array:
    """X - origin, after a column of ones if there is an intercept, in a single copy."""
    design = np.empty((len(X), fit_intercept + X.shape[1]))
    np.subtract(X, origin, out=design[:, fit_intercept:])
    design[:, :fit_intercept] = 1
    return design


def split(Theta: Array, fit_intercept: bool) -> tuple[Array, Array]:
    """Take rows (b, w) apart. Without an intercept, b is zero."""
    return (Theta[:, 0], Theta[:, 1:]) if fit_intercept else (np.zeros(len(Theta)), Theta)


def covariance_root(H: Array) -> Array:
    """A lower triangular matrix `root` with root' root equal to the inverse of H."""
    return dtrtri(np.linalg.cholesky(H), lower=True)[0]


def row_lengths(A: Array) -> Array:
    """The length of each row, even if its square overflows."""
    lengths = np.sqrt(np.einsum("ij,ij->i", A, A))
    return lengths if np.isfinite(lengths).all() else np.hypot.reduce(A, axis=1)
