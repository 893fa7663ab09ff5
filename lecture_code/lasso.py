"""The lasso and the elastic net: least squares with a penalty that sets weights to zero."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lecture_code.inputs import (
    all_or_nothing,
    check_data,
    check_fit,
    check_fraction,
    check_lams,
    check_nonnegative,
)
from lecture_code.lasso_routes import solve
from lecture_code.linear import LinearModel, RegularisationPath
from lecture_code.ridge import ridge_path


class ElasticNet(LinearModel):
    """Minimise ½‖y − Xw − b‖² + lam·(r‖w‖₁ + (1 − r)·½‖w‖²), where r is `l1_ratio`.

    Parameters
    ----------
    lam : float
        The strength of the penalty. scikit-learn's `alpha` is lam / n.
    l1_ratio : float
        From 0, which is ridge, to 1, which is the lasso.
    fit_intercept : bool
        Whether to fit b, which is never penalised.

    Attributes
    ----------
    coef_ : ndarray of shape (p,)
        The weights. Those of unused columns are exactly zero.
    intercept_ : float

    Notes
    -----
    The fit meets the optimality conditions to ten digits of the penalty, or to within
    rounding if that is larger. Columns that are dependent to eight digits, under a penalty
    below 1e-10 of the largest useful one, let many fits meet them that closely.

    Examples
    --------
    Two copies of a column share its weight:

    >>> ElasticNet(lam=2.0).fit([[0, 0], [1, 1], [2, 2]], [0, 3, 6]).coef_.round(6)
    array([1., 1.])
    """

    def __init__(self, lam: float = 1.0, l1_ratio: float = 0.5, fit_intercept: bool = True):
        self.lam = lam
        self.l1_ratio = l1_ratio
        self.fit_intercept = fit_intercept

    @all_or_nothing
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find weights that meet the optimality conditions."""
        lam, ratio = check_nonnegative("lam", self.lam), check_fraction("l1_ratio", self.l1_ratio)
        X, y = check_fit(self, X, y)
        if lam * ratio:
            coefs, intercepts = solve(X, y, np.array([lam]), ratio, self.fit_intercept)
        else:  # a penalty with no corner is ridge's, or none
            path = ridge_path(X, y, [lam], self.fit_intercept)
            coefs, intercepts = path.coefs, path.intercepts
        self.coef_, self.intercept_ = coefs[0], float(intercepts[0])
        return self


class Lasso(ElasticNet):
    """Minimise ½‖y − Xw − b‖² + lam·‖w‖₁: the elastic net with `l1_ratio=1`.

    Where several sets of weights are equally good, as with repeated columns, it returns
    one of them. All of them give the same fitted values.

    Parameters
    ----------
    lam : float
        The strength of the penalty. scikit-learn's `alpha` is lam / n.
    fit_intercept : bool
        Whether to fit b, which is never penalised.

    Examples
    --------
    >>> X, y = [[0, 1], [1, 0], [2, 1]], [0.1, 3.0, 6.1]
    >>> Lasso(lam=1.0).fit(X, y).coef_.round(6)
    array([2.5, 0. ])
    """

    l1_ratio = 1.0

    def __init__(self, lam: float = 1.0, fit_intercept: bool = True):
        self.lam = lam
        self.fit_intercept = fit_intercept


def lasso_path(
    X: ArrayLike, y: ArrayLike, lams: ArrayLike, l1_ratio: float = 1.0, fit_intercept: bool = True
) -> RegularisationPath:
    """Fit the lasso, or with `l1_ratio` below 1 the elastic net, at each of `lams`.

    Returns
    -------
    RegularisationPath
        `lams`, `coefs` and `intercepts`, in the order in which `lams` was given.

    Examples
    --------
    >>> lasso_path([[0], [1], [2]], [0, 3, 6], lams=[0, 2, 10]).coefs.ravel().round(6)
    array([3., 2., 0.])
    """
    lams, ratio = check_lams(lams), check_fraction("l1_ratio", l1_ratio)
    X, y = check_data(X, y)
    coefs, intercepts = np.zeros((len(lams), X.shape[1])), np.zeros(len(lams))
    order, k = np.argsort(-lams), np.count_nonzero(lams * ratio)
    cornered, smooth = order[:k], order[k:]
    if cornered.size:
        coefs[cornered], intercepts[cornered] = solve(X, y, lams[cornered], ratio, fit_intercept)
    if smooth.size:
        path = ridge_path(X, y, lams[smooth], fit_intercept)
        coefs[smooth], intercepts[smooth] = path.coefs, path.intercepts
    return RegularisationPath(lams, coefs, intercepts)
