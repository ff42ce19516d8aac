"""Reads anyone's trials, from one file or many, however their software wrote them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import union_categoricals

from rlconf.data.cells import LONG_TABLE, Cells, as_name, counted, natural_key
from rlconf.data.columns import COLUMNS, NUMBERS, OPTIONS, SECONDS
from rlconf.data.decimals import numbers_or_text, with_decimal_points
from rlconf.data.exports import (
    Tally,
    gather_screens,
    practice_rows,
    program_of,
    refuse_other_screens,
    trial_rows,
    unwrap,
    usual_columns,
)
from rlconf.data.headers import check_mapping, name_columns, plain
from rlconf.data.missing import Codes, Missing, blank_codes, note_blanked
from rlconf.data.selection import Condition, Where, conditions
from rlconf.data.sheets import READERS, Sheet, check_size, read_sheet
from rlconf.data.store import unguard_formulas
from rlconf.data.table import check_cells, check_columns
from rlconf.errors import InputError

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


def read_trials(
    path: Paths,
    columns: Mapping[str, str] | None = None,
    confidence_scale: Sequence[float] | None = None,
    *,
    missing: Codes = None,
    where: Where = None,
    keys: Mapping[Any, str] | None = None,
) -> pd.DataFrame:
    """Read and check the trials in a file, a list of files or a folder.

    Parameters
    ----------
    path
        CSV or other text, Excel, Parquet, R (.rds, .RData) or JSON. Among several files, one
        without a `subject` column is the subject that it is named after.
    columns
        Our names mapped to the file's, as in {"subject": "Participant"}. A value such as
        "response where task=rating" takes the column from those rows, for the trial above them.
    confidence_scale
        The lowest and highest rating. One outside them is refused.
    missing
        Codes that stand for no value, as in 999, [-1, 999] or {"confidence": 99}. Without it, a
        value that looks like a code is refused. "none" states that all values are real.
    where
        Conditions that a trial's row meets, as in ["task=choice", "block!=demo"].
    keys
        What each recorded key or button chose: "left", "right" or an option's name.

    Returns
    -------
    pandas.DataFrame
        The checked trial table. `TableNote` warnings count what was left out, emptied or moved.

    Example
    -------
    >>> log = {"left": "star", "right": "moon", "key": ["f", "j"], "outcome": [1, 999]}
    >>> Path("logs").mkdir()
    >>> pd.DataFrame(log).to_csv("logs/s01.csv", index=False)
    >>> keys = {"f": "left", "j": "right"}
    >>> trials = read_trials("logs", {"choice": "key"}, keys=keys, missing=999)
    >>> trials[["subject", "choice", "outcome"]].values.tolist()
    [['s01', 'star', 1.0], ['s01', 'moon', nan]]
    """
    check_mapping(columns or {})
    label, files, several = _list_files(path)
    reader = _Reader(
        columns or {},
        Missing.of(missing),
        conditions(where),
        {as_name(key).lower(): as_name(choice) for key, choice in (keys or {}).items()},
        several,
    )
    cells = reader.read(label, files)
    return check_cells(cells, reader.missing, confidence_scale)


def _list_files(path: Paths) -> tuple[str, list[Path], bool]:
    """A name for the whole, its files, and whether it is more than one file's path."""
    given = [Path(path)] if isinstance(path, str | PathLike) else list(map(Path, path))
    if not given:
        raise InputError("There is no file to read trials from.")
    files = list(chain.from_iterable(_tables_in(p) if p.is_dir() else [p] for p in given))
    label = str(given[0]) if len(given) == 1 else f"{given[0]} and {len(given) - 1} more"
    return label, list(dict.fromkeys(files)), len(given) > 1 or given[0].is_dir()


def _tables_in(folder: Path) -> list[Path]:
    # Excel locks a workbook with a file named ~$ and so on.
    files = [p for p in folder.iterdir() if p.is_file() and not p.name.startswith((".", "~$"))]
    files.sort(key=lambda file: natural_key(file.name))
    # Beside other tables, such files are notes and settings.
    for suffixes in (READERS.keys() - {".json"}, {".json"}, {".txt"}):
        if tables := [file for file in files if file.suffix.lower() in suffixes]:
            break
    else:
        raise InputError(f"{folder} holds no table. Give the folder that the files are in.")
    if others := [f.name for f in files if f not in tables and f.suffix in (".txt", ".json")]:
        Cells(pd.DataFrame(), str(folder)).note(f"passed over {', '.join(others[:5])}.")
    return tables


