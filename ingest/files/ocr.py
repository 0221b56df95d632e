"""Text in pictures, read on this machine by RapidOCR. It comes with the `ocr` extra, whose wheel holds its models."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

from lorefold.ingest.limits import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

HOW_TO_GET_OCR = (
    "install lorefold with its ocr extra: pip install '.[ocr]' in its checkout, "
    "or pip install 'lorefold[ocr] @ git+<the address of its repository>'"
)

Point = tuple[float, float]


class TextBox(NamedTuple):
    """One line of text. `corners` are in pixels, clockwise from its top left; `confidence` is from 0 to 1."""

    text: str
    confidence: float
    corners: tuple[Point, Point, Point, Point]


def ocr_available() -> bool:
    return all(find_spec(module) for module in ("rapidocr", "onnxruntime"))


def read_text(image: Image) -> list[TextBox]:
    """Every line found, from the top down. Raises InputError, saying how to get it, where OCR is not installed."""
    found = _engine()(_on_white(image))
    if found.boxes is None or not found.txts:
        return []
    boxes = []
    for text, confidence, corners in zip(found.txts, found.scores, found.boxes, strict=True):
        first, second, third, fourth = ((float(x), float(y)) for x, y in corners)
        if text.strip():
            boxes.append(TextBox(text.strip(), float(confidence), (first, second, third, fourth)))
    return boxes


@cache
def _engine() -> Any:
    if not ocr_available():
        raise InputError(f"reading text in a picture needs OCR; {HOW_TO_GET_OCR}")
    try:
        from rapidocr import RapidOCR

        return RapidOCR(params={"Global.log_level": "critical"})
    except (ImportError, OSError) as error:  # OpenCV needs system libraries that a bare server may lack
        raise InputError(f"OCR is installed but did not start: {error}") from None


def _on_white(image: Image) -> Image:
    """Dropping transparency would turn black lettering on a clear ground all black."""
    from PIL import Image as pictures

    if not image.has_transparency_data:
        return image.convert("RGB")
    return pictures.alpha_composite(pictures.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
