"""Editing, review, health and maps, and the guard against doing a thing twice."""

import io
import threading
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.review.reviews import new_review, open_review, open_reviews
from lorefold.changes.writing.commit import commit
from lorefold.verify.sweeps import verify_world
from lorefold.world.chunk import Fact, Passage, Pin


@pytest.fixture
def in_doubt(make_world, make_chunk):
    """in_doubt(kind, *groups) opens a review for each group of names."""

    def in_doubt(kind, *groups):
        editor = Editor(make_world(*(make_chunk(name) for names in groups for name in names)), "import")
        for names in groups:
            open_review(editor, new_review(kind, [make_chunk(name).slug for name in names], f"What of {names[0]}?"))
        commit(editor.finish())

    return in_doubt


def slow_double_click(page, button):
    """The second click comes when the page has been drawn again, and finds another button under it."""
    button.click()
    expect(page.locator("#toasts .toast")).to_be_visible()
    expect(page.locator("body.busy")).to_have_count(0)
    button.dispatch_event("click", {"detail": 2})
    expect(page.locator("body.busy")).to_have_count(0)


def test_every_part_of_a_chunk_is_edited_where_it_stands(user, make_world, make_chunk):
    def edit(what, label, text, told):
        user.press(f"Edit {what}")
        page.get_by_role("textbox", name=label).fill(text)
        user.press("Save")
        user.is_told(told)

    make_world(make_chunk("Wikford", fields={"population": 90}), make_chunk("Ashen Vale", "region", "valley"))
    page = user.visit("chunk?slug=wikford-town")
    edit("the name", "Name", "Wickford", "Renamed Wikford to Wickford")
    edit("the summary", "Summary", "A ford on the Wick.", "Changed the summary")
    edit("also called", "Aliases", "The Ford\nWick, Lower", "Changed the aliases")
    edit("population", "Population", "many", "should be a whole number")
    page.get_by_role("textbox", name="Population").fill("120")
    page.keyboard.press("Enter")
    user.is_told("Changed population")
    user.press("Edit place")
    user.pick("Place", "ash", "Ashen Vale")
    user.press("Save")
    user.is_told("Set the place")
    user.press("Add a field")
    page.get_by_role("combobox", name="Field").select_option("status")
    page.get_by_role("textbox", name="Value").fill("flooded")
    user.press("Save")
    user.is_told("Added the field")
    chunk = user.store.chunk("wickford-town")
    assert (chunk.summary, chunk.location) == ("A ford on the Wick.", "ashen-vale-valley")
    assert chunk.fields == {"population": 120, "status": "flooded"}
    assert [alias.name for alias in chunk.aliases] == ["The Ford", "Wick, Lower"]
    user.press("Edit the type")
    page.get_by_role("combobox", name="Type").select_option("region")
    user.press("Save")
    expect(page.locator(".title .type")).to_have_text("Region")


def test_a_fact_is_reworded_made_secret_dated_and_deleted(user, make_world, make_chunk, run):
    make_world(make_chunk("Wickford", facts=[Fact("It has a fery."), Fact("It has a mill.")]))
    page = user.visit("chunk?slug=wickford-town")
    user.press("Edit the fact: It has a fery.")
    page.get_by_role("textbox", name="Fact").fill("It has a ferry.")
    run("edit", "Wickford", "--add-tag", "river")
    expect(page.get_by_role("link", name="river")).to_be_visible()
    page.locator(".editor").get_by_label("Session").fill("4")
    page.get_by_role("checkbox", name="Secret").check()
    user.press("Save")
    expect(page.locator(".facts .badge")).to_have_text(["secret", "session 4"])
    user.press("Edit the fact: It has a mill.")
    user.press("Delete")
    user.is_told("Deleted the fact")
    facts = user.store.chunk("wickford-town").facts
    assert [(fact.text, fact.secret, fact.session) for fact in facts] == [("It has a ferry.", True, 4)]


def test_typing_that_runs_on_after_a_form_has_closed_undoes_nothing(user, make_world, make_chunk):
    make_world(make_chunk("Wickford"))
    page = user.visit("chunk?slug=wickford-town")
    # Every key seems to come at the same moment, however slow the machine is.
    page.evaluate("() => void Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {value: 1})")
    user.press("Edit the summary")
    page.get_by_role("textbox", name="Summary").fill("A ford.")
    page.keyboard.press("Enter")
    user.is_told("Changed the summary")
    page.keyboard.type("up 2")
    expect(page.locator("body.busy")).to_have_count(0)
    expect(page.locator(".lead")).to_have_text("A ford.")


