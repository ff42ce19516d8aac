"""Outcomes as an observer takes them, and the noise that it takes them to have."""

import numpy as np
import pandas as pd

from rlconf.errors import InputError
from rlconf.models.episode import Episode, by_position
from rlconf.models.observers import Options
from rlconf.models.units import shown_outcomes, tame

MIDPOINTS = ("gain_midpoint", "loss_midpoint", "midpoint")


def observed_rewards(observer: Options, trials: pd.DataFrame, outcomes: np.ndarray) -> np.ndarray:
    """`outcomes` has a row a trial and a column a position, and is NaN where nothing is shown."""
    if observer["kind"] == "bernoulli":
        return _better_outcomes(observer, trials, outcomes)
    if observer["kind"] != "beta":
        return outcomes
    low, high = observer["reward_range"]
    if (outside := outcomes[(outcomes < low) | (outcomes > high)]).size:
        raise InputError(
            f"The Beta observer expects outcomes from {low} to {high}, but one is "
            f"{outside[0]:g}. Set the observer's reward_range."
        )
    return (outcomes - low) / (high - low)


def reward_spread(
    observer: Options, trials: pd.DataFrame, episode: Episode, rewards: np.ndarray
) -> np.ndarray:
    """The SD stated for the trial, else for the option, else the subject's pooled SD."""
    tau = np.full(rewards.shape, np.nan)
    if "sd_left" in trials and "sd_right" in trials:
        tau[:, :2] = trials[["sd_left", "sd_right"]].to_numpy(dtype=float)
    elif "outcome_sd" in trials:
        tau = by_position(episode, trials["outcome_sd"].to_numpy(dtype=float), tau[:, 0])
    shown = ~np.isnan(rewards)
    if (tau[shown] <= 0).any():
        raise InputError("outcome_sd must be above 0. Leave it empty where it is not known.")
    if not np.isnan(tau[episode.options >= 0]).any():
        return tau

    width = np.ptp(observer["reward_range"])
    table = pd.DataFrame({"tau": tau.ravel(), "reward": rewards.ravel()})
    options = episode.options.ravel()
    subjects = pd.factorize(trials["subject"])[0].repeat(rewards.shape[1])
    if observer["kind"] == "change_point":
        # The mean jumps, so the noise shows in the usual step from one outcome to the next.
        steps = table["reward"].dropna().groupby(options[shown.ravel()]).diff().abs()
        if observer.get("circular"):
            steps = np.minimum(steps, width - steps)
        pooled = steps.reindex(table.index).groupby(subjects).transform("median") / 0.9539
    else:
        by_option = table["reward"].groupby(options)
        squares = (table["reward"] - by_option.transform("mean")) ** 2
        freedom = shown.ravel() * (1 - 1 / by_option.transform("count"))
        sums = pd.DataFrame({"squares": squares, "df": freedom}).groupby(subjects).transform("sum")
        pooled = np.sqrt(sums["squares"] / sums["df"])
    # Rewards that never varied within an option: take the SD of a uniform reward.
    pooled = pooled.where(pooled > 1e-9 * width, width / 12**0.5)
    of_option = table["tau"].groupby(options).transform("mean")
    return table["tau"].fillna(of_option).fillna(pooled).to_numpy(copy=True).reshape(tau.shape)


def midpoints(trials: pd.DataFrame) -> dict[str, float]:
    """Of each valence's two outcomes, where their signs do not tell the better from the worse."""
    found = {}
    for name, rows in _by_valence(trials).items():
        values = np.unique(tame(shown_outcomes(trials[rows])))
        if name in MIDPOINTS and len(values) == 2 and not values[0] <= 0 < values[1]:
            found[name] = float(values.mean())
    return found


def _by_valence(trials: pd.DataFrame) -> dict[str, np.ndarray]:
    """Masks, by the name of the option that holds their midpoint."""
    if "valence" not in trials:
        return {"midpoint": np.ones(len(trials), bool)}
    codes, labels = pd.factorize(trials["valence"])
    masks = {f"{label}_midpoint": codes == code for code, label in enumerate(labels)}
    return masks | {"midpoint": codes < 0}


def _better_outcomes(observer: Options, trials: pd.DataFrame, outcomes: np.ndarray) -> np.ndarray:
    better = np.empty(outcomes.shape)
    for name, rows in _by_valence(trials).items():
        own = outcomes[rows]
        values = np.unique(tame(np.sort(own[~np.isnan(own)])))
        if len(values) > 2:
            raise InputError(
                f"The Bernoulli observer needs two outcomes (for each valence), but found "
                f"{len(values)}. Add a valence column, or use the Kalman observer."
            )
        # A few trials may show only one of the two.
        better[rows] = own > (values[0] if len(values) == 2 else observer.get(name, 0))
    return np.where(np.isnan(outcomes), np.nan, better)
