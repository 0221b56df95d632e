"""Types a source's Drafts, and the names that they only link to."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, tee
from typing import NamedTuple

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.kinds.by_words import BY_CAPITALS, guess_by_words
from lorefold.decide.kinds.clues import is_dated_log
from lorefold.decide.kinds.features import Subject, is_readable
from lorefold.decide.kinds.guessing import Habit, Thing, guess_types
from lorefold.decide.kinds.model import type_model
from lorefold.decide.kinds.weighing import Typing, clues_to, is_stated, kinds_named, weigh_clues
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.mappers.draft import Draft, Hint
from lorefold.mappers.formatting import Read
from lorefold.mappers.mentions import mentions_in
from lorefold.mappers.migration import label_key
from lorefold.mappers.properties import clues_in
from lorefold.mappers.statements import each_statement
from lorefold.mappers.summary import is_bare_kind, opening_of
from lorefold.world.names import name_key
from lorefold.world.text import plain

_LABEL = re.compile(r"^[\W\d_]*([^\W\d_][\w /'’-]{1,30})[*_]*:|^\W*\*\*([^*\n]{2,30})\*\*|^\| ([^|\n]{2,24}) \|", re.M)
_CORRECTED = "corrected_by_hand"
_TEXT_READ = 2000  # letters
_MOST_LABELS, _MOST_MENTIONS = 20, 40


class Entry(NamedTuple):
    """What one Draft shows alone, and the type that the vocabulary gives it."""

    read: Read
    thing: Thing
    weighed: Decision[str]


class SourceTypes(NamedTuple):
    typings: list[Typing]  # one for each entry
    stubs: dict[str, Decision[Kind]]  # by `name_key`


def entry_of(read: Read) -> Entry:
    draft, lexicon = read.draft, read.lexicon
    subject = _subject(read)
    clues = clues_to(subject.names, subject.hints, subject.fields, subject.opening, lexicon)
    weighed = weigh_clues(draft.name, clues, lexicon)
    # The model knows neither maps nor the types that a world adds.
    is_settled = is_stated(weighed.answer, clues) or weighed.answer == "map" or not lexicon.types[weighed.answer].core
    keys = [name_key(draft.name), *(name_key(alias.name) for alias in draft.aliases if not alias.secret)]
    keys += [name_key(draft.item.rpartition("/")[2].rpartition(".")[0])] * draft.is_page
    thing = Thing(list(dict.fromkeys(keys)), subject, clues, weighed.answer * is_settled, draft.stub, draft.secret)
    return Entry(read, thing, weighed)


def type_source(entries: Sequence[Entry], lexicon: Lexicon, corrections: Mapping[str, str]) -> SourceTypes:
    """`corrections` are the types that a person gave, by `name_key`."""
    corrections = {key: type_id for key, type_id in corrections.items() if type_id in lexicon.types}
    if (usual := _usual_language(entries)) != "en":
        return _type_by_words(entries, lexicon.for_language(usual), corrections)
    return _type_by_model(entries, lexicon, corrections)


def _usual_language(entries: Sequence[Entry]) -> str:
    counts = Counter(entry.read.lexicon.language for entry in entries)
    return next((language for language, count in counts.items() if 2 * count > len(entries)), "en")


def _type_by_words(entries: Sequence[Entry], lexicon: Lexicon, corrections: Mapping[str, str]) -> SourceTypes:
    """For a source that is not in English. The model has its say on what is, such as a spell's name."""
    typings, stubs = _type_by_model(entries, lexicon.for_language("en"), corrections)
    open_ones = {
        at: replace(thing, mentions=[])
        for at, (read, thing, _) in enumerate(entries)
        if read.lexicon.language != "en"
        and not (thing.known or thing.keys[0] in corrections)
        and all(clue.basis == "fallback" for clue in thing.clues)
    }
    described = [entry for entry in entries if not entry.thing.stub]  # a name in running text may be linked too
    drafts = [entry.read.draft for entry in entries]
    for thing in _gather_mentions(described, drafts, list(open_ones.values()), lexicon):
        key = thing.keys[0]
        if not (key in corrections or (key in stubs and lexicon.has_own_script)):
            stubs[key] = guess_by_words(thing.subject, thing.mentions, lexicon)
    for at, thing in open_ones.items():
        kind, confidence, reasons, rivals = guess_by_words(thing.subject, thing.mentions, entries[at].read.lexicon)
        if confidence > BY_CAPITALS or not thing.clues:
            typings[at] = Typing(Decision(kind.type, confidence, reasons, rivals), [kind.tag] * bool(kind.tag))
    return SourceTypes(typings, stubs)


