"""Decides whether a table lists things, and which of its columns names them."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import is_attribute, is_name, label_key
from lorefold.decide.things.scope import Scope, is_own_list
from lorefold.ingest.atomizers.lists import nameless
from lorefold.ingest.atomizers.lists.columns import column_kind, name_column, role_of
from lorefold.ingest.atomizers.lists.grids import Grid, is_number
from lorefold.ingest.atomizers.lists.labels import label_of, whole_name
from lorefold.ingest.atomizers.lists.records import Records
from lorefold.world.text import plain

_WORD = re.compile(r"[^\W\d_]{3}")
SAMPLE = 60  # rows that are enough to judge a column by


@dataclass(slots=True)
class Layout:
    """How one table's rows are read. `declared` is true where the header itself says which column has the names."""

    grid: Grid
    scope: Scope
    names: int
    declared: bool
    sentences: bool = False  # the name column holds whole sentences, which need names made for them


def layout_of(grid: Grid, scope: Scope, records: Records) -> Layout | None:
    lexicon, is_sheet = records.lexicon, records.document.shape == "list"
    declared = name_column(grid.header, lexicon, scope.kind)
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
    if is_sheet and layout.declared:
        return layout
    return layout if _holds_names(layout, lexicon) and _is_worth_cutting(layout, is_sheet, lexicon) else None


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
    for at in range(min(3, len(rows[0].cells)) if rows else 0):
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


def _is_worth_cutting(layout: Layout, is_sheet: bool, lexicon: Lexicon) -> bool:
    """Tables of rules, prices and random names have names in them too."""
    grid, scope = layout.grid, layout.scope
    roles = {role_of(label, lexicon) for label in grid.header if label}
    rows = grid.rows[:SAMPLE]
    says_more = sum(sum(not is_number(cell) for cell in row.filled) > 1 for row in rows) * 2 > len(rows)
    is_rolled = "count" in roles or all(is_number(row.cells[0]) for row in rows[1:])
    if is_rolled and not says_more and scope.type == "character":
        # A die that picks "Tough" or "Tall" makes people up; it does not list them.
        full_names = sum(" " in (cell := row.cells[layout.names]) and is_name(plain(cell), lexicon) for row in rows)
        return full_names * 2 > len(rows) and not scope.owner
    if scope.owner:
        is_own = is_own_list(scope.title, lexicon) or is_own_list(f"{scope.title}s", lexicon)
        names = [whole_name(row.cells[layout.names]).name for row in rows]
        are_proper = sum(is_name(name, lexicon) and not lexicon.word(name) for name in names) >= 0.8 * len(rows)
        return scope.kind is not None and not is_own and says_more and are_proper and len(rows) > 1
    is_chart = sum(len(row.filled) > 3 and not _WORD.search("".join(row.filled[1:])) for row in rows) * 2 > len(rows)
    if is_chart and not (layout.declared or is_sheet):
        return False
    if scope.kind:
        return scope.type not in ("lore", "session", "map") and (
            "count" not in roles or scope.type != "quest" or says_more
        )
    if is_sheet:
        return says_more or ("count" not in roles and len(rows) > 2)
    return layout.declared and says_more and len(rows) > 1 and bool(roles & {"text", "kind"})
