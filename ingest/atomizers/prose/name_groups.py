"""Gathers sightings into names, with short forms, nicknames and slips folded into the name that they stand for."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from lorefold.decide.identity.names import sound_of
from lorefold.decide.identity.spelling import MOST_SLIPS, is_respelling
from lorefold.decide.words.words import words_in
from lorefold.ingest.atomizers.prose.known import Known, KnownNames
from lorefold.ingest.atomizers.prose.name import Name, is_office
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_EVERYDAY = 5.0  # on the Zipf scale; "High" is not short for "High Reeve Vane"
_PLACING = re.compile(r"in|within|inside|from|near|at|on|off|under|above|over|outside|be(?:neath|low|yond|hind|side)")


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
        rules = (self._stated, self._variants, self._titled, self._with_their_kind, self._qualified, self._lengthened)
        for rule in (*rules, self._short):
            for short, full in list(rule()):
                self._fold(short, full)

    @property
    def names(self) -> list[Name]:
        return [name for name in dict.fromkeys(self._by_key.values()) if name not in self._folded]

    def name_of(self, seen: Occurrence) -> Name:
        return self._final(self._by_key[seen.key])

    def _unfolded(self, key: str) -> Name | None:
        """One that already stands for another is left out, or it would join that one to a third."""
        name = self._by_key.get(key)
        return None if name in self._folded else name

    def _final(self, name: Name) -> Name:
        while name in self._folded:
            name = self._folded[name]
        return name

    def _fold(self, short: Name, full: Name) -> None:
        is_by_a_secret = short.is_secret or full.is_secret
        short, full = self._final(short), self._final(full)
        if is_by_a_secret and short.is_open and full.is_open:
            return  # a secret "Orr the Pale King" must not show that Orr is the Pale King
        if short.known and not full.known:
            short, full = full, short
        if short is not full and not short.known:
            self._folded[short] = full
            full.sightings += short.sightings

    def _stated(self) -> Iterator[tuple[Name, Name]]:
        """ "Thornhollow, known as the Hollow", "the River Watch (RW)"."""
        for first, second in pairwise(self.sightings):
            if first.line is not second.line or first.around.is_owner:
                continue
            gap = [token.text for token in first.line.tokens[first.span.end : second.span.start]]
            is_initials = gap == ["("] and second.spelling.isupper() and second.key[0] == first.key[0]
            is_called = _is_called(second, len(gap)) and not _only_locates(first)
            if (is_initials or is_called) and not self._is_disguise(first, second):
                yield self.name_of(second), self.name_of(first)
        for seen in self.sightings:
            origin = self._by_key.get(name_key(seen.line.draft.name))
            is_own_text = origin and origin.known and origin.known.draft is seen.line.draft and not seen.line.is_secret
            if origin and is_own_text and _is_called(seen, seen.span.start):
                yield self.name_of(seen), origin

    def _is_disguise(self, first: Occurrence, second: Occurrence) -> bool:
        """Two public names that only a secret joins must stay two."""
        return first.line.is_secret and self.name_of(first).is_open and self.name_of(second).is_open

    def _titled(self) -> Iterator[tuple[Name, Name]]:
        """ "Captain Pike" is "Pike", and "Cook Odalie" the Odalie who has a page. Lord and Lady Pike stay two."""
        bearers: dict[str, list[Name]] = defaultdict(list)
        for name in self.names:
            parts = name.parts
            if len(parts) > 1 and (name.sightings or name.known) and (core := name.core) != parts:
                bearers[" ".join(core)].append(name)
            if not name.known and (is_office(parts[0], name.words) if len(parts) == 2 else name.may_be_a_person):
                person = self._by_key.get(" ".join(parts[1:]))
                if person and person.known and person.known.type == "character":
                    yield name, person
        for core_key, titled in bearers.items():
            bare = self._by_key.get(core_key)
            if " " in core_key:
                yield from ((name, bare or titled[0]) for name in titled)
            elif bare and len(titled) == 1 and not _is_elsewhere(bare):
                # "Guide Pike" only says what Pike is, whereas a captain is called Captain Pike.
                is_title = titled[0].parts[0] in bare.words.lexicon.words("titles") or titled[0].uses >= bare.uses
                yield (bare, titled[0]) if is_title else (titled[0], bare)

    def _with_their_kind(self) -> Iterator[tuple[Name, Name]]:
        """ "Dun" is "the City of Dun" or "Castle Dun", never both. It is "Dun Forest" if it is seldom used alone."""
        wholes: dict[Name, list[Name]] = defaultdict(list)
        others: dict[Name, list[Name]] = defaultdict(list)
        for name in self.names:
            parts, lexicon = name.parts, name.words.lexicon
            if name.known and name.known.type not in (*PLACE_TYPES, "faction", "character"):
                continue
            cut = next((at for at, part in enumerate(parts) if at and part in lexicon.words("name_joiners")), 0)
            if cut and parts[cut - 1] in lexicon.words("named_with_of"):
                bare = self._by_key.get(" ".join(parts[cut + 1 :]))
                if bare and (not name.known or (cut < 3 and not _acts(bare))):
                    wholes[self._final(bare)].append(name)
            is_person = name.known and name.known.type == "character"  # whose surname may be Marsh
            for kind, own in (parts, parts[::-1]) if len(parts) == 2 and not is_person else ():
                bare, listed = self._unfolded(own), lexicon.word(kind)
                if not bare or _acts(bare) or name.words.is_ordinary(own):
                    continue
                if kind in lexicon.words("whole_places") and (not bare.known or bare.known.type == "location"):
                    wholes[bare].append(name)
                elif listed and listed.type in (*PLACE_TYPES, "faction") and not bare.known:
                    others[bare].append(name)
        for bare, names in wholes.items():
            name = max(names, key=lambda name: (bool(name.known), name.uses))
            yield (name, bare) if len(name.parts) > 2 else (bare, name)
        for bare, (name, *rivals) in others.items():
            if not (rivals or bare in wholes) and bare.uses <= max(name.uses, bool(name.known)):
                yield bare, name

    def _qualified(self) -> Iterator[tuple[Name, Name]]:
        """ "The Granite Hall" is "the Lost Granite Hall" or "the Granite Hall of Dun", if there is only one such."""
        fuller: dict[Name, list[Name]] = defaultdict(list)
        for name in self.names:
            for key in _unqualified(name) if len(name.parts) > 2 and (name.known or name.sightings) else ():
                if " " in key and (short := self._unfolded(key)):
                    fuller[short].append(name)
        for short, (name, *others) in fuller.items():
            if not others:
                yield (name, short) if short.uses > name.uses else (short, name)

    def _lengthened(self) -> Iterator[tuple[Name, Name]]:
        """ "Mira Ann Vane" is "Mira Vane", or the Mira who has a page. "Orr the Pale King" is "the Pale King"."""
        fuller: dict[Name, list[Name]] = defaultdict(list)
        for name in self.names:
            if len(name.parts) < 2 or not name.may_be_a_person or not (name.known or name.sightings):
                continue
            core, joiners = name.core, name.words.lexicon.words("joiners")
            if core[1:2] == ["the"] and core[3:] and (epithet := self._unfolded(" ".join(core[2:]))):
                fuller[epithet] += [] if epithet.known else [name]
            if len(core) == 3 and joiners.isdisjoint(core) and not name.words.is_ordinary(core[1]):
                short = self._unfolded(f"{core[0]} {core[2]}")
            else:
                short = self._by_key.get(core[0]) if core[1:] and core[0] in _short_forms(name) else None
                short = short if short and short.known and short.known.type == "character" else None
            if short:
                fuller[short].append(name)
        for short, names in fuller.items():
            if len(names) == 1:
                yield short, names[0]

    def _short(self) -> Iterator[tuple[Name, Name]]:
        """ "Mira" and "Reeve Vane" for "Mira Vane", and "the Guild" for the only guild."""
        longer: dict[str, list[Name]] = defaultdict(list)
        for name in self.names:
            for word in dict.fromkeys(_short_forms(name) if name.known or name.sightings else ()):
                longer[word].append(name)
        for name in self.names:
            core = name.core if name.sightings and not name.known else []
            options = [full for full in longer.get(core[0], ()) if full is not name] if len(core) == 1 else []
            is_short_for_some = bool(options)
            options = [full for full in options if _may_stand_for(name, full)]
            options = [full for full in options if not _is_a_phrase(full)] or options
            options = [full for full in options if full.known or full.uses > 1] or options
            options = [full for full in options if full.sightings] or options
            if len(options) > 1 and name.words.is_ordinary(core[0]):
                options = _most_used(options)
            if len(options) > 1 and core == name.parts:  # with no title, it is more likely a first name
                options = [full for full in options if full.core[0] == core[0]] or options
            name.is_shared = _is_one_of(name, options) if options else is_short_for_some and core == name.parts
            if len(options) == 1 and not (_may_have_a_first_name(options[0]) and _is_elsewhere(name)):
                is_surname = len(name.parts) > 1 and options[0].parts != options[0].core
                if _is_dressed_up(options[0], name):
                    yield options[0], name
                elif not is_surname or name.parts[0] == options[0].parts[0]:
                    yield name, options[0]

    def _variants(self) -> Iterator[tuple[Name, Name]]:
        """Initials, "Dunian", and other spellings."""
        yield from self._respelt()
        initials = {_initials(name): name for name in self.names if len(name.parts) > 2}
        initials |= {f"{_initials(name)}s": name for name in self.names if " " in name.key and name.key[-1] == "s"}
        for name in self.names:
            if name.known:
                continue
            if name.spelling.removesuffix("s").isupper() and len(name.key) > 2:
                yield name, initials.get(name.key, name)
            elif name.key.endswith(("an", "ans")) and " " not in name.key and not _acts(name):
                stems = (name.key.removesuffix("s").removesuffix(ending) for ending in ("n", "an", "ian"))
                places = (self._by_key.get(stem, name) for stem in stems if len(stem) > 3)
                yield name, next((place for place in places if place is not name and _is_elsewhere(place)), name)

    def _respelt(self) -> Iterator[tuple[Name, Name]]:
        """Each goes to the commonest spelling near it. Two names that meet in a sentence are two."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        names = sorted(self.names, key=lambda name: (not name.known, -name.uses))
        spellings = [name.key.replace(" ", "") for name in names]
        alike: dict[object, list[int]] = defaultdict(list)
        for at, name in enumerate(names):
            marks = (sound_of(spellings[at]), frozenset(name.parts) - name.words.function_words)
            if name.sightings and not name.known:
                near = process.extract(spellings[at], spellings[:at], scorer=OSA.distance, score_cutoff=MOST_SLIPS)
                others = (names[each] for each in sorted({*alike[marks[0]], *alike[marks[1]], *(n[2] for n in near)}))
                others = (other for other in others if not _meet(name, other))
                same = (other for other in others if _is_a_slip(name, other))
                yield from ((name, other) for other in islice(same, 1))
            for mark in marks:
                alike[mark].append(at)


