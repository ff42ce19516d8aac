"""The compiled sums of `beta_posterior.py`."""

import numpy as np

from rlconf.compiling import jit
from rlconf.stats.vector_math import EXACT, FUSED, dot, exp

# A line of nodes whose log density is this far below the peak changes no sum, and most lines are.
NEGLIGIBLE = -40.0


@jit(**FUSED)
def add_masses(
    totals: np.ndarray,
    rows: np.ndarray,
    basis: np.ndarray,
    along_x: np.ndarray,
    along_y: np.ndarray,
) -> None:
    """Add the densities of these rows' posteriors to their margins. `basis` is [term, y, x]."""
    _, lines, nodes = basis.shape
    logs, highest, density = np.empty((lines, nodes)), np.empty(nodes), np.empty(nodes)
    ones = np.ones(nodes)
    for row in rows:
        n, of_rewards, of_rests = totals[row, 0], totals[row, 1], totals[row, 2]
        for x in range(nodes):
            highest[x] = -np.inf
        for y in range(lines):
            for x in range(nodes):
                own = n * basis[0, y, x] + of_rewards * basis[1, y, x] + of_rests * basis[2, y, x]
                logs[y, x] = own = own + basis[3, y, x]
                highest[x] = own if own > highest[x] else highest[x]
        peak = -np.inf
        for x in range(nodes):
            peak = max(peak, highest[x])
        for y in range(lines):
            counts = False
            for x in range(nodes):
                counts |= logs[y, x] > peak + NEGLIGIBLE
            if counts:
                for x in range(nodes):
                    density[x] = exp(max(logs[y, x] - peak, 2 * NEGLIGIBLE), EXACT)
                    along_x[row, x] += density[x]
                along_y[row, y] += dot(density, ones)
