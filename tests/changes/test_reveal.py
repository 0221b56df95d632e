"""Players see what was revealed, as it stood when it was revealed, less whatever is secret now."""

import io
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from lorefold.changes.history.history import past_changes
from lorefold.world.chunk import Alias, Fact, Passage, Pin
from lorefold.world.profile import Profile
from lorefold.world.store import Store

MILLER = "Bram Oakes is a miller."
CULT = "He leads the cult."
HILLS = "Name,X,Y\nKestrel Gap,60,50\nWyrm Pit,200,150\n"


@pytest.fixture
def do(run):
    def do(*words):
        outcome = run(*words)
        assert outcome.status == 0, outcome.out + outcome.err
        return outcome

    return do


@pytest.fixture
def write(do, write_files, tmp_path):
    """write({path: text}) changes the vault and imports it."""
    return lambda files: do("import", write_files(tmp_path / "vault", files))


@pytest.fixture
def seen(do, tmp_path, snapshot):
    """seen(*flags) -> all the text of the players' wiki"""

    def seen(*flags):
        do("wiki", "--players", "--out", tmp_path / "wiki", *flags)
        return "\n".join(name + text.decode("latin-1") for name, text in snapshot(tmp_path / "wiki").items())

    return seen


@pytest.fixture
def bram(write, do, world_dir):
    write({"People/Bram Oakes.md": f"{MILLER} He sleeps in the loft.\n"})
    do("reveal", "Bram Oakes")
    return next((world_dir / "Characters").iterdir())


@pytest.fixture
def hills():
    Image.new("RGB", (300, 200), "tan").save(stream := io.BytesIO(), "PNG")
    return {"Hills map.png": stream.getvalue(), "Hills map.csv": HILLS}


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def test_new_text_waits_for_the_next_reveal_which_says_what_it_made_visible(bram, write, do, seen):
    assert do("recall", "cult", "--players", "--json").json["results"] == []
    write({"People/Bram Oakes.md": f"{MILLER} He sleeps in the cellar. {CULT}\n"})
    assert "in the loft" in seen() and "cult" not in seen() and "cellar" not in seen()
    assert do("recall", "cult", "--players", "--json").json["results"] == []
    listed = do("reveal", "--pending").out
    assert f"+ {CULT}" in listed and "- He sleeps in the loft." in listed and MILLER not in listed

    assert f"+ {CULT}" in do("reveal", "Bram Oakes", "--dry-run").out and "cult" not in seen()
    assert f"+ {CULT}" in do("reveal", "Bram Oakes").out
    assert CULT in seen() and "loft" not in seen()
    assert do("recall", "cult", "--players", "--json").json["results"][0]["name"] == "Bram Oakes"
    assert do("reveal", "--pending", "--json").json == {"pending": []}
    assert do("reveal", "Bram Oakes").out == "Nothing to change.\n"
    do("undo")
    assert "in the loft" in seen() and "cult" not in seen()


@pytest.mark.parametrize(
    "command",
    [
        ["note", "Bram Oakes", CULT],
        ["rename", "Bram Oakes", "The Cult Leader"],
        ["retype", "Bram Oakes", "deity"],
        ["retire", "Bram Oakes"],
        ["retcon", "Bram Oakes", "--fact", "loft", "--now", CULT],
    ],
)
def test_what_a_command_changes_waits(bram, do, seen, command):
    before = seen()
    do(*command)
    assert seen() == before
    assert len(do("reveal", "--pending", "--json").json["pending"]) == 1
    do("reveal", "Bram Oakes")
    assert seen() != before


def test_what_a_hand_edit_or_another_source_adds_waits(bram, do, seen, write_files, tmp_path):
    before = seen()
    edit(bram, "loft", "crypt")
    do(
        "import",
        write_files(tmp_path, {"npcs.csv": "Name,Type,Occupation\nBram Oakes,character,cultist\n"}) / "npcs.csv",
    )
    assert "cultist" in bram.read_text("utf-8") and seen() == before


