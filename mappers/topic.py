"""How a sentence bears on the thing that its text is about: whether it names it, defines it, or can stand alone."""

from __future__ import annotations

import re
from itertools import takewhile

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.statements import Statement, words_in
from lorefold.mappers.wording import has_game_numbers, has_verb, is_aspect, phrases
from lorefold.world.names import name_key

_ASIDE = re.compile(r" ?\([^()]*\)|(?:, [^,]{1,80},| ?—[^—]{1,80}—)(?= (?:is|was|are|were) )")
_SPEAKER = re.compile(r"\b[a-z]+,? I [a-z]")  # and not "Aldo I ruled"
_RULED_TYPES = ("spell", "item", "lore")
_IT = frozenset({"it", "its"})
_LOOK_BACK = 8  # sentences


class Topic:
    """The thing that a text is about. `type` is empty while that is still to be decided."""

    def __init__(self, names: list[str], lexicon: Lexicon, type: str = "") -> None:
        self.names, self.lexicon, self.type = names, lexicon, type
        words = {word for name in names for word in name_key(name).split()}
        self._own = words - lexicon.words("function_words") or words
        self._third_person = lexicon.words("third_person")
        self._pronouns = (lexicon.words(f"pronouns_of_{type}") or _IT) if type else self._third_person

    def is_named_in(self, words: list[str]) -> bool:
        return not self._own.isdisjoint(words)

    def is_rules(self, statement: Statement) -> bool:
        """Dice and the like say what a spell or an item is, but not who a person is."""
        return self.type not in _RULED_TYPES and has_game_numbers(statement, self.lexicon)

    def is_instruction(self, statement: Statement) -> bool:
        """As to the one who runs the game: "Ask where they camp"."""
        opener = statement.words[:1]
        return not (self.lexicon.words("instruction_verbs").isdisjoint(opener) or self.is_named_in(opener))

    def addresses_the_reader(self, statement: Statement) -> bool:
        """ "You" is whoever casts a spell or holds an item. Elsewhere it is read aloud, or is advice."""
        is_ruled = self.type in (*_RULED_TYPES, "quest", "session")
        return not (is_ruled or self.lexicon.words("second_person").isdisjoint(statement.words[:6]))

    def is_under_another(self, statement: Statement) -> bool:
        """Whether it hangs from a bullet or heading that is about something else, which it leaves unsaid."""
        heading = statement.heading
        if statement.depth or not heading or self.type == "session":
            return bool(statement.depth)
        return not (is_aspect(heading, self.lexicon) or self.is_named_in(name_key(heading).split()))

    def is_subject_of(self, statement: Statement, look_back: int = _LOOK_BACK) -> bool:
        """Whether it opens with the thing's name, or with a pronoun or "this town" that stands for it."""
        words = statement.words
        if self._subject_length(words):
            return True
        if pronoun := next((word for word in words[:3] if word in self._third_person), ""):
            return self._is_meant_by(pronoun, statement, look_back)
        return self._is_called_by_kind(words) and self._is_in_mind(statement, look_back)

    def is_defined_by(self, statement: Statement) -> bool:
        """As by "Dun, the old capital, is a walled town" and "She was the reeve"."""
        text, lexicon = statement.value, self.lexicon
        words = words_in(_ASIDE.sub("", text[:240])) if "(" in text or "," in text or "—" in text else statement.words
        verbs, length = phrases(lexicon, "defining_verbs", "copulas"), self._subject_length(words)
        if words[:1] in (["is"], ["was"]) and words[1:2] in (["a"], ["an"], ["the"]):
            return not self.is_under_another(statement)  # a jotting that leaves its subject out
        for at in range(length or 1, min(len(words) - 1, length + 6 if length else 4)):
            if words[at] == "s" or words[0] in ("his", "her", "its", "their"):
                return False
            if size := verbs.length_at(words, at):
                after = words[at + size : at + size + 3]
                is_noun = not lexicon.words("articles").isdisjoint(after[:2]) or after[:1] == ["one"]
                if not lexicon.words("phrase_joiners").isdisjoint(after[:1]):
                    return False  # "was near the top"
                return (is_noun or any(map(lexicon.word, after))) and bool(length or self.is_subject_of(statement))
        return False

    def is_described_by(self, statement: Statement) -> bool:
        """Whether it is a phrase that says what the thing is, as "Dive bar by the docks" does."""
        lexicon, words = self.lexicon, statement.words
        if self.type == "session" or not words or words[0] in self._third_person:
            return False
        if statement.rank > (words[0] in lexicon.words("indefinite_articles")):
            return False
        if self.is_under_another(statement) or has_verb(words[:10], lexicon):
            return False
        head = words[:1] + list(takewhile(lambda word: word not in lexicon.words("phrase_joiners"), words[1:6]))
        kinds = [kind.type for word in head if word != "home" and (kind := lexicon.word(word))]
        kinds += ["character"] * (not lexicon.words("peoples").isdisjoint(head))
        before, is_indefinite = statement.previous, words[0] in lexicon.words("indefinite_articles")
        if before is None and not (statement.is_title and self.is_named_in(words)):
            return bool(kinds) or is_indefinite
        # Among whole paragraphs, one that opens with a kind is a sentence whose verb is not on our list.
        is_jotted = statement.is_item or statement.text[-1] != "." or before is None or before.text[-1] != "."
        return self.type in kinds and (is_jotted or is_indefinite)

    def is_passed_over_by(self, statement: Statement) -> bool:
        """Whether it is a clause whose subject is something else, and which does not so much as name the thing."""
        words = statement.words
        has_subject = self._pronouns.isdisjoint(words[:1]) and has_verb(words[1:7], self.lexicon)
        # A place or a thing may be called by its kind, or by another spelling. One person is too like another for that.
        is_of_kind = self.type != "character" and any(
            k and k.type == self.type for k in map(self.lexicon.word, words[:8])
        )
        return has_subject and not (is_of_kind or self.is_named_in(words) or self.is_subject_of(statement))

    def stands_alone(self, statement: Statement) -> bool:
        """Whether a reader who knows only whose fact it is will take it rightly."""
        lexicon, words = self.lexicon, statement.words
        if not words or statement.is_quoted or not lexicon.words("first_person").isdisjoint(words[:6]):
            return False
        if self.type != "session" and " I " in statement.text and _SPEAKER.search(statement.text):
            return False
        if phrases(lexicon, "dependent_openers", "leaning_phrases").length_at(words):
            return self._is_called_by_kind(words) and self.is_subject_of(statement)
        if self.is_instruction(statement):
            return False
        pointing, opening = phrases(lexicon, "pointing_words"), words[:12]
        may_point = pointing.are_in(opening)
        for at, word in enumerate(opening):
            if may_point and pointing.length_at(words, at) and words[at : at + 2] != ["this", "day"]:
                return self._is_called_by_kind(words[at:]) and self._is_in_mind(statement, _LOOK_BACK)
            if word in self._third_person and not self._has_noun_before(statement, at):
                return self._is_meant_by(word, statement, _LOOK_BACK)
        return True

    def _subject_length(self, words: list[str]) -> int:
        """How many words the name takes at the start, with an article, a title or "the city of"."""
        if not self.is_named_in(words[:5]):
            return 0
        lexicon, own, end = self.lexicon, self._own, 0
        while (word := words[end]) not in own:
            is_small = word == "of" or word in lexicon.words("articles")
            if not (is_small or word in lexicon.words("titles") or lexicon.word(word)):
                return 0
            end += 1
        if end > 1 and words[0] in lexicon.words("indefinite_articles"):
            return 0
        while end < len(words) and words[end] in own:
            end += 1
        kind = lexicon.word(words[end]) if self.type == "character" and words[0] == "the" and end < len(words) else None
        return 0 if kind and kind.type != self.type and not kind.plural else end  # "The Vane family" is not Mira Vane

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
            return not self.is_under_another(statement)
        if not look_back or (statement.rank and statement.label and not is_aspect(statement.label, lexicon)):
            return False
        words = before.words
        if self.is_named_in(words[:12]) or (before.previous is None and not has_verb(words[:6], lexicon)):
            return bool(self._subject_length(words)) or not self.is_under_another(statement)
        opens_plainly = not lexicon.words("function_words").isdisjoint(words[:1]) and not _has_name(before, 4)
        if before.label or (self.type == "character" and opens_plainly):
            return self._is_in_mind(before, look_back - 1)
        return self.is_subject_of(before, look_back - 1)

    def _has_noun_before(self, statement: Statement, at: int) -> bool:
        """Whether something earlier in the sentence can be what the pronoun at this place stands for."""
        opener, lexicon = statement.words[0], self.lexicon
        if not at or (at < 5 and statement.words[at] in ("him", "them")):
            return False
        is_lead_in = opener in lexicon.words("function_words") and opener not in lexicon.words("articles")
        return _has_name(statement, at) or not (is_lead_in or opener.endswith(("ly", "ing")))


def _has_name(statement: Statement, before: int) -> bool:
    return any(word[:1].isupper() for word in statement.value.split(" ", before)[1:before])
