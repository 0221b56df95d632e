"""A MediaWiki XML dump as a stream of pages, so that its size and its old revisions cost no memory."""

from __future__ import annotations

import bz2
import gzip
import lzma
import re
import zlib
from collections.abc import Iterator
from typing import IO, NamedTuple, cast

from lorefold.ingest.files.decoding import decode
from lorefold.ingest.files.safe_xml import xml_fault
from lorefold.ingest.items import HEAD_BYTES, Item
from lorefold.ingest.limits import InputError, check_swelling

SEVEN_ZIP = b"7z\xbc\xaf\x27\x1c"
MAP_NAMESPACE = 2900

_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError)
_REDIRECT = re.compile(r"\s*#\w+\s*:?\s*\[\[([^][|]+)")


class Page(NamedTuple):
    """`redirect` is the title that it stands for, with any `#section`."""

    id: str
    title: str
    namespace: int
    text: str
    redirect: str


def is_dump(item: Item) -> bool:
    try:
        with _open(item) as stream:
            return "<mediawiki" in decode(stream.read(HEAD_BYTES))[:2000]
    except _DAMAGE:
        return False


class _Metered(NamedTuple):
    stream: IO[bytes]
    packed_size: int

    def read(self, size: int) -> bytes:
        check_swelling(self.stream.tell(), self.packed_size)
        return self.stream.read(size)


class Dump:
    """Each pass over it reads the file again. If the file breaks off, the pass ends, and `damage` says why."""

    def __init__(self, item: Item) -> None:
        self.item = item
        self.wiki = ""
        self.namespaces: dict[str, int] = {}
        self.damage = ""

    def __iter__(self) -> Iterator[Page]:
        from lxml import etree

        try:
            with _open(self.item) as stream:
                yield from self._pages(cast("IO[bytes]", _Metered(stream, self.item.size)))
        except etree.XMLSyntaxError as error:
            self.damage = xml_fault(error)
        except _DAMAGE as error:
            self.damage = f"the compressed data is damaged ({error})"

    def _pages(self, stream: IO[bytes]) -> Iterator[Page]:
        from lxml import etree

        wanted = ("{*}page", "{*}revision", "{*}namespace", "{*}dbname", "{*}logitem")
        newest = ("", "")
        for _, element in etree.iterparse(stream, tag=wanted, resolve_entities=False, no_network=True):
            tag, parent = str(element.tag).rpartition("}")[2], element.getparent()
            if tag == "revision":
                saved = element.findtext("{*}timestamp") or ""
                newest = (saved, element.findtext("{*}text") or "") if saved >= newest[0] else newest
            elif tag == "namespace":
                self.namespaces[(element.text or "").lower()] = _number(element.get("key"))
            elif tag == "dbname":
                self.wiki = element.text or ""
            elif tag == "page":
                redirect = element.find("{*}redirect")
                target = "" if redirect is None else redirect.get("title", "")
                fields = (element.findtext(f"{{*}}{name}") or "" for name in ("id", "title", "ns"))
                yield self._page(*fields, text=newest[1], redirect=target)
                newest = ("", "")
            element.clear()
            if parent is not None:
                parent.remove(element)

    def _page(self, page_id: str, title: str, namespace: str, *, text: str, redirect: str) -> Page:
        """Old dumps give the namespace only as the title's prefix."""
        prefix, colon, _ = title.partition(":")
        by_prefix = self.namespaces.get(prefix.lower(), 0) if colon else 0
        number = _number(namespace) if namespace else by_prefix
        written = _REDIRECT.match(text)
        is_redirect = written and (redirect or text.lstrip()[:9].upper() == "#REDIRECT")
        return Page(page_id or title, title, number, text, written[1] if written and is_redirect else redirect)


def _number(text: str | None) -> int:
    return int(text) if text and re.fullmatch(r"-?\d{1,9}", text) else 0


def _open(item: Item) -> IO[bytes]:
    if item.head.startswith(SEVEN_ZIP):
        raise InputError("lorefold does not open 7z archives; unpack it with 7-Zip, and import the .xml file inside")
    if item.head.startswith(b"\x1f\x8b"):
        return cast("IO[bytes]", gzip.open(item.file))
    if item.head.startswith(b"BZh"):
        return bz2.open(item.file)
    return lzma.open(item.file) if item.head.startswith(b"\xfd7zXZ") else open(item.file, "rb")
