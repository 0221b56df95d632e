"""Step 1: what arrived. Walks folders and unpacks archives, and never leaves the input."""

from __future__ import annotations

import os
import stat
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import starmap
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lorefold.changes.batch import in_scope
from lorefold.changes.ledger.records import HISTORY
from lorefold.changes.plan import Copy, ItemResult
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.world.digest import digest_file
from lorefold.world.disk.stamps import stamp_of
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import DEFAULT_FOLDER, PICTURE_SUFFIXES, PROFILE
from lorefold.world.pool import Pool

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

_HAS_STAMPS = os.name != "nt"  # Windows has no time of change, which no tool can set back
_OFFICE_LOCK = "~$"  # how its name starts; it cannot be read while the document is open
_NEVER_ARCHIVES = PICTURE_SUFFIXES | {".md", ".txt", ".json", ".yaml", ".html", ".csv", ".docx", ".xlsx", ".pdf"}
_NEVER_ARCHIVES |= {".ds", ".cmpgn", ".rpmap", ".rptok", ".kra", ".pages", ".numbers", ".key"}  # a program's saves
_TOOL_FOLDERS = frozenset({".git", ".hg", ".svn", ".lorefold", ".trash", ".venv", "node_modules", "__pycache__"})

_File = tuple[str, str, int, int | None]  # what an Item is made from


@dataclass
class Inventory:
    """`problems` are inputs that could not become items; `archives` the outermost ones, by path."""

    items: list[Item] = field(default_factory=list)
    problems: list[ItemResult] = field(default_factory=list)
    archives: dict[str, Copy] = field(default_factory=dict)
    packed: dict[str, str] = field(default_factory=dict)  # item path -> the archive that it came in
    scratch: TemporaryDirectory[str] | None = None

    def take(self, item: Item) -> None:
        if item.name[:2] == _OFFICE_LOCK:
            self.problems.append(ItemResult(item.path, "", "", "skipped", "the lock file of an open Office document"))
        else:
            self.items.append(item)

    def tree(self, name: str) -> Tree:
        return Tree(self.items, name)

    def scratch_folder(self) -> Path:
        """A temporary folder that lives as long as this inventory."""
        from tempfile import TemporaryDirectory

        self.scratch = self.scratch or TemporaryDirectory(prefix="lorefold-", ignore_cleanup_errors=True)
        return Path(self.scratch.name)

    def original_of(self, item: Item, digest: str) -> tuple[str, Copy]:
        """The file that the user gave for this item, and its path."""
        archive = self.packed.get(item.path)
        return (item.path, Copy(item.file, digest)) if archive is None else (archive, self.archives[archive])


def take_inventory(
    location: Path,
    world: Path | None = None,
    scopes: tuple[str, ...] = ("",),
    pool: Pool[Any] | None = None,
    meanwhile: Iterable[object] = (),
) -> Inventory:
    """Everything at `location`, or at these paths within it, but for the folder of `world`.

    With a `pool`, a worker looks through the folder. Until it is done, this process takes the steps of `meanwhile`.
    """
    if not location.exists():
        raise LorefoldError(f"{location} does not exist.")
    real, world = location.resolve(), world.resolve() if world else None
    if world and real.is_relative_to(world):
        raise LorefoldError(f"{location} is inside the world at {world}, and a world is never its own input.")
    inventory = Inventory()
    if real.is_dir():
        walk = _Walk(_of_any_length(real), world and _of_any_length(world), scopes, [], time.time_ns())
        files, inventory.problems = _walked_in(pool, walk, meanwhile) if pool else _walked(None, walk)
        for item in starmap(Item, files):
            _add(item, f"{item.path}/", inventory)
    elif real.is_file():
        _add(Item(_as_text(location.name), str(real), real.stat().st_size), "", inventory)
    else:
        return pasted_inventory(real.read_bytes())
    _leave_out_worlds(inventory, world)
    return inventory


def _of_any_length(folder: Path) -> Path:
    """Windows opens nothing at a path of over 260 characters, unless the path starts in this way."""
    if os.name != "nt" or (text := str(folder)).startswith("\\\\?\\"):
        return folder
    return Path(rf"\\?\UNC{text[1:]}" if text.startswith("\\\\") else rf"\\?\{text}")


