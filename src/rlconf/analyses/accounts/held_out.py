"""The crossed models' scores on ratings that they were not fitted to.

Each score is that of `cross_validate` on the model's agent. Here one learner's values serve all of
its models, and a model whose regressors were met before is not fitted again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

import numpy as np
import pandas as pd

from rlconf.analyses.accounts.crossing import FACTORS, NONE, Account, Setup, has_valence
from rlconf.analyses.accounts.learners import WHOLE
from rlconf.errors import InputError
from rlconf.fitting.cross_validation import Fold, folds
from rlconf.fitting.problem import Problem
from rlconf.fitting.regressions import Ratings
from rlconf.stats.cumulative_folds import FoldFits, fit_folds

PREVIOUS = "previous"
# A term that hardly varies in training can make a held-out block all but impossible, and one such
# block would decide a mean. So models are compared as if this share of ratings were made at random.
LAPSE = 0.01
MEASURES = ["held_out", "with_lapse", "n_ratings", "irregular", "value_slope", "certainty_slope"]


class Rater(NamedTuple):
    """One subject's rated trials."""

    subject: str
    rows: np.ndarray  # of the table
    levels: np.ndarray
    y: np.ndarray  # positions among the levels
    x: np.ndarray  # [fold, trial, term], with the learner as fitted without that fold
    whole: np.ndarray  # [trial, term], with the learner as fitted to all trials
    training: np.ndarray  # [fold, trial]
    fold: np.ndarray  # that holds each trial out, or -1 if none can

    def fit(self, models: Sequence[Sequence[int]]) -> FoldFits:
        return fit_folds(self.x, self.y, self.training, models)

    @property
    def scored(self) -> tuple[np.ndarray, np.ndarray]:
        """The fold and the position of each trial that is held out."""
        trials = np.flatnonzero(self.fold >= 0)
        return self.fold[trials], trials


@dataclass(frozen=True)
class Raters:
    """A dataset's subjects, with every term on one learner."""

    terms: tuple[str, ...]
    subjects: list[Rater]

    def __iter__(self) -> Iterator[Rater]:
        return iter(self.subjects)

    def columns(self, terms: Sequence[str]) -> list[int]:
        return [i for i, term in enumerate(self.terms) if term == PREVIOUS or term in terms]

    def signature(self, account: Account) -> tuple[bytes, ...]:
        """Equal for two models only if they have the same numbers to fit."""
        return tuple(self._digests[i] for i in self.columns(account.terms))

    @cached_property
    def _digests(self) -> list[bytes]:
        digests = [sha256(term.encode()) for term in self.terms]
        for rater in self:
            for term, digest in enumerate(digests):
                digest.update(rater.y.tobytes() + rater.x[..., term].tobytes())
        return [digest.digest() for digest in digests]


