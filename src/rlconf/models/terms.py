"""A readout from a formula, such as `dq + q_chosen + log(trial_in_block)`."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from itertools import combinations, product
from operator import mul

import numpy as np
import pandas as pd

from rlconf.errors import InputError
from rlconf.models.latents import BORROWED
from rlconf.models.readout import Readout, Regressors
from rlconf.models.views import Columns, latents_of

FUNCTIONS = {"log": np.log, "sqrt": np.sqrt, "abs": np.abs}
NAME = r"(?:[^\W\d][\w.]*|`[^`+*:;]+`)"
FACTOR = re.compile(rf"({'|'.join(FUNCTIONS)})\(\s*({NAME})\s*\)|({NAME})")
# The level that counts as 1, in the table's columns of two words.
HIGH_LEVELS = {"valence": "gain", "information": "complete"}
# A function's name or None, and a variable's.
Factor = tuple[str | None, str]


def formula_readout(formula: str, response: str, likelihood: str) -> Readout:
    """Every slope is free in sign. `a:b` is a product, `a*b` is `a + b + a:b`, and `1` is none."""
    left, tilde, text = formula.rpartition("~")
    if tilde and left.strip() not in ("", response):
        raise InputError(f"The formula {formula!r} is given for {response}, not {left.strip()}.")
    terms: dict[str, list[Factor]] = {}
    for summand in filter(lambda part: part.strip() != "1", text.split("+")):
        crossed = [[_factor(f, formula) for f in part.split(":")] for part in summand.split("*")]
        for size in range(1, len(crossed) + 1):
            for parts in combinations(crossed, size):
                factors = [factor for part in parts for factor in part]
                if not any(Counter(factors) == Counter(other) for other in terms.values()):
                    terms["_x_".join(map(_label, factors))] = factors

    def equation(t: Columns) -> Regressors:
        return {
            "_x_".join(name for name, _ in columns): reduce(mul, (x for _, x in columns))
            for factors in terms.values()
            for columns in product(*(_columns(t, factor) for factor in factors))
        }

    written = [":".join(f"{f}({v})" if f else v for f, v in factors) for factors in terms.values()]
    variables = frozenset(name.strip("`") for factors in terms.values() for _, name in factors)
    return Readout(
        name=" + ".join(written) or "1",
        equation=equation,
        response=response,
        likelihood=likelihood,
        signed=True,
        broadcasts=True,
        by_trial=True,
        terms=tuple(terms),
        variables=variables,
        needs_observer=bool(variables & BORROWED),
    )


def _factor(text: str, formula: str) -> Factor:
    if not (found := FACTOR.fullmatch(text.strip())):
        raise InputError(
            f"Cannot read {text.strip()!r} in the formula {formula!r}. Join latent variables or "
            "columns with +, : or *, and use log(), sqrt() or abs(). For anything else, write a "
            "@confidence_model."
        )
    return found[1], found[2] or found[3]


def _label(factor: Factor) -> str:
    return "_".join(part.strip("`") for part in factor if part)


def _columns(t: Columns, factor: Factor) -> list[tuple[str, np.ndarray]]:
    """A column of text gives a contrast of each level with the first."""
    function, name = factor[0], factor[1].strip("`")
    x = t[name]
    if x.dtype != object:
        return [(_label(factor), FUNCTIONS[function](x) if function else x)]
    if function:
        raise InputError(f"{function}() takes numbers, and the column {name!r} holds text.")
    known = np.where(pd.isna(x), np.nan, 1)
    if name in HIGH_LEVELS:
        return [(name, known * (x == HIGH_LEVELS[name]))]
    levels = latents_of(t).replay.agent.text_levels.get(name) or text_levels(x)
    text = x.astype(str)
    # A level that was not fitted has no slope, and must not pass for the first.
    known = np.where(np.isin(text, levels), known, np.nan)
    return [(label, known * (text == level)) for label, level in _contrasts(name, levels).items()]


def with_contrasts(readout: Readout, levels: Mapping[str, list[str]]) -> Readout:
    """With a term for each contrast of a text column, in place of the column's own."""
    if not (readout.terms and readout.variables & levels.keys()):
        return readout
    contrasts = {name: list(_contrasts(name, own)) for name, own in levels.items()}
    terms = (
        "_x_".join(names)
        for term in readout.terms
        for names in product(*(contrasts.get(name, [name]) for name in term.split("_x_")))
    )
    return replace(readout, terms=tuple(terms))


def _contrasts(name: str, levels: list[str]) -> dict[str, str]:
    return {f"{name}_{level}": level for level in levels[1:] or levels}


def text_levels(values: np.ndarray | pd.Series) -> list[str]:
    return sorted({str(value) for value in pd.unique(values) if pd.notna(value)})
