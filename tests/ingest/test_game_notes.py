"""Notes about the game share one chunk, and side pages are lore about their subject."""

import pytest

WORLD = {
    "NPCs/Bram Oakes.md": "Bram Oakes is the miller of [[Dun]].",
    "Locations/Dun.md": "Dun is a town below the weir.",
    "Locations/Highfold.md": "Highfold is a village.",
}
REST = "When you take a long rest, you regain your hit points. You can make a Constitution check, DC 12, to heal."
NOTES = {
    "README.md": "These are my campaign notes. Open this folder in Obsidian, and install the [[Dataview]] plugin.",
    "House Rules/Resting.md": f"---\nchanged: after session 3\n---\n{REST}",
}
GATHERED = "input: Notes on the game"


def test_notes_about_the_game_share_a_chunk_that_keeps_their_words(imported):
    chunks = imported(WORLD | NOTES)
    assert sorted(chunks) == ["Bram Oakes", "Dun", "Highfold", GATHERED]
    texts = {passage.section: passage.text for passage in chunks[GATHERED].passages}
    assert texts["Resting"] == REST and "after session 3" in texts["Resting / Details"]
    assert "install the Dataview plugin" in "".join(texts.values())
    assert chunks[GATHERED].facts == []


def test_a_gathered_note_keeps_its_tags_and_era(imported):
    note = {"House Rules/Resting.md": f"---\ntags: [gritty]\nera: Third Age\n---\n{REST}"}
    texts = {passage.text: passage.secret for passage in imported(WORLD | NOTES | note)[GATHERED].passages}
    assert (texts["**Tags:** gritty"], texts["**Era:** Third Age"]) == (True, False)


def test_an_era_that_is_given_in_secret_stays_secret(imported):
    secret = "\n\n## Secrets\nera:: Drowned Age"
    chunks = imported(WORLD | NOTES | {"House Rules/Resting.md": REST + secret, "NPCs/Col.md": f"A smith.{secret}"})
    for chunk in (chunks[GATHERED], chunks["Col"]):
        assert chunk.era == "present"
        assert {part.secret for part in (*chunk.facts, *chunk.passages) if "Drowned" in part.text} == {True}


def test_the_few_lines_of_indexes_are_kept_there_too(imported):
    indexes = {"NPCs/index.md": "Most of these owe money.\n\n- [[Bram Oakes]]"}
    assert "Most of these owe money." in imported(WORLD | indexes)[GATHERED].passages[0].text


def test_the_import_says_how_to_take_a_note_out_again(run, tmp_path):
    for path, text in (WORLD | NOTES).items():
        (tmp_path / "input" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "input" / path).write_text(text, encoding="utf-8")
    assert 'rules add --path "House Rules/Resting.md" --shape typed' in run("import", tmp_path / "input").out
    run("rules", "add", "--path", "House Rules/Resting.md", "--shape", "typed")
    run("sync")
    assert "long rest" in run("show", "Resting").out and "long rest" not in run("show", GATHERED).out


@pytest.mark.parametrize("mark", ["secret: true", "revealed: true", "tags: [secret]"])
def test_one_that_players_may_or_may_not_see_stays_apart(imported, mark):
    chunks = imported(WORLD | NOTES | {"House Rules/Resting.md": f"---\n{mark}\n---\n{REST}"})
    assert "Resting" in chunks and "long rest" not in repr(chunks[GATHERED])
    assert not (chunks[GATHERED].secret or chunks[GATHERED].revealed)


def test_a_stated_type_keeps_a_note_its_own_chunk(imported):
    assert imported(WORLD | {"House Rules/Resting.md": f"---\ntype: lore\n---\n{REST}"})["Resting"].type == "lore"


def test_a_note_that_is_imported_alone_is_not_gathered(imported):
    assert GATHERED not in imported({"House Rules/Resting.md": REST})


