"""Gathers sightings into names, with short forms, nicknames and slips folded into the name that they stand for."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.words.words import Words, words_in
from lorefold.ingest.atomizers.prose.known import Known, KnownNames
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_DOUBLED = re.compile(r"([^\W\d])\1")
_VOWELS = re.compile("[aeiouy]+")
_SHORTEST_HEARD = 5
_SETTLEMENTS = ("village", "town", "city")
_SHORTEST_SLIP = 7  # letters; shorter names that differ by one are often two people


@dataclass(eq=False)
class Name:
    """One thing under all its spellings. `key` is that of the spelling which it goes by."""

    key: str
    words: Words
    known: Known | None = None
    sightings: list[Occurrence] = field(default_factory=list)

    @property
    def parts(self) -> list[str]:
        return self.key.split()

    @property
    def uses(self) -> int:
        return sum(seen.key == self.key for seen in self.sightings)

    @property
    def public(self) -> list[Occurrence]:
        return [seen for seen in self.sightings if not seen.line.is_secret]

    @property
    def spelling(self) -> str:
        if self.known:
            return self.known.name
        spellings = Counter(seen.spelling for seen in self.sightings if seen.key == self.key)
        return max(spellings, key=lambda spelling: (not spelling.isupper(), spellings[spelling]))

    @property
    def core(self) -> list[str]:
        """Its words without the titles before them."""
        lexicon, parts = self.words.lexicon, self.parts
        titles = (
            lexicon.words("titles") | lexicon.words("familiar_titles") if len(parts) > 2 else lexicon.words("titles")
        )
        at = 0
        while at < len(parts) - 1 and (
            parts[at] in titles or _is_office(parts[at], self.words) or parts[at + 1] in titles
        ):
            at += 1
        is_titled = any(part in titles for part in parts[:at]) or self.words.is_invented(parts[at])
        is_titled = is_titled and parts[at] not in lexicon.words("joiners")
        return parts[at:] if is_titled and self.may_be_a_person else parts

    @property
    def may_be_a_person(self) -> bool:
        if self.known:
            return self.known.type in ("character", "deity")
        kind = kind_of_name(self.spelling, self.words.lexicon)
        return kind is None or kind.type == "character"

    def votes(self, *types: str) -> float:
        return sum(cue.weight for seen in self.sightings for cue in seen.cues if cue.kind.type in types)


def _is_office(word: str, words: Words) -> bool:
    kind = words.lexicon.word(word)
    return bool(kind and kind.type in ("character", "deity") and not kind.plural)


class NameGroups:
    def __init__(self, sightings: list[Occurrence], known: KnownNames) -> None:
        self.sightings = sightings
        self._by_key: dict[str, Name] = {}
        self._folded: dict[Name, Name] = {}
        of_known: dict[Known, Name] = {}
        for key, entry in known.by_key.items():
            lexicon = entry.lexicon.for_language(entry.draft.language if entry.draft else "")
            self._by_key[key] = of_known.setdefault(entry, Name(key, words_in(lexicon), entry))
        for seen in sightings:
            self._by_key.setdefault(seen.key, Name(seen.key, seen.line.words)).sightings.append(seen)
        for rule in (self._stated, self._variants, self._titled, self._short):
            for short, full in list(rule()):
                self._fold(short, full)

    @property
    def names(self) -> list[Name]:
        return [name for name in dict.fromkeys(self._by_key.values()) if name not in self._folded]

    def name_of(self, seen: Occurrence) -> Name:
        return self._final(self._by_key[seen.key])

    def _final(self, name: Name) -> Name:
        while name in self._folded:
            name = self._folded[name]
        return name

    def _fold(self, short: Name, full: Name) -> None:
        short, full = self._final(short), self._final(full)
        if short.known and not full.known:
            short, full = full, short
        if short is not full and not short.known:
            self._folded[short] = full
            full.sightings += short.sightings

    def _stated(self) -> Iterator[tuple[Name, Name]]:
        """ "Thornhollow, known as the Hollow", "the River Watch (RW)", "Brannoch 'Bran'"."""
        for first, second in pairwise(self.sightings):
            if first.line is not second.line or first.around.is_owner:
                continue
            gap = [token.text for token in first.line.tokens[first.span.end : second.span.start]]
            is_quoted = len(gap) == 1 and gap[0] in "'‘\"“" and first.key.startswith(second.key[:3])
            is_initials = gap == ["("] and second.spelling.isupper() and second.key[0] == first.key[0]
            if (is_quoted or is_initials or _is_called(second, len(gap))) and not self._is_disguise(first, second):
                yield self.name_of(second), self.name_of(first)
        for seen in self.sightings:
            origin = self._by_key.get(name_key(seen.line.draft.name))
            is_own_text = origin and origin.known and origin.known.draft is seen.line.draft and not seen.line.is_secret
            if origin and is_own_text and _is_called(seen, seen.span.start):
                yield self.name_of(seen), origin

    def _is_disguise(self, first: Occurrence, second: Occurrence) -> bool:
        """Two public names that only a secret joins must stay two."""
        names = (self.name_of(first), self.name_of(second))
        return first.line.is_secret and all(name.known or name.public for name in names)

    def _titled(self) -> Iterator[tuple[Name, Name]]:
        """ "Captain Pike" is "Pike", and "the City of Dun" is "Dun". "Lord Pike" and "Lady Pike" stay two."""
        bearers: dict[str, list[Name]] = defaultdict(list)
        for name in self.names:
            parts, lexicon = name.parts, name.words.lexicon
            if len(parts) > 1 and (name.sightings or name.known) and (core := name.core) != parts:
                bearers[" ".join(core)].append(name)
            cut = next((at for at, part in enumerate(parts) if at and part in lexicon.words("name_joiners")), 0)
            bare = self._by_key.get(" ".join(parts[cut + 1 :]))
            if cut and bare and parts[cut - 1] in lexicon.words("named_with_of") and not name.known:
                yield name, bare
            elif len(parts) == 2 and name.sightings:
                yield from self._with_and_without_its_kind(name)
        for core_key, titled in bearers.items():
            bare = self._by_key.get(core_key)
            if " " in core_key:
                yield from ((name, bare or titled[0]) for name in titled)
            elif bare and len(titled) == 1 and not _is_elsewhere(bare):
                # "Guide Pike" only says what Pike is, whereas a captain is called Captain Pike.
                is_title = titled[0].parts[0] in bare.words.lexicon.words("titles") or titled[0].uses >= bare.uses
                yield (bare, titled[0]) if is_title else (titled[0], bare)

    def _with_and_without_its_kind(self, name: Name) -> Iterator[tuple[Name, Name]]:
        """ "Cook Odalie" is the Odalie who has a page, and "Dun" is "Dun Village", though not "Dun Forest"."""
        first, last = name.parts
        person, place = self._by_key.get(last), self._by_key.get(first)
        if person and person.known and person.known.type == "character" and _is_office(first, name.words):
            yield name, person
        is_place = place and (place.known.type == "location" if place.known else not place.votes("character"))
        if place and is_place and last in _SETTLEMENTS and not name.words.is_ordinary(first):
            yield place, name

    def _short(self) -> Iterator[tuple[Name, Name]]:
        """ "Mira" and "Reeve Vane" for "Mira Vane", and "the Guild" for the only guild."""
        longer: dict[str, list[Name]] = defaultdict(list)
        for name in self.names:
            for word in dict.fromkeys(_short_forms(name) if name.known or name.sightings else ()):
                longer[word].append(name)
        for name in self.names:
            core = name.core if name.sightings and not name.known else []
            options = [full for full in longer.get(core[0], ()) if full is not name] if len(core) == 1 else []
            options = [full for full in options if full.sightings] or options
            if len(options) > 1 and name.words.is_ordinary(core[0]):
                options = _most_used(options)
            if len(options) == 1 and not (options[0].may_be_a_person and _is_elsewhere(name)):
                is_surname = len(name.parts) > 1 and options[0].parts != options[0].core
                if not is_surname or name.parts[0] == options[0].parts[0]:
                    yield name, options[0]

    def _variants(self) -> Iterator[tuple[Name, Name]]:
        """Plurals, initials, and a name that is now and then spelt with one letter wrong."""
        near: dict[str, Name] = {}
        for name in sorted(self.names, key=lambda name: (not name.known, -name.uses)):
            forms = list(_near_forms(name))
            full = next((near[form] for form in forms if form in near), None)
            if full and not name.known and (full.known or name.uses <= max(1, full.uses // 2)):
                yield name, full
            else:
                near.update(dict.fromkeys(forms, name))
        yield from self._misheard()
        initials = {_initials(name): name for name in self.names if len(name.parts) > 2}
        for name in self.names:
            if name.known:
                continue
            if name.parts[-1] in name.words.lexicon.words("company_endings") and len(name.parts) > 1:
                yield name, self._by_key.get(" ".join(name.parts[:-1]), name)
            elif name.key.endswith("s") and len(name.key) > 4 and (singular := self._by_key.get(name.key[:-1])):
                yield (singular, name) if name.uses > singular.uses else (name, singular)
            elif name.spelling.isupper() and len(name.key) > 2:
                yield name, initials.get(name.key, name)

    def _misheard(self) -> Iterator[tuple[Name, Name]]:
        """Notes taken by ear spell "Gorwin" as "Gorwyn" once or twice. Two names that meet in a sentence are two."""
        alike: dict[str, Name] = {}
        for name in sorted(self.names, key=lambda name: (not name.known, -name.uses)):
            if len(name.key) < _SHORTEST_HEARD or not name.key.isalpha() or name.words.is_ordinary(name.key):
                continue
            usual = alike.setdefault(_sound_of(name.key), name)
            is_rare = not name.known and name.uses <= 2 and (usual.known or usual.uses >= 2 * name.uses)
            is_near = sum(map(str.__ne__, *(_DOUBLED.sub(r"\1", n.key) for n in (name, usual)))) <= len(name.key) // 4
            if (
                is_rare
                and is_near
                and {seen.line for seen in name.sightings}.isdisjoint(seen.line for seen in usual.sightings)
            ):
                yield name, usual


def _sound_of(key: str) -> str:
    """Its first and last letters stay, since those tell Mario from Maria."""
    return _DOUBLED.sub(r"\1", key[0] + _VOWELS.sub("a", key[1:-1]) + key[-1])


def _is_called(seen: Occurrence, reach: int) -> bool:
    """Whether an alias phrase leads to it, with only small words among the `reach` tokens before it."""
    around, words = seen.around, seen.line.words
    length = around.led_by("alias_phrases")
    reach -= bool(around.article)
    between = around.before[-reach:][: -length or None] if 0 < reach <= 8 else ["far"]
    small = (word for word in between if word[0].isalpha() and not word.endswith("ly"))
    return bool(length) and all(word in words.function_words and word not in ("a", "an") for word in small)


def _is_elsewhere(name: Name) -> bool:
    """Whether it is used as no person's name is."""
    has_article = bool(name.sightings) and all(seen.around.article for seen in name.sightings)
    return has_article or name.votes(*PLACE_TYPES, "faction") > name.votes("character") + 1


