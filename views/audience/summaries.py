"""A summary that lorefold composed draws on other chunks, so the players get one composed from what they know."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lorefold.world.chunk import SUMMARY_LIMIT, Chunk
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, clip, series, with_article

if TYPE_CHECKING:
    from lorefold.views.audience.players import Players

_FROM_OTHERS = ("Mentioned in ", "A map that shows ", "A place marked on ")
_KIND_IN_PLACE = re.compile(r"(An? .+?) in (?:the )?([^a-z].*)")
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’-])[a-z]{4,}")
_NOUNS = {"lore": "piece of lore", "location": "place", "session": "session of play"}
_PLAIN_WORDS = frozenset({"a", "an", "of", "piece", "place", "play"})
_MOST_NAMED = 3


def summary_for(shown: Chunk, players: Players) -> str:
    """`shown` is redacted, and still has all its tags."""
    is_borrowed = shown.stub or shown.summary.startswith(_FROM_OTHERS)
    kind = "" if is_borrowed else _composed_kind(shown)
    if shown.summary and not (is_borrowed or kind):
        return shown.summary
    if places := [pin.label for pin in shown.pins if pin.target]:
        return _sentence(f"A map that shows {_some(places, 'other places')}")
    kind = kind or with_article(_NOUNS.get(shown.type, shown.type.replace("_", " ")), capital=True)
    if shown.location:
        return _sentence(f"{kind} in {players.cards[shown.location].name}")
    cards = [players.cards[slug] for slug in players.backlinks(shown.slug)] if shown.stub else []
    return _sentence(f"Mentioned in {_some([card.name for card in cards], 'elsewhere')}" if cards else kind)


def _composed_kind(chunk: Chunk) -> str:
    """ "A smith" of "A smith in Dun.", if it is made of the chunk's own tags and fields and a name."""
    found = _KIND_IN_PLACE.fullmatch(chunk.summary)
    if not found or _LOWER_CASE_WORD.search(found[2]):
        return ""
    own = name_key(" ".join([chunk.type, *chunk.tags, *map(str, chunk.fields.values())])).split()
    return found[1] if _PLAIN_WORDS.union(own).issuperset(name_key(found[1]).split()) else ""


def _some(names: list[str], rest: str) -> str:
    names = list(dict.fromkeys(names))
    return series(names[:_MOST_NAMED] + [rest] * (len(names) > _MOST_NAMED))


def _sentence(words: str) -> str:
    return clip(as_sentence(words), SUMMARY_LIMIT)
