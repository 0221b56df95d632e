"""What one chunk's text says of a thing that it links to, worded to be read away from that chunk."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from lorefold.decide.hearsay import may_hedge
from lorefold.decide.identity import near_types
from lorefold.decide.lexicon import TITLE_PARTS, Lexicon
from lorefold.decide.sentences.clauses import missing_subject
from lorefold.decide.sentences.statement import SECTION_JOINER, Statement, words_in
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.wording import has_game_numbers, is_listed, is_scrawl, leans_back
from lorefold.decide.sentences.worth import Worth, worth_of
from lorefold.mappers.facts import worth_alone
from lorefold.mappers.portrayal import is_role, phrase_for
from lorefold.mappers.statements import statements_of
from lorefold.world.chunk import Chunk, Passage
from lorefold.world.links import text_links
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, plain, with_capital

_MOST_LINES = 6  # of one passage
_STANDS = -150  # the least that a sentence must be worth to be given as it is
MATTERS = -70  # and one of a session's, most of which are play by play
_SPEAKER = re.compile(r"\w+(?: \w+)? – ")
_REACH = 1000  # characters on each side of a link
_BULLET = re.compile(r"^(?:-|\d+[.)]) (?:\[.\] )?")
_GLOSS = re.compile(r"(?:\s*:|\s+[-–—]|—)\s*(.+)|\s*\(([^()]+)\)\W*$|\s+((?:The|An?) [a-z].+)")
_COPULA = re.compile(
    r"(?: \([^()]*\)|, [^,]{3,40},)?\s+(?:is|was|are|were)\s+"
    r"(?:\w+ly |now |once |also )?(?:an?|the|one|(?:[A-Z]\w* )*\w+['’]s)\s"
)
_PLURAL = re.compile(r"(?!The )(?:[A-Z][a-z]+ )?[A-Za-z][a-z]+[^\Wsui]s")
_SURNAME = re.compile(r"^ [A-Z][a-z]+(?=, | is | was )")
_CONNECTIVE = re.compile(r"(?:[A-Z]\w+ly|However|Meanwhile|Later|Then|Also|Still|Instead|Furthermore|Moreover), ")
_ROLE_BEFORE = re.compile(r"(\w+)(?: [-–—] |:)(.+)")
_OWN_PRONOUN = re.compile(r"(?:(?:He|She|It)|(His|Her|Its)) ", re.I)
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
    TELLS = 3  # something that matters, and no passing deed
    LISTS = 4  # This goes on from "A town".


class Saying(NamedTuple):
    rank: Rank
    text: str
    sentence: str = ""  # as the author wrote it
    worth: int = 0  # which orders those of one rank


def sayings_of(stub: Chunk, chunk: Chunk, passage: Passage, lexicon: Lexicon) -> Iterator[Saying]:
    heading = passage.section.rpartition(SECTION_JOINER)[2]
    if heading and name_key(heading) == name_key(stub.name):
        yield from _from_own_section(stub, passage, lexicon)
    topic = Topic([stub.name, *(alias.name for alias in stub.aliases)], lexicon, stub.type, host=chunk.type)
    link = f"[[{stub.slug}|"
    first = plain(passage.text.partition(link)[2].partition("]]")[0])
    # A name is often linked only once, so the lines that go on to use its words count too.
    for line, above in islice(_lines_with(link, first, passage.text), _MOST_LINES):
        links = text_links(line)
        words = plain(next((shown for target, shown in links if target == stub.slug), first))
        if not words:
            continue
        if line.startswith("|"):
            yield from _from_row(words, line)
            continue
        statements = statements_of([Passage(_BULLET.sub("", line), passage.section)], lexicon)
        uses = [(each, at) for each in statements for at in _places_of(words, each.text)]
        earlier = len(_places_of(words, plain(line.partition(link)[0]))) if link in line else 0
        uses = uses[min(earlier, len(uses) - 1) :][:_MOST_LINES]  # as in "Sons of Orr, who serve [[Orr]]"
        statement = uses[0][0] if uses else None
        own_words = len(plain(_BULLET.sub("", line)).lstrip("> ").split()) - sum(
            len(shown.split()) for _, shown in links
        )
        label = statement.label if statement and words not in statement.label else ""
        if role := _ROLE_BEFORE.match(plain(_BULLET.sub("", line))):
            label = label or role[1] * (role[2] == words and is_role(name_key(role[1]), lexicon))
        if statement and not statement.is_links and own_words > len(label.split()):
            for each, at in dict(reversed(uses)).items():
                yield from _from_sentence(words, at, each, chunk, topic)
        if link in line and (not statement or own_words <= len(label.split()) + 2):
            yield from _from_label(label or _label_in(above) or heading, stub, chunk, lexicon)


def roles_of(stub: Chunk, chunk: Chunk) -> Iterator[Saying]:
    """What the chunk's relations make of it."""
    for relation in chunk.relations:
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


def total(worth: Worth) -> int:
    return worth.defines + 2 * worth.matters + worth.stands


def _lines_with(link: str, words: str, text: str) -> Iterator[tuple[str, str]]:
    """Each line that holds the link or, after that, its words; and the text above it."""
    at = text.find(link)
    while at >= 0:
        rest = text[at : at + _REACH].partition("\n")[0]
        above, _, start = text[max(at - _REACH, 0) : at].rpartition("\n")
        yield (start + rest).strip(), above
        later = (text.find(each, at + len(rest)) for each in (link, words if words[:1].isupper() else link))
        at = min((each for each in later if each >= 0), default=-1)


