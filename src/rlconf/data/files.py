"""Reads anyone's trials, from one file or many, however their software wrote them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import union_categoricals

from rlconf.data.cells import LONG_TABLE, MISSING_MARKS, Cells, Incomplete, Names, as_name, counted
from rlconf.data.columns import COLUMNS, KEEPS_PRACTICE, NUMBERS, OPTIONS, PAYOFF, SECONDS
from rlconf.data.decimals import numbers_or_text, with_decimal_points
from rlconf.data.exports import (
    BIDS,
    Tally,
    filled,
    gather_screens,
    onset_order,
    program_of,
    refuse_other_screens,
    trial_rows,
    unwrap,
    usual_columns,
    without_lists,
)
from rlconf.data.file_names import (
    Labels,
    Paths,
    is_bids,
    labels_of,
    list_files,
    of_one_task,
    refuse_runs_as_subjects,
)
from rlconf.data.headers import check_mapping, name_columns, plain, with_joined_columns
from rlconf.data.missing import Codes, Missing, blank_codes, note_blanked
from rlconf.data.non_responses import NO_KEY
from rlconf.data.practice import practice_rows
from rlconf.data.selection import Condition, Where, conditions
from rlconf.data.sheets import Sheet, check_size, read_sheet
from rlconf.data.table import check_cells, check_columns


def read_trials(
    path: Paths,
    columns: Mapping[str, str] | None = None,
    confidence_scale: Sequence[float] | None = None,
    *,
    missing: Codes = None,
    where: Where = None,
    keys: Mapping[Any, str] | None = None,
) -> pd.DataFrame:
    """Read and check the trials in a file, a list of files, a folder or a BIDS dataset.

    Parameters
    ----------
    path
        CSV or other text, Excel, Parquet, R (.rds, .RData) or JSON. Among several files, one
        without a `subject` column is the subject that it is named after.
    columns
        Our names mapped to the file's, as in {"subject": "Participant"}. A value such as
        "response where task=rating" takes the column from those rows, for the trial above them.
        "group+subject" joins two columns.
    confidence_scale
        The lowest and highest rating. One outside them is refused.
    missing
        Codes that stand for no value, as in 999, [-1, 999] or {"confidence": 99}. Without it, a
        value that looks like a code is refused. "none" states that all values are real.
    where
        Conditions that a trial's row meets, as in ["task=choice", "block!=demo"].
    keys
        What each recorded key or button chose: "left", "right" or an option's name. The key
        "none" is no response, as in {"space": "go", "none": "nogo"}.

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
    label, files, several = list_files(path)
    labels, others = of_one_task(label, labels_of(files), conditions(where))
    pressed = {as_name(k).lower() or NO_KEY: as_name(choice) for k, choice in (keys or {}).items()}
    reader = _Reader(columns or {}, Missing.of(missing), others, pressed, several)
    cells = reader.read(label, labels)
    # Whoever names no response as an option has said what the choices mean.
    stated = reader.missing.with_real("choice") if NO_KEY in pressed else reader.missing
    trials = check_cells(cells, stated, confidence_scale)
    # A rating or a response time under another name would be passed over in silence.
    if unused := [n for n in trials if cells.is_other(n) and not n.startswith(("true_", PAYOFF))]:
        shown = ", ".join(unused[:12]) + f" and {len(unused) - 12} more" * (len(unused) > 12)
        cells.note(f"other columns, used only where you name them as terms or covariates: {shown}.")
    return trials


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
    # The rows in each file's first batch, and the files that are named after their subjects.
    lengths: Counter[Path] = field(default_factory=Counter)
    named_after: list[Path] = field(default_factory=list)

    def read(self, label: str, files: dict[Path, Labels]) -> Cells:
        pieces: list[dict[str, Any]] = []
        rows: list[np.ndarray] = []
        headers: dict[str, str] = {}
        starts, attrs, count = [], {}, 0
        incomplete: dict[Path, Incomplete] = {}
        for file, labels in files.items():
            first = count
            try:
                for cells in self._batches(file, labels):
                    headers, attrs = {**cells.headers, **headers}, cells.frame.attrs
                    if len(cells.frame):
                        pieces.append({name: _compact(cells, name) for name in cells.frame.columns})
                        rows.append(cells.frame.index.to_numpy(np.int32))
                        check_size(label, count := count + len(cells.frame))
            except Incomplete as error:
                incomplete[file] = error
            if count > first:
                starts.append((first, str(file)))
            elif self.several and file not in incomplete:
                Cells(pd.DataFrame(), str(file)).note("it has no trials.")
        self._pass_over_aborted(incomplete, [Path(file) for _, file in starts])
        refuse_runs_as_subjects(self.named_after)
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
        frame.attrs[KEEPS_PRACTICE] = [
            *attrs.get(KEEPS_PRACTICE, ()),
            *_named_in(whole, self._picking),
        ]
        check_columns(whole)
        return whole

    @property
    def _picking(self) -> list[Condition]:
        return [condition for condition in self.where if condition.equal]

    def _pass_over_aborted(self, incomplete: dict[Path, Incomplete], read: list[Path]) -> None:
        """A long file that lacks a column has its trials under other headers, so it is refused."""
        usual = np.median([self.lengths[file] for file in read] or [0])
        for file in sorted(incomplete, key=self.lengths.__getitem__, reverse=True):
            if 2 * self.lengths[file] >= usual:
                raise incomplete[file]
            Cells(pd.DataFrame(), str(file)).note(
                f"passed over, as it has {counted(self.lengths[file], 'row')} and lacks the "
                "trials' columns."
            )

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

    def _batches(self, file: Path, labels: Labels) -> Iterator[Cells]:
        sources = {ours: theirs.split(" where ", 1) for ours, theirs in self.columns.items()}
        columns = {ours: source[0] for ours, source in sources.items()}
        only = {ours: Condition.parse(s[1]) for ours, s in sources.items() if len(s) > 1}
        mapped = {plain(part) for theirs in columns.values() for part in theirs.split("+")}
        wanted = {*COLUMNS, *mapped, *map(plain, columns.values())}
        sheets = read_sheet(file, lambda row: len(wanted.intersection(map(plain, row))))
        first = next(sheets)
        self.lengths[file] = len(first.frame)
        program = BIDS if is_bids(file) else program_of(first.frame.columns)
        own = set(map(plain, first.frame.columns))
        asked = mapped | {plain(condition.header) for condition in self.where}
        labels = {
            name: value
            for name, value in labels.items()
            if plain(name) not in own and (program == BIDS or name in asked)
        }
        own_rows = {ours: theirs for ours, theirs in columns.items() if ours not in only}
        usual = usual_columns(program, [*first.frame.columns, *labels], own_rows)
        second = next(sheets, None)
        batches: Iterable[Sheet] = chain([first], [second] if second else [], sheets)
        if second and (program or only):
            # A trial's screens must not be split between batches.
            batches, second = [first._replace(frame=pd.concat(s.frame for s in batches))], None

        for sheet in batches:
            frame = sheet.frame.assign(**labels)
            raw = with_joined_columns(
                Cells(frame, str(file), whole=second is None), columns.values()
            )
            if self.several and not len(frame):
                continue
            cells = name_columns(raw, usual | columns)
            unnamed = (self.several or program) and not _names_subjects(cells)
            if unnamed:
                cells = replace(
                    cells,
                    frame=cells.frame.assign(subject=file.stem),
                    headers={**cells.headers, "subject": "file"},
                )
            check_columns(cells)
            if unnamed:
                self.named_after.append(file)
                self.tally["took their subject from the file's name"] += len(frame)
            for ours, condition in only.items():
                cells.frame[ours] = cells.frame[ours].where(condition.met(raw))
            if program == BIDS and (order := onset_order(cells)) is not None:
                raw, cells = (replace(c, frame=c.frame.iloc[order]) for c in (raw, cells))
                self.tally["put in the order of `onset`"] += len(order)
            cells = self._trials(raw, unwrap(cells) if program else cells, program, only)
            for ours, theirs in usual.items():
                if ours != "subject":
                    self.tally[f"of {program} had `{theirs}` read as `{ours}`"] += len(cells.frame)
            cells, counts = blank_codes(self._with_keys(cells), self.missing)
            self.blanked.update(counts)
            if program:
                cells = without_lists(cells, self.tally)
            if not sheet.typed:
                self.untyped.update(cells.frame.columns)
                cells = with_decimal_points(cells, sheet.separator, self.marks)
            yield cells

    def _trials(
        self, raw: Cells, cells: Cells, program: str | None, stated: Collection[str]
    ) -> Cells:
        """Only the rows that are trials. `raw` is the same table under the file's headers."""
        picked, allowed = np.ones((2, len(cells.frame)), bool)
        for condition in self.where:
            (picked if condition.equal else allowed)[~condition.met(raw)] = False
        selected = bool(self._picking)
        is_trial = trial_rows(cells, program, selected)
        played = picked & allowed & is_trial & filled(cells, "choice") if program else None
        # A column that only rules other rows out is asked about later, but `phase` is plain.
        named = {*_named_in(cells, self.where)} - {"phase"} | {*_named_in(cells, self._picking)}
        practice = practice_rows(cells, played, named)
        trials = picked & allowed & is_trial & ~practice
        if program or stated:
            cells = gather_screens(cells, trials, allowed & ~practice & ~trials, stated, self.tally)
        self.tally["left out by `where`"] += int((~(picked & allowed)).sum())
        self.tally["left out as practice"] += int((picked & allowed & practice).sum())
        shown = "options" if any(column in cells for column in OPTIONS) else "choice and outcome"
        self.tally[f"left out as no trial, for having no {shown}"] += int(
            (picked & allowed & ~practice & ~is_trial).sum()
        )
        if not trials.all():
            cells = replace(cells, frame=cells.frame[trials])
        if program and not selected:
            refuse_other_screens(cells, program)
        return cells

    def _with_keys(self, cells: Cells) -> Cells:
        if not self.keys:
            return cells
        pressed = cells.names("choice", [""])
        # With an empty cell as the last value, which code -1 then picks.
        values = [*pressed.values, ""]
        names = [
            self.keys.get(
                key.lower(), self.keys.get(NO_KEY) if key.lower() in MISSING_MARKS else key
            )
            for key in values
        ]
        choice = Names(pressed.codes.astype(np.int32) % len(values), values).renamed(names)
        return replace(cells, frame=cells.frame.assign(choice=choice.array()))


def _named_in(cells: Cells, where: Iterable[Condition]) -> list[str]:
    named = {plain(condition.header) for condition in where}
    return [ours for ours, theirs in cells.headers.items() if plain(theirs) in named]


def _names_subjects(cells: Cells) -> bool:
    return "subject" in cells and bool((cells.names("subject", [""]).codes >= 0).any())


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
