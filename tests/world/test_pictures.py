import io
import random

import pytest
from PIL import Image

from lorefold.world.pictures import PictureError, for_browser, reduced_copy, upright_size


@pytest.fixture
def noise():
    return Image.frombytes("RGB", (30, 20), random.Random(1).randbytes(1800)).resize((120, 80))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "P", "1"])
def test_a_png_read_in_strips_equals_one_read_whole(tmp_path, monkeypatch, noise, mode):
    monkeypatch.setattr("lorefold.world.pictures._STRIP_PIXELS", 1500)
    noise.convert(mode).save(tmp_path / "map.png")
    assert reduced_copy(tmp_path / "map.png", 60).tobytes() == noise.convert(mode).convert("RGB").reduce(2).tobytes()


def test_a_picture_that_is_cut_short_is_refused(tmp_path, noise):
    noise.save(tmp_path / "map.png")
    (tmp_path / "map.png").write_bytes((tmp_path / "map.png").read_bytes()[:2000])
    with pytest.raises(PictureError):
        reduced_copy(tmp_path / "map.png", 60)


def saved(picture, format, orientation=1):
    tags, stream = Image.Exif(), io.BytesIO()
    tags[0x0112] = orientation
    picture.save(stream, format, exif=tags)
    return stream.getvalue()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_picture_that_the_camera_turned_stands_upright(format):
    stored = Image.new("RGB", (600, 300), "white")
    stored.paste("black", (0, 0, 100, 100))  # turned clockwise, this is the top right
    content = saved(stored, format, orientation=6)
    shown = Image.open(io.BytesIO(for_browser(content).content))
    assert upright_size(content) == shown.size == (300, 600)
    assert max(shown.getpixel((280, 20))) < 30 < min(shown.getpixel((20, 20)))
    assert shown.getexif().get(0x0112, 1) == 1


def test_a_browser_gets_a_png_as_it_is_and_a_tiff_as_a_copy(noise):
    png = saved(noise, "PNG")
    assert for_browser(png) == (png, ".png", (120, 80))
    assert Image.open(io.BytesIO(for_browser(saved(noise, "TIFF")).content)).format == "JPEG"


def test_damaged_tags_do_not_cost_the_picture(noise):
    noise.save(stream := io.BytesIO(), "PNG", exif=b"Exif\0\0not a table of tags")
    assert upright_size(stream.getvalue()) == (120, 80)
