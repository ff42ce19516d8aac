"""The inputs, outputs and params of each stage's rule."""

from collections.abc import Mapping
from dataclasses import dataclass

from rlconf.paper.plan.neighbours import with_neighbours
from rlconf.paper.plan.paths import any_of, table_path, tables
from rlconf.paper.plan.run import Plan
from rlconf.paper.stage import Stage, all_stages, maker_of, stem
from rlconf.sources import Sources, sources

Wildcards = Mapping[str, str]
CHUNK = "{chunk}-of-{chunks}"


@dataclass(frozen=True)
class StageRule:
    plan: Plan
    stage: type[Stage]

    @property
    def datasets(self) -> str:
        """The wildcard constraint. Any dataset can be asked for, whatever its `analyses`."""
        if not self.stage.pooled:
            return any_of(self.plan.datasets)
        return any_of(
            n for n, pool in self.plan.pools.items() if self.stage.analysis in pool.analyses
        )

    @property
    def outputs(self) -> dict[str, str]:
        folder = f"results/{{dataset}}/{self.stage.folder}" + f"/{CHUNK}" * self.stage.chunked
        return tables(folder, *self.stage.writes)

    @property
    def log(self) -> str:
        return f"results/logs/{self.stage.rule}/{{dataset}}{f'-{CHUNK}' * self.stage.chunked}.log"

    @property
    def resources(self) -> dict[str, int]:
        return {"runtime": self.stage.minutes} if self.stage.minutes else {}

    @property
    def sources(self) -> Sources:
        return sources("stage", *self.stage.files, modules=self.stage.modules())

    def inputs(self, wildcards: Wildcards) -> dict[str, list[str]]:
        dataset = self.plan[wildcards["dataset"]]
        inputs = {
            stem(table): [
                path
                for name in dataset.members or [dataset.name]
                for path in self._files(name, table)
            ]
            for table in self.stage.reads
            # Only a stand-in has generating parameters.
            if table != "truth" or dataset.simulated
        }
        if "model_files" in self.stage.settings():
            inputs["model_files"] = with_neighbours(self.plan.config.model_files)
        return inputs

    def settings(self, wildcards: Wildcards) -> list[Stage]:
        """In a list, since Snakemake notices a change only in a param of a built-in type."""
        chunk = {key: int(wildcards[key]) for key in ("chunk", "chunks") if self.stage.chunked}
        return [self.plan.settle(self.stage, wildcards["dataset"], **chunk)]

    def _files(self, name: str, table: str) -> list[str]:
        maker = maker_of(table)
        if not (maker and maker.chunked):
            return [table_path(f"results/{name}", table)]
        pattern, count = StageRule(self.plan, maker).outputs[stem(table)], self.plan[name].chunks
        return [pattern.format(dataset=name, chunk=n, chunks=count) for n in range(1, count + 1)]


def stage_rules(plan: Plan) -> list[StageRule]:
    return [StageRule(plan, stage) for stage in all_stages()]
