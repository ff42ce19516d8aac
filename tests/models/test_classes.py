"""`@learner`: what its methods see, and how its mistakes are explained."""

import inspect
import math
import re

import numpy as np
import pandas as pd
import pytest
from independent_bandits import play

import rlconf
from rlconf import RATE, Agent, InputError, Parameter, learner

FIXED = {"beta": 3, "alpha": 0.4}
TWO = {"q": np.zeros(2)}


@learner(alpha=RATE, state=TWO)
class Delta:
    def value(s, trial, option, p):
        return s.q[option]

    def update(s, trial, p):
        s.q[trial.choice] += p.alpha * (trial.outcome - s.q[trial.choice])


@pytest.fixture(scope="module")
def trials():
    table = play(subjects=3, blocks=2, trials=20)
    rng = np.random.default_rng(0)
    return table.assign(
        cue=rng.integers(0, 3, len(table)),
        colour=rng.choice(["red", "green"], len(table)),
        size=rng.random(len(table)),
    )


def latents(trials, model, **parameters):
    fits = pd.DataFrame({"subject": trials.subject.unique(), **(parameters or FIXED)})
    return rlconf.predict(trials, model, fits)


def by_hand(trials, start, value, update):
    """Both options' values before each trial."""
    found = []
    for _, block in trials.groupby(["subject", "block"], sort=False):
        s = start()
        for trial in block.itertuples():
            found.append([value(s, trial, option) for option in (trial.left, trial.right)])
            if isinstance(trial.choice, str):
                update(s, trial)
    return np.array(found)


@pytest.mark.parametrize("method", ["ml", "map", "eb"])
def test_a_class_gives_the_fit_of_the_same_short_form(method):
    trials = play(subjects=6)
    own = rlconf.fit(trials, Delta, method)
    short = rlconf.fit(trials, "one_rate", method, outcome_scale=1, outcome_origin=0)
    columns = ["beta", "alpha", "alpha_se", "nll", "n_parameters"]
    np.testing.assert_allclose(own[columns], short[columns], rtol=1e-4)


def test_methods_see_indices_text_numbers_and_empty_cells(trials):
    @learner(alpha=RATE, state={"q": np.full((3, 2, 2), 0.5), "unpaid": 0})
    class Reader:
        def value(s, trial, option, p):
            bonus = trial.size if trial.colour == "red" and option != "a" else 0
            return s.q[trial.cue, trial.colour, option] + bonus + s.unpaid / 100

        def update(s, trial, p):
            if math.isnan(trial.outcome):
                s.unpaid += 1
            else:
                q = s.q[trial.cue, trial.colour]
                q[trial.choice] += p.alpha * (trial.outcome - q[trial.choice])

    def value(s, t, option):
        bonus = t.size if (t.colour, option) == ("red", "b") else 0
        return s.get((t.cue, t.colour, option), 0.5) + bonus + s.get("unpaid", 0) / 100

    def update(s, t):
        if math.isnan(t.outcome):
            s["unpaid"] = s.get("unpaid", 0) + 1
        else:
            key = t.cue, t.colour, t.choice
            s[key] = s.get(key, 0.5) + 0.4 * (t.outcome - s.get(key, 0.5))

    swapped = trials.trial % 2 == 0
    trials = trials.assign(
        left=np.where(swapped, "b", "a"),
        right=np.where(swapped, "a", "b"),
        outcome=trials.outcome.mask(trials.trial % 5 < 2),
        choice=trials.choice.mask(trials.trial == 5),
        correct=np.nan,
    )
    found = latents(trials, Reader)
    np.testing.assert_allclose(found[["q_left", "q_right"]], by_hand(trials, dict, value, update))
    assert found.unpaid.max() == 7


def test_options_count_in_natural_order_and_keep_their_numbers_in_a_part_of_the_table(trials):
    @learner(alpha=RATE, state={"seen": 0})
    class Numbers:
        def value(s, trial, option, p):
            return option * p.alpha

        def update(s, trial, p):
            s.seen += 1

    names = {"a": "arm10", "b": "arm9"}
    trials = trials.replace({"left": names, "right": names, "choice": names})
    first = trials.subject == 0
    trials.loc[first] = trials[first].replace("arm9", "arm2")
    fits = rlconf.fit(trials, Numbers, fixed={"alpha": 1})
    later = rlconf.predict(trials[~first], Numbers, fits[1:])
    assert set(zip(later.q_left, later.q_right, strict=True)) == {(2, 1)}


