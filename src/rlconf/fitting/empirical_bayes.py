"""A group prior learned from the subjects, by expectation-maximisation (Huys et al. 2011).

Each parameter is normal across subjects on the logit of its range, and each slope on its own
scale. A subject's posterior is taken to be normal about its mode.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from rlconf.errors import InputError
from rlconf.fitting.objective import Prior, Space
from rlconf.fitting.search import Estimate, Subproblem, refine, search
from rlconf.stats.quadratic import SlopePrior

MIN_SUBJECTS = 3
MAX_ROUNDS = 200
# The prior has settled when a round moves no mean or SD by more than this many units. A unit is a
# logit, or a slope's usual standard error.
TOLERANCE = 0.005


@dataclass(frozen=True)
class GroupPrior(Prior):
    """By parameter or slope: a mean for each subject, and one SD."""

    mean: Mapping[str, np.ndarray]
    sd: Mapping[str, float]

    def log_density(self, space: Space, points: np.ndarray, subjects: np.ndarray) -> np.ndarray:
        total = np.zeros(points.shape[:-1])
        for axis, name in enumerate(space.names):
            z = (points[..., axis] - self.mean[name][subjects, None]) / self.sd[name]
            total -= z * z / 2 + np.log(self.sd[name] * np.sqrt(2 * np.pi))
        return total

    def log_stretch(self, space: Space, point: np.ndarray) -> float:
        return 0.0

    def of_slopes(self, names: Sequence[str], subject: int) -> SlopePrior:
        mean = [self.mean[name][subject] if name in self.mean else 0 for name in names]
        return SlopePrior(
            np.array(mean, float), np.array([self.sd.get(n, np.inf) for n in names]) ** -2.0
        )


def learn_group_prior(
    subproblem: Subproblem, subjects: np.ndarray, covariates: np.ndarray | None = None
) -> tuple[GroupPrior, bool]:
    """The prior, and whether it settled. The first round starts from the MAP fits.

    `covariates` has a row for each of the problem's subjects, and predicts the prior's means.
    """
    estimates = {
        s: e for s, e in search(subproblem, subjects, Prior()).items() if np.isfinite(e.objective)
    }
    count = len(subproblem.problem.subjects)
    x = np.ones((count, 1)) if covariates is None else covariates
    if len(estimates) < MIN_SUBJECTS + x.shape[1] - 1:
        raise InputError(
            f"Empirical Bayes learns its prior from the group, and needs at least "
            f"{MIN_SUBJECTS + x.shape[1] - 1} subjects that can be fitted, not {len(estimates)}. "
            "Use the method map."
        )
    names, modes, variances = _posteriors(subproblem, estimates, count)
    errors = pd.DataFrame(np.sqrt(variances)).median().fillna(1).to_numpy()
    units = np.where(np.isin(names, subproblem.names), 1, errors)
    # A slope without a standard error may have run off to infinity.
    modes[np.isnan(variances) & ~np.isin(names, subproblem.names)] = np.nan
    mean, sd = _moments(modes, np.zeros_like(modes), units, x)
    settled = False
    for _ in range(MAX_ROUNDS):
        estimates = refine(subproblem, estimates, _prior(names, mean, sd))
        _, modes, variances = _posteriors(subproblem, estimates, count, names)
        # Where the likelihood is not concave, the normal approximation can be wider than the prior.
        variances = np.nan_to_num(variances).clip(0, sd**2)
        earlier, (mean, sd) = np.vstack([mean, sd]), _moments(modes, variances, units, x)
        if settled := bool((np.abs(np.vstack([mean, sd]) - earlier) < TOLERANCE * units).all()):
            break
    return _prior(names, mean, sd), settled


def _prior(names: list[str], mean: np.ndarray, sd: np.ndarray) -> GroupPrior:
    return GroupPrior(dict(zip(names, mean.T, strict=True)), dict(zip(names, sd, strict=True)))


def _posteriors(
    subproblem: Subproblem,
    estimates: Mapping[int, Estimate],
    count: int,
    names: list[str] | None = None,
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Modes and variances as [subject, name], empty where a subject says nothing."""
    found: dict[str, np.ndarray] = {
        n: np.full((2, count), np.nan) for n in names or subproblem.names
    }
    by_space: dict[Space, list[int]] = {}
    for subject, estimate in estimates.items():
        by_space.setdefault(estimate.space, []).append(subject)
        for response, (terms, fit) in estimate.regressions.items():
            model = subproblem.problem.regressions[response].model
            pairs = np.where(fit.estimable, [fit.slopes, fit.standard_errors()[0] ** 2], np.nan)
            for term, pair in zip(terms, pairs.T, strict=True):
                blank = np.full((2, count), np.nan)
                found.setdefault(model.slope_name(term), blank)[:, subject] = pair
    for space, subjects in by_space.items():
        if space.names:
            hessians = np.nan_to_num([estimates[subject].hessian for subject in subjects])
            spreads = np.linalg.pinv(hessians, hermitian=True).diagonal(axis1=1, axis2=2).clip(0)
            points = np.array([estimates[subject].point for subject in subjects])
            for axis, name in enumerate(space.names):
                found[name][:, subjects] = points[:, axis], spreads[:, axis]
    modes, variances = np.array(list(found.values())).reshape(-1, 2, count).transpose(1, 2, 0)
    return list(found), modes, variances


def _moments(
    modes: np.ndarray, variances: np.ndarray, units: np.ndarray, x: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """One imagined subject, a unit from the mean, keeps a small group's SD from collapsing."""
    known, mean = np.isfinite(modes), np.zeros(modes.shape)
    for column, rows in enumerate(known.T):
        if rows.any():
            mean[:, column] = x @ np.linalg.lstsq(x[rows], modes[rows, column])[0]
    squares = np.nansum((modes - mean) ** 2 + variances, axis=0)
    return mean, np.sqrt((squares + units**2) / (known.sum(axis=0) + 1))
