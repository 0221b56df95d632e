import pytest

from lorefold.ingest.atomizers.rendering import render_blocks

MENU = '<nav><a href="/npcs/mira/">Mira Vane</a> <a href="/towns/saltmere.html">Saltmere</a></nav>'
WIKI_PAGE = """<!DOCTYPE html><title>Thornhollow | Vale Wiki</title>
<link rel="canonical" href="https://vale.example/wiki/Thornhollow">
<h1 id="firstHeading">Thornhollow</h1><div id="mw-content-text">{infobox}
<p>A town near <a href="https://vale.example/wiki/Sedge_Marsh">the marsh</a>.<sup class="reference">[1]</sup></p>
<div id="toc">1 History</div><h2>History<span class="mw-editsection">[edit]</span></h2><p>It flooded.</p>
<table class="navbox"><tr><td>Towns<td>Wickford</table></div>
<div id="catlinks"><a href="/wiki/Category:Towns">Towns</a></div>"""


def page(title, body):
    return f"<!DOCTYPE html><title>{title} — Vale</title>{MENU}<main><h1>{title}</h1>{body}</main><footer>©</footer>"


def test_a_wiki_page_loses_its_chrome_and_keeps_its_categories(read):
    (town,) = read("saved.html", WIKI_PAGE.format(infobox="")).documents
    assert (town.name, town.role, town.tags) == ("Thornhollow", "page", ["Towns"])
    assert render_blocks(town.blocks) == (
        "A town near [[maybe:Sedge Marsh;maybe:the marsh|the marsh]].\n\n## History\n\nIt flooded."
    )


def test_a_table_infobox_becomes_properties(read):
    box = """<table class="infobox"><tr><th colspan=2>Thornhollow<tr><th>Population<td>1,200
    <tr><th>Trades<td>timber<br>eels<tr class="secret"><th>Cult<td>Crimson Hand</table>"""
    (town,) = read("saved.html", WIKI_PAGE.format(infobox=box)).documents
    assert [(p.label, p.value, p.secret) for p in town.properties] == [
        ("Population", "1,200", False),
        ("Trades", "timber, eels", False),
        ("Cult", "Crimson Hand", True),
    ]
    assert "Crimson" not in render_blocks(town.blocks)


def test_a_portable_infobox_gives_properties_and_the_picture(read, png):
    box = """<aside class="portable-infobox"><h2 class="pi-title">Thornhollow</h2><img src="saved_files/a.png">
    <div class="pi-data"><h3 class="pi-data-label">Ruler</h3><div class="pi-data-value">Mira Vane</div></div></aside>"""
    (town,) = read("saved.html", WIKI_PAGE.format(infobox=box), {"saved_files/a.png": png}).documents
    assert [(p.label, p.value) for p in town.properties] == [("Ruler", "Mira Vane")]
    assert town.image.suffix == ".png"


def test_a_google_docs_export_keeps_its_emphasis_nesting_and_addresses(read):
    source = """<html><style>.c1{font-weight:700}.c2{color:red;font-style:italic}</style><body>
    <p class="c0 title"><span>River Notes</span></p><h1>People</h1>
    <ul class="lst-kix_a1-0"><li><span class="c1">Mira</span><span>: reeve</span></ul>
    <ul class="lst-kix_a1-1"><li><span class="c2">stern</span></ul>
    <p><a href="https://www.google.com/url?q=https://example.org/map&amp;sa=D">map</a></p>"""
    (notes,) = read("export.html", source).documents
    assert (notes.name, notes.role) == ("River Notes", "text")
    assert (
        render_blocks(notes.blocks) == "## People\n\n- **Mira**: reeve\n  - *stern*\n\n[map](https://example.org/map)"
    )


def test_a_sidebar_of_the_authors_own_words_stays(markdown):
    body = (
        '<p>A port.</p><aside class="sidebar">Eels are money here.</aside><h2 id="navigation">Navigation</h2><p>Hard.'
    )
    assert markdown("a.html", page("Saltmere", body)) == "A port.\n\n> Eels are money here.\n\n## Navigation\n\nHard."


def test_a_saved_site_becomes_typed_linked_chunks_without_its_menus(imported):
    chunks = imported(
        {
            "npcs/index.html": page("NPCs", '<ul><li><a href="mira/">Mira Vane</a><p>She keeps the…</p></ul>'),
            "npcs/mira/index.html": page(
                "Mira Vane", '<p>She keeps the books of <a href="/The_Port">the port</a>.</p>'
            ),
            "towns/saltmere.html": page("Saltmere", "<p>It lies at the river's mouth.</p>"),
            "The_Port.html": '<meta http-equiv="refresh" content="0; url=towns/saltmere.html">',
            "404.html": page("Not found", "<p>There is no such page.</p>"),
        }
    )
    assert {name: chunk.type for name, chunk in chunks.items()} == {"Mira Vane": "character", "Saltmere": "location"}
    assert [alias.name for alias in chunks["Saltmere"].aliases] == ["The Port"]
    assert f"[[{chunks['Saltmere'].slug}|the port]]" in chunks["Mira Vane"].passages[0].text


@pytest.mark.parametrize("title", ["The Salt Coast", "The Salt Coast | {name}"])
def test_a_title_that_a_sites_pages_share_names_none_of_them(imported, title):
    names = ["Bram Oakes", "Una Reed", "Gull Reef"]
    page = f"<html><title>{title}</title><body><p>{{name}} is known to all who sail here.</p></body></html>"
    assert set(imported({f"{name}.html": page.format(name=name) for name in names})) == set(names)


def test_what_only_a_sites_style_sheet_shows_is_said_in_words(read):
    card = """<div><span class="npc-tag">Pirate</span> <span class="npc-tag">Cook</span></div>
    <div><div class="stat-label">Role</div><div>Dock master</div></div>
    <div><div class="stat-label">Aim</div><div class="secret">Mutiny</div></div>"""
    (cook,) = read("gil.html", page("Gil", card), {"nan.html": page("Nan", "")}).documents
    assert [(block.text, block.secret) for block in cook.blocks] == [
        ("Tags: Pirate, Cook", False),
        ("**Role:** Dock master", False),
        ("Aim", False),
        ("Mutiny", True),
    ]


def test_a_sites_pattern_for_new_pages_is_a_template(read):
    files = {"npcs/nan.html": page("Nan", "")}
    (blank,) = read("npcs/npc-template.html", page("NPC Name", "<p>Role</p>"), files).documents
    assert blank.shape == "template"
