"""Picks the trials out of a log of every screen, as PsychoPy and jsPsych write it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from rlconf.data.cells import TRUTH_WORDS, Cells
from rlconf.data.columns import COLUMNS, OPTIONS, RATINGS
from rlconf.data.headers import plain
from rlconf.data.selection import Condition

PSYCHOPY, JSPSYCH = "PsychoPy", "jsPsych"
# What a later screen of the same trial may record.
FOLLOWING = ("outcome", "forgone", "correct", "value_estimate", *RATINGS)
_PRACTICE = re.compile(r"(?<![a-z])prac(ti[cs]e|(?![a-z]))", re.IGNORECASE)
_PRACTICE_LABELS = ("phase", "block", "task", "trial_type", "trial_part", "part", "stage", "type")

# What was done, in words that follow a count of rows, and that count.
Tally = Counter[str]


def program_of(headers: Sequence[object]) -> str | None:
    names = set(map(plain, headers))
    if {"trial_type", "trial_index", "time_elapsed"} <= names:
        return JSPSYCH
    if "psychopyversion" in names or any(name.endswith("_thisrepn") for name in names):
        return PSYCHOPY
    return None


def usual_columns(
    program: str | None, headers: Sequence[object], columns: Mapping[str, str]
) -> dict[str, str]:
    """The program's documented headers for those of our columns that have no other source."""
    names = set(map(plain, headers))
    taken = set(map(plain, columns.values()))
    usual = {
        PSYCHOPY: {"subject": "participant"},
        JSPSYCH: {"subject": "subject_id", "choice": "response", "rt_ms": "rt"},
    }.get(program or "", {})
    return {
        ours: theirs
        for ours, theirs in usual.items()
        if theirs in names - taken and ours not in {*names, *columns}
        if not (ours == "rt_ms" and "rt" in columns)
    }


def unwrap(cells: Cells) -> Cells:
    """PsychoPy writes one key press as ['f'] or [0.53], and JavaScript nothing as undefined."""
    plain_cells = {
        name: column.str.replace(r"""^\[["']?([^,"']*)["']?\]$|^undefined$""", r"\1", regex=True)
        for name, column in cells.frame.items()
        if name in COLUMNS and column.dtype == "str"
    }
    return replace(cells, frame=cells.frame.assign(**plain_cells))


def filled(cells: Cells, *columns: str) -> np.ndarray:
    """The rows with a value in any of these columns."""
    rows = np.zeros(len(cells.frame), bool)
    for column in filter(cells.__contains__, columns):
        rows |= cells.names(column).codes >= 0
    return rows


def practice_rows(cells: Cells, program: str | None, where: Sequence[Condition]) -> np.ndarray:
    """The rows labelled as practice. In a plain table only `phase` can say so.

    A column that `where` names is left to it.
    """
    rows = np.zeros(len(cells.frame), bool)
    chosen_by = {plain(condition.header) for condition in where}
    for column in cells.frame.columns if program else {"phase"} & {*cells.frame.columns}:
        header = cells.headers.get(column, column)
        if plain(header) in chosen_by:
            continue
        if _PRACTICE.search(header) and plain(header).endswith("_thisrepn"):
            rows |= filled(cells, column)
        elif plain(header) in ("practice", "is_practice", "ispractice"):
            codes, values = cells.names(column)
            rows |= np.array([*(TRUTH_WORDS.get(v.lower()) == 1 for v in values), False])[codes]
        elif {plain(header), column} & {*_PRACTICE_LABELS}:
            codes, values = cells.names(column)
            rows |= np.array([*(bool(_PRACTICE.search(v)) for v in values), False])[codes]
    return rows


def trial_rows(cells: Cells, program: str | None, selected: bool) -> np.ndarray:
    """The rows that are not instructions or the like. `selected` rows are meant as trials."""
    if any(column in cells for column in OPTIONS):
        # On an instruction screen, a log has the key that ended it.
        return filled(cells, *OPTIONS, *(() if program else ("choice", "outcome")))
    paid = filled(cells, "outcome")
    if not program or selected:
        return np.ones(len(paid), bool)
    choice = cells.names("choice").codes
    if paid.any() and not (choice[paid] >= 0).any():
        cells.refuse(
            "choices and outcomes are on different rows. Say which rows hold the choices, as in "
            '`where="task=choice"`.'
        )
    rows = paid | np.isin(choice, choice[paid & (choice >= 0)])
    # PsychoPy writes None for no response, and nothing at all on other screens.
    return rows | ((program == PSYCHOPY) & (cells.names("choice", [""]).codes >= 0))


def gather_screens(cells: Cells, trials: np.ndarray, others: np.ndarray, tally: Tally) -> Cells:
    """Give each trial the outcome or rating that only the screens after it record."""
    number = trials.cumsum() - 1
    gathered = {}
    for column in filter(cells.__contains__, FOLLOWING):
        codes = cells.names(column).codes
        source = np.flatnonzero((codes >= 0) & others & (number >= 0))
        if (codes[trials] >= 0).any() or not len(source):
            continue
        again = np.zeros(len(trials), bool)
        again[source[1:]] = (np.diff(number[source]) == 0) & (np.diff(codes[source]) != 0)
        cells.refuse_where(
            again,
            column,
            "is a second value after one trial. Leave out the rows that belong to no trial, as in "
            '`where="task!=survey"`.',
        )
        take = np.full(len(trials), -1)
        take[np.flatnonzero(trials)[number[source]]] = source
        gathered[column] = cells.frame[column].array.take(take, allow_fill=True)
        tally[f"took `{column}` from a row below"] += int((take >= 0).sum())
    return replace(cells, frame=cells.frame.assign(**gathered))


def refuse_other_screens(cells: Cells) -> None:
    """Fixation and feedback screens that carry the options would pass for missed trials."""
    answered = filled(cells, "choice")
    if 3 * answered.sum() > 2 * len(answered) or not answered.any():
        return
    for column in filter(cells.is_other, cells.frame.columns):
        codes, values = cells.names(column)
        kinds = pd.unique(codes[answered])
        if len(values) > 10 or len(kinds) > 1 or kinds[0] < 0:
            continue
        if (codes != kinds[0]).sum() > len(codes) / 3:
            cells.refuse(
                f"only the rows whose {column} is '{values[kinds[0]]}' have a choice, so the "
                f'others seem to be other screens. State `where="{column}={values[kinds[0]]}"`.'
            )
