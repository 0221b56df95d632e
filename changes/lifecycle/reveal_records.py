"""Keeps the records of what the players were told: for `reveal`, for pages that a source shows, and at each commit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from lorefold.changes.editor import Editor
from lorefold.changes.plan import ChunkChange, Plan
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import ChunkFile, render_chunk
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.store import Store
from lorefold.world.told.parts import Part, parts_of
from lorefold.world.told.record import (
    REVEALED,
    Record,
    as_it_stands,
    caught_up,
    first_session,
    known_parts,
    parse_record,
    read_record,
    record_of,
    record_path,
    render_record,
    retold,
)
from lorefold.world.told.secrecy import Secrets, public_parts, secrets_around, with_secrets_marked


class Telling:
    """One chunk's record in a plan. Make it before the chunk is edited."""

    def __init__(self, editor: Editor, slug: str) -> None:
        self._editor, self._slug = editor, slug
        card = editor.store.catalog.by_slug.get(slug)
        self._path = record_path(editor.store, card or Chunk("", "", slug))
        planned = editor.plan.files.get(self._path)
        if isinstance(planned, bytes):
            self.record = parse_record(editor.store, self._path, planned) or []
        else:
            self.record = record_of(editor.store, card) if card else []

    @property
    def chunk(self) -> Chunk:
        """As the plan has it now, with its secrets marked."""
        chunk = self._editor.edit(self._slug)
        return with_secrets_marked(self._editor.store, chunk, self._editor.peek(chunk.subject))

    def catch_up(self, session: int) -> None:
        self.keep(caught_up(self._editor.store, self.record, self.chunk, session))

    def tell(self, parts: Sequence[Part], session: int, instead_of: Sequence[Part] = ()) -> None:
        """These parts alone. If the players do not know the chunk yet, its name and type come too."""
        present = list(parts_of(self.chunk))
        if not self.record and not any(part.key == "summary" for part in parts):
            parts = [*(part for part in present if part.key in ("type", "name", "subject")), Part("stub", True), *parts]
        gone = {part.identity for part in instead_of}
        self.keep(retold(self.record, parts, lambda part: part.identity in gone, session, present))

    def keep(self, record: Record) -> None:
        self.record = record
        self._editor.write(self._path, render_record(record))


def forget(editor: Editor, slug: str) -> None:
    editor.write(record_path(editor.store, editor.edit(slug)), None)


@lru_cache(maxsize=1)
def latest_session(store: Store) -> int:
    """The last session that any reveal has named. A reveal that names none counts as part of it."""
    cards = store.catalog.where("revealed")
    told = (told for card in cards for told in read_record(store, card) or ())
    return max([0, *map(first_session, cards), *(each.since for each in told)])


@contextmanager
def following_source(editor: Editor, slug: str, offered: Chunk, is_shown: bool) -> Iterator[None]:
    """Put this around the merge of what one item offers. What other items and people add to its chunk still waits.

    A page that the source's own tool shows to players, `is_shown`, is revealed whenever it changes, less its game
    numbers. A page that only says `revealed:` is revealed when it first says so, and when it names a later session.
    """
    if not offered.revealed or offered.secret:
        yield
        return
    held, offered = editor.peek(slug), copy_chunk(offered)
    was_revealed, before = held.revealed if held else False, list(parts_of(held)) if held else []
    telling = Telling(editor, slug)
    yield
    chunk = telling.chunk
    if chunk.secret or not chunk.revealed or (not is_shown and chunk.revealed is was_revealed):
        return
    present = {part.identity: part for part in public_parts(chunk)}
    told = [present.get(part.identity, part) for part in Secrets(chunk).taken_from(public_parts(offered))]
    told = [part for part in told if not part.is_marker and (part.identity in present or part.is_single)]
    if is_shown and (template := editor.store.types.get(chunk.type)):
        numbers = {name for name, spec in template.fields.items() if spec.stat}
        told = [part for part in told if part.key != "fields" or part.value[0] not in numbers]
    slots = {part.slot for part in told}
    before += [part for part in known_parts(telling.record) if part.slot in slots]
    gone = [part for part in before if part.identity not in present]
    is_news = chunk.revealed is not was_revealed and first_session(chunk)
    telling.tell(told, first_session(chunk) if is_news else latest_session(editor.store), gone)


