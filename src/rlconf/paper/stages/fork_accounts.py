"""The crossed accounts of confidence under the forks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rlconf.paper.accounts import ACROSS_TASKS, METHODS, OnMembers
from rlconf.paper.stage import Tables


@dataclass(frozen=True)
class ForkAccounts(OnMembers):
    """Score again the crossed models that a fork changes, one fork at a time."""

    rule = "fork_accounts"
    analysis = ACROSS_TASKS
    folder = "accounts/forks"
    writes = ("reruns", "statistics")
    part = "robustness"
    minutes = 30

    forks: Mapping[str, tuple[Any, ...]]

    def run(self, members: Mapping[str, Tables]) -> Tables:
        from rlconf.analyses.accounts.forks import analyse_forks
        from rlconf.paper.verdicts.reruns import OBSERVER_FORKS

        datasets, forks = self.compared(members), {}
        for name, (trials, setup, _) in datasets.items():
            own = OBSERVER_FORKS[setup.observer_kind(trials)]
            bearing = ("missed_trials", *METHODS, "overall_confidence", *own)
            forks[name] = {fork: self.forks[fork] for fork in bearing}
        return analyse_forks(datasets, forks, self.tasks)
