"""What a format hides, or marks as the game master's, is kept, and the players never read it."""

import io
import json
import shutil
import zipfile

import pytest

OPEN, SECRET = "Bram is a miller.", "He speaks wyrmtongue at night."
STATS = "### Ash Ghoul\n*Medium undead*\n\n**Armor Class** 12\n**Hit Points** 22\n**Speed** 30 ft.\n\n"
TOLD = "Ida is a priestess of the Wyrmtongue Cult."
LORE = {"type": "entries", "name": "Secrets", "entries": ["He lies to all.", SECRET]}
TALK = "GM: You meet the miller.\nAna: Is he a friend?\nGM: You cannot tell.\nAna: I wait.\nGM: The miller waves.\n"


def page(body, css=""):
    return "Bram.html", f"<html><style>{css}</style><h1>Bram</h1><p>{OPEN}</p>{body}</html>"


def wiki(text):
    text = text.replace("&", "&amp;").replace("<", "&lt;")
    body = f"<title>Bram</title><ns>0</ns><id>1</id><revision><text>{OPEN}\n\n{text}</text></revision>"
    return "dump.xml", f"<mediawiki><page>{body}</page></mediawiki>"


def anvil(text):
    article = {"id": "a1", "title": "Bram", "entityClass": "Person", "state": "public", "content": f"{OPEN}\n\n{text}"}
    return "articles/bram.json", json.dumps(article)


def brew(text):
    return "Bram.md", f"# Bram\n{OPEN}\n\n{text}\n\n\\page\n"


def writer(body, styles=""):
    names = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "text", "style"))
    return "Bram.fodt", (
        f'<?xml version="1.0"?><office:document {names} office:mimetype="application/vnd.oasis.opendocument.text">'
        f"{styles}<office:body><office:text><text:p>{OPEN}</text:p>{body}</office:text></office:body></office:document>"
    )


def word(body):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as package:
        package.writestr("[Content_Types].xml", "<Types/>")
        package.writestr(
            "word/document.xml",
            '<document xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
            'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
            f"<body><p><r><t>{OPEN}</t></r></p>{body}</body></document>",
        )
    return "Bram.docx", file.getvalue()


def canvas(texts, label=""):
    nodes = [{"id": str(at), "type": "text", "text": text, "y": 200 * at} for at, text in enumerate(texts)]
    edges = [{"fromNode": "0", "toNode": "1", "label": label}] if label else []
    return "Plot.canvas", json.dumps({"nodes": nodes, "edges": edges})


def lorebook(title):
    entries = [
        {"key": ["Bram"], "comment": "Bram", "content": OPEN},
        {"key": ["x"], "comment": title, "content": SECRET},
    ]
    return "book.json", json.dumps({"entries": entries})


def pins(*rows):
    rows = [{"name": "Mill", "description": OPEN}, {"name": "Ford"}, {"name": "Weir"}, *rows]
    return "pins.json", json.dumps([row | {"x": at, "y": at} for at, row in enumerate(rows)])


