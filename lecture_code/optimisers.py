"""Gradient descent and Newton's method, for any convex objective."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg.lapack import dposv

from lecture_code.inputs import Array
from lecture_code.objectives import FLAT, LogLoss, Objective, SoftmaxLoss

ROUNDING = 1e-14  # a relative change in J that rounding alone can cause
BLOW_UP = 1e6  # J has diverged once it is this many times its typical size
SMALL_HESSIAN = 180  # up to this many parameters, building H is the fastest way
LARGEST_HESSIAN = 4000  # past this many, H (128 MB) is never built

Status = Literal["converged", "max_iter", "diverged", "stalled"]


@dataclass(frozen=True)
class Result:
    """Where an optimiser stopped, why, and how it got there.

    Attributes
    ----------
    weights : the last theta, which is always finite
    status : "converged", "max_iter" (out of steps), "diverged" (the step is too large)
        or "stalled" (no step lowers J, although this is not the minimum)
    history : J at the start and after each step
    iterates : theta at the start and after each step, if ``keep_iterates`` was set
    """

    weights: Array
    status: Status
    history: Array
    iterates: Array | None

    @property
    def converged(self) -> bool:
        return self.status == "converged"

    @property
    def n_iter(self) -> int:
        return len(self.history) - 1


class Trace:
    """The record of a run: the latest theta, every J and, on request, every theta."""

    def __init__(self, objective: Objective, start: ArrayLike, keep: bool) -> None:
        self.theta = np.array(start, dtype=float)
        size = getattr(objective, "size", self.theta.size)
        if self.theta.shape != (size,):
            raise ValueError(f"start must have shape ({size},), not {self.theta.shape}.")
        self.objective, self.values = objective, [objective.value(self.theta)]
        self.iterates = [self.theta] if keep else None
        if not np.isfinite(self.values[0]):
            raise ValueError("J is not finite at the start: look for NaN or inf in the inputs.")

    @cached_property
    def scale(self) -> float:
        """A typical size of J, even if the run starts at a minimum where J is zero."""
        return max(abs(self.values[0]), abs(self.objective.value(0 * self.theta))) or 1.0

    def add(self, theta: Array, value: float) -> None:
        self.theta = theta
        self.values.append(value)
        if self.iterates is not None:
            self.iterates.append(theta)

    def negligible(self, gain: float, tol: float) -> bool:
        """Whether a fall of `gain` is under `tol` times J, or lost in J's rounding."""
        return gain <= tol * abs(self.values[-1]) or gain <= ROUNDING * self.scale

    def result(self, status: Status) -> Result:
        iterates = None if self.iterates is None else np.array(self.iterates)
        return Result(self.theta, status, np.array(self.values), iterates)


@np.errstate(over="ignore", invalid="ignore")
def gradient_descent(
    objective: Objective,
    start: ArrayLike,
    step: float | None = None,
    max_iter: int = 10_000,
    tol: float = 1e-8,
    keep_iterates: bool = False,
) -> Result:
    """Minimise an objective by steps of fixed size against its gradient.

    Parameters
    ----------
    step : float, optional
        By default 1 / L, with L from ``objective.smoothness()``, which never diverges.
    tol : float
        Stop once the gradient has shrunk by this factor and J is within this fraction
        of its minimum. With ``tol=0``, take all ``max_iter`` steps.

    Examples
    --------
    >>> from lecture_code.objectives import SquaredError
    >>> J = SquaredError([[0.0], [1.0], [2.0]], [1.0, 3.0, 5.0])
    >>> gradient_descent(J, [0, 0]).weights.round(4)
    array([1., 2.])
    >>> gradient_descent(J, [0, 0], step=1.0).status
    'diverged'
    """
    trace = Trace(objective, start, keep_iterates)
    if step is None:
        step = 1 / max(objective.smoothness(), FLAT)
    if not step > 0:
        raise ValueError(f"step must be positive, not {step}.")
    theta, gradient = trace.theta, objective.gradient(trace.theta)
    small = tol * (np.linalg.norm([gradient, objective.gradient(0 * theta)]) or 1.0)
    for _ in range(max_iter):
        theta = theta - step * gradient
        value, gradient = objective.value(theta), objective.gradient(theta)
        if not value <= BLOW_UP * trace.scale:
            return trace.result("diverged")
        trace.add(theta, value)
        if np.linalg.norm(gradient) < small:
            # The floor of a long valley has a small gradient far from the minimum too.
            if trace.negligible(gain_left(objective, theta), tol):
                return trace.result("converged")
            small /= 10
    rose = not trace.negligible(trace.values[-1] - trace.values[0], tol)
    return trace.result("diverged" if rose else "max_iter")


