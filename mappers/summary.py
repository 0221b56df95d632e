"""Chooses the sentences of a summary: the author's own, else the one that says what the thing is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from lorefold.decide.kinds.clues import kind_described
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.clauses import missing_subject
from lorefold.decide.sentences.defining import SURELY_DEFINES, defining_openings, is_definition
from lorefold.decide.sentences.statement import Statement, words_in
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.wording import has_verb, is_listed, is_prose, leans_back
from lorefold.decide.sentences.worth import WORTHLESS, Worth, total, worth_of
from lorefold.decide.things.labels import is_aspect
from lorefold.mappers.authors_summary import fitting, labelled_summary, session_overview
from lorefold.mappers.facts import is_new
from lorefold.mappers.migration import label_key
from lorefold.mappers.portrayal import phrase_for
from lorefold.mappers.properties import Migrated
from lorefold.world.chunk import PLACE_TYPES, SUMMARY_LIMIT
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence

_NEAR_THE_TOP = 12
_MAY_INTRODUCE = -450
_SHORT_SUMMARY = 16
_FEW_LINES = 4
_A_DEFINITION, _A_DESCRIPTION, _AN_OPENER = 28, 75, 30  # characters
_MOST_TOLD = 3  # sentences
_IN_A_ROW = 300
_MOST_TRIED = 40  # sentences
# The least that a sentence must be worth: to be chosen for saying what the thing is, to follow a composed summary, and
# to follow a bare kind.
_SAYS_WHAT, _ADDS, _BETTER_THAN_NOTHING = -40, -60, -200
_CAPTION = re.compile(r"An? (?:\w+ )?(?:portrait|painting|picture|drawing|sketch|depiction|illustration|image|map) of ")
_EPIGRAPH = re.compile(r"""["“„«].{30,}["”“»](?: ?[-–—~].*)?""")
_NAMES_ONLY = re.compile(
    r"(?:a\.?k\.?a\b|also known as|\w+['’]s (?:\w+ )?(?:character|pc)\W*$|played by)(?!.*[,;] )", re.I
)


def weighed(statements: Iterable[Statement], topic: Topic) -> Iterator[tuple[Statement, Worth]]:
    return ((statement, worth_of(statement, topic, at)) for at, statement in enumerate(statements))


def opening_of(statements: Iterable[Statement], names: list[str], lexicon: Lexicon) -> Statement | None:
    """The statement that best introduces a thing whose type is not known yet, if any does."""
    best, most = None, _MAY_INTRODUCE
    for statement, worth in islice(weighed(statements, Topic(names, lexicon)), _NEAR_THE_TOP):
        if worth.defines + worth.matters > most:
            best, most = statement, worth.defines + worth.matters
        if worth.defines > 0:
            break
    return best


def is_bare_kind(text: str, lexicon: Lexicon) -> bool:
    kind = lexicon.word(text) if len(text) < 30 else None
    return bool(kind and not kind.plural)


def summary_from(opening: Statement, worths: Mapping[Statement, Worth]) -> list[Statement]:
    """The opening, with the next sentence or bullet if it says too little alone."""
    if len(opening.value) >= _SHORT_SUMMARY:
        return [opening]
    following = next((each for each in worths if each.previous is opening), None)
    is_sound = following and worths[following].stands > 0 and (following.rank or not following.label)
    return fitting([opening, following]) if following and is_sound else [opening]


def told_by(
    public: list[Statement],
    worths: dict[Statement, Worth],
    topic: Topic,
    migrated: Migrated,
    is_bare: bool,
    lent: set[str],
) -> tuple[list[Statement], bool]:
    """The sentences to sum it up by, and whether they say what it is. `is_bare` if only its kind is known."""
    given = [each for each in public if each.passage is migrated.description]
    is_described = given and is_prose(replace(given[0], text=given[0].text.replace("...", ".")), topic.lexicon)
    if own := fitting(given) if is_described and migrated.is_summary else labelled_summary(public, topic):
        return own, True
    if is_described:
        says_what = topic.type != "character" or worths.get(given[0], WORTHLESS).defines > _SAYS_WHAT
        return summary_from(given[0], worths), says_what
    if topic.type == "session":
        return session_overview(public, topic), True
    # A hedged sentence stands among the facts, with its doubt.
    is_doubted = topic.type in TOLD_TYPES and all(each.hedge for each in public)
    openings = defining_openings(public, topic)
    worths = openings | dict(islice(worths.items(), _MOST_TRIED)) | openings
    tried = [each for each in worths if (is_doubted or not each.hedge) and _is_news(each, topic, migrated)]
    if not tried:
        return [each for each in public[:1] if is_bare and _NAMES_ONLY.match(each.text)], True
    lead = _lead_of(public, topic)
    if lead in tried and topic.names[0] in lead.text:  # what is set apart above it is a caption or a motto
        tried = [each for each in tried if not each.is_quoted or worths[each].defines > SURELY_DEFINES]
    lead = lead if lead in tried and worths[lead] != WORTHLESS and lead.text not in lent else None
    choice = _Choice(public, tried, lead, worths, topic)
    told, says_what = choice.defining() or ([], False)
    if topic.type == "event" and _is_named_for(tried[0], topic) and not tried[0].previous:
        told, says_what = tried[:1], True
    described = None if says_what else _description_in(tried, worths, topic)
    if described and not (told and (topic.is_subject_of(told[0]) or told[0] in tried[: tried.index(described)])):
        told, says_what = [described], worths[described].defines > 0
    told = told or choice.next_best(is_bare, lent)
    return choice.with_more(told, says_what, lent) if told or is_bare else [], says_what


class _Choice(NamedTuple):
    """Among the sentences `tried`, for a thing whose author wrote no summary."""

    public: list[Statement]
    tried: list[Statement]
    lead: Statement | None
    worths: dict[Statement, Worth]
    topic: Topic

    def defining(self) -> tuple[list[Statement], bool] | None:
        """What comes nearest to saying what the thing is, and whether it surely does."""
        public, tried, lead, worths, topic = self
        best = max(tried, key=lambda each: worths[each].defines)
        defines, is_person = worths[best].defines, topic.type == "character"
        if lead and topic.names[0] in lead.text and leans_back(best.words[:2], topic.lexicon):
            return [lead], False
        if lead and is_definition(lead, topic):
            return [lead], worths[lead].defines > 0
        is_weak = defines <= SURELY_DEFINES or (len(best.words) < 4 and not is_person)
        is_weak = is_weak or bool(best.rank and not topic.is_subject_of(best))
        if is_weak and (plain := [each for each in tried[:_NEAR_THE_TOP] if is_definition(each, topic)]):
            return [max(plain, key=lambda each: worths[each].defines)], not is_person
        if lead and topic.lexicon.language != "en" and (best.label or best.is_item or defines <= _SAYS_WHAT):
            return [lead], True  # the model cannot read it, and most authors open with what it is
        if beside := _apposition([best] if defines > SURELY_DEFINES else public[:_MOST_TRIED], topic):
            return beside, True
        if defines <= _SAYS_WHAT or not _is_telling(best, topic) or _is_of_another_sort(best, topic):
            return None
        is_sure = defines > SURELY_DEFINES and as_summary(best, topic) == best.value and not _is_a_deed(best, topic)
        return [best], is_sure

    def next_best(self, is_bare: bool, lent: set[str]) -> list[Statement]:
        public, tried, lead, worths, topic = self
        best = max(tried, key=lambda each: total(worths[each]))
        least = _BETTER_THAN_NOTHING if is_bare or topic.type == "lore" else _ADDS
        is_sound = worths[best].matters > least and worths[best].stands > -50 and _is_telling(best, topic)
        if is_sound and best.text not in lent:
            return [best]
        if lead and worths[lead].stands > 0 and (topic.is_named_in(lead.words[:6]) or lead.words[0] in ("a", "an")):
            return [lead]
        # Its first line, though it were only "Storms and Tides" or "A dragon?", says more than "A deity." does.
        is_short, is_alone = len(public) <= _FEW_LINES, len(public) == 1
        usable = [each for each in tried if each.text not in lent and len(each.words) > 1 and _is_telling(each, topic)]
        usable = [each for each in usable if worths[each] != WORTHLESS or (is_alone and _is_a_guess(each, topic))]
        first = [each for each in usable[:1] if is_short and not topic.is_under_another(each)]
        first = first or [each for each in usable if worths[each].stands > 0 and len(each.words) > 3]
        is_wanted = first and (is_bare or (is_short and missing_subject(first[0].text, topic.lexicon)))
        return first[:1] if is_wanted else []

    def with_more(self, told: list[Statement], says_what: bool, lent: set[str]) -> list[Statement]:
        """The next best join a sentence that is short, or that is not plainly about the thing."""
        public, tried, _, worths, topic = self
        if told and (told[0] not in public or is_definition(told[0], topic)):
            return told
        is_of_another = bool(told) and _has_another_subject(told[0], topic)
        enough = len(told[0].value) + 1 if is_of_another else _A_DEFINITION if says_what else _A_DESCRIPTION
        others = [each for each in tried if each in public and each.text not in lent and _reads_well(each, topic)]

        def may_join(each: Statement) -> bool:
            follows, worth = each.previous in told, worths[each]
            if sum(len(other.text) + 2 for other in (*told, each)) > SUMMARY_LIMIT - _AN_OPENER:
                return False
            if not is_new(each.words, [set(other.words) for other in told]):
                return False
            is_far = bool(told) and (each.rank or (each.section != told[0].section and worth.defines < 0))
            if not follows and (is_far or leans_back(each.words, topic.lexicon) or each.text.startswith("There, ")):
                return False
            if told and ((says_what and not is_of_another) or public.index(each) < public.index(told[0])):
                return worth.matters > 2 * _ADDS and worth.stands > 0
            if len(public) <= _FEW_LINES or (not told and is_listed(each.heading, "telling_labels", topic.lexicon)):
                return worth != WORTHLESS
            return worth.stands > 0 and worth.matters > _BETTER_THAN_NOTHING - _IN_A_ROW / 3 * follows

        def merit(each: Statement) -> int:
            is_named = is_of_another and topic.is_named_in(each.words)
            return total(worths[each]) + _IN_A_ROW * ((each.previous in told) + is_named)

        while sum(len(each.value) for each in told) < enough and len(told) < _MOST_TOLD:
            if not (best := max(filter(may_join, others), key=merit, default=None)):
                break
            told = sorted([*told, best], key=public.index)
        return told


def _reads_well(statement: Statement, topic: Topic) -> bool:
    """Beside another sentence in a summary."""
    is_talk = statement.is_quoted or not topic.lexicon.words("first_person").isdisjoint(statement.words)
    return not (is_talk or topic.is_under_another(statement)) and as_summary(statement, topic) == statement.value


def _has_another_subject(statement: Statement, topic: Topic) -> bool:
    """As "The miners struck a strange ore." has, on the ore's page."""
    words, lexicon = statement.words, topic.lexicon
    if len(words) < 6 or words[0] in ("a", "an") or topic.is_named_in(words) or topic.is_subject_of(statement):
        return False
    is_a_sentence = has_verb(words, lexicon) or (words[0] in lexicon.words("function_words") and words[0] != "the")
    is_a_deed = words[0] == "the" and statement.value[4].isupper() and any(word.endswith("ed") for word in words[2:4])
    return (is_a_sentence or is_a_deed) and not missing_subject(statement.text, lexicon)


