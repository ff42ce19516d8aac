"""The one kind of model: a learner, and the responses that read it."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Self, TypeAlias

import numpy as np
import pandas as pd

from rlconf.errors import InputError
from rlconf.models.catalog import (
    OWN,
    built_in_parts,
    find_part,
    get_choice,
    get_learner,
    get_readout,
)
from rlconf.models.choice import ChoiceRule, Softmax
from rlconf.models.confidence import rating_likelihood
from rlconf.models.learner import Learner
from rlconf.models.observer_options import (
    check_observer,
    counts_in_points,
    observer_learner,
)
from rlconf.models.parameters import Parameter
from rlconf.models.readout import Readout, Regressors
from rlconf.models.settling import (
    check_fixed,
    note_hidden_columns,
    settle_levels,
    settle_observer,
    settle_units,
)
from rlconf.models.terms import with_contrasts
from rlconf.models.units import Units
from rlconf.models.user_models import Part, defining_module, load_models
from rlconf.models.views import Columns, Offered, latents_of

RESPONSES = ("confidence", "value_confidence", "rt")
# In a description, the learner of a model that reads whichever observer suits the table.
ANY_OBSERVER = "observer"
ANYWHERE = Parameter(-1e12, 1e12)


class Agent:
    """A learner, and the responses that read it. Any learner goes with any response.

    Parameters
    ----------
    learner
        A built-in name, a `@learning_model`, "file.py:name", or an observer with its options, as
        in `{"kind": "kalman", "drift": 4}`. None reads the observer that suits the table.
    choice
        "softmax" plus any of sticky, lapse, bias, ucb and dynamic; a `@choice_model`; or None to
        leave the choices unexplained.
    confidence, value_confidence, rt
        A formula over the latent variables and the table's columns, a built-in name, or a
        `@confidence_model`.
    likelihood
        Of the ratings: "ordinal" or "linear". By default the model's own, or ordinal.
    free
        Settings of the learner to fit too: the starting value "q0", or an observer's "drift",
        "prior_mean", "prior_variance", "prior_count" or "hazard".
    name
        For the column `model` of its fits. By default its description.

    Example
    -------
    >>> agent = Agent("absolute", choice="sticky + lapse", confidence="dq + q_chosen")
    >>> agent.name
    'absolute; choice=softmax + sticky + lapse; confidence=dq + q_chosen'
    >>> list(agent.parameters)
    ['beta', 'stickiness', 'lapse', 'alpha_c', 'alpha_u']
    """

    def __init__(
        self,
        learner: Any = "absolute",
        choice: Any = "softmax",
        confidence: Any = None,
        value_confidence: Any = None,
        rt: Any = None,
        *,
        likelihood: str | None = None,
        free: str | Iterable[str] = (),
        name: str | None = None,
    ) -> None:
        self.observer: dict[str, Any] | None = None
        if isinstance(learner, Mapping):
            check_observer(learner)
            self.observer, learner = dict(learner), learner["kind"]
        self.learner = None if learner is None else get_learner(learner)
        self.choice = None if choice in (None, "none") else get_choice(choice)
        names = free.replace(",", " ").replace("+", " ").split() if isinstance(free, str) else free
        self.free = tuple(sorted(set(names or ())))
        if likelihood and confidence is None and value_confidence is None:
            raise InputError("`likelihood` is that of the ratings, and this agent explains none.")
        self.units, self.fixed = Units(), dict[str, float]()
        self.text_levels: dict[str, list[str]] = {}
        self.observer_inferred = False
        self.readouts: dict[str, Readout] = {}
        if isinstance(self.choice, Softmax) and not self.choice.parameters:
            self.readouts["choice"] = _logistic_readout(self.choice)
        self._check_free()
        for response, given in zip(RESPONSES, (confidence, value_confidence, rt), strict=True):
            if given is not None:
                kind = likelihood and rating_likelihood(likelihood)
                self._add(get_readout(given, response, "lognormal" if response == "rt" else kind))
        if not self.responses:
            raise InputError("An agent needs a response: a choice rule, confidence or rt.")
        self._name = name

    def __repr__(self) -> str:
        return f"Agent({self.description!r})"

    @property
    def name(self) -> str:
        return self._name or self.description.replace(OWN, "")

    @property
    def description(self) -> str:
        """What `get_agent` reads back, but for a user's own parts."""
        parts = {"choice": _label(self.choice) if self.choice else "none"}
        for response, readout in self.readouts.items():
            if response != "choice":
                parts[response] = _label(readout)
                if readout.likelihood == "linear":
                    parts["likelihood"] = "linear"
        if self.free:
            parts["free"] = " + ".join(self.free)
        named = [label for key, label in parts.items() if (key, label) != ("choice", "none")]
        if self.learner is None and len(named) == 1 and self._is_named_model(named[0]):
            return named[0]
        written = [f"{key}={label}" for key, label in parts.items() if label != "softmax"]
        return "; ".join([_label(self.learner) if self.learner else ANY_OBSERVER, *written])

    @property
    def responses(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*["choice"] * bool(self.choice), *self.readouts]))

    @property
    def searches_choice(self) -> bool:
        """Whether its choices are scored by its rule, and not by a logistic regression."""
        return bool(self.choice) and "choice" not in self.readouts

    @property
    def reads_table(self) -> bool:
        return self.learner is None

    @property
    def is_observer(self) -> bool:
        return bool(self.learner and self.learner.is_observer)

    @property
    def learner_parameters(self) -> dict[str, Parameter]:
        if (learner := self._configured) is None:
            return {}
        return {**learner.parameters, **{name: learner.optional[name] for name in self.free}}

    @property
    def parameters(self) -> dict[str, Parameter]:
        """Those that are searched, or fixed. Slopes and criteria are solved for, and not here."""
        own = {n: p for readout in self.readouts.values() for n, p in readout.parameters.items()}
        return {**(self.choice.parameters if self.choice else {}), **self.learner_parameters, **own}

    @property
    def parameter_names(self) -> tuple[str, ...]:
        """The columns of a fit that describe the subject, and that recovery compares."""
        own = [name for readout in self.readouts.values() for name in readout.parameter_names]
        return tuple(dict.fromkeys([*(name for name in self.parameters if name not in own), *own]))

    @property
    def start_setting(self) -> str | None:
        """The learner's setting that `units.start` decides."""
        start = self.learner.start if self.learner else None
        return None if start in self.fixed else start

    @property
    def constants(self) -> dict[str, float]:
        """What is the same for every subject, in the learner's units."""
        start = self.start_setting
        return self.fixed | ({start: self.units.start / self.units.scale} if start else {})

    @property
    def default_method(self) -> str:
        return "map" if self.searches_choice or self.learner_parameters else "ml"

    @property
    def uses_observer(self) -> bool:
        parts = [part for part in (self.choice, *self.readouts.values()) if part]
        own = self.learner is None or self.learner.is_observer
        return own or any(part.needs_observer for part in parts)

    @property
    def uses_units(self) -> bool:
        """An observer has units of its own, and needs these only for a softmax on points."""
        if self.learner and not self.learner.is_observer:
            return True
        observer = self.observer or {"kind": self.learner.name if self.learner else "kalman"}
        return self.searches_choice and counts_in_points(observer)

    def settled(
        self,
        trials: pd.DataFrame,
        *,
        outcome_scale: float | None = None,
        outcome_origin: float | None = None,
        observer: Mapping[str, Any] | str | None = None,
        fixed: Mapping[str, float] | None = None,
        text_levels: dict[str, list[str]] | None = None,
        shared: bool = False,
    ) -> Self:
        """A copy with its scale and observer, read off the whole table where not stated.

        `resolve_defaults` goes on to estimate what takes a fit. The agent then treats any part of
        the table alike. A setting that it cannot use is refused, unless the settings are `shared`
        with other agents.
        """
        agent = copy(self)
        kind = self.learner.name if self.learner and self.is_observer else None
        if shared:
            stated_kind = observer.get("kind") if isinstance(observer, Mapping) else observer
            if not self.uses_observer or (kind and (self.observer or kind != stated_kind)):
                observer = None
            fixed = {name: x for name, x in (fixed or {}).items() if name in self._fixable}
        if observer is not None and not self.uses_observer:
            raise InputError(f"Model {self.name} reads no observer. Leave `observer` out.")
        if self.uses_observer:
            agent.observer = settle_observer(
                trials, observer, self.observer, kind, self.reads_table
            )
            unstated = observer is None and self.observer is None and agent.observer is not None
            agent.observer_inferred = unstated and bool(kind or "observed_by" not in trials)
        if agent.uses_units:
            agent.units = settle_units(trials, outcome_scale, outcome_origin, self.learner)
        elif not shared and (outcome_scale is not None or outcome_origin is not None):
            raise InputError(
                f"Model {self.name} takes outcomes as its observer does, so `outcome_scale` and "
                "`outcome_origin` do not apply. Leave them out, or set the observer's reward_range."
            )
        agent.fixed = self.fixed | check_fixed(self.name, fixed or {}, agent._fixable)
        levels = text_levels or self.text_levels or settle_levels(trials, self.readouts.values())
        agent.text_levels = levels
        agent.readouts = {name: with_contrasts(own, levels) for name, own in self.readouts.items()}
        note_hidden_columns(trials, self.readouts.values(), self.learner)
        return agent

    @property
    def _configured(self) -> Learner | None:
        """The learner, with the ranges of its settings filled in."""
        if (learner := self.learner) and learner.is_observer:
            return observer_learner(self.observer or {"kind": learner.name})
        if learner and (start := self.start_setting) and start in self.free:
            around = learner.optional[start].shifted(self.constants[start])
            return replace(learner, optional={**learner.optional, start: around})
        return learner

    @property
    def _fixable(self) -> dict[str, Parameter]:
        fixable = {**(learner.optional if (learner := self._configured) else {}), **self.parameters}
        # Outcomes can lie any distance from their zero.
        return fixable | ({learner.start: ANYWHERE} if learner and learner.start else {})

    def _check_free(self) -> None:
        learner = self._configured
        optional = [*learner.optional, *learner.parameters] if learner else []
        if unknown := [name for name in self.free if name not in optional]:
            raise InputError(
                f"{learner.name if learner else 'A model without a learner'} has no setting "
                f"{unknown[0]!r} to fit. It has: {', '.join(optional) or 'none'}."
            )
        self.free = tuple(name for name in self.free if learner and name in learner.optional)
        rule = self.choice.parameters if self.choice else {}
        if shared := [name for name in self.learner_parameters if name in rule]:
            raise InputError(f"The learner and the choice rule both have {shared[0]}. Rename one.")

    def _add(self, readout: Readout) -> None:
        """The first rating's columns in a fit have plain names, unless one is taken."""
        if readout.response in self.readouts:
            raise InputError(f"This agent has two models of {readout.response}. Keep one.")
        taken = {*readout.searched, *(readout.weight or ())[:1]} & set(self.parameter_names)
        plain = readout.response != "rt" and not (taken or set(self.readouts) - {"choice"})
        prefix = "" if plain else f"{readout.response}_"
        self.readouts[readout.response] = replace(readout, prefix=prefix)

    def _is_named_model(self, label: str) -> bool:
        """Whether the label alone brings back this agent."""
        part = built_in_parts().get(label)
        own = label.startswith(OWN) and self.responses not in (("rt",), ("choice",))
        return own or bool(part and getattr(part, "response", "choice") == self.responses[0])


