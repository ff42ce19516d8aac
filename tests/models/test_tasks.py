"""Tasks whose next offer depends on the choice."""

from functools import partial

import numpy as np
import pandas as pd
import pytest

import rlconf
from rlconf import Agent, InputError


def staircase(rng, trials=40):
    """The safe option pays less after it is chosen, and more after it is not."""
    safe = 0.5
    for _ in range(trials):
        chosen = yield {"payoffs": {"safe": safe, "risky": rng.random() < 0.5}, "offer": safe}
        safe += -0.02 if chosen == "safe" else 0.02


def to_criterion(rng):
    """Each block has new options, and ends after five correct choices in a row."""
    for block in (1, 2):
        good, bad, run = f"good{block}", f"bad{block}", 0
        while run < 5:
            paid = {good: rng.random() < 0.8, bad: rng.random() < 0.2}
            chosen = yield {
                "block": block,
                "payoffs": paid,
                "better": good,
                "shows_forgone": block - 1,
            }
            run = run + 1 if chosen == good else 0


def shrinking(rng):
    """A chosen option is withdrawn from the next trial."""
    chosen = yield {"payoffs": {"a": 1}, "forced": 1}
    for _ in range(60):
        offered = [name for name in "abcd" if name != chosen]
        chosen = yield {"payoffs": {name: rng.normal("abcd".index(name)) for name in offered}}


def test_the_offer_follows_the_choice():
    trials = rlconf.simulate(partial(staircase, trials=30), "absolute", 3)
    steps = trials.groupby("subject").offer.diff().shift(-1).dropna()
    np.testing.assert_allclose(steps, np.where(trials.choice[steps.index] == "safe", -0.02, 0.02))
    safe = trials[trials.choice == "safe"]
    np.testing.assert_allclose(safe.outcome, safe.offer)
    assert len(trials) == 90


def test_a_task_can_end_when_it_likes():
    # These subjects take far longer than a random chooser, for whom room is first made.
    contrary = {"beta": 0.01, "stickiness": -1}
    trials = rlconf.simulate(to_criterion, Agent("absolute", "sticky"), 3, parameters=contrary)
    blocks = trials.groupby(["subject", "block"])
    assert blocks.size().nunique() > 3 and blocks.size().max() > 200
    assert (blocks.correct.apply(lambda x: x.rolling(5).sum().eq(5).sum()) == 1).all()
    assert blocks.tail(5).correct.all()
    assert trials.forgone.notna().equals(trials.block == "2")


@pytest.mark.parametrize("task", [staircase, to_criterion, shrinking])
@pytest.mark.parametrize("agent", [Agent("relative", "trace"), Agent("kalman", "ucb")])
def test_choices_are_drawn_from_the_likelihood_of_the_finished_table(task, agent):
    settings = {"outcome_scale": 1, "outcome_origin": 0}
    if agent.uses_observer:
        settings["observer"] = {"kind": "kalman", "reward_range": [-1, 4], "outcome_sd": 1}
    trials = rlconf.simulate(task, agent, 30, **settings)
    truth = trials.groupby("subject").first().filter(like="true_")
    fits = truth.rename(columns=lambda name: name[5:]).reset_index().assign(outcome_scale=1)
    predicted = rlconf.predict(trials, agent, fits, observer=settings.get("observer"))
    predicted = predicted[predicted.forced == 0]
    chances = predicted.filter(regex=r"^p_\d") if "p_1" in predicted else predicted[["p_right"]]
    chances = chances.assign(rest=(1 - chances.sum(axis=1))).clip(1e-300).to_numpy()
    expected = (chances * np.log(chances)).sum(axis=1)
    variance = (chances * np.log(chances) ** 2).sum(axis=1) - expected**2
    assert abs((predicted.log_likelihood - expected).sum()) < 4 * variance.sum() ** 0.5


def test_a_subject_does_not_depend_on_the_others():
    few, more = (rlconf.simulate(to_criterion, "absolute", n) for n in (2, 5))
    pd.testing.assert_frame_equal(few, more[: len(few)])


def test_recorded_trials_whose_cue_follows_the_choice_are_not_replayed():
    def corridor(rng):
        room = 0
        for _ in range(100):
            room = yield {"room": room, "payoffs": {0: rng.random(), 1: rng.random()}}

    agent = Agent("one_rate", vary={"alpha": "factor(room)"})
    with pytest.raises(InputError, match="'room' depends on the choice before it"):
        rlconf.simulate(rlconf.simulate(corridor, agent, 3), agent)


def no_payoffs(rng):
    yield {"left": "a", "payoffs": {}}


def crashes(rng):
    yield {"payoffs": {"a": 1, "b": 0}}
    yield {"payoffs": {"a": 1 / 0}}


def endless(rng):
    while True:
        yield {"payoffs": {"a": 1, "b": 0}}


def empty(rng):
    yield from ()


@pytest.mark.parametrize(
    ("task", "message"),
    [
        (no_payoffs, f"line {no_payoffs.__code__.co_firstlineno + 1}: yield a dict"),
        (crashes, f"ZeroDivisionError at line {crashes.__code__.co_firstlineno + 2}"),
        (endless, "does not end within 100,000 trials"),
        (empty, "yields no trial"),
        (lambda rng: [], "function that yields"),
    ],
)
def test_a_mistake_in_a_task_is_explained(task, message):
    with pytest.raises(InputError, match=message):
        rlconf.simulate(task, "absolute", 1)


@rlconf.learner(alpha=rlconf.RATE, state={"q": np.zeros(6)})
class FromCards:
    def value(s, trial, option, p):
        return s.q[option]

    def update(s, trial, p):
        s.q[trial.choice] += p.alpha * (trial.gain - trial.loss - s.q[trial.choice])


def test_a_column_by_option_is_the_chosen_ones_and_cannot_be_replayed():
    def cards(rng):
        for _ in range(100):
            gain, loss = {"A": 1, "B": 0.5}, {"A": 3 * (rng.random() < 0.5), "B": 0}
            yield {"gain": gain, "loss": loss, "payoffs": {d: gain[d] - loss[d] for d in gain}}

    trials = rlconf.simulate(cards, FromCards, 4, parameters={"beta": 3, "alpha": 0.2})
    assert trials.outcome.equals(trials.gain - trials.loss) and (trials.choice == "B").mean() > 0.7
    with pytest.raises(InputError, match="'gain' depends on the choice or its outcome"):
        rlconf.simulate(trials, FromCards)


def test_offers_that_follow_the_choice_are_not_replayed_for_a_class():
    def rooms(rng):
        for _ in range(60):
            door = yield {"payoffs": {"a": 0, "b": 0}, "gain": 0, "loss": 0}
            pair = "cd" if (door == "a") == (rng.random() < 0.9) else "ef"
            yield {"payoffs": {name: rng.random() for name in pair}, "gain": 0, "loss": 0}

    with pytest.raises(InputError, match="The offer depends on the choice before it"):
        rlconf.simulate(rlconf.simulate(rooms, "absolute", 3), FromCards)
