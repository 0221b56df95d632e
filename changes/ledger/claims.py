"""A chunk taken apart into values that can be claimed, compared and merged one at a time.

A claim is a key, which finds the part again after a hand edit, and a mark, which is a short hash of its value.
Slugs stand in the clear after `>`, so that the ledger can follow a rename.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress
from operator import attrgetter
from typing import Any

from lorefold.world.chunk import Alias, Chunk, Fact, Passage, Pin, Relation
from lorefold.world.disk import codec
from lorefold.world.names import name_key

Claims = dict[str, str]

POINTS_AT = ">"
WEAK = "~"  # before a mark: a guess or a composed value, which any source's own word replaces
FOUND = "!"  # before a mark: the import did not write this value, so it never takes it away
FIELD = "fields."
TAG = "tag:"
LINK = f"link{POINTS_AT}"
MENTION = f"mention{POINTS_AT}"  # a link in secret text, which no link list shows
STUB_KIND = "stub"  # of an entry that is gone: the type and tag of the stub that the links to it would make

SCALARS = (
    *("type", "name", "summary", "era", "canon_level", "setting"),
    *("secret", "revealed", "image", "subject", "location"),
)
_scalars_of = attrgetter(*SCALARS)
_POINTERS = ("subject", "location")
_LINK_TARGET = re.compile(r"\[\[[^][|\n]*\|")


def hashed(text: str) -> str:
    return zlib.crc32(text.encode("utf-8", "surrogatepass")).to_bytes(4).hex()


def _shown_text(markdown: str) -> str:
    """The text with each link as its words alone, so that a link that was repointed or dropped is no edit."""
    if "[" not in markdown and "]" not in markdown:
        return markdown
    return _LINK_TARGET.sub("", markdown).replace("[[", "").replace("]]", "")


def bare(mark: str) -> str:
    return mark.lstrip("~!")


def scalar_of(chunk: Chunk, key: str) -> Any:
    """None where the chunk has no such value."""
    return chunk.fields.get(key[len(FIELD) :]) if key.startswith(FIELD) else getattr(chunk, key) or None


def set_scalar(chunk: Chunk, key: str, value: Any) -> None:
    if not key.startswith(FIELD):
        setattr(chunk, key, (False if key in ("secret", "revealed") else "") if value is None else value)
    elif value is None:
        chunk.fields.pop(key[len(FIELD) :], None)
    else:
        chunk.fields[key[len(FIELD) :]] = value


def scalar_mark(key: str, value: Any) -> str:
    if value is None:
        return ""
    return f"{POINTS_AT}{value}" if key in _POINTERS else hashed(str(value))


def scalar_keys(*chunks: Chunk) -> list[str]:
    return [*SCALARS, *dict.fromkeys(FIELD + name for chunk in chunks for name in chunk.fields)]


@dataclass(frozen=True, slots=True)
class ListPart:
    """One of a chunk's lists. `handle` stays the same when a person edits the member, and `mark` does not."""

    name: str
    attribute: str
    shape: codec.KeyMap[Any]
    handle: Callable[[Any], str]
    mark: Callable[[Any], str]
    words: Callable[[Any], str]

    def of(self, chunk: Chunk) -> list[Any]:
        members: list[Any] = getattr(chunk, self.attribute)
        return members

    def keys(self, members: list[Any]) -> list[str]:
        """The key of each member's claim; those that share a handle are numbered."""
        seen: dict[str, int] = {}
        keys = []
        for handle in map(self.handle, members):
            count = seen[handle] = seen.get(handle, 0) + 1
            keys.append(f"{self.name}:{handle}" if count == 1 else f"{self.name}:{count}#{handle}")
        return keys

    def claims(self, chunk: Chunk) -> Claims:
        members = self.of(chunk)
        return dict(zip(self.keys(members), map(self.mark, members), strict=True)) if members else {}

    def keyed(self, members: list[Any]) -> Iterator[tuple[str, Any]]:
        return zip(self.keys(members), members, strict=True)


