"""An agent's latent variables and predictions on recorded trials, from each subject's fit."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from rlconf.errors import InputError
from rlconf.models.agent import Agent
from rlconf.models.latents import Latents
from rlconf.models.learner import Learner
from rlconf.models.observer_options import as_text
from rlconf.models.parameters import Parameter
from rlconf.models.ratings import is_fit, score
from rlconf.models.readout import Readout
from rlconf.models.replay import OBSERVED, Replay
from rlconf.models.units import Units

Rows = Sequence[Mapping[str, Any]]
Arrays = dict[str, np.ndarray]
DIFFERENCES = ("dq", "signed_dq", "prediction_error")


def parameter_values(agent: Agent, fits: Rows) -> Arrays:
    """A row a subject and one lane. What a fit left out had no effect on its trials."""
    starts = agent.choice.starts if agent.choice else {}
    usual = {name: starts.get(name, p.middle) for name, p in agent.parameters.items()}
    if "choice" in agent.readouts:
        usual |= dict.fromkeys(agent.readouts["choice"].parameter_names, 0)
    values = {}
    for name in (name for name in usual if name not in agent.fixed):
        if any(name not in fit for fit in fits):
            raise InputError(f"Model {agent.name} needs a value for {name}.")
        stated = _checked(name, [fit[name] for fit in fits], agent.parameters.get(name))
        values[name] = np.where(np.isnan(stated), usual[name], stated)
    return values


def _checked(name: str, values: list[Any], parameter: Parameter | None) -> np.ndarray:
    try:
        column = np.array(values, float)[:, None]
    except (TypeError, ValueError) as error:
        raise InputError(f"The values of {name} must be numbers: {error}.") from None
    if parameter:
        # A table may have been saved with few digits.
        beyond = np.abs(column - parameter.middle) > 0.5001 * (parameter.upper - parameter.lower)
        if beyond.any():
            raise InputError(
                f"{name} must lie within {parameter.lower:g} to {parameter.upper:g}, "
                f"not at {column[beyond][0]:g}."
            )
    return column


def predict_trials(trials: pd.DataFrame, agent: Agent, fits: Rows) -> pd.DataFrame:
    """The columns that `rlconf.predict` adds. `fits` are in the order of the table's subjects."""
    sds = np.array([fit.get("outcome_sd", np.nan) for fit in fits], float)
    replay, values = Replay(trials, agent, fitted_sds=sds), parameter_values(agent, fits)
    latents = Latents(replay, values, replay.everything.batch(np.arange(len(fits))))
    columns, scores = _latent_columns(latents), {}
    if agent.choice:
        chances, scores["choice"] = score_choices(replay, agent, latents)
        columns |= _by_position("p", chances, replay)
        if "choice" in agent.readouts:
            columns["expected"] = chances[1] + 0 * scores["choice"]
    ratings = [readout for response, readout in agent.readouts.items() if response != "choice"]
    for readout in ratings:
        expected, scores[readout.response] = score_readout(replay, readout, values, fits)
        if readout is ratings[0]:
            columns["expected"] = expected
        if len(agent.responses) > 1:
            columns[f"expected_{readout.response}"] = expected
    if len(scores) > 1:
        columns |= {f"log_likelihood_{response}": own for response, own in scores.items()}
    stacked = np.stack(list(scores.values()))
    columns["log_likelihood"] = np.where(np.isnan(stacked).all(0), np.nan, np.nansum(stacked, 0))
    table = pd.DataFrame(columns, index=trials.index)
    if values:
        # Without one estimate, a subject's latent variables would be those of made-up values.
        failed = [all(pd.isna(fit[name]) for name in values) and _failed(fit) for fit in fits]
        table[np.repeat(failed, np.diff(replay.starts))] = np.nan
    return table


def in_outcome_units(predicted: pd.DataFrame, agent: Agent) -> pd.DataFrame:
    """The values and errors of `predict_trials`, as the table has its outcomes."""
    learner, observer = agent.learner, agent.observer
    if learner and not learner.is_observer:
        levels = [name for name in learner.learned_context if _is_outcome(learner, name)]
        context = predicted[levels] * agent.units.scale + agent.units.origin
        return rescale_values(predicted, learner, agent.units).assign(**context)
    if not observer:
        return predicted
    low, high = observer.get("reward_range", (0, 1))
    if learner and learner.name == "beta":
        predicted = rescale_values(predicted, learner, Units(high - low, low))
    elif "prediction_error" in predicted:
        predicted = predicted.assign(prediction_error=predicted["prediction_error"] * (high - low))
    return predicted.assign(observed_by=as_text(observer))


