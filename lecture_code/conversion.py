"""Our penalty in scikit-learn's terms, where those depend on its version."""

from typing import Any

import sklearn  # which loads linear_model only when it is first used


def sklearn_logistic(lam: float, **options: Any) -> "sklearn.linear_model.LogisticRegression":
    """Return scikit-learn's `LogisticRegression` at our penalty, which must be positive.

    Up to version 1.9 it takes C = 1 / lam. From 1.10 it takes alpha = lam, and warns at C.
    """
    model = sklearn.linear_model.LogisticRegression
    penalty = {"alpha": lam} if "alpha" in model().get_params() else {"C": 1 / lam}
    return model(**penalty, **options)
