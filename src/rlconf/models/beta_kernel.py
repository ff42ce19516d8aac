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
    terms, logs = basis.reshape(4, lines * nodes), np.empty(lines * nodes)
    highest, density, ones = np.empty(nodes), np.empty(nodes), np.ones(nodes)
    by_count, by_logs, by_rests, prior = terms[0], terms[1], terms[2], terms[3]
    for row in rows:
        n, of_rewards, of_rests = totals[row, 0], totals[row, 1], totals[row, 2]
        for i in range(len(logs)):
            logs[i] = n * by_count[i] + of_rewards * by_logs[i] + of_rests * by_rests[i] + prior[i]
        for x in range(nodes):
            highest[x] = -np.inf
        for y in range(lines):
            line = logs[y * nodes : (y + 1) * nodes]
            for x in range(nodes):
                highest[x] = max(highest[x], line[x])
        peak, margin = -np.inf, along_x[row]
        for x in range(nodes):
            peak = max(peak, highest[x])
        for y in range(lines):
            line, counts = logs[y * nodes : (y + 1) * nodes], 0
            for x in range(nodes):
                counts += line[x] > peak + NEGLIGIBLE
            if counts:
                for x in range(nodes):
                    density[x] = exp(max(line[x] - peak, 2 * NEGLIGIBLE), EXACT)
                for x in range(nodes):
                    margin[x] += density[x]
                along_y[row, y] += dot(density, ones)
