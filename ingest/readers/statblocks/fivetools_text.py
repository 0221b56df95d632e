"""5etools' `entries` and its `{@tag ...}` markup, as Markdown text and as blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from lorefold.ingest.document import Block, Heading, Image, ListItem, Paragraph, Table
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.hiding import is_secret_name
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.tables.cells import as_markdown
from lorefold.ingest.readers.tables.values import DEEPEST, listed
from lorefold.mappers.refs import Ref, if_known
from lorefold.world.text import plain

_INNERMOST_TAG = re.compile(r"\{@(\w++) ?([^{}]*)\}")
_ATTACK_WORDS = {"m": "Melee", "r": "Ranged", "w": "Weapon", "s": "Spell"}
_FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
}
_THINGS = ("creature", "item", "spell", "deity", "vehicle", "cult", "race", "language", "object", "disease")
_SHOWN_SECOND = ("dice", "damage", "d20", "chance")
_SHOWN_FIRST = ("filter", "book", "adventure", "link", "5etools", "footnote", "color", "quickref", "area")


def untagged(value: Any, depth: int = 0) -> Any:
    """The same value with the markup of every string in it resolved."""
    if depth > DEEPEST:
        raise InputError(f"it is nested more than {DEEPEST} levels deep")
    if isinstance(value, str):
        for _ in range(8):
            value, changes = _INNERMOST_TAG.subn(_shown, value)
            if not changes:
                break
        return value
    if isinstance(value, list):
        return [untagged(part, depth + 1) for part in value]
    return {key: untagged(part, depth + 1) for key, part in value.items()} if isinstance(value, dict) else value


def paragraphs(entries: Any) -> list[str]:
    """Nested entries, lists, quotations and tables as a flat run of paragraphs."""
    found: list[str] = []
    for entry in listed(entries):
        if not isinstance(entry, dict):
            found += paragraphs(entry) if isinstance(entry, list) else [str(entry)]
            continue
        inner = [text for key in ("caption", "entry", "entries", "items") for text in paragraphs(entry.get(key))]
        rows = [entry.get("colLabels"), *listed(entry.get("rows"))]
        inner += ["; ".join(paragraphs(row.get("row") if isinstance(row, dict) else row)) for row in rows if row]
        if entry.get("by"):
            inner.append(f"— {entry['by']}")
        if is_secret_name(name := str(entry.get("name") or "").rstrip(".:")):
            inner = [f"**{name}:** {text}" for text in inner]  # a label covers only its own paragraph
        elif name:
            inner[:1] = [f"**{name}.** {''.join(inner[:1])}".strip()]
        found += inner
    return found


def book_blocks(entries: JsonValue, locator: str, level: int = 1, quote: bool = False) -> Iterator[Block]:
    """The tree of an adventure or book, in which a `name` is a heading."""
    if level > DEEPEST:
        raise InputError(f"it is nested more than {DEEPEST} levels deep")
    for entry in entries if entries.is_list else [entries]:
        kind, name = entry["type"].text, _inline(entry["name"].text)
        if entry.text:
            yield Paragraph(_inline(entry.text), locator, quote=quote)
        elif kind == "list":
            yield from (ListItem(_flat(member), 0, locator, quote=quote) for member in entry["items"])
        elif kind == "table":
            rows = [row["row"] or row for row in (entry["colLabels"], *entry["rows"]) if row]
            yield from [Paragraph(f"*{_inline(entry['caption'].text)}*", locator)] if entry["caption"].text else []
            yield from [Table([[_flat(cell) for cell in row] for row in rows], locator)] if rows else []
        elif kind in ("inline", "inlineBlock", "item", "quote"):
            yield Paragraph(_flat(entry), locator, quote=quote or kind == "quote")
        elif kind == "image":
            yield Image(None, plain(_inline(entry["title"].text)), entry.first_text("href.url", "href.path"), locator)
        elif kind.startswith("statblock"):
            named = plain(name) or plain(_inline(entry["data.name"].text))
            yield from [Paragraph(f"See {if_known(named).markdown}.", locator)] if named else []
        elif entry:
            yield from [Heading(min(level, 6), name, locator)] if name else []
            inner = entry.first("entries", "tables", "images", "blocks") if entry.is_object else entry
            yield from book_blocks(inner, locator, level + 1, quote or kind.startswith("inset"))


def _flat(entry: JsonValue) -> str:
    roll = entry["roll"]
    if roll and not entry["entry"]:
        return roll["exact"].text or f"{roll['min'].text}-{roll['max'].text}"
    return " ".join(map(_inline, paragraphs(entry.value)))


def _inline(text: str) -> str:
    """Inline Markdown in which a tag that names a thing is a link."""
    refs: list[Ref] = []

    def hold(tag: re.Match[str]) -> str:
        if tag[1] not in _THINGS or not tag[2]:
            return tag[0]
        refs.append(if_known(tag[2].partition("|")[0], _shown(tag)))
        return f"\ue000{len(refs) - 1}\ue001"

    shown = as_markdown(untagged(_INNERMOST_TAG.sub(hold, text.replace("\ue000", ""))))
    return re.sub("\ue000(\\d+)\ue001", lambda mark: refs[int(mark[1])].markdown, shown)


def _shown(tag: re.Match[str]) -> str:
    name, parts = tag[1], tag[2].split("|")
    if name in _FIXED:
        return _FIXED[name]
    if name in ("atk", "atkr"):
        reach = " or ".join(_ATTACK_WORDS.get(code.strip()[:1], "") for code in parts[0].split(","))
        return f"{reach} Attack Roll:" if name == "atkr" else f"{reach} {_ATTACK_WORDS.get(parts[0][-1:], '')} Attack:"
    if name == "hit":
        return parts[0] if parts[0].startswith(("+", "-")) else f"+{parts[0]}"
    wordings = {"dc": "DC {}", "recharge": "(Recharge {})", "actSave": "{} saving throw:", "b": "**{}**", "i": "*{}*"}
    if name in wordings:
        return wordings[name].format(parts[0] or "6")
    if name in _SHOWN_FIRST:
        shown = 0
    elif name in _SHOWN_SECOND:
        shown = 1
    else:
        shown = 3 if name == "deity" else 2
    return parts[shown] if len(parts) > shown and parts[shown] else parts[0]
