"""Takes the docs' pictures again, by following the tutorial. It needs Chromium: uv run python docs/pictures/take.py"""

import re
import shlex
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from lorefold.cli.main import main
from lorefold.workbench.server import Workbench

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parents[1] / "sample_campaign"


def save(page: Page, name: str, height: int) -> None:
    page.set_viewport_size({"width": 1000, "height": height})
    page.wait_for_timeout(1000)
    page.screenshot(path=HERE / name)
    Image.open(HERE / name).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE).save(HERE / name, optimize=True)


def take(page: Page, folder: Path) -> None:
    tutorial = (HERE.parent / "tutorial.md").read_text("utf-8")
    first, *rest = map(shlex.split, re.findall(r"^\$ lorefold (?!review)(.*)", tutorial, re.M))
    shutil.copytree(SAMPLE, folder / SAMPLE.name)
    workbench = Workbench(folder / "lorefold-world")
    Thread(target=workbench.run, daemon=True).start()

    page.goto(f"{workbench.url}#/import")
    page.locator("input[webkitdirectory]").set_input_files(SAMPLE)
    page.get_by_role("heading", name="The plan").wait_for()
    save(page, "plan.png", 700)

    main(first)
    page.goto(f"{workbench.url}#/browse")
    page.reload()
    page.get_by_text("Hesper Quill").first.click()
    save(page, "workbench.png", 640)
    workbench.stop()

    for words in rest:
        main(words)
    page.goto((folder / "site/characters/hesper-quill.html").as_uri())
    save(page, "site.png", 400)
    page.goto((folder / "site/maps/coast-map.html").as_uri())
    save(page, "map.png", 585)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        (campaign := Path(scratch, "Brine Coast")).mkdir()
        with chdir(campaign):
            take(browser.new_page(), campaign)
