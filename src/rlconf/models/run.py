"""A learner on an episode: hands the compiled loop its arrays, and names what comes back."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Literal, get_args

import numpy as np

from rlconf.errors import InputError
from rlconf.models.episode import Batch, Episode, Feedback, Selection
from rlconf.models.learner import Fields, Learner
from rlconf.models.missing_outcomes import handles_missing_outcome

if TYPE_CHECKING:
    from rlconf.models.kernel import Memory, Records

# By parameter: a number, or a row a job and a column a lane.
Values = Mapping[str, Any]
Moment = Literal["before", "context", "after"]
# The lanes that run at once. Their states stay in the processor's first cache.
WIDTH = 256

# A few gains and losses on either side, from which any working rule learns something.
_PROBE = Episode(
    options=np.tile([0, 1], (6, 1)),
    count=np.full(6, 2),
    context=np.zeros(6, int),
    time=np.arange(6),
    side=np.arange(6) // 3,
    free=np.ones(6, bool),
)
_PROBE_OUTCOMES = np.tile([[1, -1], [-1, 0.5]], (3, 1))


class Run:
    """`starts` are the subjects' first rows. `observer` holds the options of an observer's belief.

    A block starts from nothing, unless the run is `playing`: then each job is one trial, and the
    states of all blocks last from call to call.
    """

    def __init__(
        self,
        learner: Learner,
        episode: Episode,
        feedback: Feedback,
        starts: np.ndarray,
        observer: Mapping[str, Any] | None = None,
        playing: bool = False,
    ) -> None:
        self.learner, self.episode, self.feedback = learner, episode, feedback
        self.starts, self.observer, self.playing = starts, observer or {}, playing
        self._names = tuple(dict.fromkeys([*learner.parameters, *learner.settings]))
        self._width = 1 if playing else WIDTH
        firsts = starts[:1] if playing else np.flatnonzero(episode.time == 0)
        self._slots = [
            int(np.max(np.maximum.reduceat(last, firsts) - first[firsts])) + 1
            for first, last in (
                (episode.options[:, 0], episode.options.max(axis=1)),
                (episode.context, episode.context),
            )
        ]
        self._ragged = bool((episode.count < episode.options.shape[1]).any())
        self._constant: dict[Moment, Fields] = {}

    def fields(self, moment: Moment, values: Values, batch: Batch) -> Fields:
        """States on the batch's rows, as [row, lane], and for "before" [position, row, lane].

        "before" is the options on offer, with when each was `last_chosen` and the number `n` of
        its outcomes seen. "after" is the chosen option, and "context" is from before the outcome.
        """
        if self.playing or any(np.ndim(values.get(name, 0)) for name in self._names):
            return self._record(moment, values, batch)
        # Nothing varies, so one pass over the whole table serves every batch.
        if moment not in self._constant:
            everyone = Selection(self.starts, np.ones(self.starts[-1], bool))
            whole = everyone.batch(np.arange(len(self.starts) - 1))
            self._constant[moment] = self._record(moment, values, whole)
        return {name: x.take(batch.rows, axis=-2) for name, x in self._constant[moment].items()}

    def learn(self, values: Values, batch: Batch) -> None:
        """While playing: let these trials teach, now that their choices are in the episode."""
        self._loop(None, values, batch)

    def _record(self, moment: Moment, values: Values, batch: Batch) -> Fields:
        records, learner = self._loop(moment, values, batch), self.learner
        if moment == "context":
            return dict(zip(learner.context_state, records.context[:, 0], strict=True))
        states = records.after[:, 0] if moment == "after" else records.before
        found = dict(zip(learner.option_state, states, strict=False))
        if learner.believe:
            with np.errstate(invalid="ignore", divide="ignore"):
                found = learner.believe(found, self.observer)
        if moment == "before":
            last_chosen, n = records.tallies.T[..., None]
            return {"last_chosen": last_chosen, "n": n, **found}
        return found

    def _loop(self, moment: Moment | None, values: Values, batch: Batch) -> "Records":
        # Numba is imported only by jobs that run a model, not by those that just name one.
        from rlconf.models.kernel import Jobs, Records, run_trials

        learner, known = self.learner, {**self.learner.settings, **values}
        p, options, contexts = (
            _side_by_side([known[x] if isinstance(x, str) else x for x in sources], batch)
            for sources in (
                self._names,
                learner.option_state.values(),
                learner.context_state.values(),
            )
        )
        rows = {name: len(batch.rows) * (moment == name) for name in get_args(Moment)}
        positions, fields, lanes = self.episode.options.shape[1], options.shape[1], batch.lanes
        missed = self.episode.side[batch.rows[: rows["after"]]] < 0
        records = Records(
            _blank((len(learner.remembered), positions, rows["before"], lanes), self._ragged),
            _blank((rows["before"], positions, 2), self._ragged),
            np.empty((contexts.shape[1], 1, rows["context"], lanes)),
            _blank((fields, 1, rows["after"], lanes), bool(missed.any())),
        )
        tau_field = list(learner.option_state).index("tau") if len(self.feedback.spread) else -1
        unpaid = self._lacks_outcome(batch.spans[:, 0]) if self.playing else self._any_unpaid
        for first in range(0, lanes, WIDTH):
            own = [
                np.ascontiguousarray(x[..., first : first + WIDTH]) for x in (p, options, contexts)
            ]
            run_trials(
                *self._rules,
                self.episode,
                self.feedback,
                Jobs(batch.spans, batch.reported, first, min(WIDTH, lanes - first), *own),
                self._memory,
                records,
                tau_field,
                not self.playing,
                not (self.playing and moment),
                unpaid and handles_missing_outcome(learner),
            )
        return records

    def _lacks_outcome(self, rows: np.ndarray) -> bool:
        side = self.episode.side[rows]
        return bool((np.isnan(self.feedback.outcomes[rows, side]) & (side >= 0)).any())

    @cached_property
    def _any_unpaid(self) -> bool:
        return self._lacks_outcome(np.arange(len(self.episode.side)))

    @cached_property
    def _rules(self) -> list[int]:
        """The addresses of the compiled `rule` and `between`, or 0."""
        from rlconf.models.compiled_rules import compile_rules

        learner = self.learner
        states = tuple(learner.option_state), tuple(learner.context_state)
        rules = compile_rules(learner.rule, learner.between, self._names, *states, self._width)
        return [rule.address if rule else 0 for rule in rules]

    @cached_property
    def _memory(self) -> "Memory":
        from rlconf.models.kernel import SPARE_ROWS, Memory

        (options, contexts), spare, learner = self._slots, len(SPARE_ROWS), self.learner
        return Memory(
            np.empty((len(self._names), self._width)),
            np.empty((options + spare, len(learner.option_state), self._width)),
            np.full((options, 3), -1),
            np.empty((contexts + spare, len(learner.context_state), self._width)),
            np.zeros(contexts, bool),
        )


def check_rule(learner: Learner, episode: Episode, feedback: Feedback) -> None:
    """Refuse a rule that learns nothing, or that takes a forgone outcome for granted in vain."""
    with_forgone, without = _probe(learner)
    if (with_forgone == with_forgone[:, :1]).all():
        raise InputError(
            f"{learner.where} never changes a value. "
            "Update it in place, as in `chosen.q += p.alpha * (outcome - chosen.q)`."
        )
    if np.isnan(without).any() and not np.isnan(with_forgone).any():
        shown = (~np.isnan(feedback.outcomes)).sum(axis=1)
        if ((shown > 0) & ~((shown == 2) & (episode.count == 2) & feedback.shows_forgone)).any():
            raise InputError(
                f"{learner.where} uses `forgone`, which is NaN on trials that did not show it. "
                "Put that update under `if not isnan(forgone):`."
            )


@cache
def _probe(learner: Learner) -> list[np.ndarray]:
    """Values under several parameter sets, with the forgone outcomes and without."""
    shares = np.random.default_rng(0).uniform(0.1, 0.9, (len(learner.parameters), 1, 4))
    values = {
        name: p.lower + share * (p.upper - p.lower)
        for (name, p), share in zip(learner.parameters.items(), shares, strict=True)
    }
    starts = np.array([0, len(_PROBE.side)])
    batch = Selection(starts, _PROBE.free).batch(np.zeros(1, int), lanes=4)
    runs = (
        Run(learner, _PROBE, Feedback(_PROBE_OUTCOMES, shown, np.empty((0, 0))), starts)
        for shown in (_PROBE.free, ~_PROBE.free)
    )
    return [run.fields("before", values, batch)["q"] for run in runs]


def _side_by_side(fields: Sequence[Any], batch: Batch) -> np.ndarray:
    """As [job, field, lane]."""
    numbers = np.empty((len(batch.spans), len(fields), batch.lanes))
    for row, field in enumerate(fields):
        numbers[:, row] = field
    return numbers


def _blank(shape: tuple[int, ...], has_gaps: bool) -> np.ndarray:
    return np.full(shape, np.nan) if has_gaps else np.empty(shape)
