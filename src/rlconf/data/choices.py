"""Reads the options on offer and the choice between them."""

from collections.abc import Collection

import numpy as np

from rlconf.data.cells import Cells, Names, as_name, recode
from rlconf.data.fixed_offers import fixed_offers
from rlconf.data.missing import EVERY_COLUMN
from rlconf.data.non_responses import (
    note_unclaimed,
    refuse_single_response,
    refuse_unchosen_option,
    unclaimed_outcomes,
)
from rlconf.data.offers import SEPARATOR, Offers, has_many, lay_out, position_of

SIDES = {
    **dict.fromkeys(["left", "l", "arrowleft", "leftarrow"], "left"),
    **dict.fromkeys(["right", "r", "arrowright", "rightarrow"], "right"),
}


def read_choices(
    cells: Cells,
    written: Names,
    forced: np.ndarray,
    subject: np.ndarray,
    block: np.ndarray,
    missed: np.ndarray,
    real: Collection[str],
) -> Offers:
    """Each row's options, and the position among them of the choice as `written`.

    `block` numbers the blocks alike for all subjects. `real` are the columns whose values the user
    has vouched for.
    """
    unclaimed = unclaimed_outcomes(cells, written, forced | missed)
    nothing = Names(np.broadcast_to(np.int32(-1), len(forced)), [])
    left, right = (
        cells.names_without_slips(side) if side in cells else nothing for side in ("left", "right")
    )
    if "offered" in cells:
        listed, lists = _listed(cells, left, right)
    elif "left" in cells:
        listed, lists = nothing.codes, []
    else:
        cells.names_without_slips("choice")
        if "choice" not in real:
            refuse_single_response(cells, written, subject, unclaimed)
        vouched = "choice" in real or EVERY_COLUMN in real
        listed, lists = fixed_offers(cells, written, forced, subject, block, vouched)
    codes, names = lay_out(left, right, listed, lists)

    first, second = ("left", "right") if "left" in cells else ("offered", "offered")
    cells.refuse_where(
        codes[:, 0] < 0,
        first,
        "names no option. Name what was shown, or delete the row if it is no trial.",
    )
    alone = codes[:, 1] < 0
    cells.refuse_where(
        alone & ~forced,
        second if second in cells else first,
        "leaves one option on offer. Name the other (as in a|b, for `offered`), or put 1 in a "
        "column `forced` if only one was seen.",
    )
    cells.refuse_where(
        codes[:, 0] == codes[:, 1],
        "right",
        "is also on the left. Give the two options different names.",
    )

    chosen = _chosen(cells, written, codes, names)
    chosen[forced & alone] = 0
    cells.refuse_where(
        forced & (chosen < 0), "choice", "is on a forced row. Name the option that was seen."
    )
    offered = Offers(codes, names, chosen)
    if "choice" not in real:
        refuse_unchosen_option(cells, offered, unclaimed)
    note_unclaimed(cells, unclaimed)
    return offered


def _listed(cells: Cells, left: Names, right: Names) -> tuple[np.ndarray, list[list[str]]]:
    """The lists in `offered`, and which of them each row has."""
    listed, texts = cells.names("offered")
    lists = [[as_name(name) for name in text.split(SEPARATOR)] for text in texts]
    faulty = np.array([*("" in names or len(set(names)) < len(names) for names in lists), False])
    cells.refuse_where(faulty[listed], "offered", "must name each option once, as in a|b|c.")
    both = (listed >= 0) & ((left.codes >= 0) | (right.codes >= 0))
    sides = [[*side.values, ""] for side in (left, right)]
    rows = np.column_stack([listed[both], left.codes[both], right.codes[both]])
    kinds, kind = np.unique(rows, axis=0, return_inverse=True)
    differs = [set(lists[at]) != {sides[0][a], sides[1][b]} - {""} for at, a, b in kinds]
    both[both] = np.array(differs, bool)[kind]
    cells.refuse_where(
        both, "offered", "differs from `left` and `right`. Give a row's options in one way."
    )
    return listed, lists


def _chosen(cells: Cells, written: Names, codes: np.ndarray, names: list[str]) -> np.ndarray:
    """The whole column holds either names or sides. Names win, as an option may be called L."""
    by_name = position_of(recode(*written, names), codes)
    answered = written.codes >= 0
    if not (answered & (by_name < 0)).any():
        return by_name

    sides = [SIDES.get(value.lower()) for value in written.values]
    by_side = recode(written.codes, sides, ["left", "right"])
    by_side[has_many(codes) | ((by_side == 1) & (codes[:, 1] < 0))] = -1
    chosen = by_side if (by_side >= 0).sum() > (by_name >= 0).sum() else by_name
    unknown = answered & (chosen < 0)
    offered = " and ".join(repr(names[code]) for code in codes[unknown.argmax()] if code >= 0)
    cells.refuse_where(
        unknown,
        "choice",
        f"was not on offer: the row shows {offered}. Write the chosen option's name on every "
        "row, or left or right on every row, and leave a missed trial empty."
        + _hint(written, unknown),
    )
    return chosen


def _hint(written: Names, unknown: np.ndarray) -> str:
    """A few distinct values are likely to be keys or buttons, whose sides only the user knows."""
    if not unknown.any():
        return ""
    if 2 * unknown.sum() < (written.codes >= 0).sum():
        value = written.values[written.codes[unknown.argmax()]]
        return f' If it stands for no response, state `missing="choice={value}"`.'
    if not 2 <= len(written.values) <= 4:
        return ""
    commonest = np.bincount(written.codes[written.codes >= 0]).argsort()[-2:]
    if len(commonest) < 2:
        return ""
    first, second = sorted(written.values[code] for code in commonest)
    return (
        " If these are keys or buttons, say which is which, as in "
        f'`keys={{"{first}": "left", "{second}": "right"}}`.'
    )