def _is_a_slip(name: Name, other: Name) -> bool:
    """Beside a name that has a page, two letters that have changed places are a slip even in a short word."""
    key, words = name.key, name.words
    if other.known and _acts(other) and name.votes(*PLACE_TYPES) > name.votes("character") + 1:
        return False
    swaps = (key[:at] + key[at + 1] + key[at] + key[at + 2 :] for at in range(1, len(key) - 1))
    is_swapped = bool(other.known) and len(key) > 3 and words.is_invented(key) and other.key in swaps
    return is_swapped or is_respelling(key, other.key, words.is_ordinary)


def _meet(one: Name, other: Name) -> bool:
    """Whether a sentence has both, as it may have a name and its plural."""
    is_plural = one.key.removesuffix("s") == other.key.removesuffix("s")
    return not (is_plural or {seen.line for seen in one.sightings}.isdisjoint(seen.line for seen in other.sightings))


def _is_called(seen: Occurrence, reach: int) -> bool:
    """Whether an alias phrase leads to it, with only small words among the `reach` tokens before it."""
    around, words = seen.around, seen.line.words
    length = around.led_by("alias_phrases")
    reach -= bool(around.article)
    between = around.before[-reach:][: -length or None] if 0 < reach <= 8 else ["far"]
    small = (word for word in between if word[0].isalpha() and not word.endswith("ly"))
    return bool(length) and all(word in words.function_words and word not in ("a", "an") for word in small)