def _lead_of(public: list[Statement], topic: Topic) -> Statement | None:
    """The first sentence, if it opens a paragraph above any heading, or under one such as "Description"."""
    plain = (each for each in public[:_MOST_TRIED] if not (each.label or each.is_quoted or each.is_links))
    first = next((each for each in plain if len(each.words) > 3 or each.text[-1] == "。"), None)
    if first is None or first.rank or first.is_item or first.text[-1] not in ".。":
        return None
    heading = first.heading
    is_above = not heading or is_listed(heading, "lead_topics", topic.lexicon) or topic.is_in_title(heading)
    return first if is_above else None


def _is_named_for(statement: Statement, topic: Topic) -> bool:
    """As an entry of a timeline is for its first sentence."""
    return topic.names[0].count(" ") > 1 and topic.names[0] in statement.text[: len(topic.names[0]) + _AN_OPENER]


def _description_in(tried: list[Statement], worths: Mapping[Statement, Worth], topic: Topic) -> Statement | None:
    """What opens the text that the author calls its description. A person's tells only how they look."""
    opening = (each for each in tried if not (each.rank or each.depth) and (each.label or not each.previous))
    found = next((each for each in opening if name_key(each.label or each.heading) == "description"), None)
    return found if found and topic.type != "character" and worths[found].matters > _BETTER_THAN_NOTHING else None


