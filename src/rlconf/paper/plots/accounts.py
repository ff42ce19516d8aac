"""The crossed accounts of confidence: what each term adds, what fails, and what could be told."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from rlconf.analyses.findings import ENOUGH_POWER
from rlconf.plots.palette import (
    DATA,
    FOREST,
    GREY,
    INDIGO,
    LIGHT_GREY,
    OLIVE,
    PAPER,
    PINK,
    SKY,
    TEAL,
    WINE,
)
from rlconf.plots.panels import key, reference_line
from rlconf.plots.results import Results
from rlconf.plots.style import head, leave_empty, letters, log_scale, new_figure, nothing_to_show

_TERMS = {
    "none": ("No value term", GREY),
    "v": ("Value of the context", INDIGO),
    "sum_q": ("Sum of both options’ values", SKY),
    "q_chosen": ("Value of the chosen option", WINE),
    "valence": ("Gain or loss", OLIVE),
    "c": ("Certainty about the values", TEAL),
    "time": ("Time in the block", PINK),
}
_GAINS = {
    "signed_dq_over_dq": ("Chosen option’s lead", FOREST),
    "p_over_dq": ("Chance of being correct", FOREST),
    "v": _TERMS["v"],
    "sum_q": _TERMS["sum_q"],
    "q_chosen_beyond_sign": ("Chosen value, strict test", WINE),
    "valence": _TERMS["valence"],
    "c": _TERMS["c"],
    "c_over_time": ("Certainty, against time", TEAL),
}
_LEARNERS = {
    "best": ("Best learner of the choices", "o"),
    "relative": ("RELATIVE learner", "s"),
    "observer": ("Bayesian observer", "^"),
}
_PATTERNS = {
    "interaction": (
        "Does feedback change the gain–loss gap?",
        "Gap with partial − gap with complete feedback",
    ),
    "transfer_gap": (
        "Does the gap carry over to new pairs?",
        "Confidence with two gain − two loss options",
    ),
}
_MOST_PANELS = 6


def terms_figure(every: Results, tasks: Sequence[Results]) -> Figure:
    """A panel a task, and one for their mean. Tasks beyond the fifth count only in that."""
    titles = {task.entry["original"]: task.short_label for task in tasks[: _MOST_PANELS - 1]}
    titles |= {"all": "Their mean"} if len(tasks) > 1 else {}
    figure, roles = new_figure(82), ("best", "relative")
    panels = figure.subplots(1, len(titles), sharex=True, sharey=True, squeeze=False)[0]
    for axes, letter, (task, title) in zip(panels, letters(), titles.items(), strict=False):
        rows = every.rows("accounts/contrasts", task=task)
        _name_rows(axes, _GAINS, bands=[(0, 2), (6, 8)])
        rows = rows.assign(row=rows["contrast"], filled=rows["sign"] != 0)
        _by_learner(axes, rows, _GAINS, roles)
        reference_line(axes, x=0)
        head(axes, title=f"{letter}  {title}", simulated=every.simulated)
    figure.supxlabel("Gain in the log likelihood of a held-out rating")
    _learner_legend(figure, roles)
    return figure


def predictions_figure(every: Results) -> Figure:
    """The two patterns in the gain/loss sets, against each value term's prediction."""
    figure, terms = new_figure(68), dict(list(_TERMS.items())[:5])
    names = {"observed": ("People’s ratings", DATA), **terms}
    panels = figure.subplots(1, len(_PATTERNS), sharey=True)
    for axes, letter, (pattern, (title, measure)) in zip(
        panels, "AB", _PATTERNS.items(), strict=True
    ):
        rows = every.rows("accounts/patterns", task="gain-loss", pattern=pattern)
        head(axes, letter, title, simulated=every.simulated)
        if rows.empty:
            leave_empty(axes, "Not in this design")
            continue
        _name_rows(axes, names)
        observed = rows[rows["value"] == "observed"].iloc[0]
        axes.axvspan(observed["low"], observed["high"], color=LIGHT_GREY, alpha=0.5, linewidth=0)
        axes.plot([observed["low"], observed["high"]], [0, 0], color=DATA)
        axes.plot(observed["mean"], 0, "D", color=DATA, markersize=4.5)
        rows = rows[rows["evidence"] == "signed_dq"]
        rows = rows.assign(row=rows["value"], filled=rows["miss"] != 0)
        _by_learner(axes, rows, names, list(_LEARNERS))
        reference_line(axes, x=0)
        axes.set_xlabel(measure)
    _learner_legend(figure, list(_LEARNERS))
    return figure


