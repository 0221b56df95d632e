"""5etools homebrew: an array for each kind of thing, with adventures and books, or bare monsters."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from lorefold.ingest.document import Document, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.statblocks.fivetools_copies import with_copied
from lorefold.ingest.readers.statblocks.fivetools_text import book_blocks, paragraphs, untagged
from lorefold.ingest.readers.statblocks.records import new_record
from lorefold.ingest.readers.statblocks.structured import add_values, alignment_from, stat_block_of
from lorefold.ingest.readers.tables.values import in_words, listed
from lorefold.ingest.stat_block import SIZE_CODES
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Hint, Notice
from lorefold.world.text import plain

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
_BOOKS = {"adventure": "adventureData", "book": "bookData"}
_LAIR_PARTS = ("lairActions", "regionalEffects", "mythicEncounter")
_SPELL_LISTS = ("will", "daily", "rest", "weekly", "spells")


def is_fivetools(item: Item) -> bool:
    data = _by_kind(item.maybe_json)
    arrays = [data[key] for key in (*_TYPES, *_BOOKS.values()) if isinstance(data.get(key), list) and data[key]]
    is_sourced = all(isinstance(array[0], dict) and "source" in array[0] for array in arrays)
    return bool(arrays) and ("_meta" in data or is_sourced)


def read_fivetools(item: Item, tree: Tree) -> Reading:
    reading = Reading(list(_books(item)))
    data = untagged(_by_kind(item.json()))
    lairs = {_name(group): group for group in _objects(data.get("legendaryGroup"))}
    for key, array in data.items():
        things = [thing for thing in _objects(array) if thing.get("name")]
        if key not in _TYPES:
            if things and not key.endswith("Fluff") and key not in (*_BOOKS, "legendaryGroup"):
                reading.notices.append(Notice("dropped-field", item.path, f"{key} (game rules)"))
            continue
        fluff = {_name(entry): entry for entry in _objects(data.get(f"{key}Fluff"))}
        by_name = {_name(thing): thing for thing in things}
        for at, thing in enumerate(things, 1):
            record = new_record(item, thing["name"], "5etools", f"{key} {at}")
            values = with_copied(thing, by_name)
            lair = lairs.get(_name(values.get("legendaryGroup")), {})
            values |= {part: [{"entries": lair[part]}] for part in _LAIR_PARTS if part in lair}
            _describe(record, _TYPES[key], _flattened(values, fluff.get(_name(thing))))
            reading.documents.append(record)
    return reading


def _by_kind(data: Any) -> dict[str, Any]:
    """A download may be one bare monster, or a bare list of them."""
    first = JsonValue(next(iter(listed(data)), None))
    if all(key in first for key in ("name", "source", "ac")) and first["hp"].is_object and first["size"]:
        return {"monster": listed(data)}
    return data if isinstance(data, dict) else {}


def _objects(array: Any) -> list[dict[str, Any]]:
    return [thing for thing in listed(array) if isinstance(thing, dict)]


def _name(thing: Any) -> str:
    return JsonValue(thing)["name"].text


def _books(item: Item) -> Iterator[Document]:
    """`adventure` and `book` are only contents pages, which give the text its title."""
    data = JsonValue(item.json())
    for contents, key in _BOOKS.items():
        titles = {own["id"].text: own["name"].text for own in data[contents]}
        for at, book in enumerate(data[key].objects, 1):
            title, locator = plain(untagged(titles.get(book["id"].text, ""))) or item.stem, f"{key} {at}"
            yield Document(title, item.path, locator, blocks=list(book_blocks(book["data"], locator)))


def _flattened(values: dict[str, Any], fluff: Any) -> dict[str, Any]:
    """With its text as plain paragraphs."""
    if values.get("spellcasting"):
        values["spellcasting"] = [_spellcasting(entry) for entry in _objects(values["spellcasting"])]
    for key, value in list(values.items()):
        if (
            key != "entries"
            and isinstance(value, list)
            and value
            and all("entries" in JsonValue(part) for part in value)
        ):
            header = [{"entries": values.pop(f"{key}Header")}] if f"{key}Header" in values else []
            values[key] = [
                {"name": part.get("name"), "entries": paragraphs(part["entries"])} for part in header + value
            ]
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
