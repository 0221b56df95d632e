"""Gives each item to its reader. Whatever goes wrong with one, the others go on."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from lorefold.ingest.document import Reading
from lorefold.ingest.items import HEAD_BYTES, Item, Tree
from lorefold.ingest.readers.reader import Bundle, BundleReader, FileReader, Reader
from lorefold.ingest.readers.registry import all_readers
from lorefold.world.batches import batches
from lorefold.world.errors import LorefoldError

_SAYS_NOTHING = ("", ".txt")  # pasted and saved text may be in any format
_WORTH_A_WORKER = 200_000  # bytes of slow files besides the largest; below this, starting a process costs more


@dataclass
class Unit:
    """The items that one call of one reader reads, and what came of it."""

    reader: Reader | None
    items: list[Item]
    root: str = ""
    reading: Reading = field(default_factory=Reading)
    uses: set[str] = field(default_factory=set)

    @property
    def format(self) -> str:
        return self.reader.format if self.reader else ""


def failure_reason(error: Exception) -> str:
    """Why an item failed, in a user's words. With `LOREFOLD_DEBUG` set, an unexpected error is raised again."""
    if isinstance(error, LorefoldError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, MemoryError):
        return "reading it needs more memory than is free"
    if os.environ.get("LOREFOLD_DEBUG"):
        raise error
    return f"it is damaged, or in a form that lorefold does not expect ({type(error).__name__}: {str(error)[:160]})"


def file_units(tree: Tree, paths: list[str], jobs: int) -> Iterator[Unit]:
    """Each file as its reader read it, the slow ones last. A leftover is not read yet."""
    slow = []
    for unit in _recognised(filter(None, map(tree.get, paths))):
        if is_leftover(unit):
            yield unit
        elif isinstance(unit.reader, FileReader) and unit.reader.slow:
            slow.append(unit)
        else:
            yield _read_here(unit, tree)
    yield from read_units(slow, tree, jobs)


def _recognised(items: Iterable[Item]) -> Iterator[Unit]:
    """Small files come in batches. A large one comes alone, since recognising it may mean holding all of it."""
    readers_for = cache(_readers_for)
    for is_small, run in groupby(items, lambda item: item.size < HEAD_BYTES):
        for batch in batches(run) if is_small else ([item] for item in run):
            yield from [_file_unit(item, *readers_for(item.suffix)) for item in batch]


def is_leftover(unit: Unit) -> bool:
    return isinstance(unit.reader, FileReader) and unit.reader.leftover


def bundle_units(tree: Tree) -> list[Unit]:
    """Every bundle in the tree, not read yet."""
    units = []
    taken: set[str] = set()
    for reader in all_readers():
        if not isinstance(reader, BundleReader):
            continue
        try:
            bundles = list(reader.gather(tree))
        except Exception as error:
            failure_reason(error)  # files that a reader cannot even gather are left to the others
            continue
        for root, items in bundles:
            if free := [item for item in items if item.path not in taken]:
                taken.update(item.path for item in free)
                units.append(Unit(reader, free, root))
    return units


def _file_unit(item: Item, by_suffix: list[FileReader], asked: list[FileReader]) -> Unit:
    unit = Unit(None, [item])
    try:
        item.head  # noqa: B018 (an unreadable file fails here, with the system's own reason)
    except OSError as error:
        unit.reading.failed[item.path] = failure_reason(error)
        return unit
    unit.reader = next((reader for reader in asked if _recognises(reader, item)), None)
    if unit.reader is None and not item.size:
        unit.reading.skipped[item.path] = "an empty file"
    elif unit.reader is None:
        # A file that calls itself a format and is not one is worth a failure; a stranger is only passed over.
        general = [reader for reader in by_suffix if item.suffix == f".{reader.format}" or reader.format == "markdown"]
        if general:
            unit.reading.failed[item.path] = f"its content is not {general[-1].format}; it may be damaged or cut short"
        else:
            unit.reading.skipped[item.path] = f"no reader knows this {item.suffix or 'kind of'} file"
    return unit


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


def _read_here(unit: Unit, tree: Tree) -> Unit:
    if unit.reader is not None:
        unit.reading, unit.uses = _read(unit.reader, unit.items, unit.root, tree)
    for item in unit.items:
        item.forget()
    return unit


def _read(reader: Reader, items: list[Item], root: str, tree: Tree) -> tuple[Reading, set[str]]:
    tree.used = set()
    try:
        reading = (
            reader.read(items[0], tree) if isinstance(reader, FileReader) else reader.read(Bundle(root, items), tree)
        )
    except Exception as error:
        return Reading(failed=dict.fromkeys((item.path for item in items), failure_reason(error))), set()
    for document in reading.documents:
        document.item = document.item or items[0].path
    return reading, tree.used - {item.path for item in items}


def read_units(units: list[Unit], tree: Tree, jobs: int) -> Iterator[Unit]:
    """Reads them, in worker processes where that pays."""
    sizes = sorted(unit.items[0].size for unit in units)
    if jobs < 2 or sum(sizes[:-1]) < _WORTH_A_WORKER:
        yield from (_read_here(unit, tree) for unit in units)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    files = [(item.path, item.file, item.size) for item in tree]
    with ProcessPoolExecutor(min(jobs, len(units)), get_context("spawn"), _start_worker, (files, tree.name)) as pool:
        futures = [pool.submit(_read_in_worker, unit.reader, unit.items[0].path) for unit in units if unit.reader]
        for unit, future in zip(units, futures, strict=True):
            try:
                unit.reading, unit.uses = future.result()
            except BrokenExecutor:
                _read_here(unit, tree)
            yield unit


_worker_trees: list[Tree] = []


def _start_worker(files: list[tuple[str, str, int]], name: str) -> None:
    _worker_trees.append(Tree((Item(*file) for file in files), name))


def _read_in_worker(reader: Reader, path: str) -> tuple[Reading, set[str]]:
    tree = _worker_trees[0]
    return _read(reader, list(filter(None, [tree.get(path)])), "", tree)