CASES = {
    "html-class-on-any-tag": page(f'<ul><li class="off">{SECRET}</li></ul>', ".off {display: none}"),
    "html-tag-and-class": page(f'<aside class="off">{SECRET}</aside>', "aside.off {visibility: hidden}"),
    "html-id": page(f'<p id="off">{SECRET}</p>', "#off {display: none}"),
    "html-two-rules": page(f'<p class="off">{SECRET}</p>', ".off {display: none} .off {font-style: italic}"),
    "html-gm-notes": page(f'<div class="gm-notes">{SECRET}</div>'),
    "html-visibility": page(f'<p><span data-visibility="gm">{SECRET}</span></p>'),
    "wiki-row": wiki(f'{{|\n! Day !! Deed\n|-\n| One || He grinds.\n|- style="display:none"\n| Two || {SECRET}\n|}}'),
    "wiki-name": wiki("{{Infobox person|name=Bram <!-- his true name is Wyrmtongue -->|age=40}}"),
    "wiki-caption": wiki("[[File:Bram.png|thumb|At work <!-- he mutters in wyrmtongue -->]]"),
    "wiki-box-in-secret": wiki('<div class="secret">{{Infobox person|language=wyrmtongue|age=400}}</div>'),
    "wiki-note-in-secret": wiki(f'<div class="secret">He lies.<ref>{SECRET}</ref></div>'),
    "wiki-category-in-secret": wiki(f"{{{{Secret|{SECRET} [[Category:Wyrmtongue]]}}}}"),
    "wiki-banner": wiki(f"== Past ==\n{{{{GM only}}}}\n{SECRET}"),
    "anvil-class": anvil(f"[container:gm-only]{SECRET}[/container]"),
    "anvil-long-comment": anvil(f"[p]He grinds. /* Not so.[/p][p]{SECRET} */[/p]"),
    "brew-block": brew(f"{{{{secret\n{SECRET}\n}}}}"),
    "brew-span": brew(f"He grinds. {{{{display:none {SECRET}}}}}"),
    "brew-div": brew(f'<div style="display:none">\n\n{SECRET}\n\n</div>'),
    "odt-hidden-field": writer(f'<text:p><text:hidden-text text:is-hidden="true">{SECRET}</text:hidden-text></text:p>'),
    "odt-hidden-paragraph": writer(f'<text:p><text:hidden-paragraph text:is-hidden="true"/>{SECRET}</text:p>'),
    "odt-section": writer(
        f'<text:section text:display="condition" text:is-hidden="true"><text:p>{SECRET}</text:p></text:section>'
    ),
    "odt-style": writer(f'<text:p text:style-name="GM_20_Note">{SECRET}</text:p>'),
    "word-style": word(f'<p><pPr><pStyle w:val="GM Only"/></pPr><r><t>{SECRET}</t></r></p>'),
    "word-run-style": word(
        f'<p><r><t>He grinds. </t></r><r><rPr><rStyle w:val="Secret"/></rPr><t>{SECRET}</t></r></p>'
    ),
    "rtf-style": ("Bram.rtf", rf"{{\rtf1{{\stylesheet{{\s1 DM Notes;}}}}\pard {OPEN}\par\pard\s1 {SECRET}\par}}"),
    "rtf-annotation": (
        "Bram.rtf",
        rf"{{\rtf1 {OPEN} \{{\\Scrv_annot \\color=\{{\\R=1.0\\G=0.0\\B=0.0\}} \\text={SECRET}\\end_Scrv_annot\}}\par}}",
    ),
    "canvas-subheading": canvas([f"# Bram\n{OPEN}\n## Secrets\n### Past\n{SECRET}"]),
    "canvas-arrow": canvas([f"# Bram\n{OPEN}", "# Ida\nIda is a baker."], "teaches wyrmtongue (secret)"),
    "tiddler-style": ("Bram.tid", f"title: Bram\n\n{OPEN} @@display:none;{SECRET}@@"),
    "tiddler-class": ("Bram.tid", f"title: Bram\n\n{OPEN}\n\n@@.secret\n{SECRET}\n@@"),
    "pandoc-wrap": ("bram.txt", f"====== Bram ======\n{OPEN}\n\n<WRAP center hide>{SECRET}</WRAP>\n"),
    "pandoc-span": ("Bram.textile", f"h1. Bram\n\n{OPEN} %(secret){SECRET}%\n"),
    "talk-comment": ("Session 1.md", f"{TALK * 2}GM: Ida is the baker of the town. %% {TOLD} %%\n"),
    "talk-section": ("Session 1.md", f"{TALK}{TALK}\n## GM notes\nGM: {TOLD}\n"),
    "talk-callout": ("Session 1.md", f"{TALK * 2}> [!secret]\n> {TOLD}\n"),
    "talk-header": ("Session 1.md", f"---\nsecret: true\n---\n{TALK * 3}GM: {TOLD}\n"),
    "talk-aside": ("Session 1.txt", f"{TALK}GM (privately to Ana): {TOLD}\n"),
    "lorebook-mark": lorebook("[SECRET] The Heir"),
    "stats-section": ("Bestiary.md", f"{OPEN}\n\n{STATS}#### Secrets\n\n**True Form.** {SECRET}\n"),
    "stats-label": ("Bestiary.md", f"{OPEN}\n\n{STATS}**Secret:** {SECRET}\n"),
    "stats-comment": ("Bestiary.md", f"{OPEN}\n\n{STATS}%%**True Form.** {SECRET}%%\n"),
    "stats-callout": ("Bestiary.md", f"{OPEN}\n\n{STATS}> [!secret]\n> **Languages** wyrmtongue\n"),
    "pin-nameless": pins({"description": SECRET, "secret": True}),
    "stats-above": ("Bestiary.md", f"{OPEN}\n\n" + STATS.replace("*Medium undead*", "%%Medium wyrmtongue, evil%%")),
    "spell-comment": (
        "Spells.md",
        f"{OPEN}\n\n### Ash Fall\n*1st-level evocation*\n\n**Casting Time:** 1 action\n\nAsh falls.\n\n%%{SECRET}%%\n",
    ),
    "fivetools-lore": ("brew.json", json.dumps({"_meta": {}, "deity": [{"name": "Bram", "entries": [OPEN, LORE]}]})),
    "stats-header": ("Ghoul.md", f"---\nstatblock: true\nsecret: true\nname: Ghoul\nac: 12\nhp: 22\n---\n{SECRET}"),
    "svg-visibility": (
        "Vale map.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><text x="9" y="9">Ashford</text>'
        '<text x="9" y="80">Dunmere</text><text x="60" y="50" visibility="hidden">Wyrmtongue Keep</text></svg>',
    ),
    "pin-hidden": pins({"name": "Lair", "description": SECRET, "hidden": True}),
}


