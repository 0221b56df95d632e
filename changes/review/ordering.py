"""Puts first the questions whose answers would put most right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from lorefold.changes.plan import Review
from lorefold.world.disk.catalog import Catalog

# How likely the world is to be wrong, for a kind of review that does not say so itself.
_DOUBT = {"conflict": 1.0, "removed": 1.0, "candidate": 0.2}
_USUAL_DOUBT = 0.6
_STUB_SHARE = 0.5
_LINKS_POWER = 0.3
_LEFT_AS_LORE = 1.5  # a thing that is taken for lore is in no list of its kind
_ASKED_AGAIN = 0.8


def in_order_of_worth(reviews: Iterable[Review], catalog: Catalog) -> list[Review]:
    """An answer about a type also teaches the other guesses of that type, so the next one about it is worth less."""
    ranked = _ranked((_worth(review, catalog), review) for review in reviews)
    asked = Counter[str]()
    for at, (worth, review) in enumerate(ranked):
        if guess := _guess(review):
            ranked[at] = worth * _ASKED_AGAIN ** asked[guess], review
            asked[guess] += 1
    return [review for _, review in _ranked(ranked)]


def _ranked(worths: Iterable[tuple[float, Review]]) -> list[tuple[float, Review]]:
    return sorted(worths, key=lambda each: (-each[0], each[1].kind, each[1].slugs, each[1].question))


def _guess(review: Review) -> str:
    return str(review.detail.get("type", "")) if review.kind == "type" else ""


def _doubt(review: Review) -> float:
    return float(review.detail.get("doubt", _DOUBT.get(review.kind, _USUAL_DOUBT)))


def _worth(review: Review, catalog: Catalog) -> float:
    """The chance of a fault, times how much it would matter. A much linked chunk matters more, and a stub less."""
    sizes = (
        (1 + len(catalog.linkers.get(card.slug, ()))) ** _LINKS_POWER * (_STUB_SHARE if card.stub else 1)
        for slug in review.slugs
        if (card := catalog.follow(slug))
    )
    return _doubt(review) * max(sizes, default=1) * (_LEFT_AS_LORE if _guess(review) == "lore" else 1)
