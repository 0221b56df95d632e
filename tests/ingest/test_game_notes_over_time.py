"""A note may join the chunk that notes about the game share, or leave it, long after its first import."""

import pytest

from lorefold.world.store import Store

WORLD = {
    "NPCs/Bram Oakes.md": "Bram Oakes is the miller of [[Dun]].",
    "Locations/Dun.md": "Dun is a town below the weir.",
    "README.md": "These are my campaign notes. Open this folder in Obsidian, and install the Dataview plugin.",
}
PATH = "House Rules/Resting.md"
REST = "When you take a long rest, you regain your hit points. You can make a Constitution check, DC 12, to heal."
TYPED = f"---\ntype: lore\n---\n{REST}"
GATHERED = "input: Notes on the game"


def test_a_note_that_comes_to_be_gathered_leaves_no_chunk_and_no_question(imported, run, world_dir):
    imported(WORLD | {PATH: TYPED})
    chunks = imported({PATH: REST})
    assert len(Store(world_dir).catalog) == 3 and REST in repr(chunks[GATHERED])
    assert "Nothing waits" in run("review").out


@pytest.mark.parametrize("command", [("reveal", "Resting"), ("note", "Resting", "Naps count too.")])
def test_a_note_whose_chunk_was_worked_on_keeps_it(imported, run, command):
    slug = imported(WORLD | {PATH: TYPED})["Resting"].slug
    run(*command)
    chunks = imported({PATH: REST})
    assert chunks["Resting"].slug == slug and "long rest" not in repr(chunks[GATHERED])
    assert "Nothing waits" in run("review").out


def test_a_note_that_was_made_secret_by_hand_is_not_copied_into_the_open(imported, world_dir):
    slug = imported(WORLD | {PATH: TYPED})["Resting"].slug
    file = world_dir / Store(world_dir).catalog.by_slug[slug].path
    file.write_text(file.read_text(encoding="utf-8") + "secret: true\n", encoding="utf-8")
    chunks = imported({PATH: REST})
    assert chunks["Resting"].secret and "long rest" not in repr(chunks[GATHERED])


def test_players_lose_a_gathered_note_that_becomes_secret(imported, run):
    imported(WORLD | {PATH: REST})
    run("reveal", GATHERED)
    imported({PATH: REST.replace("12", "15")})
    assert "DC 12" in run("show", GATHERED, "--players").out
    assert imported({PATH: f"---\nsecret: true\n---\n{REST}"})["Resting"].secret
    seen = run("show", GATHERED, "--players").out
    assert "long rest" not in seen and "campaign notes" in seen
