"""What the second release promised. Later releases must pass this file as it is."""

import inspect
import json
import shutil
from operator import attrgetter
from pathlib import Path

import pytest

import lorefold
from lorefold.cli.reference import commands

HERE = Path(__file__).parent
NAMES = ["Dunwick", "Fetch the Bell", "Map of Coast", "Mira", "Old Guard", "Session 1", "Theron", "Wick"]


@pytest.fixture
def stored(tmp_path, monkeypatch, run):
    """A world beside its source, with reveals, an edit that waits for one, corrections, a rename and an open review."""
    folder = shutil.copytree(HERE / "release_2", tmp_path / "stored")
    monkeypatch.setenv("LOREFOLD_WORLD", str(folder / "world"))
    return folder


@pytest.fixture
def world(stored):
    return lorefold.World.open(stored / "world")


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_it_opens_whole(world, run):
    assert [finding for finding in world.verify() if finding.severity == "error"] == []
    assert sorted(chunk.name for chunk in world.chunks()) == NAMES
    dun = world.chunk("Dun")
    assert (dun.name, dun.fields["population"], dun.revealed) == ("Dunwick", 950, 2)
    assert [pin.target for pin in world.chunk("Map of Coast").pins] == [dun.slug, world.chunk("Wick").slug]
    assert "conflict" in [review["kind"] for review in run("review", "--json").json["items"]]
    assert run("query", "errand", "--where", "fee>10", "--json").json["results"][0]["name"] == "Fetch the Bell"


def test_its_players_still_see_just_what_was_revealed(stored, run):
    def seen():
        return "".join(run("show", name, "--players", "--json").out for name in ("Dunwick", "Mira", "Map of Coast"))

    assert all(told in seen() for told in ("shut at dusk", "key to the mill", "owes the party a favour"))
    assert not any(kept in seen() for kept in ("shut at noon", "forty crowns", "her brother", "is awake", "Wick"))
    assert run("show", "Theron", "--players").status == 2
    run("reveal", "Dunwick")
    assert "shut at noon" in seen()


def test_what_a_person_put_right_outlasts_reading_its_source_again(stored, world, run):
    edit(stored / "campaign/People/Mira.md", "job: reeve", "job: miller")
    edit(stored / "campaign/People/Mira.md", "forty crowns.", "forty crowns.\n\n### Of late\nShe has pawned her chain.")
    edit(stored / "campaign/Sessions/Session 1.vtt", "a new bell", "a new gong")
    assert run("sync", "--reread").status == 0
    assert world.chunk("Mira").fields["occupation"] == "miller"
    run("reveal", "Mira")
    assert "pawned" in run("show", "Mira").out and "pawned" not in run("show", "Mira", "--players").out
    assert "Theron has forged a new gong" in run("show", "Session 1").out
    assert (world.chunk("Old Guard").type, world.chunk("Dunwick").fields["population"]) == ("faction", 950)
    assert next((stored / "world/Locations").glob("Dunwick*")).read_text("utf-8").startswith("# Checked against")


def test_its_history_can_still_be_undone(world, run):
    assert "Rename" in run("history").out.title()
    assert run("undo").status == 0
    assert "favour" not in run("show", "Mira").out + run("show", "Mira", "--players").out
    assert run("undo").status == 0
    assert "Its gate is shut at dusk." in [fact.text for fact in world.chunk("Dunwick").facts]


def test_every_command_and_flag_is_still_there():
    now = {name: {flag for action in actions for flag in action.option_strings} for name, _, actions in commands()}
    for name, flags in json.loads((HERE / "flags_2.json").read_text("utf-8")).items():
        assert set(flags) <= now[name], name


def test_every_public_name_and_parameter_is_still_there(stored, world):
    next((stored / "world/Factions").iterdir()).unlink()
    values = {"Chunk": world.chunk("Mira"), "Plan": world.plan_sync(), "Finding": world.verify()[0]}
    for name, parts in json.loads((HERE / "api_2.json").read_text("utf-8")).items():
        now = dir(values[name]) if name in values else inspect.signature(attrgetter(name)(lorefold)).parameters
        assert set(parts) <= set(now), name
