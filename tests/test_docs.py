"""The docs' examples: those in `console` blocks run on the samples, and those in `sh` blocks must at least parse."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from lorefold.cli.main import COMMANDS, build_parser, main
from lorefold.cli.reference import commands, reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def examples(page, language):
    lines = re.findall(r"^(?:\$ |uv run )?lorefold (.*)", "".join(blocks(page, language)), re.M)
    return [shlex.split(line.partition(" > ")[0], comments=True) for line in lines]


def pages_with(language):
    """The tutorial starts from nothing, so it has a test of its own."""
    pages = [page for page in PAGES if examples(page, language) and page.name != "tutorial.md"]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The samples, beside a world that has imported `sample_imports`."""
    folder = tmp_path_factory.mktemp("checkout")
    for samples in ("sample_imports", "sample_campaign"):
        shutil.copytree(ROOT / samples, folder / samples)
    assert main(["import", str(folder / "sample_imports"), "-w", str(folder / "lorefold-world")]) == 0
    return folder


@pytest.fixture
def in_checkout(checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(checkout, tmp_path / "checkout"))
    monkeypatch.delenv("LOREFOLD_WORLD", raising=False)


@pages_with("console")
def test_examples_run(page, in_checkout, capsys):
    for words in examples(page, "console"):
        assert main(words) == 0, f"{words}: {capsys.readouterr()}"


@pages_with("sh")
def test_other_examples_parse(page):
    parser = build_parser(list(COMMANDS))
    for words in examples(page, "sh"):
        assert parser.parse_args(words).run


def test_the_python_example_runs(in_checkout, capsys):
    (example,) = blocks(ROOT / "docs/python.md", "python")
    exec(example, {})
    assert "A logging town" in capsys.readouterr().out


def test_the_reference_is_current_and_every_argument_has_help():
    assert (ROOT / "docs/cli.md").read_text(encoding="utf-8") == reference()
    assert [(name, action.dest) for name, _, actions in commands() for action in actions if not action.help] == []


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (target.exists() and anchor):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", prose_of(target), re.M)
    return anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []
