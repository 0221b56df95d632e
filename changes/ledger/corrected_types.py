"""The types that a person has chosen for a source's things, which can teach the guesses for the rest."""

from __future__ import annotations

from lorefold.changes.ledger.claims import WEAK, scalar_mark
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.review.reviews import settled_reviews
from lorefold.world.names import name_key
from lorefold.world.store import Store


def types_set_by_hand(store: Store, source: str) -> dict[str, str]:
    """By the `name_key` of the name that the source gives. A guess that was kept in review counts too."""
    ledger = Ledger(store)
    asked = (review for review, _ in settled_reviews(store) if review.kind == "type")
    confirmed = store.catalog.standing_for({slug for review in asked for slug in review.slugs})
    types = {}
    for entry in ledger.of_source(source):
        card = store.catalog.by_slug.get(entry.slug)
        if card and not (card.retired or entry.gone) and "type" in entry.claims:
            mark = scalar_mark("type", card.type)
            is_imported = any(each.claims.get("type") in (mark, WEAK + mark) for each in ledger.on(card.slug))
            if not is_imported or card.slug in confirmed:
                types[name_key(entry.name)] = card.type
    return types
