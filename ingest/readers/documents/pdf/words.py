"""A page's words, from PDFium. Positions are asked for a word at a time, which costs a fraction of each letter's."""

from __future__ import annotations

import ctypes
import math
import re
from collections import deque
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from lorefold.ingest.readers.documents.pdf.glyph_names import MEANINGLESS, GlyphNames, without_subset
from lorefold.ingest.readers.documents.pdf.model import SCANNED, Font, Word

_LINE_END_HYPHEN = "\ufffe"  # PDFium's mark, which no line break follows
_REPEAT = "\uffff"  # ours, for a letter that was drawn before
_RECENT_TWINS = 16
_WORD = re.compile(f"[^ \t\r\n\xa0{_REPEAT}{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?|{_LINE_END_HYPHEN}")
_DOUBLED = re.compile(r"(\w)\1(\D)\2")
_BOLD = re.compile(r"bold|black|heavy|demi|-medi$|-mediital|-bd|^cmb|^cmssbx|^sf[bs]x|^lin\w+[ot][bz]i?$", re.I)
_NOT_BOLD = re.compile(r"regular|roman|light|book|medium|regu", re.I)
_ITALIC = re.compile(r"ital|obli|slant|(?-i:It$)|^cm(?:bx)?ti|^sf[tb]i|^lin\w+[ot][bz]?i$", re.I)
_LIGATURES = ("fi", "fl", "ff", "ft", "Th", "ﬁ", "ﬂ", "ﬀ", "ﬃ", "ﬄ")
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18
_OUTLINED, _INVISIBLE = 2, 3  # text rendering modes
_SYMBOL_FONT = re.compile(r"symbol|dings|dingbat", re.I)
_SHIFTED_ASCII = {0xF000 + code: code for code in range(0x20, 0x7F)}


