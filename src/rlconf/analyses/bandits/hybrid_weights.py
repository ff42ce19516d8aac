"""How much each subject's confidence owes to p and to C, and what those two weights predict."""

from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
import pandas as pd

from rlconf.analyses.bandits.dissociation import scenario_ratings
from rlconf.analyses.bandits.exploration import regular_b1
from rlconf.analyses.bandits.ratings import Scale, rating_flags, rating_levels, rescale
from rlconf.analyses.comparison import log_evidence
from rlconf.analyses.simulation import subject_generator
from rlconf.analyses.statistics import Tables, statistics_table
from rlconf.fitting.subjects import OK, subject_rows
from rlconf.models.agent import get_agent
from rlconf.models.replay import Replay
from rlconf.models.responses.decision_confidence import hybrid
from rlconf.stats.classical import correlate, regress, summarise, t_test, two_sided_p
from rlconf.stats.cumulative import CumulativeFit, fit_cumulative, nearest_level
from rlconf.stats.logistic import fit_logistic

WEIGHTS = ["beta_p", "beta_c"]
# Simulations of each subject under the null of `_beyond_null`, and what is estimated from each.
NULL_DRAWS, NULL_MEASURES = 16, [*WEIGHTS, "metacognition"]
OUTCOMES = ["performance", "b1", "metacognition"]
FLAGS = [
    "one_rating_level",
    "unused_rating_level",
    "constant_choice",
    "no_errors",
    *(f"no_estimate_of_{name}" for name in ("weights", "b1", "metacognition")),
]


def describe_subjects(
    observed: pd.DataFrame,
    fits: pd.DataFrame,
    scale: Scale,
    *,
    weights_link: str = "logit",
    with_null: bool = True,
) -> pd.DataFrame:
    """A row a subject: the `WEIGHTS`, the `OUTCOMES`, omega, the `preferred` model and a `status`.

    `fits` holds the dynamic-noise, Bayesian and hybrid fits. An estimate from an irregular fit is
    missing, and the status says so. The columns `null_<draw>_*` are for `_beyond_null`.
    """
    replay, levels = Replay(observed, get_agent(hybrid)), rating_levels(fits)
    chosen = hybrid.applies(replay)
    confidence = np.where(chosen, hybrid.given(replay), np.nan)
    correct = np.where(chosen, observed.get("correct", np.nan), np.nan)
    x = observed[["p", "overall"]].to_numpy()
    hybrids = fits[fits["model"] == "hybrid"].set_index("subject").to_dict("index")
    rows = {}
    for subject, own in subject_rows(observed).items():
        rated, scored = own[~np.isnan(confidence[own])], own[~np.isnan(correct[own])]
        used = rescale(levels.loc[subject].dropna().to_numpy(), scale)
        rated_trials = RatedTrials(x[rated], correct[rated], used, weights_link)
        rows[subject] = {
            **rated_trials.describe(rescale(confidence[rated], scale), NULL_DRAWS * with_null),
            "performance": correct[scored].mean() if len(scored) else np.nan,
            **scenario_ratings(hybrids[subject], x[rated, 1], scale),
        }
    rivals = fits[fits["model"].isin(["bayesian", "hybrid"])]
    subjects = pd.DataFrame.from_dict(rows, orient="index").assign(
        b1=regular_b1(fits),
        omega=rivals[rivals["model"] == "hybrid"].set_index("subject")["omega"],
        preferred=log_evidence(rivals).idxmax(axis=1),
    )
    flags = rating_flags(fits).assign(
        constant_choice=fits["status"]
        .str.contains("constant choice")
        .groupby(fits["subject"])
        .any(),
        no_errors=subjects["performance"] == 1,
        no_estimate_of_weights=subjects[WEIGHTS].isna().any(axis=1),
        no_estimate_of_b1=subjects["b1"].isna(),
        no_estimate_of_metacognition=subjects["metacognition"].isna(),
    )
    status = flags.apply(lambda raised: "; ".join(raised.index[raised]) or OK, axis=1)
    return subjects.assign(status=status.str.replace("_", " ")).reset_index(names="subject")


def analyse_weights(subjects: pd.DataFrame) -> Tables:
    """The paired test of the weights, and each outcome regressed on both and on their product."""
    beta_p, beta_c = subjects["beta_p"], subjects["beta_c"]
    weights: dict[str, Any] = {name: t_test(subjects[name]) for name in WEIGHTS}
    weights["difference"] = t_test(beta_p - beta_c)
    for outcome in OUTCOMES:
        weights[outcome] = _regression(subjects[[outcome, *WEIGHTS]].dropna(), outcome)
    if _null_columns(0)[0] in subjects:
        weights["metacognition"]["beyond_null"] = _beyond_null(subjects)
    counts = {
        "n": len(subjects),
        "flagged": (subjects["status"] != OK).sum(),
        **{flag: subjects["status"].str.contains(flag.replace("_", " ")).sum() for flag in FLAGS},
    }
    statistics = statistics_table({"weights": weights, "decision_subjects": counts})
    return {"subjects": subjects, "statistics": statistics}


