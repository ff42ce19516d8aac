"""Simulated subjects of the gain/loss task, and its learning models written out plainly."""

from collections import defaultdict
from math import exp, isnan, log

import numpy as np
import pandas as pd
from on_tables import played

from rlconf.data.designs.gain_loss import gain_loss_design
from rlconf.data.table import check_trials
from rlconf.models.learners.builtin import relative

TYPICAL = {"beta": 6.0, "alpha_c": 0.3, "alpha_u": 0.2, "alpha_v": 0.25}


def agents(count, model=relative, parameters=TYPICAL, seed=0, **design):
    rng = np.random.default_rng(seed)
    subjects = [
        played(model, gain_loss_design(rng, **design).assign(subject=str(i + 1)), parameters, rng)
        for i in range(count)
    ]
    return check_trials(pd.concat(subjects, ignore_index=True))


def plain_nll(trials, beta, alpha_c, alpha_u, alpha_v=0.0):
    """RELATIVE from the paper's equations, sharing no code with the package."""
    q, v, total = defaultdict(float), defaultdict(float), 0.0
    for t in trials.itertuples():
        if pd.isna(t.choice):
            continue
        c, u = (t.block, t.choice), (t.block, t.left if t.choice == t.right else t.right)
        s = frozenset([c, u])
        if not t.forced:
            total += log(1 + exp(beta * (q[u] - q[c])))
        if isnan(t.outcome):
            continue
        delta_v = (t.outcome + (q[u] if isnan(t.forgone) else t.forgone)) / 2 - v[s]
        q[c] += alpha_c * (t.outcome - v[s] - q[c])
        if not isnan(t.forgone):
            q[u] += alpha_u * (t.forgone - v[s] - q[u])
        v[s] += alpha_v * delta_v
    return total
