"""The zip that wraps a DOCX, XLSX, OpenDocument or EPUB file, read within the archive limits."""

from __future__ import annotations

import posixpath
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from urllib.parse import unquote

from lorefold.ingest.files.archives import ZIP_DAMAGE, open_member, open_zip
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item, attachment_from
from lorefold.ingest.limits import ARCHIVE_FILES, FILE_MB, MEGABYTE, InputError, check_swelling
from lorefold.mappers.draft import Attachment
from lorefold.world.layout import PICTURE_SUFFIXES

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in archive.infolist()}

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._entries

    def read(self, path: str) -> bytes:
        if path not in self:
            raise InputError(f"its part {path} is missing; the file is damaged")
        entry = self._entries[path.lower()]
        FILE_MB.check(entry.file_size / MEGABYTE)
        try:
            with open_member(self._archive, entry) as part:
                return part.read(entry.file_size + 1)
        except ZIP_DAMAGE as error:
            raise InputError(f"its part {path} could not be unpacked ({error})") from None

    def check_parts(self) -> None:
        """Before a library that knows no limits opens the file, each part has to be as large as it claims."""
        for path in self._entries:
            if path.endswith((".xml", ".rels", ".bin")):
                self.read(path)

    def xml(self, path: str) -> Element:
        return parse_xml(self.read(path), path)

    def picture(self, path: str) -> Attachment | None:
        suffix = posixpath.splitext(path)[1].lower()
        return attachment_from(self.read(path), suffix) if path in self and suffix in PICTURE_SUFFIXES else None


@contextmanager
def open_package(item: Item) -> Iterator[Package]:
    with open_zip(item) as archive:
        ARCHIVE_FILES.check(len(archive.infolist()))
        check_swelling(sum(entry.file_size for entry in archive.infolist()), item.size)
        yield Package(archive)


def holds_part(item: Item, path: str) -> bool:
    if not item.head.startswith(b"PK\x03\x04"):
        return False
    try:
        with zipfile.ZipFile(item.file) as archive:
            return path in Package(archive)
    except ZIP_DAMAGE:
        return False


def part_at(target: str, near: str) -> str:
    """The path of the part that another part refers to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(near), unquote(target))).lstrip("/")