def _is_telling(statement: Statement, topic: Topic) -> bool:
    """A line such as "Possessions: a ring" gives a stranger no idea of the thing."""
    is_plain = as_summary(statement, topic) == statement.value
    return is_plain or is_listed(statement.label, "telling_labels", topic.lexicon) or topic.lexicon.language != "en"


def _is_a_deed(statement: Statement, topic: Topic) -> bool:
    """ "Mira hired the party" does not say that she is a smith."""
    words, lexicon = statement.words, topic.lexicon
    is_of_a_person = topic.type == "character" and lexicon.language == "en" and topic.is_named_in(words[:2])
    return is_of_a_person and lexicon.words("copulas").isdisjoint(words) and "," not in statement.text[:40]


def _is_of_another_sort(statement: Statement, topic: Topic) -> bool:
    """ "She was born in Dun. A small village." describes Dun, and "A hut stands beside it" a hut."""
    words, lexicon = statement.words, topic.lexicon
    if not (statement.rank and words[0] in ("a", "an")):
        return False
    if has_verb(words[:8], lexicon) or not {"lies", "stands", "sits"}.isdisjoint(words[:6]):
        return not topic.is_named_in(words[:8])
    described = kind_described(statement.text, [], lexicon) if topic.type == "character" else None
    return bool(described and described[1] and described[0].type in (*PLACE_TYPES, "item", "faction"))