def test_outcomes_are_as_recorded_unless_a_scale_is_stated(trials):
    points = trials.assign(outcome=100 * trials.outcome)
    expected = latents(trials, Delta)
    recorded = latents(points, Delta, beta=0.03, alpha=0.4)
    scaled = latents(points, Delta, **FIXED, outcome_scale=100)
    for found in (recorded, scaled):
        np.testing.assert_allclose(found.log_likelihood, expected.log_likelihood)
        np.testing.assert_allclose(found.q_left, 100 * expected.q_left)


@pytest.mark.parametrize("method", ["ml", "map", "eb"])
@pytest.mark.parametrize("unit", [1e-4, 0.01, 100, 1e5])
def test_the_range_and_prior_of_beta_follow_the_size_of_the_values(method, unit):
    trials = play(subjects=8)
    expected = rlconf.fit(trials, Delta, method)
    fits = rlconf.fit(trials.assign(outcome=unit * trials.outcome), Delta, method)
    assert fits.status.equals(expected.status) and fits.value_scale[0] == pytest.approx(unit)
    np.testing.assert_allclose(fits.alpha, expected.alpha, atol=1e-4)
    np.testing.assert_allclose(unit * fits.beta, expected.beta, rtol=1e-3)


def test_a_starting_value_can_be_fitted():
    model = learner(alpha=RATE, state={"q": [Parameter(-1, 2)] * 2})(
        type("Started", (), {"value": Delta.value, "update": Delta.rule})
    )
    fits = rlconf.fit(play(start=0.8, blocks=10, trials=12), model)
    assert fits.q0.mean() == pytest.approx(0.8, abs=0.1)


def test_an_error_that_the_state_keeps_is_the_one_that_predict_reports(trials):
    @learner(alpha=RATE, state={"q": np.zeros(2), "prediction_error": 0})
    class Doubled:
        def value(s, trial, option, p):
            return s.q[option]

        def update(s, trial, p):
            s.prediction_error = 2 * trial.outcome - s.q[trial.choice]
            s.q[trial.choice] += p.alpha * s.prediction_error

    found = latents(trials, Doubled)
    np.testing.assert_allclose(found.prediction_error, 2 * found.outcome - found.q_chosen)


def test_whole_arrays_helpers_and_numpy_work(trials):
    def squashed(x):
        return np.tanh(x)

    @learner(alpha=RATE, state=TWO)
    class Decaying:
        def value(s, trial, option, p):
            return squashed(s.q[option] - s.q.max() + np.mean(s.q))

        def update(s, trial, p):
            s.q *= 0.9
            s.q = s.q + 0.01
            s.q[trial.choice] += p.alpha * trial.outcome

    def update(s, t):
        s[:] = 0.9 * s + 0.01
        s[int(t.choice == "b")] += 0.4 * t.outcome

    def value(s, t, option):
        return np.tanh(s[int(option == "b")] - s.max() + s.mean())

    expected = by_hand(trials, lambda: np.zeros(2), value, update)
    np.testing.assert_allclose(latents(trials, Decaying)[["q_left", "q_right"]], expected)


def out_of_range(s, trial, p):
    s.q[trial.cue] += p.alpha  # here


def negative_index(s, trial, p):
    s.q[trial.choice - 1] += p.alpha  # here


def fractional_index(s, trial, p):
    s.q[trial.size] += p.alpha  # here


def too_many_indices(s, trial, p):
    s.q[0, trial.choice] += p.alpha  # here


def unknown_column(s, trial, p):
    s.q[0] += p.alpha
    s.q[1] += trial.reward  # here


def unknown_parameter(s, trial, p):
    s.q[0] += p.alhpa  # here


def unknown_field(s, trial, p):
    s.count = p.alpha  # here


def unknown_name(s, trial, p):
    s.q[0] += alpha  # here  # noqa: F821


def unknown_level(s, trial, p):
    s.q[0] += p.alpha * (trial.colour == "blue")  # here


def changes_a_parameter(s, trial, p):
    s.q[0] += 1
    p.alpha = 0.5  # here


def raises(s, trial, p):
    s.q[0] += p.alpha
    if trial.cue == 2:
        raise ValueError("no such cue")  # here


def uses_pandas(s, trial, p):
    s.q[0] += pd.Series([p.alpha]).sum()  # here


def reads_the_outcome(s, trial, option, p):
    return s.q[option] + trial.outcome  # here


def value_out_of_range(s, trial, option, p):
    return s.q[option + 1]  # here


def changes_the_state(s, trial, option, p):  # here
    s.q[option] *= 0.8
    return s.q[option]


def returns_an_array(s, trial, option, p):  # here
    return s.q


def returns_nothing(s, trial, option, p):  # here
    return s.q[0] if option == 0 else None