@pytest.mark.parametrize(("title", "topic"), [("Bram Oakes Backstory", "Backstory"), ("Bram Oakes - notes", "Notes")])
def test_a_side_page_is_lore_about_its_subject(imported, title, topic):
    chunks = imported(WORLD | {f"NPCs/{title}.md": "He came over the pass in the year of the flood."})
    side = chunks[f"Bram Oakes: {topic}"]
    assert side.summary.startswith(f"{topic} of Bram Oakes.")
    assert (side.type, side.subject) == ("lore", chunks["Bram Oakes"].slug)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Col Dunn — Full Details", "Col Dunn"),
        ("Col Dunn (Chris)", "Col Dunn"),
        ("colOfTheWeir", "Col of the Weir"),
        ("Miller_s Boy", "Miller's Boy"),
        ("(2) Col Dunn", "Col Dunn"),
        ("Col Dunn RIP", "Col Dunn"),
        ("McDunn", "McDunn"),
        ("Dun Library", "Dun Library"),
    ],
)
def test_a_page_is_named_as_the_table_would_call_it(imported, title, name):
    assert name in imported(WORLD | {f"NPCs/{title}.md": "A carter who hauls the sacks."})


def test_a_page_with_no_links_is_tied_to_those_it_names(imported):
    more = {f"NPCs/{name}.md": "A carter of [[Dun]]." for name in ("Col", "Nan")}
    chunks = imported(WORLD | more | {"NPCs/Sable.md": "Sable is a thief who robbed Bram Oakes."})
    assert chunks["Sable"].characters == [chunks["Bram Oakes"].slug]


def test_a_site_that_gives_each_page_a_folder_keeps_its_people(imported):
    page = "<html><head><title>{0}</title></head><body><h1>{0}</h1><p>{1}</p></body></html>"
    people = {f"npcs/dun/{name.lower()}/index.html": page.format(name, "Owes us.") for name in ("Col", "Nan", "Ivo")}
    inn = {"region/dun/oak-inn/index.html": page.format("Oak Inn", "Seen in sessions 1, 4 and 11.")}
    assert sorted(imported(people | inn)) == ["Col", "Ivo", "Nan", "Oak Inn"]


@pytest.mark.parametrize("text", ["# Weir Gate\nA wet arch.", "---\ntitle: Weir Gate\n---\nA wet arch."])
@pytest.mark.parametrize("stem", ["R4", "WeirGate"])
def test_a_title_names_a_page_whose_file_has_only_a_key_or_no_spaces(imported, stem, text):
    assert "Weir Gate" in imported(WORLD | {f"Locations/{stem}.md": text})


def test_secret_text_has_no_say_in_whether_a_note_is_gathered(imported):
    note = (
        f"The nights are cold on the moor.\n\n## Secret\n\n{REST} You roll 2d6 damage on a failed saving throw. {REST}"
    )
    assert "Cold Nights" in imported(WORLD | {"Misc/Cold Nights.md": note})


def test_a_long_note_keeps_its_own_chunk_and_summary_and_makes_no_stubs(imported):
    text = f"Resting is how a character heals. See [[Grit]].\n\n{f'{REST} ' * 120}"
    chunks = imported(WORLD | {"House Rules/Resting.md": text})
    assert chunks["Resting"].summary == "Resting is how a character heals."
    assert sorted(chunks) == ["Bram Oakes", "Dun", "Highfold", "Resting"]


def test_the_line_that_is_left_of_a_list_is_gathered(imported):
    ships = "Kept by the harbour master.\n\n| Name | Crew |\n|-|-|\n| Gannet | 9 |\n| Petrel | 4 |\n| Skua | 6 |"
    chunks = imported(WORLD | {"Ships.md": ships})
    assert "Gannet" in chunks and "Ships" not in chunks and "harbour master" in chunks[GATHERED].passages[0].text


def test_a_link_in_a_gathered_note_makes_a_stub_of_what_is_spoken_of_as_a_thing(imported):
    note = f"{REST} Use [[Darksight]] as written. These rules hold on the continent of [[Velmarra]]."
    chunks = imported(WORLD | NOTES | {"House Rules/Resting.md": note})
    assert sorted(chunks) == ["Bram Oakes", "Dun", "Highfold", "Velmarra", GATHERED]


def test_a_link_to_a_rare_word_for_a_happening_makes_a_stub(imported):
    chunks = imported(
        WORLD | {"Locations/Fenwick.md": "Fenwick was rebuilt after the [[Cataclysm]] and a [[Festival]]."}
    )
    assert "Cataclysm" in chunks and "Festival" not in chunks
