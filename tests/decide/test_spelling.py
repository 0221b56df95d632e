import pytest

from lorefold.decide.identity.spelling import is_respelling

ORDINARY = {"manor", "minor", "old", "gate", "gates", "light", "of", "the", "house"}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("gorwin", "gorwyn"),
        ("tamsel", "tamsle"),
        ("sals vault", "salsvault"),
        ("house of orr", "orr house"),
        ("gate", "gates"),
        ("bram okes", "bram oakes"),
    ],
)
def test_one_name_in_two_spellings(one, other):
    assert is_respelling(one, other, ORDINARY.__contains__)


@pytest.mark.parametrize(
    ("one", "other"),
    [("mara", "mira"), ("mario", "maria"), ("aldo ii", "aldo iii"), ("old manor", "old minor"), ("light", "lighe")],
)
def test_two_names_that_are_alike(one, other):
    assert not is_respelling(one, other, ORDINARY.__contains__)