def _apposition(statements: list[Statement], topic: Topic) -> list[Statement]:
    """ "The war ended with the Dun Edicts, a treaty between the guilds." says what they are."""
    name, lexicon = topic.names[0], topic.lexicon
    for statement in (each for each in statements if f"{name}, a" in each.text and not each.hedge):
        before, _, after = statement.text.partition(name)
        if before.count(" ") > 1 and (phrase := phrase_for(before, after, lexicon)):
            phrase = phrase if has_verb(words_in(after), lexicon) else after[2:]
            if phrase.startswith(("a ", "an ")) and words_in(phrase)[-1] not in lexicon.words("function_words"):
                return [replace(statement, text=as_sentence(phrase), label="")]
    return []


def _is_a_guess(statement: Statement, topic: Topic) -> bool:
    words = statement.words
    return statement.text.endswith("?") and not statement.label and any(map(topic.lexicon.word, words[:3]))


def _is_news(statement: Statement, topic: Topic, migrated: Migrated) -> bool:
    """A composed summary says more than a name again, a bare kind, or a line that filled a field."""
    label = statement.label
    if label and (label_key(label) in migrated.filled or label.lower().endswith(("name", "alias"))):
        return False
    if label.lower() == "class" or (label.lower() in ("type", "kind") and len(statement.words) < 5):
        return False
    if topic.type not in ("item", "map") and _CAPTION.match(statement.text):
        return False
    if (statement.is_title and is_aspect(statement.text, topic.lexicon)) or _EPIGRAPH.fullmatch(statement.text):
        return False
    if statement.is_item and not label and is_listed(statement.heading, "member_labels", topic.lexicon):
        return False
    words = statement.words
    if words[:1] in (["and"], ["or"]) and not statement.rank:  # it goes on from the title, or from the bullet above
        return False
    if statement.is_item and label in ("", statement.heading) and _lists_what_it_holds(statement, topic):
        return False
    if topic.type == "character" and words[:1] == ["the"] and topic.is_named_in(words[:2]):
        return topic.is_subject_of(statement)  # "The Vane family" is not Mira Vane
    is_name = topic.own_words.issuperset(set(words) - {"the", "of"}) or bool(_NAMES_ONLY.match(statement.value))
    is_deed = topic.type in TOLD_TYPES and len(words) > 3  # an event may be named for its one sentence
    return (is_deed or not is_name) and not is_bare_kind(statement.value, topic.lexicon)


def _lists_what_it_holds(statement: Statement, topic: Topic) -> bool:
    """ "A shrine to Orr", as a bullet under a forest's "Features", is not the forest."""
    if topic.type not in PLACE_TYPES or not statement.heading or topic.is_named_in(statement.words):
        return False
    lists = ("summary_labels", "describing_labels", "lead_topics", "telling_labels")
    if topic.is_in_title(statement.heading) or any(is_listed(statement.heading, name, topic.lexicon) for name in lists):
        return False
    return statement.words[:1] in (["a"], ["an"]) and not statement.rank


def as_summary(statement: Statement, topic: Topic) -> str:
    """ "Description" adds nothing to its line, but "Owner" does."""
    label, lists = statement.label, ("summary_labels", "describing_labels")
    is_plain = any(is_listed(label, name, topic.lexicon) for name in lists) or label.lower().endswith("description")
    is_plain = is_plain or statement.words[:1] == words_in(label)  # "Walls: Walls of salt"
    is_plain = is_plain or not label or topic.is_named_in(statement.words[:1]) or is_definition(statement, topic)
    return statement.value if is_plain or topic.is_named_in(name_key(label).split()) else statement.text
