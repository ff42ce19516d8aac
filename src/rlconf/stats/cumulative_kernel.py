"""Compiled Newton's method for cumulative-link models, with lower bounds on the parameters.

P(y <= j) = F(threshold_j - x . slopes). A parameter vector holds the thresholds, then the slopes,
and `x` is [term, observation].
"""

import math

import numpy as np

from rlconf.compiling import jit
from rlconf.stats.quadratic_kernel import maximise_quadratics
from rlconf.stats.vector_math import EXACT, FUSED, dot, exp, mills_ratio

MAX_EVALUATIONS = 500
# Twice the gain that a step may still promise at the optimum.
TOLERANCE = 1e-8
# At a finite optimum Newton's steps vanish with the gain. Under separation they stay above this.
DIVERGING = 3e-3
# Stands for the outer edges of the end levels. Infinity times a density of 0 would be NaN.
FAR = 1e100


@jit(**FUSED)
def _link(
    z: np.ndarray, probit: bool, tail: np.ndarray, density: np.ndarray, slope: np.ndarray
) -> None:
    """Fill in the tail area beyond |z|, the density, and the density's slope."""
    if probit:
        for i in range(len(z)):
            power = -0.5 * z[i] * z[i]
            own = exp(power, EXACT) * (2 * math.pi) ** -0.5 if power > -700 else 0.0
            density[i], slope[i] = own, -z[i] * own
        for i in range(len(z)):
            tail[i] = density[i] * mills_ratio(abs(z[i]))
    else:
        for i in range(len(z)):
            odds = exp(-abs(z[i]), EXACT) if abs(z[i]) < 700 else 0.0
            area = odds / (1 + odds)
            own = area * (1 - area)
            tail[i], density[i], slope[i] = area, own, -math.copysign(1 - 2 * area, z[i]) * own


@jit(**FUSED)
def _predictor(x: np.ndarray, theta: np.ndarray, eta: np.ndarray) -> None:
    p, n = x.shape
    for i in range(n):
        eta[i] = 0.0
    for j in range(p):
        slope = theta[len(theta) - p + j]
        for i in range(n):
            eta[i] += x[j, i] * slope


@jit(**FUSED)
def _evaluate(
    x: np.ndarray,
    y: np.ndarray,
    weights: np.ndarray,
    theta: np.ndarray,
    probit: bool,
    gradient: np.ndarray,
    information: np.ndarray,
    rows: np.ndarray,
    work: np.ndarray,
) -> float:
    """The log likelihood. Fills in its derivatives, and `rows` as `maximise` describes."""
    p, n = x.shape
    m = len(theta) - p
    # Every observation's lower edge, and then every upper one.
    z, tail, density, slope, spare = work[0], work[1], work[2], work[3], work[4]
    _predictor(x, theta, spare)
    for i in range(n):
        z[i] = theta[y[i] - 1] - spare[i] if y[i] > 0 else -FAR
        z[n + i] = theta[y[i]] - spare[i] if y[i] < m else FAR
    _link(z, probit, tail, density, slope)

    # By edge, of which edge j lies below level j: the gradient, and the information with itself,
    # with the next edge and with each slope.
    sums = np.zeros((m + 2, 3 + p))
    total, product = 0.0, 1.0
    for i in range(n):
        level, weight, low, high = y[i], weights[i], z[i], z[n + i]
        # Differences of tails keep their precision far from zero, on either side.
        across, beside = 1 - tail[i] - tail[n + i], abs(tail[n + i] - tail[i])
        chance = across if (low < 0) & (high > 0) else beside
        if not (low < high and chance > 1e-300):
            return -math.inf
        # Logs are dear, so many observations share one.
        if weight == 1 and chance > 1e-100 and product > 1e-200:
            product *= chance
        else:
            total, product = total + weight * math.log(chance) + math.log(product), 1.0
        inverse = 1 / chance
        g_low, g_high = -density[i] * inverse, density[n + i] * inverse
        i_low = weight * (g_low * g_low + slope[i] * inverse)
        i_high = weight * (g_high * g_high - slope[n + i] * inverse)
        i_both = weight * g_low * g_high
        cross_low, cross_high = -i_low - i_both, -i_high - i_both
        rows[0, i], rows[1, i] = chance, -weight * (g_low + g_high)
        rows[2, i], rows[3, i], rows[4, i] = -cross_low - cross_high, cross_low, cross_high
        sums[level, 0] += weight * g_low
        sums[level, 1] += i_low
        sums[level, 2] += i_both
        sums[level + 1, 0] += weight * g_high
        sums[level + 1, 1] += i_high

    for j in range(p):
        for i in range(n):
            sums[y[i], 3 + j] += rows[3, i] * x[j, i]
            sums[y[i] + 1, 3 + j] += rows[4, i] * x[j, i]
        for i in range(n):
            spare[i] = rows[2, i] * x[j, i]
        gradient[m + j] = dot(x[j], rows[1])
        for k in range(j + 1):
            information[m + j, m + k] = dot(x[k], spare)
        for k in range(m):
            information[m + j, k] = sums[k + 1, 3 + j]
    for j in range(m):
        gradient[j], information[j, j] = sums[j + 1, 0], sums[j + 1, 1]
        for k in range(j):
            information[j, k] = sums[j, 2] if k == j - 1 else 0.0
    for j in range(m + p):
        for k in range(j):
            information[k, j] = information[j, k]
    return total + math.log(product)


