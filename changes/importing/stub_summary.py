"""A stub's summary: what it is, and the most telling things that the chunks which link to it say of it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from lorefold.changes.importing.sayings import (
    MATTERS,
    Rank,
    Saying,
    described_by,
    owner_of,
    roles_of,
    sayings_of,
)
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import words_in
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.worth import total
from lorefold.mappers.composing import singular_kinds
from lorefold.mappers.facts import is_new, worth_alone
from lorefold.mappers.gathering import is_gathering
from lorefold.mappers.portrayal import phrase_for
from lorefold.world.chunk import PLACE_TYPES, SUMMARY_LIMIT, Chunk
from lorefold.world.links import links_to
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, clip, sentences, series, with_article, with_capital

MOST_READ = 20  # chunks, for one stub
_MOST_SAYINGS = 24
_NAMED = 3
_A_GOOD_QUOTE = -500
_NEAR_THE_START = 30  # characters; a name that comes later is seldom what its sentence defines
_ENOUGH = 90  # characters; a summary that is shorter takes another sentence
_TIES = "mentioned in|listed under|one of the|connected with|that holds|whose members include"
_A_KIND = re.compile(r"An? (?:(?!of |in )[a-z-]+ ){0,2}[a-z-]+\.")
_SAYS_LITTLE = re.compile(rf"An? (?:.+ (?:{_TIES}) .*|\S+\.|piece of lore\.)|Mentioned in .*")


def stub_summary(stub: Chunk, linkers: Iterable[Chunk], lexicon: Lexicon, place: str = "", fallback: str = "") -> str:
    """It is the same in whatever order the linkers came. Only a secret stub draws on secret text.

    `place` names where it is. `fallback` is the summary that a list or running text gave it.
    """
    stub = stub if stub.secret else _without_secrets(stub)
    live = (chunk for chunk in linkers if not chunk.is_retired and (stub.secret or not chunk.secret))
    linkers = sorted(live, key=_in_order)[:MOST_READ]
    passages = ((chunk, part) for chunk in linkers for part in chunk.passages if stub.secret or not part.secret)
    said = ((chunk, saying) for chunk, passage in passages for saying in sayings_of(stub, chunk, passage, lexicon))
    # Of a transcript, only what describes the stub is taken. The rest is as often chatter.
    spoken = {chunk.slug for chunk in linkers if chunk.type == "session" and any(f.speaker for f in chunk.facts)}
    found = (saying for chunk, saying in said if saying.rank <= Rank.ROLE or chunk.slug not in spoken)
    facts = {fact.text for fact in stub.facts}
    sayings = [saying for saying in islice(found, _MOST_SAYINGS) if facts.isdisjoint(_wordings(saying))]
    nouns = singular_kinds(stub.name, stub.tags[:1], lexicon) or [lexicon.types[stub.type].tag] * bool(stub.tags)
    noun = "".join(nouns)
    kind = with_article(noun.replace("-", " "), capital=True) if noun not in ("", "lore") else ""
    kind += f" in {place}" if kind and place else ""
    fallback = "" if name_key(fallback) in (name_key(stub.name), name_key(kind)) else fallback
    is_its_own = fallback and not (_SAYS_LITTLE.fullmatch(fallback) or fallback[0] in '"“' or fallback[-1] in '"”')
    own = _own_sentence(fallback.removeprefix(f"{kind}. "), stub, lexicon) if is_its_own else []
    is_described = any(saying.rank <= Rank.ROLE for saying in sayings)
    roles = [role for chunk in linkers * (not is_described) for role in roles_of(stub, chunk)]
    sayings = sorted([*own, *sayings, *roles], key=_rank)
    is_told = sayings and sayings[0].rank < Rank.LISTS
    if is_its_own and (stub.passages or not (is_told or _names(fallback, stub))):
        return fallback
    open_linkers = [chunk for chunk in linkers if stub.secret or names_openly(chunk, stub.slug)]
    if not (sayings or open_linkers) and fallback:
        return fallback
    summary = _what_it_is(kind, sayings)
    if more := _one_more(as_sentence(kind) if " listed under " in summary else summary, sayings, stub):
        return more
    if summary and not (_A_KIND.fullmatch(summary) and open_linkers and not stub.facts):
        return clip(summary, SUMMARY_LIMIT)
    rest = _ties(stub, open_linkers)
    return clip(summary[:-1] + rest if summary else with_capital(rest.lstrip(", ")), SUMMARY_LIMIT)


def _wordings(saying: Saying) -> tuple[str, ...]:
    """A phrase may be taken from a fact's sentence, but the whole of it would be said twice."""
    return (saying.text,) if saying.rank <= Rank.ROLE else (saying.text, as_sentence(saying.sentence))


def _in_order(chunk: Chunk) -> tuple[bool, str, str]:
    """Sessions come last, and the earliest first, since that is where a thing is introduced."""
    is_session = chunk.type == "session"
    return is_session, str(chunk.fields.get("number", "")).rjust(6) * is_session, chunk.name


def _without_secrets(stub: Chunk) -> Chunk:
    aliases = [alias for alias in stub.aliases if not alias.secret]
    facts = [fact for fact in stub.facts if not fact.secret]
    return replace(stub, aliases=aliases, facts=facts, passages=[part for part in stub.passages if not part.secret])


