"""The same fits by us and by a peer: tables with `seconds` and `loglik`, and a row a case."""

from collections.abc import Callable, Mapping
from io import StringIO
from pathlib import Path
from typing import Any

import pandas as pd

import rlconf
from benchmarks import install
from benchmarks.peers.stopwatch import timed
from benchmarks.processes import run
from benchmarks.rows import Comparison

# Two fits whose log likelihoods are this near have found the same optimum.
SAME_OPTIMUM = 0.01


def our_fits(cases: Mapping[str, Callable[[], float]]) -> pd.DataFrame:
    """Each case is a call that returns its log likelihood."""
    next(iter(cases.values()))()  # imports and compiles
    return pd.DataFrame(map(timed, cases.values()), list(cases), ["seconds", "loglik"])


def group_fits(
    trials: pd.DataFrame, model: Any, loss: str = "objective", **options: Any
) -> pd.DataFrame:
    """`rlconf.fit` on the whole table. `loss` is the column that the peer minimises."""
    options = {"outcome_origin": 0} | options  # no peer estimates where values start
    rlconf.fit(trials.groupby("subject").head(20), model, **options)  # imports and compiles
    seconds, fits = timed(lambda: rlconf.fit(trials, model, **options))
    return pd.DataFrame(
        {"seconds": seconds / len(fits), "loglik": -fits.set_index("subject")[loss]}
    )


def peer_fits(script: str, variant: str, work: Path) -> pd.DataFrame:
    """Run a script of `peers/`, which times its own fits and prints them as CSV."""
    name, language = script.split(".")
    if language == "R":
        output = run("Rscript", install.PEERS / script, variant, work).output
    else:
        output = run(install.python(), "-m", f"benchmarks.peers.{name}", variant, work).output
    return pd.read_csv(StringIO(output), dtype={"case": str}, index_col="case")


def fastest(*peers: pd.DataFrame) -> pd.DataFrame:
    """For each case, the shortest time and the best likelihood of any of these."""
    return pd.concat(peers).groupby(level=0).agg({"seconds": "min", "loglik": "max"})


def compare(
    work: str, peer: str, ours: pd.DataFrame, theirs: pd.DataFrame, target: float | None
) -> Comparison:
    """The mean time of a fit. Stops if any of ours is worse, or if the two fit different models."""
    theirs = theirs.loc[ours.index]
    lead = ours["loglik"] - theirs["loglik"]
    if (worse := ours["loglik"].isna() | (lead < -SAME_OPTIMUM)).any():
        raise SystemExit(f"{work}: ours is worse than {peer}, by\n{-lead[worse]}")
    same = int((lead.abs() <= SAME_OPTIMUM).sum())
    if 2 * same < len(lead):
        raise SystemExit(f"{work}: {peer} agrees in only {same} of {len(lead)} fits:\n{lead}")
    answers = f"{same} the same" + f", ours better in {len(lead) - same}" * (same < len(lead))
    return Comparison(work, peer, ours["seconds"].mean(), theirs["seconds"].mean(), target, answers)
