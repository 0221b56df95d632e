"""The ledger: which item claimed which value, in which ingest. It is the base of every three-way merge."""

from __future__ import annotations

import json
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claim_files import ClaimFile, mark_of
from lorefold.changes.ledger.claims import WEAK, claims_of
from lorefold.changes.ledger.entries import (
    ITEM,
    SLUG,
    LedgerEntry,
    entry_of,
    follow_moves,
    record_of,
    yields_of,
)
from lorefold.changes.ledger.records import (
    LEDGER,
    by_shard,
    damaged,
    line_of,
    read_records,
    shard_names,
    shard_paths,
    sorted_text,
    to_bytes,
    write_text,
)
from lorefold.changes.ledger.sources import ledger_folder
from lorefold.world.disk.catalog import Catalog
from lorefold.world.names import slug_key
from lorefold.world.store import Store

_CLAIM_SHARDS = 16
_ROWS_A_FILE = 1 << 32


@dataclass(slots=True)
class _Account:
    """One source's part of the ledger."""

    name: str
    entries: dict[LedgerEntry, None] = field(default_factory=dict)
    unread: dict[int, ClaimFile] = field(default_factory=dict)  # by each file's number in the whole ledger
    by_handle: dict[str, list[LedgerEntry]] = field(default_factory=dict)
    unlisted: list[LedgerEntry] = field(default_factory=list)  # those not yet in `by_handle`
    touched: set[str] = field(default_factory=set)  # the items whose entries have come, gone or moved


