"""Names in running text."""

import pytest

from lorefold.world.store import Store

RECAP = """The party reached Wickford at dusk. Turning north, they met Captain Brannoch Pike at the ferry.
Brannoch told them about the Crimson Hand. He wants his ship back. Odile Farrow lives in Saltmere.
It is said that Odile keeps two ledgers. Finally everyone rolled an Athletics check, and drank Ulmaran wine.
The idea was inspired by Ravenloft. Ann, playing Yewande, had to leave early.
"""
FILLER = "We slept badly that night, and it rained until the morning. We ate what was left, and mended our boots."


@pytest.fixture
def chunks(imported):
    return imported({"session-4.txt": RECAP})


def texts(chunk):
    return [chunk.summary, *(fact.text for fact in chunk.facts)]


def test_names_become_typed_stubs(chunks):
    found = {name: chunks[name].type for name in ("Wickford", "Saltmere", "Brannoch Pike", "Odile Farrow")}
    assert list(found.values()) == ["location", "location", "character", "character"]
    assert chunks["Wickford"].stub


def test_openers_rules_asides_adjectives_and_players_are_no_entities(chunks):
    assert not {"Turning", "Finally", "Athletics", "Ulmaran", "Ravenloft", "Ann"} & set(chunks)


def test_short_and_titled_forms_fold_into_one_chunk(chunks):
    assert {alias.name for alias in chunks["Brannoch Pike"].aliases} == {"Captain Brannoch Pike", "Brannoch"}
    assert "Brannoch" not in chunks


def test_a_sentence_goes_to_its_subject_and_so_does_the_next_about_him(chunks):
    assert "He wants his ship back." in texts(chunks["Brannoch Pike"])
    assert "He wants his ship back." not in texts(chunks["Session 4"])


def test_the_text_links_to_what_it_names(chunks):
    assert f"[[{chunks['Wickford'].slug}|Wickford]]" in chunks["Session 4"].passages[0].text


def test_a_plain_statement_gives_a_location(chunks):
    assert chunks["Odile Farrow"].location == chunks["Saltmere"].slug


def test_a_hedged_sentence_is_hearsay_and_leaves_its_subject_established(chunks):
    facts = [fact for chunk in chunks.values() for fact in chunk.facts if "two ledgers" in fact.text]
    assert [fact.status for fact in facts] == ["hearsay"]
    assert chunks["Odile Farrow"].canon_level == "established"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Gudrun Oake is a member of the Bargemen's Guild.", [("MEMBER_OF", 0.9)]),
        ("Gudrun Oake is not a member of the Bargemen's Guild.", []),
        ("Gudrun Oake met a member of the Bargemen's Guild.", []),
    ],
)
def test_a_relation_is_made_only_where_it_is_stated(imported, sentence, expected):
    gudrun = imported({"notes.txt": f"We all like Gudrun Oake. {sentence}"})["Gudrun Oake"]
    assert [(relation.type, relation.confidence) for relation in gudrun.relations] == expected


def test_a_thing_that_only_a_legend_tells_of_is_myth(imported):
    chunks = imported({"marsh.txt": "The reeds are tall. Legend has it that a town called Underweir lies below."})
    assert chunks["Underweir"].canon_level == "myth"


def test_what_only_secret_text_says_stays_secret(imported):
    text = "The inn is run by Gudrun, who is rude.\n\n## GM only\n\nGudrun Vexmoor serves a smuggler named Jorvath."
    chunks = imported({"tavern notes.md": text})
    assert chunks["Jorvath"].secret
    assert "vexmoor" not in (chunks["Gudrun"].slug + chunks["Gudrun"].summary).lower()
    assert all(part.secret for part in (*chunks["Gudrun"].aliases, *chunks["Gudrun"].facts) if "Vexmoor" in repr(part))


@pytest.mark.parametrize(("mask", "whole"), [("the Pale King", "Orrec the Pale King"), ("Vexmoor", "Orrec Vexmoor")])
def test_a_secret_full_name_does_not_join_two_public_ones(imported, mask, whole):
    text = "We met Orrec at the gate. Orrec said that the road was shut. Later Orrec smiled at us.\n\n"
    text += f"We heard that {mask} killed the reeve. Then {mask} said nothing. We fear {mask}, who is a bandit.\n\n"
    chunks = imported({"Session 1.md": f"{text}%%{whole} will betray them. {whole} said so.%%"})
    assert {"Orrec", mask.removeprefix("the ")} <= chunks.keys()
    assert all(alias.secret for chunk in chunks.values() for alias in chunk.aliases)


def test_a_name_that_the_world_knows_is_enriched_and_not_doubled(make_world, make_chunk, imported, world_dir):
    make_world(make_chunk("Mira Vane", "character", "reeve"))
    mira = imported({"session-5.txt": "The party waited. Mira locked the mill for good."})["Mira Vane"]
    assert mira.summary == "A reeve."
    assert "Mira locked the mill for good." in texts(mira)
    assert sum(card.type == "character" for card in Store(world_dir).catalog) == 1


