"""The lasso and the elastic net by guessing signs: quick, but not sure to finish.

Given the active columns A and their signs s, the optimality conditions are linear:
(AᵀA + l2·I) w = Aᵀy − l1·s. A guess is right if that w has the signs s and no other column
pulls harder than l1. If it is wrong, its faults make the next guess.

The data are centred, and `l1` and `l2` hold decreasing penalties. A row of weights comes back
for each of them, up to the first at which guessing fails.
"""

import numpy as np
from scipy.linalg.lapack import dposv

from lecture_code.inputs import Array

MAX_GUESSES = 30  # at one penalty
CHEAP_SOLVE = 40  # up to this many active columns, a wasted factorisation hardly matters
SLACK = 1 + 1e-10  # a pull within this factor of l1 is a tie, not a fault
SPARE_COLUMNS = 100  # how many a shortlist holds, at least, beside the active ones


def guess_signs(P: Array, q: Array, signs: Array, l1: Array, l2: Array, n: int) -> Array:
    """Correct `signs` until they are right, for n rows with P = XᵀX and q = Xᵀy.

    Examples
    --------
    >>> q, l1 = np.array([3.0, 1.0]), np.array([2.0, 0.5])
    >>> guess_signs(np.eye(2), q, np.zeros(2), l1, 0 * l1, n=9)
    array([[1. , 0. ],
           [2.5, 0.5]])
    """
    coefs, l1 = np.zeros((len(l1), len(q))), l1[:, None]
    limit, done, ahead, guesses = SLACK * l1, 0, 1, 0
    while done < len(l1) and guesses < MAX_GUESSES:
        active, rows = signs.nonzero()[0], slice(done, done + ahead)
        s, products = signs[active], P.take(active, axis=0)
        W = solve_each(products.take(active, axis=1), l2[rows], q[active] - l1[rows] * s)
        if W is None:
            break
        pulls = q - W.dot(products)
        faults = np.abs(pulls) > limit[rows]
        faults[:, active] = W * s <= 0
        wrong = faults.nonzero()[0]
        right = int(wrong[0]) if wrong.size else len(W)
        if right:
            coefs[done : done + right, active] = W[:right]
            done, guesses = done + right, 0
            # The next penalties often share these signs, so try several if that is cheap.
            ahead = 1 if l2[0] and len(s) > CHEAP_SOLVE else 2 * right + 1
        if wrong.size:
            pull, guesses = pulls[right], guesses + 1
            pull[active] = 0  # a weight of the wrong sign leaves
            # The lasso has room for fewer than n weights: fill half of what is left. The
            # elastic net has no such limit, and may always grow by an eighth.
            room = max((n - len(s)) // 2, len(s) // 8 if l2[0] else 0, 1)
            if len(q) > room:  # only the strongest pulls enter
                pull[np.abs(pull).argpartition(-room)[:-room]] = 0
            np.sign(pull, out=signs, where=faults[right])
    return coefs[:done]


def solve_each(P: Array, l2: Array, B: Array) -> Array | None:
    """Solve (P + l2·I) w = b by Cholesky, for each l2 and row b of B. None if one is singular."""
    if not B.size:
        return B
    if l2[0] == l2[-1]:  # one factorisation serves them all
        P.flat[:: len(P) + 1] += l2[0]
        _, W, failed = dposv(P.T, B.T, lower=True, overwrite_a=True)
        return None if failed else W.T
    _, W, failed = zip(*map(dposv, P + l2[:, None, None] * np.eye(len(P)), B), strict=True)
    return None if any(failed) else np.array(W)


def guess_on_shortlists(X: Array, y: Array, l1: Array, l2: Array) -> Array:
    """Guess among the columns that pull hardest, then check the rest, so that XᵀX is not built."""
    n, p = X.shape
    coefs, w, pull, done = np.zeros((len(l1), p)), np.zeros(p), y @ X, 0
    for _ in range(MAX_GUESSES + 2 * len(l1)):  # ties could send the list round in a circle
        if done == len(l1) or (k := np.count_nonzero(w)) > 2 * n:
            break
        size = min(p, k + max(SPARE_COLUMNS, min(k, n - k)))
        listed = np.where(w, np.inf, np.abs(pull)).argpartition(-size)[-size:]
        A, rows = X.T[listed].T, slice(done, done + 8)  # a list lasts for a few penalties
        W = guess_signs(A.T @ A, y @ A, np.sign(w[listed]), l1[rows], l2[rows], n)
        if not len(W):
            break
        pulls = (y - W @ A.T) @ X
        faults = np.abs(pulls) > SLACK * l1[done : done + len(W), None]
        faults[:, listed] = False
        right = faults.nonzero()[0].min(initial=len(W))
        coefs[done : done + right, listed] = W[:right]
        done, latest = done + right, min(right, len(W) - 1)
        w[listed], pull = W[latest], pulls[latest]
        del A  # before the next is made
    return coefs[:done]
