"""Input that would take all memory or time is refused with its cause, and the file beside it still goes in."""

import gzip
import io
import json
import re
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import openpyxl
import pytest
from lxml import etree

from lorefold.ingest import limits

ROOT = Path(__file__).parents[3]
CAPPED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
from lorefold.cli.main import main
sys.exit(main())
"""
LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 11))
OFFICE = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
PADDING = b" " * (20 << 20)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def with_part(package, name, content):
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        return zipped({part: archive.read(part) for part in archive.namelist()} | {name: content})


def xlsx(sheet):
    openpyxl.Workbook().save(blank := io.BytesIO())
    return with_part(blank.getvalue(), "xl/worksheets/sheet1.xml", sheet)


def open_document(kind, content):
    return zipped({"mimetype": f"application/vnd.oasis.opendocument.{kind}", "content.xml": content})


def packages(xml):
    word = (ROOT / "sample_imports/documents/Kiln Abbey.docx").read_bytes()
    yield "docx", with_part(word, "word/document.xml", xml)
    yield "odt", open_document("text", xml)
    yield "ods", open_document("spreadsheet", xml)
    yield "epub", zipped({"mimetype": "application/epub+zip", "META-INF/container.xml": xml})


def xml_files(doctype, body):
    yield from packages(f"{doctype}<a>{body}</a>")
    yield "map.svg", f"{doctype}<svg><text>{body}</text></svg>"
    yield "wiki.xml", f"{doctype}<mediawiki><page><title>{body}</title></page></mediawiki>"
    yield "club.xml", f"{doctype}<compendium><monster><name>{body}</name></monster></compendium>"
    yield "wxx", gzip.compress(f'{doctype}<map type="WORLD">{body}</map>'.encode())


def png_of(side):
    def part(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return b"\x89PNG\r\n\x1a\n" + part(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)) + part(b"IDAT", b"")


def swelling():
    yield from packages(PADDING)
    yield "xlsx", xlsx(PADDING)
    yield "zip", zipped({"a.md": PADDING})
    yield "wxx", gzip.compress(b'<map type="WORLD">' + PADDING)
    yield "xml.gz", gzip.compress(b"<mediawiki>" + b"<a/>" * (5 << 20))


def deep():
    yield from xml_files("", "<g>" * 5000 + "</g>" * 5000)
    yield "json", "[" * 100_000 + "]" * 100_000
    yield "yaml", "a: " + "[" * 100_000 + "]" * 100_000
    yield "html", "<html>" + "<div>" * 5000 + "Mira is a reeve."


def wide():
    cell = '<table:table-cell table:number-columns-repeated="1000000"><text:p>a</text:p></table:table-cell>'
    yield (
        "ods",
        open_document(
            "spreadsheet", f"<a {OFFICE}><table:table><table:table-row>{cell}</table:table-row></table:table></a>"
        ),
    )
    yield "xlsx", xlsx('<worksheet><sheetData><row><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>')
    yield "csv", "Name" + ",a" * 100_000
    yield "md", "|a" * 10_000 + "|\n|-|-|\n" + "|a|b|\n" * 1000
    yield "html", "<html><table>" + '<tr><td colspan="60" rowspan="9999">a</td><td>b</td></tr>' * 1000


def aliases():
    yield "yaml", "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
    yield "long.yaml", f"a: &a {'word ' * 200_000}\nb: [{'*a,' * 5000}]\n"


def nested_zips():
    packed = zipped({"a.md": "Deep."})
    for _ in range(6):
        packed = zipped({"inner.zip": packed})
    yield "zip", packed


def cut_short():
    for kind, package in [*packages("<a/>"), ("xlsx", xlsx("<a/>")), ("zip", zipped({"a.md": "Cut."}))]:
        yield kind, package[:-30]
    yield "wxx", gzip.compress(b'<map type="WORLD"><labels/></map>')[:-4]
    yield "pdf", (ROOT / "sample_imports/documents/Bargemans-Almanac.pdf").read_bytes()[:600]


def unfinished():
    yield "json", '[{"name": "Gannet"'
    yield "geojson", '{"type": "FeatureCollection", "features": ['
    yield "yaml", "ships: [Gannet"
    yield "club.xml", "<compendium><monster>"
    yield "map.svg", "<svg><text>Saltmere"


CAUSES = {
    "laughs": (lambda: xml_files(f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]>', "&e10;"), "entities expand without end"),
    "swelling": (swelling, "LOREFOLD_MAX_ARCHIVE_RATIO"),
    "deep": (deep, "nested (too deeply|more than)"),
    "wide": (wide, "LOREFOLD_MAX_(CELLS|COLUMNS)"),
    "aliases": (aliases, "aliases expand without end"),
    "nested": (nested_zips, "LOREFOLD_MAX_ARCHIVE_DEPTH"),
    "cut": (cut_short, "cut short|damaged"),
    "unfinished": (unfinished, r"line \d"),
    "huge": (lambda: [("map.png", png_of(90_000))], "LOREFOLD_MAX_MEGAPIXELS"),
    "climbing": (lambda: [("zip", zipped({"C:\\out.md": "Out."}))], "climbs out"),
    "unbounded": (lambda: [("zip", zipped({"a.md": "Packed."}, zipfile.ZIP_BZIP2))], "unusual method"),
    "endless": (lambda: [("json", f'[{{"name": "Gannet", "crew": {"9" * 5000}}}]')], "thousands of digits"),
}


@pytest.fixture(scope="module")
def reported(tmp_path_factory):
    """All the bad files and one good one, imported by one process with 2 GB of memory. Each item by its file's name."""
    folder = tmp_path_factory.mktemp("bad")
    files = {f"{cause}.{suffix}": content for cause, (make, _) in CAUSES.items() for suffix, content in make()}
    for name, content in {**files, "Mira.md": "Mira is a reeve."}.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    command = [sys.executable, "-c", CAPPED, "import", folder, "--json", "--jobs", "1", "-w", folder / "world"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 1, done.stderr
    items = {item["path"].partition("/")[0]: item for item in json.loads(done.stdout)["items"]}
    assert set(items) == {*files, "Mira.md"}
    return items


@pytest.mark.parametrize("cause", CAUSES)
def test_each_is_refused_with_its_cause(reported, cause):
    if cause == "deep" and etree.LIBXML_VERSION < (2, 12):
        pytest.skip("the older libxml2 in lxml's Windows wheel reads any depth unharmed")
    items = [item for name, item in reported.items() if name.startswith(f"{cause}.")]
    assert [i for i in items if i["status"] != "failed" or not re.search(CAUSES[cause][1], i["reason"])] == []


def test_the_good_file_goes_in(reported):
    assert reported["Mira.md"]["status"] == "imported"


def test_no_xml_reader_opens_a_file_that_an_entity_names(run, tmp_path, write_files, world_dir, snapshot):
    private = write_files(tmp_path, {"private.txt": "Swordfish"}) / "private.txt"
    files = xml_files(f'<!DOCTYPE a [<!ENTITY e SYSTEM "{private.as_uri()}">]>', "Gannet &e;")
    outcome = run("import", write_files(tmp_path / "in", {"Mira.md": "A reeve."} | {f"a.{s}": c for s, c in files}))
    assert outcome.status == 1 and "Swordfish" not in outcome.out
    assert not any(b"Swordfish" in content for content in snapshot(world_dir).values())


def test_a_damaged_file_in_an_export_makes_no_news_the_second_time(run, tmp_path, write_files, world_dir, snapshot):
    article = {
        "id": "a1",
        "title": "Saltmere",
        "entityClass": "Settlement",
        "templateType": "settlement",
        "content": "A port.",
    }
    files = {"articles/Settlement-Saltmere-a1.json": json.dumps(article), "articles/Person-Odile-b2.json": '{"id'}
    folder = write_files(tmp_path / "in", files)
    first = run("import", folder, "--json").json
    assert {(item["format"], item["status"]) for item in first["items"]} == {
        ("worldanvil", "imported"),
        ("worldanvil", "failed"),
    }
    before = snapshot(world_dir)
    assert run("import", folder).status == 1
    assert snapshot(world_dir) == before


@pytest.mark.parametrize("records, key", [("History/*.jsonl", "number"), ("Ledger/*/claims-*.jsonl", "ingest")])
def test_a_record_with_a_value_of_the_wrong_kind_is_called_damaged(imported, run, world_dir, records, key):
    imported({"Mira.md": "Mira is a reeve."})
    (file,) = (world_dir / "Ontology-Engine").glob(records)
    file.write_bytes(json.dumps({**json.loads(file.read_bytes()), key: {"a": 1}}).encode())
    outcome = run("undo")
    assert outcome.status == 2 and "damaged" in outcome.err


def test_a_record_that_bears_another_id_than_its_file_is_called_damaged(imported, run, world_dir):
    imported({"Mira.md": "Mira is a reeve."})
    (file,) = (world_dir / "Ontology-Engine").glob("History/*.jsonl")
    file.write_bytes(json.dumps({**json.loads(file.read_bytes()), "id": "ingest-2026-01-16-0000"}).encode())
    outcome = run("undo")
    assert outcome.status == 2 and "damaged" in outcome.err


def test_the_manual_lists_every_limit_with_its_default():
    rows = re.findall(r"^\| `(LOREFOLD_\w+)` \| ([\d,]+) \|", (ROOT / "docs/safety.md").read_text("utf-8"), re.M)
    stated = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    assert dict(rows) == {limit.variable: f"{limit.default:,}" for limit in stated}
