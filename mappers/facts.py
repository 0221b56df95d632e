"""Key facts: the few sentences of a text that say most, stand alone, and are said nowhere else in the chunk."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.clauses import missing_subject
from lorefold.decide.sentences.statement import SECTION_JOINER, Statement, words_in
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.wording import (
    has_verb,
    is_closed,
    is_facet,
    is_listed,
    is_prose,
    leans_back,
    opening_label,
)
from lorefold.decide.sentences.worth import Worth, is_common_word, worth_of
from lorefold.mappers.statements import statements_of
from lorefold.world.chunk import Fact, Passage
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, plain, with_capital

MOST_FACTS = 12
SOUND = 140  # A sentence that is left out is still in a passage, so a fact must be sound about nine times in ten.
# In a text of a few lines each was worth writing down, and so was a secret. Less is asked of these.
_LIKELY, _LIKELY_SCRAP = -30, 60
_SOUND_IN_PASSING = 100
_SOUND_IN_A_STORY = 240
_FEW = 6  # sentences
_MOST_FROM_TEXT = 6
_MOST_SECRET = 3
_MOST_LENT = 2  # from one text
_LONGEST_FACT = 320
_SAME_WORDS = 0.7
_ANOTHER_VIEW = re.compile(r"(?:(?:Still|Yet|But|While|And) (?:more|others|some)|Others?|Another|However)\b")
_RUMOUR_AT_THE_END = re.compile(
    r"(.{12,}?),? (?:(?:and|who|which|that) )?(?:(?:is|are|was|were) )?"
    r"((?:(?:said|rumou?red|believed|thought|reputed) to|(?<=, )(?:apparently|presumably|supposedly|ostensibly)) .+)"
)
_TIE = re.compile(r"([A-Z].{1,40}?)(?: [-–—]|[,:]) ")
_STRUCTURE = re.compile(r"\[\[|\]\(|`|~~|\[\^|^\||^> |^ +- |^\d+[.)] |^(?>.*?\*\*).*\*\*:?$", re.M)


def choose_facts(
    worths: Mapping[Statement, Worth], room: int, topic: Topic, said: list[str], size: int
) -> list[Statement]:
    """The hedged claims, and the best of the rest, in the order of the text.

    `said` is what the chunk says already, from its summary on, and `size` the number of sentences in the whole text.
    """
    summary = said[0]
    chosen = {each: None for each in worths if each.hedge and _is_a_claim(each, topic)}
    known = [*(set(words_in(text)) for text in said), *(set(c.words) for c in chosen if not c.passage.secret)]
    sound = [each for each, worth in worths.items() if not each.hedge and _is_sound(each, worth, topic, size)]
    recurring = recurring_labels((each.label, each.heading) for each in worths)
    sound = [each for each in sound if each.label not in recurring]
    sound.sort(key=lambda each: -2 * worths[each].stands - worths[each].matters)
    sound.sort(key=lambda each: is_listed(each.heading, "tie_labels", topic.lexicon))
    left = {False: _MOST_FROM_TEXT, True: _MOST_SECRET}
    for each in sorted(sound, key=lambda each: each.passage.secret):  # no secret may crowd out what is public
        has_room = room > 0 and left[each.passage.secret] and len(each.text) <= _LONGEST_FACT
        if has_room and is_new(each.words, known) and not _is_a_tie_again(each, known, topic):
            chosen[each] = None
            known.append(set(each.words))
            left[each.passage.secret] -= 1
            room -= 1
    return _with_rumours_whole([_without(summary, each) for each in worths if each in chosen], topic)


def _without(summary: str, statement: Statement) -> Statement:
    """Of "Sarn is a hermit, said to be mad", the summary may have taken the first half."""
    found = _RUMOUR_AT_THE_END.fullmatch(statement.text) if statement.hedge else None
    return replace(statement, text=with_capital(found[2])) if found and found[1] in summary else statement


def _with_rumours_whole(chosen: list[Statement], topic: Topic) -> list[Statement]:
    """ "Others say that he drowned" makes one fact with the rumour before it."""
    facts: list[Statement] = []
    for at, each in enumerate(chosen):
        goes_on = at and each.rank and each.hedge and chosen[at - 1] is each.previous and facts[-1].hedge
        if goes_on and _ANOTHER_VIEW.match(each.text) and len(facts[-1].text + each.text) < _LONGEST_FACT:
            facts[-1] = replace(facts[-1], text=f"{facts[-1].text} {each.text}")
        else:
            facts.append(_worded(each, topic))
    return facts


def recurring_labels(labels: Iterable[tuple[str, str]]) -> set[str]:
    """Given each label with its heading. "Current", under both "Clothes" and "Job", says nothing alone."""
    counts = Counter(label for label, _ in set(labels) if label)
    return {label for label, count in counts.items() if count > 1}


def _is_a_claim(statement: Statement, topic: Topic) -> bool:
    """Only a fact can carry a doubt, so every hedged sentence is one, but for the talk that fills a recap."""
    lexicon, text = topic.lexicon, statement.text
    is_talk = statement.is_quoted or not lexicon.words("first_person").isdisjoint(statement.words)
    if topic.type == "session" and (is_talk or not is_prose(statement, lexicon)):
        return False
    if is_listed(opening_label(statement), "navigation_labels", lexicon):
        return False
    return len(statement.words) > 2 and not (statement.is_links or text[-1] in ":?")


def _is_sound(statement: Statement, worth: Worth, topic: Topic, size: int) -> bool:
    if _is_of_another(statement, topic) or topic.has_stray_pronoun(statement):
        return False
    if statement.rank and worth.stands < _SOUND_IN_A_STORY and _leaves_it_out(statement, topic):
        return False
    if worth.stands >= SOUND:
        return True
    if statement.is_title or statement.text[0] in '"“' or not (size <= _FEW or statement.passage.secret):
        return False
    is_whole = statement.text[-1] == "." and statement.text[0].isupper()
    return worth.stands >= (_LIKELY if is_whole else _LIKELY_SCRAP) and not leans_back(statement.words, topic.lexicon)


def _leaves_it_out(statement: Statement, topic: Topic) -> bool:
    """ "Mira died young", on her father's page, is understood only by the sentence that says who she is."""
    if topic.type in TOLD_TYPES or topic.lexicon.language != "en" or topic.is_named_in(statement.words):
        return False
    is_of_someone = statement.text[0].isupper() and not is_common_word(statement.words[0])
    is_tied = "here" in statement.words or not topic.lexicon.words("third_person").isdisjoint(statement.words)
    return is_of_someone and not (is_tied or statement.text.partition(" ")[2][:1].isupper())


