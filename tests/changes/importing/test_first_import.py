"""Identity, references and stubs, as one import meets them."""

import pytest


def note(kind, text, **properties):
    lines = "".join(f"{key}: {value}\n" for key, value in properties.items())
    return f"---\ntype: {kind}\n{lines}---\n{text}\n"


def test_links_become_slugs_and_fill_the_link_lists(vale):
    town = vale["Thornhollow"]
    assert f"[[{vale['Mira Vane'].slug}|Mira Vane]]" in town.passages[0].text
    assert town.characters == [vale["Mira Vane"].slug]
    assert vale["Mira Vane"].location == town.slug
    assert (town.sources, town.created_by) == (["vault/Places/Thornhollow.md"], vale.first)
    assert all(fact.id and fact.source == "vault/Places/Thornhollow.md" for fact in town.facts)
    assert vale.errors() == []


def test_a_missing_target_becomes_a_stub_that_the_real_thing_fills(vale):
    stub = vale["Saltmere"]
    assert stub.stub and "Thornhollow" in stub.summary
    vale.other("atlas", {"Saltmere.md": note("port", "Saltmere is a port at the river's mouth.", population=4800)})
    port = vale["Saltmere"]
    assert (port.slug, port.stub, port.type, port.fields) == (stub.slug, False, "location", {"population": 4800})
    assert port.summary == "Saltmere is a port at the river's mouth."
    assert vale.path("Saltmere").parent.name == "Locations"
    assert vale.errors() == []


@pytest.mark.parametrize(
    ("link", "name"), [("[[god-king-orr|God-King Orr]]", "God-King Orr"), ("[[mill_of_wickford]]", "Mill of Wickford")]
)
def test_a_stub_for_a_file_name_is_named_as_a_person_would_write_it(campaign, link, name):
    campaign.write({"Mira.md": note("npc", f"Mira fears {link}.")}).load()
    assert campaign.names == sorted(["Mira", name])


def test_links_follow_a_name_that_its_file_name_cannot_hold(campaign):
    files = {
        "a.md": note("inn", "An inn.", name='"Who? Me: Never"'),
        "b.md": note("npc", "He drinks at [[a]].", name="Bo"),
    }
    campaign.write(files).load()
    assert campaign["Bo"].related == [campaign["Who? Me: Never"].slug]


def test_a_link_with_no_target_keeps_its_words_and_is_reported(campaign):
    files = {
        "Mira.md": note("npc", "Mira reads [the old charter](Charter.md) nightly."),
        "Bo.md": note("npc", "A boy."),
    }
    campaign.write(files).load()
    assert "Mira reads the old charter nightly." in campaign.text("Mira").replace("[[", "")
    report = next((campaign.world / "Ontology-Engine/Reports").iterdir()).read_text(encoding="utf-8")
    assert "the old charter" in report


def test_a_link_to_itself_keeps_only_its_words(campaign):
    campaign.write(
        {"Mira.md": note("npc", "A reeve.\n\nNobody crosses [[Mira|her]]."), "Bo.md": note("npc", "A boy.")}
    ).load()
    assert "[[" not in campaign.text("Mira")


def test_the_nearest_namesake_takes_a_link(campaign):
    files = {
        f"{town}/Mill.md": note("mill", f"The mill of {town} grinds {grain}.")
        for town, grain in (("A", "rye"), ("B", "oats"))
    }
    campaign.write({**files, "B/Bo.md": note("npc", "Bo works at the [[Mill]].")}).load()
    assert "oats" in campaign[campaign["Bo"].location or campaign["Bo"].related[0]].summary
    assert campaign.names == ["Bo", "Mill", "Mill"]


def test_the_most_specific_place_is_the_location_and_others_are_relations(campaign):
    files = {
        "Vale.md": note("region", "A valley."),
        "Wickford.md": note("village", "A village.", location='"[[Vale]]"'),
        "Bo.md": note("npc", "A boy.", location='["[[Vale]]", "[[Wickford]]"]'),
    }
    campaign.write(files).load()
    assert campaign["Bo"].location == campaign["Wickford"].slug
    assert [(r.type, r.to) for r in campaign["Bo"].relations] == [("LOCATED_IN", campaign["Vale"].slug)]


