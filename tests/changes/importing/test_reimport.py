"""The three-way merge."""

import json

import pytest

from lorefold.changes import importing

TOWN = "Places/Thornhollow.md"
NPCS = "Name,Occupation,Description\nAda,clerk,She counts the tolls twice.\nBo,herder,He herds geese on the weir.\n"


def test_a_second_import_changes_no_byte_even_when_every_file_is_read_again(vale, snapshot):
    before = snapshot(vale.world)
    assert vale.load()["ingest"] is None
    assert vale.load("--reread")["ingest"] is None
    assert snapshot(vale.world) == before


def test_source_changes_flow_in_and_a_reworded_fact_keeps_its_id(vale):
    old_id = next(fact.id for fact in vale["Thornhollow"].facts if "mill" in fact.text)
    for old, new in (
        ("1200", "1500"),
        ("the flood", "the great flood"),
        ("[logging]", "[timber]"),
        ("The Hollow", "Thorn"),
    ):
        vale.change(TOWN, old, new)
    assert vale.load()["updated"] == 1
    town = vale["Thornhollow"]
    assert town.fields["population"] == 1500
    assert [fact.id for fact in town.facts if "great flood" in fact.text] == [old_id]
    assert [alias.name for alias in town.aliases] == ["Thorn"]
    assert "timber" in town.tags
    assert "since the flood" not in vale.text("Thornhollow")
    assert vale.reviews("conflict") == []


def test_hand_edits_additions_deletions_and_comments_stay_while_other_changes_flow_in(vale):
    vale.edit("Thornhollow", "keyFacts:\n", "# ask Sam\nkeyFacts:\n  - The weir is haunted.\n")
    vale.edit("Thornhollow", "logging, ", "")
    vale.edit("Thornhollow", "every spring", "every autumn")
    vale.change(TOWN, "1200", "1500")
    vale.load()
    text = vale.text("Thornhollow")
    assert all(words in text for words in ("# ask Sam", "The weir is haunted.", "every autumn", "1500"))
    assert "every spring" not in text
    assert "logging" not in vale["Thornhollow"].tags
    assert vale.reviews("conflict") == []


@pytest.mark.parametrize(
    ("old", "by_hand", "in_source"),
    [
        ("1200", "1300", "1500"),
        ("every spring", "every autumn", "every winter"),
        ("logging town", "mill town", "fur town"),
    ],
)
def test_where_both_changed_the_world_stays_and_a_review_can_take_the_source(vale, old, by_hand, in_source):
    vale.edit("Thornhollow", old, by_hand)
    vale.change(TOWN, old, in_source)
    vale.load()
    assert by_hand in vale.text("Thornhollow")
    assert in_source not in vale.text("Thornhollow")
    assert vale.reviews("conflict")
    vale.run("review", "--kind", "conflict", "--answer", "take")
    assert in_source in vale.text("Thornhollow")
    taken = vale.text("Thornhollow")
    vale.load("--reread")
    assert (vale.text("Thornhollow"), vale.reviews("conflict"), vale.errors()) == (taken, [], [])


def test_a_rename_and_a_retype_survive_and_changes_still_arrive(vale):
    vale.run("rename", "Mira Vane", "Mira Ash")
    vale.run("retype", "Mira Ash", "deity")
    vale.change("People/Mira Vane.md", "the only key", "the last key")
    vale.change(TOWN, "Its reeve is", "Its stern reeve is")
    assert vale.load()["created"] == 0
    mira = vale["Mira Ash"]
    assert (mira.name, mira.type, "the last key" in vale.text("Mira Ash")) == ("Mira Ash", "deity", True)
    assert f"stern reeve is [[{mira.slug}|" in vale.text("Thornhollow")
    assert (vale.reviews("conflict"), vale.errors()) == ([], [])


def test_a_slug_changed_in_an_editor_makes_no_twin(campaign):
    campaign.write(
        {"Ada.md": "---\ntype: npc\n---\nShe counts tolls.\n", "Bo.md": "---\ntype: npc\n---\nA boy.\n"}
    ).load()
    path, slug = campaign.path("Ada"), campaign["Ada"].slug
    campaign.edit("Ada", slug, "ada-toll")
    path.rename(path.with_name("Ada-toll.character.yaml"))
    campaign.change("Ada.md", "tolls", "barges")
    assert "deleted" not in campaign.run("sync").out
    assert (campaign.names, campaign["ada-toll"].summary) == (["Ada", "Bo"], "She counts barges.")


def test_a_line_that_only_moved_rewrites_no_chunk(vale):
    before = vale.chunk_files()
    vale.change(TOWN, "## Trade", "\n\n\n## Trade")
    vale.load()
    assert vale.chunk_files() == before


def test_a_file_that_moved_or_was_renamed_makes_no_twin(vale):
    slug = vale["Mira Vane"].slug
    (vale.folder / "People/Mira Vane.md").rename(vale.folder / "Mira Ash.md")
    assert vale.load()["created"] == 0
    mira = vale[slug]
    assert (mira.name, mira.sources, [alias.name for alias in mira.aliases]) == (
        "Mira Ash",
        ["vault/Mira Ash.md"],
        ["Mira Vane"],
    )
    assert "People/" not in vale.text(slug)
    assert vale.reviews("removed") == []


