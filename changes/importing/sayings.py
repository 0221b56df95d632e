"""What one chunk's text says of a thing that it links to, worded to be read away from that chunk."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import islice, takewhile
from operator import methodcaller
from textwrap import dedent
from typing import NamedTuple

from lorefold.decide.hearsay import may_hedge
from lorefold.decide.identity import near_types
from lorefold.decide.lexicon import TITLE_PARTS, Lexicon
from lorefold.decide.sentences.clauses import first_clauses
from lorefold.decide.sentences.statement import SECTION_JOINER, Statement, words_in
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.wording import has_game_numbers, is_listed, is_prose, is_scrawl, leans_back
from lorefold.decide.sentences.worth import Worth, may_be_said, total, worth_of
from lorefold.decide.things.titles import bare_name
from lorefold.mappers.gathering import is_gathering
from lorefold.mappers.portrayal import is_role, opens_with_a_role, phrase_for
from lorefold.mappers.statements import statements_of
from lorefold.world.chunk import Chunk, Passage
from lorefold.world.links import links_to, text_links
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, clip, places_of, plain, with_article

_MOST_LINES = 6  # of one passage
_STANDS = -150  # the least that a sentence must be worth to be given as it is
MATTERS = -70  # and one of a session's, most of which are play by play
_POINTING = frozenset({"him", "them", "here", "there"})
_EMPLOYERS = ("faction", "location", "vehicle")
_OWN_DEED = 200
_A_SHORT_ONE, _LONGEST_QUOTE = 100, 220  # characters
_PAUSE = re.compile(r"[,;:] | [-–—] | (?=(?:and|but|when|after) )")
_ASIDE = re.compile(r" [(\[]([^][() ]+ [^][()]+)[)\]]")
_RELATIVE_OF = re.compile(r"(?:\w+ )?(\w+) (?:of|to) ")
_REACH = 1000  # characters on each side of a link
_BULLET = re.compile(r"^(?:-|\d+[.)]) (?:\[.\] )?")
_GLOSS = re.compile(r"(?:\s*:|\s+[-–—]|—)\s*(.+)|\s*\(([^()]+)\)\W*$|\s+((?:The|An?) [a-z].+)")
_COPULA = re.compile(
    r"(?: \([^()]*\)|, [^,]{3,40},)?\s+(?:is|was|are|were)\s+"
    r"(?:\w+ly |now |once |also )?(?:an?|the|one|(?:[A-Z]\w* )*\w+['’]s)\s"
)
_RUN_OF_NAMES = re.compile(r"(?:(?:[A-Z][\w'’-]*+ ?){1,3}+, ){3,}+[^,]{1,40}")
_PLURAL = re.compile(r"(?!The )(?:[A-Z][a-z]+ )?[A-Za-z][a-z]+[^\Wsui]s")
_UNTELLING_LABELS = ("navigation_labels", "describing_labels", "lead_topics", "tie_labels")
_TITLE = re.compile(r"(?<=\w )([A-Z][a-z]+)\.? $")
_REPORTED = re.compile(
    r"\b(?:learn\w*|finds? out|found out|discover\w*|reveal\w*|explain\w*)(?: that)? (?:the )?$", re.I
)
_SURNAME = re.compile(r"^ [A-Z][a-z]+(?=, | is | was )")
_ROLE_BEFORE = re.compile(r"(\w+)(?: [-–—] |:)(.+)")
_ROLES = {
    "OWNED_BY": "The owner",
    "LED_BY": "The leader",
    "RULED_BY": "The ruler",
    "FOUNDED_BY": "The founder",
    "MADE_BY": "The maker",
    "HAS_CAPITAL": "The capital",
    "HAS_MEMBER": "A member",
    "CHILD_OF": "A parent",
    "PARENT_OF": "A child",
    "SIBLING_OF": "A sibling",
    "PARTNER_OF": "The partner",
    "WORKS_FOR": "The employer",
    "COMES_FROM": "The home",
    "WORSHIPS": "The god",
}


class Rank(IntEnum):
    """From most to least telling."""

    DEFINES = 0
    DESCRIBES = 1
    ROLE = 2  # "The owner of the Oak Inn."
    TELLS = 3  # a sentence about it that matters, and is no passing deed
    LISTS = 4  # This goes on from "A town".
    QUOTES = 5  # any other sentence, which is understood only with the name of its page


class Saying(NamedTuple):
    rank: Rank
    text: str
    sentence: str = ""  # as the author wrote it
    worth: int = 0  # which orders those of one rank
    page: str = ""  # what to call the text that it is from


def sayings_of(stub: Chunk, chunk: Chunk, passage: Passage, lexicon: Lexicon) -> Iterator[Saying]:
    if links_to(passage.text, stub.slug) or name_key(stub.name) in name_key(passage.section):
        if is_gathering(chunk.name):  # each of its sections was a note
            chunk = replace(chunk, name=passage.section.partition(SECTION_JOINER)[0] or chunk.name)
        page = owner_of(chunk)
        yield from (saying._replace(page=page) for saying in _sayings_in(passage, stub, chunk, lexicon))


def _sayings_in(passage: Passage, stub: Chunk, chunk: Chunk, lexicon: Lexicon) -> Iterator[Saying]:
    heading = passage.section.rpartition(SECTION_JOINER)[2]
    if heading and name_key(bare_name(heading)) == name_key(stub.name):
        yield from _from_own_section(stub, passage, lexicon)
    topic = Topic([stub.name, *(alias.name for alias in stub.aliases)], lexicon, stub.type, host=chunk.type)
    link = f"[[{stub.slug}|"
    first = plain(passage.text.partition(link)[2].partition("]]")[0])
    # A name is often linked only once, so the lines that go on to use its words count too.
    for line, above, below in islice(_lines_with(link, first, passage.text), _MOST_LINES):
        links = text_links(line)
        words = plain(next((shown for target, shown in links if target == stub.slug), first))
        if not words:
            continue
        if line.startswith("|"):
            yield from _from_row(words, line)
            continue
        statements = statements_of([Passage(_BULLET.sub("", line), passage.section)], lexicon)
        uses = [(each, at) for each in statements for at in places_of(words, each.text)]
        earlier = len(places_of(words, plain(line.partition(link)[0]))) if link in line else 0
        uses = uses[min(earlier, len(uses) - 1) :][:_MOST_LINES]  # as in "Sons of Orr, who serve [[Orr]]"
        statement = uses[0][0] if uses else None
        own_words = len(plain(_BULLET.sub("", line)).lstrip("> ").split()) - sum(
            len(shown.split()) for _, shown in links
        )
        label = statement.label if statement and words not in statement.label else ""
        if role := _ROLE_BEFORE.match(plain(_BULLET.sub("", line))):
            label = label or role[1] * (role[2] == words and is_role(name_key(role[1]), lexicon))
        is_a_list = bool(statement and _RUN_OF_NAMES.fullmatch(statement.value))
        if statement and not (statement.is_links or is_a_list) and own_words > len(label.split()):
            for each, at in dict(reversed(uses)).items():
                yield from _from_sentence(words, at, each, chunk, topic)
        if link in line and (not statement or is_a_list or own_words <= len(label.split()) + 2):
            yield from _from_label(label or _label_in(above) or heading, stub, chunk, lexicon)
            yield from _from_bullets(below, stub, lexicon) if len(links) == 1 and own_words < 1 else ()


def roles_of(stub: Chunk, chunk: Chunk) -> Iterator[Saying]:
    """What the chunk's relations make of it."""
    for relation in chunk.relations if chunk.type != "session" else ():
        if (
            relation.to == stub.slug
            and relation.type in _ROLES
            and (stub.secret or not relation.secret)
            and not relation.ended
        ):
            yield Saying(Rank.ROLE, as_sentence(f"{_ROLES[relation.type]} of {owner_of(chunk)}"))


