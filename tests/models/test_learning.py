import numpy as np
import pandas as pd
import pytest
from gain_loss_agents import TYPICAL, agents, plain_nll
from on_tables import played, predicted

from rlconf import InputError
from rlconf.data.table import check_trials
from rlconf.models.learners.builtin import absolute, relative, relative_v_first


@pytest.mark.parametrize("seed", range(5))
def test_likelihood_equals_the_plain_equations(seed):
    rng = np.random.default_rng(seed)
    trials = agents(1, seed=seed)
    trials.loc[rng.random(len(trials)) < 0.05, "choice"] = np.nan
    trials["forced"] = (trials.choice.notna() & (rng.random(len(trials)) < 0.1)).astype(int)
    trials = check_trials(trials)
    p = dict(zip(TYPICAL, rng.random(4) * [20, 1, 1, 1], strict=True))
    assert -predicted(relative, trials, p).log_likelihood.sum() == pytest.approx(
        plain_nll(trials, **p)
    )
    assert -predicted(absolute, trials, p).log_likelihood.sum() == pytest.approx(
        plain_nll(trials, **p | {"alpha_v": 0})
    )


@pytest.mark.parametrize(("model", "q"), [(relative, 0.5), (relative_v_first, 0.375)])
def test_values_are_those_before_the_trials_feedback(model, q):
    trials = check_trials(
        pd.DataFrame({"subject": 1, "left": "a", "right": "b", "choice": "a", "outcome": [1, 1]})
    )
    values = predicted(model, trials, {"beta": 1, "alpha_c": 0.5, "alpha_u": 0.5, "alpha_v": 0.5})
    assert values.q_chosen.tolist() == [0, q]
    assert values.v.tolist() == [0, 0.25]


def test_simulated_choices_follow_the_models_own_probabilities():
    trials = agents(40)
    p = pd.concat(predicted(relative, own, TYPICAL) for _, own in trials.groupby("subject")).p_right
    surprise = (trials.choice == trials.right) - p
    bins = pd.qcut(p, 8, duplicates="drop")
    z = surprise.groupby(bins).sum() / np.sqrt((p * (1 - p)).groupby(bins).sum())
    assert z.abs().max() < 3.5


def test_simulating_needs_a_design():
    trials = agents(1).drop(columns="outcome_left")
    with pytest.raises(InputError, match="outcome_left"):
        played(relative, trials, TYPICAL, np.random.default_rng(0))
