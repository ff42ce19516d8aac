"""`rlconf sample`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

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
    Seed,
    Table,
    Where,
    load_covariates,
    load_table,
    parse_observer,
)
from rlconf.cli.terminal import note, print_csv
from rlconf.errors import InputError

if TYPE_CHECKING:
    from rlconf.sampling.posterior import Posterior

TABLES = ("summary", "groups", "subjects", "checks")
FIGURES, FORMATS = ("effects", "groups", "checks"), ("pdf", "png")
DRAWS = "posterior.nc"


def sample(
    table: Table,
    model: agents.ModelName = "relative",
    between: Between = None,
    within: Annotated[
        str | None,
        Option(metavar="COLUMN", help="The sessions, for each parameter's change and reliability."),
    ] = None,
    covariates: Covariates = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Also write all tables, figures and draws here.")
    ] = None,
    choice: agents.Choice = None,
    confidence: agents.Confidence = None,
    value_confidence: agents.ValueConfidence = None,
    rt: agents.Rt = None,
    likelihood: agents.Likelihood = None,
    free: agents.Free = None,
    vary: agents.Vary = None,
    fixed: agents.Fixed = None,
    ess: Annotated[
        int, Option(min=1, metavar="N", help="The effective draws that each group parameter needs.")
    ] = 400,
    max_draws: Annotated[
        int, Option(min=40, metavar="N", help="Stop here, and flag what falls short.")
    ] = 20_000,
    columns: Columns = None,
    missing: MissingCodes = None,
    where: Where = None,
    keys: Keys = None,
    outcome_scale: OutcomeScale = None,
    outcome_origin: agents.OutcomeOrigin = None,
    observer: Observer = None,
    seed: Seed = 1,
    cores: Cores = ALL_CORES,
) -> None:
    """Compare groups, scores or sessions in a hierarchical posterior, and print it as CSV.

    \b
    Examples:
      rlconf sample trials.csv --model relative --between group --out posterior
      rlconf sample trials.csv --between "group + anxiety" --covariates people.xlsx
      rlconf sample trials.csv --model absolute --confidence "dq + q_chosen" --within session
    """
    from rlconf.cli.publish import check_destination, publish
    from rlconf.fitting.covariates import read_study
    from rlconf.sampling.run import Sampling
    from rlconf.sampling.sample import sample_study

    inputs = [*table, covariates] if covariates else table
    if out:
        figures = (f"{name}.{suffix}" for name in FIGURES for suffix in FORMATS)
        names = [*(f"{name}.csv" for name in TABLES), *figures, DRAWS]
        check_destination(out, names, inputs, "sample")
    parts = agents.Parts(choice, confidence, value_confidence, rt, likelihood, free, vary)
    agent = parts.added_to(model)
    trials = load_table(table, columns, missing=missing, where=where, keys=keys)
    agent = agents.settle(
        agent,
        trials,
        fixed=agents.parse_fixed(fixed),
        outcome_scale=outcome_scale,
        outcome_origin=outcome_origin,
        observer=parse_observer(observer),
    )
    study = read_study(trials, between, within, load_covariates(covariates, columns, missing))
    how = Sampling(seed, ess, max_draws)
    posterior = sample_study(study, agent, how, cores=cores, progress=True)
    _answer(posterior)
    if out:
        with TemporaryDirectory(prefix="rlconf-") as folder:
            _write(posterior, built := Path(folder))
            publish(built, out, [file.name for file in built.iterdir()], inputs, "sample")
        note(f"Wrote the tables, figures and draws in {out}.")
    print_csv(posterior.summary)


def _answer(posterior: "Posterior") -> None:
    summary, (chains, draws) = posterior.summary, posterior.draws.x.shape[:2]
    note(
        f"{posterior.study.units['subject'].nunique():,} subjects, {chains * draws:,} draws: R-hat "
        f"at most {summary['r_hat'].max():.3f}, at least {summary['ess'].min():,.0f} effective."
    )
    effects = summary[~summary["term"].isin(["mean", "sd"])]
    for (term, contrast), rows in effects.groupby(["term", "contrast"], sort=False):
        note(f"{term}{', ' * bool(contrast)}{contrast}, with 95% intervals:")
        for row in rows.itertuples():
            interval = f"{row.own_mean:.3g} [{row.own_low:.3g}, {row.own_high:.3g}]"
            note(f"  {row.parameter}: {interval}" + f", {row.status}" * (row.status != "ok"))
    for text in posterior.notes:
        note(text)


def _write(posterior: "Posterior", folder: Path) -> None:
    from rlconf.data.simulated import simulated_subjects
    from rlconf.data.store import write_csv
    from rlconf.plots.posterior import posterior_figures
    from rlconf.plots.style import save_figure

    tables = {name: getattr(posterior, name) for name in TABLES if name != "checks"}
    try:
        tables["checks"] = posterior.checks
    except InputError as error:
        note(f"No predictive checks, as these trials cannot be played again: {error}")
    for name, table in tables.items():
        write_csv(table, folder / f"{name}.csv")
    simulated = bool(simulated_subjects(posterior.study.units))
    for name, figure in posterior_figures(**tables, simulated=simulated).items():
        save_figure(figure, *(folder / f"{name}.{suffix}" for suffix in FORMATS))
    posterior.posterior.to_netcdf(folder / DRAWS, group="posterior", engine="h5netcdf")
