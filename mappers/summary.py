"""The recall surface: a summary and key facts, in the source's own words."""

from __future__ import annotations

import re
from itertools import islice

from lorefold.decide.kinds.clues import kind_described
from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.draft import LOCATION, Draft
from lorefold.mappers.statements import Statement
from lorefold.world.chunk import SUMMARY_LIMIT, Chunk, Fact, Passage
from lorefold.world.names import name_key, phrase_key
from lorefold.world.text import as_sentence, plain, with_article

MOST_FACTS = 12
_MOST_FROM_TEXT = 6
_MOST_SECRET = 3
_SHORT_SUMMARY = 16
_UNBEATABLE = 4.3  # the lead names the thing and says what it is
_LONGEST_FACT = 400
_STRUCTURE = re.compile(r"\[\[|\]\(|`|^\||^> |^ +- |^\d+[.)] |^(?>.*?\*\*).*\*\*:?$", re.M)
_PLACE_NAME = re.compile(r"(?!(?:Unknown|None|Various|Anywhere)$)(?!.* (?:in|at|with|by) ).{1,80}")
_GENERIC_NOUNS = {"lore": "piece of lore", "session": "session of play", "character": "character"}


def opening_of(statements: list[Statement], names: list[str], lexicon: Lexicon) -> Statement | None:
    """The statement that best introduces the thing, if any does."""
    own = {word for name in names for word in name_key(name).split() if len(word) > 2}
    best, best_score = None, 0.0
    for position, statement in enumerate(statements[:40]):
        if statement.rank > 1 or statement.is_labelled or not _is_complete(statement) or _is_scrap(statement.text):
            continue
        words = phrase_key(statement.text[:80]).split()
        if len(statement.text) < 30 and (is_bare_kind(statement.text, lexicon) or lexicon.is_topic(statement.text)):
            continue  # a bare kind or topic, which a composed summary says better
        is_lead = not statement.passage.section or name_key(statement.section) in lexicon.words("lead_topics")
        names_it = bool(own.intersection(words[:3]))
        defines = names_it and bool(lexicon.words("copulas").intersection(words[:8]))
        score = 2.0 * is_lead + names_it + defines + 0.6 * (position == 0) - 0.02 * position - 1.2 * statement.rank
        score += (
            0.3 * (statement.text[-1] in ".。") - statement.is_quoted - 0.5 * statement.is_item - bool(statement.hedge)
        )
        if score > best_score:
            best, best_score = statement, score
        if best_score > _UNBEATABLE:
            break
    return best if best_score > 0.7 else None


def is_bare_kind(text: str, lexicon: Lexicon) -> bool:
    kind = lexicon.word(text) if len(text) < 30 else None
    return bool(kind and not kind.plural)


def is_aside(statement: Statement, names: list[str], lexicon: Lexicon) -> bool:
    """Whether it is a bullet that neither names the thing nor says what it is, such as "Curly black hair"."""
    if not (statement.is_item and (len(statement.text) < 60 or statement.text[-1] != ".")):
        return False
    names_it = any(word in statement.text for name in names for word in name.split() if len(word) > 3)
    return not names_it and kind_described(statement.text, names, lexicon) is None


def summary_from(opening: Statement, statements: list[Statement]) -> list[Statement]:
    """The opening, with the next sentence of its paragraph if it says too little alone."""
    at = next(at for at, statement in enumerate(statements) if statement is opening)
    following = statements[at + 1] if at + 1 < len(statements) else None
    if following and len(opening.text) < _SHORT_SUMMARY and not (opening.is_item or opening.hedge or following.hedge):
        is_next = following.passage is opening.passage and following.rank == opening.rank + 1
        if is_next and not following.is_labelled and len(opening.text) + len(following.text) < SUMMARY_LIMIT - 2:
            return [opening, following]
    return [opening]


