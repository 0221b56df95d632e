"""What an atomizer is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from lorefold.decide.decision import Decision
from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.document import Block, Document
from lorefold.ingest.items import PICTURE_SUFFIXES, Tree
from lorefold.mappers.draft import Hint, Notice
from lorefold.world.names import name_key

_WRITTEN = (".md", ".markdown", ".txt", ".org", ".docx", ".odt", ".rtf", ".html")
BOOK_LENGTH = 100_000  # letters; a text file as long as this may be a book that was saved as text


class KnownName(NamedTuple):
    """A live chunk of the world, under one of its names."""

    spelling: str
    name: str
    type: str
    is_own: bool = False  # other items of the source being read describe it


class Refusal(NamedTuple):
    """A name that was not taken for a thing."""

    item: str
    name: str
    locator: str
    why: Decision[bool]


class FileNames(Set[str]):
    """The `name_key` of each file name in a source, but for pictures."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        """Each is worked out as it is wanted."""
        seen = set()
        for item in self._tree:
            if item.suffix not in PICTURE_SUFFIXES and (key := name_key(item.stem)) not in seen:
                seen.add(key)
                yield key

    def __len__(self) -> int:
        return len(self._keys)

    @cached_property
    def written(self) -> int:
        """How many of the files are notes or documents of the author's own."""
        notes = (item for item in self._tree if item.suffix in _WRITTEN and not item.is_hidden)
        return sum(item.suffix != ".txt" or item.size < BOOK_LENGTH for item in notes)

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(iter(self))


@dataclass(slots=True)
class Context:
    lexicon: Lexicon
    source: str = ""
    known: Mapping[str, list[KnownName]] = field(default_factory=dict)  # by the `name_key` of names and aliases
    notes: FileNames = field(default_factory=lambda: FileNames(Tree([], "")))
    corrections: Mapping[str, str] = field(default_factory=dict)  # misheard -> right, for this source
    memory: dict[str, Any] = field(default_factory=dict)  # JSON that the next reading of this source gets back
    notices: list[Notice] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)


class Split(NamedTuple):
    """Every word of the document is in exactly one of `records` and `rest`."""

    records: list[Document]
    rest: list[Block]


def record_within(parent: Document, name: str, shape: str, locator: str, section: tuple[str, ...] = ()) -> Document:
    """An empty record for an entity found inside `parent`, with what it inherits from there."""
    return Document(
        name,
        item=parent.item,
        locator=locator,
        system=parent.system,
        hints=[hint if hint.basis == "user" else Hint("fallback", hint.words) for hint in parent.hints],
        canon_level=parent.canon_level,
        era=parent.era,
        setting=parent.setting,
        language=parent.language,
        secret=parent.secret,
        revealed=parent.revealed,
        role="record",
        shape=shape,
        section=section,
    )
