"""The functions J that the models minimise, each with its gradient and Hessian.

Every objective is a data term, summed over the rows, plus lam * ||w||^2 / 2. It acts on
one vector theta = (b, w), intercept first; ``fit_intercept=False`` drops the intercept.
"""

from collections.abc import Callable
from copy import copy
from itertools import combinations
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg.lapack import dpotrf, dtrtri
from scipy.special import expit

from lecture_code.inputs import Array

FLAT = 1e-200  # stands in for a curvature of zero, so that we can divide by it
SMALL_BLOCK = 128  # up to this many columns, inverting one class's block of H is cheap
ROUGH_ROWS = 30  # this many rows for each column are enough for a guess at that block

Operator = Callable[[Array], Array]


class Objective:
    """What the objectives share: the design matrix, the penalty and the scores.

    Parameters
    ----------
    X : array of shape (n, p)
    y : array of shape (n,)
    lam : float, or array of shape (p,) for a penalty of its own on each column
    fit_intercept : bool
        Whether to put a column of ones, which is never penalised, in front of X.
    """

    value: Callable[..., float]
    gradient: Callable[..., Array]
    hessian: Callable[..., Array]
    hessian_operator: Callable[..., tuple[Operator, Operator]]
    prepare: Callable[..., None]  # checks y, and computes what does not depend on theta
    max_curvature = 1.0  # of one row's loss, as a function of its score
    score_per_class = False  # otherwise each row has K = 1 score

    def __init__(
        self, X: ArrayLike, y: ArrayLike, lam: ArrayLike = 0.0, fit_intercept: bool = True
    ) -> None:
        self.X, self.y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
        if self.X.ndim != 2 or self.y.shape != self.X.shape[:1]:
            shapes = f"{self.X.shape} and {self.y.shape}"
            raise ValueError(f"X and y must have shapes (n, p) and (n,), not {shapes}.")
        self.lam = np.full(self.X.shape[1], lam, dtype=float)
        if not (np.isfinite(self.lam) & (self.lam >= 0)).all():
            raise ValueError(f"lam must be finite and at least 0, not {lam!r}.")
        if fit_intercept:
            self.X = np.column_stack([np.ones(len(self.X)), self.X])
            self.lam = np.append(0.0, self.lam)
        self.K = int(self.y.max()) + 1 if self.score_per_class else 1
        self._last_theta: bytes | None = None
        self.prepare()

    @property
    def size(self) -> int:
        """The length of theta."""
        return self.K * self.X.shape[1]

    def part(self, rows: slice) -> Self:
        """The terms of J that come from these rows, with their share of the penalty."""
        part = copy(self)
        part.X, part.y = np.ascontiguousarray(self.X[rows]), self.y[rows]
        part.lam, part._last_theta = self.lam * (len(part.y) / len(self.y)), None
        part.prepare()
        return part

    def scores(self, theta: Array) -> Array:
        """The scores, remembered, since value, gradient and Hessian all start from them."""
        if (key := np.asarray(theta, dtype=float).tobytes()) != self._last_theta:
            self._last_theta, self._scores = key, self._compute_scores(theta)
        return self._scores

    def _compute_scores(self, theta: Array) -> Array:
        return self.X @ theta

    def penalty(self, theta: Array) -> float:
        """lam * ||w||^2 / 2."""
        return float(np.vdot(self.lam * theta, theta)) / 2

    def smoothness(self) -> float:
        """L, a bound on the Hessian's largest eigenvalue at every theta."""
        return float(self.max_curvature * np.linalg.norm(self.X, 2) ** 2 + self.lam.max())


