"""The little that identity needs to know of a chunk or a candidate."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from lorefold.world.names import name_key

_NEAR_TYPES = ({"location", "region"}, {"creature", "character"}, {"region", "plane"}, {"event", "conflict"})


class Origin(NamedTuple):
    """Where a thing was met. `text` holds hashes of what was said of it there."""

    source: str
    item: str
    source_id: str = ""
    is_page: bool = False
    shape: str = ""
    section: str = ""
    position: tuple[float, float] | None = None
    text: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False)
class Thing:
    """`place` is the name of where it is, and `era` is empty unless someone gave one. `aliases` are public ones."""

    name: str
    type: str
    slug: str = ""
    aliases: list[str] = field(default_factory=list)
    place: str = ""
    era: str = ""
    shown_era: str = ""  # the world's default, for a chunk that has been in the world under it
    kind: str = ""  # its recall tag, such as "town"
    subject: str = ""
    image: str = ""
    era_is_usual: bool = False  # most of its source is of that era, which may just be its name for the present
    weak_type: bool = False
    stub: bool = False
    retired: bool = False
    secret: bool = False
    origins: list[Origin] = field(default_factory=list)

    def shares_place_with(self, other: Thing) -> bool:
        return bool(self.place) and name_key(self.place) == name_key(other.place)


class Verdict(IntEnum):
    APART = 0
    UNSURE = 1
    SAME = 2


class Match(NamedTuple):
    """`strength` orders matches of one verdict, from 0 to 1."""

    verdict: Verdict
    other: Thing
    reasons: tuple[str, ...]
    strength: float = 1.0
    is_variant: bool = False  # one name is a short or loose form of the other, and nothing speaks against


def near_types(one: str, other: str) -> bool:
    """Whether two sources might well give one thing these two types."""
    return one == other or {one, other} in _NEAR_TYPES
