"""A learner: a rule from outcomes to latent variables."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from rlconf.errors import InputError
from rlconf.models.parameters import Parameter

Rule = Callable[..., None]
Fields = dict[str, np.ndarray]
RULE_ARGUMENTS = ("chosen", "other", "context", "outcome", "forgone", "p")
STARTING_VALUE = Parameter(-1, 1, shape=(2, 2))
# The field in which a rule may keep the error that it learns from.
ERROR = "prediction_error"


@dataclass(frozen=True, eq=False)
class Learner:
    """Made by `learning_model`.

    A field of `option_state` or `context_state` starts at a number, or at the parameter or setting
    that it names. Last among the option's come any that start at None: these are read only after
    an update, which saves recording them before it. `settings` are constants that the rule reads as
    it does parameters, and an agent can free those that are `optional`.
    """

    name: str
    rule: Rule
    parameters: Mapping[str, Parameter]
    option_state: Mapping[str, float | str | None]
    context_state: Mapping[str, float | str] = field(default_factory=lambda: {"v": 0.0})
    settings: Mapping[str, float] = field(default_factory=dict)
    optional: Mapping[str, Parameter] = field(default_factory=dict)
    # What becomes of an option while trials pass: between(option, trials, p).
    between: Rule | None = None
    # An observer's value q and its SD s, from an option's fields.
    believe: Callable[[Fields, Mapping[str, Any]], Fields] | None = None
    # The setting that holds the outcome expected at first, unless the rule states its own.
    start: str | None = None
    # It states a starting value other than 0, in the outcomes' nearest power of ten.
    states_a_number: bool = False
    # Its `q` estimates an outcome, or one's difference from `v`, or has no unit.
    value_of: Literal["outcome", "difference"] | None = "outcome"

    @property
    def is_observer(self) -> bool:
        return self.believe is not None

    @property
    def remembered(self) -> list[str]:
        """The option's fields that have a value before the trial's outcome."""
        return [name for name, start in self.option_state.items() if start is not None]

    @property
    def learned_context(self) -> list[str]:
        """The context's fields that the rule uses."""
        return [name for name in self.context_state if name in self.rule.__code__.co_names]

    @property
    def where(self) -> str:
        return f"Model {self.name} ({inspect.getfile(self.rule)})"


def learning_model(
    bare_rule: None = None,
    /,
    *,
    option_state: Mapping[str, float | Parameter] | None = None,
    context_state: Mapping[str, float | Parameter] | None = None,
    **parameters: Parameter,
) -> Callable[[Rule], Learner]:
    """Turn `rule(chosen, other, context, outcome, forgone, p)` into a learner.

    The rule updates `chosen.q`, `other.q` and `context.v` in place after one outcome. `forgone` is
    NaN when it was not shown. A rule that tests `isnan(outcome)` also runs after a choice without
    feedback.

    Parameters
    ----------
    option_state, context_state
        More fields, or starting values other than 0. A starting value that is a `Parameter` is
        fitted, as `<field>0`. What the rule puts in `chosen.prediction_error`, if that is among
        them, is what `predict` reports.
    **parameters
        What the rule reads from `p`. Those of the choice rule, such as `beta`, are added.

    Returns
    -------
    A decorator. What it makes is accepted wherever a model or a learner is.

    Example
    -------
    >>> from rlconf import RATE
    >>> @learning_model(alpha=RATE)
    ... def delta(chosen, other, context, outcome, forgone, p):
    ...     chosen.q += p.alpha * (outcome - chosen.q)
    """
    stated = {**(option_state or {}), **(context_state or {})}
    fitted = {f"{name}0": start for name, start in stated.items() if isinstance(start, Parameter)}
    if bare_rule or not (parameters or fitted):
        raise InputError("A learning model needs a parameter, as in @learning_model(alpha=RATE).")

    def starts(state: Mapping[str, float | Parameter] | None) -> dict[str, float | str]:
        return {
            name: f"{name}0" if isinstance(start, Parameter) else start
            for name, start in (state or {}).items()
        }

    def define(rule: Rule) -> Learner:
        options, own = {"q": 0.0, **starts(option_state)}, parameters | fitted
        settings = {}
        if "q0" not in own:
            settings, options["q"] = {"q0": float(options["q"])}, "q0"
        learner = Learner(
            rule.__name__,
            rule,
            own,
            options,
            {"v": 0.0, **starts(context_state)},
            settings,
            dict.fromkeys(settings, STARTING_VALUE),
            start=None if stated.keys() & {"q", "v"} else "q0",
            states_a_number=any(start != 0 for start in stated.values()),
        )
        if len(inspect.signature(rule).parameters) != len(RULE_ARGUMENTS):
            arguments = ", ".join(RULE_ARGUMENTS)
            raise InputError(f"{learner.where} must take the arguments ({arguments}).")
        for name, parameter in parameters.items():
            if name == "beta":
                raise InputError(
                    f"{learner.where} declares beta, which the softmax has. Remove it."
                )
            if not isinstance(parameter, Parameter):
                raise InputError(
                    f"{learner.where}: {name} must be RATE or Parameter(lower, upper)."
                )
        return learner

    return define
