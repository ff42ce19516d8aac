"""The one simulator. Choices feed back into learning; ratings and RTs are drawn afterwards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from rlconf.data.design import respond
from rlconf.errors import InputError
from rlconf.models.agent import Agent
from rlconf.models.episode import single_rows
from rlconf.models.latents import Latents
from rlconf.models.prediction import Arrays, Rows, parameter_values, subject_latents
from rlconf.models.ratings import draw, generating_fit, is_fit
from rlconf.models.readout import Readout, Regressors
from rlconf.models.replay import OBSERVED, Replay, is_observed

Generators = Sequence[np.random.Generator]


def simulate_agent(
    table: pd.DataFrame, agent: Agent, parameters: Rows, generators: Generators
) -> tuple[pd.DataFrame, list[dict[str, Any]]]:
    """A settled agent's trials, and each subject's parameters with the slopes that they implied.

    `table` is a design if the agent chooses, and else trials whose choices it takes as they are.
    Each subject has a row of `parameters` and a generator, so that none depends on another. A
    response is drawn where the table has one now or, if a subject has none, wherever it applies.
    """
    values, rows = parameter_values(agent, parameters), [dict(row) for row in parameters]
    if agent.choice:
        if is_observed(table):
            table = table.drop(columns=[*OBSERVED, "observed_by"], errors="ignore")
        table = respond(table, _play(Replay(table, agent, playing=True), values, generators))
    for readout in _in_drawing_order(agent):
        replay, drawn = Replay(table, agent), np.full(len(table), np.nan)
        for subject, rng in enumerate(generators):
            latents = subject_latents(replay, values, subject)
            rows[subject] = _respond(readout, latents, rows[subject], rng, drawn)
        timed = readout.likelihood == "lognormal"
        table = table.assign(**{readout.response: np.exp(drawn) if timed else drawn})
    return table, rows


def _in_drawing_order(agent: Agent) -> Iterator[Readout]:
    """A response that is a term of another is drawn before it."""
    left = {response: own for response, own in agent.readouts.items() if response != "choice"}
    while left:
        ready = [response for response, own in left.items() if own.variables.isdisjoint(left)]
        if not ready:
            raise InputError(
                f"Model {agent.name} cannot be simulated: {' and '.join(left)} would have to be "
                "known before being drawn. Drop the term that closes the circle."
            )
        yield left.pop(ready[0])


def _play(replay: Replay, values: Arrays, generators: Generators) -> np.ndarray:
    """The position taken on each trial. All the blocks of all the subjects step together."""
    agent, episode, lengths = replay.agent, replay.episode, np.diff(replay.starts)
    assert agent.choice
    draws = np.concatenate([rng.random(n) for rng, n in zip(generators, lengths, strict=True)])
    subjects, everything = replay.subject_of_row, replay.everything.mask

    def latents_on(rows: np.ndarray) -> Latents:
        by_row = {name: value[subjects[rows]] for name, value in values.items()}
        return Latents(replay, by_row, single_rows(rows, everything))

    episode.side[:] = 0
    order = np.argsort(episode.time, kind="stable")
    for start, stop in pairwise([0, *np.bincount(episode.time).cumsum()]):
        rows = order[start:stop]
        if (free := rows[episode.free[rows]]).size:
            with np.errstate(all="ignore"):
                chances = agent.choice.probabilities(latents_on(free))[..., 0]
            if np.isnan(chances).any():
                raise InputError(f"Model {agent.name} gives chances that are not numbers.")
            passed = (chances.cumsum(axis=0) <= draws[free]).sum(axis=0)
            episode.side[free] = np.minimum(passed, episode.count[free] - 1)
        latents = latents_on(rows)
        replay.learning.learn(latents.values, latents.batch)
        if agent.choice.needs_observer and replay.observing is not replay.learning:
            replay.observing.learn({}, latents.batch)
    return episode.side


def _respond(
    readout: Readout,
    latents: Latents,
    parameters: dict[str, Any],
    rng: np.random.Generator,
    drawn: np.ndarray,
) -> dict[str, Any]:
    """Write one subject's responses into `drawn`, and return their parameters as a fit has them."""
    replay, rows = latents.replay, latents.batch.rows
    asked, recorded = readout.applies(replay)[rows], ~np.isnan(readout.given(replay)[rows])
    asked = asked & recorded if recorded.any() else asked
    # A fitted subject who gave no such responses gives none again.
    if not asked.any() or ("n_trials" in parameters and not is_fit(readout, parameters)):
        return parameters
    rows, noise = rows[asked], rng.standard_normal(np.count_nonzero(asked))

    def regressors() -> Regressors:
        found = readout.regressors(latents, latents.values, drawn)
        for name, x in found.items():
            readout.require_finite(name, x[asked], replay, rows)
        return {name: x[asked] for name, x in found.items()}

    if not is_fit(readout, parameters):
        # Responses of the usual size stand in for the previous ones, which are yet to be drawn.
        drawn[rows] = draw(
            readout, 0 * noise, noise, generating_fit(readout, {}, 1, parameters, rng)
        )
        parameters = generating_fit(readout, regressors(), len(rows), parameters, rng)
    # A response may depend on the one before. With the noise held, each pass settles a further
    # trial at least, and in practice nearly all.
    x = regressors()
    for _ in range(len(rows) + 1):
        drawn[rows] = draw(readout, readout.predictor(x, parameters, len(rows)), noise, parameters)
        earlier, x = x, regressors()
        if all(np.allclose(x[name], earlier[name], rtol=0, atol=1e-10) for name in x):
            break
    return parameters