def test_reading_a_text_again_changes_nothing(chunks, run, tmp_path, world_dir, snapshot):
    before = snapshot(world_dir / "Characters")
    assert run("import", tmp_path / "input", "--reread", "--json").json["updated"] == 0
    assert snapshot(world_dir / "Characters") == before


def test_a_linked_vault_yields_no_names_of_its_own(imported):
    text = "A fort above [[Wickford]], where Zorvath Quill once stayed. " * 4
    chunks = imported({f"Places/Fort {letter}.md": text for letter in "ABCDEF"})
    assert "Zorvath Quill" not in chunks


def test_weak_candidates_go_to_a_short_review(imported, run):
    openers = [f"{first}{last}" for first in ("Zib", "Vor", "Kul", "Xan") for last in ("a", "eth", "ux", "omi", "yr")]
    chunks = imported({"scraps.txt": " ".join(f"{word} by the door again." for word in openers)})
    assert not set(openers) & set(chunks)
    assert 0 < len(run("review", "--json").json["items"]) <= 8


def test_german_nouns_are_no_names(imported):
    text = (
        "Die Gruppe erreicht am Abend die Mühle, und der Müller ist nicht zu sehen. Auf dem Tisch liegt eine "
        "Getreideabrechnung. Sie sprechen mit Hauptmann Torvald über die Flut. Es ist die Stadt Quarnitz, die zahlt."
    )
    stubs = {name: chunk.type for name, chunk in imported({"bericht.txt": text}).items() if chunk.stub}
    assert stubs == {"Hauptmann Torvald": "character", "Quarnitz": "location"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Le village est au bord du Lac Morvane, et les pêcheurs sont dans une barque avec ses filets.", "Lac Morvane"),
        ("El pueblo está junto al Río Morvane, y los pescadores son pobres pero viven con sus barcas.", "Río Morvane"),
        (
            "Il borgo è vicino alla Foresta di Morvane, che non è sicura per gli abitanti della valle.",
            "Foresta di Morvane",
        ),
        ("A vila é perto da Serra de Morvane, e os pastores não são ricos com um rebanho em casa.", "Serra de Morvane"),
        (
            "Het dorp ligt bij het Woud van Morvane, en de vissers zijn niet rijk met een boot op zee.",
            "Woud van Morvane",
        ),
    ],
)
def test_a_head_noun_types_a_name_in_each_language(imported, text, name):
    assert imported({"note.txt": text})[name].type == "region"


def test_a_name_in_square_brackets_gives_a_plain_link(imported):
    text = "The party met [Quorrel] at dawn. They paid Quorrel. Later [old Zanthia] came, and Zanthia said so.\n" * 2
    told = imported({"Session 1.md": text})["Session 1"].passages[0].text
    assert "met [[quorrel-" in told and "|Zanthia]] said" in told
    assert "[[[" not in told and "]]]" not in told


def test_spells_offices_and_misspellings_are_no_new_things(imported):
    text = (
        "The party met Azzuka at the ford. Azzuka prayed to the God of Rivers, and then used Revivify on the mule.\n\n"
        "Later they paid Azzuka for it. The guide asked Azuka about the Difficult Terrain ahead.\n"
    )
    assert set(imported({"Session 2.md": text})) == {"Session 2", "Azzuka"}


def test_in_german_a_name_is_the_noun_without_an_article(imported):
    text = (
        "Eleonora steht auf und nimmt die Laterne. Dann geht Eleonora mit dem Wirt in den Keller, wo die Laterne ist. "
        "Der Wirt fragt Eleonora nach der Laterne. Am Ende zahlt Eleonora die Laterne, und der Wirt ist froh.\n"
    )
    assert set(imported({"Sitzung 1.md": text})) == {"Sitzung 1", "Eleonora"}


def test_capitals_in_a_list_of_plain_words_name_nothing(imported):
    text = "The valley is warm for most of the year.\n\nQuarried: Basalt, Gneiss, Quartzite, Alabaster\n"
    assert len(imported({"Valley notes.md": text})) == 1


def test_a_trade_before_a_name_or_a_village_after_it_makes_no_twin(imported):
    recap = (
        "We sailed to Brackwater Village and met Cook Odalie. Cook Odalie said that the road to Brackwater is shut. "
        "Later we rode back to Brackwater, and on to Brackwater Forest. Cook Odalie fed us in Brackwater Forest."
    )
    chunks = imported({"NPCs/Odalie.md": "Odalie is a dwarf.", "Sessions/Session 1.md": recap})
    assert sorted(chunks) == ["Brackwater Forest", "Brackwater Village", "Odalie", "Session 1"]


def test_a_first_name_leads_to_its_page_though_a_stray_capital_stands_beside_it_once(imported):
    recap = (
        "We met Gorwin at the weir, and Gorwin told us of the flood that took the lower fields. We all Attack Gorwin "
        "at dusk, but then Journeyman Gorwin Tamsel spoke up. Later we asked Gorwyn for the key to the old mill."
    )
    chunks = imported({"Sessions/Session 1.md": recap, "NPCs/Gorwin Tamsel.md": "A miller."})
    assert [name for name in chunks if "Gorw" in name and "Attack" not in name] == ["Gorwin Tamsel"]


