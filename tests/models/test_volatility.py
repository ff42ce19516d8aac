"""The default observer forgets if the payoffs change, and only then."""

import json

import numpy as np
import pandas as pd
import pytest
from independent_bandits import play
from scipy.stats import ttest_1samp

import rlconf

REVERSALS = {"blocks": 1, "trials": 160, "reverses_every": 40, "start": 0.5}


def observer_of(table):
    return json.loads(rlconf.observe(table).observed_by[0])


@pytest.mark.parametrize("noise", [None, 0.2])
def test_stable_payoffs_get_no_forgetting(noise):
    for seed in range(5):
        assert not {"decay", "drift"} & set(observer_of(play(seed, subjects=10, noise=noise)))


@pytest.mark.parametrize("noise", [None, 0.2])
def test_after_reversals_it_believes_in_the_option_that_is_better_now(noise):
    trials = play(**REVERSALS, noise=noise)
    stable = "kalman" if noise else "bernoulli"
    default, stated = (rlconf.observe(trials, observer) for observer in (None, stable))
    late = (trials.trial // 20 == 3) & trials.correct
    assert default.p[late].mean() > 0.75
    assert stated.p[late].mean() < default.p[late].mean() - 0.15


def test_constant_noise_on_reversals_seldom_reads_as_dynamic():
    fits = (rlconf.fit(play(seed, **REVERSALS), "dynamic_noise") for seed in range(10))
    assert sum(ttest_1samp(own.b1, 0).pvalue < 0.05 for own in fits) <= 3


def test_the_drift_and_the_noise_of_a_random_walk_are_found_in_any_unit():
    trials = play(blocks=1, trials=200, wanders=0.04, noise=0.05)
    for unit in (1, 100):
        found = observer_of(trials.assign(outcome=unit * trials.outcome))
        assert found["drift"] ** 0.5 / unit == pytest.approx(0.04, rel=0.35)
        assert found["outcome_sd"] / unit == pytest.approx(0.05, rel=0.35)


def test_every_interface_takes_the_same_observer():
    trials = play(subjects=6, **REVERSALS)
    decay = observer_of(trials)["decay"]
    for model in ("constant_noise", "bernoulli", rlconf.Agent("absolute", "ucb")):
        assert json.loads(rlconf.fit(trials, model).observer[0])["decay"] == decay


def test_a_simulated_observer_follows_the_reversals_of_a_design():
    better = np.arange(400) // 40 % 2
    paid = np.random.default_rng(0).random((400, 2)) < np.where(better[:, None] == [0, 1], 0.9, 0.1)
    offers = pd.DataFrame(paid * 1.0, columns=["outcome_left", "outcome_right"])
    offers = offers.assign(left="a", right="b", better=np.array(["a", "b"])[better])
    trials = rlconf.simulate(offers, "bernoulli", subjects=3, parameters={"beta": 10})
    assert trials.correct.mean() > 0.75


def test_the_counts_decay_to_the_prior_as_the_equation_says():
    trials = pd.DataFrame({"subject": 1, "choice": list("aaba"), "outcome": [1, 1, 0, 0]})
    stated = {"kind": "bernoulli", "decay": 0.5, "value_summary": "mean"}
    wins = 0.5**2 + 0.5**3
    assert rlconf.observe(trials, stated).m_left[3] == pytest.approx((1 + wins) / (2 + wins))
