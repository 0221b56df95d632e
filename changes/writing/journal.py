"""Writes many files as one step.

The journal lists what is about to change, and is flushed first. Old files are then moved aside, never overwritten, and
new ones are written. Deleting the journal is the moment at which the change has happened. Until then it can be taken
back by deleting and renaming alone, which works on a full disk.
"""

from __future__ import annotations

import json
import os
import shutil
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lorefold.changes.plan import Copy, Progress, StalePlan
from lorefold.changes.writing.flushing import flush_files, flush_folder
from lorefold.changes.writing.new_files import ONE_PAGE, replace_file, write_new_file
from lorefold.world.digest import digest, digest_file
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.disk.listing import is_chunk_path
from lorefold.world.disk.paths import existing, refuse_escapes
from lorefold.world.disk.stamps import stamp_as_written
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import JOURNAL, SCRATCH
from lorefold.world.names import slug_key

Stamps = dict[str, int]

_ASIDE = f"{SCRATCH}/aside"


class Write(NamedTuple):
    """`old` is the digest that the file must have now, or None if it must be absent. `new` is that of the `content`."""

    old: str | None
    content: bytes | Copy | ChunkFile | None  # None deletes the file
    new: str | None


class Entry(NamedTuple):
    path: str
    old: str | None
    new: str | None


def write_together(root: Path, writes: Mapping[str, Write], progress: Progress | None = None) -> Stamps:
    """Makes all the writes or none, and returns the stamps of the chunk files. The caller holds the lock."""
    refuse_escapes(root, writes)
    entries = [Entry(path, write.old, write.new) for path, write in writes.items()]
    _refuse_occupied(root, entries)
    try:
        _begin(root, entries)
        modes = {entry.path: _move_aside(root, entry, number) for number, entry in enumerate(entries) if entry.old}
        stamps = _write_new_files(root, writes, modes, progress)
        flush_files(root, [entry.path for entry in entries if entry.new])
        os.unlink(root / JOURNAL)
    except BaseException:
        roll_back(root)
        raise
    flush_folder(root / SCRATCH)
    shutil.rmtree(root / _ASIDE, ignore_errors=True)
    _drop_empty_folders(root, [entry.path for entry in entries if not entry.new])
    return stamps


def roll_back(root: Path) -> list[str]:
    """Takes back the change in the journal, if there is one. It may itself be cut short and run again.

    A file that a person edited after the crash stays as they left it; the paths of those are returned.
    """
    entries = _read_journal(root)
    refuse_escapes(root, [entry.path for entry in entries])
    aside = {entry.path: root / _ASIDE / str(number) for number, entry in enumerate(entries) if entry.old}
    # Where case is ignored, a "new" path may be an old file that has not been moved, or is back already.
    in_place = {slug_key(path) for path, moved in aside.items() if not os.path.lexists(moved)}
    # A file that is only being deleted wrote nothing, and what its path now opens may be its successor.
    written = [entry for entry in entries if entry.new and slug_key(entry.path) not in in_place]
    edited = [entry.path for entry in written if not _remove_new_file(root, entry)]
    deleted = [entry.path for entry in entries if not entry.new and slug_key(entry.path) not in in_place]
    edited += [path for path in deleted if os.path.exists(root / path)]
    kept = set(map(slug_key, edited))
    for path, moved in aside.items():
        if os.path.lexists(moved) and slug_key(path) not in kept:
            replace_file(moved, root / path)
    _drop_empty_folders(root, [entry.path for entry in entries if not entry.old])
    if entries:
        flush_files(root, list(aside))
    (root / JOURNAL).unlink(missing_ok=True)
    shutil.rmtree(root / _ASIDE, ignore_errors=True)
    return edited


def digest_of(content: bytes | Copy | None) -> str | None:
    return content.digest if isinstance(content, Copy) else None if content is None else digest(content)


