"""Applies the world's import rules and the user's options to what was read."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from lorefold.changes.batch import ImportOptions
from lorefold.changes.settings.rules import ImportRule, matches
from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph, Role, Table
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Draft, Hint, Property
from lorefold.mappers.migration import label_key
from lorefold.world.text import plain, undecorated

_HEADER_ROWS = 5  # a sheet may have titles and notes above its header


class UserRules:
    """The rules that concern one source. A later rule wins over an earlier one, and any rule over an option."""

    def __init__(self, rules: list[ImportRule], source: str, options: ImportOptions) -> None:
        self.rules = [rule for rule in rules if matches(rule.source, source)]
        self.options = options

    def skips(self, path: str) -> bool:
        return bool(self.rules) and any(rule.skip and _is_for_item(rule) for rule in self._for_path(path))

    def shape_document(self, document: Document) -> list[Document]:
        """The document, and any section of it that a rule gives a shape of its own."""
        parts = [document]
        if (given := self.options.of(document.item).type) and document.role != "record":
            document.hints.append(Hint("user", given))
        for rule in self._for_path(document.item):
            if rule.heading and not (rule.entity or rule.column):
                parts += _apply_to_sections(rule, document)
            elif rule.column and not rule.heading and matches(rule.entity, document.name):
                for part in parts:
                    part.blocks = [each for block in part.blocks for each in _apply_to_labels(rule, block, part)]
            elif _is_for_item(rule) or (rule.entity and not rule.column and matches(rule.entity, document.name)):
                if rule.shape:
                    document.shape = rule.shape
                    document.role = "page" if document.role == "record" and rule.shape == "list" else document.role
                if rule.type and _is_for_item(rule) and document.role != "record":
                    document.hints.append(Hint("user", rule.type))
        return parts

    def keeps(self, draft: Draft) -> bool:
        """Whether the Draft goes on, after the rules have had their say about it."""
        given = self.options.of(draft.item).type
        chosen = given if not (draft.stub or draft.pins or _is_topic_lore(draft)) else None
        for rule in self._for_draft(draft):
            if rule.column:
                _apply_to_column(rule, draft)
                continue
            if rule.skip:
                return False
            chosen = rule.type or chosen
            draft.secret = draft.secret if rule.secret is None else rule.secret
        draft.hints = [hint for hint in draft.hints if hint.basis != "user" or not (chosen or given)]
        if chosen:
            draft.hints.append(Hint("user", chosen))
        return True

    def anchor(self, candidate: Candidate, draft: Draft) -> None:
        """Sets the era and canon level that the user asked for. What the source says of itself outranks an option."""
        era = candidate.chunk.era or self.options.of(draft.item).era or ""
        canon = candidate.chunk.canon_level or self.options.of(draft.item).canon or ""
        for rule in self._for_draft(draft):
            era, canon = rule.era or era, rule.canon or canon
        for each in (candidate, *candidate.clusters):
            each.chunk.era, each.chunk.canon_level = era, canon

    def _for_path(self, path: str) -> list[ImportRule]:
        rules = self.rules
        return rules and [r for r in rules if matches(r.path, path) or matches(f"{r.path.rstrip('/')}/*", path)]

    def _for_draft(self, draft: Draft) -> Iterator[ImportRule]:
        for rule in self._for_path(draft.item):
            names = (draft.name, *(alias.name for alias in draft.aliases))
            is_under = not rule.heading or any(_is_heading(rule, h) for h in (*draft.section, draft.name))
            if is_under and any(matches(rule.entity, name) for name in names):
                yield rule


def _is_topic_lore(draft: Draft) -> bool:
    return draft.shape == "prose" and ": " in draft.name


def _is_heading(rule: ImportRule, title: str) -> bool:
    """With or without the emoji and the colon around its words."""
    return matches(rule.heading, title) or matches(undecorated(rule.heading), undecorated(title.rstrip(": ")))


def _is_for_item(rule: ImportRule) -> bool:
    return not (rule.heading or rule.entity or rule.column)


def _apply_to_sections(rule: ImportRule, document: Document) -> list[Document]:
    """Skips or hides what stands under the rule's heading, or cuts it out to be read in another shape."""
    cut: list[Document] = []
    kept = []
    level = 0
    for block in document.blocks:
        if isinstance(block, Heading):
            level = 0 if block.level <= level else level
            if not level and _is_heading(rule, title := plain(block.text)):
                level = block.level
                if rule.shape and not rule.skip:
                    cut.append(_section_document(document, title, block, rule))
                    continue
        if level and rule.secret:
            block.secret = True
        if not level or not (rule.skip or rule.shape):
            kept.append(block)
        elif not rule.skip:
            cut[-1].blocks.append(block)
    document.blocks = kept
    return cut


