"""The chunk: one person, place or thing. Every `extra` holds keys that a person added, which edits carry along."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from lorefold.world.digest import DIGEST_LENGTH, digest
from lorefold.world.layout import SCHEMA
from lorefold.world.pickling import pickled_by_position

CANON_LEVELS = ("canon", "established", "rumor", "myth", "retconned")
FACT_STATUSES = ("authoritative", "trustworthy", "hearsay", "disproven")
ALIAS_SOURCES = ("import", "rename", "hand-edited", "alias-confirmation", "stub-creation", "promoted-from-merge")
PLACE_TYPES = frozenset({"location", "region", "plane"})
SUMMARY_LIMIT = 300
OUTLINE = "It covers: "  # opens the sentence of a composed summary that lists headings

FieldValue = str | int | float | bool


@dataclass(slots=True)
class Alias:
    name: str
    source: str = ""
    ingest: str = ""
    secret: bool = False
    extra: dict[str, Any] = field(default_factory=dict)


@pickled_by_position
@dataclass(slots=True)
class Fact:
    """One plain sentence. `disputes` is a rival fact's id, or `fields.<name>`."""

    text: str
    id: str = ""
    status: str = "authoritative"
    reason: str = ""
    quote: str = ""
    corrections: list[dict[str, Any]] = field(default_factory=list)
    speaker: str = ""
    section: str = ""
    session: int | str = ""
    source: str = ""
    locator: str = ""
    ingest: str = ""
    disputes: str = ""
    superseded_by: str = ""
    history: list[dict[str, Any]] = field(default_factory=list)
    secret: bool = False
    extra: dict[str, Any] = field(default_factory=dict)

    @property
    def handle(self) -> str:
        """The id, or for a fact typed as a bare string, the id that it would get."""
        return self.id or fact_id(self.text)


@pickled_by_position
@dataclass(slots=True)
class Passage:
    """The author's own Markdown. Links in it read `[[slug|words]]`, and pictures `![alt](Media/...)`."""

    text: str
    section: str = ""
    source: str = ""
    locator: str = ""
    secret: bool = False
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(slots=True)
class Relation:
    type: str
    to: str
    valid_from: str = ""
    valid_until: str = ""
    confidence: float | None = None
    properties: dict[str, Any] = field(default_factory=dict)
    source: str = ""
    disputes: str = ""
    superseded_by: str = ""
    secret: bool = False
    extra: dict[str, Any] = field(default_factory=dict)

    @property
    def ended(self) -> bool:
        return bool(self.valid_until or self.superseded_by)


@dataclass(slots=True)
class Pin:
    """A point in fractions of the map, from its top left. A pin has a `target` or is a bare `note`."""

    label: str = ""
    x: float | None = None
    y: float | None = None
    target: str = ""
    kind: str = ""
    note: bool = False
    secret: bool = False
    extra: dict[str, Any] = field(default_factory=dict)


@pickled_by_position
@dataclass(slots=True)
class Chunk:
    """References (`location`, `subject`, link lists, relations, pins) are slugs, with any `type/` prefix removed."""

    type: str
    name: str
    slug: str = ""
    summary: str = ""
    aliases: list[Alias] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    fields: dict[str, FieldValue] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    canon_level: str = ""
    era: str = ""
    setting: str = ""
    subject: str = ""
    location: str = ""
    characters: list[str] = field(default_factory=list)
    related: list[str] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    image: str = ""
    pins: list[Pin] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    stub: bool = False
    secret: bool = False
    revealed: bool | int = False
    retired: str = ""
    superseded_by: str = ""
    former_slugs: list[str] = field(default_factory=list)
    template_version: str = ""
    sources: list[str] = field(default_factory=list)
    created_by: str = ""
    schema: int = SCHEMA
    extra: dict[str, Any] = field(default_factory=dict)
    secret_sections: list[str] = field(default_factory=list)  # whatever stands under these is secret, now or later
    was_secret: bool = False  # `reveal` lifted the mark, and `hide` puts it back

    @property
    def is_retired(self) -> bool:
        return bool(self.retired or self.superseded_by) or self.canon_level == "retconned"

    def parts(self) -> list[Alias | Fact | Passage | Relation | Pin]:
        """Everything in the chunk that can be secret on its own."""
        return [*self.aliases, *self.facts, *self.passages, *self.relations, *self.pins]


def give_fact_ids(facts: list[Fact]) -> None:
    """To those that have none, or an earlier one's."""
    taken: set[str] = set()
    for fact in facts:
        if not fact.id or fact.id in taken:
            fact.id = fact_id(fact.text, taken)
        taken.add(fact.id)


def fact_id(text: str, taken: set[str] | frozenset[str] = frozenset()) -> str:
    """An id made from the fact's first wording, lengthened until it is free in its chunk."""
    whole = digest(text)
    for length in range(4, DIGEST_LENGTH):
        if (candidate := f"f-{whole[:length]}") not in taken:
            return candidate
    return fact_id(whole, taken)
