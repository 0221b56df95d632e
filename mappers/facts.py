"""Key facts: the few sentences of a text that say most, stand alone, and are said nowhere else in the chunk."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, takewhile

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.statements import SECTION_JOINER, Statement, statements_of, words_in
from lorefold.mappers.topic import Topic
from lorefold.mappers.wording import has_verb, is_listed, is_prose, is_scrawl, says_nothing
from lorefold.world.chunk import Fact, Passage
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, plain

MOST_FACTS = 12
_MOST_FROM_TEXT = 6
_MOST_SECRET = 3
_MOST_LENT = 4  # from one text
_MOST_TRIED = 16
_LONGEST_FACT = 320
_SAME_WORDS = 0.8
_TITLE = re.compile(r"[A-Z][\w'’]+(?: (?:of|the|[A-Z][\w'’]+))+(?: \(.*\))?\.")  # run in: "Gifts of the Deep."
_DEED = re.compile(r"[A-Z][a-z]+[^su\W]s (?:us|me|him|her|them|the|an?|[A-Z]\w+ to) ")  # "Leads us to the cellar."
_STRUCTURE = re.compile(r"\[\[|\]\(|`|~~|\[\^|^\||^> |^ +- |^\d+[.)] |^(?>.*?\*\*).*\*\*:?$", re.M)


def choose_facts(statements: list[Statement], room: int, topic: Topic, said: Iterable[str]) -> list[Statement]:
    """Every hedged claim, and the best of the rest, in the order of the text. `said` is what the chunk says already."""
    claims = ((at, each) for at, each in enumerate(statements) if each.hedge)
    chosen = {at: each for at, each in claims if _is_a_claim(each, topic)}
    known = [*(set(words_in(text)) for text in said), *(set(c.words) for c in chosen.values() if not c.passage.secret)]
    is_short = len(statements) <= _MOST_FROM_TEXT
    for secret, most in ((False, _MOST_FROM_TEXT), (True, _MOST_SECRET)):
        wanted = len(chosen) + min(room, most)
        for at in _by_promise(statements, secret, topic)[:_MOST_TRIED]:
            if len(chosen) >= wanted:
                break
            each = statements[at]
            if _is_fit(each, topic) and _is_new(each.words, known) and (worded := _worded(each, topic, is_short)):
                chosen[at] = worded
                known.append(set(each.words))
                room -= 1
    return [chosen[at] for at in sorted(chosen)]


def _is_a_claim(statement: Statement, topic: Topic) -> bool:
    if topic.type == "session" and not is_prose(statement, topic.lexicon):
        return False  # a question that the players asked themselves, or half of an aside
    return not (statement.is_links or statement.text[-1] == ":")


def _by_promise(statements: list[Statement], secret: bool, topic: Topic) -> list[int]:
    """Sentences that name the thing or open a paragraph go first, and each section gets its turn."""
    seen: dict[str, int] = {}
    costs = []
    for at, statement in enumerate(statements):
        if statement.passage.secret == secret and not statement.hedge:
            turn = seen[statement.heading] = seen.get(statement.heading, -1) + 1
            cost = min(statement.rank, 3) + 2 * bool(statement.depth) + 3 * statement.is_quoted + bool(statement.label)
            cost += (statement.text[-1] not in ".。") - 2 * topic.is_named_in(statement.words)
            cost += topic.type == "session" and statement.text[1:].islower()
            costs.append((cost + min(turn, 8) / 4, at))
    return [at for _, at in sorted(costs)]


def _is_fit(statement: Statement, topic: Topic) -> bool:
    lexicon, text, words = topic.lexicon, statement.text, statement.words
    if len(text) > _LONGEST_FACT or statement.is_title or says_nothing(words, lexicon):
        return False
    if topic.type == "session" and (len(words) < 5 or text.islower() or is_scrawl(text)):
        return False  # what is worth recalling of play has a name in it
    if topic.type == "session" and not _says_who(statement):
        return False
    if topic.addresses_the_reader(statement) or _is_bare_label(statement, lexicon):
        return False
    return is_prose(statement, lexicon) and not topic.is_rules(statement) and topic.stands_alone(statement)


def _says_who(statement: Statement) -> bool:
    """A jotting from play is often only a deed, as in "wants us to find the mule". A whole sentence has its subject."""
    text = statement.text
    is_named = f"|{text.partition(' ')[0].removesuffix(':')}" in statement.passage.text
    if text[-1] in ".!。" and not text[0].islower():
        return is_named or not _DEED.match(text)
    return (
        is_named or statement.words[0] in ("we", "the", "party", "pcs") or (statement.is_item and bool(statement.label))
    )


def _is_bare_label(statement: Statement, lexicon: Lexicon) -> bool:
    """A form's empty line, as in "Beliefs: Instincts", or a few words that only lead to the bullets under them."""
    words = statement.words
    if statement.has_children and len(words) < 5 and not statement.label:
        return not has_verb(words, lexicon)
    if len(words) < 7 and not (statement.label or statement.is_item) and _TITLE.fullmatch(statement.text):
        return True
    return len(words) < 3 and lexicon.is_topic(statement.value)


