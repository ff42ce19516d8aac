"""Picks the trials out of a log of every screen, as in PsychoPy, jsPsych and BIDS."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from rlconf.data.cells import Cells
from rlconf.data.columns import COLUMNS, OPTIONS, RATINGS, SECONDS
from rlconf.data.headers import plain

PSYCHOPY, JSPSYCH, BIDS = "PsychoPy", "jsPsych", "BIDS"
# What a later screen of the same trial may record.
FOLLOWING = ("outcome", "forgone", "correct", "value_estimate", *RATINGS)
# With up to this share of the trials lacking a value, nearly every one has it.
FEW = 0.1
_SEVERAL_ITEMS = r"\[.*,.*\]$"
_ONE_ITEM = r"""^\[\s*["']?([^,"']+)["']?\s*\]$"""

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
        BIDS: {"rt": "response_time", "block": "run"},
    }.get(program or "", {})
    return {
        ours: theirs
        for ours, theirs in usual.items()
        if theirs in names - taken and ours not in {*names, *columns}
        if not (ours in SECONDS and {*SECONDS} & {*names, *columns} - {theirs})
    }


def onset_order(cells: Cells) -> np.ndarray | None:
    """The order in which a BIDS file's events happened, if it lists them in another."""
    if "onset" not in cells:
        return None
    onset = pd.to_numeric(cells.frame["onset"], errors="coerce").to_numpy(float, na_value=np.nan)
    events = pd.DataFrame({"onset": onset})
    if "block" in cells and filled(cells, "block").all():
        # The clock may start again with each block.
        events.insert(0, "block", cells.names("block").codes)
    timed = events.dropna()
    in_order = timed.sort_values(list(events), kind="stable").index.is_monotonic_increasing
    # Nobody chooses twice at once, so such onsets are on no common clock.
    if in_order or events[filled(cells, "choice")].dropna().duplicated().any():
        return None
    if "trial" not in cells:
        cells.refuse_where(
            np.isnan(onset) & filled(cells, "choice", "outcome"),
            "onset",
            "gives no time, and the rows are not in order. Fill it in, or add `trial`.",
        )
    return events.sort_values(list(events), kind="stable").index.to_numpy()


def unwrap(cells: Cells) -> Cells:
    """PsychoPy writes one key press or click as ['f'] or [0.53]."""
    plain_cells = {
        name: column.str.replace(_ONE_ITEM, r"\1", regex=True)
        for name, column in cells.frame.items()
        if name in COLUMNS and column.dtype == "str"
    }
    return replace(cells, frame=cells.frame.assign(**plain_cells))


def without_lists(cells: Cells, tally: Tally) -> Cells:
    """Where a trial has several presses or clicks, the log does not say which one counted."""
    frame = cells.frame.copy(deep=False)
    for name in frame.select_dtypes("str").columns.intersection(["choice", *SECONDS]):
        if not (several := frame[name].str.match(_SEVERAL_ITEMS)).any():
            continue
        if name in SECONDS:
            frame[name] = frame[name].mask(several, "")
            tally["had several response times, and keep none"] += int(several.sum())
            continue
        items = frame[name][several].str.findall(r"""[^\[\],"'\s][^\[\],"']*""")
        frame.loc[several, name] = [
            own[0] if len(set(own)) == 1 else text
            for own, text in zip(items, frame[name][several], strict=True)
        ]
        cells.refuse_where(
            frame[name].str.match(_SEVERAL_ITEMS).to_numpy(),
            name,
            "holds several responses. Keep the one that counted, or give the cell's text in "
            "`keys` or `missing`.",
        )
    return replace(cells, frame=frame)


