"""Finds our columns among a file's headers."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches

import pandas as pd

from rlconf.data.cells import Cells, Incomplete
from rlconf.data.columns import COLUMNS
from rlconf.errors import InputError

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z\d])")


def plain(header: object) -> str:
    """Case, spacing and punctuation do not count: "RT (ms)" is rt_ms."""
    return re.sub(r"[\W_]+", "_", str(header).casefold()).strip("_")


def words(text: object) -> str:
    """In lower case with spaces between: "blockNum2" is "block num 2"."""
    return plain(_WORD_START.sub(" ", str(text))).replace("_", " ")


def check_mapping(columns: Mapping[str, str]) -> None:
    """Any name may be given to a column, but one that is nearly ours is likely to be a slip."""
    for name in columns:
        if name not in COLUMNS and (near := get_close_matches(plain(name), COLUMNS, 1, 0.87)):
            raise InputError(f"`columns` maps '{name}'. Write {near[0]}, or a name less like it.")


def find_header(cells: Cells, header: str, exact_wins: bool = True) -> int | None:
    """The position of the file's column with this header."""
    headers = [str(other).strip() for other in cells.frame.columns]
    found = [at for at, other in enumerate(headers) if plain(other) == plain(header)]
    exact = [at for at in found if headers[at] == header]
    if exact_wins and len(exact) == 1:
        return exact[0]
    if len(found) > 1:
        cells.refuse(
            f"columns {found[0] + 1} and {found[1] + 1} are both called "
            f"'{headers[found[1]]}'. Rename or delete one."
        )
    return found[0] if found else None


def with_joined_columns(cells: Cells, headers: Iterable[str]) -> Cells:
    """With a column for each header such as "group+subject", which holds "patient-01"."""
    joined = {}
    for header in headers:
        parts = [part.strip() for part in header.split("+")]
        found = [at for part in parts if (at := find_header(cells, part)) is not None]
        if len(found) == len(parts) > 1 and find_header(cells, header) is None:
            first, *others = (cells.names_at(at).array().astype("str") for at in found)
            joined[header] = pd.Series(first).str.cat(list(map(pd.Series, others)), sep="-").array
    return replace(cells, frame=cells.frame.assign(**joined)) if joined else cells


def name_columns(cells: Cells, columns: Mapping[str, str]) -> Cells:
    """The mapped columns and ours under our names, and the other named ones under their own."""
    headers = [str(header).strip() for header in cells.frame.columns]
    positions: dict[str, int] = {}
    for ours, theirs in columns.items():
        if (position := find_header(cells, theirs)) is None:
            backwards = theirs in COLUMNS and ours not in COLUMNS
            cells.refuse(
                f"there is no column '{theirs}', which `columns` gives for {ours}. "
                + "Our name comes first. " * backwards
                + f"The columns are: {', '.join(headers)}.",
                Incomplete,
            )
        positions[ours] = position
    mapped = set(positions.values())
    for position, header in enumerate(headers):
        name = plain(header) if plain(header) in COLUMNS else header
        # A mapping overrides the file's own column of that name.
        if header and position not in mapped and name not in columns:
            if name in COLUMNS or name in positions:
                find_header(cells, header, exact_wins=False)
            positions[name] = position
    frame = cells.frame.iloc[:, list(positions.values())].set_axis(list(positions), axis=1)
    own_headers = {name: headers[at] for name, at in positions.items()}
    return Cells(frame, cells.file, own_headers, whole=cells.whole)
