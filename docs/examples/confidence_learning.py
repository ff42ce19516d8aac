"""Learning from confidence where there is no feedback, after Ptasczynski et al. 2022."""

from math import isnan

import numpy as np

from rlconf import RATE, Parameter, learner

OPTIONS = 5  # the table's option names; a block may offer any of them
STATE = {"q": np.zeros(OPTIONS), "mean_rating": np.zeros(OPTIONS), "ratings": np.zeros(OPTIONS)}


@learner(alpha=RATE, gamma=Parameter(-1, 1, usual=(0.02, 0.1)), state=STATE)
class FromConfidence:
    """`gamma` is in outcomes for a point of the rating scale."""

    def value(s, trial, option, p):
        return s.q[option]

    def update(s, trial, p):
        chosen = trial.choice
        if not isnan(trial.outcome):
            s.q[chosen] += p.alpha * (trial.outcome - s.q[chosen])
        if not isnan(trial.confidence):
            surprise = trial.confidence - s.mean_rating[chosen]
            if isnan(trial.outcome) and s.ratings[chosen] > 0:
                s.q[chosen] += p.gamma * surprise
            s.ratings[chosen] += 1
            s.mean_rating[chosen] += surprise / s.ratings[chosen]
