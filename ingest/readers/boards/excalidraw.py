"""Excalidraw: a scene as JSON, or within a note of its Obsidian plug-in. That plug-in's scripts are notes too."""

from __future__ import annotations

import re

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.boards.board import Arrow, Box, Card, box_of, is_name, read_board
from lorefold.ingest.readers.boards.lz_string import decompress
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.notes.markdown import parse_blocks
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.refs import by_name

_SCENE = re.compile(r"^#+ Drawing\s+```(compressed-)?json\s(.*?)^```", re.M | re.S)
_SCENE_TYPE = re.compile(r'"type"\s*:\s*"excalidraw"')
_PLUGIN_KEY = re.compile(r"^excalidraw-plugin:", re.M)
# What the author wrote on the back of the drawing lies between the plug-in's banner and its data.
_BACK = re.compile(
    r"\A---.*?^---\s*(?:==⚠[^\n]*)?(.*?)^(?:%%\s*)?#+ (?:Excalidraw Data|Text Elements|Drawing)\s*$", re.M | re.S
)
_WIKILINK = re.compile(r"\[\[([^][|#]+)[^][]*\]\]")


def _is_script(item: Item) -> bool:
    return "/excalidraw/scripts/" in f"/{item.path.lower()}"


def _is_excalidraw(item: Item) -> bool:
    if item.suffix == ".md":
        is_drawing = b"excalidraw-plugin" in item.head and _PLUGIN_KEY.search(item.start.partition("\n---")[0])
        return bool(is_drawing) or _is_script(item)
    return bool(_SCENE_TYPE.search(item.start[:200])) or (item.suffix == ".excalidraw" and bool(item.size))


def _read(item: Item, tree: Tree) -> Reading:
    if _is_script(item):
        return Reading(skipped={item.path: "a script of the Excalidraw plug-in"})
    scene, back = _in_note(item.text()) if item.suffix == ".md" else (JsonValue(item.json()), "")
    elements = {element["id"].text: element for element in scene["elements"] if not element["isDeleted"].flag}
    texts, owners = {}, {}
    for key, element in elements.items():
        if text := element.first_text("rawText", "originalText", "text"):  # `text` is wrapped to fit its shape
            owners[key] = element["containerId"].text if element["containerId"].text in elements else key
            texts[owners[key]] = text
    cards = {"": Card(Box(0, float("-inf"), 0, 0), parse_blocks(back, item, tree))}
    groups, arrows = [], []
    for key, element in elements.items():
        kind, text = element["type"].text, texts.get(key, "")
        start, end = (element[f"{side}Binding.elementId"].text for side in ("start", "end"))
        start, end = owners.get(start, start), owners.get(end, end)
        if kind == "frame":
            groups.append((element["name"].text, box_of(element)))
        elif start in texts and end in texts:
            has_tail, has_head = bool(element["startArrowhead"]), bool(element["endArrowhead"])
            arrows.append(
                Arrow(*((end, start) if has_tail and not has_head else (start, end)), text, has_tail != has_head)
            )
        elif text:
            cards[key] = Card(box_of(element), parse_blocks(_as_card(text), item, tree))
            if link := _WIKILINK.fullmatch(element["link"].text):
                cards[key].shows = by_name(link[1], link[1].rpartition("/")[2])
    return read_board(item, item.stem.removesuffix(".excalidraw"), cards, groups, arrows)


def _in_note(note: str) -> tuple[JsonValue, str]:
    found, back = _SCENE.search(note), _BACK.match(note)
    scene = JsonValue(decompress(found[2]) if found[1] else found[2]).parsed if found else JsonValue()
    if "elements" not in scene:
        raise InputError("its Excalidraw drawing is missing or damaged")
    return scene, back[1] if back else ""


def _as_card(text: str) -> str:
    """A drawing has no headings: a name above a sentence is a title, and other line breaks only make the text fit."""
    first, _, rest = text.partition("\n")
    if is_name(first.strip()) and rest.endswith((".", "!")) and not rest.lstrip()[:1].islower():
        return f"# {first}\n{rest}"
    return re.sub(r"(?<!\n)\n(?![-*•\n])", " ", text)


EXCALIDRAW = FileReader("excalidraw", (".excalidraw", ".json", ".md"), _is_excalidraw, _read)
