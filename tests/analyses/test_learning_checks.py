import numpy as np
import pytest
from figure_checks import illegible, marked_simulated, words
from gain_loss_agents import TYPICAL, agents
from on_tables import predicted
from scipy import optimize, stats

import rlconf
from rlconf import Agent
from rlconf.analyses.context.behaviour import analyse_behaviour
from rlconf.analyses.context.free_running import analyse_free_running
from rlconf.analyses.context.learning import analyse_learning, fit_learners
from rlconf.analyses.context.profile_likelihood import analyse_profiles
from rlconf.analyses.finding_table import decide_key
from rlconf.analyses.statistics import statistics_of
from rlconf.paper.plots.free_running import simulations_figure
from rlconf.paper.plots.profile_likelihood import profiles_figure
from rlconf.plots.results import Results

MODELS = absolute, relative = [Agent("absolute"), Agent("relative")]


def check(trials):
    fits = fit_learners(trials, MODELS)
    return analyse_free_running(trials, fits, MODELS, seed=0), analyse_profiles(
        trials, fits, relative
    )


@pytest.fixture(scope="module")
def trials():
    return agents(6, parameters=TYPICAL | {"alpha_v": 0.5}, blocks=2)


@pytest.fixture(scope="module")
def checked(trials):
    return check(trials)


def test_only_the_context_model_produces_the_reversal_of_context_learners(trials, checked):
    found = statistics_of(checked[0]["statistics"])
    observed = statistics_of(analyse_behaviour(trials)["statistics"])
    assert found["simulated.observed.transfer.reversal.t"] == observed["transfer.reversal.t"]
    assert decide_key(found, "simulated.relative.transfer.reversal", "positive").answer == "yes"
    assert decide_key(found, "simulated.absolute.transfer.reversal", "positive").answer == "no"
    assert found["simulated.absolute.transfer.reversal.mean"] < 0
    assert (
        found["simulated.relative.preferences.rmse"] < found["simulated.absolute.preferences.rmse"]
    )
    assert found["simulated.relative.accuracy.overall.mean"] == pytest.approx(
        observed["accuracy.overall.mean"], abs=0.03
    )


def test_an_interval_ends_where_scipy_finds_the_critical_deviance(trials, checked):
    interval = checked[1]["intervals"].query("0 < low and high < 1").iloc[0]
    own = trials[trials.subject == interval.subject]

    def nll(alpha_v):
        def objective(x):
            values = dict(zip(relative.parameter_names, [*x, alpha_v], strict=True))
            return -predicted(relative, own, values).log_likelihood.sum()

        return optimize.minimize(objective, [6, 0.3, 0.2], bounds=[(0, 200), (0, 1), (0, 1)]).fun

    best = nll(interval.estimate)
    ends = [2 * (nll(end) - best) for end in (interval.low, interval.high)]
    assert ends == pytest.approx([stats.chi2.ppf(0.95, 1)] * 2, abs=0.03)


def test_a_bare_table_and_a_subject_without_choices_are_checked_and_drawn():
    trials = agents(3, blocks=1, trials_per_condition=4).query("phase == 'learning'")
    trials = trials.drop(
        columns=["valence", "information", "outcome_left", "outcome_right", "better"]
    )
    trials.loc[trials.subject == "3", ["choice", "outcome", "forgone", "correct"]] = np.nan
    simulated, profiled = check(trials)
    found = statistics_of(simulated["statistics"], profiled["statistics"])
    assert found["simulated.unfitted"] == found["profile.alpha_v.unfitted"] == 1
    assert found["profile.alpha_v.wide"] == found["profile.alpha_v.n"] == 2
    assert "simulated.relative.transfer.reversal.t" not in found
    assert "No transfer trials" in words(simulations_figure(dataset(trials, simulated, profiled)))


@pytest.mark.parametrize("draw", [simulations_figure, profiles_figure])
def test_figures_are_legible_and_mark_a_stand_in(trials, checked, draw):
    figure = draw(dataset(trials, *checked))
    assert not illegible(figure)
    assert all(map(marked_simulated, figure.axes))


def dataset(trials, simulated, profiled):
    tables = {f"checks/{name}": table for name, table in (simulated | profiled).items()}
    tables["simulated/statistics"] = simulated["statistics"]
    tables["behaviour/condition_means"] = analyse_behaviour(trials)["condition_means"]
    return Results({"label": "Agents (simulated)", "simulated": True}, tables)


def test_a_users_model_leaves_the_comparison_of_the_papers_pair_as_it_was():
    trials = rlconf.simulate("gain_loss", "relative", 4)
    alone, joined = (
        statistics_of(analyse_learning(trials, fit_learners(trials, models))["statistics"])
        for models in (MODELS, [*MODELS, Agent("relative", name="twin")])
    )
    assert joined["relative.frequency"] == alone["relative.frequency"] > 0.7
    assert joined["every.relative.frequency"] == pytest.approx(joined["every.twin.frequency"])


def test_the_comparison_of_all_models_does_not_reward_a_needless_parameter():
    trials = rlconf.simulate("gain_loss", "absolute", 12)
    comparison = analyse_learning(trials, fit_learners(trials, MODELS))["comparison"]
    assert comparison.set_index("model").protected_exceedance["absolute"] > 0.95
