"""Makes a record of each row of a table that lists things."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_name, label_key
from lorefold.decide.things.scope import Scope, listed_kind
from lorefold.ingest.atomizers.drafting import is_a_note
from lorefold.ingest.atomizers.lists import nameless
from lorefold.ingest.atomizers.lists.columns import Cell, fill, is_blank, mixes_types, role_of
from lorefold.ingest.atomizers.lists.grids import Grid, Row, grids_in, is_number
from lorefold.ingest.atomizers.lists.labels import Label, label_of, unwrapped, whole_name, without_role
from lorefold.ingest.atomizers.lists.layouts import SAMPLE, Layout, layout_of
from lorefold.ingest.atomizers.lists.records import Records
from lorefold.ingest.document import Block, Document, Paragraph, Table
from lorefold.world.layout import GENERATOR
from lorefold.world.names import name_key
from lorefold.world.text import plain

IdKind = Literal["stable", "serial", ""]

_SEVERAL_LINKS = re.compile(r"\[\[[^][]+\]\](?:[\s,;&]+\[\[[^][]+\]\])+")


def cut_table(table: Table, scope: Scope, records: Records) -> list[Block]:
    """What is left of the table once its entries are records."""
    left: list[Block] = []
    for grid in [] if scope.closed else grids_in(table, records.lexicon):
        layout = layout_of(_with_whole_names(grid, records.lexicon), _titled(grid, scope, records.lexicon), records)
        if layout is None:
            left += _as_table(grid, grid.above, with_header=False) + _as_table(grid, grid.rows)
            continue
        notes = [row for row in grid.above if len(row.filled) > 1 or plain(row.filled[0]) not in layout.scope.section]
        left += [Paragraph(" ".join(row.filled), row.locator, row.secret) for row in notes]
        left += _cut_rows(layout, records)
    return left


def _titled(grid: Grid, scope: Scope, lexicon: Lexicon) -> Scope:
    for at, row in enumerate(grid.above):
        title = plain(row.filled[0])
        if len(row.filled) == 1 and (kind := listed_kind(title, lexicon)) and len(title.split()) <= 10:
            scope = replace(scope.listing(title, kind), groups=scope.groups)
        elif len(row.filled) == 1 and at == 0 and len(title.split()) <= 6:
            scope = replace(scope, section=(*scope.section, title))
        if len(row.filled) == 1 and lexicon.is_secret(title):
            scope = replace(scope, secret=True)
    return scope


def _cut_rows(layout: Layout, records: Records) -> list[Block]:
    grid, lexicon = layout.grid, records.lexicon
    labels = grid.header or _guessed_header(layout, lexicon)
    margin = _margin(grid)
    ids, id_kind = _id_column(layout, labels, lexicon)
    read = [at for at in range(len(labels)) if at != layout.names and at not in margin]
    read = [at for at in read if not _only_counts(grid, at, labels[at], lexicon) and at != ids]
    _fill_groups_down(layout, read)
    types = next((at for at, label in enumerate(labels) if role_of(label, lexicon) == "kind"), None)
    if types is not None and mixes_types([row.cells[types] for row in grid.rows[:SAMPLE]], layout.scope.title, lexicon):
        layout.scope = replace(layout.scope, title="", kind=None)
    scope = layout.scope
    left: list[Row] = []
    rows = _without_copies(grid.rows)
    groups = {at for at, row in enumerate(rows) if len(row.filled) == 1 and _is_group_row(row, layout, lexicon)}
    is_log = scope.type == "character" and _names_recur([row.cells[layout.names] for row in rows]) and ids is None
    for place, row in enumerate(rows):
        if place in groups:
            is_empty = place + 1 in groups or place + 1 == len(rows)
            left += [row] if is_empty and is_a_note(plain(row.filled[0]), lexicon) else []
            scope = _grouped(plain(row.filled[0]).rstrip(":"), layout.scope, lexicon)
        elif _is_total(row, lexicon):
            records.notice("dropped-field", "a row of totals", row.locator)
        elif (label := _label(row, layout, records)) is None:
            left.append(row)
        else:
            record = records.add(
                label._replace(why=layout.why), scope, row.locator, row.secret or layout.names in grid.secret_columns
            )
            record.stub = record.stub or is_log
            cells = [Cell(labels[at], row.cells[at], at in grid.secret_columns) for at in read]
            if layout.sentences:
                nameless.settle(record, scope, "")
            if scope.type == "event":
                cells = _with_one_date(cells, lexicon)
            if row.cells[-1] == GENERATOR:
                cells = _take_as_exported(record, label, cells)
            fill(record, cells, scope.kind, lexicon)
            if ids is not None:
                identify(record, layout.scope, row.cells[ids], id_kind)
            if any(row.cells[at] for at in margin):
                left.append(replace(row, cells=[cell if at in margin else "" for at, cell in enumerate(row.cells)]))
    return _as_table(grid, left)


def _names_recur(names: list[str]) -> bool:
    """Then the table tells of a few people again and again, and is no roll of many."""
    counts = Counter(filter(None, names))
    return sum(count > 1 for count in counts.values()) > 1 and 3 * len(counts) <= 2 * counts.total()


def _with_one_date(cells: list[Cell], lexicon: Lexicon) -> list[Cell]:
    """Columns for the year, month and day give one date."""
    parts = {label_key(cell.label): cell for cell in cells if not is_blank(cell.value, lexicon)}
    year, month, day = (
        next((cell for key, cell in parts.items() if key in lexicon.words(f"{part}_columns")), None)
        for part in ("year", "month", "day")
    )
    if year and month:
        numbers = [cell.value for cell in (year, month, day) if cell]
        is_numeric = len(numbers) == 3 and all(map(str.isdecimal, numbers))
        name = f"Month {month.value}" if month.value.isdecimal() and not day else month.value
        date = "{}-{:0>2}-{:0>2}".format(*numbers) if is_numeric else f"{day.value if day else ''} {name}, {year.value}"
        others = [cell for cell in cells if cell not in (year, month, day)]
        return [Cell("Date", date.strip(), any(cell.secret for cell in (year, month, day) if cell)), *others]
    dates = [cell for cell in cells if role_of(cell.label, lexicon) == "date" and cell in parts.values()]
    return [cell._replace(label="Date") if cell in ([year] if year else dates[:1]) else cell for cell in cells]


def _take_as_exported(record: Document, label: Label, cells: list[Cell]) -> list[Cell]:
    """In lorefold's own export, the name and summary are final. Returns the other cells."""
    record.name, record.aliases = label.name, []
    record.summary = next((plain(cell.value) for cell in cells if cell.label == "Summary"), "")
    return [cell for cell in cells if cell.label != "Summary"]


