"""Whole vaults through the command line."""

import pytest

from lorefold.world.links import references

PIXEL = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    "0000000c49444154789c63f8cfc0000003010100c9fe92ef0000000049454e44ae426082"
)


def all_text(chunk, secret=False):
    entries = [entry.text for entry in (*chunk.facts, *chunk.passages) if entry.secret == secret]
    return "\n".join(entries if secret else [chunk.summary, *entries, *map(str, chunk.fields.values())])


def test_a_note_becomes_a_typed_linked_chunk(imported):
    chunks = imported(
        {
            "People/Mira.md": "---\njob: reeve\nhome: [[Dun]]\ndrink: plum brandy\nicon: x\n---\nShe is stern.",
            "Places/Dun.md": "---\npopulation: 1,200\n---\nDun is a walled town. [[Mira]] runs the [[Weir Guild]].",
        }
    )
    mira, dun = chunks["Mira"], chunks["Dun"]
    assert (mira.slug, mira.location, mira.fields) == ("mira-reeve", "dun-town", {"occupation": "reeve"})
    assert [fact.text for fact in mira.facts] == ["Drink: plum brandy."]
    assert (dun.summary, dun.fields, dun.characters) == ("Dun is a walled town.", {"population": 1200}, ["mira-reeve"])
    assert (chunks["Weir Guild"].type, chunks["Weir Guild"].stub) == ("faction", True)


def test_a_folder_with_its_own_note_holds_the_notes_in_it(imported):
    chunks = imported({"Places/Dun/Dun.md": "A town.", "Places/Dun/The Yoke.md": "An inn with a slanted floor."})
    assert chunks["The Yoke"].location == chunks["Dun"].slug


def test_templates_and_index_notes_are_no_entities(imported):
    chunks = imported(
        {
            "Templates/NPC.md": "---\ntype: npc\nmood: calm\n---\nA line for the players.\n## Wants\nTheir goal.",
            "People/People.md": "- [[Mira]]\n- [[Bram]]",
            "People/Mira.md": "---\nmood: calm\n---\nA line for the players.\n## Wants\nShe wants the mill back.",
            "People/Bram.md": "---\nmood: sour\n---\nHe sells rope.\n## Wants\nTheir goal.",
        }
    )
    assert set(chunks) == {"Mira", "Bram"}
    assert "players" not in all_text(chunks["Mira"]) and "calm" not in all_text(chunks["Mira"])
    assert "the mill back" in all_text(chunks["Mira"])
    assert "goal" not in all_text(chunks["Bram"]) and "Mood: sour" in all_text(chunks["Bram"])


def test_a_short_note_named_for_a_kind_is_no_index(imported):
    assert imported({"Eel.md": "Long and sly.", "Mira.md": "A reeve."})["Eel"].summary == "Long and sly."


def test_a_person_whose_name_is_a_plural_is_no_index(imported):
    assert imported({"NPCs/Mills.md": "- [[Dun]]", "Places/Dun.md": "A town."})["Mills"].type == "character"


def test_a_prompt_is_known_without_its_template_but_a_shared_truth_stays(imported):
    shared = "Describe their voice here.\n\nShe was born before the flood.\n\n"
    notes = {f"People/{name}.md": f"{name} is a smith.\n\n{shared}" for name in ("Ana", "Bea", "Cleo", "Dot")}
    text = all_text(imported(notes)["Ana"])
    assert "voice" not in text and "before the flood" in text


@pytest.mark.parametrize(
    "body",
    [
        "## Secrets\nHe serves [[Vex]].\n### More\nHe serves [[Vex]] gladly.",
        "## DM Notes - later\nHe serves [[Vex]].",
        "**Secret:** He serves [[Vex]].",
        "- Tall\n- GM note: He serves [[Vex]].\n  - since [[Vex]] saved him",
        "GM Only:\n\nHe serves [[Vex]].",
        "He is tall (secret: He serves [[Vex]]) and thin.",
        "| Age | 40 |\n|---|---|\n| Secret | He serves [[Vex]] |",
    ],
)
def test_a_secret_shows_nowhere_public(imported, body):
    chunks = imported({"People/Bram.md": f"Bram sells rope.\n\n{body}"})
    bram = chunks["Bram"]
    assert "He serves" in all_text(bram, secret=True)
    assert "Vex" not in all_text(bram)
    assert all(reference.secret for reference in references(bram))
    assert chunks["Vex"].secret and not bram.secret


def test_a_long_note_gives_its_large_sections_to_lore(imported):
    past = " ".join(f"In the year {year} the walls of Dun were raised by one more course." for year in range(50))
    chunks = imported({"Places/Dun.md": f"Dun is a town.\n\n## History\n{past}\n\n## Trade\nIt sells salt."})
    history = chunks["Dun: History"]
    linked = past.replace("Dun", "[[dun-town|Dun]]", 1)
    assert (history.slug, history.subject, history.passages[0].text) == ("dun-history", "dun-town", linked)
    assert "year 7" not in all_text(chunks["Dun"]) and "It sells salt." in all_text(chunks["Dun"])


