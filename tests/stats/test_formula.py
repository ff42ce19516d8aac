import shutil
import subprocess
from io import StringIO

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from patsy import dmatrix

from rlconf.errors import InputError
from rlconf.stats.formula import parse_formula, read_formula

IN_R = """
y ~ a * b * k; y ~ (a + b + f)^2; y ~ (a + b + k)**3 - a:b; y ~ b:a + a; y ~ a - 1; y ~ -1 + f + g
y ~ 0 + a + 1; y ~ a + b - (b + 1); y ~ a - 0; y ~ f * g; y ~ f / a; y ~ (f + g) / a
y ~ f + g %in% f
y ~ f:a; y ~ a + f:a; y ~ f:a + g:a; y ~ 0 + f:g; y ~ 0 + a:f + g; y ~ f:g + f:a + f
y ~ f * g * a - f:g
y ~ flag * a; y ~ 0 + flag; y ~ a:flag; y ~ f:flag + f; y - b ~ a; log(rt.ms) ~ a; -y^2 / 2 ~ rt.ms
y > 0 ~ a; y ~ I(k^2) + I(2^-k) + I(-a**2) + I(2^k^0.5); y ~ I(k %% 2) + I(k %/% 2) + I(a - b - k)
y ~ factor(k) * a; y ~ as.factor(k); y ~ factor(k, levels = c(3, 1, 2, 4)); y ~ factor(flag)
y ~ relevel(factor(f), ref = "w"); y ~ relevel(factor(k), 2); y ~ relevel(factor(k), "3")
y ~ abs(a) + sqrt(k) + log(k, 2) + log(rt.ms, base = 3) + exp(b) + round(a, 1) + sign(b)
y ~ scale(a) + scale(b, scale = FALSE) + scale(k, center = F) + I((rt.ms - mean(rt.ms)) / sd(rt.ms))
y ~ poly(a, 3) + poly(b, 2, raw = TRUE):f; y ~ bs(a, df = 5) + bs(b); y ~ pmin(a, b) + pmax(a, 0)
y ~ I(f == "v") + I(k != 2) + I(a > 0 & !flag) + I(f %in% c("u", "w")) + I(k %in% c(1, 4) | b <= 0)
y ~ ifelse(a > 0, b, 1e-1) + ifelse(flag, "p", "n") + as.numeric(flag) + I(flag * 2L) + sin(pi * a)
y ~ `odd name` + a + a; holes ~ scale(a) + f; y ~ scale(holes) + I(holes > 0)
"""
FORMULAS = [formula.strip() for line in IN_R.strip().splitlines() for formula in line.split(";")]


@pytest.fixture
def data():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(48, 4)), columns=["y", "a", "b", "odd name"])
    table["rt.ms"] = rng.uniform(200, 900, 48)
    table["holes"] = table.y.mask(table.index % 5 == 0)
    labels = {"f": ["u", "v", "w"] * 16, "g": ["p", "q"] * 24, "k": np.repeat([1, 2, 3, 4], 12)}
    return table.assign(**labels, flag=table.b > 0.2)


def read(formula, data, **options):
    return read_formula(parse_formula(formula, **options), data)


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R")
def test_every_column_is_the_one_that_r_makes(data):
    program = """library(splines)
        data <- read.csv(file("stdin"), check.names = FALSE); data$flag <- data$flag == "True"
        for (formula in commandArgs(TRUE)) {
          frame <- model.frame(as.formula(formula), data)
          cat(cbind(model.response(frame), model.matrix(as.formula(formula), frame)), "\n")
        }"""
    command = ["Rscript", "-e", "options(digits = 12)", "-e", program, *FORMULAS]
    output = subprocess.check_output(command, input=data.to_csv(index=False), text=True)
    for formula, line in zip(FORMULAS, output.splitlines(), strict=True):
        ours = read(formula, data)
        columns = np.c_[ours.response, ours.fixed.values].ravel(order="F")
        np.testing.assert_allclose(columns, np.loadtxt(StringIO(line)), 1e-9, 1e-9, err_msg=formula)


