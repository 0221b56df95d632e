"""Text that a PDF holds and does not show: on a layer that is switched off, or under a black box."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from typing import Any

from lorefold.ingest.readers.documents.pdf.model import SCANNED, Area, Word

_SCALE = 1.5  # pixels a point
_EVEN = 24  # shades of grey, of 255; letters that can be read differ from their ground by more
_DARK = 80


class Layers:
    def __init__(self, file: str) -> None:
        self._file = file
        self._off: set[str] | None = None  # read when the first layer is met

    def unshown(self, page: Any) -> set[int | None]:
        """The addresses of the page's objects that lie on a layer which is off."""
        from pypdfium2 import raw

        if self._off == set():
            return set()
        objects = (raw.FPDFPage_GetObject(page.raw, at) for at in range(raw.FPDFPage_CountObjects(page.raw)))
        return {address for drawn in objects for address in self._unshown(drawn, is_off=False)}

    def _unshown(self, drawn: Any, is_off: bool) -> Iterator[int | None]:
        from pypdfium2 import raw

        kind = raw.FPDFPageObj_GetType(drawn)
        if kind not in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM):
            return
        is_off = is_off or any(map(self._is_off, _layers_of(drawn)))
        if is_off:
            yield ctypes.cast(drawn, ctypes.c_void_p).value
        for at in range(raw.FPDFFormObj_CountObjects(drawn)) if kind == raw.FPDF_PAGEOBJ_FORM else ():
            yield from self._unshown(raw.FPDFFormObj_GetObject(drawn, at), is_off)

    def _is_off(self, layer: str) -> bool:
        self._off = self._layers_off() if self._off is None else self._off
        return layer in self._off

    def _layers_off(self) -> set[str]:
        """PDFium does not tell which layers are off."""
        from pdfminer.pdfdocument import PDFDocument
        from pdfminer.pdfparser import PDFParser
        from pdfminer.pdftypes import dict_value, list_value, str_value
        from pdfminer.utils import decode_text

        with open(self._file, "rb") as stream:
            layers = dict_value(PDFDocument(PDFParser(stream)).catalog.get("OCProperties", {}))
            settings = dict_value(layers.get("D", {}))

            def names(owner: dict[str, Any], key: str) -> set[str]:
                return {decode_text(str_value(dict_value(each).get("Name"))) for each in list_value(owner.get(key, []))}

            starts_off = getattr(settings.get("BaseState"), "name", "") == "OFF"
            return names(layers, "OCGs") - names(settings, "ON") if starts_off else names(settings, "OFF")


def _layers_of(drawn: Any) -> Iterator[str]:
    from pypdfium2 import raw

    for at in range(raw.FPDFPageObj_CountMarks(drawn)):
        mark = raw.FPDFPageObj_GetMark(drawn, at)
        name, size = (raw.FPDF_WCHAR * 256)(), ctypes.c_ulong()
        if raw.FPDFPageObjMark_GetParamStringValue(mark, b"Name", name, ctypes.sizeof(name), size):
            yield bytes(name)[: size.value - 2].decode("utf-16-le", "replace")


def is_dark(drawn: Any) -> bool:
    """Of a filled shape."""
    from pypdfium2 import raw

    red, green, blue, alpha = channels = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetFillColor(drawn, *channels)
    return alpha.value > 255 - _EVEN and max(red.value, green.value, blue.value) < _DARK


def blacked_out(page: Any, words: list[Word], boxes: list[Area]) -> list[Word]:
    """The words in a dark box of which nothing shows when the page is drawn. Light type on a dark banner does."""
    suspects = [word for word in words if boxes and _is_upright(word) and any(_holds(box, word) for box in boxes)]
    if not suspects:
        return []
    picture = page.render(scale=_SCALE, rotation=-page.get_rotation() % 360, grayscale=True).to_pil()

    def is_unseen(word: Word) -> bool:
        margin = min(0.15 * (word.right - word.left), 2)
        sides = (word.left + margin, word.y - 0.55 * word.font.size, word.right - margin + 1, word.y + 0.5)
        darkest, lightest = picture.crop([round(side * _SCALE) for side in sides]).convert("L").getextrema()
        return bool(lightest - darkest < _EVEN and lightest < _DARK)

    return [word for word in suspects if is_unseen(word)]


def _is_upright(word: Word) -> bool:
    return not word.font.turns and word.font.family != SCANNED


def _holds(box: Area, word: Word) -> bool:
    return (
        box.left <= (word.left + word.right) / 2 <= box.right and box.top <= word.y - word.font.size / 4 <= box.bottom
    )
