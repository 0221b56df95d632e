"""How a sentence bears on the thing that its text is about: whether it names it, defines it, or can stand alone."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import takewhile

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.statements import Statement
from lorefold.world.names import name_key, phrase_key

_MACHINERY = re.compile(
    r"</?[a-z][^<>]*>|\{\{|\{\"|<%|https?://|\w::|(?:^|\s)#[^\W\d]|\?\?|_{3}|\.(?:png|jpe?g|webp|md)\b"
)
_GAME_NUMBERS = re.compile(
    r"\b(?:\d*d(?:4|6|8|10|12|20|100)\b|DC ?\d|(?:HP|AC|XP|CR):? \d|\d (?:HP|XP)\b)|\+\d+ to hit"
)
_ASIDE = re.compile(r" ?\([^()]*\)|, [^,]{1,80},(?= (?:is|was|are|were) )")
_RULED_TYPES = ("spell", "item", "lore")
_IT = frozenset({"it", "its"})
_LOOK_BACK = 12


def words_of(statement: Statement) -> list[str]:
    """As `name_key` has them, but with a leading "the", and with "Mira's" as "mira s"."""
    return phrase_key("- " + statement.value.replace("'s ", " s ").replace("’s ", " s ")).split()


@lru_cache(maxsize=1 << 12)
def is_listed(title: str, name: str, lexicon: Lexicon) -> bool:
    """Whether a label or a path of headings, or a part of one, is in the vocabulary's list of this name."""
    return not lexicon.words(name).isdisjoint(map(name_key, (title, *re.split("[/&]", title))))


