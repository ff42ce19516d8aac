"""An agent's observer, units, levels and fixed parameters: as stated, or else inferred."""

import json
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import isfinite
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from rlconf.data.design import explore
from rlconf.errors import InputError, TableNote
from rlconf.models.episode import RESPONSES, subsample
from rlconf.models.latents import Latents, is_latent
from rlconf.models.learners.contract import Learner
from rlconf.models.learners.observer import Observer, StatedObserver, uniform_variance
from rlconf.models.parameters import Parameter
from rlconf.models.replay import Replay, Settings, has_latents, is_observed
from rlconf.models.units import Units, infer_scale, is_recorded, outcome_size, power_of_ten

ENOUGH_ROWS = 10_000


def settle_observer(
    trials: pd.DataFrame,
    stated: StatedObserver | None,
    own: Observer | None,
    learner: Learner | None,
) -> Observer | None:
    """`own` is the agent's. None means the table's own beliefs."""
    if learner and learner.is_observer:
        return _learning_observer(trials, stated, own or Observer(learner.name))
    stated = own if stated is None else stated
    if stated is None:
        if is_observed(trials) and "observed_by" in trials:
            return Observer.of(json.loads(trials["observed_by"].iloc[0]))
        if is_observed(trials) and learner is None:
            return None
    return (Observer.inferred(trials) if stated is None else Observer.of(stated)).completed(trials)


def _learning_observer(
    trials: pd.DataFrame, stated: StatedObserver | None, own: Observer
) -> Observer:
    """Stating one option leaves the others as they would have been inferred."""
    given = Observer.of(
        {"kind": own.kind, **stated} if isinstance(stated, Mapping) else stated or own
    )
    if given.kind != own.kind:
        raise InputError(f"This agent's learner is {own.kind}, but `observer` is {given.kind}.")
    if not own.agrees_with(given):
        raise InputError("This agent's learner has other options than `observer`. Leave one out.")
    observer = own.updated(given)
    if observer.reward_range is None:
        observer = Observer.inferred(trials, own.kind).updated(observer)
    if own.kind == "kalman" and observer.prior_variance is None:
        observer = replace(observer, prior_variance=uniform_variance(*observer.ends))
    return observer.completed(trials)


def note_hidden_columns(trials: pd.DataFrame, variables: Iterable[str], agent: Settings) -> None:
    """A formula's name means the latent variable, even if the table has a column of that name."""
    if agent.learner is None or has_latents(trials):
        return
    for name in sorted(name for name in variables if name in trials and is_latent(name, agent)):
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
    scaling = learner.scaling if learner else "spread"
    if scale is None and scaling is None:
        scale = 1
    if scale is None and learner and scaling == "power of ten":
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


def probe(trials: pd.DataFrame, agent: Settings, values: Mapping[str, float]) -> Latents:
    """The latent variables at these values on a sample of the trials, or of random choices."""
    sample = subsample(trials, ENOUGH_ROWS)
    if not is_recorded(sample):
        sample = explore(sample).assign(**{n: np.nan for n in RESPONSES if n not in sample})
    replay = Replay(sample, agent)
    return Latents(replay, values, replay.everything.batch(np.arange(len(replay.subjects))))


def value_scale(t: Latents) -> float:
    """The power of ten by which the values of the options on offer differ.

    A class may make anything of the outcomes, so only running it tells.
    """
    q = t.own.options["q"]
    leads = np.fmax.reduce(q) - np.fmin.reduce(q)
    if not (leads := leads[np.isfinite(leads) & (leads > 0)]).size:
        return 1.0
    return float(10 ** np.round(np.log10(np.quantile(leads, 0.99))))


def check_fixed(model: str, fixed: Any, known: Mapping[str, Parameter]) -> dict[str, float]:
    if not isinstance(fixed, Mapping):
        raise InputError(f"`fixed` maps names to values, as in {{'alpha_u': 0}}, not {fixed!r}.")
    for name, value in fixed.items():
        if name not in known:
            raise InputError(
                f"Model {model} has no parameter {name!r} to fix. It has: "
                f"{', '.join(known) or 'none'}. To fix a slope at 0, leave its term out."
            )
        lower, upper = known[name].limits
        if not (_is_number(value) and lower <= value <= upper):
            raise InputError(
                f"{name} must be fixed within {lower:g} to {upper:g}, not at {value!r}."
            )
    return {name: float(value) for name, value in fixed.items()}


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and isfinite(value)
