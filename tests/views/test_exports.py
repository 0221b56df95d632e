import csv
import io
import json

import pytest
from PIL import Image

from lorefold.views.exports import EXPORTERS
from lorefold.views.publishing.pictures import inert_svg
from lorefold.world.chunk import Alias, Passage, Pin
from lorefold.world.links import references
from lorefold.world.store import Store
from lorefold.world.text import plain

READABLE = ["obsidian", "lorebook", "foundry", "craft", "csv", "html"]


@pytest.fixture
def round_trip(run, tmp_path):
    def round_trip(to):
        assert run("export", "--to", to, "--out", tmp_path / to).status == 0
        assert run("import", tmp_path / to, "-w", tmp_path / "again").status == 0
        return {file.chunk.name: file.chunk for file in Store(tmp_path / "again").files()}

    return round_trip


def text_of(chunk, secret):
    entries = [entry.text for entry in (*chunk.facts, *chunk.passages) if entry.secret == secret]
    return plain(" ".join([*entries, "" if secret else chunk.summary]))


@pytest.mark.parametrize("to", READABLE)
def test_names_types_text_fields_links_and_secrets_survive_the_round_trip(vale, round_trip, to):
    chunks = round_trip(to)
    town = chunks["Thornhollow"]
    assert {name: chunk.type for name, chunk in chunks.items()} == {card.name: card.type for card in vale.catalog}
    assert town.summary == "A logging town on the Ashen River."
    assert [alias.name for alias in town.aliases if not alias.secret] == ["The Hollow"]
    assert town.fields == {"population": 1200}
    assert chunks["Mira Vane"].slug in {reference.slug for reference in references(town)}
    assert chunks["Mira Vane"].location == town.slug
    assert "which Mira keeps locked" in text_of(town, secret=False)
    assert [fact.status for fact in town.facts if "haunted" in fact.text] == ["hearsay"]
    assert [alias.name for alias in town.aliases if alias.secret] == ["Saltgate"]
    assert "Saltgate" not in text_of(town, secret=False)
    assert (town.revealed, town.era) == (True, vale.chunk("thornhollow-town").era)
    for words in ("A tunnel leads to the marsh.", "Smugglers store salt"):
        assert words in text_of(town, secret=True)
        assert words not in text_of(town, secret=False)
    assert chunks["Crimson Hand"].secret


@pytest.mark.parametrize("to", ["obsidian", "foundry", "html"])
def test_pins_survive_the_round_trip(vale, round_trip, to):
    chunks = round_trip(to)
    pins = {pin.target: (pin.x, pin.y) for chunk in chunks.values() for pin in chunk.pins}
    assert pins == {chunks["Thornhollow"].slug: (0.25, 0.5), chunks["Saltmere"].slug: (0.8, 0.9)}


@pytest.mark.parametrize("to", READABLE)
def test_a_round_trip_neither_tidies_nor_splits_nor_finds_anything(
    make_world, make_chunk, write_files, png, round_trip, to
):
    name, alias = "Myrrh, the Veiled (Old Ostravel)", "Myrrh, Land of Veils"
    long = [Passage("Captain Orla Finch sails for Gull Harbour. " * 90, topic) for topic in ("History", "Trade")]
    store = make_world(
        make_chunk(name, "region", slug="myrrh-land", aliases=[Alias(alias)], passages=long, canon_level="myth"),
        make_chunk("Tolls", "lore", "trade", subject="myrrh-land", passages=[Passage("Pay. ![](Media/toll.png)")]),
        make_chunk("Dun", location="myrrh-land"),
        make_chunk("Coast Map", "map", "map", image="Media/toll.png", pins=[Pin("Here Be Eels", 0.5, 0.5, note=True)]),
    )
    write_files(store.root, {"Media/toll.png": png})
    chunks = round_trip(to)
    assert set(chunks) == {name, "Tolls", "Dun", "Coast Map"}
    assert chunks["Dun"].location == chunks["Tolls"].subject == chunks[name].slug
    assert ([each.name for each in chunks[name].aliases], chunks[name].canon_level) == ([alias], "myth")


def test_a_players_site_comes_back_as_what_they_know(vale, run, tmp_path):
    run("export", "--to", "html", "--players", "--out", tmp_path / "site")
    assert run("import", tmp_path / "site", "-w", tmp_path / "again").status == 0
    assert set(Store(tmp_path / "again").catalog.by_slug) == {"thornhollow-town", "mira-vane-character", "vale-map-map"}


def test_a_csv_cell_cannot_run_as_a_formula_and_still_comes_back(make_world, make_chunk, round_trip, tmp_path):
    summaries = {"Alder": "=SUM(A1) is carved here.", "Birch": "'@ marks the door.", "Cedar": "+1 to all who rest."}
    make_world(*(make_chunk(name, summary=summary) for name, summary in summaries.items()))
    assert {name: chunk.summary for name, chunk in round_trip("csv").items()} == summaries
    with open(tmp_path / "csv/Locations.csv", encoding="utf-8-sig", newline="") as table:
        assert [row["Summary"] for row in csv.DictReader(table)] == [f"'{text}" for text in summaries.values()]


def test_an_export_says_what_it_left_out(vale, run, tmp_path):
    left_out = run("export", "--to", "csv", "--out", tmp_path / "csv", "--json").json["leftOut"]
    assert left_out == {"fact citations": 4, "disproven facts": 1, "pictures": 1, "pins": 2, "links in text": 1}


