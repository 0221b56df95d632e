"""Reveals or hides one section, fact or pin of a chunk, and leaves the rest as the players have it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.facts import find_fact, mark_secret, strike_from_summary
from lorefold.changes.lifecycle.links import add_link
from lorefold.changes.lifecycle.reveal_records import Telling, latest_session
from lorefold.changes.lifecycle.whereabouts import hide_whereabouts
from lorefold.world.chunk import Chunk, Fact, Passage, Pin
from lorefold.world.errors import LorefoldError
from lorefold.world.links import text_links
from lorefold.world.names import name_key
from lorefold.world.text import count_of, plain
from lorefold.world.told.parts import Part, chunk_of
from lorefold.world.told.record import known_parts
from lorefold.world.told.secrecy import lies_under, public_parts, texts_under, topic_of, without_outline
from lorefold.world.told.text_keys import text_key


class Within(NamedTuple):
    """A fact is given by its id or by words that only it has, and a pin by its label."""

    section: str = ""
    facts: Sequence[str] = ()
    pins: Sequence[str] = ()

    def of(self, chunks: str) -> str:
        counts = (count_of(len(given), noun) for given, noun in ((self.facts, "fact"), (self.pins, "pin")) if given)
        parts = " and ".join([*([f'the section "{self.section}"'] if self.section else []), *counts])
        return f"{parts} of {chunks}" if parts else chunks


def reveal_parts(editor: Editor, slug: str, within: Within, session: int | None, unsecret: bool = False) -> None:
    """A chunk that the players do not know yet becomes known by its name and these facts and pins."""
    number = latest_session(editor.store) if session is None else session
    if within.section:
        _reveal_section(editor, slug, within.section, number)
    telling, chunk = Telling(editor, slug), editor.edit(slug)
    facts, pins = [find_fact(chunk, wanted) for wanted in within.facts], _pins(chunk, within.pins)
    marked: list[Fact | Pin] = [*facts, *pins]
    for part in marked:
        part.secret = part.secret and not unsecret
    handles, labels = {fact.handle for fact in facts}, {pin.label for pin in pins}
    replaced = {fact.handle for fact in chunk.facts if fact.superseded_by in handles}

    def is_meant(part: Part) -> bool:
        if part.key == "keyFacts":
            return part.value.id in handles | replaced
        return part.key == "pins" and part.value.label in labels

    known = list(filter(is_meant, known_parts(telling.record)))
    unknown = replaced - {part.value.id for part in known if part.key == "keyFacts"}
    parts = [
        part for part in filter(is_meant, public_parts(telling.chunk)) if getattr(part.value, "id", "") not in unknown
    ]
    if len(parts) < len(marked):
        editor.remark(
            slug,
            f"What is marked secret in {slug} stays hidden. `--secret` or `--section` lifts the mark.",
        )
    if parts and not telling.chunk.secret:
        telling.tell(parts, number, instead_of=known)
        chunk.revealed = chunk.revealed or session or True


def hide_parts(editor: Editor, slug: str, within: Within) -> None:
    chunk = editor.edit(slug)
    if within.section:
        _mark_section(editor, slug, within.section, secret=True)
    for wanted in within.facts:
        mark_secret(chunk, fact := find_fact(chunk, wanted, chunk_of(known_parts(Telling(editor, slug).record))))
        hide_whereabouts(editor, chunk, [Passage(fact.text)])
    for pin in _pins(chunk, within.pins):
        pin.secret = True


def _pins(chunk: Chunk, labels: Sequence[str]) -> list[Pin]:
    for label in labels:
        if all(name_key(pin.label) != name_key(label) for pin in chunk.pins):
            raise LorefoldError(f'{chunk.slug} has no pin with the label "{label}". See `lorefold pins list`.')
    return [pin for pin in chunk.pins if name_key(pin.label) in map(name_key, labels)]


def _reveal_section(editor: Editor, slug: str, section: str, session: int) -> None:
    tellings = {each: Telling(editor, each) for each in (slug, *editor.clusters_of(slug))}
    was_public = {part.identity for part in public_parts(tellings[slug].chunk)}
    _mark_section(editor, slug, section, secret=False)
    owner = editor.edit(slug)
    if not (owner.revealed or editor.store.profile.players == "unmarked"):
        editor.remark(slug, f"Players will see none of {slug} until it is revealed as a whole.")
        return

    titles = [section, *(part.section for part in texts_under(owner, [section]))]

    def is_meant(part: Part) -> bool:
        return part.key in ("keyFacts", "passages") and lies_under(part.value.section, titles)

    for each, telling in tellings.items() if owner.revealed else ():
        chunk = editor.edit(each)
        if lies_under(topic_of(chunk), [section]):
            telling.catch_up(session)
            chunk.revealed = chunk.revealed or session or True
        elif chunk.revealed:
            known = list(filter(is_meant, known_parts(telling.record)))
            parts = [
                part
                for part in public_parts(telling.chunk)
                if is_meant(part) or (each == slug and part.identity not in was_public)
            ]
            telling.tell(parts, session, instead_of=known)


def _mark_section(editor: Editor, slug: str, section: str, secret: bool) -> None:
    owner = editor.edit(slug)
    chunks = [owner, *map(editor.edit, editor.clusters_of(slug))]
    titles = [title for chunk in chunks for title in _sections_of(chunk) if title]
    if not any(lies_under(title, [section]) for title in (*titles, *owner.secret_sections)):
        listed = ", ".join({name_key(title): title for title in titles}.values()) or "none"
        raise LorefoldError(f'{slug} has no section "{section}". The sections are: {listed}.')
    held = [title for title in owner.secret_sections if name_key(title) == name_key(section)]
    others = [title for title in owner.secret_sections if title not in held]
    owner.secret_sections = (owner.secret_sections if held else [*others, section]) if secret else others
    for chunk in chunks:
        _mark_parts(chunk, section, secret, owner)
    if secret:
        hidden = (part for chunk in chunks for part in texts_under(chunk, [section]))
        hide_whereabouts(editor, owner, [Passage(part.text, part.section) for part in hidden])


def _sections_of(chunk: Chunk) -> list[str]:
    return [*(fact.section for fact in chunk.facts), *(part.section for part in chunk.passages), topic_of(chunk)]


def _mark_parts(chunk: Chunk, section: str, secret: bool, owner: Chunk) -> None:
    whole = lies_under(topic_of(chunk), [section])
    texts: list[Fact | Passage] = [*chunk.facts, *chunk.passages]
    parts = texts_under(chunk, [section]) + [part for part in texts if whole and not part.section]
    if whole:
        chunk.secret = secret
    for part in parts:
        part.secret = secret
    if secret:
        hidden = "".join(text_key(f"{part.section} {part.text}") for part in parts)
        for shown in (chunk, owner):
            if not shown.secret:
                strike_from_summary(shown, " ".join(plain(part.text) for part in parts))
                shown.summary = without_outline(shown.summary, lambda title: text_key(title) in hidden)
        _hide_links(chunk, {target for part in parts for target, _ in text_links(part.text)})


def _hide_links(chunk: Chunk, slugs: set[str]) -> None:
    """A link list may hold only what public text gives."""
    slugs -= {target for passage in chunk.passages if not passage.secret for target, _ in text_links(passage.text)}
    listed = [slug for slug in (*chunk.characters, *chunk.related) if slug in slugs]
    chunk.characters = [slug for slug in chunk.characters if slug not in slugs]
    chunk.related = [slug for slug in chunk.related if slug not in slugs]
    for slug in listed:
        add_link(chunk, slug, "", secret=True)
