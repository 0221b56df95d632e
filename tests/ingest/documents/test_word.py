import io

import docx
import pytest
from docx.shared import Pt

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.limits import InputError

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:mc" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
)


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.fixture
def word_file(zipped):
    """word_file(body, styles=..., footnotes=...) -> bytes"""

    def word_file(body, **parts):
        links = "".join(f'<Relationship Id="{name}" Type="x/{name}" Target="{name}.xml"/>' for name in parts)
        links += '<Relationship Id="web" Type="x/hyperlink" Target="https://example.org/"/>'
        links += '<Relationship Id="gone" Type="x/image" Target="NULL"/>'
        return zipped(
            {
                "[Content_Types].xml": "<Types/>",
                "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
                "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
                **{f"word/{name}.xml": f"<w:{name} {NAMESPACES}>{xml}</w:{name}>" for name, xml in parts.items()},
            }
        )

    return word_file


def test_styles_give_the_title_headings_lists_and_pictures(read, png):
    document = docx.Document()
    document.add_heading("River Notes", 0)
    document.add_heading("Ships", 1)
    for text, style in [("Gannet", "List Bullet"), ("wrecked", "List Bullet 2"), *[("Row", "List Number")] * 2]:
        document.add_paragraph(text, style)
    document.add_picture(io.BytesIO(png))
    (notes,) = read("a.docx", saved(document)).documents
    assert notes.name == "River Notes"
    assert render_blocks(notes.blocks[:-1]) == "## Ships\n\n- Gannet\n  - wrecked\n1. Row\n2. Row"
    assert notes.blocks[-1].attachment.content == png


def test_a_heading_style_is_known_by_its_name_and_ancestry_and_not_its_id(markdown, word_file):
    styles = '<w:style w:styleId="Kop2"><w:name w:val="heading 2"/></w:style>'
    styles += '<w:style w:styleId="Plaats"><w:name w:val="Plaats"/><w:basedOn w:val="Kop2"/></w:style>'
    body = f'<w:p>{run("Eerst.")}</w:p><w:p><w:pPr><w:pStyle w:val="Plaats"/></w:pPr>{run("Geschiedenis")}</w:p>'
    assert markdown("Geschiedenis en meer.docx", word_file(body * 2, styles=styles)).count("## Geschiedenis") == 2


def test_bold_lines_are_headings_and_a_category_holds_those_below_it(markdown, word_file):
    lines = [run("Intro."), run("Towns", "<w:b/>"), run("Wick", "<w:b/>") + run("ford", "<w:b/>"), run("Small.")]
    lines += [run("Never go there.", "<w:b/>"), run("Factions", "<w:b/>"), run("Few.", '<w:b w:val="0"/>')]
    assert markdown("a.docx", word_file("".join(f"<w:p>{line}</w:p>" for line in lines))) == (
        "Intro.\n\n# Towns\n\n## Wickford\n\nSmall.\n\n**Never go there.**\n\n# Factions\n\nFew."
    )


def test_tracked_changes_are_accepted_and_links_kept(markdown, word_file):
    body = f"""<w:p>{run("The mill is ")}<w:del><w:r><w:delText>busy</w:delText></w:r></w:del>
    <w:ins>{run("idle")}</w:ins><w:moveFrom>{run("moved")}</w:moveFrom>
    <w:hyperlink r:id="web">{run(" here")}</w:hyperlink>{run(".")}</w:p>"""
    assert markdown("a.docx", word_file(body)) == "The mill is idle [here](https://example.org/)."


def test_a_text_box_comes_once_and_comments_and_hidden_text_are_secret(read, word_file):
    box = f"<w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"
    body = f"""<w:p>{run("Open.")}{run("Hidden.", "<w:vanish/>")}<w:r><mc:Choice>{box}</mc:Choice>
    <mc:Fallback>{box}</mc:Fallback><w:footnoteReference w:id="2"/><w:commentReference w:id="2"/></w:r></w:p>"""
    notes = {
        f"{kind}s": f'<w:{kind} w:id="2"><w:p>{run(f"A {kind}.")}</w:p></w:{kind}>' for kind in ("footnote", "comment")
    }
    (document,) = read("a.docx", word_file(body, **notes)).documents
    assert [(block.text, block.secret) for block in document.blocks] == [
        ("Open.", False),
        ("Hidden.", True),
        ("Boxed.", False),
        ("A footnote.", False),
        ("A comment.", True),
    ]


def test_merged_cells_span(read):
    document = docx.Document()
    table = document.add_table(3, 3)
    table.cell(0, 1).merge(table.cell(0, 2)).text = "Ship"
    table.cell(1, 0).merge(table.cell(2, 0)).text = "River"
    table.cell(2, 2).text = "Gannet"
    (grid,) = read("a.docx", saved(document)).documents[0].blocks
    assert grid.rows == [["", "Ship", ""], ["River", "", ""], ["", "", "Gannet"]]
    assert grid.spans == [(0, 1, 1, 2), (1, 0, 2, 1)]


def test_a_table_that_opens_with_a_large_name_is_that_things_section(markdown):
    document = docx.Document()
    for name in ("Mira Vane", "Theron Ash"):
        table = document.add_table(2, 2)
        top = table.cell(0, 0).merge(table.cell(0, 1)).paragraphs[0]
        top.add_run(name).font.size = Pt(16)
        top.add_run(" of the Hollow")
        table.cell(1, 0).text, table.cell(1, 1).text = "Home", "Thornhollow"
    assert "# Theron Ash\n\nof the Hollow\n\n| Home | Thornhollow |" in markdown("a.docx", saved(document))


def test_a_short_file_in_a_category_folder_is_one_entity(imported, word_file):
    chunks = imported({"NPCs/Odile Farrow.docx": word_file(f"<w:p>{run('She counts every mast.')}</w:p>")})
    assert chunks["Odile Farrow"].type == "character"


def test_an_old_binary_file_says_what_to_save_it_as(read):
    with pytest.raises(InputError, match=r"save a copy as \.docx"):
        read("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600))


def test_broken_xml_names_its_part(read, word_file):
    with pytest.raises(InputError, match=r"word/document\.xml, line 1: not valid XML"):
        read("a.docx", word_file("<w:p>"))


def test_the_archive_limits_hold(read, word_file, monkeypatch):
    monkeypatch.setenv("LOREFOLD_MAX_ARCHIVE_MB", "1")
    with pytest.raises(InputError, match="LOREFOLD_MAX_ARCHIVE_MB"):
        read("a.docx", word_file(" " * 2_000_000))


def test_raised_digits_are_note_marks_and_struck_text_stays_struck(markdown):
    document = docx.Document()
    paragraph = document.add_paragraph("It has ")
    paragraph.add_run("300").font.double_strike = True
    paragraph.add_run(" 450")
    paragraph.add_run("2").font.superscript = True
    paragraph.add_run(" people.")
    assert markdown("Dun.docx", saved(document)) == "It has ~~300~~ 450[^2] people."
