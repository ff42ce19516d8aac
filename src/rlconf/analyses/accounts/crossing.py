"""The crossed models of decision confidence, and the agent that each of them is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, NamedTuple, Self

import pandas as pd

from rlconf.analyses.conditions import has
from rlconf.fitting.defaults import resolve_defaults
from rlconf.models.agent import Agent
from rlconf.models.catalog import get_learner
from rlconf.models.learners.observer import Observer
from rlconf.models.volatility import default_observer

NONE = "none"
FACTORS = {
    "evidence": ("p", "signed_dq", "dq"),
    "value": (NONE, "v", "sum_q", "q_chosen", "valence"),
    "certainty": (NONE, "c", "time"),
}
# Stands for the dataset's own observer in a learner's name.
OBSERVER = "observer"
STICKY = " + sticky"


class Account(NamedTuple):
    """One level of each factor."""

    evidence: str
    value: str = NONE
    certainty: str = NONE

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(term for term in self if term != NONE)


def accounts_for(trials: pd.DataFrame) -> list[Account]:
    """Every combination. Valence needs a design with both gains and losses."""
    accounts = map(Account._make, product(*FACTORS.values()))
    return [account for account in accounts if account.value != "valence" or has_valence(trials)]


def has_valence(trials: pd.DataFrame) -> bool:
    return has(trials, "valence") and trials["valence"].nunique() > 1


@dataclass(frozen=True)
class Setup:
    """A dataset's settings and the choices of method, which turn names into agents.

    `beliefs` are the observer's choices of method. The last two fields are forks of our own.
    """

    observer: Mapping[str, Any] | None = None
    outcome_scale: float | None = None
    outcome_origin: float | None = None
    beliefs: Mapping[str, Any] = field(default_factory=dict)
    context_update: str = "last"
    starts: str = "many"
    first_trials: str = "kept"
    previous_rating: str = "kept"
    certainty_scale: str = "plain"

    @property
    def relative(self) -> str:
        return "relative" if self.context_update == "last" else "relative_v_first"

    def observer_kind(self, trials: pd.DataFrame) -> str:
        return Observer.of(self.observer or Observer.inferred(trials)).kind

    def spell(self, term: str, learner: str) -> str:
        """The term in a formula.

        A learner without a context value has as `v` the mean outcome of that pair so far. Time is
        curved as C is: with a known spread of rewards, C grows as the root of their number.
        """
        rule = learner.removesuffix(STICKY)
        if term == "v":
            learns = rule != OBSERVER and "v" in get_learner(rule).learned_context
            return "v" if learns else "context_mean"
        column = {"c": "overall", "time": "trial_in_block"}.get(term)
        if column and self.certainty_scale == "log":
            return f"log({column})"
        if term == "time" and self.beliefs.get("overall_confidence") != "variance":
            return f"sqrt({column})"
        return column or term

    def parts(
        self, trials: pd.DataFrame, learner: str, terms: tuple[str, ...] | None = None
    ) -> tuple[str, str, str | None]:
        """An agent's learner, choice and confidence, for a learner such as `range + sticky`."""
        rule = learner.removesuffix(STICKY)
        if rule == OBSERVER:
            rule = self.observer_kind(trials)
        spelt = [self.spell(term, learner) for term in terms or ()]
        formula = " + ".join(["previous"] * (self.previous_rating == "kept") + spelt)
        return rule, "softmax" + STICKY * learner.endswith(STICKY), formula if terms else None

    def agent(
        self, trials: pd.DataFrame, learner: str, terms: tuple[str, ...] | None = None
    ) -> Agent:
        """Settled. It rates only if it is given `terms`."""
        stated = self.observer or default_observer(trials)
        return resolve_defaults(
            Agent(*self.parts(trials, learner, terms)),
            trials,
            outcome_scale=self.outcome_scale,
            outcome_origin=self.outcome_origin,
            observer=Observer.of(stated, **self.beliefs).completed(trials),
            shared=True,
        )

    def changed(self, name: str, value: Any) -> Self:
        """With one choice of method changed, which may be the observer's."""
        if hasattr(self, name):
            return replace(self, **{name: value})
        return replace(self, beliefs={**self.beliefs, name: value})
