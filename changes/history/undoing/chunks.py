"""Takes back what one change did to chunks."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.history.history import Change, ChunkStep, fingerprint
from lorefold.changes.history.undoing.reversal import reverse_edit
from lorefold.changes.history.withdrawal import hand_edits, is_untouched, withdraw_claims
from lorefold.changes.ledger.claims import FIELD, Claims, claims_of, statements_of, targets_of
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.merging import refit_fields
from lorefold.mappers.draft import Notice
from lorefold.world.chunk import Chunk, fact_id
from lorefold.world.disk.card import Card
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk, slug_in
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.links import references, repoint


class ChunkUndo:
    """`later` holds the ids of the changes made since."""

    def __init__(self, editor: Editor, change: Change, later: set[str]) -> None:
        self._editor = editor
        self._catalog = editor.store.catalog
        self._by_path = {card.path: card for card in self._catalog}
        self._ledger = Ledger(editor.store)
        self._change = change
        self._later = later
        self._restored: dict[str, ChunkFile] = {}  # by the slug that the editor knows it by
        self._own_links: dict[str, set[str]] = {}  # for a chunk that the change made: the links that it gave it
        self.moves: dict[str, str] = {}  # a slug that is given up -> the one that it goes back to
        self.parted: dict[str, str] = {}  # a chunk that is no longer superseded -> its successor
        self.thinned: set[str] = set()  # chunks that lost values which another source may now supply

    def run(self, steps: list[ChunkStep]) -> None:
        doomed: set[str] = set()
        for step in steps:
            card = self._card_of(step)
            if step.before is None:
                doomed.update([card.slug] if card and self._unmake(card, step) else [])
            elif not step.fingerprint:
                self._bring_back(self._as_it_was(step))
            elif card:
                self._reverse(card, step, self._as_it_was(step))
        for slug in sorted(doomed & self._wanted_by_later_work(doomed)):
            doomed.remove(slug)
            self._say_kept(slug, "later work links to it")
        for slug in sorted(doomed):
            self._editor.delete(slug)
        self._mend_references(doomed)
        for slug, file in self._restored.items():
            self._editor.restore(slug, file)

    def _card_of(self, step: ChunkStep) -> Card | None:
        if not step.fingerprint:
            return None
        if step.path in self._editor.store.unreadable:
            raise LorefoldError(f"{step.path} cannot be read. Mend it first; `lorefold verify` says how.")
        slug = slug_in(step.path)
        catalog = self._catalog
        return self._by_path.get(step.path) or catalog.by_slug.get(slug) or catalog.by_former_slug.get(slug)

    def _as_it_was(self, step: ChunkStep) -> ChunkFile:
        try:
            return parse_chunk(step.before_path, step.before or b"")
        except LorefoldError as error:
            cause = f"it mended {step.before_path}, which could not be read before ({error})"
            raise LorefoldError(f"{self._change.id} cannot be undone: {cause}.") from None

    def _is_as_left(self, card: Card, step: ChunkStep) -> bool:
        return card.path == step.path and fingerprint(self._editor.store.read_bytes(card.path)) == step.fingerprint

    def _claims(self, slug: str, made_by: set[str]) -> list[Claims]:
        entries = self._ledger.on(slug)
        found = ({key: mark for key, mark in e.claims.items() if e.ingest_of(key) in made_by} for e in entries)
        return [claims for claims in found if claims]

    def _unmake(self, card: Card, step: ChunkStep) -> bool:
        """Whether the chunk should go. One that later imports describe too only loses this change's claims."""
        own, later = self._claims(card.slug, {self._change.id}), self._claims(card.slug, self._later)
        chunk = self._editor.store.chunk(card.slug)
        if self._is_as_left(card, step) and not later:
            self._own_links[card.slug] = set(card.links)
            return True
        held, entries = claims_of(chunk), self._ledger.on(card.slug)
        by_hand = {key: held[key] for key in hand_edits(self._editor, chunk, (entry.claims for entry in entries))}
        given = set[str]().union(*map(targets_of, own))
        self._own_links[card.slug] = given.difference(targets_of(by_hand), *map(targets_of, later))
        if later:
            self._withdraw(card.slug, own, later)
        elif own and is_untouched(self._editor, card.slug, entries) and _holds_all(held, own):
            return True
        else:
            self._say_kept(card.slug, "it has been edited since")
        return False

    def _withdraw(self, slug: str, own: list[Claims], later: list[Claims]) -> None:
        for claims in own:
            withdraw_claims(self._editor, slug, {k: mark for k, mark in claims.items() if k != "secret"}, later)
        chunk, entries = self._editor.edit(slug), self._ledger.on(slug)
        staying = [entry for entry in entries if any(entry.ingest_of(key) != self._change.id for key in entry.claims)]
        leaving = {entry.citation for entry in entries} - {entry.citation for entry in staying}
        chunk.sources = [citation for citation in chunk.sources if citation not in leaving]
        # All that is left may have come from a secret page, which gave it no name or type of its own.
        chunk.secret = chunk.secret or not any("type" in entry.claims for entry in staying)
        self._settle(slug, chunk)

    def _reverse(self, card: Card, step: ChunkStep, before: ChunkFile) -> None:
        chunk, later = self._editor.edit(card.slug), self._claims(card.slug, self._later)
        if self._is_as_left(card, step) and not later:
            _become(chunk, copy_chunk(before.chunk))
        else:
            after = parse_chunk(step.path, step.after or b"").chunk
            was = copy_chunk(before.chunk)
            for each in (was, after):
                repoint(each, self._present_slug)
            reverse_edit(chunk, was, after, set[str]().union(*map(statements_of, later)))
            chunk.former_slugs = [slug for slug in chunk.former_slugs if slug != chunk.slug]
            self._settle(card.slug, chunk)
        if card.superseded_by and not chunk.superseded_by and (heir := self._catalog.follow(card.slug)):
            self.parted[card.slug] = heir.slug
        if chunk.slug != card.slug or chunk.type != card.type:
            self._editor.move(card.slug, before.stem if chunk.slug != card.slug else None)
        if self._is_as_left(card, step):
            self._restored[card.slug] = before
        if chunk.slug != card.slug:
            self.moves[card.slug] = chunk.slug

    def _settle(self, slug: str, chunk: Chunk) -> None:
        if template := self._editor.store.types.get(chunk.type):
            refit_fields(chunk, template)
        standing = {fact.handle for fact in chunk.facts} | {FIELD + name for name in chunk.fields}
        used: set[str] = set()
        for fact in chunk.facts:
            # A fact that comes back may find that later work has taken its id.
            fact.id = fact_id(fact.text, standing | used) if fact.id and fact.id in used else fact.id
            used.add(fact.id)
            fact.disputes = fact.disputes if fact.disputes in standing else ""
        self.thinned.add(slug)

    def _bring_back(self, file: ChunkFile) -> None:
        if self._catalog.follow(file.chunk.slug) is None and not self._editor.store.has(file.path):
            chunk = copy_chunk(file.chunk)
            self._editor.add(chunk, file.stem)
            self._restored[chunk.slug] = file
            chunk.slug = file.chunk.slug

    def _present_slug(self, slug: str) -> str:
        card = self._catalog.by_slug.get(slug) or self._catalog.by_former_slug.get(slug)
        return card.slug if card else slug

    def _links(self) -> dict[str, set[str]]:
        """What each chunk points at as the plan now stands, by the slug that the editor knows it by."""
        links = {card.slug: set(card.links) for card in self._catalog}
        for change in self._editor.changes():
            if change.after:
                slug = (change.before.chunk if change.before else change.after).slug
                links[slug] = {reference.slug for reference in references(change.after)}
        return links

    def _wanted_by_later_work(self, doomed: set[str]) -> set[str]:
        links = self._links() if doomed else {}
        return {t for slug, targets in links.items() for t in targets - self._own_links.get(slug, set())}

    def _mend_references(self, doomed: set[str]) -> None:
        """Nothing may be left pointing at a slug that the undo, or work done since, has taken out of use."""
        touched = {change.after.slug: change.after for change in self._editor.changes() if change.after}

        def target(slug: str) -> str | None:
            for _ in range(len(touched) + 8):
                slug = self.moves.get(slug) or (slug if slug in touched else self._present_slug(slug))
                slug = self.moves.get(slug, slug)
                chunk = None if slug in doomed else touched.get(slug) or self._editor.peek(slug)
                if chunk is None or not chunk.superseded_by:
                    return slug if chunk and not chunk.is_retired else None
                slug = chunk.superseded_by
            return None

        unsettled = doomed | set(self.moves) | {slug for slug, chunk in touched.items() if chunk.is_retired}
        for slug, links in self._links().items():
            held = self._catalog.by_slug.get(slug)
            regained = links - set(held.links if held else ())
            faulty = {link for link in (links & unsettled) | regained if target(link) != link}
            if faulty and slug not in doomed and (chunk := self._editor.peek(slug)):
                faulty -= _may_stay(chunk, doomed | set(self.moves))
                mended = {link: target(link) for link in faulty}
                repoint(self._editor.edit(slug), lambda link: mended.get(link, link))  # noqa: B023

    def _say_kept(self, slug: str, why: str) -> None:
        self._editor.plan.notices.append(Notice("kept", "", f"{slug} stays: {why}"))


def _may_stay(chunk: Chunk, gone: set[str]) -> set[str]:
    """A retired chunk's references, and an ended relation, may point at a retired chunk."""
    found = list(references(chunk))
    live = set() if chunk.is_retired else {reference.slug for reference in found if not reference.ended}
    return {reference.slug for reference in found} - live - gone


def _holds_all(held: Claims, claimed: list[Claims]) -> bool:
    """Whether no fact, passage or field that was claimed has been deleted, which would be an edit too."""
    said = {key: mark for claims in claimed for key, mark in claims.items() if not mark.startswith(("!", "~"))}
    wanted = {key: mark for key, mark in said.items() if key.startswith(("fact:", "passage:", "alias:", FIELD))}
    return statements_of(wanted) <= statements_of(held)


def _become(chunk: Chunk, other: Chunk) -> None:
    for name in Chunk.__slots__:
        setattr(chunk, name, getattr(other, name))
