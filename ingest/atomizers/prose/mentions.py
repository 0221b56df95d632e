"""Makes Drafts of the names in running text, gives them their sentences, and links the text to them."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace
from itertools import groupby

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.things.mentions import MentionScorer, Usage
from lorefold.decide.things.thresholds import Wariness, wariness
from lorefold.ingest.atomizers.atomizer import Context, Refusal
from lorefold.ingest.atomizers.prose import transcript
from lorefold.ingest.atomizers.prose.known import Known, KnownNames
from lorefold.ingest.atomizers.prose.lines import Line, is_recap, is_vault, is_well_linked, lines_of, linkable, readable
from lorefold.ingest.atomizers.prose.mention_drafts import is_subject, kind_hints, other_spellings, portrait, shown_name
from lorefold.ingest.atomizers.prose.name import Name
from lorefold.ingest.atomizers.prose.name_groups import NameGroups
from lorefold.ingest.atomizers.prose.occurrences import NameFinder, Occurrence
from lorefold.ingest.atomizers.prose.passing import has_pages_for_things, held_back
from lorefold.ingest.atomizers.prose.relations import fits, relation_before
from lorefold.ingest.atomizers.prose.verdicts import verdicts_on
from lorefold.mappers.draft import Draft, Link
from lorefold.mappers.name_links import link_names
from lorefold.mappers.refs import Ref, if_known
from lorefold.world.chunk import Passage
from lorefold.world.names import name_key

_STATES = re.compile(r" (?:(?:is|was|are|were) (?:an?|the|from|\w+['’]s)|wants|owes|owns|lives|works|serves|leads) ")
_MOST_FACTS = 8  # for one name from one item, besides every hedged claim
_MOST_DOUBTED = 8  # of each sort in one import, so that the review queue stays short enough to finish
_FEWEST_WORDS = 4
_DOUBTED_BELOW = 0.62  # a refusal that is less sure goes to review
_IN_PASSING = by_rule(False, "met_once_in_passing")


def find_mentions(drafts: list[Draft], context: Context) -> list[Draft]:
    """New Drafts for the names in `drafts`, which are edited in place."""
    sources = readable(drafts, context)
    spoken = list(filter(transcript.is_transcript, sources))
    # Speech is full of chatter and mishearings, so where there are notes, they alone say what exists.
    heard = spoken if spoken and context.notes.has_notes_beside_speech() else []
    searched = [draft for draft in sources if not (heard and transcript.is_transcript(draft))]
    found = _search(searched, linkable(drafts, sources), drafts, context)
    if heard:
        known = KnownNames(drafts + found, context)
        for draft in heard:
            groups = NameGroups(list(NameFinder(list(lines_of(draft, context.lexicon)), known).sightings()), known)
            _link({name: if_known(name.known.name, type=name.known.type) for name in groups.names if name.known})
    for draft in spoken:
        transcript.settle(draft, context.lexicon)
    return found


def _search(sources: list[Draft], only_linked: list[Draft], drafts: list[Draft], context: Context) -> list[Draft]:
    lines = [line for draft in sources for line in lines_of(draft, context.lexicon)]
    for draft in only_linked:
        lines += [replace(line, is_aside=True, in_recap=False) for line in lines_of(draft, context.lexicon)]
    if not lines:
        return []
    known = KnownNames(drafts, context)
    finder = NameFinder(lines, known)
    groups = NameGroups(list(finder.sightings()), known)
    speakers = {key for draft in sources for key in transcript.speakers_of(draft)}
    new_uses = [seen for seen in groups.sightings if not groups.name_of(seen).known]
    scorer = MentionScorer(new_uses, finder.lower_case, speakers)
    has_pages = is_vault(drafts, context) and not _are_all_recaps(drafts, context)
    bars = _wariness_by_item(lines, has_pages, len(context.notes))
    decisions = {name: _decide(name, scorer, bars) for name in groups.names if name.sightings}
    if has_pages_for_things(drafts, context):
        new = (name for name, decision in decisions.items() if decision.answer and not name.known)
        decisions |= dict.fromkeys(held_back(new, bars.keys(), context), _IN_PASSING)
    for name, decision in decisions.items():
        if not decision.answer:
            line = name.sightings[0].line
            context.refused.append(Refusal(line.draft.item, name.spelling, line.locator, decision))
    return _MentionLinker(groups, decisions, bars).weave(lines)


def _are_all_recaps(drafts: list[Draft], context: Context) -> bool:
    """A folder of session notes is no vault with a page for each thing."""
    pages = [draft for draft in drafts if draft.is_page]
    return 2 * sum(map(is_recap, pages)) > len(pages) and not any(known[0].is_own for known in context.known.values())


def _wariness_by_item(lines: list[Line], has_pages: bool, files: int) -> dict[str, Wariness]:
    by_item: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        by_item[line.draft.item].append(line)
    bars = {}
    for item, own in by_item.items():
        drafts = {id(line.draft): line.draft for line in own}.values()
        is_page = has_pages and all(draft.shape != "prose" for draft in drafts)
        bars[item] = wariness(own, is_page or all(map(is_well_linked, drafts)), files, own[0].is_spoken, has_pages)
    return bars


def _decide(name: Name, scorer: MentionScorer, bars: dict[str, Wariness]) -> Decision[bool]:
    if name.known:
        return by_rule(True, "known_name", name.spelling)
    if name.is_shared:
        return by_rule(False, "short_for_several_names", name.spelling)
    usage = Usage(name.key, name.words, name.sightings, is_titled=name.core != name.parts)
    return scorer.judge(usage, min(bars[seen.line.draft.item] for seen in name.sightings))


class _MentionLinker:
    """A name has one Draft in each item that speaks of it, so that each item answers for its own claims."""

    def __init__(self, groups: NameGroups, decisions: dict[Name, Decision[bool]], bars: dict[str, Wariness]) -> None:
        self.groups = groups
        self.decisions = decisions
        self.verdicts = verdicts_on(groups)
        self.accepted = {name: None for name, decision in decisions.items() if decision.answer}
        self._bars = bars
        self._drafts: dict[tuple[Name, str], Draft] = {}
        self._made: list[Draft] = []

    def weave(self, lines: list[Line]) -> list[Draft]:
        for name in self.accepted:
            self._draft(name)
        seen_in = {line: list(group) for line, group in groupby(self.groups.sightings, lambda seen: seen.line)}
        previous = None
        for at, line in enumerate(lines):
            named = [seen for seen in seen_in.get(line, ()) if self.groups.name_of(seen) in self.accepted]
            previous = self._lend(line, named, previous, is_opening=at == 0 or lines[at - 1].draft is not line.draft)
            self._relate(line, named)
        _link({name: self._ref(name) for name in self.accepted})
        for draft in self._made:
            draft.facts = [fact for fact in draft.facts if fact.text != draft.summary or fact.reason or fact.speaker]
        return [*self._made, *self._doubted()]

    def _draft(self, name: Name) -> None:
        if name.known and name.known.is_own:
            return
        by_item: dict[str, list[Occurrence]] = defaultdict(list)
        for seen in name.sightings:
            by_item[seen.line.draft.item].append(seen)
        declared = name.known.draft if name.known else None
        for position, (item, sightings) in enumerate(by_item.items()):
            if declared is None:
                self._made.append(self._portrait(name, sightings, is_first=position == 0))
                self._drafts[name, item] = self._made[-1]
            elif declared.item == item:
                declared.aliases += other_spellings(name, sightings)
                self._drafts[name, item] = declared
                if declared.shape == "prose" and name.known and not name.known.is_typed:
                    declared.hints += kind_hints(self.verdicts[name])

    def _portrait(self, name: Name, sightings: list[Occurrence], is_first: bool) -> Draft:
        draft = portrait(name, self.verdicts[name], sightings, is_first)
        draft.why = self.decisions[name]
        return draft

    def _doubted(self) -> list[Draft]:
        names = [name for name, why in self.decisions.items() if not why.answer and why.confidence < _DOUBTED_BELOW]
        names = [name for name in names if any(max(self._bars[seen.line.draft.item]) < 1 for seen in name.sightings)]
        names.sort(key=lambda name: -len(name.sightings))
        doubts = dict.fromkeys(names, "it has capitals, but little else shows it to be a name")
        passing = [name for name, why in self.decisions.items() if why is _IN_PASSING]
        doubts |= dict.fromkeys(passing, "it is named once, and nothing says what it is")
        asked = [*names[:_MOST_DOUBTED], *passing[:_MOST_DOUBTED]]
        return [replace(self._portrait(name, name.sightings, is_first=True), withheld=doubts[name]) for name in asked]

    def _lend(self, line: Line, named: list[Occurrence], previous: Name | None, is_opening: bool) -> Name | None:
        """Gives the line to the name that it is about, and returns that name if a pronoun could only mean it."""
        about = next((seen for seen in named if is_subject(seen)), None)
        about = about or next((seen for seen in named if seen.is_described), None)
        name = self.groups.name_of(about) if about else None
        if not named and previous is None:
            return None
        if line.rank and line.tokens and line.tokens[0].key in line.words.lexicon.words("personal_pronouns"):
            name = previous
        owners = [self._drafts.get((self.groups.name_of(seen), line.draft.item)) for seen in named]
        owner = self._drafts.get((name, line.draft.item)) if name else None
        is_own = any(draft is line.draft for draft in owners) or (is_opening and _is_entity(line.draft))
        is_telling = line.text.count(" ") >= _FEWEST_WORDS - 1 and line.text[-1] not in "?:" and not line.is_aside
        # Most of a recap tells of moments of play, which would be all that a new name's chunk said.
        is_passing = line.in_recap and name and not name.known and not line.is_hedged
        is_passing = is_passing and not (about and _is_explained(about)) and not _STATES.search(line.text)
        if owner and owner is not line.draft and is_telling and not (is_own or is_passing or line.is_chatter):
            room = _MOST_FACTS // (2 if owner.passages else 1)
            if line.fact.reason or len(owner.facts) < room:
                owner.facts.append(line.fact)
                line.draft.lent.add(line.text)
        people = {other for seen in named if self._type(other := self.groups.name_of(seen)) == "character"}
        return name if name and self._type(name) == "character" and people <= {name} else None

    def _relate(self, line: Line, named: list[Occurrence]) -> None:
        for at, seen in enumerate(named):
            first = self.groups.name_of(named[at - 1]) if at else None
            second = self.groups.name_of(seen)
            if at and named[at - 1].around.is_owner:
                continue
            stated = relation_before(seen, named[at - 1].span.end if at else _after_pronoun(line))
            if stated is None or first is second:
                continue
            if first is None and not stated.is_reversed and _is_entity(line.draft):
                subject, target = line.draft, second
            elif first is not None:
                name, target = (second, first) if stated.is_reversed else (first, second)
                subject = self._drafts.get((name, line.draft.item), line.draft)
                if subject is line.draft and not (name.known and name.known.draft is subject):
                    continue
            else:
                continue
            if fits(stated.role, self._type(target)) and not (target.known and target.known.draft is subject):
                subject.links.append(Link(stated.role, self._ref(target), line.is_secret, stated.confidence))

    def _type(self, name: Name) -> str:
        return self.verdicts[name].kind.type

    def _ref(self, name: Name) -> Ref:
        return if_known(shown_name(name), type=self._type(name))


def _link(names: dict[Name, Ref]) -> None:
    """A spoken sentence has no passage of its own, so its names are linked in all of its transcript."""
    texts: dict[int, tuple[list[Passage], dict[str, Ref]]] = {}
    for name, ref in names.items():
        for seen in name.sightings:
            line = seen.line
            if not (name.known and (name.known.draft is line.draft or _may_be_chance(seen, name.known))):
                passages = [line.passage] if line.passage else line.draft.passages
                texts.setdefault(id(line.passage or line.draft), (passages, {}))[1][seen.spelling] = ref
    for passages, refs in texts.values():
        for passage in passages:
            passage.text = link_names(passage.text, {words: refs[words] for words in refs if words in passage.text})


def _is_explained(seen: Occurrence) -> bool:
    return seen.is_described or (seen.line.is_spoken and seen.around.after[:1] in (["is"], ["are"]))


def _may_be_chance(seen: Occurrence, known: Known) -> bool:
    """Such a use is left until every name and type is known: "High" for the High Reeve, or a trait for a spell."""
    words, is_whole = seen.line.words, seen.key == name_key(known.name)
    if known.type in ("spell", "session") or (known.draft and known.draft.secret and not is_whole):
        return True
    if known.type != "character" and words.lexicon.is_topic(seen.spelling):
        return True  # the label "Magic:" does not speak of the page on magic
    is_everyday = len(seen.tokens) == 1 and words.is_ordinary(seen.spelling) and not words.nouns_have_capitals
    return is_everyday and not is_whole and seen.around.article != "the"


def _after_pronoun(line: Line) -> int:
    pronouns = line.words.lexicon.words("personal_pronouns") | {"it", "they"}
    return int(bool(line.tokens) and line.tokens[0].key in pronouns)


def _is_entity(draft: Draft) -> bool:
    return not any(hint.words in ("lore", "session") for hint in draft.hints if hint.basis == "declared")
