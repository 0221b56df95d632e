"""What a place's name, icon or biome says of its kind and its ground. The words are in `vocabulary/maps.yaml`."""

from __future__ import annotations

from collections.abc import Iterable

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key


def terrain_tags(descriptions: Iterable[str], lexicon: Lexicon) -> list[str]:
    """The tags for words such as "Temperate deciduous forest" or "Sedge Marsh"."""
    table = lexicon.table("terrain")
    tags = []
    for description in descriptions:
        words = name_key(description).split()
        while words:
            length = 2 if " ".join(words[:2]) in table else 1
            phrase, words = " ".join(words[:length]), words[length:]
            if tag := table.get(phrase) or table.get(phrase.removesuffix("s")):
                tags.append(tag)
    return list(dict.fromkeys(tags))


def kind_in_name(name: str, lexicon: Lexicon) -> Kind | None:
    """The kind of place that a name gives away: "Sedge Marsh", "Sea of Glass", "Lake Orrin"."""
    words = name_key(name).split()
    head = words[: lexicon.head_end(words)]
    opener = lexicon.word(words[0]) if words and words[0] in lexicon.words("leading_kinds") else None
    if words[:1] == ["mount"]:  # alone, the word is a beast for riding
        opener = lexicon.word("mountain")
    return next((kind for kind in (opener, lexicon.head(head)) if kind and kind.type in PLACE_TYPES), None)


def kind_in_words(description: str, lexicon: Lexicon) -> Kind | None:
    """The kind of place that an icon or layer names: "Settlement City", "forest-dark", "large_town"."""
    words = name_key(description).split()
    kinds = (lexicon.head(words[:end]) for end in range(len(words), 0, -1))
    return next((kind for kind in kinds if kind and kind.type in PLACE_TYPES), None)