def raters_of(
    trials: pd.DataFrame, setup: Setup, learner: str, fits: pd.DataFrame, transfer: bool = False
) -> Raters:
    """`fits` are as `learner_fits`. A subject who has no rating to hold out is left out.

    With `transfer` there is one fold, which holds out the ratings of the transfer test.
    """
    levels = (level for factor in FACTORS.values() for level in factor)
    terms = tuple(t for t in levels if t != NONE and (t != "valence" or has_valence(trials)))
    agent = setup.agent(trials, learner, terms)
    if transfer:
        agent.models["confidence"] = replace(agent.regressions["confidence"], in_transfer=True)
    problem = Problem(trials, agent, ratings=Ratings("subject"))
    ratings, names = problem.regressions["confidence"], list(agent.learner_parameters)
    in_test = (trials["phase"] == "transfer").to_numpy()
    splits = [Fold(1, in_test, ~in_test)] if transfer else list(folds(trials))
    held_out, training = np.array([split[1:] for split in splits]).swapaxes(0, 1)
    usable = np.ones(len(trials), bool)
    if setup.first_trials == "dropped":
        usable = problem.replay.episode.time > 0
    own_fits = fits[fits["learner"] == learner].set_index(["subject", "fold"])[names]
    wanted = pd.MultiIndex.from_product([problem.subjects, range(WHOLE, len(training) + 1)])
    values = own_fits.reindex(wanted).to_numpy(float)
    by_subject = values.reshape(len(problem.subjects), len(training) + 1, len(names))

    raters = []
    for index, subject in enumerate(problem.subjects):
        kept = usable[ratings.scored.of(index)]
        rows = ratings.scored.of(index)[kept]
        own = np.flatnonzero(held_out[:, rows].any(axis=1) & training[:, rows].any(axis=1))
        if not len(own):
            continue
        lanes = by_subject[index, [WHOLE, *(own + 1)]].T.copy()
        x = ratings.design(index, dict(zip(names, lanes, strict=True))).x
        x = np.broadcast_to(x.mT[:, kept], (len(own) + 1, len(rows), x.shape[1]))
        used, y = np.unique(ratings.responses(index)[0][kept], return_inverse=True)
        tested = held_out[np.ix_(own, rows)]
        fold = np.where(tested.any(axis=0), tested.argmax(axis=0), -1)
        raters.append(Rater(subject, rows, used, y, x[1:], x[0], training[np.ix_(own, rows)], fold))
    if not raters:
        raise InputError("No confidence rating can be held out. Each subject needs several.")
    return Raters((PREVIOUS,) * (setup.previous_rating == "kept") + terms, raters)


class Scorer:
    """Remembers the scores of every model that it has fitted, or been told of."""

    def __init__(self) -> None:
        self._known: dict[tuple[bytes, ...], np.ndarray] = {}

    def remember(self, raters: Raters, scores: pd.DataFrame) -> None:
        for levels, own in scores.groupby(list(FACTORS), sort=False):
            self._known[raters.signature(Account._make(levels))] = own[MEASURES].to_numpy(float)

    def score(self, raters: Raters, accounts: Sequence[Account]) -> pd.DataFrame:
        """A row a model and subject, with the mean `held_out` log likelihood of a rating.

        Models are compared on that mean `with_lapse`.
        `irregular` counts the folds whose fit separated or did not converge. Slopes are per SD of
        their term, averaged over the folds.
        """
        new = [account for account in accounts if raters.signature(account) not in self._known]
        if new:
            found = np.stack([_measure(raters, rater, new) for rater in raters], axis=1)
            self._known |= dict(zip(map(raters.signature, new), found, strict=True))
        subjects = [rater.subject for rater in raters]
        about = pd.DataFrame(np.repeat(accounts, len(subjects), axis=0), columns=list(FACTORS))
        measures = np.concatenate([self._known[raters.signature(account)] for account in accounts])
        table = about.assign(subject=subjects * len(accounts)).join(
            pd.DataFrame(measures, columns=MEASURES)
        )
        return table.astype({"n_ratings": int, "irregular": int})


def _measure(raters: Raters, rater: Rater, accounts: Sequence[Account]) -> np.ndarray:
    fits = rater.fit([raters.columns(account.terms) for account in accounts])
    own_folds, trials = rater.scored
    logs, slopes = fits.log_likelihood(own_folds, trials, rater.y[trials]), fits.slopes.mean(axis=1)
    own_slopes = [
        [np.nan if term == NONE else row[raters.terms.index(term)] for term in account[1:]]
        for account, row in zip(accounts, slopes, strict=True)
    ]
    counts = np.full(len(accounts), len(trials)), (~fits.regular).sum(axis=1)
    return np.column_stack([logs.mean(axis=1), with_lapse(logs, rater), *counts, own_slopes])


def with_lapse(logs: np.ndarray, rater: Rater) -> np.ndarray:
    """Each model's mean, from log likelihoods as [model, trial]."""
    return np.log((1 - LAPSE) * np.exp(logs) + LAPSE / len(rater.levels)).mean(axis=1)
