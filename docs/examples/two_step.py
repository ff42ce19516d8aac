"""Model-based and model-free learning in the two-step task, as Kool et al. 2016 fitted it."""

import numpy as np

from rlconf import RATE, learner


@learner(alpha=RATE, lam=RATE, w=RATE, state={"q": np.zeros((3, 2)), "evidence": 0, "first": 0})
class TwoStep:
    """A row is a decision. `state` is 0 at the first stage, and 1 or 2 at the second."""

    def value(s, trial, option, p):
        if trial.state > 0:
            return s.q[trial.state, option]
        common = 0.5 + 0.2 * np.sign(s.evidence)  # that option 0 leads to state 1, and 1 to 2
        near, far = s.q[1 + option], s.q[2 - option]
        planned = common * max(near[0], near[1]) + (1 - common) * max(far[0], far[1])
        return p.w * planned + (1 - p.w) * s.q[0, option]

    def update(s, trial, p):
        if trial.state == 0:
            s.first = trial.choice
            return
        s.evidence += 1 if trial.state == 1 + s.first else -1
        second = s.q[trial.state, trial.choice]
        error = trial.outcome - second
        s.q[0, s.first] += p.alpha * (second - s.q[0, s.first] + p.lam * error)
        s.q[trial.state, trial.choice] += p.alpha * error
