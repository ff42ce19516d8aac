"""Compares this run with the released one, on the terminal and in full in the log."""

import os
import sys

from job import Job

from rlconf.installation import WORKFLOW
from rlconf.paper.release.aggregates import aggregate
from rlconf.paper.release.folder import read_release
from rlconf.paper.release.verification import verify

with os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8") as terminal:
    job = Job()
    verdicts = {name: job.table(name) for name in job.params.pop("verdicts")}
    released = read_release(WORKFLOW / "released")
    outcome = verify(aggregate(job.results("statistics"), verdicts), released, **job.params)
    print(outcome.report())
    print(f"\n{outcome.report(most=3)}\n", file=terminal)
sys.exit(not outcome.passed)
