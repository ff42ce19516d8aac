"""A learner's rules as C functions that update every lane of some states, for `kernel.py`."""

import dis
import hashlib
import inspect
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import ir
from numba import carray, cfunc
from numba.core.errors import NumbaError
from numba.core.types import float64, intp, void, voidptr
from numba.extending import intrinsic, register_jitable
from numpy.lib.stride_tricks import as_strided

from rlconf.compiling import cached_if_possible
from rlconf.errors import InputError
from rlconf.models.rule_snapshot import Snapshot

Names = tuple[str, ...]
BYTES = np.dtype("f8").itemsize


# By digest, fields and width.
_COMPILED: dict[tuple[Any, ...], tuple[Any, Any]] = {}


def compile_rules(
    rule: Any, between: Any, p: Names, option: Names, context: Names, width: int
) -> tuple[Any, Any]:
    """The names are the fields of the parameters and the states. `between` may be None.

    Each field has room for `width` lanes.
    """
    rules = Snapshot(rule), between and Snapshot(between)
    key = *(own and own.digest for own in rules), p, option, context, width
    if key not in _COMPILED:
        _COMPILED[key] = _compile_both(*rules, p, option, context, width)
    return _COMPILED[key]


def _compile_both(
    updates: Snapshot, waits: Snapshot | None, p: Names, option: Names, context: Names, width: int
) -> tuple[Any, Any]:
    rule: Any = updates.rule
    between: Any = waits and waits.rule
    p_type, option_type, context_type = (_record_type(n, width) for n in (p, option, context))

    def update(chosen_at, other_at, context_at, outcome, forgone, p_at, lanes):  # type: ignore[no-untyped-def]
        chosen, other = (
            _records(chosen_at, option_type, lanes),
            _records(other_at, option_type, lanes),
        )
        contexts, sets = _records(context_at, context_type, lanes), _records(p_at, p_type, lanes)
        # Apart, the loops lose the rule's test for NaN, and can be vectorised.
        if np.isnan(forgone):
            for i in range(lanes):
                rule(chosen[i], other[i], contexts[i], outcome, np.nan, sets[i])
        else:
            for i in range(lanes):
                rule(chosen[i], other[i], contexts[i], outcome, forgone, sets[i])

    def wait(option_at, trials, p_at, lanes):  # type: ignore[no-untyped-def]
        options, sets = _records(option_at, option_type, lanes), _records(p_at, p_type, lanes)
        for i in range(lanes):
            between(options[i], trials, sets[i])

    fields = {"p": p, "chosen and other": option, "context": context}
    updating = void(voidptr, voidptr, voidptr, float64, float64, voidptr, intp)
    return (
        _compile(update, updating, updates, fields, width),
        waits and _compile(wait, void(voidptr, intp, voidptr, intp), waits, fields, width),
    )


@intrinsic
def call(_typing: Any, address: Any, arguments: Any) -> Any:
    """In compiled code: call the C function at `address` with a tuple of numbers and addresses.

    Numba can also take the function itself as an argument, but at 40 µs a call from Python.
    """

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> None:
        unpacked = [builder.extract_value(values[1], i) for i in range(len(arguments))]
        function = ir.FunctionType(ir.VoidType(), [value.type for value in unpacked])
        builder.call(builder.inttoptr(values[0], function.as_pointer()), unpacked)

    return void(address, arguments), generate


def _record_type(names: Names, width: int) -> np.dtype:
    """One lane's fields, which lie a row apart, so that a rule's arithmetic can be vectorised."""
    offsets = [BYTES * width * row for row in range(len(names))]
    return np.dtype({"names": names, "formats": ["f8"] * len(names), "offsets": offsets}, True)


@register_jitable(forceinline=True)
def _records(address: int, record_type: np.dtype, lanes: int) -> np.ndarray:
    first = carray(address, 1, record_type)  # type: ignore[call-overload]
    return as_strided(first, (lanes,), (BYTES,))


def _compile(
    on_lanes: Callable[..., None],
    signature: Any,
    snapshot: Snapshot,
    fields: Mapping[str, Names],
    width: int,
) -> Any:
    rule = snapshot.rule
    source = Path(inspect.getfile(rule))
    # Numba names its cache files and its symbols after the function. A name for each version keeps
    # an edited rule from meeting stale code, and two jobs from writing two models to one file.
    digest = hashlib.sha256(repr((snapshot.digest, fields)).encode()).hexdigest()[:16]
    on_lanes.__qualname__ = f"rule_{width}_{digest}"
    for number, function in enumerate(snapshot.functions):
        function.__qualname__ = f"function_{number}_{digest}"
        register_jitable(error_model="numpy", forceinline=function is rule)(function)
    if any(step.opname == "RAISE_VARARGS" for step in dis.Bytecode(rule)):
        raise InputError(
            f"Model {rule.__name__} ({source}): a compiled rule cannot `raise` or `assert`. "
            "Set a value to NaN instead, which flags the fit."
        )

    def compiler(cache: bool = False) -> Any:
        return cfunc(signature, cache=cache, error_model="numpy")(on_lanes)

    try:
        return cached_if_possible(compiler) if snapshot.portable else compiler()
    # Numba reports a field that a record lacks as a KeyError.
    except (NumbaError, KeyError) as error:
        raise InputError(_explain(rule, error, fields)) from None


def _explain(rule: Any, error: Exception, fields: Mapping[str, Any]) -> str:
    """What Numba's long message says of the user's code, and the line that it is about."""
    source = inspect.getfile(rule)
    if isinstance(error, KeyError):
        name = error.args[0]
        known = "; ".join(f"{owner}: {', '.join(names)}" for owner, names in fields.items())
        cause = f"`{name}` is not declared. The fields are {known}."
    elif unknown := re.search(r"name '(\w+)'(?: is not defined|:)", str(error)):
        name = unknown[1]
        cause = (
            f"`{name}` is not defined, or is of a kind that cannot be compiled. "
            "A parameter is written `p.name`."
        )
    else:
        name = None
        cause = "this cannot be compiled. A rule may use numbers, `if`, and `math` or NumPy."
    uses = [step.positions for step in dis.Bytecode(rule) if name and step.argval == name]
    lines = [use.lineno for use in uses if use]
    lines += re.findall(rf'{re.escape(Path(source).name)}", line (\d+)', str(error))
    where = f"{source}, line {lines[0]}" if lines else source
    return f"Model {rule.__name__} ({where}): {cause}"
