import pytest
from PIL import Image

from lorefold.views.pin_picture import ORPHAN, draw_pins
from lorefold.world.chunk import Pin
from lorefold.world.store import Store


@pytest.fixture
def pins(make_world, make_chunk, world_dir):
    """A map with a sound pin and two orphans. pins() gives them as they now stand."""
    placed = [
        Pin("Wickford", 0.1, 0.1, "wickford-town"),
        Pin("Saltmere", 0.5, 0.5, "saltmere-port"),
        Pin("Eel Spire", 0.9, 0.9, "JournalEntry.x1"),
    ]
    make_world(make_chunk("Wickford"), make_chunk("Saltmere"), make_chunk("Vale", "map", "map", pins=placed))
    return lambda: Store(world_dir).chunk("vale-map").pins


def test_orphans_are_listed_with_their_likeliest_target(run, pins):
    listed = run("pins", "list", "--orphans", "--json").json["pins"]
    assert [(pin["number"], pin["suggestion"]) for pin in listed] == [(2, "saltmere-town"), (3, None)]


def test_relinking_in_bulk_takes_the_suggestions_and_names_what_is_left(run, pins):
    assert "Eel Spire" in run("pins", "relink", "--orphans").err
    assert [pin.target for pin in pins()] == ["wickford-town", "saltmere-town", "JournalEntry.x1"]


def test_repurposed_pins_become_a_note_or_a_place_and_the_world_verifies(run, pins):
    run("pins", "repurpose", "2", "--label", "Old harbour")
    run("pins", "repurpose", "Eel Spire", "--place")
    assert pins()[1:] == [Pin("Old harbour", 0.5, 0.5, note=True), Pin("Eel Spire", 0.9, 0.9, "eel-spire-place")]
    assert run("verify").status == 0


def test_removing_orphans_leaves_the_sound_pin_and_a_dry_run_changes_nothing(run, pins):
    run("pins", "remove", "--orphans", "--dry-run")
    assert len(pins()) == 3
    run("pins", "remove", "--orphans")
    assert [pin.label for pin in pins()] == ["Wickford"]


def test_a_pin_moves_only_within_its_map(run, pins):
    assert run("pins", "move", "Wickford", "2", "0").status == 2
    run("pins", "move", "Wickford", "0.3", "0.4")
    assert (pins()[0].x, pins()[0].y) == (0.3, 0.4)


@pytest.mark.parametrize("words", [["remove"], ["remove", "Nowhere"], ["relink", "1", "no-such-place"]])
def test_an_unclear_request_changes_nothing(run, pins, words):
    before = pins()
    assert (run("pins", *words).status, pins()) == (2, before)


def test_an_orphan_is_drawn_in_red_on_a_plain_ground(run, pins, tmp_path):
    assert run("pins", "list", "--render", tmp_path / "out.png").status == 0
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.getpixel((picture.width // 2, picture.height // 2)) == ORPHAN


def test_crowded_labels_never_overlap(make_world, make_chunk):
    crowd = [Pin(f"Hut {n}", 0.5, 0.5, note=True) for n in range(20)]
    drawing = draw_pins(make_world(make_chunk("Vale", "map", "map", pins=crowd)), "vale-map")
    pairs = [(a, b) for a in drawing.labels for b in drawing.labels if a is not b]
    assert pairs
    assert not any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in pairs)
    assert "lack of room" in drawing.remarks[0]


def test_a_photo_that_the_camera_turned_is_drawn_upright(make_world, make_chunk):
    store = make_world(make_chunk("Vale", "map", "map", image="Media/photo.jpg"))
    (tags := Image.Exif())[0x0112] = 6
    (store.root / "Media").mkdir()
    Image.new("RGB", (600, 300), "tan").save(store.root / "Media/photo.jpg", exif=tags)
    picture = draw_pins(store, "vale-map").picture
    assert picture.height > 1.5 * picture.width
