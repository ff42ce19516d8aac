"""What went wrong in a user's rule, and on which line."""

import dis
import re
from collections.abc import Iterable
from pathlib import Path

from rlconf.errors import InputError
from rlconf.models.episode import AFTER_CHOICE
from rlconf.models.learners.contract import Learner
from rlconf.models.learners.snapshot import Snapshot
from rlconf.models.loop.in_python import Failure


def explain(learner: Learner, p: Iterable[str], problem: str | Failure) -> InputError:
    """From Numba's message if it could not compile, or from a run in Python."""
    rules = filter(None, (learner.value, learner.rule))
    codes = [function.__code__ for rule in rules for function in Snapshot(rule).functions]
    files = {code.co_filename for code in codes}
    if isinstance(problem, Failure):
        places, cause = [place for place in problem.places if place[0] in files], problem.cause
    elif learner.value and "must return a number" in problem:
        code, cause = learner.value.__code__, "`value` must return one number, in every branch."
        places = [(code.co_filename, code.co_firstlineno)]
    else:
        name, cause = _cause(learner, p, problem)
        places = [
            (file, int(line))
            for shown, line in re.findall(r'File "(.+?)", line (\d+)', problem)
            for file in files
            if Path(shown).name == Path(file).name
        ]
        places += [
            (code.co_filename, step.positions.lineno or 0)
            for code in codes
            for step in dis.get_instructions(code)
            if name and step.argval == name and step.positions
        ]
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
