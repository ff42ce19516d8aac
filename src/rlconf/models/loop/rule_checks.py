"""Mistakes in a short-form rule that would not stop it from running."""

from functools import cache

import numpy as np

from rlconf.errors import InputError
from rlconf.models.episode import Episode, Feedback, Selection
from rlconf.models.learners.contract import Learner
from rlconf.models.loop.run import Run

# A few gains and losses on either side, from which any working rule learns something.
_PROBE = Episode(
    options=np.tile([0, 1], (6, 1)),
    count=np.full(6, 2),
    context=np.zeros(6, int),
    block=np.zeros(6, int),
    time=np.arange(6),
    side=np.arange(6) // 3,
    free=np.ones(6, bool),
)
_PROBE_OUTCOMES = np.tile([[1, -1], [-1, 0.5]], (3, 1))


def check_rule(learner: Learner, episode: Episode, feedback: Feedback) -> None:
    """Refuse a rule that learns nothing, or that takes a forgone outcome for granted in vain."""
    with_forgone, without = _probe(learner)
    if (with_forgone == with_forgone[:, :1]).all():
        raise InputError(
            f"{learner.where} never changes a value. "
            "Update it in place, as in `chosen.q += p.alpha * (outcome - chosen.q)`."
        )
    if np.isnan(without).any() and not np.isnan(with_forgone).any():
        shown = (~np.isnan(feedback.outcomes)).sum(axis=1)
        if ((shown > 0) & ~((shown == 2) & (episode.count == 2) & feedback.shows_forgone)).any():
            raise InputError(
                f"{learner.where} uses `forgone`, which is NaN on trials that did not show it. "
                "Put that update under `if not isnan(forgone):`."
            )


@cache
def _probe(learner: Learner) -> list[np.ndarray]:
    """Values under several parameter sets, with the forgone outcomes and without."""
    shares = np.random.default_rng(0).uniform(0.1, 0.9, (len(learner.parameters), 1, 4))
    values = {
        name: p.lower + share * (p.upper - p.lower)
        for (name, p), share in zip(learner.parameters.items(), shares, strict=True)
    }
    starts = np.array([0, len(_PROBE.side)])
    batch = Selection(starts, _PROBE.free).batch(np.zeros(1, int), lanes=4)
    runs = (
        Run(learner, _PROBE, Feedback.of(_PROBE_OUTCOMES, shown), starts)
        for shown in (_PROBE.free, ~_PROBE.free)
    )
    return [run.fields("before", values, batch)["q"] for run in runs]
