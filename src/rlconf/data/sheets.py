"""The cells of a text, Excel, Parquet, R or JSON file, in rows numbered as in a spreadsheet."""

import csv
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from rlconf.data.cells import Cells, Incomplete, as_displayed
from rlconf.data.store import unguard_formulas
from rlconf.data.workbooks import Uncomputed, read_workbook
from rlconf.errors import InputError

MAX_ROWS = 10_000_000
SEPARATORS = (",", "\t", ";", "|")
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# The header is looked for in this many rows, so that titles and notes can stand above it.
TOP_ROWS = 50
# A long file is read in batches, so that its text is never all held as cells.
BATCH_BYTES, BATCH_ROWS = 1 << 22, 200_000
# How R starts a workspace: plain, or compressed by gzip, xz or bzip2.
R_STARTS = (b"RDX2", b"RDX3", b"\x1f\x8b", b"\xfd7zX", b"BZh")

# How many of a row's cells are headers that the caller is looking for.
CountHeaders = Callable[[Sequence[str]], int]


class Sheet(NamedTuple):
    frame: pd.DataFrame
    typed: bool = False  # whether numbers are stored as numbers
    separator: str | None = None


def read_sheet(path: Path, count_headers: CountHeaders) -> Iterator[Sheet]:
    """The file's table, in one or more batches of rows."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file. Check the path.")
    if path.suffix.lower() in (".ods", ".mat", ".sav", ".dta", ".psydat", ".gz", ".zip"):
        raise InputError(f"{path}: this format is not read. Save the table as CSV or xlsx.")
    try:
        for sheet in READERS.get(path.suffix.lower(), _read_unnamed)(path, count_headers):
            yield sheet if sheet.typed else sheet._replace(frame=_as_typed_in(sheet.frame))
    except (OSError, UnicodeError, csv.Error, pa.ArrowException) as error:
        raise InputError(f"{path} cannot be read ({error}). Export it again.") from None


def _as_typed_in(frame: pd.DataFrame) -> pd.DataFrame:
    """Text without its blank rows, and without the apostrophes that guard formulas in a CSV."""
    blank = np.ones(len(frame), bool)
    for _, column in frame.items():
        if blank.any():
            blank[blank] = column[blank].str.strip() == ""
    frame = frame[~blank] if blank.any() else frame
    guarded = (
        text.str.startswith("'").any() for text in (frame.columns, *(c for _, c in frame.items()))
    )
    return unguard_formulas(frame) if frame.shape[1] and any(guarded) else frame


def _without_footer(path: Path, body: pd.DataFrame) -> pd.DataFrame:
    """Without last rows that have a remark such as END OF FILE in the first cell, and no other."""
    end, remarks = len(body), []
    while end > 1 and body.shape[1] > 2 and not "".join(body.iloc[end - 1, 1:]).strip():
        text = body.iloc[end - 1, 0]
        if text.strip():
            if not _is_remark(text, body.shape[1]) or (body.iloc[: end - 1, 0] == text).any():
                break
            remarks.append(text)
        end -= 1
    _note_footer(path, remarks)
    return body.iloc[:end]


def _is_remark(text: str, width: int) -> bool:
    """Words, and not a row with other separators, nor rows that an open quote took in."""
    split = max(map(text.count, SEPARATORS)) >= width - 1
    return " " in text.strip() and any(map(str.isalpha, text)) and not split and "\n" not in text


def _note_footer(path: Path, remarks: Sequence[str]) -> None:
    if remarks:
        Cells(pd.DataFrame(), str(path)).note(f"passed over {remarks[0][:40]!r} below the table.")


def _read_unnamed(path: Path, count_headers: CountHeaders) -> Iterator[Sheet]:
    """R's `save` adds no ending to a file's name."""
    with path.open("rb") as file:
        is_r = not path.suffix and file.read(4).startswith(R_STARTS)
    return (_read_r if is_r else _read_text)(path, count_headers)


def check_size(path: Path | str, rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"{path} has more than {MAX_ROWS:,} rows. Split it by subject.")


def _header_row(rows: Sequence[Sequence[str]], count_headers: CountHeaders) -> tuple[int, int, int]:
    """The likeliest header: how many names it has that we know, how many at all, and its row."""
    scores = [(count_headers(row), sum(bool(cell.strip()) for cell in row)) for row in rows]
    best = max(scores, default=(0, 0))
    return *best, scores.index(best) if scores else 0


def _the_one(path: Path, headers: Mapping[str, tuple[int, int, int]], places: str) -> str:
    """The name of the only sheet or object that holds trials."""
    if not any(named for _, named, _ in headers.values()):
        raise Incomplete(f"{path} is empty. It needs a header and rows below it.")
    name = max(headers, key=headers.__getitem__)
    known = headers[name][0]
    rivals = [other for other in headers if headers[other][0] >= min(known, 3)]
    if known and len(rivals) > 1:
        raise InputError(
            f"{path} has trials in several {places}: {', '.join(rivals)}. Put them all in one."
        )
    return name


def _read_parquet(path: Path, _: CountHeaders) -> Iterator[Sheet]:
    import pyarrow.parquet

    with pyarrow.parquet.ParquetFile(path) as file:
        check_size(path, file.metadata.num_rows)
        attrs = json.loads((file.schema_arrow.metadata or {}).get(b"PANDAS_ATTRS", "{}"))
        batches = file.iter_batches(BATCH_ROWS) if file.metadata.num_rows else [file.read()]
        row = 1
        for batch in batches:
            frame = batch.to_pandas()
            if only_in_index := [name for name in frame.index.names if name and name not in frame]:
                frame = frame.reset_index(only_in_index)
            frame.attrs = attrs
            yield Sheet(frame.set_axis(range(row, row + len(frame))), typed=True)
            row += len(frame)


def _read_r(path: Path, count_headers: CountHeaders) -> Iterator[Sheet]:
    from rlconf.data.r_files import read_data_frames

    frames = read_data_frames(path)
    headers = {name: _header_row([list(map(str, x))], count_headers) for name, x in frames.items()}
    frame = frames[_the_one(path, headers, "data frames")]
    check_size(path, len(frame))
    yield Sheet(frame.set_axis(range(1, len(frame) + 1)), typed=True)


def _read_json(path: Path, _: CountHeaders) -> Iterator[Sheet]:
    try:
        records = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not JSON ({error}). Export it again.") from None
    if not (isinstance(records, list) and all(isinstance(row, dict) for row in records)):
        raise InputError(f"{path} must hold a list with an object for each row.")
    check_size(path, len(records))
    rows = [{k: as_displayed(v) for k, v in row.items() if v is not None} for row in records]
    yield Sheet(pd.DataFrame(rows, range(1, len(rows) + 1), dtype="str").fillna(""))


def _read_workbook(path: Path, count_headers: CountHeaders) -> Iterator[Sheet]:
    sheets = read_workbook(path)
    headers = {
        name: _header_row([list(map(as_displayed, row)) for row in rows[:TOP_ROWS]], count_headers)
        for name, rows in sheets.items()
    }
    name = _the_one(path, headers, "sheets")
    row = headers[name][2]
    _refuse_uncomputed(path, sheets[name][row:])
    header, *body = (list(map(as_displayed, cells)) for cells in sheets[name][row:])
    frame = pd.DataFrame(body, np.arange(len(body)) + row + 2, header, dtype="str")
    yield Sheet(_without_footer(path, frame))


def _refuse_uncomputed(path: Path, rows: list[list[Any]]) -> None:
    for cells in rows:
        for header, cell in zip(rows[0], cells, strict=True):
            if type(cell) is Uncomputed and header != "":
                raise InputError(
                    f"{path}, cell {cell.address}, column '{header}': the formula has no stored "
                    "value. Open the workbook in a spreadsheet program and save it."
                )


def _encoding(path: Path) -> str:
    """That of the first stretch of the file that is not ASCII. Too long a file is refused."""
    from charset_normalizer import from_bytes

    telling, lines = b"", 0
    with path.open("rb") as stream:
        while chunk := stream.read(1 << 24) + stream.readline(1 << 24):
            lines += chunk.count(b"\n")
            check_size(path, lines - TOP_ROWS)
            telling = telling or (b"" if chunk.isascii() else chunk)
    # In UTF-16, a line can end half way through a character.
    telling = telling.removesuffix(b"\n") if len(telling) % 2 else telling
    # With nothing to judge by, it takes the first encoding that decodes it all.
    unjudged: dict[str, Any] = {"steps": 1, "chunk_size": 1, "preemptive_behaviour": False}
    match = from_bytes(telling, cp_isolation=ENCODINGS, threshold=np.inf, **unjudged).best()
    if match is None:
        raise InputError(f'{path} is not text that can be read. Save it as "CSV UTF-8" or xlsx.')
    return match.encoding


def _read_text(path: Path, count_headers: CountHeaders) -> Iterator[Sheet]:
    encoding = _encoding(path)
    with path.open(encoding=encoding) as text:
        start = text.read(1 << 18).removeprefix("\ufeff")
    if start.count("\0") > len(start) / 4:
        raise InputError(f'{path} is UTF-16 without a byte-order mark. Save it as "CSV UTF-8".')
    tops = {
        separator: list(islice(csv.reader(StringIO(start), delimiter=separator), TOP_ROWS))
        for separator in SEPARATORS
    }
    headers = {separator: _header_row(top, count_headers) for separator, top in tops.items()}
    separator = max(headers, key=lambda separator: headers[separator][:2])
    _, named, row = headers[separator]
    if not named:
        raise Incomplete(f"{path} is empty. It needs a header and rows below it.")
    header = tops[separator][row]
    for body in _split(path, encoding, separator, len(header), header_row=row + 1):
        _check_quotes(path, body, separator)
        yield Sheet(_without_footer(path, body).set_axis(header, axis=1), separator=separator)


def _check_quotes(path: Path, body: pd.DataFrame, separator: str) -> None:
    """A stray quote would hide the rows after it inside one cell."""
    whole_row = rf"\n(?:[^\n{separator}]*[{separator}]){{{min(body.shape[1] - 1, 1000)}}}"
    for _, column in body.items():
        if (
            column.str.contains("\n", regex=False).any()
            and (hides_rows := column.str.contains(whole_row)).any()
        ):
            raise InputError(
                f'{path}, row {hides_rows.idxmax()}: a quote (") opens here and takes in the '
                "rows below. Close it or delete it."
            )


def _split(
    path: Path, encoding: str, separator: str, width: int, header_row: int
) -> Iterator[pd.DataFrame]:
    """The rows below the header, as text. Each must be as wide as the header, blank or a footer."""
    skipped: list[int] = []
    ragged: list[pyarrow.csv.InvalidRow] = []

    def on_other_width(row: pyarrow.csv.InvalidRow) -> str:
        if row.number > header_row and row.text.replace(separator, "").strip():
            ragged.append(row)
            if row.actual_columns > 1 or not _is_remark(row.text, width):
                return "error"
        skipped.append(row.number)
        return "skip"

    names = [str(column) for column in range(width)]
    try:
        batches = pyarrow.csv.open_csv(
            path,
            # Rows are numbered only when one thread reads them.
            pyarrow.csv.ReadOptions(
                column_names=names, use_threads=False, block_size=BATCH_BYTES, encoding=encoding
            ),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=on_other_width,
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        )
        read = 0
        for batch in batches:
            kept = np.arange(read, read := read + len(batch))
            kept_before = np.array(skipped, int) - 1 - np.arange(len(skipped))
            rows = kept + 1 + np.searchsorted(kept_before, kept, side="right")
            if ragged and len(rows) and rows[-1] > ragged[0].number:
                _refuse_ragged(path, ragged[0], separator)
            above = np.searchsorted(rows, header_row, side="right")
            yield batch.slice(above).to_pandas().set_axis(rows[above:])
    except pa.ArrowInvalid:
        if not ragged:
            raise
        _refuse_ragged(path, ragged[0], separator)
    _note_footer(path, [row.text for row in ragged])


def _refuse_ragged(path: Path, row: pyarrow.csv.InvalidRow, separator: str) -> NoReturn:
    raise InputError(
        f"{path}, row {row.number}: it has {row.actual_columns} cell(s), and the header has "
        f"{row.expected_columns}. Complete the row or delete it, close any open quote, and put "
        f"quotes around a cell that contains {separator!r}."
    ) from None


READERS = {
    **dict.fromkeys([".csv", ".tsv"], _read_text),
    **dict.fromkeys([".xlsx", ".xlsm", ".xls"], _read_workbook),
    **dict.fromkeys([".parquet", ".pq"], _read_parquet),
    **dict.fromkeys([".rds", ".rda", ".rdata"], _read_r),
    ".json": _read_json,
}
