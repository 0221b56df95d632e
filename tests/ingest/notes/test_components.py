import pytest

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.notes.markdown import read_note


@pytest.fixture
def note(tmp_path, write_files):
    """note(text, path, others) -> its Document, beside a note on a town"""

    def note(text, path="npcs/mira.md", others=None):
        files = {path: text, "towns/tarn-hold.md": "A town.", **(others or {})}
        write_files(tmp_path, files)
        tree = Tree(Item(name, str(tmp_path / name), (tmp_path / name).stat().st_size) for name in files)
        return read_note(tree.get(path), tree).documents[0]

    return note


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ('<Box type="person">\n\nA reeve.\n\n</Box>', "A reeve."),
        ('<Aside title="Her keys">\nOf iron.\n</Aside>', "**Her keys**\nOf iron."),
        ('She is <Badge text="wanted" type="danger" /> here.', "She is wanted here."),
        (
            '<Card\n  name="Bram"\n  race="dwarf"\n  goods={["flour", "eels"]}\n/>',
            "**Bram**\n**Race:** dwarf\n**Goods:** flour, eels",
        ),
        ("Reeve of {{% at tarn-hold %}}.", "Reeve of [[name:towns/tarn-hold|Tarn Hold]]."),
        ('Reeve of {{< at tarn-hold "the Hold" >}}.', "Reeve of [[name:towns/tarn-hold|the Hold]]."),
        ("Reeve of {{% at wickford %}}.", "Reeve of wickford."),
        ("{{< youtube a1b2 >}}\n\n{{% hint info %}}\nA reeve.\n{{% /hint %}}", "A reeve."),
        ("[Home]({{ '/towns/tarn-hold/' | relative_url }})", "[[path:towns/tarn-hold|Home]]"),
        ("---\nrole: reeve\n---\nShe is {{ page.role }}.", "She is reeve."),
        ("She is {% if page.old %}an old {% endif %}reeve.", "She is an old reeve."),
        ('{% tab title="Her keys" %}\nOf iron.\n{% endtab %}', "**Her keys**\nOf iron."),
        ("Kin:\n\n{% for n in site.npcs %}\n- Dear {{ n.title }}\n{% endfor %}\n\nAll gone.", "Kin:\n\nAll gone."),
        ('<img src="gone.png"\n   style="width: 3em">\n\nA reeve.', "A reeve."),
        ("She owns <name of ship> and says 1 <b and\nc> 2.", "She owns <name of ship> and says 1 <b and\nc> 2."),
        ("She stole <something/> once.", "She stole <something/> once."),
        ("Type `<Box/>` here.", "Type `<Box/>` here."),
        ("!!!info Keys\nOf iron.\n!!!\n\n!!! Loud", "> **Keys**\n\n> Of iron.\n\n> !!! Loud"),
    ],
)
def test_a_site_builders_markup_goes_and_the_authors_words_stay(note, written, kept):
    assert render_blocks(note(written).blocks).strip() == kept


def test_the_statements_of_mdx_go_and_a_sentence_that_opens_alike_stays(note):
    text = "import { Card,\n  Tabs } from '../parts';\n\nexport const seen = true;\n\nimport duties are high."
    (block,) = note(text, "mira.mdx").blocks
    assert (block.text, block.locator) == ("import duties are high.", "L6")


@pytest.mark.parametrize(
    "written",
    [
        "<GMOnly>\n\nShe takes bribes.\n\n</GMOnly>",
        "<secret>\nShe takes bribes.\n</secret>",
        '<Aside type="note" title="GM only">She takes bribes.</Aside>',
        '<Secret text="She takes bribes." />',
        "{{< spoiler >}}\nShe takes bribes.\n{{< /spoiler >}}",
        '{{% details "Secrets" %}}\nShe takes bribes.\n{{% /details %}}',
        "{% comment %}\nShe takes bribes.\n{% endcomment %}",
        "{/* She takes bribes. */}",
        "{{% secret %}}\nShe takes bribes.\n{{%/ secret %}}",
        "{% spoiler %}She takes bribes.{% endspoiler %}",
        '{% tab title="GM only" %}\nShe takes bribes.\n{% endtab %}',
        "{% if site.gm %}\nShe takes bribes.\n{% endif %}",
        "{% if false %}\nShe takes bribes.\n{% endif %}",
        '{% include secret.html text="She takes bribes." %}',
        "<Callout secret>\nShe takes bribes.\n</Callout>",
        "<Callout gmOnly={true}>\nShe takes bribes.\n</Callout>",
        '{{< note type="gm" text="She takes bribes." >}}',
        "> [!secret]\n> {% for n in site.npcs %}\n> {{ n.title }}\n> {% endfor %}\n> She takes bribes.",
        ":::note[GM only]\nShe takes bribes.\n:::",
        '=== "GM only"\n    She takes bribes.',
    ],
)
def test_what_a_secret_component_holds_is_secret(note, written):
    blocks = note(f"A reeve.\n\n{written}\n\nShe is old.").blocks
    assert [block.text for block in blocks if not block.secret] == ["A reeve.", "She is old."]
    assert "She takes bribes." in render_blocks([block for block in blocks if block.secret])


