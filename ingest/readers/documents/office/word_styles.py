"""Word's styles and numbering. A style's id is in the author's language, but its name is always English."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.readers.documents.spans import Style
from lorefold.ingest.readers.hiding import is_secret_name

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_HEADING_NAME = re.compile(r"heading ?([1-9])")
_SWITCHES = {
    f"{W}b": "bold",
    f"{W}i": "italic",
    f"{W}strike": "struck",
    f"{W}dstrike": "struck",
    f"{W}vanish": "secret",
}
_LONGEST_ANCESTRY = 20


def value_of(element: Element | None, path: str) -> str:
    """The `w:val` of the descendant at a path such as "pPr/pStyle"."""
    found = None if element is None else element.find(W + path.replace("/", f"/{W}"))
    return "" if found is None else found.get(f"{W}val", "")


def formatted(style: Style, run_properties: Element | None) -> Style:
    for setting in () if run_properties is None else run_properties:
        value = setting.get(f"{W}val", "")
        if switch := _SWITCHES.get(setting.tag):
            style = style._replace(**{switch: value not in ("0", "false", "off")})  # type: ignore[arg-type]
        elif setting.tag == f"{W}vertAlign":
            style = style._replace(raised=value == "superscript")
        elif setting.tag == f"{W}sz" and value.isdecimal():
            style = style._replace(size=int(value) / 2)
    return style


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get(f"{W}styleId", ""): style for style in root.iterchildren(f"{W}style")}
        self._ancestries: dict[str, list[Element]] = {}
        defaults = (s for s in self._by_id.values() if s.get(f"{W}default") and s.get(f"{W}type") == "paragraph")
        self.default_id = next((style.get(f"{W}styleId", "") for style in defaults), "")
        self.base = formatted(Style(size=10), root.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr"))

    def ancestry(self, style_id: str) -> list[Element]:
        """The style, and then those that it is based on."""
        if style_id not in self._ancestries:
            chain: list[Element] = []
            style = self._by_id.get(style_id)
            while style is not None and len(chain) < _LONGEST_ANCESTRY:
                chain.append(style)
                style = self._by_id.get(value_of(style, "basedOn"))
            self._ancestries[style_id] = chain
        return self._ancestries[style_id]

    def name(self, style_id: str) -> str:
        return (value_of(self._by_id.get(style_id), "name") or style_id).lower()

    def applied(self, style_id: str, outer: Style) -> Style:
        for style in reversed(self.ancestry(style_id)):
            outer = formatted(outer, style.find(f"{W}rPr"))
        return outer._replace(secret=True) if style_id and any(map(is_secret_name, self._names(style_id))) else outer

    def setting(self, paragraph: Element, style_id: str, path: str) -> str:
        """A paragraph's own setting, else that of its style."""
        return next(filter(None, (value_of(owner, path) for owner in (paragraph, *self.ancestry(style_id)))), "")

    def heading_level(self, paragraph: Element, style_id: str) -> int:
        if outline := self.setting(paragraph, style_id, "pPr/outlineLvl"):
            return int(outline) + 1 if outline in "012345678" and len(outline) == 1 else 0
        return next((int(found[1]) for name in self._names(style_id) if (found := _HEADING_NAME.fullmatch(name))), 0)

    def _names(self, style_id: str) -> Iterator[str]:
        yield self.name(style_id)
        yield from (value_of(style, "name").lower() for style in self.ancestry(style_id))


class Numbering:
    """Counts list entries as Word does, since their numbers are not in the text."""

    def __init__(self, root: Element) -> None:
        shapes = {shape.get(f"{W}abstractNumId"): shape for shape in root.iterchildren(f"{W}abstractNum")}
        self._levels: dict[tuple[str, str], Element] = {}
        self._restarts: dict[tuple[str, str], str] = {}
        self._counts: dict[str, dict[int, int]] = {}
        for numbering in root.iterchildren(f"{W}num"):
            list_id, shape = numbering.get(f"{W}numId", ""), shapes.get(value_of(numbering, "abstractNumId"))
            for level in (*(() if shape is None else shape.iter(f"{W}lvl")), *numbering.iter(f"{W}lvl")):
                self._levels[list_id, level.get(f"{W}ilvl", "")] = level
            for override in numbering.iterchildren(f"{W}lvlOverride"):
                self._restarts[list_id, override.get(f"{W}ilvl", "")] = value_of(override, "startOverride")

    def next_number(self, list_id: str, depth: int) -> str:
        """As in "3."; empty for a bullet."""
        level = self._levels.get((list_id, str(depth)))
        start = self._restarts.get((list_id, str(depth))) or value_of(level, "start")
        counts = {at: count for at, count in self._counts.get(list_id, {}).items() if at <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else int(start) if start.isdecimal() else 1
        self._counts[list_id] = counts
        return "" if value_of(level, "numFmt") in ("", "bullet", "none") else f"{counts[depth]}."
