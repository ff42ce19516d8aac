"""The one compiled loop over trials, which runs any update rule for fits and simulations alike.

A state has a row for each field and a column for each lane. The loop hands the states to a rule
from `compiled_rules.py`, so it is itself compiled only once.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from rlconf.compiling import jit
from rlconf.models.compiled_rules import call
from rlconf.models.episode import Episode, Feedback

# Columns of an option's tally: when it was last on offer and last chosen, and its outcomes seen.
MET, CHOSEN, SEEN = range(3)
# Rows after the last state: for an absent option, a trial update, and the mean of those.
ABSENT, TRIED, MEAN = SPARE_ROWS = (-3, -2, -1)
# Nothing here allocates, and counting references would take longer than the rule.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
step = register_jitable(forceinline=True, **OPTIONS)


class Jobs(NamedTuple):
    """As in a `Batch`, with the parameters and the starting states as [job, field, lane]."""

    spans: np.ndarray
    reported: np.ndarray
    first_lane: int  # of the records
    lanes: int
    p: np.ndarray
    new_options: np.ndarray
    new_contexts: np.ndarray


class Memory(NamedTuple):
    """The parameters at work, and the states of a block. Its lanes are as many as the rule's."""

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
    rule: int,
    between: int,
    episode: Episode,
    feedback: Feedback,
    jobs: Jobs,
    memory: Memory,
    records: Records,
    tau_field: int,
    restart: bool,
    learn: bool,
    without_outcome: bool,
) -> None:
    """`rule` and `between` are addresses. `tau_field` takes the feedback's `spread`, unless -1.

    The rule runs after a choice that had an outcome and, if `without_outcome`, after any other.
    """
    row = first_option = first_context = 0
    for job, (first, stop) in enumerate(jobs.spans):
        _copy(memory.p, jobs.p[job], jobs.lanes)
        for t in range(first, stop):
            if restart and episode.time[t] == 0:
                first_option, first_context = episode.options[t, 0], episode.context[t]
                memory.tally[:, MET] = -1
                memory.context_met[:] = False
            report, context = jobs.reported[t], episode.context[t] - first_context
            if not memory.context_met[context]:
                memory.context_met[context] = True
                _copy(memory.contexts[context], jobs.new_contexts[job], jobs.lanes)
            if report:
                _record(records.context, 0, row, memory.contexts[context], jobs)

            for position in range(episode.count[t]):
                option = episode.options[t, position] - first_option
                _meet(between, jobs, job, memory, option, episode.time[t])
                if tau_field >= 0:
                    memory.options[option, tau_field, : jobs.lanes] = feedback.spread[t, position]
                if report and len(records.tallies):
                    _record(records.before, position, row, memory.options[option], jobs)
                    records.tallies[row, position, 0] = memory.tally[option, CHOSEN]
                    records.tallies[row, position, 1] = memory.tally[option, SEEN]

            if learn and episode.side[t] >= 0:
                chosen = episode.options[t, episode.side[t]] - first_option
                if episode.free[t]:
                    memory.tally[chosen, CHOSEN] = episode.time[t]
                if without_outcome or not np.isnan(feedback.outcomes[t, episode.side[t]]):
                    _learn(rule, episode, feedback, t, jobs, job, memory, first_option, context)
                if report:
                    _record(records.after, 0, row, memory.options[chosen], jobs)
            row += report


@step
def _meet(between: int, jobs: Jobs, job: int, memory: Memory, option: int, time: int) -> None:
    """Bring an option that is on offer up to the present."""
    state, tally = memory.options[option], memory.tally[option]
    if tally[MET] < 0:
        tally[MET], tally[CHOSEN], tally[SEEN] = 0, -1, 0
        _copy(state, jobs.new_options[job], jobs.lanes)
    if between:
        call(between, (state.ctypes.data, time - tally[MET], memory.p.ctypes.data, jobs.lanes))  # type: ignore[call-arg]
    tally[MET] = time


@step
def _learn(
    rule: int,
    episode: Episode,
    feedback: Feedback,
    t: int,
    jobs: Jobs,
    job: int,
    memory: Memory,
    first_option: int,
    context: int,
) -> None:
    """Apply the rule to the outcome of trial `t`."""
    options, contexts, lanes = memory.options, memory.contexts, jobs.lanes
    side, count = episode.side[t], episode.count[t]
    chosen, outcome = episode.options[t, side] - first_option, feedback.outcomes[t, side]
    memory.tally[chosen, SEEN] += not np.isnan(outcome)
    if count == 1:
        _copy(options[ABSENT], jobs.new_options[job], lanes)
        _update(rule, memory, chosen, ABSENT, context, outcome, np.nan, lanes)
    elif count == 2:
        other = episode.options[t, 1 - side] - first_option
        forgone = feedback.outcomes[t, 1 - side] if feedback.shows_forgone[t] else np.nan
        memory.tally[other, SEEN] += not np.isnan(forgone)
        _update(rule, memory, chosen, other, context, outcome, forgone, lanes)
    else:
        # The rule meets each of the others in turn, and the chosen option and the context take
        # the mean of those updates.
        for done in range(count - 1):
            other = episode.options[t, done + (done >= side)] - first_option
            _copy(options[TRIED], options[chosen], lanes)
            _copy(contexts[TRIED], contexts[context], lanes)
            _update(rule, memory, TRIED, other, TRIED, outcome, np.nan, lanes)
            _add_to_mean(options[MEAN], options[TRIED], done, lanes)
            _add_to_mean(contexts[MEAN], contexts[TRIED], done, lanes)
        _copy(options[chosen], options[MEAN], lanes)
        _copy(contexts[context], contexts[MEAN], lanes)


@step
def _update(
    rule: int,
    memory: Memory,
    chosen: int,
    other: int,
    context: int,
    outcome: float,
    forgone: float,
    lanes: int,
) -> None:
    options = memory.options[chosen].ctypes.data, memory.options[other].ctypes.data
    setting, p = memory.contexts[context].ctypes.data, memory.p.ctypes.data
    call(rule, (*options, setting, outcome, forgone, p, lanes))  # type: ignore[call-arg]


@step
def _record(record: np.ndarray, position: int, row: int, state: np.ndarray, jobs: Jobs) -> None:
    if record.size:
        for field in range(len(record)):
            target = record[field, position, row][jobs.first_lane :]
            for i in range(jobs.lanes):
                target[i] = state[field, i]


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
