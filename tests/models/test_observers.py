import numpy as np
import pandas as pd
import pytest
from bandit_tables import KALMAN, bandit
from scipy.stats import beta, norm

from rlconf.data.design import respond
from rlconf.data.table import check_trials
from rlconf.errors import InputError
from rlconf.models.beta_posterior import beta_posterior
from rlconf.models.learners.observer import Observer
from rlconf.models.observe import observe


def table(outcome, **columns):
    frame = {"subject": "1", "left": "a", "right": "b", "choice": "a", "outcome": outcome}
    return check_trials(pd.DataFrame(frame | {"forgone": np.nan} | columns))


def test_kalman_filter_matches_a_plain_loop_over_a_messy_table():
    rng = np.random.default_rng(0)
    n = 240
    left, right = np.array([rng.choice(list("abcd"), 2, replace=False) for _ in range(n)]).T
    forced, missed, blind, complete = rng.random((4, n)) < [[0.15], [0.1], [0.1], [0.4]]
    missed &= ~forced
    trials = table(
        np.where(missed | blind, np.nan, rng.uniform(0, 100, n)),
        subject=np.repeat(["1", "2"], [100, 140]),
        block=np.repeat(["1", "2", "1", "2"], [30, 70, 100, 40]),
        left=left,
        right=np.where(forced, None, right),
        choice=np.where(missed, None, np.where(forced | (rng.random(n) < 0.5), left, right)),
        forgone=np.where(complete & ~(forced | missed | blind), rng.uniform(0, 100, n), np.nan),
        forced=forced.astype(int),
        outcome_sd=12.0,
    )
    observed = observe(trials, KALMAN | {"drift": 4})
    for _, block in observed.groupby(["subject", "block"]):
        m, variance = dict.fromkeys("abcd", 50.0), dict.fromkeys("abcd", 100.0)
        count, received = dict.fromkeys("abcd", 0), []
        for row in block.itertuples():
            assert (row.m_left, row.s_left**2) == pytest.approx((m[row.left], variance[row.left]))
            assert row.mean_outcome == pytest.approx(np.mean(received or [50]))
            other = row.right if row.choice == row.left else row.left
            if not (row.forced or row.missed):
                sd = (variance[row.left] + variance[row.right]) ** 0.5
                assert row.overall == pytest.approx(1 / sd)
                assert row.p == pytest.approx(norm.cdf(m[row.choice], m[other], sd))
            else:
                assert np.isnan(row.p)
            for option, r in [(row.choice, row.outcome), (other, row.forgone)]:
                if not np.isnan(r):
                    gain = variance[option] / (variance[option] + 144)
                    m[option] += gain * (r - m[option])
                    variance[option] *= 1 - gain
                    count[option] += 1
            if not np.isnan(row.outcome):
                received.append(row.outcome)
                expected = m[row.choice], variance[row.choice], count[row.choice]
                assert (row.m_after, row.s_after**2, row.n_seen) == pytest.approx(expected)
            variance = {option: v + 4 for option, v in variance.items()}


@pytest.mark.parametrize("summary", ["mode", "mean"])
def test_beta_observer_follows_the_posterior_from_a_uniform_prior(summary):
    rewards = np.array([0, 40, 100, 35.0])
    observed = observe(table(rewards), {"kind": "beta"}, shape_prior_mean=2, value_summary=summary)
    posterior = beta_posterior(rewards / 100, 2)
    np.testing.assert_allclose(observed["m_chosen"], [0.5, *posterior[summary][:-1]])
    np.testing.assert_allclose(observed["s_after"], posterior["sd"])
    np.testing.assert_allclose(observed["s_right"], 12**-0.5)
    np.testing.assert_allclose(observed["prediction_error"], rewards / 100 - observed["m_chosen"])


def test_normal_observer_ends_at_the_sample_mean_and_its_standard_error():
    rewards = pd.Series(np.random.default_rng(1).normal(120, 30, 100))
    observed = observe(table(rewards), {"kind": "normal", "reward_range": [0, 250]})
    assert observed["m_after"].iloc[-1] == pytest.approx(rewards.mean(), rel=1e-5)
    assert observed["s_after"].iloc[-1] == pytest.approx(rewards.sem(), rel=1e-5)
    assert (observed["s_after"] > 0).all()


def test_bernoulli_observer_counts_the_better_outcome_of_each_valence():
    trials = table(
        [1, 0.1, 1, -0.1, -0.1, -1],
        forgone=[0.1, 0.1, np.nan, -1, -1, np.nan],
        block=list("111222"),
        valence=["gain"] * 3 + ["loss"] * 3,
    )
    observed = observe(trials, {"kind": "bernoulli"})
    np.testing.assert_allclose(observed["m_after"], [1, 1 / 2, 2 / 3, 1, 1, 2 / 3])
    np.testing.assert_allclose(observed["s_right"], np.tile(beta.std(1, [1, 2, 3]), 2))
    assert Observer.inferred(trials) == Observer("bernoulli")


def test_kalman_filter_without_outcome_sd_pools_each_subjects_own():
    first = table([10, 20, 50, 80.0], choice=list("aabb"))
    both = pd.concat([first, first.assign(subject="2", outcome=[0, 100, 0, 100.0])])
    stated = observe(first.assign(outcome_sd=np.sqrt((50 + 450) / 2)), KALMAN)
    np.testing.assert_allclose(observe(both, KALMAN)["s_after"][:4], stated["s_after"])


def test_the_forks_change_what_they_name():
    trials, observer = table([60, 70.0], outcome_sd=10.0), KALMAN | {"drift": 25}
    default = observe(trials, observer)
    assert (default["m_left"][0], default["s_right"][1] ** 2) == (50, pytest.approx(125))
    assert observe(trials, observer, kalman_prior_mean="zero")["m_left"][0] == 0
    assert observe(trials, observer, kalman_drift="none")["s_right"][1] == 10
    squared = observe(trials, observer, overall_confidence="variance")
    np.testing.assert_allclose(squared[["overall", "p"]], default[["overall", "p"]] ** [2, 1])


def test_an_inferred_observer_is_described_and_free_of_units():
    trials = respond(bandit(np.random.default_rng(2)), np.arange(300) % 2 == 0)
    trials = trials.drop(columns=["outcome_sd", "sd_left", "sd_right"])
    assert Observer.inferred(trials).in_words.startswith("Kalman filter (reward range ")
    cents = trials.assign(outcome=trials["outcome"] / 100)
    np.testing.assert_allclose(observe(cents)["p"], observe(trials)["p"])


@pytest.mark.parametrize(
    ("observer", "settings", "message"),
    [
        ({"kind": "gamma"}, {}, "Unknown observer kind"),
        ({"kind": "beta", "drift": 1}, {}, "no option 'drift'"),
        ({"kind": "beta"}, {}, "one is 120"),
        ({"kind": "bernoulli"}, {}, "needs two outcomes"),
        (KALMAN, {"value_summary": "median"}, "'mode' or 'mean'"),
    ],
)
def test_a_bad_observer_is_explained(observer, settings, message):
    with pytest.raises(InputError, match=message):
        observe(table([10, 20, 120.0]), observer, **settings)