@pytest.mark.parametrize("case", CASES)
def test_what_is_hidden_is_kept_from_players(case, imported, players_wiki):
    if case.startswith("pandoc") and not shutil.which("pandoc"):
        pytest.skip("pandoc is not installed")
    path, content = CASES[case]
    chunks = imported({path: content, "NPCs/Ida.md": "Ida is a baker."})
    seen = players_wiki()
    assert b"wyrmtongue" not in seen
    assert "wyrmtongue" in repr(chunks).lower()
    assert b"miller" in seen or (b"baker" in seen and OPEN not in str(content))


def test_the_tabs_of_a_page_are_no_secret(imported):
    tabs = '<section class="tab active">He grinds barley.</section><section class="tab">He keeps two cats.</section>'
    bram = imported(dict([page(tabs, ".tab {display: none} .tab.active {display: block}")]))["Bram"]
    public = " ".join(told.text for told in (*bram.facts, *bram.passages) if not told.secret)
    assert "barley" in public and "two cats" in public


def test_a_price_list_with_dot_leaders_is_kept_and_a_typed_contents_is_not(imported):
    lines = ["The Mill ........ 2", "Bram sells these:", "Barley flour ........ 4", "Rye flour ........ 3", "The Mill"]
    chunks = repr(imported(dict([word("".join(f"<p><r><t>{line}</t></r></p>" for line in lines))])))
    assert "flour ........ 4" in chunks and "flour ........ 3" in chunks and "Mill ...." not in chunks


def test_the_contents_of_a_chest_are_no_table_of_contents(imported):
    lines = ["<rPr><b/></rPr><t>Contents</t>", "<t>Silver spoons: 12</t>", "<t>Moon pearls: 3</t>"]
    chunks = repr(imported(dict([word("".join(f"<p><r>{line}</r></p>" for line in lines))])))
    assert "Silver spoons" in chunks and "Moon pearls" in chunks


@pytest.mark.parametrize("key", ["secret_aliases", "secretAllegiance", "Secret debt"])
def test_a_property_that_is_called_secret_is(imported, key):
    chunk = imported({"NPCs/Mira.md": f"---\n{key}: Grey Widow\n---\nMira is a reeve."})["Mira"]
    assert [fact.secret for fact in chunk.facts if "Grey Widow" in fact.text] == [True]
