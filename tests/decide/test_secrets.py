import pytest

from lorefold.decide.lexicon import world_lexicon

SECRET = [
    "Secrets",
    "Flaws and secrets",
    "Services (DM only)",
    "Secrets of the mill (for GM)",
    "Keys of the keep - hidden",
    "🧠 GM Tips",
    "DM's screen",
    "What the party DOESN'T know",
    "What the players don’t know about Bram",
    "Unknown to the public",
    "Motive (do not reveal)",
    "Nur für den Spielleiter",
]
PUBLIC = [
    "Secretary",
    "Secret Door",
    "Wand of Secrets",
    "God of necromancy and secrets",
    "Magical Secrets",
    "A sealed tomb",
    "What the party knows",
    "The party does not know.",
    "DM rolled badly",
]


@pytest.mark.parametrize("label", SECRET + PUBLIC)
def test_a_label_is_secret_only_if_it_sets_its_text_apart(make_world, label):
    assert world_lexicon(make_world()).is_secret(label) == (label in SECRET)
