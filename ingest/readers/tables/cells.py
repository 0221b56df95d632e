"""The text of a cell or a JSON value as inline Markdown, exactly as it was written."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable, Mapping

from lorefold.ingest.document import Document, Paragraph, Table, escape
from lorefold.ingest.items import Item
from lorefold.ingest.limits import check_grid
from lorefold.ingest.readers.raised import with_note_marks
from lorefold.mappers.draft import Hint
from lorefold.mappers.refs import by_name

# People who keep a vault type its links and bold into their spreadsheets too.
_TYPED_MARKUP = re.compile(
    r"\[\[([^][|#\n]{1,200})(?:#[^][|\n]{0,200})?(?:\|([^][\n]{1,200}))?\]\]"
    r"|\*\*[^*\n]{1,200}\*\*|(?<![\w*])\*\w[^*\n]{0,200}(?<=\S)\*(?![\w*])|\[[^][\n]{1,200}\]\(https?://[^()\s]{1,500}\)"
)
_SIGNS = re.compile(r"[*`\\[\]_<]")
_EMBEDDED_FILE = re.compile(r"data:[\w/+.-]*;base64,")
_HTML = re.compile(r"</(?:p|div|b|i|em|strong|span|li|a|h\d)>|<br ?/?>", re.I)


def as_markdown(text: str) -> str:
    """A file that is embedded as an address has no words."""
    return "" if _EMBEDDED_FILE.match(text) else with_note_marks(_converted(text.strip()))


def _converted(text: str) -> str:
    if not _SIGNS.search(text):
        return text
    if _HTML.search(text):
        from lorefold.ingest.readers.documents.html_blocks import inline_markdown

        return inline_markdown(text)
    parts, start = [], 0
    for markup in _TYPED_MARKUP.finditer(text):
        kept = by_name(markup[1].strip(), markup[2] or "").markdown if markup[1] else markup[0]
        parts += [escape(text[start : markup.start()]), kept]
        start = markup.end()
    return "".join(parts) + escape(text[start:])


def as_written(value: object) -> str:
    """A typed value as its author saw it: 12 and not 12.0, and a date without a midnight."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.date().isoformat() if value.time() == datetime.time() else value.isoformat(" ", "minutes")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    return str(value)


def sheet_document(item: Item, table: Table, sheet: str = "", hidden: bool = False) -> Document:
    """One sheet as a list. A sheet that was never named goes by the name of its file."""
    is_unnamed = not sheet or re.fullmatch(
        r"(?:sheet|table|tabelle|feuille?|hoja|foglio|blad|folha|planilha|лист) ?\d*", sheet, re.I
    )
    hints = [] if is_unnamed else [Hint("folder", item.stem)]
    name = item.stem if is_unnamed else sheet.strip()
    return Document(name, item.path, sheet, hints=hints, secret=hidden, blocks=[table], role="page", shape="list")


def add_comments(sheet: Document, table: Table, comments: Mapping[tuple[int, int], str]) -> None:
    """By row and column. They go in a secret column, or from the header upwards, in secret lines below the table."""
    header, width = header_row(table), max(map(len, table.rows))
    by_row: dict[int, list[str]] = {}
    for (row, _), text in sorted(comments.items()):
        if header < row < len(table.rows) and any(table.rows[row]):
            by_row.setdefault(row, []).append(as_markdown(text))
        elif text.strip():
            sheet.blocks.append(Paragraph(as_markdown(text), table.locator, secret=True))
    if by_row:
        table.secret_columns.add(width)
        for at, cells in enumerate(table.rows):
            cells += [""] * (width - len(cells)) + ["Comment" if at == header else "\n".join(by_row.get(at, ()))]


def header_row(table: Table) -> int:
    return next((at for at, row in enumerate(table.rows) if sum(map(bool, row)) > 1), 0)


def table_of(rows: Iterable[tuple[int, list[str]]], prefix: str) -> Table:
    """From numbered rows. `prefix` and a row's number make its locator."""
    table = Table([])
    for number, cells in rows:
        table.rows.append([as_markdown(cell) for cell in cells])
        table.row_locators.append(f"{prefix}{number}")
    check_grid(len(table.rows), max(map(len, table.rows), default=0))
    table.locator = table.row_locators[0] if table.rows else ""
    return table