@pytest.mark.parametrize("hidden_first", [True, False])
def test_a_hidden_fact_takes_along_the_links_that_only_it_gave(hidden_first, write, do):
    text = f"{MILLER} He buys from [[Nan Tuper]]. He is a member of the [[Ash Cult]]. He robbed [[Nan Tuper]] twice."
    write({"People/Bram Oakes.md": text, "People/Nan Tuper.md": "A carter.", "Factions/Ash Cult.md": "A cult."})
    steps = [("hide", "Bram Oakes", "--fact", "member", "--fact", "robbed"), ("reveal", "--source", "vault")]
    for step in steps if hidden_first else reversed(steps):
        do(*step)
    assert "Bram" not in do("show", "Ash Cult", "--players").out
    told = do("show", "Bram Oakes", "--players").out
    assert "Cult" not in told and "nan-tuper" in told


def test_one_fact_can_be_revealed_and_hidden(bram, write, do, seen):
    write({"People/Bram Oakes.md": f"{MILLER} He sleeps in the loft. {CULT} He fears geese.\n"})
    visible = do("reveal", "Bram Oakes", "--fact", "geese", "--json").json["visible"]
    assert [line["text"] for line in visible[0]["added"]] == ["He fears geese."]
    assert "geese" in seen() and "cult" not in seen()
    do("hide", "Bram Oakes", "--fact", "geese")
    assert "geese" not in seen()
    assert "marked secret" in do("reveal", "Bram Oakes", "--fact", "geese").err and "geese" not in seen()
    do("reveal", "Bram Oakes", "--fact", "geese", "--secret")
    assert "geese" in seen()


def test_a_note_can_be_known_at_once_even_of_someone_who_was_not(write, do, seen):
    write({"People/Bram Oakes.md": f"{MILLER} {CULT}\n"})
    assert "+ He waved." in do("note", "Bram Oakes", "He waved.", "--reveal").out
    assert "He waved." in seen() and "miller" not in seen() and "cult" not in seen()


def test_a_note_entered_again_as_secret_becomes_secret(bram, do, seen):
    do("note", "Bram Oakes", "He waters the flour.", "--reveal")
    assert "flour" in seen()
    do("note", "Bram Oakes", "He waters the flour.", "--secret")
    assert "flour" not in seen() and bram.read_text("utf-8").count("flour") == 1


@pytest.mark.parametrize(
    "later",
    [
        "%%He poisoned the old reeve.%%",
        "> [!secret]\n> He poisoned the old reeve last spring.",
        "## Secrets\n\nHe poisoned the old reeve.",
    ],
)
def test_text_that_becomes_secret_goes_at_once_and_stays_gone_when_it_is_deleted(write, do, seen, later):
    opening = f"{MILLER} He trades with [[Dun]].\n\n"
    write({"People/Bram Oakes.md": f"{opening}He poisoned the old reeve.\n"})
    do("reveal", "Bram Oakes")
    assert "poisoned" in seen()
    write({"People/Bram Oakes.md": f"{opening}{later}\n"})
    assert "poisoned" not in seen() and "trades" in seen()
    write({"People/Bram Oakes.md": opening})
    assert "poisoned" not in seen() and "trades" in seen()


@pytest.mark.parametrize("policy", ["revealed", "unmarked"])
def test_a_hidden_section_stays_hidden_as_it_grows(write, do, seen, world_dir, policy):
    note = f"{MILLER} He lives in [[Dun]].\n\n## Past\n\nHe was a soldier in the north.\n"
    write({"People/Bram Oakes.md": note})
    edit(world_dir / "Ontology-Engine/World-Profile.yaml", "players: revealed", f"players: {policy}")
    do("reveal", "Bram Oakes")
    do("hide", "Bram Oakes", "--section", "Past")
    write({"People/Bram Oakes.md": f"{note}\n{CULT}\n\n### Youth\n\nHe drowned his brother.\n"})
    do("reveal", "Bram Oakes")
    assert "miller" in seen() and not any(word in seen() for word in ("soldier", "cult", "drowned"))
    do("reveal", "Bram Oakes", "--section", "Past")
    assert all(word in seen() for word in ("soldier", "cult", "drowned"))


def test_a_section_that_grows_into_a_secret_cluster_leaves_the_players_page(write, do, seen, world_dir):
    opening = f"{MILLER} He trades with [[Dun]].\n\n"
    write({"People/Bram Oakes.md": f"{opening}## Past\n\nHe poisoned the old reeve.\n"})
    do("reveal", "Bram Oakes")
    years = " ".join(f"In year {number} he bought one more field by the river." for number in range(70))
    write({"People/Bram Oakes.md": f"{opening}## Secrets\n\nHe poisoned the old reeve. {years}\n"})
    assert "poisoned" not in next((world_dir / "Characters").glob("Bram*")).read_text("utf-8")
    assert "poisoned" not in seen() and "trades" in seen()


