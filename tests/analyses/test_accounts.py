"""The crossed accounts, on people whose confidence has a known cause."""

from functools import cache

import numpy as np
import pytest
from account_raters import SETUP, raters

import rlconf
from rlconf.analyses.accounts.comparison import Compared, compare_accounts
from rlconf.analyses.accounts.contrasts import mean_of_tasks
from rlconf.analyses.accounts.crossing import Setup, accounts_for
from rlconf.analyses.accounts.design import compare_designs
from rlconf.analyses.accounts.forks import analyse_forks
from rlconf.analyses.accounts.held_out import Scorer, raters_of
from rlconf.analyses.accounts.joint import fit_jointly
from rlconf.analyses.accounts.learners import fit_on
from rlconf.analyses.accounts.recovery import recover_accounts
from rlconf.analyses.accounts.tasks import summarise_tasks
from rlconf.analyses.finding_table import decide_key
from rlconf.analyses.statistics import statistics_of
from rlconf.errors import InputError
from rlconf.sampling.run import Sampling
from rlconf.stats.classical import t_test

TASK = {"one": "task"}


@cache
def compared(subjects=12, **weights):
    trials = raters(subjects, transfer=True, signed_dq=0.5, **weights)
    return Compared(trials, SETUP, compare_accounts(trials, SETUP))


def asker(tables, prefix):
    statistics = statistics_of(tables["statistics"])

    def shown(key, question="positive"):
        return decide_key(statistics, f"accounts.{prefix}.{key}", question).answer == "yes"

    return shown


def on_relative(**weights):
    return asker(summarise_tasks({"one": compared(**weights).tables}, TASK), "task.relative")


@pytest.mark.parametrize(
    "model",
    [
        ("best", "p", "q_chosen", "time"),
        ("relative", "dq", "v", "none"),
        ("relative", "signed_dq", "valence", "c"),
        ("observer", "p", "none", "c"),
        ("observer", "signed_dq", "v", "time"),
    ],
)
def test_a_row_of_the_table_is_an_agent_whose_cross_validation_gives_its_score(model):
    trials, _, tables = compared(3)
    row = tables["models"].set_index(["role", "evidence", "value", "certainty"]).loc[model]
    agent = rlconf.Agent(row["learner"], row["choice"], row["confidence"])
    units = {} if model[0] == "observer" else {"outcome_scale": 1, "outcome_origin": 0}
    observer = SETUP.observer if agent.uses_observer else None
    scores = rlconf.cross_validate(trials, agent, observer=observer, **units)
    ratings = (trials["phase"] == "learning").sum()
    assert scores["log_likelihood_confidence"].sum() / ratings == pytest.approx(
        row["held_out"], abs=2e-5
    )


def test_v_is_the_mean_outcome_of_the_context_on_a_learner_without_one():
    assert [SETUP.spell("v", name) for name in ("relative + sticky", "range", "observer")] == [
        "v",
        "context_mean",
        "context_mean",
    ]


def test_the_learner_that_made_the_choices_predicts_them_best():
    learners = compared(v=0.8).tables["learners"]
    assert learners.loc[learners["best"], "learner"].item().startswith("relative")


def test_a_true_context_value_is_found_and_passes_both_tests():
    shown = on_relative(v=0.8)
    assert shown("v") and shown("slope.v") and shown("q_chosen_over_v", "negative")
    assert shown("set.value.none", "nonzero") and not shown("set.value.v", "nonzero")
    assert not shown("interaction.v.fails", "nonzero")
    assert not shown("transfer_gap.v.fails", "nonzero")
    assert shown("transfer_gap.none.fails", "nonzero")
    assert shown("interaction.q_chosen.fails", "nonzero")
    assert not shown("transfer.q_chosen_over_v_beyond_sign")


def test_a_true_chosen_value_is_found_and_the_context_value_fails():
    shown = on_relative(q_chosen=1.0)
    assert shown("q_chosen_beyond_sign") and shown("q_chosen_over_v")
    assert not shown("q_chosen_over_v_beyond_sign", "negative")
    assert shown("interaction.v.fails", "nonzero")
    assert not shown("interaction.q_chosen.fails", "nonzero")
    assert shown("transfer.q_chosen_over_v_beyond_sign")


def test_with_evidence_and_time_alone_the_plain_gains_mislead_and_the_strict_ones_do_not():
    shown = on_relative(time=0.6)
    assert shown("transfer.q_chosen_over_v") and shown("c")
    assert not shown("transfer.q_chosen_over_v_beyond_sign")
    for strict in ("q_chosen_beyond_sign", "v", "valence", "c_over_time"):
        assert not shown(strict)
    assert not shown("set.value.none", "nonzero")
    assert not shown("interaction.none.fails", "nonzero")


def test_recovery_finds_strong_terms_and_does_not_credit_absent_ones():
    found = recover_accounts({"one": compared(v=0.8)}, TASK)
    duels = found["duels"].set_index(["true", "rival", "factor"])["power"]
    assert duels["v", "none", "value"] > 0.9
    assert duels["c", "none", "certainty"] < 0.3
    shown = asker(found, "recovery.task")
    assert shown("beyond.v") and not shown("without_effect.v") and not shown("beyond.c")