def _own_sentence(fallback: str, stub: Chunk, lexicon: Lexicon) -> list[Saying]:
    """Running text may have given it one that no link leads to, as a transcript does."""
    topic = Topic([stub.name, *(alias.name for alias in stub.aliases)], lexicon, stub.type, host="session")
    worth = worth_alone(fallback, topic)
    if worth.stands <= 0 or fallback.endswith(").") or len(sentences(fallback)) > 1 or not _names(fallback, stub):
        return []
    name = next(name for name in topic.names if name in fallback)
    before, _, after = fallback.partition(name)
    whole = Saying(Rank.TELLS, fallback, fallback, total(worth))
    if before.lower() not in ("", "the ") and (phrase := phrase_for(before, after, lexicon)):
        return [described_by(phrase, fallback, worth), *[whole] * (worth.matters > MATTERS)]
    if worth.defines > 0 and len(before) < _NEAR_THE_START:
        return [whole._replace(rank=Rank.DEFINES)]
    return [whole] * (worth.matters > MATTERS)


def _names(text: str, stub: Chunk) -> bool:
    return any(name in text for name in (stub.name, *(alias.name for alias in stub.aliases)))


def _rank(saying: Saying) -> tuple[int, bool, int]:
    return saying.rank, saying.rank <= Rank.ROLE and len(saying.text) < 20, -saying.worth


def _what_it_is(kind: str, sayings: list[Saying]) -> str:
    best = next((saying for saying in sayings if saying.rank not in (Rank.TELLS, Rank.QUOTES)), None)
    if best is None:
        return as_sentence(kind)
    if best.rank is not Rank.LISTS:
        return best.text
    return as_sentence(kind) if " in " in kind else with_capital((kind + best.text).lstrip(", "))


def _one_more(summary: str, sayings: list[Saying], stub: Chunk) -> str:
    """With a sentence about it, or else one that names it. Empty if there is none, or no need."""
    said = [set(words_in(f"{summary} {stub.name} session"))]
    described = sayings[0].sentence if sayings and sayings[0].rank <= Rank.ROLE else None
    for saying in (saying for saying in sayings if saying.rank in (Rank.TELLS, Rank.QUOTES)):
        if saying.sentence == described or not is_new(words_in(saying.sentence), said):
            continue
        if saying.rank is Rank.QUOTES and not saying.text.startswith(f"{summary[:-1]} named "):
            is_needed = " in " not in summary or saying.worth > _A_GOOD_QUOTE
            is_needed &= described is None or bool(_A_KIND.fullmatch(summary))
            whole = f"{summary} From {saying.page}: “{saying.text}”" * is_needed
        else:
            text = f"{saying.text[:-1]} ({saying.page})." if saying.page.startswith("session") else saying.text
            whole = text if _says_again(text, summary, stub.name) else f"{summary} {text}" * (len(summary) < _ENOUGH)
        if 0 < len(whole) <= SUMMARY_LIMIT:
            return whole.lstrip()
    return ""


def _says_again(sentence: str, kind: str, name: str) -> bool:
    """As "A smith named Col is ill" and "Col is our smith" do after "A smith."."""
    before, _, after = sentence.partition(name)
    is_subject = before in ("", "The ") and set(words_in(kind)[1:]) <= set(words_in(after))
    return is_subject or sentence.startswith((f"{kind[:-1]} ", f"{kind[:-1]},"))


def _ties(stub: Chunk, linkers: list[Chunk]) -> str:
    """For one of which nothing is said but its name."""
    within = [chunk for chunk in linkers if chunk.location == stub.slug and chunk.type in PLACE_TYPES]
    things = [chunk for chunk in linkers if chunk.type not in (*TOLD_TYPES, "map")]
    members = [
        c for c in linkers if any(r.type == "MEMBER_OF" and r.to == stub.slug and not r.secret for r in c.relations)
    ]
    ties = {" that holds": within, " whose members include": members, " connected with": things}
    lead = next(
        (lead for lead in ties if ties[lead] and (stub.type != "lore" or ties[lead] is things)), " mentioned in"
    )
    numbers = [str(chunk.fields["number"]) for chunk in linkers if chunk.type == "session" and "number" in chunk.fields]
    if lead not in ties and len(numbers := list(dict.fromkeys(numbers))) > 1:
        is_few = len(numbers) <= _NAMED
        return (
            f"{lead} sessions {series(numbers)}." if is_few else f"{lead} many sessions, from session {numbers[0]} on."
        )
    names = [owner_of(chunk) for chunk in ties.get(lead, linkers) if not is_gathering(chunk.name)]
    names = list(dict.fromkeys(names))
    return f"{lead} {series(names[:_NAMED] + ['more'] * (len(names) > _NAMED)).rstrip('.') or 'the notes'}."


def names_openly(chunk: Chunk, slug: str) -> bool:
    """Whether a public chunk points at the slug in a public part."""
    if chunk.secret:
        return False
    if slug in (chunk.location, chunk.subject) or slug in chunk.characters or slug in chunk.related:
        return True
    ties = [link.to for link in chunk.relations if not link.secret] + [p.target for p in chunk.pins if not p.secret]
    return slug in ties or any(links_to(part.text, slug) for part in chunk.passages if not part.secret)
