"""Practice trials: left out where a table says so beyond doubt, and asked about elsewhere.

A word says which rows may be practice, and their place says whether they are: practice is a
stretch of trials, so a label that changes from trial to trial is something else.
"""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from rlconf.data.cells import TRUTH_WORDS, Cells, natural_key, recode
from rlconf.data.columns import KEEPS_PRACTICE
from rlconf.data.headers import words

PRACTICE = re.compile(r"(?<![a-z])(is)?pract?(i[cs]e|(?![a-z]))")
# These can also name the learning phase itself.
_LIKE_PRACTICE = re.compile(
    r"training|\b(train|demo|tutorial|example|warm ?up|übung|uebung|oefen)s?\b"
)
_AFTER = r"\b(post|after|end( of)?) ?"
_FLAG = re.compile(r"(is ?)?pract?(i[cs]e)? ?(trial|block|phase)?s?")
# Headers that say what kind of trial a log's row is. The last is a PsychoPy loop's counter.
_KINDS = re.compile(rf"phase|block|task|(trial )?(type|part)|stage|{_FLAG.pattern}|.* this rep n")
LONGEST_LABEL = 40


class _Marks(NamedTuple):
    rows: np.ndarray
    values: list[str]  # none means any
    stated: bool  # the column calls these rows practice, and does not just set them apart
    is_flag: bool = False  # the column is there to mark practice, whichever rows it means


class _Course(NamedTuple):
    """Rows in the order in which they were played, and where subjects and blocks start in it."""

    rows: np.ndarray
    new_subject: np.ndarray
    new_block: np.ndarray


def practice_rows(
    cells: Cells, log_trials: np.ndarray | None = None, kept: Collection[str] = ()
) -> np.ndarray:
    """The rows that `phase` calls practice or, in a log, any column for the kind of trial."""
    rows = np.zeros(len(cells.frame), bool)
    for column in cells.frame.columns.tolist():
        says_kind = column == "phase" or (
            log_trials is not None and any(map(_KINDS.fullmatch, _headers(cells, column)))
        )
        if says_kind and column not in kept:
            marks = _marks(cells, column, PRACTICE, log_trials)
            if marks and marks.stated:
                rows |= marks.rows
    return rows & ~_kept_before(cells) if rows.any() else rows


def settle_practice(cells: Cells, subject: np.ndarray) -> Cells:
    """Refuse a column that marks practice, unless those rows are meant to be fitted.

    The answer becomes a column, which outlasts a merge, a simulation and a file.
    """
    frame = cells.frame
    for column in frame.columns.tolist():
        if not (cells.is_other(column) or column in ("session", "block", "condition", "phase")):
            continue
        for word in (PRACTICE,) if column == "phase" else (PRACTICE, _LIKE_PRACTICE):
            if not (marks := _marks(cells, column, word)):
                continue
            if column == "phase":
                frame = frame.assign(phase=frame["phase"].astype("str").mask(marks.rows))
            elif not _is_open(marks, word, subject):
                continue
            kept = _kept_before(Cells(frame))
            if column not in frame.attrs.get(KEEPS_PRACTICE, ()):
                problem = f"seems to mark practice. {_advice(cells, column, marks.values)}"
                cells.refuse_where(marks.rows & ~kept, column, problem)
            frame = frame.assign(**{KEEPS_PRACTICE: kept | marks.rows})
    return replace(cells, frame=frame)


def _kept_before(cells: Cells) -> np.ndarray:
    if KEEPS_PRACTICE not in cells:
        return np.zeros(len(cells.frame), bool)
    return cells.truths(KEEPS_PRACTICE) == 1


def _is_open(marks: _Marks, word: re.Pattern[str], subject: np.ndarray) -> bool:
    marked = pd.unique(subject[marks.rows])
    # A mark on all of someone's rows describes the person.
    if not np.isin(marked, pd.unique(subject[~marks.rows])).any():
        return False
    # A log may record the screen that ends the practice on the first trial's row.
    if not marks.values and marks.rows.sum() == len(marked):
        return False
    return (marks.stated and word is PRACTICE) or marks.is_flag or bool(marks.rows.mean() < 0.5)


def _advice(cells: Cells, column: str, values: list[str]) -> str:
    if not cells.file:
        return f"Leave those rows out or, to fit them too, put 1 in a column `{KEEPS_PRACTICE}`."
    header = cells.headers.get(column, column)
    real = f"{header}!={'|'.join(values)}" if values else f"{header}="
    return (
        f'To leave those rows out, state `where="{real}"`. '
        f'To fit them too, state `where="{header}=*"`.'
    )