def test_a_sentence_that_was_cut_from_the_notes_can_be_taken_from_the_players_at_once(bram, write, do, seen):
    write({"People/Bram Oakes.md": f"{MILLER}\n\n## Plans\n\n{CULT} He fears geese.\n"})
    assert "loft" in seen()
    do("hide", "Bram Oakes", "--fact", "loft")
    assert "loft" not in seen() and "cult" not in seen() and "miller" in seen()


def test_a_secret_that_the_first_release_marked_revealed_waits_when_its_mark_goes(make_world, make_chunk, do, seen):
    store = make_world(make_chunk("Dun", revealed=True), make_chunk("Wyrm Pit", revealed=True, secret=True))
    do("note", "Dun", "It rains.")
    edit(store.root / store.catalog.find("Wyrm Pit").path, "secret: true\n", "")
    assert "Wyrm" not in seen()


def test_hide_puts_back_the_secret_mark_that_reveal_lifted(bram, write, do, seen):
    write({"Places/Wyrm Pit.md": "---\nsecret: true\n---\nWyrm Pit is a cave.\n"})
    do("reveal", "Wyrm Pit", "--secret")
    assert "Wyrm" in seen()
    do("hide", "Wyrm Pit")
    do("reveal", "--source", "vault")
    assert "Wyrm" not in seen()


def test_a_secret_that_a_bulk_reveal_passed_over_is_not_published_when_its_mark_goes(bram, write, do, seen):
    write({"Places/Wyrm Pit.md": "---\nsecret: true\n---\nWyrm Pit is a cave.\n"})
    do("reveal", "--source", "vault")
    write({"Places/Wyrm Pit.md": "Wyrm Pit is a cave.\n"})
    assert "Wyrm" not in seen()


def test_a_stubs_summary_names_only_what_the_players_know(write, do, seen):
    write(
        {
            "People/Sable.md": "Sable hides in the [[Copper Kettle]].\n",
            "People/Nan.md": "Nan owns the [[Copper Kettle]].",
        }
    )
    do("reveal", "Copper Kettle")
    assert "Sable" not in seen() and "Nan" not in seen()
    do("reveal", "Nan")
    assert do("show", "Copper Kettle", "--players", "--json").json["summary"] == "Mentioned in Nan."


def test_a_stubs_other_names_and_place_come_with_the_recap_that_gave_them(make_world, make_chunk, do, seen):
    told = Passage("[[tuper-spy|Tuper]], called the Pale King, hides in [[dun-town|Dun]].")
    spy = make_chunk("Tuper", "character", "spy", stub=True, aliases=[Alias("Pale King")], location="dun-town")
    make_world(
        spy, make_chunk("Dun", "location", "town"), make_chunk("Session 9", "session", "session", passages=[told])
    )

    def shown():
        return do("show", "Tuper", "--players").out

    do("reveal", "Tuper", "Dun")
    assert "Pale King" not in seen() and "Dun" not in shown()
    do("reveal", "Session 9")
    assert "Pale King" in shown() and "Dun" in shown()


@pytest.mark.parametrize("is_stub", [True, False])
def test_facts_copied_from_a_recap_come_with_the_recap(make_world, make_chunk, do, seen, is_stub):
    said = {"Session 1": "waved at the party", "Session 2": "will burn the mill", "Session 3": "fled to the hills"}
    facts = [Fact(f"Tuper {words}.", source=name) for name, words in said.items()]
    recaps = [
        make_chunk(name, "session", "session", passages=[Passage(f"[[tuper-spy|Tuper]] {words}.")], sources=[name])
        for name, words in said.items()
    ]
    make_world(make_chunk("Tuper", "character", "spy", facts=facts, stub=is_stub), *recaps)
    do("reveal", "Tuper")
    assert not any(words in seen() for words in said.values())
    assert "Tuper (tuper-spy)\n    + Tuper waved" in do("reveal", "Session 1").out
    do("reveal", "Tuper", "--fact", "fled")
    do("reveal", "Tuper")
    shown = do("show", "Tuper", "--players", "--json").json["keyFacts"]
    assert shown == ["Tuper waved at the party.", "Tuper fled to the hills."]


