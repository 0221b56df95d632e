"""A chunk as an entry in a reference work, which says each thing once. The wiki and the site both set it out."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lorefold.views.audience.news import News, news_by_session
from lorefold.views.audience.players import Players
from lorefold.views.markup import escape
from lorefold.views.places import located_in, path_up
from lorefold.views.publishing.edition import Edition
from lorefold.views.timeline import Happening, sessions, timeline
from lorefold.views.wording import section_titles, worded
from lorefold.world.chunk import FACT_STATUSES, PLACE_TYPES, Chunk, Fact, Passage
from lorefold.world.links import text_links
from lorefold.world.names import label_of, name_key
from lorefold.world.text import sentences
from lorefold.world.told.text_keys import text_key

_SENTENCE_END = re.compile(r"[.!?…。][\"'”’)*_]*(?=\s)|$", re.M)
_NO_PARAGRAPH = re.compile(r"\s*(?:[-*+] |\d+[.)] |[>|#`])")
# A list item with nothing under it, or a quotation of one line.
_LONE_LINE = re.compile(r"^[-*+] (.*)(?:\Z|\n(?=[-*+] |\n|\Z))|(?:\A|(?<=\n\n))> ?(.*)(?:\n\n|\n?\Z)", re.M)
_CUT_SHORT = re.compile(r"\S*…$")
_BARE_MENTION = re.compile(r"Mentioned in [^:]*")
_SHORT_PARAGRAPH = 60  # characters
_LEAD_TITLES = ("summary", "overview", "description", "introduction")


class Value(NamedTuple):
    """Words, or with `slug` a link. `note` says when it held."""

    text: str
    slug: str = ""
    note: str = ""
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Article:
    """`lead` is the summary, each sentence as Markdown with the fact to cite for it.

    `passages` lack what the lead took, and `facts` are those that add something, if only doubt. `above` runs from the
    widest place down. `lists` are the chunks that point here, each under one title.
    """

    chunk: Chunk
    above: list[str]
    lead: list[tuple[str, Fact]]
    details: dict[str, list[Value]]
    passages: list[Passage]
    facts: list[Fact]
    lists: dict[str, list[str]]

    @property
    def own_lead(self) -> list[str]:
        """Less a sentence that could not be moved out of the text, and what only names the chunk's type or pins."""
        if says_little(self.chunk):
            return []
        written = _words(passage.text for passage in self.passages if not passage.secret)
        whole_words = ((text, _CUT_SHORT.sub("", fact.text)) for text, fact in self.lead)
        return [text for text, words in whole_words if text_key(words) not in written]


class Place(NamedTuple):
    chunk: Chunk
    within: list[Place]


