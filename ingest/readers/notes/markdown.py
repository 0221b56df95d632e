"""Markdown and plain text, as Obsidian, Logseq and static-site authors write them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import pairwise

from lorefold.decide.lexicon import default_lexicon
from lorefold.ingest.annotate.secrecy import mark_secret_sections
from lorefold.ingest.document import Block, Code, Document, Heading, ListItem, Paragraph, Reading, Table
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.notes import placement
from lorefold.ingest.readers.notes.front_matter import Entry, split_front_matter
from lorefold.ingest.readers.notes.hidden_text import split_asides, without_scripts
from lorefold.ingest.readers.notes.inline import NOTE_SUFFIXES, TEXT_SUFFIXES, Inline
from lorefold.ingest.readers.notes.inline_fields import lift_fields, lift_tags
from lorefold.ingest.readers.notes.scanner import scan
from lorefold.ingest.readers.reader import LAST_RESORT, FileReader
from lorefold.ingest.readers.registry import fence_readers
from lorefold.mappers.draft import Hint, Property
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key
from lorefold.world.text import has_any, holds_any, plain

_PAPERWORK = re.compile(r"(?:licen[sc]e|copying|changelog|contributing|code.of.conduct)(?:[.-].*)?", re.I)
_TOOL_COPY = re.compile(r"(?:^|/)(?:logseq|_site)/|\.excalidraw\.md$")
_CONTROLS = bytes([*range(9), 0x0B, *range(0x0E, 0x20)])
_TAG_GAP = re.compile(r",|\s(?=#)")
_BARE_HEADING = re.compile(r"[^\W\d_a-z][^\n.!?,;:*\[\d]{2,50}")


def parse_blocks(text: str, item: Item, tree: Tree, own: Mapping[str, str] | None = None) -> list[Block]:
    """`own` gives the note's properties to expressions such as `=this.race`."""
    inline = Inline(item, tree, own)
    shown, asides = split_asides(without_scripts(text))
    blocks = scan(list(enumerate(shown.split("\n"), 1)), inline)
    for first_line, aside in asides:
        for block in scan(list(enumerate(aside.split("\n"), first_line)), inline):
            hidden = Paragraph(f"**{block.text}**", block.locator) if isinstance(block, Heading) else block
            hidden.secret = True
            blocks.append(hidden)
    return sorted(blocks, key=_first_line) if asides else blocks


def read_note(item: Item, tree: Tree, text: str | None = None) -> Reading:
    if _PAPERWORK.fullmatch(item.stem) or _TOOL_COPY.search(item.path):
        return Reading(skipped={item.path: "a project's paperwork or a tool's own copy, not campaign material"})
    text = item.text() if text is None else text
    is_template = placement.is_template(item, text)
    entries, body = split_front_matter(without_scripts(text))
    own = {entry.key.lower(): ", ".join(entry.values) for entry in entries} | {"file.name": item.stem}
    note = Document("", item=item.path, shape="template" if is_template else "")
    note.blocks = parse_blocks(body, item, tree, own)
    if item.suffix in TEXT_SUFFIXES:
        find_bare_headings(note.blocks)
    if "#" in body:
        lift_tags(note)
    if holds_any(body, "::"):
        mark_secret_sections(note.blocks, default_lexicon())
        lift_fields(note)
    note.properties[:0] = _header_properties(entries, note, Inline(item, tree))
    given = _take_identity(note)
    placement.place_in_folders(item, tree, note)
    subject = "" if given else placement.subject_of_paste(item, note)
    note.role = "page" if subject else placement.role_of(item, tree, note, len(body))
    note.name = placement.title_of(item, given or subject, note)
    note.blocks = [
        b for b in note.blocks if not (isinstance(b, Paragraph) and b.quote and b.text == f"**{note.name}**")
    ]
    if (
        given
        and name_key(given) != name_key(item.stem)
        and " " in item.stem
        and note.role == "page"
        and not note.was_exported
    ):
        note.aliases.append(Alias(item.stem))
    if is_template or not holds_any(body, "```", "~~~"):
        return Reading([note])
    return _with_fences(note, item, tree)


def _first_line(block: Block) -> int:
    return int(block.locator[1:].partition("-")[0] or 0)


def _header_properties(entries: list[Entry], note: Document, inline: Inline) -> list[Property]:
    properties = []
    for entry in entries:
        key = entry.key.lower()
        if key in default_lexicon().words("picture_keys"):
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


def _take_identity(note: Document) -> str:
    """Turns the type and tags into hints, and takes out and returns the name that the note gives itself."""
    names = {}
    for prop in list(note.properties):
        label = prop.label.lower()
        if label in ("name", "title") and not prop.secret:
            names[label] = prop
        elif label == "type" and not prop.secret:
            note.hints.append(Hint("declared", plain(prop.value)))
    note.tags = [plain(tag).lstrip("#") for tag in note.tags if tag.strip("# ")]
    note.hints += [Hint("tag", tag.rpartition("/")[2]) for tag in note.tags]
    # Beside a name, or on a note whose file bears another proper name, `title` is a rank or an epithet.
    chosen = names.get("name") or names.get("title")
    stem = note.item.rpartition("/")[2].rpartition(".")[0]
    if chosen is None or (chosen is names.get("title") and _is_rank(plain(chosen.value), stem)):
        return ""
    note.properties.remove(chosen)
    return plain(chosen.value)


def _is_rank(title: str, stem: str) -> bool:
    is_proper = stem[:1].isupper() and "_" not in stem and stem.lower() not in placement.FOLDER_PAGES
    return is_proper and not set(name_key(title).split()) & set(name_key(stem).split())


def find_bare_headings(blocks: list[Block]) -> None:
    """Plain text has no heading marks: a short line that stands alone above a longer one is a heading."""
    if any(isinstance(block, Heading) for block in blocks):
        return
    for at, (block, below) in enumerate(pairwise(blocks)):
        if not (isinstance(block, Paragraph) and _BARE_HEADING.fullmatch(block.text) and len(block.text.split()) < 7):
            continue
        if at == 0 and isinstance(below, Paragraph) and len(below.text) <= 60:
            blocks[at] = Heading(1, block.text, block.locator, block.secret)
        elif isinstance(below, ListItem | Table) or (isinstance(below, Paragraph) and len(below.text) > 60):
            blocks[at] = Heading(2 if block.text.isupper() else 3, block.text, block.locator, block.secret)
    level = 0
    for at, (block, below) in enumerate(pairwise(blocks)):
        level = block.level if isinstance(block, Heading) else level
        # "River craft:" above a list stands beside the heading before it, not under it.
        if not (level > 1 and isinstance(block, Paragraph) and isinstance(below, ListItem)):
            continue
        if (
            _BARE_HEADING.fullmatch(block.text[:-1])
            and block.text[-1] == ":"
            and default_lexicon().category(block.text)
        ):
            blocks[at] = Heading(level, block.text[:-1], block.locator, block.secret)


def _with_fences(note: Document, item: Item, tree: Tree) -> Reading:
    reading = Reading([note])
    readers = fence_readers()
    fences = [block for block in note.blocks if isinstance(block, Code) and block.language in readers]
    mark_secret_sections(note.blocks, default_lexicon())
    note.blocks = [block for block in note.blocks if not (isinstance(block, Code) and block.language in readers)]
    for fence in fences:
        found = readers[fence.language](fence, note, item, tree)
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
