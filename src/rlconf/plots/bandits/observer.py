"""The Bayesian observer: its two kinds of confidence, and the error of its quadrature."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from rlconf.plots.palette import CORRECT, ERROR, GREY, INDIGO, INK, ORANGE, SKY, TEAL
from rlconf.plots.panels import curve_with_band, reference_line
from rlconf.plots.results import Results
from rlconf.plots.style import head, log_scale, new_figure, number

# The mean and SD of the two posteriors in the sketches.
CHOSEN, UNCHOSEN = (0.58, 0.07), (0.47, 0.09)
DIFFERENCE = CHOSEN[0] - UNCHOSEN[0], float(np.hypot(CHOSEN[1], UNCHOSEN[1]))


def bell(x: np.ndarray, mean: float, sd: float) -> np.ndarray:
    return np.exp(-0.5 * ((x - mean) / sd) ** 2) / (sd * np.sqrt(2 * np.pi))


def observer_figure(observer: Results) -> Figure:
    """Comay et al., Figure 1."""
    figure = new_figure(95)
    axes = figure.subplot_mosaic("AAB;CDE")
    beliefs = observer.rows("checks/beliefs").groupby("rewards")
    for (rewards, belief), colour in zip(beliefs, (SKY, TEAL, INDIGO), strict=True):
        label = f"{rewards} reward{'s' * (rewards != 1)}: s = {number(belief['sd'].iloc[0])}"
        _posterior(axes["A"], belief, colour, label)
    axes["A"].legend(loc="upper left")
    head(axes["A"], "A", "The posterior over an option's value narrows with each reward")

    _curve(axes["B"], observer, "value", INDIGO)
    axes["B"].set(xlabel="Rewards seen", ylabel="1 / s", ylim=(0, None))
    head(axes["B"], "B", "Value confidence", simulated=True)

    x = np.linspace(0.1, 0.9, 200)
    for label, moments, colour in [("Unchosen", UNCHOSEN, GREY), ("Chosen", CHOSEN, INDIGO)]:
        axes["C"].fill_between(x, bell(x, *moments), color=colour, alpha=0.2, linewidth=0)
        axes["C"].plot(x, bell(x, *moments), color=colour, label=label)
    axes["C"].set(xlabel="Mean reward θ", ylabel="Posterior density", yticks=[], ylim=(0, None))
    axes["C"].legend(loc="upper left", handlelength=0.9)
    head(axes["C"], "C", "Two options")

    decision_variable(axes["D"])
    head(axes["D"], "D", "Decision confidence")

    _curve(axes["E"], observer, "correct", CORRECT, label="Correct")
    _curve(axes["E"], observer, "error", ERROR, label="Errors")
    reference_line(axes["E"], y=0.5)
    axes["E"].set(xlabel="Trial in block", ylabel="p", ylim=(0, 1))
    axes["E"].legend(loc="lower left", ncols=2)
    head(axes["E"], "E", "The folded X", simulated=True)
    return figure


def quadrature_figure(observer: Results) -> Figure:
    """In place of Comay et al., Supplementary Figure 2."""
    figure = new_figure(55)
    *panels, errors = figure.subplots(1, 3)
    posteriors = observer.rows("checks/posteriors").groupby("rewards")
    for axes, letter, (rewards, posterior) in zip(panels, "AB", posteriors, strict=True):
        _posterior(axes, posterior, INDIGO, "Quadrature")
        summary, x = posterior.iloc[0], np.linspace(0, 1, 300)
        normal = bell(x, summary["mean"], summary["sd"])
        axes.plot(x, normal, color=INK, linewidth=0.7, dashes=(3, 2), label="Normal")
        mean = number(summary["mean_reward"])
        head(axes, letter, f"{rewards} reward{'s' * (rewards != 1)}, mean {mean}")
    panels[1].legend(loc="upper left", handlelength=1)

    table = observer.rows("checks/quadrature")
    summaries = {"mean": ("Mean", TEAL), "mode": ("Mode", INDIGO), "sd": ("SD (relative)", ORANGE)}
    for name, (label, colour) in summaries.items():
        errors.plot(table["rewards"], table[f"max_error_of_{name}"], "o-", c=colour, label=label)
    log_scale(errors, "x")
    log_scale(errors, "y")
    errors.yaxis.set_major_formatter("{x:.0e}")
    errors.set(xlabel="Rewards", ylabel="Largest error")
    errors.legend(loc="lower left")
    head(errors, "C", "Against a finer grid")
    return figure


def decision_variable(axes: Axes) -> None:
    """A sketch: p is the area above zero of the difference between the posteriors."""
    x = _difference_axes(axes)
    axes.fill_between(x, bell(x, *DIFFERENCE), where=x >= 0, color=TEAL, alpha=0.4, linewidth=0)
    axes.text(DIFFERENCE[0], 1.2, "p", ha="center", fontsize="large", style="italic")


def overall_confidence(axes: Axes) -> None:
    """A sketch: C is the inverse of that difference's SD."""
    mean, sd = DIFFERENCE
    decision_variable(axes)
    height = float(bell(np.array(sd), 0, sd))
    arrow = {"arrowstyle": "<->", "color": INDIGO, "shrinkA": 0, "shrinkB": 0, "linewidth": 0.8}
    axes.annotate("", (mean, height), (mean + sd, height), arrowprops=arrow)
    axes.text(mean + 1.15 * sd, height, "1 / C", color=INDIGO, va="center", fontsize="large")


def _difference_axes(axes: Axes) -> np.ndarray:
    x = np.linspace(-0.25, 0.5, 301)
    axes.plot(x, bell(x, *DIFFERENCE), color=INK, linewidth=0.9)
    reference_line(axes, x=0)
    axes.set(xticks=[0], yticks=[], ylim=(0, None), xlabel="Chosen − unchosen", ylabel="Density")
    return x


def _posterior(axes: Axes, posterior: pd.DataFrame, colour: str, label: str) -> None:
    theta, density = posterior["theta"], posterior["density"]
    axes.fill_between(theta, density, color=colour, alpha=0.2, linewidth=0)
    axes.plot(theta, density, color=colour, label=label)
    axes.set(xlim=(0, 1), xlabel="Mean reward θ", ylabel="Posterior density")
    axes.set_ylim(0, 1.08 * max(density.max(), axes.dataLim.ymax))


def _curve(axes: Axes, observer: Results, measure: str, colour: str, **line: str) -> None:
    curve = observer.rows("checks/observer_curves", measure=measure)
    curve_with_band(axes, curve["x"], curve["mean"], curve["sem"], colour, **line)
