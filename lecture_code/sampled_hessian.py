"""Newton steps for tall data, with the Hessian estimated from a sample of the rows.

The Hessian costs n p^2 operations and the gradient only n p. Only the gradient decides where
the minimum is, so a rough Hessian costs a few more steps but leads to the same place.
"""

import numpy as np

from lecture_code.inputs import Array
from lecture_code.objectives import Objective
from lecture_code.optimisers import LARGEST_HESSIAN, Result, cholesky_solve, newton

ROWS_PER_COLUMN = 100  # a sample this large gets the Hessian right to about a tenth
MANY_ROWS = 5000  # from here, a start fitted to a sample saves more than it costs
WORTHWHILE = 1e7  # below this many operations, the whole Hessian is cheap anyway
BLOCK = 400_000  # this many entries of X stay in the cache from the value to the gradient
SETTLED = 1e-4  # a step that moves no score by this much leaves about a tenth as far to go


def minimise(objective: Objective, max_iter: int = 1000) -> Result:
    """Minimise J by `newton`. On tall data, fit a sample first, and try keeping its Hessian."""
    (n, p), start = objective.X.shape, np.zeros(objective.size)
    stride = min(n // (ROWS_PER_COLUMN * p), 10)
    worthwhile = n * len(start) ** 2 >= WORTHWHILE
    if stride > 1 and (worthwhile or n >= MANY_ROWS) and len(start) <= LARGEST_HESSIAN:
        sample = objective.part(slice(0, None, stride))
        start = newton(sample, start, max_iter=8, tol=0.1, bold=True).weights
        if worthwhile:
            result = sampled_newton(objective, start, stride * sample.hessian(start))
            if result.converged:
                return result
            start = result.weights
    return newton(objective, start, max_iter, bold=True)


def sampled_newton(objective: Objective, theta: Array, H: Array) -> Result:
    """Step on from a sample's fit, with that sample's Hessian H.

    It stalls as soon as a step disappoints, as it will if the sample misses a rare column.
    """
    n, p = objective.X.shape
    parts = [objective.part(slice(i, i + BLOCK // p)) for i in range(0, n, BLOCK // p)]
    value, gradient, scores = evaluate(parts, theta)
    history, limit, step = [value], value, cholesky_solve(H, -gradient)
    while (gain := float(-gradient @ step / 2)) < limit:
        value, new_gradient, new_scores = evaluate(parts, theta + step)
        change = new_gradient - gradient
        if not (value <= history[-1] and change @ step > 0):
            break
        theta, history = theta + step, [*history, value]
        if np.abs(new_scores - scores).max() < SETTLED:
            return Result(theta, "converged", np.array(history), None)
        H, gradient, scores = corrected(H, step, change), new_gradient, new_scores
        limit, step = gain / 2, cholesky_solve(H, -gradient)
    return Result(theta, "stalled", np.array(history), None)


def evaluate(parts: list[Objective], theta: Array) -> tuple[float, Array, Array]:
    """J, its gradient and the scores, from a single reading of each part's rows."""
    found = [(part.value(theta), part.gradient(theta), part.scores(theta)) for part in parts]
    values, gradients, scores = zip(*found, strict=True)
    return sum(values), np.sum(gradients, axis=0), np.concatenate(scores)


def corrected(H: Array, step: Array, change: Array) -> Array:
    """Swap the change in the gradient that H predicted for the one that was seen (BFGS).

    Examples
    --------
    >>> step = np.array([1.0, 1.0])
    >>> corrected(np.eye(2), step, change=np.array([3.0, 1.0])) @ step
    array([3., 1.])
    """
    guess = H @ step
    return H - np.outer(guess, guess) / (guess @ step) + np.outer(change, change) / (change @ step)
