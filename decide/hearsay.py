"""Tells hearsay from fact, one sentence at a time. The frames are data: see `vocabulary/hedges.yaml` for the form."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon

_TOKEN = re.compile(r"\w+|,")
_SIGNS = b"!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
_TO_BARE_WORDS = bytes.maketrans(_SIGNS, b" " * len(_SIGNS)).lower()
_GAP = r"(?:\S+ ){0,3}"
_CLAUSE_END = re.compile(r"[,;:]")
_INNER_CAPITAL = re.compile(r"\s[A-ZÀ-Þ]")


class Hedge(NamedTuple):
    """`status` is the fact's, and `level` the canon level of a chunk that holds nothing but such facts."""

    status: str
    reason: str
    level: str


# In the order in which they are tried.
_HEDGES = {
    "legend_frames": Hedge("hearsay", "told as legend in the source", "myth"),
    "rumor_frames": Hedge("hearsay", "hedged in the source", "rumor"),
    "belief_frames": Hedge("hearsay", "given as a belief or claim in the source", "rumor"),
    "source_frames": Hedge("hearsay", "given on another's word in the source", "rumor"),
}
_TRUSTED = Hedge("trustworthy", "given on the word of a named source with standing", "rumor")


def may_hedge(text: str, lexicon: Lexicon) -> bool:
    """False for most plain text, none of whose sentences then needs a closer look."""
    if not text.isascii():
        return True
    return not _frames(lexicon).ascii_keys.isdisjoint(text.encode().translate(_TO_BARE_WORDS).split())


def hedge_of(sentence: str, lexicon: Lexicon) -> Hedge | None:
    """How a plain sentence is hedged, or None if it is stated as fact."""
    if not may_hedge(sentence, lexicon):
        return None
    frames = _frames(lexicon)
    words = _TOKEN.findall(sentence.lower())
    candidates = [frame for word in words if word in frames.by_key for frame in frames.by_key[word]]
    if not candidates:
        return None
    line = f" {' '.join(words)} "
    for frame in candidates:
        if frame.group == "plain_frames":
            line = frame.pattern.sub(" _ ", line)
    groups = {frame.group for frame in candidates}
    for group, hedge in _HEDGES.items():
        if group in groups and any(frame.group == group and frame.pattern.search(line) for frame in candidates):
            return _TRUSTED if group == "source_frames" and frames.has_standing(sentence, words) else hedge
    return None


@dataclass
class _Frame:
    group: str
    expression: str

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.expression)


class _Frames:
    """Each frame is filed under its key words, so that most sentences cost one set comparison."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.by_key: dict[str, list[_Frame]] = {}
        for group in ("plain_frames", *_HEDGES):
            for spelling in lexicon.entries(group):
                self._add(group, spelling.lower().split())
        self.ascii_keys = frozenset(key.encode() for key in self.by_key)

    def _add(self, group: str, slots: list[str]) -> None:
        frame = _Frame(group, " " + "".join(map(self._expression, slots)))
        key = next((slot for slot in slots if slot.startswith("+")), max(slots, key=len, default=""))
        for phrase in self._choices(key):
            # The longest word is likely to be the rarest: "old wives' tale" must not stop every sentence with "old".
            self.by_key.setdefault(max(phrase.split(" "), key=len), []).append(frame)

    def _expression(self, slot: str) -> str:
        if slot in ("...", "^", "$"):
            return {"...": _GAP, "^": r"(?<!. )", "$": r"$"}[slot]
        either = f"(?:(?:{'|'.join(map(re.escape, self._choices(slot)))}) )"
        return f"(?!{either})" if slot.startswith("!") else either + "?" * slot.endswith("?")

    def _choices(self, slot: str) -> list[str]:
        words = slot.strip("+!?").split("|")
        listed = [self.lexicon.entries(f"hedge_{word[1:]}") if word[:1] == "$" else [word] for word in words]
        return [" ".join(_TOKEN.findall(word.lower().replace("_", " "))) for entries in listed for word in entries]

    def has_standing(self, sentence: str, words: list[str]) -> bool:
        """Whether the source has a name, and an office that knows about something which the sentence speaks of."""
        said = {form for word in words for form in (word, word.removesuffix("s"))}
        for clause in _CLAUSE_END.split(sentence):
            source = set(_TOKEN.findall(clause.lower()))
            cited = any(frame.group == "source_frames" for word in source for frame in self.by_key.get(word, ()))
            if cited and _INNER_CAPITAL.search(clause.strip()):
                return any(source & offices and (not topics or said & topics) for offices, topics in self._standing)
        return False

    @cached_property
    def _standing(self) -> list[tuple[set[str], set[str]]]:
        lines = (line.lower().replace(",", " ").partition("=") for line in self.lexicon.entries("hedge_standing"))
        return [(set(offices.split()), set(topics.split())) for offices, _, topics in lines]


@lru_cache(maxsize=32)
def _frames(lexicon: Lexicon) -> _Frames:
    return _Frames(lexicon)
