"""Gives each item to its reader. Whatever goes wrong with one, the others go on."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from lorefold.ingest.document import Reading
from lorefold.ingest.files.ocr import LETTERING, Lettering
from lorefold.ingest.items import HEAD_BYTES, Item, Tree
from lorefold.ingest.limits import READ_SECONDS
from lorefold.ingest.readers.reader import Bundle, BundleReader, FileReader, Reader
from lorefold.ingest.readers.registry import all_readers
from lorefold.ingest.request import NO_OCR
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.pool import Lost, Pool, in_batches
from lorefold.world.store import Store

OCR_CACHE = "lettering"
_SAYS_NOTHING = ("", ".txt")  # pasted and saved text may be in any format
_SMALL = 200_000  # bytes; with less to read than this, starting a worker would take most of the time
_WORTH_A_WORKER = 2 << 20  # bytes
_SHORT_NOTE = 4096  # bytes
_BATCH = 50


class Task(NamedTuple):
    """What one call of one reader reads: a file, or a bundle with its reader's place in `all_readers`."""

    paths: tuple[str, ...]
    reader: int | None = None
    root: str = ""


@dataclass
class Unit:
    """What came of a Task. A file that `is_leftover` has not been read yet, as another may prove to use it."""

    paths: tuple[str, ...]
    format: str = ""
    reading: Reading = field(default_factory=Reading)
    uses: set[str] = field(default_factory=set)
    is_leftover: bool = False
    lettering: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)  # what OCR newly read
    digests: dict[str, str] = field(default_factory=dict)  # by path, so that no file is opened again for its digest


class _Source(NamedTuple):
    tree: Tree
    lettering: Lettering


