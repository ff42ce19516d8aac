"""Which of many models cannot be told from the best, allowing for the choice of the best."""

import numpy as np
from scipy.special import ndtri, stdtr

DRAWS = 1999


def p_of_being_best(scores: np.ndarray, tie: float = 0.0, seed: int = 0) -> np.ndarray:
    """Test for each model that no other has a higher mean score.

    The statistic is the largest paired t of a rival over the model. It is held against the largest
    of as many normal variables with the same correlations, as in multiple comparisons with the
    best. The models with p of at least .05 include the truly best one in 95% of studies.

    Parameters
    ----------
    scores
        As [subject, model]. Higher is better.
    tie
        Two models are one if their scores differ by no more than this, as a root mean square.
    seed
        Of the normal draws.

    Returns
    -------
    A p value for each model, or NaN with fewer than three subjects.

    Example
    -------
    >>> scores = np.random.default_rng(0).normal([0, 0, -2], 1, (30, 3))
    >>> (p_of_being_best(scores) >= 0.05).tolist()
    [True, True, False]
    """
    n, count = scores.shape
    if n < 3:
        return np.full(count, np.nan)
    means, centred = scores.mean(axis=0), scores - scores.mean(axis=0)
    drawn = centred.T @ np.random.default_rng(seed).standard_normal((DRAWS, n)).T
    p = np.ones(count)
    for model in range(count):
        lead, length = means - means[model], np.linalg.norm(centred - centred[:, [model]], axis=0)
        rivals = np.hypot(lead, length / n**0.5) > tie
        if not (lead[rivals] > 0).any():
            continue
        length = np.maximum(length[rivals], np.finfo(float).eps)
        t = (lead[rivals] / length).max() * (n * (n - 1)) ** 0.5
        leads = drawn[rivals]
        leads -= drawn[model]
        leads /= length[:, None]
        largest = leads.max(axis=0)
        p[model] = (1 + (largest >= -ndtri(stdtr(n - 1, -t))).sum()) / (1 + DRAWS)
    return p
