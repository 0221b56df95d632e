"""A map under construction, with the places that its file describes."""

from __future__ import annotations

import html
import re
from collections.abc import Sequence

from lorefold.ingest.document import Block, Document, Mark, Paragraph, Reading
from lorefold.ingest.items import Item
from lorefold.ingest.positions import Point, fit_to_frame, position_of
from lorefold.ingest.readers.documents.html_blocks import html_blocks
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.tables.cells import as_markdown
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import LOCATION, Hint
from lorefold.mappers.refs import by_id
from lorefold.world.names import name_key
from lorefold.world.text import with_capital

STAMP = re.compile(r"(?<!\d)\d{4}-\d\d?-\d\d?(?:[-_ T]\d\d[-_.]\d\d(?:[-_.]\d\d)?)?(?!\d)")
_FILE_NOISE = re.compile(rf"{STAMP.pattern}|\(\d+\)$|\b\d{{3,5}} ?x ?\d{{3,5}}\b")
_HTML_TAG = re.compile(r"</?(?:p|div|br|b|i|a|em|strong|span|ul|ol|h[1-6]|img|iframe|table|html)\b[^<>]*>", re.I)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


class MapBuilder:
    """Positions are given in the file's own units, y downward, and become fractions in `finish`."""

    def __init__(self, item: Item, name: str = "", locator: str = "") -> None:
        self.map = Document(name or title_of(item.stem), item.path, locator, role="record", shape="map")
        self.map.folders = tuple(filter(None, item.folder.split("/")))
        self.records: list[Document] = []
        self._pinned: list[tuple[Document, Mark]] = []

    def label(self, text: str, at: Point | None, kind: str = "", about: Sequence[str] = (), locator: str = "") -> Mark:
        """A mark that the map atomizer makes a place of. `about` names its icon, layer or ground."""
        x, y = at or (None, None)
        mark = Mark(text, x, y, kind=kind, hints=[Hint("system", words) for words in about if words], locator=locator)
        self.map.marks.append(mark)
        return mark

    def place(self, name: str, about: Sequence[str] = (), locator: str = "") -> ToolEntry:
        """A record for a place of which the file tells more than a label can."""
        place = ToolEntry(name, self.map.item, locator, role="record", drawn_as=tuple(filter(None, about)))
        place.other_ids.append(f"{self.map.item}#{self.map.locator}/{name_key(name)}/#{len(self.records)}")
        place.links += [link for link in self.map.links if link.role == LOCATION]
        self.records.append(place)
        return place

    def pin(self, place: Document, at: Point | None, kind: str = "") -> None:
        mark = self.label(place.name, at, kind, locator=place.locator)
        mark.ref, mark.secret = by_id(place.source_id or place.other_ids[0], place.name), place.secret
        self._pinned.append((place, mark))

    def finish(self, size: Point | None = None, origin: Point = (0, 0)) -> Reading:
        """With no `size`, the marks' bounding box is the frame."""
        if size and all(size):
            for mark in self.map.marks:
                if mark.x is not None and mark.y is not None:
                    mark.x, mark.y = (mark.x - origin[0]) / size[0], (mark.y - origin[1]) / size[1]
        else:
            fit_to_frame(self.map.marks)
        for place, mark in self._pinned:
            place.position = place.position or position_of(mark)
        return Reading([self.map, *self.records])


def title_of(stem: str) -> str:
    """A file's name as a title, without the date and size that exports add to it."""
    title = " ".join(_FILE_NOISE.sub(" ", stem.replace("_", " ")).split()).strip(" -.") or stem
    if " " not in title:
        title = _CAMEL_HUMP.sub(" ", title.replace("-", " "))
    return " ".join(with_capital(word) for word in title.split()) if title.islower() else title


def says_map(name: str) -> bool:
    """Whether a title, file or folder calls itself a map."""
    return not format_words(__file__, "map_words").isdisjoint(name_key(title_of(name)).split())


def says_other_picture(name: str) -> bool:
    """Whether a file or folder calls itself a portrait, a token or the like."""
    return not format_words(__file__, "not_map_words").isdisjoint(name_key(title_of(name)).split())


def subject_of(name: str) -> str:
    """What a map with this name shows: "Map of Wickford" and "Wickford map (DM)" both show Wickford."""
    words = re.sub(r"\([^()]*\)", " ", name).split()
    kept = [word for word in words if not says_map(word)]
    return " ".join(kept[1:] if kept[:1] in (["of"], ["von"], ["de"]) else kept).strip(" -–:,")


def map_name(subject: str) -> str:
    """A name for the map of something, which must not be taken for the thing itself."""
    return subject if says_map(subject) else f"Map of {subject}"


def text_blocks(text: str, locator: str = "") -> list[Block]:
    """A description, which may be HTML, or text with a little Markdown."""
    if _HTML_TAG.search(text):
        return html_blocks(text, locator=locator)
    return [Paragraph(as_markdown(line), locator) for line in html.unescape(text).splitlines() if line.strip()]
