"""The code and the files of the workflow that decide a result.

Neither Snakemake nor Numba notices a change to an imported module. As a param, their checksums
rerun a job when one changes, and, unlike absolute paths among its inputs, not when they move.
"""

import hashlib
import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rlconf.installation import WORKFLOW

LIBRARY = Path(__file__).parents[1]
IMPORT = re.compile(
    r"^[ \t]*(?:from (rlconf[\w.]*|job|bare_job) import (\([^)]*\)|.*)|import (rlconf[\w.]*))",
    re.MULTILINE,
)


class Sources(dict[str, str]):
    """The SHA-256 of each file, with the script first. Snakemake compares params by their repr."""

    def __repr__(self) -> str:
        return f"<sources {hashlib.sha256(super().__repr__().encode()).hexdigest()[:16]}>"


def sources(script: str, *patterns: str, modules: Iterable[str] = ()) -> Sources:
    """A script of scripts/, `modules`, all that they import, and the files that match `patterns`.

    Example: `sources("claims", "config/claims/*.yaml")`.
    """
    entry = f"scripts/{script}.py"
    found = with_imports([entry, *filter(None, map(file_of, modules))])
    found.update(name for pattern in patterns for name in matching(pattern))
    return Sources({name: _checksum(name) for name in [entry, *sorted(found - {entry})]})


def with_imports(names: Iterable[str]) -> set[str]:
    """These files, and all of the project's that they import, at any depth."""
    unread = list(names)
    found = set(unread)
    while unread:
        new = _imports(unread.pop()) - found
        found |= new
        unread += new
    return found


@cache
def digest_of(module: str) -> str:
    """It changes with the module's code, and with any that the module imports."""
    names = sorted(with_imports(filter(None, [file_of(module)])))
    return hashlib.sha256("".join(map(_checksum, names)).encode()).hexdigest()[:8]


def matching(pattern: str) -> list[str]:
    folder = _folder_of(pattern)
    names = sorted(path.relative_to(folder).as_posix() for path in folder.glob(pattern))
    if not names:
        raise FileNotFoundError(f"The workflow has no file {pattern}.")
    return names


def locate(name: str) -> Path:
    """Library files are named from `rlconf/` on, and the workflow's from its folder."""
    return _folder_of(name) / name


@cache
def file_of(module: str) -> str | None:
    stem = module.replace(".", "/") if module.startswith("rlconf") else f"scripts/{module}"
    return next((n for n in (f"{stem}.py", f"{stem}/__init__.py") if locate(n).is_file()), None)


def checksum(path: Path) -> str:
    """The SHA-256 of a file, or of a folder's list of names and checksums."""
    if path.is_dir():
        lines = (f"{checksum(file)}  {file.name}\n" for file in sorted(path.iterdir()))
        return hashlib.sha256(os.fsencode("".join(lines))).hexdigest()
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _folder_of(name: str) -> Path:
    return LIBRARY if name.startswith("rlconf/") else WORKFLOW


@cache
def _checksum(name: str) -> str:
    return checksum(locate(name))


@cache
def _imports(name: str) -> set[str]:
    modules = []
    for parent, names, whole in IMPORT.findall(locate(name).read_text(encoding="utf-8")):
        modules.append(parent or whole)
        if (file_of(parent or whole) or "").endswith("__init__.py"):
            modules += [f"{parent}.{child}" for child in re.findall(r"\w+", names)]
    return set(filter(None, map(file_of, modules)))
