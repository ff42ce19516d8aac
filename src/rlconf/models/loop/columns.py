"""The columns that a learner's methods read, as the numbers that the loop hands them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from rlconf.data.cells import natural_key
from rlconf.data.columns import NUMBERS, WORDS
from rlconf.errors import InputError
from rlconf.models.episode import AFTER_CHOICE
from rlconf.models.learners.contract import Learner
from rlconf.models.learners.snapshot import Snapshot

if TYPE_CHECKING:
    from rlconf.models.loop.fields import Field

# These hold an option, by its number.
OF_OPTIONS = ("choice", "left", "right", "better")
# Before a column's name, the key of its levels in an agent's `text_levels`.
LEVELS_OF = "trial."


class Column(NamedTuple):
    """A column of text has `levels`, which it counts from 0."""

    name: str
    whole: bool
    levels: tuple[str, ...] = ()


@dataclass(frozen=True)
class TrialColumns:
    """Those known before the choice come first. `labelled` rules compare columns with text."""

    columns: tuple[Column, ...] = ()
    options: tuple[str, ...] = ()
    labelled: bool = False

    @classmethod
    def of(
        cls,
        learner: Learner,
        column: Callable[[str], np.ndarray],
        names: Sequence[str],
        levels: Mapping[str, Any],
        chose: np.ndarray,
    ) -> "TrialColumns":
        """A column is whole if it could be an index on every row with a choice."""
        options, found = tuple(levels[f"{LEVELS_OF}choice"]), []
        for name in sorted(learner.reads.intersection(names), key=lambda n: (n in AFTER_CHOICE, n)):
            own = options if name in OF_OPTIONS else tuple(levels.get(LEVELS_OF + name, ()))
            if name == "choice":
                found.append(Column(name, True, own))
                continue
            x = _numbers(Column(name, False, own), column(name))[chose]
            measured = name in AFTER_CHOICE or (name in NUMBERS and name != "trial")
            found.append(Column(name, not measured and bool(_can_index(x).all()), own))
        labelled = any(Snapshot(rule).has_text for rule in (learner.value, learner.rule))
        return cls(tuple(found), options, labelled)

    def fields(self) -> tuple[tuple["Field", ...], tuple["Field", ...], "Field"]:
        """As in a `Layout`. Without labels, tables with other levels share the compiled code."""
        from rlconf.models.loop.fields import Field

        *own, option = (
            Field(name, (), whole, levels * self.labelled)
            for name, whole, levels in (*self.columns, ("option", True, self.options))
        )
        return tuple(field for field in own if field.name not in AFTER_CHOICE), tuple(own), option

    def numbers(
        self, column: Callable[[str], np.ndarray], offered: np.ndarray, side: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """A `Feedback`'s `columns` and `unreadable`. `offered` has the options' names."""
        options = _numbers(Column("choice", True, self.options), offered.ravel())
        options = options.reshape(offered.shape)
        choice = np.where(side >= 0, options[np.arange(len(side)), side], np.nan)
        own = [choice if c.name == "choice" else _numbers(c, column(c.name)) for c in self.columns]
        unreadable = np.zeros(len(side), bool)
        for (name, whole, _), x in zip(self.columns, own, strict=True):
            unreadable |= whole and name not in AFTER_CHOICE and ~_can_index(x)
        return np.column_stack([*own, options]), unreadable


def levels_of(learner: Learner, trials: pd.DataFrame, options: Sequence[str]) -> dict[str, Any]:
    """Of the options, and of the columns that it reads whose text is not all numbers.

    A column that names options counts as they do.
    """
    levels = {"choice": list(options)}
    for name in learner.reads.intersection(trials.columns).difference(OF_OPTIONS):
        values = pd.Series(trials[name].dropna().unique(), dtype=object)
        if pd.to_numeric(values, errors="coerce").isna().any():
            own = list(WORDS.get(name, map(str, values)))
            levels[name] = list(options) if set(own) <= set(options) else own
    return {LEVELS_OF + name: sorted(own, key=natural_key) for name, own in levels.items()}


def _can_index(x: np.ndarray) -> np.ndarray:
    return (x == np.floor(x)) & (x >= 0)


def _numbers(column: Column, values: np.ndarray) -> np.ndarray:
    if values.dtype != object and not column.levels:
        return values
    codes, texts = pd.factorize(values)
    if not column.levels:
        numbers = pd.to_numeric(texts, errors="coerce").astype(float)
    else:
        position = {level: float(at) for at, level in enumerate(column.levels)}
        numbers = np.array([position.get(str(text), np.nan) for text in texts])
    if np.isnan(numbers).any():
        known = ", ".join(column.levels) or "numbers"
        raise InputError(
            f"The learner knows the column {column.name!r} as {known}, and here it has "
            f"'{texts[np.isnan(numbers)][0]}'."
        )
    return np.append(numbers, np.nan)[codes]
