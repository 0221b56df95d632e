"""Finding, noting and revealing; what the players see; and whether every page can be used by everyone."""

import io
import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from lorefold.world.chunk import Fact, Pin


@pytest.fixture
def vale(make_world, make_chunk):
    facts = [Fact("It has a ferry."), Fact("The mill is idle."), Fact("Smugglers own the inn.", secret=True)]
    return make_world(
        make_chunk("Wickford", facts=facts),
        make_chunk("Smugglers Den", tag="cave", location="wickford-town"),
        make_chunk("Den History", "lore", "past", subject="smugglers-den-cave", revealed=True),
        make_chunk("The Flood", "event", "flood", fields={"date": "Year 310"}, revealed=True),
        make_chunk("The Smugglers Oath", "event", "oath", fields={"date": "Year 12"}),
    )


def test_enter_opens_the_first_result_of_the_text_just_typed(user, vale):
    page = user.visit("browse?q=flood")
    expect(page.locator(".result h3")).to_have_text(["The Flood"])
    page.get_by_role("searchbox").evaluate(
        """box => {
            box.value = "wickf";
            box.dispatchEvent(new Event("input"));
            box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
        }"""
    )
    expect(page.locator("h1")).to_have_text("Wickford")


def test_a_note_keeps_its_session_and_what_is_typed_next_is_only_text(user, vale, run):
    page = user.visit("chunk?slug=wickford-town")
    page.get_by_label("Note").fill("The bridge is down.")
    run("note", "Wickford", "The inn has burned.")
    expect(page.locator(".facts")).to_contain_text("The inn has burned.")
    page.get_by_label("Session").fill("7")
    user.press("Add note")
    user.is_told("Noted")
    page.keyboard.type("up the river")
    expect(page.get_by_label("Note")).to_have_value("up the river")
    expect(page.locator(".facts li").last.locator(".badge")).to_have_text("session 7")
    assert user.store.chunk("wickford-town").facts[-1].session == 7


def test_one_fact_is_revealed_and_new_text_waits(user, vale, run):
    run("reveal", "The Smugglers Oath")
    run("note", "The Smugglers Oath", "It was sworn at night.")
    page = user.visit("chunk?slug=wickford-town")
    user.press("Reveal: It has a ferry.")
    user.is_told("+ It has a ferry.")
    page.get_by_label("Players’ view").check()
    expect(page.locator(".facts li")).to_have_text(["It has a ferry."])
    expect(page.locator("main button, main form")).to_have_count(0)
    page.get_by_label("Players’ view").uncheck()
    user.go("Browse")
    for standing, name in (("revealed", "The Flood"), ("partial", "Wickford"), ("waiting", "The Smugglers Oath")):
        page.get_by_label("Standing").select_option(standing)
        expect(page.locator(".result h3")).to_have_text([name])
    page.get_by_label("Standing").select_option("hidden")
    expect(page.locator(".result")).to_have_count(2)
    user.go("Table")
    expect(page.locator(".diff")).to_contain_text("It was sworn at night.")
    user.press("Reveal")
    expect(page.get_by_text("Nothing waits")).to_be_visible()


def test_a_page_of_a_hidden_subject_says_that_it_is_hidden(user, vale):
    page = user.visit("chunk?slug=den-history-past")
    expect(page.locator(".title .badge")).to_have_text("hidden")
    expect(page.locator(".title")).to_contain_text("until Smugglers Den is revealed")


def test_the_players_view_clears_the_search_and_holds_in_a_new_tab_and_on_going_back(user, vale):
    page = user.visit("browse?q=smugglers")
    page.locator(".result").first.click()
    user.go("Browse")
    page.get_by_role("searchbox").fill("smugglers oath")
    expect(page.locator(".result h3").first).to_have_text("The Smugglers Oath")
    page.get_by_label("Players’ view").check()
    expect(page.locator(".result h3")).to_have_text(["The Flood"])
    expect(page.get_by_role("searchbox")).to_have_value("")

    tab = page.context.new_page()
    tab.goto(page.locator(".result").evaluate("link => link.href"))
    expect(tab.locator("h1")).to_have_text("The Flood")
    expect(tab.get_by_label("Players’ view")).to_be_checked()
    tab.close()

    page.evaluate("new Promise((done) => (addEventListener('hashchange', () => done()), history.go(-2)))")
    expect(page.locator("main[aria-busy]")).to_have_count(0)
    expect(page.get_by_role("searchbox")).to_have_value("")
    assert "muggler" not in page.url + page.title() + page.content()


