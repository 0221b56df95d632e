"""The LZ-String compression, in its base64 form, which Obsidian's Excalidraw plug-in saves its scenes in."""

from __future__ import annotations

import string
from itertools import islice

from lorefold.ingest.limits import InputError, check_swelling

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_BITS = {digit: f"{value:06b}" for value, digit in enumerate(_DIGITS)}
_NEW_BYTE, _NEW_UNIT, _END = range(3)


def decompress(packed: str) -> str:
    """It is LZW over UTF-16 units, whose codes grow wider with the dictionary and are stored low bit first."""
    bits = iter("".join(_BITS.get(digit, "") for digit in packed))

    def number(width: int) -> int:
        digits = "".join(islice(bits, width))
        if len(digits) < width:
            raise InputError("its compressed drawing is cut short")
        return int(digits[::-1], 2)

    known = [""] * 3
    parts: list[str] = []
    size = 0
    while (code := number(len(known).bit_length())) != _END:
        if code in (_NEW_BYTE, _NEW_UNIT):
            known.append(chr(number(8 if code == _NEW_BYTE else 16)))
            code = len(known) - 1
        if code > len(known) or (code == len(known) and not parts):
            raise InputError("its compressed drawing is damaged")
        part = known[code] if code < len(known) else parts[-1] + parts[-1][0]
        if parts:
            known.append(parts[-1] + part[0])
        parts.append(part)
        size += len(part)
        if len(parts) % 1024 == 0:
            check_swelling(size, len(packed))
    return "".join(parts).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
