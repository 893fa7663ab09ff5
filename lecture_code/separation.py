"""Separation: the one way in which a classifier's likelihood can have no maximum.

A row's margin over another class is its own class's score minus that class's. The classes
are separable if some direction of the weights makes no margin negative and at least one
positive. The likelihood then rises for ever along that direction. The separation is complete
if every margin is positive, and quasi-complete if some are zero. Classes that overlap by
less than a ten-millionth of a column's typical size, or a hundred-millionth of its largest
entry, may be refused as separable, or too nearly so.
"""

import numpy as np
from scipy.linalg.lapack import dpotrf
from scipy.optimize import linprog

from lecture_code.inputs import Array, Labels
from lecture_code.objectives import FLAT, Objective
from lecture_code.optimisers import LARGEST_HESSIAN, Result
from lecture_code.sampled_hessian import minimise

PROBE_STEPS = 25  # enough for an ordinary fit to converge, and for separation to show
TIE = 1e-9  # on columns of typical size 1, a margin this close to zero counts as zero


def maximum_likelihood(objective: Objective, classes: Labels) -> tuple[Result, Array]:
    """Minimise an unpenalised loss, or say why not. Return the Hessian at the minimum too."""
    if objective.size > LARGEST_HESSIAN:
        raise ValueError(
            f"With lam=0 the limit is {LARGEST_HESSIAN} parameters, since separation must be "
            f"ruled out, and this model has {objective.size}. Use a penalty (lam > 0)."
        )
    result = minimise(objective, max_iter=PROBE_STEPS)
    H = objective.hessian(result.weights)
    check_overlap(objective, result.weights, H, classes)
    if not result.converged:
        result = minimise(objective)
        H = objective.hessian(result.weights)
    return result, H


def check_overlap(objective: Objective, theta: Array, H: Array, classes: Labels) -> None:
    """Raise a ValueError if the classes are separable. H is the Hessian at theta."""
    # J < log 2 gives every row's own class more than half of the probability.
    if objective.value(theta) < np.log(2) - TIE:
        found = "Complete separation: some weights classify every row correctly"
    elif proves_overlap(objective, theta, H):
        return
    elif pair := separable_pair(objective.X, objective.y.astype(int)):
        first, second = classes[sorted(pair)].tolist()
        found = (
            f"Complete or quasi-complete separation: a plane has class {first!r} on one "
            f"side and class {second!r} on the other, apart from any rows that lie on it"
        )
    else:
        return
    raise ValueError(
        f"{found}. With separable classes the likelihood keeps rising as the weights grow, "
        "so it has no maximum. Use a penalty (lam > 0), or fewer columns."
    )


def proves_overlap(objective: Objective, theta: Array, H: Array) -> bool:
    """Whether J is too curved at theta, for its slope, to fall for ever in any direction.

    Along a separating direction the curvature is at most the slope times the largest
    margin. An ordinary fit passes this test, and so needs no linear program.
    """
    X, K, p = objective.X, objective.K, objective.X.shape[1]
    # Softmax ignores a shift of all the scores, so hold the first class's still.
    free = slice(p if K > 1 else 0, None)
    # Measure each column in units that give it a curvature of about 1.
    squares = H.diagonal().reshape(K, p).sum(axis=0) / K + FLAT
    units = np.sqrt(np.concatenate([squares] * K))[free]
    longest_row = np.sqrt(np.einsum("ij,ij,j->i", X, X, 1 / squares).max())
    rounding = 1e-14 * len(X) * longest_row
    slope = np.linalg.norm(objective.gradient(theta)[free] / units) + rounding
    # Cholesky's method succeeds only if the curvature is above this bound in every direction.
    _, failed = dpotrf(H[free, free] - np.diag(np.sqrt(2) * slope * longest_row * units**2))
    return not failed


def separable_pair(X: Array, y: Labels) -> tuple[int, int] | None:
    """Two classes that a separating direction pulls apart, or None if there is none.

    Examples
    --------
    >>> X = np.array([[1.0, -1], [1, 0], [1, 0], [1, 1]])
    >>> separable_pair(X, np.array([0, 0, 1, 1])), separable_pair(X, np.array([0, 1, 1, 0]))
    ((0, 1), None)
    """
    # Scaling a column or a row changes no margin's sign. This way an outlier hides nothing.
    X = X / [typical_size(column) for column in X.T]
    X /= np.maximum(np.sqrt(np.einsum("ij,ij->i", X, X)), 1)[:, None]
    # Usually one class parts from all the others, and a far smaller program finds that.
    for k in range(y.max() + 1 if y.max() > 1 else 0):
        margins = widest_margins(X, (y == k).astype(int)).max(axis=1)
        if margins.max() > 100 * TIE:
            return k, int(y[np.where(y == k, -1, margins).argmax()])
    margins = widest_margins(X, y)
    row, rival = divmod(int(margins.argmax()), margins.shape[1])
    return (int(y[row]), rival) if margins.max() > 100 * TIE else None


def typical_size(column: Array) -> float:
    """The median size of the entries that are not zero, or lost beside the largest."""
    sizes = np.abs(column)
    return float(np.median(sizes[sizes >= TIE * sizes.max()])) or 1.0


def widest_margins(X: Array, y: Labels) -> Array:
    """Maximise the sum of the margins, keeping each at least zero: a linear program.

    Few of those constraints matter, so each joins the program only once it is broken.
    """
    K = y.max() + 1
    one_hot = np.eye(K)
    total = ((K * one_hot[y] - 1).T @ X).ravel()
    kept = np.zeros((len(X), K), dtype=bool)
    while True:
        rows, rivals = np.nonzero(kept)
        constraints = (one_hot[rivals] - one_hot[y[rows]])[:, :, None] * X[rows, None, :]
        program = linprog(
            -total,
            constraints.reshape(len(rows), len(total)),
            np.zeros(len(rows)),
            bounds=(-1, 1),
            options={"primal_feasibility_tolerance": TIE / 10},
        )
        if not program.success:
            raise ValueError("The classes are too nearly separable to tell. Use lam > 0.")
        scores = X @ program.x.reshape(K, -1).T
        margins = scores[np.arange(len(X)), y, None] - scores
        broken = np.flatnonzero((margins < -TIE) & ~kept)
        if len(broken) == 0:
            return margins
        kept.flat[broken[np.argsort(margins.flat[broken])[: len(total)]]] = True
