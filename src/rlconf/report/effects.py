"""The regression behind each finding. docs/report.md says why each has the terms that it has."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from rlconf.fitting.subjects import whole_subjects
from rlconf.models.agent import Agent
from rlconf.models.habit import choice_trace
from rlconf.models.latents import Latents
from rlconf.models.units import Units
from rlconf.models.views import Offered
from rlconf.report.learners import CHANCE, ROWS_A_PIECE, Fitter, Learning
from rlconf.report.slopes import Moments, Slope, group_slope, moments
from rlconf.report.values import (
    chances,
    latents_at,
    lead_of_chosen,
    of_chosen,
    option_values,
    recent_outcomes,
    standard_units,
    unfitted,
)

HABIT_RATES = (1, 0.3, 0.08)
# Learners that the fitted ones may have missed, on outcomes with a mean of 0 and an SD of 1:
# slow, fast, forgetful toward a low and a middling value, and with low and high starting values.
STAND_BYS = {
    "rate": (0.12, 0.6, 0.3, 0.3, 0.3, 0.3),
    "decay": (0, 0, 0.2, 0.2, 0, 0),
    "q0": (0, 0, -1, 0, -1, 1),
}
TILTS = (0.5, 0.1)
SMALLEST_CHANCE = 1e-4


def measure_effects(
    fitter: Fitter, learning: Learning | None, names: list[str]
) -> dict[str, Slope]:
    """The slopes that these methods of `Piece` set up, over all the table's subjects."""
    trials, standard = fitter.trials, standard_units(fitter.trials)

    def of_piece(rows: slice) -> list[Moments]:
        piece = Piece(trials.iloc[rows], learning, fitter.observer, standard)
        with np.errstate(all="ignore"):
            return [getattr(piece, name)() for name in names]

    parts = fitter.request.mapper(of_piece, list(whole_subjects(trials, ROWS_A_PIECE)))
    return {name: group_slope([part[i] for part in parts]) for i, name in enumerate(names)}


