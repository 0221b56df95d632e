"""Finds the writing in an SVG, and where it stands once every transform is applied."""

from __future__ import annotations

import math
import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from lorefold.ingest.files.safe_xml import line_of, parse_xml, tag_name
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.hiding import UNSHOWN_CSS
from lorefold.ingest.readers.json_value import JsonValue, point_of

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_FONT_SIZE = re.compile(r"font-size\s*:\s*([^;]+)")
_PIXELS_PER = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "pt": 96 / 72, "pc": 16.0}
_NOT_DRAWN = frozenset({"defs", "symbol", "pattern", "mask", "clipPath", "marker", "metadata"})
_LAYER_NAME = "{http://www.inkscape.org/namespaces/inkscape}label"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_SAMPLES = 8


class SvgText(NamedTuple):
    """`groups` names the groups and layers around it, innermost first. `size` is 0 where none is given."""

    text: str
    at: Point | None
    id: str
    groups: list[str]
    size: float
    hidden: bool
    locator: str


def svg_size(text: str) -> Point | None:
    """The size at which a browser shows it."""
    root = parse_xml(text, forgiving=True)
    return _stated_size(root) or svg_frame(root)[1]


def svg_frame(root: Element) -> tuple[Point, Point | None]:
    """The origin and the size of the drawing, in its own units."""
    box = _NUMBER.findall(root.get("viewBox", ""))
    return JsonValue(box).point or (0, 0), JsonValue(box[2:]).point or _stated_size(root)


def svg_texts(root: Element) -> Iterator[SvgText]:
    paths = {path.get("id", ""): path for path in root.iter("{*}path")}
    for element in root.iter("{*}text", "{*}flowRoot"):
        lineage = [element, *element.iterancestors()]
        text = " ".join("".join(_pieces(element)).split())
        if not text or any(tag_name(node) in _NOT_DRAWN for node in lineage):
            continue
        at = _anchor(element, paths)
        for node in lineage[:-1]:
            at = _transformed(at, node)
        groups = [name for node in lineage[1:-1] if (name := node.get(_LAYER_NAME) or node.get("id"))]
        hidden = any(map(_is_unshown, lineage))
        yield SvgText(text, at, element.get("id", ""), groups, _font_size(lineage), hidden, line_of(element))


def _is_unshown(node: Element) -> bool:
    is_off = node.get("display") == "none" or node.get("visibility") == "hidden"
    return is_off or bool(UNSHOWN_CSS.search(node.get("style", "")))


def _pieces(element: Element) -> Iterator[str]:
    """A span that starts a new line starts a new word; one that only shifts along the line is kerning."""
    yield element.text or ""
    line = element.get("y")
    for child in element:
        if tag_name(child) in ("tspan", "textPath", "flowPara", "flowSpan", "a"):
            moves_down = child.get("y", line) != line or _first(child.get("dy")) or "line" in child.values()
            line = child.get("y", line)
            yield " " if moves_down or tag_name(child) == "flowPara" or _restarts_line(child) else ""
            yield from _pieces(child)
        yield child.tail or ""


def _restarts_line(span: Element) -> bool:
    before = span.getprevious()
    return before is not None and "x" in span.attrib and span.get("x") == before.get("x")


def _anchor(text: Element, paths: dict[str, Element]) -> Point | None:
    for on_path in text.iter("{*}textPath"):
        path = paths.get((on_path.get("href") or on_path.get(_XLINK) or "#")[1:])
        offset = on_path.get("startOffset", "")
        share = _first(offset) / 100 if offset.endswith("%") and _first(offset) else 0.5
        return None if path is None else _transformed(_along(path.get("d", ""), share), path)
    placed = next((node for node in text.iter() if "x" in node.attrib or "y" in node.attrib), text)
    width, height = _extent(text.getroottree().getroot())
    return _coordinate(placed.get("x", ""), width), _coordinate(placed.get("y", ""), height)


def _extent(root: Element) -> Point:
    return svg_frame(root)[1] or (0, 0)


def _coordinate(value: str, extent: float) -> float:
    return _first(value) * extent / 100 if value.endswith("%") else _pixels(value)


def _along(outline: str, share: float) -> Point | None:
    from svgelements import Move, Path

    try:
        segments = [segment for segment in Path(outline) if not isinstance(segment, Move)]
        points = [_xy(segment.point(step / _SAMPLES)) for segment in segments for step in range(_SAMPLES + 1)]
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
        return None
    distances = [0.0, *accumulate(math.dist(start, end) for start, end in pairwise(points))]
    return points[min(bisect_left(distances, distances[-1] * share), len(points) - 1)] if points else None


def _transformed(at: Point | None, node: Element) -> Point | None:
    if at and tag_name(node) == "svg":
        (left, top), size = svg_frame(node)
        shown = _stated_size(node)
        scale = min(shown[0] / size[0], shown[1] / size[1]) if shown and size and all(size) else 1
        at = _pixels(node.get("x", "")) + (at[0] - left) * scale, _pixels(node.get("y", "")) + (at[1] - top) * scale
    if at is None or not (transform := node.get("transform")):
        return at
    from svgelements import Matrix

    try:
        return point_of(*_xy(Matrix(transform).point_in_matrix_space(at)))
    except (ValueError, TypeError, IndexError, ArithmeticError):
        return None


def _font_size(lineage: list[Element]) -> float:
    for node in lineage:
        styled = _FONT_SIZE.search(node.get("style", ""))
        if (size := styled[1] if styled else node.get("font-size", "")) and not size.endswith(("%", "em")):
            return _pixels(size)
    return 0


def _stated_size(root: Element) -> Point | None:
    width, height = (0 if "%" in (side := root.get(name, "")) else _pixels(side) for name in ("width", "height"))
    return (width, height) if width > 0 and height > 0 else None


def _pixels(length: str) -> float:
    return _first(length) * _PIXELS_PER.get(length.strip()[-2:], 1.0)


def _first(numbers: str | None) -> float:
    found = _NUMBER.search(numbers or "")
    return float(found[0]) if found else 0.0


def _xy(position: Any) -> Point:
    return float(position.x), float(position.y)
