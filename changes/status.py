"""How a world stands: its counts, its open reviews, and how much of the merge is done."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from lorefold.changes.ledger.sources import Source, known_sources
from lorefold.changes.review.reviews import open_reviews
from lorefold.world.layout import PROVENANCE
from lorefold.world.store import Store


class Domain(NamedTuple):
    """Live chunks of one type. Those that bear the provenance tag are `merged`, and the others `native`."""

    type: str
    folder: str
    merged: int
    native: int
    stubs: int


class WaitingFile(NamedTuple):
    """A source's file that has yielded no chunk."""

    source: str
    path: str
    reason: str


@dataclass(frozen=True, slots=True)
class Status:
    name: str
    domains: list[Domain]
    retired: int
    revealed: int
    unreadable: list[str]
    reviews: dict[str, int]
    sources: list[str]
    waiting: list[WaitingFile]

    @property
    def chunks(self) -> int:
        return sum(domain.merged + domain.native for domain in self.domains)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "chunks": self.chunks,
            "retired": self.retired,
            "revealed": self.revealed,
            "unreadable": self.unreadable,
            "domains": [domain._asdict() for domain in self.domains],
            "review": sum(self.reviews.values()),
            "reviews": self.reviews,
            "sources": self.sources,
            "waiting": [file._asdict() for file in self.waiting],
        }


def world_status(store: Store) -> Status:
    live = [card for card in store.catalog if not card.retired]
    counts = Counter((card.type, PROVENANCE in card.tags) for card in live)
    stubs = Counter(card.type for card in live if card.stub)
    folders = {template.id: template.folder for template in store.types.values()}
    folders |= {card.type: "" for card in live if card.type not in folders}
    sources = known_sources(store)
    return Status(
        store.profile.name,
        [
            Domain(kind, folder, counts[kind, True], counts[kind, False], stubs[kind])
            for kind, folder in folders.items()
        ],
        retired=len(store.catalog) - len(live),
        revealed=sum(bool(card.revealed) for card in live),
        unreadable=list(store.unreadable),
        reviews=dict(Counter(review.kind for review in open_reviews(store))),
        sources=sorted(sources),
        waiting=[file for name in sorted(sources) for file in _waiting(store, sources[name])],
    )


def _waiting(store: Store, source: Source) -> list[WaitingFile]:
    fruitful = {path for path, slugs in source.yields.items() if any(map(store.catalog.follow, slugs))}
    # A picture that a note shows has gone in with that note.
    used = {other for path in fruitful if path in source.items for other in source.items[path].uses}
    return [
        WaitingFile(source.name, path, item.reason or ("its chunks were deleted" if source.yields.get(path) else ""))
        for path, item in sorted(source.items.items())
        if path not in fruitful and path not in used
    ]
