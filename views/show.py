"""One chunk with the chunks around it: what it links to, its clusters, and what links back."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from lorefold.views.audience.audience import Audience
from lorefold.views.markup import rewrite_wikilinks
from lorefold.views.places import located_in, path_up
from lorefold.views.timeline import sessions
from lorefold.world.chunk import PLACE_TYPES, Chunk, Relation
from lorefold.world.disk.codec import chunk_to_data
from lorefold.world.names import label_of


@dataclass(frozen=True, slots=True)
class Link:
    """`label` says how the two are related, as in "Ruled by", and `note` when."""

    slug: str
    name: str
    type: str
    label: str = ""
    note: str = ""
    secret: bool = False

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in asdict(self).items() if value}


@dataclass(frozen=True, slots=True)
class Entry:
    """`path` is the chunk's file, which players are not told."""

    chunk: Chunk
    path: str
    links: list[Link]
    clusters: list[Link]
    backlinks: list[Link]

    def to_json(self) -> dict[str, object]:
        return {
            **chunk_to_data(self.chunk),
            **({"path": self.path} if self.path else {}),
            "links": [link.to_json() for link in self.links],
            "clusters": [link.to_json() for link in self.clusters],
            "backlinks": [link.to_json() for link in self.backlinks],
        }


@dataclass(frozen=True, slots=True)
class Surroundings:
    """The places above a chunk, nearest first; the places and others within it; the sessions that link to it."""

    path: list[Link]
    places: list[Link]
    others: list[Link]
    sessions: list[Link]

    def to_json(self) -> dict[str, object]:
        lists = {"placesAbove": self.path, "within": [*self.places, *self.others], "sessions": self.sessions}
        return {key: [link.to_json() for link in links] for key, links in lists.items()}


def surroundings(audience: Audience, entry: Entry) -> Surroundings:
    slug = entry.chunk.slug
    within = [link_to(audience, each) for each in located_in(audience, slug)]
    linking = {link.slug for link in entry.backlinks if link.type == "session"}
    return Surroundings(
        [link_to(audience, each) for each in path_up(audience, slug)],
        [link for link in within if link.type in PLACE_TYPES],
        [link for link in within if link.type not in PLACE_TYPES],
        [link_to(audience, each.slug) for each in (sessions(audience) if linking else ()) if each.slug in linking],
    )


def show(audience: Audience, wanted: str) -> Entry:
    """The chunk with this slug, or with this unique name or alias."""
    return entry_of(audience, audience.chunk(audience.find(wanted)))


def entry_of(audience: Audience, chunk: Chunk) -> Entry:
    card = audience.cards[chunk.slug]
    linking = sorted((link_to(audience, slug) for slug in audience.backlinks(chunk.slug)), key=_by_name)
    clusters = [link for link in linking if audience.cards[link.slug].subject == card.slug]
    backlinks = [link for link in linking if audience.cards[link.slug].subject != card.slug]
    return Entry(chunk, "" if audience.players else card.path, links_of(audience, chunk), clusters, backlinks)


def link_to(audience: Audience, slug: str, label: str = "", note: str = "", secret: bool = False) -> Link:
    card = audience.cards[slug]
    return Link(slug, card.name, card.type, label, note, secret or card.secret)


def links_of(audience: Audience, chunk: Chunk) -> list[Link]:
    """The links that the chunk declares, apart from its pins and those in its text. A dangling one is left out."""
    return [link_to(audience, *link) for link in dict.fromkeys(_declared(chunk)) if link[0] in audience.cards]


def without_links(audience: Audience, text: str) -> str:
    """A passage with each link as its words, or else as its target's name."""
    cards = audience.cards
    return rewrite_wikilinks(text, lambda slug, words, _: words or (cards[slug].name if slug in cards else slug))


def _declared(chunk: Chunk) -> Iterator[tuple[str, str, str, bool]]:
    yield chunk.subject, "Part of", "", False
    yield chunk.location, "Location", "", False
    yield chunk.superseded_by, "Superseded by", "", False
    for relation in chunk.relations:
        yield relation.to, label_of(relation.type), _period(relation), relation.secret
    for label, slugs in (("Characters", chunk.characters), ("Related", chunk.related)):
        for slug in slugs:
            yield slug, label, "", False


def _period(relation: Relation) -> str:
    bounds = (("from", relation.valid_from), ("until", relation.valid_until))
    period = " ".join(f"{word} {time.replace('_', ' ').replace('.', ', ')}" for word, time in bounds if time)
    return period or ("ended" if relation.ended else "")


def _by_name(link: Link) -> tuple[str, str]:
    return link.name.casefold(), link.slug
