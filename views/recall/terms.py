"""Words as the search index holds them: folded, stemmed, and in pairs where a script has no spaces."""

from __future__ import annotations

import re
import threading
from functools import cache, lru_cache

import Stemmer

from lorefold.world.names import folded, words_of

_CLITIC = re.compile(r"['’]s\b|\b(?:[lLd]|[dn]ell|d?all|sull|un|qu)['’](?=\w)")
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]+")
_CYRILLIC = re.compile(r"[а-яё]", re.I)
_STEMMER_LOCK = threading.Lock()


def words_in(text: str) -> list[str]:
    if "'" in text or "’" in text:
        text = _CLITIC.sub("", text)
    return words_of(text if text.isascii() else _UNSPACED.sub(_in_pairs, text))


def _in_pairs(run: re.Match[str]) -> str:
    return f" {' '.join(run[0][at : at + 2] for at in range(max(1, len(run[0]) - 1)))} "


@lru_cache(maxsize=1 << 18)
def term_of(word: str) -> str:
    """The script alone picks the stemmer, so that a word has one term wherever it stands."""
    if not word.isascii() and _CYRILLIC.match(word):
        return stem_of(word.casefold().replace("ё", "е"), "russian")
    return stem_of(folded(word), "english")


def stem_of(word: str, language: str) -> str:
    """The word itself, if the library has no stemmer for the language."""
    stemmer = _stemmer(language)
    with _STEMMER_LOCK:
        return str(stemmer.stemWord(word)) if stemmer else word


@cache
def _stemmer(language: str) -> Stemmer.Stemmer | None:
    try:
        return Stemmer.Stemmer(language, 0)
    except KeyError:  # Polish and Czech came with later releases
        return None


def terms_in(text: str) -> list[str]:
    return list(map(term_of, words_in(text)))
