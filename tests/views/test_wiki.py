import json
import re
from pathlib import Path

import pytest

from lorefold.views.wiki.footnotes import at_time
from lorefold.views.wording import section_titles
from lorefold.world.chunk import Fact, Passage
from lorefold.world.disk.codec import CHUNK, ENTRY_SHAPES

PAGE = "Wiki/Locations/Thornhollow-town.md"


def section(page, title):
    return re.search(rf"^#+ {title}\n\n(.*?)(?=\n\n##|\Z)", page, re.M | re.S)[1]


def test_a_page_cites_every_sentence_and_shows_how_far_each_fact_is_trusted(vale, run):
    run("wiki")
    page = (vale.root / PAGE).read_text(encoding="utf-8")
    assert section(page, "Summary") == "A logging town on the Ashen River.[^1]"
    assert section(page, "Authoritative").startswith("- The mill has stood idle since the flood.[^3]\n- **Secret:** ")
    assert section(page, "Trustworthy") == "- According to Theron, the weir is cracked.[^4] *(he built it)*"
    assert section(page, "Hearsay") == "- It is said that the mill is haunted.[^2] *(tavern talk)*"
    assert section(page, "Disproven") == "- ~~The miller drowned.~~[^2] *(he was seen in Saltmere)*"
    assert "[^1]: vault/Thornhollow.md\n" in page and "[^3]: vault/Thornhollow.md, L4" in page
    assert "[[Mira-vane-traitor|Mira Vane]]" in section(page, "Here")
    assert (vale.root / "Wiki/Media/vale.png").exists()


def test_a_footnote_gives_quote_speaker_session_and_a_link_to_the_moment(make_world, make_chunk, run):
    video = "https://www.youtube.com/watch?v=abc"
    fact = Fact(
        "The bell rang.", quote="it, uh, rang", speaker="Sam", session=3, source=video, locator="1:02:03-1:02:09"
    )
    store = make_world(make_chunk("Thornhollow", facts=[fact], passages=[Passage("Old.[^1]\n\n[^1]: Very.")]))
    run("wiki")
    page = (store.root / PAGE).read_text(encoding="utf-8")
    assert f"“it, uh, rang” — Sam, {video}, [1:02:03-1:02:09]({video}&t=3723s), session 3" in page
    assert page.count("[^1]:") == 1
    assert at_time("https://example.org/s3.mp4", "0:01:05") == "https://example.org/s3.mp4#t=65"


def test_the_commonest_spelling_of_a_section_wins_and_then_the_first():
    titles = section_titles(["the mill", "The Mill", "TheMill ", "The Mill", "trade", "Trade"])
    assert set(titles.values()) == {"The Mill", "trade"}


def test_unchanged_pages_are_skipped_unless_forced(vale, run):
    written = run("wiki", "--json").json["written"]
    assert run("wiki", "--json").json["written"] == 0
    assert run("wiki", "--force", "--json").json["written"] == written > 0


def test_the_yaml_wins_over_an_edited_page_whose_words_are_kept(vale, run):
    run("wiki")
    original = (vale.root / PAGE).read_bytes()
    (vale.root / PAGE).write_text("my words")
    assert "had been edited" in run("wiki").err
    assert (vale.root / PAGE).read_bytes() == original
    assert [copy.read_text() for copy in (vale.root / "Ontology-Engine/Replaced").iterdir()] == ["my words"]


def test_files_that_it_did_not_write_are_left_alone(vale, run, write_files):
    write_files(vale.root, {PAGE: "mine", "Wiki/Ideas.md": "mine too"})
    for _ in range(2):
        assert "was not written by lorefold" in run("wiki", "--force").err
    assert [(vale.root / path).read_text() for path in (PAGE, "Wiki/Ideas.md")] == ["mine", "mine too"]


def test_a_manifest_cannot_reach_outside_its_folder(vale, run, write_files):
    write_files(
        vale.root, {"notes.txt": "mine", "Wiki/.lorefold-wiki.json": json.dumps({"files": {"../notes.txt": ""}})}
    )
    run("wiki")
    assert (vale.root / "notes.txt").exists()


@pytest.mark.parametrize("folder", [".", "Locations", "Sources/x", "Ontology-Engine"])
def test_output_may_not_land_among_the_worlds_own_files(vale, run, folder):
    assert "belongs to the world" in run("wiki", "--out", vale.root / folder).err


def test_a_summary_that_is_hearsay_is_hedged(make_world, make_chunk, run):
    fact = Fact("The reeve claims the mill.", status="hearsay", reason="gossip")
    store = make_world(make_chunk("Thornhollow", summary=fact.text, facts=[fact]))
    run("wiki")
    page = (store.root / PAGE).read_text(encoding="utf-8")
    assert section(page, "Summary") == "It is said that the reeve claims the mill.[^1]" and "## Facts" not in page


