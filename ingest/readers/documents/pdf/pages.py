"""Opens a PDF and reads one page at a time, so that memory does not grow with the book."""

from __future__ import annotations

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from typing import Any

from lorefold.ingest.files.ocr import ocr_available
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.documents.pdf.concealment import Layers, blacked_out, is_dark
from lorefold.ingest.readers.documents.pdf.glyph_names import GlyphNames
from lorefold.ingest.readers.documents.pdf.lines import lines_of
from lorefold.ingest.readers.documents.pdf.model import Area, Line, Page, Word
from lorefold.ingest.readers.documents.pdf.scans import scanned_lines
from lorefold.ingest.readers.documents.pdf.words import WordReader
from lorefold.world.names import name_key

_PAGES_PER_OPENING = 64  # PDFium keeps every font and picture that it has met until the file is closed
_MOST_SHAPES = 5000  # more is a drawing, not a page with tables
_OUTLINED_TEXT = 50  # shapes; a page with no text and this many may be text turned into curves
_STAMP = 40  # letters; a scanner's stamp or a page number on a picture of a page
_SHORT_BOOK = 12  # pages
_THIN = 2.5
_GARBLED = re.compile(r"[a-z](?:[,;:!?][A-Za-z]|[A-Z]|\d+[a-z]{2})|[A-Z]\d[a-z]|/[,;]")  # within a word
_MOST_GARBLED = 0.15  # of a page's words


