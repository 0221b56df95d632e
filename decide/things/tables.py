"""Tells a table that lists things from one of rules, prices or random names, which has names in it too."""

from __future__ import annotations

from typing import NamedTuple

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.scope import Scope, is_own_list


class TableSigns(NamedTuple):
    """What was seen in a table. Where a sign is of rows, it holds for most of them."""

    rows: int
    is_sheet: bool  # it is a file or a sheet of its own
    has_name_header: bool
    holds_names: bool
    has_proper_names: bool
    has_full_names: bool
    is_linked: bool
    says_more: bool  # than a name and numbers
    describes: bool  # it has a column of text or of kinds
    has_die: bool
    is_numbered: bool
    is_chart: bool


def lists_things(table: TableSigns, scope: Scope, lexicon: Lexicon) -> Decision[bool]:
    if table.is_sheet and table.has_name_header:
        return by_rule(True, "row_of_a_sheet_with_names", scope.title)
    if not table.holds_names:
        return by_rule(False, "no_column_of_names")
    is_people = scope.type == "character" and (table.has_die or table.is_numbered)
    if not table.says_more and (is_people or (table.has_die and (scope.type == "quest" or not table.has_name_header))):
        # A die that picks "Tall" or "Otter" makes things up; it does not list them.
        are_named = table.has_full_names and scope.is_list and scope.type != "quest"
        return _either(are_named, "full_name_in_a_list", "words_to_roll", scope)
    if scope.owner:
        is_own = is_own_list(scope.title, lexicon) or is_own_list(f"{scope.title}s", lexicon)
        are_things = table.says_more and (table.is_linked or (table.has_proper_names and table.rows > 1))
        return _either(bool(scope.kind) and are_things and not is_own, "described_row", "about_its_owner", scope)
    if table.is_chart and not (table.has_name_header or table.is_sheet):
        return by_rule(False, "a_chart_of_numbers")
    if scope.kind:
        return _either(scope.type not in ("lore", "session", "map"), "row_of_a_list", "notes", scope)
    if table.is_sheet:
        return _either(table.says_more or table.rows > 2, "row_of_a_sheet", "too_few_rows", scope)
    is_described = table.has_name_header and table.says_more and table.describes and table.rows > 1
    return _either(is_described, "described_row", "no_kind_is_listed", scope)


def _either(is_list: bool, if_so: str, if_not: str, scope: Scope) -> Decision[bool]:
    return by_rule(is_list, if_so if is_list else if_not, scope.title)
