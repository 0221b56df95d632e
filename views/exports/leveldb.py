"""A new LevelDB database, as the three files that it has before anything opens it."""

from __future__ import annotations

from collections.abc import Mapping

_BLOCK, _HEADER = 32768, 7
_WHOLE, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_PUT = b"\x01"
# The manifest's tagged values: how keys sort, which log holds the data, the next file's number, the last sequence.
_MANIFEST = b"\x01\x1aleveldb.BytewiseComparator" + b"\x02\x02" + b"\x03\x03" + b"\x04\x00"


def database_files(values: Mapping[str, bytes]) -> dict[str, bytes]:
    batch = (1).to_bytes(8, "little") + len(values).to_bytes(4, "little")
    batch += b"".join(_PUT + _sized(key.encode()) + _sized(value) for key, value in values.items())
    return {"CURRENT": b"MANIFEST-000001\n", "MANIFEST-000001": _log(_MANIFEST), "000002.log": _log(batch)}


def _sized(content: bytes) -> bytes:
    size, digits = len(content), bytearray()
    while size > 0x7F:
        digits.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes([*digits, size]) + content


def _log(record: bytes) -> bytes:
    """A log of one record, cut to fit its blocks."""
    room = _BLOCK - _HEADER
    pieces = [record[start : start + room] for start in range(0, len(record), room)]
    kinds = [_WHOLE] if len(pieces) == 1 else [_FIRST, *[_MIDDLE] * (len(pieces) - 2), _LAST]
    return b"".join(
        _checksum(bytes([kind]) + piece) + len(piece).to_bytes(2, "little") + bytes([kind]) + piece
        for kind, piece in zip(kinds, pieces, strict=True)
    )


def _checksum(content: bytes) -> bytes:
    """LevelDB's masked CRC-32C is the one that a Snappy stream gives its first frame."""
    import cramjam

    return bytes(cramjam.snappy.compress(content))[14:18]
