"""The statistics behind the conclusions, computed again under other method settings."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

import pandas as pd

from rlconf.analyses.statistics import Tables, statistics_of
from rlconf.data.table import drop_missed
from rlconf.models.learners.observer import KALMAN_FORKS, Observer
from rlconf.models.volatility import default_observer
from rlconf.paper.settings import Dataset, Methods, plain
from rlconf.paper.stage import BELIEFS, Stage, stages_behind_claims, stem

Settings = Mapping[str, Any]
Statistics = dict[str, float]

OBSERVER_FORKS = {
    "beta": ("shape_prior_mean", "value_summary"),
    "bernoulli": ("value_summary",),
    "normal": (),
    "kalman": ("kalman_prior_mean", "kalman_drift"),
    "change_point": (),
}


class Reruns:
    """Runs the stages of an analysis in memory, each only when its settings or tables are new.

    A stage with the field `brief` gets True for it, and then computes only what conclusions need.
    `forks` names the settings that can matter to the dataset.
    """

    def __init__(self, trials: pd.DataFrame, dataset: Dataset, analysis: str) -> None:
        self.trials = {"recorded": trials, "dropped": drop_missed(trials)}
        self.dataset, self.stages = dataset, stages_behind_claims(analysis)
        used = {name for stage in self.stages for name in stage.settings()}
        self._observer = Observer("kalman")
        if used.intersection(BELIEFS):
            self._observer = Observer.of(plain(dataset.observer) or default_observer(trials))
            used -= set(BELIEFS) - _observer_forks(self._observer)
        # What a source recorded for missed trials is gone once it has been dropped.
        if analysis == "context" and trials["choice"][trials["missed"] == 1].notna().any():
            used.add("missed_trials")
        self.forks = tuple(field.name for field in fields(Methods) if field.name in used)
        self._done: dict[tuple[Any, ...], Tables] = {}

    def alternatives(self, name: str, values: Sequence[Any], settings: Settings) -> list[Any]:
        """Those of a fork's values that differ from the current one, and from each other."""
        distinct: dict[Any, Any] = {}
        for value in (settings[name], *values):
            # A dataset may state the very prior mean that a fork would give it.
            forked = name in KALMAN_FORKS and Observer.of(self._observer, **{name: value})
            distinct.setdefault(forked or value, value)
        return list(distinct.values())[1:]

    def statistics(self, settings: Settings) -> Statistics:
        values = {**vars(self.dataset), **settings, "chunks": 1, "brief": True}
        tables = {"trials.parquet": self.trials[settings["missed_trials"]]}
        statistics: Statistics = {}
        for stage in self.stages:
            inputs = {stem(name): tables[name] for name in stage.reads if name != "truth"}
            made = self._run(stage.of(values), inputs)
            tables |= {name: made[stem(name)] for name in stage.tables() if stem(name) in made}
            if stage.answers_claims:
                statistics |= statistics_of(made["statistics"])
        return statistics

    def _run(self, stage: Stage, inputs: Tables) -> Tables:
        contents = (pd.util.hash_pandas_object(table).sum() for table in inputs.values())
        key = (repr(stage), *contents)
        if key not in self._done:
            self._done[key] = stage.run(**inputs)
        return self._done[key]


def _observer_forks(observer: Observer) -> set[str]:
    forks = set(OBSERVER_FORKS[observer.kind])
    return forks if observer.drift else forks - {"kalman_drift"}
