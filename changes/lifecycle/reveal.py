"""Sets what the players know: whole chunks, their names alone, or single facts, sections and pins."""

from __future__ import annotations

from collections.abc import Sequence

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.reveal_parts import Within, hide_parts, reveal_parts
from lorefold.changes.lifecycle.reveal_records import Telling, forget, latest_session
from lorefold.changes.lifecycle.selection import Selection, described, select
from lorefold.changes.plan import Plan
from lorefold.world.chunk import Chunk
from lorefold.world.disk.card import Card
from lorefold.world.links import linked_slugs
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.text import and_more, series
from lorefold.world.told.parts import chunk_of, retirement_of
from lorefold.world.told.record import is_whole, known_parts, own_session
from lorefold.world.told.text_keys import text_key, words_in

_MOST_OFFERED = 12


def plan_reveal(
    store: Store,
    choice: Selection,
    *,
    session: int | None = None,
    section: str = "",
    facts: Sequence[str] = (),
    pins: Sequence[str] = (),
    unsecret: bool = False,
    name_only: bool = False,
    names: bool = False,
) -> Plan:
    """Tells the players the chunks' public text as it stands. Clusters go with their subject.

    `section`, `facts` (ids or words) and `pins` (labels) tell only those. What is marked `secret` stays hidden unless
    `unsecret` lifts the mark. With `names`, the things that the chunks mention become known by name.
    """
    cards, within = _chosen(store, choice), Within(section, facts, pins)
    editor = Editor(store, "reveal", f"revealed {within.of(described(cards))}{' by name' * name_only}")
    named = {store.catalog.find(name).slug for name in choice.names}
    if session is None and len(cards) == 1:
        session = own_session(store.chunk(cards[0].slug)) or None
    for card in cards:
        chunk = editor.edit(card.slug)
        # `hide` has no other mark for a cluster, or where all that is unmarked is shown.
        is_hidden = card.slug in named and not any(within) and bool(card.subject or _shows_unmarked(store))
        if chunk.secret and (unsecret or is_hidden):
            chunk.secret, chunk.was_secret = False, not is_hidden
        if any(within):
            reveal_parts(editor, card.slug, within, session, unsecret)
        elif not chunk.secret and name_only:
            _tell_name(editor, card.slug, session)
        elif not chunk.secret:
            _catch_up(editor, card.slug, session)
    if secret := [card.slug for card in cards if editor.edit(card.slug).secret]:
        more = and_more(len(secret) - 1)
        editor.remark(secret[0], f"Still hidden, being marked secret: {secret[0]}{more}. `--secret` lifts that mark.")
    for card in cards:
        if card.slug not in secret and (names or (card.type == "session" and len(cards) == 1)):
            _offer_names(editor, card, session, is_wanted=names)
    return editor.finish()


def plan_hide(
    store: Store, choice: Selection, *, section: str = "", facts: Sequence[str] = (), pins: Sequence[str] = ()
) -> Plan:
    """Takes effect at once. `section`, `facts` and `pins` mark only those secret."""
    cards, within = _chosen(store, choice), Within(section, facts, pins)
    editor = Editor(store, "hide", f"hid {within.of(described(cards))}")
    hidden = {card.slug for card in cards}
    for card in cards:
        if any(within):
            hide_parts(editor, card.slug, within)
            continue
        for slug in (card.slug, *editor.clusters_of(card.slug)):
            chunk = editor.edit(slug)
            chunk.revealed, chunk.secret, chunk.was_secret = False, chunk.secret or chunk.was_secret, False
            forget(editor, slug)
        # A cluster that is hidden by itself must not come back when its subject is revealed again.
        if (card.subject or _shows_unmarked(store)) and card.subject not in hidden:
            editor.edit(card.slug).secret = True
    return editor.finish()


def _catch_up(editor: Editor, slug: str, session: int | None) -> None:
    """The players also learn which of the chunks that they know were combined into this one."""
    store = editor.store
    for each in (slug, *editor.clusters_of(slug)):
        telling, number = Telling(editor, each), _session(editor, editor.edit(slug), session)
        if telling.chunk.secret:
            continue
        before, chunk = telling.record, editor.edit(each)
        telling.catch_up(number)
        if session and chunk.revealed is True and telling.record == before:
            chunk.revealed = session
            telling.keep([told._replace(since=session) for told in before if told.until is None])
        chunk.revealed = chunk.revealed or _mark(editor.edit(slug), session)
    for card in (store.catalog.by_slug[linker] for linker in store.catalog.linkers.get(slug, ())):
        if card.revealed and card.superseded_by == slug:
            parts = list(retirement_of(store.chunk(card.slug)))
            Telling(editor, card.slug).tell(parts, _session(editor, editor.edit(slug), session))


def _session(editor: Editor, chunk: Chunk, given: int | None) -> int:
    return (own_session(chunk) or latest_session(editor.store)) if given is None else given


def _mark(chunk: Chunk, session: int | None) -> bool | int:
    return (own_session(chunk) if session is None else session) or True


def _tell_name(editor: Editor, slug: str, session: int | None) -> None:
    if not (chunk := editor.edit(slug)).revealed:
        Telling(editor, slug).tell([], _session(editor, chunk, session))
        chunk.revealed = session or True


def _offer_names(editor: Editor, card: Card, session: int | None, is_wanted: bool) -> None:
    """A thing that the text calls only by other words, such as "a masked rider", would be given away by its name."""
    record = Telling(editor, card.slug).record
    if not is_whole(record) or _shows_unmarked(editor.store):
        return
    told = chunk_of(known_parts(record))
    text = words_in(told) + text_key(" ".join(map(str, told.fields.values())))
    linked = (chunk for slug in linked_slugs(told) if (chunk := editor.peek(slug)))
    unknown = [c for c in linked if not (c.revealed or c.secret or c.subject or c.is_retired or c.type == "session")]
    offered = [chunk for chunk in unknown if _is_named_in(text, chunk)]
    if is_wanted:
        for chunk in offered:
            _tell_name(editor, chunk.slug, _session(editor, editor.edit(card.slug), session))
    elif offered:
        listed = [chunk.name for chunk in offered[:_MOST_OFFERED]]
        shown = ", ".join(listed) + and_more(len(offered) - len(listed)) if offered[_MOST_OFFERED:] else series(listed)
        how = f"`lorefold reveal {card.slug} --names` gives the players those names, and none of their text."
        editor.remark(card.slug, f"{card.name} mentions {shown}. {how}")


def _is_named_in(text: str, chunk: Chunk) -> bool:
    """By its whole name, or a person by the first word of it."""
    key = name_key(chunk.name)
    forms = [key, *key.split()[:1]] if chunk.type == "character" else [key]
    return any(f" {form} " in text or f" {form}s " in text for form in forms)


def _shows_unmarked(store: Store) -> bool:
    return store.profile.players == "unmarked"


def _chosen(store: Store, choice: Selection) -> list[Card]:
    """A retired chunk stays with the players as they knew it, so it can still be revealed anew or hidden."""
    retired = {name: card for name in choice.names if (card := store.catalog.find(name)).retired and card.revealed}
    rest = choice._replace(names=[name for name in choice.names if name not in retired])
    return [*retired.values(), *(select(store, rest) if any(rest) or not retired else ())]