class Contents:
    """An edition's articles, and the pages that lead to them."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._audience = edition.audience

    @cached_property
    def groups(self) -> dict[str, list[Chunk]]:
        """By type. A cluster is reached through its subject, and sessions stand in the order of play."""
        chunks = self.edition.chunks
        groups = {t: [c for c in each if c.subject not in chunks] for t, each in self.edition.by_type().items()}
        groups.get("session", []).sort(key=lambda chunk: self._played.get(chunk.slug, len(self._played)))
        return {type_id: each for type_id, each in groups.items() if each}

    @cached_property
    def _played(self) -> dict[str, int]:
        return {chunk.slug: at for at, chunk in enumerate(sessions(self._audience))}

    def neighbours(self, session: Chunk) -> tuple[str, str]:
        """The sessions before and after this one."""
        played = ["", *self._played, ""]
        at = self._played.get(session.slug)
        return ("", "") if at is None else (played[at], played[at + 2])

    @cached_property
    def places(self) -> list[Place]:
        """Those that hold other places, as trees."""
        chunks = {slug: chunk for slug, chunk in self.edition.chunks.items() if chunk.type in PLACE_TYPES}
        trees = {
            slug: Place(chunk, []) for slug, chunk in sorted(chunks.items(), key=lambda each: name_key(each[1].name))
        }
        for place in trees.values():
            if place.chunk.location in trees:
                trees[place.chunk.location].within.append(place)
        return [place for place in trees.values() if place.within and place.chunk.location not in trees]

    @cached_property
    def periods(self) -> list[tuple[str, list[Happening]]]:
        """The timeline under its headings. Dates that name no era have none."""
        found = timeline(self._audience)
        periods = [*found.eras, ("Other dates", found.unplaced), ("Sessions", found.sessions)]
        return [(title, happenings) for title, happenings in periods if happenings]

    @cached_property
    def news(self) -> list[tuple[int, list[tuple[str, News]]]]:
        """For players: what each session brought, the latest first, by the slug of each chunk's page."""
        if not isinstance(players := self._audience, Players):
            return []
        by_session = [
            (
                session,
                [(slug, each) for each in news if (slug := players.slug_for(each.slug) or "") in self.edition.chunks],
            )
            for session, news in news_by_session(players)
        ]
        return [(session, news) for session, news in reversed(by_session) if news]

    def article(self, chunk: Chunk) -> Article:
        titles = section_titles([*(each.section for each in chunk.passages), *(fact.section for fact in chunk.facts)])
        passages = [replace(each, section=_title(titles[each.section], chunk)) for each in chunk.passages]
        _drop_repeats(passages)
        lead = _lead(chunk, passages)
        facts = [
            replace(fact, section=_title(titles[fact.section], chunk)) for fact in _loose_facts(chunk, lead, passages)
        ]
        passages = [passage for passage in passages if passage.text.strip()]
        above = [slug for slug in reversed(path_up(self._audience, chunk.slug)) if slug in self.edition.chunks]
        above += [chunk.subject] * (chunk.subject in self.edition.chunks and chunk.subject not in above)
        lists = self._lists(chunk)
        texts = [*(text for text, _ in lead), *(passage.text for passage in passages)]
        linked = {
            *above,
            *(slug for text in texts for slug, _ in text_links(text)),
            *(pin.target for pin in chunk.pins),
        }
        details = self._details(chunk, above, linked.union(*lists.values()))
        return Article(chunk, above, lead, details, passages, facts, lists)

    def _details(self, chunk: Chunk, above: list[str], linked: set[str]) -> dict[str, list[Value]]:
        rows: dict[str, list[Value]] = {}
        for alias in chunk.aliases:
            rows.setdefault("Also called", []).append(Value(alias.name, secret=alias.secret))
        for name, value in chunk.fields.items():
            if chunk.type != "map" or name not in ("width", "height"):
                text = f"{value:,}" if type(value) is int and value > 9999 else str(value)
                rows.setdefault(label_of(name), []).append(Value(text))
        links = self.edition.links(chunk)
        linked |= {link.slug for link in links if link.label not in ("Related", "Characters")}
        for link in links:
            is_loose = link.label in ("Related", "Characters", "Related to")
            if link.slug not in (linked if is_loose and link.label != "Related to" else above) or link.note:
                label = "See also" if is_loose else link.label
                rows.setdefault(label, []).append(Value(link.name, link.slug, link.note, link.secret))
        if chunk.era != self._audience.store.profile.era:
            rows.setdefault("Era", []).append(Value(chunk.era))
        return rows

    def _lists(self, chunk: Chunk) -> dict[str, list[str]]:
        chunks = self.edition.chunks
        here = set(located_in(self._audience, chunk.slug))
        lists: dict[str, list[str]] = {title: [] for title in ("More", "Places within", "Here", "Members", "Sessions")}
        linking = (chunks[slug] for slug in self._audience.backlinks(chunk.slug) if slug in chunks)
        for other in sorted(linking, key=lambda c: (self._played.get(c.slug, -1), name_key(c.name), c.slug)):
            if other.subject == chunk.slug:
                title = "More"
            elif other.slug in here:
                title = "Places within" if other.type in PLACE_TYPES else "Here"
            elif any(
                r.type == "MEMBER_OF" and r.to == chunk.slug and not (r.ended or r.secret) for r in other.relations
            ):
                title = "Members"
            else:
                title = "Sessions" if other.type == "session" else "Mentioned in"
            lists.setdefault(title, []).append(other.slug)
        return {title: slugs for title, slugs in lists.items() if slugs}


def says_little(chunk: Chunk) -> bool:
    """Whether its summary tells only what its page shows anyway."""
    kind = name_key(chunk.summary).partition(" ")[2]
    return kind in (chunk.type, "place", "piece of lore", "session of play") or kind.startswith("map that shows ")


def status_of(fact: Fact) -> str:
    """A status that lorefold does not know is not vouched for."""
    return fact.status if fact.status in FACT_STATUSES else "hearsay"


