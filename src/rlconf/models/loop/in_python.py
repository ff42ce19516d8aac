"""A class's methods run in Python, which can say what went wrong, and which is stricter."""

import traceback
from collections.abc import Iterator, Mapping
from copy import deepcopy
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from rlconf.models.episode import Episode, Feedback
from rlconf.models.learners.contract import Learner
from rlconf.models.learners.snapshot import Snapshot
from rlconf.models.loop.columns import Column, TrialColumns


class Slip(Exception):
    """Valid Python that is all but surely a mistake."""


class Failure(NamedTuple):
    places: list[tuple[str, int]]  # files and lines, the innermost first
    cause: str
    is_slip: bool


def first_failure(
    learner: Learner,
    p: Mapping[str, float],
    columns: TrialColumns,
    feedback: Feedback,
    episode: Episode,
    rows: range,
) -> Failure | None:
    """`rows` begin with a block."""
    assert learner.value
    parameters = SimpleNamespace(**{name: np.float64(x) for name, x in p.items()})
    value, update = (Snapshot(rule).rule for rule in (learner.value, learner.rule))
    for row in rows:
        if episode.time[row] == 0:
            s = SimpleNamespace(**{n: _start(x, p) for n, x in learner.context_state.items()})
        if feedback.unreadable[row]:
            continue
        numbers, before = iter(feedback.columns[row].tolist()), deepcopy(vars(s))
        trial = SimpleNamespace(
            **{c.name: _cell(c, next(numbers), columns) for c in columns.columns}
        )
        try:
            with np.errstate(all="ignore"):
                for _ in range(episode.count[row]):
                    option = _cell(Column("option", True, columns.options), next(numbers), columns)
                    value(s, trial, option, parameters)
                if name := next(_changed(before, vars(s)), None):
                    place = value.__code__.co_filename, value.__code__.co_firstlineno
                    return Failure([place], f"`value` changes `{name}`. Do that in `update`.", True)
                if episode.side[row] >= 0:
                    update(s, trial, parameters)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[::-1]
            held = ", ".join(f"{name} = {x:g}" for name, x in vars(trial).items())
            kind = "" if isinstance(error, Slip) else f"{type(error).__name__}: "
            places = [(own.filename, own.lineno or 0) for own in frames]
            return Failure(places, f"{kind}{error}, on a trial with {held}.", not kind)
    return None


def _changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> Iterator[str]:
    return (n for n, x in before.items() if not np.array_equal(x, after[n], equal_nan=True))


def _start(x: Any, p: Mapping[str, float]) -> Any:
    numbers = np.array([p.get(own, own) for own in np.array(x, object).flat], float)
    return numbers.reshape(np.shape(x)).view(_Array) if np.ndim(x) else numbers[0]


class _Array(np.ndarray):
    def __getitem__(self, index: Any) -> Any:
        return super().__getitem__(_index(index))

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(_index(index), value)


def _index(index: Any) -> Any:
    if isinstance(index, tuple):
        return tuple(map(_index, index))
    if not isinstance(index, int | float | np.integer):
        return index
    if not float(index).is_integer():
        raise Slip(f"{index:g} is not a whole number, so it cannot be an index")
    if index < 0:
        raise Slip(f"index {index:g} is out of bounds, as indices count from 0")
    return int(index)


class _Label(int):
    """The number of a level, or a column's own number, which has no `levels`."""

    name: str
    levels: tuple[str, ...]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return bool(self.levels) and self.levels[self] == other
        if isinstance(other, _Label) and other.levels != self.levels:
            counted = self if self.levels else other
            raise Slip(
                f"`{self.name}` and `{other.name}` are numbered differently: `{counted.name}` "
                f"counts from 0 through {', '.join(counted.levels)}"
            )
        return int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


def _cell(column: Column, x: float, columns: TrialColumns) -> Any:
    if x != x or not (column.whole or column.levels):
        return np.float64(x)
    # A number can be mistaken for an option only if options are named by other numbers than theirs.
    numbered = columns.options != tuple(map(str, range(len(columns.options))))
    if not (column.levels or (numbered and all(name.isdigit() for name in columns.options))):
        return int(x)
    label = _Label(x)
    label.name, label.levels = column.name, column.levels
    return label
