import json

import numpy as np
import pandas as pd
import pytest

from rlconf.errors import InputError
from rlconf.models.formula import Formula
from rlconf.stats.formula import parse_formula, read_formula

RNG = np.random.default_rng(0)
TABLE = pd.DataFrame(
    {
        "rt": RNG.uniform(0.2, 2, 24),
        "trial": np.arange(24),
        "cue": [3, 1, 2] * 8,
        "condition": ["Rich"] * 12 + ["poor"] * 12,
        "valence": ["gain", "loss"] * 12,
        "information": ["partial", "partial", "complete", "complete"] * 6,
        "flag": RNG.random(24) > 0.5,
    }
)
DQ = RNG.random((5, 24))


def lookup_in(table):
    def lookup(name):
        if name == "dq":
            return DQ[:, table.index]
        return table[name].to_numpy(object if table[name].dtype == "str" else float)

    return lookup


def coded(text, table=TABLE):
    formula = Formula.parse(text, "confidence")
    return formula, json.loads(json.dumps(formula.coding(table)))


def columns(text):
    formula, coding = coded(text)
    found = formula.columns(lookup_in(TABLE), coding)
    assert tuple(found) == formula.labels(coding)
    return found


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("dq * valence + log(rt)", "dq valence dq_x_valence log_rt"),
        ("rt + dq:rt + rt:dq", "rt dq_x_rt"),
        ("dq * dq", "dq dq_x_dq"),
        ("dq * rt - dq", "rt dq_x_rt"),
        ("information + condition + flag", "information condition_Rich flag"),
        ("factor(cue) + relevel(valence, 'gain')", "cue_2 cue_3 valence_loss"),
        ("valence / dq", "valence valence_loss_x_dq valence_gain_x_dq"),
        ("I(dq^2) + I(trial > 20) + I(-rt)", "dq_pow_2 trial_gt_20 minus_rt"),
        ("poly(rt, 2):dq + scale(trial)", "poly_rt_1_x_dq poly_rt_2_x_dq scale_trial"),
        ("I(dq > 0.5) * sin(pi * rt)", "dq_gt_0.5 sin_pi_times_rt dq_gt_0.5_x_sin_pi_times_rt"),
        ("bs(rt) + I(condition == 'poor')", "bs_rt_1 bs_rt_2 bs_rt_3 condition_eq_poor"),
        ("dq + dq:flag + I(dq - mean(rt))", "dq dq_x_flag dq_minus_mean_rt"),
    ],
)
def test_each_lane_has_the_columns_of_a_mixed_model(text, labels):
    found = columns(text)
    assert list(found) == labels.split()
    for lane, dq in enumerate(DQ):
        ours = [np.broadcast_to(x, DQ.shape)[lane].tolist() for x in found.values()]
        mixed = read_formula(parse_formula(f"y ~ {text}"), TABLE.assign(y=0, dq=dq)).fixed.values
        np.testing.assert_allclose(sorted(ours), sorted(mixed.T[1:].tolist()), atol=1e-12)


def test_valence_is_1_for_gains_and_a_repeated_name_is_a_square():
    found = columns("valence + dq:dq")
    np.testing.assert_array_equal(found["valence"], TABLE.valence == "gain")
    np.testing.assert_array_equal(found["dq_x_dq"], DQ**2)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("confidence ~ 1", "1"),
        ("~ b*a + log( `odd name` )", "b + a + b:a + log(`odd name`)"),
        ("a:b*c", "a:b + c + a:b:c"),
        ("a*b*c*d - a:b:c:d", "a + b + c + d + a:b + a:c + a:d + b:c + b:d + c:d + a:b:c + a:b:d"),
        ("I(-(a+1)**2>b)+scale(a,scale=F)", "I(-(a + 1)^2 > b) + scale(a, scale = F)"),
    ],
)
def test_the_text_is_the_one_that_stored_fits_hold(written, text):
    formula = Formula.parse(written, "confidence")
    assert formula.text.startswith(text)
    assert Formula.parse(formula.text, "confidence") == formula


def test_a_constants_name_alone_is_a_column():
    assert Formula.parse("log(T) + pi + scale(a, scale = F)", "rt").variables == {"T", "pi", "a"}
    with pytest.raises(InputError, match="'T' is a constant"):
        coded("I(rt / T)", TABLE.assign(T=2))


def test_part_of_the_table_has_the_columns_of_the_whole():
    text = "scale(rt) + center(trial) + poly(rt, 3) + bs(rt, 5) + I(rt > median(rt)) + factor(cue)"
    formula, coding = coded(f"{text} + condition")
    part = formula.columns(lookup_in(TABLE[:2]), coding)
    for label, x in formula.columns(lookup_in(TABLE), coding).items():
        np.testing.assert_array_equal(part[label], x[:2])


@pytest.mark.parametrize("text", ["factor(cue)", "condition", "I(trial %in% c(1, 2))"])
def test_a_new_level_or_an_empty_cell_has_no_value(text):
    formula, coding = coded(text)
    other = TABLE.assign(cue=7, condition="new", trial=np.nan)
    assert np.isnan(list(formula.columns(lookup_in(other), coding).values())).all()


@pytest.mark.parametrize(
    ("text", "labels", "codes", "rest"),
    [
        ("rt + valence", "valence_loss valence_gain", [1, 0, 1, 0], "rt"),
        ("factor(cue) + valence", "cue_1 cue_2 cue_3", [2, 0, 1, 2], "valence"),
        (
            "I(trial > 1) * rt",
            "trial_gt_1_False trial_gt_1_True",
            [0, 0, 1, 1],
            "rt trial_gt_1_x_rt",
        ),
        (
            "valence * information",
            "valence_loss_x_information_partial valence_loss_x_information_complete "
            "valence_gain_x_information_partial valence_gain_x_information_complete",
            [2, 0, 3, 1],
            "",
        ),
    ],
)
def test_cells_and_the_rest_span_the_design(text, labels, codes, rest):
    formula, coding = coded(text)
    cells, others = formula.cells(lookup_in(TABLE), coding)
    assert (cells.labels, list(others)) == (labels.split(), rest.split())
    assert cells.codes[:4].tolist() == codes
    x = np.column_stack([np.eye(len(cells.labels))[cells.codes], *others.values()])
    both = np.column_stack([x, *columns(text).values()])
    assert np.linalg.matrix_rank(x) == np.linalg.matrix_rank(both) == x.shape[1]


def test_numbers_have_no_cells():
    cells, rest = Formula.parse("rt", "alpha").cells(lookup_in(TABLE), {})
    assert (cells, list(rest)) == (None, ["rt"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("log(rt) + log_rt", "both be called 'log_rt'"),
        ("condition + condition_Rich", "both be called 'condition_Rich'"),
        ("scale(dq)", "For a latent variable"),
        ("factor(dq)", "For a latent variable"),
        ("I(rt - mean(rt * dq))", "For a latent variable"),
        ("log(condition)", "not labels"),
        ("rt ~ dq", "given for confidence, not rt"),
        ("0 + dq", "intercept"),
        ("dq + (1 | subject)", "random effects"),
        ("`a;b`", "cannot hold ';'"),
        ("open('file')", "do not support 'open'"),
        ("factor()", "missing a required argument"),
        ("dq^2", "write I(dq^2)"),
    ],
)
def test_what_cannot_be_right_is_refused(text, message):
    with pytest.raises(InputError) as error:
        formula, coding = coded(text)
        formula.labels(coding)
    assert message in str(error.value)
