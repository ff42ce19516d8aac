"""Runs the paper's workflow on the mirror of the raw data, and never on the network."""

import sys
from collections.abc import Mapping
from functools import cache, partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from tempfile import mkdtemp
from threading import Thread

import pandas as pd

from benchmarks.processes import Run, run
from rlconf.cli.paper import snakemake_options

GAIN_LOSS_SETS = ["lebreton-exp1", "lebreton-exp2", "ting-cct1", "ting-cct2"]


def snakemake_command(folder: Path, cores: int) -> list[str]:
    return [sys.executable, "-P", "-m", "snakemake", *snakemake_options(folder, cores)]


def snakemake(
    folder: Path, *arguments: str, cores: int = 8, env: Mapping[str, str] | None = None
) -> Run:
    """The arguments are targets, then `--config` and settings."""
    settings = [] if "--config" in arguments else ["--config"]
    settings.append(f"data_url={_empty_host(folder.parent)}")
    return run(*snakemake_command(folder, cores), *arguments, *settings, env=env)


def gain_loss_tables(scratch: Path, table: str) -> dict[str, pd.DataFrame]:
    """A per-trial table, such as `trials`, of each real gain/loss set."""
    folder = scratch / "gain-loss"
    paths = {name: f"results/{name}/{table}.parquet" for name in GAIN_LOSS_SETS}
    snakemake(folder, *paths.values(), "--config", "data=real", f"use={GAIN_LOSS_SETS}", cores=1)
    return {name: pd.read_parquet(folder / path) for name, path in paths.items()}


@cache
def _empty_host(scratch: Path) -> str:
    """A local stand-in for the data hosts. It has no files, so all must come from the mirror."""
    handler = partial(SimpleHTTPRequestHandler, directory=mkdtemp(dir=scratch))
    server = HTTPServer(("127.0.0.1", 0), handler)
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"
