"""Asks about a column that cuts a block into stretches: it may hold the block, or the person."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from rlconf.data.cells import Cells, Names, as_name, factorize, spelling
from rlconf.data.columns import FILLED_IN
from rlconf.data.headers import plain, words

_PERSON = re.compile(
    r"((subject|participant) )?(group|cohort|site|diagnosis|sex|gender|age|study|experiment)"
    r"|(sub|subj|subject|participant|ppt|worker|prolific)( ?(id|pid|nr|no|num|number))?"
)
_SESSION = re.compile(r"session|\b(sess?|day|visit)s?\b")
_BLOCK = re.compile(rf"block|\b(blk|run|round|game)s?\b|{_SESSION.pattern}")
# With shorter stretches than this on average, a column describes trials.
SHORTEST = 4


def ask_about_stretches(
    cells: Cells, sitting: np.ndarray, block: np.ndarray, order: np.ndarray | None
) -> None:
    """`sitting` and `block` number every subject's sessions and blocks. `order` sorts the rows."""
    checked = all(column in cells for column in FILLED_IN)
    people = [column for column in _candidates(cells) if _PERSON.fullmatch(words(column))]
    parts = [c for c in _candidates(cells) if _BLOCK.search(words(c)) and not checked]
    if "block" in cells and "trial" in cells and not (people or parts):
        return
    rows = np.arange(len(block)) if order is None else order
    # Two people's blocks may take turns once sorted, so the file's order counts too.
    for played in [rows] if order is None else [rows, np.argsort(sitting, kind="stable")]:
        for column in people.copy():
            if (found := _cuts(cells.frame[column], played, sitting[played])) and found[1]:
                _ask(cells, column, played[found[0][0]], "session")
            elif not found and played is rows:
                people.remove(column)
    block = block[rows]
    inside = block[1:] == block[:-1]
    # Without trial numbers, a block that comes back further down would pass for more of itself.
    resumes = inside & (np.diff(rows) != 1) if "trial" not in cells else np.zeros_like(inside)
    unexplained = 0 < 3 * SHORTEST * resumes.sum() < inside.sum()
    open_columns = []
    for column in _candidates(cells):
        person, part = column in people, column in parts
        if not (person or part or unexplained or "block" not in cells):
            continue
        if (found := _cuts(cells.frame[column], rows, block)) is None:
            continue
        cuts, once = found
        resumed = np.array_equal(cuts, np.flatnonzero(resumes) + 1)
        unexplained &= not resumed
        if _is_renamed(cells, column) and not person:
            continue
        if (person and once) or (part and "block" not in cells) or resumed:
            _ask(cells, column, rows[cuts[0]], "block")
        if part or (once and "block" not in cells):
            open_columns.append(column)
    if open_columns:
        cells.note(
            f"learning carries on where {' or '.join(map(str, open_columns[:5]))} changes. "
            f"If it should restart, {_restarting(cells, open_columns[0])}."
        )
    if unexplained:
        cells.note(
            f"a subject's block comes back at {cells.place(rows[resumes.argmax() + 1])}, and "
            "learning carries on. If that is another person or session, give it its own name."
        )


def _ask(cells: Cells, column: str, row: int, unit: str) -> None:
    cells.refuse_where(
        np.arange(len(cells.frame)) == row,
        column,
        f"starts a new stretch of trials, within what would be one {unit} of one subject. "
        + advice(cells, column),
    )


def note_onsets_out_of_order(cells: Cells, block: np.ndarray) -> None:
    """Where onsets may count from the start of a trial or a run, they cannot order the rows."""
    for column in _candidates(cells):
        if plain(column) == "onset" and cells.frame[column].dtype.kind in "iuf":
            back = cells.frame[column].groupby(block).diff().lt(0).to_numpy(bool, na_value=False)
            # Each file has its own clock.
            if (back := back & ~np.isin(np.arange(len(back)), [*dict(cells.files)])).any():
                cells.note(
                    f"`{column}` goes back at {cells.place(int(back.argmax()))}, and trials are "
                    "taken in the rows' order. If that is wrong, sort them or add `trial`."
                )


