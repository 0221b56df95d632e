"""Who says what of a chunk as a merge begins, and the clashes that it meets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lorefold.changes.ledger.claims import FOUND, WEAK, Claims, bare, identity_of
from lorefold.world.chunk import Chunk


class Clash(NamedTuple):
    """The world's value stayed, and the source's did not go in. `theirs` is as YAML would hold it."""

    key: str
    ours: str  # in words; empty if a person deleted it
    theirs: Any
    shown: str  # `theirs` in words
    by_hand: bool  # else two sources disagree


@dataclass(slots=True)
class MergeState:
    chunk: Chunk
    base: Claims  # what this item said last time
    others: list[Claims]
    leaving: Sequence[Claims] = ()  # those of `others` that are about to be withdrawn
    junior: Sequence[Claims] = ()  # those of `others` that a first import would have merged after this item
    claims: Claims = field(default_factory=dict)  # what it says now
    clashes: list[Clash] = field(default_factory=list)
    _said_by_others: dict[str, bool] | None = None

    def others_say(self, key: str, mark: str) -> bool:
        return identity_of(key, mark) in self._statements

    def others_wrote(self, key: str, mark: str) -> bool:
        return self._statements.get(identity_of(key, mark), False)

    def is_outranked(self, key: str, mark: str, by_guess: bool) -> bool:
        """Whether the chunk has this value only from items that give way to this one."""

        def writers(among: Sequence[Claims], forms: tuple[str, ...] = (mark, WEAK + mark)) -> int:
            return sum(claims.get(key) in forms for claims in among)

        junior = writers(self.junior, (WEAK + mark,)) if by_guess else writers(self.junior)
        return 0 < writers(self.leaving) + junior == writers(self.others)

    def as_found(self, key: str, mark: str) -> str:
        """The mark to record for a value that the chunk had already: a person's own must outlive this claim."""
        return mark if self.others_wrote(key, mark) else FOUND + bare(mark)

    def may_withdraw(self, key: str) -> bool:
        """Whether the value that this item claimed came from imports, and no other still claims it."""
        return not self.base[key].startswith(FOUND) and not self.others_say(key, self.base[key])

    @property
    def _statements(self) -> dict[str, bool]:
        if self._said_by_others is None:
            said = self._said_by_others = {}
            for claims in self.others:
                for key, mark in claims.items():
                    statement = identity_of(key, mark)
                    said[statement] = said.get(statement) or not mark.startswith(FOUND)
        return self._said_by_others
