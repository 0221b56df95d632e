"""Bytes to text, however they were saved."""

from __future__ import annotations

import codecs
import re
import unicodedata
import zlib

from lorefold.ingest.limits import FILE_MB, MEGABYTE, InputError, check_swelling

GZIP_MAGIC = b"\x1f\x8b"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVED_AS = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac_roman", "cp932", "gb18030", "big5", "cp949"]
_SAMPLE_BYTES = 50_000
_WESTERN_BIAS = 1.3
_PADDING_OR_COLOUR = re.compile(r"\0+|\x1b\[[\d;]*m")
_UTF8_RUN = re.compile(r"[^\0-\x7f\udc80-\udcff]+")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
# What the wrong code page makes of a word: another script, a sign or a capital within it.
_GARBLED = re.compile(r"\ufffd|[a-z][Ͱ-ӿÀ-ÞŒŠŽŸ]|[Ͱ-ӿ][a-z]|[A-Za-z][¡-¬®-³¸-¿ˆ˜†‡‰ƒÀ-ÞŒŠŽŸ][a-z]")


def decode(content: bytes) -> str:
    """The text, with LF line ends, composed accents and ordinary spaces, and without invisible leavings."""
    try:
        text = content.decode(_unicode_form(content))
    except UnicodeDecodeError:
        text = _legacy_text(content)
    if not text.isascii():
        # Tools that join or re-save files leave byte-order marks in mid-text too.
        text = unicodedata.normalize("NFC", text.replace("\ufeff", "").replace("\xa0", " "))
    if "\0" in text or "\x1b" in text:
        text = _PADDING_OR_COLOUR.sub("", text)
    return _with_line_feeds(text)


def decode_start(content: bytes) -> str:
    """The first bytes of a file as text that is good enough to tell its format by."""
    text = content.decode(_unicode_form(content), "ignore")
    return _with_line_feeds(text).replace("\xa0", " ")


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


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


def _unicode_form(content: bytes) -> str:
    start = content[:200]
    if start.isascii() and 0 not in start:
        return "utf-8"
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8-sig"


def _legacy_text(content: bytes) -> str:
    mixed = content.decode("utf-8", "surrogateescape")
    if len(_UTF8_RUN.findall(mixed)) > 2 * len(_STRAY_BYTE.findall(mixed)):  # UTF-8 with a paste or a cut in it
        return _STRAY_BYTE.sub(lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", "replace"), mixed)
    from chardet import detect_all

    sample = b"\n".join(line for line in content.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    guesses = detect_all(sample, ignore_threshold=True, include_encodings=_SAVED_AS, compat_names=False)
    odds = {guess["encoding"] or "cp1252": guess["confidence"] for guess in guesses}
    # Short Western text fits many code pages about equally well, and Windows' own is by far the likeliest.
    odds["cp1252"] = odds.get("cp1252", 0) * _WESTERN_BIAS
    return content.decode(max(odds, key=lambda page: (_reads_cleanly(sample, page), odds[page])), "replace")


def _reads_cleanly(sample: bytes, page: str) -> bool:
    return 10 * len(_GARBLED.findall(sample.decode(page, "replace"))) < sum(byte > 0x7F for byte in sample)