def owner_of(chunk: Chunk) -> str:
    """What to call it in passing: a cluster by its subject, and a session by its number."""
    if chunk.type == "session" and "number" in chunk.fields:
        return f"session {chunk.fields['number']}"
    return chunk.name.partition(": ")[0] if chunk.subject else chunk.name


def _from_own_section(stub: Chunk, passage: Passage, lexicon: Lexicon) -> Iterator[Saying]:
    topic = Topic([stub.name], lexicon, stub.type)
    for opening in statements_of([Passage(passage.text[:_REACH])], lexicon)[:1]:
        worth = worth_of(opening, topic)
        if worth.matters > 0 and not (opening.label or opening.hedge):
            rank = Rank.DESCRIBES if worth.defines > 0 else Rank.TELLS
            yield Saying(rank, as_sentence(opening.text), opening.text, total(worth))


def _from_bullets(below: str, stub: Chunk, lexicon: Lexicon) -> Iterator[Saying]:
    """What hangs from a bullet that is only its name is its own text."""
    topic, said = Topic([stub.name], lexicon, stub.type), statements_of([Passage(dedent(below))], lexicon)
    own = [each for each in said if not (each.depth or each.hedge) and may_be_said(each, topic)]
    if (text := " ".join(as_sentence(each.text) for each in own[:2])) and len(text) < _LONGEST_QUOTE:
        worth = worth_of(own[0], topic)
        yield Saying(Rank.DESCRIBES if worth.defines > MATTERS else Rank.TELLS, text, text, total(worth))


