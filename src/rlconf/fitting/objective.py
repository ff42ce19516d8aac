"""What a search minimises: minus the log posterior of some responses, over some parameters."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from rlconf.fitting.problem import Problem
from rlconf.fitting.regressions import Design
from rlconf.models.parameters import Parameter
from rlconf.models.responses.families import Fit
from rlconf.stats.quadratic import SlopePrior

# The search runs on the logit of each range, widened by a margin. A likelihood can peak on a
# bound, which a margin brings within reach; a prior keeps its posterior off the bounds.
ML_MARGIN, PRIOR_MARGIN = 1e-3, 1e-9


class Space:
    """Search coordinates, which run along the last axis."""

    def __init__(self, parameters: Mapping[str, Parameter], margin: float) -> None:
        self.parameters, self.names = parameters, tuple(parameters)
        bounds = np.array([(p.lower, p.upper) for p in parameters.values()], float).reshape(-1, 2)
        self.lower, self.upper = bounds.T
        self.limit = -np.log(margin / (1 - margin))
        self._width = (self.upper - self.lower) / (1 - 2 * margin)
        self._origin = self.lower - margin * self._width

    def values(self, points: np.ndarray) -> np.ndarray:
        return self._origin + self._width / (1 + np.exp(-points))

    def points(self, values: np.ndarray) -> np.ndarray:
        share = (values - self._origin) / self._width
        return np.log(share / (1 - share))

    def slopes(self, points: np.ndarray) -> np.ndarray:
        """How fast each parameter changes along its coordinate."""
        return self._width / (2 + 2 * np.cosh(points))


class Prior:
    """The one that each parameter states. Slopes and criteria have none."""

    def log_density(self, space: Space, points: np.ndarray, subjects: np.ndarray) -> np.ndarray:
        values = space.values(points)
        logs = (p.log_prior(values[..., i]) for i, p in enumerate(space.parameters.values()))
        return sum(logs, np.zeros(points.shape[:-1]))

    def log_stretch(self, space: Space, point: np.ndarray) -> float:
        """From a volume of search coordinates to one of what the density is over."""
        return np.log(space.slopes(point)).sum()

    def of_slopes(self, names: Sequence[str], subject: int) -> SlopePrior | None:
        return None


class ReadoutFit(NamedTuple):
    terms: list[str]
    fit: Fit


class Objective:
    """It searches `names`. The other free parameters stay as `held`, a value a subject.

    Slopes and criteria are solved for inside: exactly on a job's first lane, and to second order
    on the others, which is as exact as the derivatives that those lanes serve.
    """

    def __init__(
        self,
        problem: Problem,
        responses: Sequence[str],
        names: Sequence[str],
        held: Mapping[str, np.ndarray],
        prior: Prior | None,
    ) -> None:
        self.problem, self.held, self.prior = problem, held, prior
        searched = {name: problem.parameters[name] for name in names}
        self.space = Space(searched, PRIOR_MARGIN if prior else ML_MARGIN)
        self.direct = [response for response in responses if response not in problem.regressions]
        self.regressed = [response for response in responses if response in problem.regressions]
        self._warm: dict[tuple[str, int], Fit] = {}

    def __call__(self, points: np.ndarray, subjects: np.ndarray) -> np.ndarray:
        """From [job, lane, coordinate] to [job, lane]."""
        searched, total = self.space.values(points), self.log_prior(points, subjects)
        total += self.problem.log_likelihood(self.direct, self.lanes(searched, subjects), subjects)
        for subject in dict.fromkeys(subjects.tolist() if self.regressed else ()):
            jobs = np.flatnonzero(subjects == subject)
            for response in self.rated(subject):
                total[jobs] += self._regressed(response, subject, searched[jobs])
        return -total

    def _regressed(self, response: str, subject: int, searched: np.ndarray) -> np.ndarray:
        """A regression's objective as [job, lane], from one subject's jobs."""
        together = self.design(response, subject, np.concatenate(searched))
        scores = np.empty(searched.shape[:2])
        for job, x in enumerate(np.split(together.x, len(searched))):
            fit = self.regress(response, subject, together._replace(x=x))
            near = fit.approximate(x, together.nonnegative)
            scores[job] = fit.objective + near - near[0]
        return scores

    def log_prior(self, points: np.ndarray, subjects: np.ndarray) -> np.ndarray:
        if self.prior is None:
            return np.zeros(points.shape[:-1])
        return self.prior.log_density(self.space, points, subjects)

    def lanes(self, searched: np.ndarray, subjects: np.ndarray) -> dict[str, np.ndarray]:
        """Every free parameter, from the searched ones' values as [job, lane, parameter]."""
        held = {name: value[subjects, None] for name, value in self.held.items()}
        return held | {name: searched[..., i] for i, name in enumerate(self.space.names)}

    def design(self, response: str, subject: int, searched: np.ndarray) -> Design:
        """At values [lane, parameter]."""
        values = self.lanes(searched[None], np.array([subject]))
        own = {name: value[0] for name, value in values.items()}
        return self.problem.regressions[response].design(subject, own)

    def rated(self, subject: int) -> list[str]:
        return [response for response in self.regressed if self.problem.counts(response)[subject]]

    def regress(self, response: str, subject: int, design: Design, start: Fit | None = None) -> Fit:
        regressions, key = self.problem.regressions[response], (response, subject)
        names = [regressions.model.slope_name(term) for term in design.terms]
        prior = self.prior.of_slopes(names, subject) if self.prior else None
        start = start or self._warm.get(key)
        # A fit that ran off to infinity is a poor start for the next.
        fit = regressions.fit(
            subject, design, None if start is None or start.flags else start, prior
        )
        self._warm[key] = fit
        return fit

    def regressions(self, subject: int, searched: np.ndarray) -> dict[str, ReadoutFit]:
        """The exact fits at one set of values."""
        designs = {r: self.design(r, subject, searched[None]) for r in self.rated(subject)}
        return {r: ReadoutFit(d.terms, self.regress(r, subject, d)) for r, d in designs.items()}
