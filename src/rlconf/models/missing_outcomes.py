"""Whether a rule is written for trials without feedback too.

One that is not may take a missing outcome for a loss, as `if outcome > 0` does, so it is not enough
that its values stay numbers. It is run in Python, to see whether it tests the outcome for NaN.
"""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from types import SimpleNamespace
from typing import Any

import numpy as np

from rlconf.models.learner import Learner
from rlconf.models.rule_snapshot import Snapshot

NAN_TESTS = (math.isnan, math.isfinite, np.isnan, np.isfinite, np.nan_to_num)
EARLIER_OUTCOMES = (1.0, 0.25, 1.0, 0.5)


@cache
def handles_missing_outcome(learner: Learner) -> bool:
    if learner.is_observer:
        return False
    found: list[bool] = []

    def watched(test: Callable[..., Any]) -> Callable[..., Any]:
        def run(x: Any, *arguments: Any, **options: Any) -> Any:
            found.append(bool(np.isnan(x).any()))
            return test(x, *arguments, **options)

        return run

    class Outcome(np.float64):
        """`outcome != outcome` is such a test too."""

        def __eq__(self, other: object) -> bool:
            found.append(other is self and math.isnan(self))
            return float(self) == other

        def __ne__(self, other: object) -> bool:
            return not self == other

    rule = Snapshot(learner.rule, {test: watched(test) for test in NAN_TESTS}).rule
    p = {**learner.settings, **{name: own.middle for name, own in learner.parameters.items()}}

    def nans_found(last: float, forgone: float) -> int:
        """By the rule's tests, or -1 if a value ends as NaN."""
        found.clear()
        chosen, other = _state(learner.option_state, p), _state(learner.option_state, p)
        context = _state(learner.context_state, p)
        for outcome in (*EARLIER_OUTCOMES, last):
            # A mistake is explained when the rule is compiled, where log(0) is none.
            with suppress(Exception), np.errstate(all="ignore"):
                rule(chosen, other, context, Outcome(outcome), forgone, _state(p, p))
        return -1 if isinstance(chosen.q, float) and math.isnan(chosen.q) else sum(found)

    return any(0 <= nans_found(0.5, shown) < nans_found(np.nan, shown) for shown in (0.5, np.nan))


def _state(starts: Mapping[str, Any], p: Mapping[str, float]) -> SimpleNamespace:
    return SimpleNamespace(**{name: np.float64(p.get(x, x)) for name, x in starts.items()})