def _places_of(words: str, text: str) -> list[int]:
    """Where they stand as whole words."""
    places, at = [], text.find(words)
    while at >= 0:
        end = at + len(words)
        if not (words.isascii() and (text[at - 1 : at].isalpha() or text[end : end + 1].isalpha())):
            places.append(at)
        at = text.find(words, end)
    return places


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
    if topic.type == "character":  # the link may hold only a part of "Duke Orr Vane"
        is_titled = all(word in lexicon.words("titles") or lexicon.word(word) for word in words_in(before))
        before, after = "" if is_titled and before.istitle() else before, _SURNAME.sub("", after)
    opens = before.removeprefix(f"{statement.label}: ").lower() in ("", "the ")
    if has_game_numbers(statement, lexicon) and not opens:
        return
    alone = _standing_alone(statement, chunk, lexicon)
    worth = worth_of(statement, topic)
    if alone != sentence:
        worth = max(worth, worth_alone(alone, topic), key=total)
    if not statement.hedge:
        gloss = _GLOSS.match(after) if opens else None
        said = gloss[gloss.lastindex or 0] if gloss else ""
        if opens and _COPULA.match(after):
            yield Saying(Rank.DEFINES, as_sentence(statement.value), sentence, total(worth))
            return
        if (" " in said or "/" in said or lexicon.word(said)) and said[-1] not in "?:" and any(map(str.isalpha, said)):
            yield Saying(Rank.DESCRIBES, as_sentence(said), sentence, total(worth))
            return
    speaking_of = chunk.name if chunk.type == "character" and not statement.depth else ""
    phrase = phrase_for(before, after, lexicon, speaking_of)
    if phrase and not (statement.hedge and may_hedge(phrase, lexicon)):
        yield described_by(phrase, sentence, worth)
    if is_scrawl(sentence) or statement.is_quoted or len(statement.words) < len(words.split()) + 2:
        return
    said_words = words_in(alone)
    is_pointing = not (opens or lexicon.words("third_person").isdisjoint(said_words[:6]))
    speakers = lexicon.words("first_person") | lexicon.words("second_person")
    is_spoken = not speakers.isdisjoint(said_words) or (not opens and _SPEAKER.match(sentence))
    is_jotted = statement.label or (said_words[0] in ("a", "an") and chunk.type not in TOLD_TYPES)
    is_unclear = is_pointing or is_spoken or (is_jotted and not opens) or leans_back(said_words, lexicon)
    stands = worth.stands > _STANDS or (alone != sentence and alone.startswith(chunk.name))
    if stands and not (is_unclear or statement.hedge) and (chunk.type != "session" or worth.matters > MATTERS):
        alone = statement.value if opens else alone
        told = f"{alone.removesuffix('.')} ({owner_of(chunk)})" if chunk.type == "session" else alone
        yield Saying(Rank.TELLS, as_sentence(told), sentence, total(worth))


def described_by(phrase: str, sentence: str, worth: Worth) -> Saying:
    """If the phrase gives only a kind, its sentence has more to tell."""
    is_only_a_kind = phrase.count(" ") < 4 and phrase.lower().startswith(("a ", "an ", "the ", "one of "))
    return Saying(Rank.DESCRIBES, as_sentence(phrase), "" if is_only_a_kind else sentence, total(worth))


def _standing_alone(statement: Statement, chunk: Chunk, lexicon: Lexicon) -> str:
    """With the chunk's name for a pronoun, or for a subject that was left out."""
    text = statement.text
    if connective := _CONNECTIVE.match(text):
        text = with_capital(text[connective.end() :])
    if chunk.type in TOLD_TYPES:
        return text
    if not (statement.label or statement.depth) and (opening := missing_subject(text, lexicon)):
        return f"{chunk.name} {text[0].lower()}{text[1:]}" if opening == "verb" else f"{chunk.name}: {text}"
    if (pronoun := _OWN_PRONOUN.match(text)) and Topic([chunk.name], lexicon, chunk.type).is_subject_of(statement):
        return chunk.name + ("'s " if pronoun[1] else " ") + text[pronoun.end() :]
    return text


def _from_label(label: str, stub: Chunk, chunk: Chunk, lexicon: Lexicon) -> Iterator[Saying]:
    owner = owner_of(chunk)
    if not any(map(str.isalpha, label)) or label.count(" ") > 3 or name_key(label) in map(name_key, (owner, stub.name)):
        return
    if chunk.type == "session" and not ((listed := lexicon.category(label)) and near_types(listed.type, stub.type)):
        return
    if chunk.type not in TOLD_TYPES and name_key(label) in lexicon.words("relatives"):
        yield Saying(Rank.ROLE, as_sentence(f"{label.lower()} of {owner}"))
        return
    if any(is_listed(label, name, lexicon) for name in ("navigation_labels", "describing_labels", "lead_topics")):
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
    elif chunk.type != "session" and _PLURAL.fullmatch(label):
        yield Saying(Rank.LISTS, f", one of the {label.lower()} of {owner.rstrip('.')}.")
    elif chunk.type != "session":
        yield Saying(Rank.LISTS, f' listed under "{label}" in {owner.rstrip(".")}.')


def _kind_words(label: str, lexicon: Lexicon) -> str:
    """ "capital", of "Dun - Capital"; and nothing of a heading such as "II. People and Culture"."""
    last = TITLE_PARTS.split(label)[-1].strip() if " and " not in label else ""
    is_kind = lexicon.word(last) or (lexicon.category(last) and last.count(" ") == 1 and last.endswith("s"))
    return last.lower().replace("npc's", "people").replace("npcs", "people") if is_kind else ""
