"""How well each subject's choices pin down one parameter of a learning model."""

import numpy as np
import pandas as pd

from rlconf.analyses.statistics import Tables, statistics_table
from rlconf.fitting.problem import Problem
from rlconf.fitting.record import as_recorded
from rlconf.fitting.search import Subproblem, search
from rlconf.models.agent import Agent
from rlconf.stats.classical import summarise

# The 95th percentile of chi-squared with one degree of freedom.
CRITICAL_DEVIANCE = 3.841458820694124
# Shares of the range. They crowd toward 0, where a rate's effect changes fastest.
GRID = np.linspace(0, 1, 25) ** 2


@np.errstate(all="ignore")
def analyse_profiles(
    trials: pd.DataFrame, fits: pd.DataFrame, model: Agent, parameter: str = "alpha_v"
) -> Tables:
    """Hold the parameter at each value in turn, and maximise the likelihood over the others.

    profiles: subject, value, deviance (twice the log likelihood lost against the best value)
    intervals: subject, estimate, low, high (the extremes of the 95% set), gaps (if it has any),
        wide (if it spans over half of the range)
    statistics: under `profile.<parameter>.`, `n`, the intervals' `width`, and the counts `wide`,
        `excludes_lowest`, `with_gaps` and `unfitted`
    """
    fits = fits[(fits["model"] == model.name) & (fits["method"] == "ml")]
    agent, _ = next(as_recorded(trials, model, fits))
    problem, fitted = Problem(trials, agent), fits.dropna(subset="nll").set_index("subject")
    lower, upper = agent.parameters[parameter].lower, agent.parameters[parameter].upper
    nll: dict[str, dict[float, float]] = {subject: {} for subject in fitted.index}
    for value in lower + (upper - lower) * GRID:
        _add_best(nll, problem, parameter, dict.fromkeys(nll, value))
    for subject, fit in fitted.dropna(subset=parameter).iterrows():
        nll[subject][fit[parameter]] = fit["nll"]
    # A further fit at each end of the interval sharpens the interpolation there.
    ends = {subject: _interval(_deviance(own))[:2] for subject, own in nll.items()}
    for side in (0, 1):
        new = {subject: own[side] for subject, own in ends.items() if own[side] not in nll[subject]}
        _add_best(nll, problem, parameter, new)
    points, rows = [], []
    for subject, deviance in ((subject, _deviance(own)) for subject, own in nll.items()):
        known = not np.isnan(fitted.at[subject, parameter])
        points += [(subject, *point) for point in deviance.items()]
        rows.append((subject, deviance.idxmin() if known else np.nan, *_interval(deviance)))

    intervals = pd.DataFrame(rows, columns=["subject", "estimate", "low", "high", "gaps"])
    width = intervals["high"] - intervals["low"]
    intervals["wide"] = width > (upper - lower) / 2
    statistics = {
        "n": len(intervals),
        "width": summarise(width),
        "wide": intervals["wide"].sum(),
        "excludes_lowest": (intervals["low"] > lower).sum(),
        "with_gaps": intervals["gaps"].sum(),
        "unfitted": len(fits) - len(intervals),
        "critical_deviance": CRITICAL_DEVIANCE,
    }
    return {
        "profiles": pd.DataFrame(points, columns=["subject", "value", "deviance"]),
        "intervals": intervals,
        "statistics": statistics_table({"profile": {parameter: statistics}}),
    }


def _add_best(
    nll: dict[str, dict[float, float]], problem: Problem, parameter: str, values: dict[str, float]
) -> None:
    """The lowest that each of these subjects reaches with the parameter held at their value."""
    held = problem.starting_values()
    subjects = pd.Index(problem.subjects).get_indexer(list(values))
    held[parameter][subjects] = list(values.values())
    others = tuple(name for name in problem.parameters if name != parameter)
    for index, estimate in search(
        Subproblem(problem, ("choice",), others, held), subjects, None
    ).items():
        nll[problem.subjects[index]][held[parameter][index]] = estimate.objective


def _deviance(nll: dict[float, float]) -> pd.Series:
    return 2 * (pd.Series(nll).sort_index() - min(nll.values()))


def _interval(profile: pd.Series) -> tuple[float, float, bool]:
    """The ends are interpolated in the root of the deviance, which is nearly linear."""
    values, deviance = profile.index.to_numpy(), profile.to_numpy()
    inside = np.flatnonzero(deviance <= CRITICAL_DEVIANCE)

    def end(last: int, outward: int) -> float:
        pair = [last, np.clip(last + outward, 0, len(values) - 1)]
        return float(np.interp(CRITICAL_DEVIANCE**0.5, deviance[pair] ** 0.5, values[pair]))

    return end(inside[0], -1), end(inside[-1], 1), bool((np.diff(inside) > 1).any())
