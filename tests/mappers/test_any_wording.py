"""Whatever the words, taking a sentence apart never fails."""

import random

from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.decide.sentences.clauses import clause_cuts, first_clauses, missing_subject
from lorefold.mappers.portrayal import phrase_for
from lorefold.world.templates.template_files import core_types

PIECES = [
    *["a", "the", "his", "her", "two", "of", "is", "named", "who", "he", "last", "seen", "by", "another", "one"],
    *["smith", "smiths", "brother", "half-orc", "Mira", "Mira's", "king/queen", "ß", "龍", "3", "-", "_", "'s", "’"],
    *[",", ", ", ":", ": ", "(", ")", '"', ".", "?", " - ", "—"],
]


def test_a_phrase_holds_only_words_of_its_sentence():
    dice, lexicon = random.Random(1), Lexicon(built_in_packs(), core_types())

    def scrap():
        return "".join(dice.choice(PIECES) + dice.choice(("", " ", " ")) for _ in range(dice.randrange(7)))

    found = 0
    for _ in range(20_000):
        before, after = scrap(), scrap()
        phrase = phrase_for(before, after, lexicon, "Sable")
        found += bool(phrase)
        assert all(word in f"{before}{after} an one of the sable".lower() for word in phrase.lower().split())
        assert all(map(before.startswith, clause_cuts(before))) and before.startswith(first_clauses(before, 30))
        assert missing_subject(before, lexicon) in ("participle", "verb", "")
    assert found > 50
