"""Codes that stand for a missing value, such as 999: those stated, and those that look it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from rlconf.data.cells import Cells, as_name, counted
from rlconf.data.columns import NUMBERS, PLACES, RATINGS, SECONDS, YES_OR_NO
from rlconf.errors import InputError

# One code or several. "confidence=99", or {"confidence": 99}, holds for that column alone.
Codes = float | str | Iterable[float | str] | Mapping[str, Any] | None

USUAL_CODES = (99, 777, 888, 997, 998, 999, 7777, 8888, 9998, 9999, 99999, 999999)
RATING_CODES = (-1, -9)
# How many times the bulk of a column's values a usual code must be, to be taken for one.
OUT_OF_LINE = 3
EVERY_COLUMN = ""
# Where a checked table remembers the columns said to have no codes, so that it passes again.
NO_CODES = "no_missing_codes"
_LABEL = re.compile(r"subj|partic|ppt|seed|code|index|trial|block|num|(?<![a-z])(id|no|n)(?![a-z])")


@dataclass(frozen=True)
class Missing:
    """The stated codes by column. "none" states that the other values are all real."""

    by_column: Mapping[str, frozenset[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, codes: Codes) -> "Missing":
        if codes is None:
            return cls()
        if isinstance(codes, Mapping):
            codes = [f"{name}={code}" for name, some in codes.items() for code in _listed(some)]
        by_column: dict[str, frozenset[str]] = {}
        for text in _listed(codes):
            column, _, code = map(str.strip, text.rpartition("="))
            if not code:
                raise InputError(f"Cannot read `missing` {text}. Write 999, or confidence=999.")
            by_column[column] = by_column.get(column, frozenset()) | {code.lower()}
        return cls(by_column)

    def with_real(self, column: str) -> "Missing":
        return Missing(
            {**self.by_column, column: self.by_column.get(column, frozenset()) | {"none"}}
        )

    def codes(self, column: str) -> frozenset[str]:
        keys = [EVERY_COLUMN, column, *(SECONDS if column in SECONDS else ())]
        return frozenset().union(*(self.by_column.get(key, ()) for key in keys))


def _listed(codes: Any) -> list[str]:
    several = isinstance(codes, Iterable) and not isinstance(codes, str)
    return [as_name(code) for code in (codes if several else [codes])] or ["none"]


def blank_codes(cells: Cells, missing: Missing) -> tuple[Cells, dict[str, int]]:
    """The table without the stated codes, and how many cells of each column held one."""
    blanked, counts = {}, {}
    for column, values in cells.frame.items() if missing.by_column else ():
        codes = missing.codes(column) - {"none"}
        # Subject 999 is a name, but a choice of 999 is none.
        named = column in missing.by_column or column == "choice"
        usable = column in NUMBERS or column in YES_OR_NO or cells.is_other(column)
        if not codes or not (named or (usable and column not in PLACES)):
            continue
        numbers = pd.to_numeric(pd.Series(list(codes)), errors="coerce").dropna()
        if values.dtype.kind in "iuf":
            coded = values.isin(numbers)
        elif values.dtype.kind == "O":
            cell, distinct = values.astype("str").array.factorize()
            text = pd.Series(list(map(as_name, distinct.tolist())), dtype="str").str.lower()
            equal = pd.to_numeric(text.str.replace(",", "."), errors="coerce").isin(numbers)
            coded = pd.Series(np.append(text.isin(codes) | equal, False)[cell], values.index)
        else:
            continue
        if column == "choice" and "left" in cells and "right" in cells and coded.any():
            shown = {*cells.names("left").values, *cells.names("right").values}
            coded &= ~values.isin([v for v in values[coded].unique() if as_name(v) in shown])
        if coded.any():
            blanked[column], counts[column] = values.mask(coded), int(coded.sum())
    frame = cells.frame.copy(deep=False)
    for column, values in blanked.items():
        frame[column] = values
    return replace(cells, frame=frame), counts


def check_named_columns(cells: Cells, missing: Missing) -> None:
    present = {EVERY_COLUMN, *cells.frame.columns, *SECONDS}
    if unknown := [column for column in missing.by_column if column not in present]:
        cells.refuse(f"`missing` names the column '{unknown[0]}', which the table does not have.")


def note_blanked(cells: Cells, counts: Mapping[str, int]) -> None:
    if counts:
        by_column = ", ".join(f"{counted(n, 'cell')} of {name}" for name, n in counts.items())
        cells.note(f"`missing` emptied {by_column}.")


def real_columns(cells: Cells, missing: Missing) -> list[str]:
    """The columns whose values the user has vouched for, now or in an earlier check."""
    stated = [column for column, codes in missing.by_column.items() if "none" in codes]
    stated += SECONDS if set(stated) & set(SECONDS) else ()
    return sorted({*stated, *cells.frame.attrs.get(NO_CODES, ())})


def refuse_likely_codes(cells: Cells, column: str, values: np.ndarray) -> None:
    if cells.is_other(column) and _LABEL.search(str(column).lower()):
        return
    rating = column in RATINGS
    if code := likely_code(values, rating) or (rating and _nine_off_scale(values)):
        # The same number may be a real value of another column.
        others = cells.frame.columns.difference([column, *PLACES], sort=False)
        elsewhere = any((cells.frame[other] == code).any() for other in others)
        stated = f'"{column}={code}"' if elsewhere else code
        cells.refuse_where(
            values == code,
            column,
            "is far from the column's other values, and looks like a code for a missing one. If "
            f'it is, state `missing={stated}`. If it is real, state `missing="{column}=none"`.',
        )


def _nine_off_scale(ratings: np.ndarray) -> int | None:
    """9 among whole numbers up to 7, whose highest is too common for 8 to be lacking by chance."""
    if np.fmax.reduce(ratings) != 9:
        return None
    levels, counts = np.unique(ratings[ratings < 9], return_counts=True)
    steps = len(levels) > 2 and (np.diff(levels) == 1).all() and levels[-1] <= 7
    return 9 if steps and counts[-1] >= 10 else None


def likely_code(values: np.ndarray, rating: bool = False) -> int | None:
    """A usual code that lies apart from the other values, so not 99 points of 100."""
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    codes = [*USUAL_CODES, *(-code for code in USUAL_CODES), *(RATING_CODES if rating else ())]
    present = [code for code in codes if low <= code <= high and (values == code).any()]
    if not present:
        return None
    # A sample is enough to tell the bulk, and spares a copy of a long column.
    others = values[:: 1 + len(values) // 500_000]
    others = others[~np.isnan(others) & ~np.isin(others, present)]
    levels = len(pd.unique(others))
    if levels < 2:
        return None
    bulk = np.quantile(np.abs(others), 0.99, method="lower")
    for code in present:
        # In a long tail, as of response times, a code has more neighbours than copies.
        neighbours = (np.abs(others) > abs(code) / OUT_OF_LINE).mean()
        apart = abs(code) > OUT_OF_LINE * bulk and neighbours < (values == code).mean()
        if apart or (code < 0 and levels > 2 and others.min() >= 0):
            return code
    return None