@dataclass
class _Reader:
    """Turns batches of cells into compact numbers and categories, and joins them."""

    columns: Mapping[str, str]
    missing: Missing
    where: list[Condition]
    keys: dict[str, str]
    several: bool
    tally: Tally = field(default_factory=Counter)
    blanked: Counter[str] = field(default_factory=Counter)
    marks: set[str] = field(default_factory=set)
    untyped: set[str] = field(default_factory=set)

    def read(self, label: str, files: list[Path]) -> Cells:
        pieces: list[dict[str, Any]] = []
        rows: list[np.ndarray] = []
        headers: dict[str, str] = {}
        starts, attrs, count = [], {}, 0
        for file in files:
            starts.append((count, str(file)))
            for cells in self._batches(file):
                headers, attrs = {**cells.headers, **headers}, cells.frame.attrs
                if len(cells.frame):
                    pieces.append({name: _compact(cells, name) for name in cells.frame.columns})
                    rows.append(cells.frame.index.to_numpy(np.int32))
                    check_size(label, count := count + len(cells.frame))
            if self.several and count == starts[-1][0]:
                Cells(pd.DataFrame(), starts.pop()[1]).note("it has no trials.")
        whole = Cells(pd.DataFrame(), label, headers, starts if self.several else ())
        for what, number in (+self.tally).items():
            whole.note(f"{counted(number, 'row')} {what}.")
        note_blanked(whole, self.blanked)
        if not count:
            why = "that meet `where`" if self.where else "below the header"
            whole.refuse(f"there are no trials {why}.")
        frame = pd.DataFrame(self._joined(whole, pieces, rows), copy=False)
        frame.index, frame.attrs = pd.Index(np.concatenate(rows)), attrs
        whole = replace(whole, frame=frame)
        check_columns(whole)
        return whole

    def _joined(
        self, whole: Cells, pieces: list[dict[str, Any]], rows: list[np.ndarray]
    ) -> dict[str, Any]:
        joined = {}
        for name in dict.fromkeys(chain.from_iterable(pieces)):
            parts = [piece.pop(name, None) for piece in pieces]
            if name in COLUMNS and any(part is None for part in parts):
                whole.note(f"some of the files have no `{name}`.")
            if name in self.untyped and whole.is_other(name):
                # One file may store as numbers what another has as text.
                parts = [part if part is None else _as_categories(part) for part in parts]
            column = _join(parts, list(map(len, rows)))
            del parts
            pa.default_memory_pool().release_unused()
            if isinstance(column, pd.Categorical) and whole.is_other(name):
                if name in self.untyped:
                    column = numbers_or_text(column, self.marks)
                if isinstance(column, pd.Categorical) and len(column) <= LONG_TABLE:
                    column = column.astype("str")
            joined[name] = column
        return joined

    def _batches(self, file: Path) -> Iterator[Cells]:
        sources = {ours: theirs.split(" where ", 1) for ours, theirs in self.columns.items()}
        columns = {ours: source[0] for ours, source in sources.items()}
        only = {ours: Condition.parse(s[1]) for ours, s in sources.items() if len(s) > 1}
        wanted = {*COLUMNS, *map(plain, columns.values())}
        sheets = read_sheet(file, lambda row: len(wanted.intersection(map(plain, row))))
        first = next(sheets)
        program = program_of(first.frame.columns)
        own_rows = {ours: theirs for ours, theirs in columns.items() if ours not in only}
        usual = usual_columns(program, first.frame.columns, own_rows)
        second = next(sheets, None)
        batches: Iterable[Sheet] = chain([first], [second] if second else [], sheets)
        if second and (program or only):
            # A trial's screens must not be split between batches.
            batches, second = [first._replace(frame=pd.concat(s.frame for s in batches))], None

        for sheet in batches:
            frame = sheet.frame if sheet.typed else _as_typed_in(sheet.frame)
            raw = Cells(frame, str(file), whole=second is None)
            cells = name_columns(raw, usual | columns)
            if self.several and not len(frame):
                continue
            if (self.several or program) and not _names_subjects(cells):
                cells = replace(cells, frame=cells.frame.assign(subject=file.stem))
                self.tally["took their subject from the file's name"] += len(frame)
            check_columns(cells)
            for ours, condition in only.items():
                cells.frame[ours] = cells.frame[ours].where(condition.met(raw))
            cells = self._trials(raw, unwrap(cells) if program else cells, program)
            for ours, theirs in usual.items():
                if ours != "subject":
                    self.tally[f"of {program} had `{theirs}` read as `{ours}`"] += len(cells.frame)
            cells, counts = blank_codes(self._with_keys(cells), self.missing)
            self.blanked.update(counts)
            if not sheet.typed:
                self.untyped.update(cells.frame.columns)
                cells = with_decimal_points(cells, sheet.separator, self.marks)
            yield cells

    def _trials(self, raw: Cells, cells: Cells, program: str | None) -> Cells:
        """Only the rows that are trials. `raw` is the same table under the file's headers."""
        picked, allowed = np.ones((2, len(cells.frame)), bool)
        for condition in self.where:
            (picked if condition.equal else allowed)[~condition.met(raw)] = False
        selected = any(condition.equal for condition in self.where)
        practice = practice_rows(cells, program, self.where)
        is_trial = trial_rows(cells, program, selected)
        trials = picked & allowed & is_trial & ~practice
        if program or any(" where " in theirs for theirs in self.columns.values()):
            cells = gather_screens(cells, trials, allowed & ~practice & ~trials, self.tally)
        self.tally["left out by `where`"] += int((~(picked & allowed)).sum())
        self.tally["left out as practice"] += int((picked & allowed & practice).sum())
        shown = "options" if any(column in cells for column in OPTIONS) else "choice and outcome"
        self.tally[f"left out as no trial, for having no {shown}"] += int(
            (picked & allowed & ~practice & ~is_trial).sum()
        )
        if not trials.all():
            cells = replace(cells, frame=cells.frame[trials])
        if program and not selected:
            refuse_other_screens(cells)
        return cells

    def _with_keys(self, cells: Cells) -> Cells:
        if not self.keys:
            return cells
        pressed = cells.names("choice", [""])
        choice = pressed.renamed([self.keys.get(key.lower(), key) for key in pressed.values])
        return replace(cells, frame=cells.frame.assign(choice=choice.array()))


