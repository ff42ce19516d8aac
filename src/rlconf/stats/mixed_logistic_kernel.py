"""The compiled sums over rows of `mixed_logistic.py`. Terms are [group, term, row]."""

import math

import numpy as np

from rlconf.compiling import jit
from rlconf.stats.vector_math import EXACT, FUSED, dot, exp


@jit(**FUSED)
def weigh_groups(
    z: np.ndarray, sign: np.ndarray, offset: np.ndarray, b: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each group's deviance at its effects `b`, with its score and information on them."""
    groups, q, n = z.shape
    deviance, score, information = np.empty(groups), np.empty((groups, q)), np.empty((groups, q, q))
    work = np.empty((5, n))
    against, odds, residual, weight, weighted = work[0], work[1], work[2], work[3], work[4]
    for g in range(groups):
        for i in range(n):
            against[i] = -sign[g, i] * offset[g, i]
        for j in range(q):
            effect = b[g, j]
            for i in range(n):
                against[i] -= sign[g, i] * effect * z[g, j, i]
        for i in range(n):
            odds[i] = exp(-abs(against[i]), EXACT) * abs(sign[g, i])
        for i in range(n):
            larger = 1 / (1 + odds[i])
            residual[i] = sign[g, i] * (larger if against[i] > 0 else odds[i] * larger)
            weight[i] = odds[i] * larger * larger
        # Logs are dear, so many rows share one.
        total, product = 0.0, 1.0
        for i in range(n):
            total, product = total + max(against[i], 0.0), product * (1 + odds[i])
            if product > 1e300:
                total, product = total + math.log(product), 1.0
        deviance[g] = 2 * (total + math.log(product))
        for j in range(q):
            score[g, j] = dot(z[g, j], residual)
            for i in range(n):
                weighted[i] = weight[i] * z[g, j, i]
            for k in range(j + 1):
                information[g, j, k] = information[g, k, j] = dot(weighted, z[g, k])
    return deviance, score, information


@jit(**FUSED)
def triple_products(z: np.ndarray, weights: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """The weighted sums over rows, as [group, term of z, term of z, column]."""
    groups, q, n = z.shape
    sums, pair = np.empty((groups, q, q, columns.shape[1])), np.empty(n)
    for g in range(groups):
        for j in range(q):
            for k in range(j + 1):
                for i in range(n):
                    pair[i] = weights[g, i] * z[g, j, i] * z[g, k, i]
                for c in range(columns.shape[1]):
                    sums[g, j, k, c] = sums[g, k, j, c] = dot(pair, columns[g, c])
    return sums
