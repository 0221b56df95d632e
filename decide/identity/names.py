"""How alike two names are, short of being equal."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import name_key

_NUMERAL = re.compile(r"\d|^(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})$")
_NICKNAMED = re.compile(r"((?:\S+ ){1,3})(?:[\"“'‘]([^\"“”'‘’]+)[\"”'’]|\((\w+)\))((?: [^\Wa-z]\S*){1,2})")
_EPITHET = re.compile(r"(?<=\w)(?:,\s|\s\(|\s(?:the|of)\s).*", re.S)
_SOUNDS = {"ph": "f", "ck": "k", "c": "k", "q": "k", "z": "s", "y": "i", "ou": "o", "ae": "e", "ey": "i", "ay": "i"}
_SOUND = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)))
_SILENT = re.compile(r"e\b(?<=\w{4})|h(?<=[^\Wcst]h)|(\w)(?=\1)")
_NONE: frozenset[str] = frozenset()  # one for all names, since even an empty set is large


class Name(NamedTuple):
    key: str
    titles: frozenset[str]
    core: tuple[str, ...]  # its words, less titles
    plain: tuple[str, ...]  # and less any nickname, epithet or word for its kind
    marks: frozenset[str]  # numerals and words such as "Upper" or "Younger", which tell namesakes apart
    nickname: str = ""
    formal: frozenset[str] = frozenset()  # first names that its own is a familiar form of
    may_be_spouse: bool = False
    is_whole_place: bool = False  # as "Dun Village" is, which goes by "Dun" too


class Likeness(NamedTuple):
    """`certain` likeness is enough to fuse two things that agree in all else."""

    score: float
    reason: str
    certain: bool = False
    is_variant: bool = False  # more or less of the same name, and not merely one like it
    is_slight: bool = False  # one author who wrote both would hardly mean two things


class Names:
    """Takes names apart with one language's titles and kinds."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._titles = lexicon.words("titles")
        self._contrasts = lexicon.words("contrasts")
        self._short_forms = {
            name_key(short): name_key(line.partition("=")[0])
            for line in lexicon.entries("short_forms")
            for short in line.partition("=")[2].split()
        }
        self._formal: dict[str, frozenset[str]] = {}
        for formal, _, forms in (line.partition("=") for line in lexicon.entries("familiar_names")):
            self._formal.update(
                {form: self._formal.get(form, frozenset()) | {formal.strip()} for form in forms.split()}
            )
        lists = (pack.get("lists", {}) for pack in lexicon.packs if pack.get("language", "en") != "en")
        articles = {word for each in lists for word in each.get("articles", ())}
        self._foreign_articles = frozenset(word for word in articles if len(word) > 1 and not lexicon.word(word))
        self._parsed: dict[tuple[str, bool], Name] = {}

    def parse(self, name: str, personal: bool) -> Name:
        if (parsed := self._parsed.get((name, personal))) is None:
            parsed = self._parsed[name, personal] = self._parse(name, personal)
        return parsed

    def _parse(self, name: str, personal: bool) -> Name:
        words = self._words(name)
        marks = frozenset([word for word in words if word in self._contrasts or is_numeral(word)]) or _NONE
        if not personal:
            words = words[1:] if len(words) > 2 and words[0] in self._foreign_articles else words
            unglossed = self._words(name.partition(" (")[0]) if "(" in name else words
            plain = [word for word in unglossed if word not in ("of", "the")]
            kind = ""
            if len(plain) > 1 and (self._lexicon.word(plain[-1]) or self._lexicon.word(plain[0])):
                kind = plain.pop(-1 if self._lexicon.word(plain[-1]) else 0)
            is_whole = kind in self._lexicon.words("whole_places")
            return Name(name_key(name), _NONE, tuple(words), tuple(plain), marks, is_whole_place=is_whole)
        formal_name, nickname = split_nickname(name)
        words = self._words(formal_name) if nickname else words
        core = self._untitled(words)
        plain = self._untitled(self._words(_EPITHET.sub("", formal_name)))
        while len(plain) > 1 and self._is_role(plain[0]):
            plain = plain[1:]
        titles = frozenset(words[: len(words) - len(core)]) or _NONE
        nickname, formal = nickname and name_key(nickname), self._formal.get("".join(plain[:1]), _NONE)
        may_be_spouse = bool(titles & self._lexicon.words("spouse_titles"))
        return Name(name_key(name), titles, tuple(core), tuple(plain), marks, nickname, formal, may_be_spouse)

    def _is_role(self, word: str) -> bool:
        kind = self._lexicon.word(word)
        return (
            word in self._lexicon.words("title_ranks")
            or word in self._titles
            or bool(kind and kind.type == "character")
        )

    def _words(self, name: str) -> list[str]:
        return [self._short_forms.get(word, word) for word in name_key(name.replace("&", " and ")).split()]

    def _untitled(self, words: list[str]) -> list[str]:
        start = 0
        while start < len(words) - 1 and words[start] in self._titles:
            start += 1
        return words[start:]


