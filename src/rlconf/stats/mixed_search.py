"""Trust-region Newton search over coefficients and a covariance that may be singular.

The covariance is L L', and every step starts afresh from the L made of its eigenvectors. So there
are no bounds, a zero variance is an ordinary minimum, and no ordering of the terms can trap the
search on a boundary, as a fixed Cholesky factor can.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dgesvd, dsyev

from rlconf.compiling import jit

MAX_STEPS = 300
GAIN = 1e-9  # the search ends when no step promises to lower the deviance by more
CONVERGED = 1e-5  # what may be left to gain if rounding error ends it sooner
ROUNDING = 1e-14  # relative noise in a deviance
# A variance is zero if it is this small beside the sampling variance of a group's own estimate.
SINGULAR = 1e-5


class Evaluation(NamedTuple):
    """The deviance at a point, with derivatives by the searched coefficients, then the directions.

    `slope` is the gradient by the covariance matrix. `parts` is the deviance's own workings.
    """

    deviance: float
    gradient: np.ndarray
    hessian: np.ndarray
    slope: np.ndarray
    parts: tuple


class Optimum(NamedTuple):
    """The columns of `factor` are the covariance's axes, longest first; `rank` are not zero.

    `at` has its derivatives along `directions`.
    """

    at: Evaluation
    beta: np.ndarray
    factor: np.ndarray
    converged: bool
    rank: int
    directions: np.ndarray


class Estimates(NamedTuple):
    """`effects` has a row a group, and `dispersion` is the residual variance."""

    beta: np.ndarray
    effects: np.ndarray
    dispersion: float


Deviance = Callable[[np.ndarray, np.ndarray, np.ndarray], Evaluation]


def minimise_deviance(
    deviance: Deviance, beta: np.ndarray, factor: np.ndarray, noise: float
) -> Optimum:
    """Minimise `deviance(beta, L, directions)`, starting from `beta` and L = `factor`.

    `noise` is the rough sampling variance of one group's coefficients: the scale of a step in a
    variance that is near zero.
    """
    p = len(beta)

    def visit(
        beta: np.ndarray, factor: np.ndarray
    ) -> tuple[Evaluation, np.ndarray, np.ndarray, np.ndarray]:
        # On matrices this small, NumPy's wrappers of LAPACK cost more than the arithmetic.
        axes, sds, *_ = dgesvd(factor)
        factor, strides, directions = _frame(np.ascontiguousarray(axes), sds, noise)
        at = deviance(beta, factor, directions)
        _add_curvature(at.hessian, at.slope, strides)
        return at, factor, strides, directions

    at, factor, strides, directions = visit(beta, factor)
    radius = 1.0
    for steps in range(MAX_STEPS + 1):
        curvatures, axes, _ = dsyev(at.hessian)
        slopes = at.gradient @ axes
        negligible = GAIN + ROUNDING * abs(at.deviance)
        step, length, promised = _best_step(slopes, curvatures, radius, negligible)
        if promised == 0 or steps == MAX_STEPS:
            break
        change = axes @ step
        next_beta = beta + change[:p]
        trial = visit(next_beta, _moved(factor, strides, change[p:]))
        gained = at.deviance - trial[0].deviance
        if gained > -negligible:
            beta, (at, factor, strides, directions) = next_beta, trial
        if gained > 0.75 * promised:
            radius = max(radius, 2 * length)
        elif not gained > 0.25 * promised - negligible:
            radius = length / 3
    left = _best_step(slopes, curvatures, 1.0, negligible)[2]
    converged = left < CONVERGED and math.isfinite(at.deviance + slopes @ curvatures)
    rank = np.count_nonzero(np.vecdot(factor.T, factor.T) > SINGULAR * noise)
    return Optimum(at, beta, factor, converged, int(rank), directions)


# A move (i, j), for j <= i, adds column i of `strides` to column j of L.
@jit
def _frame(
    axes: np.ndarray, sds: np.ndarray, noise: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """L, the strides, and the direction in which each move changes L L'."""
    q = len(sds)
    factor, strides = np.zeros((q, q)), np.zeros((q, q))
    directions = np.zeros((q * (q + 1) // 2, q, q))
    for i in range(q):
        for a in range(q):
            factor[a, i] = axes[a, i] * sds[i]
            strides[a, i] = axes[a, i] * math.sqrt(sds[i] ** 2 + noise)
        for j in range(i + 1):
            for a in range(q):
                for b in range(q):
                    change = strides[a, i] * factor[b, j] + factor[a, j] * strides[b, i]
                    directions[i * (i + 1) // 2 + j, a, b] = change
    return factor, strides, directions


@jit
def _add_curvature(hessian: np.ndarray, slope: np.ndarray, strides: np.ndarray) -> None:
    """L L' is itself curved in L, along two moves of the same column."""
    q = len(slope)
    first = len(hessian) - q * (q + 1) // 2
    for i in range(q):
        for k in range(q):
            bend = 0.0
            for a in range(q):
                for b in range(q):
                    bend += 2 * strides[a, i] * slope[a, b] * strides[b, k]
            for j in range(min(i, k) + 1):
                hessian[first + i * (i + 1) // 2 + j, first + k * (k + 1) // 2 + j] += bend


@jit
def _moved(factor: np.ndarray, strides: np.ndarray, change: np.ndarray) -> np.ndarray:
    moved = factor.copy()
    for i in range(len(factor)):
        for j in range(i + 1):
            for a in range(len(factor)):
                moved[a, j] += change[i * (i + 1) // 2 + j] * strides[a, i]
    return moved


@jit(error_model="numpy")
def _best_step(
    slopes: np.ndarray, curvatures: np.ndarray, radius: float, negligible: float
) -> tuple[np.ndarray, float, float]:
    """The minimum of a diagonal quadratic in a box, its length and gain. Flat axes stay still."""
    step, length, total = np.zeros(len(slopes)), 0.0, 0.0
    for i in range(len(slopes)):
        inside = curvatures[i] * radius > abs(slopes[i])
        move = -slopes[i] / curvatures[i] if inside else math.copysign(radius, -slopes[i])
        gain = -move * (slopes[i] + curvatures[i] * move / 2)
        if gain > negligible:
            step[i], length, total = move, max(length, abs(move)), total + gain
    return step, length, total
