import io

import pytest
from PIL import Image, ImageDraw, ImageFont

from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.ingest.atomizers.atomizer import Context, KnownName
from lorefold.ingest.atomizers.maps import split
from lorefold.ingest.document import Document, Mark
from lorefold.ingest.files.ocr import lettering_in, ocr_available
from lorefold.ingest.tool_entry import Lettering
from lorefold.world.templates.template_files import core_types


def atomized(*marks, known=None):
    chart, context = (
        Document("Vale", marks=list(marks)),
        Context(Lexicon(built_in_packs(), core_types()), known=known or {}),
    )
    return split(chart, context).records, chart.pins, context.notices


def test_tokens_and_unlabelled_marks_make_no_places():
    places, pins, _ = atomized(Mark("Goblin", 0.1, 0.1, kind="token"), Mark("", 0.2, 0.2))
    assert (places, [pin.ref for pin in pins]) == ([], [None, None])


def test_a_river_labelled_twice_is_one_place_and_two_distant_inns_are_two():
    places, _, _ = atomized(*(Mark(name, x, 0.5) for name in ("Ashen River", "Wayside Inn") for x in (0.1, 0.9)))
    assert [place.name for place in places] == ["Ashen River", "Wayside Inn", "Wayside Inn"]


def test_a_mark_far_off_the_map_is_reported_and_keeps_its_pin():
    _, pins, notices = atomized(Mark("Wickford", 0.5, 0.5), Mark("Gull Reef", 7, 0.5))
    assert (pins[1].x, [notice.code for notice in notices]) == (None, ["pin-off-map"])


def test_a_reading_snaps_to_a_known_place_and_another_doubtful_one_is_withheld():
    known = {"thornhollow": [KnownName("Thornhollow", "Thornhollow", "location")]}
    read = (Mark(text, 0.5, 0.5, confidence=0.6) for text in ("Thornhol1ow", "Wlckfrd"))
    places, _, _ = atomized(*read, Mark("Thornhallow", 0.1, 0.1), known=known)
    held = {place.name: bool(place.withheld) for place in places}
    assert held == {"Thornhollow": False, "Wlckfrd": True, "Thornhallow": False}


def test_stray_portraits_are_skipped_and_a_map_without_ocr_is_kept(run, tmp_path, write_files, png, monkeypatch):
    monkeypatch.setattr("lorefold.ingest.readers.maps.pictures.reader.ocr_available", lambda: False)
    files = {f"art/face{n}.png": png(20 + n, 20) for n in range(4)} | {"Maps/vale.png": png(90, 60)}
    outcome = run("import", write_files(tmp_path / "in", files))
    assert "1 imported, 4 skipped" in outcome.out
    assert "ocr extra" in outcome.out + outcome.err


def test_a_picture_over_the_pixel_limit_fails_before_it_is_decoded(run, tmp_path, write_files, png, monkeypatch):
    monkeypatch.setenv("LOREFOLD_MAX_MEGAPIXELS", "1")
    outcome = run("import", write_files(tmp_path / "in", {"map.png": png(1500, 1000)}), "--json")
    assert "LOREFOLD_MAX_MEGAPIXELS" in outcome.json["items"][0]["reason"]


@pytest.mark.skipif(not ocr_available(), reason="needs the ocr extra")
def test_printed_names_become_places_but_title_key_and_scale_do_not(imported, pins_of):
    picture, stream = Image.new("RGB", (2000, 700), "ivory"), io.BytesIO()
    writing = [("The Ashen Vale", 400, 60, 64), ("Kiln", 500, 330, 30), ("Abbey", 500, 366, 30)]
    writing += [("Thornhollow", 1600, 350, 30), ("Legend", 120, 540, 30), ("Town", 120, 590, 30)]
    for text, x, y, size in [*writing, ("20 miles", 1700, 650, 30)]:
        ImageDraw.Draw(picture).text((x, y), text, "black", ImageFont.load_default(size), anchor="mm")
    picture.save(stream, "PNG")
    chunks = imported({"scan.png": stream.getvalue()})
    assert set(chunks) == {"The Ashen Vale", "Kiln Abbey", "Thornhollow"}
    assert pins_of(chunks)["Thornhollow"] == pytest.approx((0.8, 0.5), abs=0.02)


def test_a_shaky_reading_that_spells_plain_words_is_kept_without_its_stray_accents():
    places, _, _ = atomized(*(Mark(text, 0.5, 0.5, confidence=0.85) for text in ("Wiðow's Ferry", "Kvörðal")))
    assert {place.name: bool(place.withheld) for place in places} == {"Widow's Ferry": False, "Kvörðal": True}


def test_pins_fit_a_photo_that_the_camera_turned(imported, pins_of):
    tags, stream = Image.Exif(), io.BytesIO()
    tags[0x0112] = 6
    Image.new("RGB", (600, 300), "ivory").save(stream, "JPEG", exif=tags)
    chunks = imported({"Hills map.jpg": stream.getvalue(), "Hills map.csv": "Name,X,Y\nKestrel Gap,150,240\n"})
    assert pins_of(chunks) == {"Kestrel Gap": (0.5, 0.4)}


@pytest.mark.skipif(not ocr_available(), reason="needs the ocr extra")
def test_a_large_picture_is_read_in_tiles_and_a_name_on_a_seam_comes_once(png):
    picture, stream = Image.new("RGB", (3600, 400), "ivory"), io.BytesIO()
    for text, x in (("Wickford", 300), ("Thornhollow", 1800), ("Gull Reef", 3300)):
        ImageDraw.Draw(picture).text((x, 200), text, "black", ImageFont.load_default(30), anchor="mm")
    picture.save(stream, "PNG")
    found = sorted(((box.bounds[0] + box.bounds[2]) / 2, box.text) for box in lettering_in(stream.getvalue()))
    assert [(round(x, -2), text) for x, text in found] == [
        (300, "Wickford"),
        (1800, "Thornhollow"),
        (3300, "Gull Reef"),
    ]
    assert lettering_in(png(2400, 1800)) == []


def test_a_head_count_is_no_place_and_scattered_letters_are_withheld():
    places, _, _ = atomized(*(Lettering(text, 0.5, 0.5, confidence=0.95) for text in ("Pop. 260", "R T H", "Orm")))
    assert {place.name: bool(place.withheld) for place in places} == {"R T H": True, "Orm": False}


@pytest.mark.skipif(not ocr_available(), reason="needs the ocr extra")
def test_a_name_that_runs_up_the_side_is_read():
    picture, stream = Image.new("RGB", (500, 200), "ivory"), io.BytesIO()
    ImageDraw.Draw(picture).text((250, 100), "Thornhollow", "black", ImageFont.load_default(30), anchor="mm")
    picture.rotate(90, expand=True).save(stream, "PNG")
    assert [box.text for box in lettering_in(stream.getvalue())] == ["Thornhollow"]
