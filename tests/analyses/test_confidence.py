from dataclasses import replace

import pandas as pd
import pytest
from gain_loss_tables import agents
from shared_data import REFERENCE, needs_reference

from rlconf.analyses.context.bootstrap import bootstrap_context_value
from rlconf.analyses.context.confidence import MODELS, analyse_confidence, fit_models
from rlconf.analyses.context.regressors import make_regressors
from rlconf.analyses.finding_table import decide_key
from rlconf.analyses.statistics import statistics_of
from rlconf.stats.mixed import mixed_model


def statistics(latents, **settings):
    return statistics_of(analyse_confidence(latents, **settings)["statistics"])


@pytest.fixture(scope="module")
def ours():
    return statistics(agents())


def test_the_slopes_that_made_the_data_are_found(ours):
    slopes = [ours[f"full.{term}.estimate"] for term in ("dq", "previous", "v")]
    assert slopes == pytest.approx([0.2, 0, 0.1], abs=0.02)


def test_each_lesion_costs_what_its_term_explains(ours):
    assert ours["lesion.full.gap_share"] == pytest.approx(1, abs=0.1)
    assert ours["lesion.reduced.gap_share"] == pytest.approx(0, abs=0.1)
    assert ours["lesion.without_dq.gap_share"] == pytest.approx(1, abs=0.1)
    assert ours["lesion.without_dq.rise.mean"] < ours["lesion.full.rise.mean"] / 2
    assert ours["lesion.reduced.curve_error"] > 3 * ours["lesion.full.curve_error"]
    assert max(ours["likelihood_ratio.v.p"], ours["likelihood_ratio.dq.p"]) < 1e-6
    assert ours["likelihood_ratio.previous.p"] > 0.05


def test_the_tests_of_the_lesions_find_the_model_that_made_the_data(ours):
    def answer(test, question):
        return decide_key(ours, f"lesion.{test}", question, smallest=0.02).answer

    assert answer("full.gap_beyond_half", "positive") == "yes"
    assert answer("reduced.gap_beyond_half", "negative") == "yes"
    assert answer("reduced.gap_short_of_full", "positive") == "yes"
    assert answer("sum_q_for_v.gap_short_of_full", "negative") != "yes"
    assert answer("full.interaction_miss", "nonzero") != "yes"


def test_an_interaction_that_full_lacks_is_found():
    latents = agents()
    latents["confidence"] += 0.1 * (latents.valence == "gain") * (latents.information == "partial")
    found = statistics(latents, models=["full"])
    assert decide_key(found, "lesion.full.interaction_miss", "positive").answer == "yes"
    assert found["lesion.observed.gap_partial_minus_complete.t"] ** 2 == pytest.approx(
        found["lesion.observed.interaction.F"]
    )


def test_a_few_models_alone_give_the_same_numbers(ours):
    few = statistics(agents(), models=["full"])
    assert few["full.v.t"] == ours["full.v.t"]
    assert "reduced.n" not in few


def test_the_settings_reach_the_models(ours):
    forked = statistics(
        agents(), models=["full"], first_trials="dropped", degrees_of_freedom="subjects"
    )
    assert (forked["full.n"], forked["full.v.df"]) == (ours["full.n"] - 6 * 2, 5)


def test_a_singular_fit_is_reported_and_counted():
    tables = analyse_confidence(agents(), models=["full"])  # the true slopes do not vary
    assert tables["models"].status.tolist() == ["singular"]
    assert statistics_of(tables["statistics"])["mixed.flagged"] == 1


@pytest.mark.parametrize(
    ("latents", "skipped", "why"),
    [
        (agents().drop(columns="rt"), {"rt", "full_rt"}, "no rt"),
        (agents().drop(columns="correct"), {"performance"}, "no correct"),
        (agents().drop(columns="confidence"), set(MODELS), "no confidence"),
        (agents(subjects=1), set(MODELS), "at least two"),
    ],
)
def test_a_model_that_the_table_does_not_allow_is_skipped_with_its_reason(latents, skipped, why):
    status = analyse_confidence(latents)["models"].set_index("model").status
    assert set(status.index[status.str.match(f"skipped: .*{why}")]) == skipped


def test_models_fitted_to_different_rows_are_not_compared():
    latents = agents()
    latents.loc[5, "rt"] = None
    ours = statistics(latents, models=["full", "full_rt"])
    assert ours["full_rt.n"] == ours["full.n"] - 1
    assert "likelihood_ratio.rt.p" not in ours


def test_a_model_that_foresees_every_choice_predicts_the_observed_curves_and_preferences():
    latents = agents().assign(p_right=lambda t: (t.choice == t.right).astype(float))
    tables = analyse_confidence(latents, models=[])
    for name in ("accuracy_curves", "preferences"):
        means = tables[name].groupby("source")["mean"].agg(list)
        assert means["predicted"] == pytest.approx(means["observed"])


@pytest.mark.parametrize(("v_slope", "significant"), [(0.1, True), (0.0, False)])
def test_the_bootstrap_finds_the_context_value_only_where_it_acts(v_slope, significant):
    tables = bootstrap_context_value(make_regressors(agents(v_slope=v_slope)), draws=39, seed=1)
    assert len(tables["draws"]) == 39
    assert (statistics_of(tables["statistics"])["bootstrap.p"] < 0.05) == significant


@needs_reference
def test_the_named_models_are_those_of_the_reference():
    regressors = pd.read_csv(REFERENCE / "regressors_lebreton-exp1.csv")
    reference = pd.read_csv(REFERENCE / "mixed_models.csv").query("dataset == 'lebreton-exp1'")
    logliks = reference.groupby("model").loglik.first().to_dict()
    fits, _ = fit_models(regressors, logliks)
    assert {name: fit.loglik for name, fit in fits.items()} == pytest.approx(logliks, abs=0.05)


def test_a_likelihood_ratio_against_an_unconverged_fit_is_not_tested(monkeypatch):
    def reduced_stops_short(formula, *arguments, **options):
        fit = mixed_model(formula, *arguments, **options)
        return replace(fit, converged=formula != MODELS["reduced"].formula)

    monkeypatch.setattr("rlconf.analyses.context.confidence.mixed_model", reduced_stops_short)
    found = statistics(agents())
    assert decide_key(found, "likelihood_ratio.v", "nonzero").answer == "not tested"
    assert decide_key(found, "likelihood_ratio.dq", "nonzero").answer == "yes"
