"""The reader that release 1's manual gave as its example, and the helpers that the manual named."""

import sys
from pathlib import Path

import pytest

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.html_blocks import html_blocks
from lorefold.ingest.readers.notes.markdown import parse_blocks
from lorefold.ingest.readers.registry import all_readers

EXAMPLE = Path(__file__).with_name("reader_1")


@pytest.fixture
def installed(tmp_path, write_files, monkeypatch):
    files = {
        "lorefold_cardbox.py": (EXAMPLE / "lorefold_cardbox.py").read_bytes(),
        "cardbox-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: cardbox\nVersion: 1.0\n",
        "cardbox-1.0.dist-info/entry_points.txt": "[lorefold.readers]\ncardbox = lorefold_cardbox:READER\n",
    }
    monkeypatch.syspath_prepend(write_files(tmp_path / "site", files))
    all_readers.cache_clear()
    yield
    all_readers.cache_clear()
    sys.modules.pop("lorefold_cardbox", None)


def test_the_example_reader_still_works(installed, imported):
    chunks = imported({"vale.cardbox": (EXAMPLE / "vale.cardbox").read_bytes()})
    mira = chunks["Mira Vane"]
    assert (mira.type, mira.fields["age"], mira.location) == ("character", "52", chunks["Thornhollow"].slug)
    assert {part.text for part in (*mira.facts, *mira.passages) if part.secret} == {
        "She owes the Crimson Hand a favour."
    }


@pytest.mark.parametrize("hidden", ["> [!secret]\n> B", "> [!dm]\n> B", "> [!note] GM only\n> B", "%% B %%"])
def test_parse_blocks_still_marks_secrets(hidden):
    first, *others = parse_blocks(f"A\n\n{hidden}", Item("a.md", "", 0), Tree([]))
    assert (first.secret, {block.secret for block in others}) == (False, {True})


def test_html_blocks_still_marks_secrets():
    assert [block.secret for block in html_blocks('<p>A</p><p class="secret">B</p>')] == [False, True]
