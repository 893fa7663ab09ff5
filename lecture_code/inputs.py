"""Checks on what callers pass in. Bad input raises a ValueError that says why, and no more."""

from collections.abc import Callable
from functools import wraps
from math import isfinite
from numbers import Real
from typing import Any, TypeVar, cast

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator
from sklearn.utils import assert_all_finite, check_array, check_X_y
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

Array = NDArray[np.float64]
Labels = NDArray[Any]
Fit = TypeVar("Fit", bound=Callable[..., Any])

LARGEST_SQUARE = 1e280


def all_or_nothing(fit: Fit) -> Fit:
    """Make a `fit` that fails leave its model as it was, with any earlier fit still usable."""

    @wraps(fit)
    def guarded(model: BaseEstimator, *args: Any, **kwargs: Any) -> Any:
        before = vars(model).copy()
        try:
            return fit(model, *args, **kwargs)
        except BaseException:
            model.__dict__ = before
            raise

    return cast(Fit, guarded)


def check_fit(model: BaseEstimator, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """Validate a regressor's training data, and record its columns on `model`.

    This saves a pass over X by not always looking for NaN and infinity. They spoil the sums
    of every quick route, which then gives way to one that starts with `check_finite`.
    """
    inputs, targets = _check_training(model, X, y)
    return inputs, _numeric_targets(targets)


def check_fit_labels(model: BaseEstimator, X: ArrayLike, y: ArrayLike) -> tuple[Array, Labels]:
    """Like `check_fit`, for a classifier."""
    inputs, labels = _check_training(model, X, y)
    if not (labels.dtype == int and 0 <= labels.min() <= labels.max() <= 9):  # plainly classes
        check_classification_targets(labels)
    return inputs, labels


def check_predict(model: BaseEstimator, X: Any) -> Array:
    """Validate new rows against the columns that `model` was fitted to."""
    unnamed = hasattr(model, "coef_") and not hasattr(model, "feature_names_in_")
    if unnamed and _is_plain(X, 2) and X.shape[1] == getattr(model, "n_features_in_", None):
        check_finite(X)
        return X.astype(np.float64, copy=False)
    check_is_fitted(model, "coef_")
    return validate_data(model, _without_text(X), dtype=np.float64, reset=False)


def check_data(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """Like `check_fit`, for a plain function such as a path."""
    inputs, targets = _plain_data(X, y) or check_X_y(_without_text(X), y, dtype=np.float64)
    return inputs, _numeric_targets(targets)


def check_vector(name: str, values: ArrayLike) -> Array:
    """Validate a non-empty list of finite numbers. One number or one column will do."""
    vector = np.atleast_1d(np.asarray(values))
    if vector.size == 0 or vector.size != len(vector):
        raise ValueError(f"{name} must be a non-empty list of numbers; got shape {vector.shape}.")
    if _is_plain(vector, 1):
        check_finite(vector, name)
        return vector.astype(np.float64, copy=False)
    if _holds_text(vector.ravel()):
        raise ValueError(f"{name} holds text, and must hold numbers.")
    return check_array(vector.ravel(), dtype=np.float64, ensure_2d=False, input_name=name)


def check_finite(values: NDArray[Any], name: str = "X") -> None:
    """Refuse NaN and infinity. One of them spoils a sum, which is quicker than a search."""
    entries = values.ravel(order="K")
    if not isfinite(np.vdot(entries, entries)):
        assert_all_finite(values, input_name=name)


def check_lams(lams: ArrayLike) -> Array:
    """Validate a list of penalties."""
    penalties = check_vector("lams", lams).copy()
    check_nonnegative("each of lams", penalties.min())
    return penalties


def check_sample_weight(sample_weight: ArrayLike, n: int) -> Array:
    """Validate one non-negative weight for each of `n` rows."""
    weights = check_vector("sample_weight", sample_weight)
    if len(weights) != n:
        raise ValueError(f"sample_weight has {len(weights)} entries, but X has {n} rows.")
    check_nonnegative("each sample_weight", weights.min())
    if not weights.any():
        raise ValueError("sample_weight is zero for every row, which leaves nothing to fit.")
    return weights


def check_nonnegative(name: str, value: Any) -> float:
    """Validate a parameter that is finite and at least zero."""
    if not (isinstance(value, Real) and 0 <= float(value) < np.inf):
        raise ValueError(f"{name} must be a finite number, zero or more; got {value}.")
    return float(value)


def check_positive(name: str, value: Any) -> float:
    """Validate a parameter that is finite and above zero."""
    if not (isinstance(value, Real) and 0 < float(value) < np.inf):
        raise ValueError(f"{name} must be a finite number above zero; got {value}.")
    return float(value)


def check_fraction(name: str, value: Any) -> float:
    """Validate a parameter that runs from zero to one."""
    if not (isinstance(value, Real) and 0 <= float(value) <= 1):
        raise ValueError(f"{name} must be a number from 0 to 1; got {value}.")
    return float(value)


def check_size(sum_of_squares: float) -> None:
    """Refuse data whose products would overflow."""
    if not sum_of_squares < LARGEST_SQUARE:
        raise ValueError("The data hold values too large to square (near 1e140). Change the units.")


def check_count(name: str, value: Any) -> int:
    """Validate a parameter that is a whole number, one or more."""
    if not (isinstance(value, int | np.integer) and value >= 1):
        raise ValueError(f"{name} must be a whole number, one or more; got {value}.")
    return int(value)


def _is_plain(A: Any, ndim: int) -> bool:
    """Say whether A is an ordinary, non-empty array of numbers.

    scikit-learn's checks take longer than a small fit, and it needs only `check_finite`.
    Anything else goes to them, to be converted or refused.
    """
    return type(A) is np.ndarray and A.ndim == ndim and A.size > 0 and A.dtype in (float, int)


def _plain_data(X: Any, y: Any) -> tuple[Array, Labels] | None:
    if not (_is_plain(X, 2) and _is_plain(y, 1) and len(X) == len(y)):
        return None
    check_finite(y, "y")
    return X.astype(np.float64, copy=False), np.ascontiguousarray(y)


def _check_training(model: BaseEstimator, X: ArrayLike, y: ArrayLike) -> tuple[Array, Labels]:
    if not hasattr(model, "feature_names_in_") and (data := _plain_data(X, y)):
        model.n_features_in_ = data[0].shape[1]
        return data
    return validate_data(model, _without_text(X), y, dtype=np.float64)


def _numeric_targets(y: Labels) -> Array:
    if _holds_text(y):
        raise ValueError("y holds text, and a regression needs numbers.")
    targets = y.astype(np.float64, copy=False)
    if y.dtype == object:  # a None only becomes NaN in the conversion
        check_finite(targets, "y")
    return targets


def _holds_text(values: Any) -> bool:
    return values.dtype.kind in "OSU" and any(isinstance(v, str | bytes) for v in values)


def _without_text(X: Any) -> Any:
    """Return X, unless a column holds text or dates: scikit-learn would not say which."""
    if isinstance(X, pd.DataFrame):
        columns = X.items()
    elif (table := np.asarray(X)).ndim == 2 and table.dtype.kind in "OSU":
        columns = enumerate(np.asarray(X, dtype=object).T)
    else:
        return X
    for name, column in columns:
        if _holds_text(column) or column.dtype.kind in "mM":
            raise ValueError(
                f"Column {name!r} of X holds text or dates. Encode it as numbers, "
                "for instance with pandas.get_dummies, or leave it out."
            )
    return X
