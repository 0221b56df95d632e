"""The learned model of type: a table of integer weights that `training/` writes. See `docs/development/model.md`."""

from __future__ import annotations

import json
import math
import struct
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from lorefold.decide.decision import Feature, Reason

TABLE = Path(__file__).with_name("weights.txt")
UNIT = 1000  # a score of this much is one unit of log-odds
ZERO = 79  # in the table, a small number is written as the letter that many places from this one
LARGEST = 45  # so the letters run from " to |
DIRECT_STEP = 64  # the score for each step of a word's own weight

Scores = list[int]
_QUOTED = 3
_BIAS = "usual_type"
_FORMS = ("name_form", "mention_form")  # these slots hold signs of ours, and none of the author's words


class Vote(NamedTuple):
    """Evidence for one type by name, such as a hint or what like things are. The model knows how far to trust it."""

    basis: str
    type: str
    value: float
    quote: str = ""


class Evidence(NamedTuple):
    slots: Mapping[str, list[str]]
    votes: list[Vote]


class TypeModel:
    """A word's weights in a slot are its code times the slot's matrix, plus any that were learned for it directly."""

    def __init__(self, table: str) -> None:
        head, *lines = table.splitlines()
        settings = json.loads(head)
        self.types: list[str] = settings["types"]
        self.trust: dict[str, int] = settings["trust"]
        rows = [line.rsplit("\t", 1) for line in lines]
        first_direct = bisect(rows, False, key=lambda row: "\t" in row[0])  # the words' codes come first
        self.codes, self._direct = dict(rows[:first_direct]), dict(rows[first_direct:])
        self._index = {type_id: at for at, type_id in enumerate(self.types)}
        # A row of the matrix is packed into one integer, so that one multiplication serves every type.
        self._matrices = {
            slot: [sum(weight << 32 * at for at, weight in enumerate(row)) for row in matrix]
            for slot, matrix in settings["matrices"].items()
        }
        self._signs = sum(1 << 32 * at + 31 for at in range(len(self.types)))
        self._starts = {slot: self._signs - ZERO * sum(rows) for slot, rows in self._matrices.items()}
        self._lanes = struct.Struct(f"<{len(self.types)}i")
        self._weights: dict[tuple[str, str], Scores] = {}

    def weights(self, slot: str, word: str) -> Scores:
        if (found := self._weights.get((slot, word))) is None:
            found = [0] * len(self.types)
            if slot in self._matrices and word in self.codes:
                packed = sum(map(mul, self.codes[word].encode(), self._matrices[slot]), self._starts[slot])
                lanes = self._lanes.unpack((packed ^ self._signs).to_bytes(self._lanes.size, "little"))
                found = [lane // 16 for lane in lanes]
            if direct := self._direct.get(f"{slot}\t{word}"):
                found = [each + (step - ZERO) * DIRECT_STEP for each, step in zip(found, direct.encode(), strict=True)]
            self._weights[slot, word] = found
        return found

    def slot_scores(self, slots: Mapping[str, list[str]]) -> dict[str, Scores]:
        """Many words in one slot count for less each, so that a long text does not drown a name."""
        scores = {}
        for slot, words in slots.items():
            if words:
                root = math.sqrt(len(words))
                sums = map(sum, zip(*[self.weights(slot, word) for word in words], strict=True))
                scores[slot] = [int(each / root) for each in sums]
        return scores

    def with_votes(self, scores: Scores, votes: Iterable[Vote]) -> Scores:
        scores = list(scores)
        for basis, type_id, value, _ in votes:
            if type_id in self._index:
                scores[self._index[type_id]] += int(self.trust.get(basis, 0) * value)
        return scores

    def reasons(self, answer: str, evidence: Evidence, by_slot: Mapping[str, Scores]) -> Iterator[Reason]:
        """How far each slot and vote sets the answer above the types as a whole."""
        at = self._index[answer]
        for slot, scores in by_slot.items():
            if slot == _BIAS:
                continue
            seen = evidence.slots[slot] if slot not in _FORMS else ()
            words = sorted(dict.fromkeys(seen), key=lambda word: -self.weights(slot, word)[at])
            yield Reason(Feature(slot, 1.0, ", ".join(words[:_QUOTED])), round(scores[at] / UNIT, 1))
        for basis, type_id, value, quote in evidence.votes:
            if type_id == answer:
                yield Reason(Feature(basis, value, quote), round(self.trust.get(basis, 0) * value / UNIT, 1))


def probabilities(scores: Scores) -> list[float]:
    """The powers are rounded to integers, so that machines whose `exp` differs in the last digit still agree."""
    best = max(scores)
    powers = [round(10_000 * math.exp((score - best) / UNIT)) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]


@cache
def type_model() -> TypeModel:
    return TypeModel(TABLE.read_text(encoding="utf-8"))
