"""Evernote's ENEX, which other note programs write too. One file is one notebook."""

from __future__ import annotations

import base64
import binascii
import hashlib
import html
import mimetypes
import re
from contextlib import suppress
from typing import TYPE_CHECKING

from lorefold.ingest.document import Document, Reading
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item, Tree, attachment_from
from lorefold.ingest.readers.documents.html_blocks import html_blocks
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Attachment, Hint, Notice
from lorefold.mappers.refs import Ref, if_known

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_MEDIA = re.compile(r"""<en-media\b[^<>]*?\bhash=["'](\w+)["'][^<>]*>""")
_ENCRYPTED = re.compile(r"<en-crypt\b.*?</en-crypt>", re.S)
_WRAPPING = re.compile(r"<[?!](?:xml|DOCTYPE)[^<>]*>|</?en-(?:note|todo|media)\b[^<>]*>")
_NOTE_LINK = re.compile(r"evernote:|https://(?:www|share)\.evernote\.com/(?:shard|l|note)/")


def _read(item: Item, tree: Tree) -> Reading:
    reading = Reading()
    for at, note in enumerate(parse_xml(item.text()).iterfind("note"), 1):
        title = " ".join(note.findtext("title", "").split()) or f"{item.stem} {at}"
        page = Document(title, item.path, f"note {at}", role="unknown")
        page.parents = (*filter(None, item.folder.split("/")), item.stem)
        page.tags = [tag.text.strip() for tag in note.iterfind("tag") if tag.text]
        page.hints = [Hint("tag", tag) for tag in page.tags]
        content, locked = _ENCRYPTED.subn("", note.findtext("content", ""))
        if locked:
            text = f"{title} has encrypted text, which was left out; decrypt it in Evernote and export again"
            reading.notices.append(Notice("encrypted", item.path, text, page.locator))
        tasks = "".join(f"<li>{html.escape(task.findtext('title', ''))}</li>" for task in note.iterfind("task"))
        markup = _WRAPPING.sub("", _MEDIA.sub(r'<img src="\1">', content))
        page.blocks = html_blocks(
            f"<div>{markup}</div><ul>{tasks}</ul>", link=_link, picture=_resources(note).get, locator=page.locator
        )
        reading.documents.append(page)
    return reading


def _link(href: str, words: str) -> Ref | None:
    """A link holds an id that the export does not, so only its words can find the note."""
    return if_known(words) if _NOTE_LINK.match(href) else None


def _resources(note: Element) -> dict[str, Attachment]:
    """By their MD5, which is how the text names them."""
    found = {}
    for resource in note.iterfind("resource"):
        with suppress(binascii.Error, ValueError):
            content = base64.b64decode(resource.findtext("data", ""))
            suffix = mimetypes.guess_extension(resource.findtext("mime", "").strip()) or ""
            found[hashlib.md5(content, usedforsecurity=False).hexdigest()] = attachment_from(content, suffix)
    return found


def _is_enex(item: Item) -> bool:
    return item.start.lstrip().startswith("<") and "<en-export" in item.start[:1000]


EVERNOTE = FileReader("evernote", (".enex",), _is_enex, _read)
