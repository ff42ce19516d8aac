"""RELATIVE jointly with an ordered probit of confidence: `joint.py scipy TRIALS.csv`.

A point holds RELATIVE's four parameters, the slopes of dq and q_chosen, the first criterion and
the gaps to the others. The gradient is exact, but for differences in RELATIVE's parameters that
need no second pass over the ratings.
"""

import sys
from math import erfc, exp, log, pi, sqrt

import numpy as np
import pandas as pd
from numba import njit
from scipy.special import ndtri

from benchmarks.peers import relative, searches
from benchmarks.peers.relative import choice_objective, values
from benchmarks.peers.searches import EDGE, STEP, Arrays


@njit
def predictor(x: np.ndarray, lead: np.ndarray, own: np.ndarray) -> np.ndarray:
    return x[4] * np.abs(lead) + x[5] * own


@njit
def probit(
    eta: np.ndarray, level: np.ndarray, gaps: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """Minus the log likelihood, and its derivatives in each predictor and in the gaps."""
    edges = np.concatenate((np.array([-np.inf]), gaps.cumsum(), np.array([np.inf])))
    total, by_eta, by_edge = 0.0, np.zeros(len(eta)), np.zeros(len(edges))
    for t, k in enumerate(level):
        if k >= 0:
            low, high = edges[k] - eta[t], edges[k + 1] - eta[t]
            # The interval is mirrored into the tail in which its chance is precise.
            near, far = (low, high) if low > 0 else (-high, -low)
            chance = max((erfc(near / sqrt(2)) - erfc(far / sqrt(2))) / 2, 1e-300)
            at_low = exp(-low * low / 2) / sqrt(2 * pi) / chance
            at_high = exp(-high * high / 2) / sqrt(2 * pi) / chance
            total -= log(chance)
            by_eta[t] = at_high - at_low
            by_edge[k] += at_low
            by_edge[k + 1] -= at_high
    return total, by_eta, by_edge[1:-1][::-1].cumsum()[::-1]


@njit
def with_gradient(x: np.ndarray, trials: Arrays) -> tuple[float, np.ndarray]:
    lead, own = values(x, trials)
    choices, eta, gradient = choice_objective(x, lead), predictor(x, lead, own), np.empty(len(x))
    ratings, by_eta, gradient[6:] = probit(eta, trials[5], x[6:])
    gradient[4], gradient[5] = (by_eta * np.abs(lead)).sum(), (by_eta * own).sum()
    for i in range(4):
        moved = x.copy()
        moved[i] += STEP
        lead, own = values(moved, trials)
        change = (by_eta * (predictor(x, lead, own) - eta)).sum()
        gradient[i] = (choice_objective(moved, lead) - choices + change) / STEP
    return choices + ratings, gradient


def fit(trials: pd.DataFrame, starts: np.ndarray) -> float:
    """Slopes start at 0, and the criteria at their best for that."""
    level, _ = pd.factorize(trials["confidence"], sort=True)
    counts = np.bincount(level[level >= 0])
    gaps = np.diff(ndtri(counts.cumsum()[:-1] / counts.sum()), prepend=0)
    starts = np.hstack([starts, np.tile([0, 0, *gaps], (len(starts), 1))])
    bounds = [*relative.BOUNDS, *[(None, None)] * 3, *[(EDGE, None)] * (len(gaps) - 1)]
    arrays = (*searches.columns(trials, relative.COLUMNS), level)
    return searches.by_scipy(with_gradient, arrays, starts, bounds, jac=True)


if __name__ == "__main__":
    searches.print_fits(fit, sys.argv[2], relative.STARTS_FROM, relative.STARTS_TO)