def _section_document(parent: Document, title: str, heading: Heading, rule: ImportRule) -> Document:
    section = Document(title, item=parent.item, locator=heading.locator, system=parent.system, section=(title,))
    hints = [Hint("user", rule.type)] if rule.type else []
    role: Role = "record" if rule.shape == "typed" else "text"
    return replace(section, shape=rule.shape, role=role, hints=hints, secret=parent.secret or heading.secret)


def _is_label(rule: ImportRule, words: str) -> bool:
    label = plain(words).strip("*_: ")
    return bool(label) and (matches(rule.column, label) or label_key(rule.column) == label_key(label))


def _apply_to_labels(rule: ImportRule, block: Block, document: Document) -> Iterator[Block]:
    """Columns and `Label: value` lines are ruled on here, since their labels are gone once they have become text."""
    if isinstance(block, Table):
        _apply_to_table(rule, block)
    elif isinstance(block, Paragraph) and _is_label(rule, block.label):
        block.secret = block.secret or bool(rule.secret)
        if rule.field and not rule.skip:
            document.properties.append(Property(rule.field, block.text, block.locator, block.secret))
        if rule.field or rule.skip:
            return
    if not isinstance(block, Paragraph | ListItem) or ":" not in block.text or not (rule.skip or rule.secret):
        yield block
        return
    for is_ruled, lines in groupby(block.text.split("\n"), lambda line: _has_label(rule, line)):
        if not (is_ruled and rule.skip):
            yield replace(block, text="\n".join(lines), secret=block.secret or is_ruled)


def _has_label(rule: ImportRule, line: str) -> bool:
    label, colon, _ = plain(line).partition(":")
    return bool(colon) and _is_label(rule, label)


def _apply_to_table(rule: ImportRule, table: Table) -> None:
    is_infobox = all(len(row) == 2 for row in table.rows)
    for number, row in enumerate(table.rows):
        if is_infobox and _is_label(rule, row[0]) and (number or rule.skip or rule.secret):
            row[:] = ["", ""] if rule.skip else [rule.field or row[0], row[1]]
            if rule.secret:
                table.secret_rows.add(number)
        elif number < _HEADER_ROWS and (found := [at for at, cell in enumerate(row) if _is_label(rule, cell)]):
            for at in found:
                row[at] = rule.field or row[at]
                for below in table.rows[number:] if rule.skip else ():
                    if at < len(below):
                        below[at] = ""
            if rule.secret:
                table.secret_columns |= set(found)
            return


def _apply_to_column(rule: ImportRule, draft: Draft) -> None:
    for prop in [prop for prop in draft.properties if _is_label(rule, prop.label)]:
        if rule.skip:
            draft.properties.remove(prop)
        prop.label = rule.field or prop.label
        prop.secret = prop.secret if rule.secret is None else rule.secret
    for passage in [passage for passage in draft.passages if _is_label(rule, passage.section)]:
        if rule.skip:
            draft.passages.remove(passage)
        passage.secret = passage.secret or bool(rule.secret)
