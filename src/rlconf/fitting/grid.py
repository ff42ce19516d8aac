"""Search the few parameters on which a regression's regressors depend.

The likelihood can be rugged in them, so the grid is dense, and too dense for a fit at each point.
About one fit, though, the log likelihood is nearly quadratic in the linear predictor, and that
quadratic scores any other regressors with a few dot products. It only proposes: every value that
is kept comes from an exact fit.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from rlconf.fitting.objective import Objective
from rlconf.fitting.regressions import Design
from rlconf.models.responses.families import Fit

# Grid points along each parameter, by the number of parameters. The first gets the most.
GRID = {1: (449,), 2: (113, 15), 3: (33, 9, 9), 4: (17, 7, 7, 7)}
# So many of the screen's peaks, and of its highest points, get an exact fit, unless they trail by
# more than the screen errs. It errs most on a regressor with outliers, such as an inverse variance.
SHORTLIST, SCREEN_ERROR = 20, 20.0
# So many of the exact peaks are climbed, unless they trail by more than a climb gains.
CLIMBS, CLIMB_GAIN = 5, 3.0
# A climb ends when its step is this share of the parameter's range.
PRECISION = 1e-5
MAX_MOVES = 40
# Regressor values held at once, so that they stay in the cache.
CHUNK = 2**17


class GridPoint(NamedTuple):
    """`position` places each parameter between 0 and 1."""

    position: np.ndarray
    design: Design
    fit: Fit
    height: float


class Designs(NamedTuple):
    """A lane for each of the `positions`."""

    positions: np.ndarray
    design: Design
    log_prior: np.ndarray


class Grid(NamedTuple):
    """Over one subject's objective, which has a single regression."""

    objective: Objective
    subject: int

    def values(self, positions: np.ndarray) -> np.ndarray:
        """Even positions crowd toward the bounds, where a rate's effects change fastest."""
        space = self.objective.space
        return space.lower + (space.upper - space.lower) * np.sin(np.pi / 2 * positions) ** 2

    def maximise(self) -> np.ndarray:
        """The best values of the searched parameters."""
        d = len(self.objective.space.names)
        (best,) = self.fit_at(np.full((1, d), 0.5))
        shape = GRID.get(d, (3,) * d)
        # A coarse pass finds a good fit, about which the dense pass is accurate.
        coarse = _grid(tuple(int(size**0.7) + 1 for size in shape))
        best = max(best, self._propose(best, coarse), key=_height)
        grid = _grid(shape)
        scores = np.concatenate([own for own, _ in self._screen(best, grid)]).reshape(shape)
        listed = _shortlist(scores)
        fits = dict(zip(listed.tolist(), self.fit_at(grid[listed], best.fit), strict=True))
        heights = np.full(shape, -np.inf)
        heights.flat[list(fits)] = [_height(fit) for fit in fits.values()]
        for peak in (fits[i] for i in _peaks(heights)[:CLIMBS].tolist()):
            if _height(peak) >= _height(best) - CLIMB_GAIN:
                best = max(best, self._climb(peak, 1 / (np.array(shape) - 1)), key=_height)
        return self.values(best.position)

    def fit_at(self, positions: np.ndarray, start: Fit | None = None) -> list[GridPoint]:
        designs = self._design(positions)
        return [self._fit(designs, lane, start) for lane in range(len(positions))]

    def _fit(self, designs: Designs, lane: int, start: Fit | None) -> GridPoint:
        design = designs.design._replace(x=designs.design.x[lane, None])
        fit = self.objective.regress(self.objective.regressed[0], self.subject, design, start)
        return GridPoint(
            designs.positions[lane], design, fit, fit.objective + designs.log_prior[lane]
        )

    def _design(self, positions: np.ndarray) -> Designs:
        objective, values = self.objective, self.values(positions)
        log_prior = np.zeros(len(values))
        if objective.prior:
            points = objective.space.points(values)[None]
            log_prior = objective.log_prior(points, np.array([self.subject]))[0]
        design = objective.design(objective.regressed[0], self.subject, values)
        return Designs(positions, design, log_prior)

    def _climb(self, best: GridPoint, step: np.ndarray) -> GridPoint:
        """Try ever finer grids around the best point, and keep going where they end."""
        d = len(best.position)
        reach = {1: 12, 2: 4}.get(d, 2 if d < 5 else 1)
        around = 2 * _grid((2 * reach + 1,) * d) - 1
        for _ in range(MAX_MOVES):
            found = self._propose(best, (best.position + step * around).clip(0, 1))
            better = _height(found) > _height(best) + 1e-7
            at_edge = (np.abs(found.position - best.position) > 0.99 * step).any()
            best = found if better else best
            if not (better and at_edge):
                step = step / max(reach, 2)
            if step.min() < PRECISION * reach:
                break
        return best

    def _propose(self, anchor: GridPoint, positions: np.ndarray) -> GridPoint:
        scores, designs = max(self._screen(anchor, positions), key=lambda chunk: chunk[0].max())
        lane = int(scores.argmax())
        stays = (designs.positions[lane] == anchor.position).all()
        return anchor if stays else self._fit(designs, lane, anchor.fit)

    def _screen(
        self, anchor: GridPoint, positions: np.ndarray
    ) -> Iterator[tuple[np.ndarray, Designs]]:
        """The approximate heights, a chunk of the positions at a time."""
        size = max(CHUNK // max(anchor.design.x.size, 1), 1)
        for first in range(0, len(positions), size):
            _, design, log_prior = designs = self._design(positions[first : first + size])
            scores = anchor.fit.approximate(design.x, design.nonnegative) + log_prior
            yield np.where(np.isnan(scores), -np.inf, scores), designs


def _height(node: GridPoint) -> float:
    return -np.inf if np.isnan(node.height) else node.height


@cache
def _grid(shape: tuple[int, ...]) -> np.ndarray:
    """A row for each point of an even grid from 0 to 1."""
    return np.array(list(product(*(np.linspace(0, 1, size) for size in shape))))


def _shortlist(scores: np.ndarray) -> np.ndarray:
    """Flat positions: peaks, highest points, and the top of each line along the first parameter."""
    lines = scores.reshape(len(scores), -1)
    crest = lines.argmax(axis=0) * lines.shape[1] + np.arange(lines.shape[1])
    highest = np.argsort(-scores, axis=None, kind="stable")[:SHORTLIST]
    listed = np.unique(np.concatenate([_peaks(scores)[:SHORTLIST], highest, crest]))
    return listed[scores.flat[listed] >= scores.max() - SCREEN_ERROR]


def _peaks(scores: np.ndarray) -> np.ndarray:
    """The flat positions of the local maxima, highest first. A plateau counts once."""
    peak = np.ones(scores.shape, dtype=bool)
    with np.errstate(invalid="ignore"):
        for axis in range(scores.ndim):
            peak &= np.diff(scores, axis=axis, prepend=-np.inf) > 0
            peak &= np.diff(scores, axis=axis, append=-np.inf) <= 0
    found = np.flatnonzero(peak)
    return found[np.argsort(-scores.flat[found], kind="stable")]
