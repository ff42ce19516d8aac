"""Tasks for the example learners. Each yields a trial, and is sent the option chosen."""

import numpy as np


def two_step(rng, trials=200):
    """Daw et al. 2011: a first choice leads to its usual state 7 times in 10, and payoffs drift."""
    chances = rng.uniform(0.25, 0.75, (2, 2))
    for _ in range(trials):
        first = yield {"state": 0, "payoffs": {0: None, 1: None}}
        second = first if rng.random() < 0.7 else 1 - first
        yield {"state": 1 + second, "payoffs": dict(enumerate(rng.random(2) < chances[second]))}
        chances = np.clip(chances + rng.normal(0, 0.025, (2, 2)), 0.25, 0.75)


def go_nogo(rng, trials=120):
    """Going pays more for cue 0, not going for cue 1, and neither for cue 2."""
    chances = [(0.75, 0.25), (0.25, 0.75), (0.5, 0.5)]
    for cue in rng.permutation(np.arange(trials) % 3):
        go, nogo = rng.random(2) < chances[cue]
        yield {"cue": cue, "payoffs": {"go": go, "nogo": nogo}}


def iowa(rng, trials=100):
    """Bechara et al. 1994: A and B win more a card, and lose in the long run."""
    decks = {"A": (100, 250, 0.5), "B": (100, 1250, 0.1), "C": (50, 50, 0.5), "D": (50, 250, 0.1)}
    for _ in range(trials):
        nets = {deck: win - loss * (rng.random() < p) for deck, (win, loss, p) in decks.items()}
        yield {"payoffs": nets}
