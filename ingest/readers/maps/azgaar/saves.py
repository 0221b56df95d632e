"""Azgaar's whole-map files: the `.map` save and the JSON export."""

from __future__ import annotations

import base64
import binascii
import json
import re
from typing import Any
from urllib.parse import unquote

from lorefold.ingest.files.decoding import decode, gunzip, gunzip_start
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.json_value import JsonValue, point_of
from lorefold.ingest.readers.maps.azgaar.atlas import Atlas
from lorefold.ingest.readers.maps.azgaar.pack import Pack, fill_atlas
from lorefold.ingest.readers.maps.pictures.svg_text import svg_texts

_SAVE_START = re.compile(r"\s*[\w.]+\|File can be loaded in azgaar", re.I)
_ENCODED_START = re.compile(r"[A-Za-z0-9+/]{80}")
_EXPORT_START = re.compile(r'\s*\{.{0,2000}?"description"\s*:\s*"Azgaar', re.S)
_SVG_START = re.compile(r"^<svg", re.M)
_ADDED_LABEL = re.compile(r"label(\d+)")
_OLD_MARKER = re.compile(r"markerElement(\d+)")

# Where things stand among a save's sections, and among the values of its second line.
_BIOMES, _NOTES, _SVG, _BURGS = 3, 4, 5, 15
_LISTS = {
    "features": 12, "cultures": 13, "states": 14, "burgs": _BURGS, "religions": 29, "provinces": 30, "rivers": 32,
    "markers": 35, "routes": 37, "zones": 38, "addedLabels": 47,
}  # fmt: skip
_CELLS = {"biome": 16, "state": 25, "religion": 26, "province": 27}
_SETTINGS = {"distanceUnit": 0, "distanceScale": 1, "populationRate": 12, "urbanization": 13}
_OPTIONS = 19


def is_save(item: Item) -> bool:
    start = decode(gunzip_start(item.head))
    return bool(_SAVE_START.match(_decoded(start[:80]) if _ENCODED_START.match(start) else start))


def is_export(item: Item) -> bool:
    return bool(_EXPORT_START.match(item.start))


def read_export(item: Item) -> Atlas:
    export = JsonValue(item.json())
    info, pack = export["info"], export.first("pack", "cells")
    atlas = Atlas(info["mapName"].line, info["seed"].line, point_of(info["width"].value, info["height"].value))
    cells = pack["cells"].objects
    layers = {layer: [cell[layer].value for cell in cells] for layer in _CELLS}
    biomes = _biome_names(pack["biomes"] or export.first("biomesData", "biomes"))
    return fill_atlas(atlas, Pack(pack, export["settings"], export["notes"].objects, biomes, layers))


def read_save(item: Item) -> Atlas:
    text = decode(gunzip(item.read_bytes())).strip()
    sections = _sections(_decoded(text) if _ENCODED_START.match(text) else text)
    if len(sections) <= _BURGS:
        raise InputError("the Azgaar save is cut short: it ends before its burgs")
    lists = {name: _parsed(sections[at], name) for name, at in _LISTS.items() if _is_json(sections, at)}
    if "markers" not in lists or "addedLabels" not in lists:
        lists = _drawn(sections[_SVG]) | lists
    cells = {layer: sections[at].split(",") for layer, at in _CELLS.items() if at < len(sections)}
    settings = _settings(sections[1])
    biomes = _parsed(sections[_BIOMES], "biomes") if _is_json(sections, _BIOMES) else sections[_BIOMES]
    notes = JsonValue(_parsed(sections[_NOTES], "notes")).objects if _is_json(sections, _NOTES) else []
    header = [*sections[0].split("|"), "", ""]
    graph = settings["graph"]
    size = JsonValue(header[4:6]).point or point_of(graph["width"].value, graph["height"].value)
    pack = Pack(JsonValue(lists), settings, notes, _biome_names(JsonValue(biomes)), cells)
    return fill_atlas(Atlas(seed=header[3], size=size), pack)


def _decoded(encoded: str) -> str:
    try:
        return unquote(base64.b64decode(encoded).decode(errors="replace"))
    except (binascii.Error, ValueError):
        return ""


def _sections(text: str) -> list[str]:
    """One section a line, except the SVG, which has line breaks of its own."""
    start = _SVG_START.search(text)
    # Later sections may quote an SVG too, but only the drawing is followed by the grid's JSON.
    end = start and re.compile(r"</svg>(?=\s*\n\{)").search(text, start.start())
    if not start or not end:
        raise InputError("the Azgaar save is cut short or damaged: its drawing has no end")
    before, after = (part.replace("\r\n", "\n").split("\n") for part in (text[: start.start()], text[end.end() :]))
    return [*before[:-1], text[start.start() : end.end()], *after[1:]]


def _is_json(sections: list[str], at: int) -> bool:
    return at < len(sections) and sections[at].startswith("[")


def _parsed(section: str, name: str) -> Any:
    try:
        return json.loads(section, strict=False)
    except (ValueError, RecursionError):
        raise InputError(f"the Azgaar save is damaged: its {name} are not valid JSON") from None


def _settings(line: str) -> JsonValue:
    if line.startswith("{"):
        return JsonValue(_parsed(line, "settings"))
    *values, rest = line.split("|", _OPTIONS)
    settings: dict[str, Any] = {name: values[at] for name, at in _SETTINGS.items() if at < len(values)}
    try:
        settings["options"], end = json.JSONDecoder(strict=False).raw_decode(rest)
    except (ValueError, RecursionError):
        return JsonValue(settings)
    return JsonValue(settings | {"mapName": rest[end + 1 :].partition("|")[0]})


def _biome_names(biomes: JsonValue) -> list[str]:
    if biomes.text:
        return biomes.text.rpartition("|")[2].split(",")
    return [name.line for name in biomes["name"] or (biome["name"] for biome in biomes.objects)]


def _drawn(svg: str) -> dict[str, list[object]]:
    """The labels and markers that older saves keep only in their drawing, in the form that newer ones give them."""
    root = parse_xml(svg, forgiving=True)
    labels: list[object] = []
    for text in svg_texts(root):
        if added := _ADDED_LABEL.fullmatch(text.id):
            x, y = text.at or (None, None)
            labels.append({"i": added[1], "name": text.text, "x": x, "y": y})
    markers: list[object] = [
        {"i": old[1], "x": use.get("data-x"), "y": use.get("data-y"), "type": use.get("data-id", "").partition("_")[2]}
        for use in root.iter("{*}use")
        if (old := _OLD_MARKER.fullmatch(use.get("id", "")))
    ]
    return {"addedLabels": labels, "markers": markers}
