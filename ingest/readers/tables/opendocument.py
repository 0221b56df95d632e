"""ODS spreadsheets. They are read directly: the file holds each cell as it is shown, and calamine hides its merges."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.document import Reading, Table
from lorefold.ingest.files.package import open_package
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError, check_grid
from lorefold.ingest.readers.tables.cells import add_comments, as_markdown, sheet_document

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_MEDIA_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_TABLE, _TEXT, _STYLE, _OFFICE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "style", "office")
)


def is_ods(item: Item) -> bool:
    is_zip = item.head.startswith(b"PK")
    return (is_zip and (item.suffix == ".ods" or _MEDIA_TYPE in item.head[:200])) or item.suffix == ".fods"


def read_ods(item: Item, tree: Tree) -> Reading:
    root = _content(item)
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    reading = Reading()
    for sheet in root.iter(f"{_TABLE}table"):
        name = sheet.get(f"{_TABLE}name", "")
        comments: dict[tuple[int, int], str] = {}
        if (table := _table(sheet, name, comments)).rows:
            reading.documents.append(
                sheet_document(item, table, name, sheet.get(f"{_TABLE}style-name") in hidden_styles)
            )
            add_comments(reading.documents[-1], table, comments)
    return reading if reading.documents else Reading(skipped={item.path: "it is empty"})


def _content(item: Item) -> Element:
    if not item.head.startswith(b"PK"):
        return parse_xml(item.text())
    with open_package(item) as package:
        manifest = "META-INF/manifest.xml"
        if manifest in package and b"encryption-data" in package.read(manifest):
            raise InputError("it is password-protected; save a copy without the password")
        return package.xml("content.xml")


def _table(sheet: Element, name: str, comments: dict[tuple[int, int], str]) -> Table:
    """Also fills `comments`."""
    table = Table([], f"{name}!row 1")
    number = 0
    for row in sheet.iter(f"{_TABLE}table-row"):
        cells, repeats = _cells(row, table), _count(row, "number-rows-repeated")
        check_grid(len(table.rows) + 1, len(cells))
        comments |= {(len(table.rows), at): _text(note) for at, note in enumerate(row.iter(f"{_OFFICE}annotation"))}
        # Padding repeats a row a million times; a few of them say as much.
        for offset in range(min(repeats, 50)):
            if cells and row.get(f"{_TABLE}visibility") in ("collapse", "filter"):
                table.secret_rows.add(len(table.rows))
            table.rows.append(list(cells))
            table.row_locators.append(f"{name}!row {number + offset + 1}")
        number += repeats
    while table.rows and not table.rows[-1]:
        table.rows.pop()
    width = max(map(len, table.rows), default=0)
    check_grid(len(table.rows), width)
    at = 0
    for column in sheet.iter(f"{_TABLE}table-column"):
        repeats = _count(column, "number-columns-repeated")
        if column.get(f"{_TABLE}visibility") == "collapse":
            table.secret_columns.update(range(at, min(at + repeats, width)))
        at += repeats
    return table


def _cells(row: Element, table: Table) -> list[str]:
    cells: list[str] = []
    at = 0
    for cell in row:
        repeats = _count(cell, "number-columns-repeated")
        if text := _text(cell):
            check_grid(1, at + repeats)
            cells += [""] * (at - len(cells)) + [as_markdown(text)] * repeats
            height, breadth = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
            if height > 1 or breadth > 1:
                table.spans.append((len(table.rows), at, height, breadth))
        at += repeats
    return cells


def _text(cell: Element) -> str:
    lines = ["".join(_runs(paragraph)) for paragraph in cell.findall(f"{_TEXT}p")]
    return "\n".join(lines).strip() or cell.get(f"{_OFFICE}value", "")


def _runs(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        yield {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}.get(child.tag) or "".join(
            map(str, child.itertext())
        )
        yield child.tail or ""


def _count(element: Element, attribute: str) -> int:
    given = element.get(_TABLE + attribute, "1")
    return max(1, int(given)) if given.isdecimal() and len(given) < 12 else 1