def power_figure(every: Results, tasks: Sequence[Results], *designs: Results) -> Figure:
    """How often a true term would be identified, in each task and by the number of subjects."""
    if every.tables["accounts/recovery/duels"]["power"].isna().all():
        return nothing_to_show("Too few subjects for a test.")
    figure, terms = new_figure(66), dict(list(_TERMS.items())[1:])
    grid, *curves = figure.subplots(1, 1 + 2 * len(designs), squeeze=False)[0]
    for column, task in enumerate(tasks):
        for row, (term, (_, colour)) in enumerate(terms.items()):
            factor = "certainty" if term in ("c", "time") else "value"
            name = f"accounts.recovery.{task.entry['original']}.power.{factor}.{term}"
            power = every.statistics.get(name, np.nan)
            box = {"facecolor": colour if power >= ENOUGH_POWER else PAPER, "linewidth": 0}
            grid.text(
                column,
                row,
                "–" if np.isnan(power) else f"{power:.0%}",
                color="white" if power >= ENOUGH_POWER else DATA,
                fontweight="bold" if power >= ENOUGH_POWER else "normal",
                bbox=box | {"boxstyle": "round,pad=0.3"},
                ha="center",
                va="center",
            )
    _name_rows(grid, terms)
    grid.set_xticks(range(len(tasks)), [t.short_label for t in tasks], rotation=30, ha="right")
    grid.set_xlim(-0.5, len(tasks) - 0.5)
    head(grid, "A", "The recorded studies", simulated=every.simulated)
    titles = {"recorded": "The gain/loss task", "proposed": "The proposed task"}
    for design in designs:
        # Both panels end where the last curve has all but reached the top.
        every_curve = design.tables["accounts/design/curves"]
        most = np.nanmax([50, every_curve["subjects"][every_curve["power"] < 0.99].max()])
        for axes, letter, (name, title) in zip(curves, "BC", titles.items(), strict=True):
            for term, (_, colour) in terms.items():
                rows = design.rows("accounts/design/curves", design=name, true=term)
                dashes = "--" if term in ("c", "time") else "-"
                axes.plot(rows["subjects"], 100 * rows["power"], dashes, color=colour)
            log_scale(axes, "x")
            reference_line(axes, y=100 * ENOUGH_POWER)
            axes.set_xticks([10, 20, 50, 100] if most < 200 else [10, 30, 100, 300, 1000])
            axes.set(xlabel="Subjects", xlim=(every_curve["subjects"].min(), most), ylim=(0, 102))
            head(axes, letter, title, simulated=design.simulated)
        curves[0].set_ylabel("Power (%)")
        keys = [
            key(label, c, linestyle="--" if t in ("c", "time") else "-")
            for t, (label, c) in terms.items()
        ]
        figure.legend(handles=keys, loc="outside lower center", ncols=3)
    return figure


def _by_learner(
    axes: Axes, rows: pd.DataFrame, looks: Mapping[str, tuple[str, str]], roles: Sequence[str]
) -> None:
    """In each `row`, a mean and its interval for each learner."""
    places = {name: place for place, name in enumerate(looks)}
    for place, role in enumerate(roles):
        offset, marker = (place - (len(roles) - 1) / 2) * 0.85 / len(roles), _LEARNERS[role][1]
        own = rows[(rows["role"] == role) & rows["row"].isin(looks)]
        y, colours = own["row"].map(places) + offset, [looks[name][1] for name in own["row"]]
        axes.hlines(y, own["low"], own["high"], colors=colours, linewidths=0.9)
        faces = list(np.where(own["filled"], colours, "white"))
        points: dict[str, Any] = {"s": 56 / len(roles), "linewidths": 0.7, "zorder": 3}
        axes.scatter(own["mean"], y, c=faces, edgecolors=colours, marker=marker, **points)
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda x, _: f"{x:zg}".replace("-", "−"))


def _name_rows(
    axes: Axes, looks: Mapping[str, tuple[str, str]], bands: Sequence[tuple[int, int]] = ()
) -> None:
    for first, stop in bands:
        axes.axhspan(first - 0.5, stop - 0.5, color=PAPER, linewidth=0, zorder=0)
    axes.set_yticks(range(len(looks)), [label for label, _ in looks.values()])
    axes.set_ylim(len(looks) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0, pad=3)
    axes.spines["left"].set_visible(False)


def _learner_legend(figure: Figure, roles: Sequence[str]) -> None:
    keys = [key(_LEARNERS[role][0], GREY, _LEARNERS[role][1], markersize=4.5) for role in roles]
    figure.legend(handles=keys, loc="outside upper center", ncols=len(keys))
