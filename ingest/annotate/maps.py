"""What a map's icon, layer or ground says of a place."""

from __future__ import annotations

from lorefold.decide.kinds.terrain import kind_in_name, kind_in_words, terrain_by_ending, terrain_tags
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.ingest.document import Document
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Hint
from lorefold.world.names import name_key


def annotate_place(place: ToolEntry, lexicon: Lexicon) -> None:
    place.tags[:0] = terrain_tags([place.ground], lexicon)
    if place.drawn_as is not None:
        describe_place(place, [*place.drawn_as, *_kind_held(place.layer, lexicon)], lexicon)


def describe_place(place: Document, descriptions: list[str], lexicon: Lexicon) -> None:
    """Gives a place its type and terrain tags, from its name and from what its icon, layer or ground is called."""
    kind = place_kind(place.name, descriptions, lexicon)
    if kind:
        place.hints.append(Hint("system", kind.tag or kind.type))
    elif not any(hint.basis == "context" for hint in place.hints):
        place.hints.append(Hint("context", "location"))
    place.tags += terrain_tags([*descriptions, place.name], lexicon)
    if not descriptions and not place.tags:
        place.tags += terrain_by_ending(place.name, lexicon)


def place_kind(name: str, descriptions: list[str], lexicon: Lexicon) -> Kind | None:
    """A town's icon outweighs its name ("Red Hill"), but the ground that it stands on does not ("Kiln Abbey")."""
    drawn = [kind for words in descriptions if (kind := kind_in_words(words, lexicon))]
    built = [kind for kind in drawn if kind.type == "location" and kind.tag]
    named = kind_in_name(name, lexicon)
    return next(iter([*built, *filter(None, [named]), *drawn]), None)


def _kind_held(layer: str, lexicon: Lexicon) -> list[str]:
    """A file or layer called "Towns" or "forest" says what its places are. One called "Ashen Vale" does not."""
    kind = lexicon.category(layer)
    return [layer] if layer and (kind is None or kind.plural or kind.tag == name_key(layer)) else []