def stubs_in(imported, text, file="Session 4.md"):
    return {name for name, chunk in imported({file: f"{text}\n\n{FILLER}"}).items() if chunk.stub}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("We took rooms at the Otter and Anchor.", {"Otter and Anchor"}),
        ("We found the Plough and Lantern Inn shut.", {"Plough and Lantern Inn"}),
        ("Ulvane the Quiet Flame asks for nothing.", {"Ulvane the Quiet Flame"}),
        ("We met Tessivar at the gate. Stows Tessivar in the cart.", {"Tessivar"}),
        ("Throws Keldrith over the wall, and we met Keldrith below.", {"Keldrith"}),
        ("Actually Ombrek wanted the ring. It was Actually Ombrek.", {"Ombrek"}),
        ("We prayed to Ombrek. Mighty Ombrek was silent. We cursed Mighty Ombrek, and met Ombrek.", {"Ombrek"}),
        ("We owe the Salt Runners money. The SRs want it back, so we asked the SRs for time.", {"Salt Runners"}),
        ("We met Ysolt and Brannoch. We asked Ysolt Brannoch nothing.", {"Ysolt", "Brannoch"}),
        ("They like Orsolind, and he knows it.", {"Orsolind"}),
        ("The houses of the Dunmarrow district are tall.", {"Dunmarrow"}),
    ],
)
def test_a_name_is_taken_whole_and_once(imported, text, names):
    assert stubs_in(imported, text) == names


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("We knelt to the King and Queen.", "King and Queen"),
        ("We prayed at the Fire and Water Temples.", "Fire and Water Temples"),
        ("We gave Theron the Tide Bell.", "Theron the Tide Bell"),
    ],
)
def test_two_things_side_by_side_stay_two(imported, text, name):
    assert name not in stubs_in(imported, text)


def test_a_first_name_that_ends_like_a_verb_is_kept(imported):
    assert stubs_in(imported, "James Orvath gave us a map. Sally Quenby took it.") == {"James Orvath", "Sally Quenby"}


def test_a_rare_word_that_heads_a_remark_or_has_a_surname_is_a_name(imported):
    text = "The town is small.\n\nBrisca - devout\n\nOrrick - devout\n\nTamsel Varo: plays the harp"
    assert {"Brisca", "Orrick", "Tamsel Varo"} <= set(imported({"notes.txt": f"{text}\n\n{FILLER}"}))


@pytest.mark.parametrize(("more", "is_name"), [("", True), ("A principle is a principle.", False)])
def test_an_everyday_word_is_a_name_if_it_is_never_used_as_anything_else(imported, more, is_name):
    text = f"The ring is owned by Principle. Nobody has asked Principle about it. {more} {FILLER}"
    assert ("Principle" in imported({"notes.txt": text})) == is_name


def test_a_real_name_is_found_where_every_noun_has_a_capital(imported):
    text = "Wir gehen mit der Gruppe in den Wald. Dort treffen wir Ragnar, und er gibt uns das Brot und die Butter."
    assert stubs_in(imported, f"{text} Wir sind müde und gehen mit ihm in die Stadt.\n\n" * 2) == {"Ragnar"}


def test_a_history_that_is_cut_into_events_is_read_for_names(imported):
    history = """# Timeline

## The Long Flood

The river rose for forty days. Orsolind Vey led the survivors to Harrowmere, where they built on stilts.

## The Salt War

The fishers fought the tax men for a year, and burnt the customs house. They were led by Brannoch Pike.

## The Great Thaw

The ice left the harbour at last, and the first ship in a decade came in with grain, wool and news of the south.
"""
    chunks = imported({"timeline.md": history})
    assert {"The Long Flood", "Orsolind Vey", "Harrowmere", "Brannoch Pike"} <= set(chunks)


def test_a_note_is_not_named_for_a_heading_below_its_bullets(imported):
    bullets = "".join(f"- The ferry leaves at {hour}.\n" for hour in range(1, 11))
    assert list(imported({"ferry-times.md": f"{bullets}\n# Fares\n\nA penny a head."})) == ["Ferry Times"]


def test_the_key_of_a_room_is_no_name(imported):
    rooms = "The stairs lead to area K78. Odile hid the ledger in area K78. The guards never go to area K78.\n"
    assert not [name for name in imported({"session-4.txt": RECAP + rooms}) if "K78" in name]


@pytest.mark.parametrize("where", ["a vast dungeon under", "a district of"])
def test_the_other_name_of_what_lies_at_a_place_is_not_the_places(imported, where):
    more = f"Odile fled to {where} Wickford known as Gloamdeep. We followed her into Gloamdeep.\n"
    chunks = imported({"session-4.txt": RECAP + more})
    assert {"Wickford", "Gloamdeep"} <= set(chunks)
