"""Results go to stdout as CSV. Notes and progress go to stderr."""

import errno
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    import pandas as pd


def note(text: str) -> None:
    print(text, file=sys.stderr)


def print_csv(table: "pd.DataFrame") -> None:
    from rlconf.data.store import write_csv

    with standard_output() as out:
        write_csv(table, out)


@contextmanager
def standard_output() -> Iterator[TextIO]:
    """A closed pipe must show here, where Typer keeps it quiet, and not as Python exits."""
    try:
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        # Windows reports it as an invalid argument.
        if error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, error.strerror) from None
        raise


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function of the steps done and their total. Only a terminal shows the bar."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
