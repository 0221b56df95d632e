"""What a place's name, icon or biome says of its kind and its ground. The words are in `vocabulary/maps.yaml`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_SHORTEST_STEM = 3


def terrain_tags(descriptions: Iterable[str], lexicon: Lexicon) -> list[str]:
    """The tags for words such as "Temperate deciduous forest" or "Sedge Marsh"."""
    table = _tags_by_word(lexicon, "terrain")
    tags = []
    for description in descriptions:
        words = name_key(description).split()
        while words:
            length = 2 if " ".join(words[:2]) in table else 1
            phrase, words = " ".join(words[:length]), words[length:]
            if tag := table.get(phrase) or table.get(phrase.removesuffix("s")):
                tags.append(tag)
    return list(dict.fromkeys(tags))


def terrain_by_ending(name: str, lexicon: Lexicon) -> list[str]:
    """The tag for a one-word name such as "Gloamwood"."""
    key = name_key(name)
    endings = _tags_by_word(lexicon, "terrain_endings") if " " not in key else {}
    return [tag for ending, tag in endings.items() if key[_SHORTEST_STEM:].endswith(ending)][:1]


def kind_in_name(name: str, lexicon: Lexicon) -> Kind | None:
    """The kind of place that a name gives away: "Sedge Marsh", "Sea of Glass", "Lake Orrin"."""
    words = name_key(name).split()
    joiners = lexicon.words("joiners")
    head = words[: next((at for at, word in enumerate(words) if at and word in joiners), len(words))]
    opener = lexicon.word(words[0]) if words and words[0] in lexicon.words("place_openers") else None
    if words[:1] == ["mount"]:  # alone, the word is a beast for riding
        opener = lexicon.word("mountain")
    return next((kind for kind in (opener, lexicon.head(head)) if kind and kind.type in PLACE_TYPES), None)


def kind_in_words(description: str, lexicon: Lexicon) -> Kind | None:
    """The kind of place that an icon or layer names: "Settlement City", "forest-dark", "large_town"."""
    words = name_key(description).split()
    kinds = (lexicon.head(words[:end]) for end in range(len(words), 0, -1))
    return next((kind for kind in kinds if kind and kind.type in PLACE_TYPES), None)


@lru_cache(maxsize=32)
def _tags_by_word(lexicon: Lexicon, list_name: str) -> dict[str, str]:
    lines = (line.partition("=") for line in lexicon.entries(list_name))
    return {name_key(word): tag.strip() for tag, _, words in lines for word in (words or tag).split(",")}
