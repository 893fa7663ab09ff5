"""Ridge regression: one fit, or a whole path."""

from typing import Self

from numpy.typing import ArrayLike

from lecture_code.inputs import all_or_nothing, check_data, check_fit, check_lams, check_nonnegative
from lecture_code.linear import LinearModel, RegularisationPath
from lecture_code.normal_equations import solve_normal_equations
from lecture_code.spectrum import Spectrum


class Ridge(LinearModel):
    """Minimise ½‖y − Xw − b‖² + lam · ½‖w‖².

    Parameters
    ----------
    lam : the penalty, which is scikit-learn's `alpha`. Zero gives least squares.
    fit_intercept : whether to fit b, which is never penalised, or hold it at zero.

    Examples
    --------
    >>> Ridge(lam=2.0).fit([[-1], [0], [1]], [0, 1, 4]).coef_
    array([1.])
    """

    def __init__(self, lam: float = 1.0, fit_intercept: bool = True) -> None:
        self.lam = lam
        self.fit_intercept = fit_intercept

    @all_or_nothing
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Solve the smaller of the p by p and n by n systems, or else use the SVD."""
        lam = check_nonnegative("lam", self.lam)
        X, y = check_fit(self, X, y)
        if solution := solve_normal_equations(X, y, lam, self.fit_intercept):
            self.coef_, self.intercept_ = solution.w, solution.b
        else:  # too ill-conditioned for the normal equations
            path = ridge_path(X, y, [lam], self.fit_intercept)
            self.coef_, self.intercept_ = path.coefs[0], float(path.intercepts[0])
        return self


def ridge_path(
    X: ArrayLike, y: ArrayLike, lams: ArrayLike, fit_intercept: bool = True
) -> RegularisationPath:
    """Fit ridge at every penalty in `lams`, from one decomposition.

    Examples
    --------
    >>> ridge_path([[-1], [0], [1]], [0, 1, 4], lams=[0, 2, 6]).coefs.ravel()
    array([2. , 1. , 0.5])
    """
    lams = check_lams(lams)
    spectrum = Spectrum(*check_data(X, y), fit_intercept)
    coefs = spectrum.ridge_weights(lams)
    return RegularisationPath(lams, coefs, spectrum.y_mean - coefs @ spectrum.x_mean)
