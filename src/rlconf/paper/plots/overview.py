"""The gain/loss datasets at a glance: accuracy, confidence, and the gap that the models leave."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from rlconf.plots.palette import GAIN, GREY, LOSS
from rlconf.plots.panels import key, reference_line, scatter_with_line, subject_dots
from rlconf.plots.results import Results
from rlconf.plots.style import head, mark_simulated, new_figure, number

_SOURCES = {
    "observed": "Data",
    "full": "Model with\ncontext value",
    "reduced": "Model\nwithout it",
}


def overview_figure(*datasets: Results) -> Figure:
    simulated = [dataset.simulated for dataset in datasets]
    figure = new_figure(63 if any(simulated) else 60)
    panels = figure.subplots(1, 3, width_ratios=[1, 1, 1.6])
    _draw_gain_against_loss(panels[0], datasets, "accuracy", "Proportion correct")
    _draw_gain_against_loss(panels[1], datasets, "confidence", "Confidence")
    _draw_gaps(panels[2], datasets)
    titles = "Accuracy", "Confidence", "The gap in confidence"
    for axes, letter, title in zip(panels, "ABC", titles, strict=True):
        head(axes, letter, title)
        if any(simulated):
            mark_simulated(axes, "simulated" if all(simulated) else "partly simulated")
    keys = [key(_describe(dataset), dataset.colour, "o", markersize=4.5) for dataset in datasets]
    figure.legend(handles=keys, loc="outside lower center", ncols=2 if any(simulated) else 4)
    return figure


def _describe(dataset: Results) -> str:
    return f"{dataset.label}, n = {number(dataset.statistics['behaviour.subjects'], 0)}"


def _draw_gain_against_loss(
    axes: Axes, datasets: Sequence[Results], measure: str, label: str
) -> None:
    for dataset in datasets:
        subjects = dataset.rows("behaviour/subject_gaps", measure=measure)
        scatter_with_line(axes, subjects.gain, subjects.loss, dataset.colour)
    ends = [*axes.get_xlim(), *axes.get_ylim()]
    low, high = min(ends) - 0.04, max(ends)
    axes.fill([low, high, high], [low, low, high], color=GAIN, alpha=0.05, lw=0, zorder=0)
    axes.fill([low, low, high], [low, high, high], color=LOSS, alpha=0.05, lw=0, zorder=0)
    axes.plot([low, high], [low, high], color=GREY, linewidth=0.5, dashes=(4, 3), zorder=0.5)
    axes.text(0.98, 0.02, "higher in gains", transform=axes.transAxes, ha="right", color=GAIN)
    axes.text(0.03, 0.98, "higher in losses", transform=axes.transAxes, va="top", color=LOSS)
    axes.set(xlim=(low, high), xlabel=f"{label} in gains")
    axes.set(ylim=(low, high), ylabel=f"{label} in losses")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))


def _draw_gaps(axes: Axes, datasets: Sequence[Results]) -> None:
    columns = [(source, dataset) for source in _SOURCES for dataset in datasets]
    means, sems = (
        [data.statistics.get(f"lesion.{source}.gap.{name}", np.nan) for source, data in columns]
        for name in ("mean", "sem")
    )
    starts = np.arange(len(_SOURCES)) * (len(datasets) + 1)
    subject_dots(
        axes,
        [data.rows("confidence/lesion_gaps", source=source).gap for source, data in columns],
        means,
        sems,
        [dataset.colour for _, dataset in columns],
        positions=np.add.outer(starts, np.arange(len(datasets))).ravel(),
    )
    reference_line(axes, y=0)
    axes.set_xticks(starts + (len(datasets) - 1) / 2, _SOURCES.values())
    axes.set_ylabel("Confidence, gain − loss")
