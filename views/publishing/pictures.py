"""Attachments as they are published. A drawing loses whatever could run as script or fetch from the web."""

from __future__ import annotations

import io
import re
from pathlib import PurePosixPath

from lorefold.views.audience.audience import Audience

PICTURE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".svg"})
_INERT_SUFFIXES = PICTURE_SUFFIXES | {".tif", ".tiff", ".pdf", ".mp3", ".ogg", ".wav", ".mp4", ".webm"}
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWING_ELEMENTS = re.compile(
    "svg|g|defs|symbol|use|switch|a|title|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image"
    "|marker|pattern|mask|clipPath|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+"
)
_LOCAL_ADDRESS = re.compile(r"#|data:image/(?:png|jpeg|gif|webp)[;,]")
_FETCH = re.compile(r"@import[^;]*;?|url\(\s*(?![\s\"']*(?:#|data:))[^)]*\)", re.I)


def is_picture(path: str) -> bool:
    return PurePosixPath(path).suffix.lower() in PICTURE_SUFFIXES


def publishable(audience: Audience, path: str) -> bytes | None:
    """None for a file that is missing, or of a kind that a browser might run."""
    suffix = PurePosixPath(path).suffix.lower()
    content = audience.picture(path) if suffix in _INERT_SUFFIXES else None
    return inert_svg(content) if content and suffix == ".svg" else content


def inert_svg(content: bytes) -> bytes | None:
    """Only drawing elements, with no event handlers and no outside addresses. None if it is not a drawing."""
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError:
        return None
    if root.tag not in ("svg", f"{_SVG}svg"):
        return None
    for element in list(root.iter()):
        parent = element.getparent()
        if parent is not None and not _DRAWING_ELEMENTS.fullmatch(str(element.tag).removeprefix(_SVG)):
            parent.remove(element)
            continue
        if str(element.tag).endswith("style"):
            element.text = _FETCH.sub("", element.text or "")
        for key, value in element.items():
            name, text = str(key).rpartition("}")[2].lower(), str(value)
            if name.startswith("on") or _FETCH.search(text) or (name == "href" and not _LOCAL_ADDRESS.match(text)):
                del element.attrib[key]
    return etree.tostring(root, encoding="utf-8")


def size_of(content: bytes) -> tuple[int, int] | None:
    """A raster picture's width and height, from its header."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content)) as picture:
            return picture.size
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