class TaskRunner:
    """Reads in this process, or with more `jobs` than one in workers, where a crash or a hang fails one Task alone.

    The workers stay until it is closed.
    """

    def __init__(self, tree: Tree, jobs: int = 1, lettering: Lettering | None = None) -> None:
        self._tree = tree
        self._lettering = lettering or Lettering()
        self._jobs = jobs
        self._pool, self._workers, self._open = Pool(0, _source_of), 0, ExitStack()

    def start_for(self, paths: Iterable[str]) -> None:
        """Starts the workers that these items will need, to load their readers while this process loads its own."""
        tasks = [Task((path,)) for path in paths]
        if self._jobs > 1 and sum(map(self._size, tasks)) >= _SMALL:
            self._hire(tasks, slow=0)

    def close(self) -> None:
        self._open.close()
        self._workers = 0

    def read(self, tasks: Sequence[Task], leftovers: bool = False) -> Iterator[Unit]:
        """A Unit for each, the large ones first."""
        work = _read_leftover if leftovers else _read_task
        large = sorted(
            (task for task in tasks if leftovers or self._size(task) >= _SMALL), key=self._size, reverse=True
        )
        small = [task for task in tasks if not leftovers and self._size(task) < _SMALL]
        slow = sum(map(self._is_slow, tasks))
        if self._jobs < 2 or not (slow or sum(map(self._size, tasks)) >= _SMALL):
            yield from (work(_Source(self._tree, self._lettering), task) for task in (*large, *small))
            return
        # Copies of one file go to one worker, which then reads their lettering once.
        batches = [*(list(same) for _, same in groupby(large, self._size)), *in_batches(small, _BATCH)]
        self._hire(tasks, len(batches) if leftovers and self._lettering.is_available else slow)
        for task, unit in zip((*large, *small), self._pool.map(work, batches, self._seconds), strict=True):
            yield _failed(task, self._why(task, unit)) if isinstance(unit, Lost) else unit

    def _hire(self, tasks: Sequence[Task], slow: int) -> None:
        """One worker, and more only for work that would outlast their start. A picture is slow only to OCR.

        A short note costs this process as much to take in as it costs a worker to read, so more would only wait.
        """
        items = (self._tree.by_path[path] for task in tasks for path in task.paths)
        size = sum(item.size for item in items if item.size > _SHORT_NOTE and item.suffix not in PICTURE_SUFFIXES)
        if (workers := min(self._jobs, len(tasks), max(1, slow) + size // _WORTH_A_WORKER)) > self._workers:
            self.close()
            files = [(item.path, item.file, item.size) for item in self._tree]
            pool = Pool(workers, _source_of, files, self._tree.name, self._lettering)
            self._pool, self._workers = self._open.enter_context(pool).started(_load_readers), workers

    def _size(self, task: Task) -> int:
        return sum(self._tree.by_path[path].size for path in task.paths)

    def _is_slow(self, task: Task) -> bool:
        by_suffix, _ = _readers_for(self._tree.by_path[task.paths[0]].suffix)
        return task.reader is None and any(reader.slow for reader in by_suffix)

    def _seconds(self, task: Task) -> int:
        return READ_SECONDS.value * (1 + self._size(task) // _SMALL)

    def _why(self, task: Task, lost: Lost) -> str:
        if lost.timed_out:
            return f"reading it was stopped after {self._seconds(task)} s; {READ_SECONDS.variable} allows more time"
        return "the process that was reading it died; the file may be damaged, or too large for the free memory"


def runner_for(store: Store, tree: Tree, memory: Mapping[str, Any], jobs: int = 1) -> TaskRunner:
    """With the source's setting for OCR, and what that has read before."""
    return TaskRunner(tree, jobs, Lettering(not memory.get(NO_OCR), dict(store.cache.section(OCR_CACHE))))


def failure_reason(error: Exception) -> str:
    """Why an item failed, in a user's words. With `LOREFOLD_DEBUG` set, an unexpected error is raised again."""
    if isinstance(error, LorefoldError):
        return str(error)
    if isinstance(error, PermissionError):  # all that Windows says of a file that Excel or a cloud drive holds
        return f"{error.strerror}; if another program has it open, close that and sync"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, MemoryError):
        return "reading it needs more memory than is free"
    if os.environ.get("LOREFOLD_DEBUG"):
        raise error
    return f"it is damaged, or in a form that lorefold does not expect ({type(error).__name__}: {str(error)[:160]})"


def bundle_tasks(tree: Tree) -> list[Task]:
    tasks = []
    taken: set[str] = set()
    for place, reader in enumerate(all_readers()):
        if not isinstance(reader, BundleReader):
            continue
        try:
            bundles = list(reader.gather(tree))
        except Exception as error:
            failure_reason(error)  # files that a reader cannot even gather are left to the others
            continue
        for root, items in bundles:
            if free := tuple(item.path for item in items if item.path not in taken):
                taken.update(free)
                tasks.append(Task(free, place, root))
    return tasks


def _source_of(files: list[tuple[str, str, int]], name: str, lettering: Lettering) -> _Source:
    return _Source(Tree((Item(*file) for file in files), name), lettering)


def _load_readers(*_: object) -> None:
    all_readers()


def _read_leftover(source: _Source, task: Task) -> Unit:
    return _read_task(source, task, leftovers=True)


def _read_task(source: _Source, task: Task, leftovers: bool = False) -> Unit:
    tree, lettering = source
    items = [tree.by_path[path] for path in task.paths]
    reader, tree.used, lettering.fresh = None, set(), {}
    token = LETTERING.set(lettering)
    try:
        reader = _file_reader(items[0]) if task.reader is None else all_readers()[task.reader]
        if reader is None:
            return _unclaimed(items[0])
        if isinstance(reader, FileReader) and reader.leftover and not leftovers:
            return Unit(task.paths, reader.format, is_leftover=True)
        reading = _read(reader, items, task.root, tree)
        digests = {item.path: item.digest for item in items if item.size < HEAD_BYTES}
        return Unit(task.paths, reader.format, reading, tree.used - set(task.paths), False, lettering.fresh, digests)
    except Exception as error:
        return _failed(task, failure_reason(error), reader.format if reader else "")
    finally:
        LETTERING.reset(token)
        for item in items:
            item.forget()


def _failed(task: Task, reason: str, format: str = "") -> Unit:
    return Unit(task.paths, format, Reading(failed=dict.fromkeys(task.paths, reason)))


def _file_reader(item: Item) -> FileReader | None:
    item.head  # noqa: B018 (an unreadable file fails here, with the system's own reason)
    return next((reader for reader in _readers_for(item.suffix)[1] if _recognises(reader, item)), None)


def _unclaimed(item: Item) -> Unit:
    """A file that calls itself a format and is not one is worth a failure; a stranger is only passed over."""
    named = [r for r in _readers_for(item.suffix)[0] if item.suffix == f".{r.format}" or r.format == "markdown"]
    if item.size and named:
        return _failed(Task((item.path,)), f"its content is not {named[-1].format}; it may be damaged or cut short")
    reason = f"no reader knows this {item.suffix or 'kind of'} file" if item.size else "an empty file"
    return Unit((item.path,), reading=Reading(skipped={item.path: reason}))


@cache
def _readers_for(suffix: str) -> tuple[list[FileReader], list[FileReader]]:
    """Those that list the suffix, and all in the order in which they are asked."""
    readers = [reader for reader in all_readers() if isinstance(reader, FileReader)]
    by_suffix = [reader for reader in readers if suffix in reader.suffixes]
    return by_suffix, readers if suffix in _SAYS_NOTHING else [*by_suffix, *readers]


def _recognises(reader: FileReader, item: Item) -> bool:
    try:
        return reader.recognises(item)
    except Exception as error:
        failure_reason(error)
        return False


def _read(reader: Reader, items: list[Item], root: str, tree: Tree) -> Reading:
    reading = reader.read(items[0], tree) if isinstance(reader, FileReader) else reader.read(Bundle(root, items), tree)
    for document in reading.documents:
        document.item = document.item or items[0].path
    return reading
