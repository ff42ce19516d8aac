"""Panels with a column for each dataset: the real ones first, the stand-ins apart on grey."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.transforms import ScaledTranslation, blended_transform_factory

from rlconf.plots.palette import INK, PAPER, SIMULATED, colour_of
from rlconf.plots.panels import curve_with_band, error_points, frequency_bars, key
from rlconf.plots.results import Results
from rlconf.plots.style import MM, head, leave_empty

# A heading is the title of axes so flat that they show as a rule.
HEADING = 0.01
# Between groups, as a share of a column's width.
GAP = 0.06


class Heading(NamedTuple):
    title: str
    columns: int
    simulated: bool


class Row(NamedTuple):
    """`draw(axes, dataset)` fills a panel.

    If `shared`, only its first panel labels the ticks. A `continued` row has its x axis labelled
    by a row further down.
    """

    draw: Callable[[Axes, Results], None]
    label: str = ""
    height: float = 25
    shared: bool = True
    continued: bool = False


def bands(figure: Figure, *heights: float) -> list[SubFigure]:
    """The figure cut into strips of these relative heights."""
    strips = figure.subfigures(len(heights), height_ratios=heights, hspace=0.01, squeeze=False)
    return list(strips[:, 0])


def dataset_grid(
    page: SubFigure, datasets: Sequence[Results], rows: Sequence[Row], letters: Iterator[str]
) -> None:
    datasets = real_first(datasets)
    headings = [
        Heading("Simulated" if simulated else "Real data", len(list(group)), simulated)
        for simulated, group in groupby(dataset.simulated for dataset in datasets)
    ]
    grid = headed_grid(page, headings, [row.height for row in rows])
    for dataset, column in zip(datasets, grid.T, strict=True):
        first = dataset is datasets[0]
        for axes, row, neighbours in zip(column, rows, grid, strict=True):
            row.draw(axes, dataset)
            labelled = next((other for other in neighbours if other.axison), None) is axes
            axes.set_ylabel(row.label if labelled else "")
            axes.tick_params(labelleft=labelled or not row.shared, labelbottom=not row.continued)
            if row.continued:
                axes.set_xlabel("")
            title = dataset.short_label if axes is column[0] else ""
            marked = dataset.simulated and axes.axison
            head(axes, next(letters) if first else "", title, simulated=marked)


def real_first(datasets: Sequence[Results]) -> list[Results]:
    return sorted(datasets, key=lambda dataset: dataset.simulated)


def headed_grid(
    page: SubFigure, headings: Sequence[Heading], heights: Sequence[float]
) -> np.ndarray:
    """Axes by row and column, under their headings. Simulated columns come last."""
    widths = [width for h in headings for width in [GAP, *[1.0] * h.columns]][1:]
    cells = page.add_gridspec(
        1 + len(heights), len(widths), height_ratios=[HEADING, *heights], width_ratios=widths
    )
    columns, start = [], 0
    for heading, following in zip(headings, [*headings[1:], None], strict=True):
        own = range(start, start + heading.columns)
        columns += [[page.add_subplot(cells[1 + r, c]) for r in range(len(heights))] for c in own]
        banner = page.add_subplot(cells[0, own.start : own.stop], xticks=[], yticks=[])
        colour = SIMULATED if heading.simulated else INK
        banner.set_title(heading.title, fontweight="bold", color=colour, pad=3)
        banner.spines[:].set_color(colour)
        if following and following.simulated and not heading.simulated:
            _shade_beyond(page, banner)
        start = own.stop + 1
    return np.array(columns).T


def _shade_beyond(page: SubFigure, axes: Axes) -> None:
    """Grey from just right of these axes to the edge of the figure."""
    left = axes.transAxes + ScaledTranslation(2 * MM, 0, page.dpi_scale_trans)
    where = blended_transform_factory(left, page.transSubfigure)
    grey = Rectangle((1, 0), 20, 1, transform=where, facecolor=PAPER, zorder=-1, in_layout=False)
    page.add_artist(grey)


def fitted_curve(
    axes: Axes,
    curves: pd.DataFrame,
    x: str,
    models: Sequence[str],
    colour: str | None = None,
    **points: Any,
) -> None:
    """The data's means as points, and each model's as a band in its own colour or in `colour`."""
    for source in [*models, "data"]:
        own = curves[curves["source"] == source].sort_values(x)
        draw: Any = error_points if source == "data" else curve_with_band
        style = points if source == "data" else {}
        draw(axes, own[x], own["mean"], own["sem"], colour or colour_of(source), **style)


def subject_cloud(
    axes: Axes, subjects: pd.DataFrame, x: str, colour: str, shift: float = 0
) -> None:
    """Each subject's own mean as a faint dot, up to `shift` to one side of its x."""
    own = subjects[subjects["source"] == "data"]
    at = own[x] + shift * np.linspace(0, 1, len(own))
    axes.plot(at, own["value"], ".", color=colour, markersize=2.8, alpha=0.35, mew=0)


def quarter_axis(axes: Axes) -> None:
    axes.set(xlim=(0.55, 4.45), xticks=[1, 2, 3, 4], xlabel="Quarter of block")


def unit_axis(axes: Axes) -> None:
    axes.set_ylim(-0.03, 1.03)
    axes.set_yticks([0, 0.5, 1], ["0", "0.5", "1"])


def comparison_row(name: str, height: float, continued: bool = False) -> Row:
    def draw(axes: Axes, dataset: Results) -> None:
        comparison = dataset.rows("decisions/comparisons", comparison=name)
        if comparison.empty:
            leave_empty(axes, "Not fitted")
        else:
            frequency_bars(axes, comparison)
            axes.set_xlabel("Frequency")

    return Row(draw, height=height, continued=continued)


def exceedance_key() -> Line2D:
    return key("Protected exceedance", "white", "D", markersize=3.3)
