"""`rlconf power`."""

from functools import partial
from typing import Annotated

from typer import Option

from rlconf.cli import agents
from rlconf.cli.options import (
    ALL_CORES,
    Columns,
    Cores,
    Design,
    Keys,
    MissingCodes,
    Observer,
    OutcomeScale,
    Ranges,
    Seed,
    Where,
    load_design,
    parse_observer,
    parse_ranges,
)
from rlconf.cli.parallel import run_pieces
from rlconf.cli.terminal import note, print_csv


def power(
    design: Design,
    effect: Annotated[
        list[str],
        Option(
            metavar="NAME=SIZE",
            help="The second group's mean minus the first's, as in alpha_c=0.1. Repeatable.",
        ),
    ],
    model: agents.ModelName = "relative",
    subjects: Annotated[
        list[int] | None,
        Option(min=2, metavar="N", help="Subjects in each group. Repeatable. [default: 20 and 40]"),
    ] = None,
    studies: Annotated[int, Option(min=1, metavar="N", help="Studies for each size.")] = 100,
    choice: agents.Choice = None,
    confidence: agents.Confidence = None,
    value_confidence: agents.ValueConfidence = None,
    rt: agents.Rt = None,
    likelihood: agents.Likelihood = None,
    free: agents.Free = None,
    vary: agents.Vary = None,
    fixed: agents.Fixed = None,
    parameters: Ranges = None,
    outcome_scale: OutcomeScale = None,
    outcome_origin: agents.OutcomeOrigin = None,
    observer: Observer = None,
    columns: Columns = None,
    missing: MissingCodes = None,
    where: Where = None,
    keys: Keys = None,
    seed: Seed = 1,
    cores: Cores = ALL_CORES,
) -> None:
    """Would this design and N find a difference between two groups?

    Simulates studies, and counts those whose 95% interval lies on the effect's side of 0. For the
    parameters that do not differ, the CSV gives the share of false findings.

    \b
    Examples:
      rlconf power gain_loss --model absolute --effect alpha_c=0.1 --subjects 20 --subjects 40
      rlconf power pilot.csv --model relative --effect beta=-2 --subjects 30
    """
    from rlconf.planning import power as run_power

    parts = agents.Parts(choice, confidence, value_confidence, rt, likelihood, free, vary)
    stated = agents.parse_numbers(effect, "--effect", "alpha_c=0.1")
    table = run_power(
        load_design(design, columns, missing=missing, where=where, keys=keys),
        parts.added_to(model),
        stated,
        subjects or (20, 40),
        studies=studies,
        parameters=parse_ranges(parameters),
        fixed=agents.parse_fixed(fixed),
        outcome_scale=outcome_scale,
        outcome_origin=outcome_origin,
        observer=parse_observer(observer),
        seed=seed,
        mapper=partial(run_pieces, cores=cores, label="Simulating and sampling"),
    )
    for row in table[table["parameter"].isin(stated)].itertuples():
        unsure = f"; {row.not_converged} did not converge" * bool(row.not_converged)
        note(
            f"{row.subjects} in each group: {row.power:.0%} [{row.low:.0%}, {row.high:.0%}] of "
            f"{row.studies} studies find a difference in {row.parameter}{unsure}."
        )
    print_csv(table)
