"""Markdown and plain text, as Obsidian, Logseq and static-site authors write them."""

from __future__ import annotations

import re
from dataclasses import replace

from lorefold.ingest.document import Block, Code, Document, Heading, Image, Paragraph, Reading, whole_file
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.notes.components import without_components
from lorefold.ingest.readers.notes.front_matter import Entry, split_front_matter
from lorefold.ingest.readers.notes.hidden_text import enclose, split_asides, without_scripts
from lorefold.ingest.readers.notes.inline import NOTE_SUFFIXES, TEXT_SUFFIXES, Inline
from lorefold.ingest.readers.notes.inline_fields import lift_fields, lift_tags
from lorefold.ingest.readers.notes.quoting import quotation
from lorefold.ingest.readers.notes.scanner import scan
from lorefold.ingest.readers.reader import LAST_RESORT, FileReader
from lorefold.ingest.readers.registry import fence_readers
from lorefold.ingest.readers.unclaimed.paperwork import is_paperwork
from lorefold.ingest.readers.unclaimed.projects import program_settings
from lorefold.mappers.draft import Notice, Property
from lorefold.world.chunk import Alias
from lorefold.world.text import has_any, holds_any, plain

_TOOL_COPY = re.compile(r"(?:^|/)(?:logseq|_site)/|\.excalidraw\.md$")
_CONTROLS = bytes([*range(9), 0x0B, *range(0x0E, 0x20)])
_ADDRESS = re.compile(r"\w+:|//")
_TAG_GAP = re.compile(r",|\s(?=#)")
_DEFINITION = re.compile(
    r"""^```.*?^```|^ {0,3}\[([^][^\n][^][\n]*)\]:[ \t]*(?:<([^<>\n]*)>|([^\s<>]*[./#][^\s<>]*(?<!\.)))"""
    r"""(?:[ \t]+(?:"[^"\n]*"|'[^'\n]*'|\([^()\n]*\)))?[ \t]*$""",
    re.M | re.S,
)
# What Obsidian Publish, Quartz, Hugo, Jekyll, Digital Garden and Logseq keep off their sites.
_UNPUBLISHED = {("draft", "true"), *((key, "false") for key in ("publish", "published", "dg-publish", "public"))}
_LONGEST_CHAIN = 3  # of quotations within quotations


def parse_blocks(text: str, item: Item, tree: Tree) -> list[Block]:
    return _blocks(text, Inline(item, tree))


def _blocks(text: str, inline: Inline) -> list[Block]:
    shown, asides, elements = split_asides(without_scripts(_without_definitions(text, inline)))
    blocks = scan(list(enumerate(shown.split("\n"), 1)), inline)
    for first_line, aside in asides:
        for block in scan(list(enumerate(aside.split("\n"), first_line)), inline):
            hidden = Paragraph(f"**{block.text}**", block.locator) if isinstance(block, Heading) else block
            hidden.hidden = hidden.secret = True
            blocks.append(hidden)
    if elements:
        enclose(blocks, elements)
    return sorted(blocks, key=_first_line) if asides else blocks


def read_note(item: Item, tree: Tree, text: str | None = None) -> Reading:
    if _TOOL_COPY.search(item.path):
        return Reading(skipped={item.path: "a tool's own copy, not campaign material"})
    if is_paperwork(item, tree):
        return Reading(skipped={item.path: "a project's paperwork, about its files and tools and not the campaign"})
    text = item.text() if text is None else text
    note = _note(item, tree, text, {})
    missing = (b for b in note.blocks if isinstance(b, Image) and not b.attachment and not _ADDRESS.match(b.src))
    reading = Reading([note], [Notice("dropped-link", item.path, b.src, b.locator) for b in missing if b.src])
    if settings := program_settings(note.properties, item, tree):
        note.properties = [prop for prop in note.properties if prop not in settings]
        reading.notices += [Notice("dropped-field", item.path, prop.label, prop.locator) for prop in settings]
    if note.shape != "template" and holds_any(text, "```", "~~~"):
        _read_fences(reading, note, item, tree)
    return reading


