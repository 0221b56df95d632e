"""Makes the files of a plan's chunks, and checks each alone. A large plan shares the work with workers."""

from __future__ import annotations

import os
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from lorefold.changes.plan import ChunkChange, Plan
from lorefold.verify.file_checks import Survey, survey_errors
from lorefold.verify.finding import Finding
from lorefold.verify.sweeps import new_errors
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import ChunkFile, render_chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.pool import Pool, in_batches
from lorefold.world.profile import Profile
from lorefold.world.store import Store
from lorefold.world.templates.template import Types

_WORTH_A_WORKER = 10_000  # chunks
_BATCH = 50


class Rendered(NamedTuple):
    """Each chunk path that a plan touches with the file that will be there, if any; and what verifying each found."""

    files: dict[str, ChunkFile | None]
    surveys: dict[str, Survey]

    def new_errors(self, before: Store, after: Store, plan: Plan) -> list[Finding]:
        return new_errors(before, after, {*self.files, *plan.files}, self.surveys)


def render_chunks(plan: Plan, store: Store, spool: IO[bytes] | None = None) -> Rendered:
    """With a `spool`, the files' bytes are kept there and not in memory."""
    setting = store.with_changes({}, plan.files)
    rendered = Rendered({change.before.path: None for change in plan.chunks if change.before}, {})
    staying = [(change, change.after) for change in plan.chunks if change.after]
    workers = min(store.jobs - 1, len(staying) // _WORTH_A_WORKER)
    with Pool(workers, _setting, store.root, setting.profile, setting.types) as pool:
        outcomes = chain.from_iterable(pool.share(_render, setting, in_batches(staying, _BATCH), 1))
        for (change, chunk), (content, survey) in zip(staying, outcomes, strict=True):
            if rendered.files.get(change.path):
                raise LorefoldError(f"Two chunks would be written to {change.path}. Nothing was changed.")
            file = ChunkFile(change.path, content, chunk)
            rendered.files[change.path] = _SpooledFile(file, spool) if spool else file
            rendered.surveys[change.path] = survey
    return rendered


def _setting(root: Path, profile: Profile, types: Types) -> Store:
    store = Store(root)
    store.profile, store.types = profile, types
    return store


def _render(setting: Store, batch: list[tuple[ChunkChange, Chunk]]) -> list[tuple[bytes, Survey]]:
    """All are rendered before any is checked, which suits the processor's caches."""
    files = [
        ChunkFile(change.path, render_chunk(chunk, change.before) if change.content is None else change.content, chunk)
        for change, chunk in batch
    ]
    return [(file.content, survey_errors(file, setting)) for file in files]


class _SpooledFile(ChunkFile):
    _place: tuple[IO[bytes], int, int]

    def __init__(self, file: ChunkFile, spool: IO[bytes]) -> None:
        place = (spool, spool.seek(0, os.SEEK_END), spool.write(file.content))
        for name, value in {"path": file.path, "chunk": file.chunk, "digest": file.digest, "_place": place}.items():
            object.__setattr__(self, name, value)

    @property
    def content(self) -> bytes:
        spool, start, size = self._place
        spool.seek(start)
        return spool.read(size)
