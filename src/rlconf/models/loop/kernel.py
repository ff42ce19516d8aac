"""The one compiled loop over trials, which runs any learner for fits and simulations alike.

A state has a row for each number and a column for each lane. The loop hands the states to the hooks
of `compiled.py`, so it is itself compiled only once.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from rlconf.compiling import jit
from rlconf.models.episode import Episode, Feedback
from rlconf.models.loop.compiled import call

# Columns of an option's tally: when it was last on offer and last chosen, and its outcomes seen.
MET, CHOSEN, SEEN = range(3)
# Rows after the last state: for an absent option, a trial update, and the mean of those.
ABSENT, TRIED, MEAN = SPARE_ROWS = (-3, -2, -1)
# Nothing here allocates, and counting references would take longer than the rule.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
step = register_jitable(forceinline=True, **OPTIONS)


class Rules(NamedTuple):
    offer: int  # the address of a hook, or 0
    update: int
    option_starts: np.ndarray  # for each of a state's numbers, the parameter at which it starts
    context_starts: np.ndarray
    tau_field: int  # takes the feedback's `spread`, unless -1
    without_outcome: bool  # whether to update after a choice that had none
    pairwise: bool  # whether an update meets each unchosen option in turn


class Jobs(NamedTuple):
    """As in a `Batch`, with the parameters as [job, parameter, lane].

    Those that are `varied` have their values in `by_trial`, as [parameter, trial of a job, lane].
    """

    spans: np.ndarray
    reported: np.ndarray
    first_lane: int  # of the records
    lanes: int
    p: np.ndarray
    varied: np.ndarray
    by_trial: np.ndarray


class Memory(NamedTuple):
    """The parameters at work, and the states of a block. Its lanes are as many as the hooks'."""

    p: np.ndarray
    options: np.ndarray
    tally: np.ndarray
    contexts: np.ndarray
    context_met: np.ndarray


class Records(NamedTuple):
    """States as [field, position, row, lane], with no rows if they are not wanted."""

    before: np.ndarray
    tallies: np.ndarray
    context: np.ndarray
    after: np.ndarray


@jit(**OPTIONS)
def run_trials(
    rules: Rules,
    episode: Episode,
    feedback: Feedback,
    jobs: Jobs,
    memory: Memory,
    records: Records,
    restart: bool,
    learn: bool,
) -> tuple[int, int]:
    """If a rule raises an exception, it stops and gives the row and the lane, counted from 1."""
    row = passed = first_option = first_context = 0
    lanes, p = jobs.lanes, memory.p.ctypes.data
    for job, (first, stop) in enumerate(jobs.spans):
        _copy(memory.p, jobs.p[job], lanes)
        for t in range(first, stop):
            for index, parameter in enumerate(jobs.varied):
                for i in range(lanes):
                    memory.p[parameter, i] = jobs.by_trial[index, passed, i]
            passed += 1
            if restart and episode.time[t] == 0:
                first_option, first_context = episode.options[t, 0], episode.context[t]
                memory.tally[:, MET] = -1
                memory.context_met[:] = False
            report, context = jobs.reported[t], episode.context[t] - first_context
            if not memory.context_met[context]:
                memory.context_met[context] = True
                _start(memory.contexts[context], memory.p, rules.context_starts, lanes)
            if report:
                _record(records.context, 0, row, memory.contexts[context], jobs)
            setting, trial = memory.contexts[context].ctypes.data, feedback.columns[t].ctypes.data

            for position in range(episode.count[t]):
                option = episode.options[t, position] - first_option
                state, tally = memory.options[option], memory.tally[option]
                if tally[MET] < 0:
                    tally[MET], tally[CHOSEN], tally[SEEN] = 0, -1, 0
                    _start(state, memory.p, rules.option_starts, lanes)
                if rules.offer and not feedback.unreadable[t]:
                    since = episode.time[t] - tally[MET]
                    offer = state.ctypes.data, setting, trial, p, since, position, lanes
                    failed = call(rules.offer, offer)
                    if failed:
                        return t, failed
                tally[MET] = episode.time[t]
                if rules.tau_field >= 0:
                    state[rules.tau_field, :lanes] = feedback.spread[t, position]
                if report and len(records.tallies):
                    _record(records.before, position, row, state, jobs)
                    records.tallies[row, position, 0] = tally[CHOSEN]
                    records.tallies[row, position, 1] = tally[SEEN]

            side = episode.side[t]
            if learn and side >= 0:
                chosen = episode.options[t, side] - first_option
                if episode.free[t]:
                    memory.tally[chosen, CHOSEN] = episode.time[t]
                if rules.without_outcome or not np.isnan(feedback.outcomes[t, side]):
                    failed = _learn(
                        rules, episode, feedback, t, lanes, memory, first_option, context
                    )
                    if failed:
                        return t, failed
                if report and records.after.size:
                    state = memory.options[chosen]
                    if rules.offer:
                        call(rules.offer, (state.ctypes.data, setting, trial, p, 0, side, lanes))
                    _record(records.after, 0, row, state, jobs)
            row += report
    return 0, 0