class PdfFile:
    def __init__(self, file: str) -> None:
        self._file = file
        self._pdf = _open(file)
        self._pages_read = 0
        self._glyph_names = GlyphNames(file)
        self._layers = Layers(file)
        self.page_count = len(self._pdf)
        self.title = " ".join(self._pdf.get_metadata_value("Title").split())
        self.without_text: set[int] = set()  # page numbers that need OCR, where it is not installed
        self.pictures: set[int] = set()  # pages with only a picture, in a book whose text is typeset
        self.garbled: set[int] = set()  # pages whose text some earlier OCR misread, where ours is not installed
        self.by_ocr: set[int] = set()
        self.damaged: set[int] = set()

    def close(self) -> None:
        self._pdf.close()

    def bookmarks(self) -> dict[tuple[int, str], int]:
        """The depth of each bookmark, by its page number and the `name_key` of its title."""
        depths = {}
        for bookmark in self._pdf.get_toc():
            destination = bookmark.get_dest()
            if destination and (index := destination.get_index()) is not None:
                depths[index + 1, name_key(bookmark.get_title())] = bookmark.level
        return depths

    def page(self, number: int) -> Page:
        from pypdfium2 import PdfiumError

        self._pages_read += 1
        if self._pages_read % _PAGES_PER_OPENING == 0:
            self._pdf.close()
            self._pdf = _open(self._file)
        try:
            with closing(self._pdf[number - 1]) as source:
                return self._read(source, number)
        except PdfiumError:
            self.damaged.add(number)
            return Page(number, 0, [])

    @cached_property
    def _is_scan(self) -> bool:
        """Or it has so few pages that any one of them matters."""
        sample = range(0, self.page_count, max(1, self.page_count // _SHORT_BOOK))
        bare = sum(self._pdf[at].get_textpage().count_chars() < _STAMP for at in sample)
        return self.page_count < _SHORT_BOOK or 3 * bare >= len(sample)

    def _read(self, source: Any, number: int) -> Page:
        left, bottom, right, top = frame = source.get_bbox()
        with closing(source.get_textpage()) as text_page:
            words = WordReader(text_page, frame, self._glyph_names, self._layers.unshown(source)).words()
        turns = Counter(word.font.turns for word in words).most_common(1)[0][0] if words else 0
        drawing = _Drawing(source, left, top)
        page = Page(number, right - left if turns % 2 else top - bottom, [], [] if turns else drawing.rules)
        _read_annotations(source, page)
        boxes = drawing.dark_boxes + [Area(a - left, top - d, c - left, top - b) for a, b, c, d in _covers(source)]
        covered = set(map(id, blacked_out(source, words, boxes)))
        if hidden := [word for word in words if word.font.hidden or id(word) in covered]:
            page.remarks.append(" ".join(line.text for line in lines_of(hidden, [])))
            words = [word for word in words if not word.font.hidden and id(word) not in covered]
        page.lines = lines_of(words, [] if turns else drawing.dots)
        is_picture = drawing.pictured > 0.5 * (right - left) * (top - bottom)
        if drawing.pictured and _is_garbled(page.lines):
            if not (ocr_available() and self._read_by_ocr(source, page)):
                self.garbled.add(number)
                page.lines = [line for line in page.lines if not _GARBLED.search(line.text)]
        elif _needs_ocr(words, is_picture, bool(drawing.pictured) or drawing.shapes > _OUTLINED_TEXT):
            if len(words) < _STAMP and not self._is_scan:
                self.pictures.add(number)
            elif not ocr_available():
                self.without_text.add(number)
            else:
                self._read_by_ocr(source, page)
        return page

    def _read_by_ocr(self, source: Any, page: Page) -> bool:
        if lines := scanned_lines(source):
            self.by_ocr.add(page.number)
            page.height, page.lines, page.rules = source.get_height(), lines, []
        return bool(lines)


def _open(file: str) -> Any:
    from pypdfium2 import PdfDocument, PdfiumError, raw

    try:
        return PdfDocument(file)
    except PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("it is password-protected; open it and save or print a copy with no password") from None
        raise InputError("it is not a readable PDF; it may be damaged or cut short") from None


def _needs_ocr(words: list[Word], is_picture: bool, is_drawn_on: bool) -> bool:
    letters = "".join(word.text for word in words[:200])
    if len(letters) < _STAMP:
        return is_picture or (is_drawn_on and not letters)
    # Fonts with no map to Unicode give control codes in place of letters.
    return sum(not letter.isprintable() or letter == "\ufffd" for letter in letters) > 0.3 * len(letters)


def _is_garbled(lines: list[Line]) -> bool:
    """Whether it is the text that a scanner has made of handwriting or blackletter."""
    words = [word for line in lines for word in line.text.split() if len(word) > 2]
    return len(words) >= _STAMP and sum(map(bool, map(_GARBLED.search, words))) > _MOST_GARBLED * len(words)


class _Drawing:
    """What a page shows besides text."""

    def __init__(self, source: Any, left: float, top: float) -> None:
        from pypdfium2 import raw

        self.rules: list[Area] = []
        self.dots: list[Area] = []
        self.dark_boxes: list[Area] = []
        self.pictured = 0.0  # square points
        self.shapes = 0
        sides = [ctypes.c_float() for _ in range(4)]
        fill, stroke = ctypes.c_int(), ctypes.c_int()
        for at in range(raw.FPDFPage_CountObjects(source.raw)):
            drawn = raw.FPDFPage_GetObject(source.raw, at)
            kind = raw.FPDFPageObj_GetType(drawn)
            if kind == raw.FPDF_PAGEOBJ_TEXT or not raw.FPDFPageObj_GetBounds(drawn, *sides):
                continue
            area = Area(sides[0].value - left, top - sides[3].value, sides[2].value - left, top - sides[1].value)
            if kind != raw.FPDF_PAGEOBJ_PATH:
                self.pictured += (area.right - area.left) * (area.bottom - area.top)
                continue
            self.shapes += 1
            if self.shapes > _MOST_SHAPES:
                self.rules, self.dots = [], []
                return
            raw.FPDFPath_GetDrawMode(drawn, fill, stroke)
            if (
                fill.value
                and area.bottom - area.top > 2 * _THIN
                and raw.FPDFPath_CountSegments(drawn) < 10
                and is_dark(drawn)
            ):
                self.dark_boxes.append(area)
            self._add(area, is_box=bool(stroke.value) and raw.FPDFPath_CountSegments(drawn) in (4, 5))

    def _add(self, area: Area, is_box: bool) -> None:
        left, top, right, bottom = area
        short, long = sorted((right - left, bottom - top))
        if short > 2 and long < 7 and long - short < 0.5:
            self.dots.append(area)
        elif short <= _THIN and long > 5:
            self.rules.append(area)
        elif is_box:
            self.rules += [Area(left, y, right, y) for y in (top, bottom)]
            self.rules += [Area(x, top, x, bottom) for x in (left, right)]


def _read_annotations(source: Any, page: Page) -> None:
    from pypdfium2 import raw

    for annotation in _annotations(source):
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind == raw.FPDF_ANNOT_WIDGET and (value := _string(annotation, b"V")) not in ("", "Off"):
            page.entries.append((_string(annotation, b"TU") or _string(annotation, b"T"), value))
        elif kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP) and (remark := _string(annotation, b"Contents")):
            page.remarks.append(remark)


def _covers(source: Any) -> Iterator[tuple[float, float, float, float]]:
    """The left, bottom, right and top of each annotation that a viewer may have been used to black text out with."""
    from pypdfium2 import raw

    for annotation in _annotations(source):
        is_cover = raw.FPDFAnnot_GetSubtype(annotation) in (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_HIGHLIGHT)
        if is_cover and raw.FPDFAnnot_GetRect(annotation, box := raw.FS_RECTF()):
            yield box.left, box.bottom, box.right, box.top


def _annotations(source: Any) -> Iterator[Any]:
    from pypdfium2 import raw

    for at in range(raw.FPDFPage_GetAnnotCount(source.raw)):
        annotation = raw.FPDFPage_GetAnnot(source.raw, at)
        yield annotation
        raw.FPDFPage_CloseAnnot(annotation)


def _string(annotation: Any, key: bytes) -> str:
    from pypdfium2 import raw

    size = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    buffer = ctypes.create_string_buffer(size)
    raw.FPDFAnnot_GetStringValue(annotation, key, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "replace").replace("\r\n", "\n").replace("\r", "\n").strip()
