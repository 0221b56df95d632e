"""Gives every file of an export its due: read, skipped or failed, and why."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.reader import Bundle
from lorefold.mappers.draft import Notice
from lorefold.world.layout import PICTURE_SUFFIXES

_WRITING = frozenset({".pdf", ".docx", ".odt", ".rtf", ".epub", ".md", ".txt", ".csv", ".xlsx", ".ods", ".map"})
_PACKAGING = re.compile(r"readme|licen[cs]e|copying|change[-_ ]?log|contributing|credits|ogl\b|orc[-_ ]licen", re.I)


def is_packaging(item: Item) -> bool:
    """A licence, read-me or change log."""
    return item.suffix in ("", ".md", ".txt") and bool(_PACKAGING.match(item.stem))


def own_files(tree: Tree, root: str) -> list[Item]:
    """All that is under an export's root, less any documents that the game master keeps there too."""
    return [item for item in tree.under(root) if item.suffix not in _WRITING or is_packaging(item)]


def json_files(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if item.suffix == ".json"]


@contextmanager
def reading_file(reading: Reading, item: Item) -> Iterator[None]:
    """A file that cannot be read fails alone."""
    try:
        yield
    except InputError as error:
        reading.failed[item.path] = str(error)
    except RecursionError:
        reading.failed[item.path] = "it is nested too deeply"


@contextmanager
def reading_entry(reading: Reading, item: Item, where: str) -> Iterator[None]:
    """An entry that cannot be read is reported, and the rest of its file goes on."""
    try:
        yield
    except (InputError, RecursionError) as error:
        cause = error if isinstance(error, InputError) else "it is nested too deeply"
        reading.notices.append(Notice("damaged-entry", item.path, f"{where} was left out: {cause}"))


def account_for_rest(reading: Reading, bundle: Bundle, tree: Tree, tool: str) -> Reading:
    """Gives a reason to each file that has yielded nothing."""
    settled = {document.item for document in reading.documents} | reading.failed.keys() | reading.skipped.keys()
    for item in bundle.items:
        if item.path in settled or item.path in tree.used:
            continue
        if item.suffix not in PICTURE_SUFFIXES:
            reason = "a licence or read-me" if is_packaging(item) else f"{tool}'s own machinery, with no campaign text"
            reading.skipped[item.path] = reason
        else:
            reading.skipped[item.path] = f"a picture that no {tool} entry shows"
    return reading