@contextmanager
def taking_back(editor: Editor, slug: str) -> Iterator[None]:
    """Put this around a change that moves text out to a secret chunk. The players lose it, in any earlier wording."""
    if not editor.edit(slug).revealed:
        yield
        return
    telling, before = Telling(editor, slug), list(parts_of(editor.edit(slug)))
    yield
    present = {part.identity for part in parts_of(editor.edit(slug))}
    gone = {_place_of(part) for part in before if part.identity not in present}
    telling.keep([told for told in telling.record if told.part.identity in present or _place_of(told.part) not in gone])


def _place_of(part: Part) -> str:
    return part.value.section.partition(SECTION_JOINER)[0] if part.key == "passages" else part.identity


def world_after(store: Store, plan: Plan) -> Store:
    """The world as a plan would leave it, from which to tell what the players would see."""
    files: dict[str, ChunkFile | None] = {change.before.path: None for change in plan.chunks if change.before}
    files |= {c.path: ChunkFile(c.path, render_chunk(c.after), c.after) for c in plan.chunks if c.after}
    return store.with_changes(files, {**plan.files, **records_for_commit(store, plan)})


def missing_records(store: Store) -> dict[str, bytes]:
    """One for each revealed chunk that has none, as in a world of the first release or after a hand edit."""
    cards = (store.catalog.by_slug[card.slug] for card in store.catalog.where("revealed"))
    paths = {record_path(store, card): card for card in cards}
    held = {f"{REVEALED}/{name}" for name in store.names_in(REVEALED)} if paths else set()
    missing = {path: card for path, card in paths.items() if path not in held}
    return {path: render_record([] if card.secret else record_of(store, card)) for path, card in missing.items()}


def plan_missing_records(store: Store) -> Plan:
    editor = Editor(store, "reveal", "recorded what the players can read")
    editor.plan.recorded = False
    for path, content in missing_records(store).items():
        editor.write(path, content)
    return editor.finish()


def records_for_commit(store: Store, plan: Plan) -> dict[str, bytes | None]:
    """What must be written beside a plan so that it tells the players nothing. `undo` does not take these back."""
    files: dict[str, bytes | None] = dict(missing_records(store))
    files = {path: content for path, content in files.items() if path not in plan.files}
    for change in plan.chunks:
        if (change.after and change.after.revealed) or (change.before and change.before.chunk.revealed):
            files |= _record_after(store, plan, change, files)
    return files


def _record_after(
    store: Store, plan: Plan, change: ChunkChange, files: dict[str, bytes | None]
) -> dict[str, bytes | None]:
    before, after = change.before.chunk if change.before else None, change.after
    was = record_path(store, before) if before else ""
    if after is None:
        return {was: None}
    path = record_path(store, after)
    if not after.revealed or isinstance(plan.files.get(path), bytes):
        return {}
    marked = with_secrets_marked(store, after)
    record = parse_record(store, was, files.get(was) or store.read_bytes(was)) if was else None
    if before is None or record is None:
        return {path: render_record(as_it_stands(store, marked))}
    left = _less_former_secrets(store, record, with_secrets_marked(store, before), marked)
    is_in_place = path == was and path not in plan.files
    return {} if is_in_place and left == record else {was: None, path: render_record(left)}


def _less_former_secrets(store: Store, record: Record, before: Chunk, after: Chunk) -> Record:
    """What was told, then marked secret, then deleted must not come back for want of the mark that hid it."""
    was, now, public = (
        secrets_around(store, before),
        secrets_around(store, after),
        {part.identity for part in parts_of(after)},
    )
    left = []
    for told in record:
        stays = was.taken_from([told.part])
        is_bared = stays != now.taken_from([told.part]) and told.part.identity not in public
        left += [told._replace(part=part) for part in stays] if is_bared else [told]
    return left
