"""Compiled Gibbs sweeps over a population, given a pool of candidates for each unit.

A candidate is a point in the searched coordinates. Its log likelihood is `base` + h.b - b'Hb / 2 in
the slopes b, so those are integrated out to weigh it. No sweep needs a pass over the trials.
"""

import math

import numpy as np

from rlconf.compiling import jit
from rlconf.stats.vector_math import EXACT, FUSED, exp

# Of the normal priors on a group mean and an effect, and of the half-normal one on a group SD.
MEAN_SCALE, EFFECT_SCALE, SD_SCALE = 1.5, 1.0, 1.0
SPREAD_STEPS = 5


@jit(**FUSED)
def _factor(a: np.ndarray, n: int) -> float:
    """Overwrite [A | h] with [L | inverse(L) h], where LL' = A. Gives log ∫ exp(h.b - b'Ab/2)."""
    squares, determinant = 0.0, 1.0
    for j in range(n):
        for k in range(j + 1):
            rest = a[j, k]
            for i in range(k):
                rest -= a[j, i] * a[k, i]
            if k < j:
                a[j, k] = rest / a[k, k]
                a[j, n] -= a[j, k] * a[k, n]
            else:
                a[j, j] = math.sqrt(rest) if rest > 0 else math.nan
        a[j, n] /= a[j, j]
        squares += a[j, n] * a[j, n]
        determinant *= a[j, j]
    return squares / 2 - math.log(determinant)


@jit(**FUSED)
def _draw(a: np.ndarray, n: int, rng: np.random.Generator) -> None:
    """Leave in the last column of a factored [A | h] a draw from the normal that it describes."""
    for j in range(n - 1, -1, -1):
        a[j, n] += rng.standard_normal()
        for k in range(j + 1, n):
            a[j, n] -= a[k, j] * a[k, n]
        a[j, n] /= a[j, j]


@jit(**FUSED)
def _start_from_prior(a: np.ndarray, n: int, terms: int, centre: float) -> None:
    """For the group mean, the effects and, if `n` is one more than the `terms`, the SD."""
    for j in range(n):
        for i in range(n + 1):
            a[j, i] = 0.0
        a[j, j] = (MEAN_SCALE if j == 0 else EFFECT_SCALE if j < terms else SD_SCALE) ** -2
    a[0, n] = centre * a[0, 0]


@jit(**FUSED)
def _log_density(sums: np.ndarray, sd: float, rho: float) -> float:
    """Row n of `sums`: the subjects with n sessions, and their squares within and between."""
    total = -((sd / SD_SCALE) ** 2) / 2
    for n in range(1, len(sums)):
        within, between = sd * sd * (1 - rho), sd * sd * (1 + (n - 1) * rho)
        total -= (sums[n, 2] / between + sums[n, 0] * math.log(between)) / 2
        if n > 1:
            total -= (sums[n, 1] / within + sums[n, 0] * (n - 1) * math.log(within)) / 2
    return total


@jit(**FUSED)
def _step_spread(
    sums: np.ndarray, sd: float, rho: float, subjects: int, rng: np.random.Generator
) -> tuple[float, float]:
    """Metropolis steps on the log of the SD, and on the logit of the correlation's range."""
    sessions, here = len(sums) - 1, _log_density(sums, sd, rho)
    for _ in range(SPREAD_STEPS):
        jump = 1.5 / math.sqrt(subjects) * rng.standard_normal()
        there = _log_density(sums, sd * math.exp(jump), rho)
        if there + jump - here > -rng.standard_exponential():
            sd, here = sd * math.exp(jump), there
        if sessions > 1:
            low = -1 / (sessions - 1)
            jump = 4 / math.sqrt(subjects) * rng.standard_normal()
            new = low + (1 - low) / (1 + (1 - rho) / (rho - low) * math.exp(jump))
            there = _log_density(sums, sd, new)
            stretch = math.log((new - low) * (1 - new) / ((rho - low) * (1 - rho)))
            if there + stretch - here > -rng.standard_exponential():
                rho, here = new, there
    return sd, rho


