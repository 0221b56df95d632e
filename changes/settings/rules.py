"""Import rules: a person's corrections to lorefold's guesses, kept in the world and applied to every later import."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from lorefold.changes.editor import Editor
from lorefold.changes.plan import Plan
from lorefold.changes.settings.entry_lists import load_entries, save_entries
from lorefold.world import layout
from lorefold.world.chunk import CANON_LEVELS
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.store import Store

RULES = f"{layout.ENGINE}/Import-Rules.yaml"
SHAPES = ("typed", "list", "prose", "map", "statblock")
_FLAGS = ("skip", "secret")


@dataclass(frozen=True, slots=True)
class ImportRule:
    """The first five say what it matches, all together, with `*` as a wildcard. The rest are its effects."""

    source: str = ""
    path: str = ""
    heading: str = ""
    entity: str = ""
    column: str = ""
    skip: bool = False
    shape: str = ""
    type: str = ""
    era: str = ""
    canon: str = ""
    secret: bool | None = None
    field: str = ""

    def to_json(self) -> dict[str, Any]:
        return {f.name: getattr(self, f.name) for f in fields(self) if getattr(self, f.name) != f.default}


@cache
def _wildcard(pattern: str) -> re.Pattern[str]:
    return re.compile(".*".join(map(re.escape, re.split(r"\*+", pattern))), re.I | re.S)


def matches(pattern: str, text: str) -> bool:
    """An empty pattern matches everything."""
    if not pattern or _wildcard(pattern).fullmatch(text):
        return True
    return "*" not in pattern and "/" not in text and name_key(pattern) == name_key(text)


def load_rules(store: Store) -> list[ImportRule]:
    entries = load_entries(store, RULES, "rules")
    rules = []
    for number, entry in enumerate(entries, 1):
        try:
            rules.append(_checked(_rule_from(entry), store))
        except LorefoldError as error:
            raise LorefoldError(f"{RULES}, rule {number}: {error}") from None
    return rules


def plan_add_rule(store: Store, rule: ImportRule) -> Plan:
    editor = Editor(store, "rules", "added an import rule")
    add_rules(editor, [rule])
    return editor.finish()


def add_rules(editor: Editor, added: list[ImportRule]) -> None:
    rules = load_rules(editor.store)
    if new := [_checked(rule, editor.store) for rule in dict.fromkeys(added) if rule not in rules]:
        _save(editor, [*rules, *new])


def plan_remove_rule(store: Store, number: int) -> Plan:
    rules = load_rules(store)
    if not 1 <= number <= len(rules):
        raise LorefoldError(f"There is no rule {number}. `lorefold rules list` shows their numbers.")
    editor = Editor(store, "rules", f"removed import rule {number}")
    _save(editor, rules[: number - 1] + rules[number:])
    return editor.finish()


def _save(editor: Editor, rules: list[ImportRule]) -> None:
    save_entries(editor, RULES, "rules", [rule.to_json() for rule in rules])


def _rule_from(entry: Any) -> ImportRule:
    names = [f.name for f in fields(ImportRule)]
    if not isinstance(entry, dict):
        raise LorefoldError("it should be `key: value` lines, such as `path: Drafts/*` and `skip: true`.")
    if unknown := [str(key) for key in entry if key not in names]:
        raise LorefoldError(f"`{unknown[0]}` is not one of {', '.join(names)}.")
    if wrong := [key for key in _FLAGS if not isinstance(entry.get(key, False), bool)]:
        raise LorefoldError(f"`{wrong[0]}` should be true or false.")
    values: dict[str, Any] = {key: value if key in _FLAGS else str(value or "") for key, value in entry.items()}
    return ImportRule(**values)


def _checked(rule: ImportRule, store: Store) -> ImportRule:
    if not (rule.source or rule.path or rule.heading or rule.entity or rule.column):
        raise LorefoldError("a rule needs a source, path, heading, entity or column to match.")
    if not (rule.skip or rule.shape or rule.type or rule.era or rule.canon or rule.field) and rule.secret is None:
        raise LorefoldError("a rule needs an effect: skip, shape, type, era, canon, secret or field.")
    if rule.field and not rule.column:
        raise LorefoldError("`field` says what a column is, so the rule needs a column too.")
    if rule.column and (rule.shape or rule.type or rule.era or rule.canon):
        raise LorefoldError("a rule for a column can only skip it, make it secret or name its field.")
    for key, value, choices in (
        ("shape", rule.shape, SHAPES),
        ("type", rule.type, store.types),
        ("canon", rule.canon, CANON_LEVELS),
    ):
        if value and value not in choices:
            raise LorefoldError(f"the {key} {value!r} is not one of {', '.join(choices)}.")
    return rule
