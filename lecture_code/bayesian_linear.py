"""Bayesian linear regression: a Gaussian posterior over the weights, and its predictions."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils import gen_batches

from lecture_code.evidence import log_evidence, maximise_evidence
from lecture_code.inputs import (
    Array,
    all_or_nothing,
    check_count,
    check_fit,
    check_positive,
    check_predict,
)
from lecture_code.linear import LinearModel
from lecture_code.spectrum import Spectrum


class BayesianLinearRegression(LinearModel):
    """The posterior under Gaussian noise, the prior w ~ N(0, I / α) and a flat prior on b.

    Parameters
    ----------
    prior_precision : α, or None to choose it by the evidence.
    noise_variance : σ², or None to choose it by the evidence.
    fit_intercept : whether to fit b, or hold it at zero.

    Attributes
    ----------
    coef_, intercept_ : the posterior mean, which is ridge at lam = α σ².
    coef_cov_ : the posterior covariance of w, built only when it is read.
    prior_precision_, noise_variance_ : the α and σ² that were used. Where the evidence
        prefers the intercept alone, α is so large that the weights vanish.
    log_evidence_ : the log density of the n - 1 orthonormal contrasts of y, or of y itself
        without an intercept.

    Examples
    --------
    >>> model = BayesianLinearRegression(prior_precision=2.0, noise_variance=1.0)
    >>> model.fit([[-1], [0], [1]], [0, 1, 4]).coef_
    array([1.])
    >>> model.coef_cov_
    array([[0.25]])
    """

    def __init__(
        self,
        prior_precision: float | None = None,
        noise_variance: float | None = None,
        fit_intercept: bool = True,
    ) -> None:
        self.prior_precision = prior_precision
        self.noise_variance = noise_variance
        self.fit_intercept = fit_intercept

    @all_or_nothing
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the posterior. Its axes are the columns of V, from the SVD of X."""
        X, y = check_fit(self, X, y)
        spectrum = Spectrum(X, y, self.fit_intercept)
        alpha, variance = self._choose_prior_and_noise(spectrum)
        lam = np.array([alpha * variance])
        self.prior_precision_, self.noise_variance_ = alpha, variance
        self.coef_ = spectrum.ridge_weights(lam)[0]
        self.intercept_ = float(spectrum.y_mean - spectrum.x_mean @ self.coef_)
        self.log_evidence_ = float(log_evidence(spectrum, lam, np.array([variance]))[0])
        self._V, self._x_mean = spectrum.V, spectrum.x_mean
        self._axis_std = 1 / np.sqrt(alpha + spectrum.s**2 / variance)
        self._level_variance = variance / len(y) if self.fit_intercept else 0.0
        return self

    def predict(self, X: ArrayLike, return_std: bool = False) -> Any:
        """Return the mean of a new observation and, if asked, its standard deviation."""
        mean = super().predict(X)
        if not return_std:
            return mean
        return mean, np.sqrt(self.mean_std(X) ** 2 + self.noise_variance_)

    def mean_std(self, X: ArrayLike) -> Array:
        """Return the posterior standard deviation of the noise-free curve, Xw + b.

        Its variance is σ² / n + d.T Cov(w) d, where d = x - x_mean.
        """
        X = check_predict(self, X)
        variance = np.full(len(X), self._level_variance)
        for rows in gen_batches(len(X), 512):  # a few at a time, to save memory
            spread = self._times_root_cov(X[rows] - self._x_mean)
            variance[rows] += np.sum(spread**2, axis=1)
        return np.sqrt(variance)

    def sample_curves(self, X: ArrayLike, size: int = 1, seed: int | None = 0) -> Array:
        """Draw `size` noise-free curves from the posterior, one in each row of the result."""
        d = check_predict(self, X) - self._x_mean
        rng = np.random.default_rng(seed)
        draws = rng.normal(size=(check_count("size", size), 1 + d.shape[1]))
        level = np.sqrt(self._level_variance) * draws[:, :1]
        return self.predict(X) + level + draws[:, 1:] @ self._times_root_cov(d).T

    @property
    def coef_cov_(self) -> Array:
        root = self._times_root_cov(np.eye(len(self.coef_)))
        return root @ root.T

    def _times_root_cov(self, d: Array) -> Array:
        """Multiply d by the symmetric square root of Cov(w), without forming it."""
        V = self._V
        along = d @ V
        spread = (along * self._axis_std) @ V.T
        if along.shape[1] < d.shape[1]:  # directions that the data never saw keep their prior
            spread += (d - along @ V.T) / np.sqrt(self.prior_precision_)
        return spread

    def _choose_prior_and_noise(self, spectrum: Spectrum) -> tuple[float, float]:
        alpha, variance = (
            None if getattr(self, name) is None else check_positive(name, getattr(self, name))
            for name in ("prior_precision", "noise_variance")
        )
        if alpha and variance:
            return alpha, variance
        if spectrum.freedom == 0:
            raise ValueError(
                "The evidence needs 2 rows or more, and got 1 sample. "
                "Set both prior_precision and noise_variance."
            )
        lam, variance = maximise_evidence(spectrum, alpha, variance)
        return alpha or lam / variance, variance
