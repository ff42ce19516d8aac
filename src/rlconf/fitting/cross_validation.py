"""Score a model on trials that it was not fitted to."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlconf.data.table import block_codes, check_trials
from rlconf.fitting.defaults import resolve_defaults
from rlconf.fitting.fit import fit_settled
from rlconf.fitting.stages import Fitting, fit_rows, require_whole
from rlconf.fitting.subjects import subject_rows
from rlconf.models.agent import Agent, Model, get_agent
from rlconf.models.prediction import predict_trials

STRETCHES = 5


class Fold(NamedTuple):
    """Masks over a table. Subjects who have no fold of this number are in neither."""

    number: int
    held_out: np.ndarray
    training: np.ndarray


class HeldOut(NamedTuple):
    scores: pd.DataFrame  # a row for each subject who has this fold
    fits: list[dict[str, Any]]  # to the training trials, for every subject
    predicted: pd.DataFrame  # on every trial


def folds(trials: pd.DataFrame, stretches: int = STRETCHES) -> Iterator[Fold]:
    """Each subject's blocks in turn, or equal `stretches` of trials for one with a single block.

    The trial after a stretch is not trained on, since its previous response is a held-out one.
    """
    require_whole("stretches", stretches, 2)
    blocks = block_codes(trials)
    numbers, counts, follows = np.zeros((3, len(trials)), int)
    for own in subject_rows(trials).values():
        codes = pd.factorize(blocks[own])[0]
        if codes.max() == 0:
            codes = np.arange(len(own)) * min(stretches, len(own)) // len(own)
            follows[own[1:]] = codes[:-1] + 1
        numbers[own], counts[own] = codes + 1, codes.max() + 1
    for number in range(1, counts.max(initial=0) + 1):
        held_out = numbers == number
        yield Fold(number, held_out, (counts >= number) & ~held_out & (follows != number))


def cross_validate(
    trials: pd.DataFrame,
    model: Model,
    method: str | None = None,
    *,
    stretches: int = STRETCHES,
    joint: bool = False,
    fixed: Mapping[str, float] | None = None,
    outcome_scale: float | None = None,
    outcome_origin: float | None = None,
    observer: Mapping[str, Any] | str | None = None,
    by: str = "subject",
) -> pd.DataFrame:
    """Score each block of each subject from a fit to their other blocks.

    Each response is predicted from the trials before it. A subject's rating levels are all that
    they ever used.

    Parameters
    ----------
    trials, model, method, joint, fixed, outcome_scale, outcome_origin, observer, by
        As for `fit`. What is inferred is inferred once, from the whole table.
    stretches
        A subject with a single block has it cut into this many folds.

    Returns
    -------
    A row for each subject and `fold`: the `log_likelihood` of its `n_trials` held-out responses,
    that of each response where there are several, and the `status` of the fit to the other folds.

    Example
    -------
    >>> import rlconf
    >>> cross_validate(rlconf.simulate("gain_loss", subjects=1), "absolute")["fold"].tolist()
    [1, 2, 3]
    """
    how, agent, table = Fitting(method, joint), get_agent(model), check_trials(trials)
    agent = resolve_defaults(
        agent,
        table,
        outcome_scale=outcome_scale,
        outcome_origin=outcome_origin,
        observer=observer,
        fixed=fixed,
    )
    return fit_settled(table, agent, how, by, estimate=partial(score_folds, stretches=stretches))


def score_folds(
    trials: pd.DataFrame, agent: Agent, how: Fitting, stretches: int = STRETCHES
) -> pd.DataFrame:
    """`cross_validate`, for a checked table and a settled agent."""
    scores = [hold_out(trials, agent, how, fold).scores for fold in folds(trials, stretches)]
    return in_subject_order(pd.concat(scores), trials)


def hold_out(trials: pd.DataFrame, agent: Agent, how: Fitting, fold: Fold) -> HeldOut:
    """Fit on the fold's training trials, and predict all."""
    how = replace(how, ratings=how.ratings._replace(levels="subject"))
    fits = fit_rows(trials, agent, how, fold.training)
    predicted = predict_trials(trials, agent, fits)
    codes = pd.factorize(trials["subject"])[0][fold.held_out]

    def total(of: np.ndarray) -> np.ndarray:
        return np.bincount(codes, of, len(fits))

    columns = {
        "subject": [fit["subject"] for fit in fits],
        "model": agent.name,
        "fold": fold.number,
    }
    counts = {}
    for name in (name for name in predicted if name.startswith("log_likelihood")):
        logs = predicted[name].to_numpy()[fold.held_out]
        counts[name] = total(~np.isnan(logs))
        # With no response scored, the sum is missing and not 0.
        columns[name] = np.where(counts[name] > 0, total(np.where(np.isnan(logs), 0, logs)), np.nan)
    overall = counts.pop("log_likelihood")
    n_trials = sum(counts.values(), overall * (not counts)).astype(int)
    scores = pd.DataFrame(columns | {"n_trials": n_trials, "status": [f["status"] for f in fits]})
    return HeldOut(scores[total(np.ones(len(codes))) > 0], fits, predicted)


def in_subject_order(table: pd.DataFrame, trials: pd.DataFrame) -> pd.DataFrame:
    order = pd.Index(trials["subject"].unique()).get_indexer(table["subject"])
    return table.iloc[np.argsort(order, kind="stable")].reset_index(drop=True)
