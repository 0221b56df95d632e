"""Checks the names and words that a user gives to a command."""

from __future__ import annotations

from lorefold.world.disk.card import Card
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store


def find_live(store: Store, wanted: str) -> Card:
    card = store.catalog.find(wanted)
    if card.retired:
        heir = store.catalog.follow(card.slug)
        raise LorefoldError(f"{card.slug} is retired." + (f" Use {heir.slug}." if heir and not heir.retired else ""))
    return card


def given_words(text: str, what: str) -> str:
    if not (words := " ".join(text.split())):
        raise LorefoldError(f"The {what} is empty.")
    return words
