"""Ratings and RTs as regressions with normal noise, whose criteria or SD are each unit's own."""

from collections.abc import Mapping

import numpy as np
from scipy.special import ndtri

from rlconf.errors import InputError
from rlconf.fitting.regressions import Regressions
from rlconf.models.responses.families import criteria_columns
from rlconf.sampling.ordinal_kernel import centred_products, redraw
from rlconf.stats.quadratic import CONSTANT

# The prior of a unit's noise variance: one imagined residual, of this share of their variance.
NOISE_PRIOR = 0.01


def regressor_spreads(
    regressions: Regressions, usual: Mapping[str, float], centred: bool = True
) -> tuple[list[str], np.ndarray]:
    """The terms, and each one's SD in each unit at the `usual` parameters; 0 without a response."""
    values = {name: np.array([value]) for name, value in usual.items()}
    rated = np.flatnonzero(regressions.scored.counts).tolist()
    if not rated:
        raise InputError(f"No trial has a {regressions.model.response} for the model to explain.")
    terms = regressions.design(rated[0], values).terms
    spreads = np.zeros((len(regressions.scored.counts), len(terms)))
    for unit in rated:
        design = regressions.design(unit, values)
        if design.terms != terms:
            raise regressions.model.error(
                f"some subjects have the regressors {', '.join(terms)} and others "
                f"{', '.join(design.terms)}. Write a column of labels as columns of 0 and 1."
            )
        x = design.x[0]
        size = np.sqrt((x * x).mean(axis=1))
        spread = x.std(axis=1) if centred else size
        spreads[unit] = spread * (spread > CONSTANT * size)
    return terms, spreads


def pooled(spreads: np.ndarray) -> np.ndarray:
    """The root mean square of the units' SDs that are not 0."""
    return np.sqrt((spreads**2).sum(axis=0) / np.maximum((spreads > 0).sum(axis=0), 1))


