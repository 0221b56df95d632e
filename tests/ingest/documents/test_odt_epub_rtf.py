import pytest

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.limits import InputError

ODF = "urn:oasis:names:tc:opendocument:xmlns"
CONTENT = f"""<o:document-content xmlns:o="{ODF}:office:1.0" xmlns:t="{ODF}:text:1.0" xmlns:s="{ODF}:style:1.0"
xmlns:g="{ODF}:table:1.0" xmlns:fo="{ODF}:xsl-fo-compatible:1.0"><o:automatic-styles>
<s:style s:name="B"><s:text-properties fo:font-weight="bold"/></s:style>
<t:list-style s:name="L"><t:list-level-style-number t:level="2"/></t:list-style>
</o:automatic-styles><o:body><o:text><t:tracked-changes><t:p>Deleted</t:p></t:tracked-changes>
<t:h t:outline-level="1">Overview</t:h>
<t:p><t:span t:style-name="B">Or<t:span>row</t:span></t:span>:<t:s/>a god<t:line-break/>of rivers<o:annotation>
<t:p>He is dead.</t:p></o:annotation></t:p>
<t:list t:style-name="L"><t:list-item><t:p>Rites</t:p><t:list><t:list-item><t:p>Wade</t:p></t:list-item></t:list>
</t:list-item></t:list><g:table><g:table-row><g:table-cell g:number-columns-repeated="2"><t:p>x</t:p></g:table-cell>
</g:table-row></g:table></o:text></o:body></o:document-content>"""
BOOK = {
    "META-INF/container.xml": '<container><rootfile full-path="OPS/book.opf"/></container>',
    "OPS/book.opf": """<package><metadata><title>River Gods</title></metadata><manifest>
    <item id="n" href="nav.xhtml" properties="nav"/><item id="a" href="a.xhtml"/><item id="b" href="b%20b.xhtml"/>
    <item id="s" href="s.css" media-type="text/css"/></manifest>
    <spine><itemref idref="n"/><itemref idref="b"/><itemref idref="a"/></spine></package>""",
    "OPS/s.css": ".name { font-weight: bold }",
    "OPS/nav.xhtml": "<html><body><ol><li>Orrow</li></ol></body></html>",
    "OPS/a.xhtml": '<?xml version="1.0"?><html><head><title/></head><body><p><span class="name">Hesk</span> bakes.</p>',
    "OPS/b b.xhtml": '<section epub:type="titlepage">By us</section><p>Orrow floods.</p>',
}


def test_open_document_text_keeps_its_structure_and_hides_its_comments(read, zipped):
    (document,) = read("a.odt", zipped({"content.xml": CONTENT})).documents
    assert render_blocks(block for block in document.blocks if not block.secret) == (
        "# Overview\n\n**Orrow**: a god\nof rivers\n\n- Rites\n  1. Wade\n\n| x | x |\n| --- | --- |"
    )
    assert [block.text for block in document.blocks if block.secret] == ["He is dead."]


def test_an_entity_in_the_xml_reads_no_file(markdown, zipped, tmp_path):
    (tmp_path / "private.txt").write_text("Private")
    declaration = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">]>'
    with pytest.raises(InputError, match="entities are never expanded"):
        markdown("a.odt", zipped({"content.xml": declaration + CONTENT.replace("Wade", "Wade &e; in")}))


def test_a_locked_open_document_says_so(read, zipped):
    with pytest.raises(InputError, match="password-protected"):
        read("a.odt", zipped({"content.xml": "?", "META-INF/manifest.xml": "<m><encryption-data/></m>"}))


def test_an_e_book_follows_its_spine_without_title_page_or_contents(read, zipped):
    (book,) = read("a.epub", zipped(BOOK)).documents
    assert (book.name, render_blocks(book.blocks)) == ("River Gods", "Orrow floods.\n\n**Hesk** bakes.")


def test_an_e_book_with_drm_says_so(read, zipped):
    locked = {**BOOK, "META-INF/encryption.xml": '<e><CipherReference URI="OPS/a.xhtml"/></e>'}
    with pytest.raises(InputError, match="DRM"):
        read("a.epub", zipped(locked))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"{\fonttbl{\f0 Arial;}}{\*\generator X;}{\info{\author Y}}{\b Mira}: \i reeve\i0 .", "**Mira**: *reeve*."),
        (r"\ansicpg1252 Caf\'e9 \u321?\'f3d\u378? \u-10179?\u-8704?.", "Café Łódź 😀."),
        (r"{\fonttbl{\f1\fcharset204 A;}{\f2\fcharset128 B;}}\f1\'c4\'e0 \f2\'90\'ec.", "Да 川."),
        ("One.\\\nTwo\\line three \\{x\\}.", "One.\n\nTwo\nthree {x}."),
        (
            r"Intro.\par{\b\fs36 History\par}It flooded in the spring.",
            "Intro.\n\n# History\n\nIt flooded in the spring.",
        ),
        (r"\pard\ls1{\listtext 1.\tab}Wade\par\pard\ls1\ilvl1{\listtext \'95}Slowly\par", "1. Wade\n  - Slowly"),
        (
            r"\trowd\intbl A\cell B\cell\row\trowd\intbl 1\cell\cell\row\pard End.",
            "| A | B |\n| --- | --- |\n| 1 |  |\n\nEnd.",
        ),
        (r'{\field{\*\fldinst HYPERLINK "https://example.org"}{\fldrslt map}}.', "[map](https://example.org)."),
        (r"{\header Page}Idle{\deleted  not}.{\footnote Since 385.}", "Idle.\n\n> Since 385."),
    ],
)
def test_rich_text_is_decoded(markdown, source, expected):
    assert markdown("a.rtf", "{\\rtf1\\ansi " + source + "}") == expected


def test_rich_text_that_is_cut_short_gives_what_it_has_and_says_so(read):
    reading = read("a.rtf", r"{\rtf1 The mill {\b is id")
    assert render_blocks(reading.documents[0].blocks) == "The mill **is id**"
    assert [notice.code for notice in reading.notices] == ["cut-short"]
