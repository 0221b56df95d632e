"""The known things, indexed so that a new one is compared with only a few of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Protocol

from lorefold.decide.identity.filing import is_filed_twice
from lorefold.decide.identity.judge import judge
from lorefold.decide.identity.names import Likeness, Names, blocks_of, likeness
from lorefold.decide.identity.thing import Match, Thing, Verdict, near_types
from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import name_key

_FEW = 12  # namesakes compared with one thing
_CROWDED = 60  # a block this full says little about any name in it
_DEPTH = 12
_SAME_NAME = Likeness(1.0, "the same name", certain=True)
_SAME_NOTE = Likeness(1.0, "the same uncommon name, filed in two folders", certain=True, is_slight=True)
PERSONAL_TYPES = ("character", "deity")


class Known(Protocol):
    """Things too many to index beforehand."""

    def going_by(self, key: str) -> list[Thing]: ...

    def in_block(self, block: str) -> list[Thing]: ...

    def has_any(self) -> bool: ...


class Pool:
    def __init__(
        self, lexicon: Lexicon, things: Iterable[Thing] = (), world: Known | None = None, names: Names | None = None
    ) -> None:
        self._world, self._lexicon = world, lexicon
        self._fetched: set[str] = set()  # the name keys that the world has been asked for
        self._has_world = world is not None and world.has_any()
        self._names = names or Names(lexicon)
        self._by_name: dict[str, list[Thing]] = {}
        self._by_alias: dict[str, list[Thing]] = {}
        self._by_trait: dict[tuple[str, object], list[Thing]] = {}
        self._unblocked: dict[tuple[str, str], list[Thing]] = {}
        self._blocks: dict[str, dict[tuple[str, str], list[Thing]]] = {}
        self._expected: dict[str, Thing] = {}
        for thing in things:
            self.add(thing)

    def add(self, thing: Thing) -> None:
        self._index_name(thing, self._fetch(name_key(thing.name)))
        if thing.aliases:
            self._index_aliases(thing, thing.aliases)
        if not thing.subject:
            self._unblocked.setdefault(_family(thing), []).append(thing)

    def expect(self, things: Iterable[Thing]) -> None:
        """Tells of things that are yet to be matched, since they may be the places that others are in."""
        for thing in things:
            self._expected.setdefault(name_key(thing.name), thing)

    def fuse(self, known: Thing, new: Thing) -> None:
        """Records that `new` turned out to be `known`."""
        names = [name for name in (new.name, *new.aliases) if name != known.name and name not in known.aliases]
        self._fetch(name_key(known.name))  # it is indexed as it was before it learnt anything
        self._index_aliases(known, names)
        known.aliases += names
        known.origins += new.origins
        known.place, known.era = known.place or new.place, known.era or new.era
        if known.weak_type and not new.weak_type:
            known.type, known.kind, known.weak_type = new.type, new.kind, False
        known.stub = known.stub and new.stub

    def named(self, name: str) -> list[Thing]:
        return self._by_name.get(self._fetch(name_key(name)), [])

    def also_called(self, name: str) -> list[Thing]:
        return self._by_alias.get(self._fetch(name_key(name)), [])

    def match(self, new: Thing) -> Match | None:
        """The known thing that `new` is likeliest to be, with a verdict; None if no name is near."""
        matches = [judge(new, known, like, self) for known, like in self._by_exact_names(new) if known is not new]
        if not new.subject and not any(match.verdict for match in matches) and self._has_strangers(new):
            matches += (m for known, like in self._by_like_names(new) if (m := judge(new, known, like, self)).verdict)
        if not matches:
            return None
        best, *rest = sorted(matches, key=lambda match: (-match.verdict, -match.strength))
        rivals = [m for m in rest if m.other is not best.other and m[::3] == best[::3]]
        if best.verdict and rivals and not best.other.retired:
            if best.strength < 0.8:
                return None
            return best._replace(
                verdict=Verdict.UNSURE, reasons=(*best.reasons, "another fits as well"), is_variant=False
            )
        return best

    def within(self, inner: str, outer: str) -> bool:
        """Whether the place with the name key `inner` is, or lies in, the one with the key `outer`."""
        goal = self._place(outer)
        for _ in range(_DEPTH):
            place = self._place(inner)
            if inner == outer or (place is not None and place is goal):
                return True
            if place is None or not place.place:
                break
            inner = name_key(place.place)
        return False

    def type_of(self, place: str) -> str:
        found = self._place(place)
        return found.type if found and not found.weak_type else ""

    def _place(self, key: str) -> Thing | None:
        known = self._by_name.get(self._fetch(key)) or self._by_alias.get(key)
        return known[0] if known and not known[0].stub else self._expected.get(key)

    def _fetch(self, key: str) -> str:
        """Indexes the world's things that go by this key, ahead of any other. Returns the key."""
        if self._world is not None and key not in self._fetched:
            self._fetched.add(key)
            for thing in self._world.going_by(key):
                if name_key(thing.name) == key:
                    self._index_name(thing, key)
                if key in map(name_key, thing.aliases):
                    self._by_alias.setdefault(key, []).append(thing)
        return key

    def _index_name(self, thing: Thing, key: str) -> None:
        self._by_name.setdefault(key, []).append(thing)
        for trait in _traits(thing):
            self._by_trait.setdefault((key, trait), []).append(thing)

    def _index_aliases(self, thing: Thing, aliases: list[str]) -> None:
        for key in dict.fromkeys(map(name_key, aliases)):
            self._by_alias.setdefault(self._fetch(key), []).append(thing)

    def _by_exact_names(self, new: Thing) -> Iterator[tuple[Thing, Likeness]]:
        key = self._fetch(name_key(new.name))
        namesakes = self._by_name.get(key, [])
        if len(namesakes) > _FEW:
            alike = [thing for trait in _traits(new) for thing in self._by_trait.get((key, trait), [])[:_FEW]]
            namesakes = list(dict.fromkeys([*namesakes[:_FEW], *alike]))
        for known in namesakes:
            yield known, _SAME_NOTE if is_filed_twice(new, known, self._lexicon) else _SAME_NAME
        for known in self._by_alias.get(key, [])[:_FEW]:
            if known not in namesakes:
                yield known, _by_alias(new.name, new, known)
        for alias in new.aliases:
            if name_key(alias) != key:
                yield from ((known, _by_alias(alias, new, known)) for known in self.named(alias)[:_FEW])

    def _has_strangers(self, new: Thing) -> bool:
        self._block_all_but(_family(new))
        return self._has_world or bool(self._blocks)

    def _by_like_names(self, new: Thing) -> Iterator[tuple[Thing, Likeness]]:
        family = _family(new)
        personal = new.type in PERSONAL_TYPES
        name = self._names.parse(new.name, personal)
        near: dict[Thing, None] = {}
        for block in sorted(blocks_of(name)):
            for other, things in self._block(block).items():
                if other != family and len(things) <= _CROWDED and len(near) <= _CROWDED * 2:
                    near.update(dict.fromkeys(things))
        for known in near:
            comparable = near_types(new.type, known.type) or new.weak_type or known.weak_type
            if comparable and name_key(known.name) != name.key:
                either = _are_people(new, known)
                if like := likeness(self._names.parse(new.name, either), self._names.parse(known.name, either), either):
                    yield known, like if new.type == known.type or new.weak_type else like._replace(certain=False)

    def _block_all_but(self, family: tuple[str, str]) -> None:
        """Things of one family are never compared, so a lone vault or list is never indexed at all."""
        for other in [other for other in self._unblocked if other != family]:
            for thing in self._unblocked.pop(other):
                for block in blocks_of(self._names.parse(thing.name, thing.type in PERSONAL_TYPES)):
                    _file(thing, other, self._block(block))

    def _block(self, block: str) -> dict[tuple[str, str], list[Thing]]:
        """Its things by family. The world's join it when it is first wanted, ahead of any other."""
        if block not in self._blocks:
            families = self._blocks[block] = {}
            for thing in self._world.in_block(block) if self._has_world and self._world is not None else ():
                _file(thing, _family(thing), families)
        return self._blocks[block]


