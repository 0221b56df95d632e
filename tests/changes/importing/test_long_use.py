"""Imports, edits and commands in the combinations that weeks of play bring."""

import json

import pytest

TOWN = "Places/Thornhollow.md"


def test_an_import_that_changes_nothing_counts_what_it_describes_as_unchanged(vale):
    assert vale.load()["unchanged"] == vale.load("--reread")["unchanged"] == 2


def test_a_type_follows_its_source_and_the_change_is_reported(campaign):
    campaign.write(
        {"NPCs/Gannet.md": "Quiet, and quick.\n", "NPCs/Bo.md": "Bo is a thief who loves [[Gannet]].\n"}
    ).load()
    campaign.move("NPCs/Gannet.md", "Ships/Gannet.md")
    assert "Gannet is now of type vehicle, and was character" in campaign.run("sync").out
    assert (campaign["Bo"].characters, campaign["Bo"].related) == ([], [campaign["Gannet"].slug])


def test_a_field_that_a_retype_made_a_fact_still_follows_its_source(campaign):
    campaign.write({"ships.csv": "Name,Crew\nGannet,7\nHeron,4\n"}).load()
    campaign.run("retype", "Gannet", "item")
    for was, now in (("7", "9"), ("9", "11")):
        campaign.change("ships.csv", was, now)
        campaign.load()
        assert [fact.text for fact in campaign["Gannet"].facts] == [f"Crew: {now}"]


@pytest.mark.parametrize(("front", "flags"), [("era: First Age\n", ()), ("", ("--era", "First Age"))])
def test_a_namesake_from_another_era_than_the_worlds_is_a_sibling(vale, front, flags):
    vale.other("annals", {"Mira Vane.md": f"---\ntype: npc\n{front}---\nShe was a queen of old.\n"}, *flags)
    assert vale.names.count("Mira Vane") == 2 and vale["mira-vane-reeve"].era == "present"
    assert len(vale.reviews("duplicate")) == 1


def test_a_source_that_is_all_of_one_era_only_dates_what_the_world_has(vale):
    rows = "".join(f"{name},Third Age\n" for name in ("Mira Vane", "Ash Orr", "Bo Pike", "Cal Wren", "Di Moss"))
    vale.other("census", {"npcs.csv": f"Name,Era\n{rows}"})
    assert vale["Mira Vane"].era == "Third Age"


def test_taking_the_sources_rewording_does_not_reveal_a_fact_hidden_by_hand(vale):
    vale.edit(
        "Mira Vane",
        "text: She keeps the only key to the mill.\n",
        "text: She keeps the only key to the mill.\n    secret: true\n",
    )
    vale.change("People/Mira Vane.md", "only key", "only brass key")
    vale.load()
    vale.run("review", "--kind", "conflict", "--answer", "take")
    assert [fact.secret for fact in vale["Mira Vane"].facts if "key" in fact.text] == [True, True]


def test_a_loose_chunks_link_to_nowhere_keeps_its_words(campaign):
    chunk = "schema: 1\ntype: character\nname: Bo\nslug: bo-thief\nsummary: A thief.\nlocation: far-reach-city\n"
    campaign.write({"Bo-thief.character.yaml": chunk}).load()
    assert [fact.text for fact in campaign["Bo"].facts] == ["Located in: Far Reach."] and campaign.errors() == []


def test_combining_makes_no_fact_of_a_summary_that_only_names_a_kind(vale):
    vale.write({"towns.csv": "Name,Type\nWickford,village\nHighgarth,fort\n"}).load()
    facts = vale["Thornhollow"].facts
    vale.run("combine", "Wickford", "Thornhollow")
    assert vale["Thornhollow"].facts == facts


def _clash_over_population(vale):
    vale.edit("Thornhollow", "population: 1200", "population: 1300")
    vale.change(TOWN, "1200", "1500")
    vale.load()
    assert len(vale.reviews("conflict")) == 1


@pytest.mark.parametrize("population", ["1300", ""])
def test_a_conflict_lapses_when_the_source_gives_up_its_value(vale, population):
    _clash_over_population(vale)
    vale.change(TOWN, "1500", population)
    vale.load()
    assert vale.reviews() == [] and vale["Thornhollow"].fields == {"population": 1300}


def test_a_conflict_lapses_when_a_person_types_the_sources_value(vale):
    _clash_over_population(vale)
    vale.edit("Thornhollow", "1300", "1500")
    assert vale.reviews() == []


def test_a_removal_or_a_weak_type_is_settled_by_the_matching_command(vale):
    (vale.folder / "People/Mira Vane.md").unlink()
    vale.write({"Zorvath.md": "Quiet, and seldom seen.\n"}).load()
    assert sorted(review["kind"] for review in vale.reviews()) == ["removed", "type"]
    vale.run("retire", "Mira Vane")
    vale.run("retype", "Zorvath", "deity")
    assert vale.reviews() == []


