"""Puts an Azgaar thing into words: a record with a summary, facts and links."""

from __future__ import annotations

from collections.abc import Mapping

from lorefold.ingest.document import Heading, ListItem, Paragraph, escape
from lorefold.ingest.readers.maps.azgaar.atlas import Thing
from lorefold.ingest.readers.maps.builder import text_blocks
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import LOCATION, RELATED, Hint, Link, Property
from lorefold.mappers.refs import Ref, by_id
from lorefold.world.chunk import Alias, Fact
from lorefold.world.text import series

_SETTLEMENT_SIZES = ((10_000, "city"), (2_000, "town"), (200, "village"), (1, "hamlet"), (0, "settlement"))
_BURG_GROUPS = {group: group for group in ("city", "town", "village", "hamlet", "fort", "monastery", "caravanserai")}
_BURG_GROUPS |= {"cities": "city", "towns": "town", "trading_post": "trading post"}
_BUILDINGS = {"citadel": "a citadel", "plaza": "a market square", "temple": "a temple", "shanty": "a shanty town"}
_STANDINGS = {"Ally": "ALLIED_WITH", "Enemy": "ENEMY_OF", "Rival": "RIVAL_OF", "Vassal": "VASSAL_OF"}
# Markers whose own word would give another type: a lake monster's marker is no lake, nor a battlefield a battle.
_HAUNTS = {"lake-monsters": "lair", "sea-monsters": "lair", "hill-monsters": "lair", "battlefields": "landmark"}
_ROUTES = {"roads": "road", "trails": "trail", "searoutes": "sea route"}
_FAITHS = {"Folk": "folk religion", "Organized": "organized religion", "Cult": "cult", "Heresy": "heresy"}
_WAYS_OF_LIFE = {
    "Naval": "seafaring people", "Nomadic": "nomadic people", "Hunting": "hunting people", "River": "river people",
    "Lake": "lakeside people", "Highland": "highland people",
}  # fmt: skip


