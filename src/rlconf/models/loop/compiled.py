"""A learner's rules as the two C functions that `kernel.py` calls, each on every lane.

`offer` brings an option on offer up to the present, and `update` learns from a trial. Each returns
0, or else a lane, counted from 1, with which to look for the exception that a rule raised.

Numba's cache is keyed by a pickle of a hook's closure, so that must be the same in every process.
"""

import dis
import hashlib
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import cfunc
from numba.core.errors import NumbaError
from numba.core.types import float64, intp, voidptr
from numba.extending import intrinsic, register_jitable

from rlconf.compiling import cached_if_possible
from rlconf.errors import InputError
from rlconf.models.learners.contract import ERROR, Learner
from rlconf.models.learners.snapshot import Snapshot
from rlconf.models.loop.fields import Field, Fields, lane, number
from rlconf.sources import digest_of

# Addresses of the option, the context, the trial and the parameters; the trials that have passed
# since the option was last on offer, its position, and the lanes.
OFFER = intp(voidptr, voidptr, voidptr, voidptr, intp, intp, intp)
# Addresses of the two options, the context, the trial and the parameters; the outcomes; the lanes.
UPDATE = intp(voidptr, voidptr, voidptr, voidptr, voidptr, float64, float64, intp)
Hook = Callable[..., int]


class Layout(NamedTuple):
    """A trial's numbers are the fields of `offer`, the rest of those of `trial`, and an `option`
    for each position. The states and the parameters have room for `width` lanes.
    """

    p: tuple[Field, ...]
    option_state: tuple[Field, ...]
    context: tuple[Field, ...]
    offer: tuple[Field, ...]
    trial: tuple[Field, ...]
    option: Field
    width: int


# By digest.
_COMPILED: dict[str, tuple[Any, Any]] = {}


def compile_hooks(learner: Learner, layout: Layout) -> tuple[int, int]:
    """The addresses of `offer`, or 0 if there is nothing for it to do, and of `update`."""
    on_offer = learner.value or learner.between
    updating, offering = Snapshot(learner.rule), on_offer and Snapshot(on_offer)
    snapshots = [own for own in (updating, offering) if own]
    version = [own.digest for own in snapshots], layout, digest_of(__name__)
    if (digest := hashlib.sha256(repr(version).encode()).hexdigest()[:16]) not in _COMPILED:
        for index, function in enumerate(f for own in snapshots for f in own.functions):
            # Numba names its symbols and its cache files after the function. A name for each
            # version keeps an edited rule from meeting stale code, and jobs from sharing a file.
            function.__qualname__ = f"function_{index}_{digest}"
            register_jitable(error_model="numpy", forceinline=True, boundscheck=True)(function)
        build = _class_hooks if learner.value else _bandit_hooks
        hooks = build(learner, layout, offering and offering.rule, updating.rule)
        portable = all(own.portable for own in snapshots)
        _COMPILED[digest] = (
            offering and _compile(hooks[0], OFFER, digest, portable),
            _compile(hooks[1], UPDATE, digest, portable),
        )
    offer, update = _COMPILED[digest]
    return offer.address if offer else 0, update.address


def _bandit_hooks(learner: Learner, layout: Layout, between: Any, rule: Any) -> tuple[Hook, Hook]:
    if any(step.opname == "RAISE_VARARGS" for step in dis.Bytecode(rule)):
        raise InputError(
            f"{learner.where}: a compiled rule cannot `raise` or `assert`. "
            "Set a value to NaN instead, which flags the fit."
        )
    option, context = (
        Fields(layout.option_state, layout.width),
        Fields(layout.context, layout.width),
    )
    p = Fields(layout.p, layout.width, constant=True)

    def offer(option_at, context_at, trial_at, p_at, passed, position, lanes):  # type: ignore[no-untyped-def]
        for i in range(lanes):
            between(lane(option, option_at, i), passed, lane(p, p_at, i))
        return 0

    def update(chosen_at, other_at, context_at, trial_at, p_at, outcome, forgone, lanes):  # type: ignore[no-untyped-def]
        def each(shown):  # type: ignore[no-untyped-def]
            for i in range(lanes):
                chosen, other = lane(option, chosen_at, i), lane(option, other_at, i)
                rule(chosen, other, lane(context, context_at, i), outcome, shown, lane(p, p_at, i))

        try:
            # Apart, the loops lose the rule's test for NaN, and can be vectorised.
            if np.isnan(forgone):
                each(np.nan)
            else:
                each(forgone)
        except Exception:
            return 1
        return 0

    return offer, update


def _class_hooks(learner: Learner, layout: Layout, value: Any, rule: Any) -> tuple[Hook, Hook]:
    option, state = Fields(layout.option_state, layout.width), Fields(layout.context, layout.width)
    p = Fields(layout.p, layout.width, constant=True)
    offered, trial, named = (
        Fields(own, 1, constant=True) for own in (layout.offer, layout.trial, (layout.option,))
    )
    first_option, keep = trial.size, _keep_error if ERROR in learner.option_state else _keep_nothing

    def offer(option_at, state_at, trial_at, p_at, passed, position, lanes):  # type: ignore[no-untyped-def]
        row, own = lane(offered, trial_at, 0), lane(named, trial_at, first_option + position).option
        for i in range(lanes):
            try:
                found = number(value(lane(state, state_at, i), row, own, lane(p, p_at, i)))
            except Exception:
                return i + 1
            lane(option, option_at, i).q = found
        return 0

    def update(chosen_at, other_at, state_at, trial_at, p_at, outcome, forgone, lanes):  # type: ignore[no-untyped-def]
        row = lane(trial, trial_at, 0)
        for i in range(lanes):
            try:
                rule(lane(state, state_at, i), row, lane(p, p_at, i))
            except Exception:
                return i + 1
            keep(lane(option, chosen_at, i), lane(state, state_at, i))
        return 0

    return offer, update


@register_jitable(forceinline=True)
def _keep_error(chosen: Any, s: Any) -> None:
    chosen.prediction_error = s.prediction_error


@register_jitable(forceinline=True)
def _keep_nothing(chosen: Any, s: Any) -> None:
    pass


class Uncompilable(Exception):
    """Numba's own message, which `mistakes.py` puts in the user's terms."""


def _compile(hook: Hook, signature: Any, digest: str, portable: bool) -> Any:
    hook.__qualname__ = f"{hook.__name__}_{digest}"

    def compiler(cache: bool = False) -> Any:
        return cfunc(signature, cache=cache, error_model="numpy")(hook)

    try:
        return cached_if_possible(compiler) if portable else compiler()
    except NumbaError as error:
        raise Uncompilable(str(error)) from None


def _call(_typing: Any, address: Any, arguments: Any) -> Any:
    """In compiled code: call the hook at `address` with a tuple of numbers and addresses.

    Numba can also take the function itself as an argument, but at 40 µs a call from Python.
    """

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        unpacked = [builder.extract_value(values[1], i) for i in range(len(arguments))]
        function = ir.FunctionType(context.get_value_type(intp), [x.type for x in unpacked])
        return builder.call(builder.inttoptr(values[0], function.as_pointer()), unpacked)

    return intp(address, arguments), generate


call: Any = intrinsic(_call)