def _short_forms(name: Name) -> Iterable[str]:
    lexicon, parts = name.words.lexicon, name.parts
    if " " not in name.spelling or not 1 < len(parts) <= 5:
        return ()
    cut = next((at for at, part in enumerate(parts) if at and part in lexicon.words("joiners")), len(parts))
    if name.may_be_a_person:
        core = name.core
        if cut < len(parts):
            return core[:1] if parts[cut] == "the" else ()
        is_personal = 1 < len(core) < 4 and not any(
            token.is_owner for seen in name.sightings for token in seen.tokens[:-1]
        )
        is_personal = is_personal and not _is_elsewhere(name) and core[0] not in lexicon.words("bearings")
        is_personal = is_personal and (bool(name.known) or not all(map(name.words.is_ordinary, core)))
        is_bare = name.known or not all(seen.around.article for seen in name.sightings)
        return (core[0], core[-1]) if is_personal and is_bare else ()
    return [word for word in (parts[cut - 1], parts[0]) if lexicon.word(word)][:1]


def _most_used(names: list[Name]) -> list[Name]:
    ranked = sorted(names, key=lambda name: -len(name.sightings))
    return ranked[:1] if len(ranked[0].sightings) >= 2 * len(ranked[1].sightings) else names


def _initials(name: Name) -> str:
    return "".join(part[0] for part in name.parts if part not in name.words.function_words)


def _near_forms(name: Name) -> Iterator[str]:
    """Two made-up names share one of these if they differ by one inner letter, or in which letters are doubled."""
    key = name.key
    if len(key) > 3 and any(map(name.words.is_invented, name.parts)):
        yield "=" + _DOUBLED.sub(r"\1", key)
        if _SHORTEST_SLIP <= len(key) <= 40 and name.sightings:
            yield key
            yield from (key[:at] + key[at + 1 :] for at in range(1, len(key) - 1) if key[at].isalpha())