def newton_direction(objective: Objective, theta: Array, gradient: Array) -> Array:
    """Solve H d = -gradient, without building H if there are many parameters."""
    if len(theta) > SMALL_HESSIAN and hasattr(objective, "hessian_operator"):
        too_large = len(theta) > LARGEST_HESSIAN
        # Give up at about the cost of building H, if it can be built.
        max_iter = len(theta) if too_large else 10 + len(theta) // 12
        direction, solved = conjugate_gradients(objective, theta, -gradient, max_iter)
        if solved or too_large:
            return direction
    return cholesky_solve(objective.hessian(theta), -gradient)


@np.errstate(over="ignore", invalid="ignore")
def newton(
    objective: Objective,
    start: ArrayLike,
    max_iter: int = 1000,
    tol: float = 1e-14,
    keep_iterates: bool = False,
    bold: bool = False,
) -> Result:
    """Minimise an objective by stepping to the minimum of its quadratic model.

    Parameters
    ----------
    tol : float
        Stop after a step that promised to lower J by less than this fraction of J. The
        test does not depend on the units of the columns.
    bold : bool
        When a step gains more than it promised, try one of twice the length.

    Examples
    --------
    >>> from lecture_code.objectives import LogLoss
    >>> J = LogLoss([[0]] * 4 + [[1]] * 4, [0, 0, 0, 1, 0, 1, 1, 1])
    >>> np.exp(newton(J, [0, 0]).weights).round(4)
    array([0.3333, 9.    ])
    """
    trace = Trace(objective, start, keep_iterates)
    theta, value = trace.theta, trace.values[0]
    for _ in range(max_iter):
        gradient = objective.gradient(theta)
        direction = newton_direction(objective, theta, gradient)
        gain = -float(np.vdot(gradient, direction)) / 2  # what the model promises
        last = theta
        theta, value = line_search(objective, theta, value, direction, gain, bold)
        trace.add(theta, value)
        if gain <= tol * abs(value) or value >= trace.values[-2]:
            if gain <= 1e-10 * abs(value) and held_back(objective, last, theta):
                continue
            done = trace.negligible(gain, max(tol, 1e-10))
            return trace.result("converged" if done else "stalled")
    return trace.result("max_iter")


def held_back(objective: Objective, last: Array, theta: Array) -> bool:
    """Whether a classifier's step gained nothing only because a far outlier kept it short.

    Such a row has so much curvature that each step adds about 1 to its margin, and J hardly
    falls until that curvature has faded. Past a score of 700 none is left.
    """
    if not isinstance(objective, LogLoss | SoftmaxLoss):
        return False
    before, after = objective.scores(last), objective.scores(theta)
    return bool(((np.abs(after - before) > 0.1) & (np.abs(before) < 700)).any())


def line_search(
    objective: Objective, theta: Array, value: float, step: Array, gain: float, bold: bool
) -> tuple[Array, float]:
    """Halve the step until J falls by a fair share of the promised gain; `bold` may double it."""
    share, rounding = 1.0, ROUNDING * abs(value)
    while share > 0:
        trial = theta + share * step
        trial_value = objective.value(trial)
        # Curvature fades as a classifier grows confident, so Newton's steps fall short.
        short = bold and value - trial_value > 1.1 * gain + rounding
        if short and (further := objective.value(trial + step)) < trial_value:
            return trial + step, further
        if trial_value <= value - 1e-4 * share * gain + rounding:
            return trial, trial_value
        share /= 2
    return theta, value


def gain_left(objective: Objective, theta: Array) -> float:
    """How far J is above the minimum of its quadratic model at theta."""
    gradient = objective.gradient(theta)
    return float(-gradient @ newton_direction(objective, theta, gradient) / 2)


def cholesky_solve(H: Array, target: Array) -> Array:
    """Solve H d = target, raising the diagonal a hair in case J has a flat direction."""
    for hair in (1e-14, 1e-12, 1e-10, 1e-8):
        raised = np.array(H, dtype=float)
        raised.flat[:: len(H) + 1] = raised.diagonal() * (1 + hair) + FLAT
        _, solution, failed = dposv(raised, target)
        if not failed:
            return solution
    raise ValueError("The Hessian is not positive definite: J must be convex and finite.")


def conjugate_gradients(
    objective: Objective, theta: Array, target: Array, max_iter: int
) -> tuple[Array, bool]:
    """Solve H d = target roughly, from products H v alone; say whether that worked.

    Each move is the best guess at what is left, corrected so as not to spoil the last move.
    """
    product, precondition = objective.hessian_operator(theta)
    solution, residual, move = 0 * target, target, precondition(target)
    error = residual @ move
    # A rough step will do at first. At the end it could overlook a nearly flat direction.
    goal = error * np.clip(error / (objective.value(theta) + FLAT), 1e-6, 3e-3)
    for _ in range(max_iter):
        change = product(move)
        curvature = move @ change
        if not curvature > 0:
            break
        solution = solution + error / curvature * move
        residual = residual - error / curvature * change
        guess = precondition(residual)
        previous, error = error, residual @ guess
        if error <= goal:
            break
        move = guess + error / previous * move
    return solution, bool(error <= goal)
