"""Each subject's profile likelihood for the context learning rate, and their 95% interval."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from rlconf.plots.palette import INDIGO, ORANGE
from rlconf.plots.panels import key, reference_line
from rlconf.plots.recovery import name_parameter
from rlconf.plots.results import Results
from rlconf.plots.style import head, letters, new_figure

_SHOWN_DEVIANCE = 12
_COLOURS = {True: ORANGE, False: INDIGO}


def profiles_figure(*datasets: Results) -> Figure:
    """A column a dataset: the profiles above, and the intervals below."""
    figure = new_figure(100, min(180, 45 * len(datasets) + 45))
    grid = figure.subplots(2, len(datasets), sharex=True, squeeze=False)
    for (top, bottom), dataset, letter in zip(grid.T, datasets, letters(), strict=False):
        _draw_profiles(top, dataset)
        head(top, letter, dataset.short_label, simulated=dataset.simulated)
        _draw_intervals(bottom, dataset)
        wide, n = (dataset.statistics[f"profile.alpha_v.{name}"] for name in ("wide", "n"))
        head(bottom, "", f"{wide:.0f} of {n:.0f} are wide", simulated=dataset.simulated)
    grid[0, 0].set_ylabel("Deviance from the best fit")
    grid[1, 0].set_ylabel("Subjects, by estimate")
    keys = [
        key("Interval spans over half of the range", _COLOURS[True], linewidth=2),
        key("Narrower", _COLOURS[False], linewidth=2),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=2)
    return figure


def _draw_profiles(axes: Axes, dataset: Results) -> None:
    wide = dataset.tables["checks/intervals"].set_index("subject")["wide"]
    profiles = dict(list(dataset.tables["checks/profiles"].groupby("subject")))
    lines = [profiles[subject][["value", "deviance"]].to_numpy() for subject in wide.index]
    colours = wide.map(_COLOURS).tolist()
    axes.add_collection(LineCollection(lines, colors=colours, linewidths=0.6, alpha=0.8))
    reference_line(axes, y=dataset.statistics["profile.alpha_v.critical_deviance"])
    axes.set(ylim=(-0.3, _SHOWN_DEVIANCE), yticks=range(0, _SHOWN_DEVIANCE + 1, 4))


def _draw_intervals(axes: Axes, dataset: Results) -> None:
    intervals = dataset.tables["checks/intervals"].sort_values("estimate", kind="stable")
    rows, colours = np.arange(len(intervals)), intervals["wide"].map(_COLOURS).tolist()
    axes.hlines(rows, intervals["low"], intervals["high"], colors=colours, linewidths=1)
    axes.scatter(intervals["estimate"], rows, s=9, c=colours, linewidths=0, zorder=3)
    axes.set_xticks([0, 0.5, 1], ["0", "0.5", "1"])
    axes.set(xlim=(-0.04, 1.04), yticks=[])
    name_parameter(axes.xaxis, "Context rate", "alpha_v")
