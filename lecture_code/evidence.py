"""The evidence of the linear model, and the prior and noise that maximise it."""

import numpy as np

from lecture_code.inputs import Array
from lecture_code.spectrum import Spectrum
from lecture_code.svd import EPSILON

# The square of the hyperprior's one imaginary residual, as a share of the variance of y.
IMAGINARY_RESIDUAL = 0.1


def penalised_rss(spectrum: Spectrum, lams: Array) -> Array:
    """Return ‖y − Xw − b‖² + lam ‖w‖² at the ridge solution, for each lam."""
    s, z = spectrum.s, spectrum.z
    return spectrum.rss + (lams[:, None] / (s**2 + lams[:, None])) @ z**2


def log_evidence(spectrum: Spectrum, lams: Array, variances: Array) -> Array:
    """Return the log density of the contrasts of y, for each lam = α σ² and σ².

    Along column k of U they have variance σ² + s_k² / α = σ² (1 + s_k² / lam),
    and along every other direction σ².
    """
    log_determinant = spectrum.freedom * np.log(2 * np.pi * variances)
    log_determinant += np.log1p(spectrum.s**2 / lams[:, None]).sum(axis=1)
    return -(log_determinant + penalised_rss(spectrum, lams) / variances) / 2


def maximise_evidence(
    spectrum: Spectrum, alpha: float | None, variance: float | None
) -> tuple[float, float]:
    """Return lam = α σ² and σ², with whichever of α and σ² is None set by the evidence.

    Given lam, the best σ² has a closed form, so the search is in one dimension.
    """
    total = float(spectrum.z @ spectrum.z + spectrum.rss)
    # Columns that can fit any y let the evidence run off to σ² = 0. A hyperprior
    # holds it back, by adding one small imaginary residual to the sum of squares.
    can_fit_any_y = len(spectrum.x_mean) >= spectrum.freedom and variance is None
    extra = IMAGINARY_RESIDUAL * total / spectrum.freedom if can_fit_any_y else 0.0
    extra += EPSILON**2 * (total + spectrum.y_mean**2) or 1e-100  # y's own rounding

    def noise(lams: Array) -> Array:
        if variance is not None:
            return np.full(len(lams), variance)
        if alpha is not None:
            return lams / alpha
        return (penalised_rss(spectrum, lams) + extra) / spectrum.freedom

    def score(log_lams: Array) -> Array:
        lams = np.exp(log_lams)
        variances = noise(lams)
        return log_evidence(spectrum, lams, variances) - extra / (2 * variances)

    if alpha is not None:  # σ² lies between what `extra` and all of y would give
        low, high = np.log(alpha) + np.log([extra / (3 * spectrum.freedom), 3 * (total + extra)])
    else:  # from shrinking nothing, to the model with only an intercept
        squares = spectrum.s**2 if len(spectrum.s) else np.ones(1)
        low, high = np.log([squares[-1], squares[0]]) + np.log([EPSILON**2, 1e12])
    # The evidence can have several peaks: find the highest on a grid, then on finer ones.
    grid = np.arange(high, low, -0.5)
    for spacing in (0.5 / 30, 0.5 / 30**2):
        grid = grid[score(grid).argmax()] + spacing * np.arange(30, -31, -1)
    lam = np.exp([peak(grid, score(grid))])
    return float(lam[0]), float(noise(lam)[0])


def peak(x: Array, y: Array) -> float:
    """Return the top of the parabola through the highest point and its evenly spaced neighbours.

    Examples
    --------
    >>> x = np.arange(4.0)
    >>> peak(x, -((x - 1.25) ** 2))
    1.25
    """
    i = y.argmax()
    if not 0 < i < len(x) - 1:
        return float(x[i])
    rise, fall = y[i] - y[i - 1], y[i] - y[i + 1]
    return float(x[i] + (x[1] - x[0]) * (rise - fall) / (rise + fall) / 2)
