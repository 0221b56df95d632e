"""Has the world follow a source that no longer gives something, so that it ends as a first import would leave it."""

from __future__ import annotations

from functools import cached_property

from lorefold.changes.editor import Editor
from lorefold.changes.history.withdrawal import delete_unneeded, is_untouched, withdraw_claims, withdraw_entry
from lorefold.changes.importing.originals import without_version
from lorefold.changes.importing.stub_summary import names_openly, stub_summary
from lorefold.changes.ledger.claims import STUB_KIND, WEAK, bare, claims_of, scalar_mark
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.ledger.sources import Source, known_sources, save_source
from lorefold.changes.lifecycle.combine import combine
from lorefold.changes.lifecycle.retire import LEFT_ITS_SOURCE, retire
from lorefold.decide.lexicon import world_lexicon
from lorefold.world.chunk import Chunk
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.links import linked_slugs


class RemovalAnswers:
    """Gathers one plan's answers, since whether a thing is still linked to depends on what else goes."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._going: dict[str, str] = {}  # slug -> the source that no longer gives it
        self._changed: set[str] = set()  # names of sources

    @cached_property
    def _ledger(self) -> Ledger:
        return Ledger(self._editor.store)

    @cached_property
    def _sources(self) -> dict[str, Source]:
        return known_sources(self._editor.store)

    def remove(self, slug: str, source: str) -> None:
        self._going[slug] = source

    def go_back(self, source: str, path: str) -> None:
        """Accepts an older version of a file."""
        if source in self._sources and (item := self._sources[source].items.get(path)):
            self._sources[source].items[path] = without_version(item)
            self._reread(source, path)
            self._editor.remark(path, f"The next `lorefold sync` takes {path} as it is.")

    def rename(self, old: str, new: str, source: str) -> None:
        """The new chunk gets the old one's name as an alias, and all that people added to it."""
        editor = self._editor
        chunk, entries = editor.edit(old), self._gone(old, source)
        whole = copy_chunk(chunk)
        for entry in entries:
            self._forget(entry)
            withdraw_claims(editor, old, {key: mark for key, mark in entry.claims.items() if key != "secret"}, [])
            if bare(entry.claims.get("summary", "")) == scalar_mark("summary", whole.summary):
                chunk.summary = ""
        clusters = [slug for slug in editor.clusters_of(old) if self._gone(slug, source)]
        chunk.sources = [citation for citation in chunk.sources if all(e.citation != citation for e in entries)]
        combine(editor, old, new)
        for name in ("summary", "facts", "fields", "tags", "passages", "sources"):
            setattr(chunk, name, getattr(whole, name))
        self._going.update(dict.fromkeys(clusters, source))

    def finish(self) -> None:
        editor = self._editor
        going = {slug: source for slug, source in self._going.items() if _is_live(editor.peek(slug))}
        for owner, source in list(going.items()):
            going.update({slug: source for slug in editor.clusters_of(owner) if self._gone(slug, source)})
        leaving = {slug for slug in going if len(self._ledger.on(slug)) == len(self._gone(slug, going[slug]))}
        linked = {link for slug in going for link in linked_slugs(editor.edit(slug))}
        for slug in (slug for slug in going if slug not in leaving):
            self._thin(slug, going[slug])
        for slug in sorted(leaving):
            self._retire(slug, going[slug], leaving)
        self._settle_stubs(linked)
        for name in sorted(self._changed & self._sources.keys()) if self._changed else ():
            self._ledger.save(editor, name)
            save_source(editor, self._sources[name])

    def _gone(self, slug: str, source: str) -> list[LedgerEntry]:
        return [entry for entry in self._ledger.on(slug) if entry.gone and entry.source == source]

    def _forget(self, entry: LedgerEntry) -> None:
        self._ledger.remove(entry)
        self._reread(entry.source, entry.item)

    def _reread(self, source: str, item: str) -> None:
        """The next sync has the last word."""
        self._changed.add(source)
        if source in self._sources:
            self._sources[source].reread([item])

    def _thin(self, slug: str, source: str) -> None:
        """Other items still give the thing, so only this source's part goes."""
        for entry in self._gone(slug, source):
            withdraw_entry(self._editor, self._ledger, entry)
            self._reread(source, entry.item)
        for entry in self._ledger.on(slug):
            self._reread(entry.source, entry.item)
        self._editor.remark(slug, f"{slug} stays, with only what other files say of it.")

    def _retire(self, slug: str, source: str, leaving: set[str]) -> None:
        """A stub takes over any links that the source still makes."""
        editor, entries = self._editor, self._gone(slug, source)
        chunk = editor.edit(slug)
        kind = next((bare(entry.claims[STUB_KIND]) for entry in entries if STUB_KIND in entry.claims), "")
        linkers = [each for each in editor.linking_to(slug) if each not in leaving and _is_live(editor.peek(each))]
        for entry in entries:
            self._forget(entry)
        if chunk.is_retired:
            return
        heir = self._add_stub(chunk, kind) if kind and linkers else ""
        retire(editor, slug, f"{LEFT_ITS_SOURCE}, {source}", heir)
        if heir:
            self._describe(heir, linkers, source)
            editor.remark(heir, f"Other notes still link to {chunk.name}, so the stub {heir} takes its place.")

    def _add_stub(self, old: Chunk, kind: str) -> str:
        type_id, _, tag = kind.partition("/")
        store = self._editor.store
        type_id = type_id if type_id in store.types else "lore"
        stub = Chunk(type_id, old.name, tags=[tag], stub=True, secret=old.secret, created_by=old.created_by)
        stub.era, stub.canon_level = store.profile.era, store.profile.canon_level
        self._editor.create(stub, [tag, store.types[type_id].tag])
        return stub.slug

    def _describe(self, slug: str, linkers: list[str], source: str) -> None:
        stub, chunks = self._editor.edit(slug), list(map(self._editor.edit, linkers))
        stub.secret = stub.secret or not any(names_openly(chunk, slug) for chunk in chunks)
        stub.summary = stub_summary(stub, chunks, world_lexicon(self._editor.store))
        claims = {key: WEAK + mark for key, mark in claims_of(stub).items()}
        self._ledger.add(LedgerEntry(source, "", slug, stub.name, stub.created_by, claims=claims))
        for entry in self._ledger.on(linkers[0])[:1]:
            self._reread(entry.source, entry.item)

    def _settle_stubs(self, linked: set[str]) -> None:
        """Those that were only there for what has gone now go too, and the others stop quoting it."""
        editor, ledger = self._editor, self._ledger
        stubs = {slug for slug in linked if (on := ledger.on(slug)) and not any(entry.item for entry in on)}
        stubs = {slug for slug in stubs if is_untouched(editor, slug, ledger.on(slug))}
        deleted = delete_unneeded(editor, stubs)
        for entry in (entry for slug in sorted(stubs) for entry in ledger.on(slug)):
            self._changed.add(entry.source)
            if entry.slug in deleted:
                ledger.remove(entry)
            else:
                stub = editor.edit(entry.slug)
                stub.summary = stub_summary(
                    stub, map(editor.edit, editor.linking_to(entry.slug)), world_lexicon(editor.store)
                )
                entry.claims["summary"] = WEAK + scalar_mark("summary", stub.summary)


def _is_live(chunk: Chunk | None) -> bool:
    return chunk is not None and not chunk.is_retired
