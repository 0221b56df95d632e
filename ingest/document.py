"""The Document: what every reader makes, whatever the format.

A block's text is inline Markdown (`**bold**`, `*italic*`, `[words](https://...)`), and its links to other things are
`Ref.markdown`. Text that is not Markdown goes through `escape` first. A locator reads `L12-14`, `p. 7`,
`Loot!row 14` or `0:01:02-0:01:09`. Struck text is `~~text~~`.

A reader says only what its format says. `annotate` then settles each Document's name, role, secrecy and parent.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from lorefold.ingest.items import Item
from lorefold.mappers.draft import Attachment, Entity, Hint, Notice
from lorefold.mappers.refs import Ref
from lorefold.world.pickling import pickled_by_position

_MARKDOWN_SIGNS = re.compile(
    r"[*`]|\\(?=[!-/:-@\[-`{-~])|\[(?=\[)|(?<=\[)\[|\](?=\()|(?<!\w)_|_(?![^\W_])|(?<=_)_|<(?=[/a-zA-Z])"
)


@dataclass(slots=True, kw_only=True)
class Placed:
    """What a format may say of any block or mark. `secret` is for a format that has a flag for just that."""

    hidden: bool = False  # it is not shown: a comment, hidden text, a layer that is switched off
    container: tuple[str, ...] = ()  # the names of what holds it: a callout's kind and title, a class, a layer
    tags: tuple[str, ...] = ()  # they are the Document's too, unless this is secret


@dataclass(slots=True)
class Heading(Placed):
    level: int
    text: str
    locator: str = ""
    secret: bool = False


@dataclass(slots=True)
class Paragraph(Placed):
    """A line break in `text` is one that the source had, since some lists are one entry a line.

    One with no text keeps the place of the properties, marks or Documents that have its locator.
    """

    text: str
    locator: str = ""
    secret: bool = False
    quote: bool = False  # set off as a quotation, callout, sidebar or read-aloud box
    label: str = ""  # the column or key whose value it was, by which an import rule knows it


@dataclass(slots=True)
class ListItem(Placed):
    text: str
    depth: int = 0
    locator: str = ""
    secret: bool = False
    number: str = ""  # as in "3."; empty for a bullet
    quote: bool = False


@dataclass(slots=True)
class Table(Placed):
    """A grid as it stands; the list atomizer works out titles, headers and groups. A merged cell's text is in its top
    left position only, and `spans` holds (row, column, rows, columns) for each."""

    rows: list[list[str]]
    locator: str = ""
    secret: bool = False
    row_locators: list[str] = field(default_factory=list)
    spans: list[tuple[int, int, int, int]] = field(default_factory=list)
    secret_rows: set[int] = field(default_factory=set)
    secret_columns: set[int] = field(default_factory=set)


@dataclass(slots=True)
class Image(Placed):
    """`attachment` is None for a picture that is missing or remote; `src` then says where it was."""

    attachment: Attachment | None
    alt: str = ""
    src: str = ""
    locator: str = ""
    secret: bool = False


@dataclass(slots=True)
class Code(Placed):
    language: str
    text: str
    locator: str = ""
    secret: bool = False


@dataclass(slots=True)
class Rule(Placed):
    """A horizontal rule, which often ends an entry."""

    locator: str = ""
    secret: bool = False


@dataclass(slots=True)
class Data(Placed):
    """A JSON or YAML value of no known tool. The list atomizer finds the things in it."""

    value: Any
    locator: str = ""
    secret: bool = False


Block = Heading | Paragraph | ListItem | Table | Image | Code | Rule | Data

# record: exactly one entity, never split (an actor, a row, a burg).
# page:   a note, article or journal; one entity named by its title, unless it proves to be a list or an index.
# text:   a free-standing document, whose entities have to be found.
# unknown: the format does not say, so `annotate` picks one of those.
Role = Literal["record", "page", "text", "unknown"]

# What a whole file is. note: a Markdown note. site: one of a site's pages. book: anything else that is laid out for
# reading, where a heading may be known only by its looks.
Medium = Literal["note", "site", "book"]


@dataclass(slots=True)
class Mark(Placed):
    """Something placed on a map, in fractions from its top left. The map atomizer makes pins and places of marks."""

    label: str
    x: float | None
    y: float | None
    ref: Ref | None = None  # what the source says it points at; without one, a label makes a place
    kind: str = ""  # token, label or area; or note, for words that name no place
    hints: list[Hint] = field(default_factory=list)  # its icon, layer or terrain
    secret: bool = False
    locator: str = ""
    confidence: float | None = None  # of a label that was read from pixels


@pickled_by_position
@dataclass(slots=True)
class Document(Entity):
    """`name` is its title. One with `marks`, or with the shape `map`, is a map."""

    blocks: list[Block] = field(default_factory=list)
    role: Role = "text"
    shape: str = ""  # typed, list, prose, map or statblock, where a reader, atomizer or rule knows it
    marks: list[Mark] = field(default_factory=list)
    section: tuple[str, ...] = ()  # for a record cut out of a larger document: the headings above it
    withheld: str = ""  # why it is too doubtful for the world; it goes to review instead
    folders: tuple[str, ...] = ()  # as written, from the outermost inwards: on disk, or in its tool
    parents: tuple[str, ...] = ()  # where pages hold pages: the titles above it, from the outermost inwards
    parent: Ref | None = None  # the last of `parents`
    declared_type: str = ""  # the author's own word for what it is
    file_name: str = ""  # without the suffix, for one that is a whole file; with no `name`, it or a heading gives one
    medium: Medium = "book"  # for a whole file


@dataclass(slots=True)
class Reading:
    """`skipped` and `failed` give a reason for each item of a bundle that yielded nothing."""

    documents: list[Document] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)


def whole_file(item: Item, medium: Medium = "book") -> Document:
    """An empty Document for a file that says nothing of its role, and perhaps nothing of its name."""
    folders = tuple(item.folder.split("/")) if item.folder else ()
    return Document("", item.path, role="unknown", folders=folders, file_name=item.stem, medium=medium)


def escape(text: str) -> str:
    """Plain text as Markdown that shows exactly that text."""
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", text)
