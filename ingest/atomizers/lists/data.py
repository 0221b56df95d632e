"""Finds the things in a JSON or YAML value of no known tool, however it is arranged."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_attribute, is_name, label_key
from lorefold.decide.things.scope import PLACES, Scope, is_own_list, listed_kind
from lorefold.ingest.annotate.templates import is_a_blank_form
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.atomizers.lists.cards import add_card_text, is_card
from lorefold.ingest.atomizers.lists.columns import Cell, column_kind, fill, mixes_types, name_column, role_of
from lorefold.ingest.atomizers.lists.labels import whole_name
from lorefold.ingest.atomizers.lists.records import Records
from lorefold.ingest.atomizers.lists.rows import IdKind, identify, kind_of_ids
from lorefold.ingest.document import Block, Data, Document, Heading, ListItem, Paragraph, Reading, Table
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.tables.values import DEEPEST, in_words
from lorefold.mappers.draft import Hint
from lorefold.world.text import plain

_PROSE_WORDS = 6
_MANY_RECORDS = 5


def open_data(reading: Reading, lexicon: Lexicon) -> None:
    """Puts the things that it holds in the place of each Document that is a `Data` block."""
    opened: list[Document] = []
    for document in reading.documents:
        if not (document.blocks and isinstance(data := document.blocks[0], Data)):
            opened.append(document)
        elif not _is_machinery(document.name, data.value, lexicon) and (
            found := _Finder(document, lexicon).documents(data.value)
        ):
            opened += found
        else:
            reading.skipped[document.item] = "it holds a program's settings or data, not things of a world"
    reading.documents = opened


def _is_machinery(name: str, value: Any, lexicon: Lexicon) -> bool:
    if not isinstance(value, dict):
        return False
    keys = {label_key(str(key)) for key in value}
    is_workflow = {"on", "jobs"} <= keys
    is_known_file = label_key(name) in lexicon.words("machinery_files")
    is_a_form = "name" in keys and is_a_blank_form(name, lexicon)  # a list of templates has text of its own
    return is_workflow or is_known_file or is_a_form or not keys.isdisjoint(lexicon.words("machinery_keys"))


class _Finder:
    """Named objects become records. All else becomes the blocks of `page`, for the list atomizer to judge."""

    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.page = replace(document, blocks=[])
        self.records = Records(self.page, Context(self.lexicon), self.lexicon)
        self.says_something = False  # it has a kind, an attribute or a sentence, as settings do not
        self.telling = 0  # how many of its records have

    def documents(self, value: Any) -> list[Document]:
        kind = listed_kind(self.page.name, self.lexicon)
        self._walk(value, Scope(self.page.name, kind, (self.page.name,)) if kind else Scope(), 0)
        pages = [self.page] if any(not isinstance(block, Heading) for block in self.page.blocks) else []
        # A program's settings name their parts "MODEL" or "clip", and may hold a stray sentence.
        coded = sum(record.name.isupper() or record.name.islower() for record in self.records.made)
        is_machinery = 2 * coded > len(self.records.made) >= _MANY_RECORDS * (self.telling + 1)
        return [*self.records.finish(), *pages] if self.says_something and not is_machinery else []

    def _walk(self, value: Any, scope: Scope, depth: int) -> None:
        if depth > DEEPEST:
            raise InputError(f"it is nested more than {DEEPEST} levels deep")
        if isinstance(value, list):
            self._walk_list(value, scope, depth)
        elif isinstance(value, dict) and (key := self._name_key(value, scope)) and not self._is_titled_list(value, key):
            self._add(value, in_words(value[key]), key, scope, depth)
        elif isinstance(value, dict):
            self._walk_mapping(value, scope, depth)
        elif words := in_words(value):
            self._keep([Paragraph(words)], words, scope)

    def _walk_list(self, values: list[Any], scope: Scope, depth: int) -> None:
        objects = [value for value in values if isinstance(value, dict)]
        if objects and not any(self._name_key(thing, scope) or _is_nested(thing) for thing in objects):
            keys = list(dict.fromkeys(key for thing in objects for key in thing))[:200]
            self._keep_table([keys, *([thing.get(key) for key in keys] for thing in objects)], scope)
            values = [value for value in values if not isinstance(value, dict)]
        elif values and all(
            isinstance(row, list) and not any(isinstance(cell, dict) for cell in row) for row in values
        ):
            return self._keep_table(values, scope)
        types = [in_words(thing.get("type") or thing.get("kind")) for thing in objects]
        if mixes_types(types, scope.title, self.lexicon):
            scope = replace(scope, title="", kind=None)
        id_key, id_kind = self._id_key(objects)
        seen = set()
        for value in values:
            if not isinstance(value, dict | list):
                self._keep([ListItem(in_words(value))] if in_words(value) else [], in_words(value), scope)
            elif (copy := json.dumps(value, default=str)) not in seen:
                seen.add(copy)
                first = len(self.records.made)
                self._walk(value, scope, depth + 1)
                if (
                    id_key
                    and isinstance(value, dict)
                    and len(self.records.made) > first
                    and self._name_key(value, scope)
                ):
                    record = self.records.made[first]
                    identify(record, scope, str(value[id_key]), id_kind)
                    record.properties = [found for found in record.properties if found.label != id_key]
        return None

    def _walk_mapping(self, mapping: dict[Any, Any], scope: Scope, depth: int) -> None:
        is_wrapper = any(isinstance(value, list | dict) for value in mapping.values())
        for raw_key, value in mapping.items():
            key = str(raw_key)
            title = label_key(key).title() if key[:1].islower() else key
            is_secret = scope.secret or self.lexicon.is_secret(title)
            if not isinstance(value, list | dict):
                words = in_words(value)
                if len(words.split()) >= (3 if is_wrapper else 1):
                    self._keep([ListItem(f"**{in_words(title)}**: {words}", secret=is_secret)], words, scope)
            elif label_key(key) in self.lexicon.words("wrapper_keys") and (
                scope.kind or key != "items" or len(mapping) == 1
            ):
                self._walk(value, scope, depth + 1)
            elif kind := listed_kind(title, self.lexicon):
                self._walk_under(title, value, replace(scope.listing(title, kind), secret=is_secret), depth)
            elif isinstance(value, dict) and not self._name_key(value, scope) and self._is_thing(value, key, scope):
                self._add(value, in_words(title), "", replace(scope, secret=is_secret), depth)
            elif isinstance(value, dict) and self._name_key(value, scope):
                self._walk(value, replace(scope, secret=is_secret), depth + 1)
            else:
                self._walk_under(title, value, replace(scope.grouping(title), secret=is_secret), depth)

    def _walk_under(self, title: str, value: Any, scope: Scope, depth: int) -> None:
        self.page.blocks.append(heading := Heading(min(depth + 2, 6), in_words(title), secret=scope.secret))
        self._walk(value, scope, depth + 1)
        if self.page.blocks[-1] is heading:
            self.page.blocks.pop()

    def _add(self, thing: dict[Any, Any], name: str, name_key: str, scope: Scope, depth: int) -> None:
        if name_key and (found := column_kind(name_key, self.lexicon)):
            scope = replace(scope, title=found[0], kind=found[1])
        record = self.records.add(whole_name(name), scope, f"entry {len(self.records.made) + 1}")
        if not scope.kind:
            record.hints.append(Hint("fallback", self.page.name))
        values = {str(key): value for key, value in thing.items() if key != name_key}
        if is_card(values):
            add_card_text(record, values.pop("contents"))
        lists = {key: value for key, value in values.items() if self._lists_things(key, value)}
        cells = [cell for key, value in values.items() if key not in lists for cell in _cells(key, value, self.lexicon)]
        fill(record, cells, scope.kind, self.lexicon)
        is_telling = bool(scope.kind or record.blocks) or any(self._is_telling(cell) for cell in cells)
        self.says_something |= is_telling
        self.telling += is_telling
        kinds = (self.lexicon.category(hint.words) for hint in reversed(record.hints))
        is_place = next((kind.type in PLACES for kind in kinds if kind), False)
        for key, value in lists.items():
            inner = replace(scope.about(record.name, is_place), secret=record.secret or self.lexicon.is_secret(key))
            kind = listed_kind(label_key(key), self.lexicon)
            self._walk(value, inner.listing(label_key(key), kind) if kind else inner, depth + 1)

    def _lists_things(self, key: str, value: Any) -> bool:
        """A town's `npcs` are things of their own; a person's `inventory` and `traits` are not."""
        members = list(value.values()) if isinstance(value, dict) else value
        if not isinstance(members, list) or not members or not all(isinstance(member, dict) for member in members):
            return False
        words = label_key(key)
        is_named = isinstance(value, dict) or all(
            self._name_key(member, Scope()) and len(member) > 1 for member in members
        )
        is_kind = words in ("children", "contains") or listed_kind(words, self.lexicon) is not None
        return is_named and is_kind and not is_own_list(words, self.lexicon)

    def _name_key(self, thing: dict[Any, Any], scope: Scope) -> str:
        if isinstance(thing.get("name"), str) and plain(thing["name"]):
            return "name"
        keys = [
            key for key, value in thing.items() if isinstance(key, str) and isinstance(value, str | int) and value != ""
        ]
        at = name_column(keys, self.lexicon, scope.kind)
        if at is None or not plain(in_words(thing[keys[at]])):
            return ""
        is_sure = column_kind(keys[at], self.lexicon) is None or is_name(str(thing[keys[at]]), self.lexicon)
        return keys[at] if is_sure else ""

    def _is_titled_list(self, thing: dict[Any, Any], key: str) -> bool:
        """`{"title": "Ships of the Vale", "ships": [...]}` is a wrapper, not a thing."""
        lists = [
            str(name)
            for name, value in thing.items()
            if isinstance(value, list) and value and isinstance(value[0], dict)
        ]
        is_wrapped = any(label_key(name) in self.lexicon.words("wrapper_keys") - {"items"} for name in lists)
        return bool(lists) and (
            (is_wrapped and key != "name") or listed_kind(str(thing[key]), self.lexicon) is not None
        )

    def _is_thing(self, mapping: dict[Any, Any], key: str, scope: Scope) -> bool:
        """Whether the key names the object below it, as in `Gannet: {crew: 12}`."""
        flat = [str(label) for label, value in mapping.items() if not _is_nested({label: value})]
        known = sum(is_attribute(label, self.lexicon) for label in flat)
        return (
            not is_attribute(key, self.lexicon) and known > 0 and (scope.kind is not None or known * 2 >= len(mapping))
        )

    def _is_telling(self, cell: Cell) -> bool:
        if role_of(cell.label, self.lexicon) == "kind":
            return self.lexicon.category(cell.value) is not None
        return label_key(cell.label) in self.lexicon.words("person_columns") or _is_prose(cell.value)

    def _id_key(self, objects: list[dict[Any, Any]]) -> tuple[str, IdKind]:
        keys = (
            key
            for key in (objects[0] if objects else ())
            if isinstance(key, str) and role_of(key, self.lexicon) == "id"
        )
        found = [(key, kind) for key in keys if (kind := kind_of_ids([str(each.get(key, "")) for each in objects]))]
        return min(found, key=lambda pair: pair[1] != "stable") if found else ("", "")

    def _keep_table(self, rows: list[list[Any]], scope: Scope) -> None:
        cells = [[in_words(value) for value in row] for row in rows]
        self._keep([Table(cells)], max((cell for row in cells for cell in row), key=len, default=""), scope)

    def _keep(self, blocks: list[Block], words: str, scope: Scope) -> None:
        self.page.blocks += [replace(block, secret=block.secret or scope.secret) for block in blocks]
        self.says_something |= scope.kind is not None or _is_prose(words)


def _cells(key: str, value: Any, lexicon: Lexicon) -> list[Cell]:
    """An object within a thing, such as `stats` or `secrets`, is opened one level."""
    if not isinstance(value, dict) or "name" in value:
        return [Cell(key, in_words(value))]
    is_secret = lexicon.is_secret(label_key(key))
    labels = (str(inner) if is_attribute(str(inner), lexicon) else f"{key} {inner}" for inner in value)
    return [Cell(label, in_words(part), is_secret) for label, part in zip(labels, value.values(), strict=True)]


def _is_nested(thing: dict[Any, Any]) -> bool:
    parts = (part for value in thing.values() for part in (value if isinstance(value, list) else [value]))
    return any(isinstance(part, dict) for part in parts)


def _is_prose(words: str) -> bool:
    return sum(word.isalpha() for word in words[:400].split()) >= _PROSE_WORDS
