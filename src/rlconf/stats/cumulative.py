"""Cumulative-link regression on arrays: P(y <= level j) = F(threshold_j - x . slopes)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import log_expit, log_ndtr

from rlconf.errors import InputError
from rlconf.stats.quadratic import CentredTerms, Quadratic, SlopePrior, prepare_regressors

LOG_CDFS = {"probit": log_ndtr, "logit": log_expit}


@dataclass
class CumulativeFit:
    """A maximum-likelihood fit. The slope of a regressor that is not `estimable` is 0.

    `objective` is what was maximised: `loglik`, plus the log of any prior.
    """

    slopes: np.ndarray
    thresholds: np.ndarray
    levels: np.ndarray
    link: str
    loglik: float
    objective: float
    estimable: np.ndarray
    at_bound: np.ndarray
    n_parameters: int
    flags: list[str]
    _regressors: CentredTerms
    _intercept: bool
    _codes: np.ndarray
    _information: np.ndarray
    _rows: np.ndarray
    _prior: SlopePrior | None

    def standard_errors(self) -> tuple[np.ndarray, np.ndarray]:
        """Of the slopes and of the thresholds; missing where the optimum is not a regular one."""
        m = len(self.thresholds)
        free = np.concatenate([np.full(m, self._intercept), self.estimable & ~self.at_bound])
        errors = np.full(len(free), np.nan)
        if not {"separation", "collinear regressors", "not converged"} & set(self.flags):
            uncentre = np.eye(len(free))
            uncentre[:m, m:] = self._regressors.centre
            uncentre = uncentre[free][:, free]
            covariance = np.linalg.inv(self._information[free][:, free])
            errors[free] = np.sqrt(np.vecdot(uncentre @ covariance, uncentre))
        return errors[m:], errors[:m]

    def approximate(self, x: np.ndarray, nonnegative: np.ndarray) -> np.ndarray:
        """The objective of a fit to each of x[design, term, observation], if like this one."""
        quadratic, own = self._quadratic
        return self.objective - own + quadratic.maximise(x, nonnegative)[0]

    @cached_property
    def _quadratic(self) -> tuple[Quadratic, float]:
        """The objective as a function of the linear predictor, to second order about this fit, and
        its value here.
        """
        n, m = len(self._codes), len(self.thresholds)
        _, score, weights, with_lower, with_upper = self._rows[:, :n]
        absorbed = np.empty((0, n))
        if self._intercept:
            sizes, axes = np.linalg.eigh(self._information[:m, :m])
            informed = sizes > 1e-9
            by_edge = np.zeros((np.count_nonzero(informed), m + 2))
            by_edge[:, 1:-1] = (axes[:, informed] / np.sqrt(sizes[informed])).T
            absorbed = by_edge.take(self._codes, axis=1) * with_lower
            absorbed += by_edge.take(self._codes + 1, axis=1) * with_upper
        eta = self.slopes @ self._regressors.values
        linear = score + weights * eta - absorbed @ eta @ absorbed
        quadratic = Quadratic(linear, weights, absorbed, self._intercept, self._prior)
        return quadratic, quadratic.peak(eta, self.slopes)


def fit_cumulative(
    x: np.ndarray,
    y: np.ndarray,
    link: str = "probit",
    nonnegative: np.ndarray | bool = False,
    *,
    levels: np.ndarray | None = None,
    intercept: bool = True,
    start: CumulativeFit | None = None,
    slope_prior: SlopePrior | None = None,
) -> CumulativeFit:
    """Regress the ordered values `y` on the columns of `x`, which are finite and have no intercept.

    The levels are those that `y` uses. If `levels` fixes them, a weak prior keeps the unused
    ones possible. Without an `intercept` there are two levels, and their threshold is 0. `start` is
    a fit of the same `y` to similar regressors.
    """
    from rlconf.stats.cumulative_kernel import fit_model

    if link not in LOG_CDFS:
        raise InputError(f"Unknown link {link!r}. Use 'probit' or 'logit'.")
    prior = levels is not None and intercept
    levels = start.levels if start else np.unique(y if levels is None else levels)
    (n, p), m = x.shape, len(levels) - 1
    regressors = prepare_regressors(x, intercept)
    codes = start._codes if start else nearest_level(y, levels)

    estimable = regressors.varies & (m > 0)
    fixed, lower, normal = np.empty(m + p, bool), np.empty(m + p), np.zeros((2, m + p))
    fixed[:m], fixed[m:] = not intercept, ~estimable
    lower[:m], lower[m:] = -np.inf, np.where(nonnegative, 0.0, -np.inf)
    if slope_prior:
        normal[:, m:] = slope_prior
    theta = np.zeros(m + p)
    if start:
        theta[:m] = start.thresholds - start._regressors.centre @ start.slopes
        theta[m:] = start.slopes * estimable
    problem = regressors.values, codes, link == "probit", prior, lower, fixed, normal
    objective, converged, separated, information, rows = fit_model(
        *problem, theta, warm=start is not None, predicting=False
    )
    found = {
        "constant ratings": intercept and (m == 0 or (prior and np.ptp(codes) == 0)),
        "separation": separated,
        "not converged": not converged,
    }
    slopes = theta[m:]
    return CumulativeFit(
        slopes=slopes,
        thresholds=theta[:m] + regressors.centre @ slopes,
        levels=levels,
        link=link,
        loglik=float(np.log(rows[0, :n]).sum()) if prior or slope_prior else objective,
        objective=objective,
        estimable=estimable,
        at_bound=estimable & (slopes == lower[m:]),
        n_parameters=m * intercept + regressors.rank * (m > 0),
        flags=[flag for flag, applies in found.items() if applies] + regressors.flags,
        _regressors=regressors,
        _intercept=intercept,
        _codes=codes,
        _information=information,
        _rows=rows,
        _prior=slope_prior,
    )


def nearest_level(y: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """For each value, the position of the nearest of the sorted `levels`."""
    return np.searchsorted((levels[:-1] + levels[1:]) / 2, y)


def log_probabilities(eta: np.ndarray, thresholds: np.ndarray, link: str) -> np.ndarray:
    """The log probability of each level (columns) at each linear predictor (rows)."""
    edges = np.concatenate([[-np.inf], thresholds, [np.inf]]) - eta[:, None]
    return log_interval(edges[:, :-1], edges[:, 1:], link)


def log_interval(low: np.ndarray, high: np.ndarray, link: str) -> np.ndarray:
    """The log of the chance that the link's noise lies between `low` and `high`."""
    # Both links are symmetric, so an interval can be mirrored into the precise, lower tail.
    log_cdf = LOG_CDFS[link]
    log_low, log_high = log_cdf(np.minimum(low, -high)), log_cdf(np.minimum(high, -low))
    with np.errstate(divide="ignore"):
        return log_high + np.log(-np.expm1(log_low - log_high))
