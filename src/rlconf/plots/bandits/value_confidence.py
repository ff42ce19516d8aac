"""Value confidence and the models of it (Comay et al., Figures 2 and S1)."""

from collections.abc import Iterator, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure, FigureBase

from rlconf.plots.dataset_grid import (
    bands,
    exceedance_key,
    fitted_curve,
    quarter_axis,
    subject_cloud,
    unit_axis,
)
from rlconf.plots.labels import model_label
from rlconf.plots.palette import DATA, GREY, colour_of
from rlconf.plots.panels import frequency_bars, key
from rlconf.plots.results import Results
from rlconf.plots.style import head, leave_empty, letters, new_figure

LABEL = "Value confidence"
TITLES = {
    "quarter": "All blocks",
    "trial": "First block",
    "run": "After a change",
    "spread": "The variance effect",
}
X_LABELS = {
    "quarter": "Quarter of block",
    "trial": "Trial",
    "run": "Samples since the inferred change",
    "spread": "SD of the outcomes",
    "outcome_sd": "SD of the rewards",
}


def value_confidence_figure(datasets: Sequence[Results]) -> Figure:
    """A row a dataset: ratings through a block, or by reward SD if each block has one rating."""
    heights = [56 if _through_block(dataset) else 46 for dataset in datasets]
    figure = new_figure(6 + sum(heights))
    panels = letters()
    for row, dataset in zip(bands(figure, *heights), datasets, strict=True):
        _dataset_row(row, dataset, panels)
    keys = [key("Data: mean and SEM", DATA, "o"), key("Subjects", GREY, ".", markeredgewidth=0)]
    figure.legend(handles=[*keys, exceedance_key()], loc="outside lower center", ncols=3)
    return figure


def all_value_models_figure(*datasets: Results) -> Figure:
    """One dataset through its blocks and along its own axis, or several along theirs."""
    parts = [(dataset, _own_axis(dataset)) for dataset in datasets]
    parts = [(datasets[0], "quarter"), *parts] if len(parts) == 1 else parts
    rows = max(-(-len(dataset.rows("value/comparisons")) // 3) for dataset in datasets)
    figure = new_figure(12 + 64 * rows)
    strips = bands(figure, *[1] * len(parts))
    for strip, letter, (dataset, axis) in zip(strips, letters(), parts, strict=False):
        models = list(dataset.rows("value/comparisons")["model"])
        strip.suptitle(f"{TITLES[axis]}: {dataset.label}", fontweight="bold")
        grid = strip.subplots(rows, 3, sharex=True, sharey=True, squeeze=False).ravel()
        for axes, model in zip(grid, models, strict=False):
            _ratings(axes, dataset, axis, [model], subjects=False)
            axes.set_ylabel("")
            axes.label_outer()
            head(axes, letter * (axes is grid[0]), model_label(model), simulated=dataset.simulated)
        strip.supylabel(LABEL)
        for axes in grid[len(models) :]:
            axes.set_axis_off()
    return figure


def _own_axis(dataset: Results) -> str:
    """What the task varies: the time since a change, one of two SDs, or else only the trial."""
    if not dataset.rows("value/curves", axis="run").empty:
        return "run"
    return "spread" if dataset.statistics["variance.levels"] == 2 else "trial"


def _through_block(dataset: Results) -> bool:
    return dataset.rows("value/curves", axis="quarter")["x"].nunique() > 1


def _dataset_row(row: FigureBase, dataset: Results, panels: Iterator[str]) -> None:
    comparison = dataset.rows("value/comparisons")
    ranked = list(comparison.sort_values("frequency", ascending=False)["model"])
    if _through_block(dataset):
        # The paper's model, beside its best rival.
        pair = sorted(ranked, key=lambda model: model != "value_bayesian")[:2]
        shown = [(axis, pair, TITLES[axis]) for axis in ("quarter", _own_axis(dataset))]
    else:
        best = [model for model in comparison["model"] if model in ranked[:3]]
        shown = [("outcome_sd", [model], model_label(model)) for model in best]
    row.suptitle(f"{dataset.label}, n = {comparison['n'].iloc[0]}", fontweight="bold")
    *curves, bars = row.subplots(1, len(shown) + 1)
    for axes, (axis, models, title) in zip(curves, shown, strict=True):
        first = axes is curves[0]
        _ratings(axes, dataset, axis, models, subjects=axis not in ("run", "spread"))
        axes.set_ylabel(LABEL if first else "")
        head(axes, next(panels) if first else "", title, simulated=dataset.simulated)
        if first and len(models) > 1:
            keys = [key(model_label(model), colour_of(model)) for model in models]
            axes.legend(handles=keys, loc="lower right")
    frequency_bars(bars, comparison)
    head(bars, next(panels), simulated=dataset.simulated)


def _ratings(
    axes: Axes, dataset: Results, axis: str, models: Sequence[str], subjects: bool = True
) -> None:
    """Without `subjects`, the y axis fits the means."""
    curves = dataset.rows("value/curves", axis=axis)
    if curves.empty:
        leave_empty(axes, "The table has no outcome_sd")
        return
    if axis == "trial":
        fitted_curve(axes, curves, "x", models, size=4, light=True)
    else:
        fitted_curve(axes, curves, "x", models, size=9)
        if subjects:
            shift = 0.03 * (curves["x"].max() - curves["x"].min())
            subject_cloud(axes, dataset.rows("value/subject_curves", axis=axis), "x", GREY, shift)
    if axis == "quarter":
        quarter_axis(axes)
    elif axis == "spread":
        axes.set(xlim=(-0.4, 1.4), xticks=[0, 1], xticklabels=["Low", "High"])
    elif axis == "run":
        last = int(curves["x"].max())
        axes.set_xticks(
            ticks := [*range(1, last - 1, 3), last], [*map(str, ticks[:-1]), f"{last}+"]
        )
    if subjects:
        unit_axis(axes)
    axes.set(xlabel=X_LABELS[axis], ylabel=LABEL)
