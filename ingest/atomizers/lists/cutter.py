"""Walks an outline, and cuts its entries out."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from lorefold.decide.kinds.clues import session_number
from lorefold.decide.things.labels import is_aspect, opens_abilities
from lorefold.decide.things.scope import (
    PLACES,
    Scope,
    announced_kind,
    enumerates,
    has_list_noun,
    is_own_list,
    listed_kind,
    names_a_place,
)
from lorefold.ingest.atomizers.lists import nameless
from lorefold.ingest.atomizers.lists.entries import EntryFinder
from lorefold.ingest.atomizers.lists.labels import Label
from lorefold.ingest.atomizers.lists.outline import Node, blocks_of
from lorefold.ingest.atomizers.lists.records import Records, link_line
from lorefold.ingest.atomizers.lists.rows import cut_table
from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph, Rule, Table
from lorefold.ingest.locators import spanning
from lorefold.world.dates import read_date
from lorefold.world.names import name_key
from lorefold.world.text import plain

_LEAD_IN = re.compile(r"([^:.\n]{2,40}): ")
_BEINGS = ("character", "creature")


@dataclass(slots=True)
class Cutter:
    """Each method returns the nodes that stay where they were, without their children, in reading order."""

    records: Records
    finder: EntryFinder
    may_vote: bool  # whether a list with no telling title may be known by its descriptions
    _overview: dict[tuple[str, str, bool], Document] = field(default_factory=dict)  # a heading may go on with one

    def cut(self, siblings: list[Node], scope: Scope) -> list[Node]:
        scope = self._voted(siblings, scope)
        sentences = self._nameless(siblings, scope)
        # Beside dated lines, a name that has its date after it is still an entry.
        others = [node for node in siblings if node not in sentences and (not sentences or _is_dated(node))]
        entries = self.finder.entries(others, scope)
        groups = self.finder.groups(siblings, scope)
        rest: list[Node] = []
        for node in siblings:
            if node in sentences:
                self._add_nameless(node, sentences[node], scope)
            elif opens_abilities(node.text, self.records.lexicon):
                rest += self._under(node, scope.aside(_title_of(node), closed=True))
            elif isinstance(node.block, Table):
                rest += self._cut_table(node, node.block, scope)
            elif (left := self._cut_run(node, scope)) is not None:
                rest += left
            elif node in groups and not self._listing(node, scope):
                rest += self._under(node, scope.grouping(_title_of(node)))
            elif (label := entries.get(node)) and (
                self.records.adds_to_a_page(label, scope) or not self.records.has_own_note(label, scope)
            ):
                rest += _stand_ins([self._add(node, label, scope)], scope)
            else:
                if (
                    scope.owner
                    and node.label
                    and node.label.ref
                    and not (scope.closed or (node.title and self._listing(node, scope)))
                ):
                    self.records.place(node.label, scope, node.block)
                rest += self._under(node, self._listing(node, scope) or self._aside(node, scope))
        return [] if len(rest) < len(siblings) and all(isinstance(node.block, Rule) for node in rest) else rest

    def _under(self, node: Node, scope: Scope) -> list[Node]:
        """A title goes with its entries, unless something is left below it."""
        if not node.children:
            return [node]
        is_secret = node.block.secret or self.records.lexicon.is_secret(_title_of(node))
        left = self.cut(node.children, replace(scope, secret=scope.secret or is_secret))
        is_sentence = not isinstance(node.block, Heading) and len(node.text.split()) > 8
        return [node, *left] if left or is_sentence else []

    def _listing(self, node: Node, scope: Scope) -> Scope | None:
        """The scope below a heading or line that says what is listed there."""
        lexicon = self.records.lexicon
        if scope.closed or (not node.title and (node.label is None or node.label.text)):
            return None
        title = _title_of(node)
        if title.partition(" (")[0].isupper() and isinstance(node.block, Paragraph) and self._is_a_session(scope):
            return None  # it labels a scene
        kind = listed_kind(title, lexicon)
        may_announce = not scope.owner or enumerates(title, lexicon)
        if kind is None and node.title and may_announce and not isinstance(node.block, Heading):
            title, kind = announced_kind(title, lexicon) or (title, None)
        if kind is None or (scope.owner and not has_list_noun(title, lexicon) and lexicon.types[kind.type].core):
            return None
        if scope.is_list and scope.type != kind.type and kind.type in _BEINGS and not has_list_noun(title, lexicon):
            return scope.grouping(title)  # "Foes" among people, or "Main party" among quests
        if is_own_list(title, lexicon) and (scope.owner or (scope.kind and scope.type != kind.type)):
            return scope.aside(title, closed=True)
        if kind.type == "event" and session_number(self.records.document.name) is not None:
            return scope.aside(title, closed=True)
        if scope.type == kind.type == "event" and scope.groups and not kind.tag:
            return scope  # "Major Events" under a year
        return scope.listing(title, kind)

    def _is_a_session(self, scope: Scope) -> bool:
        kinds = (self.records.lexicon.word(hint.words) for hint in self.records.document.hints)
        return bool(scope.owner) and any(kind and kind.type == "session" for kind in kinds)

    def _aside(self, node: Node, scope: Scope) -> Scope:
        lexicon, title = self.records.lexicon, _title_of(node)
        if not isinstance(node.block, Heading):
            leads_in = node.label is None and node.text.endswith(":") and not is_aspect(title, lexicon)
            return scope.grouping(title) if leads_in else scope.aside(title, closed=True)
        if name_key(title) in lexicon.words("navigation"):
            return scope.aside(title, closed=True)
        if scope.kind and lexicon.is_secret(title):
            return scope
        named = [child for child in node.children if child.label]
        holds_lines = node.block.level > 1 and len(named) > max(1, 0.7 * len(node.children))
        holds_names = holds_lines or any(child.title for child in named)
        may_group = nameless.takes_nameless(scope) or (scope.is_list and holds_names)
        if may_group and not is_aspect(title, lexicon):
            return scope.grouping(title)
        if is_aspect(title, lexicon) or scope.owner or node.label is None or node.block.level == 1:
            return scope.aside(title, closed=bool(scope.owner) and is_own_list(title, lexicon))
        return scope.about(node.label.name, names_a_place(node.label.name, lexicon), keeps_links=False)

    def _voted(self, siblings: list[Node], scope: Scope) -> Scope:
        if scope.kind or scope.closed or not self.may_vote or len(siblings) < 3:
            return scope
        vote = self.finder.voted_kind(siblings)
        return replace(scope, title=vote[0], kind=vote[1]) if vote else scope

    def _add(self, node: Node, label: Label, scope: Scope) -> Document:
        below = [child for child in node.walk() if child is not node]
        locator = spanning(node.block.locator, (below or [node])[-1].block.locator)
        key = (name_key(label.name), scope.type, scope.secret or node.block.secret)
        is_heading = isinstance(node.block, Heading)
        record = self._overview.pop(key, None) if is_heading and not (label.text or label.aside) else None
        record = record or self.records.add(label, scope, locator, node.block.secret)
        if not is_heading:
            self._overview[key] = record
        is_place = scope.type in PLACES or (scope.kind is None and scope.nests)
        nests = scope.nests or (is_place and (is_heading or not scope.owner))
        inner = scope.about(label.name, is_place, keeps_links=not nests)
        inner = replace(inner, secret=record.secret, nests=nests, is_entry=True)
        record.blocks += _as_body(blocks_of(self.cut(node.children, inner), below), self.records)
        return record

    def _cut_table(self, node: Node, table: Table, scope: Scope) -> list[Node]:
        before = len(self.records.made)
        left = cut_table(table, scope, self.records)
        made = self.records.made[before:]
        return [*_stand_ins(made, scope), *(Node(block, block) for block in left)] if made else [node]

    def _cut_run(self, node: Node, scope: Scope) -> list[Node] | None:
        """Cuts "Gannet, Heron and Lark" under a title, or "Ships: Gannet, Heron and Lark" anywhere in a list."""
        if scope.owner or scope.closed or node.title or node.children or not node.text:
            return None
        text, label = node.text, node.label
        if label and label.text and (kind := listed_kind(label.name, self.records.lexicon)):
            if not scope.kind and is_own_list(label.name, self.records.lexicon):
                return None
            scope, text = scope.listing(label.name, kind), label.text
        elif label is None and (lead_in := _LEAD_IN.match(text)):
            scope, text = scope.grouping(plain(lead_in[1])), text[lead_in.end() :]
        names = self.finder.run_of_names(text) if scope.kind else []
        if len(names) < (2 if text != node.text else 3) or any(self.records.has_own_note(n, scope) for n in names):
            return None
        if isinstance(node.block, ListItem) and text == node.text:
            return None
        for name in names:
            self.records.add(name, scope, node.block.locator, node.block.secret)
        return []

    def _nameless(self, siblings: list[Node], scope: Scope) -> dict[Node, str]:
        """The lines that are entries as whole sentences, each with its date if it has one."""
        if not nameless.takes_nameless(scope):
            return {}
        lines = [node for node in siblings if node.text]
        dates = {node: date[0] for node in lines if scope.type == "event" and (date := nameless.dated(node.text))}
        dates = {node: date for node, date in dates.items() if node.children or plain(node.text) != date}
        # A year that heads a list of events only groups them.
        dates = {node: date for node, date in dates.items() if not _heads_events(node)}
        if len(dates) >= 2 or (dates and (scope.groups or len(lines) == 1 or any(map(_is_dated, lines)))):
            return dates
        bullets = [node for node in lines if isinstance(node.block, ListItem)]
        if scope.type == "event" and not any(map(nameless.dated, scope.groups)):
            # With no word of when, a sentence is only part of a story.
            bullets = [node for node in bullets if any(map(str.isdigit, plain(node.text[:200])[:40]))]
        if scope.type == "quest":
            # Under a heading that is more than "Open" or "Act 2", the bullets are notes on one quest.
            is_named = sum(node.label is not None for node in bullets) * 2 > len(bullets)
            lexicon = self.records.lexicon
            if is_named or not all(self.finder.is_group_word(g) or listed_kind(g, lexicon) for g in scope.groups):
                return {}
        return {node: dates.get(node, "") for node in bullets if self._tells(node, scope)}

    def _tells(self, bullet: Node, scope: Scope) -> bool:
        """Whether it tells of something, and does not only ask or point."""
        label = bullet.label
        if label and label.text and self.finder.is_attribute(label.name):
            return False
        if (label and label.ref and not label.text) or (scope.type != "lore" and "?" in bullet.text[-3:]):
            return False
        return len(bullet.text.split()) >= 3 or bool(scope.type == "event" and label and " " in label.name)

    def _add_nameless(self, node: Node, date: str, scope: Scope) -> None:
        text = (nameless.dated(node.text) or ("", node.text))[1] if date else node.text
        below = [child for child in node.walk() if child is not node]
        if not text.strip():
            # The date is a heading, or a bullet, over the things that happened then.
            events = [child for child in node.children if isinstance(child.block, ListItem)]
            if len(events) == len(node.children):
                for event in events:
                    self._add_event(event, event.text, list(event.walk())[1:], date, scope)
                return
            text, below = (below[0].text, below[1:]) if below[0].text else (date, below)
        self._add_event(node, text, below, date, scope)

    def _add_event(self, node: Node, text: str, below: list[Node], date: str, scope: Scope) -> None:
        lexicon = self.records.lexicon
        locator = spanning(node.block.locator, (below or [node])[-1].block.locator)
        is_secret = node.block.secret or lexicon.is_secret(date)  # as in "610 DR (secret)"
        record = self.records.add(nameless.event_label(text, lexicon), scope, locator, is_secret)
        nameless.settle(record, scope, date)
        record.blocks += _as_body([child.block for child in below], self.records)


def _is_dated(node: Node) -> bool:
    return node.label is not None and read_date(node.label.aside) is not None


def _heads_events(node: Node) -> bool:
    below = [child for child in node.walk() if child is not node]
    is_bare = not (nameless.dated(node.text) or ("", ""))[1] or any(nameless.dated(child.text) for child in below)
    bullets = sum(isinstance(child.block, ListItem) or bool(child.title) for child in below)
    return bool(node.title) and is_bare and bullets * 2 >= len(below) > 0


def _title_of(node: Node) -> str:
    return node.title or (node.label.name if node.label else plain(node.text[:200]).rstrip(":"))


def _stand_ins(records: list[Document], scope: Scope) -> list[Node]:
    lines = map(link_line, records) if scope.keeps_links else ()
    return [Node(line, line) for line in lines]


def _as_body(blocks: list[Block], records: Records) -> list[Block]:
    """What stood below an entry, as its own text: bullets move left, and a line "GM only:" hides all after it."""
    indent = min((block.depth for block in blocks if isinstance(block, ListItem)), default=0)
    body: list[Block] = []
    hidden = False
    for block in blocks:
        if isinstance(block, Heading):
            hidden = False
        elif isinstance(block, Paragraph) and len(block.text) < 30 and records.lexicon.is_secret(plain(block.text)):
            hidden = hidden or not plain(block.text).partition(":")[2].strip()
        block = replace(block, depth=block.depth - indent) if isinstance(block, ListItem) else block
        body.append(replace(block, secret=True) if hidden else block)
    while body and isinstance(body[-1], Rule):
        body.pop()
    return body
