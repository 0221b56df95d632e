"""The one table through which every reference of a batch becomes a slug."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cache, cached_property

from lorefold.changes.batch import Batch, BatchItem
from lorefold.changes.importing.directory import Directory, Target
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.originals import vanished_items
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.stubs import Stubs
from lorefold.changes.ledger.entries import LedgerEntry, file_stem
from lorefold.changes.ledger.sources import Source
from lorefold.decide.identity import near_types
from lorefold.decide.things.links import is_link_a_thing
from lorefold.mappers.naming import tidied
from lorefold.mappers.refs import Ref, refs_in
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key, slug_key
from lorefold.world.text import with_capital

PLACE, PINNED = "place", "pinned"
_NOTE_SUFFIXES = (".md", ".markdown", ".html", ".htm", ".txt")
_SMALL_WORDS = ("a", "an", "and", "in", "of", "on", "the", "to")
_MANY = 50
# A file that is no note, a template's code, or an unnamed or daily note.
_NO_NAME = re.compile(
    r"\.(?:png|jpe?g|gif|webp|svg|bmp|tiff?|avif|pdf|canvas|base|excalidraw|csv|json|docx?|xlsx?|mp[34]|wav|ogg|webm)$"
    r"|[{}<>$=]|\" *\+|^(?:untitled|pasted image)[ \d]*$|\btemplates?$|^\d{4}-w\d\d?$",
    re.I,
)


class Resolver:
    def __init__(
        self,
        run: Run,
        batch: Batch,
        last: Source,
        placed: list[Incoming],
        left_out: list[Incoming],
        gone: list[LedgerEntry],
    ) -> None:
        self._run = run
        self.stubs = Stubs(run, batch, placed)
        # For public and for secret text, the targets that have been found to mean one chunk wherever they stand.
        self.settled: dict[bool, dict[str, str]] = {False: {}, True: {}}
        self._placed = placed
        self._own = Directory(run.ledger, batch.source, placed, left_out)
        self._found: dict[tuple[str, bool], list[Target]] = {}
        self._last, self._batch = last, batch
        self._stub_name = cache(self._name_for)
        self._left = {entry.slug for entry in gone if run.has_left(entry.slug)} - {each.slug for each in placed}

    def resolve(self, ref: Ref, origin: Incoming, secret: bool, wanted: str = "") -> str | None:
        """A live chunk's slug, if need be a new stub's. Empty for a link dropped on purpose, None for a miss."""
        if (found := self._found.get((ref.target, secret))) is None:
            found = self._found[ref.target, secret] = self._look_up(ref, secret)
        if not found and (name := self._stub_name(ref)):
            found.append(Target(self.stubs.make(name, ref.type, wanted in (PLACE, PINNED))))
        is_sole = len(found) == 1
        found = found or self._by_words(ref, secret) or self._coming_stub(ref, wanted)
        if not found:
            return None
        slug = found[0].slug if len(found) == 1 else self._pick(found, ref, origin, wanted)
        if (thing := self._run.things.get(slug)) is None or thing.retired:
            return ""
        if thing.stub and (page := self.stubs.page_for(thing)) != slug:
            return page if self._run.is_live(page) else ""
        makes_stub = (thing.stub or slug in self._left) and self._makes_stub(ref, thing.name)
        if thing.stub and not makes_stub and self.stubs.depends_on_these_links(thing):
            return None  # a first import would have made none
        if thing.stub or makes_stub:
            if self.stubs.is_skipped(thing.name):
                return ""
            spelling = "" if secret or not self.stubs.is_new(slug) else self._stub_name(ref, tidy=False)
            self.stubs.mention(slug, origin, self._stub_name(ref), spelling, ref.type, wanted in (PLACE, PINNED))
        elif is_sole:
            self.settled[secret][ref.target] = slug
        return slug

    def _makes_stub(self, ref: Ref, name: str) -> bool:
        """Whether this reference, or another of the batch, would make a stub of this name."""
        maker = None if self._stub_name(ref) else self._stub_makers.get(name_key(name), ref)
        return maker is None or bool(self._stub_name(maker))

    def _look_up(self, ref: Ref, secret: bool) -> list[Target]:
        for scheme, value in ref.ways:
            if scheme == "id":
                found = self._own.with_id(value)
            elif scheme == "maybe":
                found = self._named(value, secret)
            else:
                found = self._at_path(value) or self._named(value, secret) or self._named(_last_part(value), secret)
                if scheme == "name" and "/" not in value:
                    found = [*found, *self._own.named(name_key(value))[:_MANY]]
            if found:
                return list(dict.fromkeys(found))
        return []

    def _by_words(self, ref: Ref, secret: bool) -> list[Target]:
        by_words = ref.words and any(scheme in ("id", "path") for scheme, _ in ref.ways)
        return self._named(ref.words, secret) if by_words else []

    def _coming_stub(self, ref: Ref, wanted: str) -> list[Target]:
        """A reference that makes no stub still finds one that another will make, whichever is resolved first."""
        for scheme, value in ref.ways:
            asking = self._stub_makers.get(name_key(ref.words if scheme == "id" else _last_part(value)))
            if asking and (name := self._stub_name(asking)):
                return [Target(self.stubs.make(name, asking.type or ref.type, wanted in (PLACE, PINNED)))]
        return []

    @cached_property
    def _stub_makers(self) -> dict[str, Ref]:
        candidates = [arrival.candidate for arrival in self._placed if self._run.is_live(arrival.slug)]
        refs = [link.ref for each in candidates for link in each.links]
        refs += [pin.ref for each in candidates for pin in each.pins if pin.ref]
        refs += [ref for each in candidates for passage in each.chunk.passages for ref in refs_in(passage.text)]
        named = (ref for ref in dict.fromkeys(refs) if ref.target.startswith("name:") and ";" not in ref.target)
        return {name_key(_last_part(ref.ways[0][1])): ref for ref in named}

    def _at_path(self, path: str) -> list[Target]:
        path = slug_key(_without_note_suffix(path)).strip("/")
        name = path.rpartition("/")[2]
        pages = self._own.pages(name) or self._own.pages(file_stem(path)) or self._own.pages_spelt_like(name)
        if "/" not in path or len(pages) < 2:
            return pages
        spelt = [(f"/{slug_key(posixpath.splitext(page.item)[0])}", page) for page in pages]
        exact = [page for spelling, page in spelt if spelling == f"/{path}"]
        return exact or [page for spelling, page in spelt if spelling.endswith(f"/{path}")] or pages

    def _named(self, name: str, secret: bool) -> list[Target]:
        """The source's own things come before the rest of the world's, and names before aliases."""
        key = name_key(name)
        own = self._own.named(key)
        if real := [t for t in own[:_MANY] if t.item]:
            return real
        worldly = self._run.pool.named(name)[:_MANY]
        found = [Target(thing.slug) for thing in worldly if not thing.stub] or self._own.also_called(key)
        found = found or [Target(thing.slug) for thing in self._run.pool.also_called(name)[:_MANY]]
        found = found or (self._own.also_called(key, secret=True) if secret else [])
        return found or own or [Target(thing.slug) for thing in worldly] or list(self._former(key, secret))

    def _former(self, key: str, secret: bool) -> Iterator[Target]:
        catalog = self._run.store.catalog
        for card in catalog.by_name.get(key, ()):
            successor = catalog.follow(card.slug) if secret or name_key(card.name) == key else None
            if successor and self._run.things.get(successor.slug):
                yield Target(successor.slug)

    def _pick(self, found: list[Target], ref: Ref, origin: Incoming, wanted: str) -> str:
        things = self._run.things
        folders = origin.item.split("/")
        here = name_key(origin.thing.place), name_key(origin.thing.name)

        def fitness(target: Target) -> tuple[object, ...]:
            if (thing := things.get(target.slug)) is None:
                return (False,)
            is_other = not wanted or (target.slug != origin.slug and thing.type != "map")
            is_place = wanted == PLACE and thing.type in PLACE_TYPES
            typed = (thing.type == ref.type, near_types(thing.type, ref.type))
            is_page = not wanted and self._own.is_page(target)
            nearness = len(posixpath.commonprefix([folders, target.item.split("/")]))
            is_local = bool(thing.place) and name_key(thing.place) in here
            return (not thing.retired, is_other, *typed, is_place, thing.type != "map", is_page, nearness, is_local)

        if len(found) >= _MANY:
            found = [*self._own.named_in(origin.item, name_key(ref.words))[:_MANY], *found[:_MANY]]
        return max(found, key=fitness).slug

    @cached_property
    def _files(self) -> dict[str, BatchItem]:
        listed = {item.path for item in self._batch.items} | vanished_items(self._batch, self._last)
        earlier = [item for path, item in self._last.items.items() if path not in listed]
        return {file_stem(item.path): item for item in (*earlier, *self._batch.items)}

    def _name_for(self, ref: Ref, tidy: bool = True) -> str:
        """Empty if the reference asks for no stub, or means a file that is no entity, such as a list or an index."""
        for scheme, value in ref.ways:
            name = _last_part(value).strip()
            if scheme == "name" and any(letter.isalpha() for letter in name) and not _NO_NAME.search(name):
                file = self._files.get(slug_key(name)) or self._files.get(file_stem(name))
                is_other_file = file and (self._own.gives_anything(file.path) or "empty" not in file.reason)
                kind = self._run.lexicon.word(name)
                if (is_other_file or (kind and kind.plural and not kind.tag)) and not ref.type:
                    return ""
                name = _spelt_out(name, ref)
                if not (ref.type or is_link_a_thing(name, self._run.lexicon).answer):
                    return ""
                return tidied(name, self._run.lexicon) if tidy else name
        return ""


def _spelt_out(name: str, ref: Ref) -> str:
    """A target such as `old_mill` or `god-king-orr` is a file's name, and the link's words may spell it properly."""
    if " " in name or not (name.islower() or "_" in name):
        return with_capital(name) if name.islower() else name
    if name_key(ref.words) == name_key(name) and ref.words != name and not ref.words.islower():
        return ref.words
    words = re.split(r"[-_]+", name.strip("-_"))
    return " ".join(word if at and word in _SMALL_WORDS else with_capital(word) for at, word in enumerate(words))


def _without_note_suffix(path: str) -> str:
    return path.rpartition(".")[0] if path.lower().endswith(_NOTE_SUFFIXES) else path


def _last_part(path: str) -> str:
    return _without_note_suffix(path).rstrip("/").rpartition("/")[2]
