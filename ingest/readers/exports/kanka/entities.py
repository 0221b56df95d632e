"""One Kanka entity as a document."""

from __future__ import annotations

import html
from collections.abc import Iterator

from lorefold.ingest.document import Block, Document, ListItem, Mark, escape
from lorefold.ingest.readers.exports.content import add_value, one_line, section
from lorefold.ingest.readers.exports.filing import PART_OF, ancestors
from lorefold.ingest.readers.exports.kanka.records import Campaign, Record, is_restricted, posts_of
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import LOCATION, RELATED, Hint, Link, Property
from lorefold.mappers.refs import by_id
from lorefold.world.chunk import Alias
from lorefold.world.names import words_of
from lorefold.world.text import plain

# The types that an author's own word may choose among, for each module that is not open to any.
_FITTING = {
    "character": {"character", "deity"},
    "location": {"location", "region", "plane", "vehicle"},
    "organisation": {"faction", "region"},
    "family": {"faction"},
    "item": {"item", "vehicle"},
    "event": {"event", "conflict", "session"},
    "race": {"culture", "creature"},
    "creature": {"creature", "deity"},
    "quest": {"quest"},
    "map": {"map"},
}
_RECORDS = frozenset({"character", "item", "creature", "race", "ability", "map"})
_VALUES = ("title", "age", "sex", "pronouns", "date", "price", "size", "weight", "charges")
_STATES = ("dead", "defunct", "destroyed", "extinct", "completed")
_SECTION_ATTRIBUTE, _CHECKBOX_ATTRIBUTE = ("4", "section"), ("3", "checkbox")
_ALIAS_ASSET = "3"
_MARK_KINDS = {"2": "label", "5": "area"}
_DEFAULT_MAP_SIZE = 1000


def read_entity(record: Record, campaign: Campaign) -> Document:
    document = ToolEntry(record.name, record.item.path, source_id=record.id, system="kanka", role="record")
    document.secret = record.is_private
    document.image = campaign.portrait(record)
    document.summary = plain(
        one_line(part for part in campaign.blocks(record, record["tooltip"].text) if not part.secret)
    )
    document.blocks = campaign.blocks(record, record["entry"].text)
    _classify(document, record, campaign)
    _add_values(document, record, campaign)
    document.links += _links(record, campaign)
    for post in posts_of(record):
        blocks = campaign.blocks(record, post["entry"].text, is_restricted(post))
        document.blocks += section(escape(post["name"].text), blocks, is_restricted(post))
    document.blocks += _listings(record, campaign)
    if record.module == "map":
        _add_markers(document, record, campaign)
    document.role = "record" if record.module in _RECORDS else "unknown"
    return document


def _classify(document: ToolEntry, record: Record, campaign: Campaign) -> None:
    document.hints.append(Hint("fallback" if record.module in ("note", "journal") else "system", record.module))
    document.subtype, document.subtype_fits = record.subtype, _FITTING.get(record.module)
    document.groups = tuple(campaign.records[above].name for above in ancestors(record.id, campaign.parents))
    for tag in record.first("entityTags", "tags"):
        known = campaign.find("tag", tag["tag_id"] or tag)
        if (name := known.name if known else tag["name"].text) and not (known and known.is_private):
            document.tags.append(name)
            document.hints.append(Hint("tag", name))
    assets = (asset for asset in record.first("assets", "entity_assets") if asset["type_id"].text == _ALIAS_ASSET)
    document.aliases += [Alias(asset["name"].text, secret=is_restricted(asset)) for asset in assets if asset["name"]]


def _add_values(document: Document, record: Record, campaign: Campaign) -> None:
    values = {key.capitalize(): record.own[key].text for key in _VALUES}
    values["Status"] = next((state for state in _STATES if record.own[f"is_{state}"].flag), "")
    document.properties += [Property(label, escape(value)) for label, value in values.items() if value]
    for attribute in record.first("entityAttributes", "attributes"):
        kind, name, value = attribute.first_text("type_id", "type"), attribute["name"].text, attribute["value"].text
        if kind in _CHECKBOX_ATTRIBUTE:
            value = "yes" if value in ("1", "on") else ""
        if name and not name.startswith("_") and kind not in _SECTION_ATTRIBUTE:
            secret = is_restricted(attribute) or record["is_attributes_private"].flag
            add_value(document, name.partition("[range:")[0].strip(), campaign.blocks(record, value, secret), secret)
    shows_personality = "is_personality_visible" not in record.own or record.own["is_personality_visible"].flag
    for trait in record.own.first("characterTraits", "character_traits", "traits"):
        is_personality = trait.first_text("section_id", "section") in ("2", "personality")
        secret = is_restricted(trait) or (is_personality and not shows_personality)
        add_value(document, trait["name"].text, campaign.blocks(record, html.escape(trait["entry"].text)), secret)
    for race, secret, _ in _joined(record, campaign, "race", "characterRaces", "character_races", "races"):
        document.properties.append(Property("Race", by_id(race.id, race.name).markdown, secret=secret))


