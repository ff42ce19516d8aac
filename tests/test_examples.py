"""The examples in docstrings, and in the pages on tables and models, run as they are printed."""

import doctest
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest
from command_line import DOCS

import rlconf

SOURCE = Path(rlconf.__file__).parents[1]
WITH_EXAMPLES = [
    ".".join(file.relative_to(SOURCE).with_suffix("").parts)
    for file in sorted(SOURCE.glob("rlconf/**/*.py"))
    if ">>> " in file.read_text(encoding="utf-8")
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", [name for name in rlconf.__all__ if name != "RATE"])
def test_a_public_name_has_parameters_returns_and_an_example(name):
    public = getattr(rlconf, name)
    sections = set(re.findall(r"^(\w+)\n-+$", inspect.getdoc(public), re.MULTILINE))
    assert "Example" in sections
    assert "Parameters" in sections or public is rlconf.InputError
    assert "Returns" in sections or inspect.isclass(public)


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_a_modules_examples(module, folder):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed


@pytest.mark.parametrize(
    "page", ["trial-table.md", "models.md", "any-task.md", "confidence-models.md"]
)
def test_a_pages_examples(page, folder):
    trials = rlconf.simulate("drifting", subjects=1).assign(rt=0.8)
    trials.to_csv("trials.csv", index=False)
    renamed = trials.assign(rt=800).rename(columns={"subject": "Participant", "rt": "RT"})
    renamed.to_excel("study.xlsx", index=False)
    text, names = (DOCS / page).read_text(encoding="utf-8"), {}
    for block in re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        exec(block, names)
    assert names["fits"].nll.notna().all() if "fits" in names else names["trials"].rt.eq(0.8).all()
