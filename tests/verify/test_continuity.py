"""Warnings of breaks in continuity, and of sources that have changed."""

import pytest

from lorefold.world.chunk import Relation
from lorefold.world.profile import Profile


@pytest.fixture
def warned(run, world_dir):
    """The code of each warning, and the line that it points at."""

    def warned():
        findings = [each for each in run("verify", "--json").json["findings"] if each["severity"] == "warning"]
        lines = ((f["code"], (world_dir / f["path"]).read_text("utf-8").splitlines()[f["line"] - 1]) for f in findings)
        return [(code, line.strip()) for code, line in lines]

    return warned


def test_a_ring_of_places_is_reported_once(make_world, make_chunk, warned):
    places = {"Ash": "elm-town", "Elm": "oak-town", "Oak": "elm-town"}
    make_world(*(make_chunk(name, location=outer) for name, outer in places.items()))
    assert warned() == [("place-in-itself", "location: oak-town")]


@pytest.mark.parametrize(
    ("date", "is_outside"),
    [
        ("First Age, year 12", True),
        ("300 Age of Ash", True),
        ("3rd_age.year_12", False),
        ("4th of May", False),
        ("12", False),
    ],
)
def test_an_event_must_lie_in_its_era(make_world, make_chunk, warned, date, is_outside):
    event = make_chunk("The Flood", "event", "flood", era="Third Age", fields={"date": date}, slug="flood-event")
    make_world(event, profile=Profile("Test", era="Third Age", eras=["Age of Ash", "First Age", "Third Age"]))
    assert [code for code, _ in warned()] == ["anachronism"] * is_outside


@pytest.mark.parametrize(
    ("first", "second", "is_rival"),
    [
        ({}, {}, True),
        ({"valid_from": "300"}, {"valid_from": "320"}, True),
        ({"valid_from": "300"}, {"valid_from": "300"}, False),
        ({"valid_until": "320"}, {}, False),
        ({}, {"secret": True}, False),
    ],
)
def test_a_place_has_one_ruler_at_a_time(make_world, make_chunk, warned, first, second, is_rival):
    relations = [Relation("RULED_BY", "ada-queen", **first), Relation("RULED_BY", "bo-queen", **second)]
    make_world(make_chunk("Dun", relations=relations), *(make_chunk(n, "character", "queen") for n in ("Ada", "Bo")))
    assert [(code, "bo-queen" in line) for code, line in warned()] == [("rival-relations", True)] * is_rival


@pytest.mark.parametrize("change", [{"Bo.md": "Bo is a spy.\n"}, {"Cy.md": "Cy is a smith.\n"}, None])
def test_a_source_that_has_changed_is_reported_until_it_is_synced(imported, write_files, tmp_path, run, warned, change):
    imported({"Bo.md": "Bo is a thief.\n", "Di.md": "Di is a guard.\n", "logo.bin": b"\0\1"})
    assert warned() == []
    if change:
        write_files(tmp_path / "input", change)
    else:
        (tmp_path / "input/Di.md").unlink()
    assert [code for code, _ in warned()] == ["stale-source"]
    run("sync")
    assert warned() == []
