"""What an atomizer is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from lorefold.decide.decision import Decision
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.books import folders_of_printed_spells
from lorefold.ingest.document import Block, Document
from lorefold.ingest.items import Tree
from lorefold.ingest.readers.transcripts import is_speech
from lorefold.ingest.readers.transcripts.turns import SUFFIXES
from lorefold.mappers.draft import Hint, Notice
from lorefold.mappers.gathering import Edited
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.names import name_key

_WRITTEN = (".md", ".markdown", ".txt", ".org", ".docx", ".odt", ".rtf", ".html")
SMALLEST_VAULT = 5  # files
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
        self._beside: dict[str, bool] = {}
        self._copies: list[str] | None = None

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

    def has_note_called(self, name: str, beside: str) -> bool:
        """Whether the source has a Markdown note of this name, other than the file `beside`."""
        return any(path != beside for path in self._notes_by_name.get(name_key(name), ()))

    def has_first_name(self, word: str, lexicon: Lexicon) -> bool:
        """Whether a note in a folder of people is called by this word and more."""
        opening = f"{name_key(word)} "
        notes = (paths[0] for key, paths in self._notes_by_name.items() if key.startswith(opening))
        kinds = (lexicon.category(PurePosixPath(path).parent.name) for path in notes)
        return " " not in word and any(kind and kind.type == "character" for kind in kinds)

    def has_notes_beside(self, path: str) -> bool:
        """Whether two or more of the author's own notes or documents lie outside this file or folder."""
        if path not in self._beside:
            outside = (note for note in self._written if not f"{note}/".startswith(f"{path}/"))
            self._beside[path] = len(list(islice(outside, 2))) == 2
        return self._beside[path]

    def copy_holding(self, path: str, lexicon: Lexicon) -> str:
        """The folder above this file whose notes' names show it to be a copy of a game's rules, if any."""
        if self._copies is None:
            self._copies = folders_of_printed_spells(self._written, lexicon.for_language("en"))
        return next((folder for folder in self._copies if path.startswith(f"{folder}/")), "")

    def has_notes_beside_speech(self) -> bool:
        """Whether the author keeps notes, and not only transcripts and the plain text that is saved with them."""
        recorded = {item.stem for item in self._tree.non_notes if item.suffix in SUFFIXES[:-1]}
        written = map(self._tree.by_path.__getitem__, self._written)
        notes = (item for item in written if not ((item.suffix == ".txt" and item.stem in recorded) or is_speech(item)))
        return len(list(islice(notes, SMALLEST_VAULT))) == SMALLEST_VAULT

    @cached_property
    def _written(self) -> list[str]:
        notes = (item for item in self._tree if item.suffix in _WRITTEN and not item.is_hidden)
        return [item.path for item in notes if item.suffix != ".txt" or item.size < BOOK_LENGTH]

    @cached_property
    def _notes_by_name(self) -> dict[str, list[str]]:
        notes: dict[str, list[str]] = {}
        for note in (item for item in self._tree if item.suffix == ".md" and not item.is_hidden):
            notes.setdefault(name_key(note.stem), []).append(note.path)
        return notes

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(iter(self))


@dataclass(slots=True)
class Context:
    lexicon: Lexicon
    source: str = ""
    known: Mapping[str, list[KnownName]] = field(default_factory=dict)  # by the `name_key` of names and aliases
    notes: FileNames = field(default_factory=lambda: FileNames(Tree([], "")))
    edited: Callable[[str], Edited] = lambda _item: ""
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
