"""The data beside what the fitted learning models do when left to their own choices."""

from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from rlconf.plots.conditions import condition_curves, condition_keys, dataset_colours, label_columns
from rlconf.plots.labels import model_label
from rlconf.plots.palette import DATA, colour_of
from rlconf.plots.panels import error_points, key, reference_line, subject_dots
from rlconf.plots.results import Results
from rlconf.plots.style import head, leave_empty, letters, new_figure

_ROW_HEIGHT = 45
_MARKERS = "^DsP"
# The options of the gain/loss task, from the worst to the best, within each kind of feedback.
_SYMBOLS = {
    f"{valence}-{seen}-{rank}": symbol
    for seen in ("partial", "complete")
    for valence, rank, symbol in [
        ("loss", "worse", "L75"),
        ("loss", "better", "L25"),
        ("gain", "worse", "G25"),
        ("gain", "better", "G75"),
    ]
}


def simulations_figure(*datasets: Results) -> Figure:
    """A row a dataset: each model's learning curves, then transfer preferences and the reversal."""
    sources = [source for data in datasets for source in data.tables["checks/curves"].source]
    sources += [source for data in datasets for source in data.tables["checks/preferences"].source]
    models = [source for source in dict.fromkeys(sources) if source != "observed"]
    figure = new_figure(_ROW_HEIGHT * len(datasets) + 12)
    rows = figure.subfigures(len(datasets), 1, squeeze=False)[:, 0]
    for row, dataset, letter in zip(rows, datasets, letters(), strict=False):
        row.suptitle(dataset.label, fontweight="bold")
        widths = [1] * len(models) + [1.75, 0.85]
        panels = row.subplots(1, len(widths), width_ratios=widths)
        for axes, model in zip(panels, models, strict=False):
            _draw_curves(axes, dataset, model)
            if axes is not panels[0]:
                axes.sharey(panels[0])
                axes.tick_params(labelleft=False)
                axes.set_ylabel("")
        _draw_preferences(panels[-2], dataset, models)
        _draw_reversal(panels[-1], dataset, models)
        titles = [*(model_label(model) for model in models), "Transfer", "Reversal"]
        for axes, title in zip(panels, titles, strict=True):
            head(axes, letter * (axes is panels[0]), title, simulated=dataset.simulated)
    keys = [key("Data", DATA, "o")]
    keys += [key(model_label(m), colour_of(m), mark) for m, mark in zip(models, cycle(_MARKERS))]
    keys = [*condition_keys(datasets), *keys]
    figure.legend(handles=keys, loc="outside lower center", ncols=7, columnspacing=1)
    return figure


def _draw_curves(axes: Axes, dataset: Results, model: str) -> None:
    curves = dataset.rows("checks/curves", source=model)
    if curves.empty:
        leave_empty(axes, "No accuracy")
        return
    colours = dataset_colours(dataset)
    condition_curves(axes, curves, colours)
    for name, colour in colours.items():
        data = dataset.rows("checks/curves", source="observed", condition=name)
        axes.scatter(data.position, data["mean"], s=5, color=colour, linewidths=0, zorder=3)
    reference_line(axes, y=0.5)
    lowest = dataset.tables["checks/curves"]["mean"].min()
    axes.set(ylim=(min(0.4, lowest - 0.03), 1.01), ylabel="Proportion correct")


def _draw_preferences(axes: Axes, dataset: Results, models: list[str]) -> None:
    offered = list(dict.fromkeys(dataset.tables["checks/preferences"].option))
    if not offered:
        leave_empty(axes, "No transfer trials")
        return
    standard = set(offered) == set(_SYMBOLS)
    options = list(_SYMBOLS) if standard else offered
    x, marks = np.arange(len(options)), cycle(_MARKERS)
    for source, shift in zip(
        ["observed", *models], np.linspace(-0.27, 0.27, len(models) + 1), strict=True
    ):
        rates = dataset.rows("checks/preferences", source=source).set_index("option")
        mean, sem = rates.reindex(options)[["mean", "sem"]].to_numpy().T
        colour, marker = (DATA, "o") if source == "observed" else (colour_of(source), next(marks))
        error_points(axes, x + shift, mean, sem, colour, size=16, marker=marker, light=True)
    reference_line(axes, y=0.5)
    axes.set(ylim=(0, 1), ylabel="Choice rate")
    if standard:
        axes.set_xticks(x, list(_SYMBOLS.values()))
        axes.set_xticks([1.5, 5.5], ["Partial", "Complete"], minor=True)
        axes.tick_params(axis="x", which="minor", length=0, pad=13.5)
    else:
        label_columns(axes, options)


def _draw_reversal(axes: Axes, dataset: Results, models: list[str]) -> None:
    if dataset.tables["checks/reversals"].empty:
        leave_empty(axes, "No such pair")
        return
    sources = ["observed", *models]
    means, sems = (
        [dataset.statistics[f"simulated.{source}.transfer.reversal.{name}"] for source in sources]
        for name in ("mean", "sem")
    )
    values = [dataset.rows("checks/reversals", source=source).value for source in sources]
    names = ["Data", *(f"{model_label(model)[:3]}." for model in models)]
    subject_dots(axes, values, means, sems, [DATA, *map(colour_of, models)], names)
    reference_line(axes, y=0)
    axes.set(ylim=(-1, 1), yticks=[-1, 0, 1], ylabel="L25 − G25, complete")
