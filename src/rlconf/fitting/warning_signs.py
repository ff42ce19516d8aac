"""What is wrong with a subject's trials under any agent."""

import numpy as np

from rlconf.models.replay import Replay
from rlconf.models.units import infer_scale

# In the learner's units, where ordinary outcomes lie within about 1 of their middle.
OUTLYING = 10


def warning_signs(replay: Replay) -> list[list[str]]:
    """Each subject's flags."""
    flags: list[list[str]] = [[] for _ in replay.subjects]
    if "left" not in replay.trials:
        return flags
    episode, firsts = replay.episode, replay.starts[:-1]
    rows = np.flatnonzero((episode.side >= 0) & episode.free)
    subject, side = np.searchsorted(firsts, rows, "right") - 1, episode.side[rows]
    option, block = episode.options[rows, side], rows - episode.time[rows]

    def count(of: np.ndarray) -> np.ndarray:
        return np.bincount(subject[1:][of], minlength=len(firsts))

    in_block = np.diff(block) == 0
    one_option = count(in_block & (np.diff(option) != 0)) == 0
    one_side = count((np.diff(subject) == 0) & (np.diff(side) != 0)) == 0
    found = {"constant choice": (count(in_block) > 0) & (one_option | one_side)}
    if known := _outcome_scale(replay):
        scale, middle = known
        outcomes = replay.trials.reindex(columns=["outcome", "forgone"]).to_numpy(float)
        outlying = (np.abs(outcomes - middle) > OUTLYING * scale).any(axis=1)
        found["outlying outcome"] = np.logical_or.reduceat(outlying, firsts)
    for flag, subjects in found.items():
        for index in np.flatnonzero(subjects):
            flags[index].append(flag)
    return flags


def _outcome_scale(replay: Replay) -> tuple[float, float | np.ndarray] | None:
    """A scale, and the middle that it is measured from: of the subject, or an observer's range."""
    agent, outcomes = replay.agent, replay.trials["outcome"]
    if agent.learner and not agent.learner.is_observer:
        medians = outcomes.groupby(replay.subject_of_row).transform("median")
        scale = agent.units.scale if agent.learner.scaling else infer_scale(replay.trials)
        return scale, medians.to_numpy()[:, None]
    if agent.observer and agent.observer.reward_range:
        low, high = agent.observer.reward_range
        return (high - low) / 2, (high + low) / 2
    return None