def test_the_timeline_shows_the_players_only_what_they_know(user, vale):
    page = user.visit("timeline")
    expect(page.locator(".happening h3")).to_have_text(["The Smugglers Oath", "The Flood"])
    page.get_by_label("Players’ view").check()
    expect(page.locator(".happening h3")).to_have_text(["The Flood"])


def test_the_players_site_is_made_from_the_page(user, vale, ask):
    page = user.visit("table")
    user.press("Make the players’ site")
    expect(page.get_by_text("The players can read 1 chunk: The Flood.")).to_be_visible()
    site = zipfile.ZipFile(io.BytesIO(ask(page.get_by_role("link", name="Download").get_attribute("href")).body))
    text = b"".join(map(site.read, site.namelist())).decode(errors="replace")
    assert "index.html" in site.namelist() and "The Flood" in text and "muggler" not in text and "Wickford" not in text


@pytest.mark.parametrize(("is_dark", "width"), [(False, 1280), (True, 375)])
def test_no_page_has_a_serious_barrier(user, vale, run, make_world, make_chunk, tmp_path, write_files, is_dark, width):
    def check(name, ready):
        expect(page.locator(ready).first).to_be_visible()
        found = Axe().run(page).response["violations"]
        serious = (each for each in found if each["impact"] in ("serious", "critical"))
        faults.extend((name, each["id"], node["html"][:150]) for each in serious for node in each["nodes"][:3])

    for name, people in (("old", 900), ("new", 4000)):
        note = f"---\ntype: location\npopulation: {people}\n---\nEly is a town near [[Saltmere]].\n"
        run("import", write_files(tmp_path / name, {"Ely.md": note}))
    run("reveal", "Wickford")
    run("note", "Wickford", "The bridge is down.")
    make_world(make_chunk("Vale", "map", "map", location="lost-town", pins=[Pin("Ford", 0.3, 0.3, "wickfort-town")]))
    page, faults = user.visit("import"), []
    page.set_viewport_size({"width": width, "height": 800})
    page.get_by_label("Dark").set_checked(is_dark)
    check("drop", ".drop")
    user.bring(write_files(tmp_path / "more", {"Bram.md": "Bram is a miller.", "torn.pdf": b"%PDF-1.4 torn"}))
    user.apply()
    check("result", ".failures")
    page.reload()
    expect(page.locator(".drop")).to_be_visible()
    user.bring(write_files(tmp_path / "old", {"Ely.md": f"{note}\nIt has a wall by [[Yarrow]].\n"}))
    check("plan", ".pair")
    for name, ready in {
        "review": ".sides",
        "maps?pin=1": ".pin-panel .button",
        "health": ".finding",
        "history": ".change",
        "timeline": ".happening",
        "table": ".diff",
        "chunk?slug=wickford-town": ".facts",
    }.items():
        page.evaluate("name => (location.hash = `#/${name}`)", name)
        check(name, ready)
    user.press("Edit the fact: It has a ferry.")
    check("editing", ".editor")
    user.go("Browse")
    page.get_by_label("Select Wickford").check()
    check("browse", ".selection")
    user.press("Place")
    user.pick("Place", "el", "Ely")
    check("dialog", "dialog[open]")
    user.press("Save")
    check("message", ".toast")
    page.evaluate("location.hash = '#/chunk?slug=wickford-town'")
    page.get_by_label("Players’ view").check()
    expect(page.locator("main form")).to_have_count(0)
    check("players' view", ".facts")
    assert faults == []
