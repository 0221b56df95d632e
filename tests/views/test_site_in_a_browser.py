import itertools
import random
import shutil

import pytest
from playwright.sync_api import Error, sync_playwright

from lorefold.world.chunk import Pin


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error:
            pytest.skip("There is no Chromium. Install one with `playwright install chromium`.")
        yield browser.new_page()
        browser.close()


def test_search_pins_and_the_theme_work_from_a_folder(vale, run, tmp_path, page):
    run("export", "--to", "html", "--out", tmp_path / "site")
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.goto((tmp_path / "site/index.html").as_uri())
    page.fill("#search", "vale ma")
    page.click("#results a")
    page.wait_for_url("**/vale-map.html")
    picture, pin = (page.locator(part).bounding_box() for part in (".sheet img", "#pin-0"))
    assert (pin["x"] + pin["width"] / 2 - picture["x"]) / picture["width"] == pytest.approx(0.25, abs=0.01)
    page.click("#pin-0")
    page.wait_for_url("**/thornhollow.html")
    paper = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(paper)
    page.click("#theme")
    assert page.evaluate(paper) != light
    assert faults == []


def test_search_finds_a_name_however_its_apostrophe_is_typed_and_reaches_every_result(
    make_world, make_chunk, run, tmp_path, page
):
    towns = [make_chunk(f"Town {number}", summary="Geese wander here.") for number in range(70)]
    make_world(make_chunk("Tollman’s Stone", slug="stone-town"), make_chunk("Ka'ren", slug="karen-town"), *towns)
    run("export", "--to", "html", "--out", tmp_path / "site")
    page.goto((tmp_path / "site/index.html").as_uri())
    for typed, name in (("tollman's", "Tollman’s Stone"), ("Ka’ren", "Ka'ren"), ("tollmans st", "Tollman’s Stone")):
        page.fill("#search", typed)
        page.wait_for_selector(f'#results strong:text-is("{name}")')
    page.fill("#search", "geese")
    for left in (40, 10):
        page.click(f"text=More ({left} left)")
    assert page.locator("#results a:visible").count() == len(towns)
    page.fill("#search", "town 69")
    page.press("#search", "Enter")
    page.wait_for_url("**/town-69.html")


def test_on_a_phone_no_pin_or_label_covers_another_and_each_pin_can_be_found(
    make_world, make_chunk, run, tmp_path, page
):
    dice = random.Random(1)
    spots = [(0.5, 0.5), (0.5, 0.5), *((dice.random(), dice.random()) for _ in range(34))]
    pins = [Pin(f"Long Barrow {number}", x, y, note=True) for number, (x, y) in enumerate(spots)]
    make_world(make_chunk("Hills", "map", "map", pins=pins))
    run("export", "--to", "html", "--out", tmp_path / "site")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((tmp_path / "site/maps/hills.html").as_uri())

    def check():
        boxes = page.locator(".pin b:visible, .labelled span:visible").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
        for a, b in itertools.combinations(boxes, 2):
            assert (
                min(a["right"], b["right"]) - max(a["left"], b["left"]) < 1
                or min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) < 1
            )

    assert page.locator(".labelled span:visible").count() and page.locator(".several:visible").count()
    check()
    page.locator(".several:visible").first.click()
    assert page.locator(".labelled span:visible").count() > 10
    check()
    page.click(".key li:nth-child(2) .number")
    page.wait_for_selector("#pin-0:visible")
    assert page.locator("#pin-1 b").inner_text() == "2" and page.locator("#pin-1 span").is_visible()
    check()