def _title(section: str, chunk: Chunk) -> str:
    """Less a heading that only repeats the page's own."""
    first, _, rest = section.partition(" / ")
    own = (name_key(chunk.name), name_key(chunk.name.rpartition(": ")[2]))
    return rest if name_key(first) in own or (name_key(first) in _LEAD_TITLES and not rest) else section


def _drop_repeats(passages: list[Passage]) -> None:
    """Two sources often hold the same paragraph. A short one, such as "None.", may be meant twice."""
    said: set[tuple[str, bool]] = set()
    for passage in passages if len(passages) > 1 else ():
        paragraphs = [(text, (text_key(text), passage.secret)) for text in passage.text.split("\n\n")]
        if "```" not in passage.text:
            passage.text = "\n\n".join(text for text, key in paragraphs if key not in said or "![" in text)
        said.update(key for _, key in paragraphs if len(key[0]) > _SHORT_PARAGRAPH)


def _lead(chunk: Chunk, passages: list[Passage]) -> list[tuple[str, Fact]]:
    """A sentence of the summary that opens a paragraph of the text moves up from there, with its links."""
    if chunk.stub and _BARE_MENTION.fullmatch(chunk.summary):
        return []
    facts = {text_key(fact.text): fact for fact in chunk.facts}
    lead = []
    for sentence in sentences(chunk.summary):
        fact = facts.get(text_key(sentence)) or Fact(sentence, source=next(iter(chunk.sources), ""))
        if fact.status == "disproven" or fact.secret:
            continue
        text = escape(worded(fact))
        for passage in passages:
            if not passage.secret and (taken := _take_opening(passage, sentence) or _take_line(passage, sentence)):
                text = taken if worded(fact) == fact.text else text
                fact = fact if fact.locator else replace(fact, source=passage.source, locator=passage.locator)
                break
        lead.append((text, fact))
    return lead


def _take_opening(passage: Passage, sentence: str) -> str:
    key, paragraphs = text_key(sentence), passage.text.split("\n\n")
    for at, paragraph in enumerate(paragraphs):
        if _NO_PARAGRAPH.match(paragraph) or not text_key(paragraph).startswith(key):
            continue
        for end in _SENTENCE_END.finditer(paragraph):
            start = paragraph[: end.end()]
            if text_key(start) == key and start.count("*") % 2 == 0 and "![" not in start:
                paragraphs[at] = paragraph[end.end() :].strip()
                passage.text = "\n\n".join(filter(None, paragraphs))
                return " ".join(start.split())
    return ""


def _take_line(passage: Passage, sentence: str) -> str:
    """A list item or a quotation that says just this."""
    key = text_key(sentence)
    for found in _LONE_LINE.finditer(passage.text):
        if text_key(line := found[found.lastindex or 0]) == key and "![" not in line:
            passage.text = passage.text[: found.start()] + passage.text[found.end() :]
            return line
    return ""


def _loose_facts(chunk: Chunk, lead: list[tuple[str, Fact]], passages: list[Passage]) -> Iterable[Fact]:
    """Not those that the text tells with the same doubt and secrecy. The others leave the text if they can."""
    written = {secret: _words(p.text for p in chunk.passages if p.secret or not secret) for secret in (False, True)}
    said = {(text_key(fact.text), fact.status, False) for _, fact in lead}
    for fact in chunk.facts:
        if (key := (text_key(fact.text), fact.status, fact.secret)) in said:
            continue
        said.add(key)
        is_told = _is_written(fact, written[fact.secret])
        if is_told and fact.status == "authoritative":
            continue
        is_moved = any(_take_line(passage, fact.text) for passage in passages if fact.secret or not passage.secret)
        if is_moved or not (is_told and fact.status == "hearsay" and worded(fact) == fact.text):
            yield fact


def _is_written(fact: Fact, written: str) -> bool:
    """An import may have put a heading or a name in front of the author's words."""
    label, _, rest = fact.text.partition(": ")
    forms = [[fact.text], [fact.quote], rest.split("; ") if name_key(label) == name_key(fact.section) else [""]]
    return any(all(piece and _words([piece]) in written for piece in form) for form in forms)


def _words(texts: Iterable[str]) -> str:
    return " ".join(map(text_key, texts))
