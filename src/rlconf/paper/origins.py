"""Finds the call that computed each statistic of a job, by looking for its very value."""

import inspect
import math
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import is_dataclass
from numbers import Real
from typing import Any, NamedTuple

from rlconf.paper.provenance import Function, Origin
from rlconf.sources import file_of

Key = tuple[str, ...]

# A longer table has a row a trial, and no statistic.
MOST_ROWS = 200
OWN_MODULES = (__name__, "rlconf.tracing")


class Call(NamedTuple):
    function: Function
    callers: tuple[Function, ...]
    numbers: Mapping[Key, float]
    # It only made the table, from numbers that it computed or was given.
    gathers: bool = False

    def rivals(self, earlier: "Call") -> bool:
        """Whether it came to the same number by itself, as an ANOVA does to a t test's p."""
        return not self.gathers and all(c.name != self.function.name for c in earlier.callers)


class Calls:
    """What the traced functions returned. A function returns before those that called it."""

    def __init__(self) -> None:
        self.calls: list[Call] = []

    def note(self, function: Callable[..., Any], result: Any) -> None:
        """A listener of `rlconf.tracing`."""
        stack = dict(_library_stack())
        callers = tuple(Function(name, file, line) for name, (file, _, line) in stack.items())
        if function.__name__ != "statistics_table":
            self.calls.append(Call(place(function), callers, dict(_numbers(result, ()))))
        elif callers:
            # What no traced function returned is the work of the one that makes the table.
            name, (file, first_line, _) = next(iter(stack.items()))
            gatherer = Function(name, file, first_line)
            self.calls.append(Call(gatherer, callers[1:], _keyed(result), gathers=True))

    def origins(self, statistics: Any) -> tuple[Origin, ...]:
        """A key goes to the first call that returned it, unless a rival has more of its test."""
        wanted = _keyed(statistics)
        telling: dict[tuple[str, float], list[Key]] = {}
        for key, value in wanted.items():
            # A count or a share such as 18 or 0.5 recurs by chance. Its neighbours vouch for it.
            if math.isfinite(value) and not (value * 1024).is_integer():
                telling.setdefault((key[-1], value), []).append(key)
        found: dict[Key, tuple[Call, int]] = {}
        for call in self.calls:
            returned = set(_returned(call.numbers, wanted, telling))
            if call.gathers:
                same = call.numbers.keys() & wanted.keys()
                returned |= {key for key in same if _same(call.numbers[key], wanted[key])}
            siblings = Counter(key[:-1] for key in returned)
            for key in returned:
                count = siblings[key[:-1]]
                if key not in found or (count > found[key][1] and call.rivals(found[key][0])):
                    found[key] = call, count
        keys: dict[tuple[Function, tuple[Function, ...]], list[str]] = {}
        for key in filter(found.__contains__, wanted):
            keys.setdefault(found[key][0][:2], []).append(".".join(key))
        return tuple(Origin(*where, tuple(own)) for where, own in keys.items())


def place(function: Callable[..., Any]) -> Function:
    function = inspect.unwrap(function)
    name = f"{function.__module__}.{function.__qualname__}"
    return Function(name, file_of(function.__module__) or "", function.__code__.co_firstlineno)


def _returned(
    numbers: Mapping[Key, float],
    wanted: Mapping[Key, float],
    telling: Mapping[tuple[str, float], list[Key]],
) -> Iterator[Key]:
    """The keys among a call's numbers, under whichever prefix the table gives them."""
    renamings: set[tuple[Key, Key]] = set()
    for path, value in numbers.items():
        for key in telling.get((path[-1], value), ()):
            shared = 1
            while shared < min(len(path), len(key)) and path[-shared - 1] == key[-shared - 1]:
                shared += 1
            renamings.add((path[:-shared], key[:-shared]))
    under: dict[Key, list[tuple[Key, float]]] = {old: [] for old, _ in renamings}
    for path, value in numbers.items():
        for prefix in filter(under.__contains__, (path[:n] for n in range(len(path)))):
            under[prefix].append((path[len(prefix) :], value))
    for old, new in renamings:
        own = {(*new, *rest): value for rest, value in under[old] if (*new, *rest) in wanted}
        # A score and that score plus a constant have the same SEM, but not the same mean.
        if all(_same(wanted[key], value) for key, value in own.items()):
            yield from own


def _same(first: float, second: float) -> bool:
    return first == second or (math.isnan(first) and math.isnan(second))


def _keyed(statistics: Any) -> dict[Key, float]:
    pairs = zip(statistics["key"].tolist(), statistics["value"].tolist(), strict=True)
    return {tuple(key.split(".")): value for key, value in pairs}


def _numbers(node: Any, path: Key) -> Iterator[tuple[Key, float]]:
    if isinstance(node, Real) or getattr(node, "shape", None) == ():
        yield from [(path, float(node))] if path else []
        return
    if hasattr(node, "shape") and len(node) > MOST_ROWS:
        return
    if hasattr(node, "columns"):
        rows = zip(node.index, node.to_numpy(), strict=True)
        node = {name: dict(zip(node.columns, row, strict=True)) for name, row in rows}
    elif hasattr(node, "_asdict"):
        node = node._asdict()
    elif is_dataclass(node):
        node = vars(node)
    for name, child in node.items() if hasattr(node, "items") else ():
        if not isinstance(child, str):
            yield from _numbers(child, (*path, *str(name).split(".")))


def _library_stack() -> Iterator[tuple[str, tuple[str, int, int]]]:
    """From the innermost: each function's name, file, first line, and the line that it is at."""
    inner: dict[str, int] = {}
    for frame, line in traceback.walk_stack(inspect.currentframe()):
        module, code = frame.f_globals.get("__name__", ""), frame.f_code
        if module.startswith("rlconf.") and module not in OWN_MODULES:
            # A comprehension counts as the function that it is in.
            name, local, _ = f"{module}.{code.co_qualname}".partition(".<locals>")
            line = inner.setdefault(name, line)
            if not local:
                yield name, (file_of(module) or "", code.co_firstlineno, line)
