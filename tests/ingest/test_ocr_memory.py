import io

import pytest
from PIL import Image

from lorefold.ingest.files import ocr


@pytest.fixture
def readings(monkeypatch):
    """The pictures that were given to the engine."""
    seen = []
    monkeypatch.setattr(ocr, "find_spec", lambda module: True)
    label = ocr.TextBox("Kestrel Gap", 0.99, ((10, 10), (200, 10), (200, 40), (10, 40)))
    monkeypatch.setattr(ocr, "_lines_in", lambda content: seen.append(content) or [label])
    return seen


@pytest.fixture
def maps(tmp_path, write_files):
    Image.new("RGB", (1600, 1200), "tan").save(picture := io.BytesIO(), "PNG")
    return write_files(tmp_path / "in", dict.fromkeys(["Maps/Vale map.png", "Maps/Old map.png"], picture.getvalue()))


def test_the_same_bytes_are_read_once(run, maps, readings):
    run("import", maps)
    (maps / "Maps/Old map.png").rename(maps / "Maps/Hill map.png")
    run("sync", "--reread")
    assert len(readings) == 1


def test_a_source_remembers_no_ocr_until_it_is_lifted(run, maps, readings):
    run("import", maps, "--no-ocr")
    run("sync", "--reread")
    assert not readings
    run("sync", "--ocr")
    assert readings
