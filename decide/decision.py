"""What a decision is asked with, and what it gives back."""

from __future__ import annotations

from typing import Literal, NamedTuple

# Where a clue to an entity's type was found, from most to least trusted.
Basis = Literal["user", "declared", "system", "list", "tag", "folder", "heading", "context", "fallback"]


class Hint(NamedTuple):
    """Words that may tell an entity's type and kind, such as `Hint("folder", "06 Settlements")` or a type's id.

    `user` is a flag or rule; `declared` the author's own type word; `system` a tool's class (a Kanka character);
    `list` the title or name column of a list; `context` the words around a mention; `fallback` counts only when
    nothing else speaks. Give folders and headings from the outermost inwards.
    """

    basis: Basis
    words: str


class Guess(NamedTuple):
    """A decision, how sure it is from 0 to 1, and why, in words for `explain` and `review`."""

    value: str
    confidence: float
    evidence: tuple[str, ...] = ()