def rescale_values(predicted: pd.DataFrame, learner: Learner, units: Units) -> pd.DataFrame:
    """Undo these units, unless the learner's values have none."""
    if learner.value_of is None:
        return predicted
    origin = units.origin if learner.value_of == "outcome" else 0.0
    values = predicted.filter(regex=r"^q_(left|right|chosen|unchosen|\d+)$")
    offered = values.filter(regex=r"\d" if "q_1" in values else "left|right").count(axis=1)
    return predicted.assign(
        **(values * units.scale + origin),
        **(predicted[list(DIFFERENCES)] * units.scale),
        sum_q=predicted["sum_q"] * units.scale + origin * offered,
    )


def _is_outcome(learner: Learner, field: str) -> bool:
    return field == "v" or learner.context_state[field] == learner.start


def score_choices(replay: Replay, agent: Agent, latents: Latents) -> tuple[np.ndarray, np.ndarray]:
    """Each position's chance on every row, and the log likelihood of the scored choices."""
    assert agent.choice
    episode = replay.episode
    with np.errstate(divide="ignore", invalid="ignore"):
        chances = agent.choice.probabilities(latents)[..., 0]
        logs = np.log(chances[episode.side, np.arange(len(episode.side))])
    scored = (episode.side >= 0) & episode.free
    if "choice" in agent.readouts:
        scored = agent.readouts["choice"].applies(replay)
    return chances, np.where(scored, logs, np.nan)


def score_readout(
    replay: Replay, readout: Readout, values: Arrays, fits: Rows
) -> tuple[np.ndarray, np.ndarray]:
    """Every row's expected response and log likelihood, NaN where there is none."""
    expected, logs = np.full((2, len(replay.trials)), np.nan)
    applies, y = readout.applies(replay), readout.given(replay)
    for subject, fit in enumerate(fits):
        if not is_fit(readout, fit):
            if "n_trials" not in fit:
                raise readout.error(
                    "predictions need a row of a fit, with its slopes and criteria."
                )
            continue
        latents = subject_latents(replay, values, subject)
        rows = latents.batch.rows
        eta = readout.predictor(readout.regressors(latents, latents.values), fit, len(rows))
        usable = applies[rows] & np.isfinite(eta)
        expected[rows[usable]], logs[rows[usable]] = score(
            readout, eta[usable], y[rows[usable]], fit
        )
    return expected, logs


def subject_latents(replay: Replay, values: Arrays, subject: int) -> Latents:
    own = {name: value[subject, None] for name, value in values.items()}
    return Latents(replay, own, replay.everything.batch(np.array([subject])))


def _failed(fit: Mapping[str, Any]) -> bool:
    return pd.isna(fit.get("nll", np.nan))


def _latent_columns(latents: Latents) -> Arrays:
    replay, learner = latents.replay, latents.replay.agent.learner
    columns: Arrays = {}
    if replay.agent.observer:
        names = OBSERVED if learner is None or learner.is_observer else ("p", "overall")
        columns |= {name: latents[name][:, 0] for name in names if name not in replay.supplied}
    if learner is None:
        return columns
    for field in ["q"] if learner.is_observer else learner.remembered:
        columns |= _by_position(field, latents.own.options[field][..., 0], replay)
        columns |= {f"{field}_{v}": latents[f"{field}_{v}"][:, 0] for v in ("chosen", "unchosen")}
    if not learner.is_observer:
        columns |= {name: x[:, 0] for name, x in latents.own.context.items()}
    return columns | {name: latents[name][:, 0] for name in (*DIFFERENCES, "sum_q")}


def _by_position(name: str, x: np.ndarray, replay: Replay) -> Arrays:
    """Left and right, and where there are more options, their places in `offered`."""
    count = replay.episode.count
    sides = {"left": 0, "right": 1} if name != "p" else {"right": 1}
    columns = {f"{name}_{side}": np.where(count > 2, np.nan, x[at]) for side, at in sides.items()}
    if len(x) > 2:
        columns |= {f"{name}_{at + 1}": np.where(at < count, x[at], np.nan) for at in range(len(x))}
    return columns
