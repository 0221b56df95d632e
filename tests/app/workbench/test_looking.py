"""What the pages are told of a world."""

import io
import threading

import pytest
from PIL import Image

from lorefold.views.recall import recall
from lorefold.workbench import indexer
from lorefold.world.chunk import Fact, Pin


def test_a_long_list_comes_a_page_at_a_time(ask, make_world, make_chunk):
    make_world(*(make_chunk(f"Farm {number:02}") for number in range(60)), make_chunk("Mira Vane", "character"))
    page = ask("/api/search?type=location&start=50").json
    assert (page["total"], [row["name"] for row in page["rows"]]) == (60, [f"Farm {n}" for n in range(50, 60)])


def test_the_players_are_told_nothing_secret_or_unrevealed(ask, make_world, make_chunk):
    facts = [Fact("It has a ferry."), Fact("Smugglers own it.", secret=True)]
    pins = [Pin("Wickford", 0.1, 0.1, "wickford-town"), Pin("Smugglers Den", 0.2, 0.2, "smugglers-den-cave")]
    make_world(
        make_chunk("Wickford", facts=facts, revealed=True),
        make_chunk("Smugglers Den", tag="cave", location="wickford-town"),
        make_chunk("Vale", "map", "map", pins=pins, revealed=True),
    )
    for path in (
        "search?q=",
        "search?q=ferry",
        "search?slugs=true",
        "facets?",
        "timeline?",
        "chunk?slug=Wickford",
        "maps?",
        "map?slug=Vale",
    ):
        reply = ask(f"/api/{path}&players=true")
        assert reply.status == 200 and b"mugglers" not in reply.body and b"cave" not in reply.body, path
    assert b"Smugglers own it" in ask("/api/chunk?slug=Wickford").body
    assert ask("/api/chunk?slug=smugglers-den-cave&players=true").status == 400


def test_a_pin_that_has_changed_since_it_was_seen_is_left_alone(ask, run, make_world, make_chunk):
    make_world(make_chunk("Vale", "map", "map", pins=[Pin(name, 0.5, 0.5, note=True) for name in ("Ford", "Weir")]))
    run("pins", "remove", "Ford")
    assert ask("/api/pins/remove", {"map": "vale-map", "number": 1, "label": "Ford"}).status == 409
    assert [pin["name"] for pin in ask("/api/map?slug=vale-map").json["pins"]] == ["Weir"]


def test_the_version_stands_still_until_the_world_changes(ask, run, make_world, make_chunk):
    make_world(make_chunk("Wickford"))
    version = ask("/api/state").json["version"]
    for path in ("search?q=wick", "findings", "status"):
        assert ask(f"/api/{path}").status == 200
    assert ask("/api/state").json["version"] == version
    run("reveal", "Wickford")
    assert ask("/api/state").json["version"] > version


@pytest.mark.parametrize(
    ("name", "size", "shown"), [("scan.tiff", (40, 20), (40, 20)), ("wide.png", (16384, 4), (8192, 2))]
)
def test_a_picture_that_a_browser_cannot_show_comes_as_a_jpeg(ask, make_world, make_chunk, name, size, shown):
    root = make_world(make_chunk("Vale", "map", "map", image=f"Media/{name}")).root
    (root / "Media").mkdir()
    Image.new("RGB", size).save(root / "Media" / name)
    picture = Image.open(io.BytesIO(ask(ask("/api/map?slug=vale-map").json["picture"]).body))
    assert (picture.format, picture.size) == ("JPEG", shown)


def test_names_are_matched_while_a_large_world_is_being_indexed(ask, make_world, make_chunk, monkeypatch):
    def found(words):
        return [row["name"] for row in ask(f"/api/search?q={words}").json["rows"]]

    def held_recall(*arguments):
        threads.append(threading.current_thread())
        gate.wait()
        return recall(*arguments)

    gate, threads = threading.Event(), []
    monkeypatch.setattr(indexer, "MANY_CHUNKS", 2)
    monkeypatch.setattr(indexer, "recall", held_recall)
    make_world(make_chunk("Wickford", facts=[Fact("It has a ferry.")]), make_chunk("Saltmere"))
    assert (found("wick"), found("ferry")) == (["Wickford"], [])
    gate.set()
    threads[0].join()
    assert found("ferry") == ["Wickford"]


def test_a_map_whose_picture_is_missing_says_so(ask, make_world, make_chunk):
    make_world(make_chunk("Vale", "map", "map", image="Media/vale.png"))
    chart = ask("/api/map?slug=vale-map").json
    assert (chart["picture"], chart["pictureFault"]) == ("", "the file is missing")


def test_an_address_from_the_players_view_opens_the_same_chunk_for_the_game_master(ask, make_world, make_chunk):
    make_world(make_chunk("Ely", revealed=True), make_chunk("Ely", "character", "spy"))
    slug = ask("/api/chunk?slug=ely-town&players=true").json["slug"]
    assert ask(f"/api/chunk?slug={slug}").json["slug"] == "ely-town"
