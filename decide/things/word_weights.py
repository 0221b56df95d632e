"""What a name's English words are worth by themselves: "Lantern" speaks for a thing, and "Tactics" against one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from lorefold.decide.decision import Feature
from lorefold.decide.lexicon import Lexicon
from lorefold.world.yaml.read import load_yaml

ITS_WORDS = "its_words"


def word_evidence(question: Literal["title", "mention"], keys: Sequence[str], lexicon: Lexicon) -> Feature:
    head, others = head_and_others(keys, lexicon)
    of_heads, of_others = _tables(question)["head"], _tables(question)["other"]
    value = of_heads.get(head, 0.0) + sum(of_others.get(word, 0.0) for word in others) / max(1, len(others))
    return Feature(ITS_WORDS, value, " ".join(keys))


def head_and_others(keys: Sequence[str], lexicon: Lexicon) -> tuple[str, list[str]]:
    """The head of "Old Bell of Dun" is "bell". Words of another language have no weights."""
    words = [word for key in keys for word in key.split()]
    if lexicon.language != "en" or not words:
        return "", []
    joiners = lexicon.words("joiners")
    end = lexicon.head_end(words)
    return words[end - 1], [word for word in (*words[: end - 1], *words[end:]) if word not in joiners]


@cache
def _tables(question: str) -> dict[str, dict[str, float]]:
    file = Path(__file__).with_name(f"{question}_words.yaml")
    return {
        name: {word: float(weight) for weight, words in table.items() for word in words.split()}
        for name, table in load_yaml(file.read_text(encoding="utf-8")).items()
    }
