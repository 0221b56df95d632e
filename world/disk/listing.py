"""Finds a world's chunk files."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from pathlib import Path
from stat import S_ISDIR, S_ISLNK
from typing import NamedTuple

from lorefold.world import layout
from lorefold.world.disk.stamps import stamp_of
from lorefold.world.errors import LorefoldError

_PATIENCE = 30.0


class Listing(NamedTuple):
    """`chunks` and `folders` have the stamp of each. `strays` are other YAML files and links among the chunks."""

    chunks: dict[str, int | None]
    strays: list[str]
    folders: dict[str, int | None]


def list_world(root: Path, opened_ns: int | None) -> Listing:
    """Looks again if a change was being written meanwhile, since its files are away for a moment.

    With no `opened_ns` the files get no stamps, which takes a third of the time.
    """
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        mark = _last_activity(root)
        if os.path.lexists(root / layout.JOURNAL):
            time.sleep(0.02)
            continue
        try:
            listing = _look(root, opened_ns)
        except FileNotFoundError:  # a file or folder went while it was being listed
            continue
        if _last_activity(root) == mark and not os.path.lexists(root / layout.JOURNAL):
            return listing
    raise LorefoldError(f"A change to {root} is being written, or was cut short. Run `lorefold status`, and try again.")


def changed_folders(root: Path, listing: Listing) -> set[str]:
    """Those in which a file may have come, gone or been replaced since. Each is a prefix, such as `Lore/`."""
    return {
        folder for folder, stamp in listing.folders.items() if stamp is None or stamp != _folder_stamp(root, folder)
    }


def holds_just(root: Path, listing: Listing, folders: set[str]) -> bool:
    """Whether these folders have the listed chunk files and no others."""
    found = Listing({}, [], {})
    try:
        inner = [each for folder in folders for each in _scan(root, folder, found)]
    except OSError:
        return False
    starts = tuple(folders)
    expected = {path for path in listing.chunks if path.startswith(starts) and path[: path.rfind("/") + 1] in folders}
    return listing.folders.keys() >= set(inner) and found.chunks.keys() == expected


def _folder_stamp(root: Path, folder: str) -> int | None:
    try:
        return stamp_of(os.stat(root / folder), time.time_ns())
    except OSError:
        return None


def _last_activity(root: Path) -> int:
    """Every commit adds and removes files in the scratch folder."""
    try:
        return os.stat(root / layout.SCRATCH).st_mtime_ns
    except (FileNotFoundError, NotADirectoryError):
        return 0


def _look(root: Path, opened_ns: int | None) -> Listing:
    listing = Listing({}, [], {})
    waiting = [""] if root.is_dir() else []
    while waiting:
        waiting += _scan(root, waiting.pop(), listing)
    if opened_ns is None:
        return listing
    prefix = os.path.join(root, "")
    return listing._replace(chunks={path: stamp_of(os.lstat(prefix + path), opened_ns) for path in listing.chunks})


def stamps_under(path: str, opened_ns: int) -> Iterator[tuple[str, int | None]]:
    """This file or folder and all that is in it. A link has no stamp, since what it leads to may change unseen."""
    try:
        status = os.lstat(path)
    except FileNotFoundError:
        return
    yield path, None if S_ISLNK(status.st_mode) else stamp_of(status, opened_ns)
    for name in os.listdir(path) if S_ISDIR(status.st_mode) else ():
        yield from stamps_under(f"{path}/{name}", opened_ns)


def _scan(root: Path, folder: str, listing: Listing) -> list[str]:
    """Adds one folder's files, as yet without stamps, and returns the folders in it."""
    listing.folders[folder] = _folder_stamp(root, folder)
    chunks, inner = listing.chunks, []
    with os.scandir(root / folder) as entries:
        for entry in entries:
            name = entry.name
            if name[0] == "." or (not folder and name in layout.NOT_CHUNK_FOLDERS):
                continue
            if name.endswith(".yaml") and "." in name[:-5] and entry.is_file(follow_symlinks=False):
                chunks[folder + name] = None
            elif entry.is_dir(follow_symlinks=False):
                inner.append(f"{folder}{name}/")
            elif name.lower().endswith(layout.YAML_SUFFIXES):
                listing.strays.append(folder + name)
    return inner


def is_chunk_path(path: str) -> bool:
    named_so = path.endswith(".yaml") and "." in path.rpartition("/")[2][:-5]
    return named_so and path.partition("/")[0] not in layout.NOT_CHUNK_FOLDERS and "/." not in f"/{path}"
