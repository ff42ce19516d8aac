"""How the peers search a Numba likelihood, and how each subject's fit is timed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from cpm.generators import Parameters, SessionWrapper, Value
from cpm.optimisation import FminBound, minimise
from numba import njit
from scipy.optimize import minimize

from benchmarks.peers.stopwatch import timed

STARTS = 10
# Keeps a search off the bounds, where a prior's density is 0.
EDGE = 1e-6
STEP = 1e-8
Arrays = tuple[np.ndarray, ...]


def columns(trials: pd.DataFrame, names: Sequence[str]) -> Arrays:
    return tuple(trials[name].to_numpy(copy=True) for name in names)


def by_scipy(objective: Any, trials: Arrays, starts: np.ndarray, bounds: Any, jac: bool) -> float:
    """The lowest value reached. With `jac`, the objective also returns its gradient."""
    search = partial(minimize, objective, args=(trials,), jac=jac, method="L-BFGS-B", bounds=bounds)
    return min(search(start).fun for start in starts)


def with_gradient(objective: Any) -> Any:
    """Differences taken in compiled code spare SciPy's overhead on each of them."""

    @njit
    def both(x: np.ndarray, trials: Arrays) -> tuple[float, np.ndarray]:
        value, gradient = objective(x, trials), np.empty(len(x))
        for i in range(len(x)):
            moved = x.copy()
            moved[i] += STEP
            gradient[i] = (objective(moved, trials) - value) / STEP
        return value, gradient

    return both


def cpm_search(
    chances: Any, parameters: Parameters, trials: pd.DataFrame, names: Sequence[str], **starts: Any
) -> FminBound:
    """`chances(values, arrays)` is of each choice made, and reads the columns `names`."""
    free = parameters.free()

    def model(parameters: Parameters, data: Arrays) -> dict[str, np.ndarray]:
        return {"dependent": chances(np.array([parameters[name].value for name in free]), data)}

    prepare = partial(columns, names=names)
    return FminBound(
        model=SessionWrapper(model=model, data=trials, parameters=parameters, prepare=prepare),
        data=trials.assign(observed=1).groupby("subject", sort=False),
        minimisation=minimise.LogLikelihood.bernoulli,
        prior=True,
        hessian="finite_differences",
        approx_grad=True,
        **starts,
    )


def by_cpm(
    chances: Any,
    parameters: Parameters,
    names: Sequence[str],
    trials: pd.DataFrame,
    starts: np.ndarray,
) -> float:
    search = cpm_search(
        chances, parameters, trials, names, number_of_starts=len(starts), initial_guess=starts
    )
    search.optimise()
    return search.fit[0]["fun"]


def cpm_inverse_temperature() -> Value:
    return Value(1.0, EDGE, 200, prior="gamma", args={"a": 1.2, "mean": 0, "sd": 5})


def cpm_bounded(low: float, high: float, shape: float) -> Value:
    """With a Beta prior that is stretched over the range."""
    prior = {"a": shape, "b": shape, "mean": low, "sd": high - low}
    return Value((low + high) / 2, low + EDGE, high - EDGE, "beta", prior)


def print_fits(
    fit: Callable[[pd.DataFrame, np.ndarray], float], path: str, low: Any, high: Any
) -> None:
    """Fit each subject from random starts between `low` and `high`."""
    rng = np.random.default_rng(1)
    print("case,seconds,loglik")
    for index, (subject, trials) in enumerate(pd.read_csv(path).groupby("subject", sort=False)):
        own = partial(fit, trials, rng.uniform(low, high, (STARTS, len(low))))
        if index == 0:
            own()  # compiles
        seconds, best = timed(own)
        print(subject, seconds, -best, sep=",")
