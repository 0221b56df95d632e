"""An entry of the ledger, and the record that stores it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress
from operator import attrgetter

from lorefold.changes.ledger.claims import POINTS_AT, WEAK, Claims
from lorefold.changes.ledger.records import Record, damaged, parse_records
from lorefold.world.names import name_key, slug_key

# The kinds of handle. A slug or a name follows as its key, and a page as the `name_key` of its `file_stem`.
SLUG, ITEM, NAME, PAGE, ID, GONE = "slug ", "item ", "name ", "page ", "id ", "gone"


@dataclass(slots=True, eq=False)
class LedgerEntry:
    """What one item said of one thing. A stub's entry has no item."""

    source: str
    item: str
    slug: str
    name: str
    ingest: str = ""  # the one that first made it
    source_id: str = ""
    other_ids: list[str] = field(default_factory=list)
    is_page: bool = False
    is_cluster: bool = False
    is_stub: bool = False  # the item names the thing and does not describe it
    is_pin: bool = False  # the item is a map that shows it
    shape: str = ""
    section: str = ""
    repeat: int = 0  # tells apart entries that are alike in all else of their `key`
    spot: str = ""
    row: str = ""  # in a long list, a hash of all that its row says
    citation: str = ""  # how its facts and passages name their source
    gone: bool = False  # the source no longer has it
    typed: list[str] = field(default_factory=list)  # the evidence for its type
    why: list[str] = field(default_factory=list)  # the evidence that it is a thing at all
    rivals: list[str] = field(default_factory=list)  # if its type is a guess, the others that it may well be
    matched: str = ""  # why it joined a chunk, or was kept apart from a namesake
    claims: Claims = field(default_factory=dict)
    since: dict[str, str] = field(default_factory=dict)  # claim -> ingest, for claims that a later ingest made

    @property
    def key(self) -> str:
        return f"{self.item}\n{self.slug}\n{self.source_id}\n{self.name}\n{self.section}" + "\n" * self.repeat

    @property
    def is_mention(self) -> bool:
        # The first release had no `is_stub`, and marked a stub's name as a guess.
        return self.is_stub or not self.item or self.claims.get("name", "").startswith(WEAK)

    @property
    def handles(self) -> list[str]:
        """What it can be found by."""
        handles = [SLUG + slug_key(self.slug), ITEM + self.item, NAME + name_key(self.name)]
        if self.is_page:
            handles.append(PAGE + name_key(file_stem(self.item)))
        if self.source_id or self.other_ids:
            handles += [ID + each for each in dict.fromkeys((self.source_id, *self.other_ids)) if each]
        return [*handles, GONE] if self.gone else handles

    def ingest_of(self, claim: str) -> str:
        return self.since.get(claim, self.ingest)


_STORED = LedgerEntry.__slots__[1:]
_stored_values = attrgetter(*_STORED)


def yields_of(entries: Iterable[LedgerEntry]) -> dict[str, list[str]]:
    """The slugs that each item gives."""
    slugs: dict[str, set[str]] = {}
    for entry in entries:
        if not entry.gone:
            slugs.setdefault(entry.item, set()).add(entry.slug)
    return {item: sorted(found) for item, found in slugs.items()}


def follow_moves(entry: LedgerEntry, moves: dict[str, str]) -> LedgerEntry:
    def moved(text: str) -> str:
        head, sign, slug = text.partition(POINTS_AT)
        return f"{head}{sign}{moves[slug]}" if slug in moves else text

    if moves:
        entry.slug = moves.get(entry.slug, entry.slug)
        entry.claims = {moved(key): moved(mark) for key, mark in entry.claims.items()}
        entry.since = {moved(key): ingest for key, ingest in entry.since.items()}
    return entry


def entry_of(source: str, record: Record) -> LedgerEntry:
    claims = dict(claim.rpartition("=")[::2] for claim in record.get("claims", "").split("\t") if claim)
    if not isinstance(record["slug"], str) or not isinstance(record.get("ingest", ""), str):
        raise TypeError(record)
    return LedgerEntry(source, **{"item": "", "name": "", **record, "claims": claims})


def closed_entries(source: str, text: str, path: str) -> list[LedgerEntry]:
    """One for each of the `record_lines`, without its claims."""
    heads = parse_records("\n".join(map(_without_claims, text.split("\n"))), path)
    try:
        return [LedgerEntry(source, **{"item": "", "name": "", **record}) for record in heads]
    except TypeError:
        raise damaged(path.rpartition("/")[0]) from None


def _without_claims(line: str) -> str:
    """They are the last of a record but for `since`."""
    at = line.find(',"claims":"')
    return line if at < 0 or line[-1] != "}" else line[:at] + "}"


def record_of(entry: LedgerEntry) -> Record:
    values = _stored_values(entry)
    record = dict(compress(zip(_STORED, values, strict=True), values))
    if entry.claims:
        record["claims"] = "\t".join(map("=".join, entry.claims.items()))
    return record


def file_stem(path: str) -> str:
    name = path.rpartition("/")[2]
    stem = name.rpartition(".")[0]
    return slug_key(stem if stem.strip(".") else name)