class RecordBuilder:
    """`prefix` makes ids that hold for this map alone; `found` gives the thing that a tie names."""

    def __init__(self, prefix: str, found: Mapping[str, Thing], map_name: str) -> None:
        self.prefix = prefix
        self.found = found
        self.map_name = map_name
        self.deities: dict[str, ToolEntry] = {}

    def record(self, thing: Thing) -> ToolEntry:
        record = self._blank(thing, thing.name, thing.key)
        if thing.kind == "state" and thing.short_name not in ("", thing.name):
            record.aliases.append(Alias(thing.short_name))
        if thing.population:
            label = "Believers" if thing.kind == "religion" else "Population"
            record.properties.append(Property(label, f"{thing.population:,}", thing.locator))
        record.properties += thing.properties
        record.blocks = text_blocks(thing.legend, thing.locator)
        record.ground = thing.biome
        if around := self._around(thing):
            record.links.append(Link(LOCATION, self._ref(around)))
        tell = {
            "burg": self._burg, "state": self._state, "province": self._province, "river": self._river,
            "culture": self._culture, "religion": self._religion, "zone": self._zone,
        }.get(thing.kind, self._landmark)  # fmt: skip
        tell(thing, record)
        record.summary_composed = bool(record.summary)
        return record

    def _burg(self, burg: Thing, record: ToolEntry) -> None:
        size = next((word for least, word in _SETTLEMENT_SIZES if burg.population >= least), "settlement")
        size = _BURG_GROUPS.get(burg.form, size)
        record.hints.append(Hint("system", size))
        record.tags += [feature for feature in burg.features if feature in ("capital", "port")]
        traits = [word for feature, word in (("walls", "walled"), ("port", "port")) if feature in burg.features]
        state, province = self._tied(burg, "state"), self._tied(burg, "province")
        if state and "capital" in burg.features:
            record.summary = f"{_a(' '.join([*traits, size]))}, and the capital of {_the(state)}."
        else:
            within = ", in ".join(_the(area) for area in (province, state) if area)
            record.summary = _a(" ".join([*traits, size])) + (f" in {within}." if within else ".")
        if buildings := [phrase for feature, phrase in _BUILDINGS.items() if feature in burg.features]:
            _state_fact(record, f"{burg.name} has {series(buildings)}.")
        if burg.biome:
            record.properties.append(Property("Biome", escape(burg.biome), burg.locator))
        self._tell_tie(burg, record, "culture", "Its people are of the {} culture.")
        self._tell_tie(burg, record, "religion", "The local faith is {}.")

    def _state(self, state: Thing, record: ToolEntry) -> None:
        record.hints.append(Hint("system", "country"))
        record.subtype, record.subtype_fits = state.form, ("region",)
        record.summary = self._seated(state, record, _a(state.form.lower() or "country"))
        if state.form:
            record.properties.append(Property("Government", escape(state.form), state.locator))
        self._tell_tie(state, record, "culture", "Its ruling culture is {}.")
        for standing, key in state.relations:
            if standing in _STANDINGS and (other := self.found.get(key)):
                record.links.append(Link(_STANDINGS[standing], self._ref(other)))
        if state.wars:
            _state_fact(record, f"Its wars: {series(state.wars)}.")
        if state.regiments:
            record.blocks.append(Heading(2, "Military", state.locator))
        for name, legend in state.regiments:
            told = [block.text for block in text_blocks(legend) if isinstance(block, Paragraph | ListItem | Heading)]
            record.blocks.append(ListItem(" ".join([f"**{escape(name)}**:", *told]), locator=state.locator))

    def _province(self, province: Thing, record: ToolEntry) -> None:
        record.hints.append(Hint("system", "province"))
        state = self._tied(province, "state")
        record.summary = self._seated(province, record, f"A province of {_the(state)}" if state else "A province")

    def _seated(self, area: Thing, record: ToolEntry, opening: str) -> str:
        if not (capital := self._tied(area, "capital")):
            return f"{opening}."
        record.links.append(Link("HAS_CAPITAL", self._ref(capital)))
        return f"{opening}, with its capital at {capital.name}."

    def _river(self, river: Thing, record: ToolEntry) -> None:
        record.hints.append(Hint("system", "river"))
        form = river.form.lower()
        record.summary = _a("river" if form in ("", "fork", "branch") else form) + self._whereabouts(river)
        if parent := self._tied(river, "parent"):
            record.summary += f" that flows into the {parent.name}"
            record.links.append(Link("FLOWS_INTO", self._ref(parent)))
        elif basin := self._tied(river, "basin"):
            record.summary += f" in the basin of the {basin.name}"
            record.links.append(Link(RELATED, self._ref(basin)))
        record.summary += "."
        if river.length:
            record.properties.append(Property("Length", escape(river.length), river.locator))

    def _culture(self, culture: Thing, record: ToolEntry) -> None:
        record.hints.append(Hint("system", "culture"))
        record.summary = f"{_a(_WAYS_OF_LIFE.get(culture.form, 'people'))} of {self.map_name}."

    def _religion(self, religion: Thing, record: ToolEntry) -> None:
        record.hints.append(Hint("system", "cult" if religion.form == "Cult" else "religion"))
        record.summary = _a(_FAITHS.get(religion.form, "religion"))
        if culture := self._tied(religion, "culture"):
            record.summary += f" of the {culture.name} culture"
            record.links.append(Link(RELATED, self._ref(culture)))
        if religion.belief:
            record.properties.append(Property("Form of belief", escape(religion.belief), religion.locator))
        if religion.deity:
            deity = self._deity(religion)
            record.summary += f" that worships {deity.name}"
            record.links.append(Link("WORSHIPS", by_id(deity.source_id, deity.name)))
        record.summary += "."

    def _deity(self, religion: Thing) -> ToolEntry:
        name, _, title = (part.strip() for part in religion.deity.partition(","))
        if name not in self.deities:
            deity = self.deities[name] = self._blank(religion, name or title, f"deity:{name}")
            deity.hints.append(Hint("system", "deity"))
            deity.summary, deity.summary_composed = f"The supreme deity of {religion.name}.", True
            if title:
                deity.properties.append(Property("Title", escape(title), religion.locator))
        return self.deities[name]

    def _zone(self, zone: Thing, record: ToolEntry) -> None:
        record.hints += [Hint("system", f"{zone.form} zone"), Hint("fallback", "region")]
        record.summary = f"A zone on the map of {self.map_name}" + (f": {zone.form.lower()}." if zone.form else ".")

    def _landmark(self, thing: Thing, record: ToolEntry) -> None:
        form = _ROUTES.get(thing.form, "route") if thing.kind == "route" else thing.form
        record.drawn_as = (form,) if form else ()
        if thing.kind == "marker" and thing.form in _HAUNTS:
            record.hints.append(Hint("declared", _HAUNTS[thing.form]))
        if thing.kind == "label":
            record.hints.append(Hint("context", "region"))  # free labels name seas, woods and ranges
        if thing.kind in ("route", "feature") and not record.blocks:
            record.summary = f"{_a(form or 'place')} of {self.map_name}."

    def _tell_tie(self, thing: Thing, record: ToolEntry, role: str, sentence: str) -> None:
        if other := self._tied(thing, role):
            _state_fact(record, sentence.format(other.name))
            record.links.append(Link(RELATED, self._ref(other)))

    def _blank(self, thing: Thing, name: str, key: str) -> ToolEntry:
        source_id = self.prefix + key
        return ToolEntry(name, thing.item, thing.locator, source_id, system="azgaar", role="record")

    def _around(self, thing: Thing) -> Thing | None:
        state = self._tied(thing, "state")
        return state if thing.kind == "river" else self._tied(thing, "province") or state

    def _whereabouts(self, thing: Thing) -> str:
        around = self._around(thing)
        return f" in {_the(around)}" if around else ""

    def _tied(self, thing: Thing, role: str) -> Thing | None:
        other = self.found.get(thing.ties.get(role, ""))
        return None if other is thing else other

    def _ref(self, thing: Thing) -> Ref:
        return by_id(self.prefix + thing.key, thing.name)


def _state_fact(record: ToolEntry, text: str) -> None:
    record.facts.append(Fact(text, locator=record.locator))


def _a(noun: str) -> str:
    has_vowel_sound = noun.startswith(tuple("aeiou")) and not noun.startswith("uni")
    return f"{'An' if has_vowel_sound else 'A'} {noun}"


def _the(area: Thing) -> str:
    """A title takes an article ("the Duchy of Orm", "the Ormish Empire"); a plain name ("Orm County") does not."""
    is_title = " of " in area.name or (area.kind == "state" and " " in area.name and area.name != area.short_name)
    return f"the {area.name}" if is_title and not area.name.startswith("The ") else area.name
