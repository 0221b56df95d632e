"""Tidies a name. Whatever is taken off stays as an alias."""

from __future__ import annotations

import re

from lorefold.decide.kinds.clues import kind_described
from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.draft import Draft, Hint
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key
from lorefold.world.text import undecorated, with_capital

_KEY_NUMBER = re.compile(
    r"(?:(?:room|area|location|hex)\s+[A-Z]?\d+[a-z]?\s*[-–—:.)]|[A-Z]?\d{1,3}[a-z]?(?:[.):]|\s[-–—])|0\d{1,2})\s+(?=[^\W\d])",
    re.I,
)
_GLOSS = re.compile(r"(.*?\S)\s*\(([^()]+)\)")
_ROMAN = re.compile(r"[IVX]+\W*")


def tidy_name(draft: Draft, lexicon: Lexicon) -> None:
    given = " ".join(draft.name.split()).rstrip(":").removeprefix(". ").removeprefix(", ").strip() or "Unnamed"
    name = undecorated(given)
    name = name[number.end() :] if (number := _KEY_NUMBER.match(name)) else name
    if draft.shape != "statblock":
        name = _without_epithet(_without_gloss(name, draft, lexicon), draft, lexicon)
    if (
        name.isupper()
        and len(name) > (2 if draft.shape == "statblock" else 4)
        and "." not in name
        and (" " in name or draft.shape in ("prose", "statblock"))
    ):
        name = _from_capitals(name, lexicon)
    if name != given:
        draft.aliases.append(Alias(given))
    draft.name = name


def distinct_aliases(draft: Draft) -> list[Alias]:
    """Each other name once. One that is both public and secret is public."""
    seen = {name_key(draft.name)}
    kept = []
    for alias in sorted(draft.aliases, key=lambda alias: alias.secret):
        if alias.name.strip() and (key := name_key(alias.name)) not in seen:
            seen.add(key)
            kept.append(alias)
    return kept


def _without_gloss(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Dun (City)" says what Dun is, and "River Watch (RW)" what it is called for short."""
    gloss = _GLOSS.fullmatch(name)
    if not gloss:
        return name
    if lexicon.word(gloss[2]):
        draft.hints.append(Hint("context", gloss[2]))
    elif gloss[2].isupper() and gloss[2].isalpha() and gloss[2][0] in gloss[1] and not _ROMAN.fullmatch(gloss[2]):
        draft.aliases.append(Alias(gloss[2]))
    else:
        return name
    return gloss[1]


def _without_epithet(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Orrow, god of rivers" is a name and an epithet, but "Horse, draft" is one name."""
    head, comma, epithet = name.partition(", ")
    if not comma or " " not in epithet or len(head.split()) > 4 or epithet.partition(" ")[0] in ("and", "or"):
        return name
    described = kind_described(f"A {epithet.removeprefix('the ').removeprefix('The ')}", [], lexicon)
    if not described or described[0].type not in ("character", "deity"):
        return name
    draft.hints.append(Hint("context", described[0].spelt))
    if not draft.passages and not draft.summary:
        draft.summary = f"{with_capital(epithet)}."
    return head


def _from_capitals(name: str, lexicon: Lexicon) -> str:
    small = lexicon.words("joiners") | {"and", "a", "an", "or"}

    def recase(at: int, word: str) -> str:
        if _ROMAN.fullmatch(word):
            return word
        if at and word.lower() in small:
            return word.lower()
        return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), word.lower())

    return " ".join(recase(at, word) for at, word in enumerate(name.split()))
