"""Monsters, spells and magic items saved from Open5e, dnd5eapi or Improved Initiative, and bestiaries like theirs."""

from __future__ import annotations

import re
from typing import Any

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.statblocks.records import new_record
from lorefold.ingest.readers.statblocks.structured import add_values, stat_block_of
from lorefold.ingest.readers.tables.values import listed
from lorefold.mappers.draft import Hint

_CREATURE_KEYS = (
    {"armorclass", "ac"},
    {"hitpoints", "hp"},
    {"challengerating", "challenge", "cr"},
)
# A backup of Improved Initiative. Its encounters only repeat these, and its index may leave some out.
_BACKUP_KEY = re.compile(r"(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters|Spells)\.[\w-]+")
_DRAWERS = ("flavor", "stats")
_SIGNS = {
    "spell": ({"casting_time", "school", "desc"},),
    "item": ({"rarity", "desc", "requires_attunement"}, {"rarity", "desc", "equipment_category"}),
}
_SENSES = ("darkvision", "blindsight", "tremorsense", "truesight")


def is_open_api(item: Item) -> bool:
    things = _things(item.maybe_json)
    return bool(things) and all(map(_type_of, things))


def read_open_api(item: Item, tree: Tree) -> Reading:
    """A page's `next` is a URL, and is not followed."""
    reading = Reading()
    for at, thing in enumerate(_things(item.json()), 1):
        record = new_record(item, thing["name"], "open5e", f"entry {at}")
        if (type_id := _type_of(thing)) == "creature":
            record.stat_block = stat_block_of(record, _creature(thing))
        else:
            record.hints.append(Hint("system", type_id))
            add_values(record, _spell_or_item(thing))
        reading.documents.append(record)
    return reading


def _things(data: Any) -> list[Any]:
    if isinstance(data, dict) and (saved := [key for key in data if _BACKUP_KEY.fullmatch(key)]):
        bodies = (JsonValue(data[key]).parsed for key in saved)
        return [thing for body in bodies if _type_of(thing := _from_backup(body))]
    if isinstance(data, dict) and not _type_of(_flattened(data)):
        wrapped = [value for value in data.values() if isinstance(value, list) and value]
        data = wrapped[0] if len(wrapped) == 1 and ("name" not in data or "creatures" in data) else data
    return [_flattened(thing) for thing in listed(data)]


def _from_backup(body: JsonValue) -> Any:
    """A player's character is a name with a stat block. A spell has no keys of Open5e's."""
    values = (body["StatBlock"] or body).value
    if not isinstance(values, dict):
        return None
    if "CastingTime" in values:
        renamed = {"CastingTime": "casting_time", "Description": "desc"}
        return {renamed.get(key, key.lower()): value for key, value in values.items()}
    return _flattened(values | {"Name": body["Name"].text, "Challenge": values.get("Challenge", "")})


def _flattened(thing: Any) -> Any:
    """Improved Initiative writes its keys with capitals, and CritterDB files them under `stats` and `flavor`."""
    if not isinstance(thing, dict):
        return thing
    if "Name" in thing:
        return _uncapitalised(thing)
    if not all(isinstance(thing.get(key), dict) for key in _DRAWERS):
        return thing
    filed = {"type" if key == "race" else key: value for drawer in _DRAWERS for key, value in thing[drawer].items()}
    return {key: value for key, value in thing.items() if key not in _DRAWERS} | filed


def _uncapitalised(value: Any, depth: int = 3) -> Any:
    if depth and isinstance(value, dict):
        return {key.lower() if key.istitle() else key: _uncapitalised(part, depth - 1) for key, part in value.items()}
    return [_uncapitalised(part, depth - 1) for part in value] if depth and isinstance(value, list) else value


def _type_of(thing: Any) -> str:
    if not isinstance(thing, dict) or not isinstance(thing.get("name"), str):
        return ""
    keys = {key.lower().replace("_", "").replace(" ", "") for key in thing}
    if all(keys & spellings for spellings in _CREATURE_KEYS):
        return "creature"
    return next((type_id for type_id, signs in _SIGNS.items() if any(sign <= thing.keys() for sign in signs)), "")


def _creature(thing: dict[str, Any]) -> dict[str, Any]:
    """Open5e's second version keeps senses and defences in keys of their own."""
    values = {key: value for key, value in thing.items() if key != "cr" or "challenge_rating" not in thing}
    if ranges := {sense: reach for sense in _SENSES if (reach := values.pop(f"{sense}_range", None))}:
        values["senses"] = ranges
    if isinstance(defences := values.pop("resistances_and_immunities", None), dict):
        values |= {key: value for key, value in defences.items() if not key.endswith("_display")}
    if "proficiencies" in values:
        skills = (skill for skill in listed(values["proficiencies"]) if isinstance(skill, dict))
        values["proficiencies"] = [f"{_name(skill.get('proficiency'))} +{skill.get('value')}" for skill in skills]
    return values


def _spell_or_item(thing: dict[str, Any]) -> dict[str, Any]:
    values = {key: [_name(part) for part in listed(value)] for key, value in thing.items()}
    values |= {key: [str(part).lower() for part in values[key]] for key in ("school", "rarity") if key in values}
    return values | ({"level": values.pop("level_int")} if "level_int" in values else {})


def _name(value: Any) -> Any:
    return value.get("name", value) if isinstance(value, dict) else value
