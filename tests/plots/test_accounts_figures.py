from functools import cache

import pytest
from account_raters import SETUP, raters
from figure_checks import illegible, words

from rlconf.analyses.accounts.comparison import Compared, compare_accounts
from rlconf.analyses.accounts.design import compare_designs
from rlconf.analyses.accounts.recovery import recover_accounts
from rlconf.analyses.accounts.tasks import summarise_tasks
from rlconf.paper.plots.accounts import power_figure, predictions_figure, terms_figure
from rlconf.plots.results import Results

TASKS = {"one": "gain-loss"}


@cache
def results():
    """Of a study without a transfer test."""
    trials = raters(4, repeats=8, signed_dq=0.6, v=0.6)
    compared = {"one": Compared(trials, SETUP, compare_accounts(trials, SETUP))}
    folders = {
        "accounts": summarise_tasks({"one": compared["one"].tables}, TASKS),
        "accounts/recovery": recover_accounts(compared, TASKS),
        "accounts/design": compare_designs(compared),
    }
    return {f"{folder}/{name}": t for folder, own in folders.items() for name, t in own.items()}


@pytest.mark.parametrize("simulated", [False, True])
def test_the_figures_are_legible_and_mark_every_panel_of_a_stand_in(simulated):
    label = "Task" + " (simulated)" * simulated
    task = Results({"label": label, "simulated": simulated, "original": "gain-loss"}, results())
    figures = terms_figure(task, [task]), predictions_figure(task), power_figure(task, [task], task)
    for figure in figures:
        assert illegible(figure) == []
        assert words(figure).count("simulated") == simulated * len(figure.axes)
    assert "Not in this design" in words(figures[1])
