"""Takes the notes out of a picture's file, and leaves its pixels as they are.

A generated portrait carries its prompt, which says who the villain is, and a photo says where it was taken.
"""

from __future__ import annotations

import struct
import zlib

from lorefold.world.pictures import ORIENTATION, orientation_in

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_NOTES = (b"tEXt", b"iTXt", b"zTXt", b"caBX")
_JPEG = b"\xff\xd8"
_JPEG_PIXELS = 0xDA
_JPEG_NOTES = {0xE1, *range(0xE3, 0xEE), 0xEF, 0xFE}  # the other application segments tell the colours
_EXIF = b"Exif\0\0"
_WEBP_HEADER = 12
_WEBP_HAS_XMP = 0x04


def without_notes(content: bytes) -> bytes:
    """A PNG, JPEG or WebP without its notes. Anything else is returned as it is."""
    if content.startswith(_PNG):
        return _plain_png(content)
    if content.startswith(_JPEG):
        return _plain_jpeg(content)
    return _plain_webp(content) if content[:4] + content[8:_WEBP_HEADER] == b"RIFFWEBP" else content


def _plain_png(png: bytes) -> bytes:
    kept, start = [_PNG], len(_PNG)
    while start < len(png):
        kind, end = png[start + 4 : start + 8], start + 12 + int.from_bytes(png[start : start + 4], "big")
        if kind == b"eXIf":
            body = kind + _orientation_alone(png[start + 8 : end - 4])
            kept.append(struct.pack(">I", len(body) - len(kind)) + body + struct.pack(">I", zlib.crc32(body)))
        elif kind not in _PNG_NOTES:
            kept.append(png[start:end])
        start = end
    return b"".join(kept)


def _plain_jpeg(jpeg: bytes) -> bytes:
    kept, start = [_JPEG], len(_JPEG)
    while start + 4 <= len(jpeg) and jpeg[start] == 0xFF and (kind := jpeg[start + 1]) != _JPEG_PIXELS:
        end = start + 1 if kind == 0xFF else start + 2 + int.from_bytes(jpeg[start + 2 : start + 4], "big")
        if jpeg.startswith(_EXIF, start + 4):
            body = _EXIF + _orientation_alone(jpeg[start + 4 : end])
            kept.append(jpeg[start : start + 2] + struct.pack(">H", len(body) + 2) + body)
        elif kind not in _JPEG_NOTES:
            kept.append(jpeg[start:end])
        start = end
    return b"".join([*kept, jpeg[start:]])


def _plain_webp(webp: bytes) -> bytes:
    kept, start = [b"WEBP"], _WEBP_HEADER
    while start < len(webp):
        kind, size = webp[start : start + 4], int.from_bytes(webp[start + 4 : start + 8], "little")
        body = webp[start + 8 : start + 8 + size]
        if kind == b"EXIF":
            body = _orientation_alone(body)
        elif kind == b"VP8X" and body:
            body = bytes([body[0] & ~_WEBP_HAS_XMP]) + body[1:]
        if kind not in (b"XMP ", b"C2PA"):
            kept.append(kind + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2))
        start += 8 + size + size % 2
    return b"RIFF" + struct.pack("<I", sum(map(len, kept))) + b"".join(kept)


def _orientation_alone(exif: bytes) -> bytes:
    """The one tag that a browser needs, to stand a photo upright."""
    from PIL.Image import Exif

    kept = Exif()
    kept[ORIENTATION] = orientation_in(exif)
    return kept.tobytes().removeprefix(_EXIF)