def _is_new(words: list[str], known: list[set[str]]) -> bool:
    gist = {word for word in words if len(word) > 3 or word.isdecimal() or word in ("not", "no")} or set(words)
    return max(map(len, map(gist.intersection, known)), default=-1) < _SAME_WORDS * len(gist)


def _worded(statement: Statement, topic: Topic, is_short: bool) -> Statement | None:
    """The statement, under its heading if it needs that to be understood; None if it needs more than that."""
    lexicon, words, heading = topic.lexicon, statement.words, statement.heading
    is_clause = len(words) > 3 and not lexicon.words("finite_verbs").isdisjoint(words[1:])
    is_sentence = is_clause or (len(words) > 5 and statement.text[-1] in ".!") or statement.text[-1] == "。"
    has_own_subject = is_sentence and words[0] not in lexicon.words("function_words") and not words[0].endswith("ly")
    if is_clause and not statement.depth and heading and name_key(heading) in " ".join(words[:6]):
        return statement  # it says for itself what its heading is about
    if topic.is_under_another(statement):
        is_whole = (has_own_subject or words[0] == "the") and (is_clause or topic.is_named_in(words))
        return _from_under_another(statement, topic, is_whole and not (statement.rank or statement.depth))
    if (statement.label and not statement.rank) or (len(words) > 2 and topic.is_subject_of(statement)):
        return statement
    if statement.rank and not (is_short or has_own_subject or topic.is_named_in(words)):
        return None  # in a long text, the middle of a paragraph leans on its start
    if is_sentence or not heading or is_listed(heading, "describing_labels", lexicon):
        return statement if len(words) > 2 or (is_short and len(words) > 1) else None
    return (
        None if statement.rank or topic.type == "session" else replace(statement, text=f"{heading}: {statement.text}")
    )


def _from_under_another(statement: Statement, topic: Topic, is_whole: bool) -> Statement | None:
    lexicon, words = topic.lexicon, statement.words
    if not lexicon.words("third_person").isdisjoint(words[1:]) and statement.heading not in statement.text:
        return None  # "him" may be whoever the heading names
    if not (is_whole or (len(words) > 2 and topic.is_subject_of(statement))):
        return None
    if words[0] in lexicon.words("articles") | lexicon.words("numerals") and _is_phrase(words, lexicon):
        return replace(statement, text=f"{statement.heading}: {statement.value}")  # it says what the heading names
    return replace(statement, text=statement.value) if lexicon.is_topic(statement.label) else statement


def _is_phrase(words: list[str], lexicon: Lexicon) -> bool:
    """As "The cook at the mill" is: nothing before its first small word can be a verb."""
    head = list(takewhile(lambda word: word not in lexicon.words("phrase_joiners"), words))
    return len(head) < 5 and not has_verb(words, lexicon) and not any(word.endswith(("s", "ed")) for word in head[2:])


def worth_lending(facts: list[Fact], topic: Topic) -> list[Fact]:
    """Of the sentences that running text has about a name, the first few that read well away from it."""

    def reads_well(fact: Fact) -> bool:
        said = statements_of([Passage(fact.text)], topic.lexicon)
        return len(said) == 1 and not is_scrawl(fact.text) and _is_fit(said[0], topic) and topic.is_subject_of(said[0])

    best = list(islice(filter(reads_well, facts), _MOST_LENT))
    return [fact for fact in facts if fact.reason or fact.speaker or fact.secret or fact in best]


def fact_of(statement: Statement) -> Fact:
    passage, hedge = statement.passage, statement.hedge
    fact = Fact(as_sentence(statement.text.rstrip(";")))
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
