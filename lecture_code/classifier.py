"""What the classifiers share: labels in and out, and an optimiser run to the end."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import Tags

from lecture_code.coordinates import Coordinates, choose_coordinates, split
from lecture_code.inputs import (
    Array,
    Labels,
    check_count,
    check_fit_labels,
    check_nonnegative,
    check_positive,
    check_predict,
)
from lecture_code.objectives import Objective
from lecture_code.optimisers import Result, gradient_descent, newton
from lecture_code.sampled_hessian import minimise
from lecture_code.separation import maximum_likelihood

FAR_ROW = "a row of X lies very far from the rest; look for a code that means a missing value"


class LinearClassifier(ClassifierMixin, BaseEstimator):
    """A classifier that predicts the class with the highest score."""

    coef_: Array
    intercept_: Any
    binary = True

    def decision_function(self, X: ArrayLike) -> Array:
        """Return the scores z = Xw + b."""
        return check_predict(self, X) @ self.coef_.T + self.intercept_

    def predict_proba(self, X: ArrayLike) -> Array:
        """Return the probabilities of `classes_`, one row for each row of X."""
        z = self.decision_function(X)
        return np.column_stack([expit(-z), expit(z)])

    def predict(self, X: ArrayLike) -> Labels:
        """Return the most probable label for each row."""
        z = self.decision_function(X)
        return self.classes_[z.argmax(axis=1) if z.ndim == 2 else (z > 0).astype(int)]

    def _encode(self, X: ArrayLike, y: ArrayLike) -> tuple[Array, Labels]:
        """Validate the data, and replace each label by its position in `classes_`."""
        inputs, labels = check_fit_labels(self, X, y)
        self.classes_ = np.unique(labels)
        if len(self.classes_) == 1:
            raise ValueError(f"y holds only one class, {labels[0]}; a classifier needs two.")
        if self.binary and len(self.classes_) > 2:
            raise ValueError(
                f"Only binary classification is supported by {type(self).__name__}, "
                f"but y holds {len(self.classes_)} classes. Use SoftmaxRegression."
            )
        return inputs, np.searchsorted(self.classes_, labels)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = not self.binary
        return tags


@dataclass(eq=False, repr=False)
class PenalisedClassifier(LinearClassifier):
    """A classifier fitted by the solver of the user's choice."""

    lam: float = 1.0
    solver: str = "newton"
    step: float | None = None
    max_iter: int | None = None
    tol: float | None = None
    fit_intercept: bool = True

    def _fit(
        self, loss: type[Objective], X: ArrayLike, y: ArrayLike
    ) -> tuple[Coordinates, Array | None]:
        """Set the fitted attributes. Return Newton's coordinates and, at lam=0, its Hessian."""
        lam, options = check_nonnegative("lam", self.lam), self._solver_options()
        inputs, labels = self._encode(X, y)
        coordinates, design = choose_coordinates(inputs, lam, self.fit_intercept)
        objective = loss(design, labels, coordinates.penalty, fit_intercept=False)
        result, H = maximum_likelihood(objective, self.classes_) if lam == 0 else (None, None)
        if self.solver == "gd":
            raw = loss(inputs, labels, lam, self.fit_intercept)
            result = gradient_descent(raw, np.zeros(raw.size), **options)
            b, w = split(result.weights.reshape(-1, raw.X.shape[1]), self.fit_intercept)
        else:
            if options:
                result = newton(objective, np.zeros(objective.size), **options)
            result = result or minimise(objective)
            # Softmax compares a row's scores, and past 1e15 rounding hides their differences.
            if not self.binary and objective.scores(result.weights).min() < -1e15:
                raise ValueError(f"The scores are too large to compare: {FAR_ROW}.")
            b, w = coordinates.weights(result.weights)
        report(result, chosen=self.solver == "gd" or bool(options))
        self.intercept_, self.coef_ = (float(b[0]), w[0]) if self.binary else (b, w)
        self.n_iter_, self.history_ = result.n_iter, result.history
        self.log_likelihood_ = float(np.vdot(lam * w, w) / 2 - result.history[-1])
        return coordinates, H

    def _solver_options(self) -> dict[str, Any]:
        if self.solver not in ("newton", "gd"):
            raise ValueError(f"solver must be 'newton' or 'gd'; got {self.solver!r}.")
        if self.solver == "newton" and self.step is not None:
            raise ValueError("step belongs to solver='gd'; Newton's method finds its own.")
        checks = {"step": check_positive, "max_iter": check_count, "tol": check_nonnegative}
        given = {name: getattr(self, name) for name in checks}
        return {name: checks[name](name, v) for name, v in given.items() if v is not None}


def report(result: Result, chosen: bool) -> None:
    """Stopping short is a warning if the user chose the solver or its limits, else an error."""
    if result.converged:
        return
    stopped = f"The solver stopped short of the optimum after {result.n_iter} steps"
    if not chosen:
        raise ValueError(f"{stopped}. If the classes separate, raise the penalty. Or {FAR_ROW}.")
    if result.status == "diverged":
        advice = "It diverged, because the step is too large: step=None is safe."
    else:
        advice = "Raise max_iter, standardise the columns, or use the default solver settings."
    warnings.warn(f"{stopped}. {advice}", ConvergenceWarning, stacklevel=5)
