"""The Rescorla-Wagner learner behind the value-confidence models, on rewards from 0 to 1."""

from math import isnan
from typing import Any

import numpy as np

from rlconf.errors import InputError
from rlconf.models.episode import Feedback, by_position
from rlconf.models.latents import Latents
from rlconf.models.learners.contract import Learner
from rlconf.models.parameters import RATE
from rlconf.models.views import Columns, latents_of


def tracker(chosen: Any, other: Any, context: Any, r_c: float, r_u: float, p: Any) -> None:
    chosen.error = r_c - chosen.q - p.circular * np.rint(r_c - chosen.q)
    chosen.q += p.alpha * chosen.error
    chosen.variance += p.gamma * (chosen.error * chosen.error - chosen.variance)
    if not isnan(r_u):
        error = r_u - other.q - p.circular * np.rint(r_u - other.q)
        other.q += p.alpha * error
        other.variance += p.gamma * (error * error - other.variance)


# It starts from the mean and the variance of a uniform reward.
TRACKER = Learner(
    "tracker",
    tracker,
    {"alpha": RATE, "gamma": RATE},
    {"q": 0.5, "variance": 1 / 12, "error": np.nan},
    settings={"circular": 0},
)


def track(t: Columns, field: str, alpha: Any, gamma: Any = 0.0) -> np.ndarray:
    """The chosen option's prediction `error` on each trial, or its `variance` after it.

    The rates are as an equation gets them, and hold for all of a subject's trials.
    """
    replay, batch = latents_of(t).replay, latents_of(t).batch

    def feedback() -> Feedback:
        everyone = Latents(replay, {}, replay.everything.batch(np.arange(len(replay.subjects))))
        rewards = (everyone[name][:, 0] for name in ("reward", "reward_forgone"))
        return Feedback.of(by_position(replay.episode, *rewards), replay.shown[1])

    values: dict[str, Any] = {
        "circular": bool(replay.agent.observer and replay.agent.observer.circular)
    }
    for name, rate in (("alpha", alpha), ("gamma", gamma)):
        by_row = np.atleast_2d(rate).T
        values[name] = by_row[batch.bounds[:-1].clip(max=len(by_row) - 1)]
        if len(by_row) > 1 and (batch.by_row(values[name]) != by_row).any():
            raise InputError(f"its {name} cannot vary within a subject.")
    lanes = max(values[name].shape[1] for name in ("alpha", "gamma"))
    x = replay.run_of(TRACKER, feedback).fields("after", values, batch._replace(lanes=lanes))[field]
    return x[:, 0] if lanes == 1 else x.T