def _only_locates(seen: Occurrence) -> bool:
    """In "a guild within Dun, known as the Council", it is the guild that is known so. "The city of Dun" is Dun."""
    *_, noun, last = "", "", *seen.around.before
    lexicon = seen.line.words.lexicon
    is_placed = _PLACING.fullmatch(last) or (last == "of" and noun not in lexicon.words("named_with_of"))
    kind = lexicon.word(noun) if is_placed else None
    return kind is not None and kind.type != "lore"


def _is_elsewhere(name: Name) -> bool:
    """Whether it is used as no person's name is."""
    has_article = bool(name.sightings) and all(seen.around.article for seen in name.sightings)
    return has_article or name.votes(*PLACE_TYPES, "faction") > name.votes("character") + 1


def _acts(name: Name) -> bool:
    """Whether it is used more as a person's name than as a place's."""
    return name.known.type == "character" if name.known else name.votes("character") > name.votes(*PLACE_TYPES)


def _may_have_a_first_name(name: Name) -> bool:
    """A person's page may lie in the folder of a place."""
    is_filed_by_place = name.known and name.known.type in PLACE_TYPES and len(name.parts) == 2
    return name.may_be_a_person or bool(is_filed_by_place and not any(map(name.words.is_ordinary, name.parts)))


def _unqualified(name: Name) -> Iterator[str]:
    """Its key without an opening adjective, without a closing "of Dun", or without a surname after a title."""
    parts, words, lexicon = name.parts, name.words, name.words.lexicon
    if name.may_be_a_person:
        if len(name.core) == 2 and name.core != parts:
            yield " ".join(parts[:-1])
        return
    is_adjective = words.is_ordinary(parts[0]) and not lexicon.word(parts[0])
    if is_adjective and parts[0] not in lexicon.words("contrasts") and lexicon.words("joiners").isdisjoint(parts):
        yield " ".join(parts[1:])
    yield name.key.rpartition(" of ")[0]


