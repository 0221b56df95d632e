"""No step is quadratic. Nothing here is timed: at these sizes, such a step would run for many minutes."""

import pytest

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.notes.markdown import read_note
from lorefold.mappers.name_links import link_names
from lorefold.mappers.refs import by_name
from lorefold.world.text import plain

MANY = 20_000


@pytest.mark.parametrize("unit", ["[", "[[", "*", "_", "<", "(", "`", "|", ":", " ", "A", "<%", "<!--", "[a]( ", "\n"])
def test_a_long_run_of_one_sign_in_a_note_keeps_the_words_before_it(unit):
    line = f"Mira {unit * (200_000 // len(unit))} <b>x"
    text = f"---\ntags: [a{' ' * 200_000}b]\n---\n{line}\n"
    (note,) = read_note(Item("Mira.md", "", 0), Tree([]), text).documents
    assert plain(note.blocks[0].text).startswith("Mira")


@pytest.mark.parametrize("sign", " *#")
def test_long_runs_in_names_and_values_go_through_a_whole_import(imported, sign):
    run = sign * 100_000
    files = {"npcs.csv": f"Name,Home\nOdile,Salt{run}mere\n", "Mira.md": f"A reeve{run}x\n\nHome: Dun{run}x\n"}
    assert {"Odile", "Mira"} <= set(imported(files))


def test_a_note_may_have_any_number_of_aliases(imported):
    aliases = ", ".join(f"Mira {number}" for number in range(MANY))
    assert len(imported({"People/Mira.md": f"---\naliases: [{aliases}]\n---\nA reeve."})["Mira"].aliases) == MANY


def test_names_that_begin_alike_are_each_linked():
    names = [f"Captain N{number}" for number in range(3 * MANY)]
    assert link_names(", ".join(names), {name: by_name(name) for name in names}).count("[[") == len(names)


def test_a_wiki_page_of_unclosed_templates_keeps_its_words(imported):
    page = f"<page><title>Mira</title><ns>0</ns><revision><text>A reeve. {'{{a|[[b|' * MANY}</text></revision></page>"
    assert imported({"wiki.xml": f"<mediawiki>{page}</mediawiki>"})["Mira"].summary == "A reeve."
