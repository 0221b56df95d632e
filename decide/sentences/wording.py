"""What the wording of a sentence or a heading shows, whatever it is about. The words are in `vocabulary/facts.yaml`."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import takewhile

from lorefold.decide.kinds.clues import session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement
from lorefold.world.names import name_key

_MACHINERY = re.compile(
    r"</?[a-z][^<>]*>|\{[{\"]|<%|%[A-Z_]+%|https?://|\w::"
    r"|\w=['\"]|(?:^|: |#\S{1,80} )#[^\W\d]|\?\?|___|\.(?:png|jpe?g|webp)\b(?! [a-z]+ )"
)
_ODD_SIGN = re.compile(r"""[()“”"<{:#?_=.%]""")  # most sentences have none, and need no closer look
_INCHES = re.compile(r"""\d['’] ?\d\d?["”]""")
_GAME_NUMBERS = re.compile(
    r"\b(?:\d*d(?:[468]|1[02]|20|100)|(?:DC|HP|AC|XP|CR):? ?\d+|\d+ [HX]P)\b|\+\d+ (?:to hit|dmg)|\d/day\b"
)
_SIGN_OF_NUMBERS = re.compile(r"d\d|\+\d|/day|HP|XP|AC|DC|CR")  # much quicker, and misses none of those
_SCRAWL = re.compile(
    r"[→⇒]|[-=]>|[!?]{2}|\(\?\)|\b[A-Z]{3,}\W+[A-Z]{3,}\b|([A-Za-z])\1\1(?<!III)|[\U0001f000-\U0001faff]"
)
_SIGN_OF_SCRAWL = re.compile(r"[>!?A-Z](?:(?<![A-Z])|[A-Z]{2})")  # in ASCII; it misses only a tripled letter
_TRIPLED = re.compile(r"(.)\1\1")
_WRITTEN_ON = re.compile(r"(?:Created|Updated|Posted|Edited)\b.{0,24}\b20\d\d\W*")
LONGEST_TIDY = 240  # characters
_UNFINISHED = (":", "?", "-", "–", "—", "?!", "...", " and", " the", " a", " is", " are", " was")


class Phrases:
    """A list of the vocabulary, to be looked for among the words of a sentence."""

    def __init__(self, entries: frozenset[str]) -> None:
        self._by_first_word: dict[str, list[list[str]]] = {}
        self._longest_words = frozenset(max(entry.split(), key=len) for entry in entries)
        for phrase in sorted(map(str.split, entries), key=len, reverse=True):
            self._by_first_word.setdefault(phrase[0], []).append(phrase)

    def length_at(self, words: list[str], at: int = 0) -> int:
        """The number of words in the longest phrase that starts here, or 0."""
        phrases = self._by_first_word.get(words[at], ()) if at < len(words) else ()
        for phrase in phrases:
            if words[at : at + len(phrase)] == phrase:
                return len(phrase)
        return 0

    def are_in(self, words: list[str]) -> bool:
        if self._longest_words.isdisjoint(words):  # these are rarer than first words, such as "the"
            return False
        return any(self.length_at(words, at) for at, word in enumerate(words) if word in self._by_first_word)


@lru_cache(maxsize=256)
def phrases(lexicon: Lexicon, *names: str) -> Phrases:
    return Phrases(frozenset().union(*map(lexicon.words, names)))


@lru_cache(maxsize=1 << 12)
def is_listed(title: str, name: str, lexicon: Lexicon) -> bool:
    """Whether a label or a path of headings, or a part of one, is in the vocabulary's list of this name."""
    return not lexicon.words(name).isdisjoint(map(name_key, (title, *re.split("[/&]", title))))


@lru_cache(maxsize=256)  # the sentences of a section all ask the same
def _any_listed(titles: tuple[str, ...], name: str, lexicon: Lexicon) -> bool:
    return any(title and is_listed(title, name, lexicon) for title in titles)


