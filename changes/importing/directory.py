"""What one source calls its things: by id, by file, by name and by alias."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.ledger.entries import ID, ITEM, NAME, PAGE, LedgerEntry, file_stem
from lorefold.changes.ledger.ledger import Ledger
from lorefold.world.names import name_key


class Target(NamedTuple):
    """A slug, and the item of this source that gave it. The slug is empty for a thing that was left out."""

    slug: str
    item: str = ""


class Directory:
    """The things that are arriving come first, and then those that the ledger has from unchanged items."""

    def __init__(self, ledger: Ledger, source: str, placed: list[Incoming], left_out: list[Incoming]) -> None:
        self._ledger = ledger
        self._source = source
        self._superseded = {arrival.last for arrival in placed}
        self._has_past = ledger.knows(source)
        self._arriving: dict[tuple[str, str], list[Target]] = {}
        self._arriving_pages: dict[str, list[Target]] = {}  # by file stem
        self._found: dict[tuple[str, str], list[Target]] = {}
        self._aliases: dict[tuple[str, bool], list[Target]] = {}
        self._items: set[str] = set()
        self._in_item: dict[str, dict[str, list[Target]]] = {}
        self._stems: dict[str, dict[str, list[Target]]] = {}
        for arrival in (*placed, *left_out):
            self._list(arrival)

    def with_id(self, source_id: str) -> list[Target]:
        return self._under(ID, source_id)

    def named(self, key: str) -> list[Target]:
        return self._under(NAME, key)

    def named_in(self, item: str, key: str) -> list[Target]:
        if key not in self._in_item:
            by_item = self._in_item[key] = {}
            for target in self.named(key):
                by_item.setdefault(target.item, []).append(target)
        return self._in_item[key].get(item, [])

    def also_called(self, key: str, secret: bool = False) -> list[Target]:
        return self._aliases.get((key, secret), [])

    def pages(self, stem: str) -> list[Target]:
        """Those whose files have this `file_stem`."""
        if not self._has_past:
            return self._arriving_pages.get(stem, [])
        return self._by_stem(name_key(stem)).get(stem, [])

    def pages_spelt_like(self, stem: str) -> list[Target]:
        return next(reversed(self._by_stem(name_key(stem)).values()), [])

    def is_page(self, target: Target) -> bool:
        return target in self.pages(file_stem(target.item))

    def gives_anything(self, item: str) -> bool:
        return item in self._items or bool(self._standing(ITEM, item))

    def _by_stem(self, key: str) -> dict[str, list[Target]]:
        """The pages whose stems have this `name_key`."""
        if key not in self._stems:
            stems = self._arriving_stems.get(key, ())
            by_stem = self._stems[key] = {stem: list(self._arriving_pages[stem]) for stem in stems}
            for entry in self._standing(PAGE, key):
                by_stem.setdefault(file_stem(entry.item), []).append(Target(entry.slug, entry.item))
        return self._stems[key]

    @cached_property
    def _arriving_stems(self) -> dict[str, list[str]]:
        stems: dict[str, list[str]] = {}
        for stem in self._arriving_pages:
            stems.setdefault(name_key(stem), []).append(stem)
        return stems

    def _list(self, arrival: Incoming) -> None:
        candidate = arrival.candidate
        target = Target(arrival.slug or (arrival.last.slug if arrival.last else ""), arrival.item)
        self._items.add(arrival.item)
        self._arriving.setdefault((NAME, name_key(candidate.chunk.name)), []).append(target)
        if candidate.is_page and arrival.owner is None:
            self._arriving_pages.setdefault(file_stem(arrival.item), []).append(target)
        for each in filter(None, (candidate.source_id, *candidate.other_ids)):
            self._arriving.setdefault((ID, each), []).append(target)
        for alias in candidate.chunk.aliases:
            self._aliases.setdefault((name_key(alias.name), alias.secret), []).append(target)

    def _under(self, kind: str, value: str) -> list[Target]:
        if not self._has_past:
            return self._arriving.get((kind, value), [])
        if (kind, value) not in self._found:
            standing = [Target(entry.slug, entry.item) for entry in self._standing(kind, value)]
            self._found[kind, value] = self._arriving.get((kind, value), []) + standing
        return self._found[kind, value]

    def _standing(self, kind: str, value: str) -> list[LedgerEntry]:
        return [entry for entry in self._ledger.find(self._source, kind + value) if entry not in self._superseded]