def test_rows_that_moved_or_were_renamed_make_no_twins(campaign):
    campaign.write({"npcs.csv": NPCS}).load()
    head, ada, bo = NPCS.splitlines()
    campaign.write({"npcs.csv": "\n".join([head, bo, ada.replace("Ada", "Ysolde")])})
    assert campaign.load()["created"] == 0
    assert (campaign.names, campaign.reviews()) == (["Bo", "Ysolde"], [])


def test_an_entry_that_moved_to_another_place_follows_its_id(campaign):
    def export(home):
        rows = [{"id": n, "name": name, "type": "town"} for n, name in enumerate(("Ash", "Elm"))]
        return {"places.json": json.dumps([*rows, {"id": 7, "name": "The Lantern", "type": "inn", "location": home}])}

    campaign.write(export("Ash")).load()
    assert campaign.write(export("Elm")).load()["created"] == 0
    assert campaign["The Lantern"].location == campaign["Elm"].slug


def test_what_vanished_stays_with_a_review_that_closes_if_it_returns(campaign):
    campaign.write({"npcs.csv": NPCS}).load()
    before = campaign.chunk_files()
    campaign.change("npcs.csv", "Bo,herder,He herds geese on the weir.\n", "Cy,smith,She shoes the mules.\n")
    campaign.load()
    assert before.items() <= campaign.chunk_files().items()
    assert [review["slugs"] for review in campaign.reviews("removed")] == [[campaign["Bo"].slug]]
    campaign.change("npcs.csv", "Cy,", "Bo,herder,He herds geese on the weir.\nCy,")
    assert (campaign.load()["created"], campaign.reviews()) == (0, [])


def test_a_partial_import_leaves_the_rest_alone_and_links_to_it(vale):
    before = vale.chunk_files()
    vale.write({"People/Bo.md": "---\ntype: npc\n---\nBo lives in [the town](../Places/Thornhollow.md).\n"})
    vale.run("import", vale.folder / "People/Bo.md")
    assert before.items() <= vale.chunk_files().items()
    assert vale["Thornhollow"].slug in [vale["Bo"].location, *vale["Bo"].related]
    assert vale.reviews("removed") == []


def test_a_deleted_chunk_stays_deleted_is_reported_and_can_be_restored(vale):
    slug = vale["Mira Vane"].slug
    vale.path("Mira Vane").unlink()
    assert f"sources restore {slug}" in vale.run("sync").out
    vale.change("People/Mira Vane.md", "only key", "last key")
    vale.change(TOWN, "1200", "1500")
    vale.load()
    assert "Mira Vane" not in vale.names
    vale.run("sources", "restore", slug)
    vale.run("sync")
    assert vale["Thornhollow"].characters == [slug]
    assert f"[[{slug}|" in vale.text("Thornhollow")
    assert vale.errors() == []


def test_a_change_waits_for_a_chunk_that_a_hand_edit_has_broken(vale):
    path = vale.path("Thornhollow")
    whole = path.read_bytes()
    path.write_bytes(whole + b"oops: [\n")
    vale.change(TOWN, "1200", "1500")
    vale.change("People/Mira Vane.md", "only key", "last key")
    assert vale.load()["created"] == 0
    assert vale["Mira Vane"].location == "thornhollow-town"
    path.write_bytes(whole)
    vale.load()
    assert vale["Thornhollow"].fields["population"] == 1500


def test_a_reveal_is_a_hand_edit(vale):
    vale.run("reveal", "Thornhollow")
    vale.change(TOWN, "1200", "1500")
    vale.load()
    assert vale["Thornhollow"].revealed


def test_a_claim_lives_while_any_source_still_makes_it(vale):
    vale.other("atlas", {"Thornhollow.md": "---\ntype: town\npopulation: 1200\n---\nThornhollow is a town.\n"})
    vale.change(TOWN, "population: 1200\n", "")
    vale.load()
    assert vale["Thornhollow"].fields == {"population": 1200}


def test_a_value_that_a_person_wrote_outlives_a_source_that_agreed(vale):
    vale.edit("Thornhollow", "logging, ", "logging, haunted, ")
    vale.change(TOWN, "[logging]", "[logging, haunted]")
    vale.load()
    vale.change(TOWN, ", haunted", "")
    vale.load()
    assert "haunted" in vale["Thornhollow"].tags


def test_a_stub_goes_with_its_last_mention_unless_a_person_touched_it(vale):
    vale.change(TOWN, "[[Saltmere]]", "[[Wickford]] and [[Highgarth]]")
    vale.load()
    vale.edit("Wickford", "stub: true", "stub: true # flesh out")
    vale.change(TOWN, "[[Wickford]] and [[Highgarth]]", "the sea")
    vale.load()
    assert vale.names == ["Mira Vane", "Thornhollow", "Wickford"]