def test_a_chunk_is_combined_into_another_which_is_then_retired(user, make_world, make_chunk):
    make_world(make_chunk("Wickford"), make_chunk("The Ford", facts=[Fact("It has a ferry.")]))
    page = user.visit("chunk?slug=the-ford-town")
    user.press("Combine")
    user.pick("The chunk that stays", "wick", "Wickford")
    user.press("Combine")
    expect(page.locator("h1")).to_have_text("Wickford")
    expect(page.locator(".facts")).to_contain_text("It has a ferry.")
    user.press("Retire")
    page.get_by_label("Why").fill("washed away")
    user.press("Retire")
    expect(page.get_by_text("Retired: washed away")).to_be_visible()


def test_many_are_selected_and_changed_as_one(user, make_world, make_chunk):
    make_world(*(make_chunk(f"Farm {number:02}") for number in range(52)), make_chunk("Mira", "character", "reeve"))
    page = user.visit("browse?type=location")
    user.press("Select all")
    page.get_by_label("Select Farm 00").uncheck()
    expect(page.locator(".selection")).to_contain_text("51 chunks selected")
    user.press("Type")
    page.get_by_role("dialog").get_by_role("combobox").select_option("region")
    user.press("Save")
    expect(page.locator(".result h3")).to_have_text(["Farm 00"])
    expect(page.locator(".selection")).to_be_hidden()
    user.press("Undo")
    user.is_told("Undone")
    assert not user.store.catalog.where("type", "region".__eq__)


def test_a_new_type_is_offered_for_the_chunks_like_it(user, imported):
    chunks = imported({f"Misc/{name} Vorn.md": "Few speak of it now.\n" for name in ("Ulm", "Esk", "Tarn")})
    wanted = next(entry.rivals[0] for entry in Ledger(user.store).on(chunks["Ulm Vorn"].slug))
    page = user.visit(f"chunk?slug={chunks['Ulm Vorn'].slug}")
    user.press("Edit the type")
    page.get_by_role("combobox", name="Type").select_option(wanted)
    user.press("Save")
    user.is_told("Esk Vorn, Tarn Vorn")
    user.press("Change them too")
    user.is_told("2 chunks")
    assert {card.type for card in user.store.catalog} == {wanted}


def test_duplicates_are_settled_by_keyboard_singly_and_in_bulk(user, in_doubt):
    in_doubt("duplicate", ("High Garth", "Highgarth"), ("Saltmire", "Saltmere"), ("Wickfort", "Wickford"))
    page = user.visit("review")
    expect(page.locator(".sides h3")).to_have_text(["High Garth", "Highgarth"])
    page.keyboard.press("y")
    expect(page.locator(".sides h3")).to_have_text(["Saltmire", "Saltmere"])
    for key in "xjxn":
        page.keyboard.press(key)
    expect(page.get_by_text("Nothing waits for review")).to_be_visible()
    store = user.store
    assert store.catalog.follow("high-garth-town").slug == "highgarth-town"
    assert sum(not card.retired for card in store.catalog) == 5 and open_reviews(store) == []


def test_a_type_that_is_typed_is_not_saved_until_it_is_confirmed(user, in_doubt):
    in_doubt("type", ("Ely",), ("Wickford",))
    page = user.visit("review")
    page.get_by_label("Another type").press_sequentially("deity")
    expect(page.get_by_label("Another type")).to_have_value("deity")
    expect(page.locator("body.busy")).to_have_count(0)
    assert len(open_reviews(user.store)) == 2
    user.press("Set the type")
    user.is_told("Settled 1 question")
    assert [card.type for card in user.store.catalog] == ["deity", "location"]


def test_a_double_click_is_one_answer_or_one_undo(user, in_doubt):
    in_doubt("type", ("Ely",), ("Saltmere",), ("Wickford",), ("Yarrow",))
    page = user.visit("review")
    slow_double_click(page, user.button("The type is right"))
    assert len(open_reviews(user.store)) == 3
    user.button("The type is right").dblclick()
    expect(page.locator(".tickable")).to_have_count(2)
    user.is_told("Settled 1 question")
    user.press("Close this message")
    user.go("History")
    slow_double_click(page, user.button("Undo"))
    assert len(open_reviews(user.store)) == 3
    expect(page.locator(".change")).to_have_count(4)


