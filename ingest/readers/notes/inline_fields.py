"""Dataview's and Logseq's `key:: value` fields, and `#tags`, in the body of a note."""

from __future__ import annotations

import re
from collections import Counter

from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph
from lorefold.mappers.draft import Property
from lorefold.world.text import plain, undecorated

_FIELD_LINE = re.compile(r"[*_]{0,2}([^\W_][\w ./-]{0,40}?)(?<! )[*_]{0,2}::[*_]{0,2}(?:\s+(.*)|$|(?=\[)(.*))")
_FIELD_IN_TEXT = re.compile(r"([\[(])([^\W_][\w -]{0,40})::\s*((?:\[\[[^][]*\]\]|[^][()])*)[\])]")
_OUTLINER_KEYS = re.compile(r"id|collapsed|query-.*|template-.*|background-color|heading|logseq\..*|card-.*|ls-type")
_TAG = re.compile(r"(?<!\S)#(?=[\w/-]*[^\W\d])([\w/-]+)")
_ONLY_TAGS = re.compile(r"(?:[Tt]ags?:\s*)?(?:#[\w/-]+[\s,]*)+")


def lift_fields(document: Document) -> None:
    """Moves fields to the document's properties. A key that recurs belongs to entries, so it stays as text."""
    texts = [block for block in document.blocks if isinstance(block, Paragraph | ListItem) and "::" in block.text]
    lines = (line for block in texts for line in block.text.split("\n"))
    uses = Counter(field[1].lower() for line in lines if (field := _FIELD_LINE.fullmatch(line)))
    above: dict[int, str] = {}  # headings by level, less the note's title
    for block in document.blocks:
        if isinstance(block, Heading) and block.level > 1 and not block.secret:
            above = {level: title for level, title in above.items() if level < block.level}
            above[block.level] = undecorated(plain(block.text).rstrip(": "))
        elif isinstance(block, Paragraph | ListItem) and "::" in block.text:
            section = " / ".join(above.values())
            kept = (_lift_line(line, block, section, uses, document) for line in block.text.split("\n"))
            block.text = "\n".join(filter(None, kept))


def lift_tags(document: Document) -> None:
    """Gathers `#tags`. Each belongs to its block, or to the note when it stands alone at the top."""
    at_top = True
    leading: list[str] = []
    for block in document.blocks:
        if isinstance(block, Paragraph | ListItem | Heading) and "#" in block.text:
            tags = _TAG.findall(block.text)
            if at_top and not (block.secret or block.container) and _ONLY_TAGS.fullmatch(block.text):
                leading += tags
            else:
                block.tags = tuple(tags)
            lines = block.text.split("\n")
            block.text = "\n".join(line for line in lines if not (tags and _ONLY_TAGS.fullmatch(line)))
        at_top = at_top and ((isinstance(block, Heading) and block is document.blocks[0]) or _is_empty(block))
    document.tags += leading


def _lift_line(line: str, block: Paragraph | ListItem, section: str, uses: Counter[str], document: Document) -> str:
    def in_text(field: re.Match[str]) -> str:
        document.properties.append(Property(field[2], field[3].strip(), block.locator, block.secret, in_text=True))
        return field[3] if field[1] == "(" else f"{field[2]}: {field[3]}"

    field = _FIELD_LINE.fullmatch(line)
    if not field:
        return _FIELD_IN_TEXT.sub(in_text, line)
    key, value = field[1], (field[2] or field[3] or "").strip()
    if not value or _OUTLINER_KEYS.fullmatch(key):
        return ""
    if uses[key.lower()] > 1 and document.shape != "template":
        return f"**{key}**: {value}"
    document.properties.append(Property(key, value, block.locator, block.secret, section=section))
    return ""


def _is_empty(block: Block) -> bool:
    return isinstance(block, Paragraph | ListItem | Heading) and not block.text
