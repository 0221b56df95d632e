"""Finds the column of a table that names its things."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import groupby

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import is_attribute, is_name, label_key
from lorefold.decide.things.scope import Scope
from lorefold.decide.things.tables import TableSigns, lists_things
from lorefold.decide.things.titles import Standing, Title, TitleScorer
from lorefold.ingest.atomizers.atomizer import Refusal
from lorefold.ingest.atomizers.lists import nameless
from lorefold.ingest.atomizers.lists.columns import column_kind, name_column, role_of
from lorefold.ingest.atomizers.lists.grids import Grid, is_number
from lorefold.ingest.atomizers.lists.labels import label_of, whole_name
from lorefold.ingest.atomizers.lists.records import Records
from lorefold.world.text import plain

_WORD = re.compile(r"[^\W\d_]{3}")
SAMPLE = 60  # rows that are enough to judge a column by
_ROWS_JUDGED = 8


@dataclass(slots=True)
class Layout:
    """How one table's rows are read. `declared` is true where the header itself says which column has the names."""

    grid: Grid
    scope: Scope
    names: int
    declared: bool
    sentences: bool = False  # the name column holds whole sentences, which need names made for them
    why: Decision[bool] | None = None  # its rows are things


def layout_of(grid: Grid, scope: Scope, records: Records) -> Layout | None:
    lexicon, is_sheet = records.lexicon, records.document.shape == "list"
    declared = _past_groups(grid, name_column(grid.header, lexicon, scope.kind), lexicon)
    if declared is not None and label_key(grid.header[declared]) != "name" and _is_half_empty(grid, declared):
        declared = declared if _likely_names(grid, lexicon) is None else None
    if declared is not None and (found := column_kind(grid.header[declared], lexicon)):
        if found[1].tag or found[1].type != scope.type:
            scope = replace(scope, title=found[0], kind=found[1])
    elif scope.kind is None and not lexicon.words("person_columns").isdisjoint(map(label_key, grid.header)):
        scope = replace(scope, title="people", kind=Kind("character"))
    if layout := _sentence_layout(grid, scope, declared, lexicon):
        return layout
    names = declared if declared is not None else _likely_names(grid, lexicon)
    if names is None or not grid.rows:
        return None
    layout = Layout(grid, scope, names, declared is not None)
    layout.why = lists_things(_signs(layout, is_sheet, lexicon), scope, lexicon)
    is_told = scope.is_list or (is_sheet and layout.declared)  # by its author, that it lists things
    if layout.why.answer and not is_told and not _reads_as_things(layout, records.judge.scorer):
        layout.why = by_rule(False, "rows_are_labels_or_terms", scope.title)
    if not layout.why.answer:
        name = f"the table of {plain(grid.rows[0].cells[names])}"
        records.context.refused.append(Refusal(records.document.item, name, grid.rows[0].locator, layout.why))
    return layout if layout.why.answer else None


def _is_half_empty(grid: Grid, column: int) -> bool:
    rows = [row for row in grid.rows[:SAMPLE] if len(row.filled) > 1]
    return sum(bool(row.cells[column]) for row in rows) < 0.7 * len(rows)


def _past_groups(grid: Grid, column: int | None, lexicon: Lexicon) -> int | None:
    """A column in which one cell stands for several rows only groups the names in the next."""
    rows = [row.cells for row in grid.rows[:SAMPLE] if len(row.filled) > 1]
    if column is None or not rows or column + 1 >= len(grid.header) or not rows[0][column]:
        return column
    label, members = grid.header[column + 1], [row[column + 1] for row in rows]
    groups = [group for group, _ in groupby(row[column] for row in rows if row[column])]
    are_names = len(set(members)) == len(rows) and all(label_of(cell, lexicon) for cell in members)
    if not are_names or not len(set(groups)) == len(groups) <= 0.7 * len(rows):
        return column
    if label in ("", grid.header[column]):
        grid.header[column : column + 2] = "Group", grid.header[column]
        return column + 1
    return column + 1 if column_kind(grid.header[column], lexicon) and name_column([label], lexicon) == 0 else column