@lru_cache(maxsize=1 << 12)
def is_facet(title: str, lexicon: Lexicon) -> bool:
    """ "Early life" and "Known associates" are sides of the thing itself, and "Captain Pike" is not."""
    kind = lexicon.category(title)
    forms = [form for word in name_key(title).split() for form in (word, word.removesuffix("s"))]
    has_topic = any(not lexicon.words(name).isdisjoint(forms) for name in ("topics", "lead_topics", "summary_labels"))
    return has_topic or session_number(title) is not None or bool(kind and kind.plural) or lexicon.is_topic(title)


def is_prose(statement: Statement, lexicon: Lexicon) -> bool:
    """Whether it says something of the world, as links, markup, questions and remarks on the page do not."""
    text = statement.text
    if statement.is_links or text.endswith(_UNFINISHED) or not any(map(str.isalpha, statement.value)):
        return False
    is_odd = not text[0].isalnum() or _ODD_SIGN.search(text.removesuffix("."))
    if (text.endswith(" of") and len(statement.words) < 10) or (is_odd and _is_ill_formed(text)):
        return False
    if text[-1] == "]" and statement.value[:1] == "[":
        return False  # "[To be filled in]"
    if len(text) < 44 and _WRITTEN_ON.fullmatch(text):
        return False
    if _any_listed(
        (opening_label(statement), statement.heading, statement.passage.section), "navigation_labels", lexicon
    ):
        return False
    return not phrases(lexicon, "page_phrases").are_in(statement.words)


def opening_label(statement: Statement) -> str:
    """Also where its author did not mark it as one."""
    return statement.label or statement.text[:20].rpartition(":")[0]


def _is_ill_formed(text: str) -> bool:
    openers = "\"“'‘~¿¡" + "(" * (not text.rstrip(".").endswith(")"))
    return not (is_closed(text) and (text[0].isalnum() or text[0] in openers)) or bool(_MACHINERY.search(text))


def is_closed(text: str) -> bool:
    """Whether each bracket and quotation that it opens also ends in it."""
    text = _INCHES.sub("", text) if "'" in text or "’" in text else text
    return text.count("(") == text.count(")") and text.count("“") == text.count("”") and not text.count('"') % 2


def is_scrawl(text: str) -> bool:
    """As notes taken in play often are, with arrows, shouts and sentences that run on."""
    if len(text) > LONGEST_TIDY:
        return True
    may_be = not text.isascii() or _SIGN_OF_SCRAWL.search(text) or _TRIPLED.search(text)
    return bool(may_be and _SCRAWL.search(text))


def has_game_numbers(statement: Statement, lexicon: Lexicon) -> bool:
    titles = (statement.passage.section, statement.label, statement.heading)
    if _any_listed(titles, "rules_labels", lexicon):
        return True
    return bool(_SIGN_OF_NUMBERS.search(statement.text) and _GAME_NUMBERS.search(statement.text))


def says_nothing(words: list[str], lexicon: Lexicon) -> bool:
    if len(words) < 4 and lexicon.words("third_person").issuperset(words[:2]) and len(words) > 1:
        return True  # "she/her"
    return len(words) < 3 and any(" ".join(words) in lexicon.words(name) for name in ("blanks", "empty_values"))


def has_verb(words: list[str], lexicon: Lexicon) -> bool:
    """Whether the first clause has one of the verbs that no phrase can hold, such as "is" and "would"."""
    clause = takewhile(lambda word: word not in lexicon.words("clause_openers"), words)
    return not lexicon.words("finite_verbs").isdisjoint(list(clause))


def leans_back(words: list[str], lexicon: Lexicon) -> bool:
    """Whether it opens as "However" does, or points as "this debt" does."""
    opens = phrases(lexicon, "dependent_openers", "leaning_phrases").length_at(words) and words[0] != "there"
    return bool(opens) or phrases(lexicon, "pointing_words").are_in(words)
