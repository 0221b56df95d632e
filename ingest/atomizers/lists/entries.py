"""Picks the lines and headings of an outline that are entries, and those that group entries."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import is_aspect, is_attribute
from lorefold.decide.things.scope import (
    PLACES,
    Scope,
    has_list_noun,
    listed_kind,
    names_a_place,
    opening_kind,
)
from lorefold.decide.things.titles import Form, Standing, Title
from lorefold.ingest.atomizers.judging import Judge, text_of
from lorefold.ingest.atomizers.lists.columns import is_blank
from lorefold.ingest.atomizers.lists.labels import Label, label_of
from lorefold.ingest.atomizers.lists.nameless import dated
from lorefold.ingest.atomizers.lists.outline import Node
from lorefold.ingest.document import Heading, ListItem, Paragraph, Table
from lorefold.world.names import name_key
from lorefold.world.text import plain

_RUN_SEPARATOR = re.compile(r"(?:[,;·•、](?![^(]{0,80}\))\s*(?:and\s|&\s)?)")
_PLAYER = re.compile(r"(\S{1,20}(?: \S{1,20})?),? (?:playing|plays|as) (?=[A-Z*\[])")
_ONE_ODD_IN = 6  # members of a group may not look like one
_BODY_LINES = 12  # under an entry; they are enough to judge it by
_COUNTED = re.compile(r"\d++(?!(?:st|nd|rd|th) [A-Z])")  # "7th Heaven" is a name
_LAST_PAIR = re.compile(r"\s(?:and|&)\s")


class _Gathers(IntEnum):
    """How plainly a line gathers entries, by itself."""

    NO = 0
    MAYBE = 1
    LIKELY = 2
    SURELY = 3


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
        if scope.closed or not (scope.kind or scope.nests or scope.is_entry):
            return {}
        listed: Kind | None
        if scope.kind:
            listed, runs = scope.kind, list(self._runs(siblings, scope))
        elif scope.nests:
            listed, runs = Kind("location"), list(self._within_a_place(siblings))
        else:
            listed, runs = None, [(self._of_one_pattern(siblings), 0.0)]
        found = {}
        for named, untitled in runs:
            titles = [(_title(node, label), node.block) for node, label in named.items()]
            decisions = self.judge(titles, Standing(listed, scope.owner, untitled))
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
            lone_is_enough = lone_is_enough or scope.type == "event" or any(map(_is_subheading, named))
            if len(named) < (1 if lone_is_enough else 2) or len(named) < 0.6 * len(peers):
                continue
            if form is ListItem and scope.is_list:
                named |= {node: label for node in peers if node not in named and (label := self._loose(node, scope))}
            if form is not ListItem and scope.is_list and len(named) >= 3:
                named |= self._uncapitalised([node for node in siblings if isinstance(node.block, form)])
            untitled = max(0.0, 1 - len(named) / len(peers))
            takes_bare = scope.is_list or scope.nests
            yield (
                {node: label for node, label in named.items() if takes_bare or self._stands_alone(node, label)},
                untitled,
            )

    def groups(self, siblings: list[Node], scope: Scope) -> set[Node]:
        """The headings and bare names that only gather the entries below them, as a town does its people."""
        if scope.kind is None:
            return set()
        signs = {node: self._gathers(node, scope) for node in siblings if node.children}
        found = set()
        for form in (Heading, ListItem, Paragraph):
            peers = {node: sign for node, sign in signs.items() if isinstance(node.block, form)}
            share = sum(sign >= _Gathers.LIKELY for sign in peers.values()) / max(1, len(peers))
            # An author treats siblings alike, so a doubtful one goes with the rest.
            least = _Gathers.MAYBE if share > 0.5 else _Gathers.LIKELY if share > 0.25 else _Gathers.SURELY
            found |= {node for node, sign in peers.items() if sign >= least}
        return found

    def _gathers(self, node: Node, scope: Scope) -> _Gathers:
        name = node.title or (node.label.name if node.label else plain(node.text).rstrip(":"))
        if node.label and not node.title and (node.label.text or node.label.aside):
            return _Gathers.NO
        if self.is_group_word(name) or (scope.type == "event" and (dated(name) or self._is_period(node, name))):
            return _Gathers.SURELY
        if is_aspect(name, self.lexicon) or len(name.split()) > 6 or scope.owner:
            return _Gathers.NO
        if all(isinstance(child.block, Table) and len(child.block.rows[0]) > 2 for child in node.children):
            return _Gathers.SURELY
        is_all_headings = all(isinstance(child.block, Heading) for child in node.children)
        if (
            is_all_headings
            and scope.type not in PLACES
            and len(self.groups(node.children, scope)) == len(node.children)
        ):
            return _Gathers.SURELY
        runs = self._runs(node.children, scope.grouping(name))
        members = {child: label for named, _ in runs for child, label in named.items()}
        if len(members) > 1 and scope.type not in PLACES and self._ends_in_its_kind(name, scope):
            return _Gathers.SURELY
        labels = list(members.values())
        odd = 0 if scope.type in PLACES else len(labels) // _ONE_ODD_IN  # a place with places in it is one itself
        if not labels or sum(child not in members and not self._lists_kind(child) for child in node.children) > odd:
            return _Gathers.NO
        if len(labels) == 1 and not isinstance(node.children[0].block, ListItem | Heading):
            return _Gathers.NO
        if sum(is_aspect(label.name, self.lexicon) for label in labels) > odd:
            return _Gathers.NO
        if sum(self.lexicon.word(label.name) is not None for label in labels) > odd:
            return _Gathers.MAYBE if is_all_headings else _Gathers.NO
        has_full_names = sum(" " in label.name for label in labels) * 2 >= len(labels)
        if has_full_names or odd or (len(labels) > 1 and " " not in name):
            return _Gathers.SURELY if is_all_headings or len(labels) > 2 else _Gathers.LIKELY
        return _Gathers.MAYBE

    def _ends_in_its_kind(self, name: str, scope: Scope) -> bool:
        """As "Cursed Swords" does in a list of items."""
        kind = self.lexicon.word(name.rpartition(" ")[2])
        return kind is not None and kind.plural and kind.type == scope.type and " of " not in name

    def run_of_names(self, text: str) -> list[Label]:
        """The entries of "Gannet, Patient Heron and Cinder Lark", or none if it is no such run."""
        parts = _RUN_SEPARATOR.split(text.replace("\n", " ").rstrip(". "))
        parts = [part.strip() for part in (*parts[:-1], *_LAST_PAIR.split(parts[-1], maxsplit=1)) if part.strip()]
        labels = [label for part in parts if (label := label_of(part, self.lexicon)) and not label.text]
        return labels if len(labels) == len(parts) > 1 else []

    def voted_kind(self, siblings: list[Node]) -> tuple[str, Kind] | None:
        """For a list with no telling title: the type that most of its descriptions open with."""
        lines = [node for node in siblings if isinstance(node.block, ListItem) or (node.label and not node.title)]
        labels = [node.label for node in lines if node.label and not self.is_attribute(node.label.name)]
        openings = (opening_kind(label.aside or label.text, self.lexicon) for label in labels)
        votes = Counter(opening[1].type for opening in openings if opening)
        if sum(votes.values()) < max(3, 0.6 * len(lines)):
            return None
        type_id, count = votes.most_common(1)[0]
        return type_id if count >= 0.8 * sum(votes.values()) else "", Kind(type_id, plural=True)

    def _entry(self, node: Node, scope: Scope) -> Label | None:
        label = node.label
        if label is None or is_blank(label.name, self.lexicon):
            return None
        if has_list_noun(label.name, self.lexicon) and self._is_aspect(node):
            return None
        only_classes = node.title and any(map(self.is_group_word, label.name.split(", ")))  # "Rare, Conjuration"
        if only_classes or (scope.type == "event" and self._is_aspect(node)):
            return None
        if holder := self._played(node.text, scope) or self._role_holder(label, scope):
            return holder
        if self.is_attribute(label.name):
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
        """ "Reeve: Mira Vane" is Mira Vane in a list of people, and so "Smithy: Red Anvil" in one of places."""
        if scope.type not in ("character", *PLACES) or label.ref or not label.text:
            return None
        if scope.type in PLACES and label.name.startswith("The ") and label.name.endswith("s"):
            return None  # "The Docks" is a name already
        role, is_ordinary = self.lexicon.word(label.name), self.judge.scorer.words.is_ordinary
        is_role = bool(role and role.type == scope.type and role.tag)
        is_role = is_role or name_key(label.name) in self.lexicon.words("bearings")
        if not (is_role or all(map(is_ordinary, label.name.split()))):
            return None
        holder = label_of(label.text, self.lexicon)
        if holder is None or self.lexicon.word(holder.name) or (holder.text and " " not in holder.name):
            return None
        if ", " in holder.name and len(self.run_of_names(label.text)) > 2:
            return None
        *given, last = holder.name.split()
        is_full_name = given and " " not in label.name and not (is_ordinary(last) or self.lexicon.word(last))
        is_named = scope.type == "character" and (holder.ref or is_full_name)
        aside = "; ".join(filter(None, (label.name, holder.aside)))
        return holder._replace(aside=aside) if is_role or is_named else None

    def _loose(self, node: Node, scope: Scope) -> Label | None:
        """A bullet among named ones whose own name is typed carelessly."""
        if node.label:
            return None if self._is_aspect(node) and (node.label.text or " " in node.label.name) else node.label
        name, *text = re.split(r"\s[-–—]\s|:\s", node.text, maxsplit=1)
        if not text and len(name.split()) > 4 and scope.type not in ("quest", "event"):
            return None  # a sentence with no full stop
        label = label_of(f"**{name}** - {''.join(text)}", self.lexicon)
        return label if label and not name.endswith((".", "?", "!")) and not is_attribute(name, self.lexicon) else None

    def _uncapitalised(self, siblings: list[Node]) -> dict[Node, Label]:
        """Among headings that are names, "Broom of flying" is one too."""
        found = {}
        for node in siblings:
            words = node.title or (plain(node.text) if node.text.endswith(":") and len(node.text) < 40 else "")
            if words and not node.label and node.children and not self._lists_kind(node):
                label = label_of(f"**{words}**", self.lexicon)
                if label and not is_aspect(label.name, self.lexicon) and not _COUNTED.match(label.name):
                    found[node] = label
        return found

    def _within_a_place(self, siblings: list[Node]) -> Iterator[tuple[dict[Node, Label], float]]:
        """Like `_runs`, below a listed place. Among lines of text, only what is plainly a place is judged."""
        for form in (Heading, ListItem, Paragraph):
            peers = [node for node in siblings if isinstance(node.block, form) and not self._lists_kind(node)]
            labels = {node: label for node in peers if (label := node.label) and not self._is_aspect(node)}
            labels = {node: label for node, label in labels.items() if not self._is_only_a_kind(label)}
            named = {node: label for node, label in labels.items() if not self.is_attribute(label.name)}
            if form is Heading or len(named) > max(1, len(peers) / 2):
                yield named, 0.0 if form is Heading else 1 - len(named) / len(peers)
            else:
                yield {node: label for node, label in labels.items() if self._is_place(label)}, 0.0

    def _of_one_pattern(self, siblings: list[Node]) -> dict[Node, Label]:
        """Below any other entry, the named headings, if all have the same fields. Its own sections would not."""
        headings = [node for node in siblings if isinstance(node.block, Heading) and not self._is_aspect(node)]
        named = {node: node.label for node in headings if node.label and not self._lists_kind(node)}
        fields = [{child.label.name for child in node.children if child.label and child.label.text} for node in named]
        return named if len(named) > 1 and len(set.intersection(*fields)) > 1 else {}

    def _is_only_a_kind(self, label: Label) -> bool:
        """ "Harbour" labels a line about one, but "The Harbour" names it."""
        return self.lexicon.word(label.name) is not None and not label.name.startswith("The ")

    def _is_place(self, label: Label) -> bool:
        opening = opening_kind(label.aside or label.text, self.lexicon)
        return opening[1].type in PLACES if opening else names_a_place(label.name, self.lexicon)

    def _is_period(self, node: Node, name: str) -> bool:
        """An age under whose heading a timeline goes on."""
        is_age = not self.lexicon.words("periods").isdisjoint(name_key(name).split())
        dates = sum(dated(child.text) is not None for child in node.children)
        return bool(node.title) and dates >= (2 if is_age else 5)

    def is_group_word(self, name: str) -> bool:
        words = [word for word in name_key(name).split() if not word[0].isdigit()]
        known = self.lexicon.words("list_groups") | self.lexicon.words("list_qualifiers")
        known |= self.lexicon.words("collections")
        return all((len(word) == 1 and word.isascii()) or word in known for word in words) or " ".join(words) in known

    def is_attribute(self, name: str) -> bool:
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
    return Title(label.name, body, "heading" if isinstance(node.block, Heading) else form, parts, bool(label.ref))


def _is_subheading(node: Node) -> bool:
    return isinstance(node.block, Heading) and node.block.level > 1


def _is_described(node: Node, label: Label | None = None) -> bool:
    label = label or node.label
    return bool(node.children or (label and (label.text or label.aside)))
