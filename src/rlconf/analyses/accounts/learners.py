"""Which learner predicts a dataset's choices best, and its parameters without each fold."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from rlconf.analyses.accounts.crossing import OBSERVER, STICKY, Setup
from rlconf.analyses.statistics import Tables
from rlconf.fitting.cross_validation import folds, hold_out
from rlconf.fitting.stages import Fitting, fit_rows
from rlconf.models.agent import Agent
from rlconf.models.prediction import parameter_values
from rlconf.models.responses.contract import Row

# The learner that predicts the choices best, that of Lebreton et al., and that of Comay et al.
ROLES = ("best", "relative", OBSERVER)
RIVALS = ("absolute", "asymmetric", "range", "forgetting", "pearce_hall", OBSERVER)
# Refitting every learner on every fold would cost more than all the rest, so AIC picks this many.
FINALISTS = 2
# The `fold` of a fit to all trials.
WHOLE = 0


def choose_learners(trials: pd.DataFrame, setup: Setup) -> Tables:
    """`learners`, with their `aic`, the `held_out` log likelihood of a choice, and any `role`.

    `learner_fits` has the parameters of those with a role, a row a subject and fold.
    """
    candidates = [name + STICKY for name in (setup.relative, *RIVALS)]
    fits, aic = {}, {}
    for name in (*candidates, setup.relative):
        agent = setup.agent(trials, name)
        rows = fit_rows(trials, agent, Fitting(starts=setup.starts))
        fits[name] = [_parameters(agent, rows, name, WHOLE)]
        aic[name] = 2 * np.nansum([row["nll"] + row["n_parameters"] for row in rows])
    held_out = {}
    for name in (*sorted(candidates, key=aic.__getitem__)[:FINALISTS], setup.relative):
        own, held_out[name] = fit_without_folds(trials, setup, name)
        fits[name].append(own)
    best = max(held_out, key=held_out.__getitem__)
    roles = dict(zip(ROLES, (best, setup.relative, OBSERVER + STICKY), strict=True))
    learners = pd.DataFrame({"aic": aic, "held_out": held_out}).rename_axis("learner")
    for role, name in roles.items():
        learners[role] = learners.index == name
    return {
        "learners": learners.reset_index(),
        "learner_fits": _stack(
            part for name in fits if name in roles.values() for part in fits[name]
        ),
    }


def roles_of(learners: pd.DataFrame) -> dict[str, str]:
    return {role: learners["learner"][learners[role].astype(bool)].item() for role in ROLES}


def fit_without_folds(
    trials: pd.DataFrame, setup: Setup, learner: str
) -> tuple[pd.DataFrame, float]:
    """Each fold's parameters, and the mean log likelihood of a held-out choice."""
    agent, fits, scores = setup.agent(trials, learner), [], []
    for fold in folds(trials):
        found = hold_out(trials, agent, Fitting(starts=setup.starts), fold)
        fits.append(_parameters(agent, found.fits, learner, fold.number))
        scores.append(found.scores)
    totals = _stack(scores)[["log_likelihood", "n_trials"]].sum()
    return _stack(fits), totals["log_likelihood"] / totals["n_trials"]


def fit_on(
    trials: pd.DataFrame, setup: Setup, learner: str, training: np.ndarray | None = None
) -> pd.DataFrame:
    """The parameters from one set of trials, as those of the fold `WHOLE`."""
    agent = setup.agent(trials, learner)
    rows = fit_rows(trials, agent, Fitting(starts=setup.starts), training)
    return _parameters(agent, rows, learner, WHOLE)


def _parameters(agent: Agent, fits: Sequence[Row], learner: str, fold: int) -> pd.DataFrame:
    values = {name: x[:, 0] for name, x in parameter_values(agent, fits).items()}
    about = {name: [fit[name] for fit in fits] for name in ("subject", "status")}
    return pd.DataFrame({"learner": learner, "fold": fold, **about, **values})


def _stack(tables: Iterable[pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables, ignore_index=True)
