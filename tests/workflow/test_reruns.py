"""What a change reruns, in a copy of the project whose path has spaces, brackets and an umlaut."""

import os
import shutil
from contextlib import contextmanager

import pytest
from shared_data import ROOT
from workflow_runs import Workflow

FIGURE = "figures/other-learning-simulated-fits.pdf"
PARTS = ["config", "envs", "manuscript", "profiles", "report", "rules", "scripts", "src"]
AFTER_FITS = {"compare_learning", "confidence", "dataset_figures"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout") / "my paper (ü)"
    for part in PARTS:
        shutil.copytree(ROOT / part, root / part)
    shutil.copy(ROOT / "Snakefile", root)
    workflow = Workflow(root, root)
    (root / "first.log").write_text(workflow.build(FIGURE))
    return workflow


@contextmanager
def edited(path):
    before, times = path.read_bytes(), path.stat()
    path.write_bytes(before + b"# An edit.\n")
    try:
        yield
    finally:
        path.write_bytes(before)
        os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


def test_a_second_run_does_nothing(built):
    assert (built.folder / FIGURE).read_bytes().startswith(b"%PDF")
    assert "Nothing to be done" in built.build(FIGURE, fresh=True)


def test_a_run_prints_a_line_a_job_and_keeps_the_rest_in_its_log(built):
    shown = (built.folder / "first.log").read_text()
    assert shown.count(" steps: ") == 6
    assert "output:" not in shown
    first = min(built.folder.glob(".snakemake/log/*.log"))
    assert first.read_text().count("output:") == 6


def test_a_copy_reruns_nothing_and_follows_its_own_code(built, tmp_path):
    copy = tmp_path / "moved"
    shutil.copytree(built.root, copy, symlinks=True)
    assert Workflow(copy, copy).pending(FIGURE) == set()
    with edited(copy / "src/rlconf/plots/panels.py"):
        assert Workflow(copy, copy).pending(FIGURE) == {"dataset_figures"}


@pytest.mark.parametrize(
    ("fork", "rerun"),
    [
        ({"surprise_floor": 0.1}, set()),
        ({"first_trials": "dropped"}, {"confidence", "dataset_figures"}),
        ({"starts": "single"}, {"fit_learning", *AFTER_FITS}),
    ],
)
def test_a_fork_reruns_only_what_depends_on_it(built, fork, rerun):
    assert built.pending(FIGURE, methods=fork) == rerun


@pytest.mark.parametrize(
    ("source", "rerun"),
    [
        ("src/rlconf/plots/panels.py", {"dataset_figures"}),
        ("src/rlconf/stats/mixed_search.py", {"confidence", "dataset_figures"}),
        ("src/rlconf/paper/stages/behaviour.py", {"behaviour", "dataset_figures"}),
        # The stand-in is simulated from the model, so its behaviour changes too.
        (
            "src/rlconf/models/learners/builtin.py",
            {"simulate_stand_in", "behaviour", "fit_learning", *AFTER_FITS},
        ),
    ],
)
def test_an_edit_reruns_only_what_depends_on_it(built, source, rerun):
    with edited(built.root / source):
        assert built.pending(FIGURE) == rerun