def _lines_with(link: str, words: str, text: str) -> Iterator[tuple[str, str, str]]:
    """Each line that holds the link or, after that, its words; the text above it; and the bullets that hang from it."""
    at = text.find(link)
    while at >= 0:
        rest, _, below = text[at : at + _REACH].partition("\n")
        above, _, start = text[max(at - _REACH, 0) : at].rpartition("\n")
        deeper = start[: len(start) - len(start.lstrip())] + " "
        yield (start + rest).strip(), above, "\n".join(takewhile(methodcaller("startswith", deeper), below.split("\n")))
        later = (text.find(each, at + len(rest)) for each in (link, words if words[:1].isupper() else link))
        at = min((each for each in later if each >= 0), default=-1)


def _label_in(above: str) -> str:
    """The line that heads a run of links."""
    line = next((line for line in reversed(above.split("\n")) if line.strip("> ") and "[[" not in line), "")
    return plain(line).strip("->: ") if line.rstrip("*_").endswith(":") or line.endswith("**") else ""


def _from_row(words: str, row: str) -> Iterator[Saying]:
    first, *cells = [cell.strip(" .") for cell in plain(row).split("|") if any(map(str.isalpha, cell))] or [""]
    if first == words and " " in (said := "; ".join(cells)):
        yield Saying(Rank.DESCRIBES, as_sentence(said))


def _from_sentence(words: str, at: int, statement: Statement, chunk: Chunk, topic: Topic) -> Iterator[Saying]:
    sentence, lexicon = statement.text, topic.lexicon
    before, after = sentence[:at], sentence[at + len(words) :]
    before, after = _around_a_person(before, after, lexicon) if topic.type == "character" else (before, after)
    opens = before.removeprefix(f"{statement.label}: ").lower() in ("", "the ")
    if has_game_numbers(statement, lexicon) and not opens:
        return
    worth = worth_of(statement, topic)
    if not statement.hedge:
        gloss = _GLOSS.match(after) if opens else None
        if not gloss and (aside := _ASIDE.match(after)) and opens_with_a_role(aside[1], lexicon):
            gloss = aside
        said = gloss[gloss.lastindex or 0] if gloss else ""
        if opens and _COPULA.match(after):
            yield Saying(Rank.DEFINES, as_sentence(statement.value), sentence, total(worth))
            return
        if _REPORTED.search(before) and _COPULA.match(after) and not is_scrawl(after):
            yield Saying(Rank.DEFINES, as_sentence(words + after), sentence, total(worth) - _OWN_DEED)
            return
        if (" " in said or "/" in said or lexicon.word(said)) and said[-1] not in "?:" and any(map(str.isalpha, said)):
            is_a_post = said.count(" ") < 4 and said.lower().partition(" ")[0] not in lexicon.words("articles")
            is_held_there = is_a_post and chunk.type in _EMPLOYERS and owner_of(chunk) not in said
            said = f"{said.removesuffix('.')}, {owner_of(chunk)}" if is_held_there else said
            yield Saying(Rank.DESCRIBES, as_sentence(said), sentence, total(worth))
            return
    speaking_of = chunk.name if chunk.type == "character" and not statement.depth else ""
    is_stated = speaking_of and not (statement.hedge or after.startswith(("'", "’")))
    relative = _RELATIVE_OF.fullmatch(before) if is_stated else None
    if relative and (inverse := lexicon.table("inverse_relatives").get(relative[1].lower())):
        yield Saying(Rank.ROLE, f"{with_article(inverse, capital=True)} of {speaking_of}.", sentence)
    phrase = phrase_for(before, after, lexicon, speaking_of)
    if phrase and not (statement.hedge and may_hedge(phrase, lexicon)):
        yield described_by(phrase, sentence, worth)
    if len(statement.words) > len(words.split()) + 1 and is_prose(statement, lexicon):
        is_about_it = opens and not after.startswith(("'", "’"))
        if _stands_alone(statement, is_about_it, worth, chunk, lexicon):
            yield Saying(Rank.TELLS, as_sentence(statement.value), sentence, total(worth))
        elif len(statement.words) > len(words.split()) + 2 and (quote := _around(at, len(words), sentence)):
            yield Saying(Rank.QUOTES, quote, sentence, total(worth) + _OWN_DEED * (opens - ("…" in quote)))


