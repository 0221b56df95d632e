"""Has a child copy a first import's thousands of originals, while the commit checks and writes its chunks.

They go into the scratch folder. The world is not touched until the journal lists them and their folder is renamed.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lorefold.changes.plan import Copy, StalePlan
from lorefold.changes.writing.new_files import write_new_file
from lorefold.world.forking import may_fork, meanwhile
from lorefold.world.layout import SCRATCH, SOURCES

_PREFIX = "staged-"
_WORTH_A_FORK = 1000  # files


class Staged(NamedTuple):
    """`move_in` puts the files in their place and returns True, or returns False if they must be written as usual."""

    paths: Set[str] = frozenset()
    move_in: Callable[[], bool] = bool


@contextmanager
def originals_staged(root: Path, files: Mapping[str, bytes | Copy | None], jobs: int) -> Iterator[Staged]:
    """The caller holds the lock."""
    copies = {path: copy for path, copy in files.items() if isinstance(copy, Copy) and path.startswith(f"{SOURCES}/")}
    if jobs < 2 or len(copies) < _WORTH_A_FORK or os.path.lexists(root / SOURCES) or not may_fork():
        yield Staged()
        return
    stage = root / SCRATCH / f"{_PREFIX}{os.getpid()}"

    def move_in() -> bool:
        if not is_staged() or os.path.lexists(root / SOURCES):
            return False
        os.rename(stage / SOURCES, root / SOURCES)
        return True

    try:
        with meanwhile(partial(_copy_all, stage, copies, os.getpid())) as is_staged:
            yield Staged(copies.keys(), move_in)
    finally:
        clear_staging(root)


def clear_staging(root: Path) -> None:
    for stage in (root / SCRATCH).glob(f"{_PREFIX}*"):
        shutil.rmtree(stage, ignore_errors=True)


def _copy_all(stage: Path, copies: dict[str, Copy], caller: int) -> bool:
    """False after any fault, which the caller will meet again and report; or if this is no child of a living caller."""
    try:
        os.makedirs(stage / SOURCES)
        for path, copy in copies.items():
            if os.getppid() != caller:
                return False
            write_new_file(f"{stage}/{path}", copy, f"{stage}/draft")
    except (OSError, StalePlan):
        return False
    return True
