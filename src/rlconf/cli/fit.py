"""`rlconf fit`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from rlconf.cli import agents
from rlconf.cli.options import (
    ALL_CORES,
    Between,
    Columns,
    Cores,
    Covariates,
    Keys,
    MissingCodes,
    Observer,
    OutcomeScale,
    Table,
    Where,
    load_covariates,
    load_table,
    parse_observer,
)
from rlconf.cli.parallel import run_pieces
from rlconf.cli.terminal import note, print_csv
from rlconf.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

    from rlconf.fitting.fit import Estimator
    from rlconf.fitting.stages import Fitting
    from rlconf.models.agent import Agent

# About a tenth of a second's work.
ROWS_A_CHUNK, MOST_CHUNKS = 10_000, 100


def fit(
    table: Table,
    model: agents.ModelName = "relative",
    choice: agents.Choice = None,
    confidence: agents.Confidence = None,
    value_confidence: agents.ValueConfidence = None,
    rt: agents.Rt = None,
    likelihood: agents.Likelihood = None,
    free: agents.Free = None,
    vary: agents.Vary = None,
    joint: agents.Joint = False,
    fixed: agents.Fixed = None,
    method: Annotated[
        Literal["ml", "map", "eb"] | None,
        Option(
            case_sensitive=False,
            help="Maximum likelihood, maximum a posteriori or empirical Bayes. "
            "[default: map if the learner or choice rule has parameters, else ml]",
        ),
    ] = None,
    cross_validate: Annotated[
        bool, Option("--cross-validate", help="Score each block from a fit to the others.")
    ] = False,
    by: Annotated[
        Literal["subject", "session"], Option(help="What gets a fit of its own.")
    ] = "subject",
    between: Between = None,
    covariates: Covariates = None,
    columns: Columns = None,
    missing: MissingCodes = None,
    where: Where = None,
    keys: Keys = None,
    outcome_scale: OutcomeScale = None,
    outcome_origin: agents.OutcomeOrigin = None,
    observer: Observer = None,
    cores: Cores = ALL_CORES,
) -> None:
    """Fit one model to each subject, and print the fits as CSV.

    \b
    Examples:
      rlconf fit trials.csv --model relative --method eb > fits.csv
      rlconf fit trials.csv --model absolute --choice sticky+lapse --confidence "dq + q_chosen"
      rlconf fit study.xlsx --column subject=Participant --model hybrid
      rlconf fit trials.csv --model my_models.py:confirmation --cross-validate
    """
    from rlconf.fitting.cross_validation import score_folds
    from rlconf.fitting.fit import fit_settled
    from rlconf.fitting.stages import Fitting, fit_agent

    if cross_validate and (between or covariates):
        raise InputError("--cross-validate takes no groups or scores. Leave one out.")
    parts = agents.Parts(choice, confidence, value_confidence, rt, likelihood, free, vary)
    agent, how = parts.added_to(model), Fitting(method, joint)
    trials = load_table(table, columns, missing=missing, where=where, keys=keys)
    agent = agents.settle(
        agent,
        trials,
        fixed=agents.parse_fixed(fixed),
        outcome_scale=outcome_scale,
        outcome_origin=outcome_origin,
        observer=parse_observer(observer),
    )
    estimate = partial(_in_pieces, score_folds if cross_validate else fit_agent, cores)
    people = load_covariates(covariates, columns, missing)
    fits = fit_settled(trials, agent, how, by, between or None, people, estimate)
    _count_flags(fits)
    print_csv(fits)


def _in_pieces(
    estimate: "Estimator", cores: int, trials: "pd.DataFrame", agent: "Agent", how: "Fitting"
) -> "pd.DataFrame":
    from rlconf.fitting.subjects import stack_fits, whole_subjects

    # Empirical Bayes learns its prior from the whole group.
    size = len(trials) if how.method == "eb" else max(ROWS_A_CHUNK, len(trials) // MOST_CHUNKS)
    pieces = list(whole_subjects(trials, size))
    return stack_fits(
        run_pieces(lambda rows: estimate(trials.iloc[rows], agent, how), pieces, cores, "Fitting")
    )


def _count_flags(fits: "pd.DataFrame") -> None:
    from rlconf.fitting.subjects import OK

    if "design_flags" in fits:
        note(f"In this design, {fits['design_flags'].iloc[0]}.")
    flagged = fits.loc[fits["status"] != OK, "status"]
    counts = flagged.str.split("; ").explode().value_counts()
    causes = ", ".join(f"{flag} ({count})" for flag, count in counts.items())
    note(f"{len(flagged)} of {len(fits)} fits flagged{': ' if causes else ''}{causes}.")
