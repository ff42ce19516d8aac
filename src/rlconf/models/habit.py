"""The choice trace at given rates, as a control for habit."""

import numpy as np
from numpy.typing import ArrayLike

from rlconf.models.learners import LEARNERS
from rlconf.models.replay import Replay


def choice_trace(replay: Replay, rates: ArrayLike) -> np.ndarray:
    """The share of the recent choices that each option got, as [position, row, rate]."""
    rows, subjects = len(replay.trials), np.arange(len(replay.subjects))
    # It is a learner to whom every choice pays 1, and who forgets the other options as fast.
    run = replay.run_on(LEARNERS["forgetting"], lambda: [np.ones(rows), np.full(rows, np.nan)])
    lanes = np.full((len(subjects), np.size(rates)), rates)
    batch = replay.everything.batch(subjects, lanes.shape[1])
    return run.fields("before", {"alpha_c": lanes, "alpha_u": 0, "decay": lanes}, batch)["q"]
