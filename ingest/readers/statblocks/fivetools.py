"""5etools homebrew: one array for each kind of thing, or one bare monster."""

from __future__ import annotations

from typing import Any

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.statblocks.fivetools_text import paragraphs, untagged
from lorefold.ingest.readers.statblocks.records import new_record
from lorefold.ingest.readers.statblocks.structured import add_values, alignment_from, stat_block_of
from lorefold.ingest.readers.tables.values import in_words, listed
from lorefold.ingest.stat_block import SIZE_CODES
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Hint, Notice

# The arrays that hold things of a world. The others hold rules.
_TYPES = {
    "monster": "creature",
    "item": "item",
    "baseitem": "item",
    "magicvariant": "item",
    "object": "item",
    "spell": "spell",
    "deity": "deity",
    "vehicle": "vehicle",
    "cult": "faction",
    "race": "culture",
    "language": "language",
    "disease": "lore",
}
_SCHOOLS = {
    "A": "abjuration", "C": "conjuration", "D": "divination", "E": "enchantment", "V": "evocation", "I": "illusion",
    "N": "necromancy", "T": "transmutation",
}  # fmt: skip
_SPELL_LISTS = ("will", "daily", "rest", "weekly", "spells")


def is_fivetools(item: Item) -> bool:
    data = item.maybe_json
    if not isinstance(data, dict):
        return False
    arrays = [data[key] for key in _TYPES if isinstance(data.get(key), list) and data[key]]
    if arrays:
        return "_meta" in data or all(isinstance(array[0], dict) and "source" in array[0] for array in arrays)
    return {"name", "source", "ac", "hp"} <= data.keys() and isinstance(data["hp"], dict)


def read_fivetools(item: Item, tree: Tree) -> Reading:
    data = untagged(item.json())
    data = {"monster": [data]} if "hp" in data else data
    reading = Reading()
    for key, array in data.items():
        things = [thing for thing in listed(array) if isinstance(thing, dict) and thing.get("name")]
        if key not in _TYPES:
            if things and not key.endswith("Fluff"):
                reading.notices.append(Notice("dropped-field", item.path, f"{key} (game rules)"))
            continue
        fluff = {str(entry.get("name")): entry for entry in listed(data.get(f"{key}Fluff")) if isinstance(entry, dict)}
        by_name = {str(thing["name"]): thing for thing in things}
        for at, thing in enumerate(things, 1):
            record = new_record(item, thing["name"], "5etools", f"{key} {at}")
            _describe(record, _TYPES[key], _flattened(thing, by_name, fluff.get(str(thing["name"]))))
            reading.documents.append(record)
    return reading


def _flattened(thing: dict[str, Any], siblings: dict[str, Any], fluff: Any) -> dict[str, Any]:
    """With what it copies from another entry of the file, and with its text as plain paragraphs."""
    copied = siblings.get(str(thing["_copy"].get("name")), {}) if isinstance(thing.get("_copy"), dict) else {}
    values = {key: value for key, value in copied.items() if key != "fluff"} | thing
    if values.get("spellcasting"):
        values["spellcasting"] = [
            _spellcasting(entry) for entry in listed(values["spellcasting"]) if isinstance(entry, dict)
        ]
    for key, value in list(values.items()):
        if (
            isinstance(value, list)
            and value
            and all(isinstance(part, dict) and "entries" in part for part in value)
            and key != "entries"
        ):
            values[key] = [{"name": part.get("name"), "entries": paragraphs(part["entries"])} for part in value]
    texts = (values.pop("fluff", None), fluff, values.get("entries"))
    values["entries"] = paragraphs([text.get("entries") if isinstance(text, dict) else text for text in texts if text])
    return values


def _spellcasting(entry: dict[str, Any]) -> dict[str, Any]:
    spells = [f"{key}: {in_words(entry[key])}" for key in _SPELL_LISTS if key in entry]
    return {
        "name": entry.get("name"),
        "entries": [*listed(entry.get("headerEntries")), *spells, *listed(entry.get("footerEntries"))],
    }


def _describe(record: ToolEntry, type_id: str, values: dict[str, Any]) -> None:
    if type_id == "creature":
        named = bool(values.get("isNamedCreature") or values.get("isNpc"))
        record.stat_block = stat_block_of(record, values, named)
        return
    record.hints.append(Hint("system", type_id))
    if "alignment" in values:
        values["alignment"] = alignment_from(values["alignment"])
    if "school" in values:
        values["school"] = _SCHOOLS.get(str(values["school"]), values["school"])
    if isinstance(hull := values.get("hull"), dict):
        values = {"ac": hull.get("ac"), "hp": hull.get("hp")} | values
    rarity = str(values.pop("rarity", "")).lower()
    values["rarity"] = "" if rarity.startswith(("none", "unknown")) else rarity
    values["size"] = " or ".join(SIZE_CODES.get(str(size).lower(), str(size)) for size in listed(values.get("size")))
    if isinstance(copper := values.get("value"), int | float):
        values["value"] = f"{copper / 100:g} gp"
    if type_id == "vehicle":
        values["capCargo"] = f"{tons} tons" if (tons := values.get("capCargo")) else None
        values["propulsion"] = values.pop("movement", None)
        values["defences"] = [*listed(values.pop("immune", None)), *listed(values.pop("conditionImmune", None))]
    values["item code"] = values.pop("type", None)
    add_values(record, values)
