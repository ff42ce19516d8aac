"""Models of the confidence in an option's estimated value, after one of its rewards."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlconf.errors import InputError
from rlconf.models.parameters import RATE, Parameter
from rlconf.models.responses.confidence import confidence_model
from rlconf.models.responses.readout import Readout
from rlconf.models.responses.regression import Equation
from rlconf.models.responses.tracking import track
from rlconf.models.views import Columns

Terms = dict[str, np.ndarray]
# At 0 the variance never moves. At 1 it is the last squared error, whose inverse has no bound.
VARIANCE_RATE = Parameter(0.01, 0.99)
# Keeps 1 / tau finite through a long run of identical rewards.
SMALLEST_VARIANCE = 1e-12


def value_models(surprise_floor: float = 0.01, likelihood: str = "ordinal") -> dict[str, Readout]:
    """The nine models by name. `likelihood` is "ordinal", or "linear" for few ratings."""
    if not surprise_floor > 0:
        raise InputError(f"surprise_floor must be above 0, not {surprise_floor}.")

    def model(**options: Any) -> Callable[[Equation], Readout]:
        return confidence_model(
            response="value_confidence",
            likelihood=likelihood,
            broadcasts=True,
            by_trial=True,
            **options,
        )

    def unsurprising(error: np.ndarray) -> np.ndarray:
        return 1 / np.maximum(abs(error), surprise_floor)

    @model()
    def value_bayesian(t: Columns) -> Terms:
        return {"precision": 1 / t.s_after}

    @model(alpha=RATE)
    def rw_surprise(t: Columns, alpha: np.ndarray) -> Terms:
        return {"surprise": unsurprising(track(t, "error", alpha))}

    @model(alpha=RATE, gamma=VARIANCE_RATE)
    def rw_variance(t: Columns, alpha: np.ndarray, gamma: np.ndarray) -> Terms:
        tau = track(t, "variance", alpha, gamma)
        return {"precision": 1 / np.maximum(tau, SMALLEST_VARIANCE)}

    @model()
    def rw_n(t: Columns) -> Terms:
        return {"n": t.n_seen}

    @model()
    def rw_log_n(t: Columns) -> Terms:
        return {"log_n": np.log(t.n_seen)}

    @model()
    def rw_sqrt_n(t: Columns) -> Terms:
        return {"sqrt_n": np.sqrt(t.n_seen)}

    @model(weight=("w", "surprise"))
    def bayesian_surprise(t: Columns) -> Terms:
        return value_bayesian.equation(t) | {"surprise": unsurprising(t.prediction_error)}

    @model(weight=("w", "surprise"), alpha=RATE)
    def sqrt_n_surprise(t: Columns, alpha: np.ndarray) -> Terms:
        return rw_sqrt_n.equation(t) | rw_surprise.equation(t, alpha)

    @model(weight=("w", "surprise"), alpha=RATE)
    def log_n_surprise(t: Columns, alpha: np.ndarray) -> Terms:
        return rw_log_n.equation(t) | rw_surprise.equation(t, alpha)

    single = (value_bayesian, rw_surprise, rw_variance, rw_n, rw_log_n, rw_sqrt_n)
    return {m.name: m for m in (*single, bayesian_surprise, sqrt_n_surprise, log_n_surprise)}
