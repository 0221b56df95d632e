"""Cuts a free-standing text into the entities that it declares, its sessions, and lore for the rest."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.kinds.clues import is_dated_log, session_number
from lorefold.decide.kinds.weighing import weigh_type
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import is_aspect
from lorefold.decide.things.out_of_world import is_apparatus
from lorefold.decide.things.scope import listed_kind
from lorefold.decide.things.titles import Standing, Title, bare_name, is_room
from lorefold.ingest.atomizers.atomizer import Context, record_within
from lorefold.ingest.atomizers.drafting import is_a_note
from lorefold.ingest.atomizers.judging import Judge, text_of
from lorefold.ingest.atomizers.prose.openers import Entry, cut_entries
from lorefold.ingest.atomizers.prose.outline import Section, outline
from lorefold.ingest.document import Block, Document, Heading, Image, ListItem, Rule
from lorefold.mappers.draft import LOCATION, RELATED, Hint, Link
from lorefold.mappers.refs import if_known
from lorefold.world.chunk import PLACE_TYPES, Alias
from lorefold.world.names import name_key, words_of
from lorefold.world.text import first_sentence, with_capital

_DEEPEST = 12
_SMALLEST_TOPIC = 80  # words; a smaller one stays with its document's own lore
_PARTY_SHARE = 0.006  # of all words, in a text that tells what the party did
_HAS_A_PLACE = PLACE_TYPES | {"character", "faction", "item", "vehicle", "event"}
_REMARK = re.compile(r"(.+?)\s?[(\[]([^()\[\]]*)[)\]](?: \[.*\])?(?:\..*)?")
_STEM_GAPS = re.compile(r"[-_]+")


@dataclass(frozen=True, slots=True)
class _Scope:
    """Where a section stands. `owner` takes its text, unless it is an entity itself."""

    owner: Document
    path: tuple[str, ...] = ()
    parent: Document | None = None  # the nearest entity above
    parent_type: str = ""
    listed: Kind | None = None
    is_story: bool = False
    is_apparatus: bool = False

    @property
    def standing(self) -> Standing:
        return Standing(self.listed, bare_name(self.parent.name) if self.parent else "")

    @property
    def is_closed(self) -> bool:
        """A story keeps all but its cast lists."""
        return self.is_apparatus or (self.is_story and not self.listed)


class Splitter:
    def __init__(self, document: Document, context: Context) -> None:
        self.document = document
        self.source = context.source
        self.lexicon = context.lexicon.for_language(document.language)
        self.judge = Judge(document, context)
        self.records: list[Document] = []
        self._is_entity = False
        self._has_notes = False  # headings with nothing under them, which the document itself keeps
        self._whole = replace(document, blocks=[], shape="prose", role="page", hints=list(document.hints))

    def split(self) -> list[Document]:
        root = self._titled(outline(self.document.name, self.document.blocks))
        self._fill(root, self._whole_scope(root))
        whole = self._whole
        is_kept = _has_words(whole.blocks) or whole.summary or whole.properties or whole.image or self._is_entity
        records = [record for record in self.records if _is_worth_keeping(record)]
        return [whole, *records] if is_kept or self._has_notes or not records else records

    def _titled(self, root: Section) -> Section:
        """A heading above all the others is the title, and a better one than a file's name."""
        whole = self._whole
        if len(root.children) == 1 and root.children[0].heading.level == 1 and not root.text:
            top = root.children[0]
            if name_key(whole.name) in (name_key(top.title), name_key(_stem(whole.item))) and top.title:
                whole.name = top.title
                return Section(top.heading, root.blocks + top.blocks, top.children)
        if whole.name == _stem(whole.item):
            spaced = whole.name if " " in whole.name else re.sub(r"(?<!\d)[-_]+|[-_]+(?!\d)", " ", whole.name).strip()
            whole.name = with_capital(spaced) or whole.name
        return root

    def _whole_scope(self, root: Section) -> _Scope:
        whole, lexicon = self._whole, self.lexicon
        is_declared = any(hint.basis in ("user", "declared") and lexicon.word(hint.words) for hint in whole.hints)
        if _is_recap(whole, root, lexicon) or (_tells_of_the_party(root, lexicon) and not self._heads_things(root)):
            whole.hints.append(Hint("declared", "session"))
            whole.why = by_rule(True, "tells_of_a_session")
            return _Scope(whole, is_story=True)
        (why,) = self.judge([(Title(whole.name, root.text), root.heading)], Standing())
        if is_declared or (why.answer and bare_name(whole.name) in _names(whole)):
            whole.why = by_rule(True, "has_its_own_page") if is_declared else why
            self._is_entity = True
            return _Scope(whole, parent=whole, parent_type=self._type_of(whole, root.text))
        whole.why = by_rule(True, "holds_what_no_thing_took")
        listed = self._category(whole.name)
        is_index = name_key(whole.name) in lexicon.words("index_names")
        if is_index or lexicon.word(whole.name) or lexicon.is_topic(whole.name):
            whole.name = self._named_for_source(whole.name)
        whole.hints.append(Hint("declared", "lore"))
        return _Scope(whole, path=(self.document.name,) * bool(listed), listed=listed)

    def _heads_things(self, root: Section) -> bool:
        """Notes on each of the people that the party met speak of it as often as a recap does."""
        decisions = self.judge.scorer.judge([child.as_title for child in root.children], Standing())
        return sum(why.answer for why in decisions) > max(3, len(decisions) / 2)

    def _named_for_source(self, topic: str) -> str:
        """A document called only "History" is named for the folder or source that it came in."""
        folder = self.document.item.rpartition("/")[0].rpartition("/")[2]
        owner = _stem(folder or self.source)
        return f"{owner}: {topic}" if owner and name_key(owner) != name_key(topic) else f"Notes: {topic}"

    def _fill(self, section: Section, scope: _Scope) -> None:
        self._take(section.blocks, scope)
        named = self._named_children(section, scope)
        for child in section.children:
            self._fill(child, self._enter(child, scope, named.get(child)))

    def _take(self, blocks: list[Block], scope: _Scope) -> None:
        for part in blocks if scope.is_closed else cut_entries(blocks, self.judge, scope.standing):
            if not isinstance(part, Entry):
                scope.owner.blocks.append(part)
                continue
            inner = self._entity(part.name, part.opener, text_of(part.blocks), scope, part.why)
            # Bullets under a place may be places within it; those under a person are only about them.
            is_nested = inner.parent_type in PLACE_TYPES and len(inner.path) < _DEEPEST
            cut = int(not isinstance(part.blocks[0], ListItem)) if is_nested else len(part.blocks)
            inner.owner.blocks += part.blocks[:cut]
            self._take(part.blocks[cut:], inner)

    def _named_children(self, section: Section, scope: _Scope) -> dict[Section, Decision[bool]]:
        """Those whose headings name things."""
        children = [] if scope.is_closed else [child for child in section.children if not child.is_empty]
        decisions = self.judge([(child.as_title, child.heading) for child in children], scope.standing)
        return {child: why for child, why in zip(children, decisions, strict=True) if why.answer}

    def _category(self, title: str) -> Kind | None:
        kind = listed_kind(title, self.lexicon)
        return kind if kind and kind.type != "lore" else None

    def _enter(self, section: Section, scope: _Scope, why: Decision[bool] | None) -> _Scope:
        title = section.title
        if scope.is_apparatus or is_apparatus(title, self.lexicon):
            return replace(self._topic(section, scope), is_apparatus=True)
        if _is_session(title) and not section.is_empty and not (scope.is_story and scope.owner is not self._whole):
            record = self._record(title, section.heading, scope, Hint("declared", "session"))
            record.why = by_rule(True, "numbered_session", title)
            return _Scope(record, (*scope.path, title), is_story=True)
        if scope.parent and name_key(bare_name(title)) == name_key(bare_name(scope.parent.name)):
            return replace(scope, owner=scope.parent, listed=None)
        return self._entity(title, section.heading, section.opening, scope, why) if why else self._topic(section, scope)

    def _topic(self, section: Section, scope: _Scope) -> _Scope:
        title, owner = section.title, scope.owner
        is_loose = owner is self._whole and not (self._is_entity or scope.is_story)
        if is_loose and section.size >= _SMALLEST_TOPIC and title:
            owner = self._record(f"{owner.name}: {title}", section.heading, scope, Hint("declared", "lore"))
            owner.why = by_rule(True, "a_long_topic", title)
        else:
            owner.blocks.append(section.heading)
            self._has_notes |= owner is self._whole and is_a_note(title, self.lexicon) and section.is_empty
        is_plural = title.endswith("s") and not is_aspect(title, self.lexicon)
        listed = self._category(title) or (scope.listed if is_plural else None)
        if scope.is_story and listed and listed.type == "event":
            listed = None  # a session's events are its story
        return replace(scope, owner=owner, path=(*scope.path, title), listed=listed)

    def _entity(self, name: str, opener: Block, opening: str, scope: _Scope, why: Decision[bool]) -> _Scope:
        hints = [Hint("heading", scope.listed.spelt)] if scope.listed else []
        if not hints and scope.path and name_key(scope.path[-1]) in self.lexicon.words("past_topics"):
            hints = [Hint("context", "event")]
        named = self.judge.scorer.kind_of(bare_name(name))
        if scope.listed and scope.listed.type == "item" and named and named.type in PLACE_TYPES:
            hints = []  # a frame of a laid-out page may have landed under the wrong heading
        if is_room(name):
            hints = [Hint("declared", "room")]
        elif not hints and self.judge.scorer.words.nouns_have_capitals and named:
            hints = [Hint("context", named.type)]
        record = self._record(self._without_remark(name), opener, scope, *hints)
        record.why = why
        if record.name != name:
            record.aliases.append(Alias(name))
        type_id = self._type_of(record, opening)
        if parent := scope.parent:
            is_within = scope.parent_type in PLACE_TYPES and type_id in _HAS_A_PLACE
            ref = if_known(parent.name, bare_name(parent.name), scope.parent_type)
            record.links.append(Link(LOCATION if is_within else RELATED, ref))
        return _Scope(record, (*scope.path, name), record, type_id)

    def _without_remark(self, name: str) -> str:
        """A price or a note in brackets is no part of a name. A kind or initials there are left for the mappers."""
        remark = _REMARK.fullmatch(name)
        is_kept = remark is None or self.lexicon.word(remark[2]) or (remark[2].isupper() and remark[2].isalpha())
        return remark[1] if remark and not is_kept else name

    def _record(self, name: str, opener: Block, scope: _Scope, *hints: Hint) -> Document:
        record = record_within(self.document, name, "prose", opener.locator, scope.path)
        record.hints += hints
        record.secret = record.secret or opener.secret
        self.records.append(record)
        return record

    def _type_of(self, record: Document, text: str) -> str:
        opening = first_sentence(text[:400])
        return weigh_type([bare_name(record.name)], record.hints, (), opening, self.lexicon).decision.answer


