"""The choice trace and the confirmatory learners, against their equations."""

import numpy as np
import pandas as pd
import pytest
from independent_bandits import play

import rlconf
from rlconf import Agent, InputError

HABIT = {"beta": 3, "alpha": 0.3, "habit_weight": 1.5, "habit_rate": 0.2}


def latents(trials, agent, parameters):
    fits = pd.DataFrame({"subject": trials.subject.unique(), "outcome_scale": 1, **parameters})
    return rlconf.predict(trials, agent, fits)


def offered_options(trial):
    names = trial.offered.split("|") if hasattr(trial, "offered") else [trial.left, trial.right]
    return [name for name in names if isinstance(name, str)]


@pytest.mark.parametrize("design", ["five_option", "four_armed", "variance"])
def test_the_trace_equals_its_equations(design):
    trials, logs, leads = rlconf.simulate(design, "absolute", 1), [], []
    trials = trials.assign(outcome=trials.outcome / trials.outcome.abs().max())
    for _, block in trials.groupby("block", sort=False):
        q, h = {}, {}
        for t in block.itertuples():
            odds = {o: 3 * q.get(o, 0) + 1.5 * h.get(o, 0) for o in offered_options(t)}
            logs.append(
                np.nan if t.forced else odds[t.choice] - np.logaddexp.reduce([*odds.values()])
            )
            others = [h.get(o, 0) for o in odds if o != t.choice]
            leads.append(h.get(t.choice, 0) - max(others, default=np.nan))
            for o in () if t.forced else odds:
                h[o] = h.get(o, 0) + 0.2 * ((o == t.choice) - h.get(o, 0))
            if not np.isnan(t.outcome):
                q[t.choice] = q.get(t.choice, 0) + 0.3 * (t.outcome - q.get(t.choice, 0))
    found = latents(trials, Agent("one_rate", "trace"), HABIT)
    np.testing.assert_allclose(found.log_likelihood, logs)
    np.testing.assert_allclose(found.habit, leads, atol=1e-12)


@pytest.mark.parametrize("habit", [0, 2])
def test_the_weight_of_a_habit_is_found(habit):
    fits = rlconf.fit(play(habit=habit, blocks=8), Agent("one_rate", "trace"))
    assert fits.habit_weight.mean() == pytest.approx(habit, abs=0.4)
    assert not habit or fits.habit_rate.median() == pytest.approx(0.3, abs=0.1)


def test_confidence_can_read_the_habit():
    agent = Agent("one_rate", "trace", confidence="signed_dq + habit")
    trials = rlconf.simulate("gain_loss", agent, 8, parameters={"slope_habit": 1})
    assert rlconf.fit(trials, agent).slope_habit.mean() == pytest.approx(1, abs=0.25)
    with pytest.raises(InputError, match="needs the choice term trace"):
        rlconf.fit(trials, Agent("one_rate", confidence="habit"))


@pytest.mark.parametrize("alpha_v", [None, 0.25])
def test_confirmatory_rates_equal_their_equations(alpha_v):
    trials, expected = rlconf.simulate("gain_loss", "absolute", 1), []
    for _, block in trials.groupby("block", sort=False):
        q, v = {}, {}
        for t in block.itertuples():
            pair, other = frozenset((t.left, t.right)), t.left if t.choice == t.right else t.right
            own, rival, context = q.get(t.choice, 0), q.get(other, 0), v.get(pair, 0)
            expected.append(own - rival)
            if np.isnan(t.outcome):
                continue
            error, forgone_error = t.outcome - context - own, t.forgone - context - rival
            q[t.choice] = own + (0.5 if error > 0 else 0.1) * error
            if not np.isnan(t.forgone):
                q[other] = rival + (0.5 if forgone_error < 0 else 0.1) * forgone_error
            mean = (t.outcome + (rival if np.isnan(t.forgone) else t.forgone)) / 2
            v[pair] = context + (alpha_v or 0) * (mean - context)
    rates = {"beta": 1, "alpha_confirm": 0.5, "alpha_disconfirm": 0.1, "alpha_v": alpha_v}
    found = latents(trials, "relative_confirmatory" if alpha_v else "confirmatory", rates)
    np.testing.assert_allclose(found.signed_dq, expected, atol=1e-12)