@jit(error_model="numpy")
def maximise(
    x: np.ndarray,
    y: np.ndarray,
    weights: np.ndarray,
    probit: bool,
    lower: np.ndarray,
    fixed: np.ndarray,
    prior: np.ndarray,
    theta: np.ndarray,
    step: np.ndarray,
    information: np.ndarray,
    rows: np.ndarray,
    tolerance: float,
) -> tuple[float, bool]:
    """Move `theta` to the optimum, and return the log likelihood and whether it converged.

    `prior` has the means and the precisions of normal priors, whose log density is added.
    Leaves the step not taken in `step[0]` and the negative Hessian in `information[0]`. For each
    observation, `rows` gets its likelihood; its score and information in the linear predictor;
    and the information between that predictor and its lower and its upper threshold.
    """
    q = len(theta)
    gradient, room, trial = np.empty((1, q)), np.empty(q), np.empty(q)
    work = np.empty((5, 2 * len(y)))
    best, share = -math.inf, 0.0
    for j in range(q):
        step[0, j] = 0.0
    for _ in range(MAX_EVALUATIONS):
        for j in range(q):
            trial[j] = theta[j] + share * step[0, j]
        value = _evaluate(x, y, weights, trial, probit, gradient[0], information[0], rows, work)
        for j in range(q):
            distance = trial[j] - prior[0, j]
            value -= prior[1, j] * distance * distance / 2
            gradient[0, j] -= prior[1, j] * distance
            information[0, j, j] += prior[1, j]
        if value == -math.inf or value < best - 1e-13 * abs(best):
            if share == 0:
                break
            share /= 2
            continue
        best, share = value, 1.0
        for j in range(q):
            theta[j] = trial[j]
            room[j] = lower[j] - theta[j]
        maximise_quadratics(gradient, information, room, fixed, step)
        promised = 0.0
        for j in range(q):
            promised += gradient[0, j] * step[0, j]
        if promised < tolerance:
            return best, True
    return best, False


@jit(error_model="numpy")
def diverging(x: np.ndarray, theta: np.ndarray, step: np.ndarray) -> bool:
    """Whether the step that `maximise` did not take shows separation."""
    n = x.shape[1]
    eta, moved = np.empty(n), np.empty(n)
    _predictor(x, theta, eta)
    _predictor(x, step, moved)
    found = False
    for i in range(n):
        found |= abs(moved[i]) > DIVERGING * (1 + abs(eta[i]))
    return found
