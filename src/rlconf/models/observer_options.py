"""An observer's options: checked, filled in from the table, and turned into a learner."""

import json
from collections.abc import Mapping
from dataclasses import replace
from math import isfinite
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from rlconf.errors import InputError
from rlconf.models.learner import Learner
from rlconf.models.observers import OBSERVERS, Options
from rlconf.models.parameters import Parameter
from rlconf.models.rewards import MIDPOINTS, midpoints
from rlconf.models.units import outcome_size, shown_outcomes, tame

OPTIONS = {
    "beta": ["reward_range"],
    "normal": ["reward_range"],
    "kalman": ["reward_range", "prior_mean", "prior_variance", "drift", "outcome_sd"],
    "bernoulli": ["prior_count", "decay"],
    "change_point": ["reward_range", "prior_mean", "hazard", "circular", "outcome_sd"],
}
# Choices of method that any observer takes. The first value is the default.
METHODS: dict[str, list[Any]] = {
    "shape_prior_mean": [5],
    "value_summary": ["mode", "mean"],
    "overall_confidence": ["sd", "variance"],
    "rated": ["mean", "outcome"],
}
# The option of a Kalman filter that each sets, and its value by any word but "dataset".
# None is the option's default.
KALMAN_FORKS: dict[str, tuple[str, dict[str, float | None]]] = {
    "kalman_prior_mean": ("prior_mean", {"middle": None, "zero": 0}),
    "kalman_drift": ("drift", {"none": 0}),
}
WORDS = {
    "beta": "Beta observer",
    "normal": "normal observer",
    "kalman": "Kalman filter",
    "bernoulli": "Bernoulli observer of the chance of the better outcome",
    "change_point": "change-point observer",
}


def complete_observer(
    trials: pd.DataFrame, stated: Options | str | None = None, **settings: Any
) -> dict[str, Any]:
    """With all that depends on the table filled in, so that any part of it gets the same one."""
    observer = with_methods(infer_observer(trials) if stated is None else stated, **settings)
    check_observer(observer)
    if "reward_range" in OPTIONS[observer["kind"]]:
        default = None
        if observer["kind"] == "beta":
            default = (0, 1) if 0 < outcome_size(trials) <= 1 else (0, 100)
        low, high = observer.get("reward_range") or default or outcome_range(trials)
        observer["reward_range"] = [low, high]
    if observer["kind"] == "bernoulli" and not observer.keys() & MIDPOINTS:
        observer |= midpoints(trials)
    return observer


def with_methods(stated: Options | str, **settings: Any) -> dict[str, Any]:
    """The observer's options, with these choices of method folded in."""
    if not isinstance(stated, str | Mapping):
        raise InputError(f"An observer is a kind, or a dict of `kind` and options, not {stated!r}.")
    observer: dict[str, Any] = {"kind": stated} if isinstance(stated, str) else dict(stated)
    for name, value in settings.items():
        if name in KALMAN_FORKS:
            option, values = KALMAN_FORKS[name]
            _require_one_of(name, value, ["dataset", *values])
            if value in values and observer.get("kind") == "kalman":
                observer.pop(option, None)
                observer |= {} if values[value] is None else {option: values[value]}
        elif name not in METHODS or value != METHODS[name][0]:
            observer[name] = value
    return observer


def infer_observer(trials: pd.DataFrame, kind: str | None = None) -> dict[str, Any]:
    """Bernoulli if outcomes take two values (within each valence), else Kalman over their range.

    It takes the payoffs to be stable. `follow_task` estimates how they change.
    """
    if kind is None:
        groups = trials.groupby("valence", dropna=False) if "valence" in trials else [(0, trials)]
        binary = all(len(np.unique(tame(shown_outcomes(own)))) <= 2 for _, own in groups)
        kind = "bernoulli" if binary else "kalman"
    if kind == "bernoulli":
        return {"kind": kind}
    low, high = outcome_range(trials)
    if kind == "beta":
        # It takes no outcome beyond its range, and a replay can show ones that nobody saw.
        ends = next((end for end in (1, 100) if low >= 0 and high <= end), None)
        low, high = (0, ends) if ends else (low, high)
    prior = {"prior_variance": uniform_variance(low, high)} if kind == "kalman" else {}
    return {"kind": kind, "reward_range": [low, high], **prior}


def uniform_variance(low: float, high: float) -> float:
    return (high - low) ** 2 / 12


def agree(one: Options, other: Options) -> bool:
    """Whether no option that both state differs."""
    return all(np.array_equal(one[name], other[name]) for name in one.keys() & other.keys())


