"""The claims of Comay et al., and the route by which a user with their data tests them."""

import pandas as pd
import pytest
from shared_data import ROOT
from stand_in_tables import ENTRIES, stand_in
from workflow_runs import Workflow

from rlconf.analyses.bandits.decisions import analyse_decisions
from rlconf.analyses.bandits.value_confidence import analyse_value_confidence
from rlconf.analyses.statistics import statistics_of
from rlconf.paper.verdicts.claims import judge_claims
from rlconf.paper.verdicts.published import read_claims

HEADERS = {"subject": "Participant", "outcome": "Reward", "confidence": "Sureness"}
POOL = ["comay-study1", "comay-study2"]


@pytest.fixture
def snakemake(tmp_path, server):
    """Runs the workflow with these datasets given by a path, as a user would give them."""
    table = stand_in("comay-study1", 3)["trials"]
    table = table[
        ["subject", "block", "left", "right", "choice", "outcome", "confidence", "correct"]
    ]
    table.rename(columns=HEADERS).to_csv(tmp_path / "my data.csv", index=False)

    def run(own, use, *arguments):
        entry = {"path": "my data.csv", "columns": HEADERS, "confidence_scale": [1, 4]}
        config = {"datasets": dict.fromkeys(own, entry), "use": use, "data_url": server.url}
        return Workflow(tmp_path).build("results/claims.csv", *arguments, data="auto", **config)

    return run


def test_a_path_and_columns_make_a_dataset_real_and_give_its_claims_verdicts(snakemake, tmp_path):
    assert "SIMULATED" not in snakemake(["comay-study1"], ["comay-study1"])
    claims = pd.read_csv(tmp_path / "results" / "claims.csv").set_index("id")
    own = claims["dataset"] == "comay-study1"
    assert claims.loc[own, "verdict"].isin(["exact", "consistent", "differs"]).all()
    assert set(claims.loc[~own, "verdict"]) == {"not tested"}
    assert claims.loc["comay-study1.choice.n", ["ours", "verdict"]].tolist() == [3, "differs"]


def test_the_pool_is_made_only_of_one_kind_of_data(snakemake):
    assert "results/comay-pooled/decisions" in snakemake(POOL, POOL, "--dry-run")
    assert "comay-pooled" not in snakemake(POOL[:1], POOL, "--dry-run")


def test_an_analysis_reports_every_claimed_statistic():
    decisions = analyse_decisions(stand_in("comay-study1", 3)["trials"], ENTRIES["comay-study1"])
    value = analyse_value_confidence(stand_in("quandt-exp1", 1)["trials"], ENTRIES["quandt-exp1"])
    claims = read_claims(ROOT / "config" / "claims" / "comay.yaml")
    ours = statistics_of(decisions["statistics"], value["statistics"])
    verdicts = judge_claims(claims, {c.dataset: ours for c in claims if c.dataset != "recovery"})
    # Three subjects leave the regressions across subjects undefined.
    untested = (verdicts["verdict"] == "not tested") & ~verdicts["id"].str.contains(".weights.")
    assert set(verdicts.loc[untested, "dataset"]) == {"recovery"}