class Response:
    """One response in every chain. A slope is sampled in `slope_units`: the SD of the response,
    or of an ordinal one's noise, for an SD of its regressor.
    """

    def __init__(self, regressions: Regressions, usual: Mapping[str, float], chains: int) -> None:
        self.regressions, self.readout = regressions, regressions.model
        self.edges = regressions.scored.edges
        given = [regressions.responses(unit)[0] for unit in range(len(self.edges) - 1)]
        self.varies = np.array([len(y) > 0 and np.ptp(y) > 0 for y in given])
        terms, spreads = regressor_spreads(regressions, usual)
        spreads *= self.varies[:, None]
        kept = spreads.any(axis=0)
        self.terms = [terms[index] for index in np.flatnonzero(kept)]
        self.without_effect = [self.readout.slope_name(t) for t in terms if t not in self.terms]
        self.names = [self.readout.slope_name(term) for term in self.terms]
        self.informed = spreads[:, kept] > 0
        self.slope_units = self._start(given, chains) / pooled(spreads[:, kept])

    def _start(self, given: list[np.ndarray], chains: int) -> float:
        """Set the `target` [row, chain] and its `precision` [unit, chain], and give its unit."""
        self.target = np.concatenate(given)[:, None].repeat(chains, axis=1)
        self.precision = np.zeros((len(given), chains))
        self._means = np.array([y.mean() if len(y) else np.nan for y in given])
        self._spreads = np.array([y.std() if len(y) else 0 for y in given]) * self.varies
        self.precision[self.varies] = self._spreads[self.varies, None] ** -2
        return float(pooled(self._spreads))

    def rows(self, units: range) -> slice:
        return slice(self.edges[units.start], self.edges[units.stop])

    def products(
        self, units: range, values: Mapping[str, np.ndarray], target: np.ndarray, lanes: int
    ) -> np.ndarray:
        """[X'X | X'y] as [unit, lane, term, term + 1]. A chain's lanes lie together."""
        columns = np.empty((len(self.terms) + 1, len(target), lanes))
        found = self.regressions.designs(np.array(units), values)
        for column, term in zip(columns, self.terms if len(target) else (), strict=False):
            column[:] = found[term]
        columns[-1].reshape(*target.shape, lanes // target.shape[1])[:] = target[..., None]
        bounds = self.edges[units.start : units.stop + 1] - self.edges[units.start]
        products = centred_products(columns, bounds).transpose(0, 3, 1, 2)[:, :, :-1]
        return products * self.slope_units[:, None] * np.append(self.slope_units, 1)

    def predictor(
        self, units: range, values: Mapping[str, np.ndarray], slopes: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """From slopes [unit, chain, term]: [row, chain] about each unit's mean, and those means."""
        counts = np.diff(self.edges[units.start : units.stop + 1])
        eta = np.zeros((counts.sum(), slopes.shape[1]))
        found = self.regressions.designs(np.array(units), values)
        for index, term in enumerate(self.terms if len(eta) else ()):
            eta += found[term] * (slopes[..., index] * self.slope_units[index]).repeat(counts, 0)
        means = _sums(eta, counts) / np.maximum(counts, 1)[:, None]
        return eta - means.repeat(counts, axis=0), means

    def advance(self, units: range, eta: np.ndarray, rng: np.random.Generator) -> None:
        """Redraw what is each unit's own, given the predictor. The intercept is integrated out."""
        own = slice(units.start, units.stop)
        counts = np.diff(self.edges)[own]
        residuals = self.target[self.rows(units)] - self._means[own].repeat(counts)[:, None] - eta
        squares = _sums(residuals**2, counts) + NOISE_PRIOR * self._spreads[own, None] ** 2
        draws = rng.chisquare(np.maximum(counts, 1)[:, None], squares.shape)
        np.divide(draws, squares, out=self.precision[own], where=self.varies[own, None])

    def state(self, offsets: np.ndarray) -> np.ndarray:
        """What is each unit's own, as [unit, chain, ...], given the means of the predictor."""
        sd = np.where(self.varies[:, None], self.precision, np.inf) ** -0.5
        return np.stack([self._means[:, None] - offsets, sd], axis=2)

    def as_fit(self, unit: int, state: np.ndarray) -> dict[str, float]:
        prefix = self.readout.prefix
        return {prefix + "intercept": state[0], prefix + "sd": state[1]}


class OrdinalResponse(Response):
    """Its target is the latent variable. The levels are those that the unit used."""

    def _start(self, given: list[np.ndarray], chains: int) -> float:
        found = [np.unique(y, return_inverse=True, return_counts=True) for y in given]
        self._levels = [levels for levels, _, _ in found]
        self._sizes = np.array(list(map(len, self._levels)))
        self._codes = np.concatenate([codes for _, codes, _ in found])
        edges = np.full((len(given), self._sizes.max() + 1), np.inf)
        self._steps, middles = np.zeros_like(edges), []
        for unit, (_, codes, counts) in enumerate(found):
            shares = np.append(0, counts.cumsum()) / max(len(codes), 1)
            own = edges[unit, : len(shares)] = ndtri(shares)
            middles.append(ndtri((shares[1:] + shares[:-1]) / 2)[codes])
            information = counts * (1 / np.diff(own) ** 2 + 0.5)
            self._steps[unit, 1 : len(counts)] = 2 / np.sqrt(information[1:] + information[:-1])
        self._criteria = edges[:, None].repeat(chains, axis=1)
        self.target = np.concatenate(middles)[:, None].repeat(chains, axis=1)
        self.precision = np.outer(self.varies, np.ones(chains))
        return 1.0

    def advance(self, units: range, eta: np.ndarray, rng: np.random.Generator) -> None:
        own, rows = slice(units.start, units.stop), self.rows(units)
        bounds = self.edges[units.start : units.stop + 1] - rows.start
        layout = self._codes[rows], bounds, self._sizes[own], self._steps[own]
        redraw(eta, *layout, self._criteria[own], self.target[rows], rng)

    def state(self, offsets: np.ndarray) -> np.ndarray:
        return self._criteria + offsets[..., None]

    def as_fit(self, unit: int, state: np.ndarray) -> dict[str, float]:
        columns = criteria_columns(self._levels[unit], state[1 : self._sizes[unit]])
        return {self.readout.prefix + name: value for name, value in columns.items()}


def _sums(x: np.ndarray, counts: np.ndarray) -> np.ndarray:
    totals = np.zeros((len(counts), x.shape[1]))
    totals[counts > 0] = np.add.reduceat(x, (counts.cumsum() - counts)[counts > 0])
    return totals
