"""A place from a row of labelled values, under whatever labels its author chose."""

from __future__ import annotations

from lorefold.decide.lexicon import default_lexicon
from lorefold.ingest.document import Document, escape
from lorefold.ingest.readers.maps.builder import MapBuilder
from lorefold.ingest.readers.maps.values import Json, Point, listed, text_blocks, words
from lorefold.mappers.draft import Property
from lorefold.world.names import name_key
from lorefold.world.text import plain


def labels_for(role: str, values: Json) -> list[str]:
    """The row's labels that are in the vocabulary's list `pin_<role>`, best first."""
    spelt = {name_key(label).replace(" ", ""): label for label in values}
    return [spelt[word] for word in default_lexicon().entries(f"pin_{role}") if word in spelt]


def name_in(values: Json) -> str:
    names = (next(iter(listed(values[label])), values[label]) for label in labels_for("name", values))
    return next((name for name in map(plain, map(words, names)) if name), "")


def add_place(sheet: MapBuilder, values: Json, at: Point | None, locator: str, kind: str = "", layer: str = "") -> None:
    """A row without a name is a bare note, and its description stays with the map."""
    texts = labels_for("text", values)
    blocks = [block for label in texts for block in text_blocks(values[label], locator)]
    name = name_in(values)
    if not any(map(str.isalpha, name)):
        sheet.map.blocks += blocks
        if name or blocks:
            sheet.label(name, at, "note", locator=locator)
        return
    place = sheet.place(
        name, [*(words(values[label]) for label in labels_for("kind", values)), _kind_held(layer)], locator
    )
    place.blocks, place.system = blocks, "pinlist"
    for label, value in values.items():
        if label not in texts and plain(words(value)) != name:
            _add_value(place, label, value)
    sheet.pin(place, at, kind)


def _kind_held(layer: str) -> str:
    """A file or layer called "Towns" or "forest" says what its places are. One called "Ashen Vale" does not."""
    lexicon = default_lexicon()
    kind = lexicon.category(layer)
    return layer if kind is None or kind.plural or kind.tag == name_key(layer) else ""


def _add_value(place: Document, label: str, value: object) -> None:
    if isinstance(value, dict):
        for inner, inner_value in value.items():
            _add_value(place, f"{label}.{inner}", inner_value)
    elif isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
        for entry in value:
            _add_value(place, label, entry)
    elif shown := "yes" if value is True else ", ".join(filter(None, map(words, listed(value) or [value]))):
        place.properties.append(Property(label, escape(shown), place.locator))
