"""Logistic regression: two classes, whose log-odds are linear in the features."""

from typing import Self

from numpy.typing import ArrayLike

from lecture_code.classifier import PenalisedClassifier
from lecture_code.coordinates import covariance_root
from lecture_code.inputs import Array, all_or_nothing
from lecture_code.linear import StandardErrors
from lecture_code.objectives import LogLoss


class LogisticRegression(StandardErrors, PenalisedClassifier):
    """Minimise the negative log-likelihood of two classes plus lam * ||w||^2 / 2.

    Parameters
    ----------
    lam : float
        The penalty, scikit-learn's 1 / C. With ``lam=0``, separable classes are an error,
        dependent columns get the weights of least norm, and the limit is 4,000 parameters.
    solver : "newton" or "gd"
        Gradient descent works on the columns as they are, and is slow on raw ones.
    step : float, optional
        Gradient descent's step. The default, 1 / L, cannot diverge.
    max_iter, tol : optional
        Passed to `newton` or `gradient_descent`. Without them, Newton's method may take its
        Hessian from a sample of tall data, and then finds the scores to about 1e-5.
    fit_intercept : bool

    Attributes
    ----------
    classes_ : the two labels, sorted; the model gives the log-odds of the second
    coef_, intercept_ : w, of shape (p,), and b
    coef_stderr_, intercept_stderr_ : their standard errors, at ``lam=0`` only; NaN for a
        weight that the data cannot identify
    log_likelihood_ : at the fitted weights, without the penalty
    n_iter_, history_ : the number of steps, and J at the start and after each. The start is
        zero, unless the data are tall enough for Newton to fit a sample of them first

    Examples
    --------
    >>> import numpy as np
    >>> X, y = [[0]] * 4 + [[1]] * 4, ["no"] * 3 + ["yes", "no"] + ["yes"] * 3
    >>> model = LogisticRegression(lam=0).fit(X, y)
    >>> model.predict_proba([[0], [1]]).round(2)
    array([[0.75, 0.25],
           [0.25, 0.75]])
    >>> np.exp(model.coef_).round(2)  # the odds ratio
    array([9.])
    """

    @all_or_nothing
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the weights and, if there is no penalty, their standard errors."""
        coordinates, H = self._fit(LogLoss, X, y)
        self._stderr = None if H is None else coordinates.standard_errors(covariance_root(H))
        return self

    def _standard_errors(self) -> Array:
        if self._stderr is None:
            raise AttributeError("A penalty biases the weights: standard errors need lam=0.")
        return self._stderr
