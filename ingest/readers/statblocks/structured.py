"""Stat blocks kept as keys and values. The system's migration map says which key holds what."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from lorefold.ingest.document import Document, Paragraph
from lorefold.ingest.readers.tables.values import ABILITY_SCORES, in_words, listed
from lorefold.ingest.stat_block import BEING, SIZE_CODES, Ability, StatBlock
from lorefold.mappers.draft import Property
from lorefold.mappers.field_values import ALIGNMENT_CODES
from lorefold.mappers.migration import Migration, Migrations

_BUILT_IN = Migrations()
_AXES = {"L": "lawful", "C": "chaotic", "G": "good", "E": "evil", "N": "neutral", "NX": "neutral", "NY": "neutral"}
_TEXT_KEYS = ("desc", "description", "text", "entries", "content")


def stat_block_of(record: Document, values: Mapping[str, Any], named: bool = False) -> StatBlock:
    """Reads `values` by the migration map of `record.system`. What is no part of a stat block goes to the record."""
    migration = _BUILT_IN.for_system(record.system)
    block = StatBlock(type="character" if named else BEING, sheet="monster")
    for key, value in values.items():
        use, field = migration.meaning(key)
        if value in (None, "", [], {}) or key == "name" or key.startswith("_"):  # a tool's own working values
            continue
        if use == "fields" and field in _READERS:
            attribute, read = _READERS[field]
            setattr(block, attribute, ", ".join(filter(None, (getattr(block, attribute), read(value)))))
        elif use != "drop" and _are_abilities(value):
            block.abilities += [_ability(ability, migration.shown(key).title()) for ability in value]
        elif key == "stats" and isinstance(value, list):
            block.numbers.append(
                ("Ability scores", ", ".join(map(" ".join, zip(ABILITY_SCORES, map(in_words, value), strict=False))))
            )
        elif use == "stats" or (not use and isinstance(value, int | float)):
            block.numbers.append((key, in_words(value)))
        else:
            add_value(record, key, value, migration)
    if subtype := in_words(values.get("subtype")):
        block.kind += f" ({subtype})"
    if (dice := in_words(values.get("hit_dice"))) and block.hit_points.isdecimal():
        block.hit_points += f" ({dice})"
        block.numbers = [number for number in block.numbers if number[0] != "hit_dice"]
    return block


def add_values(record: Document, values: Mapping[str, Any]) -> None:
    """For a spell, item or god, which needs no more than its migration map."""
    migration = _BUILT_IN.for_system(record.system)
    for key, value in values.items():
        if key != "name":
            add_value(record, key, value, migration)


def add_value(record: Document, key: str, value: Any, migration: Migration) -> None:
    words = "\n\n".join(map(in_words, listed(value))) if migration.meaning(key).use == "summary" else in_words(value)
    if migration.meaning(key).use == "summary":
        record.blocks += [Paragraph(part.strip(), record.locator) for part in words.split("\n\n") if part.strip()]
    elif words:
        record.properties.append(Property(key, words, record.locator))


def alignment_from(value: Any) -> str:
    """Words, or 5etools' letters for each axis, of which three or more give a range."""
    if not isinstance(value, list):
        return in_words(value)
    if not all(isinstance(code, str) for code in value):
        parts = (part.get("alignment") or part.get("special") if isinstance(part, dict) else part for part in value)
        return " or ".join(map(alignment_from, parts))
    if "A" in value or len(value) > 2:
        return (
            "any of " + ", ".join(_AXES.get(code) or str(code) for code in value if code != "A")
            if len(value) > 1
            else "any"
        )
    return " ".join(dict.fromkeys(_AXES.get(code) or ALIGNMENT_CODES.get(code.lower(), code.lower()) for code in value))


def _are_abilities(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(part, dict) and any(key in part for key in _TEXT_KEYS) for part in value
    )


def _ability(ability: dict[str, Any], section: str) -> Ability:
    text = "\n".join(in_words(part) for key in _TEXT_KEYS for part in listed(ability.get(key)))
    usage = in_words(ability.get("usage") or ability.get("usage_limits") or ability.get("recharge"))
    return Ability(in_words(ability.get("name")) + (f" ({usage})" if usage else ""), text, section)


def _named(value: Any) -> str:
    """A word that may come wrapped as `{key, name}`, or several of them."""
    parts = (
        part.get("name") or part.get("as_string") or part if isinstance(part, dict) else part for part in listed(value)
    )
    return ", ".join(map(in_words, parts))


def _size(value: Any) -> str:
    return " or ".join(SIZE_CODES.get(size.lower()) or size for size in map(_named, listed(value)))


def _kind(value: Any) -> str:
    if not isinstance(value, dict) or "type" not in value:
        return _named(value)
    tags = in_words([tag.get("tag") if isinstance(tag, dict) else tag for tag in listed(value.get("tags"))])
    kind = f"swarm of {in_words(value['type'])}s" if value.get("swarmSize") else in_words(value["type"])
    return f"{kind} ({tags})" if tags else kind


def _number(value: Any) -> str:
    """A number with its notes after it, from `13`, `{ac: 13, from: [...]}` or a list of such."""
    told = []
    for part in listed(value):
        notes = dict(part) if isinstance(part, dict) else {"value": part}
        main = next((notes.pop(key) for key in ("ac", "value", "average", "cr", "special") if key in notes), "")
        note = ", ".join(filter(None, map(_named, notes.values())))
        told.append(f"{in_words(main)} ({note})" if note else in_words(main))
    return ", ".join(told)


def _distances(value: Any) -> str:
    """Speeds or senses, from `{fly: 60, hover: true}` or from text."""
    if not isinstance(value, dict):
        return ", ".join(map(in_words, listed(value)))
    told = []
    for key, distance in value.items():
        name = {"walk": "", "canHover": "hover"}.get(key, str(key).replace("_", " "))
        if distance is True:
            told.append(name)
        elif distance and key != "unit":
            words = (
                _number({"value": distance.get("number"), "note": distance.get("condition")})
                if isinstance(distance, dict)
                else in_words(distance)
            )
            told.append(f"{name} {words}{' ft.' if words.isdecimal() and 'passive' not in name else ''}".strip())
    return ", ".join(told)


def _damage_types(value: Any) -> str:
    parts = (
        " ".join(map(_named, part.values())) if isinstance(part, dict) and "name" not in part else _named(part)
        for part in listed(value)
    )
    return ", ".join(parts)


# By the field that the migration map gives a key: the stat block's attribute, and how to read the value.
_READERS: dict[str, tuple[str, Callable[[Any], str]]] = {
    "size": ("size", _size),
    "creatureType": ("kind", _kind),
    "alignment": ("alignment", alignment_from),
    "armorClass": ("armor_class", _number),
    "hitPoints": ("hit_points", _number),
    "challenge": ("challenge", _number),
    "level": ("level", _number),
    "speed": ("speed", _distances),
    "senses": ("senses", _distances),
    "languages": ("languages", _named),
    "habitat": ("habitat", _named),
    "immunities": ("immunities", _damage_types),
    "resistances": ("resistances", _damage_types),
    "weaknesses": ("weaknesses", _damage_types),
}
