"""Unpacks zips within the limits. A member's name is only a label: its bytes go to a numbered temporary file."""

from __future__ import annotations

import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from lorefold.changes.plan import ItemResult
from lorefold.ingest.items import Item
from lorefold.ingest.limits import ARCHIVE_DEPTH, ARCHIVE_FILES, InputError, check_swelling

_DOCUMENT_MARKS = frozenset({"mimetype", "[Content_Types].xml"})
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800


def is_archive(item: Item) -> bool:
    """A zip, unless it is the wrapper of a document such as DOCX or EPUB."""
    if item.suffix != ".zip" and not item.head.startswith(b"PK\x03\x04"):
        return False
    try:
        with zipfile.ZipFile(item.file) as archive:
            return not _DOCUMENT_MARKS.intersection(archive.namelist())
    except ZIP_DAMAGE:
        return item.suffix == ".zip"


def unpack(archive: Item, prefix: str, scratch: Path) -> tuple[list[Item], list[ItemResult]]:
    """The members, those of inner archives included, and the ones that were left out."""
    unpacker = _Unpacker(Path(tempfile.mkdtemp(dir=scratch)), archive.size)
    unpacker.unpack(archive, prefix, depth=1)
    return list(unpacker.members.values()), unpacker.problems


def open_zip(item: Item) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(item.file)
    except ZIP_DAMAGE as error:
        raise InputError(f"it is a damaged zip, or cut short ({error})") from None


def open_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    """Read it in pieces of a stated size: only then does zipfile stop at the size that the entry claims."""
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("it is password-protected; unpack the archive yourself and import the folder")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # zipfile unpacks others with no bound
        raise InputError("it is packed by an unusual method; unpack the archive yourself and import the folder")
    return archive.open(entry)


@dataclass
class _Unpacker:
    folder: Path
    packed_size: int
    members: dict[str, Item] = field(default_factory=dict)
    problems: list[ItemResult] = field(default_factory=list)
    size: int = 0
    count: int = 0

    def unpack(self, item: Item, prefix: str, depth: int) -> None:
        ARCHIVE_DEPTH.check(depth)
        with open_zip(item) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            self._check_room(entries)
            for entry in entries:
                name = _member_name(entry)
                if name.startswith(("__MACOSX/", ".git/")) or "/.git/" in name:
                    continue
                try:
                    self._extract(archive, entry, prefix, name, depth)
                except InputError as error:
                    self.problems.append(ItemResult(prefix + name, "", "", "failed", str(error)))

    def _check_room(self, entries: list[zipfile.ZipInfo]) -> None:
        # zipfile never reads past a member's stated size, so the stated sizes can be trusted as a ceiling.
        size = self.size + sum(entry.file_size for entry in entries)
        ARCHIVE_FILES.check(self.count + len(entries))
        check_swelling(size, self.packed_size)
        self.size = size

    def _extract(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, prefix: str, name: str, depth: int) -> None:
        if name.startswith("/") or ".." in name.split("/") or name[1:3] == ":/":
            raise InputError("its name climbs out of the archive")
        if stat.S_ISLNK(entry.external_attr >> 16):
            self.problems.append(ItemResult(prefix + name, "", "", "skipped", "a symbolic link"))
            return
        self.count += 1
        member = Item(prefix + name, str(self.folder / str(self.count)), entry.file_size)
        try:
            with open_member(archive, entry) as packed, open(member.file, "wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
        except ZIP_DAMAGE as error:
            raise InputError(f"it could not be unpacked ({error})") from None
        if is_archive(member):
            self.unpack(member, f"{member.path}/", depth + 1)
        elif self.members.setdefault(member.path, member) is not member:
            raise InputError("the archive holds two files of this name; the first was read")


def _member_name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAMES:
        with suppress(UnicodeError):  # many zip tools write UTF-8 without saying so
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/")).removeprefix("./")
