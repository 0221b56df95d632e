"""A Scrivener project. Names and folders are only in its binder, and each text lies under an id."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.document import Block, Document, Heading, Image, ListItem, Paragraph, Reading, Table, escape
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.readers.documents.office.rich_text import rich_text_blocks
from lorefold.ingest.readers.exports.accounting import reading_file
from lorefold.ingest.readers.reader import Bundle, BundleReader
from lorefold.mappers.draft import Hint, Property
from lorefold.mappers.refs import Ref, by_id
from lorefold.world.layout import PICTURE_SUFFIXES

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_OWN_FOLDERS = ("Files/", "Snapshots/", "Settings/", "QuickLook/", "Icons/", "Mobile/")
_STYLE_MARK = re.compile(r"\\?<!?\$Scr\w*(?:\\_\w+)*(?:::\d+)?>")
_LINK_SCHEME = "scrivlnk://"


def _gather(tree: Tree) -> Iterator[Bundle]:
    for binder in (item for item in tree.non_notes if item.suffix == ".scrivx" and not item.is_hidden):
        root = binder.path.removesuffix(binder.name)
        own = [item for item in tree.under(binder.folder) if item.path.removeprefix(root).startswith(_OWN_FOLDERS)]
        # A PDF among the research is a document like any other.
        yield Bundle(root, [binder, *(item for item in own if item.suffix != ".pdf")])


def _read(bundle: Bundle, tree: Tree) -> Reading:
    binder = bundle.items[0]
    root = parse_xml(binder.text())
    reading = Reading()
    keywords = {each.get("ID"): each.findtext("Title", "") for each in root.iterfind("Keywords//Keyword")}
    labels = {each.get("ID"): each.findtext("Title", "") for each in root.iterfind("CustomMetaDataSettings/*")}
    templates = root.findtext("TemplateFolderID") or root.findtext("TemplateFolderUUID")
    for entry in root.iterfind("Binder//BinderItem"):
        above = list(entry.iterancestors("BinderItem"))[::-1]
        if any(each.get("Type") == "TrashFolder" or _id(each) == templates for each in (*above, entry)):
            continue
        page = Document(entry.findtext("Title", "").strip(), binder.path, role="unknown")
        page.source_id = f"{binder.stem}/{_id(entry)}"
        page.other_ids.append(f"{binder.stem}/{entry.get('UUID')}")
        above = [each for each in above if each.get("Type") not in ("DraftFolder", "ResearchFolder")]
        page.parents = tuple(each.findtext("Title", "") for each in above)
        page.parent = by_id(f"{binder.stem}/{_id(above[-1])}", page.parents[-1]) if above else None
        page.tags = [keywords[each.text] for each in entry.iterfind("Keywords/KeywordID") if each.text in keywords]
        page.hints = [Hint("tag", tag) for tag in page.tags]
        for field in entry.iterfind("MetaData/CustomMetaData/*"):
            key, value = field.findtext("FieldID", ""), field.findtext("Value", "")
            page.properties += [Property(labels.get(key, key), escape(value))] if value else []
        _add_texts(page, entry, bundle, tree, reading)
        is_named = page.name not in ("", "Untitled")
        if not is_named:
            page.name, page.role = f"{page.parents[-1] if page.parents else binder.stem} notes", "text"
        if page.blocks or (is_named and entry.get("Type") == "Text"):
            reading.documents.append(page)
    read = tree.used | reading.failed.keys()
    rest = (item.path for item in bundle.items[1:] if item.path not in read)
    reading.skipped = dict.fromkeys(rest, "Scrivener's own file, or a text in its trash, templates or snapshots")
    return reading


def _id(entry: Element) -> str:
    return entry.get("ID") or entry.get("UUID", "")


def _add_texts(page: Document, entry: Element, bundle: Bundle, tree: Tree, reading: Reading) -> None:
    def part(name: str) -> Item | None:
        """Version 3 has a folder for each entry, and older ones a file name."""
        old = name.removeprefix("content") if name.startswith("content") else f"_{name}"
        return tree.get(f"{bundle.root}Files/Data/{_id(entry)}/{name}") or tree.get(
            f"{bundle.root}Files/Docs/{_id(entry)}{old}"
        )

    def link(href: str, words: str) -> Ref | None:
        target = f"{bundle.items[0].stem}/{href.removeprefix(_LINK_SCHEME)}"
        return by_id(target, words) if href.startswith(_LINK_SCHEME) else None

    if synopsis := part("synopsis.txt"):
        page.blocks += [Paragraph(escape(line.strip())) for line in synopsis.text().split("\n") if line.strip()]
    for name in ("content.rtf", "notes.rtf"):
        if text := part(name):
            page.item = text.path if name == "content.rtf" else page.item
            with reading_file(reading, text):
                page.blocks += _tidied(rich_text_blocks(text.read_bytes(), link), is_hidden=name == "notes.rtf")
    if comments := part("content.comments"):
        with reading_file(reading, comments):
            for comment in parse_xml(comments.text()).iter("Comment"):
                blocks = rich_text_blocks((comment.text or "").strip().encode(), link)
                page.blocks += _tidied(blocks, is_hidden=comment.get("Footnote") != "Yes")
    suffix = "." + entry.findtext("MetaData/FileExtension", "").lower()
    if suffix in PICTURE_SUFFIXES and (picture := part(f"content{suffix}")):
        page.blocks.append(Image(attachment_of(picture)))


def _tidied(blocks: list[Block], is_hidden: bool) -> Iterator[Block]:
    for block in blocks:
        block.hidden = block.hidden or is_hidden
        if isinstance(block, Table):
            block.rows = [[_STYLE_MARK.sub("", cell) for cell in row] for row in block.rows]
        elif isinstance(block, Heading | Paragraph | ListItem):
            block.text = _STYLE_MARK.sub("", block.text).strip()
            if not block.text.strip("*"):
                continue
        yield block


SCRIVENER = BundleReader("scrivener", _gather, _read)