def _around_a_person(before: str, after: str, lexicon: Lexicon) -> tuple[str, str]:
    """The link may hold only a part of "Duke Orr Vane"."""
    if (title := _TITLE.search(before)) and title[1].lower() in lexicon.words("titles"):
        before = before[: title.start()]
    is_titled = all(word in lexicon.words("titles") or lexicon.word(word) for word in words_in(before))
    return "" if is_titled and before.istitle() else before, _SURNAME.sub("", after)


def _stands_alone(statement: Statement, is_about_it: bool, worth: Worth, chunk: Chunk, lexicon: Lexicon) -> bool:
    """Whether it needs no word on where it is from, as it opens with the stub's name or briefly with its page's."""
    text, words = statement.text, statement.words
    names = (chunk.name, *(alias.name for alias in chunk.aliases if not alias.secret))
    if not (is_about_it or (text.startswith(names) and len(text) < _A_SHORT_ONE)):
        return False
    pointing = lexicon.words("first_person") | lexicon.words("second_person") | _POINTING
    if statement.hedge or statement.is_quoted or is_scrawl(text) or not pointing.isdisjoint(words):
        return False
    matters = chunk.type != "session" or worth.matters > MATTERS
    return matters and worth.stands > _STANDS and not leans_back(words, lexicon)


def _around(at: int, size: int, sentence: str) -> str:
    """Of a long sentence, the clauses nearest to the name."""
    if len(sentence) <= _LONGEST_QUOTE:
        return as_sentence(sentence)
    if len(opening := first_clauses(sentence, _LONGEST_QUOTE)) >= at + size:
        return as_sentence(opening)
    cuts = [0, *(cut.end() for cut in _PAUSE.finditer(sentence, 0, at))]
    start = next((cut for cut in cuts if at + size - cut < _LONGEST_QUOTE * 2 // 3), None)
    return "" if start is None else "…" * bool(start) + clip(as_sentence(f"…{sentence[start:]}")[1:], _LONGEST_QUOTE)


def described_by(phrase: str, sentence: str, worth: Worth) -> Saying:
    """If the phrase gives only a kind, its sentence has more to tell."""
    is_only_a_kind = phrase.count(" ") < 4 and phrase.lower().startswith(("a ", "an ", "the ", "one of "))
    return Saying(Rank.DESCRIBES, as_sentence(phrase), "" if is_only_a_kind else sentence, total(worth))


def _from_label(label: str, stub: Chunk, chunk: Chunk, lexicon: Lexicon) -> Iterator[Saying]:
    owner = owner_of(chunk)
    if not any(map(str.isalpha, label)) or label.count(" ") > 3 or name_key(label) in map(name_key, (owner, stub.name)):
        return
    if chunk.type == "session" and not ((listed := lexicon.category(label)) and near_types(listed.type, stub.type)):
        return
    if chunk.type not in TOLD_TYPES and name_key(label) in lexicon.words("relatives"):
        yield Saying(Rank.ROLE, as_sentence(f"{label.lower()} of {owner}"))
        return
    if any(is_listed(label, name, lexicon) for name in _UNTELLING_LABELS):
        return
    if is_listed(label, "member_labels", lexicon) and chunk.type in ("faction", "lore", "culture"):
        yield Saying(Rank.ROLE, as_sentence(f"A member of {owner}"))
        return
    group = lexicon.head(words_in(label)) if " " in label and label.istitle() and stub.type == "character" else None
    if group and group.type == "faction" and group.tag and not group.plural:
        yield Saying(Rank.ROLE, as_sentence(f"A member of the {label.removeprefix('The ')}"))
        return
    kind = lexicon.category(label) if chunk.type not in TOLD_TYPES or chunk.subject else None
    if (
        kind
        and (near_types(kind.type, stub.type) or (kind.plural and kind.type == "deity"))
        and (said := _kind_words(label, lexicon))
    ):
        yield Saying(Rank.ROLE, as_sentence(f"{'One of the' if kind.plural else 'The'} {said} of {owner}"))
    elif chunk.type != "session" and _PLURAL.fullmatch(label) and not lexicon.is_topic(label):
        yield Saying(Rank.LISTS, f", one of the {label.lower()} of {owner.rstrip('.')}.")
    elif chunk.type != "session":
        yield Saying(Rank.LISTS, f' listed under "{label}" in {owner.rstrip(".")}.')


def _kind_words(label: str, lexicon: Lexicon) -> str:
    """ "capital", of "Dun - Capital"; and nothing of a heading such as "II. People and Culture"."""
    last = TITLE_PARTS.split(label)[-1].strip() if " and " not in label else ""
    is_kind = lexicon.word(last) or (lexicon.category(last) and last.count(" ") == 1 and last.endswith("s"))
    return last.lower().replace("npc's", "people").replace("npcs", "people") if is_kind else ""