def _sentence_layout(grid: Grid, scope: Scope, declared: int | None, lexicon: Lexicon) -> Layout | None:
    """A timeline or a table of rumours, where the wordiest column is the entry."""
    has_names = declared is not None and column_kind(grid.header[declared], lexicon) is None
    if has_names or not nameless.takes_nameless(scope) or not grid.rows:
        return None
    lengths = [sum(len(row.cells[at].split()) for row in grid.rows[:SAMPLE]) for at in range(len(grid.rows[0].cells))]
    column = declared if declared is not None else lengths.index(max(lengths))
    is_random_table = scope.type != "lore" and any(role_of(label, lexicon) == "count" for label in grid.header)
    if is_random_table or lengths[column] < 3 * len(grid.rows[:SAMPLE]):
        return None
    return Layout(grid, scope, column, declared is not None, sentences=True)


def _likely_names(grid: Grid, lexicon: Lexicon) -> int | None:
    """The first column of distinct names."""
    rows = grid.rows[:SAMPLE]
    for at in range(len(rows[0].cells[: 3 if grid.header else None]) if rows else 0):
        cells = [row.cells[at] for row in rows if row.cells[at]]
        label = grid.header[at] if grid.header else ""
        role = role_of(label, lexicon)
        is_attribute_column = role not in ("value", "text") or (role == "value" and at and is_attribute(label, lexicon))
        if (
            not is_attribute_column
            and len(set(cells)) >= 0.7 * len(rows)
            and sum(map(is_number, cells)) * 2 < len(cells)
        ):
            return at
    return None


def _holds_names(layout: Layout, lexicon: Lexicon) -> bool:
    cells = [cell for row in layout.grid.rows[:SAMPLE] if (cell := row.cells[layout.names])]
    is_sure = layout.declared or layout.scope.is_list
    names = [cell for cell in cells if label_of(cell, lexicon) or (is_sure and _is_loose_name(cell, lexicon))]
    attributes = sum(is_attribute(cell, lexicon) or label_key(cell) in lexicon.words("list_groups") for cell in cells)
    return len(names) >= max(1, 0.7 * len(cells)) and attributes <= (0.5 if layout.declared else 0.25) * len(cells)


def _is_loose_name(cell: str, lexicon: Lexicon) -> bool:
    name = whole_name(cell).name
    return is_name(name, lexicon, marked=True) and not name[0].isdigit() and not name.endswith(".")


def _reads_as_things(layout: Layout, scorer: TitleScorer) -> bool:
    """Whether the names of some of its rows, judged as any list's are, are those of things."""
    rows = [row for row in layout.grid.rows[:SAMPLE] if row.cells[layout.names]]
    titles = []
    for row in rows[:: len(rows) // _ROWS_JUDGED + 1]:
        label = whole_name(row.cells[layout.names].partition("\n")[0])
        body = "\n".join(plain(cell) for at, cell in enumerate(row.cells) if cell and at != layout.names)
        titles.append(Title(label.name or "-", body, "row", is_link=bool(label.ref)))
    decisions = scorer.judge(titles, Standing(layout.scope.kind, layout.scope.owner))
    return sum(why.answer for why in decisions) * 3 > len(decisions)


def _signs(layout: Layout, is_sheet: bool, lexicon: Lexicon) -> TableSigns:
    rows = layout.grid.rows[:SAMPLE]
    roles = {role_of(label, lexicon) for label in layout.grid.header if label}
    labels = [whole_name(row.cells[layout.names]) for row in rows]
    proper = [label.name for label in labels if is_name(label.name, lexicon) and not lexicon.word(label.name)]
    return TableSigns(
        len(rows),
        is_sheet,
        has_name_header=layout.declared,
        holds_names=_holds_names(layout, lexicon),
        has_proper_names=len(proper) >= 0.8 * len(rows),
        has_full_names=sum(" " in name for name in proper) * 2 > len(rows),
        is_linked=sum(label.ref is not None for label in labels) * 2 > len(rows),
        says_more=sum(sum(not is_number(cell) for cell in row.filled) > 1 for row in rows) * 2 > len(rows),
        describes=bool(roles & {"text", "kind"}),
        has_die="count" in roles,
        is_numbered=len(rows) > 1 and all(is_number(row.cells[0]) for row in rows[1:]),
        is_chart=sum(len(r.filled) > 3 and not _WORD.search("".join(r.filled[1:])) for r in rows) * 2 > len(rows),
    )
