"""Bytes to text, however they were saved."""

from __future__ import annotations

import re
import unicodedata
import zlib
from functools import lru_cache

from lorefold.ingest.limits import FILE_MB, MEGABYTE, InputError, check_swelling

GZIP_MAGIC = b"\x1f\x8b"

_SAVED_AS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac_roman", "cp932", "gb18030", "big5", "cp949"),
)
_ASCII_LINES = re.compile(rb"^[\t\r\x1b -~]*+(?:\n|\Z)", re.M)
_PADDING_OR_COLOUR = re.compile(r"\0+|\x1b\[[\d;]*m")


def decode(content: bytes) -> str:
    """The text, with LF line ends, composed accents and ordinary spaces, and without invisible leavings."""
    # It tells a code page by the start of what it is given, so it is given the lines that differ between them.
    telling = b"" if content.isascii() and b"\0" not in content else _ASCII_LINES.sub(b"", content)
    text = content.decode(_encoding_of(telling) if telling else "ascii", "replace")
    if not text.isascii():
        # Tools that join or re-save files leave byte-order marks in mid-text too.
        text = unicodedata.normalize("NFC", text.replace("\ufeff", "").replace("\xa0", " "))
    if "\0" in text or "\x1b" in text:
        text = _PADDING_OR_COLOUR.sub("", text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


@lru_cache(maxsize=4)  # several readers may ask in turn
def _encoding_of(lines: bytes) -> str:
    from chardet import detect

    found = detect(lines, max_bytes=len(lines) + 1, include_encodings=_SAVED_AS, compat_names=False)
    return found["encoding"] or "utf-8"


def gunzip(content: bytes) -> bytes:
    """The content, unpacked if it is gzip."""
    if not content.startswith(GZIP_MAGIC):
        return content
    stream = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        unpacked = stream.decompress(content, FILE_MB.value * MEGABYTE + 1)
    except zlib.error as error:
        raise InputError(f"its compressed data is damaged ({error})") from None
    FILE_MB.check(len(unpacked) / MEGABYTE)
    check_swelling(len(unpacked), len(content))
    if not stream.eof:
        raise InputError("its compressed data is cut short")
    return unpacked


def gunzip_start(head: bytes) -> bytes:
    """As much of the start as is needed to tell the format; nothing if it is damaged."""
    if not head.startswith(GZIP_MAGIC):
        return head
    try:
        return zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(head, len(head) * 4)
    except zlib.error:
        return b""
