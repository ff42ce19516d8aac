"""Where to start local searches, judged from an even spread of points."""

from functools import cache

import numpy as np

from rlconf.fitting.objective import Objective

# Screening covers these logits: for a rate from 0.002 to 0.99, and for a signed parameter its ends.
SCREENED, SCREENED_SIGNED = (-6.0, 4.5), (-4.0, 4.0)
# Subjects with more trials are screened a few parameter sets at a time.
LONG, FEW_LANES = 4000, 16
POINTS_PER_DIMENSION = 96
NEIGHBOURS_PER_DIMENSION = 2
MAX_BOTTOMS = 8
SEPARATED_STARTS = 8


def screened_starts(
    objective: Objective,
    subjects: np.ndarray,
    origins: np.ndarray,
    seed: int,
    most: int = 16,
    profiled: bool = True,
) -> np.ndarray:
    """Starts as [subject, start, coordinate], padded with NaN.

    Those without a start of their own are spread out, each set with the responses' own best values
    if `profiled`. The others, and the regressions' parameters, stay at the subject's `origins`.
    """
    space, problem, agent = objective.space, objective.problem, objective.problem.agent
    own = (name for key in objective.direct for name in agent.parameters_of(agent.models[key]))
    spread = {*agent.learner_parameters, *own} - set(agent.starts)
    axes = [axis for axis, name in enumerate(space.names) if name in spread]
    if not axes:
        return origins[:, None]
    unit, neighbours = spread_points(len(axes), seed)
    low, high = np.where(space.lower[axes, None] < 0, SCREENED_SIGNED, SCREENED).T
    points = origins[:, None].repeat(len(unit), axis=1)
    points[..., axes] = low + (high - low) * unit

    longest = max(problem.counts(key).max() for key in objective.direct)
    lanes = POINTS_PER_DIMENSION if longest < LONG else FEW_LANES
    owners = subjects.repeat(len(unit) // lanes)
    values = objective.lanes(space.values(points).reshape(len(owners), lanes, -1), owners)
    scores = np.zeros(points.shape[:2])
    for key in objective.direct:
        response = agent.models[key]
        cells = {c: n for n in response.profiled for c in agent.cells_of(n) if c in space.names}
        if profiled and cells:
            *best, logs = problem.evaluate(key, response.profile, values, owners)
            found = space.values(points)
            for cell, name in cells.items():
                axis = space.names.index(cell)
                found[..., axis] = best[response.profiled.index(name)].reshape(scores.shape)
                points[..., axis] = space.points(found)[..., axis]
        else:
            logs = problem.log_likelihood([key], values, owners)
        scores += logs.reshape(scores.shape)
    scores += objective.log_prior(points, subjects)

    starts = np.full((len(subjects), most, len(space.names)), np.nan)
    first_values = space.values(origins)
    for row, subject in enumerate(subjects.tolist()):
        for key, (_, fit) in objective.regressions(subject, first_values[row]).items():
            design = objective.design(key, subject, space.values(points[row]))
            scores[row] += fit.approximate(design.x, design.nonnegative)
        costs = np.where(np.isnan(scores[row]), np.inf, -scores[row])
        chosen = choose_starts(costs, neighbours)[:most]
        starts[row, : len(chosen)] = points[row, chosen]
    return starts


@cache
def spread_points(dimensions: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """A randomly shifted low-discrepancy set in the unit cube, and each point's neighbours."""
    # Roberts' R_d sequence steps by the powers of the root of x^(d + 1) = x + 1.
    root = np.roots([1, *[0] * (dimensions - 1), -1, -1]).real.max()
    steps = root ** -np.arange(1.0, dimensions + 1)
    shift = np.random.default_rng(seed).random(dimensions)
    points = (shift + np.arange(POINTS_PER_DIMENSION * dimensions)[:, None] * steps) % 1
    distances = ((points[:, None] - points) ** 2).sum(axis=2)
    return points, distances.argsort(axis=1)[:, 1 : 1 + NEIGHBOURS_PER_DIMENSION * dimensions]


def choose_starts(values: np.ndarray, neighbours: np.ndarray) -> list[int]:
    """The lowest points that have no lower neighbour, and the lowest that are well apart."""
    order = values.argsort(kind="stable")
    is_bottom = values <= values[neighbours].min(axis=1)
    starts = order[is_bottom[order]][:MAX_BOTTOMS].tolist()
    # Two optima on one ridge can share a basin at this resolution.
    covered: set[int] = set()
    for _ in range(SEPARATED_STARTS):
        point = next(point for point in order.tolist() if point not in covered)
        covered |= {point, *neighbours[point].tolist()}
        starts += [point] * (point not in starts)
    return starts