class WordReader:
    def __init__(
        self,
        text_page: Any,
        frame: tuple[float, float, float, float],
        glyph_names: GlyphNames,
        unshown: set[int | None],
    ) -> None:
        """`frame` is the page's left, bottom, right and top. `unshown` are the addresses of hidden objects."""
        from pypdfium2 import raw

        self.raw, self.page, self.handle, self.frame = raw, text_page, text_page.raw, frame
        self.glyph_names, self.unshown = glyph_names, unshown
        self.box, self.x, self.y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        # Addresses as plain numbers are far cheaper to get and compare than ctypes pointers.
        self.object_at = ctypes.cast(
            raw.FPDFText_GetTextObject, ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
        )
        self.address = ctypes.cast(self.handle, ctypes.c_void_p).value
        self.fonts: dict[int | None, Font] = {}
        self.distinct: dict[Font, Font] = {}

    def words(self) -> list[Word]:
        """In the order in which they are drawn."""
        text = self._text()
        words = self._words(text)
        fonts = _fonts_drawn_twice(words)
        return self._words(self._without_repeats(text, fonts)) if fonts else words

    def _words(self, text: str) -> list[Word]:
        words: list[Word] = []
        for found in _WORD.finditer(text):
            start, end = found.span()
            spaced = text[start - 1 : start] not in (_LINE_END_HYPHEN, _REPEAT)
            for first, last, font in self._runs(start, end):
                word = self._word(text, first, last, font)
                word.spaced = spaced and first == start
                if word.spaced and words and self._is_false_space(words[-1], word, start - 1):
                    word.spaced = False
                words.append(word)
        return words

    def _text(self) -> str:
        """One character for each of PDFium's, so that an index means the same in both."""
        count = self.page.count_chars()
        text: str = self.page.get_text_range() if count else ""
        if len(text) == count and max(text, default="") <= "\uffff":
            return text
        codes = (self.raw.FPDFText_GetUnicode(self.handle, at) for at in range(count))
        text = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes)
        return re.sub("\x02", lambda m: _LINE_END_HYPHEN if self._is_hyphen(m.start()) else m[0], text)

    def _is_hyphen(self, at: int) -> bool:
        return bool(self.raw.FPDFText_IsHyphen(self.handle, at) == 1)

    def _runs(self, start: int, end: int) -> Iterator[tuple[int, int, Font]]:
        font = self._font(start)
        if font is self._font(end - 1):
            yield start, end, font
            return
        for font, run in groupby(range(start, end), self._font):
            places = list(run)
            yield places[0], places[-1] + 1, font

    def _font(self, at: int) -> Font:
        drawn_by = self.object_at(self.address, at)
        if drawn_by not in self.fonts:
            font = self._describe(at)
            font = font._replace(hidden=True) if drawn_by in self.unshown else font
            self.fonts[drawn_by] = self.distinct.setdefault(font, font)
        return self.fonts[drawn_by]

    def _font_name(self, at: int) -> tuple[str, int]:
        """With the font's flags."""
        flags, buffer = ctypes.c_int(), ctypes.create_string_buffer(128)
        self.raw.FPDFText_GetFontInfo(self.handle, at, buffer, len(buffer), flags)
        return without_subset(buffer.value.decode("latin-1")), flags.value

    def _describe(self, at: int) -> Font:
        raw, matrix = self.raw, self.raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self.handle, at, matrix)
        name, flags = self._font_name(at)
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(self.handle, at))
        width = math.hypot(matrix.a, matrix.b) or 1
        size = abs(raw.FPDFText_GetFontSize(self.handle, at) * (matrix.a * matrix.d - matrix.b * matrix.c)) / width
        # Weights are unreliable, so one counts only where the name says nothing.
        is_heavy = flags & _BOLD_FLAG or (not name and raw.FPDFText_GetFontWeight(self.handle, at) >= 600)
        bold = _BOLD.search(name) or mode == _OUTLINED or (is_heavy and not _NOT_BOLD.search(name))
        is_slanted = abs(matrix.a * matrix.c + matrix.b * matrix.d) > 0.1 * width**2
        italic = _ITALIC.search(name) or flags & _ITALIC_FLAG or is_slanted
        family = SCANNED if mode == _INVISIBLE else re.split("[-,]", name)[0]
        turns = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
        return Font(max(round(size, 1), 1), family, bool(bold), bool(italic), turns)

    def _word(self, text: str, start: int, end: int, font: Font) -> Word:
        letters = text[start:end]
        if not (letters.isascii() and letters.isprintable()):
            letters = _decoded(letters, font)
            if MEANINGLESS.search(letters):
                letters = self.glyph_names.spelt(letters, self._font_name(start)[0])
        left, y = self._turned(*self._origin(start), font.turns)
        self.raw.FPDFText_GetLooseCharBox(self.handle, end - 1, box := self.box)
        right = self._turned(box.right, box.top, font.turns)[0]
        if font.turns:
            right = max(right, self._turned(box.left, box.bottom, font.turns)[0])
        return Word(letters, font, left, max(left, right), y)

    def _origin(self, at: int) -> tuple[float, float]:
        self.raw.FPDFText_GetCharOrigin(self.handle, at, self.x, self.y)
        return self.x.value, self.y.value

    def _turned(self, x: float, y: float, turns: int) -> tuple[float, float]:
        left, bottom, right, top = self.frame
        if not turns:
            return x - left, top - y
        return ((y - bottom, x - left), (right - x, y - bottom), (top - y, right - x))[turns - 1]

    def _without_repeats(self, text: str, fonts: set[Font]) -> str:
        """Outlined type draws a letter twice in one place. A true double letter stands beside its twin."""
        letters = list(text)
        drawn: dict[str, deque[tuple[tuple[float, float], int | None]]] = {}
        for at, letter in enumerate(text):
            if not letter.isspace() and (font := self._font(at)) in fonts:
                here, drawn_by = self._origin(at), self.object_at(self.address, at)
                twins = drawn.setdefault(letter, deque(maxlen=_RECENT_TWINS))
                # The letters of a ligature share a place too, but are drawn as one.
                if any(math.dist(here, there) < 0.1 * font.size and other != drawn_by for there, other in twins):
                    letters[at] = _REPEAT
                twins.append((here, drawn_by))
        return "".join(letters)

    def _is_false_space(self, before: Word, word: Word, at: int) -> bool:
        """One that takes no room: inside a ligature, or made up by PDFium for kerning or a jump in the drawing."""
        gap = (word.left - before.right) / word.font.size
        if not -0.4 < gap < 0.08 or abs(word.y - before.y) > 0.2 * word.font.size or word.font.family == SCANNED:
            return False
        if before.font.italic and before.text.endswith(("f", "ﬀ")):  # it leans over a true space
            return False
        return before.text.endswith(_LIGATURES) or bool(self.raw.FPDFText_IsGenerated(self.handle, at) == 1)


def _fonts_drawn_twice(words: list[Word]) -> set[Font]:
    """Those with a word such as "ZZoommbbiiee", or one that starts to the left of the last on the same line."""
    fonts = {word.font for word in words if word.text[0] == word.text[1:2] and _DOUBLED.match(word.text)}
    for before, word in pairwise(words):
        if word.left < before.right - 0.3 * word.font.size and abs(word.y - before.y) < 1:
            fonts |= {before.font, word.font}
    return fonts


def _decoded(letters: str, font: Font) -> str:
    if _SYMBOL_FONT.search(font.family) and len(letters) == 1 and "\uf000" <= letters <= "\uf0ff":
        return "•"
    letters = letters.translate(_SHIFTED_ASCII).replace(_LINE_END_HYPHEN, "-")
    return letters.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
