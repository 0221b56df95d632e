"""One chunk's file: its bytes in, and its bytes out."""

from __future__ import annotations

import codecs
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from lorefold.world.chunk import Chunk
from lorefold.world.digest import digest
from lorefold.world.disk.codec import chunk_from_data, chunk_to_data
from lorefold.world.disk.conflicts import conflict_line
from lorefold.world.errors import ConflictMarkers, LorefoldError, YamlError
from lorefold.world.yaml.outline import Outline
from lorefold.world.yaml.read import load_yaml
from lorefold.world.yaml.write import dump_yaml


@dataclass(frozen=True)
class ChunkFile:
    """A chunk as it was read. Do not edit `chunk`: edit a `copy_chunk` of it."""

    path: str
    content: bytes
    chunk: Chunk

    @property
    def stem(self) -> str:
        return stem_in(self.path)

    @cached_property
    def digest(self) -> str:
        return digest(self.content)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.content.decode("utf-8-sig"))


def stem_in(path: str) -> str:
    """`<Subject>-<tag>`, as the file name spells it."""
    return path.rpartition("/")[2].rsplit(".", 2)[0]


def slug_in(path: str) -> str:
    """The slug that a file of this name should have."""
    return stem_in(path).lower()


def parse_chunk(path: str, content: bytes) -> ChunkFile:
    """Raises YamlError, ChunkError or SchemaTooNew."""
    try:
        text = content.decode()
    except UnicodeDecodeError as error:
        raise YamlError("not UTF-8 text; save it as UTF-8", content.count(b"\n", 0, error.start) + 1) from None
    if line := conflict_line(content):
        raise ConflictMarkers("git left conflict markers here", line)
    return ChunkFile(path, content, chunk_from_data(load_yaml(text)))


def render_chunk(chunk: Chunk, before: ChunkFile | None = None) -> bytes:
    """The bytes to store for `chunk`, keeping the comments, order and untouched lines of the file that it replaces."""
    if before is not None and before.chunk == chunk:
        return before.content
    data = chunk_to_data(chunk)
    if before is not None and (edited := _edit_by_lines(before, data)):
        return edited
    return dump_yaml(data).encode()


def _edit_by_lines(before: ChunkFile, new: dict[str, object]) -> bytes | None:
    """None if the file is just as lorefold would write it, so that there is nothing to keep."""
    old = chunk_to_data(before.chunk)
    if dump_yaml(old).encode() == before.content:
        return None
    from lorefold.world.yaml.edit import edited_texts

    intended = chunk_from_data(new)
    mark = codecs.BOM_UTF8 if before.content.startswith(codecs.BOM_UTF8) else b""
    line_end = "\r\n" if b"\r\n" in before.content else "\n"
    for text in edited_texts("\n".join(before.outline.lines), old, new):
        content = mark + text.replace("\n", line_end).encode()
        with suppress(LorefoldError):
            if parse_chunk(before.path, content).chunk == intended:
                return content
    return None