def split_nickname(name: str) -> tuple[str, str]:
    """The name without it, and the nickname, of `Edda "Lamp" Voss` or `Edda (Eddie) Voss`."""
    found = _NICKNAMED.fullmatch(name)
    if not found or (found[3] and f" {found[3][0]}" not in f" {found[1]}"):  # other brackets hold a remark
        return name, ""
    return found[1].rstrip() + found[4], found[2] or found[3]


def is_numeral(word: str) -> bool:
    return (word.startswith(("i", "v", "x")) or not word.isalpha()) and bool(_NUMERAL.search(word))


@lru_cache(maxsize=1 << 12)
def sound_of(word: str) -> str:
    """Equal for spellings that are said alike, such as "Kael" and "Cael", or "Grey" and "Gray"."""
    if not word.isascii():
        from anyascii import anyascii

        word = anyascii(word).lower()
    return _SILENT.sub("", _SOUND.sub(lambda letters: _SOUNDS[letters[0]], word))


def blocks_of(name: Name) -> set[str]:
    """Keys of which two like names share at least one, so that only those need comparing."""
    joined = sound_of("".join(name.plain))
    blocks = {f"<{joined[:4]}", f">{joined[-4:]}", f"={''.join(name.core)}"}
    return blocks | {sound_of(word) for word in (*name.plain, name.nickname) if len(word) > 2}


def likeness(one: Name, other: Name, personal: bool) -> Likeness | None:
    if one.marks != other.marks and one.marks and other.marks:
        return None
    if one.core == other.core:
        if one.titles and other.titles and one.titles != other.titles:
            return Likeness(0.6, "the same name under another title") if len(one.core) > 1 else None
        if one.nickname and other.nickname and one.nickname != other.nickname:
            return Likeness(0.6, "the same name with another nickname")
        is_spouse = one.may_be_spouse or other.may_be_spouse
        if one.titles == other.titles:
            return Likeness(0.98, "the same name but for an abbreviation, an article or a nickname", certain=True)
        return Likeness(0.95, "the same name but for a title", len(one.core) > 1 and not is_spouse, not is_spouse)
    if one.marks != other.marks:
        return None
    if "".join(one.core) == "".join(other.core):
        return Likeness(0.95, "the same name but for its spaces", is_variant=True, is_slight=True)
    if sorted(one.core) == sorted(other.core):
        return Likeness(0.9, "the same words in another order")
    if one.plain == other.core or other.plain == one.core:
        is_variant = personal or other.is_whole_place
        is_slight = personal and len(one.plain) > 1  # a first name and a surname
        return Likeness(0.85, "the same name but for an epithet or a word for its kind", False, is_variant, is_slight)
    if one.plain == other.plain and set(one.core) - {"of", "the"} == set(other.core) - {"of", "the"}:
        return Likeness(0.85, "the same words in another order")
    return _respelt(one.core, other.core) or (_shortened(one, other) or _shortened(other, one) if personal else None)


def _respelt(one: tuple[str, ...], other: tuple[str, ...]) -> Likeness | None:
    from rapidfuzz.distance import OSA

    if sound_of("".join(one)) == sound_of("".join(other)):
        return Likeness(0.9, "another spelling of the same sound")
    differing = [pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]]
    if len(one) != len(other) or len(differing) != 1:
        return None
    ours, theirs = sorted(differing[0], key=len)
    if theirs in (f"{ours}s", f"{ours}es"):
        return Likeness(0.85, "the same name but for a plural", is_variant=True, is_slight=True)
    # In a short word one letter makes another name: Mara is not Mira.
    spellings = ((ours, theirs), (sound_of(ours), sound_of(theirs)))[: len(one)]
    distance = min(OSA.distance(*pair, score_cutoff=2) for pair in spellings)
    if distance <= 1 and len(theirs) >= (7 if len(one) == 1 else 5 if len(one) < 4 else 3):
        return Likeness(0.8 if len(one) > 1 else 0.7, "one letter apart")
    if distance == 2 and len(one) > 1 and len(theirs) >= 7:
        return Likeness(0.6, "two letters apart in one long word")
    return None


def _shortened(short: Name, full: Name) -> Likeness | None:
    if len(full.plain) < 2 or (short.titles and full.titles and short.titles != full.titles):
        return None
    if len(short.plain) == 1:
        is_part = short.plain[0] in (full.plain[0], full.nickname) or (short.titles and short.plain == full.plain[-1:])
        return Likeness(0.55, "a part of the full name", is_variant=True) if is_part else None
    if short.plain[-1] != full.plain[-1]:
        return None
    first, whole = short.plain[0], full.plain[0]
    if first == whole and len(short.plain) < len(full.plain):
        return Likeness(0.8, "the same name but for a middle name", is_variant=True, is_slight=True)
    stem = re.sub(r"(?:(.)\1)?(?:y|ie)$", lambda ending: ending[1] or "", first) if len(first) > 3 else first
    is_familiar = first == full.nickname or whole in short.formal
    is_short_for = len(first) < len(whole) and (whole.startswith(stem) or (len(first) > 2 and whole.endswith(first)))
    return Likeness(0.7, "a short form of the first name") if is_short_for or is_familiar else None
