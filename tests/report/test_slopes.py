import numpy as np
import pytest

from rlconf.report.findings import _explained
from rlconf.report.slopes import group_slope, moments


def by_least_squares(subject, y, target, own, shared):
    each = [own * (subject == name)[:, None] for name in np.unique(subject)]
    return np.linalg.lstsq(np.column_stack([target, shared, *each]), y)[0][0]


def made_up(subjects, trials=40, seed=0):
    rng = np.random.default_rng(seed)
    subject = np.repeat(np.arange(subjects), trials)
    own, shared = rng.normal(size=(2, len(subject), 2))
    target = own[:, 0] + shared[:, 0] + rng.normal(size=len(subject))
    return (
        subject,
        0.3 * target + subject * own[:, 0] + rng.normal(size=len(subject)),
        target,
        own,
        shared,
    )


def test_the_slope_and_its_jackknife_are_those_of_one_large_regression():
    data = made_up(7)
    left_out = [by_least_squares(*(x[data[0] != name] for x in data)) for name in range(7)]
    pieces = [moments(*(x[rows] for x in data)) for rows in (data[0] < 5, data[0] >= 5)]
    slope = group_slope(pieces)
    expected = by_least_squares(*data), 6**0.5 * np.std(left_out), 6
    assert slope[:3] == pytest.approx(expected, rel=1e-6)


def test_a_target_that_other_terms_explain_is_not_tested():
    subject, y, _, own, shared = made_up(6)
    assert np.isnan(
        group_slope([moments(subject, y, own[:, 0] - shared[:, 1], own, shared)]).estimate
    )


def test_halving_removes_the_bias_of_a_target_that_follows_the_response():
    """Nickell's bias: beside an intercept, white noise has a lag-one slope of -1 / trials."""
    noise = np.random.default_rng(0).normal(size=(1500, 21))
    subject, ones = np.repeat(np.arange(1500), 20), np.ones((30_000, 1))
    data = subject, noise[:, 1:].ravel(), noise[:, :-1].ravel(), ones, ones[:, :0]
    assert group_slope([moments(*data)]).estimate == pytest.approx(-0.05, abs=0.015)
    assert group_slope([moments(*data, feeds_back=True)]).estimate == pytest.approx(0, abs=0.015)


@pytest.mark.parametrize(
    ("estimate", "se", "verdict"),
    [(0, 0.01, "no"), (0.25, 0.2, "inconclusive"), (0.25, 0.01, "yes")],
)
def test_values_are_said_not_to_explain_confidence_only_if_no_reading_of_them_might(
    estimate, se, verdict
):
    absent = group_slope([moments(*made_up(20))])._replace(estimate=0, se=0.01)
    slopes = dict.fromkeys(["evidence", "value_confidence"], absent)
    slopes["context_value"] = absent._replace(estimate=estimate, se=se)
    assert _explained(slopes).verdict == verdict
