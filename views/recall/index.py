"""The search index: a cache of each chunk's terms, so that recall need not read the chunks to rank them.

Each audience has its own, built from what that audience may see. It is checked against the files on every use.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from lorefold.views.audience.audience import Audience
from lorefold.views.recall.terms import terms_in
from lorefold.views.statements import Statement, statements_of
from lorefold.world.chunk import Chunk
from lorefold.world.disk.scratch import make_scratch
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import PROVENANCE, SCRATCH

T = TypeVar("T")

_VERSION = 6  # raise it when a chunk's terms would come out differently
_WAIT_SECONDS = 30
_SCHEMA = """
CREATE TABLE IF NOT EXISTS state (fingerprint TEXT);
CREATE TABLE IF NOT EXISTS chunks (id INTEGER PRIMARY KEY, slug TEXT, name TEXT, stamp TEXT);
CREATE TABLE IF NOT EXISTS names (key TEXT, id INTEGER, PRIMARY KEY (key, id)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS names_by_id ON names (id);
CREATE VIRTUAL TABLE IF NOT EXISTS zones USING fts5(
    slug UNINDEXED, names, tags, summary, facts, text, hearsay, former, secrets, tokenize = ascii
);
CREATE VIRTUAL TABLE IF NOT EXISTS vocabulary USING fts5vocab(zones, row);
"""
_RANK = "bm25(0, 6, 3, 2, 1.5, 1, 1, 0.5, 1)"


class Zones(NamedTuple):
    """A chunk's terms by where they stand: one line for each name or statement."""

    slug: str
    names: str
    tags: str
    summary: str
    facts: str
    text: str
    hearsay: str
    former: str
    secrets: str


class SearchIndex:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def count(self, term: str) -> int:
        """The number of chunks that hold the term."""
        row = self._database.execute("SELECT doc FROM vocabulary WHERE term = ?", (term,)).fetchone()
        return int(row[0]) if row else 0

    def completions(self, start: str, limit: int) -> list[str]:
        """The commonest terms that begin so."""
        query = "SELECT term FROM vocabulary WHERE term >= ? AND term < ? ORDER BY doc DESC, term LIMIT ?"
        return [term for (term,) in self._database.execute(query, (start, start + "\U0010ffff", limit))]

    def name_terms(self, initial: str) -> list[str]:
        """The terms with this first letter that stand in some name."""
        rows = self._database.execute("SELECT key FROM names WHERE instr(' ' || key, ?)", (f" {initial}",))
        return sorted({term for (key,) in rows for term in key.split() if term.startswith(initial)})

    def stand_together(self, terms: list[str]) -> bool:
        query = f"NEAR({' '.join(map(_quoted, terms))}, {len(terms) + 2})"
        return bool(self._database.execute("SELECT 1 FROM zones(?) LIMIT 1", (query,)).fetchone())

    def named(self, key: str, limit: int) -> list[Zones]:
        query = "SELECT zones.* FROM names JOIN zones ON zones.rowid = id WHERE key = ? ORDER BY slug LIMIT ?"
        return [Zones(*row) for row in self._database.execute(query, (key, limit))]

    def matching(self, terms: Iterable[str]) -> Iterator[tuple[Zones, float]]:
        """Chunks that hold any of the terms, best first, with their BM25 scores."""
        query = "SELECT *, rank FROM zones WHERE zones MATCH ? AND rank MATCH ? ORDER BY rank, slug"
        with closing(self._database.execute(query, (" OR ".join(map(_quoted, terms)), _RANK))) as rows:
            yield from ((Zones(*row[:-1]), -row[-1]) for row in rows)


def with_index(audience: Audience, use: Callable[[SearchIndex], T]) -> T:
    """Calls `use` with an index that is up to date. A damaged cache is rebuilt, and one that cannot be kept is not."""
    path = audience.store.root / SCRATCH / f"search-{audience.key}-{_VERSION}.sqlite"
    for _ in range(2):
        try:
            make_scratch(audience.store.root)
            return _use(path, audience, use)
        except LorefoldError:  # the folder is a link
            break
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                break
            with suppress(OSError):
                path.unlink()
    return _use(":memory:", audience, use)


def _use(path: Path | str, audience: Audience, use: Callable[[SearchIndex], T]) -> T:
    with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as database:
        database.executescript(_SCHEMA)
        fingerprint = audience.fingerprint
        if database.execute("SELECT fingerprint FROM state").fetchone() != (fingerprint,):
            database.execute("BEGIN IMMEDIATE")
            _refresh(database, audience)
            database.execute("DELETE FROM state")
            database.execute("INSERT INTO state VALUES (?)", (fingerprint,))
            database.execute("COMMIT")
        return use(SearchIndex(database))


def _refresh(database: sqlite3.Connection, audience: Audience) -> None:
    cards = audience.cards
    wanted = {slug: audience.stamp(slug) for slug in cards}
    held = {slug: (row, name, stamp) for row, slug, name, stamp in database.execute("SELECT * FROM chunks")}
    stale = {slug for slug, (_, _, stamp) in held.items() if wanted.get(slug) != stamp} | (wanted.keys() - held.keys())
    # A chunk's terms include the names of those it links to, so it goes stale when they come, go or are renamed.
    renamed = {slug for slug in stale if slug not in held or slug not in cards or held[slug][1] != cards[slug].name}
    if renamed:
        stale.update(slug for slug, card in cards.items() if not renamed.isdisjoint(card.links))
    rows = [held[slug][:1] for slug in stale if slug in held]
    for table, key in (("chunks", "id"), ("names", "id"), ("zones", "rowid")):
        database.executemany(f"DELETE FROM {table} WHERE {key} = ?", rows)
    for slug in sorted(stale & cards.keys()):
        name, zones = _entry(audience, slug)
        _insert(database, name, wanted[slug], zones)


def _entry(audience: Audience, slug: str) -> tuple[str, Zones]:
    chunk = audience.chunk(slug)
    return chunk.name, _zones(slug, chunk, statements_of(audience, chunk))


def _insert(database: sqlite3.Connection, name: str, stamp: str, zones: Zones) -> None:
    row = database.execute("INSERT INTO chunks VALUES (NULL, ?, ?, ?)", (zones.slug, name, stamp)).lastrowid
    database.execute(f"INSERT INTO zones (rowid, {', '.join(Zones._fields)}) VALUES (?{', ?' * 9})", (row, *zones))
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?)", [(key, row) for key in zones.names.split("\n")])


def _zones(slug: str, chunk: Chunk, statements: list[Statement]) -> Zones:
    lines: dict[str, list[str]] = {zone: [] for zone in Zones._fields[1:]}
    lines["names"] = [chunk.name, *(alias.name for alias in chunk.aliases)]
    lines["tags"] = [" ".join([chunk.type, chunk.era, *(tag for tag in chunk.tags if tag != PROVENANCE)])]
    lines["former"] = [chunk.retired]
    lines["text"] = [*dict.fromkeys(statement.section for statement in statements), *(pin.label for pin in chunk.pins)]
    for statement in statements:
        lines[_zone_of(statement)].append(statement.text)
    terms = {zone: [" ".join(terms_in(line)) for line in texts if line] for zone, texts in lines.items()}
    terms["names"] = [name.removeprefix("the ") for name in terms["names"]]
    return Zones(slug, *("\n".join(zone) for zone in terms.values()))


def _zone_of(statement: Statement) -> str:
    if statement.status in ("hearsay", "disputed", "disproven"):
        return "former" if statement.status == "disproven" else "hearsay"
    if statement.secret:
        return "secrets"
    return {"summary": "summary", "passage": "text"}.get(statement.kind, "facts")


def _quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'
