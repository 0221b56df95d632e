import pytest
from hypothesis import given
from hypothesis import strategies as st

from lorefold.world.chunk import Alias, Fact, Passage, Relation
from lorefold.world.disk.chunk_file import parse_chunk, render_chunk
from lorefold.world.disk.codec import copy_chunk

BY_HAND = """\
# My favourite town
name:   'Thornhollow'    # as the locals spell it
type: location
slug: thornhollow-town
schema: 1
mood: {wet: yes}

summary: >
  A logging town
  on the river.
aliases: []
keyFacts:
# from session 2
- The mill is idle.   # check this
- id: f-1
  # Mira denies it
  text: "The reeve takes bribes."
  mine: 3
- Motto: never yield
fields:
    population: 1200  # census
tags:
    - town
    - river   # the Ashen
location: region/ashen-vale-valley
passages:
  - text: |
      # Not a comment
      See [[mill-inn|the mill]] #1.

canonLevel: established
era: present
# the end
"""
COMMENTS = ["My favourite town", "as the locals", "from session 2", "check this", "Mira denies", "census", "the Ashen"]
EDITS = [
    lambda chunk: setattr(chunk, "name", "No"),
    lambda chunk: setattr(chunk, "summary", "Two\nlines"),
    lambda chunk: setattr(chunk, "location", ""),
    lambda chunk: setattr(chunk, "revealed", 3),
    lambda chunk: chunk.aliases.append(Alias("Old", "rename")),
    lambda chunk: chunk.facts.append(Fact("New: #1.", "f-2")),
    lambda chunk: chunk.facts.insert(0, Fact("First.")),
    lambda chunk: chunk.facts and chunk.facts.pop(0),
    lambda chunk: chunk.facts.reverse(),
    lambda chunk: [setattr(fact, "secret", True) for fact in chunk.facts],
    lambda chunk: [setattr(fact, "id", "") for fact in chunk.facts],
    lambda chunk: chunk.fields.update(population=5, size="small"),
    lambda chunk: chunk.fields.clear(),
    lambda chunk: chunk.tags.append("new"),
    lambda chunk: chunk.tags.clear(),
    lambda chunk: chunk.relations.append(Relation("NEAR", "a-b")),
    lambda chunk: chunk.passages.insert(0, Passage("A\n\n# B\n", "S")),
    lambda chunk: setattr(chunk.passages[-1], "text", "Other [[a-b|c]]"),
]


def edited(text, *edits):
    before = parse_chunk("x", text.encode())
    chunk = copy_chunk(before.chunk)
    for edit in edits:
        edit(chunk)
    content = render_chunk(chunk, before)
    assert parse_chunk("x", content).chunk == chunk
    return content.decode()


def test_adding_a_fact_changes_no_other_line():
    after = edited(BY_HAND, lambda chunk: chunk.facts.append(Fact("New.", "f-2")))
    assert after == BY_HAND.replace("fields:\n", "- id: f-2\n  text: New.\nfields:\n")


def test_a_changed_value_keeps_its_comment_and_its_indent():
    assert edited(BY_HAND, lambda chunk: chunk.fields.update(population=9)) == BY_HAND.replace("1200", "9")


def test_a_change_inside_a_fact_leaves_its_other_lines():
    after = edited(BY_HAND, lambda chunk: setattr(chunk.facts[1], "secret", True))
    assert after == BY_HAND.replace("  mine: 3", "  secret: true\n  mine: 3")


def test_windows_line_ends_and_the_byte_order_mark_stay():
    text = "\ufeff" + BY_HAND.replace("\n", "\r\n")
    assert edited(text, lambda chunk: setattr(chunk, "era", "past")) == text.replace("present", "past")


@given(st.lists(st.sampled_from(EDITS), max_size=5))
def test_any_edits_keep_every_comment_and_unknown_key(edits):
    after = edited(BY_HAND, *edits)
    assert all(after.count(f"# {comment}") == 1 for comment in COMMENTS)
    assert "\nmood: {wet: yes}\n" in after and after.endswith("\n# the end\n")


@pytest.mark.parametrize(
    "text",
    [
        "# mine\n{name: A, type: lore,\n tags: [a]}\n",
        "# mine\nname: &n A\nsummary: *n\n",
        "---\n# mine\n? name\n: A\n...\n",
        "name: A # mine",
    ],
)
def test_rare_syntax_still_gets_the_right_values(text):
    assert "# mine" in edited(text, lambda chunk: setattr(chunk, "name", "B"))


@pytest.mark.parametrize(
    ("where", "line"),
    [(("keyFacts", 1, "text"), 17), (("keyFacts", 2), 19), (("fields", "population"), 21), (("aliases", 4), 11)],
)
def test_a_value_is_found_at_its_line(where, line):
    assert parse_chunk("x", BY_HAND.encode()).outline.line_of(*where) == line