def test_a_map_shows_only_the_pins_of_what_the_players_know(write, do, seen, hills, world_dir):
    write(hills)
    chart = next((world_dir / "Maps").iterdir())
    notes = (
        "  - {label: Trap, x: 0.1, y: 0.1, note: true}\n  - {label: Ogre, x: 0.2, y: 0.2, kind: token, note: true}\n"
    )
    edit(chart, "pins:\n", f"pins:\n{notes}")
    slug = chart.name.split(".")[0].lower()
    do("reveal", slug, "Kestrel Gap")
    assert "A map that shows Kestrel Gap." in seen() and not any(word in seen() for word in ("Wyrm", "Trap", "Ogre"))
    do("reveal", slug, "--pin", "Trap")
    do("reveal", slug)
    assert "Trap" in seen() and "Ogre" not in seen()
    assert "On the map: Wyrm Pit" in do("reveal", "Wyrm Pit").out
    do("hide", slug, "--pin", "Wyrm Pit")
    assert len(do("show", slug, "--players", "--json").json["pins"]) == 2


@pytest.mark.parametrize("policy", ["revealed", "unmarked"])
def test_a_pin_that_leaves_a_secret_place_stays_hidden(make_world, make_chunk, do, seen, policy):
    chart = make_chunk("Hills", "map", "map", pins=[Pin("Way down", 0.5, 0.5, "wyrm-pit-cave")], revealed=True)
    make_world(chart, make_chunk("Wyrm Pit", tag="cave", secret=True), profile=Profile("W", players=policy))
    do("pins", "repurpose", "Way down")
    do("reveal", "Hills")
    assert "Way down" not in seen()


def test_players_keep_two_pages_until_they_learn_that_two_people_are_one(write, do, seen):
    rider = {"People/Masked Rider.md": "The Masked Rider is a bandit.", "People/Una Reed.md": "Una Reed is a singer."}
    write({**rider, "People/Nan.md": "Nan is a clerk. She fears the [[Masked Rider]]."})
    do("reveal", "--source", "vault")
    before = seen()
    do("combine", "Masked Rider", "Una Reed")
    assert seen() == before
    assert "Also called Masked Rider" in do("reveal", "Una Reed").out
    assert do("show", "Masked Rider", "--players", "--json").json["name"] == "Una Reed"
    assert [link["name"] for link in do("show", "Una Reed", "--players", "--json").json["backlinks"]] == ["Nan"]


def test_told_links_follow_a_rename_and_a_record_outlives_its_undoing(write, do, seen):
    write({"People/Nan.md": "Nan is a clerk. She fears [[Sable]].", "People/Sable.md": "Sable is a thief."})
    do("reveal", "Nan")
    renamed = do("rename", "Sable", "Vesper", "--json").json["ingest"]
    do("reveal", "Vesper")
    assert [link["name"] for link in do("show", "Vesper", "--players", "--json").json["backlinks"]] == ["Nan"]
    do("note", "Vesper", CULT)
    do("undo", renamed)
    assert "thief" in seen() and "cult" not in seen()


def test_as_of_gives_what_the_party_knew_after_a_session(write, do, seen, run):
    write({"People/Bram Oakes.md": f"{MILLER} He sleeps in the loft.", "People/Sable.md": "Sable is a thief."})
    do("reveal", "Bram Oakes", "--session", 1)
    do("note", "Bram Oakes", "He waved.", "--session", 2, "--reveal")
    write({"People/Bram Oakes.md": f"{MILLER} He sleeps in the crypt."})
    do("reveal", "Bram Oakes", "--session", 3)
    do("reveal", "Sable")
    words = ("loft", "waved", "crypt", "Sable")
    known = {session: [word for word in words if word in seen("--as-of", session)] for session in (1, 2, 3)}
    assert known == {1: ["loft"], 2: ["loft", "waved"], 3: ["waved", "crypt", "Sable"]}
    assert "knew nothing after session 0" in run("show", "Bram Oakes", "--players", "--as-of", 0).err
    assert "needs --players" in run("show", "Bram Oakes", "--as-of", 1).err


