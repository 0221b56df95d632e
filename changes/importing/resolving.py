"""The one table through which every reference of a batch becomes a slug."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property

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
from lorefold.decide.ties.spellings import is_only_a_sessions_title
from lorefold.mappers.naming import tidied
from lorefold.mappers.refs import Ref, refs_in, spelt_out
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key, slug_key
from lorefold.world.text import with_capital

PLACE, PERHAPS_A_PLACE, PINNED = "place", "perhaps a place", "pinned"
_NOTE_SUFFIXES = (".md", ".markdown", ".html", ".htm", ".txt")
_MANY = 50
# A file that is no note, a template's code, or an unnamed or daily note.
_NO_NAME = re.compile(
    r"\.(?:png|jpe?g|gif|webp|svg|bmp|tiff?|avif|pdf|canvas|base|excalidraw|csv|json|docx?|xlsx?|mp[34]|wav|ogg|webm)$"
    r"|[{}<>$=^]|\" *\+|^(?:untitled|pasted image)[ \d]*$|\btemplates?$|^\d{4}-w\d\d?$",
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
        self._stub_names: dict[tuple[Ref, bool], str] = {}
        self._left = {entry.slug for entry in gone if run.has_left(entry.slug)} - {each.slug for each in placed}

    def resolve(self, ref: Ref, origin: Incoming, secret: bool, wanted: str = "") -> str | None:
        """A live chunk's slug, if need be a new stub's. Empty for a link dropped on purpose, None for a miss."""
        if (found := self._found.get((ref.target, secret))) is None:
            found = self._found[ref.target, secret] = self._in_page(ref, secret) or self._look_up(ref, secret)
        if not found and (name := self._stub_name(ref)):
            found.append(Target(self.stubs.make(name, *self._expected(ref, wanted, secret))))
        is_sole = len(found) == 1
        found = found or self._by_words(ref, secret) or self._coming_stub(ref, wanted, secret)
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
            expected_type, is_place = self._expected(ref, wanted, secret)
            self.stubs.mention(slug, origin, self._stub_name(ref), spelling, expected_type, is_place, secret)
        elif is_sole:
            self.settled[secret][ref.target] = slug
        return slug

    def knows(self, ref: Ref, origin: Incoming, secret: bool) -> bool:
        """Whether `resolve` would find anything, be it a stub that is yet to be made."""
        secret = secret or origin.candidate.chunk.secret
        return bool(self._look_up(ref, secret)) or name_key(ref.ways[0][1]) in self._stub_makers

    def is_open(self, ref: Ref) -> bool:
        """Whether it names something public, or a stub to which public text links."""
        found = (self._run.things.get(each.slug) for each in self._look_up(ref, False))
        standing = [thing for thing in found if thing and not self.stubs.is_new(thing.slug)]
        is_linked = all(thing.stub for thing in standing) and not self._openly_linked.isdisjoint(_keys_of(ref))
        return is_linked or any(not thing.secret for thing in standing)

    def _makes_stub(self, ref: Ref, name: str) -> bool:
        """Whether this reference, or another of the batch, would make a stub of this name."""
        maker = None if self._stub_name(ref) else self._stub_makers.get(name_key(name), ref)
        return maker is None or bool(self._stub_name(maker))

    def _look_up(self, ref: Ref, secret: bool) -> list[Target]:
        for scheme, value in ref.ways:
            if scheme == "id":
                found = self._own.with_id(value)
            elif scheme == "maybe":
                found = [each for each in self._named(value, secret) if not self._only_shares_its_title(each, ref)]
            else:
                found = self._at_path(value) or self._named(value, secret) or self._named(_last_part(value), secret)
                if scheme == "name" and "/" not in value:
                    found = [*found, *self._own.named(name_key(value))[:_MANY]]
            if found:
                return list(dict.fromkeys(found))
        return []

    def _only_shares_its_title(self, target: Target, ref: Ref) -> bool:
        """Text that names "Dun" does not mean the session called so."""
        thing = self._run.things.get(target.slug)
        return thing is not None and ref.type != "session" and is_only_a_sessions_title(ref.ways[0][1], thing)

    def _in_page(self, ref: Ref, secret: bool) -> list[Target]:
        """The thing that was made of the heading that the link leads to."""
        if not (heading := ref.part):
            return []
        things, page = self._run.things, name_key(_last_part(ref.ways[0][1]))
        keys = dict.fromkeys(map(name_key, (heading, tidied(heading, self._run.lexicon))))
        named = [target for key in keys for target in self._own.named(key)[:_MANY]]
        meant = [each for each in named if name_key(file_stem(each.item)) == page]
        if not meant and name_key(ref.words) in keys and not self._run.lexicon.is_topic(heading):
            meant = list(filter(self._own.is_page, named))  # the heading is about a thing that has a page too
        inside = ((each, things.get(each.slug)) for each in meant)
        return [each for each, thing in inside if thing and not thing.retired and (secret or not thing.secret)]

    def _by_words(self, ref: Ref, secret: bool) -> list[Target]:
        by_words = ref.words and any(scheme in ("id", "path") for scheme, _ in ref.ways)
        return self._named(ref.words, secret) if by_words else []

    def _coming_stub(self, ref: Ref, wanted: str, secret: bool) -> list[Target]:
        """A reference that makes no stub still finds one that another will make, whichever is resolved first."""
        for key in _keys_of(ref):
            if (asking := self._stub_makers.get(key)) and (name := self._stub_name(asking)):
                if found := self._look_up(asking, secret):  # by its file, as that one will
                    return found
                own_type, is_place = self._expected(ref, wanted, secret)
                asked_type, _ = self._expected(asking, "", self._refs[asking])
                return [Target(self.stubs.make(name, asked_type or own_type, is_place))]
        return []

    def _expected(self, ref: Ref, wanted: str, secret: bool) -> tuple[str, bool]:
        """The type that it asks of a stub, and whether it asks for a place. A secret has no say in a public one."""
        is_place = wanted in (PLACE, PINNED)
        is_unheard = secret and (ref.type or is_place) and not self._openly_named.isdisjoint(_keys_of(ref))
        return ("", False) if is_unheard else (ref.type, is_place)

    @cached_property
    def _refs(self) -> dict[Ref, bool]:
        """Each of the batch's references, and whether it stands only in secrets."""
        candidates = [arrival.candidate for arrival in self._placed if self._run.is_live(arrival.slug)]
        uses = [(link.ref, link.secret or c.chunk.secret) for c in candidates for link in c.links]
        uses += [(pin.ref, pin.secret or c.chunk.secret) for c in candidates for pin in c.pins if pin.ref]
        passages = ((part, c.chunk.secret) for c in candidates for part in c.chunk.passages)
        uses += [(ref, part.secret or secret) for part, secret in passages for ref in refs_in(part.text)]
        return dict(uses) | {ref: False for ref, secret in uses if not secret}

    @cached_property
    def _openly_named(self) -> set[str]:
        return {key for ref, secret in self._refs.items() if not secret for key in _keys_of(ref)}

    @cached_property
    def _openly_linked(self) -> set[str]:
        links = (ref for ref, secret in self._refs.items() if not (secret or ref.target.startswith("maybe:")))
        return {key for ref in links for key in _keys_of(ref)}

    @cached_property
    def _stub_makers(self) -> dict[str, Ref]:
        named = (ref for ref in self._refs if ref.target.startswith("name:") and len(ref.ways) == 1)
        # One that expects a type makes a stub of a word that no other would.
        return {name_key(_last_part(ref.ways[0][1])): ref for ref in sorted(named, key=lambda ref: bool(ref.type))}

    def _at_path(self, path: str) -> list[Target]:
        path = slug_key(_without_note_suffix(path)).strip("/")
        name = path.rpartition("/")[2]
        pages = self._own.pages(name) or self._own.pages(file_stem(path)) or self._own.pages_spelt_like(name)
        is_any_folders = name_key(name) in self._run.lexicon.words("index_names")
        if "/" not in path or (len(pages) < 2 and not is_any_folders):
            return pages
        spelt = [(f"/{slug_key(posixpath.splitext(page.item)[0])}", page) for page in pages]
        exact = [page for spelling, page in spelt if spelling == f"/{path}"]
        matching = exact or [page for spelling, page in spelt if spelling.endswith(f"/{path}")]
        return matching if matching or is_any_folders else pages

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
            is_place = wanted in (PLACE, PERHAPS_A_PLACE) and thing.type in PLACE_TYPES
            typed = (thing.type == ref.type, near_types(thing.type, ref.type))
            is_page = not wanted and self._own.is_page(target)
            nearness = len(posixpath.commonprefix([folders, target.item.split("/")]))
            is_local = bool(thing.place) and name_key(thing.place) in here
            is_thing = thing.type not in ("map", "session")  # these are named for what they show
            return (
                not thing.retired,
                is_other,
                *typed,
                is_place,
                is_thing,
                not thing.stub,
                is_page,
                nearness,
                is_local,
            )

        if len(found) >= _MANY:
            found = [*self._own.named_in(origin.item, name_key(ref.words))[:_MANY], *found[:_MANY]]
        return max(found, key=fitness).slug

    @cached_property
    def _files(self) -> dict[str, BatchItem]:
        listed = {item.path for item in self._batch.items} | vanished_items(self._batch, self._last)
        earlier = [item for path, item in self._last.items.items() if path not in listed]
        return {file_stem(item.path): item for item in (*earlier, *self._batch.items)}

    def _stub_name(self, ref: Ref, tidy: bool = True) -> str:
        if (name := self._stub_names.get((ref, tidy))) is None:
            name = self._stub_names[ref, tidy] = self._name_for(ref, tidy)
        return name

    def _name_for(self, ref: Ref, tidy: bool) -> str:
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


def _keys_of(ref: Ref) -> Iterator[str]:
    """Of the names by which it may find a stub."""
    for scheme, value in ref.ways:
        if scheme != "id":
            yield name_key(_last_part(value))
        if scheme in ("id", "path"):
            yield name_key(ref.words)


def _spelt_out(name: str, ref: Ref) -> str:
    """A target such as `old_mill` or `god-king-orr` is a file's name, and the link's words may spell it properly."""
    if " " in name or not (name.islower() or "_" in name):
        return with_capital(name) if name.islower() else name
    if name_key(ref.words) == name_key(name) and ref.words != name and not ref.words.islower():
        return ref.words
    return spelt_out(name)


def _without_note_suffix(path: str) -> str:
    return path.rpartition(".")[0] if path.lower().endswith(_NOTE_SUFFIXES) else path


def _last_part(path: str) -> str:
    return _without_note_suffix(path).rstrip("/").rpartition("/")[2]