def _short_forms(name: Name) -> Iterable[str]:
    lexicon, parts = name.words.lexicon, name.parts
    if " " not in name.spelling or not 1 < len(parts) <= 5:
        return ()
    cut = lexicon.head_end(parts)
    if _may_have_a_first_name(name):
        core = name.core
        if cut < len(parts):
            is_called_so = parts[cut] == "the" or (name.known and cut == 1 and not name.words.is_ordinary(parts[0]))
            return core[:1] if is_called_so else ()
        is_personal = 1 < len(core) < 4 and not any(
            token.is_owner for seen in name.sightings for token in seen.tokens[:-1]
        )
        is_personal = is_personal and core[0] not in lexicon.words("bearings")
        is_personal = is_personal and (bool(name.known and name.known.is_typed) or not _is_elsewhere(name))
        is_personal = is_personal and (bool(name.known) or not all(map(name.words.is_ordinary, core)))
        is_bare = name.known or not all(seen.around.article for seen in name.sightings)
        ends = (core[0], core[-1]) if is_personal and is_bare else ()
        return [word for word in ends if not name.words.is_ordinary(word) or name.words.zipf(word) < _EVERYDAY]
    return [word for word in (parts[cut - 1], parts[0]) if lexicon.word(word)][:1]


def _may_stand_for(short: Name, full: Name) -> bool:
    """ "Lady Bird" is no Paper Bird, and "the Gate" is Orr's Gate only in the notes that have spoken of that."""
    if full.may_be_a_person or not short.words.lexicon.word(short.core[0]):
        return True
    told = {seen.line.draft.item for seen in full.sightings}
    told |= {full.known.draft.item} if full.known and full.known.draft else set()
    uses_there = sum(seen.line.draft.item in told for seen in short.sightings)
    return short.core == short.parts and 2 * uses_there > len(short.sightings)


def _is_one_of(short: Name, fuller: list[Name]) -> bool:
    """A person who is often named may have namesakes who are not, so one of the others must have a page."""
    is_bare = short.core == short.parts and not _is_elsewhere(short) and short.is_open
    people = [full for full in fuller if full.may_be_a_person and not full.is_secret]
    return is_bare and len(people) > 1 and any(full.known and _is_public(full.known) for full in people)


def _is_public(known: Known) -> bool:
    return not (known.draft and known.draft.secret)


def _is_a_phrase(name: Name) -> bool:
    """As "Attack Mira" and "Mira Disapproves" are: a person's name and everyday words, seldom seen together."""
    return not name.known and name.uses <= 2 and any(map(name.words.is_ordinary, name.core))


def _is_dressed_up(full: Name, short: Name) -> bool:
    """As "Mighty Orr" is, where he is Orr at least as often."""
    first, *rest = full.parts
    is_plain = full.core == full.parts and full.words.is_ordinary(first) and not full.words.is_ordinary(short.key)
    return is_plain and rest == short.parts and not full.known and full.uses <= short.uses


def _most_used(names: list[Name]) -> list[Name]:
    ranked = sorted(names, key=lambda name: -len(name.sightings))
    return ranked[:1] if len(ranked[0].sightings) >= 2 * len(ranked[1].sightings) else names


def _initials(name: Name) -> str:
    return "".join(part[0] for part in name.parts if part not in name.words.function_words)
