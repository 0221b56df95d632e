"""The world as one audience may see it. Every view reads chunks through an Audience, and through nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from lorefold.world.chunk import Chunk
from lorefold.world.disk.card import Card
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import MEDIA
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.told.secrecy import with_secrets_marked

NOTHING_REVEALED = (
    "Nothing has been revealed to the players yet. Reveal what they know with `lorefold reveal NAME`, "
    "or set `players: unmarked` in the World Profile to show all that is not marked secret."
)


def audience_of(store: Store, players: bool = False, tier: str = "public", as_of: int | None = None) -> Audience:
    """The game master's view, or the players'. Keep it as long as the Store: it remembers what it has worked out."""
    if not players and as_of is not None:
        raise LorefoldError("--as-of tells what the players knew after a session, so it needs --players.")
    if not players:
        return Audience(store)
    from lorefold.views.audience.players import Players

    return Players(store, tier, as_of)


class Audience:
    """The game master, who sees everything. Slugs that go in and come out are this audience's own."""

    players = False
    tier = ""
    as_of: int | None = None  # the session after which the players knew this

    def __init__(self, store: Store) -> None:
        self.store = store
        self.withheld: dict[str, str] = {}  # to tell the game master: each stored file that was left out, and why

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """Each visible chunk's card. Show only its name and type: it holds stored slugs, and is not filtered."""
        return self.store.catalog.by_slug

    @property
    def key(self) -> str:
        """Names a cache that is kept for this audience."""
        return (self.tier or "all") + ("" if self.as_of is None else "-earlier")

    @property
    def fingerprint(self) -> str:
        """Changes whenever anything may read differently for this audience."""
        return self.store.fingerprint

    def stamp(self, slug: str) -> str:
        """Changes whenever `chunk(slug)` does. The names of the chunks that it links to do not count."""
        card, digests = self.cards[slug], self.store.digests
        subject = self.store.catalog.by_slug.get(card.subject)
        return digests[card.path] + (digests[subject.path] if subject else "")

    def slug_for(self, stored_slug: str) -> str | None:
        """What this audience calls a chunk, or None if it may not know of it."""
        return stored_slug if stored_slug in self.cards else None

    def chunk(self, slug: str) -> Chunk:
        """Reads one chunk. Do not edit it. What lies under a secret subject or section comes back marked secret."""
        return with_secrets_marked(self.store, self.store.load(self.cards[slug].path).chunk)

    def chunks(self) -> Iterator[Chunk]:
        """By type, then by name."""
        rank = {type_id: position for position, type_id in enumerate(self.store.types)}

        def order(slug: str) -> tuple[int, str, str, str]:
            card = self.cards[slug]
            return rank.get(card.type, len(rank)), card.type, name_key(card.name), slug

        return map(self.chunk, sorted(self.cards, key=order))

    def find(self, wanted: str) -> str:
        """The slug that a user means by a slug, or by a unique name or alias."""
        return self.store.catalog.find(wanted).slug

    def backlinks(self, slug: str) -> list[str]:
        return sorted(source for source in self.store.catalog.linkers.get(slug, ()) if source != slug)

    def picture(self, path: str) -> bytes | None:
        """A file under `Media/`, by the path that one of this audience's chunks gave."""
        return read_media(self.store, self.stored_picture(path))

    def stored_picture(self, path: str) -> str:
        """The world's own path for it. Players can ask only for a picture of a chunk that they have read."""
        return path

    def hides_lettering(self, path: str) -> bool:
        """Whether this drawing must be shown without its words."""
        return False

    def require_something(self) -> None:
        """Says how to reveal, where a players' view would be empty."""
        if self.players and not self.cards:
            early = f"The players knew nothing after session {self.as_of}. `reveal --session N` dates a reveal."
            raise LorefoldError(NOTHING_REVEALED if self.as_of is None else early)


def read_media(store: Store, path: str) -> bytes | None:
    """None for a missing file, and for a path or link that leads out of `Media/`."""
    parts = path.split("/")
    if parts[0] != MEDIA or any(part in ("", ".", "..") for part in parts) or "\\" in path or "\0" in path:
        return None
    file = store.root / path
    try:
        return file.read_bytes() if file.resolve().is_relative_to((store.root / MEDIA).resolve()) else None
    except OSError:
        return None
