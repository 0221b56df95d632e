"""Files as people, old programs and spreadsheets really save them."""

import csv
import io
from fnmatch import fnmatch
from pathlib import Path

import openpyxl
import pytest

from lorefold.ingest.files.decoding import decode
from lorefold.world.store import Store

CASES = Path(__file__).parents[2] / "golden/cases"
SAVED = {
    "cp1252": ["Café", "El señor Núñez vive en Añora. ¿Dónde?", "Città di Niccolò", "Là où l’œil s’égare", "40 km²"],
    "cp1250": ["name;role\nMichał;kowal\nŻaneta;kapłanka\n", "Město leží na řece."],
    "cp1251": ["Мира", "The smith is called Иван Петров."],
    "cp1254": ["Şehir ırmağın yanındadır."],
    "mac_roman": ["Müller ist der Bürgermeister.", "The reeve’s house"],
    "cp932": ["名前,役割\nテロン,鍛冶屋\n"],
    "big5": ["灰燼山谷是一個河谷。"],
}


@pytest.mark.parametrize("page, text", [(page, text) for page, texts in SAVED.items() for text in texts])
def test_short_text_in_an_old_code_page_is_read_right(page, text):
    assert decode(text.encode(page)) == text


def test_an_accent_far_into_a_file_is_read_right():
    text = "A plain line.\n" * 30_000 + "Město leží na řece."
    assert decode(text.encode("cp1250")) == text


def test_invisible_differences_are_evened_out():
    assert decode("\x1b[32mZoe\u0308\xa0Vane\x1b[0m\0\r".encode()) == "Zoë Vane\n"


def test_utf8_typed_into_rtf_is_read_as_utf8(imported):
    chunks = imported({"Dun.rtf": r"{\rtf1\ansi\ansicpg1252 Dun is a town with a café, Мира and 🐉.\par}"})
    assert chunks["Dun"].summary == "Dun is a town with a café, Мира and 🐉."


@pytest.mark.parametrize(
    "table",
    [
        'label,x,y\nDun,0,0\nWick,"1,000.5",10\nFen,"2,001",20\n',
        "label,x,y\nDun,0,0\nWick,１０００．５,10\nFen,2001,20\n",
        "My pins;;\n\nlabel;x;y\nDun;0;0\nWick;1.000,5;10\nFen;2.001;20\nTotal;3001,5;30\n",
        "sep=|\nLABEL|X|Y\nDun|0|0\n<b>Wick</b>|1 000.5|10\nLABEL|X|Y\nFen|2 001|20\n",
    ],
)
def test_a_pin_table_gives_the_same_pins_however_it_is_spelt(imported, table):
    (chart,) = [chunk for chunk in imported({"map.csv": table}).values() if chunk.type == "map"]
    assert [(pin.label, pin.x) for pin in chart.pins] == [("Dun", 0), ("Wick", 0.5), ("Fen", 1)]


def test_geojson_may_have_comments_and_trailing_commas(imported):
    feature = '{"properties": {"name": "Dun"}, "geometry": {"type": "Point", "coordinates": [1, 2]}},'
    assert "Dun" in imported({"a.geojson": f'// by hand\n{{"type": "FeatureCollection", "features": [{feature}]}}'})


def test_an_instance_file_may_be_pasted_with_its_fence_and_no_break_spaces(imported):
    assert "Gannet" in imported({"a.yaml": "```yaml\ntemplate:\xa0vehicle\ninstances:\n  - name: Gannet\n```\n"})


def saved_again(case, name, change):
    """The files of a golden case, with the one of this name changed."""
    folder = CASES / case / "input"
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    (path,) = (path for path in files if fnmatch(path, name))
    return files, files | {path: change(files[path].decode())}


def with_semicolons(text):
    csv.writer(saved := io.StringIO(), delimiter=";").writerows(csv.reader(io.StringIO(text)))
    return saved.getvalue()


@pytest.mark.parametrize(
    "case, name, change",
    [
        ("exports/notion", "NPCs*.csv", with_semicolons),
        ("exports/craft", "Wickford.location.md", lambda text: text.replace("\n", " \n")),
        ("exports/foundry-world", "data/journal.db", lambda text: f"a damaged line\n{text}"),
        ("maps/image-map", "vale.html", lambda text: text.encode("utf-16")),
        ("documents/odt", "*.fodt", lambda text: text.encode("utf-8-sig")),
    ],
)
def test_a_file_that_was_saved_again_gives_the_same_things(run, tmp_path, write_files, case, name, change):
    def things(files, folder):
        run("import", write_files(folder / "in", files), "-w", folder / "world")
        chunks = (file.chunk for file in Store(folder / "world").files())
        return {chunk.slug: (chunk.summary, chunk.fields, [fact.text for fact in chunk.facts]) for chunk in chunks}

    files, changed = saved_again(case, name, change)
    assert things(changed, tmp_path / "changed") == things(files, tmp_path / "original") != {}


def test_accents_that_stand_apart_are_joined_in_documents_and_workbooks(imported):
    book = openpyxl.Workbook()
    for row in (["Name", "Role"], ["Zoe\u0308 Vane", "reeve"], ["Bram Oakes", "miller"]):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    chunks = imported({"People.xlsx": saved.getvalue(), "Dun.rtf": r"{\rtf1 Dun is a town with a cafe\u769?.\par}"})
    assert "Zo\xeb Vane" in chunks and chunks["Dun"].summary == "Dun is a town with a caf\xe9."


def test_a_slip_in_a_hand_written_chunk_fails_that_file_alone(run, tmp_path, write_files, world_dir):
    slips = {
        "Dun": "canonLevel: establishe",
        "Fen": "keyFacts: [{text: It floods., status: maybe}]",
        "Wick": "keyFacts: [{text: It floods., status: hearsay}]",
    }
    files = {f"{n}.yaml": f"schema: 1\ntype: location\nname: {n}\nslug: {n}-town\n{slip}" for n, slip in slips.items()}
    dun, fen, _ = run("import", write_files(tmp_path / "in", files), "--json").json["items"]
    assert "`canonLevel: establishe` should be" in dun["reason"] and "`status: maybe` should be" in fen["reason"]
    (wick,) = (file.chunk for file in Store(world_dir).files())
    assert (wick.name, wick.facts[0].status) == ("Wick", "hearsay")
