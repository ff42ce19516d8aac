"""`rlconf predict`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from rlconf.cli import agents
from rlconf.cli.options import (
    Columns,
    Keys,
    MissingCodes,
    Observer,
    Table,
    Where,
    load_fits,
    load_table,
    parse_observer,
)
from rlconf.cli.terminal import print_csv
from rlconf.errors import InputError


def predict(
    table: Table,
    fits: Annotated[Path, Option(metavar="FILE", help="What `rlconf fit` printed.")],
    model: Annotated[
        str | None,
        Option(metavar="NAME", help="Needed, with its parts, only if a part is your own."),
    ] = None,
    choice: agents.Choice = None,
    confidence: agents.Confidence = None,
    value_confidence: agents.ValueConfidence = None,
    rt: agents.Rt = None,
    likelihood: agents.Likelihood = None,
    free: agents.Free = None,
    vary: agents.Vary = None,
    observer: Observer = None,
    columns: Columns = None,
    missing: MissingCodes = None,
    where: Where = None,
    keys: Keys = None,
) -> None:
    """Print the trials as CSV, with a fitted model's latent variables and predictions.

    \b
    Example:
      rlconf predict trials.csv --fits fits.csv > latents.csv
    """
    from rlconf.fitting.predict import predict as predict_trials

    parts = agents.Parts(choice, confidence, value_confidence, rt, likelihood, free, vary)
    if model is None and any(parts):
        raise InputError("Give the whole model, with --model, or leave all of it to the fits.")
    agent = None if model is None else parts.added_to(model)
    trials = load_table(table, columns, missing=missing, where=where, keys=keys)
    stated = parse_observer(observer)
    print_csv(predict_trials(trials, agent, load_fits(fits), observer=stated))
