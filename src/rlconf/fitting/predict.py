"""`rlconf.predict`: a fitted model's latent variables on every subject's trials."""

import warnings
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from rlconf.data.table import check_trials
from rlconf.errors import InputError, TableNote
from rlconf.fitting.matching import fits_of_subjects, named_as
from rlconf.fitting.record import as_recorded, fitted_agents, require_fits
from rlconf.fitting.subjects import sessions_apart
from rlconf.fitting.unestimated import predict_estimated
from rlconf.models.agent import Agent, Model, get_agent
from rlconf.models.prediction import in_outcome_units, predict_trials
from rlconf.models.replay import has_latents, is_observed


def predict(
    trials: pd.DataFrame,
    model: Model | None,
    fits: pd.DataFrame,
    *,
    observer: Mapping[str, Any] | str | None = None,
) -> pd.DataFrame:
    """Run fitted subjects through their trials, with the settings that the fits record.

    Parameters
    ----------
    trials
        A trial table: the fitted one, or other trials of the same subjects.
    model
        The model that was fitted. None takes a built-in one from the fits.
    fits
        What `fit` returned, or that read back from a CSV. Another model's are refused.
    observer
        Needed only for fits that record none. One that contradicts them is refused.

    Returns
    -------
    The checked trials, with the latent variables before each outcome, the `prediction_error`, the
    chance of each choice, the `expected` rating, and each trial's `log_likelihood`. Values and
    errors are in the unit of `outcome`.

    Example
    -------
    >>> import rlconf
    >>> trials = rlconf.simulate("gain_loss", subjects=2)
    >>> "v" in predict(trials, "relative", rlconf.fit(trials, "relative"))
    True
    """
    table = check_trials(trials)
    require_fits(fits)
    agent = fitted_agents(fits)[0] if model is None else get_agent(model)
    units = table
    if "session" in fits:
        fits = named_as(named_as(fits, table, "subject"), table, "session")
        units, fits = sessions_apart(table), sessions_apart(fits)
    predicted = _by_settings(_for_users, units, agent, fits, observer)
    if agent.uses_observer and "agent" not in fits and not (observer or is_observed(table)):
        _require_same_likelihood(predicted["log_likelihood"], units, fits)
    if not has_latents(table) and (replaced := [name for name in predicted if name in table]):
        warnings.warn(
            f"The model's own {', '.join(replaced)} replaced the table's. "
            "To keep a column, rename it.",
            TableNote,
            stacklevel=2,
        )
    return table.assign(**predicted)


def predict_subjects(trials: pd.DataFrame, model: Model, fits: pd.DataFrame) -> pd.DataFrame:
    """The model's columns for the checked table that was fitted, in the learner's units."""
    return _by_settings(
        lambda table, agent, own: predict_trials(table, agent, own.to_dict("records")),
        trials,
        model,
        fits,
    )


def _for_users(trials: pd.DataFrame, agent: Agent, fits: pd.DataFrame) -> pd.DataFrame:
    return in_outcome_units(predict_estimated(trials, agent, fits), agent)


def _by_settings(
    run: Callable[[pd.DataFrame, Agent, pd.DataFrame], pd.DataFrame],
    trials: pd.DataFrame,
    model: Model,
    fits: pd.DataFrame,
    observer: Mapping[str, Any] | str | None = None,
) -> pd.DataFrame:
    fits = fits_of_subjects(trials, fits)
    parts = []
    for agent, own in as_recorded(trials, model, fits, observer):
        table = trials if len(own) == len(fits) else trials[trials["subject"].isin(own["subject"])]
        parts.append(run(table, agent, own))
    return parts[0] if len(parts) == 1 else pd.concat(parts).loc[trials.index]


def _require_same_likelihood(scores: pd.Series, trials: pd.DataFrame, fits: pd.DataFrame) -> None:
    """Fits that record no observer still show by their likelihood whether it was this one."""
    fits = fits_of_subjects(trials, fits).reindex(columns=["nll", "n_trials"])
    found = scores.groupby(trials["subject"], sort=False).agg(["sum", "count"]).to_numpy()
    differs = np.abs(found[:, 0] + fits["nll"]) > 1e-3 * (1 + fits["nll"])
    if (differs & (found[:, 1] == fits["n_trials"])).any():
        raise InputError(
            "These fits do not record their observer, and the one inferred from this table does "
            "not give their likelihood. State it with `observer`."
        )