def _names_subjects(cells: Cells) -> bool:
    return "subject" in cells and bool((cells.names("subject", [""]).codes >= 0).any())


def _as_typed_in(frame: pd.DataFrame) -> pd.DataFrame:
    """Text without its blank rows, and without the apostrophes that guard formulas in a CSV."""
    blank = np.ones(len(frame), bool)
    for _, column in frame.items():
        if blank.any():
            blank[blank] = column[blank].str.strip() == ""
    frame = frame[~blank] if blank.any() else frame.copy(deep=False)
    for at, (_, column) in enumerate(frame.items()):
        if column.str.startswith("'").any():
            frame.isetitem(at, unguard_formulas(column.to_frame("text"))["text"])
    return frame


def _compact(cells: Cells, name: str) -> Any:
    column = cells.frame[name]
    if name in NUMBERS:
        values = cells.numbers(name, finite=name not in SECONDS)
        whole = name == "trial" and (np.abs(values) < 2**53).all() and not (values % 1).any()
        # Arrow hands freed memory back to the system. NumPy's allocator would keep these parts.
        kept = np.frombuffer(pa.allocate_buffer(values.nbytes), np.int64 if whole else float)
        kept[:] = values
        return kept
    if name in COLUMNS:
        codes, names = cells.names(name, [""])
        return pd.Categorical.from_codes(codes, pd.Index(names, dtype="str"))
    if column.dtype != "str":
        return column.array
    return _as_categories(column.array)


def _as_categories(values: Any) -> pd.Categorical:
    if isinstance(values, pd.Categorical) and values.categories.dtype == "str":
        return values
    column = pd.Series(values).astype("str").str.strip()
    codes, texts = column.mask(column == "").array.factorize()
    return pd.Categorical.from_codes(codes, pd.Index(texts, dtype="str"))


def _join(parts: list[Any], lengths: list[int]) -> Any:
    """One column from its parts. A part is None where a file lacks the column."""
    if len(parts) == 1:
        return parts[0]
    present = [part for part in parts if part is not None]
    text = all(isinstance(p, pd.Categorical) and p.categories.dtype == "str" for p in present)
    no_text = pd.Index([], dtype="str")
    for at, length in enumerate(lengths):
        if parts[at] is None:
            empty = np.full(length, -1)
            parts[at] = pd.Categorical.from_codes(empty, no_text) if text else empty * np.nan
    if text:
        return union_categoricals(parts, ignore_order=True)
    if all(isinstance(part, np.ndarray) for part in parts):
        return np.concatenate(parts)
    return pd.concat(map(pd.Series, parts), ignore_index=True).array
