"""The choice trace (Katahira 2018): the share of the recent choices that each option got."""

from typing import Any

from rlconf.models.learners.contract import Learner
from rlconf.models.parameters import Parameter


def trace(chosen: Any, other: Any, context: Any, r_c: float, r_u: float, p: Any) -> None:
    chosen.q += p.habit_rate * (1 - chosen.q)
    other.q -= p.habit_rate * other.q


TRACE = Learner(
    "trace",
    trace,
    {"habit_rate": Parameter(0, 1, usual=(0.1, 0.5))},
    {"q": 0.0},
    value_of=None,
    learns_from_choices=True,
)
