"""What a decision is asked with, and what it gives back."""

from __future__ import annotations

from typing import Generic, Literal, NamedTuple, TypeVar

T = TypeVar("T")

CERTAIN = 99.0  # the weight of a reason that settles the matter
_REASONS_KEPT = 3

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


class Feature(NamedTuple):
    """One thing that was observed. `name` is its key among the weights, and `quote` the words that showed it."""

    name: str
    value: float = 1.0
    quote: str = ""


class Reason(NamedTuple):
    """What a feature added to the answer's score. A negative weight spoke against the answer."""

    feature: Feature
    weight: float

    def __str__(self) -> str:
        quote = f' "{self.feature.quote}"' if self.feature.quote else ""
        weight = "" if self.weight == CERTAIN else f" ({self.weight:+.1f})"
        return f"{self.feature.name.replace('_', ' ')}{quote}{weight}"


class Decision(NamedTuple, Generic[T]):
    """An answer, the probability that it is right, and the reasons for it, strongest first."""

    answer: T
    confidence: float
    reasons: tuple[Reason, ...] = ()
    rivals: tuple[str, ...] = ()  # other answers that may well be right, likeliest first

    @property
    def evidence(self) -> list[str]:
        """The strongest reasons in words, as the ledger keeps them."""
        return [str(reason) for reason in self.reasons[:_REASONS_KEPT] if reason.weight > 0]


def by_rule(answer: T, rule: str, quote: str = "") -> Decision[T]:
    """A decision that nothing was weighed for, such as `by_rule(True, "has_its_own_page")`."""
    return Decision(answer, 1.0, (Reason(Feature(rule, 1.0, quote), CERTAIN),))
