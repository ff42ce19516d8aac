"""Reads a table's columns as names, numbers or words, and says which cell is at fault."""

import re
import unicodedata
import warnings
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from rlconf.data.columns import COLUMNS
from rlconf.errors import InputError, TableNote

# In lower case: how R, Python, JavaScript, MATLAB, SPSS, Excel and people write "no value".
MISSING_MARKS = (
    *("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "undefined", "[]"),
    *(".", "-", "–", "—", "?"),
)
TRUTH_WORDS = {
    **dict.fromkeys(["1", "true", "yes", "t", "y", "wahr", "vrai", "verdadero", "waar"], 1),
    **dict.fromkeys(["0", "false", "no", "f", "n", "falsch", "faux", "falso", "onwaar"], 0),
}
# Above this many rows text is held as categories, in a tenth of the memory.
LONG_TABLE = 2_000_000
_WHOLE_FLOAT = re.compile(r"-?\d+[.,]0")
_ZERO_DECIMALS = re.compile(r"[.,]0+$")
_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$|^[+-]?inf$"


class Incomplete(InputError):
    """A file is empty or lacks a column, as that of an aborted run does."""


class Names(NamedTuple):
    """Text as its distinct values and a code a row, -1 for missing: work is done once a value."""

    codes: np.ndarray
    values: list[str]

    def renamed(self, new_values: Sequence[str | None]) -> "Names":
        """Each value replaced by its counterpart. Equal ones merge, and None means missing."""
        values = list(dict.fromkeys(value for value in new_values if value is not None))
        return Names(recode(self.codes, new_values, values), values)

    def array(self) -> pd.api.extensions.ExtensionArray:
        if len(self.codes) > LONG_TABLE:
            return pd.Categorical.from_codes(self.codes, pd.Index(self.values, dtype="str"))
        codes = pa.array(self.codes, mask=self.codes < 0)
        return pd.array(pa.array(self.values, pa.large_string()).take(codes), dtype="str")


def factorize(column: pd.Series) -> tuple[np.ndarray, list[Any]]:
    """A code for each row, -1 for missing, and the values in order of appearance."""
    if not isinstance(column.dtype, pd.CategoricalDtype):
        codes, values = column.array.factorize()
        return codes, values.tolist()
    # Categories have small codes, which pandas would widen to 64 bits.
    codes = column.array.codes
    used = pd.unique(codes)
    used = used[used >= 0]
    new = np.full(len(column.array.categories) + 1, -1, codes.dtype)
    new[used] = np.arange(len(used))
    return new[codes], column.array.categories[used].tolist()


def recode(codes: np.ndarray, old: Sequence[str | None], new: Sequence[str]) -> np.ndarray:
    """Codes into `old` as codes into `new`; -1 where that lacks the value."""
    position: dict[str | None, int] = {value: code for code, value in enumerate(new)}
    smallest = np.min_scalar_type(-len(new) - 1)
    return np.array([*(position.get(value, -1) for value in old), -1], smallest)[codes]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def natural_key(name: str) -> tuple[list[Any], str]:
    """Orders 2 before 10. Runs of digits are compared by length, then as text."""
    parts = re.split(r"0*(\d+)", name)
    return [(len(part), part) if index % 2 else part for index, part in enumerate(parts)], name


def as_displayed(value: object) -> str:
    """A cell as it is displayed: a spreadsheet's 7.0 is the name 7."""
    if isinstance(value, float | np.floating) and value.is_integer():
        return str(int(value))
    return str(value)


def as_name(value: object) -> str:
    text = unicodedata.normalize("NFC", as_displayed(value)).strip()
    # pandas writes 7 as 7.0 or 7,0 in any column that has an empty cell.
    return text[:-2] if _WHOLE_FLOAT.fullmatch(text) else text


def spelling(name: str) -> str:
    """The same for names that differ only by a slip."""
    return unicodedata.normalize("NFKC", name).casefold().rstrip(".")


@dataclass(frozen=True)
class Cells:
    """A table whose index holds the row numbers to report, with its file and its own headers."""

    frame: pd.DataFrame
    file: str = ""
    headers: Mapping[str, str] = field(default_factory=dict)
    # For a table joined from several files: the position of each one's first row, and its name.
    files: Sequence[tuple[int, str]] = ()
    whole: bool = True  # False for one batch of a long file

    def __contains__(self, column: str) -> bool:
        return column in self.frame.columns

    def is_other(self, column: str) -> bool:
        """Whether the column is the user's own."""
        return column not in COLUMNS

    def file_of(self, row: int) -> str:
        if not self.files:
            return self.file or "Trial table"
        return self.files[bisect_right(self.files, row, key=lambda file: file[0]) - 1][1]

    def place(self, row: int) -> str:
        """The row at this position, as its file numbers it."""
        label = f"row {self.frame.index[row]}"
        return f"{label} of {self.file_of(row)}" if self.files else label

    def note(self, what: str) -> None:
        warnings.warn(f"{self.file or 'Trial table'}: {what}", TableNote, stacklevel=2)

    def refuse(self, problem: str, error: type[InputError] = InputError) -> NoReturn:
        raise error(f"{self.file or 'Trial table'}: {problem}")

    def how_to_map(self, ours: str, *columns: str) -> str:
        """Advice to read one column, or several joined, as one of ours."""
        headers = [str(self.headers.get(column, column)) for column in columns]
        if self.file:
            return f"say so in `columns`, as in {{{ours}: {'+'.join(headers)}}}"
        return f"{'join' if headers[1:] else 'put'} `{'` and `'.join(headers)}` in `{ours}`"

    def refuse_where(self, bad: np.ndarray, column: str, problem: str) -> None:
        """Raise for the first bad row, if there is one. The problem follows the cell's value."""
        if not bad.any():
            return
        row, count = int(bad.argmax()), int(bad.sum())
        value = self.frame[column].iloc[row]
        text = "" if pd.isna(value) else as_displayed(value).strip()
        raise InputError(
            f"{self.file_of(row)}, row {self.frame.index[row]}, "
            f"column '{self.headers.get(column, column)}': "
            f"{repr(text[:60]) if text else 'an empty cell'} {problem}"
            + (f" ({count:,} rows {'in all' if self.whole else 'or more'})" if count > 1 else "")
        )

    def names(self, column: str, missing: Sequence[str] = MISSING_MARKS) -> Names:
        codes, distinct = factorize(self.frame[column])
        values = list(map(as_name, distinct))
        return Names(codes, values).renamed([None if v.lower() in missing else v for v in values])

    def names_at(self, position: int) -> Names:
        """For a column under the file's header, which may repeat. Only an empty cell is missing."""
        return Cells(self.frame.iloc[:, [position]].set_axis([""], axis=1)).names("", [""])

    def names_without_slips(self, column: str, missing: Sequence[str] = MISSING_MARKS) -> Names:
        """A rare "Moon" among many "moon" would pass for another option or person."""
        names = self.names(column, missing)
        alike = defaultdict(list)
        for code, value in enumerate(names.values):
            alike[spelling(value)].append(code)
        if len(alike) < len(names.values):
            counts = np.bincount(names.codes[names.codes >= 0])
            for spellings in alike.values():
                rare, usual = (pick(spellings, key=counts.__getitem__) for pick in (min, max))
                if 3 * counts[rare] <= counts[usual]:
                    self.refuse_where(
                        names.codes == rare,
                        column,
                        f"is nearly {names.values[usual]!r}. Spell them alike, or less alike.",
                    )
        return names

    def words(self, column: str, allowed: Sequence[str]) -> Names:
        names = self.names(column)
        words = names.renamed([value.lower() for value in names.values])
        codes = recode(words.codes, words.values, allowed)
        self.refuse_where(
            (codes < 0) & (words.codes >= 0),
            column,
            f"is not allowed here. Write {' or '.join(allowed)}, "
            "or rename the column if it means something else.",
        )
        return Names(codes, list(allowed))

    def truths(self, column: str) -> np.ndarray:
        """0, 1 or NaN."""
        problem = "is neither 0 nor 1. Write 1 for yes and 0 for no."
        series = self.frame[column]
        if series.dtype.kind in "biuf":
            values = series.to_numpy(float, na_value=np.nan)
            self.refuse_where((values != 0) & (values != 1) & ~np.isnan(values), column, problem)
            return values
        codes, words = self.names(column)
        words = [_ZERO_DECIMALS.sub("", word.lower()) for word in words]
        values = np.array([*(TRUTH_WORDS.get(word, np.nan) for word in words), np.nan])
        self.refuse_where(np.isnan(values[codes]) & (codes >= 0), column, problem)
        return values[codes]

    def numbers(self, column: str, finite: bool = True) -> np.ndarray:
        """Numbers or NaN."""
        series = self.frame[column]
        if series.dtype.kind in "biuf":
            values = series.to_numpy(float, na_value=np.nan)
        else:
            values = self._parse_numbers(column)
        if finite:
            self.refuse_where(np.isinf(values), column, "is not finite. Correct it or empty it.")
        return values

    def _parse_numbers(self, column: str) -> np.ndarray:
        text = pa.array(self.frame[column].astype("str"))
        try:
            numbers = pc.cast(pc.if_else(pc.equal(text, ""), None, text), pa.float64())
        except pa.ArrowInvalid:
            text = pc.replace_substring(pc.utf8_lower(pc.utf8_trim_whitespace(text)), "−", "-")
            text = pc.if_else(pc.is_in(text, pa.array(MISSING_MARKS)), None, text)
            self.refuse_where(
                ~matches(text, _NUMBER, missing=True),
                column,
                "is not a number. Write it as in 1234.5, with no unit or thousands separator, "
                "or give it in `missing` if it stands for no value.",
            )
            numbers = pc.cast(text, pa.float64())
        return numbers.to_numpy(zero_copy_only=False)


def matches(text: pa.Array, pattern: str, missing: bool = False) -> np.ndarray:
    found = pc.fill_null(pc.match_substring_regex(text, pattern), missing)
    return found.to_numpy(zero_copy_only=False)
