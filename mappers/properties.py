"""Migrates a Draft's properties: each becomes a field, link, alias, anchor, fact or passage, or is dropped."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from lorefold.decide.decision import Basis
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.decide.sentences.wording import is_listed
from lorefold.mappers.draft import LOCATION, RELATED, Draft, Hint, Link, Notice, Property
from lorefold.mappers.field_values import convert
from lorefold.mappers.foreign_ids import INSTANCES
from lorefold.mappers.linking import SEPARATOR, exported_links, links_of_property, target_of
from lorefold.mappers.migration import Meaning, Migration, label_key
from lorefold.mappers.refs import refs_in
from lorefold.world.chunk import CANON_LEVELS, PLACE_TYPES, Alias, Fact, FieldValue, Passage
from lorefold.world.layout import GENERATOR
from lorefold.world.names import name_key
from lorefold.world.templates.template import FieldSpec, Template
from lorefold.world.text import as_sentence, is_struck, plain, sentences

_LONGEST_FACT = 200
_FEWEST_SCORES = 5  # so many small numbers are those of some game
_SCORE = re.compile(r"[+-]?\d{1,3}")
_LINKS_ONLY = re.compile(r"(?:\[\[name:[^][]*\]\][\s,;]*)+")
_MACHINE_VALUE = re.compile(
    r"^(?:true|false)$|https?://|^#\w|\.(?:png|jpe?g|webp|gif|svg|html|md|txt|pdf|json)$|\{\{|<%|^=this\.|^\[?TODO\b|^[\W_]*$"
    r'|^\[?\{"|^(?=\S{16,}$)(?:[\w.-]*[a-z]\.?\d\w*[a-z]|\.*/\S+/)|^20[0-4]\d-\d\d-\d\dT',
    re.I,
)
_MACHINE_LABEL = re.compile(r"[a-z]\d+[a-z]{2}|[\W_]id$", re.I)
_COORDINATES = re.compile(r"-?\d{1,5}(?:\.\d+)?, -?\d{1,5}(?:\.\d+)?")
_UNFILLED = re.compile(r"%[A-Z_]+%|\{\{[^{}]*\}\}|<%.*%>|\$\{\w+\}")  # a template's variable
_BREAKS = re.compile(r",?(?: ?<br> ?(?:- )?)+")
_SCRAP = re.compile(r"^[+-]?\d{1,2}(?:/\d+)?$|:$|\?\?| \| ")
_PRESENT_DAY = re.compile(r"20[0-4]\d-\d\d?-\d\d?(?:[T ][\d:.+Z -]+)?|\d\d?[./-]\d\d?[./-]20[0-4]\d")
_FLAGS = {
    "true": True,
    "yes": True,
    "y": True,
    "x": True,
    "1": True,
    "false": False,
    "no": False,
    "n": False,
    "0": False,
}
_HIDDEN = frozenset({"secret", "private", "hidden", "gm", "dm", "gm only", "dm only"})


@dataclass(slots=True)
class Migrated:
    """What the properties gave that the Draft has no place for."""

    fields: dict[str, FieldValue] = field(default_factory=dict)
    facts: list[tuple[Fact, Property]] = field(default_factory=list)
    spare_facts: list[Fact] = field(default_factory=list)  # a passage shows these too
    details: list[Property] = field(default_factory=list)  # kept, though they make no fact
    settled: set[str] = field(default_factory=set)  # the `label_key` of each line of the text that was dealt with here
    filled: set[str] = field(default_factory=set)  # and of those among them that filled a field
    description: Passage | None = None  # the passage that a column or key of descriptions gave
    is_summary: bool = False  # its label calls it a summary
    breaches: list[str] = field(default_factory=list)
    stats: list[Passage] = field(default_factory=list)  # game numbers that were kept and fill no field
    notices: list[Notice] = field(default_factory=list)


def clues_in(draft: Draft, migration: Migration) -> tuple[list[Hint], list[str], str]:
    """What public properties say about the type: kind words, the fields that they would fill, and a description."""
    hints, fields, description = [], [], ""
    for prop in draft.properties:
        use, name = migration.meaning(prop.label)
        if prop.secret and not draft.secret:
            continue
        if use == "kinds" and not prop.stat:
            basis: Basis = "context" if prop.in_text else "declared"
            hints += [Hint(basis, words) for words in reversed(SEPARATOR.split(plain(prop.value))[:4])]
        elif use == "fields" and not prop.is_default:
            fields.append(name)
            hints += [Hint("heading", "session")] * (name == "number" and "session" in prop.label.lower())
        elif use == "summary" and not (description or prop.is_default or prop.in_text):
            description = plain(prop.value)
    return hints, fields, description


class PropertyMapper:
    """Sorts the properties of one Draft, which it changes in place."""

    def __init__(
        self, draft: Draft, template: Template, migration: Migration, lexicon: Lexicon, keep_stats: bool
    ) -> None:
        self.draft = draft
        self.template = template
        self.migration = migration
        self.lexicon = lexicon
        self.keep_stats = keep_stats
        self.result = Migrated()
        self.stats: list[Property] = []
        self.named: set[str] = set()
        self.lead: list[Passage] = []
        scores = (prop for prop in draft.properties if _SCORE.fullmatch(prop.value) and not prop.in_text)
        self.has_scores = template.id in ("character", "creature") and sum(1 for _ in scores) >= _FEWEST_SCORES

    def run(self) -> Migrated:
        if not (self.draft.properties or self.draft.links):
            return self.result
        own_fields = {label_key(name): name for name in self.template.fields} if self.template.path else {}
        own_verbs = {label_key(verb): verb for verb in self.template.relations} if self.template.path else {}
        self.draft.links = [self._by_foreign_id(link) if not link.ref.words else link for link in self.draft.links]
        # Where two labels would fill one field, the one that is its very name wins.
        self.named = {label_key(prop.label) for prop in self.draft.properties if prop.value and not prop.secret}
        for prop in self.draft.properties:
            words = plain(_BREAKS.sub(", ", prop.value)).strip(", ") if "<br>" in prop.value else plain(prop.value)
            if prop.in_text and not (prop.is_headed or _is_long(prop, words)):
                self.result.settled.add(label_key(prop.label))
            if is_struck(prop.value) or self._is_left_open(prop, words):
                self.result.details += [] if prop.in_text else [prop]
                continue
            if self._says_nothing(prop, words):
                continue
            own = own_fields.get(label_key(prop.label))
            if not own and (verb := own_verbs.get(label_key(prop.label))):
                refs = refs_in(prop.value) or [
                    target_of(verb, name, self.template, self.lexicon) for name in SEPARATOR.split(words) if name
                ]
                self.draft.links += [Link(verb, ref, prop.secret) for ref in refs]
                continue
            self._sort(prop, words, Meaning("fields", own) if own else self._meaning(prop.label))
        self.draft.passages[:0] = self.lead
        self.result.stats = as_passages(self.stats, "Statistics", self.migration)
        return self.result

    def _is_left_open(self, prop: Property, words: str) -> bool:
        """ "Allies: none" fills in a form and tells nothing, but "Status: unknown" does tell."""
        if self.draft.was_exported or self.draft.finished_as or not self.template.core or prop.stat or prop.is_default:
            return False
        meaning = self._meaning(prop.label)
        is_told = meaning.name != "status" and meaning.use in ("", "fields", "links", "aliases")
        return is_told and name_key(words) in self.lexicon.words("empty_values")

    def _says_nothing(self, prop: Property, words: str) -> bool:
        if not words.strip("-–—? ") or _UNFILLED.fullmatch(words) or (words == GENERATOR and self.draft.was_exported):
            return True
        return name_key(words) in self.lexicon.words("blanks") and not prop.stat

    def _by_foreign_id(self, link: Link) -> Link:
        """An instance file names a relation's target by a bare id."""
        if self.draft.system == INSTANCES:
            link.ref = target_of(link.role, link.ref.ways[0][1], self.template, self.lexicon)
        return link

    def _meaning(self, label: str) -> Meaning:
        if self.template.id == "session" and label_key(label) == "session":
            return Meaning("fields", "number")
        if label in self.template.fields:
            return Meaning("fields", label)
        if (meaning := self.migration.meaning(label)).use:
            return meaning
        kind, _, rest = self.migration.shown(label).partition(" ")  # `npc_status` is a character's status
        if kind.lower() in self.lexicon.words("holding_labels") and self.migration.meaning(rest).name == LOCATION:
            return self.migration.meaning(rest)
        is_own = rest and (named := self.lexicon.word(kind)) and (named.type, named.tag) == (self.template.id, "")
        return shorter if is_own and (shorter := self.migration.meaning(rest)).use == "fields" else meaning

    def _sort(self, prop: Property, words: str, meaning: Meaning) -> None:
        use, name = meaning
        spec = self.template.fields.get(name) if use == "fields" else None
        may_anchor = not prop.in_text and (self.draft.secret or not prop.secret or name in ("secret", "visibility"))
        if use == "anchors" and may_anchor and self._anchor(name, words):
            return
        prop.secret = prop.secret or self.migration.is_secret(prop.label) or self.lexicon.is_secret(prop.label)
        prop.secret = prop.secret or (not prop.in_text and self.migration.shown(prop.label).startswith("Secret "))
        if "." in prop.label and ". " not in prop.label:  # a key that is nested in a secret one
            prop.secret = prop.secret or any(map(self.lexicon.is_secret, prop.label.split(".")))
        is_stat = prop.stat or use == "stats" or bool(spec and spec.stat)
        if self._is_bookkeeping(prop, words, meaning):
            self._report("dropped-field", prop, prop.label)
        elif is_stat and not self.keep_stats:
            self._report("dropped-stat", prop, prop.label)
        elif spec and self._fill(spec, prop, words):
            self.result.filled.add(label_key(prop.label))
            self._keep_in_its_section(prop)
            self.result.settled.update([label_key(prop.label)] * prop.is_headed)
        elif prop.is_default:
            self._report("dropped-template", prop, f"{prop.label}: {words}")
        elif is_stat:
            if not prop.in_text:
                self.stats.append(prop)
        elif use == "aliases" and (not prop.in_text or len(words) < 80) and self.template.id != "session":
            names = prop.value.split("; ") if self.draft.was_exported else SEPARATOR.split(prop.value)
            self.draft.aliases += [Alias(plain(n).strip('"“”'), secret=prop.secret) for n in names if plain(n)]
            self._keep_in_its_section(prop)
        elif use == "tags" and not prop.secret:
            self.draft.tags += SEPARATOR.split(words)
        elif use != "kinds" or not self._is_known_kind(words):
            links = self._link(prop, words if use in ("", "links") else "", name if use == "links" else "")
            fact = self._keep_words(prop, words, use)
            if use in ("", "links", "fields") and not _is_long(prop, words):
                self._keep_in_its_section(prop)
            if len(links) == 1 and links[0].role != RELATED and links[0].ref.words == words:
                links[0].restates = fact.text

    def _keep_in_its_section(self, prop: Property) -> None:
        """So that hiding the section hides what it gave."""
        if prop.section and not prop.secret and prop not in self.result.details:
            self.result.details.append(prop)

    def _is_bookkeeping(self, prop: Property, words: str, meaning: Meaning) -> bool:
        """Whether it is about the note: its state, its title again, or the day on which it was written."""
        if prop.in_text:
            return False
        if meaning.name == LOCATION and _COORDINATES.fullmatch(words):
            return True  # for a map's plugin
        if meaning.use == "drop" or (meaning.name == "title" and name_key(words) == name_key(self.draft.name)):
            return True
        if not self.draft.is_page or self.draft.was_exported or not self.template.core:
            return False
        if not meaning.use and name_key(words) == self.template.id:
            return True  # as `class: item` is
        if not meaning.use and is_listed(self.migration.shown(prop.label), "note_labels", self.lexicon):
            return self.template.id != "quest"
        if meaning.name in ("title", "status"):
            is_of_notes = meaning.name == "status" and self.template.id == "session"
            return is_of_notes or name_key(words) in self.lexicon.words("note_states")
        is_dated = self.template.id == "session" or (self.template.id in ("event", "conflict") and ":" not in words)
        return label_key(prop.label) == "date" and not is_dated and bool(_PRESENT_DAY.fullmatch(words))

    def _is_of_the_table(self, prop: Property, words: str) -> bool:
        """A page's properties also tell when a thing came up in play, and a session's who came, where and how long."""
        if not self.draft.is_page or not self.template.core:
            return False
        is_of_story = prop.label.lower().endswith(("date", "title"))
        return (self.template.id == "session" and not is_of_story) or bool(_PRESENT_DAY.fullmatch(words))

    def _is_column_title(self, words: str) -> bool:
        """As "Cost" is in the first row of a price list."""
        return self.lexicon.is_topic(words) or self.migration.meaning(words).use == "fields"

    def _report(self, code: str, prop: Property, text: str) -> None:
        if not prop.in_text:
            self.result.notices.append(Notice(code, self.draft.item, text, prop.locator))

    def _anchor(self, name: str, words: str) -> bool:
        key = name_key(words)
        if name in ("era", "setting") and len(words) < 80:
            setattr(self.draft, name, getattr(self.draft, name) or words)
        elif name == "canon" and (level := key.replace("rumour", "rumor")) in CANON_LEVELS:
            self.draft.canon_level = self.draft.canon_level or level
        elif name == "revealed" and (key.isdecimal() or key in _FLAGS):
            self.draft.revealed = int(key[:9]) if key.isdecimal() else _FLAGS[key]
        elif name in ("secret", "stub") and key in _FLAGS:
            setattr(self.draft, name, getattr(self.draft, name) or _FLAGS[key])
        elif name == "visibility" and (key in _HIDDEN or key in ("public", "players", "all")):
            self.draft.secret = self.draft.secret or key in _HIDDEN
        else:
            return False
        return True

    def _fill(self, spec: FieldSpec, prop: Property, words: str) -> bool:
        """Whether the field took all that the property said."""
        converted = convert(words, spec)
        if converted is None and not self.template.core:
            self.result.breaches.append(f'`{spec.name}` should be {spec.wanted}, not "{words}".')
        if converted is None or (prop.secret and not self.draft.secret):
            return False
        if spec.secret and not self.draft.secret:
            prop.secret = True
            return False
        value, is_whole = converted
        is_renamed = label_key(prop.label) != label_key(spec.name)
        if is_renamed and label_key(spec.name) in self.named:
            return False
        if self.result.fields.setdefault(spec.name, value) != value:
            return False
        if is_renamed:
            self._report("renamed-field", prop, f"{prop.label} -> {spec.name}")
        self._link(prop, "", "")
        return is_whole or spec.name == "challenge"

    def _is_known_kind(self, words: str) -> bool:
        """Whether the chunk's type and tags will say it all."""
        kinds = [
            self.lexicon.word(self.migration.type_words(part).partition("/")[0]) for part in SEPARATOR.split(words)
        ]
        self.draft.tags += [part for part, kind in zip(SEPARATOR.split(words), kinds, strict=True) if kind]
        is_folder = any(hint.basis == "folder" and name_key(hint.words) == name_key(words) for hint in self.draft.hints)
        return all(kinds) or is_folder or name_key(words) in ("note", "notes")

    def _link(self, prop: Property, words: str, role: str) -> list[Link]:
        if role == LOCATION and prop.in_text and self.template.id in PLACE_TYPES:
            kind = self.lexicon.word(prop.label)
            role = RELATED if kind and kind.plural else role  # a town does not lie in its "Districts"
        if role and words and self.draft.was_exported:
            links = exported_links(prop, words, role)
        else:
            links = links_of_property(prop, words, role, self.template)
        # The author's own links go before those that a folder implied.
        at = len(self.draft.links)
        while at and self.draft.links[at - 1].is_guess:
            at -= 1
        self.draft.links[at:at] = links
        return links

    def _keep_words(self, prop: Property, words: str, use: str) -> Fact:
        label = (
            "Type"
            if use == "kinds" and prop.label.islower() and not prop.label.isalpha()
            else self.migration.shown(prop.label)
        )
        is_long = _is_long(prop, words)
        is_fact = not (_MACHINE_VALUE.search(words) or is_listed(prop.label, "navigation_labels", self.lexicon))
        # A page's `type` is how it is filed, and a value with "_" is a template's id.
        is_filing = "_" in words or (self.draft.is_page and not (prop.in_text or self.draft.source_id))
        is_filing = is_filing or (prop.in_text and prop.label.islower())  # as `tasktype:: question` is
        is_fact = is_fact and not (self.has_scores and _SCORE.fullmatch(words))
        is_fact = is_fact and not (use == "kinds" and is_filing) and not self._is_of_the_table(prop, words)
        # A bracket after a name may hold "cursed", but as often a count or how the name is spoken.
        is_fact = is_fact and (label != "Remark" or (words[:1].isalpha() and (words.islower() or " " in words)))
        is_fact = is_fact and not _MACHINE_LABEL.search(prop.label)
        remark = f"{self.draft.name} ({words})" if " " in words else words  # a phrase means little away from the name
        text = as_sentence(remark if label == "Remark" else f"{label}: {words}")
        fact = Fact(text, locator=prop.locator, secret=prop.secret)
        if prop.in_text:
            is_told = prop.is_headed or use in ("summary", "drop") or name_key(words) == name_key(self.draft.name)
            is_told = is_told or (prop.label.lower().endswith("name") and name_key(words) in name_key(self.draft.name))
            is_told = is_told or (is_listed(prop.label, "rules_labels", self.lexicon) and any(map(str.isdigit, words)))
            if is_fact and not (is_long or is_told or _SCRAP.search(words) or self._is_column_title(words)):
                self.result.spare_facts.append(fact)
        elif use == "summary":
            self.lead.append(Passage(prop.value, locator=prop.locator, secret=prop.secret))
            if (self.draft.secret or not prop.secret) and not self.result.is_summary:
                self.result.is_summary = is_listed(label, "summary_labels", self.lexicon)
                if self.result.is_summary or not self.result.description:
                    self.result.description = self.lead[-1]
        elif is_long or use == "text":
            section = SECTION_JOINER.join(filter(None, (prop.section, label)))
            self.draft.passages.append(Passage(prop.value, section, locator=prop.locator, secret=prop.secret))
        elif use == "links" and _LINKS_ONLY.fullmatch(prop.value):
            pass
        elif is_fact or self.draft.was_exported:
            self.result.facts.append((fact, prop))
        else:
            self.result.details.append(prop)
        return fact


def _is_long(prop: Property, words: str) -> bool:
    return len(words) > _LONGEST_FACT or "\n" in prop.value or len(sentences(words)) > 1


def as_passages(properties: list[Property], section: str, migration: Migration) -> list[Passage]:
    """Properties as a list, with the secret ones in a second. One that has a section of its own stays there."""
    groups: dict[tuple[bool, str], dict[int, Property]] = {}
    for prop in sorted(properties, key=lambda prop: prop.secret):
        groups.setdefault((prop.secret, prop.section or section), {})[id(prop)] = prop
    passages = []
    for (secret, title), group in groups.items():
        alike = list(group.values())
        lines = [f"- **{migration.shown(prop.label)}:** " + prop.value.replace("\n", "\n  ") for prop in alike]
        passages.append(Passage("\n".join(lines), title, locator=alike[0].locator, secret=secret))
    return passages
