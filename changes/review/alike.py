"""After a person has typed one chunk: the guesses that are like it, and were probably wrong in the same way."""

from __future__ import annotations

import shlex
from collections.abc import Iterable

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import FOUND, bare, scalar_mark
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.review.reviews import settled_reviews
from lorefold.mappers.draft import Notice
from lorefold.world.chunk import Chunk
from lorefold.world.disk.card import Card
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.text import count_of

_LEAST_LABELS = 2
_MOST_OFFERED = 20


def chunks_like(store: Store, slug: str, type_id: str) -> list[Card]:
    """Chunks of the same source whose type is still a guess, and that resemble this one.

    They were guessed as this one was, or may well be of `type_id`. `plan_retype_all` retypes them as one change.
    """
    ledger = Ledger(store)
    asked = {each for review, _ in settled_reviews(store) if review.kind == "type" for each in review.slugs}
    passed_over = {slug, *store.catalog.standing_for(asked)}
    found: dict[str, Card] = {}
    for own in ledger.on(slug):
        for entry in ledger.of_source(own.source):
            is_same_guess = bare(entry.claims.get("type", "")) == bare(own.claims.get("type", ""))
            card = store.catalog.by_slug.get(entry.slug) if is_same_guess or type_id in entry.rivals else None
            is_open = card and not card.retired and card.slug not in passed_over and _is_guessed(card, ledger)
            if card and is_open and card.type != type_id and _are_alike(own, entry, store):
                found[card.slug] = card
    return sorted(found.values(), key=lambda card: card.slug)


def offer_alike(editor: Editor, typed: Iterable[tuple[str, str]]) -> None:
    """Tells the person, for each slug and its new type, how to do the same for the chunks like it."""
    answered = dict(typed)
    for slug, type_id in answered.items():
        slugs = [card.slug for card in chunks_like(editor.store, slug, type_id) if card.slug not in answered]
        if slugs := slugs[:_MOST_OFFERED]:
            command = shlex.join(["lorefold", "retype", *slugs, type_id])
            text = f"{count_of(len(slugs), 'chunk')} like {slug} may be of type {type_id} too. If so, run `{command}`"
            editor.plan.notices.append(Notice("alike", "", text))


def _is_guessed(card: Card, ledger: Ledger) -> bool:
    """Whether imports gave it this type, and none of them on the author's word."""
    claims = [(entry, entry.claims.get("type", "")) for entry in ledger.on(card.slug)]
    giving = [(entry, mark) for entry, mark in claims if bare(mark) == scalar_mark("type", card.type)]
    return bool(giving) and all(entry.rivals and not mark.startswith(FOUND) for entry, mark in giving)


def _are_alike(one: LedgerEntry, other: LedgerEntry, store: Store) -> bool:
    """They share a word at one end of their names, a folder or list, or most of their headings and fields."""
    first, second = name_key(one.name).split(), name_key(other.name).split()
    if min(len(first), len(second)) > 1 and (first[0] == second[0] or first[-1] == second[-1]):
        return True
    if _place(one) and _place(one) == _place(other):
        return True
    labels, others = _labels(store.chunk(one.slug)), _labels(store.chunk(other.slug))
    return len(labels & others) >= max(_LEAST_LABELS, len(labels | others) / 2)


def _place(entry: LedgerEntry) -> str:
    if entry.is_page:
        return entry.item.rpartition("/")[0]
    return f"{entry.item} {entry.section}" if entry.shape == "list" and not entry.is_mention else ""


def _labels(chunk: Chunk) -> set[str]:
    sections = [part.section for part in chunk.passages] + [fact.section for fact in chunk.facts]
    fields = [label for fact in chunk.facts if len(label := fact.text.partition(": ")[0]) < min(30, len(fact.text))]
    return set(map(name_key, filter(None, [*sections, *fields, *chunk.fields])))
