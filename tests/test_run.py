"""`./run`, with a stand-in for uv that records what it is asked."""

import shutil
import subprocess

import pytest
from shared_data import ROOT
from systems import needs_sh

pytestmark = needs_sh

UV = """#!/bin/sh
echo "$*" >> "$HOME/calls"
for last; do :; done
case "$1" in
pip) mkdir -p "$HOME/project/.uv/bin" && cp "$0" "$HOME/project/.uv/bin/uv" ;;
python) case "$last" in
    3.14) [ -x "$HOME/python3.14" ] && echo "$HOME/python3.14" ;;
    *) [ -x "$HOME/python3.12" ] && echo "$HOME/python3.12" ;;
    esac ;;
venv) case "$*" in *"--python 3.13 "*) echo "error: no download" >&2; exit 2 ;; esac
    mkdir -p "$last/bin" && cp "$0" "$last/bin/python"
    case "$*" in *--relocatable*) echo "relocatable = true" > "$last/pyvenv.cfg" ;; esac ;;
esac
"""


def program(path, text="#!/bin/sh\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


@pytest.fixture
def home(tmp_path):
    """Has uv on its PATH, and no Python."""
    home = tmp_path.resolve() / "my home"
    program(home / "project/run", (ROOT / "run").read_text())
    program(home / "bin/uv", UV)
    for tool in ("dirname", "grep", "rm", "mkdir", "cp"):
        (home / "bin" / tool).symlink_to(shutil.which(tool))
    return home


def run(home, project="project"):
    """What it said, and its calls of uv by subcommand."""
    (home / "calls").write_text("")
    env = {"HOME": home, "PATH": home / "bin"}
    result = subprocess.run([home / project / "run", "x"], env=env, capture_output=True, text=True)
    assert result.stderr.count("\n") == result.returncode
    calls = (home / "calls").read_text().splitlines()
    return result.stderr, {call.split()[0]: call for call in calls}


def test_uv_does_for_pip_and_the_environment_survives_a_move(home):
    program(home / "python3.12")
    assert list(run(home)[1]) == ["pip", "python", "venv", "sync", "run"]
    (home / "project").rename(home / "moved")
    calls = run(home, "moved")[1]
    assert list(calls) == ["run"]
    assert f"--project {home}/moved --python {home}/moved/.venv/bin/python -- x" in calls["run"]


@pytest.mark.parametrize(("made_in", "rebuilt"), [("project", False), ("original", True)])
def test_an_environment_tied_to_another_folder_is_rebuilt(home, made_in, rebuilt):
    program(home / "python3.12")
    program(home / "project/.venv/bin/python")
    program(home / "project/.venv/bin/snakemake", f"#!{home}/{made_in}/.venv/bin/python\n")
    assert ("venv" in run(home)[1]) == rebuilt


def test_with_neither_uv_nor_pip_one_line_says_so(home):
    (home / "bin/uv").unlink()
    assert "needs uv, or python3 with pip" in run(home)[0]


def test_python_3_14_is_used_only_with_a_compiler(home):
    assert "needs Python 3.11, 3.12 or 3.13" in run(home)[0]
    program(home / "python3.14", "#!/bin/sh\nexit 1\n")
    assert "C compiler" in run(home)[0]
    program(home / "python3.14")
    assert "python3.14" in run(home)[1]["venv"]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_autocrlf_leaves_the_script_runnable():
    command = ["git", "-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:run"]
    assert b"\r" not in subprocess.check_output(command, cwd=ROOT)