def _is_total(row: Row, lexicon: Lexicon) -> bool:
    first, *sums = row.filled
    return name_key(first[:20]) in lexicon.words("total_rows") and all(any(map(str.isdigit, cell)) for cell in sums)


def _without_copies(rows: list[Row]) -> list[Row]:
    """A sheet of cards has a row for each printed copy."""
    seen: dict[object, Row] = {}
    for at, row in enumerate(rows):
        seen.setdefault((*row.cells, row.secret) if len(row.filled) > 1 else at, row)
    return list(seen.values())


def _label(row: Row, layout: Layout, records: Records) -> Label | None:
    cell, lexicon = row.cells[layout.names], records.lexicon
    if is_blank(cell, lexicon) or not plain(cell):
        if sum(not is_number(cell) for cell in row.filled) > 1 and not any(
            row.cells[at] for at in _margin(layout.grid)
        ):
            records.notice("unnamed-row", "A row has no name, so it was kept as a note on the list.", row.locator)
        return None
    if layout.sentences:
        return nameless.event_label(cell, lexicon)
    if row.cells[-1] == GENERATOR:
        return Label(plain(cell))
    if plain(cell).endswith(":") and all(map(is_number, row.filled[1:])):
        return None  # a sum or a note below the list
    if _SEVERAL_LINKS.fullmatch(cell):
        return None  # it relates things that have pages
    cell = unwrapped(cell, lexicon)
    label = without_role(whole_name(cell)) if cell.partition(" - ")[2].count(" ") else whole_name(cell)
    if len(row.filled) == 1 and "](http" in cell and not is_name(label.name, lexicon):
        return None
    is_lone_note = len(row.filled) == 1 and len(label.name.split()) > 6
    runs_on = "\n" in cell or (label.name.partition(", ")[2][:1].isupper() and not is_name(label.name, lexicon))
    if not layout.declared or is_lone_note or runs_on or (len(row.filled) <= 2 and cell.startswith("**")):
        label = label_of(cell, lexicon) or label
        if not is_name(label.name, lexicon, marked=True) and (is_lone_note or not layout.declared):
            return None
    others = [other for at, other in enumerate(row.cells) if at != layout.names and not is_blank(plain(other), lexicon)]
    # Within one thing's text, a row of links and numbers relates things and describes none.
    says_more = any("[[" not in other and not is_number(other) for other in others) if layout.scope.owner else others
    is_bare = not (says_more and layout.scope.kind and records.target_of(label))
    return None if is_bare and records.has_own_note(label, layout.scope) else label


def _is_group_row(row: Row, layout: Layout, lexicon: Lexicon) -> bool:
    """A lone cell is a heading within the table if it looks like one, and else a thing of which little is known."""
    cell, rows = row.filled[0], layout.grid.rows[:SAMPLE]
    words = plain(cell)
    if len(words.split()) > 6 or is_number(cell) or all(len(other.filled) == 1 for other in rows):
        return False
    if (
        row.merged
        or words.endswith(":")
        or listed_kind(words, lexicon)
        or name_key(words) in lexicon.words("list_groups")
    ):
        return True
    if not row.cells[layout.names]:
        return row.cells.index(cell) < layout.names
    others = [other.cells[layout.names] for other in rows if len(other.filled) > 1]
    stands_out = cell.startswith(("*", "_", "\\*", "=", "--")) and not any(name[:1] == cell[0] for name in others)
    return stands_out or (words.isupper() and not any(name.isupper() for name in others))


