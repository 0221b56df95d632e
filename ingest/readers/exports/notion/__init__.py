"""Notion: an export as Markdown and CSV, or as HTML."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from lorefold.ingest.document import Document, Paragraph, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.exports.accounting import account_for_rest, reading_file
from lorefold.ingest.readers.exports.content import add_value
from lorefold.ingest.readers.exports.notion import pages, workspace
from lorefold.ingest.readers.exports.notion.workspace import Place, id_of, place_of, row_key, title_of
from lorefold.ingest.readers.reader import Bundle, BundleReader
from lorefold.ingest.readers.tables.delimited import delimited_rows
from lorefold.mappers.draft import Hint
from lorefold.mappers.refs import by_id
from lorefold.world.names import name_key
from lorefold.world.text import plain


@dataclass(slots=True)
class _Database:
    """`rows` holds those that no page has claimed yet, by title, each with its row number."""

    item: Item
    columns: list[str]
    rows: dict[str, list[tuple[int, list[str]]]]

    def values(self, cells: list[str]) -> dict[str, str]:
        pairs = zip(self.columns[1:], cells[1:], strict=False)
        return {column: workspace.cell_as_markdown(cell.strip()) for column, cell in pairs if cell.strip()}

    def claim(self, title: str) -> dict[str, str]:
        """A row's values, unless several rows bear the title."""
        rows = self.rows.pop(row_key(title), [])
        return self.values(rows[0][1]) if len(rows) == 1 else {}


def gather(tree: Tree) -> Iterator[Bundle]:
    if items := [item for item in tree if id_of(item)]:
        sitemaps = [item for item in tree.named("index.html") if "Export-" in item.start or 'id="id::' in item.start]
        yield Bundle("", items + sitemaps)


def read(bundle: Bundle, tree: Tree) -> Reading:
    reading = Reading()
    items = [item for item in bundle.items if id_of(item)]
    databases = _databases(items, reading)
    holders = workspace.holders(items)
    for item in items:
        if item.suffix != ".csv":
            with reading_file(reading, item):
                reading.documents.append(_read_page(item, tree, databases.get(place_of(item)), holders))
    for place, database in databases.items():
        tree.used.add(database.item.path)
        for number, cells in sorted(row for rows in database.rows.values() for row in rows):
            if title := cells[0].strip():
                row = Document(title, database.item.path, f"row {number}", system="notion", role="record")
                reading.documents.append(_as_row(row, database.values(cells), place))
    return account_for_rest(reading, bundle, tree, "Notion")


def _databases(items: list[Item], reading: Reading) -> dict[Place, _Database]:
    """Of a database's two files, `_all` has every row and the other only those of one view."""
    fullest = {
        id_of(item): item for item in sorted(items, key=lambda item: item.stem[-4:] == "_all") if item.suffix == ".csv"
    }
    databases: dict[Place, _Database] = {}
    for item in items:
        if item.suffix == ".csv" and fullest[id_of(item)] is not item:
            reading.skipped[item.path] = "one view of a database that was read in full"
        elif item.suffix == ".csv":
            with reading_file(reading, item):
                place = workspace.place_within(item)
                databases[(*place, id_of(item)) if place in databases else place] = _read_database(item)
    return databases


def _read_database(item: Item) -> _Database:
    """A spreadsheet may have saved it again, with a separator of its own."""
    rows = (cells for _, cells in delimited_rows(item.text(), []) if any(cells))
    database = _Database(item, [column.strip() for column in next(rows, [])], {})
    for number, cells in enumerate(rows, 2):
        database.rows.setdefault(row_key(cells[0]), []).append((number, cells))
    return database


def _read_page(item: Item, tree: Tree, database: _Database | None, holders: dict[Place, Item]) -> Document:
    if item.suffix == ".html":
        page = pages.from_html_file(item, tree)
    else:
        page = pages.from_markdown_file(item, tree, database.columns if database else ())
    document = Document(page.title, item.path, source_id=id_of(item), system="notion", blocks=page.blocks)
    place = place_of(item)
    if database or page.values:
        listed = database.claim(page.title) if database else {}
        return _as_row(document, page.values if item.suffix == ".html" else listed | page.values, place)
    holder = holders.get(place)
    document.role, document.parents = "unknown", place
    document.parent = by_id(id_of(holder), title_of(holder.stem)) if holder else None
    return document


def _as_row(document: Document, values: dict[str, str], place: Place) -> Document:
    """A database's title says what its rows are."""
    document.role, document.folders = "record", place
    document.hints += [Hint("list", title) for title in place[-1:]]
    for label, value in values.items():
        words = [word.strip() for word in plain(value).split(",") if word.strip()]
        if name_key(label) in ("tags", "tag"):
            document.tags += words
            document.hints += [Hint("tag", word) for word in words]
        elif value:
            add_value(document, label, [Paragraph(value, document.locator)])
    return document


READER = BundleReader("notion", gather, read)