def test_a_session_offers_what_appeared_in_it_by_name_alone(write, do, seen):
    recap = "The party met [[Bram Oakes|Bram]] and saw [[Una Reed|a masked rider]].\n\n%%[[Sable]] watched.%%\n"
    people = {f"People/{name}.md": f"{name} is a cultist." for name in ("Bram Oakes", "Una Reed", "Sable")}
    write({"Sessions/Session 4.md": recap, **people})
    assert "Session 4 mentions Bram Oakes. " in do("reveal", "Session 4").err
    do("reveal", "Session 4", "--names")
    assert not any(word in seen() for word in ("cultist", "Una", "Sable"))
    shown = do("show", "Bram Oakes", "--players", "--json").json
    assert (shown["summary"], shown["revealed"]) == ("Mentioned in Session 4.", 4)
    assert do("reveal", "--pending", "--json").json["pending"] == []


def test_a_typed_mark_works_and_later_text_waits(write, do, seen, world_dir):
    write({"People/Bram Oakes.md": MILLER, "People/Sable.md": "---\nrevealed: true\n---\nSable is a thief.\n"})
    file = next((world_dir / "Characters").glob("Bram*"))
    edit(file, "canonLevel:", "revealed: true\ncanonLevel:")
    assert "miller" in seen() and "thief" in seen()
    edit(file, "miller.", "cultist.")
    write({"People/Sable.md": f"---\nrevealed: true\n---\nSable is a thief. {CULT}\n"})
    assert "cult" not in seen()
    write({"People/Sable.md": f"---\nrevealed: 5\n---\nSable is a thief. {CULT}\n"})
    assert CULT in seen() and CULT not in seen("--as-of", 4)


def test_a_page_that_its_own_tool_shows_follows_its_text_but_what_others_add_waits(write, do, seen):
    def journal(text):
        page = {"_id": "p" * 16, "name": "Bram Oakes", "type": "text", "text": {"content": f"<p>{text}</p>"}}
        entry = {"_id": "j" * 16, "name": "Bram Oakes", "pages": [page], "ownership": {"default": 2}}
        return {"fvtt-JournalEntry-bram.json": json.dumps(entry)}

    write({**journal(f"{MILLER} He sleeps in the loft."), "Bram Oakes.md": f"{MILLER} {CULT}"})
    assert "cult" in do("show", "Bram Oakes").out
    assert "loft" in seen() and "cult" not in seen()
    write(journal(f"{MILLER} He fears geese."))
    assert "geese" in seen() and "loft" not in seen() and "cult" not in seen()


def test_a_world_of_the_first_release_keeps_what_its_players_saw_and_later_text_waits(do, tmp_path, monkeypatch):
    folder = shutil.copytree(Path(__file__).parents[1] / "compatibility/schema_1", tmp_path / "stored")
    monkeypatch.setenv("LOREFOLD_WORLD", str(folder / "world"))
    before = do("show", "Dunwick", "--players", "--json").json
    assert before["fields"]["population"] == 950 and before["keyFacts"]
    do("note", "Dunwick", "A cult meets under it.")
    assert do("show", "Dunwick", "--players", "--json").json == before
    do("undo")
    edit(next((folder / "world/Locations").glob("Dunwick*")), "950", "3")
    assert do("show", "Dunwick", "--players", "--json").json == before


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_two_clones_that_each_reveal_a_fact_both_keep_it(bram, do, seen, world_dir):
    def git(*words):
        subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@b", *words], cwd=world_dir, capture_output=True)

    for fact in ("He waved.", "He sang.", CULT):
        do("note", "Bram Oakes", fact)
    for words in (["init", "-b", "one"], ["add", "-A"], ["commit", "-m", "start"], ["branch", "two"]):
        git(*words)
    for fact, other in (("waved", "two"), ("sang", "one")):
        do("reveal", "Bram Oakes", "--fact", fact)
        for words in (["add", "-A"], ["commit", "-m", fact], ["checkout", other]):
            git(*words)
    git("merge", "two")
    assert "waved" in seen() and "sang" in seen() and "cult" not in seen()


def test_a_damaged_record_shows_nothing_and_says_how_to_mend_it(bram, do, run, seen, world_dir):
    (record,) = (world_dir / "Ontology-Engine/Revealed").iterdir()
    record.write_text('{"name": "Bram Oakes"}\n{"summ')
    assert f"{record.name} is damaged at line 2" in run("show", "Bram Oakes", "--players").err
    do("hide", "Bram Oakes")
    do("reveal", "Bram Oakes")
    assert "miller" in seen()


