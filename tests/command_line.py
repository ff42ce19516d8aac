"""Runs `rlconf` as a user would."""

import io
import subprocess
import sys
from pathlib import Path

import pandas as pd
from pypdf import PdfReader

from rlconf.cli.app import main

DOCS = Path(__file__).parents[1] / "docs"
MY_MODELS = DOCS / "examples" / "my_models.py"
COMMAND = [sys.executable, "-m", "rlconf"]


def run(*arguments):
    """In this process, which spares the imports. Returns a `CompletedProcess`."""
    out, err = io.TextIOWrapper(io.BytesIO()), io.TextIOWrapper(io.BytesIO())
    saved = sys.argv, sys.stdout, sys.stderr
    sys.argv, sys.stdout, sys.stderr = ["rlconf", *map(str, arguments)], out, err
    try:
        main()
    except SystemExit as stop:
        status = stop.code
    finally:
        sys.argv, sys.stdout, sys.stderr = saved
    out.seek(0)
    err.seek(0)
    return subprocess.CompletedProcess(arguments, status, out.read(), err.read())


def printed(result):
    assert result.returncode == 0, result.stderr
    text = io.StringIO(result.stdout)
    return pd.read_csv(text, dtype={"subject": str}, float_precision="round_trip")


def refusal(*arguments):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    return result.stderr


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]