def composed_summary(chunk: Chunk, draft: Draft, kinds: list[str]) -> str:
    """For a thing that no sentence introduces, one made of its kind, fields and place: "A dwarf smith in Dun."."""
    fields = {name: str(value) for name, value in chunk.fields.items() if len(str(value)) < 40}
    noun = kinds[0].replace("-", " ") if kinds else _GENERIC_NOUNS.get(chunk.type, chunk.type.replace("_", " "))
    if chunk.type == "character" and ("species" in fields or "occupation" in fields):
        trade = fields.get("occupation") or (noun if kinds else "")
        noun = " ".join(filter(None, (_common(fields.get("species", "")), _common(trade))))
    elif chunk.type == "creature":
        noun = " ".join(filter(None, (fields.get("size"), fields.get("creatureType", noun)))).lower()
    elif chunk.type == "item":
        noun = f"{fields.get('rarity', '').lower()} {noun}".strip()
    elif chunk.type == "deity" and "domains" in fields:
        noun = f"{noun} of {_common(fields['domains'])}"
    elif chunk.type == "location" and not kinds:
        noun = "place"
    places = (link.ref.words for link in draft.links if link.role == LOCATION and not link.secret)
    place = next(places, "") if chunk.type not in ("deity", "lore") else ""
    where = f" in {place}" if _PLACE_NAME.fullmatch(place) else ""
    return as_sentence(f"{with_article(noun, capital=True)}{where}")


def holds_all(passages: list[Passage], statements: list[Statement]) -> bool:
    """Whether a summary and facts can carry every word and link of the text, so that no passage need repeat it."""
    if len(statements) > _MOST_FROM_TEXT or any(_STRUCTURE.search(passage.text) for passage in passages):
        return False
    if any(len(statement.text) > SUMMARY_LIMIT or not _is_complete(statement) for statement in statements):
        return False
    written = "".join(plain(re.sub(r"^- ", "", passage.text, flags=re.M)) for passage in passages)
    return written.replace(" ", "") == "".join(statement.text for statement in statements).replace(" ", "")


def choose_facts(statements: list[Statement], room: int, names: list[str], lexicon: Lexicon) -> list[Statement]:
    """Every hedged claim, and the few statements that best stand alone, in the order of the text."""
    own = {word for name in names for word in name.split() if len(word) > 3}
    dependent = lexicon.words("dependent_openers")
    scored: dict[bool, list[tuple[float, int]]] = {False: [], True: []}
    chosen = []
    for at, statement in enumerate(statements):
        if statement.hedge:
            chosen.append(at)
            continue
        text, rank = statement.text, statement.rank
        cost = (rank if rank < 4 else 4) + 2 * statement.is_quoted + 1.5 * statement.is_labelled
        for word in own:
            if word in text:
                cost -= 1.5
                break
        scored[statement.passage.secret].append((cost + (text[-1] not in ".!。"), at))
    for costs, most in ((scored[False], _MOST_FROM_TEXT), (scored[True], _MOST_SECRET)):
        if costs and room > 0:
            fit = (at for _, at in sorted(costs) if _stands_alone(statements[at], dependent))
            best = list(islice(fit, min(room, most)))
            chosen += best
            room -= len(best)
    return [statements[at] for at in sorted(chosen)]


def _stands_alone(statement: Statement, dependent_openers: frozenset[str]) -> bool:
    text = statement.text
    if len(text) > _LONGEST_FACT or text[-1] == "?" or not _is_complete(statement):
        return False
    opener, space, rest = text.partition(" ")
    if not space or not (statement.is_labelled or " " in rest) or opener.rstrip(",").lower() in dependent_openers:
        return False
    return not ('"' in text and text.count('"') % 2) and (text.isascii() or text.count("“") == text.count("”"))


def fact_of(statement: Statement) -> Fact:
    passage, hedge = statement.passage, statement.hedge
    fact = Fact(as_sentence(statement.text))
    fact.section, fact.locator, fact.secret = statement.section, passage.locator, passage.secret
    if hedge:
        fact.status, fact.reason = hedge.status, hedge.reason
    return fact


def _is_scrap(text: str) -> bool:
    """A price, or a remark in brackets."""
    return (text[0] == "(" and text.rstrip(".").endswith(")")) or (text[0].isdigit() and text.count(" ") < 2)


def _is_complete(statement: Statement) -> bool:
    text = statement.text
    return text[-1] != ":" and (text[0].isalpha() or (text[0] not in ",;" and any(map(str.isalpha, text))))


def _common(words: str) -> str:
    """ "Wood Elf" as it reads in mid-sentence; a phrase that may hold a name keeps its capitals."""
    return words if " of " in words or "'s" in words or words.isupper() else words.lower()
