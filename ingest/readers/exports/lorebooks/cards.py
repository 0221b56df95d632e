"""Character cards, which are often a PNG portrait with their JSON in a text chunk."""

from __future__ import annotations

import base64
import binascii

from lorefold.ingest.items import Item
from lorefold.ingest.limits import FILE_MB, MEGABYTE
from lorefold.ingest.readers.json_value import JsonValue

_PNG = b"\x89PNG\r\n\x1a\n"
_KEYWORDS = (b"ccv3", b"chara", b"naidata")  # the newest first


def data_in_picture(item: Item) -> JsonValue:
    """Steps from chunk to chunk, so a plain picture costs no more than a few seeks."""
    found: dict[bytes, bytes] = {}
    if item.head.startswith(_PNG):
        with open(item.file, "rb") as stream:
            stream.seek(len(_PNG))
            while len(header := stream.read(8)) == 8 and header[4:] != b"IEND":
                size = int.from_bytes(header[:4])
                if header[4:] == b"tEXt" and size < FILE_MB.value * MEGABYTE:
                    keyword, _, text = stream.read(size).partition(b"\0")
                    found[keyword.lower()] = text
                    size = 0
                stream.seek(size + 4, 1)
    try:
        encoded = next((found[keyword] for keyword in _KEYWORDS if keyword in found), b"")
        return JsonValue(base64.b64decode(encoded).decode(errors="replace")).parsed
    except binascii.Error:
        return JsonValue()
