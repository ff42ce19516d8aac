"""Conditions that say which of a file's rows are trials, such as task=choice."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from rlconf.data.cells import MISSING_MARKS, Cells, Incomplete, as_name
from rlconf.data.headers import find_header
from rlconf.errors import InputError

# One condition or several, or {"task": "choice"} for task=choice.
Where = str | Iterable[str] | Mapping[str, Any] | None


class Condition(NamedTuple):
    header: str
    equal: bool
    values: frozenset[str]  # in lower case, with "" for an empty cell and "*" for any

    @classmethod
    def parse(cls, text: str) -> "Condition":
        if not (parts := re.fullmatch(r"\s*(.+?)\s*(!=|==?)(.*)", text)):
            raise InputError(
                f"Cannot read the condition '{text}'. Write it like task=choice, block=1|2 or "
                "block!=practice."
            )
        values = frozenset(as_name(value).lower() for value in parts[3].split("|"))
        return cls(parts[1], parts[2] != "!=", values)

    def met(self, cells: Cells) -> np.ndarray:
        """Which rows meet it, in a table that still has the file's own headers."""
        if (position := find_header(cells, self.header)) is None:
            headers = ", ".join(map(str, cells.frame.columns))
            cells.refuse(
                f"there is no column '{self.header}' to select rows by. "
                f"The columns are: {headers}.",
                Incomplete,
            )
        codes, values = cells.names_at(position)
        return np.array(list(map(self.holds, [*values, ""])))[codes]

    def holds(self, value: str) -> bool:
        forms = {"*", value.lower(), *[""] * (value.lower() in MISSING_MARKS)}
        return bool(forms & self.values) == self.equal


def conditions(where: Where) -> list[Condition]:
    if isinstance(where, Mapping):
        lists = {name: x if isinstance(x, list | tuple) else [x] for name, x in where.items()}
        where = [f"{name}={'|'.join(map(as_name, values))}" for name, values in lists.items()]
    return [Condition.parse(text) for text in ([where] if isinstance(where, str) else where or ())]
