"""Home-made lists of pins: a JSON array or a table with a name and two coordinates, often beside a picture."""

from __future__ import annotations

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.positions import Point, centre
from lorefold.ingest.readers.json_value import JsonValue, point_of
from lorefold.ingest.readers.maps.attributes import Row, add_place, labels_for, name_in
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, text_blocks, title_of
from lorefold.ingest.readers.maps.delimited import header_of, rows_of
from lorefold.ingest.readers.maps.images import picture_for, picture_size
from lorefold.ingest.readers.reader import SPECIFIC, FileReader

_SAMPLE = 20
_PERCENT = 100


def _locate(row: Row) -> tuple[Point | None, bool, list[str]]:
    """A row's position, whether it is a latitude (which runs upward), and the labels that gave it."""
    for across, down in (("x", "y"), ("longitude", "latitude")):
        labels = labels_for(across, row)[:1] + labels_for(down, row)[:1]
        if at := JsonValue([row[label].text.rstrip("%").replace(",", ".") for label in labels]).point:
            return at, down == "latitude", labels
    for label in labels_for("position", row):
        at, is_upward, _ = _locate(dict(row[label].pairs()))
        pair = row[label].point if row[label].is_list else None
        if pair and "lat" in label.lower():
            return (pair[1], pair[0]), True, [label]
        if at or pair:
            return at or pair, is_upward, [label]
    return None, False, []


def _groups(parsed: object) -> dict[str, list[Row]]:
    top = JsonValue(parsed)
    groups = [("", top)] if top.is_list else top.pairs()
    return {name: [dict(row.pairs()) for row in rows.objects] for name, rows in groups if rows.is_list and rows}


def _is_pin_list(item: Item) -> bool:
    """Only a file that holds nothing else: one with other lists or objects is left to the general reader."""
    groups = _groups(item.maybe_json)
    samples = [rows[:_SAMPLE] for rows in groups.values()]
    if not samples or any(value.is_object for _, value in JsonValue(item.maybe_json).pairs()):
        return False
    return all(2 * sum(bool(name_in(row) and _locate(row)[0]) for row in rows) > len(rows) for rows in samples)


def _is_pin_table(item: Item) -> bool:
    if item.suffix not in (".csv", ".tsv"):
        return False
    row = dict.fromkeys(header_of(item), JsonValue(1))
    return bool(name_in(row) and _locate(row)[0])


def _read_list(item: Item, tree: Tree) -> Reading:
    groups = _groups(item.json())
    rows = [(f"{name} entry {at}".strip(), name, row) for name in groups for at, row in enumerate(groups[name], 1)]
    top = JsonValue(item.json())
    reading = _read(item, tree, rows, point_of(top["width"].value, top["height"].value))
    for label, value in top.pairs():
        if " " in value.text:
            reading.documents[0].blocks += text_blocks(value.text, label)
    return reading


def _read_table(item: Item, tree: Tree) -> Reading:
    return _read(item, tree, [(locator, "", dict(JsonValue(row).pairs())) for locator, row in rows_of(item)])


def _read(item: Item, tree: Tree, rows: list[tuple[str, str, Row]], stated_size: Point | None = None) -> Reading:
    picture = picture_for(item, tree)
    sheet = MapBuilder(item, map_name(title_of((picture or item).stem)))
    spots, upward = [], False
    for locator, group, row in rows:
        at, is_upward, used = _locate(row)
        at = (at[0], -at[1]) if at and is_upward else at
        if at:
            spots.append(at)
        upward = upward or is_upward
        rest = {label: value for label, value in row.items() if label not in used}
        add_place(sheet, rest, at, locator, layer=group or title_of(item.stem))
    size = _frame(spots, stated_size or (picture_size(picture) if picture else None), upward)
    if picture and size and tree.get(picture.path):
        sheet.map.image = attachment_of(picture)
    middle = centre(spots)
    return sheet.finish(size, (0, -size[1] if size and middle and middle[1] < 0 else 0))


def _frame(spots: list[Point], pixels: Point | None, upward: bool) -> Point | None:
    """The units that the positions fit: fractions, percentages or the picture's pixels. None if they fit none."""
    sizes: list[Point] = [] if upward else [(1, 1)]
    if pixels:
        sizes += [pixels] if upward or max(pixels) <= 2 * _PERCENT else [(_PERCENT, _PERCENT), pixels]
    for size in sizes:
        fitting = sum(0 <= x <= size[0] and abs(y) <= size[1] for x, y in spots)
        if spots and fitting >= (0.75 if size == pixels else 1) * len(spots):
            return size
    return None


PIN_LIST = FileReader("pin-list", (".json",), _is_pin_list, _read_list, SPECIFIC + 10)
PIN_TABLE = FileReader("pin-table", (".csv", ".tsv"), _is_pin_table, _read_table, SPECIFIC + 10)
