"""E-books: the chapters of the spine in order, without the cover and the contents."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.document import Block, Reading
from lorefold.ingest.files.decoding import decode
from lorefold.ingest.files.package import Package, holds_part, open_package, part_at
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.documents.html_blocks import element_blocks
from lorefold.ingest.readers.documents.web.article import remove, select
from lorefold.ingest.readers.documents.web.styles import apply_styles
from lorefold.ingest.readers.documents.web.tree import parse_html
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Notice

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"
_APPARATUS = frozenset({"cover", "titlepage", "title-page", "toc", "landmarks", "pagebreak", "noteref", "backlink"})


def _read_epub(item: Item, tree: Tree) -> Reading:
    blocks: list[Block] = []
    with open_package(item) as package:
        path = next((file.get("full-path", "") for file in package.xml(_CONTAINER).iter("{*}rootfile")), "")
        book = package.xml(path)
        chapters = list(_chapters(book, path))
        _refuse_if_locked(package, chapters)
        sheets = (part_at(sheet.get("href", ""), path) for sheet in book.iterfind(".//{*}item[@media-type='text/css']"))
        css = "".join(decode(package.read(sheet)) for sheet in sheets if sheet in package)
        for chapter in filter(package.__contains__, chapters):
            blocks += _chapter_blocks(package, chapter, css)
        missing = [chapter for chapter in chapters if chapter not in package]
    reading = reading_of(blocks, item, tree, " ".join((book.findtext("{*}metadata/{*}title") or "").split()))
    reading.notices += [
        Notice("missing-chapter", item.path, f"the chapter {name} is not in the book") for name in missing
    ]
    return reading


def _chapters(book: Element, path: str) -> Iterator[str]:
    files = {file.get("id"): file for file in book.iterfind("{*}manifest/{*}item")}
    guide = book.iterfind("{*}guide/{*}reference")
    apparatus = {entry.get("href") for entry in guide if entry.get("type") in _APPARATUS}
    for entry in book.iterfind("{*}spine/{*}itemref"):
        file = files.get(entry.get("idref"))
        if file is None or "nav" in file.get("properties", "").split() or file.get("href") in apparatus:
            continue
        if "html" in file.get("media-type", "html"):
            yield part_at(file.get("href", ""), path)


def _refuse_if_locked(package: Package, chapters: list[str]) -> None:
    """Fonts alone are often encrypted, and that does no harm."""
    references = package.xml(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in package else ()
    if not {part_at(reference.get("URI", ""), "") for reference in references}.isdisjoint(chapters):
        raise InputError("it is locked with DRM; ask its seller for a copy without")


def _chapter_blocks(package: Package, chapter: str, css: str) -> list[Block]:
    root = parse_html(decode(package.read(chapter)))
    apply_styles(root, css)
    for element in select(root, "//*[@*[name()='epub:type'] or @role] | //nav"):
        kinds = [*element.get("epub:type", "").split(), element.get("role", "").removeprefix("doc-")]
        if element.tag == "nav" or not _APPARATUS.isdisjoint(kinds):
            remove(element)
    name = chapter.rpartition("/")[2]
    return element_blocks(
        root,
        link=None,
        picture=lambda src: package.picture(part_at(src, chapter)),
        locate=lambda element: f"{name}!L{element.sourceline or 1}",
    )


def _is_epub(item: Item) -> bool:
    return holds_part(item, _CONTAINER) and (item.suffix == ".epub" or b"application/epub+zip" in item.head[:120])


EPUB = FileReader("epub", (".epub",), _is_epub, _read_epub)
