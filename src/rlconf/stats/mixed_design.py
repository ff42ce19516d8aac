"""A mixed model's columns: which vary by group, and a few rows a group that stand for them all."""

import math
from functools import cached_property

import numpy as np

from rlconf.compiling import jit
from rlconf.errors import InputError
from rlconf.stats.formula import INTERCEPT, Regression
from rlconf.stats.vector_math import dot

# A term is redundant if those before it leave less than this share of its length unexplained.
COLLINEAR = 1e-10


class MixedDesign:
    """Fixed and random columns, recombined to be uncorrelated with unit mean square.

    The random covariance is unrestricted, so this leaves the model as it is and makes the fit
    independent of the columns' units. `fixed_basis` and `random_basis` map coefficients back.

    `reduced` is [group, column, row]. Its columns are the random ones, the fixed ones, and what
    least squares leaves of the response. They have the same products as the group's own rows.
    """

    def __init__(self, regression: Regression) -> None:
        self.response, self.group = regression.response, regression.group
        self.sizes = np.bincount(self.group)
        fixed, random = regression.fixed, regression.random
        self.n, self.p = n, p = fixed.values.shape
        named = {INTERCEPT: np.ones(n)}
        for matrix in filter(None, (fixed, random)):
            named |= zip(matrix.terms, matrix.values.T, strict=True)
        names = list(named)
        self.columns = np.array([*named.values(), self.response])
        self.roots = roots = _group_roots(self.columns, self.group, self.sizes)

        self.fixed_terms = fixed.terms
        self.random_terms = random.terms if random else _varying_terms(roots, names, fixed.terms)
        self.q = q = len(self.random_terms)
        self.fixed_places = [names.index(term) for term in self.fixed_terms]
        self.random_places = [names.index(term) for term in self.random_terms]
        self.fixed_basis, self.least_squares = self._basis(roots, self.fixed_places, names)
        self.random_basis = self.fixed_basis
        if self.random_places != self.fixed_places:
            self.random_basis, _ = self._basis(roots, self.random_places, names)

        self.mixing = np.zeros((q + p + 1, len(self.columns)))
        self.mixing[:q, self.random_places] = self.random_basis.T
        self.mixing[q:-1, self.fixed_places] = self.fixed_basis.T
        self.mixing[-1] = -self.least_squares @ self.mixing[q:-1]
        self.mixing[-1, -1] = 1
        self.reduced = self.mixing @ roots

    @cached_property
    def within(self) -> np.ndarray:
        """Whether each fixed column varies within any group."""
        _, _, counts = _less_group_means(self.roots)
        return counts[self.fixed_places] > 0

    def predict(self, beta: np.ndarray, effects: np.ndarray) -> np.ndarray:
        """The linear predictor of each observation, given a row of `effects` for each group."""
        weights = effects @ self.mixing[: self.q] + beta @ self.mixing[self.q : -1]
        return _weighted(self.columns, weights, self.group)

    def _basis(
        self, roots: np.ndarray, places: list[int], names: list[str]
    ) -> tuple[np.ndarray, np.ndarray]:
        """The orthonormal basis of some columns, and the response's coefficients in it."""
        k = len(places)
        if k == 0:
            raise InputError("The fixed or random part has no terms. Use '1' for an intercept.")
        if self.n <= k:
            raise InputError(f"{self.n} complete rows are too few for {k} terms.")
        stacked = roots.swapaxes(0, 1).take([*places, -1], axis=0).reshape(1, k + 1, -1)
        root = lower_roots(stacked)[0] / math.sqrt(self.n)
        redundant = root.diagonal() ** 2 <= COLLINEAR**2 * np.vecdot(root, root)
        if redundant[:k].any():
            raise InputError(
                f"{names[places[redundant.argmax()]]!r} is constant or collinear with the terms "
                "before it, so its effect cannot be estimated. Remove it from the formula."
            )
        return np.linalg.inv(root[:k, :k].T), root[k, :k]


def _varying_terms(roots: np.ndarray, names: list[str], fixed: list[str]) -> list[str]:
    """The terms whose slope the groups' own rows can estimate, and the intercept for the others.

    That leaves out a between-group term, and its product with a within-group one. Each round
    keeps the term that is new to the most groups, so the order of the terms is no matter.
    """
    rest, floors, counts = _less_group_means(roots)
    kept = [0]
    if INTERCEPT not in fixed and (counts[1:] >= 2).all():
        rest, kept = roots[:, :-1].copy(), []
        rest[:, 0] = 0
    while counts[best := int(counts.argmax())] >= 2:
        kept.append(best)
        counts = _take_out(rest, floors, best)
    return [names[place] for place in sorted(kept)]


def _less_group_means(roots: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The terms less the intercept, the sizes that count as zero, and `_take_out`'s counts."""
    rest = roots[:, :-1].copy()
    floors = COLLINEAR**2 * np.vecdot(rest, rest)
    return rest, floors, _take_out(rest, floors, 0)


@jit(error_model="numpy")
def _take_out(columns: np.ndarray, floors: np.ndarray, pivot: int) -> np.ndarray:
    """Project a column out of all, group by group. Count the groups where each has any left."""
    groups, k, rows = columns.shape
    counts = np.zeros(k)
    for g in range(groups):
        axis = columns[g, pivot].copy()
        squares = dot(axis, axis)
        for j in range(k):
            column = columns[g, j]
            share = dot(axis, column) / squares if squares > floors[g, pivot] else 0.0
            for row in range(rows):
                column[row] -= share * axis[row]
            counts[j] += dot(column, column) > floors[g, j]
    return counts


@jit(error_model="numpy")
def lower_roots(stack: np.ndarray) -> np.ndarray:
    """A lower triangle T with T T' = A A' for each A, by Gram-Schmidt. It overwrites `stack`."""
    count, k, rows = stack.shape
    roots = np.zeros((count, k, k))
    for g in range(count):
        for j in range(k):
            pivot = stack[g, j]
            squares = dot(pivot, pivot)
            if squares == 0:
                continue
            roots[g, j, j] = math.sqrt(squares)
            for i in range(j + 1, k):
                other = stack[g, i]
                share = dot(pivot, other) / squares
                roots[g, i, j] = share * roots[g, j, j]
                for row in range(rows):
                    other[row] -= share * pivot[row]
    return roots


@jit
def _group_roots(columns: np.ndarray, group: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    k, n = columns.shape
    ends, order = np.zeros(len(sizes), np.intp), np.empty(n, np.intp)
    for g in range(1, len(sizes)):
        ends[g] = ends[g - 1] + sizes[g - 1]
    for row in range(n):
        order[ends[group[row]]] = row
        ends[group[row]] += 1
    roots = np.zeros((len(sizes), k, k))
    for g in range(len(sizes)):
        own, rows = np.empty((1, k, sizes[g])), order[ends[g] - sizes[g] : ends[g]]
        for j in range(k):
            for place in range(sizes[g]):
                own[0, j, place] = columns[j, rows[place]]
        root = lower_roots(own)
        for j in range(k):
            for i in range(j + 1):
                roots[g, j, i] = root[0, j, i]
    return roots


@jit
def _weighted(columns: np.ndarray, weights: np.ndarray, group: np.ndarray) -> np.ndarray:
    total = np.zeros(len(group))
    for row in range(len(group)):
        for j in range(len(columns)):
            total[row] += weights[group[row], j] * columns[j, row]
    return total