class Ledger:
    """Every source's entries, with each slug brought up to date through renames and successors.

    Claims are most of its bulk, so an entry's are parsed only when it is opened; `find` hands out closed ones. Only
    the entries that are asked for are parsed at all.
    """

    def __init__(self, store: Store, staying: Container[str] = ()) -> None:
        """The slugs in `staying` are not followed to their successors."""
        self._store = store
        self._accounts: dict[str, _Account] = {}
        self._by_slug: dict[str, list[LedgerEntry]] = {}
        self._spellings: dict[str, set[str]] = {}  # the slugs that differ from their keys
        self._closed: dict[LedgerEntry, str] = {}  # each with its line
        self._ranks: dict[LedgerEntry, int] = {}
        self._with_unread: list[_Account] = []
        self._moves = {old: new for old, new in slug_moves(store.catalog).items() if old not in staying}
        self._file_numbers = count()
        for name in store.names_in(LEDGER):
            try:
                self._read(f"{LEDGER}/{name}")
            except (KeyError, TypeError, AttributeError):
                raise damaged(f"{LEDGER}/{name}") from None
        self._next_rank = count(next(self._file_numbers) * _ROWS_A_FILE)
        for slug in self._moves:
            self._fetch(self._with_unread, SLUG + slug_key(slug))

    def __iter__(self) -> Iterator[LedgerEntry]:
        return (entry for source in list(self._accounts) for entry in self.of_source(source))

    def knows(self, source: str) -> bool:
        account = self._accounts.get(source)
        return account is not None and bool(account.entries or account.unread)

    def find(self, source: str, handle: str) -> list[LedgerEntry]:
        """A source's entries that had this among their `handles` when first sought, to be read for all but claims."""
        if (account := self._accounts.get(source)) is None:
            return []
        self._fetch([account], handle)
        for entry in account.unlisted:
            for each in entry.handles:
                account.by_handle.setdefault(each, []).append(entry)
        account.unlisted.clear()
        return self.in_order({entry for entry in account.by_handle.get(handle, ()) if entry in account.entries})

    def in_order(self, entries: Iterable[LedgerEntry]) -> list[LedgerEntry]:
        return sorted(entries, key=self._ranks.__getitem__)

    def opened(self, entry: LedgerEntry) -> LedgerEntry:
        """The entry with its claims, ready to be changed."""
        if (line := self._closed.pop(entry, None)) is not None:
            try:
                whole = entry_of(entry.source, json.loads(line))
            except (ValueError, TypeError, AttributeError):
                raise damaged(ledger_folder(entry.source)) from None
            entry.claims, entry.since = whole.claims, whole.since
            follow_moves(entry, self._moves)
        return entry

    def close(self, entry: LedgerEntry) -> None:
        """Puts its claims away as a line, which takes a fifth of the memory."""
        self._closed[entry] = line_of(record_of(entry))
        entry.claims = {}

    def of_source(self, source: str) -> list[LedgerEntry]:
        account = self._account(source)
        self._take_all(account)
        return list(map(self.opened, self.in_order(account.entries)))

    def on(self, slug: str) -> list[LedgerEntry]:
        """The entries that claim something of this chunk."""
        if self._with_unread:
            self._fetch(self._with_unread, SLUG + slug_key(slug))
        entries = self._by_slug.get(slug)
        return list(map(self.opened, self.in_order(entries))) if entries else []

    def claims_slug(self, key: str) -> bool:
        """Whether an entry is on a slug with this `slug_key`."""
        if self._with_unread:
            self._fetch(self._with_unread, SLUG + key)
        return any(map(self._by_slug.get, (key, *self._spellings.get(key, ()))))

    def yields(self, source: str, items: set[str]) -> dict[str, list[str]]:
        """The slugs that each item now gives: of these, and of those whose entries have come, gone or moved."""
        account = self._account(source)
        items = (items | account.touched) - {""}
        for item in items if account.unread else ():
            self._fetch([account], ITEM + item)
        given = yields_of(entry for entry in account.entries if entry.item in items)
        return {item: given.get(item, []) for item in items}

    def add(self, entry: LedgerEntry) -> None:
        account = self._account(entry.source)
        account.touched.add(entry.item)
        self._file(account, entry, next(self._next_rank))

    def remove(self, entry: LedgerEntry) -> None:
        account = self._accounts[entry.source]
        account.touched.add(entry.item)
        del account.entries[entry]
        self._by_slug[entry.slug].remove(entry)

    def save(self, editor: Editor, source: str) -> None:
        account = self._account(source)
        unread = {file.path: file for file in account.unread.values()}
        shards = by_shard(ledger_folder(source), "claims", _CLAIM_SHARDS, ((e.key, e) for e in account.entries))
        for path, entries in shards.items():
            lines = [self._closed.get(entry) or line_of(record_of(entry)) for entry in entries]
            file = unread.get(path)
            if not file or sorted(lines) != sorted(map(file.line, file.taken)):
                lines += [file.lines[row] for row in file.rest()] if file else []
                write_text(editor, path, to_bytes(sorted_text(lines)) or None)

    def _account(self, source: str) -> _Account:
        if source not in self._accounts:
            self._accounts[source] = _Account(source)
        return self._accounts[source]

    def _read(self, folder: str) -> None:
        if (head := next(read_records(self._store, f"{folder}/source.jsonl"), None)) is None:
            return
        account = self._account(head["name"])
        own_paths = shard_names(ledger_folder(account.name), "claims", _CLAIM_SHARDS)
        for path, number in zip(shard_paths(self._store, folder, "claims"), self._file_numbers, strict=False):
            file = ClaimFile(self._store, account.name, path)
            if file.is_tidy and path in own_paths:
                account.unread[number] = file
            else:  # it is read whole, so that the next save tidies it
                self._take(account, number, file, file.rest())
        if account.unread:
            self._with_unread.append(account)

    def _fetch(self, accounts: list[_Account], handle: str) -> None:
        mark = mark_of(handle)
        for account in accounts:
            for number, file in account.unread.items():
                if rows := file.rows_under(mark):
                    self._take(account, number, file, rows)

    def _take_all(self, account: _Account) -> None:
        while account.unread:
            number, file = account.unread.popitem()
            self._take(account, number, file, file.rest())

    def _take(self, account: _Account, number: int, file: ClaimFile, rows: list[int]) -> None:
        file.taken.update(rows)
        found = zip(rows, file.entries_at(rows), strict=True)
        self._admit(account, ((number * _ROWS_A_FILE + row, entry, file.line(row)) for row, entry in found))

    def _admit(self, account: _Account, found: Iterable[tuple[int, LedgerEntry, str]]) -> None:
        """Takes in entries of one file, each with its rank and its line."""
        seen: dict[str, LedgerEntry] = {}
        for rank, entry, line in found:
            self._closed[entry] = line
            if (twin := seen.setdefault(entry.key, entry)) is entry:
                if entry.slug in self._moves:
                    account.touched.add(self.opened(entry).item)
                self._file(account, entry, rank)
            else:  # git keeps both lines where two clones changed one entry; the chunk may hold either's values
                self._unite(self.opened(twin), self.opened(entry))

    def _unite(self, twin: LedgerEntry, entry: LedgerEntry) -> None:
        held = claims_of(self._store.chunk(twin.slug)) if twin.slug in self._store.catalog.by_slug else {}
        standing = {key: mark for key, mark in twin.claims.items() if held.get(key) == mark.removeprefix(WEAK)}
        twin.claims |= entry.claims | standing
        twin.since |= entry.since

    def _file(self, account: _Account, entry: LedgerEntry, rank: int) -> None:
        account.entries[entry] = None
        account.unlisted.append(entry)
        self._ranks[entry] = rank
        self._by_slug.setdefault(entry.slug, []).append(entry)
        if (key := slug_key(entry.slug)) != entry.slug:
            self._spellings.setdefault(key, set()).add(entry.slug)


def slug_moves(catalog: Catalog) -> dict[str, str]:
    """Each former or superseded slug, and the slug that now stands for it."""
    old = [slug for slug in catalog.by_former_slug if slug not in catalog.by_slug]
    old += [card.slug for card in catalog.where("superseded_by")]
    return {slug: card.slug for slug in old if (card := catalog.follow(slug)) and card.slug != slug}
