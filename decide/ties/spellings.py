"""The ways in which running text writes a thing's name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from lorefold.decide.identity import PERSONAL_TYPES, Names, Thing
from lorefold.decide.lexicon import Lexicon
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import TO_BARE_WORDS, folded, name_key

WORD = re.compile(r"[^\W_]+")
_GLOSS = re.compile(r"(?<!\s)\s*\([^()]*\)")
_COUNTED_TYPES = ("creature", "culture", "item", "faction", "vehicle")
_LONGEST = 10  # words


class Fit(IntEnum):
    """From the closest to the loosest."""

    WHOLE = 0
    VARIED = 1  # a plural, or without a gloss, a title or its spaces
    SHORT = 2  # a first name, or a town without "Town of"
    SURNAME = 3


class Spelling(NamedTuple):
    words: tuple[str, ...]
    fit: Fit
    thing: Thing


def bare_words(text: str) -> list[str]:
    """Without case or accents. An apostrophe parts words, so that "Mira's" holds "mira"."""
    return text.encode().translate(TO_BARE_WORDS).decode().split() if text.isascii() else WORD.findall(folded(text))


def keywords_of(name: str) -> list[str]:
    """Each of its spellings has one of these words, in some number."""
    words = name_key(name).split()
    parts = bare_words(name) if "'" in name or "’" in name else ()
    return [*words, *parts, "".join(words)] if len(words) > 1 or parts else words


def in_any_number(word: str) -> set[str]:
    return {word, *_other_number(word), word.removesuffix("es")}


def spellings_of(thing: Thing, names: Names, lexicon: Lexicon) -> Iterator[Spelling]:
    """A secret thing goes only by its whole name, so that it takes no short name from a public one."""
    for at, name in enumerate((thing.name, *thing.aliases)):
        for written, fit in _forms(name, thing, names, lexicon, is_alias=at > 0):
            words = bare_words(written)
            words = words[1:] if words[:1] == ["the"] and len(words) > 1 else words
            is_name = len(words) <= _LONGEST and len("".join(words)) > 2 and not "".join(words).isdecimal()
            if is_name and (fit is Fit.WHOLE or not thing.secret):
                yield Spelling(tuple(words), fit, thing)


def is_only_a_sessions_title(name: str, thing: Thing) -> bool:
    """Without a number, it is as likely the name of the place or person that the session was about."""
    return thing.type == "session" and not any(map(str.isdigit, name))


def _forms(name: str, thing: Thing, names: Names, lexicon: Lexicon, is_alias: bool) -> Iterator[tuple[str, Fit]]:
    if is_only_a_sessions_title(name, thing):
        return
    yield name, Fit.WHOLE
    yield name_key(name), Fit.WHOLE
    if is_alias or thing.type in ("session", "map"):
        return
    name = _GLOSS.sub("", name) or name
    *first, last = words = name_key(name).split() or [""]
    yield name, Fit.VARIED
    if 1 < len(words) < 4:
        yield "".join(words), Fit.VARIED
    if thing.type in _COUNTED_TYPES:
        yield from ((" ".join([*first, other]), Fit.VARIED) for other in _other_number(last))
    if thing.type in PERSONAL_TYPES and first:
        yield from _of_a_person(name, names, lexicon)
    elif thing.type in PLACE_TYPES and first:
        kinds, written = lexicon.words("named_with_of"), name.split()[-len(words) :]
        if (words[0] in kinds or words[0].endswith("cracy")) and words[1] in lexicon.words("name_joiners"):
            yield from ((" ".join(each[2:]), Fit.SHORT) for each in (words, written))
        elif words[0] in lexicon.words("leading_kinds") and len(words) == 2:
            yield from ((each[-1], Fit.SHORT) for each in (words, written))
        elif last in kinds:
            yield from ((" ".join(each[:-1]), Fit.SHORT) for each in (words, written))
    elif thing.type in ("faction", "culture") and first and last in lexicon.words("named_without"):
        yield " ".join(first), Fit.SHORT


def _of_a_person(name: str, names: Names, lexicon: Lexicon) -> Iterator[tuple[str, Fit]]:
    parsed = names.parse(name, personal=True)
    plain = parsed.plain
    # "Mira's Uncle" and "Guard at Dun" are named for another.
    if not 0 < len(plain) < 5 or "s" in bare_words(name) or not lexicon.words("joiners").isdisjoint(plain[:2]):
        return
    if len(plain) > 1 and plain[0].endswith(("ian", "ish", "ese")) and (kind := lexicon.word(plain[-1])) and kind.tag:
        return  # "Dunnish Prime Minister"
    written = {name_key(word): word for word in name.split()}
    spelt = [written.get(word, word) for word in plain]
    if len(plain) > 1:
        yield " ".join(spelt), Fit.VARIED
        yield f"{spelt[0]} {spelt[-1]}", Fit.VARIED
        yield spelt[-1], Fit.SURNAME
    yield from ((f"{title} {each}", Fit.SHORT) for title in sorted(parsed.titles) for each in (spelt[0], spelt[-1]))
    yield spelt[0], Fit.SHORT
    yield parsed.nickname, Fit.SHORT


def _other_number(word: str) -> tuple[str, ...]:
    """Its plurals, or its singular."""
    if word.endswith(("ss", "us", "ch", "sh", "x")):
        return (f"{word}es",)
    if word.endswith("s"):
        return word[:-1], word[:-3] + {"ves": "f", "ies": "y"}.get(word[-3:], word[-3:-1])
    return f"{word}s", word[:-1] + {"f": "ves", "y": "ies"}.get(word[-1:], f"{word[-1:]}s")
