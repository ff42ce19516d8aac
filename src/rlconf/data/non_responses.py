"""Tells a missed trial from an option: a code is no arm, and withholding may be a choice."""

import re

import numpy as np
import pandas as pd

from rlconf.data.cells import Cells, Names, counted
from rlconf.data.columns import SECONDS
from rlconf.data.headers import words
from rlconf.data.missing import likely_code
from rlconf.data.offers import Offers

# Among `keys`, this one stands for no response.
NO_KEY = "none"
_NO_RESPONSE = re.compile(
    r"(no|non) ?(resp|answer|choice|key|press).*|timed? ?out|miss(ed|ing)?|(too ?)?(slow|late)"
    r"|omi(tted|ssion)|invalid|nr"
)
# A pattern that an ordinary option would show less often than this is no accident.
BY_CHANCE = 0.02


def refuse_choices_of_nothing(
    cells: Cells, choice: Names, forced: np.ndarray, third: list[bool]
) -> None:
    """With no options to check against, a code for a missed trial would become an option.

    `third` says of each value whether it would be one of three or more options.
    """
    outcome = cells.numbers("outcome")
    shifted = choice.codes.astype(np.int32) + 1
    made, paid = (
        np.bincount(codes, minlength=len(choice.values) + 1)[1:]
        for codes in (shifted, shifted[~np.isnan(outcome)])
    )
    suspect = (made > 0) & (paid == 0) & (paid.sum() > 0.5 * made.sum())
    suspect &= (made > 2) | (paid.sum() == made[paid > 0].sum())
    numbers = pd.to_numeric(pd.Series(choice.values), errors="coerce").to_numpy(float)
    if (made > 0).sum() > 2 and not np.isnan(numbers).any():
        suspect |= (numbers == likely_code(numbers[made > 0])) | (
            (numbers < 0) & ((numbers[made > 0] >= 0).sum() > 1)
        )
    reasons = dict.fromkeys(np.flatnonzero(suspect & (made > 0)).tolist(), "")
    free = (choice.codes >= 0) & ~forced
    codes, outcome = choice.codes[free], outcome[free]
    times = next((cells.numbers(c, finite=False)[free] for c in SECONDS if c in cells), None)
    for code in np.flatnonzero(third).tolist():
        name, rows = words(choice.values[code]), codes == code
        if name in ("nogo", "no go") or rows.all() or not rows.any():
            continue
        timely = np.zeros_like(rows) if times is None else _within(times, times[~rows])
        if _NO_RESPONSE.fullmatch(name):
            reasons[code] = ""
        elif _only_here(rows, ~timely):
            reasons[code] = "never has an ordinary response time, so it "
        # What is chosen in the usual time is an option, whatever it pays.
        elif rows.sum() > 1 and timely[rows].mean() < 0.5 and _only_here(rows, _is_lowest(outcome)):
            reasons[code] = "never pays, so it "
    for code, reason in reasons.items():
        cells.refuse_where(
            choice.codes == code,
            "choice",
            f"{reason}looks like a code for a missed trial, and would be taken for an option. If "
            f'it is one, state `missing="choice={choice.values[code]}"`. If it is an option, '
            'state `missing="choice=none"`.',
        )


def _within(times: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """A miss is logged with no time, with 0, or with the deadline."""
    return (times > 0) & (times < np.fmax.reduce(usual))


def _is_lowest(outcome: np.ndarray) -> np.ndarray:
    return ~(outcome > np.fmin.reduce(outcome)) | (outcome == 0)


def _only_here(rows: np.ndarray, odd: np.ndarray) -> bool:
    """Whether all these rows are odd, and too few of the others are for that to be chance."""
    return bool(odd[rows].all() and odd[~rows].mean() ** rows.sum() < BY_CHANCE)


def unclaimed_outcomes(cells: Cells, choice: Names, stated: np.ndarray) -> np.ndarray:
    """The rows with an outcome and no choice, other than those `stated` to be missed or forced."""
    rows = (choice.codes < 0) & ~stated
    if not rows.any():
        return rows
    shown = (~np.isnan(cells.numbers(c)) for c in ("outcome", "forgone") if c in cells)
    return rows & np.logical_or.reduce(list(shown))


def refuse_single_response(
    cells: Cells, choice: Names, subject: np.ndarray, unclaimed: np.ndarray
) -> None:
    made = choice.codes >= 0
    if unclaimed.any() and made.any():
        counts = pd.Series(choice.codes[made]).groupby(subject[made]).value_counts()
        others = made.sum() - counts.groupby(level=0).max().sum()
        # A go/no-go log may hold a few presses of a wrong key.
        if 20 * others <= min(made.sum(), unclaimed.sum()):
            _ask(cells, unclaimed, "each subject keeps to one response", "nogo")


def refuse_unchosen_option(cells: Cells, offered: Offers, unclaimed: np.ndarray) -> None:
    if unclaimed.sum() < 3 or (offered.chosen < 0).all():
        return
    made = np.flatnonzero(offered.chosen >= 0)
    shown = offered.codes[unclaimed]
    unchosen = (shown >= 0) & ~np.isin(shown, pd.unique(offered.codes[made, offered.chosen[made]]))
    if unchosen.any(axis=1).all():
        row, position = divmod(int(unchosen.argmax()), shown.shape[1])
        name = offered.names[shown[row, position]]
        several = len(np.unique(shown[unchosen])) > 1
        answer = ("left", "right")[position] if several and position < 2 else name
        _ask(cells, unclaimed, f"nobody ever chooses '{name}'", answer)


def note_unclaimed(cells: Cells, unclaimed: np.ndarray) -> None:
    if unclaimed.any():
        cells.note(
            f"{counted(unclaimed.sum(), 'trial')} without a choice count as missed, and their "
            f"outcomes teach nothing. If not responding is an option, {_naming(cells, 'nogo')}."
        )


def _ask(cells: Cells, unclaimed: np.ndarray, evidence: str, option: str) -> None:
    missed = 'state `missing="choice=none"`' if cells.file else "put 1 in a column `missed`"
    cells.refuse_where(
        unclaimed,
        "choice",
        f"has an outcome, and {evidence}, as in a go/no-go task. If not responding is an option, "
        f"{_naming(cells, option)}. If such trials were missed, {missed}.",
    )


def _naming(cells: Cells, option: str) -> str:
    if cells.file:
        return f'state `keys={{"{NO_KEY}": "{option}"}}`'
    return f'name it, as in `trials.fillna({{"choice": "{option}"}})`'
