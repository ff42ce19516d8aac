"""How behaviour and the leading learner's parameters differ between groups, scores and sessions."""

import numpy as np
import pandas as pd

from rlconf.analyses.conditions import has, learning_trials, position_means, subject_means
from rlconf.analyses.findings import effect_of
from rlconf.analyses.statistics import Tables
from rlconf.fitting.covariates import Study

MEASURES = {
    "correct": "accuracy",
    "confidence": "confidence",
    "value_confidence": "value_confidence",
    "rt": "rt",
}


def behaviour_by_group(study: Study) -> Tables:
    """Each unit's means, the groups' means, and each effect with a jackknife over subjects."""
    learning = learning_trials(study.trials)
    measures = {column: name for column, name in MEASURES.items() if has(learning, column)}
    by_condition = subject_means(position_means(learning, list(measures)))
    means = by_condition.groupby("subject", sort=False).mean().rename(columns=measures)
    means = means.reindex(study.trials["subject"].unique()).set_axis(study.units.index)
    group = [
        ", ".join(f"{name} {unit[name]}" for name in study.factors) or "all"
        for unit in study.units.to_dict("records")
    ]
    keys = ["subject", *filter(None, [study.within])]
    units = study.units[keys].astype(str).assign(group=group).join(means)
    units = units.loc[study.units.sort_values(study.factors, kind="stable").index]
    long = units.melt([*keys, "group"], var_name="measure").dropna(subset="value")
    by_group = long.groupby(["measure", "group"], sort=False)["value"]
    effects = [
        (measure, effect.term, effect.contrast, *found)
        for measure, y in means.items()
        for effect, found in zip(study.effects, _effects(study, y.to_numpy(float)), strict=True)
    ]
    return {
        "subject_means": long,
        "means": by_group.agg(mean="mean", sem="sem", n="count").reset_index(),
        "behaviour": pd.DataFrame(
            effects, columns=["measure", "term", "contrast", "estimate", "low", "high"]
        ),
    }


def _effects(study: Study, y: np.ndarray) -> list[tuple[float, float, float]]:
    """Groups may differ in their spread, and a subject's sessions are alike."""
    known = ~np.isnan(y)
    x, y, subject = study.x[known], y[known], pd.factorize(study.units["subject"][known])[0]
    n, k = subject.max() + 1, x.shape[1]
    products, xy = np.zeros((n, k, k + 1)), np.column_stack([x, y])
    np.add.at(products, subject, x[:, :, None] * xy[:, None])
    total = products.sum(axis=0)
    sets = np.concatenate([total[None], total - products])
    if (np.linalg.matrix_rank(sets[..., :k]) < k).any():
        return [(np.nan, np.nan, np.nan)] * (k - 1)
    slopes = np.linalg.solve(sets[..., :k], sets[..., k:])[:, 1:, 0]
    errors = (n - 1) ** 0.5 * slopes[1:].std(axis=0)
    return [effect_of(b, se, n - k) for b, se in zip(slopes[0], errors, strict=True)]
