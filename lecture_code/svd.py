"""A singular value decomposition that tells a column in small units from rounding error."""

from typing import Any, NamedTuple

import numpy as np
from scipy.linalg import qr
from scipy.linalg.lapack import dgejsv

from lecture_code.factored import Factored
from lecture_code.inputs import Array, check_size

EPSILON = float(np.finfo(np.float64).eps)
# Eigenvalues of X.T X that span this ratio keep 9 digits of 16.
MAX_CONDITION = 1e7


class SVD(NamedTuple):
    """X = U diag(s) V.T, with s positive and decreasing: its length is the rank.

    U = basis @ rotation, or on wide data V, is as large as X, and is left as its factors.
    """

    basis: Array
    rotation: Array
    s: Array
    V: Any  # an array, or Factored

    def coordinates(self, y: Array) -> Array:
        """Return U.T y."""
        return y @ self.basis @ self.rotation

    def unexplained(self, y: Array) -> Array:
        """Return y - U U.T y, the residual of least squares."""
        return y - self.basis @ (self.rotation @ self.coordinates(y))


def rounding_noise(X: Array, offsets: Array) -> Array:
    """Return the length below which each centred column is only rounding error.

    `offsets` are the lengths that centring took off the columns. It removed the offsets,
    but not the rounding that came with them.
    """
    squares = np.einsum("ij,ij->j", X, X)
    check_size(squares.max())
    noise = EPSILON * (4 * np.abs(offsets) + 8 * np.sqrt(max(X.shape) * squares))
    return np.maximum(noise, 1e-140)  # anything smaller would underflow when squared


def centred_svd(X: Array, x_mean: Array, n: int, fit_intercept: bool) -> SVD:
    """Decompose n rows from which `x_mean` was taken off, or fewer rows that stand in for them."""
    return thin_svd(X, rounding_noise(X, np.sqrt(n) * x_mean), n - bool(fit_intercept))


def thin_svd(X: Array, noise: Array, max_rank: int) -> SVD:
    """Decompose X, without the directions that are lost in the `noise` of its columns.

    `max_rank` is the number of rows, less one if they were centred.
    """
    return svd_by_eigenvalues(X, noise, max_rank) or svd_by_rotations(X, noise, max_rank)


def svd_by_eigenvalues(X: Array, noise: Array, max_rank: int) -> SVD | None:
    """Find s^2 as the eigenvalues of X.T X or X X.T, whichever is smaller, if that is safe."""
    tall = X.shape[1] <= max_rank
    squares, vectors = np.linalg.eigh(X.T @ X if tall else X @ X.T)
    squares, vectors = squares[::-1], vectors[:, ::-1].copy()
    floor = max(squares[0] / MAX_CONDITION, noise @ noise)
    rank = int(np.count_nonzero(squares[:max_rank] > floor))
    # Dependent rows are safe too, if every column has only noise in the directions left out.
    if rank < min(max_rank, X.shape[1]) and (
        tall or any(np.linalg.norm(vectors[:, rank:].T @ X, axis=0) > noise)
    ):
        return None
    s, vectors = np.sqrt(squares[:rank]), vectors[:, :rank]
    if tall:
        return SVD(X, vectors / s, s, vectors)
    return SVD(vectors, np.eye(rank), s, Factored(X.T, vectors / s))


def svd_by_rotations(X: Array, noise: Array, max_rank: int) -> SVD:
    """Decompose any X by orthogonal steps: shrink it, drop the noise, then diagonalise."""
    Q, R = qr(np.array(X, order="F"), mode="economic", overwrite_a=True, check_finite=False)
    directions, T, pivots = gram_schmidt(R, noise, min(max_rank, len(R)))
    if not pivots:
        return SVD(Q, directions, np.zeros(0), T.T)
    # T = L Z.T with L square. Long columns go first, so that they cannot swamp short ones.
    order = np.append(pivots, np.delete(np.arange(X.shape[1]), pivots))
    Z, Lt = qr(T.T[order], mode="economic")
    # Jacobi's method keeps small singular values accurate beside huge ones.
    s, left, right, scale, _, _ = dgejsv(Lt.T, joba=2, jobp=0)
    return SVD(Q, directions @ left, s * scale[0] / scale[1], Z[order.argsort()] @ right)


def gram_schmidt(X: Array, noise: Array, max_rank: int) -> tuple[Array, Array, list[int]]:
    """Factor X = Q T, longest column first, with one orthonormal column in Q for each rank.

    Returns Q, T and the columns that were chosen, in order.

    What is left of a column becomes exactly zero once rounding could explain it. Otherwise
    the rounding in a column of large units would pass for a column of small ones.
    """
    rest = X.copy()
    Q, T = np.zeros((len(X), max_rank)), np.zeros((max_rank, X.shape[1]))
    inherited = np.zeros_like(T)  # the noise that each chosen column passed on to the others
    pivots: list[int] = []
    for k in range(max_rank):
        lengths = np.linalg.norm(rest, axis=0)
        lost = lengths <= noise + np.linalg.norm(inherited[:k], axis=0)
        if lost.all():
            break
        rest[:, lost] = lengths[lost] = 0
        j = int(lengths.argmax())
        pivots.append(j)
        q = rest[:, j] - Q @ (Q.T @ rest[:, j])  # a second pass keeps Q orthogonal
        Q[:, k] = q / np.linalg.norm(q)
        T[k] = Q[:, k] @ rest
        rest -= np.outer(Q[:, k], T[k])
        inherited[k, j] = noise[j]
        inherited[: k + 1] -= np.outer(inherited[: k + 1, j], T[k] / T[k, j])
        rest[:, j] = 0
    return Q[:, : len(pivots)], T[: len(pivots)], pivots


def identifiable(rows: Array, x_mean: Array) -> np.ndarray:
    """Say which of (b, w) the data pin down. `rows` is V diag(s), from the centred X.

    A combination a.T w is pinned down if a lies in the row space of the centred X. Weight j
    has the j-th unit vector for a, and b = y_mean - x_mean @ w has x_mean.
    """
    lengths = np.linalg.norm(rows, axis=1)
    # Columns of unit length, so that the verdict does not depend on their units.
    units = np.where(lengths > 0, lengths, np.where(x_mean != 0, np.abs(x_mean), 1))
    basis, _ = np.linalg.qr(rows / units[:, None])
    a = x_mean / units
    outside = np.linalg.norm(a - basis @ (basis.T @ a))
    weights_known = np.sum(basis**2, axis=1) > 1 - 1e-12
    return np.append(outside < 1e-6 + 1e-12 * np.linalg.norm(a), weights_known)
