"""Tells a game's rule book or character sheet from a setting or an adventure."""

from __future__ import annotations

from itertools import pairwise
from pathlib import Path

from lorefold.decide.decision import Decision, Feature
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.scoring import load_scorer
from lorefold.decide.things.labels import spaced
from lorefold.decide.things.out_of_world import DICE
from lorefold.world.names import words_of

_WEIGHTS = Path(__file__).with_name("book_weights.yaml")
_CORE_BOOK = 50_000  # words; a shorter text that speaks of "your character" is as often a guide to one campaign


def is_rule_book(title: str, folders: str, text: str, lexicon: Lexicon) -> Decision[bool]:
    words = words_of(text.lower())

    def share(count: int, most: float) -> float:
        """In percent of the words."""
        return min(most, 100 * count / max(200, len(words)))

    def uses(name: str) -> int:
        return sum(map(lexicon.words(name).__contains__, words))

    def holds(label: str, name: str) -> bool:
        return not lexicon.words(name).isdisjoint(words_of(spaced(label).lower()))

    # Whatever its dice and its terms, a game's core book tells its reader how to make and play a character.
    lessons = {tuple(phrase.split()) for phrase in lexicon.words("teaching_phrases")}
    taught = sum(map(lessons.__contains__, pairwise(words))) if len(words) >= _CORE_BOOK else 0
    features = [
        Feature("words_of_rules", share(uses("rule_words"), 10)),
        Feature("game_terms", share(uses("game_terms"), 10)),
        Feature("dice", share(len(DICE.findall(text)), 6)),
        Feature("speaks_to_the_reader", share(uses("second_person"), 5)),
        Feature("words_of_adventures", share(uses("adventure_words"), 5)),
        Feature("teaches_the_game", share(taught, 0.06)),
        Feature("has_no_sentences", text.count(". ") + text.count(".\n") < len(words) / 100),
        Feature("titled_as_rules", holds(title, "rule_book_words"), title),
        Feature("titled_as_a_setting", holds(title, "setting_book_words"), title),
        Feature("filed_as_material", holds(folders, "material_folders"), folders),
    ]
    return load_scorer(_WEIGHTS).decide(features)
