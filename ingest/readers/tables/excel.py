"""Excel workbooks, old and new, through calamine. pandas would hide their merged cells and hidden sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lorefold.ingest.document import Reading, Table
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError, check_grid
from lorefold.ingest.readers.tables.cells import add_comments, sheet_document, table_of
from lorefold.ingest.readers.tables.excel_formats import Looks, looks_of_old_sheets, looks_of_sheets

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

XLSX_SUFFIXES = (".xlsx", ".xlsm", ".xltx", ".xlsb")

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_xlsx(item: Item) -> bool:
    """A workbook with a password is a compound file, whatever its suffix."""
    if item.suffix in XLSX_SUFFIXES:
        return item.head.startswith((b"PK", _COMPOUND_FILE))
    return item.head.startswith(b"PK") and (b"xl/workbook" in item.head or b"xl/worksheets/" in item.head)


def is_xls(item: Item) -> bool:
    return item.suffix == ".xls" and item.head.startswith(_COMPOUND_FILE)


def read_workbook(item: Item, tree: Tree) -> Reading:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    looks = looks_of_sheets(item) if item.head.startswith(b"PK") else {}
    reading = Reading()
    try:
        with open(item.file, "rb") as stream:
            workbook = CalamineWorkbook.from_filelike(stream)
        if is_xls(item):
            looks = looks_of_old_sheets(item)
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=True)
                table = _table(cells, its_looks := looks.get(sheet.name, Looks()))
                is_hidden = sheet.visible != SheetVisibleEnum.Visible
                if table.rows:
                    reading.documents.append(sheet_document(item, table, sheet.name, is_hidden))
                    add_comments(reading.documents[-1], table, its_looks.comments)
    except CalamineError as error:
        if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in item.read_bytes():
            raise InputError("it is password-protected; save a copy without the password") from None
        raise InputError(f"the spreadsheet is damaged ({error})") from None
    return reading if reading.documents else Reading(skipped={item.path: "it is empty"})


def _table(sheet: CalamineSheet, looks: Looks) -> Table:
    if sheet.end:
        check_grid(sheet.end[0] + 1, sheet.end[1] + 1)
    values = sheet.to_python(skip_empty_area=False) if sheet.start else []
    rows = ((y + 1, [looks.shown(value, y, x) for x, value in enumerate(row)]) for y, row in enumerate(values))
    table = table_of(rows, f"{sheet.name}!row ")
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        table.spans.append((top, left, bottom - top + 1, right - left + 1))
    table.secret_columns = looks.hidden_columns
    table.secret_rows = {row for row in looks.hidden_rows if row < len(table.rows)}
    _set_apart(table, looks.hidden_cells)
    return table


def _set_apart(table: Table, hidden: set[tuple[int, int]]) -> None:
    """Hidden cells move to a secret column of their own, under the header of the one that they leave."""
    for column in sorted({column for _, column in hidden if table.rows and column < len(table.rows[0])}):
        header = next((y for y, row in enumerate(table.rows) if row[column] and sum(map(bool, row)) > 1), 0)
        table.secret_columns.add(len(table.rows[0]))
        for y, row in enumerate(table.rows):
            row.append(row[column] if y == header or (y, column) in hidden else "")
            row[column] = "" if (y, column) in hidden else row[column]
