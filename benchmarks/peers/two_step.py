"""MAP fits of the two-step model: `two_step.py scipy|gradient TRIALS.csv`."""

import sys
from functools import partial
from math import exp, log

import numpy as np
import pandas as pd
from numba import njit

from benchmarks.peers import relative, searches
from benchmarks.peers.relative import BOUNDS, STARTS_FROM, STARTS_TO
from benchmarks.peers.searches import Arrays

# A row holds both decisions of a trial.
COLUMNS = ["first", "state", "second", "outcome"]


@njit
def objective(x: np.ndarray, trials: Arrays) -> float:
    beta, alpha, lam, w = x
    first, state, second, outcome = trials
    q, evidence, cost = np.zeros((3, 2)), 0, -relative.log_prior(x)
    for t, own in enumerate(first):
        s, c = state[t], second[t]
        planned = 0.4 * np.sign(evidence) * (max(q[1, 0], q[1, 1]) - max(q[2, 0], q[2, 1]))
        lead = (w * planned + (1 - w) * (q[0, 0] - q[0, 1])) * (1 - 2 * own)
        cost += log((1 + exp(-beta * lead)) * (1 + exp(beta * (q[s, 1 - c] - q[s, c]))))
        evidence += 1 if s == 1 + own else -1
        error = outcome[t] - q[s, c]
        q[0, own] += alpha * (q[s, c] - q[0, own] + lam * error)
        q[s, c] += alpha * error
    return cost


def fit(gradient: bool, trials: pd.DataFrame, starts: np.ndarray) -> float:
    function = WITH_GRADIENT if gradient else objective
    return searches.by_scipy(function, searches.columns(trials, COLUMNS), starts, BOUNDS, gradient)


WITH_GRADIENT = searches.with_gradient(objective)

if __name__ == "__main__":
    searches.print_fits(
        partial(fit, sys.argv[1] == "gradient"), sys.argv[2], STARTS_FROM, STARTS_TO
    )
