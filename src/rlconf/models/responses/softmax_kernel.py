"""Compiled sums over the choices of a batch, with parameter sets side by side.

Values are [position, row, lane], parameters are [job, lane], and `bounds` parts the jobs' rows.
"""

import numpy as np

from rlconf.compiling import jit
from rlconf.stats.vector_math import EXACT, FUSED, ROUGH, exp

BETA_STEPS = 3


@jit(**FUSED)
def add_term(
    logits: np.ndarray, x: np.ndarray, slope: np.ndarray, bounds: np.ndarray, first: bool
) -> None:
    """`x` may have one lane for all. The `first` term overwrites what was there."""
    for position in range(len(logits)):
        for job in range(len(slope)):
            for row in range(bounds[job], bounds[job + 1]):
                for i in range(slope.shape[1]):
                    value = x[position, row, 0] if x.shape[2] == 1 else x[position, row, i]
                    so_far = 0.0 if first else logits[position, row, i]
                    logits[position, row, i] = so_far + slope[job, i] * value


@jit(**FUSED)
def log_likelihood(
    q: np.ndarray,
    beta: np.ndarray,
    lapse: np.ndarray,
    side: np.ndarray,
    count: np.ndarray,
    bounds: np.ndarray,
) -> np.ndarray:
    """Of each job's choices, under a softmax on `beta` q that is a guess at the rate `lapse`."""
    jobs, lanes = beta.shape
    total, odds, product = np.zeros((jobs, lanes)), np.empty(lanes), np.empty(lanes)
    for job in range(jobs):
        for i in range(lanes):
            product[i], odds[i] = 1.0, 1.0
        for row in range(bounds[job], bounds[job + 1]):
            own, guess = side[row], 1 / count[row]
            for other in range(count[row]):
                if other != own:
                    for i in range(lanes):
                        odds[i] += exp(beta[job, i] * (q[other, row, i] - q[own, row, i]), EXACT)
            for i in range(lanes):
                product[i] *= (1 - lapse[job, i]) / odds[i] + lapse[job, i] * guess
                odds[i] = 1.0
            # Logs are dear, so many trials share one. Only a hopeless point underflows.
            if (row - bounds[job]) % 8 == 7:
                for i in range(lanes):
                    if product[i] < 1e-50:
                        total[job, i] += np.log(product[i])
                        product[i] = 1.0
        for i in range(lanes):
            total[job, i] += np.log(product[i])
    return total


@jit(**FUSED)
def best_beta(
    q: np.ndarray, side: np.ndarray, count: np.ndarray, bounds: np.ndarray, highest: float
) -> np.ndarray:
    """Newton's method from 0, which rises toward the optimum. Ranking needs no more precision."""
    jobs, lanes = len(bounds) - 1, q.shape[2]
    beta = np.zeros((jobs, lanes))
    odds, first, second = np.ones(lanes), np.zeros(lanes), np.zeros(lanes)
    gradient, information = np.zeros(lanes), np.zeros(lanes)
    for job in range(jobs):
        for _ in range(1 + BETA_STEPS):
            for row in range(bounds[job], bounds[job + 1]):
                own = side[row]
                for other in range(count[row]):
                    if other != own:
                        for i in range(lanes):
                            lead = q[other, row, i] - q[own, row, i]
                            weight = exp(beta[job, i] * lead, ROUGH)
                            odds[i] += weight
                            first[i] += weight * lead
                            second[i] += weight * lead * lead
                for i in range(lanes):
                    share = 1 / odds[i]
                    gradient[i] -= first[i] * share
                    information[i] += second[i] * share - (first[i] * share) ** 2
                    odds[i], first[i], second[i] = 1.0, 0.0, 0.0
            for i in range(lanes):
                moved = beta[job, i] + gradient[i] / max(information[i], 1e-12)
                beta[job, i] = min(max(moved, 5e-5 * highest), 0.99 * highest)
                gradient[i], information[i] = 0.0, 0.0
    return beta
