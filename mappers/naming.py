"""Tidies a name. Whatever is taken off stays as an alias."""

from __future__ import annotations

import re

from lorefold.decide.kinds.clues import kind_described, session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.words.words import words_in
from lorefold.mappers.draft import Draft, Hint, Property
from lorefold.world.chunk import Alias
from lorefold.world.dates import split_date
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, undecorated

_KEY_NUMBER = re.compile(
    r"(?:(?:room|area|location|hex)\s+[A-Z]?\d+[a-z]?\s*[-–—:.)]|[A-Z]?\d{1,3}[a-z]?(?:[.):-]|\s[-–—])|(?:0\d{1,3}|\d{10,})(?:\s[-–—])?)"
    r"\s+(?=[^\W\d])",
    re.I,
)
_GLOSS = re.compile(r"(.*?\S)\s*\(([^()]+)\)")
_HEAD_COUNT = re.compile(r"\s*(?:\((?:[x×]?\d\d?|\d\d?[x×])\)|\s[x×]\d\d?)$")
_BREAK = re.compile(r", |: | [-–—|] ")
_ARTICLE = re.compile(r"^[Tt]he ")
_ROMAN = re.compile(r"[IVX]+\W*")
_LONGEST_HEAD = 4  # words


def tidy_name(draft: Draft, lexicon: Lexicon) -> None:
    given = " ".join(draft.name.split()).rstrip(":").removeprefix(". ").removeprefix(", ").strip() or "Unnamed"
    name = undecorated(given)
    name = name[number.end() :] if (number := _KEY_NUMBER.match(name)) else name
    if draft.shape == "statblock":
        name, given = _HEAD_COUNT.sub("", name) or name, _HEAD_COUNT.sub("", given) or given
        name = _without_epithet(name, draft, lexicon) if " | " in name else name
    elif not _is_composed(draft, name):
        for step in (_without_date, _without_gloss, _without_kind, _without_epithet):
            name = step(name, draft, lexicon)
    is_shouted = name.isupper() and len(name) > (2 if draft.shape == "statblock" else 4) and "." not in name
    if is_shouted and (
        " " in name or draft.shape in ("prose", "statblock") or (draft.shape == "list" and len(name) > 5)
    ):
        name = _from_capitals(name, lexicon)
    if name != given:
        draft.aliases.append(Alias(given))
    draft.name = name


def tidied(name: str, lexicon: Lexicon) -> str:
    """The name that a page with this title would have."""
    tidy_name(draft := Draft(name), lexicon)
    return draft.name


def distinct_aliases(draft: Draft) -> list[Alias]:
    """Each other name once. One that is both public and secret is public."""
    seen = {name_key(draft.name)}
    kept = []
    for alias in sorted(draft.aliases, key=lambda alias: alias.secret):
        if alias.name.strip() and (key := name_key(alias.name)) not in seen:
            seen.add(key)
            kept.append(alias)
    return kept


def _is_composed(draft: Draft, name: str) -> bool:
    """A session's title, and the name made for a topic or for a sentence, hold no epithet."""
    made = any(hint in (Hint("declared", "lore"), Hint("declared", "session")) for hint in draft.hints)
    return (
        (made and draft.shape == "prose")
        or (Hint("system", "event") in draft.hints and draft.shape == "list")
        or session_number(name) is not None
    )


def _without_date(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Miners Revolt (612 DR)". A list keeps a date that tells its entries apart, and a session's is its name."""
    date, rest = split_date(name) or (None, "")
    if date is None or not any(map(str.isalpha, rest)) or lexicon.word(rest):
        return name
    filed = {kind.type for hint in draft.hints if (kind := lexicon.category(hint.words))}
    is_date = date.is_sure or (bool(filed & {"event", "conflict"}) and len(date.text) > 2)
    if not is_date or "session" in filed or (draft.shape == "list" and name.endswith(")")):
        return name
    draft.properties.append(Property("Date", date.text, draft.locator))
    return rest


def _without_kind(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "City - Dun" and "Dun - City" say what Dun is."""
    parts = _BREAK.split(name)
    if len(parts) != 2 or ", " in name or bool(lexicon.word(parts[0])) == bool(lexicon.word(parts[1])):
        return name
    word, rest = parts if lexicon.word(parts[0]) else parts[::-1]
    kind = lexicon.word(word)
    is_label = kind and not kind.plural and kind.type not in ("lore", "session", "map", "creature")
    if not is_label or lexicon.is_topic(rest) or not rest[:1].isupper() or name.endswith(f": {word}"):
        return name
    draft.hints.append(Hint("tag" if draft.is_page and word == parts[0] else "context", word))
    return rest


def _without_gloss(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Dun (City)" says what Dun is, and "River Watch (RW)" what it is called for short."""
    gloss = _GLOSS.fullmatch(name)
    if not gloss:
        return name
    if lexicon.word(gloss[2]):
        draft.hints.append(Hint("context", gloss[2]))
    elif name_key(gloss[2]).removeprefix("name ") in lexicon.words("placeholders"):
        pass  # "The Reeve (name TBD)"
    elif gloss[2].isupper() and gloss[2].isalpha() and gloss[2][0] in gloss[1] and not _ROMAN.fullmatch(gloss[2]):
        draft.aliases.append(Alias(gloss[2]))
    elif not (draft.is_page and _is_players_name(gloss[2], draft, lexicon)):
        return name
    return gloss[1]


def _is_players_name(word: str, draft: Draft, lexicon: Lexicon) -> bool:
    """Among the player characters, "Mira Vane (Jo)" is Mira Vane. "Mira Vane (Old)" is another page about her."""
    filed = (name_key(hint.words).split() for hint in draft.hints if hint.basis in ("folder", "tag"))
    is_played = any(not lexicon.words("played_folders").isdisjoint((*words, " ".join(words))) for words in filed)
    return is_played and word.istitle() and word.isalpha() and not words_in(lexicon).is_ordinary(word)


def _without_epithet(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Orrow, god of rivers" and "Edda, the Lamp Bearer" have epithets, but "Horse, draft" is one name."""
    head, epithet = [*_BREAK.split(name, maxsplit=1), ""][:2]
    words = name_key(epithet).split()
    if " " not in epithet or len(head.split()) > _LONGEST_HEAD or "and" in words[:2] or "or" in words[:2]:
        return name
    described = kind_described(f"A {_ARTICLE.sub('', epithet)}", [], lexicon)
    if lexicon.word(head) or name.startswith(f"{head}: "):
        return name
    if described and described[0].type in ("character", "deity") and (described[1] or f"{head}, " in name):
        draft.hints.append(Hint("context", described[0].spelt))
    elif not (name.startswith(f"{head}, ") and _is_epithet(epithet, lexicon)):
        return name
    if not draft.passages and not draft.summary:
        draft.summary, draft.summary_composed = as_sentence(epithet), draft.stub
    return head


def _is_epithet(words: str, lexicon: Lexicon) -> bool:
    """One that only tells namesakes apart, as "the Younger" does, is part of the name."""
    is_shaped = bool(_ARTICLE.match(words)) or (" of " in words and words[0].isupper())
    return is_shaped and ", " not in words and name_key(words) not in lexicon.words("namesake_epithets")


def _from_capitals(name: str, lexicon: Lexicon) -> str:
    small = lexicon.words("joiners") | {"and", "a", "an", "or"}

    def recase(at: int, word: str) -> str:
        if _ROMAN.fullmatch(word):
            return word
        if at and word.lower() in small:
            return word.lower()
        return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), word.lower())

    return " ".join(recase(at, word) for at, word in enumerate(name.split()))
