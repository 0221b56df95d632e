"""The common words that the type model knows, each with a short code for its meaning."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path

import numpy as np
from wordfreq import top_n_list

from lorefold.decide.kinds.model import LARGEST
from lorefold.decide.lexicon import Lexicon
from lorefold.world.yaml.read import load_yaml
from training.campaigns import Campaign
from training.encoder import word_vectors

MEANINGS = 60  # the numbers in a code that come straight from the encoder; two more for each type follow them
_COMMONEST, _COMMON = 20_000, 60_000
_NEAREST = 3
_UNRELATED = 0.3  # the cosine below which two words have nothing in common


def common_words(campaigns: list[Campaign], lexicon: Lexicon) -> list[str]:
    """The commonest English words, less common ones that three authors write in lower case, and the listed ones."""
    authors: Counter[str] = Counter()
    for campaign in campaigns:
        authors.update({word for note in campaign.notes for word in re.findall(r"\b[a-z]+\b", note.text)})
    ranked = top_n_list("en", _COMMON)
    words = {word for at, word in enumerate(ranked) if at < _COMMONEST or authors[word] >= 3}
    words.update(" ".join([*lexicon.kinds, *lexicon.words("peoples"), *lexicon.words("titles")]).split())
    words.update(*_listed("type_nouns.yaml").values())
    return sorted(word for word in words if re.fullmatch("[a-z]+", word))


def word_codes(words: list[str], types: list[str], lexicon: Lexicon, cache: Path) -> np.ndarray:
    """In whole numbers: the word's main directions of meaning, then how near it is to each type's kinds and topics."""
    vectors = word_vectors(words, cache)
    vectors = vectors - vectors.mean(axis=0)
    variances, directions = (each[..., ::-1][..., :MEANINGS] for each in np.linalg.eigh(vectors.T @ vectors))
    meanings = vectors @ directions / variances**0.25
    meanings *= LARGEST / (4 * meanings.std())
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    nouns, topics = _listed("type_nouns.yaml"), _listed("type_topics.yaml")
    for word, kind in lexicon.kinds.items():
        nouns.setdefault(kind.type, set()).add(word)
    groups = [listed[type_id] for listed in (nouns, topics) for type_id in types]
    nearness = [_nearness(vectors, np.array([word in group for word in words])) for group in groups]
    return np.clip(np.column_stack([meanings, *nearness]).round(), -LARGEST, LARGEST).astype(np.float32)


def _listed(file: str) -> dict[str, set[str]]:
    lists = load_yaml(Path(__file__).with_name(file).read_text(encoding="utf-8"))
    return {type_id: set(words.split()) for type_id, words in lists.items()}


def _nearness(vectors: np.ndarray, is_member: np.ndarray) -> np.ndarray:
    cosines = np.sort(vectors @ vectors[is_member].T, axis=1)[:, -_NEAREST:].mean(axis=1)
    return (np.maximum(cosines - _UNRELATED, 0) + 0.3 * is_member) * LARGEST
