"""Bayesian logistic regression, with the posterior replaced by a Gaussian at its mode."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils.validation import check_is_fitted

from lecture_code.classifier import LinearClassifier, report
from lecture_code.coordinates import choose_coordinates, covariance_root, row_lengths, split
from lecture_code.inputs import Array, all_or_nothing, check_positive, check_predict
from lecture_code.objectives import LogLoss, Objective
from lecture_code.sampled_hessian import minimise


def laplace(objective: Objective) -> tuple[Array, Array]:
    """The Gaussian that matches exp(-J) at its peak: its mean, and a root of its
    covariance, Sigma = root' root, the inverse of the Hessian there.

    Examples
    --------
    >>> mode, root = laplace(LogLoss([[0]] * 4, [0, 0, 1, 1], lam=4))
    >>> mode, root.T @ root
    (array([0., 0.]), array([[1.  , 0.  ],
           [0.  , 0.25]]))
    """
    result = minimise(objective)
    report(result, chosen=False)
    return result.weights, covariance_root(objective.hessian(result.weights))


def log_evidence(objective: Objective, mode: Array, root: Array) -> float:
    """Laplace's estimate of log p(y). The intercept's flat prior has density 1."""
    precisions = objective.lam[objective.lam > 0]
    log_prior_constant = np.sum(np.log(precisions / (2 * np.pi))) / 2
    # root is triangular, so its diagonal multiplies to the square root of det(Sigma).
    log_volume = np.sum(np.log(np.sqrt(2 * np.pi) * root.diagonal()))
    return float(-objective.value(mode) + log_prior_constant + log_volume)


def moderated_score(mean: Array, std: Array) -> Array:
    """The score whose sigmoid is within 0.02 of the average of sigmoid(z) over a
    Gaussian z with this mean and standard deviation."""
    return mean / np.hypot(1, np.sqrt(np.pi / 8) * std)


class BayesianLogisticRegression(LinearClassifier):
    """Logistic regression with the prior N(0, I / alpha) on w and a flat prior on b.

    Parameters
    ----------
    prior_precision : float
        alpha. The posterior's mode is `LogisticRegression` at ``lam=alpha``.
    fit_intercept : bool

    Attributes
    ----------
    classes_ : the two labels, sorted; the model gives the log-odds of the second
    coef_, intercept_ : the posterior's mode
    coef_cov_ : the p by p posterior covariance of w, built when it is asked for
    log_evidence_ : the Laplace approximation to log p(y)

    Examples
    --------
    >>> from scipy.special import expit
    >>> model = BayesianLogisticRegression().fit([[-2], [-1], [1], [2]], [0, 0, 1, 1])
    >>> mean, std = model.score_mean_std([[3]])
    >>> expit(mean).round(2), model.predict_proba([[3]])[:, 1].round(2)
    (array([0.95]), array([0.84]))
    """

    def __init__(self, prior_precision: float = 1.0, fit_intercept: bool = True) -> None:
        self.prior_precision = prior_precision
        self.fit_intercept = fit_intercept

    @all_or_nothing
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the posterior's mode, its curvature there and the evidence."""
        alpha = check_positive("prior_precision", self.prior_precision)
        inputs, labels = self._encode(X, y)
        self._coordinates, design = choose_coordinates(inputs, alpha, self.fit_intercept)
        objective = LogLoss(design, labels, self._coordinates.penalty, fit_intercept=False)
        mode, self._root = laplace(objective)
        b, w = self._coordinates.weights(mode)
        self.intercept_, self.coef_ = float(b[0]), w[0]
        self.log_evidence_ = log_evidence(objective, mode, self._root)
        return self

    @property
    def coef_cov_(self) -> Array:
        check_is_fitted(self, "coef_")
        coordinates, identity = self._coordinates, np.eye(len(self.coef_))
        _, root = coordinates.weights(self._root)
        # Where the training rows never vary, the posterior is still the prior.
        prior = coordinates.unseen(identity, identity @ coordinates.axes) / coordinates.lam
        return root.T @ root + prior

    def score_mean_std(self, X: ArrayLike) -> tuple[Array, Array]:
        """The posterior mean and standard deviation of each row's score w'x + b."""
        inputs, coordinates = check_predict(self, X), self._coordinates
        b_root, w_root = split(self._root, coordinates.fit_intercept)
        w_root, stds = w_root / coordinates.scales, []
        for i in range(0, len(inputs), 1024):  # a block at a time needs no copy of X
            rows = inputs[i : i + 1024] - coordinates.origin
            turned = rows @ coordinates.axes
            seen = row_lengths(turned @ w_root.T + b_root)
            unseen = row_lengths(coordinates.unseen(rows, turned))
            stds.append(np.hypot(seen, unseen / np.sqrt(coordinates.lam)))
        return inputs @ self.coef_ + self.intercept_, np.concatenate(stds)

    def decision_function(self, X: ArrayLike) -> Array:
        """Return the moderated scores: the log-odds of the posterior's average probability."""
        return moderated_score(*self.score_mean_std(X))
