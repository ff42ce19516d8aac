"""Many ordered probit models of the same ratings, each fitted on every fold of them.

The fits are those of `fit_cumulative` with fixed levels. Each starts from a nested model's fit on
the same fold, moved as far as the two lay apart on the earlier folds, and so takes about two steps.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from rlconf.compiling import jit
from rlconf.stats.cumulative import log_interval
from rlconf.stats.cumulative_kernel import fit_model
from rlconf.stats.quadratic import CONSTANT


class FoldFits(NamedTuple):
    """By model and fold. Regressors are standardised on each fold's training trials."""

    thresholds: np.ndarray  # [model, fold, threshold]
    slopes: np.ndarray  # [model, fold, term], and 0 for a term that the model lacks
    regular: np.ndarray  # [model, fold]: it converged, and without separation
    x: np.ndarray  # [fold, trial, term]

    def edges(self, folds: np.ndarray, trials: np.ndarray) -> np.ndarray:
        """Each level's bounds less the predictor, as [model, trial, edge], by these folds' fits."""
        return self._bounds[:, folds] - self._predictor(folds, trials)[..., None]

    def log_likelihood(self, folds: np.ndarray, trials: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Of the levels `y` on these trials, as [model, trial]."""
        eta, bounds = self._predictor(folds, trials), self._bounds
        return log_interval(bounds[:, folds, y] - eta, bounds[:, folds, y + 1] - eta, "probit")

    def expected(self, folds: np.ndarray, trials: np.ndarray, levels: np.ndarray) -> np.ndarray:
        """The mean rating on these trials, as [model, trial]."""
        return np.diff(ndtr(self.edges(folds, trials))) @ levels

    def _predictor(self, folds: np.ndarray, trials: np.ndarray) -> np.ndarray:
        eta = np.empty((len(self.slopes), len(trials)))
        for fold in range(len(self.x)):
            eta[:, folds == fold] = self.slopes[:, fold] @ self.x[fold, trials[folds == fold]].T
        return eta

    @property
    def _bounds(self) -> np.ndarray:
        ends = np.full((*self.regular.shape, 1), np.inf)
        return np.concatenate([-ends, self.thresholds, ends], axis=2)


def fit_folds(
    x: np.ndarray, y: np.ndarray, training: np.ndarray, models: Sequence[Sequence[int]]
) -> FoldFits:
    """Fit each of `models`, a list of terms, to each fold's `training[fold, trial]`.

    `x` is [fold, trial, term]. `y` counts the levels from 0, and uses all of them on some trial.
    """
    count = training.sum(axis=1)[:, None]
    centre = np.vecmat(training, x) / count
    x = x - centre[:, None]
    sd = np.sqrt(np.vecmat(training, x * x) / count)
    varies = sd > CONSTANT * np.abs(centre)
    x = np.ascontiguousarray(x / np.where(varies, sd, np.inf)[:, None])

    m = int(y.max())
    has = np.zeros((len(models), x.shape[2]), bool)
    for own, terms in zip(has, models, strict=True):
        own[list(terms)] = True
    theta = np.zeros((len(models), len(x), m + x.shape[2]))
    regular = np.ones(theta.shape[:2], bool)
    if m:
        data = x, y.astype(np.int64), np.ascontiguousarray(training), varies
        _fit_in_turn(*data, has, _nearest_earlier(has), theta, regular)
    return FoldFits(theta[..., :m], theta[..., m:], regular, x)


def _nearest_earlier(has: np.ndarray) -> np.ndarray:
    """For each model, the earlier one to start from. A term to drop is worse than one to add."""
    own = has.astype(float)
    distance = own @ (1 - own).T + 2 * (1 - own) @ own.T
    return np.where(np.tri(len(has), k=-1, dtype=bool), distance, np.inf).argmin(axis=1)


@jit(error_model="numpy")
def _fit_in_turn(
    x: np.ndarray,
    y: np.ndarray,
    training: np.ndarray,
    varies: np.ndarray,
    has: np.ndarray,
    parents: np.ndarray,
    theta: np.ndarray,
    regular: np.ndarray,
) -> None:
    m = theta.shape[2] - x.shape[2]
    # For a literal True, Numba would compile `fit_model` a second time.
    probit = prior_ratings = predicting = np.bool_(True)
    apart, compared = np.zeros((len(has), theta.shape[2])), np.zeros(len(has))
    for fold in range(len(x)):
        trials = np.flatnonzero(training[fold])
        codes, columns = np.empty(len(trials), np.int64), np.empty((x.shape[2], len(trials)))
        for i, trial in enumerate(trials):
            codes[i] = y[trial]
            for j in range(len(columns)):
                columns[j, i] = x[fold, trial, j]
        for model in range(len(has)):
            terms, parent = np.flatnonzero(has[model] & varies[fold]), parents[model]
            own, q = np.empty((len(terms), len(trials))), m + len(terms)
            for j, term in enumerate(terms):
                for i in range(len(trials)):
                    own[j, i] = columns[term, i]
            base = theta[parent, fold] if model else theta[0, max(fold - 1, 0)]
            point = np.empty(q)
            for j in range(q):
                place = j if j < m else m + terms[j - m]
                point[j] = base[place] + apart[model, place] / max(compared[model], 1)
            warm = (model > 0 or fold > 0) and regular[parent, fold if model else fold - 1]
            lower, fixed, flat = np.full(q, -np.inf), np.zeros(q, np.bool_), np.zeros((2, q))
            _, converged, separated, _, _ = fit_model(
                own, codes, probit, prior_ratings, lower, fixed, flat, point, warm, predicting
            )
            regular[model, fold] = converged and not separated
            for j in range(q):
                theta[model, fold, j if j < m else m + terms[j - m]] = point[j]
            if model and warm and regular[model, fold]:
                compared[model] += 1
                for j in range(theta.shape[2]):
                    apart[model, j] += theta[model, fold, j] - base[j]
