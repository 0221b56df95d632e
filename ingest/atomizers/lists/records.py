"""Makes a record of each entry, whatever form its list had."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from lorefold.decide.decision import by_rule
from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_name
from lorefold.decide.things.pages import is_a_side
from lorefold.decide.things.scope import PLACES, Scope, names_a_place, opening_kind
from lorefold.ingest.annotate.filing import without_kind
from lorefold.ingest.atomizers.atomizer import Context, record_within
from lorefold.ingest.atomizers.judging import Judge
from lorefold.ingest.atomizers.lists.columns import kind_label
from lorefold.ingest.atomizers.lists.labels import Label
from lorefold.ingest.atomizers.lists.nameless import dated
from lorefold.ingest.document import Block, Document, ListItem, Paragraph, escape
from lorefold.mappers.draft import A_GUESS, LOCATION, RELATED, Hint, Link, Notice, Property
from lorefold.mappers.refs import Ref, by_name, if_known
from lorefold.world.chunk import Alias
from lorefold.world.dates import read_date
from lorefold.world.names import name_key, tag_of
from lorefold.world.text import plain, with_capital

_EPITHET = re.compile(r"[Tt]he(?: [A-Z][\w'’-]+| of| the){1,5}")
_TELLING_VALUES = {
    "Value": re.compile(r"\d[\d,.]* ?(?:[cspg]p|gold)", re.I),
    "Alignment": re.compile(r"(?:lawful|neutral|chaotic|true) (?:good|neutral|evil)", re.I),
    "Pronouns": re.compile(r"(?:s?he|they|it)/\w+", re.I),
}
_LONGEST_GROUP = 8  # words; a longer line is a sentence, which stays in the text of the list
_WHERE = re.compile(r"\s(?:of|in|at|around|from)\s+(?:the\s+)?(.+)|^(.+?)\s[-–—]\s", re.I)


@dataclass(slots=True)
class Records:
    """The records cut from one document so far."""

    document: Document
    context: Context
    lexicon: Lexicon
    made: list[Document] = field(default_factory=list)
    judge: Judge = field(init=False)
    _labels: list[Label] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.judge = Judge(self.document, self.context)

    def add(self, label: Label, scope: Scope, locator: str, secret: bool = False) -> Document:
        """A new record with the label's name and text, and all that the scope says of it."""
        record = record_within(self.document, label.name, "list", locator, scope.section)
        if label.ref and self.has_own_note(label, scope) and (page := self.target_of(label)):
            # What the list says joins the page that the link means.
            page = label.name if name_key(label.name) == name_key(page) else page
            label = label._replace(name=page)
            record.name, record.stub = (
                page,
                name_key(page) in self.context.notes or name_key(page) in self.context.known,
            )
        elif scope.type == "quest" and self.context.notes.has_first_name(label.name, self.lexicon):
            record.name = f"{label.name}'s quest"
        record.secret |= secret or scope.secret
        record.why = label.why or by_rule(True, "entry_of_a_list", scope.title)
        if scope.nests and not scope.kind:
            named = kind_of_name(label.name, self.lexicon)
            record.hints.append(Hint("heading" if named and named.type in PLACES else "context", "place"))
        if scope.kind and scope.title:
            titled = self.lexicon.category(scope.title)
            record.hints.append(Hint("list", scope.title if titled and titled.type == scope.type else scope.type))
            filed = None if scope.kind.tag else self.lexicon.category(stem := PurePosixPath(record.item).stem)
            if filed and filed.tag and filed.type == scope.type:  # "ships.csv" says more than its title "Our fleet"
                record.hints.append(Hint("list", stem))
            if scope.kind.tag == "rumor":
                record.canon_level = record.canon_level or "rumor"
        if len(label.text) < 30 and not label.aside and self.lexicon.word(label.text.removeprefix("a ")):
            label = label._replace(aside=plain(label.text).removeprefix("a ").rstrip("."), text="")
        if scope.type in ("character", "deity") and _EPITHET.fullmatch(epithet := label.aside or plain(label.text)):
            record.aliases += [Alias(f"{label.name}, {epithet}"), Alias(epithet)]
        if label.text:
            record.blocks.append(Paragraph(_capitalised(label.text), locator))
        if label.aside:
            self._add_aside(record, label.aside, scope)
        opening = opening_kind(label.aside, self.lexicon) or opening_kind(label.text, self.lexicon)
        if opening and kind_label(opening[0], scope.kind, self.lexicon) == "Type":
            record.hints.append(Hint("context", opening[0]))
        target = _target_name(label.ref) if label.ref and label.ref.target.startswith("name:") else ""
        if target and name_key(target) != name_key(label.name):
            record.aliases.append(Alias(target))
        self._add_surroundings(record, scope)
        self.made.append(record)
        self._labels.append(label)
        return record

    def finish(self) -> list[Document]:
        """An aside or a date stays in the name where it alone tells entries apart: "Potion (lesser)", "Flood (385)"."""
        asides = defaultdict(set)
        marks = [label.aside or _date_of(record) for record, label in zip(self.made, self._labels, strict=True)]
        for label, mark in zip(self._labels, marks, strict=True):
            asides[name_key(label.name)].add(mark)
        for record, label, mark in zip(self.made, self._labels, marks, strict=True):
            is_bare = not (record.blocks or record.properties or record.facts or record.secret)
            record.stub |= is_bare and label.ref is not None  # it is a link like any other
            if mark and len(asides[name_key(label.name)] - {""}) > 1:
                record.name = label.written if mark in label.written else f"{label.name} ({mark})"
        return self.made

    def has_own_note(self, label: Label, scope: Scope) -> bool:
        """Whether the entry only points at a thing that has a page of its own, so that a record would be its twin."""
        if label.ref is None:
            # Quests and events are often headed by the name of the person or place that they are about.
            return bool(scope.owner or scope.type in ("quest", "event")) and name_key(label.name) in self.context.notes
        target = name_key(_target_name(label.ref))
        return not target or bool(scope.owner) or target in self.context.notes or target in self.context.known

    def target_of(self, label: Label) -> str:
        """The page's name, where the link tells it. Many folders have an `index`."""
        target = _target_name(label.ref) if label.ref else label.name
        return "" if name_key(target) in self.lexicon.words("index_names") else target

    def adds_to_a_page(self, label: Label, scope: Scope) -> bool:
        """What an index says of a page belongs to that page. What another thing's text says of it stays there."""
        is_remarked = label.aside and not (label.ref and label.aside in label.ref.words)
        return scope.is_list and bool(label.text or is_remarked) and bool(self.target_of(label))

    def is_within_owner(self, scope: Scope) -> bool:
        return scope.owner_is_place and self.lexicon.words("beside_words").isdisjoint(name_key(scope.title).split())

    def place(self, label: Label, scope: Scope, block: Block) -> None:
        """A place with a page of its own, listed among those of another, lies there."""
        is_public = not (scope.secret or block.secret or self.document.secret)
        is_other = name_key(self.target_of(label)) not in ("", name_key(scope.owner))
        if scope.type == "location" and self.is_within_owner(scope) and is_public and is_other:
            record = self.add(Label(self.target_of(label), why=label.why), scope, block.locator)
            record.stub = True

    def notice(self, code: str, text: str, locator: str) -> None:
        self.context.notices.append(Notice(code, self.document.item, text, locator))

    def _add_aside(self, record: Document, aside: str, scope: Scope) -> None:
        lexicon = self.lexicon
        lead = next((lead for lead in lexicon.entries("alias_leads") if aside.lower().startswith(f"{lead} ")), "")
        if lead or aside[0] in '"“':
            record.aliases.append(Alias(aside[len(lead) :].strip(' "“”')))
        elif (date := read_date(aside)) and (scope.type in ("event", "conflict")):
            record.properties.append(Property("Date", escape(date.text), record.locator))
        elif name_key(aside) in lexicon.words("status_words"):
            record.properties.append(Property("Status", escape(aside), record.locator))
        elif aside.lower().startswith("played by "):
            record.properties.append(Property("Played by", escape(aside[len("played by ") :]), record.locator))
        elif lexicon.is_secret(aside):
            record.secret = True
        elif not (record.blocks or lexicon.word(aside)) and aside.count(" ") >= (
            1 if opening_kind(aside, lexicon) else 3
        ):
            record.blocks.append(Paragraph(_capitalised(escape(aside)), record.locator))
        else:
            label = next((label for label, values in _TELLING_VALUES.items() if values.fullmatch(aside)), "Remark")
            label = kind_label(aside, scope.kind, lexicon) if lexicon.word(aside) else label
            record.properties.append(Property(label, escape(aside), record.locator))

    def _add_surroundings(self, record: Document, scope: Scope) -> None:
        if scope.owner and not is_a_side(scope.owner, self.lexicon):
            record.links.append(Link(LOCATION if self.is_within_owner(scope) else RELATED, self._owner(scope)))
        elif (where := _WHERE.search(scope.title)) and is_name(name := where[1] or where[2], self.lexicon):
            record.links.append(self._link_to(name, scope))
        else:  # "Dun Shops". As often it is "Magic Shops", so it must be known
            subjects = filter(None, (without_kind(title, self.lexicon) for title in (scope.title, *scope.groups)))
            names = (if_known(subject) for subject in subjects if is_name(subject, self.lexicon))
            record.links += [Link(LOCATION, name, confidence=A_GUESS, is_inferred=True) for name in names]
        if not (scope.owner or record.stub) and scope.type not in ("event", "conflict", "lore", "spell", "deity"):
            record.links += [replace(link, confidence=A_GUESS) for link in self.document.links if link.is_filing]
        for group in scope.groups:
            if scope.type == "event" and (date := dated(group)):
                record.properties.append(Property("Date", escape(date[0]), record.locator, in_text=True))
                continue
            words = [
                word for word in name_key(group).split() if not ((kind := self.lexicon.word(word)) and kind.plural)
            ]
            if 0 < len(words) <= 3 and len(group) > 1:
                record.tags.append(tag_of(" ".join(words)))
            elif 3 < len(words) <= _LONGEST_GROUP:
                record.properties.append(Property("Listed under", escape(group), record.locator))
            if len(group) > 1 and len(words) == len(name_key(group).split()) and is_name(group, self.lexicon):
                record.links.append(replace(self._link_to(group, scope), is_inferred=True))

    def _owner(self, scope: Scope) -> Ref:
        subject = scope.owner.partition(" - ")[0]  # "Grey Hand - Ships" is a side of the Grey Hand
        name = subject if name_key(subject) in self.context.notes and not self.lexicon.word(subject) else scope.owner
        return if_known(name, type="location" if scope.owner_is_place else "")

    def _link_to(self, name: str, scope: Scope) -> Link:
        """The place or other thing that a title or group is named for."""
        known = self.context.known.get(name_key(name), [])
        if names_a_place(name, self.lexicon) and " " in name and scope.type in PLACES:
            return Link(LOCATION, by_name(name))
        is_place = any(thing.type in PLACES for thing in known) or names_a_place(name, self.lexicon)
        return Link(LOCATION if is_place or scope.type in PLACES else RELATED, if_known(name))


def link_line(record: Document) -> ListItem:
    """What stays on a page in place of an entry that was cut from it."""
    return ListItem(if_known(record.name).markdown, locator=record.locator, secret=record.secret)


def _date_of(record: Document) -> str:
    return next((found.value for found in record.properties if found.label == "Date"), "")


def _target_name(ref: Ref) -> str:
    """The note that a link means; empty for a link by id, whose target its own tool has exported."""
    scheme, target = next(iter(ref.ways), ("id", ""))
    return "" if scheme == "id" else target.rpartition("/")[2]


def _capitalised(text: str) -> str:
    return with_capital(text) if text[0].islower() and text.split()[0].islower() else text
