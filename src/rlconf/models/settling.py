"""An agent's observer, units, levels and fixed parameters: as stated, or else inferred."""

import json
import warnings
from collections.abc import Iterable, Mapping
from math import isfinite
from numbers import Real
from typing import Any

import pandas as pd
from pandas.api.types import is_numeric_dtype

from rlconf.errors import InputError, TableNote
from rlconf.models.latents import is_latent
from rlconf.models.learner import Learner
from rlconf.models.observer_options import (
    agree,
    complete_observer,
    infer_observer,
    uniform_variance,
    with_methods,
)
from rlconf.models.parameters import Parameter
from rlconf.models.readout import Readout
from rlconf.models.replay import has_latents, is_observed
from rlconf.models.terms import HIGH_LEVELS, text_levels
from rlconf.models.units import Units, infer_scale, outcome_size, power_of_ten


def settle_observer(
    trials: pd.DataFrame,
    stated: Any,
    own: Mapping[str, Any] | None,
    kind: str | None,
    reads_table: bool,
) -> dict[str, Any] | None:
    """`own` is the agent's, and `kind` that of a learner which is an observer.

    None means the table's own beliefs.
    """
    if kind:
        return _learning_observer(trials, stated, own or {"kind": kind})
    stated = own if stated is None else stated
    if stated is None:
        if is_observed(trials) and "observed_by" in trials:
            return json.loads(trials["observed_by"].iloc[0])
        if is_observed(trials) and reads_table:
            return None
    return complete_observer(trials, stated)


def _learning_observer(trials: pd.DataFrame, stated: Any, own: Mapping[str, Any]) -> dict[str, Any]:
    """Stating one option leaves the others as they would have been inferred."""
    stated, kind = {} if stated is None else with_methods(stated), own["kind"]
    if stated.get("kind", kind) != kind:
        raise InputError(f"This agent's learner is {kind}, but `observer` is {stated['kind']}.")
    if not agree(own, stated):
        raise InputError("This agent's learner has other options than `observer`. Leave one out.")
    observer = {**own, **stated}
    if "reward_range" not in observer:
        observer = infer_observer(trials, kind) | observer
    observer = complete_observer(trials, observer)
    if kind == "kalman":
        observer.setdefault("prior_variance", uniform_variance(*observer["reward_range"]))
    return observer


def settle_levels(trials: pd.DataFrame, readouts: Iterable[Readout]) -> dict[str, list[str]]:
    """Of the text columns in formulas, so that a slope is the same contrast for every subject."""
    levels: dict[str, list[str]] = {}
    for readout in readouts:
        for name in readout.variables.intersection(trials.columns).difference(HIGH_LEVELS):
            if not is_numeric_dtype(trials[name]):
                used = (trials["phase"] != "transfer") | readout.in_transfer
                if readout.response in trials and trials[readout.response].notna().any():
                    used &= trials[readout.response].notna()
                levels[name] = sorted({*levels.get(name, ()), *text_levels(trials[name][used])})
    return levels


def note_hidden_columns(
    trials: pd.DataFrame, readouts: Iterable[Readout], learner: Learner | None
) -> None:
    """A formula's name means the latent variable, even if the table has a column of that name."""
    if learner is None or has_latents(trials):
        return
    named = {name for readout in readouts for name in readout.variables if name in trials}
    for name in sorted(name for name in named if is_latent(name, learner)):
        warnings.warn(
            f"In the formula, {name!r} is the model's latent variable and not the table's column. "
            "To use the column, rename it.",
            TableNote,
            stacklevel=1,
        )


def settle_units(trials: pd.DataFrame, scale: Any, origin: Any, learner: Learner | None) -> Units:
    if scale is not None and not (_is_number(scale) and scale > 0):
        raise InputError(f"The outcome scale must be above 0, not {scale}.")
    if origin is not None and not _is_number(origin):
        raise InputError(f"The outcome origin must be a number, not {origin}.")
    if scale is None and learner and learner.states_a_number:
        scale = power_of_ten(trials)
        _require_start_in_scale(learner, scale, outcome_size(trials))
    return Units(float(scale or infer_scale(trials)), float(origin or 0))


def _require_start_in_scale(learner: Learner, scale: float, largest: float) -> None:
    """A start of 50 among outcomes up to 100 was not meant in hundreds."""
    for start in (learner.settings.get("q0"), learner.context_state["v"]):
        if scale > 1 and isinstance(start, Real) and abs(float(start)) * scale > 2 * largest:
            raise InputError(
                f"{learner.where} starts at {start:g}, and outcomes reach {largest:g}. Say in what "
                "unit it sees them: `outcome_scale=1` takes them as recorded."
            )


def check_fixed(model: str, fixed: Any, known: Mapping[str, Parameter]) -> dict[str, float]:
    if not isinstance(fixed, Mapping):
        raise InputError(f"`fixed` maps names to values, as in {{'alpha_u': 0}}, not {fixed!r}.")
    for name, value in fixed.items():
        if name not in known:
            raise InputError(
                f"Model {model} has no parameter {name!r} to fix. It has: "
                f"{', '.join(known) or 'none'}. To fix a slope at 0, leave its term out."
            )
        lower, upper = known[name].lower, known[name].upper
        if not (_is_number(value) and lower <= value <= upper):
            raise InputError(
                f"{name} must be fixed within {lower:g} to {upper:g}, not at {value!r}."
            )
    return {name: float(value) for name, value in fixed.items()}


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and isfinite(value)
