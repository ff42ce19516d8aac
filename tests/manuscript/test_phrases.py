"""The manuscript's numbers and words follow the statistics that it is given."""

import json
import re
from math import nan

import pytest
import typst
from made_up_statistics import contest, slope
from shared_data import ROOT

from rlconf.paper.verdicts.findings import decide_findings
from rlconf.typst_sources import sources_within

RISES, FALLS, UNCLEAR = slope("gap", 2), slope("gap", -2), slope("gap", 0.5)
UNDEFINED = slope("gap", 2, se=nan)


@pytest.fixture
def evaluate(tmp_path):
    """The value of a Typst expression, in a run whose datasets A, B, ... have these statistics."""

    def value(expression, *statistics, simulated=""):
        results = tmp_path / "results"
        results.mkdir(exist_ok=True)
        for table in ("claims", "conclusions", "scorecard", "robustness", "effects"):
            (results / f"{table}.csv").write_text("empty\n")
        datasets = {}
        for name, own in zip("ABCD", statistics, strict=False):
            (results / name / "stage").mkdir(parents=True, exist_ok=True)
            rows = "".join(f"{key},{number}\n" for key, number in own.items()).replace("nan", "")
            (results / name / "stage" / "statistics.csv").write_text("key,value\n" + rows)
            names = dict.fromkeys(["name", "original", "label"], name)
            datasets[name] = names | {"simulated": name in simulated, "analyses": []}
        by_name = dict(zip(datasets, statistics, strict=True))
        decide_findings(by_name, datasets, []).to_csv(results / "findings.csv", index=False)
        stages = {name: ["stage"] for name in datasets}
        run = {"datasets": datasets, "statistics": stages, "audit_url": "/", "skip": []}
        document = manuscript / "phrase.typ"
        document.write_text(f'#import "summaries.typ": *\n#metadata({expression}) <value>', "utf-8")
        found = typst.query(
            str(document),
            "<value>",
            field="value",
            one=True,
            root=tmp_path,
            ignore_system_fonts=True,
            sys_inputs={"run": json.dumps(run)},
        )
        return json.loads(found)

    with sources_within(tmp_path) as manuscript:
        yield value


def test_number_formats(evaluate):
    expected = {
        "num(0.5)": "0.50",
        'num("-1234.567")': "−1,234.57",
        "num(-0.001)": "0.00",
        "num(0.999)": "1.00",
        "num(float.nan)": "n/a",
        "count(1010.4)": "1,010",
        "percent(0.146)": "15%",
        "p-number(0.0009)": "< .001",
        "p-number(0.0522)": ".052",
        "p-number(1)": "1.000",
        "significant(0.36123)": "0.361",
        "significant(2.337e-5)": "2.34e−5",
        "significant(17)": "17",
        "extent((0.971, 0.973))": "0.97",
        "extent((0.3, -0.2))": "−0.20 to 0.30",
        'several(1, "fit")': "one fit",
        "how-many(2, 2)": "both",
        "how-many(0, 4)": "none of the four",
        "how-many(7, 8)": "seven of the eight",
    }
    assert dict(zip(expected, evaluate(f"({', '.join(expected)})"), strict=True)) == expected


@pytest.mark.parametrize(
    ("statistics", "words"),
    [
        ([RISES], "rose in A"),
        ([FALLS], "fell in A"),
        ([UNCLEAR], "was unclear in A"),
        ([UNDEFINED], "was not tested in A"),
        ([UNDEFINED, UNDEFINED], "was not tested in either dataset"),
        ([RISES, RISES], "rose in both datasets"),
        ([UNCLEAR, UNDEFINED], "was unclear in A, and was not tested in B"),
        ([RISES, FALLS, RISES], "rose in A and C, and fell in B"),
    ],
)
def test_a_flipped_statistic_flips_the_words(evaluate, statistics, words):
    expression = 'trend(datasets, "gap", "rose", "was unclear", "fell")'
    assert evaluate(expression, *statistics) == words


@pytest.mark.parametrize(
    ("statistics", "words"),
    [
        ([RISES], "rose in the one dataset"),
        ([RISES, RISES], "rose in both datasets"),
        ([FALLS, RISES, RISES], "rose in two of the three datasets, and fell in one"),
    ],
)
def test_the_abstract_counts_datasets_and_names_none(evaluate, statistics, words):
    expression = 'trend(datasets, "gap", "rose", "was unclear", "fell", names: false)'
    assert evaluate(expression, *statistics) == words


@pytest.mark.parametrize(
    ("exceedances", "words"),
    [
        ([0.99, 0.96, 0.99], "won in all three datasets"),
        ([0.5, 0.95, 0.1], "did not win in any dataset"),
        ([0.01, 0.01], "lost in both datasets"),
        ([0.99, 0.5, 0.01, nan], "won in A, did not win in B, lost in C, and was not tested in D"),
    ],
)
def test_each_answer_has_its_own_words(evaluate, exceedances, words):
    statistics = [contest("c", m=value, rival=1 - value) for value in exceedances]
    expression = 'whether(datasets, asks("c.m", "winner"), "won", "lost", "did not win")'
    assert evaluate(expression, *statistics) == words


def test_the_favourite_is_the_most_frequent_model(evaluate):
    shares = [{"c.x.frequency": share, "c.y.frequency": 1 - share} for share in (0.7, 0.3)]
    assert evaluate('datasets.map(d => favourite(d, "c"))', *shares) == ["x", "y"]


@pytest.mark.parametrize(
    ("simulated", "words", "bannered"),
    [("B", "rose in A", False), ("AB", "rose in both simulated datasets", True)],
)
def test_stand_ins_speak_only_if_nothing_is_real(evaluate, simulated, words, bannered):
    expression = '(trend(evidence(datasets), "gap", "rose", "", "fell"), banner != none)'
    assert evaluate(expression, RISES, RISES, simulated=simulated) == [words, bannered]


@pytest.mark.parametrize(
    "expression",
    [
        'span(datasets, "gapp.t")',
        'trend(datasets, "gapp", "rose", "did not change", "fell")',
        'whether(datasets, asks("gapp", "winner"), "won", "lost", "did not win")',
        'datasets.map(asks("gap", "gapp"))',
        'datasets.map(tested("gapp"))',
        'datasets.map(value("gapp.t"))',
        'datasets.map(frequency("gapp"))',
        'datasets.map(d => has(d, "gapp.t"))',
        'datasets.map(d => favourite(d, "gapp"))',
        'datasets.map(conclusion.with("gapp"))',
        'pooled("gapp")',
        'claim("gapp")',
    ],
)
def test_a_misspelt_key_stops_the_build_by_name(evaluate, expression):
    with pytest.raises(Exception, match=r"assertion failed.*gapp"):
        evaluate(expression, RISES)


def test_a_key_that_one_dataset_lacks_stops_the_text_and_is_untested_in_a_table(evaluate):
    with pytest.raises(Exception, match="no finding B gap"):
        evaluate('trend(datasets, "gap", "rose", "did not change", "fell")', RISES, {"n": 1})
    cells = 'datasets.map(tested("gap", part: "estimate")).map(c => "not tested" in repr(c))'
    assert evaluate(cells, RISES, {"n": 1}, UNDEFINED) == [False, True, True]


def test_no_section_compares_a_p_value_with_a_threshold():
    threshold = re.compile(r"[<>]=? *0?\.(05|95)\b")
    folder = ROOT / "manuscript"
    for path in [*folder.glob("*.typ"), *folder.glob("sections/*.typ")]:
        # A caption may say what bold means.
        assert not threshold.search(path.read_text(encoding="utf-8").replace("_p_ < .05", "")), path
