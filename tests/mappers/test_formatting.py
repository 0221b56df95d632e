import pytest

from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.mappers.draft import Draft, Hint, Property
from lorefold.mappers.field_values import convert
from lorefold.mappers.formatting import Formatter
from lorefold.mappers.migration import Migrations
from lorefold.mappers.typing import entry_of, type_source
from lorefold.world.chunk import Passage
from lorefold.world.templates.template import FieldSpec
from lorefold.world.templates.template_files import core_types
from lorefold.world.text import plain, sentences

LEXICON = Lexicon(built_in_packs(), core_types())


def formatted(name, text="", *hints, formatter=None, **properties):
    draft = Draft(name, hints=[Hint(*hint) for hint in hints], passages=[Passage(text)] if text else [])
    draft.properties = [Property(label, value) for label, value in properties.items()]
    formatter = formatter or Formatter(LEXICON)
    read = formatter.read(draft)
    [typing] = type_source([entry_of(read)], formatter.lexicon, {}).typings
    return formatter.finish(formatter.typed(read, typing))


@pytest.mark.parametrize(
    ("name", "text", "hints", "expected"),
    [
        ("Dun", "Dun is a small walled town on the river.", [], ("location", "town")),
        ("Dun", "A hill fort shaped like a helmet.", [], ("location", "fort")),
        ("Ashen River", "", [("folder", "Places")], ("region", "river")),
        ("Ashen River", "", [("declared", "location")], ("location", "place")),
        ("Halo Abbey", "", [("list", "Airships (12)")], ("vehicle", "airship")),
        ("Kell", "", [("folder", "04 NPCs"), ("folder", "The Far Isles")], ("character", "person")),
        ("Lark", "", [("folder", "Points of Interest"), ("folder", "07 Ships")], ("vehicle", "ship")),
        ("Hesk, Goddess of the Hearth", "", [], ("deity", "god")),
        ("Captain Pike", "", [], ("character", "captain")),
        ("General Store", "", [], ("location", "shop")),
        ("Knights of the Weir", "", [], ("faction", "faction")),
        ("Session 12", "", [("folder", "Lore")], ("session", "session")),
        ("Hesk", "Hesk is the goddess of the hearth.", [("folder", "Lore")], ("deity", "god")),
    ],
)
def test_evidence_is_weighed_into_a_type_and_a_tag(name, text, hints, expected):
    candidate = formatted(name, text, *hints)
    assert (candidate.chunk.type, candidate.recall_tags[0]) == expected


def test_a_guess_without_evidence_is_weak():
    assert (
        formatted("Vell").type_guess.confidence < 0.4 < formatted("Vell", "", ("folder", "Gods")).type_guess.confidence
    )


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("3. The Crypt", "The Crypt"),
        ("Room 12 – Kitchen", "Kitchen"),
        ("Orrow, god of rivers", "Orrow"),
        ("Horse, draft", "Horse, draft"),
        ("Dun (Town)", "Dun"),
        ("Wight (III)", "Wight (III)"),
        ("KING ALDRIC II OF DUN", "King Aldric II of Dun"),
        ("7 Sisters", "7 Sisters"),
    ],
)
def test_a_name_is_tidied_and_its_old_form_kept(given, name):
    chunk = formatted(given).chunk
    assert chunk.name == name
    assert given.lower() in [known.lower() for known in (chunk.name, *(alias.name for alias in chunk.aliases))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,200", (1200, True)),
        ("1.200", (1200, True)),
        ("25 000", (25000, True)),
        ("1.5k", (1500, True)),
        ("~400 souls", (400, False)),
        ("3rd", (3, True)),
        ("200-300", None),
        ("2d6", None),
        ("1.5", None),
        ("many", None),
    ],
)
def test_only_a_clear_whole_number_fills_an_int_field(text, expected):
    assert convert(text, FieldSpec("population", "int")) == expected


def test_what_a_field_cannot_hold_stays_as_a_fact():
    chunk = formatted("Dun", "A town.", population="400, mostly in summer", mainExport="salt").chunk
    assert chunk.fields == {"population": 400}
    assert [fact.text for fact in chunk.facts] == ["Population: 400, mostly in summer.", "Main export: salt."]


def test_a_short_text_needs_no_passage_but_a_linked_one_does():
    short = formatted("Dun", "Dun is a town on the river below the weir. It sells salt.").chunk
    assert ([fact.text for fact in short.facts], short.passages) == (["It sells salt."], [])
    assert formatted("Dun", "Dun is a town near [[name:Vale|the Vale]].").chunk.passages


def test_a_thing_that_no_sentence_introduces_gets_a_composed_summary():
    candidate = formatted("Bram", "", ("folder", "NPCs"), race="Dwarf", job="Smith", home="Dun")
    assert (candidate.chunk.summary, candidate.summary_composed) == ("A dwarf smith in Dun.", True)


def test_a_source_cannot_declare_canon():
    assert formatted("Dun", "A town.", canonLevel="canon").chunk.canon_level == "established"


def test_a_worlds_own_map_wins():
    formatter = Formatter(LEXICON, Migrations([{"fields": {"souls": "population"}, "drop": ["mood"]}]))
    chunk = formatted("Dun", "A town.", formatter=formatter, souls="90", mood="grim").chunk
    assert (chunk.fields, chunk.facts) == ({"population": 90}, [])
    assert [notice.code for notice in formatter.notices] == ["renamed-field", "dropped-field"]


def test_plain_text_has_no_markup_and_keeps_literal_signs():
    assert plain("**Ash\\*Fall** of [[a|the _Vale_]], 2 * 3, snake_case &amp; [more](x)") == (
        "Ash*Fall of the Vale, 2 * 3, snake_case & more"
    )


def test_sentences_do_not_end_at_titles_or_initials():
    assert sentences('Dr. Vane met J. R. Pike. "Go!" She left.') == ["Dr. Vane met J. R. Pike.", '"Go!"', "She left."]


@pytest.mark.parametrize("text", ["District", "(Requires a key)"])
def test_a_scrap_of_text_is_no_summary(text):
    assert formatted("Dun", text, ("folder", "Districts")).chunk.summary == "A district."


def test_a_folder_called_vault_says_nothing_of_type():
    assert formatted("Vell", "", ("folder", "vault")).type_guess == formatted("Vell").type_guess


def test_a_sentence_about_the_thing_is_better_than_its_kind_alone(imported):
    note = "**Distance**: 12 miles.\n\n**Trade**: Larkfield is known for its blue flax."
    assert imported({"Places/Larkfield.md": note})["Larkfield"].summary.endswith("is known for its blue flax.")


@pytest.mark.parametrize("land", ["Kingdoms/Orr.md", "Kingdoms/Orr/Orr.md"])
def test_what_lies_in_a_kingdom_is_no_kingdom(imported, land):
    chunks = imported({land: "Rich in eels.", "Kingdoms/Orr/North Gate.md": "Guarded by Nan."})
    assert (chunks["Orr"].tags[0], chunks["North Gate"].tags[0]) == ("kingdom", "gate")
    assert "kingdom" not in chunks["North Gate"].tags


def test_a_summary_does_not_repeat_a_sessions_name(imported):
    chunks = imported({"Sessions/Session 4.md": "The party reached the ford by night."})
    assert chunks["Session 4"].summary == "The party reached the ford by night."
