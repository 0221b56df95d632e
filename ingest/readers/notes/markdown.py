"""Markdown and plain text, as Obsidian, Logseq and static-site authors write them."""

from __future__ import annotations

import re
from collections.abc import Mapping

from lorefold.ingest.document import Block, Code, Document, Heading, Paragraph, Reading, whole_file
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.notes.front_matter import Entry, split_front_matter
from lorefold.ingest.readers.notes.hidden_text import split_asides, without_scripts
from lorefold.ingest.readers.notes.inline import NOTE_SUFFIXES, TEXT_SUFFIXES, Inline
from lorefold.ingest.readers.notes.inline_fields import lift_fields, lift_tags
from lorefold.ingest.readers.notes.scanner import scan
from lorefold.ingest.readers.reader import LAST_RESORT, FileReader
from lorefold.ingest.readers.registry import fence_readers
from lorefold.mappers.draft import Property
from lorefold.world.chunk import Alias
from lorefold.world.text import has_any, holds_any, plain

_PAPERWORK = re.compile(r"(?:licen[sc]e|copying|changelog|contributing|code.of.conduct)(?:[.-].*)?", re.I)
_TOOL_COPY = re.compile(r"(?:^|/)(?:logseq|_site)/|\.excalidraw\.md$")
_CONTROLS = bytes([*range(9), 0x0B, *range(0x0E, 0x20)])
_TAG_GAP = re.compile(r",|\s(?=#)")
_TEMPLATE = re.compile(r"template|vorlage|mod[eè]le|plantilla|sjablo", re.I)


def parse_blocks(text: str, item: Item, tree: Tree, own: Mapping[str, str] | None = None) -> list[Block]:
    """`own` gives the note's properties to expressions such as `=this.race`."""
    inline = Inline(item, tree, own)
    shown, asides, elements = split_asides(without_scripts(text))
    blocks = scan(list(enumerate(shown.split("\n"), 1)), inline)
    for first_line, aside in asides:
        for block in scan(list(enumerate(aside.split("\n"), first_line)), inline):
            hidden = Paragraph(f"**{block.text}**", block.locator) if isinstance(block, Heading) else block
            hidden.hidden = hidden.secret = True
            blocks.append(hidden)
    for element in elements:
        element.enclose(blocks)
    return sorted(blocks, key=_first_line) if asides else blocks


def read_note(item: Item, tree: Tree, text: str | None = None) -> Reading:
    if _PAPERWORK.fullmatch(item.stem) or _TOOL_COPY.search(item.path):
        return Reading(skipped={item.path: "a project's paperwork or a tool's own copy, not campaign material"})
    text = item.text() if text is None else text
    is_template = bool(_TEMPLATE.search(item.path)) or holds_any(text, "<% tp.", "<%*") or " template:: " in text
    entries, body = split_front_matter(without_scripts(text))
    own = {entry.key.lower(): ", ".join(entry.values) for entry in entries} | {"file.name": item.stem}
    note = whole_file(item, "book" if item.suffix in TEXT_SUFFIXES else "note")
    note.shape = "template" if is_template else ""
    note.blocks = parse_blocks(body, item, tree, own)
    if "#" in body:
        lift_tags(note)
    if holds_any(body, "::"):
        lift_fields(note)
    note.properties[:0] = _header_properties(entries, note, Inline(item, tree))
    note.tags = [plain(tag).lstrip("#") for tag in note.tags if tag.strip("# ")]
    if is_template or not holds_any(body, "```", "~~~"):
        return Reading([note])
    return _with_fences(note, item, tree)


def _first_line(block: Block) -> int:
    return int(block.locator[1:].partition("-")[0] or 0)


def _header_properties(entries: list[Entry], note: Document, inline: Inline) -> list[Property]:
    properties = []
    for entry in entries:
        key = entry.key.lower()
        if key in format_words(__file__, "picture_keys"):
            note.image = note.image or inline.tree.attach(entry.values[0].strip("![]").partition("|")[0], inline.item)
        if key in ("tags", "tag"):
            note.tags += [tag.strip() for value in entry.values for tag in _TAG_GAP.split(value)]
        elif key in ("aliases", "alias") and len(entry.values) > 1:
            note.aliases += [Alias(plain(value)) for value in entry.values]
        elif value := ", ".join(filter(None, (_converted(value, inline) for value in entry.values))):
            label = f"{entry.parent}.{entry.key}" if entry.parent else entry.key
            properties.append(Property(label, value, f"L{entry.line}"))
    return properties


def _converted(value: str, inline: Inline) -> str:
    return "\n".join(map(inline.convert, value.split("\n")))


def _with_fences(note: Document, item: Item, tree: Tree) -> Reading:
    reading = Reading([note])
    readers = fence_readers()
    given = next((plain(prop.value) for prop in note.properties if prop.label.lower() in ("name", "title")), "")
    for at, fence in enumerate(list(note.blocks)):
        if isinstance(fence, Code) and fence.language in readers:
            note.blocks[at] = Paragraph("", fence.locator, container=fence.container)
            note.name = given or item.stem  # maps are named after it
            found = readers[fence.language](fence, note, item, tree)
            note.name = ""
            reading.documents += found.documents
            reading.notices += found.notices
    return reading


def _is_text(item: Item) -> bool:
    start = item.start
    return not has_any(start, _CONTROLS) or (
        start.count("\0") < 5 and sum(map(start[:500].count, _CONTROLS.decode())) < 5
    )


def _is_markdown(item: Item) -> bool:
    return item.suffix in NOTE_SUFFIXES and _is_text(item)


def _is_plain_text(item: Item) -> bool:
    return item.suffix in (*TEXT_SUFFIXES, "") and _is_text(item)


MARKDOWN = FileReader(
    "markdown", tuple(s for s in NOTE_SUFFIXES if s not in TEXT_SUFFIXES), _is_markdown, read_note, LAST_RESORT
)
PLAIN_TEXT = FileReader("text", (*TEXT_SUFFIXES, ""), _is_plain_text, read_note, LAST_RESORT)
