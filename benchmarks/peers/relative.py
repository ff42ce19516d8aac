"""MAP fits of RELATIVE by the peers, from ten random starts: `relative.py PEER TRIALS.csv`."""

import sys
from collections.abc import Callable
from functools import partial
from math import exp, isnan, lgamma, log

import numpy as np
import pandas as pd
from cpm.generators import Parameters
from numba import njit

from benchmarks.peers import searches
from benchmarks.peers.searches import EDGE, Arrays

NAMES = ("beta", "alpha_c", "alpha_u", "alpha_v")
BOUNDS = [(EDGE, 200), *[(EDGE, 1 - EDGE)] * 3]
STARTS_FROM, STARTS_TO = [EDGE] * 4, [20, *[1 - EDGE] * 3]
COLUMNS = ["chosen", "other", "context", "outcome", "forgone"]
PRIOR_CONSTANT = 3 * (lgamma(2.2) - 2 * lgamma(1.1)) - lgamma(1.2) - 1.2 * log(5)


@njit
def values(x: np.ndarray, trials: Arrays) -> tuple[np.ndarray, np.ndarray]:
    """The chosen option's lead and its value. Options and contexts have new codes in each block."""
    alpha_c, alpha_u, alpha_v = x[1], x[2], x[3]
    chosen, other, context, outcome, forgone = trials[:5]
    q, v = np.zeros(max(chosen.max(), other.max()) + 1), np.zeros(context.max() + 1)
    lead, own = np.empty(len(chosen)), np.empty(len(chosen))
    for t in range(len(chosen)):
        c, u, s, r_c, r_u = chosen[t], other[t], context[t], outcome[t], forgone[t]
        lead[t], own[t] = q[c] - q[u], q[c]
        if isnan(r_c):
            continue
        delta_v = (r_c + (q[u] if isnan(r_u) else r_u)) / 2 - v[s]
        q[c] += alpha_c * (r_c - v[s] - q[c])
        if not isnan(r_u):
            q[u] += alpha_u * (r_u - v[s] - q[u])
        v[s] += alpha_v * delta_v
    return lead, own


@njit
def chances(x: np.ndarray, trials: Arrays) -> np.ndarray:
    return 1 / (1 + np.exp(-x[0] * values(x, trials)[0]))


@njit
def log_prior(x: np.ndarray) -> float:
    total = PRIOR_CONSTANT + 0.2 * log(x[0]) - x[0] / 5
    for rate in x[1:4]:
        total += 0.1 * log(rate * (1 - rate))
    return total


@njit
def choice_objective(x: np.ndarray, lead: np.ndarray) -> float:
    total = -log_prior(x)
    for advantage in lead:
        total += log(1 + exp(min(-x[0] * advantage, 690)))
    return total


@njit
def objective(x: np.ndarray, trials: Arrays) -> float:
    return choice_objective(x, values(x, trials)[0])


with_gradient = searches.with_gradient(objective)


def fit_scipy(trials: pd.DataFrame, starts: np.ndarray, gradient: bool = False) -> float:
    function, arrays = with_gradient if gradient else objective, searches.columns(trials, COLUMNS)
    return searches.by_scipy(function, arrays, starts, BOUNDS, gradient)


CPM_PARAMETERS = Parameters(
    beta=searches.cpm_inverse_temperature(),
    **{name: searches.cpm_bounded(0, 1, 1.1) for name in NAMES[1:]},
)
PEERS: dict[str, Callable[[pd.DataFrame, np.ndarray], float]] = {
    "cpm": partial(searches.by_cpm, chances, CPM_PARAMETERS, COLUMNS),
    "scipy": fit_scipy,
    "gradient": partial(fit_scipy, gradient=True),
}

if __name__ == "__main__":
    searches.print_fits(PEERS[sys.argv[1]], sys.argv[2], STARTS_FROM, STARTS_TO)