def _marks(
    cells: Cells, column: str, word: re.Pattern[str], among: np.ndarray | None = None
) -> _Marks | None:
    """The stretch that the word marks, in a cell or as the header. `among` are a log's trials."""
    headers = [header for header in _headers(cells, column) if word.search(header)]
    series = cells.frame[column]
    if not headers and series.dtype.kind != "O":
        return None
    text = series.astype("str") if series.dtype == object else series
    if not headers and not any(word.search(_label(v)) for v in text.unique()[:1000].tolist()):
        return None
    codes, values = Cells(text.to_frame(column)).names(column)
    labels = list(map(_label, values))
    # Where trials are named for coming after the training, it is what the study is about.
    after = re.compile(rf"{_AFTER}({word.pattern})")
    if word is not PRACTICE and any(map(after.search, [*headers, *labels])):
        return None
    denied = re.compile(rf"{after.pattern}|\bno[nt]? ?({word.pattern})|({word.pattern}) (no|end)$")
    says = [bool(word.search(label)) and not denied.search(label) for label in labels]
    marked = np.array([*says, False])  # by code, so the last is for an empty cell
    if column == "phase":
        return _Marks(marked[codes], [], True)

    course, stated = _course(cells, among), True
    if headers and not marked.any():
        marked, stated = _marked_by_header(headers, values, codes[course.rows], course)
    played = marked[codes[course.rows]]
    late = (played[1:] & ~played[:-1] & ~course.new_block[1:]).sum()
    # Practice may come again in mid-block, but under half as often as a shuffled label would.
    if late and 2 * late >= played.sum() * (1 - played.mean()):
        return None
    any_value = headers and not any(says) and marked[:-1].all() and not marked[-1]
    shown = [] if any_value else np.array([*values, ""], object)[marked].tolist()
    return _Marks(marked[codes], shown, stated, any(map(_FLAG.fullmatch, headers)))


def _marked_by_header(
    headers: list[str], values: list[str], played: np.ndarray, course: _Course
) -> tuple[np.ndarray, bool]:
    """Which codes mean practice under a header that mentions it, and whether it says so."""
    is_flag = any(map(_FLAG.fullmatch, headers))
    kinds = np.array([*[1] * len(values), 0])
    if any(header.endswith("this rep n") for header in headers):
        return kinds == 1, True
    if all(value.lower() in TRUTH_WORDS for value in values):
        kinds[:-1] = [TRUTH_WORDS[value.lower()] for value in values]
        if is_flag:
            return kinds == 1, True
    elif is_flag and (len(values) == 2 or (played >= 0).all()):
        kinds[:-1] += np.arange(len(values))
    # P and M, or a yes under `practice_passed`, do not say which is the practice: it comes first.
    kind, subject = kinds[played], course.new_subject.cumsum() - 1
    first = kind[course.new_subject]
    first = first[pd.unique(subject[kind != first[subject]])]
    marked = kinds == (np.bincount(first).argmax() if len(first) else -1)
    marked[-1] &= bool((played < 0).any())
    return marked, False


def _course(cells: Cells, among: np.ndarray | None) -> _Course:
    """The file's order within each subject, unless a table's trial numbers say otherwise."""
    rows = np.arange(len(cells.frame)) if among is None else np.flatnonzero(among)
    places = pd.DataFrame(index=rows)
    for column in filter(cells.__contains__, ("subject", "session", "block")):
        codes, names = cells.names(column, [""])
        places[column] = recode(codes, names, sorted(names, key=natural_key))[rows]
    keys, order = list(places), ["subject"]
    if among is None and "trial" in cells:
        places["trial"] = cells.numbers("trial")
        # Numbers that repeat are a count that starts again after the practice.
        if (places.groupby(keys)["trial"].diff() < 0).any() and not places.duplicated().any():
            order = list(places)
    places = places.sort_values(order, kind="stable")
    starts = places[keys].diff().ne(0)
    return _Course(
        places.index.to_numpy(), starts["subject"].to_numpy(), starts.any(axis=1).to_numpy()
    )


def _headers(cells: Cells, column: str) -> list[str]:
    return list(map(_label, {column, cells.headers.get(column, column)}))


def _label(text: object) -> str:
    return words(text) if len(str(text)) <= LONGEST_LABEL else ""
