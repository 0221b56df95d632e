import pytest

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.document import Code, Heading, ListItem, Paragraph, Table
from lorefold.ingest.files.inventory import take_inventory
from lorefold.ingest.readers.notes.front_matter import split_front_matter
from lorefold.ingest.readers.notes.markdown import read_note
from lorefold.world.text import plain

REFERENCED = "[[path:Places/Mira V|her]], [[path:Places/Vale|Vale]] and [[path:Places/Vale|VALE]]"


@pytest.fixture
def note(tmp_path, write_files, annotated):
    def note(text, path="Places/Dun.md", **others):
        tree = take_inventory(write_files(tmp_path / "vault", {path: text, **others})).tree("vault")
        return annotated(read_note(tree.get(path), tree), tree).documents[0]

    return note


def header(text):
    return {entry.key: entry.values for entry in split_front_matter(f"---\n{text}\n---\nBody")[0]}


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("a: 007", ["007"]),
        ("a: Tales: Second Telling", ["Tales: Second Telling"]),
        ("a: [[Dun]] in [[Vale]]", ["[[Dun]] in [[Vale]]"]),
        ('a: [x, "y, z", [[Dun]]]', ["x", "y, z", "[[Dun]]"]),
        ("a: [[[Dun]], [[Vale]]]", ["[[Dun]]", "[[Vale]]"]),
        ("a:\n\t- x\n\t- [Dun](Dun.md)", ["x", "[Dun](Dun.md)"]),
        ("a: >\n  one\n  two", ["one two"]),
        ("a: |\n  it's\n  two", ["it's\ntwo"]),
        ("a: 'it''s' # why", ["it's"]),
        ("a: Room #3", ["Room #3"]),
    ],
)
def test_front_matter_values_stay_as_written(line, values):
    assert header(line) == {"a": values}


def test_toml_front_matter_is_read():
    entries, _ = split_front_matter('+++\ntitle = "Dun"\ntags = ["a", "b"]\n+++\n')
    assert [(entry.key, entry.values) for entry in entries] == [("title", ["Dun"]), ("tags", ["a", "b"])]


def test_prose_between_two_rules_is_no_front_matter(note):
    assert "The ground moves here" in render_blocks(note("---\nThe ground moves here\n\n---\nMore.").blocks)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[[Mira]]", "[[name:Mira|Mira]]"),
        ("[[People/Mira.md|the reeve]]", "[[name:People/Mira|the reeve]]"),
        ("[[Mira#Youth]]", "[[name:Mira;part:Youth|Mira (Youth)]]"),
        ("[[places/north/isle-of-orr]]", "[[name:places/north/isle-of-orr|Isle of Orr]]"),
        ("[[npcs/bram-oakes]], a [[yuan-ti]]", "[[name:npcs/bram-oakes|Bram Oakes]], a [[name:yuan-ti|yuan-ti]]"),
        ("[bram-oakes](bram-oakes.md)", "[[path:Places/bram-oakes|Bram Oakes]]"),
        ("The word is :fire: at 10:30:15", "The word is :fire: at 10:30:15"),
        ("[[Mira#^b1]]", "[[name:Mira|Mira]]"),
        ("![[Mira]]", "[[name:Mira|Mira]]"),
        ("See [[#Winter]]", "See Winter"),
        ("[her](../People/Mira%20Vane.md#youth)", "[[path:People/Mira Vane;part:youth|her]]"),
        ('[her]({{< relref "Mira.md" >}})', "[[path:Places/Mira|her]]"),
        ("[site](https://example.org/a_(b))", "[site](https://example.org/a_(b))"),
        ("Type `[[Name]]`", "Type `[[Name]]`"),
        ("Roll [[/r 1d6]] now", "Roll 1d6 now"),
        ("Old wall. ^block-1", "Old wall."),
        (":FasUser: <span>Dwarf</span> `INPUT[text:race]`", "Dwarf"),
        ("[[Day 3#[A Song](https //example.org/a?b)|a vision]] came", "[[name:Day 3;part:A Song|a vision]] came"),
        ("[[Day 3#[[Dun]] burns]]", "[[name:Day 3;part:Dun burns|Day 3 (Dun burns)]]"),
        ("![](../People/Mira.md)", "[[path:People/Mira|Mira]]"),
        ("[her][1], [Vale][] and [VALE]\n\n[1]: <Mira V.md> 'x'\n[vale]: Vale.md", REFERENCED),
        ("[Ann]: Hello.", "[Ann]: Hello."),
        ("<del>300</del> 120", "~~300~~ 120"),
        ("450<sup>2</sup>, 80¹, the 3<sup>rd</sup>, 4 km<sup>2</sup>", "450[^2], 80[^1], the 3rd, 4 km²"),
        ("<sup>2</sup> Half leave.", "[^2]: Half leave."),
        ("`=this.file.name` stands", "Dun stands"),
    ],
)
def test_inline_forms(note, written, expected):
    assert note(written).blocks[0].text == expected


