"""Tells whether a name in running text is that of a thing of the world."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from lorefold.decide.decision import Decision, Feature, by_rule
from lorefold.decide.kinds.clues import kind_of_name, session_number
from lorefold.decide.scoring import load_scorer
from lorefold.decide.things.out_of_world import is_numbered_part, is_rules_name, is_rules_term
from lorefold.decide.things.scope import is_bare_category
from lorefold.decide.things.thresholds import Wariness
from lorefold.decide.things.word_weights import word_evidence
from lorefold.decide.words.cues import TELLING
from lorefold.decide.words.spans import opens_clause
from lorefold.decide.words.uses import Use
from lorefold.decide.words.words import Words
from lorefold.world.chunk import PLACE_TYPES

WEIGHTS = Path(__file__).with_name("mention_weights.yaml")
_BAR = -0.2  # below even odds, since a stub is quicker to retire than to make
OFTEN = 4  # uses
UNCOMMON = 3.5  # on the Zipf scale
_SHORTEST_SLIP = 6  # letters; a shorter name is near some word by chance
_BEFORE_A_VERB = frozenset(("didnt", "doesnt", "dont", "not", "i", "we", "they"))  # "they like Mira"
_DRAWN_OUT = re.compile(r"([A-HJ-WYZ])\1\1")
_MAP_KEY = re.compile(r"[a-z]\d{1,3}[a-z]?")
_GARBLED = re.compile(r"[A-Z]{3}[a-rt-z]")  # as a scanner leaves it
_RUN_TOGETHER = re.compile(r"(?:[A-Z][a-z]{3,}){2,}")


class Usage(NamedTuple):
    """A name, and its uses under all of its spellings. `is_titled` is true of "Captain Pike"."""

    key: str
    words: Words
    uses: Sequence[Use]
    is_titled: bool = False


class MentionScorer:
    """`uses` are those of new names, in reading order. `lower_case` counts the words written without a capital."""

    def __init__(self, uses: Sequence[Use], lower_case: Counter[str], speakers: Set[str]) -> None:
        self.lower_case = lower_case
        self.players = speakers | {seen.key for seen in uses if _is_player(seen)}
        self._asides = {seen for seen in uses if _is_beside_the_point(seen)}
        for first, second in pairwise(uses):
            # "Like X from Y" compares with both.
            is_near = first.line is second.line and second.span.start - first.span.end < 3
            if is_near and first.around.led_by("comparisons"):
                self._asides.add(second)

    def judge(self, name: Usage, wariness: Wariness) -> Decision[bool]:
        bar = wariness.within_a_sentence if any(use.is_sure for use in name.uses) else wariness.at_its_start
        return self.ruling(name) or load_scorer(WEIGHTS).decide(self.features(name), _BAR + bar)

    def ruling(self, name: Usage) -> Decision[bool] | None:
        """The answer where there is nothing to weigh."""
        lexicon, key, parts = name.words.lexicon, name.key, name.key.split()
        lists = (lexicon.words(group) for group in ("not_names", "bearings"))
        rules = {
            "a_player": key in self.players,
            "only_in_asides": all(seen in self._asides for seen in name.uses),
            "a_bare_title": key in lexicon.words("titles") and not any(map(_has_capital_the, name.uses)),
            "garbled": all(_GARBLED.search(seen.spelling) for seen in name.uses),
            "a_declined_form": all(seen.spelling.endswith(name.words.case_endings) for seen in name.uses),
            "part_of_a_text": is_numbered_part(key, lexicon) or session_number(key) is not None,
            "a_key_on_a_map": bool(_MAP_KEY.fullmatch(key)) and any(map(_follows_area, name.uses)),
            "no_name": len(key) < 2
            or (is_bare_category(key, lexicon) and " " in key)
            or any(key in words or key.removesuffix("s") in words for words in lists),
            "says_what_it_is_of": parts[1:2] == ["of"] and parts[0] in lexicon.words("described_with_of"),
            "talk_of_the_game": not lexicon.words("table_words").isdisjoint(parts) or is_rules_term(key, lexicon),
            "a_spell_as_a_verb": is_rules_name(key, lexicon) and key.endswith(("ed", "ing")),
        }
        if refusal := next((rule for rule, holds in rules.items() if holds), None):
            return by_rule(False, refusal, key)
        if self._is_always_a_name(name):
            return by_rule(True, "always_used_as_a_name", key)
        if name.words.nouns_have_capitals and len(name.uses) >= OFTEN and name.words.zipf(key) <= UNCOMMON:
            # Where every noun has a capital, a name is the one that goes without an article.
            is_bare = not any(use.around.article for use in name.uses) and not key.endswith(("s", "en"))
            return by_rule(True, "never_takes_an_article", key) if is_bare else None
        return None

    def _is_always_a_name(self, name: Usage) -> bool:
        """Whether an everyday word keeps its capital, takes no article, and does what people or towns do."""
        words, uses = name.words, [use for use in name.uses if use not in self._asides]
        if " " in name.key or self.lower_case[name.key] or words.lexicon.word(name.key) or len(uses) < 2:
            return False
        if not words.is_ordinary(name.key) or any(use.around.article for use in uses):
            return False
        is_a_thing = any(cue.weight >= TELLING for use in uses for cue in use.cues)
        is_a_thing = is_a_thing or sum(map(_is_listed_with_a_name, uses)) > 1
        return is_a_thing and any(use.is_sure for use in uses)

    def features(self, name: Usage) -> list[Feature]:
        seen = [use for use in name.uses if use not in self._asides]
        counts = Counter(use.key for use in seen)
        own = max(seen, key=lambda use: counts[use.key] + 2.5 * (use.key == name.key))
        return [*self._of_words(name, own), *self._of_uses(name, own, seen)]

    def _of_words(self, name: Usage, own: Use) -> Iterator[Feature]:
        words, lexicon, spelling = name.words, name.words.lexicon, own.spelling
        tokens, keys = [token.text for token in own.tokens], [token.key for token in own.tokens]
        whole, kind = lexicon.word(name.key), kind_of_name(spelling.rstrip("0123456789 "), lexicon)
        is_ordinary, is_invented = all(map(words.is_ordinary, tokens)), any(map(words.is_invented, tokens))
        yield Feature("made_up_word", is_invented, spelling)
        yield Feature("ordinary_word" if len(tokens) == 1 else "ordinary_words", is_ordinary, spelling)
        yield Feature("noun_in_a_language_of_capitals", is_ordinary and words.nouns_have_capitals, spelling)
        yield Feature("in_no_word_list", any(not words.zipf(token) and token.isalpha() for token in tokens), spelling)
        yield Feature("a_persons_or_places_word", not (is_ordinary or is_invented), spelling)
        yield Feature("several_words", len(tokens) > 1, spelling)
        yield Feature("words_run_together", any(map(_RUN_TOGETHER.fullmatch, tokens)), spelling)
        yield Feature("a_happening", bool(kind and kind.type in ("event", "conflict")), spelling)
        yield Feature("title_and_name", name.is_titled, spelling)
        yield Feature("ends_in_a_kind", bool(kind and not whole and kind.type != "lore"), spelling)
        yield Feature("names_a_kind", whole is not None, spelling)
        yield Feature("holds_a_people", not lexicon.words("peoples").isdisjoint(name.key.split()), spelling)
        yield Feature("topic", lexicon.is_topic(keys[-1]), spelling)
        yield Feature(
            "rules_word", keys[-1] in lexicon.words("rules_followers") or keys[-1] in lexicon.words("game_terms")
        )
        yield Feature("in_capitals", spelling.isupper() and (is_ordinary or len(spelling) > 5), spelling)
        yield Feature("holds_a_number", any(map(str.isdigit, spelling)), spelling)
        yield Feature("looks_misspelt", any(_looks_misspelt(token, words) for token in tokens), spelling)
        yield Feature("very_short", len(name.key) < 3, spelling)
        yield word_evidence("mention", keys, lexicon)

    def _of_uses(self, name: Usage, own: Use, seen: list[Use]) -> Iterator[Feature]:
        sure = sum(use.is_sure for use in seen)
        cues = [cue for use in seen for cue in use.cues]
        small = self.lower_case[name.key]
        is_plain = all(name.words.is_ordinary(t.text) for t in own.tokens) and not name.words.nouns_have_capitals
        yield Feature("capital_within_a_sentence", bool(sure), own.spelling)
        yield Feature("used_often", math.log2(min(len(seen), 8)))
        yield Feature("also_in_small_letters" if is_plain else "typed_carelessly", small / (small + sure + 1), name.key)
        with_the = sum(use.around.is_definite and use.is_sure for use in seen)
        yield Feature("the_and_ordinary_words", is_plain * with_the / (with_the + small + 1), own.spelling)
        opens_plainly = len(own.tokens) > 1 and name.words.is_ordinary(own.tokens[0].text) and not name.is_titled
        yield Feature("may_open_with_a_verb", opens_plainly and not sure, own.spelling)
        yield Feature("spoken_of_as_a_thing", min(1.5, max((cue.weight for cue in cues), default=0.0)))
        yield Feature(
            "acts_as_a_person", math.log2(1 + min(15, sum(c.weight for c in cues if c.kind.type == "character")))
        )
        yield Feature("introduced_by_name", any(use.around.led_by("naming_words") for use in seen))
        yield Feature("emphasised", any(map(_is_marked, seen)))
        yield Feature("takes_the", any(use.around.is_definite and use.is_sure for use in seen))
        yield Feature("takes_a_capital_the", any(map(_has_capital_the, seen)))
        yield Feature("listed_with_other_names", any(map(_is_listed_with_a_name, seen)))
        yield Feature(
            "kind_of_something",
            not sure and "of" in name.key.split() and bool(name.words.lexicon.word(own.tokens[0].key)),
        )
        yield Feature("followed_by_a_verb", not sure and any(use.around.followed_by("auxiliaries") for use in seen))
        yield Feature("owns_something", any(use.around.is_owner for use in seen))
        yield Feature("one_of_many", all(use.is_one_of_many for use in seen))
        yield Feature("often_in_asides", 1 - len(seen) / len(name.uses))
        yield Feature("in_a_recap", own.line.in_recap)


def _looks_misspelt(word: str, words: Words) -> bool:
    """Whether a long word that seems made up is one letter away from a familiar one."""
    if len(word) < _SHORTEST_SLIP or not words.is_invented(word):
        return False
    cuts = [(word[:at].lower(), word[at:].lower()) for at in range(2, len(word) - 1)]
    mended = [head + tail[1:] for head, tail in cuts] + [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts]
    mended += [head + letter + tail[skip:] for head, tail in cuts for letter in ("aeiou" + tail[0]) for skip in (0, 1)]
    return any(words.zipf(each) > 2.5 and words.is_ordinary(each) for each in mended)


def _is_in_a_label(seen: Use) -> bool:
    """Whether it is everyday words within the bold label that opens its line."""
    text, end = seen.line.text, seen.tokens[-1].end
    is_within = any(len(words) >= end and text.startswith(words) for words in seen.line.emphasised)
    is_subject = text[end : end + 1] == " " and text[end + 1 : end + 2].islower()
    return is_within and not is_subject and all(seen.line.words.is_ordinary(token.text) for token in seen.tokens)


def _is_shouted(seen: Use) -> bool:
    """Where the words beside it are in capitals too, its own say nothing."""
    if not seen.spelling.isupper():
        return False
    tokens, (start, end) = seen.line.tokens, seen.span
    beside = (*tokens[max(0, start - 1) : start], *tokens[end : end + 1])
    is_drawn_out = _DRAWN_OUT.search(seen.spelling) is not None
    return is_drawn_out or any(token.text.isupper() and len(token.text) > 1 for token in beside)


def _follows_area(seen: Use) -> bool:
    """As "K7" does in "the stairs lead to area K7"."""
    return seen.span.start > 0 and seen.line.tokens[seen.span.start - 1].key in ("area", "areas", "room", "rooms")


def _has_capital_the(seen: Use) -> bool:
    tokens, at = seen.line.tokens, seen.span.start - 1
    return at > 0 and tokens[at].text == "The" and not opens_clause(tokens, at)


def _is_listed_with_a_name(seen: Use) -> bool:
    """As each is in "Mira, Rook and Odile"."""
    tokens, words, (start, end) = seen.line.tokens, seen.line.words, seen.span
    pairs = (tokens[max(0, start - 2) : start][::-1], tokens[end : end + 2])
    others = (
        pair[1] for pair in pairs if len(pair) == 2 and pair[0].key in {",", *words.lexicon.words("conjunctions")}
    )
    return any(other.is_capital and not words.is_ordinary(other.text) for other in others)


def _is_marked(seen: Use) -> bool:
    """Emphasis at the start of a line is as often a label."""
    return seen.spelling in seen.line.emphasised and (seen.span.start > 0 or not seen.line.words.is_ordinary(seen.key))


def _is_player(seen: Use) -> bool:
    """ "Ann, playing Mira", "Mira (played by Ann)", and in a recap "Mira (Ann)"."""
    tokens = seen.line.tokens[seen.span.end : seen.span.end + 3]
    phrases = seen.line.words.lexicon.words("player_phrases")
    plays = any(first.key in phrases and second.is_capital for first, second in pairwise(tokens))
    start, all_tokens = seen.span.start, seen.line.tokens
    is_bracketed = start > 1 and all_tokens[start - 1].text == "(" and all_tokens[start - 2].is_capital
    is_bracketed = is_bracketed and [token.text for token in tokens[:1]] == [")"] and seen.line.in_recap
    is_real = len(seen.tokens) == 1 and not seen.spelling.isupper() and not seen.line.words.is_invented(seen.key)
    return plays or (is_bracketed and is_real) or seen.around.before[-2:] in (["played", "by"], ["player", ":"])


def _is_beside_the_point(seen: Use) -> bool:
    """Table talk, a rule, a comparison, a label, shouting, or words that a link has already explained."""
    around, line, spelling = seen.around, seen.line, seen.spelling
    if any(spelling in words and (spelling != words or is_other) for words, is_other in line.links):
        return True
    if line.text.endswith((" u/", "(u/", "@"), 0, seen.tokens[0].start):  # somebody's name on the web
        return True
    takes_a_turn = line.in_recap and seen.span.start == 0 and around.followed_by("person_verbs")  # "Mira casts Light"
    if (line.is_aside and not takes_a_turn) or around.led_by("rules_leaders") or around.followed_by("rules_followers"):
        return True
    if around.led_by("comparisons") and _BEFORE_A_VERB.isdisjoint(around.before[-2:-1]):
        return True
    if around.after[:1] == [":"] and (
        seen.span.start == 0 or not line.emphasised.isdisjoint([spelling, f"{spelling}:"])
    ):
        is_kind_of = "of" in seen.key.split() and line.words.lexicon.word(seen.tokens[0].key)
        return not is_kind_of and not any(line.words.is_invented(token.text) for token in seen.tokens)
    is_label = seen.span.start > 0 and _is_in_a_label(seen)
    return is_label or _is_shouted(seen) or _is_adjective(seen) or _is_in_a_list_of_words(seen)


def _is_in_a_list_of_words(seen: Use) -> bool:
    """In "Trees: Spruce, Maple, Bamboo" each word has a capital for show."""
    line = seen.line
    if line.in_recap or line.text.count(",") < 2 or not all(line.words.zipf(token.text) for token in seen.tokens):
        return False
    if any(token.text.islower() and token.key not in line.words.function_words for token in line.tokens):
        return False
    return all(line.words.zipf(token.text) for token in line.tokens if token.is_capital)


def _is_adjective(seen: Use) -> bool:
    """As in "Ulmaran wine" and "a Dun blade"."""
    around, words = seen.around, seen.line.words
    following = seen.line.tokens[seen.span.end : seen.span.end + 1]
    if not following or around.is_owner or len(seen.tokens) > 1 or words.lexicon.language != "en":
        return False
    noun = following[0]
    if not noun.text.islower() or noun.key in words.function_words:
        return False
    if noun.key.endswith(("ed", "ly")) or around.followed_by("person_verbs"):
        return False
    kind = words.lexicon.word(noun.key)
    if around.is_definite and kind and kind.type in PLACE_TYPES and not seen.key.endswith(("an", "ish", "ese", "ic")):
        return not words.is_invented(seen.key)  # "the Dunmark district" is called Dunmark
    signs = [seen.key.endswith(tuple(words.lexicon.words("demonym_endings"))), around.article, kind]
    is_plainly_so = seen.is_sure and seen.key.endswith(("an", "ish", "ese")) and not noun.key.endswith("s")
    return sum(map(bool, signs)) > 1 or (is_plainly_so and words.is_invented(seen.key))
