"""Every choice and decision-confidence analysis, for one dataset or for a pool of them."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from rlconf.analyses.bandits.decision_confidence import (
    LEVELS,
    analyse_decision_confidence,
    summarise_decision_confidence,
)
from rlconf.analyses.bandits.dissociation import analyse_dissociation
from rlconf.analyses.bandits.examples import choose_examples
from rlconf.analyses.bandits.exploration import analyse_exploration
from rlconf.analyses.bandits.families import Entry, decision_family
from rlconf.analyses.bandits.hybrid_weights import analyse_weights, describe_subjects
from rlconf.analyses.bandits.ratings import rating_scale
from rlconf.analyses.conditions import has
from rlconf.analyses.own_models import with_own_models
from rlconf.analyses.statistics import Tables, pool_tables, stack_tables
from rlconf.models.observe import add_beliefs
from rlconf.models.responses.decision_confidence import DECISION_MODELS


def analyse_decisions(
    trials: pd.DataFrame,
    entry: Entry,
    *,
    model_files: Sequence[str] = (),
    weights_link: str = "logit",
    brief: bool = False,
    **observer_settings: Any,
) -> Tables:
    """Without ratings only the choices are analysed, and the tables about ratings have no rows.

    `brief` leaves out the scaled PEB model, which is the slowest and bears on no conclusion.
    """
    observed = add_beliefs(trials, entry.get("observer"), **observer_settings)
    choices = analyse_exploration(observed)
    if not has(trials, "confidence"):
        empty = pd.DataFrame(columns=["subject"])
        return choices | {"subjects": empty, "dissociation": empty}
    scale = rating_scale(entry, trials["confidence"])
    models = with_own_models(decision_family(entry), model_files)
    models = [model for model in models if not (brief and model.name == "scaled_peb")]
    ratings = analyse_decision_confidence(observed, models, scale)
    tables = stack_tables(choices, ratings)
    subjects = describe_subjects(observed, tables["fits"], scale, weights_link=weights_link)
    return stack_tables(tables, *_across_subjects(subjects, tables["subject_curves"]))


def pool_decisions(members: Mapping[str, Tables]) -> Tables:
    """The analyses of ratings again, on the `fits`, `subject_curves` and `subjects` of several."""
    pooled = pool_tables(members)
    fits, curves = pooled["fits"], pooled["subject_curves"]
    means = curves[curves["measure"] != "accuracy"].pivot(
        index=LEVELS, columns="source", values="value"
    )
    return stack_tables(
        summarise_decision_confidence(fits[fits["model"].isin(DECISION_MODELS)], means),
        *_across_subjects(pooled["subjects"], curves),
    )


def _across_subjects(subjects: pd.DataFrame, curves: pd.DataFrame) -> list[Tables]:
    subjects = subjects.assign(example=choose_examples(subjects, curves))
    return [analyse_weights(subjects), analyse_dissociation(subjects)]