def _joined(record: Record, campaign: Campaign, module: str, *keys: str) -> Iterator[tuple[Record, bool, str]]:
    """The entities of another module that this one lists, each with whether that is private, and its role."""
    key = f"{module}_id"
    for row in record.first(*keys):
        if other := campaign.find(module, row.first(key, "id") or row):
            # An export leaves out whether a family tie is private, so it may be.
            is_unsure = "family" in (module, record.module) and module != "location" and "is_private" not in row
            yield other, row["is_private"].flag or other.is_private or is_unsure, row["role"].text
    if module != record.module and (other := campaign.find(module, record.own[key])):
        yield other, other.is_private, ""


def _links(record: Record, campaign: Campaign) -> Iterator[Link]:
    parent = campaign.records.get(campaign.parents.get(record.id, ""))
    if parent:
        yield Link(LOCATION if record.module == "location" else PART_OF, by_id(parent.id, parent.name))
    for place, secret, _ in _joined(record, campaign, "location", "entityLocations", "pivotLocations", "locations"):
        yield Link(LOCATION, by_id(place.id, place.name), secret)
    if record.module == "character":
        families = _joined(record, campaign, "family", "characterFamilies", "character_families", "families")
        groups = _joined(record, campaign, "organisation", "organisationMemberships", "organisation_memberships")
        for group, secret, role in (*families, *groups):
            yield Link("MEMBER_OF", by_id(group.id, group.name), secret, properties={"role": role} if role else {})
    else:
        for member, secret, _ in _joined(record, campaign, "character", "members", "pivotMembers"):
            yield Link(RELATED, by_id(member.id, member.name), secret)
    for relation in record.first("relationships", "relations"):
        if ref := campaign.ref(relation["target_id"].text):
            words = relation["relation"].text
            verb = "_".join(words_of(words)).upper()
            is_verb = verb.isascii() and verb[:1].isalpha() and verb.count("_") < 3
            detail = {} if is_verb or not words else {"relation": words}
            yield Link(verb if is_verb else "RELATED_TO", ref, is_restricted(relation), properties=detail)
    others = [record.own[key] for key in ("instigator_id", "author_id", "creator_id")]
    others += [creator["creator_id"] for creator in record.own["itemCreators"]]
    yield from (Link(RELATED, ref) for other in others if (ref := campaign.ref(other.text)))


def _listings(record: Record, campaign: Campaign) -> list[Block]:
    """A quest's elements, a timeline's eras, a calendar's months, and what an entity carries or can do."""

    def rows(parts: list[JsonValue], module: str = "") -> list[Block]:
        return [row for part in parts for row in _row(part, module, record, campaign)]

    eras = {era["id"].text: era for era in record.own["eras"]}
    elements: dict[str, list[JsonValue]] = {}
    for element in record.own["elements"]:
        elements.setdefault(element["era_id"].text if element["era_id"].text in eras else "", []).append(element)
    blocks = section("Elements", rows(elements.get("", [])))
    for key, era in eras.items():
        told = campaign.blocks(record, era["entry"].text) + rows(elements.get(key) or list(era["elements"]))
        blocks += section(escape(era["name"].text), told)
    blocks += section("Inventory", rows(list(record.first("inventories", "inventory")), "item"))
    blocks += section("Abilities", rows(list(record.first("abilities", "entity_abilities")), "ability"))
    for key in ("months", "weekdays", "seasons", "moons"):
        names = [part["name"].text or part.text for part in record.own[key].parsed]
        blocks += section(key.capitalize(), [ListItem(escape(name)) for name in names if name])
    return blocks


def _row(part: JsonValue, module: str, record: Record, campaign: Campaign) -> list[Block]:
    target = campaign.find(module, part[f"{module}_id"]) if module else campaign.records.get(part["entity_id"].text)
    name = by_id(target.id, part["name"].text or target.name).markdown if target else escape(part["name"].text)
    secret = is_restricted(part) or bool(target and target.is_private)
    blocks = campaign.blocks(record, part.first_text("entry", "description", "note"), secret)
    shown = [block for block in blocks if secret or not block.secret]
    about = ", ".join(escape(text) for key in ("date", "role") if (text := part[key].text))
    text = ": ".join(filter(None, (f"{name} ({about})" if about else name, one_line(shown))))
    rest = [block for block in blocks if block.secret and not secret]
    return [ListItem(text, secret=secret), *rest] if text else rest


def _add_markers(document: Document, record: Record, campaign: Campaign) -> None:
    """Kanka counts pixels from the bottom left."""
    document.shape = "map"
    width, height = (record.own[key].number or _DEFAULT_MAP_SIZE for key in ("width", "height"))
    restricted = {group["id"].text for group in record.own["groups"] if is_restricted(group)}
    for marker in record.own["markers"]:
        target = campaign.records.get(marker["entity_id"].text)
        label = marker["name"].text or (target.name if target else marker["entity.name"].text)
        x, y = marker["longitude"].number, marker["latitude"].number
        if x is not None and y is not None:
            x, y = ((x + 180) / 360, (90 - y) / 180) if record.own["is_real"].flag else (x / width, 1 - y / height)
        secret = is_restricted(marker) or marker["group_id"].text in restricted
        secret = secret or bool(target and target.is_private)
        ref = by_id(marker["entity_id"].text, label) if marker["entity_id"] and label else None
        document.marks.append(Mark(label, x, y, ref, _MARK_KINDS.get(marker["shape_id"].text, ""), secret=secret))
        document.blocks += section(escape(label), campaign.blocks(record, marker["entry"].text, secret), secret)
