"""What calamine does not tell of a sheet: what it hides, its comments, and how its numbers are shown."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from lorefold.ingest.files.package import Package, open_package, part_at
from lorefold.ingest.items import Item
from lorefold.ingest.limits import InputError, check_grid
from lorefold.ingest.readers.tables.cells import as_written

_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??"}
_FILLED_CELL = re.compile(
    rb'<(?:\w+:)?c\s(?=[^<>]*?\br="([A-Z]{1,3})(\d{1,7})")(?:(?=[^<>]*?\bs="(\d{1,9})"))?[^<>]*(?<!/)>'
)
_COLUMN = re.compile(
    rb'<(?:\w+:)?col\s(?=[^<>]*\bhidden="(?:1|true)")(?=[^<>]*\bmin="(\d{1,5})")(?=[^<>]*\bmax="(\d{1,5})")'
)
_ROW = re.compile(rb'<(?:\w+:)?row\s(?=[^<>]*\bhidden="(?:1|true)")(?=[^<>]*\br="(\d{1,7})")')
_BLANKING = re.compile(r'(?:""|;| ){3,}')  # ";;;" shows nothing, whatever the cell holds
_THREAD_NOTICE = re.compile(r"\A\[[^][]{1,40}\]\s.*?linkid=\d+\s+\w+:", re.S)  # Excel puts it before a threaded comment
_WITH_UNIT = re.compile(r'[#,0.]+\\? ?"([^"]+)"')


@dataclass(slots=True)
class Looks:
    hidden_columns: set[int] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_cells: set[tuple[int, int]] = field(default_factory=set)
    formats: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    comments: dict[tuple[int, int], str] = field(default_factory=dict)

    def shown(self, value: object, row: int, column: int) -> str:
        """A number as the sheet shows it, where that changes what it says: 007, 1/4, 50%, 12 gp."""
        form = self.formats.get((row, column))
        if form is None or isinstance(value, bool) or not isinstance(value, int | float):
            return unicodedata.normalize("NFC", as_written(value))
        if form.endswith("%"):
            return f"{as_written(value * 100)}%"
        if "?/" in form:
            whole, part = divmod(Fraction(abs(value)).limit_denominator(100), 1)
            return "-" * (value < 0) + (" ".join(str(number) for number in (whole, part) if number) or "0")
        if unit := _WITH_UNIT.fullmatch(form):
            return f"{as_written(value)} {unit[1].strip()}"
        return as_written(value).zfill(len(form))


def looks_of_sheets(item: Item) -> dict[str, Looks]:
    """By sheet name. It also refuses a sheet so wide and long that reading it would take all memory."""
    with open_package(item) as package:
        package.check_parts()
        if item.suffix == ".xlsb":
            return {}
        formats = _telling_formats(package)
        targets = {link.get("Id"): link.get("Target", "") for link in package.xml("xl/_rels/workbook.xml.rels")}
        looks = {}
        for sheet in package.xml("xl/workbook.xml").iterfind(".//{*}sheet"):
            target = next((targets.get(str(value), "") for key, value in sheet.items() if str(key).endswith("}id")), "")
            if (path := part_at(target, "xl/workbook.xml")) in package:
                looks[sheet.get("name", "")] = _looks(package.read(path), formats)
                looks[sheet.get("name", "")].comments = dict(_comments(package, path))
        return looks


def _comments(package: Package, sheet: str) -> Iterator[tuple[tuple[int, int], str]]:
    folder, _, name = sheet.rpartition("/")
    links = package.xml(path) if (path := f"{folder}/_rels/{name}.rels") in package else ()
    parts = (part_at(link.get("Target", ""), sheet) for link in links if link.get("Type", "").endswith("/comments"))
    for part in filter(package.__contains__, parts):
        for comment in package.xml(part).iterfind(".//{*}comment"):
            if cell := re.match(r"([A-Z]{1,3})(\d{1,7})", comment.get("ref", "")):
                text = "".join(run.text or "" for run in comment.iterfind(".//{*}t"))
                yield (int(cell[2]) - 1, _column_number(cell[1].encode()) - 1), _THREAD_NOTICE.sub("", text)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * (26**power) for power, letter in enumerate(reversed(letters)))


def _telling_formats(package: Package) -> dict[bytes, str]:
    """The number formats that say more than the number does, by the index of the cell style."""
    if "xl/styles.xml" not in package:
        return {}
    styles = package.xml("xl/styles.xml")
    codes = _BUILT_IN_FORMATS | {
        form.get("numFmtId"): form.get("formatCode", "") for form in styles.iterfind("{*}numFmts/*")
    }
    used = (codes.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*"))
    return {
        b"%d" % at: code
        for at, code in enumerate(used)
        if code.endswith("%")
        or "?/" in code
        or re.fullmatch("0{2,20}", code)
        or _WITH_UNIT.fullmatch(code)
        or _BLANKING.fullmatch(code)
    }


def _looks(sheet: bytes, formats: dict[bytes, str]) -> Looks:
    looks = Looks()
    height = width = 0
    for letters, digits, style in _FILLED_CELL.findall(sheet):
        row, column = int(digits), _column_number(letters)
        height, width = max(height, row), max(width, column)
        if style in formats and _BLANKING.fullmatch(formats[style]):
            looks.hidden_cells.add((row - 1, column - 1))
        elif style in formats:
            looks.formats[row - 1, column - 1] = formats[style]
    check_grid(height, width)
    for first, last in _COLUMN.findall(sheet):
        looks.hidden_columns.update(range(int(first) - 1, min(int(last), width)))
    looks.hidden_rows = {int(number) - 1 for number in _ROW.findall(sheet)}
    return looks


def looks_of_old_sheets(item: Item) -> dict[str, Looks]:
    """Of an XLS workbook, by sheet name."""
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=item.read_bytes(), formatting_info=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        raise InputError(f"the spreadsheet is damaged ({error})") from None
    forms = (book.format_map.get(style.format_key) for style in book.xf_list)
    blanking = {at for at, form in enumerate(forms) if form and _BLANKING.fullmatch(form.format_str)}
    looks = {}
    for sheet in book.sheets():
        cells = product(range(sheet.nrows), range(sheet.ncols)) if blanking else ()
        looks[sheet.name] = Looks(
            {at for at, column in sheet.colinfo_map.items() if column.hidden and at < sheet.ncols},
            {at for at, row in sheet.rowinfo_map.items() if row.hidden},
            {cell for cell in cells if sheet.cell_xf_index(*cell) in blanking},
            comments={cell: note.text for cell, note in sheet.cell_note_map.items()},
        )
    return looks