def test_a_bare_pipe_in_a_link_splits_no_cell(note):
    (table,) = note("| Stall | Keeper | Days |\n|---|---|---|\n| Rope | [[Bram|a carter]] | all |").blocks
    assert table.rows[1] == ["Rope", "[[name:Bram|a carter]]", "all"]


def test_a_fence_left_open_in_a_callout_ends_with_it(note):
    blocks = note("> [!info] Who\n> ```dataview\n> LIST\nFROM x\n\nThe gate is shut.").blocks
    assert render_blocks(blocks) == "The gate is shut."


@pytest.mark.parametrize(
    "written",
    [
        "Shown. %% He lies. %%",
        "Shown.\n\n%%\nHe lies.\n%%",
        "Shown. <!-- He lies. -->",
        "Shown. ||He lies.||",
        "Shown.\n\n> [!dm]\n> He lies.",
        "Shown.\n\n> [!note]- GM only\n> He lies.",
        "Shown.\n\n```ad-secret\nHe lies.\n```",
        "Shown.\n\n:::secret\nHe lies.\n:::",
        "Shown.\n\n<details><summary>DM Notes</summary>\nHe lies.\n</details>",
        'Shown. <span class="secret">He lies.</span>',
        "Shown.\n\nHe lies. #gm-only",
    ],
)
def test_hidden_text_is_kept_as_secret(note, written):
    blocks = note(written).blocks
    assert render_blocks(block for block in blocks if not block.secret) == "Shown."
    assert "He lies." in render_blocks(block for block in blocks if block.secret)


def test_a_callout_of_machinery_goes_with_its_headings(note):
    text = "> [!info] Metadata\n> #### System\n> `INPUT[text:race]`\n\n> [!quote]\n> ## Never yield"
    assert render_blocks(note(text).blocks) == "> **Never yield**"


def test_an_outliners_page_has_properties_headings_and_depths(note):
    page = note(
        "type:: [[Town]]\n\n- ### Trade\n\t- Salt\n\t  collapsed:: true\n\t\t- by barge\n\t-\n", "pages/A%22b.md"
    )
    assert page.name == 'A"b'
    assert [(prop.label, prop.value) for prop in page.properties] == [("type", "[[name:Town|Town]]")]
    assert [(type(b), b.text, getattr(b, "depth", None)) for b in page.blocks] == [
        (Heading, "Trade", None),
        (ListItem, "Salt", 0),
        (ListItem, "by barge", 1),
    ]


def test_blocks_know_their_lines(note):
    blocks = note("---\na: b\n---\nOne\ntwo.\n\n```text\nx\n```\n\na | b\n-|-\n1 | 2").blocks
    assert [(type(block), block.locator) for block in blocks] == [
        (Paragraph, "L4-5"),
        (Code, "L7-8"),
        (Table, "L11-13"),
    ]


@pytest.mark.parametrize(
    ("path", "text", "name"),
    [
        ("Places/dun_weir.md", "# Dun-on-Weir\nText.", "Dun-on-Weir"),
        ("Places/isle-of-reeds.md", "Text.", "Isle of Reeds"),
        ("Places/Dun.md", "# Overview\nText.", "Dun"),
        ("Places/Dun/index.md", "Text.", "Dun"),
        ("People/NPC_Mira.md", "---\nname: Mira Vane\n---\nText.", "Mira Vane"),
        ("People/Mira.md", "---\ntitle: Warden of the Weir\n---\nText.", "Mira"),
    ],
)
def test_a_note_is_named_as_its_author_would(note, path, text, name):
    assert note(text, path).name == name


def test_a_heading_loses_its_attributes_and_a_secret_class_hides_its_section(note):
    blocks = note("Dun is old.\n\n## The well {#well .wide}\n\nDry.\n\n## Below {.secret}\n\nA wyrm.\n").blocks
    assert [(block.text, block.secret) for block in blocks[1:]] == [
        ("The well", False),
        ("Dry.", False),
        ("Below", True),
        ("A wyrm.", True),
    ]


def test_a_dash_before_a_capitalised_word_is_a_bullet(note):
    blocks = note("-The Old Mill\n-Wickford\n\n-3 to hit\n").blocks
    assert [(type(block), block.text) for block in blocks] == [
        (ListItem, "The Old Mill"),
        (ListItem, "Wickford"),
        (Paragraph, "-3 to hit"),
    ]


def test_an_mkdocs_box_holds_what_is_indented_under_it(note):
    blocks = note('Dun is old.\n!!! secret "Below"\n    A wyrm.\n\n    It sleeps.\n\nThe well is dry.\n').blocks
    assert [(block.text, block.secret) for block in blocks] == [
        ("Dun is old.", False),
        ("**Below**", True),
        ("A wyrm.", True),
        ("It sleeps.", True),
        ("The well is dry.", False),
    ]


def test_a_link_to_a_folders_page_shows_the_folders_name(note):
    assert plain(note("It lies in [[Atlas/Ashen Vale/index]].").blocks[0].text) == "It lies in Ashen Vale."