def _is_of_another(statement: Statement, topic: Topic) -> bool:
    """A jotting that hangs from a bullet, or stands among a group's members, is about whoever is named above it."""
    lexicon, words = topic.lexicon, statement.words
    if statement.label and topic.is_under_a_name(statement) and not topic.is_named_in(words):
        return True
    if statement.label or topic.is_named_in(words) or not is_common_word("".join(words[:1])):
        return False
    is_jotted = missing_subject(statement.text, lexicon) or (not has_verb(words, lexicon) and statement.text[-1] != ".")
    return is_listed(statement.heading, "member_labels", lexicon) or bool(statement.depth and is_jotted)


def is_new(words: list[str], known: list[set[str]]) -> bool:
    """Whether most of it is unsaid, and it is not just a short text again in a few more words."""
    gist = _gist(words) or set(words)
    for said in known:
        if (shared := len(gist & said)) >= _SAME_WORDS * len(gist):
            return False
        if shared > 3 and 2 * shared >= len(gist) and shared >= _SAME_WORDS * len(_gist(said)):
            return False
    return True


def _gist(words: Iterable[str]) -> set[str]:
    return {word for word in words if len(word) > 3 or word.isdecimal() or word in ("not", "no")}


def _is_a_tie_again(statement: Statement, known: list[set[str]], topic: Topic) -> bool:
    """ "Orr Vane - father", under "Relationships", where the summary has "Son of Orr Vane"."""
    if statement.rank or not is_listed(statement.heading, "tie_labels", topic.lexicon):
        return False
    ties = [_TIE.match(tie) for tie in statement.text.removeprefix(f"{statement.heading}: ").split("; ")]
    return all(tie and any(said.issuperset(words_in(tie[1])) for said in known) for tie in ties)


