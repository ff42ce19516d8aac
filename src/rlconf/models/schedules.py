"""Recorded trials as a task for some agents, whose learners may read more than the options."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import chdtrc

from rlconf.data.columns import COLUMNS
from rlconf.data.schedule import Schedules
from rlconf.data.table import block_codes
from rlconf.models.agent import Agent
from rlconf.models.tasks import CannotPlay

# A column with more values is a measure, and not a cue or a state.
MOST_CUES = 50
# Below this p value, a column follows the choices.
SURELY = 1e-6


def schedules_for(trials: pd.DataFrame, agents: Sequence[Agent]) -> Schedules:
    """Payoffs may differ between the cues that a learner reads, which must not follow choices."""
    read = {name for agent in agents for name in agent.read_by_learner if name in trials}
    cues = sorted(name for name in read - set(COLUMNS) if trials[name].nunique() <= MOST_CUES)
    for name in cues:
        if _follows_choices(trials, name):
            raise CannotPlay(
                f"The column {name!r} depends on the choice before it, so these trials cannot be "
                "played again with other choices. To simulate, write the task as a function that "
                "yields its trials."
            )
    return Schedules(trials, cues)


def _follows_choices(trials: pd.DataFrame, column: str) -> bool:
    """A G test of the next value against the choice, given the present value and the options."""
    now = trials[[column, "left", "right", "choice"]].apply(lambda x: pd.factorize(x)[0])
    now["next"] = now[column].groupby(block_codes(trials)).shift(-1)
    now, given = now[now["next"].notna() & (now["choice"] >= 0)], [column, "left", "right"]

    def entropy(*names: str) -> float:
        counts = now.groupby([*given, *names]).size().to_numpy()
        return -(counts * np.log(counts)).sum()

    information = entropy("choice") + entropy("next") - entropy("choice", "next") - entropy()
    levels = now.groupby(given)[["choice", "next"]].nunique() - 1
    freedom = levels.prod(axis=1).sum()
    return bool(freedom and chdtrc(freedom, 2 * information) < SURELY)
