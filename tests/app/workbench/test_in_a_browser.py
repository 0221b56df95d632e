"""The workbench as a person uses it, in real Chromium."""

from pathlib import Path

import pytest

from lorefold.changes.editor import Editor
from lorefold.changes.review.reviews import new_review, open_review, open_reviews
from lorefold.changes.settings.rules import ImportRule, load_rules
from lorefold.changes.writing.commit import commit
from lorefold.verify.sweeps import verify_world
from lorefold.world.chunk import Fact, Passage, Pin
from lorefold.world.store import Store

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

SAMPLES = Path(__file__).parents[3] / "sample_imports"


def drop(page, *paths):
    """Drags real files or folders onto the drop zone, as from a file manager."""
    box = page.locator(".drop").bounding_box()
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 30, "y": box["y"] + 30, "data": data})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def told(page, words):
    expect(page.locator("#toasts")).to_contain_text(words)


def test_the_samples_are_dropped_corrected_applied_and_undone(visit, world_dir):
    page = visit()
    drop(page, SAMPLES)
    page.get_by_role("button", name="vehicles extant").click()
    pair = page.locator(".pair", has=page.get_by_role("heading", name="Ember Kite"))
    expect(pair.locator(".marked")).to_contain_text("Ember Kite (wrecked)")
    page.get_by_label("Type of Ember Kite").select_option("item")
    expect(page.locator(".chip")).to_contain_text("Ember Kite: item")
    expect(page.get_by_label("Type of Ember Kite")).to_have_value("item")
    assert not world_dir.exists()

    press(page, "Apply")
    expect(page.get_by_text("sample_imports is folded in")).to_be_visible()
    store = Store(world_dir)
    assert (store.catalog.find("Ember Kite").type, store.catalog.find("Cinder Lark").type) == ("item", "vehicle")
    path = "lists/vehicles extant in the setting.txt"
    assert load_rules(store) == [ImportRule("sample_imports", path, entity="Ember Kite", type="item")]

    page.get_by_role("link", name="History").click()
    page.locator(".change").get_by_role("button", name="Undo").click()
    expect(page.locator(".change .badge")).to_have_text("undone")
    assert Store(world_dir).chunk_paths == []


def test_pasted_text_is_imported(visit, world_dir):
    page = visit("import")
    page.get_by_label("Text to import").fill(
        "Ships\n\n- Gannet: a cutter\n- Patient Heron: a barge\n- Old Bess: a ferry\n"
    )
    press(page, "Preview")
    press(page, "Apply")
    expect(page.get_by_text("is folded in")).to_be_visible()
    assert Store(world_dir).catalog.find("Gannet").type == "vehicle"


def test_duplicates_are_settled_by_keyboard_singly_and_in_bulk(visit, make_world, make_chunk, world_dir):
    pairs = [("Highgarth", "High Garth"), ("Saltmere", "Saltmire"), ("Wickford", "Wickfort")]
    editor = Editor(make_world(*(make_chunk(name) for pair in pairs for name in pair)), "import")
    for pair in pairs:
        slugs = [make_chunk(name).slug for name in reversed(pair)]
        open_review(editor, new_review("duplicate", slugs, f"Is this {pair[0]}?", ["spelt almost the same"]))
    commit(editor.finish())

    page = visit("review")
    expect(page.locator(".sides h3")).to_have_text(["High Garth", "Highgarth"])
    page.keyboard.press("y")
    expect(page.locator(".sides h3")).to_have_text(["Saltmire", "Saltmere"])
    for key in "xjxn":
        page.keyboard.press(key)
    expect(page.get_by_text("Nothing waits for review")).to_be_visible()
    store = Store(world_dir)
    assert store.catalog.follow("high-garth-town").slug == "highgarth-town"
    assert sum(not card.retired for card in store.catalog) == 5 and open_reviews(store) == []


def test_an_orphan_pin_is_relinked_dragged_and_put_back(visit, make_world, make_chunk, world_dir):
    def pin():
        return Store(world_dir).chunk("vale-map").pins[0]

    make_world(make_chunk("Wickford"), make_chunk("Vale", "map", "map", pins=[Pin("The ford", 0.25, 0.5, "lost-town")]))
    page = visit("maps")
    page.locator(".pin.orphan").click()
    page.get_by_label("Relink to").fill("wick")
    page.locator(".offers").get_by_role("button", name="Wickford").click()
    expect(page.locator(".pin-panel").get_by_role("link", name="Wickford")).to_be_visible()
    assert pin().target == "wickford-town" and verify_world(Store(world_dir)) == []

    press(page, "Zoom in")
    page.locator(".pin.linked").drag_to(page.locator(".viewport"))
    told(page, "Moved The ford")
    assert (pin().x, pin().y) == pytest.approx((0.5, 0.5), abs=0.01)
    page.keyboard.press("u")
    told(page, "Undone")
    assert (pin().x, pin().target) == (0.25, "wickford-town")


def test_a_chunk_is_found_noted_revealed_and_seen_as_the_players_see_it(visit, make_world, make_chunk, run):
    make_world(make_chunk("Wickford", facts=[Fact("Smugglers own the ferry.", secret=True)]), make_chunk("Saltmere"))
    page = visit("browse")
    page.get_by_role("searchbox").fill("wickf")
    expect(page.locator(".result h3")).to_have_text(["Wickford"])
    page.keyboard.press("Enter")
    page.get_by_label("Note").fill("The bridge is down.")
    run("note", "Wickford", "The inn has burned.")
    expect(page.locator(".facts")).to_contain_text("The inn has burned.")
    press(page, "Add note")
    expect(page.locator(".facts li")).to_have_count(3)
    press(page, "Reveal")
    told(page, "Revealed Wickford")
    page.get_by_label("Players’ view").check()
    expect(page.locator(".facts li")).to_have_text(["The inn has burned.", "The bridge is down."])
    page.get_by_role("link", name="Browse").click()
    expect(page.locator(".result h3")).to_have_text(["Wickford"])


def test_an_edit_by_hand_shows_up_and_its_fault_is_mended(visit, make_world, make_chunk, world_dir):
    file = world_dir / make_world(make_chunk("Wickford")).chunk_paths[0]
    page = visit("health")
    expect(page.get_by_text("No faults")).to_be_visible()
    file.write_text(
        file.read_text(encoding="utf-8").replace("name: Wickford", "name: Wickford\naliases: [The Ford]"),
        encoding="utf-8",
    )
    page.get_by_role("button", name="Mend").click()
    expect(page.get_by_text("No faults")).to_be_visible()
    assert Store(world_dir).catalog.find("The Ford").slug == "wickford-town"


def test_markup_in_a_chunk_stays_text(visit, make_world, make_chunk):
    markup = "<img src=x onerror=\"document.title='ran'\">"
    passage = Passage(f"{markup} <script>document.title='ran'</script> [go](javascript:void(0))", section=markup)
    make_world(make_chunk(markup, slug="odd-town", summary=markup, facts=[Fact(markup)], passages=[passage]))
    page = visit("chunk?slug=odd-town")
    for part in ("h1", ".lead", ".facts", ".passage h3", ".prose"):
        expect(page.locator(part)).to_contain_text(markup)
    expect(page.locator("main img, main script, main [href^=javascript]")).to_have_count(0)
