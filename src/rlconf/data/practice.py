"""Practice trials: left out where a table says so beyond doubt, and asked about elsewhere."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from rlconf.data.cells import TRUTH_WORDS, Cells
from rlconf.data.headers import words

# Where a checked table remembers the columns whose practice rows are meant to be fitted.
KEEPS_PRACTICE = "keeps_practice"
PRACTICE = re.compile(r"(?<![a-z])(is)?pract?(i[cs]e|(?![a-z]))")
# These can also name the learning phase itself.
_LIKE_PRACTICE = re.compile(r"training|\b(demo|tutorial|example|warm ?up|übung|uebung|oefen)s?\b")
_NEGATED = re.compile(r"\b(no|non|not|post|after|end)\b")
# Headers that say what kind of trial a log's row is. The last is a PsychoPy loop's counter.
_KINDS = re.compile(
    r"phase|block|task|(trial )?(type|part)|stage|(is ?)?prac[a-z]*( trials?)?|.* this rep n"
)
LONGEST_LABEL = 40


def practice_rows(cells: Cells, is_log: bool = False, kept: Collection[str] = ()) -> np.ndarray:
    """The rows that `phase` calls practice or, in a log, any column for the kind of trial."""
    rows = np.zeros(len(cells.frame), bool)
    for column in cells.frame.columns.tolist():
        names = map(words, (column, cells.headers.get(column, column)))
        says_kind = column == "phase" or (is_log and any(map(_KINDS.fullmatch, names)))
        if says_kind and column not in kept and (marks := _marks(cells, column, PRACTICE)):
            rows |= marks[0]
    return rows


def ask_about_practice(cells: Cells, subject: np.ndarray) -> list[str]:
    """Refuse a column that marks some of a subject's rows. Returns those that are meant to."""
    kept = []
    for column in cells.frame.columns.tolist():
        if not (cells.is_other(column) or column in ("session", "block", "condition")):
            continue
        for word in (PRACTICE, _LIKE_PRACTICE):
            if not (marks := _marks(cells, column, word)):
                continue
            rows, values = marks
            # A mark on all of someone's rows describes the person.
            if not np.isin(pd.unique(subject[rows]), pd.unique(subject[~rows])).any():
                continue
            if column in cells.frame.attrs.get(KEEPS_PRACTICE, ()):
                kept.append(column)
            elif word is PRACTICE or 2 * rows.sum() < len(rows):
                cells.refuse_where(
                    rows, column, f"seems to mark practice. {_advice(cells, column, values)}"
                )
    return kept


def _advice(cells: Cells, column: str, values: list[str]) -> str:
    if not cells.file:
        return "Leave those rows out or, to fit them too, take the mark off."
    header = cells.headers.get(column, column)
    real = f"{header}!={'|'.join(values)}" if values else f"{header}="
    return (
        f'To leave those rows out, state `where="{real}"`. '
        f'To fit them too, state `where="{header}=*"`.'
    )


def _marks(cells: Cells, column: str, word: re.Pattern[str]) -> tuple[np.ndarray, list[str]] | None:
    """The rows with the word, or with a yes under it, and those values. No values means any."""
    header = words(cells.headers.get(column, column))
    in_header = _says(word, header) or _says(word, words(column))
    series = cells.frame[column]
    if not in_header and series.dtype.kind != "O":
        return None
    text = series.astype("str") if series.dtype == object else series
    if not in_header and not any(_says(word, words(v)) for v in text.unique()[:1000].tolist()):
        return None
    codes, values = Cells(text.to_frame(column)).names(column)
    marks = [value for value in values if _says(word, words(value))]
    if in_header and not marks:
        if header.endswith("this rep n") or any(v.lower() not in TRUTH_WORDS for v in values):
            return codes >= 0, []
        marks = [value for value in values if TRUTH_WORDS[value.lower()]]
    return np.array([*(value in marks for value in values), False])[codes], marks


def _says(word: re.Pattern[str], text: str) -> bool:
    return len(text) <= LONGEST_LABEL and bool(word.search(text)) and not _NEGATED.search(text)
