"""The release's format, the tolerances, and what counts as a difference."""

import math

import pandas as pd
import pytest
from shared_data import ROOT

from rlconf.analyses.statistics import statistics_table
from rlconf.paper.release.aggregates import Address, aggregate
from rlconf.paper.release.folder import read_release, write_release
from rlconf.paper.release.tolerances import TOLERANCES, within_tolerance
from rlconf.paper.release.verification import verify


def results(values):
    return {Address(*name.split("|")): value for name, value in values.items()}


RELEASED = results(
    {
        "one|learning|relative.map.beta.mean": 11.913099395342787,
        "one|learning|outcome_scale": 1.0,
        "one|confidence|full.v.p": 3.1e-200,
        "one|confidence|full.v.se": math.nan,
        "one|confidence|full.n": 5082.0,
        "one|claims|full.v.p": "exact",
        "one|robustness|gap.surprise_floor=0.1.holds": "true",
        "two|bootstrap|bootstrap.p": 0.001,
        "recovery|recovery|value.w.r": 0.5,
    }
)


def check(ours, unchecked=None):
    return verify(ours, RELEASED, unchecked=unchecked or {}, real=["one", "two"])


def test_a_release_reads_back_and_replaces_the_last(tmp_path):
    write_release(results({"old|learning|a.n": 1.0}), tmp_path)
    write_release(RELEASED, tmp_path)
    assert read_release(tmp_path).keys() == RELEASED.keys()
    assert "  relative.map.beta: {mean: 11.913099}\n" in (tmp_path / "one.yaml").read_text()
    assert "  full: {n: 5082}\n" in (tmp_path / "one.yaml").read_text()
    assert check(read_release(tmp_path)).passed


def test_aggregate_keeps_statistics_and_verdicts_but_no_stand_in():
    statistics = {"one": {"accounts/recovery/statistics": statistics_table({"a": {"n": 3}})}}
    conclusions = pd.DataFrame(
        {
            "conclusion": "gap",
            "dataset": ["one", "two-simulated"],
            "simulated": [False, True],
            "verdict": ["reproduced", "not tested"],
        }
    )
    claims = pd.DataFrame([{"id": "one.a.n", "dataset": "one", "verdict": "exact"}])
    assert aggregate(statistics, {"conclusions": conclusions, "claims": claims}) == results(
        {
            "one|accounts/recovery|a.n": 3,
            "one|conclusions|gap.verdict": "reproduced",
            "one|claims|a.n": "exact",
        }
    )


@pytest.mark.parametrize(
    ("name", "released", "near", "far"),
    [
        ("x|behaviour|accuracy.gap.mean", 0.5, 0.5000001, 0.50001),
        ("x|confidence|full.v.df", 5079, 5079, 5078),
        ("x|confidence|full.v.df", 10.917, 10.918, 11.3),
        ("x|confidence|full.v.estimate", 0.5, 0.5009, 0.502),
        ("x|confidence|full.v.p", 1e-200, 5e-200, 1e-190),
        ("x|confidence|full.v.p", 0.04, 0.041, 0.044),
        ("x|confidence|full.v.p", 0, 1e-310, 1e-200),
        ("x|confidence|full.v.se", math.nan, math.nan, 0.1),
        ("x|confidence|full.v.t", math.inf, math.inf, 1e9),
        ("x|confidence|full.loglik", 3400, 3400.1, 3400.5),
        ("x|learning|relative.ml.beta.mean", 36, 36.5, 37),
        ("x|learning|relative.map.beta.mean", 12, 12.02, 12.1),
        ("x|learning|relative.ml.beta.n", 100, 100, 99),
        ("x|learning|relative.ml.flagged", 2, 3, 4),
        ("x|learning|absolute.exceedance", 1e-9, 1e-6, 0.01),
        ("x|checks|simulated.relative.gap.mean", 0.2, 0.22, 0.3),
        ("recovery|recovery|value.subjects", 30, 30, 29),
        ("recovery|recovery|value.a.b.wins", 20, 22, 23),
        ("x|claims|full.v.p", "exact", "exact", "consistent"),
    ],
)
def test_tolerances(name, released, near, far):
    address = Address(*name.split("|"))
    assert within_tolerance(address, released, near)
    assert not within_tolerance(address, released, far)


def test_the_manual_states_each_tolerance():
    manual = (ROOT / "docs" / "auditing.md").read_text(encoding="utf-8")
    assert [found for found in TOLERANCES.values() if f"| {found} |" not in manual] == []


def test_a_result_that_either_side_lacks_differs():
    ours = RELEASED | results({"one|learning|new.mean": 2.0})
    del ours[Address("one", "confidence", "full.v.se")]
    outcome = check(ours)
    assert not outcome.passed
    assert "new.mean: released MISSING, this run 2" in outcome.report()
    assert "full.v.se: released nan, this run MISSING" in outcome.report()


def test_what_is_unchecked_is_named_and_does_not_fail():
    ours = {address: value for address, value in RELEASED.items() if address.dataset != "two"}
    assert not check(ours).passed
    outcome = check(ours, {"two/*": "simulated instead"})
    assert outcome.passed
    assert outcome.report().partition("Unchecked")[2].split()[:3] == ["two", "simulated", "instead"]


def test_simulations_alone_do_not_pass():
    outcome = check(RELEASED, {"one/*": "simulated instead", "two/*": "not in this run"})
    assert outcome.compared
    assert not outcome.differences
    assert not outcome.passed
    assert "no real data was checked" in outcome.report()
