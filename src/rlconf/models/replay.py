"""A settled agent on a table: the runs of its learner, and of the observer beside it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from rlconf.data.design import payoffs
from rlconf.errors import InputError
from rlconf.models.episode import Episode, Feedback, Selection, by_position, episode_of
from rlconf.models.learner import Learner
from rlconf.models.observer_options import OPTIONS, as_text, observer_learner
from rlconf.models.rewards import observed_rewards, pooled_sds, stated_sds
from rlconf.models.run import Run, check_rule

if TYPE_CHECKING:
    from rlconf.models.agent import Agent

# What `observe` adds to a table.
OBSERVED = (
    *("m_left", "m_right", "s_left", "s_right", "overall", "m_chosen", "m_unchosen", "p"),
    *("mean_outcome", "m_after", "s_after", "n_seen", "reward", "reward_forgone"),
    *("prediction_error", "trial_in_block", "option_chosen", "option_unchosen"),
)
NO_SPREAD = np.empty((0, 0))


def is_observed(trials: pd.DataFrame) -> bool:
    """Whether `observe` made this table. A user's own may well have a `p` or an `overall`."""
    return {"overall", "p", "trial_in_block"} <= set(trials.columns)


def has_latents(trials: pd.DataFrame) -> bool:
    """Whether `observe` or `predict` made this table, so that such columns are not the user's."""
    return is_observed(trials) or "log_likelihood" in trials


class Replay:
    """Each subject's rows lie together, in order. While `playing`, the table is a design.

    `fitted_sds` are the `pooled_sds` of the table that was fitted, and NaN where not known.
    """

    def __init__(
        self,
        trials: pd.DataFrame,
        agent: "Agent",
        playing: bool = False,
        fitted_sds: np.ndarray | float = np.nan,
    ) -> None:
        self.trials, self.agent, self.playing, self._fitted_sds = trials, agent, playing, fitted_sds
        codes, names = pd.factorize(trials["subject"])
        self.subjects: list[str] = names.tolist()
        self.starts = np.append(np.flatnonzero(np.diff(codes, prepend=-1)), len(codes))
        if len(self.starts) > len(names) + 1:
            raise InputError("A subject's trials must lie together. Sort the table by subject.")
        self._columns: dict[str, np.ndarray] = {}
        self._computed: dict[str, np.ndarray] = {}
        self._runs: dict[Learner, Run] = {}

    @cached_property
    def supplied(self) -> frozenset[str]:
        """The columns that stand for latent variables, for a model that names no learner."""
        if self.playing or not self.agent.reads_table:
            return frozenset()
        names, observer = frozenset(self.trials.columns), self.agent.observer
        made_by = self.trials["observed_by"].iloc[0] if "observed_by" in names else None
        same = observer is None or made_by == as_text(observer)
        if made_by and "log_likelihood" in names:
            # `predict` gives it in the outcomes' unit, and models read it on 0 to 1.
            names -= {"prediction_error"}
        return names if is_observed(self.trials) and same else names.difference(OBSERVED)

    def column(self, name: str) -> np.ndarray:
        if name not in self._columns:
            column = self.trials[name]
            self._columns[name] = (
                column.to_numpy(float, na_value=np.nan)
                if is_numeric_dtype(column)
                else column.to_numpy(object)
            )
        return self._columns[name]

    def computed(self, name: str, compute: Callable[[], np.ndarray]) -> np.ndarray:
        """A value for every row, worked out once."""
        if name not in self._computed:
            self._computed[name] = compute()
        return self._computed[name]

    @cached_property
    def everything(self) -> Selection:
        return Selection(self.starts, np.ones(len(self.trials), bool))

    @cached_property
    def episode(self) -> Episode:
        return episode_of(self.trials)

    @cached_property
    def learning(self) -> Run:
        learner, units = self.agent.learner, self.agent.units
        if learner is None or learner.is_observer:
            return self.observing
        outcomes, shows_forgone = self._shown
        feedback = Feedback((outcomes - units.origin) / units.scale, shows_forgone, NO_SPREAD)
        check_rule(learner, self.episode, feedback)
        return Run(learner, self.episode, feedback, self.starts, playing=self.playing)

    @cached_property
    def observing(self) -> Run:
        if (observer := self.agent.observer) is None:
            raise InputError(
                "This needs beliefs that the table lacks, and no observer is known. State one."
            )
        learner, (outcomes, shows_forgone) = observer_learner(observer), self._shown
        rewards, spread = observed_rewards(observer, self.trials, outcomes), NO_SPREAD
        if "tau" in learner.option_state:
            spread = self._stated_sds
            if (spread[~np.isnan(rewards)] <= 0).any():
                raise InputError(
                    "outcome_sd must be above 0. Leave it empty where it is not known."
                )
            if np.isnan(spread[self.episode.options >= 0]).any():
                spread = np.where(np.isnan(spread), self._pooled[self.subject_of_row, None], spread)
        feedback = Feedback(rewards, shows_forgone, spread)
        return Run(learner, self.episode, feedback, self.starts, observer, self.playing)

    @property
    def pooled_sds(self) -> np.ndarray | None:
        """Each subject's, if the observer learns from an outcome whose SD nobody stated."""
        observer = self.agent.observer
        if not (observer and "outcome_sd" in OPTIONS[observer["kind"]] and "left" in self.trials):
            return None
        return self._pooled if np.isnan(self._stated_sds[~np.isnan(self._shown[0])]).any() else None

    @cached_property
    def subject_of_row(self) -> np.ndarray:
        return np.arange(len(self.subjects)).repeat(np.diff(self.starts))

    def run_on(self, learner: Learner, rewards: Callable[[], list[np.ndarray]]) -> Run:
        """Another learner, on the chosen and the forgone option's `rewards`."""
        if learner not in self._runs:
            outcomes = by_position(self.episode, *rewards())
            feedback = Feedback(outcomes, self._shown[1], NO_SPREAD)
            self._runs[learner] = Run(learner, self.episode, feedback, self.starts)
        return self._runs[learner]

    @cached_property
    def _stated_sds(self) -> np.ndarray:
        return stated_sds(self.agent.observer or {}, self.trials, self.episode)

    @cached_property
    def _pooled(self) -> np.ndarray:
        observer, outcomes = self.agent.observer or {}, self._shown[0]
        own = pooled_sds(observer, self.episode, outcomes, self.subject_of_row)
        return np.where(np.isnan(self._fitted_sds), own, self._fitted_sds)

    @cached_property
    def _shown(self) -> tuple[np.ndarray, np.ndarray]:
        """The outcomes by position, and the trials on which a forgone one may be seen."""
        if self.playing:
            return payoffs(self.trials), self.column("shows_forgone") == 1
        outcomes = by_position(self.episode, self.column("outcome"), self.column("forgone"))
        return outcomes, np.ones(len(outcomes), bool)
