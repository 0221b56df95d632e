import bz2
import gzip
from xml.sax.saxutils import escape

import pytest

from lorefold.world.store import Store


def dump(pages):
    def page(number, title, texts):
        texts = [texts] if isinstance(texts, str) else texts
        author = "<contributor><username>gm_account</username></contributor>"
        revisions = "".join(f"<revision>{author}<text>{escape(text)}</text></revision>" for text in texts)
        namespace = {"Talk": 1, "Template": 10, "Category": 14}.get(title.partition(":")[0], 0)
        return f"<page><title>{title}</title><ns>{namespace}</ns><id>{number}</id>{revisions}</page>\n"

    body = "".join(page(number, *pair) for number, pair in enumerate(pages.items(), 1))
    return f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/">{body}</mediawiki>'


@pytest.mark.parametrize(("name", "pack"), [("w.xml", bytes), ("w.xml.gz", gzip.compress), ("w.xml.bz2", bz2.compress)])
def test_only_the_latest_revision_of_an_article_is_read(imported, name, pack):
    pages = {"Saltmere": ["A village.", "A port."], "Talk:Saltmere": "Is it?", "Salt": "{{disambig}}"}
    chunks = imported({name: pack(dump(pages).encode())})
    assert {name: chunk.summary for name, chunk in chunks.items()} == {"Saltmere": "A port."}
    assert "gm_account" not in repr(chunks)


def test_infoboxes_give_fields_categories_types_and_redirects_aliases(imported):
    pages = {
        "Mira Vane": "{{Infobox\n| species = [[Human]]\n| home = [[the_Hollow]]\n}}Stern.[[Category:Rivermen]]",
        "Thornhollow": "{{Settlement|population=1,200<ref>Census</ref>|image=a.png}}Quiet.",
        "The Hollow": "#REDIRECT [[Thornhollow]]",
        "Old Mill": "#REDIRECT [[Thornhollow#Mill]]",
        "Category:Rivermen": "[[Category:Characters]]",
    }
    chunks = imported({"wiki.xml": dump(pages)})
    mira, town = chunks["Mira Vane"], chunks["Thornhollow"]
    assert (mira.type, mira.fields["species"], mira.location) == ("character", "Human", town.slug)
    assert (town.fields["population"], [alias.name for alias in town.aliases]) == (1200, ["The Hollow"])


def test_wikitext_becomes_markdown(imported, told):
    text = "'''Saltmere''' is ''old.\nIt has [[eel]]s.{{Stub}}__NOTOC__[[de:Salzmeer]]\n\n* nets\n** mended\n"
    text += "{|\n! Tide !! Hour\n|-\n| High || 6\n|}\n{{Secret|It is sinking.}}\n== References ==\n<references/>"
    chunks = imported({"wiki.xml": dump({"Saltmere": text, "Eel": "A fish."})})
    shown = told(chunks["Saltmere"])
    assert shown.startswith(f"**Saltmere** is *old.* It has [[{chunks['Eel'].slug}|eels]].\n\n- nets\n  - mended")
    assert shown.endswith("| High | 6 |")
    assert told(chunks["Saltmere"], True) == "It is sinking."


def test_html_tags_that_are_never_closed_leave_no_markup(imported, told):
    text = "A port.\n<table border=1><tr><th>Tide<th>Hour\n<tr><td align=left>High<td>6\n</table>"
    shown = told(imported({"wiki.xml": dump({"Saltmere": text})})["Saltmere"])
    assert "High" in shown and "<t" not in shown


def test_a_dump_that_is_cut_short_gives_the_pages_before_the_cut(run, write_files, tmp_path, world_dir):
    cut = dump({"Saltmere": "A port.", "Wickford": "A village."})[:-50]
    outcome = run("import", write_files(tmp_path / "in", {"wiki.xml": cut}))
    assert [file.chunk.name for file in Store(world_dir).files()] == ["Saltmere"]
    assert "not valid XML" in outcome.out + outcome.err


def test_a_7z_dump_is_refused_with_what_to_do(run, write_files, tmp_path):
    outcome = run("import", write_files(tmp_path / "in", {"wiki.xml.7z": b"7z\xbc\xaf\x27\x1c" + bytes(30)}))
    assert outcome.status == 2
    assert "unpack it" in (outcome.out + outcome.err).lower()


def test_prose_templates_and_included_articles_are_read_where_they_stand(imported):
    pages = {
        "Saltmere": "A port. {{toll|[[Nan Teller]]|fee=a penny}} {{Toll|the reeve}} {{Due}} {{:Tides}} {{Shabby}}",
        "Tides": "A study. <onlyinclude>The ebb comes at dawn.</onlyinclude> [[Category:Spells]]",
        "Template:Toll": "Ships pay {{{1}}} {{{fee|nothing}}}.<noinclude>Use on ports.</noinclude>",
        "Template:Due": "#REDIRECT [[Template:Oath]]",
        "Template:Oath": "All in {{PAGENAME}} swear on salt.",
        "Template:Shabby": "This article needs work.",
    }
    chunks = imported({"wiki.xml": dump(pages)})
    text = repr(chunks["Saltmere"])
    for sentence in ("Nan Teller a penny.", "the reeve nothing.", "All in Saltmere swear", "The ebb comes at dawn."):
        assert sentence in text
    assert "Nan Teller" in chunks and not any(words in text for words in ("Use on", "A study", "needs work"))


def test_templates_that_loop_or_double_come_to_an_end(imported):
    pages = {"Saltmere": "A port. {{Loop}} {{T0}}", "Template:Loop": "Again. {{Loop}}"}
    pages |= {f"Template:T{n}": f"{{{{T{n + 1}}}}} " * 30 for n in range(20)}
    assert repr(imported({"wiki.xml": dump(pages)})["Saltmere"].summary).startswith("'A port.")


def test_footnotes_comments_captions_and_simple_logic_are_kept_and_hidden_text_is_secret(imported):
    text = (
        "A port of {{formatnum:1200}} souls{{#if:|, all dead|, all alive}}.<ref>The ford moved after the flood.</ref>"
    )
    text += "<ref>Orm, ''Tides of the Coast'' (1999), p. 4.</ref>\n"
    text += "<!-- The reeve is a ghoul. --><!-- Please add more here. -->\n"
    text += '<span style="display:none">It is sinking.</span>\n'
    text += "<gallery>\nFile:Mill.png|The mill that burned down\n</gallery>\n"
    text += "; Reeve : Nan Teller\n{{Secret|She lies.<ref>She has lied since the frost.</ref>}}"
    port = imported({"wiki.xml": dump({"Saltmere": text})})["Saltmere"]
    public, secret = (" ".join(part.text for part in port.passages if part.secret == flag) for flag in (False, True))
    assert all(words in public for words in ("1200 souls, all alive.", "ford moved", "mill that burned", "**Reeve"))
    assert all(words in secret and words not in public for words in ("a ghoul", "sinking", "since the frost"))
    assert "Orm" not in public and "Please" not in public + secret
