"""From the drop, through the plan, to the result."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from lorefold.changes.settings.rules import ImportRule, load_rules

SAMPLES = Path(__file__).parents[4] / "sample_imports"
NOTES = {
    "Mira Vane.md": "---\ntype: character\n---\nMira Vane is the reeve of [[Wickford]]. She sails the [[Gannet]].\n",
    "Theron Ash.md": "---\ntype: character\n---\nTheron Ash is a smith.\n",
    "Old Tom.md": "---\ntype: character\n---\nOld Tom is a ferryman.\n",
    "Ships.md": "# Ships\n\n- Gannet: a cutter\n- Patient Heron: a barge\n- Old Bess: a ferry\n",
}


@pytest.fixture
def notes(write_files, tmp_path):
    return write_files(tmp_path / "Notes", NOTES)


def types_by_name(user):
    return sorted((card.name, card.type) for card in user.store.catalog)


def show(user, row):
    user.page.locator(".list").get_by_role("button", name=row).click()
    expect(user.page.locator(".detail h2")).to_contain_text(row)


def test_a_folder_is_dragged_in_applied_and_undone(user, browser, world_dir):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be told to drag real files")
    page = user.visit()
    box = page.locator(".drop").bounding_box()
    data = {"items": [], "files": [str(SAMPLES / "lists")], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 30, "y": box["y"] + 30, "data": data})
    show(user, "vehicles extant")
    pair = page.locator(".pair", has=page.get_by_role("heading", name="Ember Kite"))
    expect(pair.locator(".marked")).to_contain_text("Ember Kite (wrecked)")
    assert not world_dir.exists()
    user.apply()
    assert user.store.catalog.find("Cinder Lark").type == "vehicle"
    user.go("History")
    user.press("Undo")
    expect(page.locator(".change .badge")).to_have_text("undone")
    assert user.store.chunk_paths == []


def test_a_correction_outlasts_a_reload_and_the_next_drop_and_can_be_lifted(user, notes, write_files):
    page = user.visit("import")
    user.bring(notes)
    show(user, "Ships.md")
    page.get_by_label("Type of Old Bess").select_option("creature")
    user.press("Set")
    expect(page.locator(".chip")).to_contain_text(["Old Bess: creature"])
    user.press("Skip Gannet")
    expect(page.locator(".chip")).to_have_count(2)
    page.reload()
    expect(page.locator(".chip")).to_contain_text(["Old Bess: creature", "Skip Gannet"])
    user.apply()
    first = types_by_name(user)
    assert ("Old Bess", "creature") in first and ("Patient Heron", "vehicle") in first and "Gannet" not in dict(first)

    write_files(notes, {"Ships.md": NOTES["Ships.md"].replace("a ferry", "an old ferry")})
    user.press("Import more")
    user.bring(notes)
    user.apply()
    assert types_by_name(user) == first

    user.press("Import more")
    user.press("Lift: Skip Gannet")
    user.is_told("Lifted")
    user.bring(notes)
    user.apply()
    assert types_by_name(user) == sorted([*first, ("Gannet", "vehicle")])


def test_one_list_of_a_file_is_given_a_type_as_a_saved_correction(user, tmp_path, write_files):
    text = f"#{NOTES['Ships.md']}\n## Towns\n\n- Wickford: a town\n- Saltmere: a port\n- Highgarth: a village\n"
    page = user.visit("import")
    user.bring(write_files(tmp_path, {"Gazetteer.md": text}) / "Gazetteer.md")
    show(user, "Gazetteer.md")
    user.press("These are all…")
    page.get_by_role("combobox", name="Which").select_option(label="The list under “Ships”")
    page.get_by_role("dialog").get_by_role("combobox", name="Type").select_option("item")
    user.press("Set the type")
    expect(page.get_by_label("Type of Gannet")).to_have_value("item")
    user.apply()
    types = dict(types_by_name(user))
    assert [types[name] for name in ("Gannet", "Old Bess", "Wickford")] == ["item", "item", "location"]
    assert load_rules(user.store) == [ImportRule("Gazetteer.md", "Gazetteer.md", "Ships", type="item")]
    user.press("Import more")
    user.press("Lift: “Ships” in Gazetteer.md: item")
    user.is_told("Lifted")
    assert load_rules(user.store) == []


def test_the_plan_shows_doubts_first_and_then_removals_changes_and_stubs(user, notes, run, write_files, imported):
    town = "---\ntype: location\npopulation: {}\n---\nEly is a town.\n"
    imported({"Ely.md": town.format(900)})
    run("import", write_files(notes, {f"{name}.md": f"{name} is a town.\n" for name in ("Yarrow", "Highgarth")}))
    (notes / "Old Tom.md").unlink()
    smith = f"{NOTES['Theron Ash.md']}\nHe was born in [[Saltmere]].\n"
    write_files(notes, {"Theron Ash.md": smith, "Ely.md": town.format(4000)})
    page = user.visit("import")
    user.bring(notes)
    expect(page.locator(".pick.group")).to_contain_text(["Doubtful", "Removals", "Updated", "Stubs"])
    expect(page.locator(".detail .doubt").first).to_contain_text("population")
    show(user, "Removals")
    expect(page.locator(".yield h3")).to_have_text(["Old Tom"])
    show(user, "Updated")
    expect(page.locator(".diff ins", has_text="He was born in").first).to_be_visible()
    show(user, "Stubs")
    expect(page.locator(".yield h3")).to_contain_text(["Saltmere"])
    expect(page.locator(".marked")).to_contain_text("He was born in [[Saltmere]]")


def test_a_file_that_was_imported_before_is_left_alone_when_it_is_skipped(user, notes, run, write_files, ask):
    run("import", notes)
    before = types_by_name(user)
    write_files(notes, {"Ships.md": f"{NOTES['Ships.md']}- Petrel: a sloop\n"})
    page = user.visit("import")
    user.bring(notes)
    show(user, "Ships.md")
    user.press("Skip this item")
    expect(page.locator(".chip")).to_contain_text("Skip Ships.md")
    user.apply()
    assert types_by_name(user) == before
    assert "removed" not in dict(ask("/api/reviews").json["kinds"])


def test_other_text_under_a_used_title_is_asked_about(user):
    def paste(text):
        page.get_by_label("Text to import").fill(text)
        page.get_by_label("Title").fill("Ships")
        user.press("Preview")

    page = user.visit("import")
    paste(NOTES["Ships.md"])
    user.apply()
    user.press("Import more")
    paste("# Ships\n\n- Petrel: a sloop\n- Cinder Lark: an airship\n- Skua: a galley\n")
    expect(page.get_by_role("group", name="Is this the same source?")).to_be_visible()
    expect(user.button("Apply")).to_be_disabled()
    user.press("No, keep both")
    expect(page.get_by_label("Source name")).to_have_value("Ships.txt 2")
    user.apply()
    expect(page.get_by_role("link", name="Settle")).to_have_count(0)
    assert {"Gannet", "Petrel"} <= dict(types_by_name(user)).keys()


def test_another_folder_of_the_same_name_is_asked_about(user, notes, run, tmp_path, write_files):
    run("import", notes)
    page = user.visit("import")
    user.bring(write_files(tmp_path / "other" / "Notes", {"Ely.md": "---\ntype: location\n---\nEly is a town.\n"}))
    expect(user.button("Apply")).to_be_disabled()
    user.press("Yes, update it")
    expect(user.button("Apply")).to_be_enabled()
    expect(page.locator(".pick.group", has_text="Removals")).to_be_visible()


def test_the_result_names_a_damaged_file_and_why(user, notes, write_files):
    page = user.visit("import")
    user.bring(write_files(notes, {"torn.pdf": b"%PDF-1.4 torn"}))
    reason = page.locator(".detail .note.danger").inner_text().removeprefix("Failed: ")
    user.apply()
    expect(page.locator(".failures strong")).to_have_text("torn.pdf")
    expect(page.locator(".failures p")).to_have_text(reason, ignore_case=True)


def test_an_undo_lists_the_chunks_that_must_stay_and_history_names_them(user, notes, run):
    run("import", notes)
    run("note", "Theron Ash", "He owes the guild money.")
    page = user.visit("history")
    expect(page.locator(".change strong")).to_have_text(["Added a fact to Theron Ash", "Import Notes"])
    imported = page.locator(".change", has=page.get_by_text("Import Notes", exact=True))
    imported.get_by_role("button", name="Undo").click()
    user.is_told("Theron Ash stays: it has been edited since")
    imported.locator("summary").click()
    expect(imported.locator("li").first).to_have_text("Kept Theron Ash")
    expect(imported).to_contain_text("Created Patient Heron")
