"""A matrix that is cheaper to apply than to multiply out."""

from lecture_code.inputs import Array


class Factored:
    """The product of some matrices, kept as its factors. `@` applies them one at a time.

    Examples
    --------
    >>> import numpy as np
    >>> np.ones(2) @ Factored(np.ones((2, 1)), np.ones((1, 3)))
    array([2., 2., 2.])
    """

    __array_ufunc__ = None  # so that NumPy leaves `array @ factored` to this class

    def __init__(self, *factors: Array) -> None:
        self.factors = factors

    @property
    def T(self) -> "Factored":
        return Factored(*(factor.T for factor in reversed(self.factors)))

    def __rmatmul__(self, rows: Array) -> Array:
        for factor in self.factors:
            rows = rows @ factor
        return rows

    def __matmul__(self, columns: Array) -> Array:
        return (columns.T @ self.T).T
