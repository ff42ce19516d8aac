"""Decision noise that falls as value confidence rises (Comay et al., Figure 3)."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure, FigureBase

from rlconf.plots.dataset_grid import (
    Row,
    bands,
    comparison_row,
    dataset_grid,
    exceedance_key,
    fitted_curve,
    quarter_axis,
    subject_cloud,
)
from rlconf.plots.palette import DATA, GREY, INDIGO, SKY, TEAL, colour_of
from rlconf.plots.panels import key, reference_line, subject_dots
from rlconf.plots.results import Results
from rlconf.plots.style import head, leave_empty, letters, new_figure, p_value


def exploration_figure(datasets: Sequence[Results]) -> Figure:
    figure = new_figure(165)
    top, bottom = bands(figure, 36, 129)
    _softmax(top)
    rows = [
        Row(
            partial(accuracy_curves, model="constant_noise"),
            "Constant noise\nP(correct)",
            continued=True,
        ),
        Row(partial(accuracy_curves, model="dynamic_noise"), "Dynamic noise\nP(correct)"),
        Row(b1_dots, "b₁", shared=False),
        comparison_row("choice", 18),
    ]
    dataset_grid(bottom, datasets, rows, letters("B"))
    return figure


def _softmax(page: FigureBase) -> None:
    axes, notes = page.subplots(1, 2, width_ratios=[1, 2.2])
    advantage = np.linspace(-1, 1, 101)
    for label, slope, colour in [("low", 1.5, SKY), ("medium", 4, TEAL), ("high", 14, INDIGO)]:
        axes.plot(advantage, 1 / (1 + np.exp(-slope * advantage)), color=colour, label=label)
    axes.set(xticks=[0], yticks=[0, 0.5, 1], xlabel="Right minus left value", ylabel="P(right)")
    axes.legend(title="C", loc="lower right", handlelength=1)
    head(axes, "A", "Choices when b₁ > 0")
    notes.set_axis_off()
    equation = (
        r"$P(\mathrm{right}) = \mathrm{logistic}\,[(b_0 + b_1 C)\,(m_R - m_L)]$,"
        r"    $C = 1\,/\,\sqrt{s_L^2 + s_R^2}$"
    )
    notes.text(0.5, 0.75, equation, ha="center", fontsize="large", parse_math=True)
    keys = [
        key("Data: mean and SEM", DATA, "o"),
        key("Subjects", GREY, ".", markeredgewidth=0),
        exceedance_key(),
        key("Constant noise (b₁ = 0)", colour_of("constant_noise")),
        key("Dynamic noise", colour_of("dynamic_noise")),
    ]
    notes.legend(handles=keys, loc="lower center", ncols=2)


def accuracy_curves(axes: Axes, dataset: Results, model: str) -> None:
    curves = dataset.rows("decisions/curves", measure="accuracy")
    if curves.empty:
        leave_empty(axes, "No trial is scored")
        return
    subjects = dataset.rows("decisions/subject_curves", measure="accuracy")
    subject_cloud(axes, subjects, "quarter", GREY, shift=0.1)
    fitted_curve(axes, curves, "quarter", [model], size=7)
    reference_line(axes, y=0.5)
    quarter_axis(axes)
    axes.set_ylim(0.2, 1.02)
    axes.set_yticks([0.25, 0.5, 0.75, 1], ["0.25", "0.5", "0.75", "1"])


def b1_dots(axes: Axes, dataset: Results) -> None:
    s, fits = dataset.statistics, dataset.rows("decisions/fits", model="dynamic_noise", status="ok")
    colour = colour_of("dynamic_noise")
    subject_dots(axes, [fits["b1"]], [s["choice.b1.mean"]], [s["choice.b1.sem"]], colour)
    reference_line(axes, y=0)
    axes.set(xticks=[], xlabel=f"n = {s['choice.b1.n']:.0f}, {p_value(s['choice.b1.p'])}")
