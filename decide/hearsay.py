"""Tells hearsay from fact, one sentence at a time. The words are data: see `vocabulary/hedges.yaml`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from lorefold.decide.decision import Decision, Feature, by_rule
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.scoring import load_scorer

WEIGHTS = Path(__file__).with_name("hearsay_weights.yaml")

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
_FRAMES_OF_CUES = {"legend": "legend_frames", "believe": "belief_frames", "claim": "belief_frames"}
_WORD_CLASSES = ("be", "crowd", "tell", "pronoun", "article", "helper")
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
    return judge_hearsay(sentence, lexicon).answer


def judge_hearsay(sentence: str, lexicon: Lexicon) -> Decision[Hedge | None]:
    """A frame of the vocabulary settles it. Otherwise the model weighs the words around each English cue."""
    frames = _frames(lexicon)
    words = _TOKEN.findall(sentence.lower())
    candidates = [frame for word in words if word in frames.by_key for frame in frames.by_key[word]]
    line = f" {' '.join(words)} "
    for frame in candidates:
        if frame.group == "plain_frames":
            line = frame.pattern.sub(" _ ", line)
    for group, hedge in _HEDGES.items():
        if found := next((m for each in candidates if each.group == group and (m := each.pattern.search(line))), None):
            is_trusted = group == "source_frames" and frames.has_standing(sentence, words)
            return by_rule(_TRUSTED if is_trusted else hedge, group.removesuffix("s"), found[0].strip())
    words = line.split()
    families = [frames.cues[word] for word in words if word in frames.cues]
    if not families:
        return Decision(None, 1.0)
    judged = load_scorer(WEIGHTS).decide(cue_features(words, "?" in sentence, lexicon))
    groups = {_FRAMES_OF_CUES.get(family, "rumor_frames") for family in families}
    hedge = next(hedge for group, hedge in _HEDGES.items() if group in groups)
    return Decision(hedge if judged.answer else None, judged.confidence, judged.reasons)


def cue_features(words: list[str], is_question: bool, lexicon: Lexicon) -> list[Feature]:
    """Each once. `words` are a sentence's, in lower case."""
    frames = _frames(lexicon)
    line = f" {' '.join(words)} "
    likely = (frame for word in words for frame in frames.by_key.get(word, ()) if frame.group == "likely_frames")
    found = {"question": ""} if is_question else {}
    if match := next(filter(None, (frame.pattern.search(line) for frame in likely)), None):
        found["likely_frame"] = match[0].strip()
    words = [word for word in words if word not in lexicon.words("hedge_often")]
    classes = ["start", "start", *(frames.classes.get(word, "other") for word in words), "end", "end"]
    for at, word in enumerate(words):
        if word in frames.cues:
            quote = " ".join(words[max(0, at - 1) : at + 2])
            found |= dict.fromkeys(_around(word, frames.cues[word], classes[at : at + 5]), quote)
            if "crowd" in classes[max(0, at - 4) : at + 2]:
                found[f"many_who_{frames.cues[word]}"] = quote
            if {"be", "helper", "that"}.intersection(classes[at + 3 : at + 8]):
                found[f"{frames.cues[word]}_then_clause"] = found["cue_then_clause"] = quote
    return [Feature(name, 1.0, quote) for name, quote in found.items()]


def _around(word: str, family: str, classes: list[str]) -> Iterator[str]:
    earlier, before, _, after, later = classes
    for cue in (f"word_{word}", family):
        yield from (cue, f"{before}_before_{cue}", f"{cue}_before_{after}")
    yield from (f"{before}_{family}_{after}", f"{family}_then_{after}_{later}", f"{earlier}_{before}_then_{family}")
    yield from (f"{before}_before_cue", f"cue_before_{after}", f"{before}_cue_{after}")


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
        for group in ("plain_frames", "likely_frames", *_HEDGES):
            for spelling in lexicon.entries(group):
                self._add(group, spelling.lower().split())
        lines = (line.replace(",", " ").partition("=") for line in lexicon.entries("hedge_cues"))
        self.cues = {word: family.strip() for family, _, words in lines for word in words.split()}
        self.classes = {word: name for name in _WORD_CLASSES for word in lexicon.entries(f"hedge_{name}")}
        self.classes |= {",": "comma"} | {word: word for word in lexicon.entries("hedge_small")}
        self.ascii_keys = frozenset(key.encode() for key in (*self.by_key, *self.cues))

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
