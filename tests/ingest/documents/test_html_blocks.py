import base64
import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.document import Heading, Paragraph
from lorefold.ingest.readers.documents.html_blocks import html_blocks, inline_markdown
from lorefold.mappers.refs import by_id
from lorefold.world.text import plain


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p><b>Mira </b><b>Vane:</b> the <i>reeve</i></p>", "**Mira Vane:** the *reeve*"),
        ("<p>One<br>Two<br><br>Three</p>", "One\nTwo\n\nThree"),
        ("<h2><b>The\nMill</b></h2>", "## The Mill"),
        ("<ul><li><p>Ships</p><ol start=3><li>Gannet</ol></ul>", "- Ships\n  3. Gannet"),
        ("<dl><dt>Orrow</dt><dd><p>god of rivers</p></dd></dl>", "- **Orrow**: god of rivers"),
        ("<blockquote><p>Mind the weir.</p></blockquote>", "> Mind the weir."),
        ("<details><summary>History</summary>It flooded.</details>", "## History\n\nIt flooded."),
        ("<p>Salt<script>go()</script><!-- note --><style>p{}</style>mere</p>", "Saltmere"),
        ("<p>2 * 3 [[x]] &lt;b&gt;</p><p># one</p>", "2 \\* 3 \\[\\[x]] \\<b>\n\n\\# one"),
        ('<a href="https://example.org/a (b)">map</a>', "[map](https://example.org/a%20%28b%29)"),
        ('<a href="javascript:go()">map</a>', "map"),
        ('<b style="font-weight:normal"><span style="font-weight:700">Hesk</span> rules</b>', "**Hesk** rules"),
        ("<pre>AC 12\nHP 9</pre>", "AC 12\nHP 9"),
        ('<pre><code class="language-yaml">a: 1</code></pre>', "```yaml\na: 1\n```"),
        ("<table><tr><td><h2>Mill</h2>Idle.<td>Menu</table>", "## Mill\n\nIdle.\n\nMenu"),
        ("<html><body>Before</body></html><p>After</p>", "Before\n\nAfter"),
        ("No tags &amp; two\nlines\n\nNext", "No tags & two\nlines\n\nNext"),
        ("<!-- nothing -->", ""),
    ],
)
def test_markup_becomes_the_same_structure_in_blocks(source, expected):
    assert render_blocks(html_blocks(source)) == expected


def test_merged_cells_keep_the_others_in_their_columns():
    (table,) = html_blocks("<table><tr><th colspan=2>Ships<tr><td rowspan=2>River<td>Heron<tr><td>Gannet</table>")
    assert table.rows == [["Ships", ""], ["River", "Heron"], ["", "Gannet"]]
    assert table.spans == [(0, 0, 1, 2), (1, 0, 2, 1)]


@pytest.mark.parametrize(
    "source",
    [
        '<p>Open</p><section class="secret"><ul><li>Hidden</ul></section>',
        '<p>Open <span class="secret">Hidden</span></p>',
        '<ul><li>Open<p class="secret">Hidden</p></ul>',
        '<table><tr><td>Open<td>too <span class="secret">Hidden</span></table>',
        '<dl><dt>Open<dd class="secret">Hidden</dl>',
        '<p>Open</p><pre><code><span class="secret">Hidden</span></code></pre>',
    ],
)
def test_secret_words_are_kept_and_never_share_a_public_block(source):
    blocks = html_blocks(source)
    assert "Hidden" in render_blocks(block for block in blocks if block.secret)
    assert "Hidden" not in render_blocks(block for block in blocks if not block.secret)


def test_a_revealed_secret_is_public():
    assert html_blocks('<section class="secret revealed">Known</section>') == [Paragraph("Known")]


def test_anchors_go_through_the_callers_resolver():
    text = inline_markdown('See <a href="7"><b>Mira</b></a>.', link=by_id)
    assert text == "See **[[id:7|Mira]]**."


def test_an_embedded_picture_becomes_an_attachment(png):
    (image,) = html_blocks(f'<img alt="Seal" src="data:image/png;base64,{base64.b64encode(png).decode()}">')
    assert (image.attachment.content, image.alt, image.src) == (png, "Seal", "")


def test_text_survives_nesting_deeper_than_the_stack():
    assert html_blocks("<h1>Top</h1>" + "<div><ul><li>" * 400 + "deep")[0] == Heading(1, "Top")
    assert "deep" in render_blocks(html_blocks("<div><ul><li>" * 400 + "deep"))


@given(st.lists(st.text("abé1#<>&;`_", min_size=1), min_size=1).map(" ".join))
def test_text_stays_text(words):
    assert plain(inline_markdown(f"<p>{html.escape(words)}</p>")) == words