def _leave_out_worlds(inventory: Inventory, world: Path | None) -> None:
    """A copy of this world, or the one that `merge` laid over a campaign, only repeats the files beside it."""
    profiles = [item.path for item in inventory.items if item.path.endswith(f"/{PROFILE}")]
    for folder in (path.removesuffix(PROFILE) for path in profiles):
        others = [item for item in inventory.items if not item.path.startswith(folder)]
        records = (i.path.removeprefix(folder) for i in inventory.items if i.path.startswith(f"{folder}{HISTORY}/"))
        is_copy = world is not None and any((world / record).exists() for record in records)
        if is_copy or (others and f"/{folder}".endswith(f"/{DEFAULT_FOLDER}/")):
            inventory.items = others
            reason = "a lorefold world that was made from these files; to read it too, import it by itself"
            inventory.problems.append(ItemResult(folder, "", "", "skipped", reason))


def pasted_inventory(content: bytes, name: str = "pasted.txt") -> Inventory:
    inventory = Inventory()
    file = inventory.scratch_folder() / name
    file.write_bytes(content)
    _add(Item(name, str(file), len(content)), "", inventory)
    return inventory


class _Walk(NamedTuple):
    root: Path
    world: Path | None
    scopes: tuple[str, ...]
    problems: list[ItemResult]
    begun_ns: int

    def files(self, folder: Path, prefix: str) -> Iterator[_File]:
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=attrgetter("name"))
        except OSError as error:
            self.problems.append(ItemResult(prefix or folder.name, "", "", "failed", error.strerror or str(error)))
            return
        is_whole, begun = "" in self.scopes, self.begun_ns
        for entry in entries:
            path = prefix + _as_text(entry.name)
            if not is_whole and not self._leads_to_scope(path):
                continue
            is_plain = entry.is_file(follow_symlinks=False)
            if not is_plain and _is_link(entry) and (entry.is_dir() or not self._stays_inside(entry.path)):
                reason = "a symbolic link to a folder, or to something outside the input"
                self.problems.append(ItemResult(path, "", "", "skipped", reason))
            elif is_plain or entry.is_file():
                try:
                    status = os.stat(file := entry.path)  # an entry would hold on to its status
                except FileNotFoundError:  # an editor's temporary file may be gone already
                    continue
                except OSError as error:
                    self.problems.append(ItemResult(path, "", "", "failed", error.strerror or str(error)))
                    continue
                yield path, file, status.st_size, stamp_of(status, begun) if _HAS_STAMPS else None
            elif not entry.is_dir():
                self.problems.append(ItemResult(path, "", "", "skipped", "not an ordinary file"))
            elif entry.name not in _TOOL_FOLDERS and Path(entry.path) != self.world:
                yield from self.files(Path(entry.path), f"{path}/")

    def _leads_to_scope(self, path: str) -> bool:
        return in_scope(path, self.scopes) or any(scope.startswith(f"{path}/") for scope in self.scopes)

    def _stays_inside(self, link: str) -> bool:
        target = Path(os.path.realpath(link))
        return target.is_relative_to(self.root) and not (self.world and target.is_relative_to(self.world))


def _walked(_: object, walk: _Walk) -> tuple[list[_File], list[ItemResult]]:
    return list(walk.files(walk.root, "")), walk.problems


def _walked_in(pool: Pool[Any], walk: _Walk, meanwhile: Iterable[object]) -> tuple[list[_File], list[ItemResult]]:
    walked = pool.submit(_walked, [walk])
    for _ in meanwhile:
        if walked.done():
            break
    return _walked(None, walk) if walked.exception() else walked.result()[0]


def _is_link(entry: os.DirEntry[str]) -> bool:
    """A Windows junction leads elsewhere too, though Python does not count it as a symbolic link."""
    if sys.platform == "win32" and entry.stat(follow_symlinks=False).st_reparse_tag == stat.IO_REPARSE_TAG_MOUNT_POINT:
        return True
    return entry.is_symlink()


def _add(item: Item, member_prefix: str, inventory: Inventory) -> None:
    if item.suffix in _NEVER_ARCHIVES or item.is_hidden or item.name[:2] == _OFFICE_LOCK:
        inventory.take(item)
        return
    from lorefold.ingest.files.archives import is_archive, unpack

    try:
        if not is_archive(item):
            inventory.take(item)
            return
        members, problems = unpack(item, member_prefix, inventory.scratch_folder())
    except (InputError, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        inventory.problems.append(ItemResult(item.path, "zip" if item.suffix == ".zip" else "", "", "failed", reason))
        return
    for member in members:
        inventory.take(member)
    inventory.problems += problems
    inventory.archives[item.path] = Copy(item.file, digest_file(item.file))
    inventory.packed.update((member.path, item.path) for member in members)


def _as_text(name: str) -> str:
    """A file name that is valid text and the same on every system."""
    if name.isascii():
        return name
    raw = os.fsencode(name)
    try:
        return unicodedata.normalize("NFC", raw.decode())
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")
