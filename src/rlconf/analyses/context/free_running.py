"""Do the fitted learning models behave like the subjects, once left to their own choices?"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from rlconf.analyses.context.behaviour import analyse_behaviour
from rlconf.analyses.context.transfer import REVERSALS
from rlconf.analyses.simulation import subject_generator
from rlconf.analyses.statistics import Tables, statistics_of, statistics_table
from rlconf.data.table import block_codes
from rlconf.fitting.matching import fits_of_subjects
from rlconf.fitting.record import as_recorded
from rlconf.fitting.subjects import subject_rows
from rlconf.models.agent import Agent
from rlconf.models.schedules import schedules_for
from rlconf.models.simulator import simulate_agent
from rlconf.stats.classical import t_test

# Runs of each model for each subject. They are averaged within the subject, as blocks are.
RUNS = 20


def analyse_free_running(
    trials: pd.DataFrame, fits: pd.DataFrame, models: Sequence[Agent], *, seed: int
) -> Tables:
    """Each model plays each subject's schedule with their MAP parameters.

    `source` is `observed` or a model. Subjects without a fit of every model are left out of both.

    curves: source, condition, position, mean, sem, n (of accuracy)
    preferences: source, option, mean, sem, n
    reversals: source, subject, value (L25's choice rate less G25's, with complete information)
    statistics: under `simulated.<source>.`, those of `analyse_behaviour`,
        and for a model `curves.rmse`, `preferences.rmse` and `reversal_shortfall`, a paired test
    """
    fits = fits[(fits["method"] == "map") & fits["model"].isin([model.name for model in models])]
    failed = fits.loc[fits["nll"].isna(), "subject"].unique()
    trials = trials[~trials["subject"].isin(failed)].drop(
        columns=["confidence", "rt"], errors="ignore"
    )
    played = {"observed": trials} | play_schedules(trials, fits, models, seed)
    behaviour = {source: analyse_behaviour(table) for source, table in played.items()}
    curves = {s: b["curves"].set_index(["condition", "position"]) for s, b in behaviour.items()}
    preferences = {s: _chosen(b["preferences"]).set_index("option") for s, b in behaviour.items()}
    reversals = {s: _reversals(_chosen(b["subject_preferences"])) for s, b in behaviour.items()}

    statistics: dict[str, Any] = {"runs": RUNS, "unfitted": len(failed)}
    for source, tables in behaviour.items():
        found: dict[str, Any] = dict(statistics_of(tables["statistics"]))
        if source != "observed":
            for name, means in (("curves", curves), ("preferences", preferences)):
                error = means[source]["mean"] - means["observed"]["mean"]
                found[name] = {"rmse": np.sqrt((error**2).mean())}
            found["reversal_shortfall"] = t_test(reversals["observed"] - reversals[source])
        statistics[source] = found
    return {
        "curves": pd.concat(curves, names=["source"]).drop(columns="measure").reset_index(),
        "preferences": pd.concat(preferences, names=["source"]).reset_index(),
        "reversals": pd.concat(reversals, names=["source", "subject"]).reset_index(name="value"),
        "statistics": statistics_table({"simulated": statistics}),
    }


def play_schedules(
    trials: pd.DataFrame, fits: pd.DataFrame, models: Sequence[Agent], seed: int, runs: int = RUNS
) -> dict[str, pd.DataFrame]:
    """Each model's trials, with the runs of a subject as further blocks."""
    schedules, designs, generators = schedules_for(trials, models), [], []
    for subject, rows in subject_rows(trials).items():
        generators.append(subject_generator(seed, subject, 0))
        blocks = block_codes(trials.iloc[rows])
        numbers = (blocks + (blocks.max() + 1) * np.arange(runs)[:, None]).ravel()
        designs.append(schedules.draw(rows, generators[-1], runs).assign(block=numbers))
    design, played = pd.concat(designs, ignore_index=True), {}
    for model in models:
        own = fits_of_subjects(trials, fits[fits["model"] == model.name])
        agent, _ = next(as_recorded(trials, model, own))
        played[model.name] = simulate_agent(design, agent, own.to_dict("records"), generators)[0]
    return played


def _chosen(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["source"] == "observed"].drop(columns="source")


def _reversals(rates: pd.DataFrame) -> pd.Series:
    loss, gain = (
        rates[rates["option"] == option].set_index("subject")["value"].astype(float)
        for option in REVERSALS["reversal"]
    )
    return (loss - gain).dropna()
