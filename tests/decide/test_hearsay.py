import pytest

from lorefold.decide.hearsay import hedge_of
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.world.templates.template_files import core_types

LEXICON = Lexicon(built_in_packs(), core_types())


@pytest.mark.parametrize(
    "sentence",
    [
        "It's said that the reeve takes bribes.",
        "The mill is widely believed to be haunted.",
        "Rumour has it the Gannet was scuttled.",
        "Some of the older bargemen swear that the bell rings under water.",
        "The abbot allegedly fled with the plate.",
        "There have been whispers of a second tunnel.",
        "Said to lie under the weir.",
        "She claims to have seen the lurker.",
        "According to the miller, the wheel turns at night.",
    ],
)
def test_a_hedged_sentence_is_hearsay(sentence):
    hedge = hedge_of(sentence, LEXICON)
    assert (hedge.status, hedge.level) == ("hearsay", "rumor")


@pytest.mark.parametrize(
    "sentence",
    [
        "She said that the ferry was late.",
        "The legendary smith lives here.",
        "The inn is named after the legend of the drowned bride.",
        "The guild claims the river as far as the weir.",
        "Most villagers believe in Orrow.",
        "Tolls are set according to rank.",
        "The barmaid collects rumours.",
        "",
    ],
)
def test_words_that_only_look_like_hedges_hedge_nothing(sentence):
    assert hedge_of(sentence, LEXICON) is None


def test_a_legend_is_myth():
    assert hedge_of("Legend has it that a town lies under the marsh.", LEXICON).level == "myth"


def test_a_named_source_is_trusted_only_on_its_own_subject():
    lexicon = LEXICON
    assert hedge_of("According to Harbourmaster Farrow, the ship sank at dawn.", lexicon).status == "trustworthy"
    assert hedge_of("According to Harbourmaster Farrow, the abbot is a ghost.", lexicon).status == "hearsay"


@pytest.mark.parametrize(
    ("language", "hedged", "stated"),
    [
        ("de", "Man sagt, dass die Mühle verflucht ist.", "Mira sagt nichts."),
        ("fr", "On dit que le moulin est hanté.", "Mira dit bonjour."),
        ("es", "Se dice que el molino está maldito.", "Mira dice la verdad."),
        ("it", "Si dice che il mulino sia maledetto.", "Mira dice la verità."),
        ("pt", "Diz-se que o moinho é assombrado.", "Mira diz a verdade."),
        ("nl", "Men zegt dat de molen spookt.", "Mira zegt niets."),
    ],
)
def test_each_language_has_its_own_frames(language, hedged, stated):
    lexicon = LEXICON.for_language(language)
    assert hedge_of(hedged, lexicon).status == "hearsay"
    assert hedge_of(stated, lexicon) is None
