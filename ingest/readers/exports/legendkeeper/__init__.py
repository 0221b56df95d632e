"""LegendKeeper: a `.lk` or `.json` export of a project, or of one branch of it."""

from __future__ import annotations

import math
from collections.abc import Iterable

from lorefold.ingest.document import Block, Document, ListItem, Mark, Reading, escape
from lorefold.ingest.files.decoding import GZIP_MAGIC, decode, gunzip
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.exports.accounting import reading_entry
from lorefold.ingest.readers.exports.content import add_value, from_html, hidden, section
from lorefold.ingest.readers.exports.filing import ancestors
from lorefold.ingest.readers.exports.legendkeeper.prosemirror import resource_in, to_html
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import LOCATION, Hint, Link, Property
from lorefold.mappers.migration import Migrations
from lorefold.mappers.refs import Ref, by_id
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key

_TILE = 256
_PIN_KINDS = {"region": "area", "label": "label"}


class _Project:
    def __init__(self, resources: Iterable[JsonValue], item: Item) -> None:
        self.item = item
        self.migration = Migrations().for_system("legendkeeper")
        self.resources = {resource["id"].text: resource for resource in resources if resource["id"].text}
        self.names = {key: resource["name"].text for key, resource in self.resources.items()}
        self.parents = {key: resource["parentId"].text for key, resource in self.resources.items()}
        tabs = (tab for resource in self.resources.values() for tab in resource["documents"])
        self.pinned = {resource_in(pin["uri"].text) for tab in tabs for pin in tab["content.pins"]}

    def blocks(self, tree: JsonValue) -> list[Block]:
        return from_html(f"<div>{to_html(tree, self.names)}</div>", link=self._link)

    def ref(self, key: str, words: str = "") -> Ref | None:
        return by_id(key, words or self.names[key]) if key in self.names else None

    def _link(self, href: str, words: str) -> Ref | None:
        return self.ref(resource_in(href) or href.rstrip("/").rpartition("/")[2], words)


def recognises(item: Item) -> bool:
    if item.suffix == ".lk":
        return True
    return '"exportId"' in item.start and '"resources"' in item.start


def read(item: Item, tree: Tree) -> Reading:
    export = (
        JsonValue(decode(gunzip(item.read_bytes()))).parsed
        if item.head.startswith(GZIP_MAGIC)
        else JsonValue(item.json())
    )
    if not export["resources"].is_list:
        raise InputError("not a LegendKeeper export: it has no list of resources")
    project = _Project(export["resources"], item)
    reading = Reading()
    for key, name in project.names.items():
        with reading_entry(reading, item, name):
            reading.documents += _read_resource(key, project)
    return reading


def _read_resource(key: str, project: _Project) -> list[Document]:
    resource = project.resources[key]
    page = Document(project.names[key] or "Untitled", project.item.path, source_id=key, system="legendkeeper")
    above = [parent for parent in ancestors(key, project.parents) if parent in project.names]
    page.secret = any(project.resources[own]["isHidden"].flag for own in (*above, key))
    page.aliases, page.tags = [Alias(alias) for alias in resource["aliases"].texts], resource["tags"].texts
    page.hints += [Hint("tag", tag) for tag in page.tags]
    page.role, page.parents = "unknown", tuple(project.names[parent] for parent in above)
    page.parent = project.ref(above[-1]) if above else None
    if key in project.pinned:
        page.hints.append(Hint("context", "location"))
    maps = []
    tabs = sorted(resource["documents"], key=lambda tab: (not tab["isFirst"].flag, tab["pos"].text))
    for tab in tabs:
        if tab["type"].text == "map":
            maps += _map(tab, page, project)
            continue
        blocks = _events(tab, project) if tab["type"].text == "time" else project.blocks(tab["content"])
        title = "" if tab is tabs[0] else escape(tab["name"].text)
        page.blocks += section(title, blocks, tab["isHidden"].flag)
    for part in resource["properties"]:
        _add_property(page, part, project)
    is_blank = page.name == "Untitled" and not page.blocks
    return maps if is_blank else [page, *maps]


def _add_property(page: Document, part: JsonValue, project: _Project) -> None:
    label, secret = part["title"].text.capitalize(), part["isHidden"].flag
    refs = filter(None, (project.ref(other["resourceId"].text) for other in part["data.items"]))
    if value := ", ".join(ref.markdown for ref in refs):
        page.properties.append(Property(label, value, secret=secret))
    add_value(page, label, project.blocks(part["data.fragment"]), secret)
    # A resource has no type, but the template that it was made from leaves its labels, filled in or not.
    clue = f"has {name_key(label)}"
    if project.migration.type_words(clue) != clue:
        page.hints.append(Hint("list", clue))


def _events(tab: JsonValue, project: _Project) -> list[Block]:
    blocks: list[Block] = []
    for event in sorted(tab["content.events"], key=lambda event: event["start"].number or 0):
        name = event["name"].text
        ref = project.ref(resource_in(event["uri"].text), name)
        detail = escape(event["detail"].text)
        if text := ": ".join(filter(None, (ref.markdown if ref else escape(name), detail))):
            blocks += hidden([ListItem(text)], event["isHidden"].flag)
        blocks += hidden(project.blocks(event["content"]), event["isHidden"].flag)
    return blocks


def _map(tab: JsonValue, page: Document, project: _Project) -> list[Document]:
    """A map's picture stays on LegendKeeper's servers, so one without pins has nothing to give."""
    title = tab["name"].text
    name = f"{page.name} map" if name_key(title) in ("", "map", "main", "world", name_key(page.name)) else title
    chart = Document(name, page.item, source_id=f"{page.source_id}/{tab['id'].text}", shape="map", role="record")
    chart.secret = page.secret or tab["isHidden"].flag
    chart.links.append(Link(LOCATION, by_id(page.source_id, page.name)))
    for pin in tab["content.pins"]:
        target = resource_in(pin["uri"].text)
        label = pin["name"].text or project.names.get(target, "")
        secret = pin["isHidden"].flag or (target in project.names and project.resources[target]["isHidden"].flag)
        ref = by_id(target, label) if target and label else None
        kind = _PIN_KINDS.get(pin["type"].text, "")
        chart.marks.append(Mark(label, *_spot(pin["pos"], tab["map"]), ref, kind, secret=secret))
    return [chart] if chart.marks else []


def _spot(position: JsonValue, frame: JsonValue) -> tuple[float | None, float | None]:
    """A position is `[y, x]` on the one tile that holds the whole picture when it is zoomed out, y falling."""
    numbers = [number for part in position if (number := part.number) is not None]
    width, height = abs(frame["max_x"].number or 0), abs(frame["min_y"].number or 0)
    if len(numbers) != 2 or not width or not height:
        return None, None
    scale = 2 ** max(math.ceil(math.log2(max(width, height) / _TILE)), 0)
    return numbers[1] * scale / width, -numbers[0] * scale / height


READER = FileReader("legendkeeper", (".lk", ".json"), recognises, read)