def filled(cells: Cells, *columns: str) -> np.ndarray:
    """The rows with a value in any of these columns."""
    rows = np.zeros(len(cells.frame), bool)
    for column in filter(cells.__contains__, columns):
        rows |= cells.names(column).codes >= 0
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
    if program == BIDS:
        return np.ones(len(paid), bool)
    rows = paid | np.isin(choice, choice[paid & (choice >= 0)])
    # PsychoPy writes None for no response, and nothing at all on other screens.
    return rows | ((program == PSYCHOPY) & (cells.names("choice", [""]).codes >= 0))


def gather_screens(
    cells: Cells, trials: np.ndarray, others: np.ndarray, stated: Collection[str], tally: Tally
) -> Cells:
    """Give each trial the outcome or rating that only the screens after it record.

    A screen belongs to the trial above it if it holds a `stated` column, or one that nearly every
    trial gets. So the answer to a quiz between two trials belongs to neither.
    """
    number = trials.cumsum() - 1
    answered = number[trials & filled(cells, "choice")]
    sources = {
        column: found & others
        for column in filter(cells.__contains__, FOLLOWING)
        if not ((found := filled(cells, column)) & trials).any() and (found & others).any()
    }
    screens = np.zeros(len(trials), bool)
    for column, rows in sources.items():
        lacking = np.isin(answered, number[rows], invert=True).sum()
        if column in stated or lacking <= min(1 + FEW * len(answered), len(answered) / 3):
            screens |= rows
    gathered = {}
    for column, rows in sources.items():
        header = cells.headers.get(column, column)
        how = f"say so in `columns`, as in {{{column}: {header} where {header}!=}}"
        if column == "outcome" and not screens[rows].all():
            cells.refuse_where(
                rows & (number >= 0),
                column,
                "is on a row of its own, and many trials have no such row. If each belongs to the "
                f"trial above it, {how}.",
            )
        if not (rows & screens).any():
            tally[
                f"gave `{column}` to no trial, as many would get none. To give it anyway, {how}"
            ] += int(rows.sum())
            continue
        source = np.flatnonzero(rows & screens & (number >= 0))
        codes, stray = cells.names(column).codes, np.zeros(len(trials), bool)
        stray[source[1:]] = (np.diff(number[source]) == 0) & (np.diff(codes[source]) != 0)
        leave_out = 'Leave out the rows that belong to no trial, as in `where="task!=survey"`.'
        cells.refuse_where(stray, column, f"is a second value after one trial. {leave_out}")
        if len(answered) and column not in stated and answered[-1] not in number[source]:
            cells.refuse_where(
                rows & screens & (number < 0),
                column,
                "is above the first trial, and none is below the last, so each may belong to the "
                f"next trial. Put it on that trial's row. If it belongs to the one above, {how}.",
            )
        take = np.full(len(trials), -1)
        take[np.flatnonzero(trials)[number[source]]] = source
        gathered[column] = cells.frame[column].array.take(take, allow_fill=True)
        tally[f"took `{column}` from a row below"] += int((take >= 0).sum())
    return replace(cells, frame=cells.frame.assign(**gathered))


def refuse_other_screens(cells: Cells, program: str) -> None:
    """Fixation and feedback screens that carry the options would pass for missed trials."""
    answered = filled(cells, "choice")
    if program == PSYCHOPY:
        # It has a row for each pass of a loop, and writes None where a response was awaited.
        answered = filled(cells, "outcome") | (cells.names("choice", [""]).codes >= 0)
    if 3 * answered.sum() > 2 * len(answered) or not answered.any():
        return
    for column in filter(cells.is_other, cells.frame.columns):
        codes, values = cells.names(column)
        kinds = pd.unique(codes[answered])
        if len(values) > 10 or len(kinds) > 1 or kinds[0] < 0:
            continue
        if (codes != kinds[0]).sum() > len(codes) / 3:
            cells.refuse(
                f"only the rows whose {column} is '{values[kinds[0]]}' have a choice. If the "
                f'others are other screens, state `where="{column}={values[kinds[0]]}"`. If they '
                f'are trials without a response, state `where="{column}=*"`.'
            )