def needs_heading(statement: Statement, lexicon: Lexicon) -> bool:
    """As "Deep water" does under "Fears", and "The cook of Dun." under "Old Nan"."""
    heading, words = statement.heading, statement.words
    if not heading or ": " in heading or statement.label or statement.rank or statement.text.startswith(heading):
        return False
    if statement.is_item and is_listed(heading, "aim_labels", lexicon):
        return lexicon.words("third_person").isdisjoint(words[:1])  # else it would read as an order
    if heading[0].isdigit() and heading.count(" ") < 2 and len(words) > _FEW:
        return False  # a day's date, over a log
    is_clause = len(words) > 3 and not lexicon.words("finite_verbs").isdisjoint(words[1:])
    is_sentence = is_clause or len(words) > (5 if statement.text[-1] in ".!" else 11) or statement.text[-1] == "。"
    is_idle = any(is_listed(heading, name, lexicon) for name in ("describing_labels", "summary_labels"))
    return not (is_sentence or is_idle or name_key(heading) in " ".join(words))


def _worded(statement: Statement, topic: Topic) -> Statement:
    """With a heading that it needs, and without a label or an opener that joins it to nothing now."""
    text, label, lexicon = statement.text, statement.label, topic.lexicon
    if statement.hedge and (subject := _subject_above(statement, topic)):
        return replace(statement, text=f"{subject}: {text}")
    if label and not statement.rank and is_listed(label, "idle_labels", lexicon) and len(statement.words) > 2:
        text = statement.value
    opener, comma, rest = text.partition(", ")
    text = rest if comma and name_key(opener) in lexicon.words("connectives") else text
    is_headed = needs_heading(statement, lexicon)
    is_headed = is_headed and not (is_facet(statement.heading, lexicon) and missing_subject(statement.text, lexicon))
    text = f"{statement.heading}: {text}" if is_headed else text
    return statement if text == statement.text else replace(statement, text=text)


def _subject_above(statement: Statement, topic: Topic) -> str:
    """The label or heading that a sentence is about, where that is not the thing itself."""
    if topic.is_named_in(statement.words) or (statement.label and not statement.rank):
        return ""
    is_a_name = statement.label and not (is_facet(statement.label, topic.lexicon) or topic.is_in_title(statement.label))
    title = statement.label if is_a_name else statement.heading if topic.is_under_a_name(statement) else ""
    return title if set(words_in(title)).isdisjoint(set(statement.words) - {"the", "of"}) else ""


def worth_alone(text: str, topic: Topic, position: int = 0) -> Worth:
    """Of a property, or of a sentence that has left its text."""
    said = statements_of([Passage(text)], topic.lexicon)
    return worth_of(said[0] if said else Statement(".", Passage(text), 0), topic, position)


def worth_lending(facts: list[Fact], topic: Topic) -> list[Fact]:
    """Of the sentences that running text has about a name, the first few that read well away from it."""
    in_passing = Topic(topic.names, topic.lexicon, topic.type, host="session")

    def is_sound(text: str) -> bool:
        is_named = topic.is_named_in(words_in(text))  # else "he" was found to be the thing, as in its own text
        return (
            worth_alone(text, in_passing).stands >= _SOUND_IN_PASSING
            if is_named
            else worth_alone(text, topic).stands >= SOUND
        )

    best = list(islice((fact for fact in facts if is_sound(fact.text)), _MOST_LENT))
    return [fact for fact in facts if fact.reason or fact.speaker or fact.secret or fact in best]


def fact_of(statement: Statement) -> Fact:
    passage, hedge = statement.passage, statement.hedge
    text = statement.text.rstrip(";")
    is_half_quoted = sum(map(text.count, '"“”')) == 1 and not is_closed(text)  # one sentence of a quotation
    fact = Fact(as_sentence(text.strip('"“”') if is_half_quoted else text))
    fact.section, fact.locator, fact.secret = statement.section, passage.locator, passage.secret
    if hedge:
        fact.status, fact.reason = hedge.status, hedge.reason
    return fact


def holds_all(passages: list[Passage], statements: list[Statement]) -> bool:
    """Whether these statements carry every word and link of the text, so that no passage need repeat it."""
    if len(statements) > _MOST_FROM_TEXT or any(_STRUCTURE.search(passage.text) for passage in passages):
        return False
    if any(SECTION_JOINER in passage.section for passage in passages):
        return False  # a fact has room for one heading only
    written = "".join(plain(re.sub(r"^- ", "", passage.text, flags=re.M)) for passage in passages)
    return written.replace(" ", "") == "".join(statement.text for statement in statements).replace(" ", "")
