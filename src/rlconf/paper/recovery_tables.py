"""The paper's recovery studies in one set of tables."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from rlconf.analyses.recovery.summary import parameter_agreement, summarise_recovery
from rlconf.analyses.statistics import Tables, statistics_of, statistics_table

PAIR = ["bayesian", "hybrid"]


def report_studies(
    fits: Mapping[str, pd.DataFrame], sources: Mapping[str, Mapping[str, str]]
) -> Tables:
    """The tables of `summarise_recovery`, stacked with a `family` column, and the `sources`.

    Two more families reuse those fits: `decision_pair`, the Bayesian and hybrid models alone, and
    `learning_posterior`, compared by Lebreton's criterion. The study `short` compares methods, so
    its `agreement` has the method in place of the model, as in `short.eb.beta.rmse`.
    """
    families = {study: summarise_recovery(rows) for study, rows in fits.items()}
    pair = fits["decision"][fits["decision"][["generating", "model"]].isin(PAIR).all(axis=1)]
    families["decision_pair"] = summarise_recovery(pair)
    families["learning_posterior"] = summarise_recovery(fits["learning"], "posterior", prior=1 / 2)
    statistics: dict[str, dict[Any, Any]] = {
        family: dict(statistics_of(tables.pop("statistics"))) for family, tables in families.items()
    }

    by_method = parameter_agreement(families["short"]["parameters"], "method")
    families["short"]["agreement"] = by_method.rename(columns={"method": "model"})
    rows = by_method.set_axis(by_method["method"] + "." + by_method["parameter"])
    statistics["short"] = rows.drop(columns=["method", "parameter"]).to_dict("index")
    for study, source in sources.items():
        statistics[study] |= {
            "subjects": fits[study]["subject"].nunique(),
            "trials": fits[study]["n_trials"].median(),
            "from_real_fits": source["parameters"] == "fits",
        }
    stacked = {
        name: pd.concat({family: tables[name] for family, tables in families.items()})
        .reset_index(level=0, names="family")
        .reset_index(drop=True)
        for name in ("fits", "confusion", "parameters", "agreement")
    }
    return stacked | {
        "fits": stacked["fits"][stacked["fits"]["family"].isin(list(fits))],
        "sources": pd.DataFrame([{"family": study, **row} for study, row in sources.items()]),
        "statistics": statistics_table(statistics),
    }
