"""What one chunk's text says of a thing that it links to, worded to be read away from that chunk."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from lorefold.decide.identity import near_types
from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.portrayal import phrase_for
from lorefold.mappers.statements import SECTION_JOINER, Statement, statements_of, words_in
from lorefold.mappers.summary import TOLD_TYPES
from lorefold.mappers.topic import Topic
from lorefold.mappers.wording import has_game_numbers, has_verb, is_listed, is_prose, is_scrawl, phrases
from lorefold.world.chunk import Chunk, Passage
from lorefold.world.links import text_links
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, plain, with_capital

_MOST_LINES = 6  # of one passage
_REACH = 1000  # characters on each side of a link
_BULLET = re.compile(r"^(?:-|\d+[.)]) (?:\[.\] )?")
_GLOSS = re.compile(r"(?:\s*:|\s+[-–—]|—)\s*(.+)|\s*\(([^()]+)\)\W*$|\s+((?:The|An?) [a-z].+)")
_COPULA = re.compile(r"(?: \([^()]*\))?\s+(?:is|was|are|were)\s+(?:\w+ly |now |once |also )?(?:an?|the|one)\s")
_CONNECTIVE = re.compile(r"(?:[A-Z]\w+ly|However|Meanwhile|Later|Then|Also|Still|Instead|Furthermore|Moreover), ")
_OWN_PRONOUN = re.compile(r"(?:(?:He|She|It)|(His|Her|Its)) ", re.I)


class Rank(IntEnum):
    """From most to least telling."""

    DEFINES = 0
    DESCRIBES = 1
    ROLE = 2  # "The owner of the Oak Inn."
    IS_ABOUT = 3
    TELLS = 4
    LEANS = 5  # on the text around it. This and the next go on from "A town"
    LISTS = 6


class Saying(NamedTuple):
    rank: Rank
    text: str
    sentence: str = ""  # as the author wrote it


def sayings_of(stub: Chunk, chunk: Chunk, passage: Passage, lexicon: Lexicon) -> Iterator[Saying]:
    heading = passage.section.rpartition(SECTION_JOINER)[2]
    if heading and name_key(heading) == name_key(stub.name):
        yield from _from_own_section(stub, passage, lexicon)
    for line, above in islice(_lines_with(f"[[{stub.slug}|", passage.text), _MOST_LINES):
        links = text_links(line)
        words = plain(next((shown for target, shown in links if target == stub.slug), ""))
        if not words:
            continue
        if line.startswith("|"):
            yield from _from_row(words, line)
            continue
        statements = statements_of([Passage(_BULLET.sub("", line), passage.section)], lexicon)
        uses = [(each, found.start()) for each in statements for found in re.finditer(re.escape(words), each.text)]
        earlier = plain(line.partition(f"[[{stub.slug}|")[0]).count(words)  # as in "Sons of Orr, who serve [[Orr]]"
        statement, at = uses[min(earlier, len(uses) - 1)] if uses else (None, 0)
        own_words = len(plain(_BULLET.sub("", line)).lstrip("> ").split()) - sum(
            len(shown.split()) for _, shown in links
        )
        label = statement.label if statement and words not in statement.label else ""
        if statement and not statement.is_links and own_words > len(label.split()):
            yield from _from_sentence(words, at, statement, chunk, lexicon)
        if not statement or own_words <= len(label.split()) + 2:
            yield from _from_label(label or _label_in(above) or heading, stub, chunk, lexicon)


def owner_of(chunk: Chunk) -> str:
    """What to call it in passing: a cluster by its subject, and a session by its number."""
    if chunk.type == "session" and "number" in chunk.fields:
        return f"session {chunk.fields['number']}"
    return chunk.name.partition(": ")[0] if chunk.subject else chunk.name


def _from_own_section(stub: Chunk, passage: Passage, lexicon: Lexicon) -> Iterator[Saying]:
    topic = Topic([stub.name], lexicon, stub.type)
    for opening in statements_of([Passage(passage.text[:_REACH])], lexicon)[:1]:
        if len(opening.words) > 3 and not (opening.label or opening.hedge) and is_prose(opening, lexicon):
            if topic.is_defined_by(opening) or topic.is_described_by(opening):
                yield Saying(Rank.DESCRIBES, as_sentence(opening.text), opening.text)
            elif topic.is_subject_of(opening):
                yield Saying(Rank.IS_ABOUT, as_sentence(opening.text), opening.text)


def _lines_with(link: str, text: str) -> Iterator[tuple[str, str]]:
    """Each line that holds the link, and the text above it."""
    at = text.find(link)
    while at >= 0:
        rest = text[at : at + _REACH].partition("\n")[0]
        above, _, start = text[max(at - _REACH, 0) : at].rpartition("\n")
        yield (start + rest).strip(), above
        at = text.find(link, at + len(rest))


def _label_in(above: str) -> str:
    """The line that heads a run of links."""
    line = next((line for line in reversed(above.split("\n")) if line.strip("> ") and "[[" not in line), "")
    return plain(line).strip("->: ") if line.rstrip("*_").endswith(":") or line.endswith("**") else ""


def _from_row(words: str, row: str) -> Iterator[Saying]:
    first, *cells = [cell.strip(" .") for cell in plain(row).split("|") if any(map(str.isalpha, cell))] or [""]
    if first == words and " " in (said := "; ".join(cells)):
        yield Saying(Rank.DESCRIBES, as_sentence(said))


def _from_sentence(words: str, at: int, statement: Statement, chunk: Chunk, lexicon: Lexicon) -> Iterator[Saying]:
    sentence = statement.text
    before, after = sentence[:at], sentence[at + len(words) :]
    opens = before.lower() in ("", "the ")
    if has_game_numbers(statement, lexicon) and not opens:
        return
    if not statement.hedge:
        gloss = _GLOSS.match(after) if opens else None
        said = gloss[gloss.lastindex or 0] if gloss else ""
        if opens and _COPULA.match(after):
            yield Saying(Rank.DEFINES, as_sentence(sentence), sentence)
            return
        if (" " in said or "/" in said or lexicon.word(said)) and said[-1] not in "?:" and any(map(str.isalpha, said)):
            yield Saying(Rank.DESCRIBES, as_sentence(said), sentence)
            return
        if phrase := phrase_for(before, after, lexicon):
            yield Saying(Rank.DESCRIBES, as_sentence(phrase), sentence if phrase.count(" ") > 3 else "")
    if not is_prose(statement, lexicon) or is_scrawl(sentence) or len(statement.words) < len(words.split()) + 2:
        return
    if alone := _standing_alone(statement, words, chunk, opens, lexicon):
        is_about = opens and after[:1] == " " and not after.startswith(" and ")
        yield Saying(Rank.IS_ABOUT if is_about else Rank.TELLS, alone, sentence)
    elif not statement.is_quoted:
        yield Saying(Rank.LEANS, f", mentioned in {owner_of(chunk)}: {as_sentence(sentence)}", sentence)


def _standing_alone(statement: Statement, link: str, chunk: Chunk, opens: bool, lexicon: Lexicon) -> str:
    """With the chunk's name for a pronoun or a subject that was left out; empty if it needs more than that."""
    text, words, topic = statement.text, statement.words, Topic([chunk.name], lexicon, chunk.type)
    if statement.is_quoted or (statement.hedge and topic.is_under_another(statement)):
        return ""
    if connective := _CONNECTIVE.match(text):
        text, words = text[connective.end() :], words[1:]
    is_of_one_thing = chunk.type not in TOLD_TYPES
    if is_of_one_thing and (pronoun := _OWN_PRONOUN.match(text)) and topic.is_subject_of(statement):
        return as_sentence(chunk.name + ("'s " if pronoun[1] else " ") + text[pronoun.end() :])
    speakers = lexicon.words("first_person") | lexicon.words("second_person")
    is_leaning = phrases(lexicon, "dependent_openers", "leaning_phrases").length_at(words) and words[0] != "there"
    is_pointing = not (opens or lexicon.words("third_person").isdisjoint(words[:6]))
    if is_leaning or is_pointing or not speakers.isdisjoint(words) or phrases(lexicon, "pointing_words").are_in(words):
        return ""
    if chunk.type == "session":
        return f"{as_sentence(text).removesuffix('.')} ({owner_of(chunk)})."
    is_jotted = text[-1] not in ".!" or statement.label or words[0] in lexicon.words("finite_verbs")
    is_phrase = words[0].endswith("ed") or (
        is_of_one_thing and words[0] in ("a", "an") and not has_verb(words, lexicon)
    )
    is_phrase |= is_of_one_thing and "".join(words[1:2]) in ("to", "of", "for", "by") and not has_verb(words, lexicon)
    lacks_subject = (is_jotted or is_phrase) and not (opens or topic.is_named_in(words_in(text.replace(link, ""))))
    return with_capital(f"{chunk.name}: {as_sentence(text)}") if lacks_subject else as_sentence(text)


def _from_label(label: str, stub: Chunk, chunk: Chunk, lexicon: Lexicon) -> Iterator[Saying]:
    owner = owner_of(chunk)
    if not any(map(str.isalpha, label)) or label.count(" ") > 3 or name_key(label) in map(name_key, (owner, stub.name)):
        return
    if chunk.type == "session" and not lexicon.category(label):
        return
    if any(is_listed(label, name, lexicon) for name in ("navigation_labels", "describing_labels", "lead_topics")):
        return
    kind = lexicon.category(label) if chunk.type not in TOLD_TYPES or chunk.subject else None
    if kind and near_types(kind.type, stub.type) and " of " not in label and (kind.plural or lexicon.word(label)):
        yield Saying(Rank.ROLE, as_sentence(f"{'One of the' if kind.plural else 'The'} {label.lower()} of {owner}"))
    else:
        yield Saying(Rank.LISTS, f' listed under "{label}" in {owner.rstrip(".")}.')