def test_a_fork_gives_what_a_run_with_its_setting_would():
    dataset, forks = (
        compared(3),
        {"overall_confidence": ("sd", "variance"), "kalman_drift": ("none",)},
    )
    dataset = dataset._replace(setup=SETUP.changed("overall_confidence", "sd"))
    reruns = analyse_forks({"one": dataset}, {"one": forks}, TASK)["reruns"]
    assert "kalman_drift=none" not in set(reruns["fork"])
    rerun = reruns.query("role == 'best' and fork == 'overall_confidence=variance'")
    direct = compare_accounts(dataset.trials, SETUP.changed("overall_confidence", "variance"))
    statistics, default = (
        statistics_of(direct["statistics"]),
        statistics_of(dataset.tables["statistics"]),
    )
    for row in rerun.itertuples():
        assert row.mean == pytest.approx(statistics[f"accounts.best.{row.contrast}.mean"], abs=2e-5)
    assert abs(statistics["accounts.best.c.mean"] - default["accounts.best.c.mean"]) > 2e-4


def test_a_design_has_power_only_for_a_term_that_is_there():
    found = statistics_of(compare_designs({"one": compared(v=0.8)})["statistics"])
    assert found["accounts.design.proposed.power.value.v"] > 0.8
    assert found["accounts.design.proposed.power.certainty.c"] < 0.5


def test_the_transfer_test_is_predicted_from_the_learning_phase_alone():
    trials = compared(3).trials
    test = trials["phase"] == "transfer"
    other = trials.assign(choice=trials["choice"].mask(test, trials["left"]))
    fits = [fit_on(table, SETUP, "relative", ~test.to_numpy()) for table in (trials, other)]
    assert fits[0].equals(fits[1])
    fits = fits[0].loc[[*fits[0].index] * 2].assign(fold=np.repeat([0, 1], 3))
    for rater in raters_of(
        trials.fillna({"valence": "gain"}), SETUP, "relative", fits, transfer=True
    ):
        assert (rater.training[0] == ~test[rater.rows]).all()
        assert ((rater.fold == 0) == test[rater.rows]).all()


def test_subjects_with_fewer_blocks_no_ratings_or_one_level_are_scored_or_counted():
    trials = raters(4, repeats=8, signed_dq=0.5).query("subject != '1' or block != '3'")
    confidence = (
        trials["confidence"].mask(trials["subject"] == "2").mask(trials["subject"] == "3", 4)
    )
    tables = compare_accounts(trials.assign(confidence=confidence).reset_index(drop=True), SETUP)
    counts = tables["subject_scores"].groupby("subject")["n_ratings"].first()
    assert counts.to_dict() == {"1": 64, "3": 96, "4": 96}
    assert np.isfinite(tables["models"]["held_out"]).all()
    assert statistics_of(tables["statistics"])["accounts.left_out"] == 1


def test_valence_is_crossed_only_where_the_design_has_it():
    trials = compared(3).trials
    assert len(accounts_for(trials)) == 45
    assert len(accounts_for(trials.drop(columns="valence"))) == 36
    with pytest.raises(InputError, match="confidence"):
        compare_accounts(trials.drop(columns="confidence"), Setup())


def test_a_scorer_fits_again_only_if_a_regressor_changed():
    trials, _, tables = compared(3)
    scorer, accounts = Scorer(), accounts_for(trials)
    own, other = (
        raters_of(trials, SETUP, name, tables["learner_fits"])
        for name in ("relative", "observer + sticky")
    )
    scorer.remember(own, tables["subject_scores"].query("role == 'relative'").assign(held_out=9.0))
    scores = scorer.score(other, accounts)
    shared = (scores["evidence"] == "p") & scores["value"].isin(["none", "valence"])
    assert ((scores["held_out"] == 9) == shared).all()


def test_the_mean_of_two_tasks_is_welchs_test():
    from scipy.stats import ttest_ind

    rng = np.random.default_rng(0)
    first, second = rng.normal(1, 1, 10), rng.normal(0, 3, 25)
    found = mean_of_tasks([t_test(own)._asdict() | {"better": 0} for own in (first, second)])
    assert found["p"] == pytest.approx(ttest_ind(first, -second, equal_var=False).pvalue)


def test_jointly_v_survives_and_sharpens_its_rate_only_if_ratings_follow_it():
    model, how = {"model": "signed_dq + v"}, Sampling(max_draws=400)
    real, absent = (
        statistics_of(fit_jointly({"one": trials}, how=how, models=model)["statistics"])
        for trials in (raters(10, blocks=2, signed_dq=0.5, v=v) for v in (1, 0))
    )
    key = "accounts.joint.model"
    assert real[f"{key}.slope_v.low"] > 0
    assert absent[f"{key}.slope_v.low"] < 0 < absent[f"{key}.slope_v.high"]
    assert real[f"{key}.alpha_v.width"] < absent[f"{key}.alpha_v.width"]
