"""What each recovery study simulates: real subjects' fits if this run has any, or else a design."""

from dataclasses import dataclass
from typing import Any

from rlconf.paper.plan.paths import result_tables
from rlconf.paper.plan.run import Plan
from rlconf.paper.settings import Dataset, StudySize, pick
from rlconf.paper.stage import BELIEFS

# The dataset whose design and models a study takes without real fits, and the folder of its fits.
STUDIES = {
    "value": ("boldt-exp1", "value"),
    "quandt": ("quandt-exp1", "value"),
    "vaghi": ("vaghi", "value"),
    "onysk": ("onysk", "value"),
    "choice": ("boldt-exp2", "decisions"),
    "decision": ("boldt-exp2", "decisions"),
    "learning": ("lebreton-exp2", "learning"),
    "short": ("lebreton-exp2", "learning"),
}
METHODS = {
    "value": ("surprise_floor", *BELIEFS),
    "decisions": ("overall_confidence", *BELIEFS),
    "learning": ("context_update",),
}
DATASET_KEYS = ("stand_in", "observer", "decision_models", "value_models", "value_likelihood")
RECOVERY_TABLES = ("sources", "confusion", "parameters", "agreement", "statistics")


@dataclass(frozen=True)
class RecoveryStudy:
    plan: Plan
    name: str
    design_from: str
    folder: str

    @property
    def size(self) -> StudySize:
        return self.plan.config.recovery[self.name]

    @property
    def real_sets(self) -> list[str]:
        return self.plan.real(self.plan.named(*self.size.fits_from))

    @property
    def dataset(self) -> Dataset:
        return self.plan.config.datasets[[*self.real_sets, self.design_from][0]]

    @property
    def schedules(self) -> list[str]:
        return [] if self.real_sets else self.plan.schedules(self.dataset)

    @property
    def lacks_schedules(self) -> bool:
        wanted = not self.real_sets and self.dataset.stand_in and self.dataset.stand_in.schedule
        return bool(wanted) and not self.schedules

    @property
    def inputs(self) -> dict[str, list[str]]:
        return {
            "trials": result_tables(self.real_sets, "trials.parquet"),
            "fits": result_tables(self.real_sets, f"{self.folder}/fits"),
            "schedules": self.schedules,
        }

    @property
    def settings(self) -> dict[str, Any]:
        """Only what this study uses, so that a fork or a new range reruns no other."""
        ranges = () if self.real_sets else ("simulation", "simulation_in_points")
        return {
            "entry": pick(self.dataset, *DATASET_KEYS),
            "ranges": pick(self.plan.config, *ranges),
            **pick(self.plan.config.methods, *METHODS[self.folder]),
        }

    @property
    def chunks(self) -> list[str]:
        count = min(self.size.chunks, self.size.subjects)
        folder = f"results/recovery/chunks/{self.name}"
        return [f"{folder}/{n}-of-{count}.parquet" for n in range(1, count + 1)]

    @property
    def origin(self) -> dict[str, str]:
        """Where its parameters and trials come from, for the record."""
        if self.real_sets:
            labels = ", ".join(self.plan[name].label for name in self.real_sets)
            return {"parameters": "fits", "trials": "recorded", "label": labels}
        trials = "schedule" if self.schedules else "design"
        return {"parameters": "ranges", "trials": trials, "label": self.dataset.label}


def recovery_statistics(plan: Plan) -> list[str]:
    return ["results/recovery/statistics.csv"] * plan.does("recovery")


def studies(plan: Plan) -> dict[str, RecoveryStudy]:
    return {name: RecoveryStudy(plan, name, *origin) for name, origin in STUDIES.items()}