@pytest.mark.parametrize(
    ("side", "terms", "last"),
    [
        ("a * b", ["Intercept", "a", "b", "a:b"], lambda d: d.a * d.b),
        ("(a + b)^2 - a", ["Intercept", "b", "a:b"], lambda d: d.a * d.b),
        ("0 + a", ["a"], lambda d: d.a),
        ("f", ["Intercept", "f[T.v]", "f[T.w]"], lambda d: d.f == "w"),
        ("0 + g", ["g[p]", "g[q]"], lambda d: d.g == "q"),
        ("g:flag", ["Intercept", "g[p]:flag[False]", "g[q]:flag[False]", "g[p]:flag[True]"], None),
        ("flag", ["Intercept", "flag"], lambda d: d.flag),
        ("C(k)", ["Intercept", "C(k)[T.2]", "C(k)[T.3]", "C(k)[T.4]"], lambda d: d.k == 4),
        ("I(k^2)", ["Intercept", "I(k^2)"], lambda d: d.k * d.k),
        ("sqrt(abs(rt.ms))", ["Intercept", "sqrt(abs(rt.ms))"], lambda d: d["rt.ms"] ** 0.5),
        ("a * a", ["Intercept", "a", "a:a"], lambda d: d.a**2),
        ("np.exp(a)", ["Intercept", "np.exp(a)"], lambda d: np.exp(d.a)),
        ("center(a)", ["Intercept", "center(a)"], lambda d: d.a - d.a.mean()),
        ("`odd name`", ["Intercept", "odd name"], lambda d: d["odd name"]),
    ],
)
def test_terms_and_their_names(data, side, terms, last):
    regression = read(f"y - b ~ {side}", data.set_axis([0] * len(data)))
    assert regression.fixed.terms == terms
    np.testing.assert_allclose(regression.response, data.y - data.b)
    if last:
        np.testing.assert_allclose(regression.fixed.values[:, -1], last(data))


@pytest.mark.parametrize(
    "dtype",
    [object, "str", "string[python]", "string[pyarrow]", "category", pd.ArrowDtype(pa.string())],
)
def test_digits_as_text_are_labels(data, dtype):
    data["k"] = data.k.astype(str).astype(dtype).mask(data.index == 0)
    fixed = read("y ~ k", data).fixed
    assert fixed.terms == ["Intercept", "k[T.2]", "k[T.3]", "k[T.4]"]
    assert fixed.values.sum(axis=0).tolist() == [47, 12, 12, 12]


@pytest.mark.parametrize("dtype", [object, "int8", "Int64", "Float32", "int64[pyarrow]"])
def test_numbers_of_any_type_are_numbers(data, dtype):
    fixed = read("y ~ I(k^5)", data.astype({"k": dtype})).fixed
    np.testing.assert_array_equal(fixed.values[:, 1], data.k**5)


@pytest.mark.parametrize(
    ("name", "labels", "second"),
    [
        ("valence", ["gain", "loss"], "gain"),
        ("information", ["complete", "partial"], "complete"),
        ("valence", ["negative", "positive"], "positive"),
        ("group", ["Patient", "control"], "Patient"),
        ("cue", ["cue10", "cue2"], "cue10"),
    ],
)
def test_the_order_of_levels(data, name, labels, second):
    data[name] = labels * 24
    fixed = read(f"y ~ {name}", data).fixed
    assert fixed.terms[1] == f"{name}[T.{second}]"
    np.testing.assert_array_equal(fixed.values[:, 1], data[name] == second)


def test_truth_values_are_numbers_in_any_order_of_categories(data):
    flags = data.assign(flag=pd.Categorical(data.flag, [True, False]))
    np.testing.assert_array_equal(read("flag ~ a", flags).response, data.flag)


