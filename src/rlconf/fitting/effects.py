"""Which parameters can change a subject's likelihood at all.

One may act only where another is away from its middle, as a trace's rate does on its weight, so
each is moved at several points spread over all the ranges.
"""

from functools import cache

import numpy as np

from rlconf.fitting.objective import Objective

POINTS = 8


def has_effect(objective: Objective, subjects: np.ndarray) -> np.ndarray:
    """As [subject, searched parameter]."""
    space, agent = objective.space, objective.problem.agent
    k = len(space.names)
    moves = np.zeros((len(subjects), k), bool)
    if not (k and len(subjects)):
        return moves
    # Near the ends of a slope's range the likelihood underflows, and nothing would seem to matter.
    steep = agent.starts
    low, high = np.array(
        [p.simulated if n in steep else (p.lower, p.upper) for n, p in space.parameters.items()]
    ).T
    values = low + (high - low) * _shares(k)
    if objective.direct:
        lanes = objective.lanes(np.broadcast_to(values, (len(subjects), *values.shape)), subjects)
        scores = objective.problem.log_likelihood(objective.direct, lanes, subjects).reshape(
            -1, POINTS, k + 1
        )
        same = np.isclose(scores[..., 1:], scores[..., :1], rtol=1e-13, atol=0, equal_nan=True)
        moves |= ~same.all(axis=1) | ~np.isfinite(scores).any(axis=(1, 2))[:, None]
    for row, subject in enumerate(subjects.tolist()):
        for response in objective.rated(subject) if not moves[row].all() else ():
            if np.ptp(objective.problem.regressions[response].responses(subject)[0]) == 0:
                continue
            x = objective.design(response, subject, values).x
            x = x.reshape(POINTS, k + 1, *x.shape[1:])
            # A shift of all trials alike is absorbed by the criteria.
            moved = np.ptp(x[:, 1:] - x[:, :1], axis=3) > 1e-12 * np.abs(x[:, :1]).max(axis=3)
            moves[row] |= moved.any(axis=(0, 2))
    return moves


@cache
def _shares(k: int) -> np.ndarray:
    """Each point of a Latin hypercube, and then that point with one share moved by a half."""
    strata = np.tile((np.arange(POINTS) + 0.4) / POINTS, (k, 1))
    points = np.random.default_rng(0).permuted(strata, axis=1).T
    return ((points[:, None] + np.eye(k + 1, k, -1) / 2) % 1).reshape(-1, k)