def _alias_mark(alias: Alias) -> str:
    return hashed(f"{alias.name}|{alias.secret}")


def _fact_mark(fact: Fact) -> str:
    return hashed(f"{fact.text}|{fact.status}|{fact.secret!s}|{fact.superseded_by}")


def _passage_mark(passage: Passage) -> str:
    return hashed(f"{_shown_text(passage.text).strip()}|{passage.section}|{passage.secret!s}")


def _relation_mark(link: Relation) -> str:
    values = (link.type, link.valid_from, link.valid_until, link.confidence, link.properties, link.superseded_by)
    return f"{hashed(f'{values}|{link.secret}')}{POINTS_AT}{link.to}"


def _pin_mark(pin: Pin) -> str:
    place = [None if part is None else round(float(part), 6) for part in (pin.x, pin.y)]
    return f"{hashed(f'{pin.label}|{place}|{pin.kind}|{pin.secret}')}{POINTS_AT}{pin.target}"


ALIASES = ListPart("alias", "aliases", codec.ALIAS, lambda a: hashed(name_key(a.name)), _alias_mark, lambda a: a.name)
FACTS = ListPart("fact", "facts", codec.FACT, attrgetter("handle"), _fact_mark, lambda fact: fact.text)
PASSAGES = ListPart(
    "passage",
    "passages",
    codec.PASSAGE,
    lambda passage: hashed(f"{passage.section}|{passage.locator}"),
    _passage_mark,
    lambda passage: _shown_text(passage.text),
)
RELATIONS = ListPart(
    "relation",
    "relations",
    codec.RELATION,
    lambda relation: f"{relation.type}{POINTS_AT}{relation.to}",
    _relation_mark,
    lambda relation: f"{relation.type} {relation.to}",
)
PINS = ListPart(
    "pin",
    "pins",
    codec.PIN,
    lambda pin: hashed(pin.label),
    _pin_mark,
    lambda pin: f"{pin.label} at {pin.x}, {pin.y} for {pin.target or 'a note'}",
)
LISTS = {part.name: part for part in (ALIASES, FACTS, PASSAGES, RELATIONS, PINS)}


def list_of(key: str) -> ListPart | None:
    """The list that a claim's key is about, if it is about one."""
    return LISTS.get(key.partition(":")[0])


def cited_parts(chunk: Chunk) -> list[Fact | Passage]:
    return [*chunk.facts, *chunk.passages]


def claims_of(chunk: Chunk) -> Claims:
    """All that a chunk says. A tag or a link is its own key, and has an empty mark."""
    values = _scalars_of(chunk)
    claims = {key: scalar_mark(key, value) for key, value in compress(zip(SCALARS, values, strict=True), values)}
    for name, value in chunk.fields.items():
        claims[FIELD + name] = hashed(str(value))
    for tag in chunk.tags:
        claims[TAG + tag] = ""
    for slug in (*chunk.characters, *chunk.related):
        claims[LINK + slug] = ""
    claims |= ALIASES.claims(chunk)
    claims |= FACTS.claims(chunk) | PASSAGES.claims(chunk)
    return claims | RELATIONS.claims(chunk) | PINS.claims(chunk) if chunk.relations or chunk.pins else claims


def identity_of(key: str, mark: str) -> str:
    """Equal for two claims that say the same, whoever made them and wherever in a list the value stands."""
    part = list_of(key)
    return f"{part.name if part else key}={bare(mark)}"


def statements_of(claims: Claims) -> set[str]:
    return {identity_of(key, mark) for key, mark in claims.items()}


def guessed_links(claims: Claims) -> Claims:
    """Those that a stub has only because its summary or facts name their targets."""
    return {key: mark for key, mark in claims.items() if mark == WEAK and key.startswith(LINK)}


def targets_of(claims: Claims) -> set[str]:
    """Every slug that the claims point at."""
    return {slug for claim in claims.items() for text in claim if (slug := text.partition(POINTS_AT)[2])}
