"""What `sample` returns: the draws, and the tables that are made from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, compress, islice
from typing import Any

import numpy as np
import pandas as pd
import xarray

from rlconf.fitting.covariates import Study
from rlconf.fitting.estimates import NO_EFFECT, status_of
from rlconf.fitting.record import record_of
from rlconf.models.agent import Agent
from rlconf.sampling.checks import predictive_checks
from rlconf.sampling.diagnostics import MOST_R_HAT, diagnose
from rlconf.sampling.likelihood import Coordinate, Likelihood
from rlconf.sampling.population_kernel import EFFECT_SCALE, MEAN_SCALE
from rlconf.sampling.run import Draws, Sampling, falls_short

NOT_CONVERGED, MOSTLY_PRIOR = "not converged", "mostly prior"
# A term is mostly prior if it keeps more than this share of the prior's SD.
PRIOR_SHARE = 0.8
# A subject's values are flagged from this R-hat. Of thousands, some pass 1.01 by chance.
SUBJECT_R_HAT = 1.05
_NODES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(31)


@dataclass(frozen=True, eq=False, repr=False)
class Posterior:
    """A hierarchical posterior. `docs/groups.md` describes every column.

    Attributes
    ----------
    summary
        A row for each `parameter` and `term`: `mean`, `sd`, each effect, and `reliability`.
    groups
        The mean of each parameter in each group and session, in its own unit.
    subjects
        A row for each subject, session and parameter, in the parameter's own unit.
    checks
        The data's curves, beside those of agents from the posterior who make their own choices.
    posterior
        All draws, for ArviZ.
    converged
        Whether every row of `summary` reached its R-hat and its effective draws.
    notes
        What was left out or fell short, in sentences.
    """

    study: Study
    likelihood: Likelihood
    how: Sampling
    draws: Draws
    unit_flags: list[list[str]]

    def __repr__(self) -> str:
        shown = self.summary.drop(columns=["contrast", "scale", "unit", "mcse", "ess_tail"])
        table = shown.to_string(index=False, float_format="{:.3f}".format)
        return "\n".join([f"Posterior of {self.agent.name}", table, *self.notes])

    @property
    def agent(self) -> Agent:
        return self.likelihood.problem.agent

    @property
    def coordinates(self) -> list[Coordinate]:
        return self.likelihood.coordinates

    @cached_property
    def notes(self) -> list[str]:
        notes, how = [], self.how
        if idle := ", ".join(self.likelihood.without_effect):
            notes.append(f"Without effect on these trials, and so left out: {idle}.")
        if vague := self._flagged(MOSTLY_PRIOR):
            notes.append(f"These trials say little of {vague}, which the prior mostly decides.")
        if short := self._flagged(NOT_CONVERGED):
            notes.append(
                f"After {how.max_draws:,} draws, these lack an R-hat below {MOST_R_HAT} or "
                f"{how.ess} effective draws: {short}. Allow more draws, or fix a parameter."
            )
        return notes

    @property
    def converged(self) -> bool:
        return not falls_short(self.draws.diagnostics, self.how.ess).any()

    @property
    def terms(self) -> list[str]:
        effects = [effect.term for effect in self.study.effects]
        return ["mean", *effects, "sd", *["reliability"] * bool(self.study.within)]

    @cached_property
    def summary(self) -> pd.DataFrame:
        contrasts = {effect.term: effect.contrast for effect in self.study.effects}
        priors = {"mean": MEAN_SCALE} | dict.fromkeys(contrasts, EFFECT_SCALE)
        if self.study.within:
            sessions = self.study.units[self.study.within].nunique()
            priors["reliability"] = sessions / (sessions - 1) / 12**0.5
        checks = self.draws.diagnostics.assign(
            short=falls_short(self.draws.diagnostics, self.how.ess)
        )
        rows: list[dict[str, Any]] = []
        for index, coordinate in enumerate(self.coordinates):
            unsigned = ("mean", "sd") if coordinate.parameter else ("sd",)
            for term, draws, own in self._term_draws(index):
                check, found = checks.iloc[len(rows)], _described(draws)
                unit = 1.0 if term == "reliability" else coordinate.unit
                vague = found["sd"] > PRIOR_SHARE * priors.get(term, np.inf) * unit
                flags = compress((NOT_CONVERGED, MOSTLY_PRIOR), (check["short"], vague))
                rows.append(
                    {
                        "parameter": coordinate.name,
                        "term": term,
                        **found,
                        **check[["ess", "r_hat", "ess_tail"]],
                        "mcse": found["sd"] / check["ess"] ** 0.5,
                        "p_positive": np.nan if term in unsigned else (draws > 0).mean(),
                        **{f"own_{n}": x for n, x in _described(own).items() if n != "sd"},
                        "scale": "logit" if coordinate.parameter else "own",
                        "unit": unit,
                        "contrast": contrasts.get(term, ""),
                        "status": status_of(list(flags)),
                    }
                )
        return pd.DataFrame(rows)

    @cached_property
    def groups(self) -> pd.DataFrame:
        study, rows = self.study, []
        # Scores stand at their mean.
        kept = np.array([True, *(not effect.of_score for effect in study.effects)])
        cells = [((), study.units)]
        if study.factors:
            cells = list(study.units.groupby(study.factors, observed=True))
        for index, coordinate in enumerate(self.coordinates):
            group = self.draws.group[:, :, index]
            for levels, units in cells:
                centre = group[..., :-2] @ (study.x[units.index[0]] * kept)
                found = _described(_population(coordinate, centre, group[..., -2])[0])
                named: dict[str, Any] = dict(zip(map(_apart, study.factors), levels, strict=True))
                rows.append({"parameter": coordinate.name, **named, "subjects": len(units)} | found)
        return pd.DataFrame(rows)

    @cached_property
    def subjects(self) -> pd.DataFrame:
        tables = []
        for index, coordinate in enumerate(self.coordinates):
            x, informed = self.draws.x[..., index].astype(float), self.likelihood.informed[:, index]
            found = pd.DataFrame(_described(coordinate.value(x[..., informed])))
            found = found.join(diagnose(x[..., informed], tails=False))
            found = found.set_axis(np.flatnonzero(informed)).reindex(range(len(informed)))
            stuck = ~(found["r_hat"] < SUBJECT_R_HAT)
            status = [
                status_of([*flags, *([NOT_CONVERGED] * short if known else [NO_EFFECT])])
                for flags, known, short in zip(self.unit_flags, informed, stuck, strict=True)
            ]
            named = pd.DataFrame({"parameter": coordinate.name}, found.index)
            own = self.study.units.rename(columns=_apart)
            tables.append(pd.concat([own, named, found], axis=1).assign(status=status))
        return pd.concat(tables).sort_index(kind="stable").reset_index(drop=True)

    @cached_property
    def posterior(self) -> xarray.Dataset:
        study, variables = self.study, dict[str, Any]()
        subject, names = pd.factorize(study.units["subject"])
        chains, draws = self.draws.x.shape[:2]
        axes: dict[str, Any] = {
            "chain": np.arange(chains),
            "draw": np.arange(draws),
            "subject": list(names),
        }
        place = [subject]
        if study.within:
            sessions = study.units[study.within].array.remove_unused_categories()
            axes[study.within], place = list(sessions.categories), [subject, sessions.codes]
        for index, coordinate in enumerate(self.coordinates):
            for term, values, _ in self._term_draws(index):
                variables[f"{coordinate.name}_{term}".replace("/", "_")] = ("chain", "draw"), values
            own = np.full([len(axis) for axis in axes.values()], np.nan, np.float32)
            values = coordinate.value(self.draws.x[..., index])
            own[:, :, *place] = np.where(self.likelihood.informed[:, index], values, np.nan)
            variables[coordinate.name] = tuple(axes), own
        settings = {name: x for name, x in record_of(self.agent).items() if name != "joint"}
        return xarray.Dataset(variables, axes, {"model": self.agent.name} | settings)

    @cached_property
    def checks(self) -> pd.DataFrame:
        return predictive_checks(self)

    def plausible_fits(self, count: int, units: np.ndarray) -> Iterator[list[dict[str, float]]]:
        """Up to `count` draws of these units' parameters, criteria and all, as a fit holds them."""
        likelihood = self.likelihood
        held = dict.fromkeys(likelihood.without_effect, 0.0) | likelihood.usual
        states = ((state, chain) for state in self.draws.states for chain in range(len(state.x)))
        for state, chain in islice(states, count):
            x = state.x[chain, units]
            values = {c.name: c.value(x[:, k]) for k, c in enumerate(self.coordinates)}
            rows = pd.DataFrame(held | values).to_dict("records")
            for response, own in zip(likelihood.responses, state.responses, strict=True):
                for row, unit in zip(rows, units.tolist(), strict=True):
                    row |= response.as_fit(unit, own[unit, chain])
            yield rows

    def _flagged(self, flag: str) -> str:
        rows = self.summary[self.summary["status"].str.contains(flag)]
        return ", ".join(rows["parameter"] + " " + rows["term"])

    def _term_draws(self, index: int) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
        """Each term's draws: on the scale of the model, and in the parameter's own unit."""
        coordinate, group = self.coordinates[index], self.draws.group[:, :, index]
        parts = [frozenset[str](), *(effect.parts for effect in self.study.effects)]

        def mean_with(raised: tuple[str, ...]) -> np.ndarray:
            centre = group[..., :-2] @ np.array([own <= set(raised) for own in parts], float)
            return _population(coordinate, centre, group[..., -2])[0]

        for place, (term, own) in enumerate(zip(self.terms, parts, strict=False)):
            # A difference of means, and for an interaction a difference of differences.
            subsets = (s for size in range(len(own) + 1) for s in combinations(sorted(own), size))
            change = sum((-1) ** (len(own) - len(s)) * mean_with(s) for s in subsets)
            yield term, group[..., place] * coordinate.unit, change  # type: ignore[misc]
        spread = _population(coordinate, group[..., 0], group[..., -2])[1]
        yield "sd", group[..., -2] * coordinate.unit, spread
        if self.study.within:
            yield "reliability", group[..., -1], group[..., -1]


def _apart(column: str) -> str:
    """A user's column, kept apart from those of the results."""
    ours = ("parameter", "subjects", "low", "high", "ess", "r_hat", "status")
    return column + "_" * (column in ours)


def _population(
    coordinate: Coordinate, centre: np.ndarray, sd: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The mean and the SD, in the parameter's own unit, of people who are normal about `centre`."""
    values = coordinate.value(centre[..., None] + sd[..., None] * _NODES)
    weights = _WEIGHTS / _WEIGHTS.sum()
    mean = values @ weights
    return mean, np.sqrt((values - mean[..., None]) ** 2 @ weights)


def _described(draws: np.ndarray) -> dict[str, Any]:
    """Of draws[chain, draw, ...]."""
    draws = draws.reshape(-1, *draws.shape[2:])
    low, high = np.quantile(draws, [0.025, 0.975], axis=0)
    return {"mean": draws.mean(axis=0), "sd": draws.std(axis=0, ddof=1), "low": low, "high": high}
