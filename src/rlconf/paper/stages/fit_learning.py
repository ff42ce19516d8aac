"""ABSOLUTE and RELATIVE, fitted to each subject's choices."""

from dataclasses import dataclass

from rlconf.paper.settings import pick
from rlconf.paper.stage import Stage, Table, Tables


@dataclass(frozen=True)
class FitLearning(Stage):
    """Fit each learning model to a chunk of subjects, by ML and by MAP."""

    rule = "fit_learning"
    analysis = "context"
    reads = ("trials.parquet",)
    folder = "learning/chunks"
    writes = ("fits.parquet",)
    chunked = True

    context_update: str
    starts: str
    outcome_scale: float | None
    outcome_origin: float | None
    model_files: tuple[str, ...] = ()
    chunk: int = 1
    chunks: int = 1
    brief: bool = False

    def run(self, trials: Table) -> Tables:
        from rlconf.analyses.context.learning import fit_learners, learning_models
        from rlconf.fitting.defaults import resolve_defaults
        from rlconf.fitting.subjects import subject_chunk

        agents = learning_models(self.context_update, self.model_files)
        units = pick(self, "outcome_scale", "outcome_origin")
        fits = fit_learners(
            subject_chunk(trials, self.chunk - 1, self.chunks),
            [resolve_defaults(agent, trials, **units) for agent in agents],
            ["map"] if self.brief else ["ml", "map"],
            starts=self.starts,
        )
        return {"fits": fits}