class Topic:
    """The thing that a text is about. `type` is empty while that is still to be decided."""

    def __init__(self, names: list[str], lexicon: Lexicon, type: str = "") -> None:
        self.names, self.lexicon, self.type = names, lexicon, type
        words = {word for name in names for word in name_key(name).split()}
        self._own = words - lexicon.words("function_words") or words
        self._pronouns = lexicon.words(f"pronouns_of_{type}" if type else "third_person") or _IT

    def is_named_in(self, words: list[str]) -> bool:
        return not self._own.isdisjoint(words)

    def is_named_by(self, statement: Statement) -> bool:
        """Quick, and a little generous."""
        text = statement.text.lower()
        return any(word in text for word in self._own if len(word) > 3)

    def is_prose(self, statement: Statement) -> bool:
        """Whether it says something of the world, as links, markup, questions and remarks on the page do not."""
        text, lexicon = statement.text, self.lexicon
        if (
            statement.is_links
            or text[-1] in ":?,-–—"
            or text.endswith(("?!", "...", " and", " the", " a"))
            or _MACHINERY.search(text)
        ):
            return False
        if not (text[0].isalnum() or text[0] in "\"“'‘~¿¡") or not any(map(str.isalpha, statement.value)):
            return False
        if any(
            is_listed(title, "navigation_labels", lexicon)
            for title in (statement.label, statement.heading, statement.passage.section)
        ):
            return False
        is_balanced = text.count("(") == text.count(")") and text.count("“") == text.count("”")
        return is_balanced and not text.count('"') % 2 and not _phrases("page_phrases", lexicon).search(text.lower())

    def is_rules(self, statement: Statement) -> bool:
        """Dice and the like, which say what a spell or an item is, but not who a person is."""
        if self.type in _RULED_TYPES:
            return False
        return is_listed(statement.passage.section, "rules_labels", self.lexicon) or bool(
            _GAME_NUMBERS.search(statement.text)
        )

    def is_under_another(self, statement: Statement) -> bool:
        """Whether it hangs from a bullet or heading that is about something else, which it leaves unsaid."""
        heading = statement.heading
        if statement.depth or not heading or self.type == "session":
            return bool(statement.depth)
        return not (_is_aspect(heading, self.lexicon) or self.is_named_in(name_key(heading).split()))

    def is_subject_of(self, statement: Statement, look_back: int = _LOOK_BACK) -> bool:
        """Whether it opens with the thing's name, or with a pronoun or "this town" that stands for it."""
        words = words_of(statement)
        if self._subject_length(words):
            return True
        pronoun = next((word for word in words[:3] if word in self.lexicon.words("third_person")), "")
        if pronoun:
            return self._is_meant_by(pronoun, statement, look_back)
        return self._is_called_by_kind(words) and self._is_in_mind(statement, look_back)

    def _subject_length(self, words: list[str]) -> int:
        """How many words the name takes at the start, with an article, a title or "the city of"."""
        start = next((at for at, word in enumerate(words[:5]) if word in self._own), None)
        if start is None:
            return 0
        lexicon = self.lexicon
        for word in words[:start]:
            if not (
                word in lexicon.words("articles")
                or word == "of"
                or word in lexicon.words("titles")
                or lexicon.word(word)
            ):
                return 0
        if words[0] in lexicon.words("indefinite_articles") and start > 1:
            return 0
        return next((at for at in range(start, len(words)) if words[at] not in self._own), len(words))

    def _is_called_by_kind(self, words: list[str]) -> bool:
        kinds = (self.lexicon.word(word) for word in words[1:4]) if words[:1] in (["this"], ["these"], ["the"]) else ()
        return any(kind and kind.type == (self.type or kind.type) for kind in kinds) or (
            words[:2] == ["this", "is"] and not self.lexicon.words("articles").isdisjoint(words[2:3])
        )

    def _is_in_mind(self, statement: Statement, look_back: int) -> bool:
        """A reader takes a pronoun for the thing itself, until a sentence opens with another name."""
        before = statement.previous
        if before is None or (not statement.rank and statement.is_item and not statement.depth):
            return not self.is_under_another(statement)
        if not look_back or (statement.rank and statement.label and not _is_aspect(statement.label, self.lexicon)):
            return False
        if self.is_subject_of(before, look_back - 1):
            return True
        words = words_of(before)
        is_fragment = not before.rank and self.lexicon.words("finite_verbs").isdisjoint(words[:6])
        if self.is_named_in(words[:12]) or (is_fragment and before.previous is None):
            return not self.is_under_another(statement)
        has_names = any(word[:1].isupper() for word in before.value.split()[1:4])
        is_plain = (
            self.type == "character"
            and not has_names
            and words[:1]
            and words[0] in self.lexicon.words("function_words")
        )
        return bool(is_plain or before.label) and self._is_in_mind(before, look_back - 1)

    def is_defined_by(self, statement: Statement) -> bool:
        """As by "Dun, the old capital, is a walled town" and "She was the reeve"."""
        words = phrase_key(
            "- " + _ASIDE.sub("", statement.value[:240]).replace("'s ", " s ").replace("’s ", " s ")
        ).split()
        lexicon = self.lexicon
        verbs, articles = lexicon.words("defining_verbs") | lexicon.words("copulas"), lexicon.words("articles")
        length = self._subject_length(words)
        for at in range(length or 1, min(len(words) - 1, length + 6 if length else 4)):
            if words[at] == "s" or words[0] in ("his", "her", "its", "their"):
                return False
            size = 2 if " ".join(words[at : at + 2]) in verbs else int(words[at] in verbs)
            if size:
                after = words[at + size : at + size + 3]
                is_noun = not articles.isdisjoint(after[:2]) or "one" in after[:1] or any(map(lexicon.word, after))
                return is_noun and bool(length or self.is_subject_of(statement))
        return False

    def is_about_another(self, statement: Statement) -> bool:
        """Whether it is a clause whose subject is something else, and which does not so much as name the thing."""
        words = words_of(statement)
        verbs = self.lexicon.words("finite_verbs")
        has_subject = words[0] not in self._pronouns and not verbs.isdisjoint(first_clause(words[1:7]))
        return has_subject and not (self.is_named_in(words) or self.is_subject_of(statement))

    def is_instruction(self, words: list[str]) -> bool:
        """As to the one who runs the game: "Ask where they camp"."""
        return not self.lexicon.words("instruction_verbs").isdisjoint(words[:1]) and not self.is_named_in(words[:1])

    def stands_alone(self, statement: Statement) -> bool:
        """Whether a reader who knows only whose fact it is will take it rightly."""
        lexicon, words = self.lexicon, words_of(statement)
        if not words or statement.is_quoted or not lexicon.words("first_person").isdisjoint(words[:6]):
            return False
        opening = " ".join(words[:4])
        if words[0] in lexicon.words("dependent_openers") or _phrases("leaning_phrases", lexicon).match(opening):
            return self._is_called_by_kind(words) and self.is_subject_of(statement)
        if self.is_instruction(words):
            return False
        pointing = lexicon.words("pointing_words")
        for at, word in enumerate(words[:12]):
            if (word in pointing and words[at + 1 : at + 2] != ["day"]) or " ".join(words[at : at + 2]) in pointing:
                return self._is_called_by_kind(words[at:]) and self._is_in_mind(statement, _LOOK_BACK)
            if word in lexicon.words("third_person") and not self._has_noun_before(statement, at, words):
                return self._is_meant_by(word, statement, _LOOK_BACK)
        return True

    def _is_meant_by(self, pronoun: str, statement: Statement, look_back: int) -> bool:
        if pronoun not in self._pronouns:
            return False
        if self.type == "character" and pronoun.startswith("the") and (before := statement.previous):
            # After a sentence that brings in others, "they" is no longer one person.
            words = words_of(before)
            if not {"and", "with", "he", "she", "his", "her"}.isdisjoint(words):
                return False
        return self._is_in_mind(statement, look_back)

    def _has_noun_before(self, statement: Statement, at: int, words: list[str]) -> bool:
        """Whether something earlier in the sentence can be what a pronoun stands for."""
        if not at or (at < 5 and words[at] in ("him", "them")):
            return False
        opens_with_clause = words[0] in self.lexicon.words("function_words") - self.lexicon.words("articles")
        has_name = any(word[:1].isupper() for word in statement.value.split()[1:at])
        return has_name or not (opens_with_clause or words[0].endswith(("ly", "ing")))


def first_clause(words: list[str]) -> list[str]:
    return list(takewhile(lambda word: word not in ("who", "that", "which", "where", "whose", "but"), words))


@lru_cache(maxsize=1 << 12)
def _is_aspect(title: str, lexicon: Lexicon) -> bool:
    """ "Early life" and "Known information" are sides of the thing itself, and "Captain Pike" is not."""
    topics = lexicon.words("topics") | lexicon.words("lead_topics") | lexicon.words("summary_labels")
    words = name_key(title).split()
    if (kind := lexicon.category(title)) and kind.plural:
        return True
    return lexicon.is_topic(title) or any(word in topics or word.removesuffix("s") in topics for word in words)


@lru_cache(maxsize=64)
def _phrases(name: str, lexicon: Lexicon) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(lexicon.words(name))).replace(' ', '[ -]')})\b")
