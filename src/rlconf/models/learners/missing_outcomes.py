"""Whether a short-form rule is written for choices without feedback too.

One that is not may take a missing outcome for a loss, as `if outcome > 0` does, so it is not enough
that its values stay numbers. It is read, and run in Python, to see what it does with NaN.
"""

import dis
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from itertools import pairwise, product
from types import SimpleNamespace
from typing import Any

import numpy as np

from rlconf.errors import InputError
from rlconf.models.learners.contract import Learner
from rlconf.models.learners.snapshot import Snapshot

NAN_TESTS = (math.isnan, math.isfinite, np.isnan, np.isfinite, np.nan_to_num)
EARLIER, LATER = (0.9, 0.2, 0.7, 0.4) * 3, (0.8, 0.3)
# A rule that treats NaN as it does one of these has no branch of its own for it.
STAND_INS = (0.0, 0.5, 1.0, -1.0, 1e3, -1e3, np.inf)
FORGONE = (0.6, np.nan)


@cache
def handles_missing_outcome(learner: Learner) -> bool:
    """A rule that leaves it open is refused."""
    probe = _Probe(learner)
    missing = [probe.play(np.nan, forgone) for forgone in FORGONE]
    direct = probe.tested_outcome or _names_a_test(learner)
    # A rule may need the forgone outcome, and then only trials that show it count.
    cases = [i for i, forgone in enumerate(FORGONE) if not np.isnan(probe.play(0.5, forgone)).any()]
    if any(np.isnan(missing[i]).any() for i in cases):
        if direct:
            raise _unclear(learner, "tests for a missing outcome, and yet its values become NaN")
        return False
    real = [probe.play(*shown) for shown in product(STAND_INS, FORGONE)]
    if direct or any(not any(np.array_equal(missing[i], x) for x in real) for i in cases):
        return True
    more_nans = probe.count_nans(np.nan) > probe.count_nans(0.5) or _compares_with_itself(learner)
    if more_nans and any(not np.array_equal(missing[i], probe.play(None, 0)) for i in cases):
        raise _unclear(learner, "tests for NaN, but not in the outcome itself")
    return False


def _unclear(learner: Learner, problem: str) -> InputError:
    return InputError(
        f"{learner.where} {problem}, and some choices had no feedback. Say what happens then, "
        "under `if isnan(outcome):` at the top of the rule, and end that branch with `return`."
    )


class _Probe:
    def __init__(self, learner: Learner) -> None:
        self._learner, self._nans, self.tested_outcome = learner, 0, False
        self._missing = np.float64("nan")
        self._rule = Snapshot(learner.rule, {test: self._watched(test) for test in NAN_TESTS}).rule
        # Off the middle, where a signed parameter would be 0.
        own = {n: p.lower + 0.61 * (p.upper - p.lower) for n, p in learner.parameters.items()}
        self._p = {**learner.settings, **own}

    def play(self, outcome: float | None, forgone: float) -> np.ndarray:
        """Both options' values, if this trial comes between ordinary ones. None leaves it out."""
        learner, p = self._learner, self._p
        chosen, other = _state(learner.option_state, p), _state(learner.option_state, p)
        context = _state(learner.context_state, p)
        own = [] if outcome is None else [(outcome, forgone)]
        for r, shown in [*((r, 0.5) for r in EARLIER), *own, *((r, 0.5) for r in LATER)]:
            given = self._missing if math.isnan(r) else np.float64(r)
            # A mistake is explained when the rule is compiled, where log(0) is none.
            with suppress(Exception), np.errstate(all="ignore"):
                self._rule(chosen, other, context, given, np.float64(shown), _state(p, p))
        return np.array([x.q if isinstance(x.q, float) else 0.0 for x in (chosen, other)])

    def count_nans(self, outcome: float) -> int:
        """How often the rule's tests find one."""
        self._nans = 0
        self.play(outcome, FORGONE[0])
        return self._nans

    def _watched(self, test: Callable[..., Any]) -> Callable[..., Any]:
        def run(x: Any, *arguments: Any, **options: Any) -> Any:
            self._nans += bool(np.isnan(x).any())
            self.tested_outcome |= x is self._missing
            return test(x, *arguments, **options)

        return run


def _state(starts: Mapping[str, Any], p: Mapping[str, float]) -> SimpleNamespace:
    return SimpleNamespace(**{name: np.float64(p.get(x, x)) for name, x in starts.items()})


def _steps(learner: Learner) -> list[Any]:
    """What the rule loads, in order, and `"call"` or `"compare"` where it does that."""
    steps: list[Any] = []
    for step in dis.get_instructions(learner.rule):
        if step.opname.startswith("LOAD"):
            # Since Python 3.13 one step can load two variables.
            steps += (
                step.argval if "FAST_LOAD" in step.opname.replace("_BORROW", "") else [step.argval]
            )
        elif step.opname not in ("PUSH_NULL", "PRECALL"):
            steps.append({"CALL": "call", "COMPARE_OP": "compare"}.get(step.opname))
    return steps


def _names_a_test(learner: Learner) -> bool:
    """As in `isnan(outcome)` or `outcome != outcome`, also in a branch that no probe reaches."""
    steps, outcome = _steps(learner), learner.rule.__code__.co_varnames[3]
    tests = [(test.__name__, outcome, "call") for test in NAN_TESTS]
    triples = zip(steps, steps[1:], steps[2:], strict=False)
    return any(triple in (*tests, (outcome, outcome, "compare")) for triple in triples)


def _compares_with_itself(learner: Learner) -> bool:
    names = learner.rule.__code__.co_varnames[6:]
    return any(
        a == b and a in names and then == "compare"
        for (a, b), (_, then) in pairwise(pairwise(_steps(learner)))
    )
