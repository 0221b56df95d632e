"""Sets what the players know: whole chunks, or one section's facts and passages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.edits import add_link, find_live, strike_from_summary, tell
from lorefold.changes.plan import Plan
from lorefold.world.chunk import Chunk
from lorefold.world.disk.card import Card
from lorefold.world.errors import LorefoldError
from lorefold.world.links import text_links
from lorefold.world.names import name_key, tag_of
from lorefold.world.store import Store
from lorefold.world.text import and_more, count_of, plain


class Choice(NamedTuple):
    """The named chunks, and those that have one of the tags and come from one of the sources."""

    names: Sequence[str] = ()
    tags: Sequence[str] = ()
    sources: Sequence[str] = ()


def plan_reveal(
    store: Store, choice: Choice, *, session: int | None = None, section: str = "", unsecret: bool = False
) -> Plan:
    """Clusters go with their subject. A wholly `secret` chunk stays hidden unless `unsecret` lifts that mark."""
    cards = _chosen(store, choice)
    editor = Editor(store, "reveal", f"revealed {_what(cards, section)}")
    if section:
        _mark_section(editor, cards, section, secret=False)
        return editor.finish()
    named = {find_live(store, name).slug for name in choice.names}
    for card in cards:
        if unsecret or (card.slug in named and (card.subject or _shows_unmarked(store))):
            editor.edit(card.slug).secret = False
        for chunk in map(editor.edit, (card.slug, *editor.clusters_of(card.slug))):
            if chunk.slug == card.slug or not chunk.secret:
                chunk.revealed = True if session == 0 else session or chunk.revealed or True
    if secret := [card.slug for card in cards if editor.edit(card.slug).secret]:
        more = and_more(len(secret) - 1)
        tell(editor, secret[0], f"Still hidden, being marked secret: {secret[0]}{more}. `--secret` lifts that mark.")
    return editor.finish()


def plan_hide(store: Store, choice: Choice, *, section: str = "") -> Plan:
    cards = _chosen(store, choice)
    editor = Editor(store, "hide", f"hid {_what(cards, section)}")
    if section:
        _mark_section(editor, cards, section, secret=True)
        return editor.finish()
    hidden = {card.slug for card in cards}
    for card in cards:
        for slug in (card.slug, *editor.clusters_of(card.slug)):
            editor.edit(slug).revealed = False
        # A cluster that is hidden by itself must not come back when its subject is revealed again.
        if (card.subject or _shows_unmarked(store)) and card.subject not in hidden:
            editor.edit(card.slug).secret = True
    return editor.finish()


def _shows_unmarked(store: Store) -> bool:
    return store.profile.players == "unmarked"


def _chosen(store: Store, choice: Choice) -> list[Card]:
    if not any(choice):
        raise LorefoldError("Name a chunk, or choose some with --tag or --source.")
    tags, sources = set(map(tag_of, choice.tags)), tuple(f"{source.rstrip('/')}/" for source in choice.sources)
    matched = [
        card
        for card in (store.catalog if tags or sources else ())
        if not (card.retired or card.subject)
        and (not tags or tags.intersection(card.tags))
        and (not sources or any(f"{citation}/".startswith(sources) for citation in store.citations(card)))
    ]
    if (tags or sources) and not matched:
        asked = [f"the tag {tag}" for tag in sorted(tags)] + [f"the source {source}" for source in choice.sources]
        raise LorefoldError(f"No chunk has {' and '.join(asked)}.")
    return list(dict.fromkeys([*(find_live(store, name) for name in choice.names), *matched]))


def _what(cards: list[Card], section: str) -> str:
    chunks = cards[0].slug if len(cards) == 1 else count_of(len(cards), "chunk")
    return f'the section "{section}" of {chunks}' if section else chunks


def _mark_section(editor: Editor, cards: list[Card], section: str, secret: bool) -> None:
    seen: dict[str, str] = {}
    for card in cards:
        for slug in (card.slug, *editor.clusters_of(card.slug)):
            chunk = editor.edit(slug)
            seen.update({name_key(name): name for name in _sections_of(chunk)})
            _mark_parts(chunk, name_key(section), secret, editor.edit(card.slug))
        if not (secret or card.revealed or card.subject or _shows_unmarked(editor.store)):
            tell(editor, card.slug, f"Players will see none of {card.slug} until it is revealed as a whole.")
    if name_key(section) not in seen:
        raise LorefoldError(f'There is no section "{section}". The sections are: {", ".join(seen.values()) or "none"}.')


def _sections_of(chunk: Chunk) -> list[str]:
    names = [fact.section for fact in chunk.facts] + [passage.section for passage in chunk.passages]
    return [name for name in (*names, _topic_of(chunk)) if name]


def _topic_of(chunk: Chunk) -> str:
    """The section that a cluster was made from: "History" for "Thornhollow: History"."""
    return chunk.name.rpartition(": ")[2] if chunk.subject else ""


def _mark_parts(chunk: Chunk, key: str, secret: bool, owner: Chunk) -> None:
    whole = bool(chunk.subject) and name_key(_topic_of(chunk)) == key
    facts = [fact for fact in chunk.facts if name_key(fact.section) == key or (whole and not fact.section)]
    passages = [part for part in chunk.passages if name_key(part.section) == key or (whole and not part.section)]
    if whole:
        chunk.secret = secret
        chunk.revealed = chunk.revealed or (not secret and owner.revealed)
    for fact in facts:
        fact.secret = secret
    for passage in passages:
        passage.secret = secret
    if secret:
        hidden = " ".join([*(fact.text for fact in facts), *(plain(passage.text) for passage in passages)])
        for shown in (chunk, owner):
            if not shown.secret:
                strike_from_summary(shown, hidden)
        _hide_links(chunk, {target for passage in passages for target, _ in text_links(passage.text)})


def _hide_links(chunk: Chunk, slugs: set[str]) -> None:
    """A link list may hold only what public text gives."""
    slugs -= {target for passage in chunk.passages if not passage.secret for target, _ in text_links(passage.text)}
    listed = [slug for slug in (*chunk.characters, *chunk.related) if slug in slugs]
    chunk.characters = [slug for slug in chunk.characters if slug not in slugs]
    chunk.related = [slug for slug in chunk.related if slug not in slugs]
    for slug in listed:
        add_link(chunk, slug, "", secret=True)