def test_a_moved_pin_is_not_doubled_and_a_hand_moved_one_stays(campaign):
    def atlas(x):
        spots = {"Ash": [0, 0], "Elm": [10, 10], "Oak": [x, 5]}
        point = {"type": "Point"}
        features = [
            {"type": "Feature", "properties": {"name": name, "type": "town"}, "geometry": {**point, "coordinates": at}}
            for name, at in spots.items()
        ]
        return {"Vale.geojson": json.dumps({"type": "FeatureCollection", "features": features})}

    def pins():
        return {pin.label: pin for file in campaign.store.files() for pin in file.chunk.pins}

    campaign.write(atlas(2)).load()
    map_slug = next(card.slug for card in campaign.store.catalog if card.type == "map")
    campaign.edit(map_slug, "label: Ash", "label: Old Ash")
    before = pins()["Oak"].x
    campaign.write(atlas(8)).load()
    assert (len(campaign[map_slug].pins), sorted(pins())) == (3, ["Elm", "Oak", "Old Ash"])
    assert pins()["Oak"].x > before


def test_running_again_after_a_failure_adds_only_what_was_missing(campaign, run):
    campaign.write({"npcs.csv": NPCS, "more.json": '[{"name": "Cy", "type": "npc"'})
    assert run("import", campaign.folder).status == 1
    campaign.change("more.json", '"npc"', '"npc"}]')
    result = campaign.load()
    assert (result["created"], result["updated"]) == (1, 0)


def test_reading_again_is_not_swayed_by_what_the_first_reading_made(campaign):
    story = "The town of Wickford smokes eels. Captain Brannoch Pike trades in Wickford. Brannoch Pike owes money."
    rows = "Name,Type,Location\nThe Forge,smithy,Wickford\nThe Forge,smithy,Highgarth\nThe Forge,smithy,Ashby\n"
    ada, bo = "---\ntype: npc\nlocation: Gull Reef\n---\nA clerk.\n", "---\ntype: npc\n---\nHe fishes [[Gull Reef]].\n"
    campaign.write({"story.txt": story, "places.csv": rows, "Ada.md": ada, "Bo.md": bo}).load()
    assert campaign["Ada"].location == campaign["Gull Reef"].slug
    before = campaign.chunk_files()
    campaign.load("--reread")
    assert campaign.chunk_files() == before


def test_a_file_that_now_yields_nothing_counts_as_removed(campaign):
    campaign.write({"npcs.csv": NPCS, "Cy.md": "---\ntype: npc\n---\nA smith.\n"}).load()
    campaign.write({"npcs.csv": ""}).load()
    assert (campaign.names, len(campaign.reviews("removed"))) == (["Ada", "Bo", "Cy"], 2)
    assert campaign.load()["ingest"] is None


def test_a_new_file_that_is_skipped_changes_no_byte(vale, snapshot):
    before = snapshot(vale.world)
    vale.write({"Untitled.md": ""}).load()
    assert snapshot(vale.world) == before


def test_a_pin_that_was_relinked_after_its_place_was_deleted_is_not_doubled(campaign):
    def atlas(x):
        spots = {"Ash": [0, 0], "Elm": [10, 10], "Oak": [x, 5]}
        features = [
            {"type": "Feature", "properties": {"name": name}, "geometry": {"type": "Point", "coordinates": at}}
            for name, at in spots.items()
        ]
        return {"Vale.geojson": json.dumps({"type": "FeatureCollection", "features": features})}

    campaign.write(atlas(2)).load()
    campaign.path("Oak").unlink()
    campaign.run("pins", "relink", "Oak", "Elm")
    for x in (2.0, 8):
        campaign.write(atlas(x)).load()
        pins = [pin for file in campaign.store.files() for pin in file.chunk.pins if pin.label == "Oak"]
        assert [pin.target for pin in pins] == [campaign["Elm"].slug]
        assert len(campaign.reviews("conflict")) == (x == 8)


def test_the_unchanged_rows_of_a_long_list_stand_as_they_are(campaign, monkeypatch):
    monkeypatch.setattr("lorefold.changes.ledger.long_lists.LONG", 2)
    campaign.write({"npcs.csv": NPCS + "Cy,smith,She shoes the mules.\nDi,guard,She sleeps at the gate.\n"}).load()
    campaign.change("npcs.csv", "Ada,clerk,She counts the tolls twice.\n", "")
    campaign.change("npcs.csv", "the mules", "the oxen")
    merged, apply = [], importing.apply_arrival
    monkeypatch.setattr(
        importing, "apply_arrival", lambda run, each: (merged.append(each.thing.name), apply(run, each))
    )
    result = campaign.load()
    assert (merged, result["updated"], "oxen" in campaign.text("Cy")) == (["Cy"], 1, True)
    assert [review["slugs"] for review in campaign.reviews()] == [[campaign["Ada"].slug]]
    assert campaign.load("--reread")["ingest"] is None and len(merged) == 4
