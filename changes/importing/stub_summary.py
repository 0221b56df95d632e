"""A stub's summary: what it is, and the most telling things that the chunks which link to it say of it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice

from lorefold.changes.importing.sayings import Rank, Saying, owner_of, sayings_of
from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.statements import statements_of
from lorefold.mappers.summary import TOLD_TYPES
from lorefold.mappers.topic import Topic
from lorefold.mappers.wording import is_scrawl
from lorefold.world.chunk import SUMMARY_LIMIT, Chunk, Passage
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, clip, series, with_article, with_capital

MOST_READ = 20  # chunks, for one stub
_MOST_SAYINGS = 16
_NAMED = 3
_ENOUGH = 90  # characters; a summary that is shorter takes another sentence
_TIES = "mentioned in|listed under|connected with|that holds|whose members include"
_SAYS_LITTLE = re.compile(rf"An? (?:.+ (?:{_TIES}) .*|\S+\.|piece of lore\.)|Mentioned in .*")


def stub_summary(stub: Chunk, linkers: Iterable[Chunk], lexicon: Lexicon, place: str = "", fallback: str = "") -> str:
    """It is the same in whatever order the linkers came. Only a secret stub draws on secret text.

    `place` names where it is. `fallback` is the summary that a list or running text gave it.
    """
    live = (chunk for chunk in linkers if not chunk.is_retired and (stub.secret or not chunk.secret))
    linkers = sorted(live, key=lambda chunk: (chunk.type == "session", chunk.name))[:MOST_READ]
    passages = ((chunk, part) for chunk in linkers for part in chunk.passages if stub.secret or not part.secret)
    found = (saying for chunk, passage in passages for saying in sayings_of(stub, chunk, passage, lexicon))
    facts = {fact.text for fact in stub.facts}
    sayings = [saying for saying in islice(found, _MOST_SAYINGS) if saying.text not in facts]
    kind = with_article(stub.tags[0].replace("-", " "), capital=True) if stub.tags and stub.tags[0] != "lore" else ""
    kind += f" in {place}" if kind and place else ""
    fallback = "" if name_key(fallback) == name_key(stub.name) else fallback
    sayings = sorted([*_own_sentence(fallback.removeprefix(f"{kind}. "), stub, lexicon), *sayings], key=_rank)
    is_told = sayings and sayings[0].rank < Rank.LEANS
    is_sound = fallback and not (_SAYS_LITTLE.fullmatch(fallback) or fallback[0] in '"“')
    if is_sound and (stub.passages or not (is_told or is_scrawl(fallback))):
        return fallback
    if is_told:
        return clip(_told(kind, sayings, stub), SUMMARY_LIMIT)
    if kind and any(stub.secret or not fact.secret for fact in stub.facts):
        return as_sentence(kind)
    open_linkers = [chunk for chunk in linkers if stub.secret or names_openly(chunk, stub.slug)]
    rest = sayings[0].text if sayings else _ties(stub, open_linkers)
    if not (sayings or open_linkers) and fallback:
        return fallback
    return clip(kind + rest if kind else with_capital(rest.lstrip(", ")), SUMMARY_LIMIT)


def _own_sentence(fallback: str, stub: Chunk, lexicon: Lexicon) -> list[Saying]:
    """Running text may have given it one that no link leads to, as a transcript does."""
    topic = Topic([stub.name, *(alias.name for alias in stub.aliases)], lexicon, stub.type)
    said = statements_of([Passage(fallback)], lexicon)
    if len(said) != 1 or fallback.endswith(").") or not topic.is_named_in(said[0].words[:2]):
        return []
    if _SAYS_LITTLE.fullmatch(fallback) or fallback.startswith(("A ", "An ")):
        return []
    return [Saying(Rank.DEFINES if topic.is_defined_by(said[0]) else Rank.IS_ABOUT, fallback, fallback)]


def _rank(saying: Saying) -> tuple[int, bool]:
    return saying.rank, len(saying.text) < (20 if saying.rank <= Rank.ROLE else 50)


def _told(kind: str, sayings: list[Saying], stub: Chunk) -> str:
    """What it is, and then whole sentences that its facts do not hold."""
    best = sayings[0]
    summary = best.text if best.rank <= Rank.ROLE else as_sentence(kind) if kind else ""
    said = {fact.text for fact in stub.facts} | {as_sentence(best.sentence) if best.rank <= Rank.ROLE else ""}
    for saying in sayings:
        is_new = as_sentence(saying.sentence) not in said and Rank.ROLE < saying.rank < Rank.LEANS
        if is_new and len(summary) < _ENOUGH and len(summary) + len(saying.text) < SUMMARY_LIMIT:
            summary = f"{summary} {saying.text}".lstrip()
            said.add(as_sentence(saying.sentence))
    leaning = next((each.text for each in sayings if each.rank is Rank.LEANS), "")
    is_thin = 0 < summary.count(" ") < 3 and not stub.facts and summary.startswith(("A ", "An "))
    return summary.removesuffix(".") + leaning if is_thin and leaning else summary or best.text


def _ties(stub: Chunk, linkers: list[Chunk]) -> str:
    """For one of which nothing is said but its name."""
    within = [chunk for chunk in linkers if chunk.location == stub.slug]
    things = [chunk for chunk in linkers if chunk.type not in (*TOLD_TYPES, "map")]
    members = [
        c for c in linkers if any(r.type == "MEMBER_OF" and r.to == stub.slug and not r.secret for r in c.relations)
    ]
    ties = {" that holds": within, " whose members include": members, " connected with": things}
    lead = next(
        (lead for lead in ties if ties[lead] and (stub.type != "lore" or ties[lead] is things)), " mentioned in"
    )
    names = list(dict.fromkeys(map(owner_of, ties.get(lead, linkers))))
    return f"{lead} {series(names[:_NAMED] + ['more'] * (len(names) > _NAMED)).rstrip('.') or 'a source'}."


def names_openly(chunk: Chunk, slug: str) -> bool:
    """Whether a public chunk points at the slug in a public part."""
    if chunk.secret:
        return False
    if slug in (chunk.location, chunk.subject) or slug in chunk.characters or slug in chunk.related:
        return True
    ties = [link.to for link in chunk.relations if not link.secret] + [p.target for p in chunk.pins if not p.secret]
    return slug in ties or any(f"[[{slug}|" in part.text for part in chunk.passages if not part.secret)
