"""The thing that a text is about, and whether a sentence has it for its subject."""

from __future__ import annotations

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement
from lorefold.decide.sentences.wording import has_verb, is_facet
from lorefold.decide.words.words import words_in
from lorefold.world.names import name_key

TOLD_TYPES = ("lore", "session", "event", "quest", "conflict")  # their text tells of them without naming them
_OF_MANY = ("creature", "culture", "item")  # their text speaks of them in the plural too
_IT = frozenset({"it", "its"})
_LOOK_BACK = 8  # sentences
_EARLY = 8  # words


class Topic:
    """`type` is empty while that is still to be decided. `host` is the type of the text, if it is another thing's."""

    def __init__(self, names: list[str], lexicon: Lexicon, type: str = "", host: str = "") -> None:
        self.names, self.lexicon, self.type, self.host = names, lexicon, type, host
        self.name_words = words = {word for name in names for word in name_key(name).split()}
        self.own_words = words - lexicon.words("function_words") or words
        if type in _OF_MANY:
            self.own_words = self.own_words | {f"{word}s" for word in self.own_words}
        self._openers = tuple(f"{name.removeprefix('The ')} " for name in names if "'" in name or "’" in name)
        self._third_person = lexicon.words("third_person")
        self._pronouns = (lexicon.words(f"pronouns_of_{type}") or _IT) if type else self._third_person

    def is_named_in(self, words: list[str]) -> bool:
        return not self.own_words.isdisjoint(words)

    def is_in_title(self, title: str) -> bool:
        return not self.own_words.isdisjoint(name_key(title).split())

    def is_under_another(self, statement: Statement) -> bool:
        """Whether it hangs from a bullet or heading that is about something else, which it leaves unsaid."""
        heading = statement.heading
        if statement.depth or not heading or self.type == "session":
            return bool(statement.depth)
        return not (is_facet(heading, self.lexicon) or self.is_in_title(heading))

    def is_under_a_name(self, statement: Statement) -> bool:
        """Whether its heading is plainly the name of another thing, as "Captain Orr" on a town's page is."""
        heading, words = statement.heading, statement.heading.split()
        if not 0 < len(words) < 6 or self.type in TOLD_TYPES or is_facet(heading, self.lexicon):
            return False
        is_ordinary = all(map(words_in(self.lexicon).is_ordinary, name_key(heading).split()))
        return not (is_ordinary or self.is_in_title(heading))

    def is_subject_of(self, statement: Statement, look_back: int = _LOOK_BACK) -> bool:
        """Whether it opens with the thing's name, or with a pronoun or "this town" that stands for it."""
        words = statement.words
        if self._opens_with_name(words) or self._opens_with_whole_name(statement):
            return True
        if pronoun := next((word for word in words[:3] if word in self._third_person), ""):
            return self._is_meant_by(pronoun, statement, look_back)
        return self._is_called_by_kind(words) and self._is_in_mind(statement, look_back)

    def _opens_with_whole_name(self, statement: Statement) -> bool:
        """Words alone do not show it of "Orr's Rest", since a sentence's words part the owner from the "s"."""
        return statement.value.removeprefix("The ").startswith(self._openers)

    def has_stray_pronoun(self, statement: Statement) -> bool:
        """Whether an early "he" or "they" stands for someone whom only an earlier sentence names."""
        words, lexicon = statement.words[:_EARLY], self.lexicon
        at = next((at for at, word in enumerate(words) if word in self._third_person and word not in _IT), None)
        if at is None or lexicon.language != "en" or (statement.label and not statement.rank):
            return False
        before = words[:at]
        if self.is_named_in(before) or any(map(lexicon.word, before)) or _has_name(statement, at):
            return False
        is_group = words[at].startswith("the") and any(word.endswith("s") and len(word) > 3 for word in before)
        is_named = bool(before) and not words_in(lexicon).is_ordinary(before[0])
        if is_group or is_named or words[at + 1 : at + 2] == ["say"]:
            return False
        return self.type in TOLD_TYPES or not self._is_meant_by(words[at], statement, _LOOK_BACK)

    def _opens_with_name(self, words: list[str]) -> bool:
        """Perhaps after an article, a title or "the city of"."""
        if not self.is_named_in(words[:5]):
            return False
        lexicon, own, end = self.lexicon, self.own_words, 0
        while (word := words[end]) not in own:
            is_small = word == "of" or word in lexicon.words("articles")
            if not (is_small or word in lexicon.words("titles") or lexicon.word(word)):
                return False
            end += 1
        if end > 1 and words[0] in lexicon.words("indefinite_articles"):
            return False
        while end < len(words) and words[end] in own:
            end += 1
        kind = lexicon.word(words[end]) if self.type == "character" and words[0] == "the" and end < len(words) else None
        return not (kind and kind.type != self.type and not kind.plural)  # "The Vane family" is not Mira Vane

    def _is_called_by_kind(self, words: list[str]) -> bool:
        if words[:2] == ["this", "is"]:
            return not self.lexicon.words("articles").isdisjoint(words[2:3])
        if "s" in words[2:4]:
            return False
        kinds = map(self.lexicon.word, words[1:4]) if words[:1] in (["this"], ["these"], ["the"]) else ()
        return any(kind and kind.type == (self.type or kind.type) for kind in kinds)

    def _is_meant_by(self, pronoun: str, statement: Statement, look_back: int) -> bool:
        before = statement.previous.words if statement.previous else []
        # After a sentence that brings in others, "they" is no longer one person.
        is_several = pronoun.startswith("the") and not {"and", "with", "he", "she", "his", "her"}.isdisjoint(before)
        if pronoun not in self._pronouns or (self.type == "character" and is_several):
            return False
        return self._is_in_mind(statement, look_back)

    def _is_in_mind(self, statement: Statement, look_back: int) -> bool:
        """A reader takes a pronoun for the thing itself, until a sentence opens with another name."""
        before, lexicon = statement.previous, self.lexicon
        if before is None or (not statement.rank and statement.is_item and not statement.depth):
            return not (self.host or self.is_under_another(statement))
        if not look_back or (statement.rank and statement.label and not is_facet(statement.label, lexicon)):
            return False
        words = before.words
        if self.is_named_in(words[:12]) or (before.previous is None and not has_verb(words[:6], lexicon)):
            return self._opens_with_name(words) or not (self.host or self.is_under_another(statement))
        opens_plainly = not lexicon.words("function_words").isdisjoint(words[:1]) and not _has_name(before, 4)
        if before.label or (self.type == "character" and opens_plainly):
            return self._is_in_mind(before, look_back - 1)
        return self.is_subject_of(before, look_back - 1)


def _has_name(statement: Statement, before: int) -> bool:
    return any(word[:1].isupper() for word in statement.value.split(" ", before)[1:before])
