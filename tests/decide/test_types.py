"""The types of things that their author never stated."""

import pytest

from lorefold.changes.review.ordering import in_order_of_worth
from lorefold.changes.review.reviews import new_review
from lorefold.decide.kinds.model import TABLE, probabilities, type_model
from lorefold.world.store import Store

UNFILED = {
    "Oda Renn.md": "Oda grew up on the docks. She is quick to laugh, and her brother owes her money.\n",
    "Hesk.md": "Mortals pray to Hesk before a voyage, and her clerics keep a shrine in every port.\n",
    "The Tallymen.md": "Their members collect debts for anyone who pays. Their leader is never seen.\n",
    "Brindle.md": "About four thousand people live inside its walls, and its market is the busiest on the river.\n",
    "Cinder Lash.md": "Range: 30 feet\n\nDuration: instantaneous\n\nThe target makes a saving throw or takes damage.\n",
}
GODS = ("Ilvara", "Ossome", "Ulmine", "Teyra")
GODLIKE = "She is quick to anger, and her followers fear her.\n"
FORM = "## Colours\n\nGrey.\n\n## Dues\n\nTwo pence.\n\n## Charter\n\nLost.\n"


@pytest.fixture
def load(run, write_files, tmp_path, world_dir):
    """load({path: text}) imports them as one source, and gives each chunk's type by its name."""

    def load(files):
        assert run("import", write_files(tmp_path / "notes", files)).status == 0
        return {card.name: card.type for card in Store(world_dir).catalog}

    load.folder = tmp_path / "notes"
    return load


def evidence(run, name):
    return " ".join(run("explain", name, "--json").json["sources"][0]["type_evidence"])


def test_a_note_is_typed_by_its_own_words(load):
    assert load(UNFILED) == {
        "Oda Renn": "character",
        "Hesk": "deity",
        "The Tallymen": "faction",
        "Brindle": "location",
        "Cinder Lash": "spell",
    }


def test_what_the_author_stated_wins(load, run):
    assert load({"Ships/Oda Renn.md": UNFILED["Oda Renn.md"]}) == {"Oda Renn": "vehicle"}
    assert 'folder says vehicle "Ships"' in evidence(run, "Oda Renn")


def test_a_folder_further_up_yields_to_a_clear_note(load):
    told = "Oda Renn is a smuggler. She is quick to laugh, and her brother owes her money.\n"
    types = load({"Places/Brindle/Oda Renn.md": told, "Places/Brindle/Vessow.md": "Quiet these days.\n"})
    assert types == {"Oda Renn": "character", "Vessow": "location"}


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("She rode to [[Vessow]], and lives in [[Vessow]] now.", "location"),
        ("[[Vessow]] said no, and she spoke with [[Vessow]] again.", "character"),
        ("She worships [[Vessow]], and tends the temple of [[Vessow]].", "deity"),
    ],
)
def test_a_stub_is_typed_by_how_others_speak_of_it(load, run, told, expected):
    assert load({"People/Oda.md": told})["Vessow"] == expected
    assert "mention" in evidence(run, "Vessow")


@pytest.mark.parametrize(
    ("told", "name", "expected"),
    [
        ("She once met the goddess of the woods, [[Vessow]].", "Vessow", "deity"),
        ("She has a falcon named [[Vessow]].", "Vessow", "character"),
        ("She fears a gang known as [[Vessow]].", "Vessow", "faction"),
        ("She lost [[Vessow]], a magic sword.", "Vessow", "item"),
        ("She keeps a list.\n\nGods:\n- [[Vessow]]\n- [[Ulmar]]", "Vessow", "deity"),
        ("She knows [[Vessow]]. She prays to Vessow, and is a cleric of Vessow.", "Vessow", "deity"),
        ("She has read about [[Poseidon]].", "Poseidon", "deity"),
        ("She has read about [[House Vessow]].", "House Vessow", "faction"),
        ("[[Nan Teller]] keeps its accounts.", "Nan Teller", "character"),
    ],
)
def test_a_stub_is_what_it_is_said_or_known_to_be(load, told, name, expected):
    assert load({"People/Oda.md": told})[name] == expected


def test_a_kind_settles_which_sort_of_place_it_is(load):
    told = "The northern border of the land runs along the river, and its eastern coast is all mountains.\n"
    types = load(
        {"Brindle.md": f"Brindle is a town. {told}", "People/Oda.md": "She lives in the [[Glass Mountains]].\n"}
    )
    assert (types["Brindle"], types["Glass Mountains"]) == ("location", "region")


def test_a_folder_called_general_holds_no_generals(load):
    assert load({"General/Brindle.md": UNFILED["Brindle.md"]}) == {"Brindle": "location"}


def test_a_folder_that_is_named_for_one_place_holds_its_people_too(load):
    notes = {f"Capital/{name}": UNFILED[name] for name in ("Oda Renn.md", "Brindle.md")}
    assert load(notes) == {"Oda Renn": "character", "Brindle": "location"}


def test_a_short_note_that_opens_with_she_is_about_a_person(load):
    assert load({"Odile Farrow.md": "She keeps the harbour.\n"}) == {"Odile Farrow": "character"}


def test_a_stub_takes_after_the_names_that_it_is_listed_with(load):
    gods = {f"Gods/{name}.md": "Old and proud.\n" for name in ("Hesk", "Orrow")}
    lists = {f"People/{name}.md": "[[Hesk]], [[Vessow]], [[Orrow]].\n" for name in ("Oda", "Tam", "Bett")}
    assert load(gods | lists)["Vessow"] == "deity"


