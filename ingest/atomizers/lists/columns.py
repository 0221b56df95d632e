"""What each column of a table, or key of an object, means for the entry in that row."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import label_key
from lorefold.decide.things.scope import PLACES
from lorefold.ingest.document import Document, Heading, Paragraph
from lorefold.mappers.draft import Property
from lorefold.world.names import name_key
from lorefold.world.text import plain

Role = Literal["id", "count", "text", "kind", "date", "value"]

_ROLES: tuple[Role, ...] = ("id", "count", "text", "kind", "date")
_DIE = re.compile(r"(?:roll )?\d*[dw](?:\d+|%)(?: roll)?", re.I)
_BAR = re.compile(r"(?<=\S)\|(?=\S)")
_LONG_VALUE = 160  # characters; a longer value reads better as a passage than as a fact
_MAIN_TEXTS = ("description", "desc", "summary", "text", "body", "content", "entries")


class Cell(NamedTuple):
    label: str
    value: str
    secret: bool = False


@lru_cache(maxsize=1 << 12)
def role_of(label: str, lexicon: Lexicon) -> Role:
    key = label_key(label)
    if _DIE.fullmatch(plain(label)):
        return "count"
    return next((role for role in _ROLES if key in lexicon.words(f"{role}_columns")), "value")


def name_column(labels: Sequence[str], lexicon: Lexicon, listed: Kind | None = None) -> int | None:
    """The column whose label says that it holds the names: "Name", else "Ship name", else "Ship", else "Title"."""
    ranked = [(rank, at) for at, label in enumerate(labels) if (rank := _name_rank(label, at, lexicon, listed))]
    return min(ranked)[1] if ranked else None


def column_kind(label: str, lexicon: Lexicon) -> tuple[str, Kind] | None:
    """The words of a name column's label that name a kind ("Ship" in "Ship name"), and that kind."""
    words = " ".join(word for word in label_key(label).split() if word not in ("name", "names", "of"))
    kind = lexicon.category(words) if words and len(words.split()) <= 3 else None
    return (words, kind) if kind else None


def is_blank(value: str, lexicon: Lexicon) -> bool:
    text = value.strip(" \\*_\u00a0").lower()
    return not text.strip("-–—") or (len(text) < 12 and text in lexicon.entries("blanks"))


def fill(record: Document, cells: Sequence[Cell], listed: Kind | None, lexicon: Lexicon) -> None:
    """Long cells become the record's text, and the others its properties, which the mappers then migrate."""
    record.system = record.system or "table"
    texts = []
    for label, value, secret in cells:
        if is_blank(value, lexicon):
            continue
        role = role_of(label, lexicon)
        if role == "text" or not label or len(value) > _LONG_VALUE or "\n\n" in value:
            texts.append(Cell(label, value, secret or _is_secret(label, lexicon)))
            continue
        if role == "count" and not any(map(str.isalpha, label)):
            label = "Listed as"
        elif role == "kind":  # a second such column keeps its own title
            settling = kind_label(plain(value), listed, lexicon)
            label = label if any(each.label == settling for each in record.properties) else settling
        value = value if "[[" in value else _BAR.sub(", ", value)
        is_secret = secret or _is_secret(label, lexicon)
        record.properties.append(Property(plain(label), value.replace("\n", "; "), record.locator, is_secret))
    _add_texts(record, texts)


def kind_label(words: str, listed: Kind | None, lexicon: Lexicon) -> str:
    """ "Type" settles what a thing is, and "Class" does not: in a list of ships, a "merchant" is still a ship."""
    kind = lexicon.category(words)
    if kind is None or listed is None or kind.type == listed.type or {kind.type, listed.type} <= set(PLACES):
        return "Type"
    return "Type" if name_key(words) in map(name_key, lexicon.types) else "Class"


def mixes_types(words: Sequence[str], title: str, lexicon: Lexicon) -> bool:
    """A type column that names three types or more knows better than the title does, and so does any under "Things"."""
    kinds = [lexicon.word(word) for word in words if word]
    least = 1 if name_key(title) in lexicon.words("vague_titles") else 3
    return all(kinds) and len({kind.type for kind in kinds if kind}) >= least


def _name_rank(label: str, at: int, lexicon: Lexicon, listed: Kind | None) -> int:
    key, spellings = label_key(label), _name_labels(lexicon)

    def is_plain(words: str) -> bool:
        return spellings.get(words, len(spellings)) < spellings["title"]

    if is_plain(key):
        return 1
    found = column_kind(label, lexicon) if role_of(label, lexicon) == "value" else None
    if found and (listed is None or found[1].type == listed.type) and (at <= 2 or listed):
        return 2 if "name" in key.split() else 3 if at == 0 or listed else 5
    if key in spellings and (at <= 1 or key == "title"):
        return 4
    first, of, *_ = *key.split(), "", ""
    if (
        is_plain(first)
        and of in lexicon.words("name_particles")
        and lexicon.words("other_names").isdisjoint(key.split())
    ):
        return 5  # "Nom du navire"
    qualifier, _, last = key.rpartition(" ")
    if last == "name" and at <= 1 and not found and qualifier not in lexicon.words("other_names"):
        return 5
    return 6 if found and at == 0 else 0


@lru_cache(maxsize=16)
def _name_labels(lexicon: Lexicon) -> dict[str, int]:
    return {name_key(label): at for at, label in enumerate(lexicon.entries("name_columns"))}


@lru_cache(maxsize=1 << 12)
def _is_secret(label: str, lexicon: Lexicon) -> bool:
    return bool(label) and (lexicon.is_secret(label) or lexicon.is_secret(label_key(label)))


def _add_texts(record: Document, texts: list[Cell]) -> None:
    """The description comes first and needs no heading; each other text stands under its label."""
    texts.sort(
        key=lambda cell: (
            cell.secret,
            label_key(cell.label) != "summary",
            label_key(cell.label) not in _MAIN_TEXTS,
            bool(cell.label),
        )
    )
    for at, cell in enumerate(texts):
        is_main = not cell.label or label_key(cell.label) in _MAIN_TEXTS or (at == 0 and len(texts) == 1)
        if not is_main or (cell.secret and cell.label):
            heading = label_key(cell.label).capitalize() if cell.label[0].islower() else cell.label
            record.blocks.append(Heading(2, heading, record.locator, cell.secret))
        paragraphs = (part.strip() for part in cell.value.split("\n\n"))
        record.blocks += [Paragraph(part, record.locator, cell.secret, label=cell.label) for part in paragraphs if part]
