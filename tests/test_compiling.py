import os
import shutil
import subprocess
import sys
from importlib import import_module

import numpy as np
import pandas as pd
from numba.extending import is_jitted
from shared_data import ROOT

import rlconf
from rlconf.stats.cumulative_folds import fit_folds


def test_a_kernel_is_compiled_for_one_kind_of_array():
    """Numba numbers a function's cache files, so two jobs could swap two signatures' code."""
    x = np.random.default_rng(0).normal(size=(60, 2))
    y = np.digitize(x.sum(axis=1), [-1, 1])
    rlconf.ordinal_model("y ~ a", pd.DataFrame({"y": y, "a": x[:, 0]}))
    fit_folds(x[None], y, np.ones((1, 60), bool), [[], [0]])
    trials = rlconf.simulate("observation", subjects=1)
    for likelihood in ("ordinal", "linear"):
        rlconf.fit(trials, rlconf.Agent("beta", None, "rw_surprise", likelihood=likelihood))
    modules = ["stats.cumulative_kernel", "stats.quadratic_kernel", "models.beta_kernel"]
    kernels = [f for m in modules for f in vars(import_module(f"rlconf.{m}")).values()]
    counts = {f.__name__: len(f.signatures) for f in filter(is_jitted, kernels)}
    assert counts["maximise"] == 1
    assert [name for name, count in counts.items() if count > 1 and name != "dot"] == []


def test_cached_code_is_used_until_a_callee_in_another_file_is_edited(tmp_path):
    (package := tmp_path / "rlconf").mkdir()
    for name in ("__init__", "compiling", "installation", "sources"):
        shutil.copy(ROOT / f"src/rlconf/{name}.py", package)
    header = "from rlconf.compiling import jit\n"
    (package / "outer.py").write_text(
        f"{header}from rlconf.inner import inner\n@jit\ndef outer():\n    return inner()\n"
    )
    program = "from rlconf.outer import outer; print(outer(), len(outer.stats.cache_hits))"

    def run():
        command, env = [sys.executable, "-B", "-c", program], os.environ | {"NUMBA_CACHE_DIR": ""}
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).split()

    (inner := package / "inner.py").write_text(f"{header}@jit\ndef inner():\n    return 1\n")
    assert [run(), run()] == [["1", "0"], ["1", "1"]]
    inner.write_text(inner.read_text().replace("1", "2"))
    assert run() == ["2", "0"]
