"""A fit remembers how it was made."""

from io import StringIO

import numpy as np
import pandas as pd
import pytest

import rlconf
from rlconf import Agent, InputError

KALMAN = {"kind": "kalman", "prior_mean": 10, "drift": 25}
FIRST_FORMAT = ["agent", "observer", "outcome_origin", "design_flags"]


@pytest.fixture(scope="module")
def trials():
    table = rlconf.simulate("drifting", subjects=3)
    return table.assign(subject=table.subject.str.replace("simulated-", "00"))


def through_csv(fits):
    return pd.read_csv(StringIO(fits.to_csv(index=False)))


def total(trials, model, fits, **options):
    return -rlconf.predict(trials, model, fits, **options).log_likelihood.sum()


@pytest.mark.parametrize(
    ("model", "options"),
    [
        ("hybrid", {"observer": KALMAN}),
        ("absolute", {"fixed": {"q0": 0.4, "beta": 3}, "outcome_origin": 20}),
        (Agent(KALMAN, "ucb", "p + dq", free="drift"), {"joint": True}),
        (Agent("relative", "dynamic", "hybrid"), {"observer": "normal"}),
    ],
)
def test_predictions_keep_the_settings_through_a_csv_and_on_part_of_the_table(
    trials, model, options
):
    fits = through_csv(rlconf.fit(trials, model, **options))
    assert total(trials, model, fits) == pytest.approx(fits.nll.sum())
    assert total(trials[trials.subject == "002"], None, fits) == pytest.approx(fits.nll[1])


def test_a_fit_to_an_observed_table_remembers_that_observer(trials):
    fits = rlconf.fit(rlconf.observe(trials, KALMAN, value_summary="mean"), "hybrid")
    assert total(trials, "hybrid", fits) == pytest.approx(fits.nll.sum())
    assert total(rlconf.observe(trials), "hybrid", fits) == pytest.approx(fits.nll.sum())


def test_contradictions_are_refused(trials):
    fits = rlconf.fit(trials, "hybrid", observer=KALMAN)
    with pytest.raises(InputError, match="fits of hybrid, not of bayesian"):
        rlconf.predict(trials, "bayesian", fits)
    with pytest.raises(InputError, match="not the observer given"):
        rlconf.predict(trials, "hybrid", fits, observer=KALMAN | {"drift": 4})
    with pytest.raises(InputError, match="fits of relative, not of absolute"):
        rlconf.predict(trials, "absolute", rlconf.fit(trials, "relative").drop(columns="agent"))


def test_fits_in_the_first_format_still_predict_or_ask_for_their_observer(trials):
    def first_format(model, **options):
        fits = rlconf.fit(trials, model, **options)
        return through_csv(fits.drop(columns=FIRST_FORMAT, errors="ignore"))

    learned = first_format("relative", outcome_scale=100, outcome_origin=0)
    assert total(trials, "relative", learned) == pytest.approx(learned.nll.sum())
    rated = first_format("hybrid", observer=KALMAN | {"prior_variance": 100})
    assert total(trials, "hybrid", rated, observer=KALMAN) == pytest.approx(rated.nll.sum())
    with pytest.raises(InputError, match="State it with `observer`"):
        rlconf.predict(trials, "hybrid", rated)


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        ("hybrid", {"starts": "nonsense"}, "many or single"),
        ("hybrid", {"starts": "single"}, "no starts"),
        ("hybrid", {"outcome_scale": 100}, "do not apply"),
        ("absolute", {"observer": KALMAN}, "reads no observer"),
        ("absolute", {"joint": True}, "nothing to fit jointly"),
        ("absolute", {"fixed": {"alpha_v": 0}}, "no parameter 'alpha_v'"),
        ("absolute", {"fixed": {"alpha_c": 2}}, "within 0 to 1"),
        ("absolute", {"by": "session"}, "needs a column `session`"),
        ("normal", {"observer": KALMAN}, "learner is normal"),
        (Agent("absolute", rt="dq"), {}, "no column 'rt'"),
    ],
)
def test_an_argument_that_does_not_apply_is_refused(trials, model, options, message):
    with pytest.raises(InputError, match=message):
        rlconf.fit(trials, model, **options)


def test_a_flag_of_the_whole_design_is_said_once(trials):
    fits = rlconf.fit(trials, "absolute")
    assert (set(fits.status), set(fits.design_flags)) == ({"ok"}, {"alpha_u has no effect"})
    shown = trials.assign(forgone=np.where(trials.subject == "001", 50, np.nan), shows_forgone=1)
    assert rlconf.fit(shown, "absolute").status.tolist() == ["ok", *["alpha_u has no effect"] * 2]


def test_sessions_restart_learning_and_can_be_fitted_apart(trials):
    sessions = trials.assign(session=trials.subject.str[-1], subject="one")
    apart = rlconf.fit(sessions, "absolute", by="session")
    start = {"outcome_origin": apart.starting_value[0]}
    np.testing.assert_allclose(apart.nll, rlconf.fit(trials, "absolute", **start).nll, rtol=1e-6)
    assert total(sessions, "absolute", through_csv(apart)) == pytest.approx(apart.nll.sum())
    blocks = trials.assign(block=trials.subject, subject="one")
    assert rlconf.fit(sessions, "absolute").nll[0] == rlconf.fit(blocks, "absolute").nll[0]


def test_fits_are_parameters_for_a_simulation(trials):
    fits = through_csv(rlconf.fit(trials, Agent("absolute", "sticky", "dq")))
    for design in (trials, "drifting"):
        truth = rlconf.simulate(design, parameters=fits).groupby("subject").first()
        np.testing.assert_allclose(truth.true_stickiness, fits.stickiness, atol=1e-6)
