"""The page: size, type, panel letters, the mark of a stand-in, and saving.

Text is never read as mathtext, so that users' names stay as typed. Pass `parse_math=True` for a
formula of our own.

A figure rule has `tables=result_tables(names, ...)` as input, `datasets=entries(names)` as a param
and `figure(name, ..., category=...)` as output. Its script is then:

    datasets = gather(job.params["datasets"], job.results("tables"))
    save_figures({name: some_figure(datasets), ...}, job.output)
"""

from collections.abc import Iterable, Iterator, Mapping, Sized
from pathlib import Path
from string import ascii_uppercase
from typing import Any, Literal

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import NullLocator, StrMethodFormatter

from rlconf.plots.palette import GREY, INK, SERIES, SIMULATED

MM = 1 / 25.4
PAGE_WIDTH = 180
# Type sizes in points, at print size.
SMALL, NORMAL, LETTER = 7, 8, 10

_STYLE: dict[Any, Any] = {
    "font.family": "DejaVu Sans",
    "font.size": SMALL,
    "text.color": INK,
    "text.parse_math": False,
    "text.hinting": "no_hinting",
    "mathtext.fontset": "dejavusans",
    "axes.edgecolor": INK,
    "axes.formatter.useoffset": False,
    "axes.labelcolor": INK,
    "axes.labelpad": 2.5,
    "axes.labelsize": SMALL,
    "axes.linewidth": 0.6,
    "axes.prop_cycle": cycler(color=SERIES),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlepad": 5,
    "axes.titlesize": NORMAL,
    # A fixed height spares measuring every axis again on each draw.
    "axes.titley": 1.0,
    "figure.constrained_layout.h_pad": 1.3 * MM,
    "figure.constrained_layout.w_pad": 1.3 * MM,
    "figure.dpi": 250,
    "figure.labelsize": SMALL,
    "figure.titlesize": NORMAL,
    "legend.borderaxespad": 0.3,
    "legend.borderpad": 0.1,
    "legend.columnspacing": 1.4,
    "legend.frameon": False,
    "legend.handlelength": 1.4,
    "legend.handletextpad": 0.5,
    "legend.labelspacing": 0.3,
    "lines.linewidth": 1.1,
    "lines.markersize": 3.5,
    "patch.linewidth": 0.6,
    **{
        f"{axis}tick.{setting}": value
        for axis in "xy"
        for setting, value in {
            "color": INK,
            "major.pad": 2,
            "major.size": 2.5,
            "major.width": 0.6,
        }.items()
    },
}
_WITHOUT_TIME_STAMP: dict[str, dict[str, Any]] = {
    ".pdf": {"metadata": {"CreationDate": None, "Creator": None, "Producer": None}},
    ".png": {"metadata": {"Software": None}, "pil_kwargs": {"compress_level": 3}},
}


def new_figure(height: float, width: float = PAGE_WIDTH) -> Figure:
    """An empty figure, its size in mm. Add axes with `subplots`, `subplot_mosaic` or a grid.

    This sets Matplotlib's rcParams, since artists read them whenever they are made.
    """
    matplotlib.rcParams.update(_STYLE)
    figure = Figure(figsize=(width * MM, height * MM), layout="constrained")
    FigureCanvasAgg(figure)
    return figure


def head(axes: Axes, letter: str = "", title: str = "", *, simulated: bool = False) -> None:
    """Give a panel its letter, its title and, if it shows a stand-in, the mark."""
    axes.set_title(title)
    if letter:
        axes.annotate(
            letter,
            (0, 1),
            (-24 if axes.axison else 0, 5 + 1.2 * NORMAL * title.count("\n")),
            xycoords="axes fraction",
            textcoords="offset points",
            fontsize=LETTER,
            fontweight="bold",
        )
    if simulated:
        mark_simulated(axes)


def letters(first: str = "A") -> Iterator[str]:
    return iter(ascii_uppercase[ascii_uppercase.index(first) :])


def letters_for(parts: Sized) -> Iterator[str]:
    """A letter for each part of a figure, or none if it has only one."""
    return letters() if len(parts) > 1 else iter([""])


def mark_simulated(axes: Axes, text: str = "simulated") -> None:
    """A red tab on the panel's right edge, outside the data."""
    axes.annotate(
        text,
        (1, 0.5),
        (4, 0),
        xycoords="axes fraction",
        textcoords="offset points",
        rotation=270,
        va="center",
        color="white",
        fontweight="bold",
        bbox={"boxstyle": "square,pad=0.25", "facecolor": SIMULATED, "linewidth": 0},
    )


def leave_empty(axes: Axes, reason: str) -> None:
    """Say why a panel has nothing to show."""
    axes.set_axis_off()
    axes.text(0.5, 0.5, reason, transform=axes.transAxes, ha="center", va="center", color=GREY)


def nothing_to_show(reason: str) -> Figure:
    figure = new_figure(15)
    leave_empty(figure.subplots(), reason)
    return figure


def log_scale(axes: Axes, which: Literal["x", "y"]) -> None:
    """A logarithmic axis with plain labels: Matplotlib's own are mathtext."""
    axes.set(**{f"{which}scale": "log"})
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_major_formatter(StrMethodFormatter("{x:g}"))
    axis.set_minor_locator(NullLocator())


def number(value: float, digits: int = 2) -> str:
    return f"{value:z.{digits}f}".replace("-", "−").replace("nan", "n/a")


def p_value(p: float) -> str:
    return "p < .001" if p < 0.001 else f"p = {number(p, 3).removeprefix('0')}"


def fix_layout(figure: Figure) -> None:
    """Place the panels once and for all; `savefig` would do it again for each file."""
    engine = figure.get_layout_engine()
    if engine:
        engine.execute(figure)
        figure.set_layout_engine(None)


def save_figure(figure: Figure, *paths: str | Path) -> None:
    """Write PDF and PNG files whose bytes depend on the figure alone."""
    fix_layout(figure)
    for path in paths:
        figure.savefig(path, **_WITHOUT_TIME_STAMP[Path(path).suffix])


def save_figures(figures: Mapping[str, Figure], paths: Iterable[str]) -> None:
    """Write each path from the figure that its stem names."""
    for path in paths:
        save_figure(figures[Path(path).stem], path)
