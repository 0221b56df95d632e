"""Attachments as they are published. A drawing loses whatever could run as script or fetch from the web."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from lorefold.views.audience.audience import Audience
from lorefold.views.publishing.picture_notes import without_notes
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.pictures import PictureError, for_browser

if TYPE_CHECKING:
    from lxml.etree import _Element

_TIFF = (".tif", ".tiff")
_INERT_SUFFIXES = PICTURE_SUFFIXES | {".pdf", ".mp3", ".ogg", ".wav", ".mp4", ".webm"}
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWING_ELEMENTS = re.compile(
    "svg|g|defs|symbol|use|switch|a|title|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image"
    "|marker|pattern|mask|clipPath|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+"
)
_LOCAL_ADDRESS = re.compile(r"#|data:image/(?:png|jpeg|gif|webp)[;,]")
_FETCH = re.compile(r"@import[^;]*;?|url\(\s*(?![\s\"']*(?:#|data:))[^)]*\)", re.I)
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_EDITORS_ATTRIBUTE = re.compile(r"\{(?!http://www\.w3\.org/)|data-|aria-|.*title$")
_NAME_IN_USE = re.compile(r"[#.]([^\W\d][\w-]*)")


def is_picture(path: str) -> bool:
    return PurePosixPath(path).suffix.lower() in PICTURE_SUFFIXES


def published_path(path: str) -> str:
    """A TIFF is published as a JPEG, since browsers do not show it."""
    return f"{path}.jpg" if path.lower().endswith(_TIFF) else path


def published_bytes(audience: Audience, path: str) -> bytes:
    """The file at a `published_path`. Raises PictureError to say why it cannot be published."""
    stored = path.removesuffix(".jpg") if path.removesuffix(".jpg").lower().endswith(_TIFF) else path
    suffix = PurePosixPath(stored).suffix.lower()
    if suffix not in _INERT_SUFFIXES:
        raise PictureError("it is a kind of file that a browser might run")
    if not (content := audience.picture(stored)):
        raise PictureError("the file is missing")
    if suffix != ".svg":
        shown = content if stored == path else for_browser(content).content
        return without_notes(shown) if audience.players else shown
    if drawing := inert_svg(content, audience.players, lettered=not audience.hides_lettering(stored)):
        return drawing
    raise PictureError("it is not a drawing that can be read")


def publishable(audience: Audience, path: str) -> bytes | None:
    try:
        return published_bytes(audience, path)
    except PictureError:
        return None


def inert_svg(content: bytes, for_players: bool = False, lettered: bool = True) -> bytes | None:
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
    if for_players:
        _drop_unseen(root, lettered)
        _drop_names(root)
        etree.cleanup_namespaces(root)
    return etree.tostring(root, encoding="utf-8")


def _drop_unseen(root: _Element, lettered: bool) -> None:
    """Layers that are switched off, and the titles that editors add."""
    unwanted = {"title", *(() if lettered else ("text",))}
    for element in list(root.iter()):
        looks = f"{element.get('style')};display:{element.get('display')};visibility:{element.get('visibility')}"
        parent = element.getparent()
        if parent is not None and (str(element.tag).removeprefix(_SVG) in unwanted or _UNSEEN.search(looks)):
            parent.remove(element)


def _drop_names(root: _Element) -> None:
    """People name shapes for what they show, so ids and classes are numbered instead."""
    names = (name for element in root.iter() for key in ("id", "class") for name in element.get(key, "").split())
    numbered = {name: f"n{number}" for number, name in enumerate(dict.fromkeys(names))}

    def renamed(text: str) -> str:
        return _NAME_IN_USE.sub(lambda found: found[0][0] + numbered.get(found[1], found[1]), text)

    for element in root.iter():
        if str(element.tag).endswith("style"):
            element.text = renamed(element.text or "")
        for key, value in ((str(key), str(value)) for key, value in element.items()):
            if _EDITORS_ATTRIBUTE.match(key):
                del element.attrib[key]
            elif key in ("id", "class"):
                element.set(key, " ".join(numbered[name] for name in value.split()))
            elif "url(" in value or (key.endswith("href") and value.startswith("#")):
                element.set(key, renamed(value))
