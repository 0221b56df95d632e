"""Makes a Candidate of a Draft: its type, name, fields, tags, summary and key facts."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lorefold.decide.decision import by_rule
from lorefold.decide.kinds.weighing import Typing
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement
from lorefold.decide.sentences.topic import Topic
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.clusters import split_clusters
from lorefold.mappers.composing import composed_summary
from lorefold.mappers.draft import LOCATION, SUBJECT, Draft, Link, Notice
from lorefold.mappers.gathering import as_section, may_gather
from lorefold.mappers.migration import Migration, Migrations, label_key
from lorefold.mappers.naming import distinct_aliases, tidy_name
from lorefold.mappers.places import place_of_folder, places_in_text, places_under_headings
from lorefold.mappers.properties import Migrated, PropertyMapper
from lorefold.mappers.property_facts import add_property_facts
from lorefold.mappers.refs import refs_in
from lorefold.mappers.sessions import fill_session
from lorefold.mappers.statements import statements_of
from lorefold.mappers.summary_wording import PART
from lorefold.mappers.surface import Text, write_surface
from lorefold.mappers.tagging import PLAYER_CHARACTER, author_tags, is_played, kind_tags, recall_tags, topic_tag
from lorefold.world.chunk import PLACE_TYPES, SUMMARY_LIMIT, Chunk, Fact, Passage
from lorefold.world.text import as_sentence

_DOUBTED_KINDS = {"rumor": "rumor", "myth": "myth", "legend": "myth"}


class Read(NamedTuple):
    """A Draft with a tidy name, and what it is to be read with."""

    draft: Draft
    lexicon: Lexicon
    migration: Migration


class Typed(NamedTuple):
    """A Candidate that lacks only its clusters, summary and facts."""

    read: Read
    candidate: Candidate
    migrated: Migrated
    kinds: list[str]


@dataclass(slots=True)
class Formatter:
    """`systems` are the games that the world plays. What is dropped or renamed is added to `notices`."""

    lexicon: Lexicon
    migrations: Migrations = field(default_factory=Migrations)
    keep_stats: bool = False
    systems: tuple[str, ...] = ()
    notices: list[Notice] = field(default_factory=list)

    def read(self, draft: Draft) -> Read:
        """The first of three steps, before `typed` and `finish`. The Draft is used up."""
        read = self.resume(draft)
        if not (draft.finished_as or draft.was_exported or may_gather(draft)):
            tidy_name(draft, read.lexicon)
        draft.secret = draft.secret or any(map(read.lexicon.is_secret, draft.tags))
        return read

    def resume(self, draft: Draft) -> Read:
        """For a Draft that has been through `read`, perhaps in another process."""
        lexicon = self.lexicon.for_language(draft.language)
        return Read(draft, lexicon, self.migrations.for_system(draft.system, tuple(lexicon.entries("labels"))))

    def typed(self, read: Read, typing: Typing) -> Typed:
        draft, lexicon, migration = read
        template = lexicon.types[typing.decision.answer]
        shown = bool(draft.revealed) and not (draft.finished_as or draft.was_exported)  # before any property says so
        migrated = PropertyMapper(draft, template, migration, lexicon, self._keeps_stats(draft, migration)).run()
        self.notices += migrated.notices
        if len(draft.summary) > SUMMARY_LIMIT:
            migrated.description = Passage(draft.summary, locator=draft.locator)
            draft.passages.insert(0, migrated.description)
            draft.summary = ""
        kinds = kind_tags(typing.tags, migrated.fields, template, lexicon)
        kinds += [PLAYER_CHARACTER] * (template.id == "character" and is_played(draft.hints, lexicon))
        candidate = _candidate(draft, typing, migrated, kinds, lexicon)
        candidate.shown = shown
        return Typed(read, candidate, migrated, kinds)

    def finish(self, typed: Typed) -> Candidate:
        (draft, lexicon, migration), candidate, migrated, kinds = typed
        if draft.finished_as:
            return _as_it_was(candidate, draft, migrated)
        if may_gather(draft):
            self.notices.append(Notice("gathered", draft.item, draft.gathered_in))
            return as_section(candidate, draft, migrated, migration)
        statements = statements_of(draft.passages, lexicon)
        public = _public(statements, draft)
        _place(draft, public, Topic([draft.name], lexicon, candidate.chunk.type), migration)
        if candidate.chunk.type != "session" and not draft.was_exported:
            draft.passages, topics = split_clusters(
                draft.passages, draft.name, candidate.chunk.type, lexicon, draft.is_reference
            )
            candidate.clusters = [_cluster(topic, part, draft, lexicon) for topic, part in topics.items()]
        for cluster in candidate.clusters:
            cluster.shown = candidate.shown
        if candidate.clusters:
            staying = {id(passage) for passage in draft.passages}
            statements = [statement for statement in statements if id(statement.passage) in staying]
            statements = statements or statements_of(draft.passages, lexicon)
        write_surface(candidate, Text(draft, statements, public, lexicon), migrated, kinds, _side_of(draft))
        candidate.spare_passages = [] if candidate.chunk.passages else list(draft.passages)
        drawn = len(candidate.chunk.facts)
        add_property_facts(candidate, migrated, migration)
        candidate.spare_passages += _unwritten(candidate, draft, candidate.chunk.facts[drawn:])
        candidate.chunk.canon_level = candidate.chunk.canon_level or _canon_level(candidate, statements, kinds)
        return candidate

    def _keeps_stats(self, draft: Draft, migration: Migration) -> bool:
        """A number whose game is unknown is taken to be of the game that the world plays."""
        if not self.systems:
            return self.keep_stats
        played = set(map(label_key, self.systems))
        is_played = bool(played & {label_key(draft.system), *migration.games} if migration.games else played)
        return self.keep_stats or is_played


def _unwritten(candidate: Candidate, draft: Draft, of_properties: list[Fact]) -> list[Passage]:
    """What it says outside its text. A tie stands in a passage, so that whoever hides a fact hides its ties too."""
    chunk = candidate.chunk
    own = [Fact(chunk.summary, locator=draft.locator)] if draft.summary and not candidate.summary_composed else []
    facts = (*own, *draft.facts, *of_properties)
    return [
        Passage(fact.text, fact.section, locator=fact.locator, secret=fact.secret) for fact in facts if not fact.reason
    ]


def _side_of(draft: Draft) -> str:
    """ "Backstory of Mira.", for a page that is lore about another."""
    subject, _, topic = draft.name.partition(": ")
    is_about = draft.is_page and any(link.role == SUBJECT and link.ref.words == subject for link in draft.links)
    return as_sentence(f"{topic} of {subject}") if topic and is_about and not draft.summary else ""


def _public(statements: list[Statement], draft: Draft) -> list[Statement]:
    return statements if draft.secret else [statement for statement in statements if not statement.passage.secret]


def _place(draft: Draft, public: list[Statement], topic: Topic, migration: Migration) -> None:
    """What the text says goes after a property that names a place, and before a folder that implies one."""
    if draft.was_exported:
        return
    if topic.type in PLACE_TYPES:  # a place that is part of a place lies in it
        draft.links += [replace(link, role=LOCATION) for link in draft.links if link.role == "PART_OF"]
        parents = (prop for prop in draft.properties if label_key(prop.label) == "parent")
        draft.links += [Link(LOCATION, ref, prop.secret) for prop in parents for ref in refs_in(prop.value)]
    if places := [*places_under_headings(public, topic, migration), *places_in_text(public, topic)]:
        implied = (at for at, link in enumerate(draft.links) if link.role == LOCATION and link.is_guess)
        at = next(implied, len(draft.links))
        draft.links[at:at] = places
    draft.links += place_of_folder(draft, topic)


def _candidate(draft: Draft, typing: Typing, migrated: Migrated, kinds: list[str], lexicon: Lexicon) -> Candidate:
    template = lexicon.types[typing.decision.answer]
    own_tags = author_tags(draft.tags, lexicon)
    chunk = Chunk(
        template.id,
        draft.name,
        aliases=distinct_aliases(draft),
        fields=migrated.fields,
        tags=list(dict.fromkeys([*(kinds[:3] or [template.tag]), *own_tags])),
        # Only the user can declare something canon.
        canon_level="established" if draft.canon_level == "canon" else draft.canon_level,
        era=draft.era,
        setting=draft.setting,
        image=draft.image.path if draft.image else "",
        stub=draft.stub,
        secret=draft.secret,
        revealed=draft.revealed,
    )
    if template.id == "session":
        fill_session(chunk, draft)
    if template.id == "lore" and ": " in draft.name and not kinds:
        kinds = [topic_tag(draft.name.rpartition(": ")[2], lexicon)]
        chunk.tags[0] = kinds[0]
    if not template.core and (key := chunk.fields.get(template.key_field)) is not None:
        chunk.aliases += template.key_aliases(chunk)
        draft.other_ids.append(str(key))
        draft.source_id = draft.source_id or f"{template.id}:{key}"
    return Candidate(
        chunk,
        draft.item,
        typing.decision,
        recall_tags(kinds, own_tags, template),
        locator=draft.locator,
        shape=draft.shape,
        is_page=draft.is_page,
        section=draft.section,
        source_id=draft.source_id,
        other_ids=draft.other_ids,
        position=draft.position,
        links=draft.links,
        pins=draft.pins,
        media=[*filter(None, [draft.image]), *draft.media],
        doubts=draft.doubts,
        breaches=[*draft.breaches, *migrated.breaches],
        withheld=draft.withheld,
        why=draft.why,
        language=draft.language,
        is_finished=bool(draft.finished_as) or draft.was_exported,
    )


def _as_it_was(candidate: Candidate, draft: Draft, migrated: Migrated) -> Candidate:
    chunk = candidate.chunk
    chunk.summary = draft.summary or composed_summary(chunk, [])
    chunk.facts = [*draft.facts, *(fact for fact, _ in migrated.facts)]
    chunk.passages, chunk.tags = draft.passages, draft.tags
    candidate.recall_tags.insert(0, draft.finished_as)
    candidate.summary_composed = draft.stub or not draft.summary
    candidate.summary_fact = None if candidate.summary_composed else Fact(draft.summary)
    return candidate


def _cluster(topic: str, passages: list[Passage], parent: Draft, lexicon: Lexicon) -> Candidate:
    tag = topic_tag(topic, lexicon)
    secret = parent.secret or all(passage.secret for passage in passages)
    name = f"{parent.name}: {topic}"
    draft = Draft(name, passages=passages, secret=secret, lent=parent.lent)
    chunk = Chunk("lore", name, tags=[tag], secret=secret, revealed=not secret and parent.revealed, era=parent.era)
    guess = by_rule("lore", "long_section_of", parent.name)
    cluster = Candidate(chunk, parent.item, guess, [tag], passages[0].locator, parent.shape, section=(topic,))
    cluster.language = parent.language
    is_aspect = topic.count(" ") < 2 and lexicon.is_topic(topic.rpartition(" ")[2])
    what = f"{topic} of {parent.name}" if is_aspect else f'{PART} "{topic}" of {parent.name}'
    statements = statements_of(passages, lexicon)
    write_surface(
        cluster, Text(draft, statements, _public(statements, draft), lexicon), Migrated(), [], as_sentence(what)
    )
    cluster.spare_passages = [] if chunk.passages else passages
    return cluster


def _canon_level(candidate: Candidate, statements: list[Statement], kinds: list[str]) -> str:
    """Rumour or myth for a chunk that is wholly so. One hedged sentence about a real thing changes nothing."""
    chunk = candidate.chunk
    if chunk.type == "lore" and (level := next((_DOUBTED_KINDS[k] for k in kinds if k in _DOUBTED_KINDS), "")):
        return level
    if not (statements and statements[0].hedge):
        return ""
    hedges = [statement.hedge for statement in statements if statement.hedge and statement.hedge.status == "hearsay"]
    is_placed = bool(chunk.fields or candidate.position or candidate.pins)
    if not hedges or len(hedges) < len(statements) or is_placed or chunk.type == "session":
        return ""
    if any(fact.status != "hearsay" for fact in chunk.facts):
        return ""
    return "myth" if all(hedge.level == "myth" for hedge in hedges) else "rumor"
