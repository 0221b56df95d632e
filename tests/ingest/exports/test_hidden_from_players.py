"""What a tool keeps from its players stays out of every file of the players' site. HIDDEN marks such text."""

import pytest

HIDDEN = "Quillwort"
WORLD = {"id": "vale", "title": "Vale", "system": "dnd5e", "coreVersion": "12"}


@pytest.fixture
def site(import_json, run, tmp_path, snapshot):
    """site(files) -> all the text that players get; with reveal=True, after the whole source is revealed"""

    def site(files, reveal=False):
        chunks = import_json(files, "--keep-stats")
        assert HIDDEN.lower() in repr(chunks).lower(), "the game master must still have it"
        if reveal:
            assert run("reveal", "--source", "input").status == 0
        run("export", "--to", "html", "--players", "--out", tmp_path / "site")
        found = snapshot(tmp_path / "site")
        text = " ".join([*found, *(content.decode(errors="replace") for content in found.values())])
        assert HIDDEN.lower() not in text.lower()
        return text

    return site


def page(id, name, text, access=-1):
    body = {"content": f"<p>{text}</p>"}
    return {"_id": id, "name": name, "type": "text", "text": body, "ownership": {"default": access}}


def journal(id, name, *pages, **ownership):
    return {"_id": id, "name": name, "pages": list(pages), "ownership": ownership}


def kanka(id, name, entry="", private=False, own=None, **entity):
    shared = {"id": id, "name": name, "entry": entry, "is_private": int(private), **entity}
    return {"id": id, "name": name, "is_private": int(private), "entity": shared, **(own or {})}


def roll20(**entries):
    return {"campaign.json": {"R20Exporter_format": "1.0", **entries}}


@pytest.mark.parametrize("controllers", [[], ["player-1"]])
def test_a_roll20_journal_shows_the_biography_but_not_the_sheet(site, controllers):
    sheet = {"character_backstory": f"He poisoned {HIDDEN}.", "flaws": f"Fears {HIDDEN}"}
    if not controllers:
        sheet |= {"npc": "1", "race": HIDDEN, "npc_type": f"Medium {HIDDEN}, lawful evil"}
        sheet |= {"repeating_npctrait_a_name": "Mask", "repeating_npctrait_a_desc": f"He wears the face of {HIDDEN}."}
    attributes = [{"name": name, "current": value} for name, value in sheet.items()]
    miller = {"id": "b", "name": "Bram Oakes", "bio": "Bram is a miller.", "attributes": attributes}
    miller |= {"inplayerjournals": ["all"], "controlledby": controllers}
    assert "Bram is a miller." in site(roll20(characters=[miller]))


def test_roll20_hides_the_lighting_layer_and_names_that_are_switched_off(site, import_json):
    tokens = [{"name": f"{HIDDEN} One", "layer": "walls"}, {"name": f"{HIDDEN} Two", "showplayers_name": False}]
    texts = [
        {"text": f"The door opens for {HIDDEN}.", "layer": "walls"},
        {"text": "Mind the step here.", "layer": "map"},
    ]
    files = roll20(pages=[{"id": "p", "name": "Mill", "graphics": tokens, "texts": texts}])
    assert "Mind the step" in site(files, reveal=True)
    assert [pin.secret for pin in import_json(files, "--keep-stats")["Mill"].pins] == [True, True]


def test_a_foundry_pack_reveals_nothing_whatever_its_documents_say(site):
    packed = journal("a", "Old Well", page("p", "Old Well", f"It holds {HIDDEN}.", 2), default=2)
    own = journal("b", "Saltmere", page("q", "Saltmere", "A port."), default=2)
    assert "A port." in site({"world.json": WORLD, "packs/lore.db": [packed], "data/journal.db": [own]})


def test_a_foundry_scene_goes_by_its_navigation_name_and_hides_notes_on_withheld_pages(site, import_json):
    inn = journal(
        "j", "Heron Inn", page("a", "Heron Inn", "An inn."), page("b", f"{HIDDEN} notes", "Bones.", 0), default=2
    )
    notes = [{"entryId": "j", "pageId": id, "x": 300, "y": 300} for id in "ab"]
    scene = {"_id": "s", "name": f"Lair of {HIDDEN}", "navName": "Quiet Farm", "width": 900, "height": 900}
    scene |= {"notes": notes, "ownership": {"default": 2}}
    files = {"world.json": WORLD, "data/journal.db": [inn], "data/scenes.db": [scene]}
    assert "Quiet Farm" in site(files)
    assert [pin.secret for pin in import_json(files, "--keep-stats")["Quiet Farm"].pins] == [False, True]


@pytest.mark.parametrize("ownership", [{"default": 1}, {"default": 0, "gm": 3, "player": 2}, {"default": 0, "gm": 3}])
def test_a_foundry_page_set_to_none_is_secret_whatever_its_journal_says(site, ownership):
    pages = page("a", "Saltmere", "A port."), page("b", "History", f"{HIDDEN} sank it.", 0)
    assert "A port." in site({"data/journal.db": [journal("j", "Saltmere", *pages, **ownership)]}, reveal=True)


def test_pages_that_an_importer_closed_in_an_unshared_journal_are_not_secret(import_json):
    closed = journal("j", "Saltmere", page("a", "Saltmere", "A port.", 0), default=0, gm=3)
    port = import_json({"data/journal.db": [closed]})["Saltmere"]
    assert (port.summary, port.secret, port.revealed) == ("A port.", False, False)


