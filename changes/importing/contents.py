"""Where linked text says that things are: in their own opening, and in a place's lists."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from lorefold.decide.identity import Thing
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER, Statement
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.ties.placing import is_own_place, is_too_small, is_wider
from lorefold.decide.ties.whereabouts import may_say_where, types_held
from lorefold.mappers.statements import each_statement
from lorefold.world.chunk import PLACE_TYPES, Passage
from lorefold.world.links import text_links
from lorefold.world.text import places_of, plain

_ENTRY = re.compile(r"(?:[-*+] |\d+[.)] )?[*_]*(?:The )?\[\[([^][|]+)\|[^][]*\]\][*_]*(?:$|:|\s+[-–—(]|—|,)", re.M)
_LISTED = re.compile(r"(?:^|[,;]|\]\]|\band)[\s*_]*(?:[Tt]he )?\[\[([^][|]+)\|[^][]*(?=\]\](?![’']|\s+(?!and)\w))")
_LEAD_IN = re.compile(r"(?:^(?:[-*+] )?|\. )([^][.:]{1,40}?(?::[*_]*|(?<=[Cc]ontains)))(?=.*\[\[)")
_LONGEST_LABEL = 80  # characters
_OPENING = 8  # sentences

ThingAt = Callable[[str], Thing | None]


def own_places(thing: Thing, summary: str, passages: list[Passage], thing_at: ThingAt, lexicon: Lexicon) -> list[str]:
    """The places in its summary, or else in the first of its opening sentences to say where it is."""
    linked = ((words, thing_at(slug)) for passage in passages for slug, words in text_links(passage.text))
    places = {plain(words): place for words, place in linked if place and place.type in PLACE_TYPES}
    if not places:
        return []
    topic = Topic([thing.name], lexicon, thing.type)
    opening = islice(each_statement(passages, lexicon), _OPENING)
    for statement in chain(each_statement([Passage(summary)], lexicon), opening):
        spans = [(span, place) for words, place in places.items() if (span := _span_of(words, statement))]
        if found := [place.slug for span, place in spans if is_own_place(statement, span, thing, place, topic)]:
            return found
    return []


def contents_of(place: Thing, passage: Passage, thing_at: ThingAt, lexicon: Lexicon) -> Iterator[str]:
    """What a place's page lists under a title such as "Residents", and the smaller places that it lists under none."""
    for slug, title in _entries_in(passage):
        if (thing := thing_at(slug)) and not is_too_small(place, thing, lexicon):
            is_part = not title and thing.type in PLACE_TYPES and is_wider(place, thing, lexicon)
            if is_part or thing.type in types_held(title, lexicon):
                yield slug


def _entries_in(passage: Passage) -> Iterator[tuple[str, str]]:
    """Each slug that opens a line or stands in a row of names, with the title of its list."""
    title = passage.section.rpartition(SECTION_JOINER)[2]
    for line in passage.text.split("\n"):
        if entry := _ENTRY.match(line):
            yield entry[1], title
        elif "[[" in line and (lead_in := _LEAD_IN.search(line)):
            row = line[lead_in.end() :].partition(". ")[0]
            yield from ((slug, plain(lead_in[1])) for slug in _LISTED.findall(row))
        elif line and not line.startswith((" ", "\t", "- ", "* ")):
            is_title = line.rstrip("*_").endswith(":") or (line.startswith("**") and line.endswith("**"))
            title = plain(line) if is_title and len(line) < _LONGEST_LABEL else title if line[-1] != ":" else ""


def _span_of(words: str, statement: Statement) -> tuple[int, int] | None:
    starts = places_of(words, statement.text) if words and _is_sure(statement) else []
    return (starts[0], starts[0] + len(words)) if starts else None


def _is_sure(statement: Statement) -> bool:
    return may_say_where(statement) and not statement.text.endswith("?")