def _type_by_model(entries: Sequence[Entry], lexicon: Lexicon, corrections: Mapping[str, str]) -> SourceTypes:
    things, linked = things_of(entries, lexicon, lambda subject: is_readable(subject, type_model().codes))
    weighed_together = [*dict.fromkeys(filter(None, things)), *linked]
    needs_model = not all(thing.known for thing in weighed_together)
    guesses = guess_types(weighed_together, corrections, lexicon, type_model()) if needs_model else {}
    typings = []
    for (read, own, weighed), thing in zip(entries, things, strict=True):
        decision = guesses.get(thing, weighed) if thing else weighed
        if own.keys[0] in corrections and not is_stated(weighed.answer, own.clues):
            decision = by_rule(corrections[own.keys[0]], _CORRECTED)
        typings.append(Typing(decision, kinds_named(decision.answer, own.clues, read.lexicon)))
    stubs = {}
    for thing in linked:
        guess = guesses.get(thing) or by_rule(thing.known, _CORRECTED)
        kind = Kind(guess.answer, "".join(kinds_named(guess.answer, thing.clues, lexicon)[:1]))
        stubs[thing.keys[0]] = Decision(kind, guess.confidence, guess.reasons, guess.rivals)
    return SourceTypes(typings, stubs)


def things_of(
    entries: Sequence[Entry], lexicon: Lexicon, can_read: Callable[[Subject], bool]
) -> tuple[list[Thing | None], list[Thing]]:
    """Each entry's thing, or None if the model cannot read it, and a thing for each name that is only linked to."""
    if 2 * sum(entry.read.lexicon.has_own_grammar for entry in entries) > len(entries):
        return [None] * len(entries), []
    things: list[Thing | None] = []
    stubs: dict[str, Thing] = {}
    pins = (pin for entry in entries for pin in entry.read.draft.pins if pin.kind != "token")
    pinned = {value for pin in pins if pin.ref for scheme, value in pin.ref.ways if scheme == "id"}
    for read, thing, _ in entries:
        ids = (read.draft.source_id, *read.draft.other_ids)
        thing.is_pinned = bool(read.draft.position or pinned.intersection(ids))
        if not (thing.known or thing.stub):
            thing.subject = _with_text(thing.subject, read.draft)
        if not (thing.known or (not read.lexicon.has_own_grammar and can_read(thing.subject))):
            things.append(None)
        elif thing.stub and not thing.known:  # a name in running text has a Draft in each item that uses it
            things.append(stubs.setdefault(thing.keys[0], thing))
            stubs[thing.keys[0]].secret &= thing.secret
        else:
            things.append(thing)
        thing.habits = [*_name_habits(thing.keys[0]), *(() if thing.stub else _habits(thing.subject, read.draft))]
    drafts = [entry.read.draft for entry in entries if not entry.read.lexicon.has_own_grammar]
    unknown = [thing for thing in dict.fromkeys(things) if thing and not thing.known]
    linked = _gather_mentions(entries, drafts, unknown, lexicon)
    return things, [thing for thing in linked if can_read(thing.subject)]


def _gather_mentions(
    entries: Sequence[Entry], drafts: list[Draft], unknown: list[Thing], lexicon: Lexicon
) -> list[Thing]:
    """Gives each thing its mentions in these Drafts, and returns new things for the names that have no entry."""
    named: dict[str, list[Thing]] = defaultdict(list)
    for thing in unknown:
        for key in thing.keys:
            named[key].append(thing)
    unwanted = {key for entry in entries for key in entry.thing.keys}.difference(named)
    found = [use for draft in drafts for use in mentions_in(draft, unwanted)]
    linked = []
    for name, secret, mention in sorted(found, key=lambda use: use.secret):
        if (key := name_key(name)) not in named:
            subject, clues = Subject([name], [], [], ""), clues_to([name], [], (), "", lexicon)
            linked.append(Thing([key], subject, clues, stub=True, secret=secret, habits=_name_habits(key)))
            named[key].append(linked[-1])
        for thing in named[key]:
            if (thing.secret or not secret) and len(thing.mentions) < _MOST_MENTIONS:
                thing.mentions.append(mention)
    return linked


