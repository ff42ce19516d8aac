"""The likelihood-ratio test of nested linear mixed models, by parametric bootstrap.

The chi-squared reference is wrong when the null sets a variance to 0, the edge of its range.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from rlconf.errors import InputError
from rlconf.stats.mixed import fit_most_likely, read_mixed
from rlconf.stats.mixed_design import MixedDesign
from rlconf.stats.mixed_linear import LinearDeviance
from rlconf.tracing import traced


class BootstrapTest(NamedTuple):
    """`unconverged` counts the draws with a refit that did not converge. They stay in `draws`."""

    statistic: float
    draws: np.ndarray
    p: float
    unconverged: int


@traced
def bootstrap_likelihood_ratio(
    full: str,
    reduced: str,
    data: pd.DataFrame,
    groups: str | None = None,
    *,
    draws: int = 999,
    seed: int = 0,
) -> BootstrapTest:
    """Test a linear mixed model against one with fewer fixed or random terms.

    Each draw simulates new subjects and residuals from the reduced model's ML fit, with the
    predictors held as observed, and refits both models.

    Parameters
    ----------
    full, reduced
        Formulas as for `mixed_model`. Both are fitted to the rows that `full` can use.
    data
        A row an observation.
    groups
        The column that names each row's group, as for `mixed_model`.
    draws, seed
        How many tables to simulate, and from what seed. The smallest p is 1 / (draws + 1).

    Returns
    -------
    The observed `statistic`, its `draws` under the reduced model, `p` and `unconverged`.

    Example
    -------
    >>> a, noise = np.random.default_rng(0).normal(size=(2, 120))
    >>> data = pd.DataFrame({"subject": np.arange(120) // 20, "a": a, "y": a + noise})
    >>> full, reduced = "y ~ a + (1 | subject)", "y ~ 1 + (1 | subject)"
    >>> float(bootstrap_likelihood_ratio(full, reduced, data, draws=19).p)
    0.05
    """
    if draws < 1:
        raise InputError(f"The bootstrap needs at least one draw, not {draws}.")
    larger = read_mixed(full, data, groups)
    smaller = read_mixed(reduced, data[larger.rows], groups)
    alternative, null = MixedDesign(larger), MixedDesign(smaller)
    same_data = np.array_equal(larger.response, smaller.response) and np.array_equal(
        larger.group, smaller.group
    )
    if not (same_data and _terms(null) < _terms(alternative)):
        raise InputError(f"{reduced!r} must be {full!r} with some terms left out.")

    def compare(response: np.ndarray) -> tuple[float, bool]:
        without, with_terms = (
            fit_most_likely(LinearDeviance(MixedDesign(model._replace(response=response))))
            for model in (smaller, larger)
        )
        converged = without.converged and with_terms.converged
        return float(without.at.deviance - with_terms.at.deviance), converged

    observed, converged = compare(larger.response)
    if not converged:
        raise InputError(f"{full!r} or {reduced!r} does not converge on the data. Simplify it.")
    simulate = _simulator(null, np.random.default_rng(seed))
    statistics, fine = np.array([compare(simulate()) for _ in range(draws)]).T
    p = (1 + int(np.sum(statistics >= observed))) / (1 + draws)
    return BootstrapTest(observed, statistics, p, draws - int(fine.sum()))


def _terms(design: MixedDesign) -> set[tuple[str, str]]:
    parts = {"fixed": design.fixed_terms, "random": design.random_terms}
    return {(part, term) for part, terms in parts.items() for term in terms}


def _simulator(design: MixedDesign, rng: np.random.Generator) -> Callable[[], np.ndarray]:
    """A seed's draws go to the largest group first, along the axes of the random columns' QR."""
    deviance = LinearDeviance(design)
    optimum = fit_most_likely(deviance)
    truth = deviance.estimates(optimum)
    sd = np.sqrt(truth.dispersion)
    # The covariance's symmetric root is unique, so the draws do not hang on an eigenvector's sign.
    axes, sds, _ = np.linalg.svd(optimum.factor)
    signs = np.sign(np.linalg.qr(design.columns[design.random_places].T).R.diagonal())
    root = signs[:, None] * (sd * axes * sds @ axes.T)
    places = np.argsort(np.argsort(-design.sizes, kind="stable"))

    def simulate() -> np.ndarray:
        effects = rng.standard_normal(truth.effects.shape)[places] @ root
        return design.predict(truth.beta, effects) + rng.normal(0, sd, design.n)

    return simulate
