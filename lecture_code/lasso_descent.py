"""Coordinate descent for the lasso and the elastic net, finished by exact solves.

Everything here minimises ½‖y − Xw‖² + l1·‖w‖₁ + l2·½‖w‖², with l1 > 0, for data that is
centred already, so there is no intercept. `norms` holds the length of each column of X.
"""

import numpy as np
from scipy.linalg.lapack import dposv

from lecture_code.inputs import Array

ROUNDING = 10 * np.finfo(float).eps
MAX_ROUNDS = 10_000
# On wide data, below this share of the largest useful l1, nearly n weights are in use.
CROWDED = 0.003
TOO_DEPENDENT = "The columns of X are too nearly dependent for this penalty: raise lam."


def soft_threshold(z: float, threshold: float) -> float:
    """Move z towards zero by `threshold`, stopping at zero.

    Examples
    --------
    >>> soft_threshold(3.0, 1.0), soft_threshold(-0.5, 1.0)
    (2.0, 0.0)
    """
    return max(z - threshold, 0.0) + min(z + threshold, 0.0)


def sweep(X: Array, y: Array, w: Array, l1: float, l2: float = 0.0) -> Array:
    """Give each weight in turn its best value, with the others held fixed.

    Examples
    --------
    >>> sweep(np.eye(2), np.array([3.0, 0.5]), np.zeros(2), l1=1.0)
    array([2., 0.])
    """
    w = np.array(w, dtype=float)
    residual = y - X @ w
    for j, x in enumerate(X.T):
        size = x @ x
        shrunk = soft_threshold(x @ residual + size * w[j], l1)
        best = shrunk / (size + l2) if shrunk else 0.0  # no 0 / 0 for a zero column
        residual -= (best - w[j]) * x
        w[j] = best
    return w


def violation(X: Array, y: Array, w: Array, l1: float | Array, l2: float, norms: Array) -> Array:
    """Measure how far each weight misses its optimality condition; none is > 0 at the optimum.

    `w` may hold one fit in each row, with `l1` a column of their penalties.
    """
    used = np.atleast_2d(w).any(axis=0)
    pull = (y - w[..., used] @ X[:, used].T) @ X - l2 * w
    miss = np.abs(pull - l1 * np.sign(w)) - l1 * (w == 0)
    # Rounding blurs each pull by this much, so no fit could be shown to do better.
    blur = np.multiply.outer(np.linalg.norm(y) + np.abs(w) @ norms, ROUNDING * norms)
    return miss - blur - 1e-10 * l1


def solve_shifted(A: Array, shift: Array, b: Array) -> Array:
    """Solve (AᵀA + diag(shift)) x = b, through AAᵀ if that is the smaller matrix."""
    if A.shape[1] > len(A):
        scale = np.sqrt(shift)
        A, b = A / scale, b / scale
        return (b - A.T @ solve_shifted(A.T, np.ones(len(A)), A @ b)) / scale
    gram = A.T @ A
    gram.flat[:: len(gram) + 1] += shift
    _, x, failed = dposv(gram.T, b, lower=True, overwrite_a=True)  # by Cholesky
    if failed:
        raise ValueError(TOO_DEPENDENT)
    return x


def step_active(A: Array, y: Array, w: Array, l1: float, l2: float, norms: Array) -> Array:
    """Move non-zero weights towards the optimum for their signs, but not past zero."""
    downhill = A.T @ (y - A @ w) - l2 * w - l1 * np.sign(w)
    # A ridge the size of rounding keeps dependent columns solvable.
    step = solve_shifted(A, l2 + ROUNDING * len(w) * norms**2, downhill)
    crossing = np.sign(w + step) != np.sign(w)
    if not crossing.any():
        return w + step
    # Stopping at the first zero always lowers J. A later one may lower it more.
    zero_at = np.full(len(w), np.inf)
    zero_at[crossing] = -w[crossing] / step[crossing]
    lengths = np.sort(np.minimum(zero_at, 1))[:16, None]
    moves = np.where(lengths >= zero_at, -w, lengths * step)
    curvature = np.sum((moves @ A.T) ** 2, axis=1) + l2 * np.sum(moves**2, axis=1)
    return w + moves[np.argmin(curvature / 2 - moves @ downhill)]


def solve_active(X: Array, y: Array, w: Array, l1: float, l2: float, norms: Array) -> Array:
    """Minimise over the non-zero weights. One that reaches zero stays there."""
    w = w.copy()
    while (active := w.nonzero()[0]).size:
        w[active] = step_active(X[:, active], y, w[active], l1, l2, norms[active])
        if w[active].all():
            break
    return w


def descend(X: Array, y: Array, w: Array, l1: float, l2: float, norms: Array) -> Array:
    """Improve w until the optimality conditions hold.

    Examples
    --------
    >>> descend(np.eye(2), np.array([3.0, 0.5]), np.zeros(2), 1.0, 1.0, np.ones(2))
    array([1., 0.])
    """
    if X.shape[1] > len(X) and not w.any() and l1 < CROWDED * np.abs(y @ X).max():
        w = descend(X, y, w, 10 * l1, 10 * l2, norms)  # a warm start saves many rounds
    for _ in range(MAX_ROUNDS):
        w = solve_active(X, y, w, l1, l2, norms)
        miss = violation(X, y, w, l1, l2, norms)
        if miss.max() <= 0:
            return w
        # Let in a few weights at a time, worst first, to keep the solve small.
        waiting = np.flatnonzero((w == 0) & (miss > 0))
        waiting = waiting[np.argsort(-miss[waiting] / norms[waiting], kind="stable")]
        new = waiting[: 20 + np.count_nonzero(w) // 4]
        w[new] = sweep(X[:, new], y - X @ w, w[new], l1, l2)
    raise ValueError(TOO_DEPENDENT)
