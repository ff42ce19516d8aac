"""`rlconf.sample`."""

import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import monotonic
from typing import Any

import numpy as np
import pandas as pd

from rlconf.data.table import check_trials
from rlconf.errors import InputError, SamplingNote
from rlconf.fitting.covariates import Between, Study, read_study
from rlconf.fitting.defaults import resolve_defaults
from rlconf.fitting.fit import require_responses
from rlconf.fitting.problem import Problem
from rlconf.fitting.regressions import Ratings
from rlconf.fitting.warning_signs import warning_signs
from rlconf.models.agent import Agent, Model, get_agent
from rlconf.process import forked, keep_freed_memory
from rlconf.sampling.chains import CHAINS, Chains
from rlconf.sampling.likelihood import Likelihood
from rlconf.sampling.posterior import Posterior
from rlconf.sampling.run import Sampling, run_chains

LEAST_SUBJECTS = 3
# Seconds between reports of progress: on a terminal, where each replaces the last, and in a log.
TERMINAL_PAUSE, LOG_PAUSE = 0.2, 10


def sample(
    trials: pd.DataFrame,
    model: Model,
    between: Between | None = None,
    within: str | None = None,
    seed: int = 1,
    *,
    covariates: pd.DataFrame | None = None,
    fixed: Mapping[str, float] | None = None,
    outcome_scale: float | None = None,
    outcome_origin: float | None = None,
    observer: Mapping[str, Any] | str | None = None,
    ess: int = Sampling.ess,
    max_draws: int = Sampling.max_draws,
    cores: int = 1,
    progress: bool = True,
) -> Posterior:
    """Draw from the hierarchical posterior of a model: all subjects and all responses at once.

    Parameters
    ----------
    trials
        A trial table.
    model
        An `Agent`, a built-in name, "file.py:name", or a decorated function.
    between
        The groups and scores that shift each parameter's mean, as in "group + anxiety" or
        "group * session"; or a table with a row a subject, all of whose columns do.
    within
        The column of sessions. Each parameter then has a change and a reliability. Without it, a
        subject has the same parameters in all sessions.
    seed
        Fixes every draw.
    covariates
        A table with a row a subject, in which the columns of `between` are looked up first.
    fixed, outcome_scale, outcome_origin, observer
        As for `fit`.
    ess, max_draws
        It runs until every group parameter has `ess` effective draws, in the bulk and the tails,
        and an R-hat below 1.01. At `max_draws` it stops, and flags those that fall short.
    cores
        Processes for a large table, on Linux. They change no draw.
    progress
        Whether to report on stderr.

    Returns
    -------
    A `Posterior`, with the tables `summary`, `groups` and `subjects`, and the draws as `posterior`.

    Example
    -------
    >>> import rlconf
    >>> trials = rlconf.simulate("gain_loss", "absolute", subjects=8)
    >>> trials["group"] = trials["subject"] > "simulated-4"
    >>> sample(trials, "absolute", between="group").summary["term"].unique().tolist()
    ['mean', 'group', 'sd']
    """
    how, table = Sampling(seed, ess, max_draws), check_trials(trials)
    agent = resolve_defaults(
        get_agent(model),
        table,
        outcome_scale=outcome_scale,
        outcome_origin=outcome_origin,
        observer=observer,
        fixed=fixed,
    )
    study = read_study(table, between, within, covariates)
    posterior = sample_study(study, agent, how, cores=cores, progress=progress)
    for note in posterior.notes:
        warnings.warn(note, SamplingNote, stacklevel=2)
    return posterior


def sample_study(
    study: Study,
    agent: Agent,
    how: Sampling | None = None,
    *,
    ratings: Ratings | None = None,
    cores: int = 1,
    progress: bool = False,
) -> Posterior:
    """For a settled agent, and what `read_study` made of a checked table. It warns of nothing."""
    how = how or Sampling()
    require_responses(study.trials, agent.columns)
    keep_freed_memory()
    problem = Problem(study.trials, agent, ratings=ratings)
    with np.errstate(all="ignore"):
        likelihood = Likelihood(problem, CHAINS)
    _require_subjects(study, likelihood.informed)
    chains, terms = Chains(likelihood, study, how.seed), study.x.shape[1] + 1 + bool(study.within)
    workers = min(cores, len(likelihood.parts) // 2)
    with forked(likelihood.of_part, workers) as likelihood.mapper, _reports(progress) as report:
        draws = run_chains(chains, how, terms, report)

    flags = warning_signs(problem.replay)
    for response in likelihood.responses:
        for unit in np.flatnonzero(~response.varies & (np.diff(response.edges) > 0)):
            flags[unit].append(f"constant {response.readout.response}")
    return Posterior(study, likelihood, how, draws, flags)


def _require_subjects(study: Study, informed: np.ndarray) -> None:
    sessions = study.units.loc[informed.any(axis=1), "subject"].value_counts()
    if len(sessions) < LEAST_SUBJECTS:
        raise InputError(
            f"A population needs at least {LEAST_SUBJECTS} subjects with responses, not "
            f"{len(sessions)}. For single subjects, use fit."
        )
    if study.within and (repeated := (sessions > 1).sum()) < LEAST_SUBJECTS:
        raise InputError(
            f"A reliability needs at least {LEAST_SUBJECTS} subjects with more than one "
            f"`{study.within}`, not {repeated}. If it differs between subjects, use `between`."
        )


@contextmanager
def _reports(shown: bool) -> Iterator[Callable[[str], None]]:
    terminal, last = sys.stderr.isatty(), monotonic()

    def report(state: str) -> None:
        nonlocal last
        if shown and monotonic() - last > (TERMINAL_PAUSE if terminal else LOG_PAUSE):
            last = monotonic()
            print(f"Sampling: {state}", end="\x1b[K\r" if terminal else "\n", file=sys.stderr)

    try:
        yield report
    finally:
        if shown and terminal:
            print(end="\x1b[K", file=sys.stderr, flush=True)