def test_a_lorebook_may_be_named_as_a_file_but_not_over_someone_elses(vale, run, tmp_path):
    for _ in range(2):
        assert run("export", "--to", "lorebook", "--out", tmp_path / "book.json").status == 0
    entries = json.loads((tmp_path / "book.json").read_bytes())["entries"].values()
    assert {entry["disable"] for entry in entries if "mugglers" in entry["content"]} == {True}
    (tmp_path / "mine.json").write_text("{}")
    assert run("export", "--to", "lorebook", "--out", tmp_path / "mine.json").status == 2
    assert (tmp_path / "mine.json").read_text() == "{}"


@pytest.mark.parametrize("to", EXPORTERS)
def test_awkward_names_and_paths_stay_inside_the_folder(make_world, make_chunk, run, tmp_path, snapshot, to):
    names = ["../../up", "CON", "a:b*?", "Ash", "ASH", "index", "長" * 90]
    chunks = [make_chunk(name, slug=f"c{at}-town", image="Media/../../private.png") for at, name in enumerate(names)]
    make_world(*chunks)
    (tmp_path / "private.png").write_text("private")
    assert len(run("export", "--to", to, "--out", tmp_path / "out", "--json").json["published"]) == len(names)
    files = snapshot(tmp_path / "out")
    assert {path.name for path in tmp_path.iterdir()} == {"world", "out", "private.png"}
    assert len({path.lower() for path in files}) == len(files)
    assert not any(set(path) & set(':*?"<>|') or content == b"private" for path, content in files.items())


def test_imported_html_comes_out_as_text(make_world, make_chunk, run, tmp_path):
    text = "<script>alert(1)</script> [x](javascript:alert(1)) ![far](https://example.org/a.png) 10<sup>th</sup>"
    make_world(make_chunk("<b>Inn</b>", slug="inn-town", passages=[Passage(text)]))
    run("export", "--to", "html", "--out", tmp_path / "site")
    page = (tmp_path / "site/locations/b-inn-b.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)" in page
    assert "10<sup>th</sup>" in page
    assert not any(live in page for live in ("<b>Inn", '"javascript:', "<img"))


def test_a_drawing_keeps_its_shapes_and_loses_its_script():
    drawing = b"""<svg xmlns="http://www.w3.org/2000/svg" onload="a()"><script>a()</script><foreignObject/>
        <a href="javascript:a()"><set attributeName="href" to="javascript:a()"/><rect fill="url(#g)"/></a></svg>"""
    assert b"a()" not in inert_svg(drawing)
    assert b'<rect fill="url(#g)"/>' in inert_svg(drawing)
    assert inert_svg(b"<html/>") is None


def test_an_export_may_be_one_file_and_leaves_its_namesakes_alone(vale, run, tmp_path):
    for to, name in (("craft", "vale.zip"), ("lorebook", "vale.json"), ("cypher", "vale.cypher")):
        assert run("export", "--to", to, "--out", tmp_path / name).status == 0
    assert (tmp_path / "vale.cypher").read_text(encoding="utf-8").startswith("CREATE NODE TABLE")
    assert run("export", "--to", "craft", "--out", tmp_path / "vale.zip", "--json").json["unchanged"] == 1
    assert run("import", tmp_path / "vale.zip", "-w", tmp_path / "again", "--json").json["created"] == len(vale.catalog)


@pytest.mark.parametrize("command", [["wiki"], *(["export", "--to", to] for to in ("html", "obsidian", "foundry"))])
def test_a_tiff_is_shown_as_a_jpeg(imported, run, tmp_path, snapshot, command):
    Image.new("RGB", (60, 40), "tan").save(tiff := io.BytesIO(), "TIFF")
    imported({"People/Bram.md": "Bram is a miller.\n\n![[bram.tiff]]", "bram.tiff": tiff.getvalue()})
    assert run(*command, "--out", tmp_path / "out").err == ""
    files = snapshot(tmp_path / "out")
    (path,) = (path for path in files if path.startswith("Media/"))
    assert Image.open(io.BytesIO(files[path])).format == "JPEG"
    assert any(path.encode() in content for name, content in files.items() if name.endswith(("md", "html", "log")))


def test_a_picture_that_cannot_be_shown_is_named_with_the_cause(make_world, make_chunk, write_files, run, tmp_path):
    images = {"Alder": "Media/gone.png", "Birch": "Media/cut.tif", "Cedar": "Media/text.svg", "Dun": "Media/page.html"}
    store = make_world(*(make_chunk(name, image=image) for name, image in images.items()))
    write_files(store.root, {"Media/cut.tif": b"II*", "Media/text.svg": "no drawing", "Media/page.html": "<p>"})
    warnings = run("export", "--to", "html", "--out", tmp_path / "site", "--json").json["warnings"]
    assert [text.partition(" was left out, because ")[0] for text in warnings] == [
        f"{n}: {p}" for n, p in images.items()
    ]
    assert warnings[0].endswith("the file is missing.")


@pytest.mark.parametrize("command", [["wiki"], ["export", "--to", "obsidian"]])
def test_output_may_not_land_in_a_source(imported, run, tmp_path, world_dir, command):
    imported({"People/Bram.md": "Bram is a miller."})
    refused = run(*command, "--out", tmp_path / "input/copy")
    assert refused.status == 2 and 'lies in the source "input"' in refused.err
    assert not (tmp_path / "input/copy").exists()
    assert run(*command, "--out", world_dir / "copy").status == 0


def test_short_lines_stay_lines_and_a_wrapped_paragraph_runs_on(make_world, make_chunk, run, tmp_path):
    wrapped = "The road climbs from the ford through three miles of birch and\nends at the gate."
    make_world(make_chunk("Dun", passages=[Passage(f"Nan, clerk\nCol, mayor\n\n{wrapped}")]))
    run("export", "--to", "html", "--out", tmp_path / "site")
    page = (tmp_path / "site/locations/dun.html").read_text(encoding="utf-8")
    assert "Nan, clerk<br>\nCol, mayor" in page and wrapped in page
