"""The concave part of a fit: each subject's slopes and criteria for one response."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import numpy as np

from rlconf.models.agent import Agent
from rlconf.models.episode import Selection
from rlconf.models.latents import Latents
from rlconf.models.replay import Replay
from rlconf.models.responses.families import Fit
from rlconf.models.responses.regression import Regression
from rlconf.stats.quadratic import SlopePrior


class Ratings(NamedTuple):
    """The levels are those of the fitted trials, or all that the "subject" ever used, which a weak
    prior then keeps possible. Continuous ratings are binned over `scale`, or the subject's range.
    """

    levels: Literal["fitted", "subject"] = "fitted"
    scale: tuple[float, float] | None = None


class Design(NamedTuple):
    terms: list[str]
    x: np.ndarray  # [lane, term, trial]
    nonnegative: np.ndarray


class Regressions:
    """`training` marks the trials that may be fitted. The equation still sees the others."""

    def __init__(
        self,
        replay: Replay,
        model: Regression,
        training: np.ndarray | None,
        ratings: Ratings,
        agent: Agent,
    ) -> None:
        self.replay, self.model, self.ratings = replay, model, ratings
        own = {name for each in agent.regressions.values() for name in agent.parameters_of(each)}
        self._of_latents = [name for name in agent.parameters if name not in own]
        self._given = np.where(model.scored(replay), model.given(replay), np.nan)
        scored = ~np.isnan(self._given)
        self.scored = Selection(replay.starts, scored if training is None else scored & training)
        self._responses: dict[int, tuple[np.ndarray, np.ndarray | None]] = {}
        self._last: tuple[object, Latents] | None = None

    def design(self, subject: int, values: Mapping[str, np.ndarray]) -> Design:
        """`values` has one value, or one a lane, for each of the agent's free parameters."""
        latents, rows = self._latents(subject, values), self.scored.of(subject)
        regressors = self.model.regressors(latents, {n: x[None] for n, x in values.items()})
        used = slice(None) if self.model.by_trial else rows - self.replay.starts[subject]
        x = np.empty((max(map(len, values.values()), default=1), len(regressors), len(rows)))
        for term, column in enumerate(regressors.values()):
            x[:, term] = column[..., used]
        if not np.isfinite(x).all():
            for term, name in enumerate(regressors):
                self.model.require_finite(name, x[:, term], self.replay, rows)
        return Design(list(regressors), x, self.model.nonnegative(list(regressors)))

    def designs(
        self, subjects: np.ndarray, values: Mapping[str, np.ndarray]
    ) -> dict[str, np.ndarray]:
        """Each regressor as [trial, lane], subject after subject, from values [subject, lane]."""
        rated, model = self.scored.counts[subjects] > 0, self.model
        subjects, values = subjects[rated], {name: x[rated] for name, x in values.items()}
        if not len(subjects):
            return {}
        if not (model.by_trial and model.broadcasts):
            each = [
                self.design(subject, {name: x[job] for name, x in values.items()})
                for job, subject in enumerate(subjects.tolist())
            ]
            x = np.concatenate([design.x for design in each], axis=2)
            return dict(zip(each[0].terms, x.transpose(1, 2, 0), strict=True))
        learned = {name: values[name] for name in self._of_latents if name in values}
        batch = self.scored.batch(subjects, max((x.shape[1] for x in learned.values()), default=1))
        found = model.regressors(Latents(self.replay, learned, batch), values)
        return {name: np.atleast_2d(x).T for name, x in found.items()}

    def fit(
        self,
        subject: int,
        design: Design,
        start: Fit | None = None,
        prior: SlopePrior | None = None,
    ) -> Fit:
        """To the design's first lane."""
        y, levels = self.responses(subject)
        return self.model.family.fit(design.x[0].T, y, design.nonnegative, levels, start, prior)

    def responses(self, subject: int) -> tuple[np.ndarray, np.ndarray | None]:
        """On the scored trials, and the levels if those are fixed."""
        if subject not in self._responses:
            first, stop = self.replay.starts[subject : subject + 2]
            y, levels = self.model.family.prepared(
                self._given[first:stop], self.ratings.scale, self.ratings.levels == "subject"
            )
            self._responses[subject] = y[self.scored.of(subject) - first], levels
        return self._responses[subject]

    def _latents(self, subject: int, values: Mapping[str, np.ndarray]) -> Latents:
        """A search over the response's own parameters keeps asking for the same ones."""
        learned = {name: values[name] for name in self._of_latents if name in values}
        key = subject, [value.tobytes() for value in learned.values()]
        if not self._last or self._last[0] != key:
            shown = self.scored if self.model.by_trial else self.replay.everything
            batch = shown.batch(np.array([subject]), max(map(len, learned.values()), default=1))
            self._last = key, Latents(self.replay, {n: x[None] for n, x in learned.items()}, batch)
        return self._last[1]