class Piece:
    """Some subjects' trials. Arrays are [position, row, term], or [row, term] for a rating."""

    def __init__(
        self, trials: pd.DataFrame, learning: Learning | None, observer: Any, standard: Units
    ) -> None:
        self.trials, self._learning, self.standard = trials, learning, standard
        self.beliefs = latents_at(trials, Agent(observer, "constant_noise"), {})
        self.episode = self.beliefs.replay.episode
        self.subject, self.side = pd.factorize(trials["subject"])[0], self.episode.side
        self.names = trials["subject"].to_numpy()
        self.chose = (self.side >= 0) & self.episode.free & (self.episode.count > 1)
        self.offered = (self.episode.options >= 0).T[..., None]

    def learning(self) -> Moments:
        """Each option's being chosen on its recent outcomes, beside habits. It needs no fit."""
        count = self.episode.count[:, None]
        # From even chances, this factor turns a slope of the log odds into one of the chance.
        target = self._recent * count**2 / (count - 1)
        return self._of_choices(self.offered / count, target, self._habits, self._habits[..., :0])

    def dynamic_noise(self) -> Moments:
        """One step from the fits toward an inverse temperature that follows certainty."""
        drive = self._average({name: self._drive(own) for name, own in self._fitted.items()})
        certainty = self._standard(self._certainty, self.chose)[:, None]
        logs = self._logs(self._nudged)
        own = [drive, logs[..., 1:] - logs[..., :1]]
        centred = drive - np.nansum(drive, axis=0) / self.episode.count[:, None]
        rivals = [self._logs(latents) for latents in self._fitted.values()]
        shared = [*rivals, self._habits, self._stand_bys, centred * abs(centred)]
        shared.append(certainty * self._habits[..., : len(HABIT_RATES)])
        return self._of_choices(self._chances, certainty * drive, np.dstack(own), np.dstack(shared))

    def evidence(self) -> Moments:
        """Confidence on the evidence for the choice, beside earlier ratings and time."""
        index = np.sum([self._standard(x, self._rated) for x in self._evidence.T], axis=0)
        return self._of_ratings("confidence", self._rated, index, [self._time], [self._repeats])

    def context_value(self) -> Moments:
        return self._beyond_evidence(self._context, self._certainty)

    def value_confidence(self) -> Moments:
        return self._beyond_evidence(self._certainty, self._context)

    def value_ratings(self) -> Moments:
        """Value confidence on the observer's precision, beside earlier ratings."""
        rows = (self.side >= 0) & self.trials["value_confidence"].notna().to_numpy()
        return self._of_ratings("value_confidence", rows, 1 / self.beliefs["s_after"][:, 0], [], [])

    def _beyond_evidence(self, target: np.ndarray, rival: np.ndarray) -> Moments:
        def shapes(q: np.ndarray) -> np.ndarray:
            lead = lead_of_chosen(q, self.side)
            return np.hstack([lead, abs(lead)])

        nudged = lead_of_chosen(option_values(self._nudged), self.side)
        moves = [x[:, 1:] - x[:, :1] for x in (nudged, abs(nudged))]
        own = [self._evidence, self._time, *moves]
        chosen = of_chosen(chances(self._nudged), self.side)
        shared = [
            *(shapes(option_values(latents)) for latents in self._fitted.values()),
            *(of_chosen(chances(latents), self.side) for latents in self._fitted.values()),
            chosen[:, 1:] - chosen[:, :1],
            shapes(self._stand_bys),
            np.tanh(2 * lead_of_chosen(self._stand_bys, self.side)),
            self._evidence**2,
            self._repeats,
            self._earlier(self._evidence, self._rated),
            self.beliefs["p"],
            self._standard(rival, self._rated)[:, None],
        ]
        return self._of_ratings("confidence", self._rated, target, own, shared)

    def _of_choices(
        self, p: np.ndarray, target: np.ndarray, own: np.ndarray, shared: np.ndarray
    ) -> Moments:
        """A Newton step of a softmax from the chances `p` is least squares on a row an option."""
        root = np.sqrt(np.where(self.offered, p.clip(SMALLEST_CHANCE), np.nan))

        def rows(x: np.ndarray) -> np.ndarray:
            return x.transpose(1, 0, 2)[self.chose].reshape(self.chose.sum() * len(p), x.shape[2])

        def weighted(x: np.ndarray) -> np.ndarray:
            return rows(root * (x - np.nansum(p * x, axis=0)))

        taken = (np.arange(len(p))[:, None] == self.side)[..., None]
        y, subject = rows((taken - p) / root)[:, 0], self.names[self.chose].repeat(len(p))
        return moments(
            subject, y, weighted(target)[:, 0], weighted(own), weighted(shared), feeds_back=True
        )

    def _of_ratings(
        self, column: str, rows: np.ndarray, target: np.ndarray, own: list[Any], shared: list[Any]
    ) -> Moments:
        """In SDs of each subject's ratings and target, beside earlier ratings and a slow trend."""
        y = self._standard(self.trials[column].to_numpy(float), rows)
        previous = self._earlier(y[:, None], rows)
        elapsed = self._standard(np.arange(len(y)), rows)[:, None]
        own = [np.ones_like(elapsed), previous, *own, elapsed]
        shared = [self._earlier(previous, rows), elapsed**2, *shared]
        x = self._standard(target, rows)
        return moments(self.names, y, x, np.hstack(own), np.hstack(shared))

    def _standard(self, x: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """z scores within subjects on these rows, or 0 for one in whom it does not vary."""
        known = pd.Series(np.where(rows & np.isfinite(x), x, np.nan))
        subjects = known.groupby(self.subject)
        sd = subjects.transform("std")
        return ((known - subjects.transform("mean")) / sd.where(sd > 1e-12, np.inf)).to_numpy()

    def _earlier(self, x: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """On each of these rows, the values of the subject's one before."""
        earlier = np.zeros(x.shape)
        earlier[rows] = pd.DataFrame(x[rows]).groupby(self.subject[rows]).shift(fill_value=0)
        return earlier

    def _average(self, by_learner: dict[str, np.ndarray]) -> np.ndarray:
        return sum(w[:, None] * by_learner[name] for name, w in self._weights.items())  # type: ignore[return-value]

    def _drive(self, latents: Latents) -> np.ndarray:
        """The part of the log odds that comes from the values."""
        if "beta" not in latents.values:
            return self._logs(latents)
        return latents.batch.by_row(latents.values["beta"]) * option_values(latents)

    def _logs(self, latents: Latents) -> np.ndarray:
        return np.log(chances(latents).clip(1e-12))

    @cached_property
    def _weights(self) -> dict[str, np.ndarray]:
        assert self._learning
        return self._learning.row_weights(self.trials)

    @cached_property
    def _fitted(self) -> dict[str, Latents]:
        assert self._learning
        models = self._learning.models
        return {name: models[name].latents(self.trials) for name in models if name != CHANCE}

    @cached_property
    def _nudged(self) -> Latents:
        assert self._learning
        return self._learning.models[self._learning.leader].latents(self.trials, nudged=True)

    @cached_property
    def _chances(self) -> np.ndarray:
        return self._average({name: chances(self._fitted[name]) for name in self._weights})

    @cached_property
    def _habits(self) -> np.ndarray:
        return np.dstack(
            [choice_trace(self.beliefs.replay, HABIT_RATES), Offered(self.beliefs).is_right]
        )

    @cached_property
    def _stand_bys(self) -> np.ndarray:
        rate, decay, q0 = STAND_BYS.values()
        lanes = {"alpha_c": rate, "alpha_u": rate, "decay": decay, "q0": q0}
        tilted = {"alpha_plus": TILTS, "alpha_minus": TILTS[::-1]}
        return np.dstack(
            [
                unfitted(self.trials, "forgetting", self.standard, **lanes),
                unfitted(self.trials, "asymmetric", self.standard, **tilted),
            ]
        )

    @cached_property
    def _rated(self) -> np.ndarray:
        rated = self.trials["confidence"].notna() & (self.trials["phase"] == "learning")
        return self.chose & rated.to_numpy()

    @cached_property
    def _evidence(self) -> np.ndarray:
        """The chosen option's lead in value, the size of that, and the chance of the choice."""
        q = self._average({name: option_values(self._fitted[name]) for name in self._weights})
        lead = lead_of_chosen(q, self.side)
        return np.hstack([lead, abs(lead), of_chosen(self._chances, self.side)])

    @cached_property
    def _time(self) -> np.ndarray:
        trial = self.episode.time[:, None] + 1.0
        return np.hstack([trial, np.log(trial)])

    @cached_property
    def _repeats(self) -> np.ndarray:
        return of_chosen(self._habits, self.side)

    @cached_property
    def _certainty(self) -> np.ndarray:
        return self.beliefs["overall"][:, 0]

    @cached_property
    def _recent(self) -> np.ndarray:
        return recent_outcomes(self.trials, self.standard)

    @cached_property
    def _context(self) -> np.ndarray:
        """Not from the fits: a rate that is estimated near 0 would leave nothing to test."""
        return np.nanmean(self._recent, axis=0)[:, 0]
