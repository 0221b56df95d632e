"""The one pool of worker processes. They are spawned on every system, so all systems behave alike."""

from __future__ import annotations

import operator
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")

_MOST_JOBS = 8
_IN_HAND = 3  # batches that a worker is given ahead, so that it never waits for this process
_SHORT_TURN = 0.0005  # seconds; with longer ones, workers wait on the threads that feed them while this process is busy
_FEW_COLLECTIONS = 100_000  # new objects between two looks for garbage


def usable_cores() -> int:
    return min(_MOST_JOBS, len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)


class Lost(NamedTuple):
    """Stands for the result of a value whose worker died, or was stopped at its time limit."""

    timed_out: bool


class Pool(Generic[S]):
    """Each worker calls `make_state(*arguments)` once. Every function that is sent must be a module-level one."""

    def __init__(self, jobs: int, make_state: Callable[..., S], *arguments: object) -> None:
        self._jobs = jobs
        # A worker that met the function first would keep this process waiting, to send the rest, while it imports.
        self._start = (arguments, make_state)
        self._executor: ProcessPoolExecutor | None = None
        self._turn = sys.getswitchinterval()

    def __enter__(self) -> Self:
        if self._jobs > 0:
            sys.setswitchinterval(_SHORT_TURN)
        return self

    def __exit__(self, *_: object) -> None:
        if self._jobs > 0:
            sys.setswitchinterval(self._turn)
        self.close()

    def started(self, prepare: Callable[[S, None], object] = operator.is_) -> Self:
        """Has the workers start now, and not when their first work comes. `prepare` may load what that will need."""
        for _ in range(self._jobs):
            self.submit(prepare, [None])
        return self

    def hire(self, jobs: int) -> None:
        """For a pool that was opened with none, once it is known that there is work enough for them."""
        if jobs > 0 and not self._jobs:
            self._jobs = jobs
            self.__enter__().started()

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
        self._executor = None

    def map(
        self, work: Callable[[S, T], R], batches: Sequence[Sequence[T]], seconds: Callable[[T], float] | None = None
    ) -> Iterator[R | Lost]:
        """`work(state, value)` for each value, in order. A batch may take the `seconds` of its slowest value."""
        from concurrent.futures import BrokenExecutor

        def submit(batch: Sequence[T]) -> Future[list[R]]:
            return self.submit(work, batch, max(map(seconds, batch)) if seconds else 0)

        def alone(value: T) -> R | Lost:
            begun = time.monotonic()
            try:
                return submit([value]).result()[0]
            except BrokenExecutor:
                self.close()
                return Lost(timed_out=seconds is not None and time.monotonic() - begun >= seconds(value))

        futures = dict(enumerate(map(submit, batches)))
        for number, batch in enumerate(batches):
            try:
                yield from futures.pop(number).result()
            except BrokenExecutor:
                # One death fails all unfinished work, so the cause is sought by trying one value at a time.
                self.close()
                yield from map(alone, batch)
                futures |= {later: submit(batches[later]) for later in futures if _is_lost(futures[later])}

    def share(
        self, work: Callable[[S, T], R], state: S, values: list[T], size: int, weight: Callable[[T], int] | None = None
    ) -> Iterator[R]:
        """`work(state, value)` for each value, in order. The list is used up, to save memory.

        This process takes the next batch whenever the workers have enough in hand. It also does whatever they fail to.
        """
        batches = deque(_by_weight(values, size, weight) if weight else in_batches(values, size))
        values.clear()
        begun: deque[tuple[list[T], Future[list[R]]] | list[R]] = deque()  # given to a worker, or done here
        running: list[Future[list[R]]] = []
        while batches or begun:
            running = [future for future in running if not future.done()]
            while len(running) < min(_IN_HAND * self._jobs, len(batches) - 1):
                running.append(self.submit(work, batches[0]))
                begun.append((batches.popleft(), running[-1]))
            if batches and (not begun or (isinstance(begun[0], tuple) and not begun[0][1].done())):
                begun.append([work(state, value) for value in batches.popleft()])
            elif isinstance(first := begun.popleft(), list):
                yield from first
            else:
                batch, future = first
                yield from (work(state, value) for value in batch) if future.exception() else future.result()

    def submit(self, work: Callable[[S, T], R], batch: Sequence[T], seconds: float = 0) -> Future[list[R]]:
        from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
        from multiprocessing import get_context

        self._executor = self._executor or ProcessPoolExecutor(self._jobs, get_context("spawn"), _start, self._start)
        try:
            return self._executor.submit(_run, work, batch, seconds)
        except BrokenExecutor as error:
            lost: Future[list[R]] = Future()
            lost.set_exception(error)
            return lost


def in_batches(values: list[T], size: int) -> list[list[T]]:
    return [values[start : start + size] for start in range(0, len(values), size)]


def _by_weight(values: list[T], size: int, weight: Callable[[T], int]) -> Iterator[list[T]]:
    """Each batch ends where it weighs `size`, so that the heavy values do not all go to one process."""
    start = total = 0
    for end, value in enumerate(values, 1):
        total += weight(value)
        if total >= size or end == len(values):
            yield values[start:end]
            start, total = end, 0


def _is_lost(future: Future[Any]) -> bool:
    return not future.done() or future.cancelled() or future.exception() is not None


# What follows runs in the workers.
_state: list[Any] = []
_time_limit: list[float] = []


def _start(arguments: tuple[object, ...], make_state: Callable[..., object]) -> None:
    import atexit
    import gc
    import signal
    import threading

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker without a traceback
    gc.set_threshold(_FEW_COLLECTIONS)
    atexit.register(gc.freeze)  # the pool waits for its workers to end, which a last look for garbage would delay
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _state.append(make_state(*arguments))


def _end_with_parent() -> None:
    import signal
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def restart_time_limit() -> None:
    """For slow work in a worker that is plainly getting on. Anywhere else it does nothing."""
    if _time_limit:
        import faulthandler

        # Its timer ends the process even while a library's native code holds the interpreter.
        faulthandler.dump_traceback_later(_time_limit[0], exit=True, file=_nowhere())


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)


def _run(work: Callable[[Any, T], R], batch: Sequence[T], seconds: float) -> list[R]:
    import faulthandler

    _time_limit[:] = [seconds] if seconds else []
    restart_time_limit()
    try:
        return [work(_state[0], value) for value in batch]
    finally:
        faulthandler.cancel_dump_traceback_later()
