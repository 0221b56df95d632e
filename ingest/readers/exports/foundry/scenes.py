"""Scenes as maps, with their notes and tokens as marks."""

from __future__ import annotations

import math
from typing import NamedTuple

from lorefold.ingest.document import Document, Mark
from lorefold.ingest.readers.exports.content import add_map_text
from lorefold.ingest.readers.exports.filing import take_own_marks
from lorefold.ingest.readers.exports.foundry.library import Library
from lorefold.ingest.readers.exports.foundry.storage import Entry
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import RELATED, Doubt, Hint, Link
from lorefold.mappers.refs import by_id
from lorefold.world.chunk import Alias

_DEFAULT_PADDING = 0.25
_DEFAULT_GRID = 100
_NAMED_FOR_ALL = (30, 50)  # a token shows its name to anyone who hovers, or always
_HEX_ROWS, _HEX_COLUMNS = (2, 3), (4, 5)


class _Frame(NamedTuple):
    """Where the picture lies on the padded canvas, in pixels."""

    left: float
    top: float
    width: float
    height: float
    cell: float

    def place(self, thing: JsonValue, cells: tuple[float, float] = (0, 0)) -> tuple[float | None, float | None]:
        """A token's position is its corner, so its size in `cells` leads to its middle."""
        x, y = thing["x"].number, thing["y"].number
        if x is None or y is None or self.width <= 0 or self.height <= 0:
            return None, None
        x, y = x + cells[0] * self.cell / 2, y + cells[1] * self.cell / 2
        return (x - self.left) / self.width, (y - self.top) / self.height


def read_scene(entry: Entry, library: Library) -> list[Document]:
    body = entry.body
    scene = library.start(entry, Document)
    take_own_marks(scene, body["flags.lorefold"])
    scene.shape, scene.hints = "map", [Hint("system", "map")]
    if scene.name in library.journal_names:
        scene.name, scene.aliases = f"{scene.name} map", [Alias(scene.name), *scene.aliases]
    background = body.first_text("background.src", "img") or next(iter(body["levels"]), body)["background.src"].text
    scene.image = library.picture(entry, background)
    scene.blocks = library.blocks(entry, body["description"].text) + library.gm_notes(entry, body)
    frame = _frame_of(body)
    scene.marks = [_note(note, frame, scene, library) for note in body["notes"] if note.is_object]
    scene.marks += [mark for token in body["tokens"] if (mark := _token(token, frame, library))]
    for drawing in body["drawings"]:
        size = drawing["shape"] or drawing
        cells = (size["width"].number or 0) / frame.cell, (size["height"].number or 0) / frame.cell
        add_map_text(scene, drawing["text"].text, frame.place(drawing, cells), drawing["hidden"].flag)
    if (journal := body.first_text("journalEntryPage", "journal")) in library.names:
        scene.links.append(Link(RELATED, by_id(journal)))
    return [scene] if background or scene.marks or scene.blocks else []


def _frame_of(scene: JsonValue) -> _Frame:
    """The margin is a share of the picture's size, rounded up to whole grid cells."""
    width, height = scene["width"].number or 0, scene["height"].number or 0
    cell = max(scene["grid.size"].number or scene["grid"].number or _DEFAULT_GRID, 1)
    padding = scene["padding"].number
    padding = _DEFAULT_PADDING if padding is None else min(padding, 1)
    grid_type = scene.first("grid.type", "gridType").number
    step_x = cell * math.sqrt(3) / 2 if grid_type in _HEX_COLUMNS else cell
    step_y = cell * math.sqrt(3) / 2 if grid_type in _HEX_ROWS else cell
    left = math.ceil(padding * width / step_x) * step_x - (scene.first("background.offsetX", "shiftX").number or 0)
    top = math.ceil(padding * height / step_y) * step_y - (scene.first("background.offsetY", "shiftY").number or 0)
    return _Frame(left, top, width, height, cell)


def _note(note: JsonValue, frame: _Frame, scene: Document, library: Library) -> Mark:
    if note["entryId"].text in library.placeholders:
        return Mark(note["text"].text, *frame.place(note), kind="note", locator=scene.locator)
    target = next((key for key in (note["pageId"].text, note["entryId"].text) if key and key in library.names), "")
    label = note["text"].text or library.names.get(target, "")
    if note["entryId"] and not target:
        which = f"The pin “{label}”" if label else "A pin with no label"
        scene.doubts.append(Doubt("orphan-pin", f"{which} points at a journal entry that is not in the export."))
    target = target or note["entryId"].text
    kind = "note" if note["flags.lorefold.note"].flag else ""
    mark = Mark(label, *frame.place(note), by_id(target, label) if target and label else None, kind)
    # A note is as visible as its page, which may become a section of a chunk that players know.
    mark.secret, mark.container = target in library.withheld, (library.names.get(target, ""),)
    mark.locator = scene.locator
    return mark


def _token(token: JsonValue, frame: _Frame, library: Library) -> Mark | None:
    actor = token["actorId"].text
    label = token["name"].text or library.names.get(actor, "")
    if not label:
        return None
    x, y = frame.place(token, (token["width"].number or 1, token["height"].number or 1))
    if x is not None and y is not None and not (0 <= x <= 1 and 0 <= y <= 1):
        x = y = None  # spare tokens wait in the margin, which is no fault
    is_nameless = "displayName" in token and token["displayName"].whole not in _NAMED_FOR_ALL
    return Mark(label, x, y, by_id(actor, label), "token", secret=token["hidden"].flag or is_nameless)
