"""A real browser: the system's Chromium, or its Firefox with LOREFOLD_TEST_BROWSER=firefox."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from lorefold.world.store import Store

_PROGRAMS = {"chromium": ("chromium", "chromium-browser", "google-chrome"), "firefox": ("firefox", "firefox-esr")}
# Choosing a folder through BiDi never finishes, so Firefox's picker is handed the folder's files.
_CHOOSE = """(picker, files) => {
    const made = ([path, bytes]) =>
        Object.defineProperty(new File([new Uint8Array(bytes)], path), "webkitRelativePath", {value: path});
    Object.defineProperty(picker, "files", {value: files.map(made)});
    picker.dispatchEvent(new Event("change"));
}"""


@pytest.fixture(scope="module")
def browser():
    asked = os.environ.get("LOREFOLD_TEST_BROWSER")
    names = _PROGRAMS[asked or "chromium"]
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if asked else pytest.skip)(f"no browser on PATH: install one of {', '.join(names)}")
    with sync_playwright() as driver:
        expect.set_options(timeout=30_000)
        if asked == "firefox":  # the stock one, through WebDriver BiDi
            browser = driver.firefox.launch(channel="moz-firefox", executable_path=program)
        else:
            browser = driver.chromium.launch(executable_path=program)
        yield browser
        browser.close()


class User:
    """Does on a page what a person would."""

    def __init__(self, page, workbench):
        self.page, self.workbench = page, workbench

    @property
    def store(self):
        return Store(self.workbench.root)

    def visit(self, name=""):
        self.page.goto(f"{self.workbench.url}#/{name}")
        return self.page

    def go(self, name):
        self.page.get_by_role("navigation").get_by_role("link", name=name).click()

    def button(self, name):
        """Behind an open dialog nothing can be pressed."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=name, exact=True).first

    def press(self, name):
        self.button(name).click()

    def is_told(self, words):
        expect(self.page.locator("#toasts")).to_contain_text(words)
        expect(self.page.locator("body.busy")).to_have_count(0)

    def pick(self, label, words, name):
        self.page.get_by_role("textbox", name=label).fill(words)
        self.page.get_by_role("radio", name=name).first.check()

    def bring(self, path):
        """Chooses a folder or file on the Import page, and waits for its plan."""
        picker = self.page.locator("input[webkitdirectory]" if path.is_dir() else "input[multiple]")
        if path.is_dir() and self.page.context.browser.browser_type.name == "firefox":
            files = (file for file in path.rglob("*") if file.is_file())
            picker.evaluate(
                _CHOOSE, [[file.relative_to(path.parent).as_posix(), [*file.read_bytes()]] for file in files]
            )
        else:
            picker.set_input_files(path)
        self.sees_the_plan()

    def sees_the_plan(self):
        expect(self.page.get_by_role("heading", name="The plan")).to_be_visible()
        expect(self.page.locator(".veil")).to_have_count(0)

    def apply(self):
        self.sees_the_plan()
        self.press("Apply")
        expect(self.page.get_by_text("is folded in")).to_be_visible()


@pytest.fixture
def user(browser, workbench):
    """The test fails if a script does, or if anything is fetched from elsewhere."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    page, faults, own = context.new_page(), [], f"http://127.0.0.1:{workbench.port}/"
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield User(page, workbench)
    context.close()
    assert faults == []
