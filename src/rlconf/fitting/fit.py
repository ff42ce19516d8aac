"""`rlconf.fit`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from rlconf.data.table import check_trials
from rlconf.errors import InputError
from rlconf.fitting.covariates import Between, read_study
from rlconf.fitting.defaults import resolve_defaults
from rlconf.fitting.estimates import NO_EFFECT, status_of
from rlconf.fitting.stages import Fitting, fit_agent
from rlconf.fitting.subjects import OK, sessions_apart, sessions_named
from rlconf.models.agent import Agent, Model, get_agent

Estimator = Callable[[pd.DataFrame, Agent, Fitting], pd.DataFrame]


def fit(
    trials: pd.DataFrame,
    model: Model,
    method: str | None = None,
    *,
    joint: bool = False,
    fixed: Mapping[str, float] | None = None,
    outcome_scale: float | None = None,
    outcome_origin: float | None = None,
    observer: Mapping[str, Any] | str | None = None,
    by: str = "subject",
    between: Between | None = None,
    covariates: pd.DataFrame | None = None,
    starts: str = "many",
    seed: int = 0,
) -> pd.DataFrame:
    """Fit a model to each subject.

    Parameters
    ----------
    trials
        A trial table.
    model
        An `Agent`, a built-in name, "file.py:name", or a decorated function.
    method
        "ml", "map" or "eb". By default "map" if the learner or the choice rule has parameters,
        and else "ml".
    joint
        Maximise one likelihood of all responses. By default the choices come first, and ratings
        and RTs are fitted to the values that those gave.
    fixed
        Parameters to hold at a value.
    outcome_scale, outcome_origin
        The learner sees (outcome - origin) / scale, and its values start at a stated origin. By
        default the scale follows the outcomes, the origin is 0, and the start is estimated.
    observer
        Whose beliefs a model reads if its learner has none: a kind, or a dict of `kind` and
        options. Inferred if not given.
    by
        "subject", or "session" for a row for each of a subject's sessions.
    between, covariates
        Groups and scores, as for `sample`. The method is then "eb", and shrinks each subject toward
        the likes of them. To test a difference use `sample`, and not these estimates.
    starts, seed
        "many" screened starts, which `seed` shifts, or a "single" local search.

    Returns
    -------
    A row a subject: the estimates with their `_se`, `nll`, `bic`, `status`, and the settings that
    `predict` needs. A flag that holds for the whole design is in `design_flags`, not in `status`.

    Example
    -------
    >>> import rlconf
    >>> trials = rlconf.simulate("gain_loss", subjects=2)
    >>> fit(trials, "absolute", fixed={"alpha_u": 0})["n_parameters"].tolist()
    [2, 2]
    """
    how, agent, table = Fitting(method, joint, starts, seed), get_agent(model), check_trials(trials)
    agent = resolve_defaults(
        agent,
        table,
        outcome_scale=outcome_scale,
        outcome_origin=outcome_origin,
        observer=observer,
        fixed=fixed,
    )
    return fit_settled(table, agent, how, by, between, covariates)


def fit_settled(
    trials: pd.DataFrame,
    agent: Agent,
    how: Fitting,
    by: str = "subject",
    between: Between | None = None,
    covariates: pd.DataFrame | None = None,
    estimate: Estimator = fit_agent,
) -> pd.DataFrame:
    """`fit`, for a checked table and a settled agent. Without covariates, by `estimate`."""
    if by not in ("subject", "session"):
        raise InputError(f"`by` is subject or session, not {by!r}.")
    require_responses(trials, agent.columns)
    if between is not None or covariates is not None:
        return _fit_between(trials, agent, how, by, between, covariates)
    units = sessions_apart(trials) if by == "session" else trials
    return finish_fits(estimate(units, agent, how), by)


def _fit_between(
    trials: pd.DataFrame,
    agent: Agent,
    how: Fitting,
    by: str,
    between: Between | None,
    covariates: pd.DataFrame | None,
) -> pd.DataFrame:
    """Empirical Bayes with a prior that follows the covariates, which come last in the fits."""
    if (how.method or "eb").lower() != "eb":
        raise InputError(
            f"The method {how.method} fits each subject alone, so groups and scores play no part. "
            "Use the method eb, or sample."
        )
    within = "session" if by == "session" else None
    study = read_study(trials, between, within, covariates, within_has_effect=False)
    fits = fit_agent(study.trials, agent, replace(how, method="eb"), covariates=study.x)
    fits = finish_fits(fits, by)
    return fits.join(study.units.drop(columns=fits.columns, errors="ignore"))


def require_responses(trials: pd.DataFrame, responses: tuple[str, ...]) -> None:
    if lacking := [response for response in responses if response not in trials]:
        raise InputError(f"The table has no column {lacking[0]!r} for the model to explain.")


def finish_fits(fits: pd.DataFrame, by: str = "subject") -> pd.DataFrame:
    """Move what holds for everyone who could be fitted out of `status`, where it hides the rest."""
    flags: list[list[str]] = [
        [] if status == OK else status.split("; ") for status in fits["status"]
    ]
    scores = fits["nll" if "nll" in fits else "log_likelihood"].notna()
    fitted = [own for own, scored in zip(flags, scores, strict=True) if scored]
    shared = [
        f for f in next(iter(fitted), []) if f.endswith(NO_EFFECT) and all(f in o for o in fitted)
    ]
    if shared:
        fits = fits.assign(status=[status_of([f for f in own if f not in shared]) for own in flags])
        fits.insert(fits.columns.get_loc("status") + 1, "design_flags", status_of(shared))
    return sessions_named(fits) if by == "session" else fits
