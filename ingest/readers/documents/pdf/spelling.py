"""Mends words that typesetting broke: at a hyphen, after a drop cap, or at a ligature with no Unicode meaning.

The document's own words decide first, since a dictionary knows none of its names.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from lorefold.ingest.document import Block, Heading, ListItem, Paragraph, Table
from lorefold.ingest.readers.documents.pdf.model import AFTER_DROP_CAP, BROKEN_WORD
from lorefold.ingest.readers.format_words import format_entries

_LIGATURES = ("fi", "fl", "ff", "ffi", "ffl", "ft", "Th")
_PRIVATE = 0xF0000  # control codes wait here, where neither escaping nor white space rules touch them
_PROTECTED = {code: _PRIVATE + code for code in range(1, 32)} | {
    ord(sign): letters for sign, letters in zip("ﬀﬁﬂﬃﬄﬅﬆ", ("ff", "fi", "fl", "ffi", "ffl", "st", "st"), strict=True)
}
_UNKNOWN = "\ufffd\ue000-\uf8ff\U000f0000-\U000f001f"
# What these codes mean in TeX's T1 encoding, where no word says otherwise.
_TEX = {chr(_PRIVATE + code): sign for code, sign in zip(b"\x10\x11\x12\x15\x16", "“”„–—", strict=True)}
_UNKNOWN_SIGN = re.compile(f"[{_UNKNOWN}]")
_ANY_MARK = re.compile(f"[{_UNKNOWN}{BROKEN_WORD}{AFTER_DROP_CAP}]")
_WORD = re.compile(f"(?:[^\\W\\d_]|[{_UNKNOWN}{BROKEN_WORD}{AFTER_DROP_CAP}])+(?:-[^\\W\\d_]+)*")
_COMMON = 3.0  # on wordfreq's Zipf scale: once in a million words
_LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt")
_CONJUNCTIONS = frozenset({"und", "oder"})


def protected(text: str) -> str:
    return text if text.isascii() and text.isprintable() else text.translate(_PROTECTED)


def mend_words(blocks: list[Block]) -> int:
    """Edits the blocks in place, and returns how many signs stayed unknown and now show as U+FFFD."""
    if not any(map(_ANY_MARK.search, _texts(blocks))):
        return 0
    speller = _Speller(blocks)
    for block in blocks:
        if isinstance(block, Table):
            block.rows = [[speller.mended(cell) for cell in row] for row in block.rows]
        elif isinstance(block, Heading | Paragraph | ListItem):
            block.text = speller.mended(block.text)
    return sum(text.count("\ufffd") for text in _texts(blocks))


def _texts(blocks: list[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Table):
            yield from (cell for row in block.rows for cell in row)
        elif isinstance(block, Heading | Paragraph | ListItem):
            yield block.text


def _language_of(text: str) -> str:
    words = text.lower().split()
    votes = {code: sum(map(format_entries(__file__, code).__contains__, words)) for code in _LANGUAGES}
    leader = max(votes, key=votes.__getitem__)
    return leader if votes[leader] >= 3 and votes[leader] > 1.3 * votes["en"] else "en"


class _Speller:
    def __init__(self, blocks: list[Block]) -> None:
        self.words = {word for text in _texts(blocks) for word in _WORD.findall(text.lower())}
        prose = [block.text[:300] for block in blocks[:400] if isinstance(block, Paragraph) and len(block.text) > 150]
        self.language = _language_of(" ".join(prose[:5]))
        votes: dict[str, Counter[str]] = {}
        for word in sorted(self.words):
            if len(signs := _UNKNOWN_SIGN.findall(word)) == 1 and len(word) > 2:
                votes.setdefault(signs[0], Counter())[self._ligature_in(word, signs[0])] += 1
        self.ligatures = {sign: counts.most_common(1)[0][0] for sign, counts in votes.items()}

    def mended(self, text: str) -> str:
        if not _ANY_MARK.search(text):
            return text
        return _WORD.sub(lambda word: word[0] if word[0].isascii() else self._mended_word(word[0]), text)

    def _mended_word(self, word: str) -> str:
        word = _UNKNOWN_SIGN.sub(lambda sign: self._meaning(sign[0], word), word)
        if AFTER_DROP_CAP in word:
            cap, _, rest = word.partition(AFTER_DROP_CAP)
            is_own_word = cap in "AIOEY" and self._frequency(rest) > self._frequency(cap + rest) + 1
            word = f"{cap} {rest}" if is_own_word else cap + rest
        start, *parts = word.split(BROKEN_WORD)
        for part in parts:
            start += self._joint(start, part) + part
        return start

    def _meaning(self, sign: str, word: str) -> str:
        own = self._ligature_in(word, sign) if len(word) > 2 and sign not in _TEX else ""
        return own or _TEX.get(sign) or (len(word) > 1 and self.ligatures.get(sign)) or "\ufffd"

    def _ligature_in(self, word: str, sign: str) -> str:
        word = word.replace(BROKEN_WORD, "").replace(AFTER_DROP_CAP, "")
        best = max(_LIGATURES, key=lambda letters: self._frequency(word.replace(sign, letters)))
        return best if self._frequency(word.replace(sign, best)) else ""

    def _joint(self, start: str, end: str) -> str:
        """What a line-end hyphen between these leaves behind."""
        if not start or not end or (end[0].isupper() and not start.isupper()):
            return "-"
        if f"{start}{end}".lower() in self.words:
            return ""
        if end in _CONJUNCTIONS:
            return "- "
        if f"{start}-{end}".lower() in self.words or "-" in end or not self._hyphenates:
            return "-"
        if self.language != "en" or min(len(start), len(end)) < 3:
            return ""
        are_words = min(self._frequency(start), self._frequency(end)) >= _COMMON
        return "-" if are_words and self._frequency(start + end) < 2.3 else ""

    @cached_property
    def _hyphenates(self) -> bool:
        """Browsers and word processors mostly break a line only at a hyphen that was there, between whole words."""
        breaks = [word.split(BROKEN_WORD) for word in sorted(self.words) if BROKEN_WORD in word.strip(BROKEN_WORD)][:50]
        in_word = sum("".join(parts) in self.words or min(map(self._frequency, parts)) < _COMMON for parts in breaks)
        return in_word > 0.25 * len(breaks)

    def _frequency(self, word: str) -> float:
        from wordfreq import zipf_frequency

        if _ANY_MARK.search(word):
            return 0
        return max(float(zipf_frequency(word, self.language)), _COMMON if word.lower() in self.words else 0)