def test_a_rejected_claim_is_labelled_so_and_is_not_recalled_first(user, run, tmp_path, write_files):
    for name, people in (("old", 900), ("new", 4000)):
        note = f"---\ntype: location\npopulation: {people}\n---\nWickford is a town.\n"
        run("import", write_files(tmp_path / name, {"Wickford.md": note}))
    page = user.visit("review")
    user.press("Keep the world’s")
    user.is_told("Settled")
    user.go("Browse")
    page.get_by_role("searchbox").fill("What is the population of Wickford?")
    expect(page.locator(".said").first).to_contain_text("900")
    page.keyboard.press("Enter")
    expect(page.locator(".facts li", has_text="4000").locator(".badge")).to_have_text("rejected")


def test_an_edit_by_hand_shows_up_and_each_fault_has_its_button(user, make_world, make_chunk, world_dir):
    store = make_world(make_chunk("Wickford"), make_chunk("Mira", "character", "reeve", location="wickford-town"))
    page = user.visit("health")
    expect(page.get_by_text("No faults")).to_be_visible()
    file = world_dir / store.catalog.find("Mira").path
    file.write_text(file.read_text(encoding="utf-8").replace("wickford-town", "wickfrod-town"), encoding="utf-8")
    user.press("Mend 1 finding")
    user.is_told("Mended 1 fault")
    expect(page.locator(".finding strong")).to_have_text(["A link points at no chunk"])
    user.press("Link to Wickford")
    expect(page.get_by_text("No faults")).to_be_visible()
    assert user.store.chunk("mira-reeve").location == "wickford-town"


def test_a_deleted_place_leaves_one_pin_and_no_dead_link(user, run, tmp_path, write_files, world_dir):
    def chart(*names):
        point = (
            '{{"type": "Feature", "properties": {{"name": "{}"}}, "geometry": {{"type": "Point", "coordinates": {}}}}}'
        )
        features = ", ".join(point.format(name, [10 * at, at * at]) for at, name in enumerate(names))
        return {"Vale.geojson": f'{{"type": "FeatureCollection", "features": [{features}]}}'}

    mira = {"Mira.md": "---\ntype: character\n---\nMira is the reeve of [[Wickford]].\n"}
    ford = {"New Ford.md": "---\ntype: location\n---\nNew Ford is a town.\n"}
    run("import", write_files(tmp_path / "in", chart("Ely", "Wickford", "Saltmere") | mira | ford))
    (world_dir / user.store.catalog.find("Wickford").path).unlink()
    page = user.visit("maps")
    page.locator(".pin.orphan").click()
    user.press("Link to…")
    user.pick("Link to", "new f", "New Ford")
    user.press("Link")
    user.press("Relink those too")
    user.is_told("Pointed the links")
    assert verify_world(user.store) == []
    run("import", write_files(tmp_path / "in", chart("Ely", "Wickford", "Saltmere", "Yarrow")))
    expect(page.locator(".list .pick")).to_have_text(["Ely", "Saltmere", "Wickford", "Yarrow"])
    assert verify_world(user.store) == []


def test_a_pin_is_added_named_and_linked(user, make_world, make_chunk):
    make_world(make_chunk("Wickford"), make_chunk("Vale", "map", "map"))
    page = user.visit("maps")
    user.press("Add a pin")
    box = page.locator(".sheet").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 4, box["y"] + box["height"] / 2)
    page.get_by_role("textbox", name="Name").fill("Ford")
    user.press("Add the pin")
    page.locator(".pin.note").click()
    user.press("Name…")
    page.get_by_role("textbox", name="Name").fill("The ford")
    user.press("Save")
    user.is_told("Saved the pin The ford")
    user.press("Link to…")
    user.pick("Link to", "wick", "Wickford")
    user.press("Link")
    expect(page.locator(".pin-panel").get_by_role("link", name="Wickford")).to_be_visible()
    (pin,) = user.store.chunk("vale-map").pins
    assert (pin.label, pin.target) == ("The ford", "wickford-town")
    assert (pin.x, pin.y) == pytest.approx((0.25, 0.5), abs=0.01)