def _note(item: Item, tree: Tree, text: str, quoted: dict[str, Document], depth: int = 0) -> Document:
    """`quoted` holds the other notes that have been read for their blocks."""

    def read_quoted(other: Item) -> Document:
        if other.path not in quoted:
            quoted[other.path] = _note(other, tree, other.text(), quoted, depth + 1)
        return quoted[other.path]

    note = whole_file(item, "book" if item.suffix in TEXT_SUFFIXES else "note")
    # A note that was made from a template may have a script left in it, but it says what its subject is.
    is_scripted = holds_any(text, "<% tp.", "<%*") and not re.search(
        rf"{re.escape(item.stem)}\W* (?:is|was|are) ", text
    )
    note.shape = "template" if is_scripted or " template:: " in text else ""
    entries, body = split_front_matter(without_scripts(without_components(text, item, tree)))
    own = {entry.key.lower(): ", ".join(entry.values) for entry in entries} | {"file.name": item.stem}
    inline = Inline(item, tree, own)
    if depth < _LONGEST_CHAIN:
        inline.quote = lambda name, block_id: quotation(name, block_id, item, tree, read_quoted)
    note.blocks = _blocks(body, inline)
    if "#" in body:
        lift_tags(note)
    if holds_any(body, "::"):
        lift_fields(note)
    take_front_matter(entries, note, item, tree)
    return note


def take_front_matter(entries: list[Entry], note: Document, item: Item, tree: Tree) -> None:
    note.properties[:0] = _header_properties(entries, note, Inline(item, tree))
    note.tags = [plain(tag).lstrip("#") for tag in note.tags if tag.strip("# ")]
    note.secret = any((prop.label.lower(), prop.value.lower()) in _UNPUBLISHED for prop in note.properties)


def _without_definitions(text: str, inline: Inline) -> str:
    """Gives the targets of reference links to `inline`. Line numbers hold."""
    if not holds_any(text, "]:"):
        return text
    targets: dict[str, str] = {}
    inline.targets = targets

    def take(found: re.Match[str]) -> str:
        if found[1]:
            targets.setdefault(" ".join(found[1].lower().split()), found[2] or found[3])
        return "" if found[1] else found[0]

    return _DEFINITION.sub(take, text)


def _first_line(block: Block) -> int:
    return int(block.locator[1:].partition("-")[0] or 0)


def _header_properties(entries: list[Entry], note: Document, inline: Inline) -> list[Property]:
    properties = []
    titles = [entry.values for entry in entries if entry.key == "title" and not entry.parent]
    for entry in entries:
        key = entry.key.lower()
        if entry.parent and key == "name" and entry.values in titles:
            continue
        if key in format_words(__file__, "picture_keys"):
            note.image = note.image or inline.tree.attach(entry.values[0].strip("![]").partition("|")[0], inline.item)
        if key in ("tags", "tag"):
            note.tags += [tag.strip() for value in entry.values for tag in _TAG_GAP.split(value)]
        elif key in ("aliases", "alias") and len(entry.values) > 1 and not entry.parent:
            note.aliases += [Alias(plain(value)) for value in entry.values]
        elif value := ", ".join(filter(None, (_converted(value, inline) for value in entry.values))):
            label = f"{entry.parent}.{entry.key}" if entry.parent else entry.key
            properties.append(Property(label, value, f"L{entry.line}"))
        for picture in inline.pictures:
            if picture.attachment and picture.attachment != note.image:
                note.blocks.append(replace(picture, locator=f"L{entry.line}", container=(entry.key,)))
        inline.pictures.clear()
    return properties


def _converted(value: str, inline: Inline) -> str:
    return "\n".join(map(inline.convert, value.split("\n")))


def _read_fences(reading: Reading, note: Document, item: Item, tree: Tree) -> None:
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
