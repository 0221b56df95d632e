"""How two of the players' views differ: what waits for a reveal, what one made visible, what a session brought."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lorefold.views.audience.players import Players
from lorefold.views.markup import media_of
from lorefold.world.chunk import Chunk
from lorefold.world.links import linked_slugs, text_links
from lorefold.world.names import label_of, name_key
from lorefold.world.store import Store
from lorefold.world.templates.template import KNOWLEDGE_TIERS
from lorefold.world.text import plain, sentences
from lorefold.world.told.record import Record, caught_up, is_whole
from lorefold.world.told.text_keys import blocks_of, text_key

_EVERY_TIER = KNOWLEDGE_TIERS[-1]


class Line(NamedTuple):
    """One thing that players read of a chunk. `kind` is name, summary, fact, text, detail, link, pin or picture."""

    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class News:
    """`slug` is the stored one. `is_new` if the players did not know of the chunk at all."""

    slug: str
    name: str
    is_new: bool
    added: list[Line]
    removed: list[Line]

    def to_json(self) -> dict[str, object]:
        lines = {"added": [line._asdict() for line in self.added], "removed": [line._asdict() for line in self.removed]}
        return {"slug": self.slug, "name": self.name, "new": self.is_new, **lines}


def pending(store: Store) -> list[News]:
    """What the players would gain and lose if every chunk that they know were revealed again."""
    if store.profile.players == "unmarked":
        return []
    return news_between(Players(store, _EVERY_TIER), _CaughtUp(store, _EVERY_TIER))


def made_visible(before: Store, after: Store) -> list[News]:
    """Also on chunks that a change did not touch, such as a map that had a pin for a place now revealed."""
    return news_between(Players(before, _EVERY_TIER), Players(after, _EVERY_TIER))


def news_by_session(players: Players) -> Iterator[tuple[int, list[News]]]:
    """Each session that brought the players something, in order."""
    sessions = {number for record in players.records.values() for told in record for number in told[1:] if number}
    before = players.after_session(0)
    for session in sorted(number for number in sessions if players.as_of is None or number <= players.as_of):
        after = players.after_session(session)
        if news := [each for each in news_between(before, after) if each.added]:
            yield session, news
        before = after


def news_between(before: Players, after: Players) -> list[News]:
    news = []
    for slug, card in after.cards.items():
        known = before.slug_for(card.slug)
        if known and _reads_alike(before, known, after, slug):
            continue
        old, new = _lines(before, before.chunk(known)) if known else {}, _lines(after, after.chunk(slug))
        added = [line for key, line in new.items() if key not in old]
        removed = [line for key, line in old.items() if key not in new]
        if added or removed:
            news.append(News(card.slug, card.name, not known, added, removed))
    return news


def _reads_alike(before: Players, known: str, after: Players, slug: str) -> bool:
    old, new = before.told[before.cards[known].slug], after.told[after.cards[slug].slug]
    return (
        old == new
        and not any(fact.quote for fact in new.facts)
        and all(bool(before.slug_for(link)) == bool(after.slug_for(link)) for link in linked_slugs(new))
    )


def _lines(players: Players, chunk: Chunk) -> dict[str, Line]:
    """Each once, under a key that does not depend on where in the chunk it stands."""
    lines = [Line("name", f"{chunk.name} ({chunk.type})")]
    lines += [Line("name", f"Also called {alias.name}") for alias in chunk.aliases]
    if not chunk.stub:
        lines += [Line("summary", sentence) for sentence in sentences(chunk.summary)]
    lines += [Line("detail", f"{label_of(name)}: {value}") for name, value in chunk.fields.items()]
    lines += [Line("detail", text) for text in _standing(players, chunk) if text]
    for fact in chunk.facts:
        lines += [Line("fact", sentence) for sentence in sentences(fact.text)]
        lines += [Line("fact", f"{fact.status.capitalize()}: {fact.text}")] * (fact.status != "authoritative")
    for passage in chunk.passages:
        blocks = (plain(block).strip("->|+ ") for block in blocks_of(passage.text))
        lines += [Line("text", sentence) for block in blocks for sentence in sentences(block)]
    found: dict[str, Line] = {}
    for line in lines:
        if any(map(str.isalnum, line.text)):
            found.setdefault(text_key(line.text), line)
    return found | dict(_links(players, chunk))


def _standing(players: Players, chunk: Chunk) -> Iterator[str]:
    profile = players.store.profile
    yield f"Era: {chunk.era}" * (chunk.era != profile.era)
    yield f"Canon level: {chunk.canon_level}" * (chunk.canon_level != profile.canon_level)
    yield chunk.retired.capitalize()


def _links(players: Players, chunk: Chunk) -> Iterator[tuple[str, Line]]:
    """A link on a thing's own name tells nothing that the text does not. One on other words does."""
    cards = players.cards
    in_text = [link for passage in chunk.passages for link in text_links(passage.text)]
    links = [("Location", chunk.location)]
    links += [(label_of(link.type) + " (ended)" * link.ended, link.to) for link in chunk.relations]
    links += [("Related", slug) for slug in (*chunk.characters, *chunk.related) if slug not in dict(in_text)]
    for slug, words in in_text:
        if slug in cards and not set(name_key(cards[slug].name).split()) >= set(name_key(words).split()):
            links.append((f'"{words}" links to', slug))
    for label, slug in links:
        if slug in cards:
            yield f"{label} {cards[slug].slug}", Line("link", f"{label}: {cards[slug].name}")
    for pin in chunk.pins:
        yield f"pin {pin.target or pin.label} {pin.x} {pin.y}", Line("pin", f"On the map: {pin.label}")
    for path in media_of(chunk):
        yield path, Line("picture", "A picture")


class _CaughtUp(Players):
    @cached_property
    def records(self) -> dict[str, Record]:
        """Clusters come with their subject, unless that is known by name alone."""
        told = Players(self.store).records
        whole = {slug for slug, record in told.items() if is_whole(record)}
        clusters = [card.slug for card in self.store.catalog.where("subject", whole.__contains__) if not card.retired]
        return told | {
            slug: caught_up(self.store, told.get(slug, []), self.present(slug), 0) for slug in (*whole, *clusters)
        }