def test_one_hedged_sentence_is_hearsay_and_a_wholly_hedged_note_a_rumour(imported):
    chunks = imported(
        {
            "Places/Dun.md": "Dun is a town. It is said that a troll sleeps under it.",
            "Places/Glass Tower.md": "Rumour has it that a tower of glass stands in the fen.",
        }
    )
    assert (chunks["Dun"].canon_level, chunks["Dun"].facts[0].status) == ("established", "hearsay")
    assert chunks["Glass Tower"].canon_level == "rumor"


def test_a_picture_is_stored_once_even_if_it_arrives_later(imported, world_dir):
    notes = {"People/Mira.md": "![[face.png|200]]\nA reeve.", "People/Bram.md": "![](../art/face.png)\nA carter."}
    assert not imported(notes)["Mira"].image
    chunks = imported({"art/face.png": PIXEL})
    assert chunks["Mira"].image == chunks["Bram"].image
    assert [file.read_bytes() for file in (world_dir / "Media").iterdir()] == [PIXEL]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_note_reads_the_same_however_it_was_saved(imported, encoding):
    text = "---\r\ntype: npc\r\n---\r\nZoë is a façade painter, and “the best” in Cañadal.\r\n"
    assert imported({"Zoë.md": text.encode(encoding)})["Zoë"].summary == text.split("\r\n")[3]


def test_text_that_waits_in_another_world_is_not_revealed_by_importing_it(imported, run, tmp_path, world_dir):
    imported({"Bram Oakes.md": "Bram Oakes is a miller."})
    run("reveal", "Bram Oakes")
    imported({"Bram Oakes.md": "Bram Oakes is a miller. He leads the cult."})
    assert run("import", world_dir, "-w", second := tmp_path / "second").status == 0
    assert "leads the cult" in run("show", "Bram Oakes", "-w", second).out
    assert "leads the cult" not in run("show", "Bram Oakes", "--players", "-w", second).out


def test_another_world_keeps_its_types_facts_and_links(imported, run, tmp_path, world_dir, snapshot):
    first = imported({"People/Mira.md": "Mira is a reeve. Some say she hates [[Dun]].", "Places/Dun.md": "A town."})
    assert run("import", world_dir, "-w", tmp_path / "second").status == 0
    from lorefold.world.store import Store

    mira = Store(tmp_path / "second").chunk("mira-reeve")
    assert [(f.text, f.status) for f in mira.facts] == [(f.text, f.status) for f in first["Mira"].facts]
    assert (mira.related, mira.passages[0].text) == (["dun-town"], first["Mira"].passages[0].text)


def test_an_opening_sentence_or_a_plain_name_places_a_thing(imported):
    chunks = imported(
        {
            "Places/Dun.md": "Dun is a port in the [[Vale]].",
            "People/Mira.md": "Mira is the reeve of [[Dun]].",
            "People/Tam.md": "Tam is the son of [[Mira]].",
            "People/Bram.md": "---\nhome: Dun\nowner: Nobody Known\n---\nHe sells rope.",
        }
    )
    places = [chunks[name].location for name in ("Dun", "Mira", "Tam", "Bram")]
    assert places == [chunks["Vale"].slug, "dun-port", "", "dun-port"]
    assert [fact.text for fact in chunks["Bram"].facts] == ["Owner: Nobody Known."]


@pytest.mark.parametrize("text", ["She left [[ for [[Dun]].", "She left [[[Dun]]]."])
def test_a_stray_bracket_does_not_spoil_a_link(imported, text):
    (passage,) = imported({"People/Mira.md": text, "Places/Dun.md": "A town."})["Mira"].passages
    assert passage.text.count("[[") == 1 and "[[dun-town|Dun]]" in passage.text and "[[[" not in passage.text


def test_tags_for_several_types_leave_the_type_to_the_text(imported):
    raid = "---\ntags: [event, recap]\n---\nThe Raid on Dun was an attack in which the #players lost the harbour."
    notes = {f"{name}.md": f"{name} is a miller." for name in ("Bram Oakes", "Una Reed", "Tom Pell", "Ida Marsh")}
    chunks = imported({**notes, "Raid on Dun.md": raid, "Thistledown.md": "#event\n\nIt lies by the river."})
    assert chunks["Raid on Dun"].type in ("event", "conflict")
    assert chunks["Thistledown"].type == "event"


def test_an_empty_note_named_for_a_pasted_picture_makes_no_chunk(imported):
    notes = {f"{name}.md": f"{name} is a miller." for name in ("Bram Oakes", "Una Reed", "Tom Pell", "Ida Marsh")}
    assert len(imported({**notes, "Files/Pasted image 20240101093000.md": ""})) == len(notes)
