"""The engine's messages as the pages show them: with names for slugs, and without advice for the terminal."""

from __future__ import annotations

import re
from collections.abc import Mapping

from lorefold.world.disk.catalog import Catalog
from lorefold.world.text import sentences

_SLUG = re.compile(r"(?<![\w/`-])\w+(?:-\w+)+(?![\w/`-]|\.\w)")
_IDS = re.compile(r", with the slug \S+| to r-[0-9a-f]+(?=:)|(?<=fact) f-[0-9a-f]+|ingest-[-0-9a-f]+, ")
_COMMAND = re.compile(r"`(?:lorefold |--)")


def with_names(text: str, catalog: Catalog, gone: Mapping[str, str] | None = None) -> str:
    """`gone` names chunks that the catalog no longer has."""

    def name(found: re.Match[str]) -> str:
        card = catalog.by_slug.get(found[0]) or catalog.by_former_slug.get(found[0])
        return card.name if card else (gone or {}).get(found[0], found[0])

    return _SLUG.sub(name, _IDS.sub("", text))


def without_commands(text: str) -> str:
    if not _COMMAND.search(text):
        return text
    parts = [part for sentence in sentences(text) for part in re.split(r"(?<=\.) (?=`)", sentence)]
    return " ".join(part for part in parts if not _COMMAND.search(part)) or text
