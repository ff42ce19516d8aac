"""`rlconf recover`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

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
from rlconf.errors import InputError

if TYPE_CHECKING:
    import pandas as pd


def recover(
    design: Design,
    subjects: Annotated[int, Option(min=1, metavar="N", help="Subjects a model.")] = 30,
    models: Annotated[
        list[str] | None,
        Option(
            "--model",
            metavar="NAME",
            help="A rival, built in or file.py:name. Repeatable. [default: absolute and relative]",
        ),
    ] = None,
    method: Annotated[
        Literal["ml", "map", "eb"],
        Option(case_sensitive=False, help="How the parameters are estimated."),
    ] = "map",
    choice: agents.Choice = None,
    confidence: agents.Confidence = None,
    value_confidence: agents.ValueConfidence = None,
    rt: agents.Rt = None,
    likelihood: agents.Likelihood = None,
    free: agents.Free = None,
    vary: agents.Vary = None,
    joint: agents.Joint = False,
    fixed: agents.Fixed = None,
    parameters: Ranges = None,
    outcome_scale: OutcomeScale = None,
    outcome_origin: agents.OutcomeOrigin = None,
    observer: Observer = None,
    figure: Annotated[
        Path | None, Option(metavar="FILE", help="Also draw the result, as .png or .pdf.")
    ] = None,
    columns: Columns = None,
    missing: MissingCodes = None,
    where: Where = None,
    keys: Keys = None,
    seed: Seed = 1,
    cores: Cores = ALL_CORES,
) -> None:
    """Would this design and N recover these models?

    Simulates subjects under each model and fits every model to them. The CSV has a row for each
    pair of a generating and a fitted model, then one for each parameter.

    \b
    Examples:
      rlconf recover gain_loss --subjects 30 --figure recovery.png
      rlconf recover beta_bandit --model bayesian --model hybrid
      rlconf recover four_armed --model absolute --model "absolute; choice=sticky"
      rlconf recover pilot.csv --model absolute --model my_models.py:confirmation
    """
    import pandas as pd

    from rlconf.experiments import LEARNERS
    from rlconf.experiments import recover as run_recovery

    if figure and not (figure.suffix in (".png", ".pdf") and figure.parent.is_dir()):
        raise InputError(f"Cannot draw {figure}. Name a .png or .pdf in a folder that exists.")
    parts = agents.Parts(choice, confidence, value_confidence, rt, likelihood, free, vary)
    tables = run_recovery(
        load_design(design, columns, missing=missing, where=where, keys=keys),
        [parts.added_to(model) for model in models or LEARNERS],
        subjects,
        method=method,
        joint=joint,
        fixed=agents.parse_fixed(fixed),
        parameters=parse_ranges(parameters),
        seed=seed,
        outcome_scale=outcome_scale,
        outcome_origin=outcome_origin,
        observer=parse_observer(observer),
        mapper=partial(run_pieces, cores=cores, label="Simulating and fitting"),
    )
    if figure:
        from rlconf.plots.recovery import recovery_figure
        from rlconf.plots.style import save_figure

        save_figure(recovery_figure(tables), figure)
    confusion, agreement = tables["confusion"], tables["agreement"].query("model != 'overall'")
    _answer(confusion, agreement)
    rows = [confusion, agreement.assign(generating=agreement["model"])]
    table = pd.concat(rows, keys=["model", "parameter"], names=["recovery", None])
    print_csv(table.reset_index("recovery").convert_dtypes())


def _answer(confusion: "pd.DataFrame", agreement: "pd.DataFrame") -> None:
    for name, rows in confusion.groupby("generating", sort=False):
        own = rows[rows["model"] == name].iloc[0]
        note(f"Simulated with {name}:")
        if len(rows) > 1:
            note(
                f"  it has the best BIC in {own['share']:.0%} of subjects, and a protected "
                f"exceedance of {own['protected_exceedance']:.2f} in the group"
            )
        if own["failed"]:
            note(f"  some model could not be fitted to {own['failed']} of the subjects")
        for row in agreement[agreement["model"] == name].itertuples():
            found = f"r = {row.r:.2f}, " if row.r == row.r else ""
            result = f"{found}RMS error {row.rmse:.2g}" if row.n else "cannot be estimated"
            note(f"  {row.parameter}: {result}")