def _grouped(group: str, scope: Scope, lexicon: Lexicon) -> Scope:
    group = group.strip("=-–—* ") or group
    kind = listed_kind(group, lexicon)
    scope = scope.listing(group, kind) if kind else scope.grouping(group)
    return replace(scope, secret=scope.secret or lexicon.is_secret(group))


def _guessed_header(layout: Layout, lexicon: Lexicon) -> list[str]:
    """Labels for a table that has none. A column without a label is read as text."""
    rows = layout.grid.rows[:SAMPLE]
    labels = []
    for at in range(len(rows[0].cells)):
        cells = [row.cells[at] for row in rows if row.cells[at]]
        if sum(lexicon.word(cell) is not None for cell in cells if len(cell) < 30) * 2 > len(cells):
            labels.append("Type")
        elif layout.scope.type == "event" and cells and all(nameless.dated(cell) for cell in cells):
            labels.append("Date")
        else:
            labels.append(f"Column {at + 1}" if cells and all(map(is_number, cells)) and at > layout.names else "")
    return labels


def _with_whole_names(grid: Grid, lexicon: Lexicon) -> Grid:
    """A column of first names and one of surnames are one column of names."""
    keys = [label_key(label) for label in grid.header]
    givens = lexicon.words("given_name_columns") | {"name"}
    given = next((at for at, key in enumerate(keys) if key in givens), None)
    family = next((at for at, key in enumerate(keys) if key in lexicon.words("family_name_columns")), None)
    if given is not None and family is not None and abs(given - family) == 1:
        grid.header[given] = "Name"
        for row in grid.rows:
            if not row.cells[given].endswith(row.cells[family]):
                row.cells[given] = f"{row.cells[given]} {row.cells[family]}".strip()
            row.cells[family] = ""
    return grid


def _margin(grid: Grid) -> range:
    """Several unlabelled columns to the right of a table are jottings of their own, not part of its rows."""
    end = max((at + 1 for at, label in enumerate(grid.header) if label), default=len(grid.header))
    return range(end, len(grid.header)) if len(grid.header) - end > 2 else range(0)


def _only_counts(grid: Grid, at: int, label: str, lexicon: Lexicon) -> bool:
    is_counter = role_of(label, lexicon) in ("count", "id") if label else at == 0
    return is_counter and all(is_number(row.cells[at]) for row in grid.rows if row.cells[at] and len(row.filled) > 1)


def _id_column(layout: Layout, labels: list[str], lexicon: Lexicon) -> tuple[int | None, IdKind]:
    at = next((at for at, label in enumerate(labels) if role_of(label, lexicon) == "id"), None)
    if at is None or at == layout.names:
        return None, ""
    kind = kind_of_ids([row.cells[at] for row in layout.grid.rows if row.cells[layout.names] and len(row.filled) > 1])
    return at if kind else None, kind


def kind_of_ids(ids: list[str]) -> IdKind:
    """Ids count only if they are unique. Those that number the rows may change when a row is added."""
    if not all(ids) or max(Counter(ids).values(), default=0) != 1:
        return ""
    row_numbers = ([str(number) for number in range(first, first + len(ids))] for first in (0, 1))
    return "serial" if ids in row_numbers else "stable"


def identify(record: Document, scope: Scope, value: str, kind: IdKind) -> None:
    """A serial number is only another id, which a re-import tries after all else."""
    within_item = f"{record.item}#{'/'.join(scope.section)}#{value}"
    if kind == "stable":
        record.source_id = within_item
    else:
        record.other_ids.append(within_item)


def _fill_groups_down(layout: Layout, columns: list[int]) -> None:
    """A column to the left of the names that is filled only where it changes holds for the rows below too."""
    rows = [row for row in layout.grid.rows if row.cells[layout.names]]
    for at in (at for at in columns if at < layout.names):
        values = [row.cells[at] for row in rows if row.cells[at]]
        if rows and rows[0].cells[at] and len(values) == len(set(values)) <= 0.6 * len(rows):
            for above, row in pairwise(rows):
                row.cells[at] = row.cells[at] or above.cells[at]


def _as_table(grid: Grid, rows: list[Row], with_header: bool = True) -> list[Block]:
    if not rows:
        return []
    if with_header and grid.header:
        rows = [Row(grid.header, rows[0].locator, all(row.secret for row in rows)), *rows]
    body = rows[1:] if with_header and grid.header else rows
    used = [at for at in range(len(rows[0].cells)) if any(row.cells[at] for row in body)]
    table = Table([[row.cells[at] for at in used] for row in rows], rows[0].locator)
    table.row_locators = [row.locator for row in rows]
    table.secret_rows = {at for at, row in enumerate(rows) if row.secret}
    table.secret_columns = {to for to, at in enumerate(used) if at in grid.secret_columns}
    return [table]