def _refuse_occupied(root: Path, entries: list[Entry]) -> None:
    """Done before the journal is written, since taking a change back deletes what it lists as new."""
    leaving = {slug_key(entry.path) for entry in entries if entry.old}
    for path in sorted(existing(root, [entry.path for entry in entries if not entry.old])):
        if slug_key(path) not in leaving:
            raise StalePlan(path)


def _begin(root: Path, entries: list[Entry]) -> None:
    shutil.rmtree(root / _ASIDE, ignore_errors=True)
    os.mkdir(root / _ASIDE)
    draft = root / _ASIDE / "journal"
    with open(draft, "xb") as stream:
        stream.write(json.dumps(entries).encode())
        stream.flush()
        os.fsync(stream.fileno())
    replace_file(draft, root / JOURNAL)
    flush_folder(root / SCRATCH)


def _read_journal(root: Path) -> list[Entry]:
    try:
        return [Entry(str(path), old, new) for path, old, new in json.loads((root / JOURNAL).read_bytes())]
    except FileNotFoundError:
        return []
    except (ValueError, TypeError):
        raise LorefoldError(
            f"{root / JOURNAL} is damaged, so a change that was cut short cannot be taken back. The files that it "
            f"replaced are in {_ASIDE}/. Restore the world from them or from git, then delete {SCRATCH}/."
        ) from None


def _move_aside(root: Path, entry: Entry, number: int) -> int:
    """Returns the file's permissions. It is hashed after the move, so no edit can slip in between."""
    file, moved = root / entry.path, root / _ASIDE / str(number)
    try:
        mode = stat.S_IMODE(os.stat(file).st_mode)
    except FileNotFoundError:
        raise StalePlan(entry.path) from None
    if file.is_symlink():
        raise LorefoldError(f"{entry.path} is a link, which lorefold does not write through. Nothing was changed.")
    if not mode & stat.S_IWUSR:
        raise LorefoldError(f"{entry.path} is read-only. Nothing was changed; make it writable and try again.")
    replace_file(file, moved)
    if digest_file(moved) != entry.old:
        raise StalePlan(entry.path)
    return mode


def _write_new_files(
    root: Path, writes: Mapping[str, Write], modes: dict[str, int], progress: Progress | None
) -> Stamps:
    stamps: Stamps = {}
    for folder in sorted({path.rpartition("/")[0] for path, write in writes.items() if write.content is not None}):
        os.makedirs(root / folder, exist_ok=True)
    draft, prefix = os.path.join(root, _ASIDE, "draft"), os.path.join(root, "")
    for done, (path, (_, content, _)) in enumerate(writes.items()):
        if content is None:
            continue
        if progress and done % 100 == 0:
            progress("Writing", done, len(writes))
        try:
            write_new_file(prefix + path, content.content if isinstance(content, ChunkFile) else content, draft)
        except FileExistsError:
            raise StalePlan(path) from None
        if path in modes:
            with suppress(OSError):  # some drives have no permissions to keep
                os.chmod(root / path, modes[path])
        if is_chunk_path(path) and (stamp := stamp_as_written(prefix + path)):
            stamps[path] = stamp
    return stamps


def _remove_new_file(root: Path, entry: Entry) -> bool:
    """False if the path holds something that this change did not write."""
    file = root / entry.path
    try:
        with open(file, "rb") as stream:
            # A file that was made but never filled is empty, or after a power cut, all zeros.
            unfilled = not any(block.strip(b"\0") for block in iter(lambda: stream.read(ONE_PAGE), b""))
    except (FileNotFoundError, NotADirectoryError):
        return True
    except OSError:
        return not os.path.lexists(file)
    if not unfilled and digest_file(file) != entry.new:
        return False
    os.unlink(file)
    return True


def _drop_empty_folders(root: Path, paths: list[str]) -> None:
    for folder in sorted({path.rpartition("/")[0] for path in paths}, reverse=True):
        with suppress(OSError):
            while folder:
                os.rmdir(root / folder)
                folder = folder.rpartition("/")[0]