def _file(thing: Thing, family: tuple[str, str], families: dict[tuple[str, str], list[Thing]]) -> None:
    if family in families:
        families[family].append(thing)
    elif len(families) < _CROWDED:
        families[family] = [thing]


def _are_people(one: Thing, other: Thing) -> bool:
    """Both are typed so, or one surely is and the other's type is a guess."""
    people = [thing for thing in (one, other) if thing.type in PERSONAL_TYPES]
    return len(people) == 2 or (len(people) == 1 and not people[0].weak_type and (one.weak_type or other.weak_type))


def _family(thing: Thing) -> tuple[str, str]:
    """A source's pages, or one file's entries: their author has told them apart already."""
    if not thing.origins:
        return "", thing.slug or thing.name
    first = thing.origins[0]
    return first.source, "/" if first.is_page else first.item


def _traits(thing: Thing) -> list[object]:
    traits: list[object] = [thing.origins[0].text, thing.origins[0].source_id] if thing.origins else []
    return list(filter(None, [*traits, thing.place and name_key(thing.place)]))


def _by_alias(alias: str, new: Thing, known: Thing) -> Likeness:
    """One word, such as a first name, is shared by too many to prove anything between strangers."""
    sources = {origin.source for origin in new.origins} & {origin.source for origin in known.origins}
    same_place = new.shares_place_with(known)
    distinctive = " " in name_key(alias) or (" " in alias and new.type not in PERSONAL_TYPES)
    certain = bool(sources) or same_place or distinctive
    return Likeness(0.9, f'"{alias}" is the name of one and an alias of the other', certain)
