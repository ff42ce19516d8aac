"""`api_steps.py TABLE` takes a table through the Python interface, and prints each step's time."""

import json
import sys
from time import process_time

import pandas as pd

import rlconf
from benchmarks.peers.stopwatch import timed
from rlconf.analyses.context.regressors import make_regressors


def steps(trials: pd.DataFrame) -> dict[str, float]:
    start = process_time()
    fits = rlconf.fit(trials, "relative")
    fitting = process_time() - start
    data = make_regressors(rlconf.predict(trials, "relative", fits))
    terms = "dq + previous + v"
    return {
        "`rlconf.fit`": fitting,
        "`mixed_model`, linear": timed(lambda: rlconf.mixed_model(f"confidence ~ {terms}", data))[
            0
        ],
        "`mixed_model`, logistic": timed(
            lambda: rlconf.mixed_model(f"correct ~ {terms}", data, family="binomial")
        )[0],
    }


if __name__ == "__main__":
    table = rlconf.read_trials(sys.argv[1])
    steps(table[table["subject"].isin(table["subject"].unique()[:5])])  # imports and compiles
    print(json.dumps(steps(table)))
