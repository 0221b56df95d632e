"""Titles that list a kind, and titles that name one thing."""

import pytest

from lorefold.decide.lexicon import world_lexicon
from lorefold.decide.things.scope import listed_kind


@pytest.mark.parametrize(
    ("title", "language", "listed"),
    [
        ("Ships of the Vale", "en", "vehicle"),
        ("Notable NPCs", "en", "character"),
        ("Iron Hills", "en", None),
        ("Hill People", "en", None),
        ("Important People", "en", "character"),
        ("Halls of Justice", "nl", None),
        ("Rovine di Dun", "it", None),
        ("Rovine di Dun", "en", None),
        ("Rovine", "it", "location"),
        ("Villaggi di Ulmara", "it", "location"),
    ],
)
def test_what_a_title_lists(make_world, title, language, listed):
    kind = listed_kind(title, world_lexicon(make_world()).for_language(language))
    assert (kind and kind.type) == listed
