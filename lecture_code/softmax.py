"""Softmax regression: K classes, each with a score that is linear in the features."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lecture_code.classifier import PenalisedClassifier
from lecture_code.inputs import Array, all_or_nothing
from lecture_code.objectives import SoftmaxLoss, log_softmax


class SoftmaxRegression(PenalisedClassifier):
    """Minimise the negative log-likelihood of K classes plus lam * ||W||^2 / 2.

    The parameters are those of `LogisticRegression`. Newton's matrix has K (p + 1) rows.
    Past 180 of them each step is sought by conjugate gradients, and past 4,000 the steps
    never build it. With two classes, this is logistic regression at half the `lam`. A row
    so far from the rest that its scores pass 1e15 is refused.

    Attributes
    ----------
    classes_ : the K labels, sorted
    coef_, intercept_ : W, of shape (K, p), and b; each sums to zero over the classes
    log_likelihood_ : at the fitted weights, without the penalty
    n_iter_, history_ : the number of steps, and J at the start and after each

    Examples
    --------
    >>> model = SoftmaxRegression().fit([[0], [1], [2], [3], [4], [5]], list("aabbcc"))
    >>> model.predict([[0.5], [2.5], [9]]).tolist()
    ['a', 'b', 'c']
    """

    binary = False

    @all_or_nothing
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the weights."""
        self._fit(SoftmaxLoss, X, y)
        # A shift shared by all classes changes no probability: report the centred one.
        self.coef_ = self.coef_ - self.coef_.mean(axis=0)
        self.intercept_ = self.intercept_ - self.intercept_.mean()
        return self

    def predict_proba(self, X: ArrayLike) -> Array:
        """Return the probabilities of `classes_`, one row for each row of X."""
        return np.exp(log_softmax(super().decision_function(X)))

    def decision_function(self, X: ArrayLike) -> Array:
        """Return the n by K scores or, as scikit-learn expects of two classes, their gap."""
        Z = super().decision_function(X)
        return Z[:, 1] - Z[:, 0] if Z.shape[1] == 2 else Z