@pytest.mark.parametrize("action", [("relink", "Wickford", "Thornhollow"), ("remove", "Wickford")])
def test_settling_a_retired_places_pin_closes_its_review(vale, action):
    point = {
        "type": "Feature",
        "properties": {"name": "Wickford"},
        "geometry": {"type": "Point", "coordinates": [1, 2]},
    }
    vale.write({"chart.geojson": json.dumps({"type": "FeatureCollection", "features": [point]})}).load()
    vale.run("retire", "Wickford")
    assert len(vale.reviews("pin")) == 1
    vale.run("pins", *action)
    assert vale.reviews("pin") == []


def test_deleting_the_copy_of_a_file_asks_nothing(campaign):
    ships = "Name,Crew\nGannet,7\nHeron,4\n"
    campaign.write({"ships.csv": ships, "ships (1).csv": ships}).load()
    (campaign.folder / "ships (1).csv").unlink()
    campaign.load()
    assert campaign.names == ["Gannet", "Heron"] and campaign.reviews() == []


def test_a_remembered_place_that_gains_a_namesake_or_retires_stops_no_sync(vale):
    vale.other("module", {"NPCs/Bo.md": "Bo is a thief.\n"}, "--under", "Thornhollow")
    vale.other("fleet", {"ships.csv": "Name,Crew\nThornhollow,7\nHeron,4\n"})
    vale.run("sync", "--reread")
    assert vale["Bo"].location == "thornhollow-town"
    vale.run("retire", "thornhollow-town")
    assert "another --under" in vale.run("sync", "--reread").out and vale.errors() == []


def test_links_to_a_chunk_that_cannot_be_read_outlast_an_import(vale):
    broken, was = vale.path("Mira Vane"), vale.text("Mira Vane")
    broken.write_text(f"{was}oops: [\n", encoding="utf-8")
    vale.change(TOWN, "every spring", "every autumn")
    vale.load()
    assert vale["Thornhollow"].characters == ["mira-vane-reeve"] and "[[mira-vane-reeve|" in vale.text("Thornhollow")


def test_a_revealed_secret_stays_revealed_when_its_source_rewords_it(vale):
    vale.change(TOWN, "## Trade", "## Secrets")
    vale.load()
    vale.run("reveal", "Thornhollow", "--section", "Secrets")
    vale.change(TOWN, "every spring", "every spring, with opium")
    vale.load()
    assert not any(part.secret for part in vale["Thornhollow"].parts()) and "opium" not in vale.text("Thornhollow")
    assert vale.reviews("conflict")


def test_another_source_does_not_repeat_a_secret_in_the_open(vale):
    vale.run("note", "Mira Vane", "She is a smuggler's daughter.", "--secret")
    for flags in ((), ("--reread",)):
        vale.other("printout", {"npcs.csv": "Name,Notes\nMira Vane,She is a smuggler's daughter.\nBo,Tall.\n"}, *flags)
        assert [fact.secret for fact in vale["Mira Vane"].facts if "daughter" in fact.text] == [True]


@pytest.mark.parametrize("ids", [(1, 2, 3), ("w7", "k2", "t5")])
@pytest.mark.parametrize("later_file", ["ships.csv", "ships-february.csv"])
def test_a_row_with_an_id_is_followed_through_a_new_name_new_values_and_a_new_file(campaign, ids, later_file):
    campaign.write({"ships.csv": "id,Name,Crew\n{},Wren,3\n{},Kite,2\n".format(*ids)}).load()
    (campaign.folder / "ships.csv").unlink()
    campaign.write({later_file: "id,Name,Crew\n{},Swallow,4\n{},Kite,5\n{},Tern,1\n".format(*ids)}).load()
    assert campaign.names == ["Kite", "Swallow", "Tern"]
    assert [review for review in campaign.reviews() if review["kind"] != "type"] == []
    assert campaign["Wren"].fields == {"crew": 4} and campaign["Kite"].fields == {"crew": 5}


def test_rows_that_are_numbered_afresh_are_followed_by_name(campaign):
    campaign.write({"ships.csv": "id,Name,Crew\n1,Wren,3\n2,Kite,2\n"}).load()
    campaign.write({"ships.csv": "id,Name,Crew\n1,Tern,1\n2,Wren,4\n3,Kite,2\n"}).load()
    assert [campaign[name].slug.partition("-")[0] for name in ("Tern", "Wren", "Kite")] == ["tern", "wren", "kite"]


def test_a_key_that_a_person_added_to_an_imported_chunk_file_becomes_a_fact(campaign):
    chunk = "schema: 1\ntype: character\nname: Bo\nslug: bo-thief\nsummary: A thief.\nfears: [eels, bells]\n"
    campaign.write({"Bo-thief.character.yaml": chunk}).load()
    assert [fact.text for fact in campaign["Bo"].facts] == ["Fears: eels, bells."]
