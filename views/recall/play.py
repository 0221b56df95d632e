"""Questions about play, which the order of the sessions answers and no one sentence does.

"What happened last session?", "who did we meet in Dun?", "when did we last see Mira?", "which quests are open?"
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lorefold.views.audience.audience import Audience
from lorefold.views.recall.cues import load_cues
from lorefold.views.recall.languages import ENGLISH, Language
from lorefold.views.recall.terms import term_of, terms_in, words_in
from lorefold.views.timeline import appearing_in, session_number, sessions
from lorefold.world.chunk import PLACE_TYPES, Chunk
from lorefold.world.links import text_links
from lorefold.world.names import folded, name_key
from lorefold.world.text import and_more, plain

_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for words in (_CARDINALS, _ORDINALS) for number, word in enumerate(words.split())}
_NUMBERS |= {word: 10 * at for at, word in enumerate(_TENS.split(), 2)}
_SESSION = r"(?:session|episode|sitzung|sessione|sesi[oó]n|sessão|séance|sessie)"
_TEN = f"(?:{_TENS.replace(' ', '|')})"
_CARDINAL = rf"\d{{1,4}}|(?:{_TEN}[ -])?(?:{_CARDINALS.replace(' ', '|')})|{_TEN}"
_ORDINAL = rf"\d{{1,4}}(?:st|nd|rd|th)|(?:{_TEN}[ -])?(?:{_ORDINALS.replace(' ', '|')})"
_SESSION_MEANT = re.compile(
    rf"\b(?:(?P<before_last>{_SESSION} before last|second[ -](?:to[ -])?last {_SESSION})"
    rf"|{_SESSION} ?(?:#|no\.? |number )?(?P<number>{_CARDINAL})"
    rf"|(?P<ordinal>{_ORDINAL}) {_SESSION}"
    rf"|(?P<ago>{_CARDINAL}) {_SESSION}s ago"
    rf"|(?:last|latest|previous|most recent|final) (?:{_SESSION}|game)"
    r"|last (?:time|week)(?=\W*$)|(?:leave|left) off)\b\??",
    re.I,
)
_WE = r"(?:we|i|they|the (?:party|players|group|pcs|crew))"
_MEETING = (
    r"(?:see|saw|seen|meet|met|visit\w*|encounter\w*|(?:talk\w*|speak|spoke\w*) (?:to|with)|(?:run|ran) into"
    r"|fight|fought|hear\w* (?:of|from|about)|(?:go|went|been|get|got) to|(?:in|at)(?= )|arrive\w* (?:in|at)|reach\w*)"
)
_WHEN_MET = re.compile(
    rf"\b(?:when|(?:first|last) time|(?:which|what) {_SESSION}s?)\b.*?(?:\b{_WE} (?:\w+ )?{_MEETING} (?P<met>.+)"
    r"|\b(?:did|does|was|is|has) (?P<seen>.+?) (?:(?:first|last) )?(?:appear\w*|seen|show\w* up|introduced|mentioned))",
    re.I,
)
_WHO_MET = re.compile(
    rf"\b(?:whom?|(?:which|what) (?:npcs?|people|characters?))\b.*?\b{_WE} (?:\w+ )?{_MEETING}\b(.*)", re.I
)
_QUESTS = re.compile(r"\b(?:quests|missions|jobs|plots|hooks|threads|tasks|objectives)\b", re.I)
_LATEST = re.compile(r"\b(?:last|latest|recently)\b", re.I)
_MOST_NAMED = 12
_LONGEST_QUESTION = 400

Lookup = Callable[[str], str | None]


class Lead(NamedTuple):
    """The chunks that answer, best first. `words` pick their lines; if `goes_on`, a search for those words follows."""

    slugs: list[str]
    note: str = ""
    words: str = ""
    goes_on: bool = False


def in_english(text: str, language: Language) -> str:
    """A question with its small words in English, and in the English order as far as `lead_for` depends on it."""
    if language is ENGLISH:
        return text
    text = language.glossed(text[:_LONGEST_QUESTION])
    text = re.sub(r"(?i)\bsession last\b", "last session", text)
    text = re.sub(r"(?i)\b(\d{1,4})(?:\.|-?\w{1,2})? session\b", r"session \1", text)
    text = re.sub(r"(?i)\bwhat session\b", "which session", text)
    words = words_in(text)
    small = {*language.meanings.values(), *load_cues().grammar}
    rest = " ".join(word for word in words if word.lower() not in small)
    asks_when = "when" in words or "which session" in text
    if asks_when and "meet" in words and (language.implies_we or "we" in words):
        return f"when did we {'last' if 'last' in words else 'first'} meet {rest}"
    return "last session" if "last" in words and "happened" in words and not rest else text


def lead_for(audience: Audience, text: str, lookup: Lookup) -> Lead | None:
    """None if it is no question about play. `lookup` gives the chunk that some words name."""
    text = text[:_LONGEST_QUESTION]
    if meant := _SESSION_MEANT.search(text):
        rest = f"{text[: meant.start()]} {text[meant.end() :]}"
        if not _WHEN_MET.search(rest):
            return _about_session(audience, meant, rest)
    if asked := _WHEN_MET.search(text):
        words = re.sub(r"(?i)(?: for the)? (?:first|last)(?: time)?\W*$", "", asked["met"] or asked["seen"])
        slug = lookup(words)
        return _when_met(audience, slug, words, text) if slug else None
    if (asked := _WHO_MET.search(text)) and (slug := lookup(asked[1])):
        return _who_met(audience, slug) if audience.cards[slug].type in PLACE_TYPES else None
    return _quests(audience, text) if _QUESTS.search(text) else None


def in_order_of_play(audience: Audience, slugs: list[str], text: str) -> list[str]:
    """Of sessions that all tell of something, the first is when it happened, unless the last time is asked for."""
    order = [session.slug for session in sessions(audience) if session.slug in slugs and not _is_prep(session)]
    order = [slug for slug in order if session_number(audience.chunk(slug)) is not None]
    return order[::-1] if _LATEST.search(text) else order


def sessions_with(audience: Audience, slug: str) -> list[Chunk]:
    """Those that link to it or name it, or that its own text or facts cite, in the order of play."""
    chunk = audience.chunk(slug)
    linked = {*audience.backlinks(slug), *chunk.related}
    numbers = {fact.session for fact in chunk.facts}
    names = "|".join(
        re.escape(name) for name in (chunk.name, *(alias.name for alias in chunk.aliases)) if len(name) > 2
    )
    named = re.compile(rf"\b(?:{names or '(?!)'})\b")
    return [
        session
        for session in sessions(audience)
        if session.slug in linked or session_number(session) in numbers or any(map(named.search, _texts(session)))
    ]


def _texts(chunk: Chunk) -> Iterator[str]:
    yield chunk.summary
    yield from (fact.text for fact in chunk.facts)
    yield from (plain(passage.text) for passage in chunk.passages)


def _about_session(audience: Audience, meant: re.Match[str], rest: str) -> Lead | None:
    played = sessions(audience)
    if word := meant["number"] or meant["ordinal"]:
        found = _numbered(audience, played, _number(word), is_ordinal=bool(meant["ordinal"]))
        if not found:
            return Lead([], f"This world has no session {_number(word)}.", f"session {_number(word)}")
    elif not (found := _counted_back(played, 2 if meant["before_last"] else _number(meant["ago"] or "1"))):
        return None
    slugs = [chunk.slug for chunk in found]
    cues = load_cues()
    terms = {term_of(word) for word in words_in(rest) if folded(word) not in cues.grammar} - cues.recounting
    if "when" in terms_in(rest) and terms <= cues.dating:
        return Lead(slugs, words="date")
    asks_who = not cues.who.isdisjoint(terms_in(rest))
    if asks_who and terms <= cues.who | cues.meeting and (people := _people(audience, found, played)):
        return Lead([*people, *slugs], _named(audience, f"In {found[0].name}", people))
    return Lead(slugs, words=rest if terms else "", goes_on=bool(terms))


def _number(word: str) -> int:
    parts = re.split("[ -]", word.lower())
    return sum(_NUMBERS[part] if part in _NUMBERS else int(part.rstrip("stndrh")) for part in parts)


def _numbered(audience: Audience, played: list[Chunk], number: int, is_ordinal: bool) -> list[Chunk]:
    """The notes of what happened go before those that prepared it."""
    found = [chunk for chunk in played if session_number(chunk) == number]
    if not found and is_ordinal and (number == 1 or all(session_number(chunk) is None for chunk in played)):
        return played[number - 1 : number] if number else []
    if not found:
        title = re.compile(rf"{_SESSION}\W*0*{number}(?!\d)", re.I)
        found = [audience.chunk(slug) for slug, card in sorted(audience.cards.items()) if title.search(card.name)]
    return sorted(found, key=lambda chunk: (chunk.stub, _is_prep(chunk), len(chunk.name)))


def _is_prep(chunk: Chunk) -> bool:
    return not load_cues().preparing.isdisjoint(terms_in(" ".join([chunk.name, *chunk.sources])))


def _counted_back(played: list[Chunk], steps: int) -> list[Chunk]:
    """A session that is only planned, or only mentioned, has not been played."""
    told = [chunk for chunk in played if not chunk.stub and (chunk.facts or chunk.passages or len(chunk.summary) > 30)]
    told = [chunk for chunk in told if not _is_prep(chunk)] or told
    sittings: dict[object, list[Chunk]] = {}
    for chunk in told:
        sittings.setdefault(session_number(chunk) or chunk.slug, []).append(chunk)
    return list(sittings.values())[-steps] if 0 < steps <= len(sittings) else []


def _people(audience: Audience, among: list[Chunk], played: list[Chunk]) -> list[str]:
    """Who appeared in these sessions. Those who are in most others too are the party, and go last."""
    everywhere = Counter(slug for session in played for slug in appearing_in(audience, session))
    here = Counter(slug for session in among for slug in appearing_in(audience, session))
    people = [slug for slug in here if audience.cards[slug].type == "character"]
    return sorted(people, key=lambda slug: (-here[slug] / everywhere.get(slug, here[slug]), audience.cards[slug].stub))


def _who_met(audience: Audience, place: str) -> Lead | None:
    there = sessions_with(audience, place)
    people = _people(audience, there, sessions(audience))
    if not people:
        return None
    paragraphs = (part for session in there for each in session.passages for part in each.text.split("\n\n"))
    beside = {slug for links in map(dict, map(text_links, paragraphs)) if place in links for slug in links}
    residents = {slug for slug in people if place in (audience.chunk(slug).location, *audience.chunk(slug).related)}
    elsewhere = {slug for slug in people if audience.chunk(slug).location} - residents
    order = {
        slug: at / len(people) - (slug in residents) - (slug in beside) / 3 + (slug in elsewhere) / 2
        for at, slug in enumerate(people)
    }
    people.sort(key=order.__getitem__)
    name = audience.cards[place].name
    return Lead(
        [*people, *(session.slug for session in there)], _named(audience, f"In sessions with {name}", people), name
    )


def _when_met(audience: Audience, slug: str, words: str, text: str) -> Lead | None:
    found = [session for session in sessions_with(audience, slug) if not session.stub]
    found = [session for session in found if not _is_prep(session)] or found
    if not found:
        return None
    is_latest = bool(_LATEST.search(text))
    slugs = [session.slug for session in (found[::-1] if is_latest else found)]
    which = "last" if is_latest else "first"
    note = f"{audience.cards[slug].name} {which} appears in {audience.cards[slugs[0]].name}."
    return Lead([*slugs, slug], note, words)


def _quests(audience: Audience, text: str) -> Lead | None:
    cues, asked = load_cues(), set(terms_in(text))
    wants_open = not cues.open.isdisjoint(asked) or bool(re.search(r"(?i)(?:\bnot|n['’]t)\b", text))
    if not wants_open and cues.closed.isdisjoint(asked):
        return None
    quests = [audience.chunk(slug) for slug, card in audience.cards.items() if card.type == "quest"]
    quests = sorted(
        (quest for quest in quests if not (quest.is_retired or quest.subject)), key=lambda q: (name_key(q.name), q.slug)
    )
    found = [quest for quest in quests if _is_closed(quest) != wants_open]
    found.sort(key=lambda quest: (cues.open.isdisjoint(_state_of(quest)), quest.stub))
    slugs = [quest.slug for quest in found]
    title = "Not marked as over" if wants_open else "Marked as over"
    return Lead(slugs, _named(audience, title, slugs) if slugs else f"No quest is {title.lower()}.") if quests else None


def _state_of(quest: Chunk) -> list[str]:
    """Its status, or else the tags and folders that stand for one."""
    folders = (citation.rpartition("/")[0] for citation in quest.sources)
    return terms_in(str(quest.fields.get("status", "")) or " ".join([*quest.tags, *folders]))


def _is_closed(quest: Chunk) -> bool:
    state = _state_of(quest)
    return not load_cues().closed.isdisjoint(state) and "not" not in state


def _named(audience: Audience, title: str, slugs: list[str]) -> str:
    names = (audience.cards[slug].name + " [secret]" * audience.cards[slug].secret for slug in slugs[:_MOST_NAMED])
    return f"{title}: {', '.join(names)}{and_more(len(slugs) - _MOST_NAMED)}."
