"""Files dropped on the page. They wait in a temporary folder until their import is applied or given up."""

from __future__ import annotations

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, TypeVar
from urllib.parse import unquote

from lorefold.ingest.limits import ARCHIVE_FILES, ARCHIVE_MB, MEGABYTE
from lorefold.workbench.preview import Preview
from lorefold.workbench.routing import Json
from lorefold.world.disk.paths import stays_inside
from lorefold.world.errors import LorefoldError

T = TypeVar("T")

_MOST_KEPT = 4
_HEAD = re.compile(rb"(\d{1,15}) (\S*)\n")
_LONGEST_HEAD = 16384
_GARBLED = "The files did not arrive whole. Drop them again."


class Upload:
    """One drop. `progress` is the step that its import is at, and how far along."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.id = secrets.token_hex(8)
        self._scratch = TemporaryDirectory(prefix="lorefold-upload-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        self.progress = ("Waiting", 0, 0)
        self.preview: Preview | None = None
        self.choices: Json | None = None  # those of its latest plan, for a page that is loaded again
        self._files = self._bytes = 0

    async def receive(self, parcel: AsyncIterator[bytes]) -> None:
        """A parcel has for each file a line with its size and quoted path, then its bytes.

        A drop is held to the limits of an unpacked archive.
        """
        with TemporaryFile() as spool:
            async for piece in parcel:
                self._bytes += len(piece)
                ARCHIVE_MB.check(self._bytes / MEGABYTE)
                spool.write(piece)
            spool.seek(0)
            await asyncio.to_thread(self._unpack, spool)

    def _unpack(self, parcel: IO[bytes]) -> None:
        while line := parcel.readline(_LONGEST_HEAD):
            if not (head := _HEAD.fullmatch(line)):
                raise LorefoldError(_GARBLED)
            left, path = int(head[1]), unquote(head[2])
            if not stays_inside(path):
                raise LorefoldError(f"{path!r} is not a path within the dropped folder.")
            self._files += 1
            ARCHIVE_FILES.check(self._files)
            (file := self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            with open(file, "wb") as stream:
                while piece := parcel.read(min(left, MEGABYTE)):
                    left -= stream.write(piece)
            if left:
                raise LorefoldError(_GARBLED)

    def tick(self, step: str, done: int, total: int) -> None:
        self.progress = (step, done, total)

    def discard(self) -> None:
        self.preview = self.choices = None
        self._scratch.cleanup()


class Uploads:
    """Imports run in turn on a thread of their own, so that the other pages go on answering."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._uploads: dict[str, Upload] = {}
        self._worker = ThreadPoolExecutor(1, "import")

    def begin(self) -> Upload:
        while len(self._uploads) >= _MOST_KEPT:
            self.discard(next(iter(self._uploads)))
        upload = Upload(self._jobs)
        self._uploads[upload.id] = upload
        return upload

    @property
    def waiting(self) -> Upload | None:
        """The latest that has been planned, and neither applied nor discarded."""
        return next((upload for upload in reversed(self._uploads.values()) if upload.choices is not None), None)

    def get(self, upload_id: str) -> Upload:
        if upload_id not in self._uploads:
            raise LorefoldError("These files are no longer waiting. Drop them again.")
        return self._uploads[upload_id]

    def discard(self, upload_id: str) -> None:
        if upload := self._uploads.pop(upload_id, None):
            self._worker.submit(upload.discard)

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._worker.submit(work))

    def close(self) -> None:
        for upload_id in list(self._uploads):
            self.discard(upload_id)
        self._worker.shutdown()
