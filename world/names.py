"""Names as people compare them, and as file systems allow them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Container
from functools import lru_cache

from lorefold.world.digest import digest

FILE_NAME_LIMIT = 100
_SUBJECT_LIMIT = 56  # bytes; leaves room for a tag, a number, and a later change to the longest core type
_TAG_LIMIT = 20

_ARTICLE = re.compile(r"^the\s+(?=\S)|,\s*the$")
_APOSTROPHES = re.compile(r"['’‘`ʼ]")
# For ASCII bytes: small letters and digits, and a space for all else.
TO_BARE_WORDS = bytes(code if chr(code).isalnum() else 32 for code in range(256)).lower()
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+")
_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")


def words_of(text: str) -> list[str]:
    """Runs of letters, digits and their marks, in any script. An apostrophe does not split a word."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return text.split()
    text = _APOSTROPHES.sub("", text)
    if text.isascii():
        return _ASCII_WORD.findall(text)
    text = unicodedata.normalize("NFC", text)
    gaps = {ord(sign): " " for sign in set(text) if unicodedata.category(sign)[0] not in "LNM"}
    return text.translate(gaps).split()


def folded(text: str) -> str:
    """Without case or Latin accents."""
    text = text.casefold()
    return text if text.isascii() else _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text))


@lru_cache(maxsize=1 << 16)
def name_key(name: str) -> str:
    """Equal for two spellings that differ only in case, Latin accents, punctuation or a leading "The"."""
    return phrase_key(name)


def phrase_key(phrase: str) -> str:
    """The `name_key` of running text, which is too seldom met twice to be worth remembering."""
    bare = folded(phrase.strip())
    if bare.isascii() and bare.rstrip(".").replace(" ", "").isalnum() and not bare.startswith("the "):
        return " ".join(bare.rstrip(".").split())
    return " ".join(words_of(_ARTICLE.sub("", bare))) or bare


def slug_key(slug: str) -> str:
    """Equal for two slugs or paths that some file system would confuse."""
    key = slug.lower() if slug.isascii() else unicodedata.normalize("NFKC", slug).casefold()
    return slug if key == slug else key  # so that no second copy is kept


def slug_keys(slugs: Collection[str]) -> set[str]:
    """The `slug_key` of each. They are worked out as one text, which is several times as quick."""
    return set(slug_key("\0".join(slugs)).split("\0")) if slugs else set()


@lru_cache(maxsize=1 << 14)
def tag_of(words: str) -> str:
    """Lower case with hyphens."""
    return "-".join(words_of(words.lower()))


def subject_of(name: str) -> str:
    """The `<Subject>` of a file name. A long name is cut at a word, and marked with a hash of the whole."""
    words = words_of(name)
    if len(words) > 1 and words[0].lower() == "the":
        words = words[1:]
    subject = "-".join(words)
    if not subject:
        return f"Unnamed-{digest(name, 4)}"
    if max(len(subject.encode()), len(subject.lower().encode())) <= _SUBJECT_LIMIT:
        return subject
    cut = _cut_to_bytes(subject, _SUBJECT_LIMIT - 5)
    return f"{cut.rpartition('-')[0] or cut}-{digest(name, 4)}"


def free_stem(name: str, tags: list[str], taken: Container[str]) -> str:
    """`<Subject>-<tag>` with the first of `tags` whose `slug_key` is free, else numbered. The slug is `.lower()`."""
    parent, colon, topic = name.rpartition(": ")
    # "Thornhollow: History" is Thornhollow-history, not Thornhollow-History-history.
    subject = subject_of(parent if colon and tags and tag_of(topic) == tags[0] else name)
    stems = [f"{subject}-{tag}" for tag in map(_short_tag, tags) if tag] or [f"{subject}-lore"]
    stems.sort(key=_stutters)
    for stem in stems:
        if slug_key(stem.lower()) not in taken:
            return stem
    # Doubling, then halving, keeps a thousand namesakes from costing a million look-ups.
    low, high = 1, 2
    while slug_key(f"{stems[0]}-{high}".lower()) in taken:
        low, high = high, high * 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if slug_key(f"{stems[0]}-{middle}".lower()) in taken else (low, middle)
    return f"{stems[0]}-{high}"


def _stutters(stem: str) -> bool:
    """ "Ashen-River-region" reads better than "Ashen-River-river"."""
    *_, last_but_one, last = stem.lower().split("-")
    return last_but_one == last


@lru_cache(maxsize=1 << 10)
def _short_tag(words: str) -> str:
    return _cut_to_bytes(tag_of(words), _TAG_LIMIT)


def _cut_to_bytes(text: str, limit: int) -> str:
    text = text.encode()[:limit].decode(errors="ignore")
    while len(text.lower().encode()) > limit:
        text = text[:-1]
    return text.strip("-")


def label_of(key: str) -> str:
    """`armorClass`, `RULED_BY` and `gm_notes` as a person would write them."""
    label = re.sub(r"(?<=[a-z])(?=[A-Z])|[-_\s]+", " ", key).strip().capitalize()
    return re.sub(r"\b(?:[GgDd]m|[Nn]pc)\b", lambda short: short[0].upper(), label)
