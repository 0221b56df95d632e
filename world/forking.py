"""Shares work among the cores by forking, which costs a few milliseconds and needs nothing to be sent to the child.

Forking is safe only on Linux and in a process with one thread. Anywhere else the caller does all of the work itself.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NoReturn, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_JOBS = 8
_SIGKILL = 9


def usable_cores() -> int:
    return min(_MOST_JOBS, len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)


def shared_map(work: Callable[[T], R], items: Sequence[T], jobs: int, least: int) -> list[R]:
    """`[work(item) for item in items]`, in up to `jobs` processes that each get at least `least` items.

    `work` must have no effect that matters besides its result, which must be fit to pickle.
    """
    shares = max(1, min(jobs, len(items) // least))

    def share(number: int) -> list[R]:
        return [work(item) for item in items[len(items) * number // shares : len(items) * (number + 1) // shares]]

    with ExitStack() as stack:
        later = [stack.enter_context(meanwhile(partial(share, number))) for number in range(1, shares)]
        results = share(0)
        for outcome in later:
            results += outcome()
    return results


@contextmanager
def meanwhile(work: Callable[[], R], wanted: bool = True) -> Iterator[Callable[[], R]]:
    """Starts `work` in a child, and yields a function to be called once for its result.

    If there is no child, or it fails, that function does the work itself, so errors are raised as they always are.
    `work` must not use a file that is already open.
    """
    started = _start(work) if wanted and may_fork() else None
    if started is None:
        yield work
        return
    import pickle

    (child, pipe), caller = started, os.getpid()
    try:
        with open(pipe, "rb") as stream:

            def outcome() -> R:
                if os.getpid() != caller:  # a later child, which must leave the pipe alone
                    return work()
                try:
                    result: R = pickle.load(stream)
                except (EOFError, pickle.UnpicklingError):
                    return work()
                return result

            yield outcome
    finally:
        os.kill(child, _SIGKILL)
        os.waitpid(child, 0)


def may_fork() -> bool:
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)


def _start(work: Callable[[], object]) -> tuple[int, int] | None:
    """The child's process id and the pipe that its result comes through; None if the system has no room for one."""
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return None
    if not child:
        _run_child(work, writing)
    os.close(writing)
    return child, reading


def _run_child(work: Callable[[], object], pipe: int) -> NoReturn:
    """Whatever happens, it never returns into the caller's code, and so never runs its clean-up."""
    try:
        import pickle

        # It must not keep the world's lock alive if the caller is killed.
        os.closerange(3, pipe)
        os.closerange(pipe + 1, 1024)
        with open(pipe, "wb") as stream:
            stream.write(pickle.dumps(work(), pickle.HIGHEST_PROTOCOL))
    finally:
        os._exit(0)
