"""Settings for the project's own short-lived processes: commands, Snakemake and its jobs."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Timer
from typing import Any

STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
_work: Callable[[Any], Any]


class Stopped(SystemExit):
    """A signal asked the process to end. The exit status is 128 plus its number, as in a shell."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def forked(
    work: Callable[[Any], Any], workers: int
) -> Iterator[Callable[[Iterable[Any]], Iterator[Any]]]:
    """Yields a function that maps `work` over pieces, in order, in so many copies of this process.

    Forking spares pickling a table and a user's model, but is safe only on Linux.
    """
    # More copies than cores would only take turns, and each costs its fork.
    if (workers := min(workers, available_cores())) < 2 or sys.platform != "linux":
        yield partial(map, work)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("fork"), _adopt, (work,))
    try:
        yield partial(pool.map, _run)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def meanwhile(work: Callable[[], Any], cores: int) -> Iterator[None]:
    """With a spare core, a copy of this process does `work` that nothing waits for or needs."""
    if cores < 2 or sys.platform != "linux":
        yield
        return
    from multiprocessing import get_context

    def quietly() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        with suppress(Exception):
            work()

    helper = get_context("fork").Process(target=quietly)
    helper.start()
    try:
        yield
    finally:
        helper.terminate()
        helper.join()


def _adopt(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(piece: Any) -> Any:
    return _work(piece)


def keep_freed_memory() -> None:
    """glibc returns freed arrays to the system, and then pays a page fault for every 4 KB of the
    next. It keeps twice the largest block that was ever freed, up to 32 MB: see mallopt(3).
    """
    bytes(31 * 2**20)


def collect_garbage_rarely() -> None:
    """Importing pandas or Numba makes some 200,000 objects that live as long as the process.

    Searching them for cycles, during the imports and again at exit, is a third of a short job.
    """
    gc.set_threshold(50_000, 20, 100)
    atexit.register(gc.freeze)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Make SIGTERM, SIGHUP and Ctrl-Break run every `finally` and `with`, as Ctrl-C does.

    By default they end Python at once, which leaves participants' trials in temporary folders.
    """
    owner, received = os.getpid(), []
    # On Windows `os.kill` runs no handler. Elsewhere only it wakes the main thread.
    send = signal.raise_signal if sys.platform == "win32" else partial(os.kill, owner)

    def stop(number: int, _frame: object) -> None:
        if os.getpid() != owner:
            # A forked worker, whose parent does the cleaning.
            os._exit(128 + number)
        if not _already_stopping():
            received.append(number)
            _end_workers()
            raise Stopped(128 + number)

    def repeat_if_swallowed(lost: Any) -> None:
        # An exception cannot leave a callback from C, and Numba's compiler is full of them.
        if isinstance(lost.exc_value, Stopped | KeyboardInterrupt):
            Timer(0.01, send, [received[-1] if received else signal.SIGINT]).start()
        else:
            usual_hook(lost)

    # One that is ignored, as under `nohup`, stays so.
    handled = [number for number in STOP_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    usual_hook, sys.unraisablehook = sys.unraisablehook, repeat_if_swallowed
    for number in handled:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
        sys.unraisablehook = usual_hook
        if received:
            # Whatever else failed on the way out was caused by the signal.
            raise Stopped(128 + received[0]) from None


def _already_stopping() -> bool:
    """A second signal must not cut the cleaning short."""
    error = sys.exception()
    while error is not None and not isinstance(error, Stopped | KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _end_workers() -> None:
    """A pool would wait for its running tasks, and a scheduler's SIGKILL does not."""
    if multiprocessing := sys.modules.get("multiprocessing.process"):
        for worker in multiprocessing.active_children():
            worker.terminate()
