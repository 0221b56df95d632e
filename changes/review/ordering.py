"""Puts first the questions whose answers would put most right."""

from __future__ import annotations

import math
from collections.abc import Iterable

from lorefold.changes.plan import Review
from lorefold.world.disk.catalog import Catalog

# How likely the world is to be wrong, for a kind of review that does not say so itself.
_DOUBT = {"conflict": 1.0, "removed": 1.0, "candidate": 0.2}
_USUAL_DOUBT = 0.6
_STUB_SHARE = 0.5
_PER_LINK = 0.1


def in_order_of_worth(reviews: Iterable[Review], catalog: Catalog) -> list[Review]:
    return sorted(reviews, key=lambda review: (-_worth(review, catalog), review.kind, review.slugs, review.question))


def _worth(review: Review, catalog: Catalog) -> float:
    """The chance of a fault, times how much it would matter. A much linked chunk matters more, and a stub less."""
    doubt: float = review.detail.get("doubt", _DOUBT.get(review.kind, _USUAL_DOUBT))
    sizes = (
        (1 + _PER_LINK * math.sqrt(len(catalog.linkers.get(card.slug, ())))) * (_STUB_SHARE if card.stub else 1)
        for slug in review.slugs
        if (card := catalog.follow(slug))
    )
    return doubt * max(sizes, default=1)
