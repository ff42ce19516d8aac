"""The compiled parts of `quadratic.py`. Regressors are [term, observation].

The loops are written out because Numba compiles them several times faster than array expressions.
"""

import math

import numpy as np

from rlconf.compiling import jit
from rlconf.stats.quadratic import COLLINEAR, CONSTANT
from rlconf.stats.vector_math import dot

# A Cholesky pivot below this share of its diagonal entry marks a direction without information.
SINGULAR = 1e-13


@jit(error_model="numpy")
def centre_terms(
    x: np.ndarray, intercept: bool, centred: np.ndarray, centre: np.ndarray, varies: np.ndarray
) -> None:
    """Fill in the last three. A term that does not vary becomes 0."""
    p, n = x.shape
    ones = np.ones(n)
    for j in range(p):
        mean, own = dot(x[j], ones) / n if intercept else 0.0, centred[j]
        for i in range(n):
            own[i] = x[j, i] - mean
        # A NaN is not constant, and so fails the fit.
        constant = dot(own, own) <= CONSTANT**2 * n * mean * mean
        centre[j], varies[j] = mean, not constant
        if constant:
            for i in range(n):
                own[i] = 0.0


@jit(error_model="numpy")
def rank_of(x: np.ndarray) -> int:
    """How many terms have a part of their own beside those before them, by Gram-Schmidt."""
    rest, rank = x.copy(), 0
    for j in range(len(x)):
        squares = dot(rest[j], rest[j])
        if squares > COLLINEAR**2 * dot(x[j], x[j]):
            rank += 1
            for k in range(j + 1, len(x)):
                share = dot(rest[j], rest[k]) / squares
                for i in range(x.shape[1]):
                    rest[k, i] -= share * rest[j, i]
    return rank


@jit(error_model="numpy")
def in_slopes(
    x: np.ndarray, linear: np.ndarray, weights: np.ndarray, absorbed: np.ndarray, intercept: bool
) -> tuple[np.ndarray, np.ndarray]:
    """A `Quadratic`'s gradient and curvature in the slopes of each x[design]."""
    count, p, n = x.shape
    gradient, curvature = np.empty((count, p)), np.empty((count, p, p))
    centred, centre, varies = np.empty((p, n)), np.empty(p), np.empty(p, np.bool_)
    weighted, taken = np.empty(n), np.empty((p, len(absorbed)))
    for g in range(count):
        centre_terms(x[g], intercept, centred, centre, varies)
        for j in range(p):
            gradient[g, j] = dot(centred[j], linear)
            for a in range(len(absorbed)):
                taken[j, a] = dot(centred[j], absorbed[a])
            for i in range(n):
                weighted[i] = centred[j, i] * weights[i]
            for k in range(j + 1):
                both = dot(weighted, centred[k]) - dot(taken[j], taken[k])
                curvature[g, j, k], curvature[g, k, j] = both, both
    return gradient, curvature


@jit(error_model="numpy")
def _solve(matrix: np.ndarray, vector: np.ndarray, held: np.ndarray, factor: np.ndarray) -> None:
    """Overwrite `vector` with the solution of `matrix` x = `vector`; 0 where held or singular."""
    q = len(vector)
    for j in range(q):
        for k in range(j + 1):
            rest = matrix[j, k]
            for i in range(k):
                rest -= factor[j, i] * factor[k, i]
            if k < j:
                factor[j, k] = rest / factor[k, k]
                vector[j] -= factor[j, k] * vector[k]
            else:
                usable = not held[j] and rest > SINGULAR * abs(matrix[j, j])
                factor[j, j] = math.sqrt(rest) if usable else math.inf
                vector[j] /= factor[j, j]
    for j in range(q - 1, -1, -1):
        for k in range(j + 1, q):
            vector[j] -= factor[k, j] * vector[k]
        vector[j] /= factor[j, j]


@jit(error_model="numpy")
def maximise_quadratics(
    linear: np.ndarray, curvature: np.ndarray, lower: np.ndarray, fixed: np.ndarray, x: np.ndarray
) -> None:
    """Set each x[g] to the maximum of linear[g] . x - x' curvature[g] x / 2, by an active set.

    Subject to x >= `lower` (which is at most 0), and to x = 0 where `fixed`.
    """
    count, q = linear.shape
    factor, move, held = np.empty((q, q)), np.empty(q), np.empty(q, np.bool_)
    for g in range(count):
        for j in range(q):
            x[g, j] = 0.0
            held[j] = fixed[j] or lower[j] == 0
        settled = False
        for _ in range(20 + 10 * q):
            for j in range(q):
                move[j] = linear[g, j]
                for k in range(q):
                    move[j] -= curvature[g, j, k] * x[g, k]
            if settled:
                # Release the bound that costs most, or stop if none costs anything.
                release, largest = -1, 1e-12
                for j in range(q):
                    if held[j] and not fixed[j] and move[j] > 0 and curvature[g, j, j] > 0:
                        gain = move[j] * move[j] / curvature[g, j, j]
                        if gain > largest:
                            release, largest = j, gain
                if release < 0:
                    break
                held[release] = False
            _solve(curvature[g], move, held, factor)
            blocking, share = -1, 1.0
            for j in range(q):
                if x[g, j] + share * move[j] < lower[j]:
                    blocking, share = j, (lower[j] - x[g, j]) / move[j]
            for j in range(q):
                x[g, j] += share * move[j]
            settled = blocking < 0
            if not settled:
                x[g, blocking], held[blocking] = lower[blocking], True