class SquaredError(Objective):
    """J = ||y - X theta||^2 / 2 + penalty, a quadratic in theta.

    P = X'X and q = X'y are computed once, so no later call looks at the rows again.

    Examples
    --------
    >>> J = SquaredError([[0.0], [1.0], [2.0]], [1.0, 3.0, 5.0], lam=0)
    >>> J.value(np.zeros(2)), J.gradient(np.array([1.0, 2.0]))
    (17.5, array([0., 0.]))
    """

    def prepare(self) -> None:
        self.P = self.X.T @ self.X
        self.q = self.X.T @ self.y
        self.yy = self.y @ self.y

    def value(self, theta: Array) -> float:
        squares = theta @ self.P @ theta - 2 * self.q @ theta + self.yy
        # Rounding can take the sum of squares of a perfect fit just below zero.
        return float(np.maximum(squares, 0) / 2) + self.penalty(theta)

    def gradient(self, theta: Array) -> Array:
        return self.P @ theta - self.q + self.lam * theta

    def hessian(self, theta: Array) -> Array:
        return self.P + np.diag(self.lam)

    def smoothness(self) -> float:
        """L, the largest eigenvalue of the Hessian."""
        return float(np.linalg.eigvalsh(self.P + np.diag(self.lam))[-1])


def softplus(z: Array) -> Array:
    """log(1 + exp(z)), arranged so that exp never sees a positive number."""
    return np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z)))


def weighted_gram(X: Array, weights: Array) -> Array:
    """X' diag(weights) X, as a product A'A, of which NumPy computes only half."""
    if len(X) > 1024 and X.size > 50_000:  # halve the rows until A stays in the cache
        half = len(X) // 2
        return weighted_gram(X[:half], weights[:half]) + weighted_gram(X[half:], weights[half:])
    A = np.sqrt(weights)[:, None] * X
    return A.T @ A


class LogLoss(Objective):
    """The negative log-likelihood of labels y in {0, 1}, plus the penalty.

    Examples
    --------
    >>> J = LogLoss([[-1.0], [1.0]], [0, 1], lam=0)
    >>> round(J.value(np.zeros(2)), 4), J.gradient(np.zeros(2))
    (1.3863, array([ 0., -1.]))
    """

    max_curvature = 1 / 4

    def prepare(self) -> None:
        self.sign = 2 * self.y - 1
        if (np.abs(self.sign) != 1).any():
            raise ValueError("LogLoss needs labels y that are 0 or 1.")

    def value(self, theta: Array) -> float:
        losses = softplus(-self.sign * self.scores(theta))
        return float(losses.sum()) + self.penalty(theta)

    def gradient(self, theta: Array) -> Array:
        # This is sigmoid(z) - y, without the subtraction that would round it to zero.
        errors = -self.sign * expit(-self.sign * self.scores(theta))
        return self.X.T @ errors + self.lam * theta

    def variances(self, theta: Array) -> Array:
        """mu (1 - mu) for each row, from the smaller of its two probabilities."""
        mu = expit(-np.abs(self.scores(theta)))
        return mu * (1 - mu)

    def hessian(self, theta: Array) -> Array:
        return weighted_gram(self.X, self.variances(theta)) + np.diag(self.lam)

    def hessian_operator(self, theta: Array) -> tuple[Operator, Operator]:
        """The function v -> H v, and a cheap guess at its inverse, without building H."""
        X, variances = self.X, self.variances(theta)
        diagonal = np.einsum("i,ij,ij->j", variances, X, X) + self.lam + FLAT
        return lambda v: X.T @ (variances * (X @ v)) + self.lam * v, lambda v: v / diagonal


def log_softmax(Z: Array) -> Array:
    """Log-probabilities from scores Z, with one row for each observation.

    Examples
    --------
    >>> np.exp(log_softmax(np.array([[1000.0, 1000.0, -1000.0]])))
    array([[0.5, 0.5, 0. ]])
    """
    shifted = Z - Z.max(axis=1, keepdims=True)  # so that exp cannot overflow
    # The top score adds exactly 1 to the sum; log1p keeps the digits of the rest.
    below = shifted < 0
    rest = (np.exp(shifted) * below).sum(axis=1) + ((~below).sum(axis=1) - 1)
    return shifted - np.log1p(rest)[:, None]