Model: TypeAlias = str | Agent | Part


def get_agent(model: Model) -> Agent:
    """From an agent, one of its parts, a name, or a description such as `absolute; rt=dq`."""
    if isinstance(model, Agent):
        return model
    if isinstance(model, str) and ";" in model:
        return _from_description(model)
    part = find_part(model)
    if isinstance(part, Learner):
        return Agent(part)
    if isinstance(part, ChoiceRule):
        return Agent("absolute" if part.parameters else None, part)
    if isinstance(part, Readout):
        return Agent(None, None, **{"rt" if part.response == "rt" else "confidence": part})  # type: ignore[arg-type]
    raise InputError(
        f"There is no model {model!r}. Choose from {', '.join(built_in_parts())}, "
        "or give your own as file.py:name."
    )


def get_agents(models: Model | Sequence[Model]) -> list[Agent]:
    if isinstance(models, str) or not isinstance(models, Sequence):
        return [get_agent(models)]
    return [get_agent(model) for model in models]


def user_agents(paths: Iterable[str]) -> list[Agent]:
    """An agent for each model in these files."""
    return [get_agent(part) for path in paths for part in load_models(path).values()]


def _from_description(text: str) -> Agent:
    learner, *rest = (part.strip() for part in text.split(";"))
    parts: dict[str, Any] = {
        key.strip(): value.strip() for key, _, value in (part.partition("=") for part in rest)
    }
    if unknown := sorted(set(parts) - {"choice", *RESPONSES, "likelihood", "free"}):
        raise InputError(
            f"Cannot read {unknown[0]!r} in {text!r}. Write `absolute; choice=sticky`."
        )
    return Agent(None if learner == ANY_OBSERVER else learner, **parts)


def _label(part: Part) -> str:
    return part.name if defining_module(part).startswith("rlconf.") else OWN + part.name


def _logistic_readout(rule: Softmax) -> Readout:
    def equation(t: Columns) -> Regressors:
        offered = Offered(latents_of(t), raw=True)
        leads = {name: np.diff(x(offered), axis=0)[0].T for name, x in rule.regressors.items()}
        return {name: x[0] if len(x) == 1 else x for name, x in leads.items()}

    return Readout(
        name=rule.name,
        equation=equation,
        response="choice",
        likelihood="logistic",
        signed=True,
        broadcasts=True,
        by_trial=True,
        terms=tuple(rule.regressors),
        needs_observer=rule.needs_observer,
    )
