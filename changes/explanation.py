"""Why a chunk is as it is: its sources, the evidence for its type, who claimed each value, and what a person did."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from lorefold.changes.editor import Editor
from lorefold.changes.history.history import Change, past_changes
from lorefold.changes.history.withdrawal import hand_edits
from lorefold.changes.ledger.claims import (
    FIELD,
    FOUND,
    LINK,
    LISTS,
    MENTION,
    TAG,
    WEAK,
    claims_of,
    identity_of,
    scalar_of,
)
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.plan import Review
from lorefold.changes.review.reviews import open_reviews, settled_reviews
from lorefold.world.chunk import Chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.store import Store
from lorefold.world.text import clip

_SHOWN = 70


@dataclass(frozen=True, slots=True)
class Account:
    """One item's part in the chunk. `overruled` names the kinds of value that it gave and the chunk does not hold."""

    citation: str
    item: str
    name: str
    ingest: str
    type_evidence: list[str]
    identity: str
    gone: bool
    overruled: list[str]
    thing_evidence: list[str]


@dataclass(frozen=True, slots=True)
class Value:
    """One value of the chunk, and each citation that claims it with the ingest that brought the claim."""

    part: str
    words: str
    claimed_by: dict[str, str]
    by_hand: bool
    guessed: bool


@dataclass(frozen=True, slots=True)
class Explanation:
    slug: str
    name: str
    type: str
    path: str
    sources: list[Account]
    values: list[Value]
    changes: list[Change]
    reviews: list[Review]
    decisions: list[tuple[str, str]]  # each settled question and its answer


def explain(store: Store, wanted: str) -> Explanation:
    card = store.catalog.find(wanted)
    chunk, entries = store.chunk(card.slug), Ledger(store).on(card.slug)
    slugs = {card.slug, *card.former_slugs}
    held = {identity_of(key, mark) for key, mark in claims_of(chunk).items()}
    return Explanation(
        card.slug,
        card.name,
        card.type,
        card.path,
        [_account(entry, held) for entry in entries],
        list(_values(store, chunk, entries)),
        [change for change in past_changes(store) if slugs.intersection((*change.created, *change.updated))],
        [review for review in open_reviews(store) if card.slug in review.slugs],
        [(review.question, answer) for review, answer in settled_reviews(store) if slugs.intersection(review.slugs)],
    )


def _account(entry: LedgerEntry, held: set[str]) -> Account:
    given = {key: mark for key, mark in entry.claims.items() if not key.startswith(MENTION) and mark[:1] != WEAK}
    overruled = dict.fromkeys(_part_of(key) for key, mark in given.items() if identity_of(key, mark) not in held)
    return Account(
        entry.citation or entry.source,
        entry.item,
        entry.name,
        entry.ingest,
        entry.typed,
        entry.matched,
        entry.gone,
        list(overruled),
        entry.why,
    )


def _values(store: Store, chunk: Chunk, entries: list[LedgerEntry]) -> Iterator[Value]:
    claimants: dict[str, list[tuple[LedgerEntry, str]]] = {}
    for entry in entries:
        for key, mark in entry.claims.items():
            claimants.setdefault(identity_of(key, mark), []).append((entry, key))
    by_hand = set(hand_edits(Editor(store, "explain"), chunk, (entry.claims for entry in entries)))
    words = {key: part.words(member) for part in LISTS.values() for key, member in part.keyed(part.of(chunk))}
    for key, mark in claims_of(chunk).items():
        if key == TAG + PROVENANCE:
            continue
        found = claimants.get(identity_of(key, mark), [])
        flags = {entry.claims[claim][:1] for entry, claim in found}
        if key not in words:
            is_own_key = key.startswith((TAG, LINK))
            words[key] = key.removeprefix(TAG).removeprefix(LINK) if is_own_key else str(scalar_of(chunk, key))
        claimed_by = {entry.citation or entry.source: entry.ingest_of(claim) for entry, claim in found}
        shown = clip(" ".join(words[key].split()), _SHOWN)
        yield Value(_part_of(key), shown, claimed_by, key in by_hand or flags == {FOUND}, flags == {WEAK})


def _part_of(key: str) -> str:
    return "link" if key.startswith(LINK) else key.removeprefix(FIELD).partition(":")[0].replace("_", " ")
