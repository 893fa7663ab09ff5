"""One decomposition of the data, shared by the ridge path and the evidence."""

import numpy as np
from scipy.linalg import cholesky

from lecture_code.inputs import Array
from lecture_code.linear import centre
from lecture_code.moments import BLOCK, moments
from lecture_code.normal_equations import REFINE_ABOVE, inverse_root
from lecture_code.svd import centred_svd


class Spectrum:
    """A regression in the coordinates of the SVD of the centred X = U diag(s) V.T.

    Attributes
    ----------
    s, V : the singular values above rounding error, and their directions as columns.
    z : U.T y, the coordinates of the centred y.
    rss : the part of the sum of squares of y that no weights can fit.
    freedom : n - 1, or n without an intercept: the dimensions in which y can vary.
    x_mean, y_mean : the means that were taken off.

    Examples
    --------
    >>> spectrum = Spectrum(np.array([[-1.0], [0.0], [1.0]]), np.array([0.0, 1.0, 4.0]))
    >>> spectrum.ridge_weights(np.array([0.0, 2.0]))
    array([[2.],
           [1.]])
    """

    def __init__(self, X: Array, y: Array, fit_intercept: bool = True) -> None:
        n, p = X.shape
        self.freedom = n - 1 if fit_intercept else n
        short = shorten(X, y, fit_intercept) if n > max(BLOCK, 2 * p) else None
        X, y, self.x_mean, self.y_mean, self.rss = short or (*centre(X, y, fit_intercept), 0.0)
        svd = centred_svd(X, self.x_mean, n, fit_intercept)
        self.s, self.V, self.z = svd.s, svd.V, svd.coordinates(y)
        if len(self.s) < min(len(y), self.freedom):  # otherwise only rounding is left
            self.rss += float(np.sum(svd.unexplained(y) ** 2))

    def ridge_weights(self, lams: Array) -> Array:
        """Return w = V diag(s / (s^2 + lam)) U.T y, one row for each lam."""
        s, z, V = self.s, self.z, self.V
        return (s / (s**2 + lams[:, None]) * z) @ V.T


@np.errstate(over="ignore", invalid="ignore")  # an overflow fails the safety test
def shorten(
    X: Array, y: Array, fit_intercept: bool
) -> tuple[Array, Array, Array, float, float] | None:
    """Return R and Q.T y, where Xc = Q R, then the means and the RSS; or None if unsafe.

    ‖yc − Xc w‖² = ‖Q.T y − R w‖² + RSS for every w, so these p rows can stand in for all n.
    """
    sums = moments(X, y, fit_intercept)
    if (root := inverse_root(sums.P, sums.squares, REFINE_ABOVE)) is None:
        return None
    z = sums.q @ root
    return cholesky(sums.P), z, sums.x_mean, sums.y_mean, sums.rss(root @ z, X, y)