@pytest.mark.parametrize(
    ("header", "others", "labels"),
    [
        ("weight: 3\ntype: docs\nage: 40", {"hugo.toml": ""}, ["age"]),
        ("weight: 3\nage: 40", {}, ["weight", "age"]),
        ("start-date: 402\ntype: range", {}, ["start-date"]),
        ("start-date:\ntype:\n  - range", {}, []),
        ("type: range", {}, ["type"]),
        ('title: Mira\ncard: {\n  "name": "Mira",\n  "age": 40\n}', {}, ["title", "card.age"]),
    ],
)
def test_a_key_is_dropped_only_where_it_is_some_programs(note, header, others, labels):
    assert [prop.label for prop in note(f"---\n{header}\n---\nA reeve.", others=others).properties] == labels


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("<h3>The Thaw</h3><p>Ice left the bay.</p><p>Ships came.</p>", "The Thaw<br>Ice left the bay.<br>Ships came."),
        ("<h1><div>Eel</div> </h1><div>Huge beast</div>", "Eel<br>Huge beast"),
        ("<ul><li>Salt</li><li>Eels</li></ul>", "Salt<br>Eels"),
        ("<div><b><p>A reeve.</p></b></div>", "**A reeve.**"),
        ("<span>R</span>eeve of <u>Dun</u>wick", "Reeve of Dunwick"),
    ],
)
def test_html_blocks_on_one_line_keep_their_words_apart(note, written, kept):
    assert render_blocks(note(written).blocks) == kept


@pytest.mark.parametrize(
    ("written", "kept", "date"),
    [
        (
            '<div class="ob-timelines"\n\tdata-title="The Thaw"\n\tdata-description="Ice -> water"\n'
            '\tdata-color="blue"\n\tdata-start-date="612-03-20-00"\n\tdata-end-date=""\n\tdata-era="DR">\n</div>',
            "The Thaw (612-03-20 DR): Ice -> water",
            "612-03-20 DR",
        ),
        (
            "<span\n  class='ob-timelines'\n  data-date='40'\n  data-title='The Thaw'\n  data-img = 'ice.png'\n"
            "  data-end='40'>\n  Ice left the bay.\n</span>",
            "The Thaw (40):\nIce left the bay.",
            "40",
        ),
        ('<span class="ob-timelines" data-date="-90-0-0-00" data-end="10-00"></span>', "(-90 to 10)", "-90 to 10"),
    ],
)
def test_an_entry_of_the_timelines_plug_in_keeps_its_words_and_date(note, written, kept, date):
    read = note(f"{written}\n\nShips came.")
    assert render_blocks(read.blocks).strip() == f"{kept}\n\nShips came."
    assert [(prop.label, prop.value) for prop in read.properties] == [("Date", date)]
    assert read.blocks[-1].locator == f"L{written.count(chr(10)) + 3}"


def test_a_hidden_entry_of_a_timeline_stays_hidden(note):
    read = note('A reeve.\n\n<p class="ob-timelines" hidden inert data-title="Her crime" data-date="4">She stole.</p>')
    assert [block.secret for block in read.blocks if "crime" in block.text or "stole" in block.text] == [True]
    assert [prop.secret for prop in read.properties] == [True]


def test_the_marks_around_a_rendered_timeline_are_no_secret_text(note):
    read = note("<!--TIMELINE BEGIN tags='event'-->\nIce left the bay.\n<!--TIMELINE END-->")
    assert [(block.text, block.secret) for block in read.blocks] == [("Ice left the bay.", False)]