def _subject(read: Read) -> Subject:
    draft, lexicon, migration = read.draft, read.lexicon, read.migration
    public, first = tee(each_statement((p for p in draft.passages if draft.secret or not p.secret), lexicon))
    declared, fields, description = clues_in(draft, migration)
    names = [draft.name, *(alias.name for alias in draft.aliases if draft.secret or not alias.secret)]
    opening = opening_of(public, names, lexicon)
    if opening and len(opening.words) < 4 and migration.meaning(opening.label).use == "links":
        opening = None  # "Town: Dun" and "Owner: Orr" do not say what it is
    told = ("" if draft.summary_composed else draft.summary) or description or (opening.text if opening else "")
    told = told or next((fact.text for fact in draft.facts if draft.secret or not fact.secret), "")
    if Hint("declared", "lore") in draft.hints:  # the `category` of an index is that of its entries
        declared = []
    declared += [Hint("context", s.text) for s in islice(first, 2) if is_bare_kind(s.text, lexicon)]
    declared += [Hint("heading", "session")] * (draft.is_page and is_dated_log(draft.item))
    hints = [Hint(basis, migration.type_words(words)) for basis, words in (*declared, *draft.hints)]
    return Subject(names, [*hints, *_own_type_hints(draft, lexicon)], fields, told)


def _own_type_hints(draft: Draft, lexicon: Lexicon) -> Iterator[Hint]:
    """Labels that fill most of a template of the world's own say its type as plainly as a column would."""
    for template in lexicon.types.own:
        if not template.core and template.status == "active":
            labels = {label_key(prop.label) for prop in draft.properties}
            filled = labels.intersection(map(label_key, (*template.fields, *template.relations)))
            needed = {label_key(name) for name, spec in template.fields.items() if spec.required}
            if needed <= filled and len(filled) >= max(3, len(labels) / 2):
                yield Hint("system", template.id)


def _with_text(subject: Subject, draft: Draft) -> Subject:
    texts = [passage.text[:_TEXT_READ] for passage in draft.passages if draft.secret or not passage.secret]
    text = "\n".join(texts)[:_TEXT_READ]
    shown = [prop for prop in draft.properties if (draft.secret or not prop.secret) and not (prop.in_text or prop.stat)]
    summary = "" if draft.summary_composed else draft.summary
    labels = [*_labels(draft), *("".join(groups).lower() for groups in _LABEL.findall(text))]
    told = "\n".join([summary, text, *(prop.value[:200] for prop in shown[:_MOST_LABELS])])
    return subject._replace(labels=list(dict.fromkeys(labels)), text=plain(told))


def _labels(draft: Draft) -> list[str]:
    fields = [prop.label for prop in draft.properties if draft.secret or not prop.secret]
    sections = [p.section.rpartition(SECTION_JOINER)[2] for p in draft.passages if draft.secret or not p.secret]
    return list(dict.fromkeys([label.lower() for label in (*fields, *sections) if label]))


def _name_habits(key: str) -> list[Habit]:
    return [("same_name_word", word) for word in dict.fromkeys(key.split()) if word not in ("of", "the", "and")]


def _habits(subject: Subject, draft: Draft) -> list[Habit]:
    folder = "" if draft.source_id else draft.item.rpartition("/")[0]  # a tool's folders are not the author's
    place = folder if draft.is_page else " > ".join((draft.item, *draft.section))
    return [
        *(("same_labels", label) for label in (subject.labels or _labels(draft))[:_MOST_LABELS]),
        *(("same_tag", tag) for tag in dict.fromkeys(draft.tags)),
        *([("filed_with", place)] if place else []),
    ]