@pytest.mark.parametrize(
    ("method", "cause"),
    [
        (out_of_range, "index 2 is out of bounds.*cue = 2"),
        (negative_index, "out of bounds"),
        (fractional_index, "not a whole number"),
        (too_many_indices, "number of indices"),
        (unknown_column, "`reward` is not declared"),
        (unknown_parameter, "`alhpa` is not declared.*p: alpha"),
        (unknown_field, "`count` is not declared.*s: q"),
        (unknown_name, "`alpha` is not defined"),
        (unknown_level, "`blue` is not among green, red"),
        (changes_a_parameter, "`alpha` cannot be changed"),
        (raises, "no such cue"),
        (uses_pandas, "cannot be compiled"),
        (reads_the_outcome, "before the choice"),
        (value_out_of_range, "index 2 is out of bounds"),
        (changes_the_state, "`value` changes `q`"),
        (returns_an_array, "one number"),
        (returns_nothing, "one number"),
    ],
)
def test_a_mistake_is_explained_with_its_line(trials, method, cause):
    role = "value" if method.__code__.co_argcount == 4 else "update"
    methods = {"value": Delta.value, "update": Delta.rule, role: method}
    lines, first = inspect.getsourcelines(method)
    line = first + next(at for at, text in enumerate(lines) if "# here" in text)
    with pytest.raises(InputError, match=rf"{re.escape(__file__)}, line {line}\).*{cause}"):
        rlconf.fit(trials, learner(alpha=RATE, state=TWO)(type("Mine", (), methods)))


@pytest.mark.parametrize(
    ("define", "message"),
    [
        (lambda: learner(Delta), "needs a state"),
        (lambda: learner(alpha=RATE, state={"q": "none"}), "must hold numbers"),
        (lambda: learner(alpha=RATE, state={"q": np.zeros((1000, 1000))}), "at most 10,000"),
        (lambda: learner(state=TWO)(type("Empty", (), {})), r"value\(s, trial, option, p\)"),
        (lambda: Agent(Delta, vary={"alpha": "dq"}), "not with the latent variable dq"),
    ],
)
def test_a_bad_declaration_is_explained(define, message):
    with pytest.raises(InputError, match=message):
        define()


def test_a_state_that_becomes_nan_is_flagged(trials):
    fits = rlconf.fit(trials.assign(outcome=trials.outcome.mask(trials.trial == 3)), Delta)
    assert set(fits.status) == {"likelihood is not a number"}


def test_a_column_that_names_options_counts_as_they_do(trials):
    @learner(alpha=RATE, state=TWO)
    class Hinted:
        def value(s, trial, option, p):
            return p.alpha * (option == trial.hint)

        def update(s, trial, p):
            s.q[trial.hint] += 1

    found = latents(trials.assign(hint="b"), Hinted)
    assert set(zip(found.q_left, found.q_right, strict=True)) == {(0, 0.4)}
    numbered = trials.replace({"a": "1", "b": "2"}).assign(hint=1)
    with pytest.raises(InputError, match="`option` counts from 0 through 1, 2"):
        latents(numbered, Hinted)


def test_a_helper_may_name_its_arguments_as_it_likes_and_a_valence_may_be_absent(trials):
    def row(s):
        return s.cue * (s.valence != "gain")

    @learner(alpha=RATE, state={"q": np.arange(3)})
    class Helped:
        def value(s, trial, option, p):
            return s.q[row(trial)]

        def update(s, trial, p):
            s.q[0] *= p.alpha

    assert latents(trials.assign(valence="loss"), Helped).q_left.equals(trials.cue * 1.0)


def test_a_start_cannot_vary_within_a_block(trials):
    methods = {"value": Delta.value, "update": Delta.rule}
    model = learner(alpha=RATE, state={"q": [RATE] * 2})(type("Started", (), methods))
    assert "q0_block_1" in rlconf.fit(trials, Agent(model, vary={"q0": "block"}))
    with pytest.raises(InputError, match="'colour' changes within blocks"):
        rlconf.fit(trials, Agent(model, vary={"q0": "colour"}))


def test_a_missed_trial_without_its_cue_can_be_replayed(trials):
    @learner(alpha=RATE, state={"q": np.zeros((3, 2))})
    class Cued:
        def value(s, trial, option, p):
            return s.q[trial.cue, option]

        def update(s, trial, p):
            s.q[trial.cue, trial.choice] += p.alpha * trial.outcome

    missed = ["choice", "outcome", "cue", "colour"]
    trials = trials.assign(**{name: trials[name].mask(trials.trial == 4) for name in missed})
    played = rlconf.simulate(trials, Agent(Cued, vary={"beta": "colour"}), 3)
    assert played[missed].notna().all(axis=None)