def test_secret_text_does_not_type_a_public_thing(load, run):
    load({"People/Oda.md": "She likes [[Vessow]].\n"})
    before = evidence(run, "Vessow")
    secret = "\n## Secrets\n\nShe worships [[Vessow]], and tends the temple of [[Vessow]].\n"
    assert load({"People/Oda.md": "She likes [[Vessow]].\n" + secret})["Vessow"] != "deity"
    assert evidence(run, "Vessow") == before


def test_filed_notes_teach_those_with_the_same_headings(load):
    assert load({"Vessow.md": FORM})["Vessow"] != "faction"
    assert load({f"Factions/{name}.md": FORM for name in ("Tallymen", "Reeds", "Lamps")})["Vessow"] == "faction"


def test_a_correction_is_offered_for_like_chunks_and_teaches_them(load, run):
    names = ("Vessow", "Harl", "Imber", "Quill")
    load({f"{name}.md": FORM for name in names} | {"Oda Renn.md": UNFILED["Oda Renn.md"]})
    offer = run("retype", "Vessow", "faction").err
    assert ("harl-" in offer, "imber-" in offer, "oda-" in offer) == (True, True, False)
    run("retype", "Harl", "faction")
    run("retype", "Imber", "faction")
    assert "Quill" in run("sync").out
    assert {load({})[name] for name in names} == {"faction"}
    assert run("sync", "--json").json["ingest"] is None


def test_a_corrected_type_never_flips(load, run):
    load(UNFILED)
    run("retype", "Brindle", "vehicle")
    for more in ("It has a mayor.\n", "It is a town.\n"):
        assert load({"Brindle.md": UNFILED["Brindle.md"] + more})["Brindle"] == "vehicle"


def test_answers_teach_the_guesses_that_were_made_alike(load, run):
    people = {f"{name}.md": UNFILED["Oda Renn.md"] for name in ("Oda Renn", "Tam Sallow")}
    types = load({f"{name}.md": GODLIKE for name in GODS} | people)
    assert {types[name] for name in GODS} == {"character"}
    for name in GODS[:3]:
        run("retype", name, "deity")
    types = load({})
    assert (types[GODS[3]], types["Tam Sallow"]) == ("deity", "character")
    assert "your answers" in evidence(run, GODS[3])


def test_an_answer_about_a_secret_thing_teaches_no_public_one(load, run):
    hidden = {f"{name}.md": f"---\nsecret: true\n---\n{GODLIKE}" for name in GODS[:3]}
    load(hidden | {f"{GODS[3]}.md": GODLIKE})
    for name in GODS[:3]:
        run("retype", name, "deity")
    assert load({})[GODS[3]] == "character"


def test_review_turns_to_another_type_before_it_asks_about_one_again(tmp_path):
    doubts = {"a": ("deity", 0.6), "b": ("deity", 0.55), "c": ("deity", 0.5), "d": ("item", 0.45), "e": ("lore", 0.25)}
    reviews = [new_review("type", [slug], "?", (), {"type": t, "doubt": d}) for slug, (t, d) in doubts.items()]
    assert [review.slugs[0] for review in in_order_of_worth(reviews, Store(tmp_path).catalog)] == list("adbec")


def test_review_asks_about_the_doubtful_and_not_about_the_sure(load, run):
    load(
        UNFILED | {f"{name}.md": "Ask later.\n" for name in ("Gleam", "Sorrow Under Glass", "Long Drift", "The Ninth")}
    )
    asked = [item["slugs"][0] for item in run("review", "--json", "--kind", "type").json["items"]]
    sureness = [
        next(d["confidence"] for d in decisions if d["question"] == "type")
        for slug in asked
        for path in [run("explain", slug, "--json").json["sources"][0]["item"]]
        for decisions in [run("explain", "--item", load.folder / path, "--json").json["decisions"]]
    ]
    assert len(asked) >= 2
    assert max(sureness) < 0.8
    assert not any(slug.startswith("oda-") for slug in asked)


def test_another_language_is_typed_by_its_vocabulary(load, run):
    told = "Vessow ist eine kleine Stadt, die an der Küste liegt und nicht sehr reich ist.\n"
    assert load({"Vessow.md": told}) == {"Vessow": "location"}
    assert evidence(run, "Vessow").startswith("description says location")


def test_the_table_is_small_and_its_words_are_plain():
    assert TABLE.stat().st_size < 3_000_000
    assert all(word.isascii() and word.islower() for word in type_model().codes)


def test_a_word_that_no_list_holds_is_understood_by_its_meaning():
    model = type_model()
    for word, expected in {"politician": "character", "motel": "location", "sedan": "vehicle"}.items():
        chances = probabilities(model.weights("defined_as", word))
        assert model.types[chances.index(max(chances))] == expected


def test_explaining_an_item_prints_each_decision_and_writes_nothing(load, run):
    load({"Oda Renn.md": UNFILED["Oda Renn.md"] + "It is said that she drowned a man.\n\n## Secrets\n\nShe did.\n"})
    before = run("history", "--json").json
    shown = run("explain", "--item", load.folder / "Oda Renn.md").out
    for line in ("thing? yes", "type? character", "secret? yes", "hearsay? yes", "text word"):
        assert line in shown
    assert run("history", "--json").json == before
    assert "no file" in run("explain", "--item", load.folder / "Nobody.md").err
