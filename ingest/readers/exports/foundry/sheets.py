"""Actors, items and roll tables."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from lorefold.ingest.document import Document, ListItem, escape
from lorefold.ingest.readers.exports.content import one_line, section
from lorefold.ingest.readers.exports.foundry.library import (
    Library,
    description_of,
    disguise_of,
    is_unidentified,
    known_name,
)
from lorefold.ingest.readers.exports.foundry.sheet_text import add_sheet_text
from lorefold.ingest.readers.exports.foundry.storage import Entry
from lorefold.ingest.readers.format_words import format_entries, format_words
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.stat_block import BEING, BELONGINGS, TRAITS, Ability, StatBlock
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Hint, Property
from lorefold.mappers.refs import by_id
from lorefold.world.names import label_of, name_key

_ATTACKS = frozenset({"weapon", "melee", "attack"})
_FEATURES = frozenset({"feat", "action", "feature", "ability", "trait", "talent", "move", "npcMove"})
_ORIGINS = {"race": "Species", "ancestry": "Species", "species": "Species", "class": "Class", "career": "Occupation"}
_SCHOOLS = {"abj": "abjuration", "con": "conjuration", "div": "divination", "enc": "enchantment"}
_SCHOOLS |= {"evo": "evocation", "ill": "illusion", "nec": "necromancy", "trs": "transmutation"}


def read_actor(entry: Entry, library: Library) -> list[Document]:
    if entry.body["type"].text == "_template" or entry.body.first("system", "data")["istemplate"].flag:
        return []
    actor, system = library.start(entry, ToolEntry), entry.body.first("system", "data")
    carried = []
    for owned in entry.body["items"]:
        # Some systems keep all of a foe's text in an item of the same name.
        if owned["name"].text == actor.name:
            add_sheet_text(actor, owned.first("system", "data"), entry, library)
        elif owned["name"].text:
            carried.append(owned)
    add_sheet_text(actor, system, entry, library)
    block = actor.stat_block = _stat_block(system)
    if entry.body["type"].text == "loot":  # a chest or a shop's stock, whose size and defences are only defaults
        block = actor.stat_block = StatBlock(type="")
    _note_sheet_type(entry, actor, block)
    for owned in carried:
        _add_owned(actor, block, owned, entry, library)
    actor.blocks += library.gm_notes(entry, entry.body)
    return [actor]


def read_item(entry: Entry, library: Library) -> list[Document]:
    thing, system = library.start(entry, ToolEntry), entry.body.first("system", "data")
    add_sheet_text(thing, system, entry, library)
    thing.blocks += library.gm_notes(entry, entry.body)
    kind = entry.body["type"].text
    is_rule = name_key(label_of(kind)) in format_words(__file__, "rule_sheets")
    if (is_rule and not thing.blocks) or kind in format_entries(__file__, "layout_sheets"):
        return []
    thing.hints += [Hint("system", "lore" if is_rule else label_of(kind)), Hint("fallback", "item")]
    if is_rule:
        thing.tags.append(label_of(kind).lower())
    school, weight = system.first_text("school", "school.value"), system.first_text("weight", "weight.value")
    values = {
        "Rarity": label_of(system.first_text("rarity", "traits.rarity")).lower(),
        "Value": _price(system["price"]),
        "Weight": "" if weight == "0" else weight,
        "School": _SCHOOLS.get(school, school),
        "Level": system.first_text("level", "level.value") if kind == "spell" else "",
        "Domains": ", ".join(system["domains.primary"].texts),
    }
    thing.properties += [Property(label, escape(value), entry.locator) for label, value in values.items() if value]
    _add_disguise(thing, entry, library)
    return [thing]


def _add_disguise(thing: Document, entry: Entry, library: Library) -> None:
    """Until an item is identified, its disguise is all that players know of it."""
    disguise = disguise_of(entry.body)
    blocks = library.blocks(entry, disguise.first_text("description", "data.description.value"))
    if not is_unidentified(entry.body):
        thing.blocks += section("Before it is identified", blocks)
        return
    thing.blocks = [*blocks, *section("Once it is identified", thing.blocks, secret=True)]
    thing.properties = [replace(value, secret=True) for value in thing.properties]
    thing.image = library.picture(entry, disguise["img"].text) if "img" in disguise else thing.image


def read_table(entry: Entry, library: Library) -> list[Document]:
    table = library.start(entry, ToolEntry)
    table.hints = [Hint("system", "lore")]
    table.tags.append("roll-table")
    table.blocks = library.blocks(entry, entry.body["description"].text)
    if not table.blocks:
        table.summary, table.summary_composed = "A table to roll on.", True
    for result in entry.body["results"]:
        target = result.first_text("documentUuid", "documentId", "resultId").rpartition(".")[2]
        name = result.first_text("name", "text")
        markup = " ".join(filter(None, ("" if target else name, result["description"].text)))
        blocks = library.blocks(entry, markup)
        if text := f"{by_id(target, name).markdown if target and name else ''} {one_line(blocks)}".strip():
            table.blocks.append(ListItem(text, locator=entry.locator, secret=any(block.secret for block in blocks)))
    return [table] if table.blocks else []


def read_adventure(entry: Entry, library: Library) -> list[Document]:
    """Only its blurb: what it packs is read document by document."""
    adventure = library.start(entry, ToolEntry)
    adventure.hints = [Hint("system", "quest")]
    adventure.blocks = library.blocks(entry, entry.body["description"].text)
    return [adventure] if adventure.blocks else []


def _note_sheet_type(entry: Entry, actor: Document, block: StatBlock) -> None:
    """Most systems file named people and kinds of monster alike as `npc`."""
    kind = label_of(entry.body["type"].text)
    if name_key(kind) not in format_words(__file__, "opponent_sheets"):
        actor.hints += [Hint("fallback", "character"), Hint("system", kind)]
        return
    is_linked = entry.body.first("prototypeToken", "token")["actorLink"].flag
    is_unique = is_linked or "unique" in entry.body.first("system", "data")["traits.rarity"].text
    is_person = kind == "NPC" and (not block.kind or block.kind.startswith("humanoid"))
    block.type, block.sheet = BEING, "unique" if is_unique else "person" if is_person else "monster"


def _stat_block(system: JsonValue) -> StatBlock:
    """The paths are those of dnd5e and pf2e, which many other systems follow."""
    attributes, details, traits = system["attributes"], system["details"], system["traits"]
    is_fixed = attributes["ac.calc"].text in ("flat", "natural")
    kind, subkind = details.first_text("type.custom", "type.value", "type"), details["type.subtype"].text
    kinds = format_words(__file__, "sheet_creature_types")
    kind = kind or next((trait for trait in traits.first("value", "traits.value").texts if trait in kinds), "")
    scores = system["abilities"].pairs()
    return StatBlock(
        type="",
        size=traits.first_text("size", "size.value"),
        kind=f"{kind} ({subkind})" if kind and subkind else kind,
        alignment=details.first_text("alignment", "alignment.value"),
        armor_class=attributes["ac.flat" if is_fixed else "ac.value"].text or system["ac.value"].text,
        hit_points=system.first_text("attributes.hp.max", "hp.max", "health.max", "hitPoints.max").lstrip("0"),
        challenge=details.first_text("cr", "cr.base"),
        level=details.first_text("level.value", "level"),
        speed=_measures(attributes["movement"]) or _listed_speeds(attributes["speed"]),
        senses=_measures(attributes.first("senses.ranges", "senses")) or _words(system["perception.senses"]),
        languages=_words(system.first("traits.languages", "details.languages"), str.capitalize),
        habitat=details["environment"].text,
        immunities=_words(system.first("traits.di", "attributes.immunities")),
        resistances=_words(system.first("traits.dr", "attributes.resistances")),
        weaknesses=_words(system.first("traits.dv", "attributes.weaknesses")),
        numbers=[(key.upper(), text) for key, score in scores if (text := score.first_text("value", "mod"))],
    )


def _add_owned(actor: Document, block: StatBlock, owned: JsonValue, entry: Entry, library: Library) -> None:
    kind, name = owned["type"].text, owned["name"].text
    if is_unidentified(owned):
        truth = one_line(library.blocks(entry, description_of(owned)))
        value = f"{escape(name)}. {truth}".strip()
        actor.properties.append(Property(known_name(owned), value, entry.locator, secret=True))
    elif kind in _ORIGINS:
        actor.properties.append(Property(_ORIGINS[kind], escape(name), entry.locator))
    elif kind in _ATTACKS or kind in _FEATURES or (description_of(owned) and library.is_home_made(owned)):
        blocks = library.blocks(entry, description_of(owned))
        is_gear = name_key(label_of(kind)) in format_words(__file__, "gear_sheets")
        text = one_line(part for part in blocks if not part.secret)
        block.abilities.append(
            Ability(name, text, "Attacks" if kind in _ATTACKS else BELONGINGS if is_gear else TRAITS)
        )
        if secret := one_line(part for part in blocks if part.secret):
            actor.properties.append(Property(name, secret, entry.locator, secret=True, stat=True))
    else:
        label = "Spells" if kind == "spell" else "Also has"
        at = next((at for at, (own, _) in enumerate(block.numbers) if own == label), None)
        if at is None:
            block.numbers.append((label, escape(name)))
        else:
            block.numbers[at] = label, f"{block.numbers[at][1]}, {escape(name)}"


def _measures(ranges: JsonValue) -> str:
    unit = ranges["units"].text or "ft"
    found = [f"{key} {value.text} {unit}." for key, value in ranges.pairs() if value.number]
    return ", ".join(sorted(found, key=lambda measure: not measure.startswith("walk "))).removeprefix("walk ")


def _listed_speeds(speed: JsonValue) -> str:
    others = [f"{other['type'].text} {other['value'].text} ft." for other in speed["otherSpeeds"]]
    own = speed["value"].text
    return ", ".join([f"{own} ft." if own.isdecimal() else own, *others] if own else others)


def _words(listed: JsonValue, shown: Callable[[str], str] = str) -> str:
    """The system's own keys, then what the author typed."""
    members = listed if listed.is_list else listed["value"]
    words = [shown(member.text or member["type"].text) for member in members] + listed["custom"].text.split(";")
    return ", ".join(word.strip() for word in words if word.strip())


def _price(price: JsonValue) -> str:
    if price["value"].is_object:
        return ", ".join(f"{amount.text} {coin}" for coin, amount in price["value"].pairs() if amount.number)
    amount = price.text or price["value"].text
    return "" if amount in ("", "0") else f"{amount} {price['denomination'].text}".strip()