NOTES = {
    "Places/Highfold.md": "---\ntype: region\n---\nHighfold is a valley.",
    "Places/Kestrel Gap.md": (
        "---\ntype: town\nlocation: '[[Highfold]]'\n---\nKestrel Gap is a mining town under [[Nan Teller]]. "
        "Its wells are bitter.\n\n## Trade\n\n- Keeps a ledger of old debts\n- Sells [[Highfold]] wool by the bale\n\n"
        "## Rumours\n\n- Lamps move in the lowest gallery.\n- The assayer weighs short.\n"
    ),
    "Places/Smelter.md": "---\ntype: location\nlocation: '[[Kestrel Gap]]'\n---\nThe Smelter never cools.",
    "People/Nan Teller.md": "Nan Teller is a clerk.",
    "Events/Great Fire.md": "---\ntype: event\ndate: 615 DR\n---\nThe Great Fire took the smelter's roof.",
    "Events/Revolt.md": "---\ntype: event\ndate: 612 DR\n---\nThe miners downed their picks.",
}


@pytest.mark.parametrize("command", [["wiki"], ["export", "--to", "html"]])
def test_a_page_says_each_thing_once_and_shows_where_its_place_lies(imported, run, tmp_path, snapshot, command):
    imported(NOTES)
    run(*command, "--out", tmp_path / "out")
    pages = {path.lower(): text.decode() for path, text in snapshot(tmp_path / "out").items()}
    gap, smelter, timeline = (
        next(text for path, text in pages.items() if name in path) for name in ("/kestrel-gap", "/smelter", "timeline.")
    )
    for words in ("is a mining town", "wells are bitter", "ledger of old debts", "by the bale", "lowest gallery"):
        assert gap.count(words) == 1, words
    assert "Smelter" in gap.partition("Places within")[2]
    assert re.search(r"Highfold.*Kestrel Gap.*never cools", smelter, re.S)
    assert re.search(r"612 DR.*Revolt.*615 DR.*Great Fire", timeline, re.S)


@pytest.mark.parametrize(
    ("command", "front", "link"),
    [
        (["wiki"], "Home.md", r"\[\[([^]|]+)"),
        (["export", "--to", "html"], "index.html", r'href="(?:\.\./)?([^"#]+html)'),
    ],
)
def test_the_front_page_leads_to_every_page_in_three_clicks(
    make_world, make_chunk, run, tmp_path, snapshot, command, front, link
):
    towns = [make_chunk(f"Town {number}", stub=number % 9 == 0) for number in range(40)]
    make_world(*towns, make_chunk("Tolls", "lore", "trade", subject="town-7-town"))
    run(*command, "--out", tmp_path / "out")
    pages = {path: text.decode() for path, text in snapshot(tmp_path / "out").items() if path.endswith(front[-3:])}
    by_link = {key: path for path in pages for key in (path, path.rpartition("/")[2].removesuffix(".md"))}
    reached = {front}
    for _ in range(3):
        reached |= {by_link[found] for path in reached for found in re.findall(link, pages[path])}
    assert reached == set(pages) and len(pages) > len(towns)


@pytest.mark.parametrize(("command", "name"), [(["wiki"], "What is new.md"), (["export", "--to", "html"], "new.html")])
def test_players_have_a_page_of_what_each_session_brought(imported, run, tmp_path, command, name):
    imported(NOTES)
    run("reveal", "Kestrel Gap", "--session", 1)
    run("reveal", "Nan Teller", "--session", 2)
    run("note", "Kestrel Gap", "The gate fell.", "--session", 2, "--reveal")
    run("note", "Kestrel Gap", "A cult rules it.", "--session", 2)
    run(*command, "--players", "--out", tmp_path / "out")
    page = (tmp_path / "out" / name).read_text("utf-8")
    second, first = page.partition("Session 2")[2].split("Session 1")
    assert "Nan Teller" in second and "The gate fell." in second and "cult" not in page
    assert "Kestrel Gap" in first and "Nan Teller" not in first


def test_a_paragraph_that_two_sources_hold_stands_once(make_world, make_chunk, run):
    told = "Below the weir stands the mill, which has been locked since the flood."
    passages = [Passage(f"{told}\n\nNone.", source="a.md"), Passage(f"None.\n\n{told}\n\nIt creaks.", source="b.md")]
    store = make_world(make_chunk("Thornhollow", passages=passages))
    run("wiki")
    page = (store.root / PAGE).read_text(encoding="utf-8")
    assert [page.count(words) for words in (told, "None.", "It creaks.")] == [1, 2, 1]


def test_the_format_page_describes_every_key_of_a_chunk():
    page = (Path(__file__).parents[2] / "docs/format.md").read_text("utf-8")
    keys = {key for shape in (CHUNK, *ENTRY_SHAPES.values()) for key in shape.keys}
    assert {key for key in keys if f"`{key}`" not in page} == set()
