"""What a figure knows of a dataset: its entry in the config and its result tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from rlconf.analyses.statistics import statistics_of
from rlconf.plots.palette import SERIES


@dataclass(frozen=True)
class Results:
    """`tables` is keyed by stage and name, as in `behaviour/curves`."""

    entry: Mapping[str, Any]
    tables: Mapping[str, pd.DataFrame]

    @property
    def label(self) -> str:
        return self.entry["label"]

    @property
    def simulated(self) -> bool:
        return self.entry["simulated"]

    @property
    def short_label(self) -> str:
        """The label for a panel that carries the stand-in's mark already."""
        return self.label.removesuffix(" (simulated)") if self.simulated else self.label

    @property
    def colour(self) -> str:
        return SERIES[self.entry.get("position", 0) % len(SERIES)]

    def rows(self, table: str, **values: str) -> pd.DataFrame:
        """The rows of a table that have these values, such as `measure="accuracy"`."""
        rows = self.tables[table]
        for column, value in values.items():
            rows = rows[rows[column] == value]
        return rows

    @cached_property
    def statistics(self) -> dict[str, float]:
        """The statistics of every stage, by key."""
        return statistics_of(
            *(table for name, table in self.tables.items() if name.endswith("statistics"))
        )


def gather(
    entries: Mapping[str, Mapping[str, Any]], tables: Mapping[str, Mapping[str, pd.DataFrame]]
) -> dict[str, Results]:
    """Entries and tables, both by dataset name, as datasets by their name in the config."""
    return {
        entry["original"]: Results(entry, tables.get(name, {})) for name, entry in entries.items()
    }
