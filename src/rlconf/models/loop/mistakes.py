"""What went wrong in a user's rule, and on which line."""

import dis
import re
import traceback
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from rlconf.errors import InputError
from rlconf.models.episode import AFTER_CHOICE
from rlconf.models.learners.contract import Learner
from rlconf.models.learners.snapshot import Snapshot
from rlconf.models.loop.fields import whole

Trials = Iterable[tuple[SimpleNamespace, list[Any], bool]]


def explain(learner: Learner, p: Mapping[str, float], trials: Trials, message: str) -> InputError:
    """From Numba's `message` if it could not compile, or else by playing the trials in Python."""
    rules = filter(None, (learner.value, learner.rule))
    codes = [function.__code__ for rule in rules for function in Snapshot(rule).functions]
    files = {code.co_filename for code in codes}
    if learner.value and "must return a number" in message:
        code, cause = learner.value.__code__, "`value` must return one number, in every branch."
        places = [(code.co_filename, code.co_firstlineno)]
    elif message:
        name, cause = _cause(learner, p, message)
        places = [
            (file, int(line))
            for shown, line in re.findall(r'File "(.+?)", line (\d+)', message)
            for file in files
            if Path(shown).name == Path(file).name
        ]
        places += [
            (code.co_filename, step.positions.lineno or 0)
            for code in codes
            for step in dis.get_instructions(code)
            if name and step.argval == name and step.positions
        ]
    else:
        places, cause = _play(learner, p, trials, files)
    where = "{}, line {}".format(*places[0]) if places else learner.rule.__code__.co_filename
    return InputError(f"Model {learner.name} ({where}): {cause}")


def _cause(learner: Learner, p: Iterable[str], message: str) -> tuple[str | None, str]:
    """The name that it is about, if any, and the cause."""
    if found := re.search(r"`(\w+)` is not declared", message):
        fields = {
            "p": p,
            "chosen and other": learner.option_state,
            "context": learner.context_state,
        }
        if learner.value:
            if found[1] in AFTER_CHOICE and found[1] in learner.value.__code__.co_names:
                return found[1], f"`value` comes before the choice, and cannot read `{found[1]}`."
            fields = {"p": p, "s": learner.context_state, "trial": ["the table's columns"]}
        known = "; ".join(f"{owner}: {', '.join(names)}" for owner, names in fields.items())
        return found[1], f"{found[0]}. The fields are {known}."
    if found := re.search(r"`(.+?)` (?:is not among .*|cannot be changed)", message):
        return found[1], f"{found[0]}."
    if found := re.search(r"name '(\w+)'(?: is not defined|:)", message):
        return found[1], (
            f"`{found[1]}` is not defined, or is of a kind that cannot be compiled. "
            "A parameter is written `p.name`."
        )
    if re.search(r"(?:get|set)item", message):
        return None, (
            "this index does not suit its array. Check the number of indices, and write `int(x)` "
            "for one that is not a column of whole numbers."
        )
    return None, "this cannot be compiled. A rule may use numbers, `if`, and `math` or NumPy."


class _Array(np.ndarray):
    def __getitem__(self, index: Any) -> Any:
        return super().__getitem__(whole(index))

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(whole(index), value)


def _play(
    learner: Learner, p: Mapping[str, float], trials: Trials, files: set[str]
) -> tuple[list[tuple[str, int]], str]:
    def start(x: Any) -> Any:
        numbers = np.array([p.get(own, own) for own in np.array(x, object).flat], float)
        return numbers.reshape(np.shape(x)).view(_Array) if np.ndim(x) else numbers[0]

    s = SimpleNamespace(**{name: start(x) for name, x in learner.context_state.items()})
    parameters = SimpleNamespace(**{name: np.float64(x) for name, x in p.items()})
    value, update = (rule and Snapshot(rule).rule for rule in (learner.value, learner.rule))
    for trial, options, chose in trials:
        assert value and update
        try:
            with np.errstate(all="ignore"):
                for option in options:
                    value(s, trial, option, parameters)
                if chose:
                    update(s, trial, parameters)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[::-1]
            places = [(own.filename, own.lineno or 0) for own in frames if own.filename in files]
            held = ", ".join(f"{name} = {x:g}" for name, x in vars(trial).items())
            return places, f"{type(error).__name__}: {error}, on a trial with {held}."
    return [], "it raised an exception, such as for an index out of range."
