"""What recall is asked for, and what it gives back."""

from __future__ import annotations

from dataclasses import dataclass, field

from lorefold.views.statements import Statement
from lorefold.world.chunk import Chunk
from lorefold.world.disk.card import Card
from lorefold.world.names import tag_of

STUB = "stub"  # as a filter's tag, it admits the chunks that are known only from a mention


@dataclass(frozen=True, slots=True)
class Filters:
    """A chunk must have every tag, and one of the values of each other filter that is set."""

    types: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    canon_levels: tuple[str, ...] = ()
    eras: tuple[str, ...] = ()

    def admit(self, chunk: Card | Chunk) -> bool:
        choices = ((self.types, chunk.type), (self.canon_levels, chunk.canon_level), (self.eras, chunk.era))
        chosen = all(not wanted or value.casefold() in map(str.casefold, wanted) for wanted, value in choices)
        return chosen and all(tag_of(tag) in chunk.tags or (tag == STUB and chunk.stub) for tag in self.tags)

    def admit_one_of(self, citations: tuple[str, ...]) -> bool:
        folders = tuple(source.rstrip("/") + "/" for source in self.sources)
        return any(f"{citation}/".startswith(folders) for citation in citations)


@dataclass(frozen=True, slots=True)
class Hit:
    """`labels` warn of the whole chunk (secret, rumor, retired). `via` is the hit from which one hop led here."""

    slug: str
    name: str
    type: str
    summary: str
    labels: tuple[str, ...]
    statements: list[Statement]
    score: float = 0.0
    why: tuple[str, ...] = ()
    via: str = ""

    def to_json(self) -> dict[str, object]:
        return {
            "slug": self.slug,
            "name": self.name,
            "type": self.type,
            "summary": self.summary,
            "labels": list(self.labels),
            "statements": [statement.to_json() for statement in self.statements],
            "score": round(self.score, 3),
            "why": list(self.why),
            **({"via": self.via} if self.via else {}),
        }


@dataclass(frozen=True, slots=True)
class Answer:
    """An absent concept has no results. `note` says so, or names the words that the world does not have."""

    question: str
    results: list[Hit] = field(default_factory=list)
    linked: list[Hit] = field(default_factory=list)
    note: str = ""

    def to_json(self) -> dict[str, object]:
        return {
            "question": self.question,
            "results": [hit.to_json() for hit in self.results],
            **({"linked": [hit.to_json() for hit in self.linked]} if self.linked else {}),
            **({"note": self.note} if self.note else {}),
        }


def labels_of(chunk: Chunk) -> tuple[str, ...]:
    """What a reader must know before trusting or repeating any of the chunk."""
    flags = (("secret", chunk.secret), ("retired", chunk.is_retired), ("stub", chunk.stub))
    doubtful = [chunk.canon_level] if chunk.canon_level in ("rumor", "myth", "retconned") else []
    return (*(label for label, applies in flags if applies), *doubtful)