class RatedTrials(NamedTuple):
    """One subject's rated trials: p and C, whether each was `correct`, and their levels on 0-1."""

    x: np.ndarray
    correct: np.ndarray
    levels: np.ndarray
    link: str

    def describe(self, ratings: np.ndarray, draws: int = NULL_DRAWS) -> dict[str, float]:
        """The `NULL_MEASURES` of these ratings, and of others drawn from their regression."""
        measures = np.full((1 + draws, len(NULL_MEASURES)), np.nan)
        if len(self.levels) > 1:
            fit, measures[0] = self._measure(ratings)
            # Seeded by the ratings, so that a subject gets the same draws in any table.
            codes = nearest_level(ratings, self.levels).astype(np.int64)
            rng = subject_generator(crc32(codes.tobytes()), "null", 0)
            draw = rng.logistic if self.link == "logit" else rng.normal
            latents = self.x @ fit.slopes + draw(size=(draws, len(ratings)))
            for row, latent in enumerate(latents, 1):
                drawn = self.levels[fit.levels.astype(int)[np.searchsorted(fit.thresholds, latent)]]
                measures[row] = self._measure(drawn)[1]
        names = [NULL_MEASURES, *map(_null_columns, range(draws))]
        return dict(zip(np.ravel(names).tolist(), measures.ravel(), strict=True))

    def _measure(self, ratings: np.ndarray) -> tuple[CumulativeFit, list[float]]:
        """The weights are unconstrained slopes of z-scored p and C."""
        fit = fit_cumulative(self.x, nearest_level(ratings, self.levels), self.link)
        scored = ~np.isnan(self.correct)
        weights = _slopes(fit) * self.x.std(axis=0, ddof=1)
        return fit, [*weights, _metacognition(ratings[scored], self.correct[scored])]


def _null_columns(draw: int) -> list[str]:
    return [f"null_{draw + 1}_{name}" for name in NULL_MEASURES]


def _beyond_null(subjects: pd.DataFrame) -> dict[str, float]:
    """The slope of metacognition on the weight on p, less what it is bound to be.

    A rating that follows p must tell correct choices from errors. Under the null each subject rates
    by their own regression on p and C and knows nothing more. The test is that of a new value
    against a normal sample.
    """

    def slope(columns: list[str]) -> float:
        beta_p, beta_c, metacognition = measured[columns].to_numpy(float).T
        x = pd.DataFrame({"beta_p": beta_p, "beta_c": beta_c, "interaction": beta_p * beta_c})
        return regress(metacognition, x)["estimate"]["beta_p"]

    measured = subjects.dropna(subset=NULL_MEASURES)
    null = summarise([slope(_null_columns(draw)) for draw in range(NULL_DRAWS)])
    estimate, se = slope(NULL_MEASURES) - null.mean, null.sem * np.sqrt(null.n + 1)
    t, df = estimate / se, max(null.n - 1, 0)
    test = {"estimate": estimate, "se": se, "t": t, "df": df, "p": two_sided_p(t, df)}
    return test | {"null": null.mean}


def _metacognition(confidence: np.ndarray, correct: np.ndarray) -> float:
    """The gain in log odds of being right, from the lowest rating to the highest."""
    if len(np.unique(correct)) < 2:
        return np.nan
    return _slopes(fit_logistic(confidence[:, None], correct))[0]


def _slopes(fit: CumulativeFit) -> np.ndarray:
    return np.where(fit.estimable & (not fit.flags), fit.slopes, np.nan)


def _regression(complete: pd.DataFrame, outcome: str) -> dict[str, Any]:
    """The coefficients, and the fitted `line` along each weight with the other at its mean.

    A weight's coefficient is its slope where the other is 0, so the plain correlation goes with it.
    """
    x = complete[WEIGHTS].assign(interaction=complete["beta_p"] * complete["beta_c"])
    table = regress(complete[outcome], x)
    b, lines = table["estimate"], {}
    for weight, other in (WEIGHTS, WEIGHTS[::-1]):
        held = x[other].mean()
        lines[weight] = {
            "intercept": b["Intercept"] + b[other] * held,
            "slope": b[weight] + b["interaction"] * held,
        }
    return {
        **summarise(complete[outcome])._asdict(),
        **table.to_dict("index"),
        "line": lines,
        "correlation_with_beta_p": correlate(complete["beta_p"], complete[outcome]),
    }
