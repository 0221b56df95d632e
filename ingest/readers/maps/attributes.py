"""A place from a row of labelled values, under whatever labels its author chose."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from lorefold.ingest.document import Document, escape
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.format_words import format_entries
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.maps.builder import MapBuilder, text_blocks
from lorefold.ingest.readers.notes.hidden_text import is_secret_marker
from lorefold.mappers.draft import Property
from lorefold.world.names import label_of, name_key
from lorefold.world.text import plain

Row = Mapping[str, JsonValue]


def labels_for(role: str, row: Row) -> list[str]:
    """The row's labels that are in the list `pin_<role>` of `words.yaml`, best first."""
    spelt = {name_key(label).replace(" ", ""): label for label in row}
    return [spelt[word] for word in format_entries(__file__, f"pin_{role}") if word in spelt]


def name_in(row: Row) -> str:
    names = (plain(_members(row[label])[0].line) for label in labels_for("name", row))
    return next(filter(None, names), "")


def add_place(
    sheet: MapBuilder, row: Row, at: Point | None, locator: str, kind: str = "", layer: str = ""
) -> Document | None:
    """A row without a name is a bare note, and its description stays with the map."""
    texts = labels_for("text", row)
    blocks = [block for label in texts for block in text_blocks(row[label].text, locator)]
    name = name_in(row)
    if not any(map(str.isalpha, name)):
        flags = (label for label, value in row.items() if value.text.lower() in ("true", "yes") or value.value is True)
        is_secret = any(is_secret_marker(label_of(label)) for label in flags)
        sheet.map.blocks += [replace(block, secret=block.secret or is_secret) for block in blocks]
        if name or blocks:
            sheet.label(name, at, "note", locator=locator).secret = is_secret
        return None
    place = sheet.place(name, [row[label].line for label in labels_for("kind", row)], locator)
    place.blocks, place.system, place.layer = blocks, "pinlist", layer
    for label, value in row.items():
        if label not in texts and plain(value.line) != name:
            _add_value(place, label, value)
    sheet.pin(place, at, kind)
    return place


def _members(value: JsonValue) -> list[JsonValue]:
    return list(value) if value.is_list and value else [value]


def _add_value(place: Document, label: str, value: JsonValue) -> None:
    if value.is_object:
        for inner, inner_value in value.pairs():
            _add_value(place, f"{label}.{inner}", inner_value)
    elif value.objects:
        for entry in value:
            _add_value(place, label, entry)
    elif shown := "yes" if value.value is True else ", ".join(part.line for part in _members(value) if part.line):
        place.properties.append(Property(label, escape(shown), place.locator))