@step
def _learn(
    rules: Rules,
    episode: Episode,
    feedback: Feedback,
    t: int,
    lanes: int,
    memory: Memory,
    first_option: int,
    context: int,
) -> int:
    """Apply the rule to the outcome of trial `t`."""
    options, contexts = memory.options, memory.contexts
    side, count = episode.side[t], episode.count[t]
    chosen, outcome = episode.options[t, side] - first_option, feedback.outcomes[t, side]
    memory.tally[chosen, SEEN] += not np.isnan(outcome)
    hook = rules.update, feedback.columns[t].ctypes.data, outcome, lanes
    if count == 2:
        other = episode.options[t, 1 - side] - first_option
        forgone = feedback.outcomes[t, 1 - side] if feedback.shows_forgone[t] else np.nan
        memory.tally[other, SEEN] += not np.isnan(forgone)
        return _update(hook, memory, chosen, other, context, forgone)
    if count == 1 or not rules.pairwise:
        _start(options[ABSENT], memory.p, rules.option_starts, lanes)
        return _update(hook, memory, chosen, ABSENT, context, np.nan)
    # The chosen option and the context take the mean of the updates with each of the others.
    failed = 0
    for done in range(count - 1):
        other = episode.options[t, done + (done >= side)] - first_option
        _copy(options[TRIED], options[chosen], lanes)
        _copy(contexts[TRIED], contexts[context], lanes)
        failed = max(failed, _update(hook, memory, TRIED, other, TRIED, np.nan))
        _add_to_mean(options[MEAN], options[TRIED], done, lanes)
        _add_to_mean(contexts[MEAN], contexts[TRIED], done, lanes)
    _copy(options[chosen], options[MEAN], lanes)
    _copy(contexts[context], contexts[MEAN], lanes)
    return failed


@step
def _update(
    hook: tuple[int, int, float, int],
    memory: Memory,
    chosen: int,
    other: int,
    context: int,
    forgone: float,
) -> int:
    address, trial, outcome, lanes = hook
    options = memory.options[chosen].ctypes.data, memory.options[other].ctypes.data
    setting, p = memory.contexts[context].ctypes.data, memory.p.ctypes.data
    return call(address, (*options, setting, trial, p, outcome, forgone, lanes))


@step
def _record(record: np.ndarray, position: int, row: int, state: np.ndarray, jobs: Jobs) -> None:
    if record.size:
        for field in range(len(record)):
            target = record[field, position, row][jobs.first_lane :]
            for i in range(jobs.lanes):
                target[i] = state[field, i]


@step
def _start(state: np.ndarray, p: np.ndarray, starts: np.ndarray, lanes: int) -> None:
    for field, parameter in enumerate(starts):
        for i in range(lanes):
            state[field, i] = p[parameter, i]


@step
def _copy(target: np.ndarray, source: np.ndarray, lanes: int) -> None:
    for field in range(len(source)):
        for i in range(lanes):
            target[field, i] = source[field, i]


@step
def _add_to_mean(mean: np.ndarray, new: np.ndarray, earlier: int, lanes: int) -> None:
    share = 1 / (earlier + 1)
    for field in range(len(new)):
        for i in range(lanes):
            so_far = mean[field, i] if earlier else new[field, i]
            mean[field, i] = so_far + share * (new[field, i] - so_far)
