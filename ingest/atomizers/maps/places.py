"""Makes a place out of a labelled mark."""

from __future__ import annotations

from lorefold.decide.kinds.terrain import kind_in_name, kind_in_words, terrain_by_ending, terrain_tags
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.ingest.atomizers.atomizer import record_within
from lorefold.ingest.atomizers.maps.frame import position_of
from lorefold.ingest.document import Document, Mark
from lorefold.mappers.draft import LOCATION, Hint


def place_from(mark: Mark, map_document: Document, lexicon: Lexicon) -> Document:
    place = record_within(map_document, mark.label, "map", mark.locator or map_document.locator)
    place.hints = [hint for hint in place.hints if hint.basis == "user" and hint.words != "map"]
    place.secret = place.secret or mark.secret
    place.position = position_of(mark)
    place.links = [link for link in map_document.links if link.role == LOCATION]
    describe_place(place, [hint.words for hint in mark.hints], lexicon)
    return place


def describe_place(place: Document, descriptions: list[str], lexicon: Lexicon) -> None:
    """Gives a place its type and terrain tags, from its name and from what its icon, layer or ground is called."""
    kind = place_kind(place.name, descriptions, lexicon)
    place.hints.append(Hint("system", kind.tag or kind.type) if kind else Hint("context", "location"))
    place.tags += terrain_tags([*descriptions, place.name], lexicon)
    if not descriptions and not place.tags:
        place.tags += terrain_by_ending(place.name, lexicon)


def place_kind(name: str, descriptions: list[str], lexicon: Lexicon) -> Kind | None:
    """A town's icon outweighs its name ("Red Hill"), but the ground that it stands on does not ("Kiln Abbey")."""
    drawn = [kind for words in descriptions if (kind := kind_in_words(words, lexicon))]
    built = [kind for kind in drawn if kind.type == "location" and kind.tag]
    named = kind_in_name(name, lexicon)
    return next(iter([*built, *filter(None, [named]), *drawn]), None)
