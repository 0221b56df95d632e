import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.notes import scanner
from lorefold.ingest.readers.notes.markdown import parse_blocks

LEAVES = [
    "WORD",
    "## WORD\nWORD",
    "## WORD is all it says",
    "WORD\n===\nWORD",
    "WORD\n\n***",
    "| WORD | b |\n|---|---|\n| WORD | d |",
    "| WORD",
    "|\nWORD",
    "!!! WORD",
    ">\nWORD",
    "<table><tr><td>WORD</td><td>b</td></tr></table>",
    "```\nWORD\n```",
    "~~~\nWORD",
    "[^1]: WORD",
]


def prefixed(first, others):
    return lambda text: first + text.replace("\n", f"\n{others}")


HOLDERS = [
    *(prefixed(marker, " " * len(marker)) for marker in ("- ", "* ", "+ ", "1. ", "2) ", "• ", "- [x] ", "\\- ")),
    prefixed("> ", "> "),
    prefixed("\t", "\t"),
    prefixed("> [!note]\n> ", "> "),
    prefixed("!!! note\n    ", "    "),
    lambda text: f"::: note\n{text}\n:::",
    lambda text: f"````ad-note\n{text}\n````",
    lambda text: f"%%\n{text}\n%%",
    lambda text: f"<details><summary>More</summary>\n{text}\n</details>",
]


@pytest.fixture(autouse=True, scope="module")
def each_block_must_take_a_line():
    """A scanner that stands still fails here, where it would otherwise hang the suite."""
    block = scanner._Scanner._block

    def checked(self, *line):
        before = self.at
        block(self, *line)
        assert self.at > before

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanner._Scanner, "_block", checked)
        yield


def assert_keeps_every_word(text):
    numbers = iter(range(1000))
    text = re.sub("WORD", lambda _: f"word{next(numbers)}x", text)
    found = render_blocks(parse_blocks(text, Item("Dun.md", "", 0), Tree([])))
    assert set(re.findall(r"word\d+x", text)) <= set(re.findall(r"word\d+x", found)), text


def test_every_block_form_in_every_other_keeps_its_words():
    for outer in HOLDERS:
        for inner in (str, *HOLDERS):
            for leaf in LEAVES:
                assert_keeps_every_word(outer(inner(leaf)))


NESTED = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.one_of(
        st.builds(lambda hold, text: hold(text), st.sampled_from(HOLDERS), inner),
        st.builds(str.join, st.sampled_from(["\n", "\n\n"]), st.lists(inner, min_size=2, max_size=3)),
    ),
    max_leaves=8,
)


@settings(max_examples=150)
@given(NESTED)
def test_any_nesting_of_blocks_keeps_its_words(text):
    assert_keeps_every_word(text)


@pytest.mark.parametrize("marker", ["> ", "* > ", "1. ", "- | "])
def test_nesting_without_end_keeps_its_words(marker):
    assert_keeps_every_word(marker * 2000 + "WORD")
