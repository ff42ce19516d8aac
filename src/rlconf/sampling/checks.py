"""Predictive checks: the data beside agents from the posterior, who make their own choices."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from rlconf.fitting.subjects import subject_rows
from rlconf.models.agent import Agent
from rlconf.models.episode import episode_of
from rlconf.models.schedules import schedules_for
from rlconf.models.simulator import simulate_agent

if TYPE_CHECKING:
    from rlconf.sampling.posterior import Posterior

REPLICATES, BINS = 60, 8
# Of a larger group, this many subjects or sessions are drawn, for the data and the model alike.
MOST_UNITS = 50
BY_TRIAL, BY_OUTCOME = "Trial in the block", "Last outcome with these options"
CURVES = {"confidence": "Confidence", "value_confidence": "Value confidence", "rt": "Log RT"}


def predictive_checks(posterior: "Posterior") -> pd.DataFrame:
    """A row for each `measure`, `group` and `x`: the `observed` mean, and the replicates'."""
    study, agent, rng = posterior.study, posterior.agent, np.random.default_rng(posterior.how.seed)
    labels = pd.Series("Data", study.units.index)
    if study.factors:
        named = (name + " " + study.units[name].astype(str) for name in study.factors)
        labels = pd.concat(named, axis=1).agg(", ".join, axis=1)
    order = study.units.sort_values(study.factors, kind="stable").index
    groups = pd.Categorical(labels, labels[order].unique())
    shuffled = labels.sample(frac=1, random_state=rng)
    units = np.sort(shuffled.groupby(shuffled).head(MOST_UNITS).index)
    each = list(subject_rows(study.trials).values())
    trials = study.trials.iloc[np.concatenate([each[u] for u in units])].reset_index(drop=True)
    group = pd.Series(groups[units.repeat([len(each[u]) for u in units])], name="group")

    observed = _measures(trials, agent)
    bins = {key: _Bins(x[~np.isnan(y)]) for key, (x, y) in observed.items() if np.isfinite(y).any()}

    def means(found: dict[tuple[str, str], tuple[np.ndarray, np.ndarray]]) -> pd.Series:
        parts = {}
        for key, binned in bins.items():
            x, y = found[key]
            # The agents answer on every trial, and count on those on which the subjects did.
            y = np.where(np.isnan(observed[key][1]), np.nan, y)
            parts[key] = pd.Series(y).groupby([group, binned(x)], observed=True).mean()
        return pd.concat(parts, names=["measure", "by", "group", "x"])

    if not bins:
        return pd.DataFrame(columns=["measure", "by", "group", "x", "observed"])
    data = means(observed).dropna()
    tables = _replicates(posterior, trials, units, rng)
    model = pd.concat([means(_measures(table, agent)) for table in tables], axis=1)
    model = model.reindex(data.index)
    low, high = (model.quantile(share, axis=1) for share in (0.025, 0.975))
    found = {"observed": data, "mean": model.mean(axis=1), "low": low, "high": high}
    return pd.DataFrame(found).reset_index().astype({"group": "str"})


def _replicates(
    posterior: "Posterior", trials: pd.DataFrame, units: np.ndarray, rng: np.random.Generator
) -> Iterator[pd.DataFrame]:
    agent, rows = posterior.agent, np.arange(len(trials))
    schedules = schedules_for(trials, [agent]) if agent.choice else None
    # The subjects' responses only mark the trials on which to draw one.
    marks = {name: trials[name] for name in agent.columns if name != "choice"}
    for parameters in posterior.plausible_fits(REPLICATES, units):
        task = schedules.draw(rows, rng).assign(**marks) if schedules else trials
        yield simulate_agent(task, agent, parameters, rng.spawn(len(units)))[0]


def _measures(
    trials: pd.DataFrame, agent: Agent
) -> dict[tuple[str, str], tuple[np.ndarray, np.ndarray]]:
    """By what is measured and against what, each trial's x and y. A y of NaN does not count."""
    episode, found = episode_of(trials), {}
    learning = np.where(trials["phase"] == "transfer", np.nan, 1)
    chosen = np.where(episode.free & (episode.side >= 0), learning, np.nan)
    trial = episode.time + 1.0
    if agent.choice:
        if "correct" in trials:
            found["Correct choices", BY_TRIAL] = trial, chosen * trials["correct"].to_numpy(float)
        option = episode.options[np.arange(len(trials)), episode.side]
        now = pd.DataFrame({"option": option, "outcome": trials["outcome"].to_numpy(float)})
        last = now.groupby(episode.context).shift().to_numpy().T
        repeats = np.where(np.isnan(last[1]), np.nan, chosen * (option == last[0]))
        found["Repeated choices", BY_OUTCOME] = last[1], repeats
    for response in CURVES.keys() & agent.columns:
        y = trials[response].to_numpy(float)
        y = np.log(np.where(y > 0, y, np.nan)) if response == "rt" else y
        found[CURVES[response], BY_TRIAL] = trial, y * learning
    return dict(sorted(found.items(), key=lambda item: (item[0][0] in CURVES.values(), item[0])))


class _Bins:
    """Sends an x to the mean of its bin in the data. The bins hold about equal shares."""

    def __init__(self, x: np.ndarray) -> None:
        values = np.unique(x)
        if len(values) > BINS:
            values = np.unique(np.quantile(x, np.arange(1, BINS + 1) / BINS, method="lower"))
        self._edges = values[:-1]
        codes = np.searchsorted(self._edges, x)
        self._means = np.bincount(codes, x) / np.bincount(codes)

    def __call__(self, x: np.ndarray) -> np.ndarray:
        return self._means[np.searchsorted(self._edges, x)]
