"""The Documents and Marks of campaign tools and map makers, with what only their formats can say."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field

from lorefold.ingest.document import Block, Document, Mark
from lorefold.ingest.stat_block import StatBlock


@dataclass(slots=True)
class ToolEntry(Document):
    """`annotate.records` turns the words here into hints, tags and aliases."""

    stat_block: StatBlock | None = None
    subtype: str = ""  # the author's own word for a thing whose class the tool fixes: a character may be a "Dragon"
    subtype_fits: Container[str] | None = None  # the types among which that word or a group may choose; None for any
    groups: tuple[str, ...] = ()  # the entries above it, from the outermost inwards; one such as "Inns" tells its kind
    categories: list[tuple[str, ...]] = field(default_factory=list)  # each of a wiki's, then those that it stands in
    title_marks: tuple[str, ...] = ()  # what stands around the name in a title such as "[NPC] Mira (dead)"
    triggers: list[str] = field(default_factory=list)  # words that call up this entry alone; some are other names
    drawn_as: tuple[str, ...] | None = None  # for a place on a map: what its icon or its class is called
    ground: str = ""  # the biome that it lies in
    layer: str = ""  # the file or layer that holds such a place


@dataclass(slots=True)
class JournalPage(Document):
    """Its name is empty where it has only the tool's default."""

    level: float = 1  # its depth in the table of contents
    is_picture: bool = False
    is_pinned: bool = False


@dataclass(slots=True)
class Journal(Document):
    """Either a thing whose pages are its sections, or a binder whose pages are things. `annotate.journals` tells."""

    pages: list[JournalPage] = field(default_factory=list)
    appendix: list[Block] = field(default_factory=list)  # what add-ons keep, which follows the pages
    is_pinned: bool = False


@dataclass(slots=True)
class Lettering(Mark):
    """Writing on a picture or drawing: a place's name, or else its title, key, scale or credits.

    `bounds` (left, top, right, bottom), `size` and `frame` are in the picture's own units. A drawing gives only the
    point at which its text stands.
    """

    bounds: tuple[float, float, float, float] | None = None
    size: float = 0  # the height of a line; 0 if it is not known
    frame: tuple[float, float] = (0, 0)
    is_title: bool | None = None  # where the drawing says whether it is