@jit(**FUSED)
def sweep(  # type: ignore[no-untyped-def]
    firsts, informed, design, centres, sessions,
    points, base, quadratic,
    x, coefficients, sd, rho,
    rng, x_trace, group_trace,
):  # fmt: skip
    """Advance every chain by a sweep for each row of the traces. Candidate 0 is its own point.

    `firsts` parts the units by subject, and a value counts only where it is `informed`. The pool
    is `points` [unit, coordinate, chain, candidate], `base` [unit, chain, candidate] and
    `quadratic` [unit, chain, candidate, H | h]. `group_trace` ends in coefficients, SD and rho.
    """
    units, searched, chains, pool = points.shape
    count, terms = informed.shape[1], design.shape[1]
    slopes, subjects = count - searched, len(firsts) - 1
    mean, chosen = np.empty((count, units)), np.zeros(units, np.int64)
    centre, precision, weights = np.empty(count), np.empty(count), np.empty(pool)
    a = np.empty((max(slopes, terms + 1), max(slopes, terms + 1) + 1))
    sums, row = np.empty((sessions + 1, 3)), np.empty(terms + 1)
    for c in range(chains):
        for u in range(units):
            chosen[u] = 0
            for k in range(count):
                mean[k, u] = 0.0
                for j in range(terms):
                    mean[k, u] += design[u, j] * coefficients[c, k, j]
        for step in range(x_trace.shape[1]):
            # Each unit, given the population and the subject's other sessions.
            for s in range(subjects):
                for u in range(firsts[s], firsts[s + 1]):
                    for k in range(count):
                        n, total = 0, 0.0
                        for v in range(firsts[s], firsts[s + 1]):
                            if v != u and informed[v, k]:
                                n, total = n + 1, total + x[c, v, k] - mean[k, v]
                        pull = rho[c, k] / (1 + (n - 1) * rho[c, k]) if n else 0.0
                        centre[k] = mean[k, u] + pull * total
                        precision[k] = 1 / (sd[c, k] ** 2 * (1 - n * pull * rho[c, k]))
                    for m in range(pool):
                        weights[m] = base[u, c, m]
                    for k in range(searched):
                        half, middle = informed[u, k] * precision[k] / 2, centre[k]
                        for m in range(pool):
                            weights[m] -= half * (points[u, k, c, m] - middle) ** 2
                    # The last round of this loop is for the candidate that the others chose.
                    for turn in range(0 if slopes and pool > 1 else pool, pool + 1):
                        if turn == pool:
                            chosen[u] = _choose(weights, chosen[u], rng.random())
                        m = chosen[u] if turn == pool else turn
                        for j in range(slopes):
                            for i in range(slopes + 1):
                                a[j, i] = quadratic[u, c, m, j, i]
                            a[j, j] += precision[searched + j]
                            a[j, slopes] += precision[searched + j] * centre[searched + j]
                        if slopes:
                            weights[m] += _factor(a, slopes)
                    for k in range(searched):
                        x[c, u, k] = points[u, k, c, chosen[u]]
                    if slopes:
                        _draw(a, slopes, rng)
                    for j in range(slopes):
                        x[c, u, searched + j] = a[j, slopes]

            for k in range(count):
                # The mean and the effects, by generalised least squares.
                _start_from_prior(a, terms, terms, centres[k])
                weight = 1 / (sd[c, k] ** 2 * (1 - rho[c, k]))
                for s in range(subjects):
                    n = 0
                    for j in range(terms + 1):
                        row[j] = 0.0
                    for u in range(firsts[s], firsts[s + 1]):
                        if informed[u, k]:
                            n, row[terms] = n + 1, row[terms] + x[c, u, k]
                            for j in range(terms):
                                row[j] += design[u, j]
                                a[j, terms] += weight * design[u, j] * x[c, u, k]
                                for i in range(j + 1):
                                    a[j, i] += weight * design[u, j] * design[u, i]
                    if sessions > 1 and n:
                        shared = weight * rho[c, k] / (1 + (n - 1) * rho[c, k])
                        for j in range(terms):
                            for i in range(terms + 1):
                                a[j, i] -= shared * row[j] * row[i]
                _factor(a, terms)
                _draw(a, terms, rng)
                for j in range(terms):
                    coefficients[c, k, j] = a[j, terms]

                for n in range(sessions + 1):
                    sums[n, 0], sums[n, 1], sums[n, 2] = 0.0, 0.0, 0.0
                for s in range(subjects):
                    n, total, squares = 0, 0.0, 0.0
                    for u in range(firsts[s], firsts[s + 1]):
                        mean[k, u] = 0.0
                        for j in range(terms):
                            mean[k, u] += design[u, j] * coefficients[c, k, j]
                        if informed[u, k]:
                            residual = x[c, u, k] - mean[k, u]
                            n, total, squares = n + 1, total + residual, squares + residual**2
                    if n:
                        sums[n, 0] += 1
                        sums[n, 1] += squares - total * total / n
                        sums[n, 2] += total * total / n
                sd[c, k], rho[c, k] = _step_spread(sums, sd[c, k], rho[c, k], subjects, rng)

                if k >= searched:
                    # Again, with the units' z-scores held, which frees an SD near 0.
                    own = k - searched
                    _start_from_prior(a, terms + 1, terms, centres[k])
                    for u in range(units):
                        form = quadratic[u, c, chosen[u], own]
                        linear = form[slopes]
                        for j in range(slopes):
                            linear -= (j != own) * form[j] * x[c, u, searched + j]
                        for j in range(terms):
                            row[j] = design[u, j]
                        row[terms] = (x[c, u, k] - mean[k, u]) / sd[c, k]
                        for j in range((terms + 1) * informed[u, k]):
                            a[j, terms + 1] += linear * row[j]
                            for i in range(j + 1):
                                a[j, i] += form[own] * row[j] * row[i]
                    _factor(a, terms + 1)
                    _draw(a, terms + 1, rng)
                    for u in range(units):
                        residual = (x[c, u, k] - mean[k, u]) / sd[c, k] * a[terms, terms + 1]
                        mean[k, u] = 0.0
                        for j in range(terms):
                            coefficients[c, k, j] = a[j, terms + 1]
                            mean[k, u] += design[u, j] * a[j, terms + 1]
                        x[c, u, k] = mean[k, u] + residual
                    sd[c, k] = abs(a[terms, terms + 1])

                for j in range(terms):
                    group_trace[c, step, k, j] = coefficients[c, k, j]
                group_trace[c, step, k, terms] = sd[c, k]
                group_trace[c, step, k, terms + 1] = rho[c, k]
                for u in range(units):
                    x_trace[c, step, u, k] = x[c, u, k]


@jit(**FUSED)
def _choose(logs: np.ndarray, otherwise: int, chance: float) -> int:
    """A candidate, by the exponentials of its `logs`, which it overwrites. NaN counts as 0."""
    best, total = -math.inf, 0.0
    for m in range(len(logs)):
        best = logs[m] if logs[m] > best else best
    for m in range(len(logs)):
        logs[m] = exp(logs[m] - best, EXACT) if logs[m] > best - 50 else 0.0
    for m in range(len(logs)):
        total += logs[m]
    rest = chance * total
    for m in range(len(logs)):
        rest -= logs[m]
        if rest < 0:
            return m
    return otherwise