def outcome_range(trials: pd.DataFrame) -> tuple[float, float]:
    shown = tame(shown_outcomes(trials))
    if not shown.size or shown[0] == shown[-1]:
        raise InputError("The outcomes do not vary. Set the observer's reward_range.")
    return float(shown[0]), float(shown[-1])


def observer_learner(observer: Options) -> Learner:
    """The learner of a complete observer, with the ranges of the settings that can be fitted."""
    low, high = observer.get("reward_range", (0, 1))
    width = high - low
    defaults = {
        "prior_mean": (low + high) / 2,
        "prior_variance": (width / 10) ** 2,
        "drift": 0,
        "prior_count": 1,
        "decay": 0,
        "hazard": 0.1,
        "circular": 0,
    }
    ranges = {
        "prior_mean": Parameter(low - width / 2, high + width / 2, (2, 2), (low, high)),
        "prior_variance": Parameter(0, width**2, (1.1, 3), (width**2 / 100, width**2 / 10)),
        "drift": Parameter(0, width**2 / 4, (1.1, 3), (width**2 / 2000, width**2 / 100)),
        "prior_count": Parameter(1, 30, (1.1, 3), (1, 8)),
        "decay": Parameter(0, 1, (1.1, 3), (0.05, 0.3)),
        "hazard": Parameter(0, 1, (1.1, 3), (0.05, 0.3)),
    }
    own = [name for name in OPTIONS[observer["kind"]] if name in defaults]
    settings = {name: float(observer.get(name, defaults[name])) for name in own}
    return replace(
        OBSERVERS[observer["kind"]],
        settings=settings | {"low": low, "width": width},
        optional={name: ranges[name] for name in own if name in ranges},
    )


def counts_in_points(observer: Options) -> bool:
    """Whether its values are in the outcomes' own unit, and not on 0 to 1."""
    return observer["kind"] not in ("beta", "bernoulli")


def describe_observer(observer: Options) -> str:
    """An `observer` entry in words."""
    options = [
        f"{name.replace('_', ' ')} {' to '.join(f'{x:.4g}' for x in np.ravel(observer[name]))}"
        for name in OPTIONS[observer["kind"]]
        if name in observer
    ]
    text = WORDS[observer["kind"]]
    return f"{text} ({', '.join(options)})" if options else text


def as_text(settings: Mapping[str, Any]) -> str:
    """For a cell of a table. `json.loads` reads it back."""
    return json.dumps(dict(settings), sort_keys=True, default=float)


def check_observer(observer: Options) -> None:
    kind = observer.get("kind")
    if kind not in OPTIONS:
        raise InputError(f"Unknown observer kind {kind!r}. Use one of: {', '.join(OPTIONS)}.")
    recorded = MIDPOINTS if kind == "bernoulli" else ()
    if unknown := sorted(set(observer) - {"kind", *OPTIONS[kind], *METHODS, *recorded}):
        known = ", ".join(OPTIONS[kind])
        raise InputError(f"A {kind} observer has no option {unknown[0]!r}. Its options: {known}.")
    if (ends := observer.get("reward_range")) is not None:
        is_pair = np.shape(ends) == (2,) and all(isinstance(end, Real) for end in ends)
        if not (is_pair and -np.inf < ends[0] < ends[1] < np.inf):
            raise InputError(f"reward_range must be [lowest, highest], not {ends}.")
    for name in observer.keys() - {"kind", "reward_range"}:
        value = observer[name]
        if name in ("value_summary", "overall_confidence", "rated"):
            _require_one_of(name, value, METHODS[name])
        elif not (isinstance(value, Real) and isfinite(value)):
            raise InputError(
                f"The observer's {name} must be a number, not {value!r}. To fit it, name it in "
                "the agent's `free`."
            )
    if observer.get("rated") == "outcome" and kind != "kalman":
        raise InputError(f"Only a Kalman observer rates the next outcome, and this one is {kind}.")
    if not (observer.get("prior_variance", 1) > 0 and observer.get("drift", 0) >= 0):
        raise InputError("A Kalman observer needs prior_variance above 0, and drift of 0 or more.")
    if not all(0 <= observer.get(name, 0) <= 1 for name in ("hazard", "decay")):
        raise InputError("An observer's hazard and decay lie within 0 to 1.")
    if not (observer.get("prior_count", 1) >= 1 and observer.get("outcome_sd", 1) > 0):
        raise InputError("An observer's prior_count is from 1, and its outcome_sd is above 0.")


def _require_one_of(name: str, value: Any, allowed: list[str]) -> None:
    if value not in allowed:
        raise InputError(f"{name} must be {' or '.join(map(repr, allowed))}, not {value!r}.")