class SoftmaxLoss(Objective):
    """The negative log-likelihood of labels y in {0, ..., K - 1}, plus the penalty.

    theta is the matrix Theta, whose row k is (b_k, w_k), flattened row by row.

    Examples
    --------
    >>> J = SoftmaxLoss([[-1.0], [0.0], [1.0]], [0, 1, 2], lam=0)
    >>> J.size, round(J.value(np.zeros(6)), 4)
    (6, 3.2958)
    """

    max_curvature = 1 / 2
    score_per_class = True

    def prepare(self) -> None:
        self.Y = np.equal.outer(np.arange(self.K), self.y).T  # one-hot, n by K
        if not self.Y.any(axis=1).all():
            raise ValueError("SoftmaxLoss needs labels y that are 0, 1, ..., K - 1.")

    def _compute_scores(self, theta: Array) -> Array:
        """X Theta', with each row shifted so that it holds log-probabilities."""
        return log_softmax((theta.reshape(self.K, -1) @ self.X.T).T)

    def probabilities(self, theta: Array) -> Array:
        """M, the n by K matrix of class probabilities."""
        return np.exp(self.scores(theta))

    def value(self, theta: Array) -> float:
        Theta, log_M = theta.reshape(self.K, -1), self.scores(theta)
        return float(-(self.Y * log_M).sum()) + self.penalty(Theta)

    def gradient(self, theta: Array) -> Array:
        Theta = theta.reshape(self.K, -1)
        wrong = self.probabilities(theta) * ~self.Y
        # This is M - Y: the true class's mu - 1 is minus the sum of the others.
        errors = wrong - self.Y * wrong.sum(axis=1, keepdims=True)
        return (errors.T @ self.X + self.lam * Theta).ravel()

    def hessian(self, theta: Array) -> Array:
        M, K, width = self.probabilities(theta), self.K, self.X.shape[1]
        blocks = np.zeros((K, K, width, width))
        for k, j in combinations(range(K), 2):
            blocks[k, j] = blocks[j, k] = -weighted_gram(self.X, M[:, k] * M[:, j])
        # mu_k (1 - mu_k) is the sum of the mu_k mu_j, which needs no subtraction from 1.
        blocks[np.eye(K, dtype=bool)] = np.diag(self.lam) - blocks.sum(axis=1)
        return blocks.swapaxes(1, 2).reshape(self.size, self.size)

    def hessian_operator(self, theta: Array) -> tuple[Operator, Operator]:
        """The function v -> H v, and a cheap guess at its inverse, without building H."""
        X, M, K = self.X, self.probabilities(theta).T, self.K
        variances = M * ((1 - np.eye(K)) @ M)
        diagonal = variances @ X**2 + self.lam + FLAT
        roots = None
        if X.shape[1] <= SMALL_BLOCK:
            roots = np.array([rough_root(X, variances[k], diagonal[k]) for k in range(K)])
        top = M.argmax(axis=0), np.arange(len(X))
        centre, shared = np.eye(K) - 1 / K, diagonal.sum(axis=0)

        def product(v: Array) -> Array:
            V = v.reshape(K, -1)
            change = V @ X.T
            change -= change[top]  # or a confident row's tiny curvature would be lost below
            change -= (M * change).sum(axis=0)
            return ((M * change) @ X + self.lam * V).ravel()

        def precondition(v: Array) -> Array:
            """Treat each class alone, and apart from them the shift that they all share."""
            V = centre @ v.reshape(K, -1)
            V = V / diagonal if roots is None else (V[:, None] @ roots @ roots.mT)[:, 0]
            return (centre @ V + v.reshape(K, -1).sum(axis=0) / shared).ravel()

        return product, precondition


def rough_root(X: Array, weights: Array, diagonal: Array) -> Array:
    """Invert X' diag(weights) X roughly, as root root', from a sample of its heavier rows."""
    heavy = np.flatnonzero(weights >= weights.sum() / len(X) / 2)
    stride = 1 + len(heavy) // (ROUGH_ROWS * X.shape[1])
    kept, gram = heavy[::stride], np.zeros((X.shape[1], X.shape[1]))
    for i in range(0, len(kept), 512):  # in batches, so as not to copy X
        gram += weighted_gram(X[kept[i : i + 512]], stride * weights[kept[i : i + 512]])
    # The true `diagonal` makes up for the rows left out, and a hair more for columns that repeat.
    np.fill_diagonal(gram, np.maximum(gram.diagonal(), diagonal) * (1 + 1e-10))
    return dtrtri(dpotrf(gram)[0])[0]
