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
# To keep unused levels possible, this many imaginary ratings are spread evenly over all, at x = 0.
PRIOR_RATINGS = 1.0
# For predictions, the last step is taken unchecked if it promises less than this and is this short.
# Newton's method squares its error, which leaves a held-out log likelihood right to 1e-5 a rating.
LOOSE, SHORT = 2e-3, 0.02


@jit(error_model="numpy")
def fit_model(
    x: np.ndarray,
    y: np.ndarray,
    probit: bool,
    prior_ratings: bool,
    lower: np.ndarray,
    fixed: np.ndarray,
    prior: np.ndarray,
    theta: np.ndarray,
    warm: bool,
    predicting: bool,
) -> tuple[float, bool, bool, np.ndarray, np.ndarray]:
    """Move `theta` to the optimum, from where it is if `warm`, and failing that from no slopes.

    `prior` has the means and the precisions of normal priors. A fit for `predicting` may stop
    early, and restarts under separation, where predictions would depend on the start.

    Returns the objective, whether it converged, whether to separation, the negative Hessian, and
    for each observation: its likelihood; its score and information in the linear predictor; and
    the information between that predictor and its lower and its upper threshold.
    """
    q = len(theta)
    m = q - len(x)
    x, y, weights = _with_prior_ratings(x, y, m + 1 if prior_ratings else 0)
    step, information, rows = np.empty((1, q)), np.empty((1, q, q)), np.empty((5, len(y)))
    if not warm:
        _cold_start(y, weights, probit, fixed[:m], theta)
    loose = predicting
    while True:
        tolerance = LOOSE if loose else TOLERANCE
        objective, converged = _maximise(
            x, y, weights, probit, lower, fixed, prior, theta, step, information, rows, tolerance
        )
        separated = converged and not loose and _diverging(x, theta, step[0])
        short = True
        for j in range(q if converged else 0):
            theta[j] += step[0, j]
            short &= abs(step[0, j]) < SHORT
        if converged and loose and not short:
            loose = False
        elif warm and (not converged or (separated and predicting)):
            warm, loose = False, predicting
            _cold_start(y, weights, probit, fixed[:m], theta)
        else:
            return objective, converged, separated, information[0], rows


@jit(error_model="numpy")
def _with_prior_ratings(
    x: np.ndarray, y: np.ndarray, levels: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    p, n = x.shape
    all_x, all_y = np.zeros((p, n + levels)), np.empty(n + levels, np.int64)
    weights = np.empty(n + levels)
    for j in range(p):
        for i in range(n):
            all_x[j, i] = x[j, i]
    for i in range(n):
        all_y[i], weights[i] = y[i], 1.0
    for level in range(levels):
        all_y[n + level], weights[n + level] = level, PRIOR_RATINGS / levels
    return all_x, all_y, weights


@jit(error_model="numpy")
def _cold_start(
    y: np.ndarray, weights: np.ndarray, probit: bool, fixed: np.ndarray, theta: np.ndarray
) -> None:
    """No slopes, and the thresholds that give each level its share, or 0 where `fixed`."""
    counts, total, below = np.zeros(len(fixed) + 1), 0.0, 0.0
    for i in range(len(y)):
        counts[y[i]] += weights[i]
        total += weights[i]
    for j in range(len(theta)):
        theta[j] = 0.0
    for j in range(len(fixed)):
        below += counts[j]
        if not fixed[j]:
            theta[j] = _quantile(below / total, probit)


@jit(error_model="numpy")
def _quantile(share: float, probit: bool) -> float:
    """Numba cannot cache SciPy's `ndtri`, so the probit's is by Newton's method from 0."""
    if not probit:
        return math.log(share / (1 - share))
    z = 0.0
    for _ in range(50):
        step = (share - math.erfc(-z / 2**0.5) / 2) * math.exp(z * z / 2) * (2 * math.pi) ** 0.5
        z += step
        if abs(step) < 1e-9:
            break
    return z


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
    """The log likelihood. Fills in its derivatives, and `rows` as `fit_model` describes."""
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
def _maximise(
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
    """Move `theta` to the optimum, and leave the step not taken in `step[0]`."""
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
def _diverging(x: np.ndarray, theta: np.ndarray, step: np.ndarray) -> bool:
    """Whether the step that `_maximise` did not take shows separation."""
    n = x.shape[1]
    eta, moved = np.empty(n), np.empty(n)
    _predictor(x, theta, eta)
    _predictor(x, step, moved)
    found = False
    for i in range(n):
        found |= abs(moved[i]) > DIVERGING * (1 + abs(eta[i]))
    return found
