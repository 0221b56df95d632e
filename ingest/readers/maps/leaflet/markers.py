"""The three homes of an Obsidian Leaflet marker: the block, the plugin's data file, and a note's front matter."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.json_value import JsonValue, point_of
from lorefold.ingest.readers.notes.front_matter import split_front_matter
from lorefold.world.names import name_key

NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")
_FIELD = re.compile(r'\s*(\[\[.*?\]\]|"[^"]*"|[^,]*)\s*(?:,|$)')
_WIKILINK = re.compile(r"\[\[([^][|#]+)")
_MANUALS_SAMPLE = (39.983334, -82.98333)

Settings = dict[str, list[str]]


class Marker(NamedTuple):
    """`at` is latitude, then longitude."""

    type: str
    at: Point | None
    link: str
    description: str = ""
    layer: str = ""
    percent: Point | None = None


class _Located(NamedTuple):
    item: Item
    marker: Marker
    tags: set[str]


def block_markers(settings: Settings) -> Iterator[Marker]:
    for line in settings.get("marker", ()):
        line = line[1:-1] if line.startswith("[") and not line.startswith("[[") else line
        kind, latitude, longitude, link, description, *_ = (f.strip('" ') for f in [*_FIELD.findall(line), *[""] * 5])
        if (at := point_of(latitude, longitude)) != _MANUALS_SAMPLE:
            yield Marker(kind, at, link, description)


def saved_markers(map_id: str, note: Item, tree: Tree) -> Iterator[Marker]:
    for data in tree.named("data.json"):
        vault, _, plugin = f"/{data.path}".rpartition("/.")
        if "leaflet" not in plugin or not f"/{note.path}".startswith(vault) or not tree.get(data.path):
            continue
        saved = (entry for entry in JsonValue(data.maybe_json)["mapMarkers"] if entry["id"].text == map_id)
        for marker in (marker for entry in saved for marker in entry["markers"].objects):
            kind, link, text, layer = (marker[key].line for key in ("type", "link", "description", "layer"))
            if not marker["command"].value:
                yield Marker(kind, marker["loc"].point, link, text, unquote(layer), marker["percent"].point)


def note_markers(settings: Settings, tree: Tree) -> Iterator[Marker]:
    files, folders, tags, to, source = (
        " , ".join(settings.get(key, ())) for key in ("markerfile", "markerfolder", "markertag", "linksto", "linksfrom")
    )
    if not (files or folders or tags or to or source):
        return
    sources = (note for name in _WIKILINK.findall(source) if (note := tree.find(f"{name}.md")))
    names = _linked(files).union(*(_linked(note.text()) for note in sources))
    wanted_folders = [f"/{folder}/" for part in folders.split(",") if (folder := part.strip(" /\"'[]"))]
    for item, marker, own_tags in _located_notes(tree):
        is_chosen = name_key(item.stem) in names or any(folder in f"/{item.path}" for folder in wanted_folders)
        if is_chosen or own_tags & _tags(tags) or (to and _linked(to) & _linked(item.text())):
            tree.get(item.path)
            yield marker


@lru_cache(maxsize=1)
def _located_notes(tree: Tree) -> list[_Located]:
    located = []
    for item in tree:
        if item.suffix == ".md" and not item.is_hidden and "\nlocation:" in item.start:
            entries, body = split_front_matter(item.text())
            header = {entry.key.lower(): ", ".join(entry.values) for entry in entries}
            if "[[" not in (location := header.get("location", "")) and (
                at := JsonValue(NUMBER.findall(location)).point
            ):
                marker = Marker(header.get("mapmarker", ""), at, item.path.removesuffix(item.suffix))
                tags = _tags(" ".join([header.get("tags", ""), *re.findall(r"#[\w/-]+", body)]))
                located.append(_Located(item, marker, tags))
    return located


def _linked(text: str) -> set[str]:
    return {name_key(target.rpartition("/")[2]) for target in _WIKILINK.findall(text)}


def _tags(text: str) -> set[str]:
    return set(re.findall(r"\w[\w/-]*", text.lower()))
