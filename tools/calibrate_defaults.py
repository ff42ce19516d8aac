"""Print how the estimated start and the default observer fare on choosers whose truth is known."""

from typing import Any

import numpy as np
from independent_bandits import play
from scipy.stats import ttest_1samp

import rlconf

SEEDS = range(2000, 2040)
LONG = {"blocks": 1, "trials": 160, "start": 0.5}
# The choosers, and what is added to their outcomes of 0 and 1.
STARTS: dict[str, tuple[dict[str, Any], float]] = {
    "0/1, from 0": ({}, 0),
    "0/1, from 0.5": ({"start": 0.5}, 0),
    "−1/0, from 0": ({"start": 1}, -1),
    "1/2, from 0": ({"start": -1}, 1),
    "1/2, from 1.5": ({"start": 0.5}, 1),
    "−1/0, from 0, with a habit": ({"start": 1, "habit": 2}, -1),
    "0/1, from 0.5, with a habit": ({"start": 0.5, "habit": 2}, 0),
    "0/1, from 0.5, with rates 0.2 apart": ({"start": 0.5, "asymmetry": 0.2}, 0),
}
TASKS: dict[str, dict[str, Any]] = {
    "binary, stable": {"start": 0.5},
    "binary, reversing": LONG | {"reverses_every": 40},
    "binary, drifting": LONG | {"wanders": 0.05},
    "continuous, stable": {"start": 0.5, "noise": 0.15},
    "continuous, reversing": LONG | {"reverses_every": 40, "noise": 0.15},
    "continuous, drifting": LONG | {"wanders": 0.05, "noise": 0.15},
}


def start_row(choosers: dict[str, Any], shift: float) -> list[str]:
    """The start's mean and SD, and the gap between the rates: from it, and from the true start."""
    found = []
    for seed in SEEDS:
        trials = play(seed, **choosers)
        trials["outcome"] += shift
        true = choosers.get("start", 0) + shift
        fits = [rlconf.fit(trials, "asymmetric", outcome_origin=origin) for origin in (None, true)]
        gaps = [(own["alpha_plus"] - own["alpha_minus"]).mean() for own in fits]
        found.append([fits[0]["starting_value"][0], *gaps])
    start, *gaps = np.mean(found, axis=0)
    return [f"{start:.2f} ± {np.std(found, axis=0)[0]:.2f}", *(f"{gap:.2f}" for gap in gaps)]


def noise_row(task: dict[str, Any]) -> list[str]:
    """Studies in which b1 differs from 0: under the default observer, and under a stated one."""
    cells = []
    for observer in (None, "kalman" if "noise" in task else "bernoulli"):
        fits = (
            rlconf.fit(play(seed, **task), "dynamic_noise", observer=observer) for seed in SEEDS
        )
        cells.append(str(sum(ttest_1samp(own["b1"], 0).pvalue < 0.05 for own in fits)))
    return cells


if __name__ == "__main__":
    for name, case in STARTS.items():
        print("", name, *start_row(*case), "", sep=" | ")
    for name, task in TASKS.items():
        print("", name, *noise_row(task), "", sep=" | ")