def refuse_blocks_across_files(cells: Cells, block: np.ndarray) -> None:
    """Without trial numbers, a second run of the task would pass for more of the first."""
    if len(cells.files) < 2:
        return
    starts, files = zip(*cells.files, strict=True)
    file = np.repeat(np.arange(len(files)), np.diff([*starts, len(block)]))
    parts = pd.DataFrame({"block": block, "file": file}).drop_duplicates()
    if not (again := parts.duplicated("block")).any():
        return
    column = telling_apart(cells, parts[["block"]])
    if not (column and _is_renamed(cells, column)):
        one, other = parts["file"][parts["block"] == parts["block"][again].iloc[0]].iloc[:2]
        how = advice(cells, column) if column else ""
        if not column and cells.headers.get("subject") == "file":
            how = f"If they are two people, {cells.how_to_map('subject', 'folder', 'subject')}."
        cells.refuse(
            f"{files[one]} and {files[other]} hold the same block of the same subject. Leave one "
            f"out, or tell them apart in `subject`, `session` or `block`. {how}".strip()
        )


def telling_apart(cells: Cells, keys: pd.DataFrame) -> str | None:
    """A column of few values that tells equal keys apart. Their index holds their rows."""
    found: dict[str, int] = {}
    for column in _candidates(cells):
        codes, values = _codes(cells.frame[column])
        few = SHORTEST * len(values) <= len(codes)
        if few and not keys.assign(other=codes[keys.index]).duplicated().any():
            found[column] = len(values)
    return min(found, key=found.__getitem__, default=None)


def advice(cells: Cells, column: str, numbered: bool = False) -> str:
    """How to state each of the column's possible meanings. `numbered` trials restart with it."""
    if cells.file:
        carrying_on = cells.how_to_map("part", column)
        if numbered:
            carrying_on = f"{carrying_on[:-1]}, trial_in_part: {cells.headers['trial']}}}"
    elif _PERSON.fullmatch(words(column)) and not numbered:
        carrying_on = "rename it"
    else:
        carrying_on = "give the trials one `block`, and number them right through in `trial`"
    return (
        f"If '{cells.headers.get(column, column)}' tells people apart, "
        f"{cells.how_to_map('subject', column, 'subject')}. If learning restarts with it, "
        f"{_restarting(cells, column)}. If it does neither, {carrying_on}."
    )


def _restarting(cells: Cells, column: str) -> str:
    repeat = "session" not in cells and ("block" in cells or _SESSION.search(words(column)))
    unit = "session" if repeat or _PERSON.fullmatch(words(column)) else "block"
    return cells.how_to_map(unit, column, *[unit] * (unit in cells))


def _candidates(cells: Cells) -> Iterator[str]:
    return (c for c in cells.frame.columns.tolist() if cells.is_other(c) or c == "condition")


def _is_renamed(cells: Cells, column: str) -> bool:
    """Whoever reads a column under another name has seen it, and not made it the block."""
    return plain(cells.headers.get(column, column)) != plain(column)


def _codes(column: pd.Series) -> tuple[np.ndarray, list[str]]:
    """A slip such as Control for control makes no new value."""
    # Objects such as lists cannot be hashed.
    codes, values = factorize(column.astype("str") if column.dtype == object else column)
    return Names(codes, values).renamed([spelling(as_name(value)) or None for value in values])


def _cuts(column: pd.Series, rows: np.ndarray, block: np.ndarray) -> tuple[np.ndarray, bool] | None:
    """Where long stretches start inside the sorted blocks, and whether no value comes back."""
    # This spares hashing a long column of measurements.
    if len(_codes(column.iloc[:200])[1]) > 100:
        return None
    codes, values = _codes(column)
    filled = np.flatnonzero(codes[rows] >= 0)
    codes, block = codes[rows[filled]], block[filled].astype(np.int64)
    changes = (codes[1:] != codes[:-1]) & (block[1:] == block[:-1])
    cut = np.isin(block, pd.unique(block[1:][changes]))
    stretches = changes.sum() + len(pd.unique(block[cut]))
    if not stretches or SHORTEST * stretches > cut.sum():
        return None
    return filled[1:][changes], stretches == len(pd.unique((block * len(values) + codes)[cut]))
