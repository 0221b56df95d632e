"""Spells and magic items, as the d20 games print them."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.atomizers.statblocks.lines import Line
from lorefold.ingest.atomizers.statblocks.wording import phrases
from lorefold.ingest.document import Document, escape
from lorefold.mappers.draft import Hint, Property
from lorefold.world.names import tag_of

_LEVEL = re.compile(r"(\d)(?:st|nd|rd|th)[- ]level|level:? (?:[a-z/ ]{1,40} )?(\d)|(cantrip)", re.I)
_BRACKETS = re.compile(r"(?<!\s)\s*\([^()]*\)")


def sort_of(text: str, lexicon: Lexicon) -> str:
    """ "spell" for a line such as "3rd-level evocation", "item" for "Wondrous item, rare", else nothing."""
    if text.endswith(".") or len(text.split()) > 18:
        return ""
    if _LEVEL.search(text) and phrases(lexicon, "spell_schools").search(text):
        return "spell"
    form, comma, rarity = _BRACKETS.sub("", text).partition(", ")
    is_item = (
        comma and phrases(lexicon, "item_forms").fullmatch(form) and phrases(lexicon, "item_rarities").match(rarity)
    )
    return "item" if is_item else ""


def describe_spell(record: Document, lines: list[Line], lexicon: Lexicon) -> list[Line]:
    """`lines` start with the level and school. Returns those that are the spell's text."""
    heading, where = lines[0].text, record.locator
    level, school = _LEVEL.search(heading), phrases(lexicon, "spell_schools").search(heading)
    record.hints.append(Hint("system", "spell"))
    record.tags += [word for word in ("cantrip", "ritual") if word in heading.lower()]
    record.properties.append(Property("Level", (level[1] or level[2] or "0") if level else "", where))
    record.properties.append(Property("School", school[0].lower() if school else "", where))
    if "(" in heading or ";" in heading:
        record.properties.append(Property("Spell line", escape(heading), where, stat=True))
    labels = phrases(lexicon, "spell_numbers")
    for at, line in enumerate(lines[1:], 1):
        label = labels.match(line.text)
        if label and not line.text.endswith((" the", ",")) and (":" in line.text[:30] or len(line.text) < 100):
            starts = [
                label,
                *(found for found in labels.finditer(line.text, label.end()) if line.text[found.end() :][:1] == ":"),
            ]
            for found, end in zip(starts, [*(later.start() for later in starts[1:]), None], strict=True):
                record.properties.append(
                    Property(found[0], escape(line.text[found.end() : end].strip(": ")), where, stat=True)
                )
        elif line.text and record.properties[-1].value.count("(") > record.properties[-1].value.count(")"):
            record.properties[-1].value += f" {escape(line.text)}"
        elif line.text:
            return lines[at:]
    return []


def describe_item(record: Document, detail: str, lexicon: Lexicon) -> None:
    """From a line such as "Weapon (any sword), legendary (requires attunement)"."""
    bare = _BRACKETS.sub("", detail)
    rarities = phrases(lexicon, "item_rarities").findall(bare)
    form = bare.partition(",")[0].strip()
    record.hints.append(Hint("system", "item"))
    if form and rarities[:1] != [form]:
        record.hints.append(Hint("context", form))
        record.tags.append(tag_of(form))
    if len(rarities) == 1:
        record.properties.append(Property("Rarity", rarities[0].lower(), record.locator))
    if bare != detail or len(rarities) > 1:
        record.properties.append(Property("Item line", escape(detail), record.locator, stat=True))