def _names(whole: Document) -> tuple[str, ...]:
    """A title with a series or a subtitle, such as "Travels, part 4 - Dun", is that of an article."""
    return (whole.name, re.sub(r"(?<!\s)\s*\([^()]*\)|,\s[tT]he\s.*", "", whole.name))


def _is_session(title: str) -> bool:
    return session_number(title) is not None


def _is_recap(whole: Document, root: Section, lexicon: Lexicon) -> bool:
    if any(_is_session(section.title) for child in root.children for section in child.walk()):
        return _is_session(whole.name) and sum(_is_session(child.title) for child in root.children) < 2
    labels = [whole.name, _stem(whole.item), *whole.tags, *(hint.words for hint in whole.hints)]
    lines = [f" {name_key(_STEM_GAPS.sub(' ', label))} " for label in labels]
    is_called_so = any(f" {word} " in line for word in lexicon.words("recap_words") for line in lines)
    return is_called_so or _is_session(whole.name) or is_dated_log(whole.item)


def _tells_of_the_party(root: Section, lexicon: Lexicon) -> bool:
    if any(_is_session(section.title) for section in root.walk()):
        return False
    words = words_of(" ".join(section.text for section in root.walk()).lower())
    line = f" {' '.join(words)} "
    told = sum(line.count(f" {phrase.lower()} ") for phrase in lexicon.entries("party_phrases"))
    is_planned = sum(word in ("if", "can", "will", "may", "should") for word in words) > told
    return told >= 4 and told > _PARTY_SHARE * len(words) and not is_planned


def _is_worth_keeping(record: Document) -> bool:
    """A topic whose entries have all left it is only a heading."""
    return _has_words(record.blocks) or Hint("declared", "lore") not in record.hints


def _has_words(blocks: list[Block]) -> bool:
    missing = (block for block in blocks if isinstance(block, Image) and not block.attachment)
    return sum(not isinstance(block, Heading | Rule) for block in blocks) > sum(1 for _ in missing)


def _stem(path: str) -> str:
    name = path.rpartition("/")[2]
    return name.rpartition(".")[0] or name
