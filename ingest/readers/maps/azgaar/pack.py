"""Reads Azgaar's own objects, which a `.map` save and a JSON export hold alike."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.maps.azgaar.atlas import Atlas, Thing

BURG_FEATURES = ("capital", "port", "citadel", "walls", "plaza", "temple", "shanty")
_LISTS = {
    "state": "states", "province": "provinces", "burg": "burgs", "culture": "cultures", "religion": "religions",
    "river": "rivers", "feature": "features", "marker": "markers", "route": "routes", "zone": "zones",
    "label": "addedLabels",
}  # fmt: skip
_FIRST_IS_PLACEHOLDER = frozenset({"state", "province", "burg", "culture", "religion"})
_NOTE_ID = re.compile(r"([a-z]+?)(?:Label|Element|_)?(\d+)(-\d+)?")
_NOTE_KINDS = {"added": "label", "lake": "feature", "island": "feature", "regiment": "state"}


@dataclass(slots=True)
class Pack:
    """`cells` holds, for biome, state, province and religion, one value for each cell."""

    lists: JsonValue
    settings: JsonValue
    notes: list[JsonValue]
    biomes: list[str]
    cells: Mapping[str, Sequence[object]] = field(default_factory=dict)

    def at_cell(self, layer: str, cell: JsonValue) -> int:
        values = self.cells.get(layer, ())
        return JsonValue(values[cell.whole]).whole if cell.number is not None and 0 <= cell.whole < len(values) else 0

    def people(self, rural: JsonValue, urban: JsonValue) -> int:
        units = self.settings.first("options.map.units.population", "units.population")
        rate = self.settings["populationRate"].number or units["scale"].number or 1000
        share = self.settings["urbanization"].number or units["urbanization.rate"].number or 1
        return JsonValue(((rural.number or 0) + (urban.number or 0) * share) * rate + 1e-6).whole


def fill_atlas(atlas: Atlas, pack: Pack) -> Atlas:
    lore = pack.settings.first("options.map.lore", "lore")
    calendar = lore["calendar"] or pack.settings["options"]
    atlas.name = atlas.name or pack.settings["mapName"].line or lore["name"].line
    atlas.year, atlas.era = calendar["year"].line, calendar["era"].line
    removed = set()
    for kind, list_name in _LISTS.items():
        if list_name in pack.lists:
            atlas.kinds.add(kind)
        entries = enumerate(pack.lists[list_name])
        for index, entry in ((index, entry) for index, entry in entries if entry.is_object):
            thing = _thing(kind, entry["i"].whole if "i" in entry else index, entry, pack)
            if entry["removed"].value:
                removed.add(thing.key)
            elif thing.number or kind not in _FIRST_IS_PLACEHOLDER:
                atlas.add(thing)
    for note in pack.notes:
        _attach(note, atlas, removed)
    return atlas


def _thing(kind: str, index: int, entry: JsonValue, pack: Pack) -> Thing:
    label = entry["label.text"].line.replace("|", " ") if kind == "label" else ""
    thing = Thing(kind, index, entry["fullName"].line or entry["name"].line or label)
    thing.locator = f"{kind} {index}"
    thing.short_name = entry["name"].line
    thing.form = entry.first("formName", "group" if kind in ("burg", "route") else "type").line
    thing.at = entry.point or entry["pole"].point
    thing.population = pack.people(entry["rural"], entry.first("urban", "population"))
    thing.legend = entry.first_text("note", "note.legend")
    thing.ties = _ties(kind, entry, pack)
    if "cell" in entry and 0 < (biome := pack.at_cell("biome", entry["cell"])) < len(pack.biomes):
        thing.biome = pack.biomes[biome]
    if kind == "burg":
        thing.features = [feature for feature in BURG_FEATURES if entry[feature].value]
    elif kind == "state":
        thing.form = entry.first("formName", "form").line
        thing.relations = [(standing.line, f"state{i}") for i, standing in enumerate(entry["diplomacy"])]
        thing.wars = [_war(war) for war in entry["campaigns"].objects if war["name"].line]
    elif kind == "religion":
        thing.belief, thing.deity = entry["form"].line, entry["deity"].line
    elif kind == "river" and (scale := pack.settings["distanceScale"].number):
        length = JsonValue((entry["length"].number or 0) * scale).whole
        thing.length = f"{length:,} {pack.settings['distanceUnit'].line}" if length else ""
    return thing


def _ties(kind: str, entry: JsonValue, pack: Pack) -> dict[str, str]:
    cell = entry.first("cell", "mouth")
    numbers = {layer: pack.at_cell(layer, cell) for layer in ("state", "province", "religion")}
    numbers |= {role: entry[role].whole for role in ("state", "culture") if role in entry}
    ties = {role: f"{role}{index}" for role, index in numbers.items() if index}
    if capital := entry[{"state": "capital", "province": "burg"}.get(kind, "")].whole:
        ties["capital"] = f"burg{capital}"
    if kind == "river" and (parent := entry["parent"].whole):
        ties["parent"] = f"river{parent}"
    return ties


def _war(war: JsonValue) -> str:
    years = dict.fromkeys(filter(None, (war["start"].line, war["end"].line)))
    return war["name"].line + (f" ({'–'.join(years)})" if years else "")


def _attach(note: JsonValue, atlas: Atlas, removed: set[str]) -> None:
    name, legend = note["name"].line, note["legend"].text
    if name == note["id"].text:
        name = ""
    parts = _NOTE_ID.fullmatch(note["id"].line)
    key = f"{_NOTE_KINDS.get(parts[1], parts[1])}{parts[2]}" if parts else ""
    thing = atlas.things.get(key)
    if thing is None:
        if legend.strip() and key not in removed:
            atlas.loose_notes.append((name, legend))
    elif parts and parts[3]:
        thing.regiments.append((name, legend))
    else:
        thing.name = (name or thing.name) if thing.kind == "marker" else (thing.name or name)
        thing.legend = "\n".join(dict.fromkeys(filter(None, (thing.legend, legend))))
