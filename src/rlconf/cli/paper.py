"""`rlconf paper`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rlconf.cli.options import ALL_CORES, Cores
from rlconf.installation import PACKAGED, WORKFLOW


def paper(
    out: Annotated[Path, Option(metavar="DIR", help="Where to build. A second run resumes.")],
    arguments: Annotated[
        list[str] | None,
        Argument(metavar="[SNAKEMAKE ARGUMENTS]", help="Targets and options to pass on."),
    ] = None,
    cores: Cores = ALL_CORES,
) -> None:
    """Rebuild the paper, as DIR/manuscript/paper.pdf.

    \b
    Examples:
      rlconf paper --out paper
      rlconf paper --out paper --cores 8 --config data=simulated
      rlconf paper --out paper results/claims.csv --dry-run
    """
    from snakemake.cli import main as snakemake

    # Snakemake moves into DIR, and a wheel has no checkout for the default to lie beside.
    if mirror := os.environ.get("RLCONF_MIRROR", "../shared/data" if PACKAGED else None):
        os.environ["RLCONF_MIRROR"] = str(Path(mirror).resolve())
    out.mkdir(parents=True, exist_ok=True)
    snakemake([*snakemake_options(out, cores), *(arguments or ())])


def snakemake_options(folder: Path, cores: int) -> list[str]:
    paths = ["--snakefile", str(WORKFLOW / "Snakefile"), "--directory", str(folder.absolute())]
    return [*paths, "--cores", str(cores)]
