"""The context value's contribution to confidence, tested without the chi-square approximation."""

from dataclasses import dataclass

from rlconf.paper.settings import GAIN_LOSS, Dataset, DrawCount
from rlconf.paper.stage import Stage, Table, Tables


@dataclass(frozen=True)
class Bootstrap(Stage):
    """Draw the null distribution of FULL's likelihood ratio over REDUCED."""

    rule = "bootstrap"
    analysis = "context"
    reads = ("confidence/regressors.parquet",)
    folder = "bootstrap"
    writes = ("draws", "statistics")
    part = "bootstrap"
    minutes = 30

    bootstrap: DrawCount
    seed: int

    @classmethod
    def in_paper(cls, dataset: Dataset) -> bool:
        return dataset.original in GAIN_LOSS

    def run(self, regressors: Table) -> Tables:
        from rlconf.analyses.context.bootstrap import bootstrap_context_value

        return bootstrap_context_value(regressors, draws=self.bootstrap.draws, seed=self.seed)
