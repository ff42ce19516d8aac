"""Panels of a measure by condition: the 2 x 2 design if a dataset has it, else its own."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import fill

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from rlconf.analyses.conditions import CELLS
from rlconf.plots.palette import SERIES, colour_of
from rlconf.plots.panels import curve_with_band, key, subject_dots
from rlconf.plots.results import Results
from rlconf.plots.style import number, p_value

INFORMATION = ("partial", "complete")
VALENCED = {*CELLS, "gain", "loss"}
_PAIRED_CELLS = [f"{valence}-{seen}" for seen in INFORMATION for valence in ("gain", "loss")]


def condition_colours(conditions: Iterable[str]) -> dict[str, str]:
    """The conditions in drawing order, gain beside loss, each with its colour."""
    names = list(dict.fromkeys(conditions))
    known = [name for name in (*_PAIRED_CELLS, "gain", "loss") if name in names]
    own = [name for name in names if name not in known]
    return {name: colour_of(name) for name in known} | {
        name: SERIES[place % len(SERIES)] for place, name in enumerate(own)
    }


def dataset_colours(dataset: Results) -> dict[str, str]:
    return condition_colours(dataset.tables["behaviour/condition_means"].condition)


def by_information(conditions: Iterable[str]) -> dict[str, list[str]]:
    """The conditions under the titles of their panels: two in the 2 x 2 design, otherwise one."""
    names = list(conditions)
    if set(names) != set(CELLS):
        return {"": names}
    return {
        f"{seen.capitalize()} information": [name for name in names if name.endswith(seen)]
        for seen in INFORMATION
    }


def room_for_names(datasets: Iterable[Results]) -> float:
    """The extra height in mm that a row needs if its conditions' names may stand upright."""
    names = {name for dataset in datasets for name in dataset_colours(dataset)}
    return 0 if names <= {*VALENCED, "all"} else 14


def condition_dots(
    axes: Axes, subjects: pd.DataFrame, means: pd.DataFrame, colours: Mapping[str, str]
) -> None:
    """Each subject's `value` and the group's `mean` and `sem`, by `condition`."""
    names = list(colours)
    values = subjects.pivot(index="subject", columns="condition", values="value")
    group = means.set_index("condition").reindex(names)
    factorial = names == _PAIRED_CELLS
    subject_dots(
        axes,
        list(values.reindex(columns=names).to_numpy().T),
        group["mean"],
        group["sem"],
        list(colours.values()),
        ["Gain", "Loss"] * 2 if factorial else None,
        joined=[(0, 1), (2, 3)] if factorial else [(0, 1)] if len(names) == 2 else [],
    )
    if factorial:
        axes.set_xticks([0.5, 2.5], [seen.capitalize() for seen in INFORMATION], minor=True)
        axes.tick_params(axis="x", which="minor", length=0, pad=13.5)
    else:
        label_columns(axes, [_label(name) for name in names])


def label_columns(axes: Axes, labels: Sequence[str]) -> None:
    """Label columns 0, 1, ... with names of any length, turned upright if they would not fit."""
    if len(labels) * max(len(label) + 1 for label in labels) <= 22:
        axes.set_xticks(range(len(labels)), labels)
    else:
        wrapped = [fill(label, 16, max_lines=2, placeholder="…") for label in labels]
        axes.set_xticks(range(len(labels)), wrapped, rotation=90)


def condition_curves(axes: Axes, curves: pd.DataFrame, colours: Mapping[str, str]) -> None:
    """The `mean` and `sem` at each `position`, for the conditions that `colours` names."""
    for name, colour in colours.items():
        curve = curves[curves.condition == name]
        curve_with_band(axes, curve.position, curve["mean"], curve["sem"], colour)
    axes.set_xlabel("Trial in condition")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))


def condition_keys(datasets: Iterable[Results]) -> list[Line2D]:
    """Legend entries for the datasets' conditions."""
    colours = {name: c for dataset in datasets for name, c in dataset_colours(dataset).items()}
    return [key(_label(name), colour, linewidth=2.5) for name, colour in colours.items()]


def confidence_label(dataset: Results) -> str:
    scale = dataset.entry.get("confidence_scale")
    return f"Confidence ({scale[0]:g}–{scale[1]:g})" if scale else "Confidence"


def gap_text(statistics: Mapping[str, float], prefix: str) -> str:
    """The gain-loss gap under this prefix, with its test; empty if there is none."""
    if f"{prefix}.gap.mean" not in statistics:
        return ""
    mean, p = (statistics[f"{prefix}.gap.{name}"] for name in ("mean", "p"))
    return f"Gain − loss: {number(mean, 3)}, {p_value(p)}"


def _label(condition: str) -> str:
    if condition in {*VALENCED, "all"}:
        return condition.replace("-", ", ").capitalize()
    return condition
