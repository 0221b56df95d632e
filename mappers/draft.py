"""The Draft: one entity as its source tells it, before it has a type, a summary or a slug."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from lorefold.decide.decision import Decision
from lorefold.decide.decision import Hint as Hint
from lorefold.mappers.refs import Ref
from lorefold.world.chunk import Alias, Fact, Passage
from lorefold.world.layout import GENERATOR, MEDIA
from lorefold.world.pickling import pickled_by_position

A_GUESS = 0.4  # the confidence of a place that is only implied, so that any source's own word overrules it
LOCATION = "location"
SUBJECT = "subject"
RELATED = "related"


class Notice(NamedTuple):
    """A line for the import's report.

    The codes `dropped-field`, `renamed-field`, `dropped-stat`, `dropped-link`, `dropped-template` and `gathered` are
    counted by `text` rather than listed one by one. Any other code is shown as something that needs a look.
    """

    code: str
    item: str
    text: str
    locator: str = ""


@pickled_by_position
@dataclass(slots=True)
class Property:
    """A labelled value under the source's own label. `value` is inline Markdown; several are joined with ", "."""

    label: str
    value: str
    locator: str = ""
    secret: bool = False
    stat: bool = False  # a game number: dropped and reported, unless stats are kept
    in_text: bool = False  # a passage already shows it, so nothing is lost if it becomes no field or fact
    is_default: bool = False  # a template put it there: it may fill a field, but it is no fact
    is_headed: bool = False  # its label is a heading of the text: it may fill a field or make a link, and no more
    section: str = ""  # the headings that it stood under, if it was lifted out of the text


@dataclass(slots=True)
class Link:
    """`role` is LOCATION, SUBJECT, RELATED, or a relation's verb such as `RULED_BY`."""

    role: str
    ref: Ref
    secret: bool = False
    confidence: float | None = None
    valid_from: str = ""
    valid_until: str = ""
    properties: dict[str, str] = field(default_factory=dict)
    restates: str = ""  # a fact that says only the same, and goes if the link finds its target
    is_inferred: bool = False  # from a sentence or a title, which may have meant something else

    @property
    def is_filing(self) -> bool:
        """It leads to the page of a folder that holds the thing."""
        return self.role == LOCATION and self.ref.target.startswith("path:")

    @property
    def is_guess(self) -> bool:
        return self.is_inferred or self.is_filing


@dataclass(slots=True)
class DraftPin:
    """In fractions of the map from its top left. A pin whose `ref` is None, or finds nothing, is a bare note."""

    label: str
    x: float | None
    y: float | None
    ref: Ref | None = None
    kind: str = ""
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Attachment:
    """A picture or other file for `Media/`: on disk at `file`, or cut out of a document as `content`."""

    digest: str
    suffix: str
    file: str = ""
    content: bytes = b""

    @property
    def path(self) -> str:
        return f"{MEDIA}/{self.digest}{self.suffix}"


class Doubt(NamedTuple):
    """Something for a person to settle. It opens a review of this `kind` on the chunk."""

    kind: str
    text: str


@dataclass(slots=True)
class Entity:
    """What readers and atomizers may know of a thing, besides its text. Documents and Drafts share it."""

    name: str
    item: str = ""  # path within the source
    locator: str = ""
    source_id: str = ""  # the tool's own id, unique in the source; things with different ids never fuse
    other_ids: list[str] = field(default_factory=list)  # more ids that `by_id` references may use
    system: str = ""  # names the migration map, such as "kanka"
    hints: list[Hint] = field(default_factory=list)
    aliases: list[Alias] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    properties: list[Property] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)  # ready-made, in plain text; more are drawn from the passages
    links: list[Link] = field(default_factory=list)
    pins: list[DraftPin] = field(default_factory=list)
    position: tuple[float, float] | None = None  # on its map; namesakes at different positions never fuse
    image: Attachment | None = None
    summary: str = ""  # only where the source has one, or a reader composes it; else the text gives it
    summary_composed: bool = False  # `summary` only stands in, until some source has a real one
    canon_level: str = ""
    era: str = ""
    setting: str = ""
    language: str = ""  # a two-letter code; detected from the text where empty
    secret: bool = False
    revealed: bool | int = False
    stub: bool = False
    doubts: list[Doubt] = field(default_factory=list)
    breaches: list[str] = field(default_factory=list)  # why an instance of a template is to be turned away
    passages: list[Passage] = field(default_factory=list)  # a Document has these only if they are ready-made
    media: list[Attachment] = field(default_factory=list)  # pictures that the passages show
    finished_as: str = ""  # for one that was a chunk already: its recall tag. Its wording is taken as it is
    gathered_in: str = ""  # for a note about the game: the name of the shared chunk, or of its own if long
    is_reference: bool = False  # it is, or may well be, about the game, so its sections make no chunks
    why: Decision[bool] | None = None  # why it was taken for a thing of its own

    @property
    def was_exported(self) -> bool:
        """One of lorefold's own exports says so. Such a thing has its final name, and is split no further."""
        properties = self.properties
        return bool(properties) and any(p.value == GENERATOR and p.label.lower() == "generator" for p in properties)


@pickled_by_position
@dataclass(slots=True)
class Draft(Entity):
    """Passages hold Markdown with unresolved references (see `refs`)."""

    shape: str = "typed"  # typed, list, prose, map or statblock: the atomizer that made it
    is_page: bool = False  # it stands for its whole item, so links to the item's path mean this
    section: tuple[str, ...] = ()  # the headings above it in its item
    lent: set[str] = field(default_factory=set)  # plain sentences of its text that another Draft owns as facts
    withheld: str = ""  # why it is too doubtful for the world; it goes to review instead