def test_bases_agree_with_patsy_and_with_gram_schmidt(data):
    splines = read("y ~ bs(a, df = 6)", data).fixed.values
    np.testing.assert_allclose(splines, dmatrix("bs(a, df=6)", data), atol=1e-12)
    powers, earlier = read("y ~ poly(rt.ms, 3)", data).fixed.values, [np.full(48, 48**-0.5)]
    for degree in (1, 2, 3):
        x = data["rt.ms"].to_numpy() ** degree
        x = x - sum(own * (own @ x) for own in earlier)
        earlier.append(x / np.linalg.norm(x))
        np.testing.assert_allclose(powers[:, degree], earlier[-1], atol=1e-9)


def test_rows_missing_any_named_column_are_dropped(data):
    data = data.astype({"a": "Float64", "flag": "boolean"})
    for row, name in enumerate(["y", "a", "b", "f", "flag", "odd name"]):
        data.loc[row, name] = None
    regression = read("y ~ a + flag", data, random="~ b", groups="f")
    np.testing.assert_array_equal(regression.response, data.y[5:])
    np.testing.assert_array_equal(regression.random.values[:, 1], data.b[5:])
    assert list(regression.rows) == [False] * 5 + [True] * 43


def test_a_level_seen_only_in_dropped_rows_gets_no_column(data):
    data = data.assign(y=data.y.where(data.f != "u"), f=data.f.astype("category"))
    assert read("y ~ f", data).fixed.terms == ["Intercept", "f[T.w]"]


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ a * c", "no column 'c'"),
        ("y ~ T", "no column 'T'"),
        ("y ~ .", "do not support '.'"),
        ("y ~ log(a)", "'log(a)' is infinite or undefined"),
        ("huge ~ a", "'huge' is infinite"),
        ("y ~ empty", "No row"),
        ("y ~ day", "'day' holds datetime"),
        ("y + a", "Write it like"),
        ("y ~ a +", "ends too soon"),
        ("y ~ odd name", "'name' is not expected"),
        ("y ~ a[1]", "'[' is not expected"),
        ("y ~ a**2", "write I(a**2)"),
        ("y ~ (a + b)^k", "is not a power"),
        ("y ~ a * (a + b)", "one of its own terms"),
        ("y ~ bs(a, df = 2)", "from the degree"),
        ("y ~ 2 * a", "'2' is not a term"),
        ("y ~ a / 1", "Cannot cross '1'"),
        ("y ~ a > 0", "Write I(a > 0)"),
        ("y ~ I(2)", "a value for each row"),
        ("y ~ a + offset(b)", "do not support 'offset'"),
        ("cbind(y, b) ~ a", "do not support 'cbind'"),
        ("y ~ s(a)", "do not support 's'"),
        ("y ~ ordered(k)", "polynomial contrasts"),
        ("y ~ sqrt(f)", "Cannot compute 'sqrt(f)'"),
        ("y ~ as.numeric(f)", "not labels"),
        ("y ~ factor(k, labels = 1)", "'labels'"),
        ("y ~ factor(k, c(1, 2))", "leaves out '3'"),
        ("y ~ relevel(f, 'x')", "'x' is not among"),
        ("y ~ poly(k, 4)", "distinct values"),
        ("y ~ factor(a):factor(b)", "over 1000 columns"),
        ("y ~ a | f", "in brackets"),
        ("y ~ a + (a || f)", "(a || f): random effects are always correlated"),
        ("y ~ (1 | f) + (1 | g)", "(1 | f) + (1 | g): a model has one grouping"),
        ("y ~ (1 | f/g)", "one grouping factor"),
        ("y ~ (1 | round(a))", "must be a column"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(data, formula, message):
    with pytest.raises(InputError) as error:
        read(formula, data.assign(huge=np.inf, empty=np.nan, day=pd.Timestamp(0)))
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("options", "message"), [({"random": "~ a"}, "once"), ({"groups": "g"}, "groups by 'f'")]
)
def test_a_formula_and_its_options_may_not_disagree(options, message):
    with pytest.raises(InputError, match=message):
        parse_formula("y ~ a + (1 | f)", **options)