def test_two_places_never_hold_each_other(campaign):
    files = {f"{a}.md": note("town", "A town.", location=f'"[[{b}]]"') for a, b in (("Ash", "Elm"), ("Elm", "Ash"))}
    campaign.write(files).load()
    assert sum(bool(campaign[name].location) for name in ("Ash", "Elm")) == 1


def test_a_town_in_a_table_and_in_a_note_is_one_chunk(campaign):
    table = "Name,Type,Government\nWickford,village,moot\nHighgarth,fort,garrison\n"
    campaign.write(
        {"Wickford.md": note("village", "Wickford is a village of eel fishers."), "places.csv": table}
    ).load()
    assert campaign.names == ["Highgarth", "Wickford"]
    assert campaign["Wickford"].fields == {"government": "moot"}
    assert campaign["Wickford"].sources == ["vault/Wickford.md", "vault/places.csv"]


def test_rows_of_one_name_are_siblings_unless_they_repeat(campaign):
    rows = ["Bo,A boy who herds geese.", "Bo,A boy who herds geese.", "Bo,An old ferryman with one eye."]
    campaign.write({"npcs.csv": "\n".join(["Name,Description", *rows])}).load()
    assert campaign.names == ["Bo", "Bo"]


def test_id_1_of_two_sources_is_two_things(campaign):
    campaign.other("north", {"npcs.json": '[{"id": 1, "name": "Bo", "description": "A goose boy."}]'})
    campaign.other("south", {"npcs.json": '[{"id": 1, "name": "Ada", "description": "A ferrywoman."}]'})
    assert campaign.names == ["Ada", "Bo"]


def test_a_rival_value_is_kept_as_a_disputing_fact(vale):
    result = vale.other("census", {"Thornhollow.md": note("town", "A town of sawyers.", population=900)})
    town = vale["Thornhollow"]
    assert town.fields["population"] == 1200
    assert [(f.text, f.source) for f in town.facts if f.disputes] == [("Population: 900", "census/Thornhollow.md")]
    assert "A town of sawyers." in vale.text("Thornhollow")
    assert (result["created"], len(vale.reviews("conflict"))) == (0, 1)


def test_a_hand_written_namesake_is_enriched_and_never_overwritten(campaign, make_world, make_chunk):
    make_world(make_chunk("Wickford", summary="My own words.", fields={"population": 150}))
    before = campaign.chunk_files()
    campaign.write({"Wickford.md": note("town", "Wickford smokes eels.", population=90)})
    assert "Wickford smokes eels." in campaign.run("import", campaign.folder, "--dry-run").out
    campaign.load()
    assert (campaign["Wickford"].summary, campaign["Wickford"].fields) == ("My own words.", {"population": 150})
    campaign.run("undo")
    assert campaign.chunk_files() == before


def test_a_stub_that_only_secret_text_mentions_is_secret_until_public_text_does(campaign):
    files = {
        "Mira.md": note("npc", "A reeve.\n\n## Secrets\nShe serves the [[Crimson Hand]]."),
        "Bo.md": note("npc", "A boy."),
    }
    campaign.write(files).load()
    assert campaign["Crimson Hand"].secret
    assert campaign["Mira"].characters + campaign["Mira"].related == []
    campaign.change("Bo.md", "A boy.", "A boy who fears the [[Crimson Hand]].")
    campaign.load()
    assert not campaign["Crimson Hand"].secret and campaign["Crimson Hand"].summary.startswith("A faction. From Bo:")


def test_a_public_stub_never_names_a_secret_chunk(campaign):
    files = {
        "Ada.md": note("npc", "She hides in [[Gull Reef]].", secret="true"),
        "Bo.md": note("npc", "He fishes [[Gull Reef]]."),
    }
    campaign.write(files).load()
    assert campaign["Gull Reef"].summary == "A reef connected with Bo."


