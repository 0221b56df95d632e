"""Picks the lines and headings of an outline that are entries, and those that group entries."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import is_aspect, is_attribute, is_name
from lorefold.decide.things.scope import (
    PLACES,
    Scope,
    announced_kind,
    has_list_noun,
    listed_kind,
    names_a_place,
    opening_kind,
)
from lorefold.decide.things.titles import Form, Standing, Title
from lorefold.ingest.atomizers.judging import Judge, text_of
from lorefold.ingest.atomizers.lists.labels import Label, label_of
from lorefold.ingest.atomizers.lists.nameless import dated
from lorefold.ingest.atomizers.lists.outline import Node
from lorefold.ingest.document import Heading, ListItem, Paragraph, Table
from lorefold.world.names import name_key
from lorefold.world.text import plain

_RUN_SEPARATOR = re.compile(r"(?:[,;·•、](?![^(]{0,80}\))\s*(?:and\s|&\s)?)")
_SHORTEST_PORTRAIT = 50  # characters
_PORTRAYED = ("deity", "item", "vehicle", "faction", "location", "culture")
_PLAYER = re.compile(r"(\S{1,20}(?: \S{1,20})?),? (?:playing|plays|as) (?=[A-Z*\[])")
_BODY_LINES = 12  # under an entry; they are enough to judge it by
_LAST_PAIR = re.compile(r"\s(?:and|&)\s")
_SUBJECT = re.compile(r"(.{2,60}?) (?:is|was|are|were) (?:an?|the|one) ")


@dataclass(slots=True)
class EntryFinder:
    """`uses` counts each label of the document. One that recurs is an attribute, whatever its words."""

    lexicon: Lexicon
    uses: Counter[str]
    judge: Judge

    @classmethod
    def of(cls, nodes: list[Node], lexicon: Lexicon, judge: Judge) -> EntryFinder:
        # A list may name each thing in a line at its top, and again in a heading below.
        in_headings: Counter[str] = Counter()
        in_lines: Counter[str] = Counter()
        for node in nodes:
            if node.label and _is_described(node):
                uses = in_headings if isinstance(node.block, Heading) else in_lines
                uses[name_key(f"{node.label.name} {node.label.aside}")] += 1
        return cls(lexicon, in_headings | in_lines, judge)

    def entries(self, siblings: list[Node], scope: Scope) -> dict[Node, Label]:
        """Siblings of one form are judged together."""
        if scope.closed or (scope.kind is None and not scope.nests):
            return {}
        found = {}
        for named, untitled in self._runs(siblings, scope) if scope.kind else [(self._places_within(siblings), 0.0)]:
            titles = [(_title(node, label), node.block) for node, label in named.items()]
            decisions = self.judge(titles, Standing(scope.kind or Kind("location"), scope.owner, untitled))
            for (node, label), why in zip(named.items(), decisions, strict=True):
                if why.answer:
                    found[node] = label._replace(why=why)
        return found

    def _runs(self, siblings: list[Node], scope: Scope) -> Iterator[tuple[dict[Node, Label], float]]:
        """For each form in which most lines have a name: those names, and the share of its lines without one."""
        for form in (Heading, ListItem, Paragraph):
            peers = [node for node in siblings if isinstance(node.block, form) and not self._lists_kind(node)]
            if form is Paragraph or (form is Heading and not scope.owner):
                peers = [node for node in peers if node.label and not (form is Heading and self._is_aspect(node))]
            named = {node: label for node in peers if (label := self._entry(node, scope))}
            lone_is_enough = form is ListItem or bool(scope.groups) or len(siblings) == 1
            lone_is_enough = lone_is_enough or scope.type == "event"
            if len(named) < (1 if lone_is_enough else 2) or len(named) < 0.6 * len(peers):
                continue
            if form is ListItem and scope.is_list:
                named |= {node: label for node in peers if node not in named and (label := self._loose(node, scope))}
            if form is Heading and scope.is_list and len(named) >= 3:
                named |= self._uncapitalised(siblings)
            untitled = max(0.0, 1 - len(named) / len(peers))
            yield (
                {node: label for node, label in named.items() if scope.is_list or self._stands_alone(node, label)},
                untitled,
            )

    def is_group(self, node: Node, scope: Scope) -> bool:
        """Whether a heading or a bare name only gathers the entries below it, as a town does its people."""
        name = node.title or (node.label.name if node.label else plain(node.text).rstrip(":"))
        if (
            scope.kind is None
            or not node.children
            or (node.label and not node.title and (node.label.text or node.label.aside))
        ):
            return False
        if self._is_group_word(name):
            return True
        if scope.type == "event" and (dated(name) or self._is_period(node, name)):
            return True
        if is_aspect(name, self.lexicon) or len(name.split()) > 6 or scope.owner:
            return False
        if all(isinstance(child.block, Table) and len(child.block.rows[0]) > 2 for child in node.children):
            return True
        is_all_headings = all(isinstance(child.block, Heading) for child in node.children)
        if is_all_headings and scope.type not in PLACES and all(self.is_group(c, scope) for c in node.children):
            return True
        runs = self._runs(node.children, scope.grouping(name))
        members = {child: label for named, _ in runs for child, label in named.items()}
        if not members or any(child not in members and not self._lists_kind(child) for child in node.children):
            return False
        labels = list(members.values())
        if len(labels) == 1 and not isinstance(node.children[0].block, ListItem | Heading):
            return False
        if any(self.lexicon.word(label.name) or is_aspect(label.name, self.lexicon) for label in labels):
            return False
        has_full_names = sum(" " in label.name for label in labels) * 2 >= len(labels)
        return has_full_names or (len(labels) > 1 and (" " not in name or names_a_place(name, self.lexicon)))

    def run_of_names(self, text: str) -> list[Label]:
        """The entries of "Gannet, Patient Heron and Cinder Lark", or none if it is no such run."""
        parts = _RUN_SEPARATOR.split(text.replace("\n", " ").rstrip(". "))
        parts = [part.strip() for part in (*parts[:-1], *_LAST_PAIR.split(parts[-1], maxsplit=1)) if part.strip()]
        labels = [label for part in parts if (label := label_of(part, self.lexicon)) and not label.text]
        return labels if len(labels) == len(parts) > 1 else []

    def voted_kind(self, siblings: list[Node]) -> tuple[str, Kind] | None:
        """For a list with no telling title: the type that most of its descriptions open with."""
        lines = [node for node in siblings if isinstance(node.block, ListItem) or (node.label and not node.title)]
        labels = [node.label for node in lines if node.label and not self._is_attribute(node.label.name)]
        openings = (opening_kind(label.aside or label.text, self.lexicon) for label in labels)
        votes = Counter(opening[1].type for opening in openings if opening)
        if sum(votes.values()) < max(3, 0.6 * len(lines)):
            return None
        type_id, count = votes.most_common(1)[0]
        return type_id if count >= 0.8 * sum(votes.values()) else "", Kind(type_id, plural=True)

    def introduced_kind(self, siblings: list[Node]) -> tuple[str, Kind] | None:
        """For paragraphs that each open with a name in bold: the kind that the paragraph before them speaks of."""
        is_entry = [
            node.label is not None
            and node.label.marked
            and _SHORTEST_PORTRAIT < len(node.label.text) < len(node.text)
            and not node.title
            and not is_aspect(node.label.name, self.lexicon)
            for node in siblings
        ]
        first = is_entry.index(True) if any(is_entry) else 0
        if first == 0 or sum(is_entry[first : first + 3]) < 3:
            return None
        found = announced_kind(plain(siblings[first - 1].text), self.lexicon)
        return found if found and found[1].type in _PORTRAYED else None

    def _entry(self, node: Node, scope: Scope) -> Label | None:
        label = node.label
        if label is None:
            return None
        if has_list_noun(label.name, self.lexicon) and (self._is_aspect(node) or self.run_of_names(label.text)):
            return None
        only_classes = node.title and any(map(self._is_group_word, label.name.split(", ")))  # "Rare, Conjuration"
        if only_classes or (scope.type == "event" and self._is_aspect(node)):
            return None
        if holder := self._played(node.text, scope) or self._role_holder(label, scope):
            return holder
        if self._is_attribute(label.name):
            return None
        return label

    def _stands_alone(self, node: Node, label: Label) -> bool:
        """In one thing's text a bare name stays where it is, and so do an aspect and a label over links."""
        links = [child.label and child.label.ref and not child.label.text for child in node.children]
        return _is_described(node, label) and not (links and all(links)) and not is_aspect(label.name, self.lexicon)

    def _played(self, line: str, scope: Scope) -> Label | None:
        """In a cast list, "Ann, playing Mira Vane" is Mira Vane."""
        player = _PLAYER.match(line) if scope.type == "character" else None
        label = label_of(line[player.end() :], self.lexicon) if player else None
        return label._replace(aside=f"played by {plain(player[1])}") if player and label and not label.aside else label

    def _role_holder(self, label: Label, scope: Scope) -> Label | None:
        """In a list of people, "Reeve: Mira Vane" is Mira Vane."""
        role = self.lexicon.word(label.name)
        is_role = bool(role and role.type == scope.type and role.tag)
        if scope.type == "character" and label.text.startswith("[[") and not (role or label.ref):
            is_role = all(map(self.judge.scorer.words.is_ordinary, label.name.split()))  # "Fishing - [[Mira Vane]]"
        holder = label_of(label.text, self.lexicon) if is_role else None
        if holder is None or self.lexicon.word(holder.name) or (holder.text and " " not in holder.name):
            return None
        return holder._replace(aside="; ".join(filter(None, (label.name, holder.aside))))

    def _loose(self, node: Node, scope: Scope) -> Label | None:
        """A bullet among named ones whose own name is typed carelessly, or is the subject of its sentence."""
        if node.label:
            return None if self._is_aspect(node) and (node.label.text or " " in node.label.name) else node.label
        if (subject := _SUBJECT.match(plain(node.text))) and is_name(subject[1], self.lexicon):
            return Label(subject[1], text=node.text)
        name, *text = re.split(r"\s[-–—]\s|:\s", node.text, maxsplit=1)
        if not text and len(name.split()) > 4 and scope.type not in ("quest", "event"):
            return None  # a sentence with no full stop
        label = label_of(f"**{name}** - {''.join(text)}", self.lexicon)
        return label if label and not name.endswith((".", "?", "!")) and not is_attribute(name, self.lexicon) else None

    def _uncapitalised(self, siblings: list[Node]) -> dict[Node, Label]:
        """Among headings that are names, "Broom of flying" is one too."""
        found = {}
        for node in siblings:
            if isinstance(node.block, Heading) and not node.label and node.children and not self._lists_kind(node):
                label = label_of(f"**{node.title}**", self.lexicon)
                if label and not is_aspect(label.name, self.lexicon) and not label.name[0].isdigit():
                    found[node] = label
        return found

    def _places_within(self, siblings: list[Node]) -> dict[Node, Label]:
        """Below a place in a list of places, the names that are plainly places too, and a run of named headings."""
        labels = {node: node.label for node in siblings if node.label and not self._is_aspect(node)}
        headings = [node for node in siblings if isinstance(node.block, Heading)]
        named = {node for node in headings if node in labels and not self._lists_kind(node)}
        are_places = len(named) == len(headings)
        return {
            node: label
            for node, label in labels.items()
            if self._is_place(label) or (are_places and node in named and not self.lexicon.word(label.name))
        }

    def _is_place(self, label: Label) -> bool:
        if self.lexicon.word(label.name):
            return False
        opening = opening_kind(label.aside or label.text, self.lexicon)
        return opening[1].type in PLACES if opening else names_a_place(label.name, self.lexicon)

    def _is_period(self, node: Node, name: str) -> bool:
        """An age, or a sidebar, under whose heading a timeline goes on."""
        is_age = not self.lexicon.words("periods").isdisjoint(name_key(name).split())
        dates = sum(dated(child.text) is not None for child in node.children)
        return bool(node.title) and dates >= (2 if is_age or name.endswith("?") else 5)

    def _is_group_word(self, name: str) -> bool:
        words = [word for word in name_key(name).split() if not word[0].isdigit()]
        known = self.lexicon.words("list_groups") | self.lexicon.words("list_qualifiers")
        known |= self.lexicon.words("collections")
        return all((len(word) == 1 and word.isascii()) or word in known for word in words) or " ".join(words) in known

    def _is_attribute(self, name: str) -> bool:
        recurs = self.uses[name_key(name)] > (2 if " " in name else 1)
        return recurs or is_attribute(name, self.lexicon) or self.lexicon.is_secret(name)

    def _is_aspect(self, node: Node) -> bool:
        return node.label is not None and is_aspect(node.label.name, self.lexicon)

    def _lists_kind(self, node: Node) -> bool:
        if node.title and not isinstance(node.block, Heading):
            return True
        title = node.title or (node.label.name if node.label and node.children and not node.label.text else "")
        return bool(title) and listed_kind(title, self.lexicon) is not None


def _title(node: Node, label: Label) -> Title:
    below = [child.block for child in islice(node.walk(), 1, _BODY_LINES)]
    body = "\n".join(filter(None, [plain(label.text) or label.aside, text_of(below)]))
    form: Form = "bold" if label.marked else "line" if label.text or label.aside else "bare"
    parts = tuple(child.title for child in node.children if isinstance(child.block, Heading))
    return Title(label.name, body, "heading" if isinstance(node.block, Heading) else form, parts)


def _is_described(node: Node, label: Label | None = None) -> bool:
    label = label or node.label
    return bool(node.children or (label and (label.text or label.aside)))