@pytest.mark.parametrize("game", ["dnd5e", "pf2e"])
def test_an_unidentified_item_is_known_by_its_disguise(site, game):
    name, looks = "Tin Whistle", "<p>A dented whistle.</p>"
    system = {"description": {"value": f"<p>It calls {HIDDEN}.</p>"}, "rarity": HIDDEN}
    if game == "dnd5e":
        system |= {"identified": False, "unidentified": {"name": name, "description": looks}}
    else:
        disguise = {"name": name, "data": {"description": {"value": looks}}}
        system |= {"identification": {"status": "unidentified", "unidentified": disguise}}
    item = {"_id": "i", "name": f"Pipe of {HIDDEN}", "type": "weapon", "system": system, "ownership": {"default": 2}}
    owner = {"_id": "a", "name": "Nan Teller", "type": "character", "items": [item], "ownership": {"default": 2}}
    owner["system"] = {"details": {"biography": {"value": "<p>She plays @UUID[Item.i] at dusk.</p>"}}}
    text = site({"data/items.db": [item], "data/actors.db": [owner]})
    assert "A dented whistle." in text and "She plays Tin Whistle at dusk." in text


def test_beside_a_public_biography_the_full_one_is_secret(site):
    biography = {"value": f"<p>She serves {HIDDEN}.</p>", "public": "<p>A clerk at the assay office.</p>"}
    clerk = {"_id": "a", "name": "Nan Teller", "type": "npc", "system": {"details": {"biography": biography}}}
    assert "A clerk at the assay office." in site({"data/actors.db": [clerk]}, reveal=True)


def test_world_anvil_hides_a_passcoded_article_and_the_game_masters_worksheet(site):
    def article(id, title, **more):
        return {"id": id, "title": title, "entityClass": "Person", "state": "public", **more}

    locked = article("a", "Sable", content=f"She is {HIDDEN}.", passcodecta="Say the word")
    miller = article(
        "b", "Bram Oakes", content="A miller.", ggmgoal=f"To bury {HIDDEN}.", ggmbiography=f"{HIDDEN}. " * 40
    )
    text = site({"articles/a.json": locked, "articles/b.json": miller})
    assert "A miller." in text and "Sable" not in text


def test_kanka_hides_mentions_races_and_rows_of_what_is_private(site):
    post = {"id": 7, "name": f"{HIDDEN} plans", "entry": "<p>Soon.</p>", "visibility_id": 2}
    entry = (
        "<p>Mira is a reeve. She meets [character:2] at night, as [post:7] tells. She likes [character:2|a friend].</p>"
    )
    own = {"characterRaces": [{"race_id": 3}]}
    elements = [{"entity_id": 2, "entry": f"<p>The {HIDDEN} fire is set.</p>"}, {"name": "The flood"}]
    text = site(
        {
            "info.json": {"kanka_version": "3.1"},
            "characters/1.json": kanka(1, "Mira", entry, own=own, posts=[post], inventories=[{"item_id": 4}]),
            "characters/2.json": kanka(2, f"Lord {HIDDEN}", private=True),
            "races/3.json": kanka(3, f"{HIDDEN}kin", private=True),
            "items/4.json": kanka(4, f"{HIDDEN} Key", private=True),
            "timelines/5.json": kanka(5, "Chronicle of the Vale", "<p>Kept by monks.</p>", own={"elements": elements}),
        },
        reveal=True,
    )
    assert "She meets (unknown) at night" in text and "a friend" in text and "The flood" in text


def test_a_kanka_family_tie_is_secret_unless_the_export_says_that_it_is_not(import_json):
    ties = [{"family_id": 2}, {"family_id": 3, "is_private": 0}]
    files = {"characters/1.json": kanka(1, "Mira", own={"characterFamilies": ties})}
    files |= {"families/2.json": kanka(2, "House Vane"), "families/3.json": kanka(3, "House Orm")}
    chunks = import_json(files)
    secrecy = {relation.to: relation.secret for relation in chunks["Mira"].relations}
    assert secrecy == {chunks["House Vane"].slug: True, chunks["House Orm"].slug: False}


def test_a_world_anvil_spoiler_is_secret_unless_its_title_only_folds_it_away(site):
    text = (
        f"[spoiler]{HIDDEN}.|GM only[/spoiler][spoiler]{HIDDEN} too.[/spoiler][spoiler]She likes eels.|Trivia[/spoiler]"
    )
    article = {
        "id": "a",
        "title": "Nan",
        "entityClass": "Person",
        "state": "public",
        "content": f"{text}[p]A clerk.[/p]",
    }
    shown = site({"articles/a.json": article})
    assert "She likes eels." in shown and "A clerk." in shown


def test_a_shown_characters_numbers_are_fields_that_wait_for_a_reveal(import_json, run):
    sheet = {"npc": "1", "npc_ac": "17 (plate)", "npc_hpbase": "583", "npc_challenge": "1/4"}
    attributes = [{"name": name, "current": value} for name, value in sheet.items()]
    guard = {"id": "b", "name": "Sir Bram", "bio": "A guard.", "attributes": attributes, "inplayerjournals": ["all"]}
    chunk = import_json(roll20(characters=[guard]), "--keep-stats")["Sir Bram"]
    assert chunk.fields == {"armorClass": 17, "hitPoints": 583, "challenge": "1/4"}
    shown = run("show", "Sir Bram", "--players").out
    assert "A guard." in shown and "583" not in shown
    run("reveal", "Sir Bram")
    shown = run("show", "Sir Bram", "--players").out
    assert "583" in shown and "plate" not in shown
