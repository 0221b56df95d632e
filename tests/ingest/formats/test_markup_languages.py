import shutil

import pytest

needs_pandoc = pytest.mark.skipif(not shutil.which("pandoc"), reason="pandoc is not installed")
ORG = "Mira is a reeve.\n\n"
RST = "Mira\n====\n\nMira is a reeve.\n\n"
TEX = "\\documentclass{article}\\title{Mira}\\begin{document}\nMira is a reeve.\n\n"
END = "\n\\end{document}"
WIKI = "====== Mira ======\nMira is a reeve.\n\n"
ZIM = "Content-Type: text/x-zim-wiki\nWiki-Format: zim 0.6\n\n====== Mira ======\nCreated Monday 14 April 2025\n\n"


def test_without_pandoc_the_report_says_how_to_get_it(items, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    found = items({"Mira.org": ORG, "Bram.md": "Bram is a miller."})
    assert "install it from pandoc.org" in found["Mira.org"]["reason"]
    assert found["Bram.md"]["status"] == "imported"


@needs_pandoc
@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("org", ORG + "# She takes\n# bribes."),
        ("org", ORG + "- a list\n  # She takes bribes.\n"),
        ("org", ORG + "* COMMENT Plans\n** Later\nShe takes bribes."),
        ("org", ORG + "* TODO COMMENT Plans\nShe takes bribes."),
        ("org", "#+EXCLUDE_TAGS: mine\n" + ORG + "* Plans :mine:\nShe takes bribes."),
        ("org", ORG + "* Plans :secret:\nShe takes bribes."),
        ("org", ORG + "#+begin_secret\nShe takes bribes.\n#+end_secret"),
        ("rst", RST + "..\n   She is poor.\n\n   She takes bribes.\n"),
        ("rst", RST + ".. only:: gm\n\n   She takes bribes.\n"),
        ("tex", TEX + "She is tall. % She takes bribes from all." + END),
        ("tex", TEX + "\\iffalse She takes bribes.\\fi" + END),
        ("tex", TEX + "\\begin{comment}\nShe takes bribes.\n\\end{comment}" + END),
        ("tex", TEX + "\\secret{She takes bribes.}" + END),
        ("tex", TEX + "She is tall.\\gmnote{She takes bribes.}" + END),
        ("txt", WIKI + "<ifauth @gm>\n== Plans ==\nShe takes bribes (often (daily)).\n</ifauth>"),
        ("txt", WIKI + "^ Age | 40 /* She takes bribes. */ |\n"),
    ],
)
def test_what_a_language_hides_arrives_as_a_secret(imported, told, suffix, text):
    world = imported({f"NPCs/Mira.{suffix}": text})
    assert "bribes" in told(world["Mira"], secret=True)
    assert "Mira is a reeve." in told(world["Mira"])
    assert not any("bribes" in told(chunk) for chunk in world.values())


@needs_pandoc
@pytest.mark.parametrize(
    ("suffix", "text", "kept"),
    [
        ("org", ORG + "* Past :export:\nIt was long.\n* Habits :ARCHIVE:\nShe keeps bees.", "She keeps bees."),
        ("org", ORG + "#+begin_verse\nBees hum\nall day\n#+end_verse", "Bees hum\nall day"),
        ("org", ORG + "1. She keeps +wasps+ bees.\n-----\n: a b\n", "~~wasps~~"),
        ("tex", TEX + "She keeps \\animal{Black Bees}, 50\\% ``tame''." + END, "She keeps Black Bees, 50% “tame”."),
        ("tex", TEX + "\\begin{DndTable}[header=Kin]{XX}\nAge & 40\\\\\nHeight & tall\n\\end{DndTable}" + END, "tall"),
        ("txt", WIKI + "| Age | 40 |\\\\\n\nShe keeps bees.", "She keeps bees."),
        ("txt", WIKI + "  * [[http://a.org|http://a.org]]\n  * [[http://b.org|http://b.org]]", "[b.org](http://b.org)"),
        ("txt", ZIM + "Mira is a reeve.\n\tShe keeps:\n* bees\n\t* black ones", "- bees\n  - black ones"),
        ("txt", ZIM + "Mira is a reeve.\n\t\t* bees\n\t\t\t\t* black ones", "- bees\n  - black ones"),
        ("textile", "Mira is a reeve.\n\nShe keeps _bees_.", "She keeps bees."),
    ],
)
def test_text_that_pandoc_would_lose_or_garble_is_kept(imported, told, suffix, text, kept):
    assert kept in told(imported({f"NPCs/Mira.{suffix}": text})["Mira"])


@needs_pandoc
def test_an_org_roam_file_is_one_thing_with_aliases_and_links_by_id(imported):
    head = ':PROPERTIES:\n:ID: a1\n:ROAM_ALIASES: "The Reeve"\n:AGE: 40\n:END:\n#+title: Mira Vane\n#+filetags: :npc:\n'
    bram = "#+title: Bram Oakes\n#+filetags: :npc:\n\nBram fears [[id:a1][her]] and [[file:mill.org][the wheel]]."
    world = imported({"2024-mira.org": head + ORG, "2024-bram.org": bram, "mill.org": "#+filetags: :location:\nOld."})
    mira = world["Mira Vane"]
    assert (mira.type, [alias.name for alias in mira.aliases]) == ("character", ["The Reeve", "Mira"])
    assert world["Bram Oakes"].characters == [mira.slug]


@needs_pandoc
def test_latex_includes_only_files_of_the_source_and_each_once(imported, told, tmp_path):
    (tmp_path / "outside.tex").write_text("She takes bribes.")
    text = TEX + "\\input{more}\\input{../../outside}\\input " + (tmp_path / "outside").as_posix() + END
    world = imported({"NPCs/Mira.tex": text, "NPCs/more.tex": "She keeps bees. \\input{more}"})
    assert list(world) == ["Mira"]
    assert "bees" in told(world["Mira"]) and "bribes" not in told(world["Mira"])


@needs_pandoc
def test_broken_latex_fails_with_pandocs_reason(items):
    assert "pandoc could not read it" in items({"a.tex": TEX + "\\begin{itemize}}"})["a.tex"]["reason"]


@needs_pandoc
def test_a_textile_wiki_has_front_matter_and_links(imported):
    head = "---\nop_id: 3c19f65b\nop_kind: Character\nname: {}\nop_gm_only: {}\n---\n"
    chunks = imported(
        {
            "bram.textile": head.format("Bram Oakes", "false") + "bq). A miller who owes [[:sable | the thief]] money.",
            "sable.textile": head.format("Sable", "false") + "A thief of [[Dun Ferry | the ferry]].",
            "orr.textile": head.format("Orr", "true") + "A spy.",
        }
    )
    bram = chunks["Bram Oakes"]
    assert (bram.type, bram.summary, bram.facts) == ("character", "A miller who owes the thief money.", [])
    assert bram.characters == [chunks["Sable"].slug] and chunks["Dun Ferry"].stub
    assert chunks["Orr"].secret and not bram.secret


@needs_pandoc
def test_an_empty_link_in_textile_leaves_nothing(imported):
    assert (
        imported({"Dun.textile": "Dun is a [[ | ]]town by the [[:]]weir."})["Dun"].summary
        == "Dun is a town by the weir."
    )
