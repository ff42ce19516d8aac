import os
import subprocess
import sys

import pandas as pd
from compare_tables import differences, table_names
from workflow_runs import Workflow

from rlconf.data.store import write_table

TARGET = "results/other-learning-simulated/bootstrap/statistics.csv"
KERNELS = """
import numba, numpy as np, pandas as pd
from rlconf.stats import cumulative_kernel
from rlconf.stats.ordinal import ordinal_model
from rlconf.stats.quadratic import Quadratic

x = np.random.default_rng(0).normal(size=(3, 60))
print(ordinal_model("y ~ a", pd.DataFrame({"y": np.round(x[0] + x[1]), "a": x[0]})).loglik)
screen = Quadratic(x[2], np.ones(60), np.zeros((1, 60)), True)
print(screen.maximise(x[None, :2], np.zeros(2, bool))[0])

kernels = [f for f in vars(cumulative_kernel).values() if numba.extending.is_jitted(f)]
# Numba numbers a function's cache files, so two jobs could swap the code of two signatures.
assert all(len(kernel.signatures) <= 1 for kernel in kernels)
print("compiled", any(kernel.stats.cache_misses for kernel in kernels))
"""


def test_cores_and_chunks_change_no_byte_of_any_table(tmp_path):
    Workflow(tmp_path / "one").build(TARGET, cores=1)
    Workflow(tmp_path / "many").build(TARGET, cores=3, datasets={"other-learning": {"chunks": 3}})
    assert len(table_names(tmp_path / "one/results")) > 5
    assert differences(tmp_path / "one/results", tmp_path / "many/results") == []


def test_the_comparison_notices_a_changed_number_and_a_missing_table(tmp_path):
    for run, value in [("a", 1.0), ("b", 1.00001)]:
        (tmp_path / run).mkdir()
        write_table(pd.DataFrame({"x": [value]}), tmp_path / run / "both.csv")
    runs = tmp_path / "a", tmp_path / "b"
    assert differences(*runs) == ["both.csv: the bytes differ"]
    assert len(differences(*runs, tolerance=1e-7)) == 1
    write_table(pd.DataFrame({"x": [1]}), tmp_path / "a/one.parquet")
    assert differences(*runs, tolerance=1e-3) == ["one.parquet: only one run has it"]


def test_two_jobs_compile_the_newton_kernels_at_once_and_a_third_loads_them(tmp_path):
    def run(count):
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
        jobs = [
            subprocess.Popen(
                [sys.executable, "-c", KERNELS], env=environment, stdout=subprocess.PIPE, text=True
            )
            for _ in range(count)
        ]
        return [job.communicate()[0].splitlines() for job in jobs]

    (first, second), (third,) = run(2), run(1)
    assert "compiled True" in (first[-1], second[-1])
    assert third[-1] == "compiled False"
    assert first[:2] == second[:2] == third[:2]
