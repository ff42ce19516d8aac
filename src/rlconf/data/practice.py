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
_FLAG = re.compile(r"(is ?)?prac[a-z]*( (trial|block|phase)s?)?")
# Headers that say what kind of trial a log's row is. The last is a PsychoPy loop's counter.
_KINDS = re.compile(rf"phase|block|task|(trial )?(type|part)|stage|{_FLAG.pattern}|.* this rep n")
LONGEST_LABEL = 40


def practice_rows(cells: Cells, is_log: bool = False, kept: Collection[str] = ()) -> np.ndarray:
    """The rows that `phase` calls practice or, in a log, any column for the kind of trial."""
    rows = np.zeros(len(cells.frame), bool)
    for column in cells.frame.columns.tolist():
        names = map(words, (column, cells.headers.get(column, column)))
        says_kind = column == "phase" or (is_log and any(map(_KINDS.fullmatch, names)))
        if says_kind and column not in kept and (marks := _marks(cells, column, PRACTICE, True)):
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
            marked = pd.unique(subject[rows])
            if not np.isin(marked, pd.unique(subject[~rows])).any():
                continue
            # A log may record the screen that ends the practice on the first trial's row.
            if not values and rows.sum() == len(marked):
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


def _marks(
    cells: Cells, column: str, word: re.Pattern[str], beyond_doubt: bool = False
) -> tuple[np.ndarray, list[str]] | None:
    """The rows with the word, or with a yes under it, and those values. No values means any."""
    headers = {str(column), str(cells.headers.get(column, column))}
    headers = {words(header) for header in headers if _says(word, header)}
    series = cells.frame[column]
    if not headers and series.dtype.kind != "O":
        return None
    text = series.astype("str") if series.dtype == object else series
    if not headers and not any(_says(word, str(v)) for v in text.unique()[:1000].tolist()):
        return None
    codes, values = Cells(text.to_frame(column)).names(column)
    marks = [value for value in values if _says(word, value)]
    if headers and values and not marks:
        yes_or_no = all(value.lower() in TRUTH_WORDS for value in values)
        if any(header.endswith("this rep n") for header in headers):
            return codes >= 0, []
        if yes_or_no or beyond_doubt:
            marks = [value for value in values if TRUTH_WORDS.get(value.lower())]
        elif len(values) == 2 and any(map(_FLAG.fullmatch, headers)):
            marks = [values[np.bincount(codes[codes >= 0]).argmin()]]
        else:
            return codes >= 0, []
    return np.array([*(value in marks for value in values), False])[codes], marks


def _says(word: re.Pattern[str], text: str) -> bool:
    text = words(text) if len(text) <= LONGEST_LABEL else ""
    return bool(word.search(text)) and not _NEGATED.search(text)
