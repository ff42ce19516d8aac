from pathlib import Path

import pytest
import yaml
from figure_checks import illegible, words
from stand_in_tables import ENTRIES, stand_in

from rlconf.analyses.bandits.value_confidence import analyse_value_confidence
from rlconf.analyses.statistics import statistics_of
from rlconf.paper.plots.recovery_studies import (
    decision_recovery,
    learning_recovery,
    prediction_recovery,
    value_recovery,
)
from rlconf.paper.recovery_tables import report_studies
from rlconf.paper.studies import run_study
from rlconf.plots.labels import MODEL_LABELS

CONFIG = Path(__file__).parents[2] / "config"
DESIGNS = {
    "value": "boldt-exp1",
    "quandt": "quandt-exp1",
    "vaghi": "vaghi",
    "onysk": "onysk",
    "choice": "boldt-exp2",
    "decision": "boldt-exp2",
    "learning": "lebreton-exp2",
    "short": "lebreton-exp2",
}


def read(name):
    return yaml.safe_load((CONFIG / f"{name}.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def report():
    datasets, ranges = read("datasets")["datasets"], read("simulation")
    for name in ("vaghi", "onysk"):
        datasets[name] = datasets[name] | {"value_models": ["value_bayesian", "rw_n"]}
    options = {"real_trials": {}, "real_fits": {}, "schedule": None, "ranges": ranges, "seed": 0}
    fits = {
        study: run_study(study, range(3), datasets[name], **options)
        for study, name in DESIGNS.items()
    }
    source = {"parameters": "ranges", "trials": "design", "label": "Boldt 1"}
    return report_studies(fits, dict.fromkeys(fits, source))


def test_every_recovery_statistic_that_the_paper_prints_has_its_key(report):
    printed = {
        f"{key}.{name}"
        for claim in read("claims/comay")["claims"]
        if claim["dataset"] == "recovery"
        for key, values in claim["printed"].items()
        for name in values
    }
    assert printed
    assert printed | {"short.eb.beta.rmse"} <= set(statistics_of(report["statistics"]))
    assert report["statistics"].key.is_unique


def test_the_pair_is_compared_without_the_other_decision_models(report):
    confusion = report["confusion"]
    assert set(confusion.query("family == 'decision_pair'").model) == {"bayesian", "hybrid"}
    totals = confusion.groupby(["family", "generating"]).share.sum()
    assert totals.to_numpy() == pytest.approx(1)


@pytest.mark.parametrize(
    "draw", [value_recovery, prediction_recovery, decision_recovery, learning_recovery]
)
def test_figures_are_legible_and_say_what_was_simulated(report, draw):
    figure = draw(report)
    # The upright boxes around slanted names overlap though the names do not.
    names = set(MODEL_LABELS.values())
    assert not [found for found in illegible(figure) if not set(found) <= names]
    assert any("3 simulated subjects" in text and "from ranges" in text for text in words(figure))


def test_quandts_study_recovers_rw_n_from_fits_of_rw_sqrt_n():
    entry, trials = ENTRIES["quandt-exp1"], stand_in("quandt-exp1", 1)["trials"]
    real = {"real_trials": {"q": trials}}
    real["real_fits"] = {"q": analyse_value_confidence(trials, entry)["fits"]}
    fits = run_study("quandt", range(1), entry, **real, schedule=None, ranges={}, seed=0)
    assert set(fits["generating"]) == {"value_bayesian", "rw_n", "rw_variance"}
