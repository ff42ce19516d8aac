"""Works out what was on offer in a table that records only the choices."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations

import numpy as np
import pandas as pd

from rlconf.data.cells import Cells, Names, natural_key
from rlconf.data.headers import words
from rlconf.data.non_responses import refuse_choices_of_nothing

Options = frozenset[str]
ADVICE = "Give each row's options in `left` and `right`, or in `offered` as in a|b|c."
_CONTEXT = re.compile(r"\b(pair|context|condition|valence|cue|state)\b")


def fixed_offers(
    cells: Cells,
    choice: Names,
    forced: np.ndarray,
    subject: np.ndarray,
    block: np.ndarray,
    vouched: bool,
) -> tuple[np.ndarray, list[list[str]]]:
    """A list of options for each subject's block, and which list each row has.

    A block offers whatever anyone chose in it. Subjects whose choices have no option in common
    had options of their own. `vouched` says that every choice is an option of its whole block.
    """
    blocks = int(block.max()) + 1
    run, runs = pd.factorize(subject.astype(np.int64) * blocks + block)
    size = len(choice.values) + 1
    taken: list[set[str]] = [set() for _ in runs]
    for pair in pd.unique(run * size + choice.codes + 1).tolist():
        if pair % size:
            taken[pair // size].add(choice.values[pair % size - 1])
    chosen = list(map(frozenset, taken))
    if not any(chosen):
        cells.refuse(f"nobody chose anything, so the options are unknown. {ADVICE}")

    runs_of = defaultdict(list)
    for at, key in enumerate(runs.tolist()):
        runs_of[key % blocks].append(at)
    groups = [_groups(chosen[at] for at in members) for members in runs_of.values()]
    if not vouched:
        third = {name for own in groups for name, options in own.items() if len(options) > 2}
        refuse_choices_of_nothing(cells, choice, forced, [name in third for name in choice.values])
    offered = chosen.copy()
    for members, group_of in zip(runs_of.values(), groups, strict=True):
        if len(group_of) == 2:
            group_of = dict.fromkeys(group_of, frozenset(group_of))
        counts = defaultdict(list)
        for at in members:
            if chosen[at]:
                offered[at] = group_of[min(chosen[at])]
                counts[offered[at]].append(len(chosen[at]))
        for options, sizes in counts.items():
            if _drawn_from_a_pool(len(options), sizes):
                row = np.isin(run, [at for at in members if offered[at] == options])
                cells.refuse_where(
                    row & (choice.codes >= 0),
                    "choice",
                    f"is one of {len(options)} options chosen in this block, but nobody chose "
                    f"more than {max(sizes)}, so subjects seem to have had different ones. "
                    + ADVICE,
                )

    usual = Counter(filter(None, offered)).most_common(1)[0][0]
    known = {options for options in offered if len(options) > 1}
    completed = {options: _complete(options or usual, known) for options in set(offered)}
    free = np.bincount(run, ~forced) > 0
    offered = [completed[options] if free[at] else options for at, options in enumerate(offered)]
    alone = np.array([len(options) < 2 for options in offered])[run] & ~forced
    cells.refuse_where(
        alone, "choice", f"is in a block where only one option is ever chosen. {ADVICE}"
    )
    number = {options: at for at, options in enumerate(dict.fromkeys(offered))}
    listed = np.array([number[options] for options in offered], np.int32)[run]
    for options, at in number.items():
        if len(options) > 3 and not vouched:
            # A test without feedback may pair the options anew.
            learning = (choice.codes < 0) | ~np.isnan(cells.numbers("outcome"))
            _refuse_alternating_pairs(cells, choice, run, (listed == at) & learning & ~forced)
    return listed, [sorted(options, key=natural_key) for options in number]


def _refuse_alternating_pairs(
    cells: Cells, choice: Names, run: np.ndarray, rows: np.ndarray
) -> None:
    """Pairs that take turns would pass for options that are all on offer together."""
    made = rows & (choice.codes >= 0)
    if not made.any():
        return
    advice = f'{ADVICE} If all were on offer, state `missing="choice=none"`.'
    for column in filter(lambda name: _CONTEXT.search(words(name)), cells.frame.columns):
        seen = pd.DataFrame({"run": run, "option": choice.codes, "in": cells.names(column).codes})
        seen = seen[made].drop_duplicates()
        sizes = seen.groupby(["run", "in"]).size()
        several = sizes[sizes == 2].index.get_level_values("run").has_duplicates
        if several and sizes.max() == 2 and not seen.duplicated(["run", "option"]).any():
            cells.refuse(
                f"each '{column}' has options of its own, so they seem not to have been on offer "
                f"together. {advice}"
            )
    # Without such a column, a schedule still shows: two options share a fixed number of trials.
    lengths = pd.Series(run[rows]).value_counts()
    whole = np.isin(run, lengths.index[lengths == lengths.max()]) & made
    counts = (
        pd.DataFrame({"run": run[whole], "option": choice.codes[whole]})
        .value_counts()
        .unstack(fill_value=0)
    )
    if len(counts) < 4:
        return
    missed = lengths.max() - counts.sum(axis=1).to_numpy()
    for (one, first), (other, second) in combinations(
        ((k, c.to_numpy()) for k, c in counts.items()), 2
    ):
        both = first + second
        fixed = both.max() <= min((both + missed).min(), lengths.max() / 2)
        if fixed and min(np.ptp(first), np.ptp(second)) > 3 + 2 * np.ptp(both):
            cells.refuse(
                f"'{choice.values[one]}' and '{choice.values[other]}' share the same number of "
                f"trials in every block, as a pair does that takes turns with others. {advice}"
            )


def _groups(chosen: Iterable[Options]) -> dict[str, Options]:
    """For each option, all that are linked to it by someone's having chosen both."""
    group_of: dict[str, Options] = {}
    for options in set(chosen):
        group = options.union(*(group_of.get(name, ()) for name in options))
        group_of |= dict.fromkeys(group, group)
    return group_of


def _drawn_from_a_pool(options: int, sizes: list[int]) -> bool:
    """Whether nobody comes near trying all the options, or most stop at the same number."""
    most = max(sizes)
    if most == options or options == 2:
        return False
    return 2 * most <= options or (sizes.count(most) > max(2, 0.75 * len(sizes)))


def _complete(options: Options, known: set[Options]) -> Options:
    """An option that was chosen all through a block, with those that it was up against."""
    if len(options) > 1:
        return options
    rivals = [others for others in known if options < others]
    if len(rivals) == 1:
        return rivals[0]
    # Where every other block has two options, the name of the second changes no likelihood.
    if {len(others) for others in known} == {2}:
        return options | {f"not {min(options)}"}
    return options
