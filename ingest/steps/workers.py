"""Other processes that each take a share of a large vault's notes through the same steps as this one."""

from __future__ import annotations

import gc
import io
import multiprocessing
import pickle
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields
from multiprocessing.connection import Connection
from operator import attrgetter
from typing import Any

from lorefold.changes.batch import BatchItem
from lorefold.ingest.atomizers import prose
from lorefold.ingest.request import quietly
from lorefold.ingest.steps.reading import file_units
from lorefold.ingest.steps.source_run import SourceRun, SourceSettings
from lorefold.mappers.candidate import Candidate
from lorefold.world.chunk import Chunk, Fact, Passage
from lorefold.world.errors import LorefoldError
from lorefold.world.forking import may_fork

_NOTES_A_WORKER = 500  # with fewer, starting one costs more than it saves
_OWN_WEIGHT = 1.15  # a worker must also send its results, so this process takes a little more


class Worker:
    def __init__(self, connection: Connection, paths: list[str]) -> None:
        self._connection = connection
        self.paths = paths

    def tell(self, value: object) -> None:
        with suppress(OSError):  # `hear` reports a worker that has gone
            self._connection.send(value)

    def hear(self) -> Any:
        try:
            return self._connection.recv()
        except (EOFError, OSError):
            raise LorefoldError("A worker process stopped, and nothing was changed. Try again with --jobs 1.") from None


@contextmanager
def workers_for(setup: SourceSettings, notes: list[str], jobs: int) -> Iterator[list[Worker]]:
    """Workers for the last of these notes, or none if they are few."""
    count = max(0, min(jobs, len(notes) // _NOTES_A_WORKER) - 1)
    size = int(len(notes) / (count + _OWN_WEIGHT))
    context: Any = multiprocessing.get_context("fork" if may_fork() else "spawn")
    workers, processes = [], []
    try:
        for number in range(count):
            paths = notes[len(notes) - (number + 1) * size :][:size]
            near, far = context.Pipe()
            processes.append(context.Process(target=_work, args=(far, near, setup, paths), daemon=True))
            processes[-1].start()
            far.close()
            workers.append(Worker(near, paths))
        yield workers
    finally:
        for process in processes:
            process.kill()
            process.join()


def _work(connection: Connection, other_end: Connection, setup: SourceSettings, paths: list[str]) -> None:
    """The other half of the conversation in `extraction.extract`."""
    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    share = SourceRun(setup, quietly)
    for unit in file_units(setup.tree, paths, 1):
        share.take(unit)
    with suppress(EOFError, OSError):
        connection.send((share.tally(), {used for result in share.results.values() for used in result.uses}))
        drafts = share.draft(connection.recv())
        connection.send(prose.count_linked(drafts))
        share.context.linked_pages = connection.recv()
        connection.send(prose.reads_mentions(drafts, share.context))
        work = drafts if connection.recv() else share.format(drafts)
        connection.send_bytes(_packed((work, share.results, share.context.notices)))


def _packed(value: object) -> memoryview:
    """As pickle would, but with the commonest dataclasses as their values alone, which is several times as quick."""
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {kind: _by_values(kind) for kind in (Fact, Passage, Chunk, Candidate, BatchItem)}
    pickler.dump(value)
    return packed.getbuffer()


def _by_values(kind: type[Any]) -> Callable[[Any], tuple[Any, ...]]:
    values_of = attrgetter(*(each.name for each in fields(kind)))
    return lambda entry: (kind, values_of(entry))
