"""All readers: the built-in families, and any that another package offers through an entry point."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from types import ModuleType

from lorefold.ingest.readers.reader import BundleReader, FenceReader, FileReader, Reader
from lorefold.world.errors import LorefoldError

ENTRY_POINT_GROUP = "lorefold.readers"
_FAMILIES = (
    "boards",
    "apps",
    "pandoc",
    "exports",
    "maps",
    "statblocks",
    "transcripts",
    "documents",
    "tables",
    "notes",
    "unclaimed",
)


@cache
def all_readers() -> list[Reader]:
    """In the order in which they are asked. At equal rank, another package's reader goes first."""
    built_in = [reader for family in _families() for reader in family.READERS]
    return sorted([*_plugged_in(), *built_in], key=lambda reader: reader.rank)


@cache
def fence_readers() -> dict[str, FenceReader]:
    return {language: read for family in _families() for language, read in getattr(family, "FENCES", {}).items()}


def _families() -> list[ModuleType]:
    return [import_module(f"lorefold.ingest.readers.{family}") for family in _FAMILIES]


def _plugged_in() -> list[Reader]:
    readers = []
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            reader = entry.load()
        except Exception as error:
            raise LorefoldError(f"The reader plug-in {entry.name} ({entry.value}) did not load: {error}") from error
        if not isinstance(reader, FileReader | BundleReader):
            raise LorefoldError(f"The reader plug-in {entry.name} ({entry.value}) is no FileReader or BundleReader.")
        readers.append(reader)
    return readers
