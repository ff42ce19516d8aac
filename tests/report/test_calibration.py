"""The quick part of tools/calibrate_report.py, on studies whose generators are not our models."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from calibrate_report import LEAST_FOUND, MOST_FALSE, run_study, summarise
from made_up_studies import Study, make_study

from rlconf.data.table import check_trials
from rlconf.models.learners.builtin import LEARNERS
from rlconf.models.volatility import default_observer
from rlconf.report import checks
from rlconf.report.findings import find
from rlconf.report.latents import latents_table
from rlconf.report.learners import Fitter, Learning, Rule
from rlconf.report.request import Request

NULLS = [
    Study(1, 16, "binary", "sticky_asymmetric", "probability", "carried"),
    Study(2, 16, "continuous", "plain", "dq", "drifting"),
    Study(3, 16, "reversing", "habitual", "signed_dq"),
    Study(4, 16, "gain_loss", "forgetting", "signed_dq", "carried"),
    Study(5, 16, "binary", "stubborn", "nothing", "drifting"),
    Study(6, 1, "drifting", "lapsing"),
]
PLANTED = Study(7, 25, "four_armed", "plain", "dq", "independent", True, True, True, True)


@cache
def found_in(study):
    return find(check_trials(make_study(study)), Request())


def test_null_studies_meet_both_targets():
    there, absent = [], []
    for study in NULLS:
        real = () if study.learner == "stubborn" else ("choices.learning", "confidence.explained")
        for id, finding in found_in(study).findings.items():
            if id != "choices.model" or not real:
                (there if id in real else absent).append(finding.verdict == "yes")
    assert len(absent) == 27
    assert np.mean(absent) <= MOST_FALSE
    assert np.mean(there) >= LEAST_FOUND


def test_planted_effects_are_found_and_a_miss_fails_the_calibration():
    planted, null = run_study(PLANTED), run_study(Study(8, 8, "binary", "random", "nothing"))
    assert set(planted.verdict) == {"yes"}
    assert summarise(pd.concat([planted, null]))
    assert not summarise(pd.concat([planted.assign(verdict="inconclusive"), null]))
    assert not summarise(pd.concat([planted, null.assign(verdict="yes")]))


def test_noise_names_no_model_and_tests_nothing_further():
    found = found_in(Study(9, 16, "binary", "random", "nothing"))
    assert found.findings["choices.model"].sentence.startswith("No model beats chance")
    assert "not tested" in found.findings["choices.dynamic_noise"].sentence


def test_the_rule_the_learner_and_the_drift_are_found():
    assert "sticky" in found_in(NULLS[0]).learning.models["absolute"].agent.choice.name
    assert found_in(NULLS[3]).learning.winner == "forgetting"
    assert found_in(NULLS[1]).fitter.observer.drift is None
    drifting = check_trials(make_study(Study(6, 10, "drifting")))
    assert 4 < default_observer(drifting).drift < 64


def test_a_finding_on_one_subject_is_about_that_subject():
    assert found_in(NULLS[5]).findings["choices.learning"].sentence.startswith("In this subject")


def test_the_latents_are_the_winners():
    found = found_in(NULLS[3])
    latents = latents_table(found.fitter.trials, found.learning)
    nll = found.learning.models["forgetting"].fits.nll.sum()
    assert -latents.log_likelihood.sum() == pytest.approx(nll)


def test_playing_shows_the_repeats_that_a_learner_without_stickiness_misses():
    trials = check_trials(make_study(Study(10, 20, "reversing", "sticky")))
    fitter, missed = Fitter(trials, Request(), None), {}
    for extras in ((), ("sticky",)):
        fitted = fitter.fit(fitter.agent(LEARNERS["absolute"], Rule(frozenset(extras))))
        guess = fitted._replace(fits=fitted.fits.assign(aic=np.inf))
        _, misses = checks.play(trials, Learning({"chance": guess, "absolute": fitted}, None))
        missed[extras] = set(misses.query("missed == 1").measure)
    assert missed == {(): {"repeat"}, ("sticky",): set()}
