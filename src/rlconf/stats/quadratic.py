"""Log likelihoods that are quadratic in the linear predictor, and what their regressions share."""

from typing import NamedTuple

import numpy as np

# A regressor is constant, or collinear, if less than this share of its length is its own.
CONSTANT = 1e-12
COLLINEAR = 1e-6


class SlopePrior(NamedTuple):
    """Independent normal priors."""

    mean: np.ndarray
    precision: np.ndarray


class CentredTerms(NamedTuple):
    """`values` are [term, observation]: centred if the model has an intercept, and 0 in a term that
    never `varies`.
    """

    values: np.ndarray
    centre: np.ndarray
    varies: np.ndarray
    rank: int

    @property
    def flags(self) -> list[str]:
        count = np.count_nonzero(self.varies)
        found = {
            "constant regressor": count < len(self.varies),
            "collinear regressors": self.rank < count,
        }
        return [flag for flag, applies in found.items() if applies]


def prepare_regressors(x: np.ndarray, intercept: bool = True) -> CentredTerms:
    """Centre the columns of `x`, and find those that cannot change the likelihood."""
    from rlconf.stats.quadratic_kernel import centre_terms, rank_of

    n, p = x.shape
    values, centre, varies = np.empty((p, n)), np.empty(p), np.empty(p, bool)
    centre_terms(_compiled_form(x.T), intercept, values, centre, varies)
    return CentredTerms(values, centre, varies, rank_of(values))


def _compiled_form(x: np.ndarray) -> np.ndarray:
    """Any other kind of array would have the loops compiled again."""
    x = np.ascontiguousarray(x, float)
    return x if x.flags.writeable else x.copy()


class Quadratic(NamedTuple):
    """The function linear . eta - (weights . eta² - |absorbed eta|²) / 2 of a predictor eta.

    `absorbed` is the curvature that refitting the thresholds takes away. With an `intercept`,
    eta is centred.
    """

    linear: np.ndarray
    weights: np.ndarray
    absorbed: np.ndarray
    intercept: bool
    prior: SlopePrior | None = None

    def peak(self, eta: np.ndarray, slopes: np.ndarray) -> float:
        """What `maximise` gives for a design whose best slopes and predictor these are."""
        pull = (self.prior.precision * self.prior.mean) @ slopes if self.prior else 0
        return float(self.linear @ eta + pull) / 2

    def maximise(self, x: np.ndarray, nonnegative: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The maximum and its slopes for each of many designs, x[design, term, observation]."""
        from rlconf.stats.quadratic_kernel import in_slopes, maximise_quadratics

        count, p, _ = x.shape
        linear, curvature = in_slopes(
            _compiled_form(x), self.linear, self.weights, self.absorbed, self.intercept
        )
        if self.prior:
            linear += self.prior.precision * self.prior.mean
            curvature += np.diag(self.prior.precision)
        slopes = np.empty((count, p))
        lower = np.where(nonnegative, 0.0, -np.inf)
        maximise_quadratics(linear, curvature, lower, np.zeros(p, bool), slopes)
        # Scaling the slopes is always allowed, so at the maximum the two terms stand as 2 to 1.
        return np.vecdot(linear, slopes) / 2, slopes
