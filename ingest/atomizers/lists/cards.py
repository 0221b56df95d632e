"""The JSON of card printers, where a card's text is a list of `kind | text` lines."""

from __future__ import annotations

from typing import Any

from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph
from lorefold.ingest.readers.tables.cells import as_markdown
from lorefold.ingest.readers.tables.values import ABILITY_SCORES
from lorefold.mappers.draft import Hint, Property

_LAYOUT = frozenset({"rule", "ruler", "fill", "boxes", "icon", "picture", "disabled"})


def is_card(thing: dict[str, Any]) -> bool:
    contents = thing.get("contents")
    return isinstance(contents, list) and any(isinstance(line, str) and "|" in line for line in contents)


def add_card_text(record: Document, contents: list[Any]) -> None:
    """The card's other keys are layout, which the `cards` migration map drops."""
    record.system = "cards"
    for line in contents:
        kind, *parts = (part.strip() for part in str(line).split("|"))
        if not parts and kind not in _LAYOUT:
            kind, parts = "text", [kind]
        texts = [as_markdown(part) for part in parts if part]
        if texts and kind not in _LAYOUT:
            record.blocks += _blocks(record, kind, texts)


def _blocks(record: Document, kind: str, texts: list[str]) -> list[Block]:
    where = record.locator
    if kind == "subtitle":
        record.hints.append(Hint("context", texts[0].partition("(")[0].partition(",")[0]))
        record.properties.append(Property("Class", " ".join(texts), where))
    elif kind == "property" and len(texts) > 1:
        record.properties.append(Property(texts[0].rstrip(":"), " ".join(texts[1:]), where))
    elif kind == "dndstats":
        record.properties += [
            Property(label, score, where, stat=True) for label, score in zip(ABILITY_SCORES, texts, strict=False)
        ]
    elif kind == "section":
        return [Heading(2, " ".join(texts), where)]
    elif kind == "bullet":
        return [ListItem(" ".join(texts), locator=where)]
    else:
        return [Paragraph(f"**{texts[0]}** {' '.join(texts[1:])}" if len(texts) > 1 else texts[0], where)]
    return []