def test_a_hidden_sentence_stays_hidden_when_its_fact_is_reworded(make_world, make_chunk, do, seen):
    make_world(make_chunk("Bram", "character", "miller", passages=[Passage(f"{MILLER}\n\n{CULT}")], revealed=True))
    do("hide", "Bram", "--fact", "leads the cult")
    do("edit", "Bram", "--fact", "leads the cult", "--text", "He founded the order.")
    assert "miller" in seen() and "cult" not in seen()


def test_a_hidden_sentence_stays_hidden_when_its_fact_is_deleted(make_world, make_chunk, do, seen):
    passages = [Passage(MILLER), Passage(CULT)]
    facts = [Fact("He rings the bell.", quote="He rang the bell.", secret=True), Fact(f"By night: {CULT}")]
    make_world(make_chunk("Bram", "character", "miller", passages=passages, facts=facts, revealed=True))
    do("edit", "Bram", "--fact", "rings", "--text", "He leads the cult!")
    do("edit", "Bram", "--fact", CULT, "--delete")
    assert "miller" in seen() and "cult" not in seen()


def test_a_cluster_of_a_secret_chunk_stays_secret_in_the_chunk_that_it_joins(make_world, make_chunk, do, seen):
    make_world(
        make_chunk("Dun"),
        make_chunk("Order", "faction", "cult", secret=True),
        make_chunk("Rites", "lore", "rites", subject="order-cult", passages=[Passage("They drown a lamb.")]),
        profile=Profile("Test", players="unmarked"),
    )
    do("combine", "Rites", "Dun")
    assert "Dun" in seen() and "lamb" not in seen() and "Rites" not in seen()


def test_a_secret_things_new_name_stays_out_of_public_summaries(write, do, seen, world_dir):
    notes = {
        "People/Bram.md": "Bram is a foe of [[Masked Rider]].",
        "Secrets/Masked Rider.md": "A bandit of the hills.",
    }
    write(notes)
    edit(world_dir / "Ontology-Engine/World-Profile.yaml", "players: revealed", "players: unmarked")
    do("rename", "Masked Rider", "Duke Orrin")
    assert "foe of" in seen() and "Orrin" not in seen()
    write({**notes, "People/Bram.md": "Bram is an old foe of [[Masked Rider]]."})
    assert "old foe" in seen() and "Orrin" not in seen()


def test_undoing_the_reveal_of_a_section_closes_it_again(write, do, seen, world_dir):
    note = f"{MILLER}\n\n## Past\n\nHe sold eels.\n"
    write({"People/Bram Oakes.md": note})
    edit(world_dir / "Ontology-Engine/World-Profile.yaml", "players: revealed", "players: unmarked")
    do("hide", "Bram Oakes", "--section", "Past")
    do("reveal", "Bram Oakes", "--section", "Past")
    opened = past_changes(Store(world_dir))[-1].id
    do("edit", "Bram Oakes", "--summary", "A miller.")
    do("undo", opened)
    write({"People/Bram Oakes.md": f"{note}\n{CULT}\n"})
    assert "miller" in seen() and "eels" not in seen() and "cult" not in seen()


def test_a_secret_chunk_is_secret_again_when_hidden_after_an_undo(write, do, world_dir):
    write({"Secrets/Bram Oakes.md": CULT})
    do("reveal", "Bram Oakes")
    do("hide", "Bram Oakes")
    hidden = past_changes(Store(world_dir))[-1].id
    do("edit", "Bram Oakes", "--summary", "A miller.")
    do("undo", hidden)
    do("hide", "Bram Oakes")
    assert Store(world_dir).catalog.find("Bram Oakes").secret


def test_a_hidden_section_takes_its_sources_new_text_and_stays_hidden(write, do, seen, run):
    note = f"{MILLER}\n\n## Past\n\nHe sold eels from a [[Barge]].\n"
    write({"People/Bram Oakes.md": note})
    do("reveal", "Bram Oakes")
    do("hide", "Bram Oakes", "--section", "Past")
    write({"People/Bram Oakes.md": f"{note.replace('sold', 'stole')}\n{CULT}\n"})
    assert "eels" not in seen()
    assert "conflict" not in [item["kind"] for item in run("review", "--json").json["items"]]
    passages = run("show", "Bram Oakes", "--json").out
    do("reveal", "Bram Oakes")
    assert "cult" in passages and "miller" in seen() and "eels" not in seen() and "cult" not in seen()