def test_two_pins_dragged_in_quick_succession_both_stay(user, make_world, make_chunk, monkeypatch):
    def drag(x):
        page.mouse.move(box["x"] + x * box["width"], box["y"] + 0.2 * box["height"])
        page.mouse.down()
        page.mouse.move(box["x"] + x * box["width"], box["y"] + 0.7 * box["height"], steps=3)

    def held_commit(plan):
        assert gate.wait(60)
        return commit(plan)

    gate = threading.Event()
    monkeypatch.setattr("lorefold.workbench.routing.commit", held_commit)
    make_world(make_chunk("Vale", "map", "map", pins=[Pin(f"Ford {x}", x, 0.2, note=True) for x in (0.2, 0.5, 0.8)]))
    page = user.visit("maps")
    expect(page.locator(".pin")).to_have_count(3)
    box = page.locator(".sheet").bounding_box()
    for x in (0.2, 0.5):
        drag(x)
        page.mouse.up()
    drag(0.8)  # and this one is in the hand when the others arrive
    gate.set()
    user.is_told("Moved Ford 0.5")
    page.mouse.up()
    user.is_told("Moved Ford 0.8")
    assert [pin.y for pin in user.store.chunk("vale-map").pins] == pytest.approx([0.7] * 3, abs=0.01)
    page.keyboard.press("u")
    user.is_told("Undone")
    assert user.store.chunk("vale-map").pins[2].y == 0.2


def _picture(kind):
    """400 wide and 200 high, as it is meant to be seen."""
    if kind == "svg":
        return '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200"><rect width="400" height="200"/></svg>'
    (tags := Image.Exif())[0x0112] = 6
    size, options = (
        ((200, 400), {"format": "JPEG", "exif": tags}) if kind == "jpg" else ((400, 200), {"format": "TIFF"})
    )
    Image.new("RGB", size, "tan").save(content := io.BytesIO(), **options)
    return content.getvalue()


@pytest.mark.parametrize("kind", ["svg", "tiff", "jpg"])
def test_a_map_picture_of_any_kind_shows_with_its_pins_in_place(user, imported, kind):
    table = "name,x,y\nWickford,100,150\nSaltmere,300,50\nEly,200,100\n"
    imported({f"Maps/Vale.{kind}": _picture(kind), "Maps/Vale.csv": table})
    page = user.visit("maps")
    expect(page.locator(".sheet img")).to_have_js_property("complete", True)
    assert page.locator(".sheet img").evaluate("picture => picture.naturalWidth / picture.naturalHeight") == 2
    sheet, pin = (page.locator(part).bounding_box() for part in (".sheet img", ".pin[title=Wickford]"))
    spot = [(pin[at] + pin[size] / 2 - sheet[at]) / sheet[size] for at, size in (("x", "width"), ("y", "height"))]
    assert (sheet["width"] / sheet["height"], *spot) == pytest.approx((2, 0.25, 0.75), abs=0.01)


def test_on_a_phone_no_pin_or_label_covers_another(user, make_world, make_chunk):
    def overlap(one, other):
        sides = (("left", "right"), ("top", "bottom"))
        return all(min(one[end], other[end]) - max(one[start], other[start]) > 1 for start, end in sides)

    pins = [Pin(f"Long Meadow {n}", 0.05 + n * 0.137 % 0.9, 0.05 + n * 0.291 % 0.9, note=True) for n in range(30)]
    close = [Pin("Inn", 0.5, 0.5, note=True), Pin("Mill", 0.53, 0.5, note=True)]
    make_world(make_chunk("Vale", "map", "map", pins=[*close, *pins]))
    user.page.set_viewport_size({"width": 375, "height": 700})
    page = user.visit("maps")
    expect(page.locator(".pin span:visible").nth(4)).to_be_visible()
    boxes = page.locator(".pin:visible, .pin span:visible").evaluate_all(
        "parts => parts.map((part) => part.getBoundingClientRect().toJSON())"
    )
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    expect(page.locator(".pin[title=Mill]")).to_be_hidden()
    page.locator(".pin[title=Inn]").click()
    expect(page.locator(".pin[title=Mill]")).to_be_visible()


def test_markup_in_a_chunk_stays_text(user, make_world, make_chunk):
    markup = "<img src=x onerror=\"document.title='ran'\">"
    passage = Passage(f"{markup} <script>document.title='ran'</script> [go](javascript:void(0))", section=markup)
    make_world(make_chunk(markup, slug="odd-town", summary=markup, facts=[Fact(markup)], passages=[passage]))
    page = user.visit("chunk?slug=odd-town")
    for part in ("h1", ".lead", ".facts", ".passage h3", ".prose"):
        expect(page.locator(part)).to_contain_text(markup)
    expect(page.locator("main img, main script, main [href^=javascript]")).to_have_count(0)
