"""Pictures as people see them: upright, in a format that a browser shows, and never held whole if they are huge."""

from __future__ import annotations

import io
import math
import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from lorefold.world.errors import LorefoldError

if TYPE_CHECKING:
    from PIL.Image import Image

_STRIP_PIXELS = 4_000_000
_WHOLE_PIXELS = 300_000_000  # the most that is decoded at once, for a format that cannot be read in strips
_PNG_SIGNATURE_BYTES = 8
_BYTES_PER_PIXEL = {"L": 1, "P": 1, "LA": 2, "RGB": 3, "RGBA": 4}
_PAPER = (255, 255, 255)
_BROWSER_SIDE = 8192
_BROWSER_SUFFIXES = {"JPEG": ".jpg", "MPO": ".jpg", "PNG": ".png", "GIF": ".gif", "WEBP": ".webp", "AVIF": ".avif"}
ORIENTATION = 0x0112  # the EXIF tag
_ON_ITS_SIDE = (5, 6, 7, 8)

PictureFile = str | os.PathLike[str] | bytes  # a path, or the content itself


class PictureError(LorefoldError):
    """A picture is damaged, or in a format that cannot be drawn."""


class BrowserPicture(NamedTuple):
    content: bytes
    suffix: str
    size: tuple[int, int]


@contextmanager
def open_picture(file: PictureFile) -> Iterator[Image]:
    """The picture with only its header read. The caller decides what size is too much."""
    from PIL import Image, UnidentifiedImageError

    limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        with _opened(file) as stream, Image.open(stream) as picture:
            yield picture
    except UnidentifiedImageError:
        raise PictureError("it is not a picture in a format that can be read") from None
    except (OSError, ValueError, SyntaxError, struct.error, zlib.error) as error:
        raise PictureError(f"the picture cannot be read ({getattr(error, 'strerror', None) or error})") from None
    finally:
        Image.MAX_IMAGE_PIXELS = limit


def upright_size(file: PictureFile) -> tuple[int, int]:
    """Its width and height as it is shown, from the header alone."""
    with open_picture(file) as picture:
        return (picture.height, picture.width) if _orientation(picture) in _ON_ITS_SIDE else picture.size


def for_browser(content: bytes) -> BrowserPicture:
    """A raster picture as it is, or a JPEG copy of one that is turned, huge, or in a format such as TIFF."""
    with open_picture(content) as picture:
        suffix = _BROWSER_SUFFIXES.get(picture.format or "")
        if suffix and max(picture.size) <= _BROWSER_SIDE and _orientation(picture) == 1:
            return BrowserPicture(content, suffix, picture.size)
    copy = reduced_copy(content, _BROWSER_SIDE)
    copy.save(saved := io.BytesIO(), "JPEG", quality=90)
    return BrowserPicture(saved.getvalue(), ".jpg", copy.size)


def reduced_copy(file: PictureFile, longest_side: int) -> Image:
    """Upright, in RGB and at most `longest_side` pixels each way. JPEG and plain PNG are never decoded whole."""
    from PIL import Image, ImageOps

    with open_picture(file) as picture:
        orientation = _orientation(picture)
        scale = min(1.0, longest_side / max(picture.size))
        size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
        picture.draft("RGB", size)
        factor = max(1, max(picture.size) // longest_side)
        reduced = Image.new("RGB", (math.ceil(picture.width / factor), math.ceil(picture.height / factor)), _PAPER)
        rows = max(1, _STRIP_PIXELS // picture.width // factor) * factor
        for index, strip in enumerate(_strips(picture, file, rows)):
            small = strip.convert("RGBA").reduce(factor)
            reduced.paste(small, (0, index * rows // factor), small)
    reduced = reduced.resize(size, Image.Resampling.LANCZOS)
    reduced.getexif()[ORIENTATION] = orientation
    ImageOps.exif_transpose(reduced, in_place=True)
    return reduced


def _opened(file: PictureFile) -> BinaryIO:
    return io.BytesIO(file) if isinstance(file, bytes) else open(file, "rb")


def _orientation(picture: Image) -> int:
    """Not `getexif`, which decodes a whole PNG. Pillow turns a TIFF by itself."""
    return orientation_in(picture.info.get("exif", b""))


def orientation_in(exif: bytes) -> int:
    from PIL import Image

    tags = Image.Exif()
    with suppress(SyntaxError, struct.error):  # a browser also shows a picture whose tags are damaged
        tags.load(exif)
    return tags[ORIENTATION] if tags.get(ORIENTATION) in range(1, 9) else 1


def _strips(picture: Image, file: PictureFile, rows: int) -> Iterator[Image]:
    is_plain_png = picture.format == "PNG" and not picture.info.get("interlace")
    if is_plain_png and picture.mode in _BYTES_PER_PIXEL and picture.tile[0][3] == picture.mode:  # type: ignore[attr-defined]
        with _opened(file) as stream:
            yield from _png_strips(picture, stream, rows)
        return
    if picture.width * picture.height > _WHOLE_PIXELS:
        raise PictureError("the picture is too large to read in this format; save it as a plain PNG or a JPEG")
    for top in range(0, picture.height, rows):
        yield picture.crop((0, top, picture.width, min(top + rows, picture.height)))


def _png_strips(picture: Image, stream: BinaryIO, rows: int) -> Iterator[Image]:
    """Each PNG row is stored as a difference from the one above, so a strip is decoded under that row, unfiltered."""
    from PIL import Image

    width, mode = picture.width, picture.mode
    stride = 1 + width * _BYTES_PER_PIXEL[mode]
    above = bytes(stride)
    left = picture.height
    for filtered in _inflated(stream, stride * rows):
        height = min(left, len(filtered) // stride)
        packed = zlib.compress(above + filtered[: height * stride], 0)
        strip = Image.frombytes(mode, (width, height + 1), packed, "zip", mode)
        above = b"\0" + strip.crop((0, height, width, height + 1)).tobytes()
        if mode == "P" and picture.palette:
            strip.putpalette(picture.palette)
        strip.info = picture.info
        yield strip.crop((0, 1, width, height + 1))
        if not (left := left - height):
            return
    raise PictureError("the picture is cut short")


def _inflated(stream: BinaryIO, size: int) -> Iterator[bytes]:
    """A PNG's image data, `size` bytes at a time."""
    inflater, pending = zlib.decompressobj(), bytearray()
    stream.seek(_PNG_SIGNATURE_BYTES)
    while len(header := stream.read(8)) == 8 and not inflater.eof:
        length, kind = struct.unpack(">I4s", header)
        packed = stream.read(length + 4)[:length]
        while kind == b"IDAT" and (piece := inflater.decompress(packed, size - len(pending))):
            pending += piece
            packed = inflater.unconsumed_tail
            if len(pending) == size:
                yield bytes(pending)
                pending.clear()
    if pending:
        yield bytes(pending)