def test_a_secret_page_that_joins_a_public_chunk_stays_secret_in_every_part(vale):
    page = note(
        "npc", "Mira Vane is a spy for the [[Crimson Hand]].", secret="true", occupation="poisoner", tags="[traitor]"
    )
    vale.other("gm", {"Mira Vane.md": page})
    mira = vale["Mira Vane"]
    parts = [*mira.facts, *mira.passages, *mira.relations]
    public = repr(
        [mira.summary, mira.tags, mira.fields, mira.related, mira.characters, [p for p in parts if not p.secret]]
    )
    assert not mira.secret
    assert not [word for word in ("spy", "rimson", "poisoner", "traitor") if word in public]
    assert all(word in repr(parts) for word in ("spy", "poisoner"))
    assert vale["Crimson Hand"].secret


def test_a_mention_of_a_superseded_chunk_goes_to_its_successor_and_of_a_retired_one_nowhere(vale):
    vale.other("more", {"Ada.md": note("npc", "A clerk."), "Bo.md": note("npc", "A boy.")})
    vale.run("retire", "Ada")
    vale.run("combine", "Bo", "Mira Vane")
    vale.other("later", {"Cy.md": note("npc", "Cy owes [[Ada]] and [[Bo]] money.")})
    assert vale["Cy"].characters == [vale["Mira Vane"].slug]
    assert vale.errors() == []


MODULE = {
    "Kiln Abbey.md": note("ruin", "A ruin, watched by [[Odile]]."),
    "Crypt.md": note("crypt", "A crypt.", location='"[[Kiln Abbey]]"'),
    "Ghost.md": note("npc", "A dead abbot.", location='"[[Crypt]]"'),
    "Odile.md": note("npc", "A harbourmaster."),
}


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        (["--only", "Kiln Abbey"], ["Crypt", "Ghost", "Kiln Abbey"]),
        (["--only", "character"], ["Ghost", "Odile"]),
        (["--only", "Kiln Abbey", "--exclude", "npcs"], ["Crypt", "Kiln Abbey"]),
        (["--exclude", "Crypt"], ["Kiln Abbey", "Odile"]),
        (["--only", "O*"], ["Odile"]),
    ],
)
def test_part_of_a_module_is_chosen_by_name_type_or_place(campaign, flags, names):
    campaign.write(MODULE).load(*flags)
    assert campaign.names == names
    assert campaign.errors() == []


def test_a_module_hangs_under_a_place_and_bears_a_tag(vale):
    vale.other("module", MODULE, "--under", "The Hollow", "--tag", "Kiln Module")
    assert vale["Kiln Abbey"].location == vale["Thornhollow"].slug
    assert vale["Crypt"].location == vale["Kiln Abbey"].slug
    assert "kiln-module" in vale["Ghost"].tags


@pytest.mark.parametrize("flags", [["--under", "Mira Vane"], ["--under", "Nowhere"], ["--only", "Nothing"]])
def test_a_filter_or_place_that_fits_nothing_is_refused(vale, run, write_files, tmp_path, flags):
    outcome = run("import", write_files(tmp_path / "module", MODULE), *flags)
    assert (outcome.status, flags[0] in outcome.err) == (2, True)


def test_a_picture_that_two_notes_show_is_stored_once(campaign):
    files = {f"{name}.md": note("npc", f"{name} bears the arms.\n\n![[arms.png]]") for name in ("Ada", "Bo")}
    campaign.write({**files, "arms.png": b"\x89PNG\r\n\x1a\n" + bytes(40)}).load()
    assert len(list((campaign.world / "Media").iterdir())) == 1
    originals = {path.read_bytes() for path in (campaign.world / "Sources").iterdir()}
    assert originals == {text.encode() for text in files.values()}


def test_many_weak_types_in_a_list_make_one_question(campaign):
    rows = "".join(f"Zq{letter}x,It is hard to say why it is so.\n" for letter in "abcdefghijkl")
    campaign.other("odd", {"odd.csv": f"Name,Notes\n{rows}"})
    assert [len(review["slugs"]) for review in campaign.reviews()] == [12]
