"""Tidies a name. Whatever is taken off stays as an alias."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from lorefold.decide.identity import PERSONAL_TYPES
from lorefold.decide.identity.names import split_nickname
from lorefold.decide.kinds.clues import kind_described, kind_of_name, session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.words.words import words_in
from lorefold.mappers.draft import Draft, Hint, Property
from lorefold.world.chunk import Alias
from lorefold.world.dates import real_day, split_date
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, undecorated, with_capital

# What stands before a name to sort, key or flag it.
_FILING_MARK = re.compile(
    r"(?:(?:(?:room|area|location|hex)\s+[A-Z]?\d+[a-z]?\s*[-–—:.)]|\(\d{1,3}\)|\d\d?(?: ?[-.] ?\d\d?){1,3}(?:\s[-–—])?"
    r"|[A-Z]?\d{1,3}[a-z]?(?:[.):-]|\s[-–—·])|(?:0\d{1,3}|\d{10,})(?:\s[-–—])?|(?:[A-Z]|z+)\s[-–—]|\[\w+\])\s+"
    r"|(?:[-–—~*@=#>?•_]+|z+_|\d\d(?:[-_]\d\d)*_|0\d\.|S?\d\d?(?:\.\d\d?)+(?:E\d+)?[-_])\s*)(?=[^\W\d_])",
    re.I,
)
_LOOSE_END = re.compile(  # or a footnote's mark, or its number on a map
    r"(?<=\w)(?:\s[-–—_]+|\\|\?\?+|\.(?i:png|jpe?g|webp|pdf|docx?|md|txt)|(?<=\w\w)[*†‡]+|(?<=[a-z]{3})[-_]| \(#\d+\))$"
)
_PRICED = re.compile(r"(.*?\w)\s*(?:\s[-–—]|[:(])\s*(\d[\d,.]* ?(?:[cspg]p|gold))\)?", re.I)
_MAP_KEY = re.compile(r"[A-UW-Z]\d{1,3}[a-z]?")  # "V2" is a version
_OTHER_NAME = re.compile(r"(?i:a\.?k\.?a\.?|alias|formerly|or) (.+)|[\"“](.+)[\"”]")
_PLAYERS = re.compile(r"\w+['’]s (?i:character|pc)")
_GLOSS = re.compile(r"(.*?\S)\s*\(([^()]+)\)")
_MOURNED = re.compile(r"(.*?\S)\s+(?:[-–—] )?(RIP|DEAD)")
_HEAD_COUNT = re.compile(
    r"\s*(?:\((?:[x×]?\d\d?|\d\d?[x×])\)|\s[x×]\d\d?)$|^(?:\d\d?[x×]|\d?d\d\d?(?:\+\d)?) (?=[A-Z])"
)
_BREAK = re.compile(r", |: | [-–—|] ")
_SUBTITLE = re.compile(r" [-–—|] | \[")
_ARTICLE = re.compile(r"^[Tt]he ")
# As a download leaves them in a file's name.
_MANGLED_APOSTROPHE, _MANGLED_QUOTES = re.compile(r"(?<=[a-z])_(?=s )"), re.compile(r" _([^_]+)_(?= )")
_NUMBERED = re.compile(r"(\d{1,3})(?:\.? |[_-]| [-–—] )([^\W\d_]\D*)")
_LONGEST_CODE = 3  # letters, such as the campaign's initials
_STAMPED = re.compile(r"(?:\d[\d.]*[ _-])?20\d{6}[ _–—-]+([^\W\d].*)")
_FULL_STOP = re.compile(r"^((?:\S+ ){3,}\w*[a-z]{3})(?<!Corp)\.$")  # a heading that is a sentence
_ROMAN = re.compile(r"[IVX]+\W*")
_REAL_NAME = 3.5  # on the Zipf scale; no name that an author made up is so common
_LONGEST_HEAD = 4  # words
_LONGEST_PLACE_NAME = 2  # words


def tidy_name(draft: Draft, lexicon: Lexicon) -> None:
    given = " ".join(draft.name.split()).rstrip(":").removeprefix(". ").removeprefix(", ").strip() or "Unnamed"
    if draft.shape == "statblock" or (draft.shape == "list" and given[0].isdigit()):
        given = _HEAD_COUNT.sub("", given) or given
    is_plain = given.istitle() and given.replace(" ", "").isalpha()
    name = given if is_plain else _without_additions(given, draft, lexicon)
    draft.name = _recased(name, draft, lexicon)
    if draft.name != given:
        draft.aliases.append(Alias(given))


def tidied(name: str, lexicon: Lexicon) -> str:
    """The name that a page with this title would have."""
    tidy_name(draft := Draft(name), lexicon)
    return draft.name


def names_to_be(draft: Draft, lexicon: Lexicon) -> list[str]:
    """The name that it will have, and then the aliases that its title will give it."""
    trial = Draft(draft.name, hints=list(draft.hints), shape=draft.shape, is_page=draft.is_page, item=draft.item)
    if not (draft.finished_as or draft.was_exported):
        tidy_name(trial, lexicon)
    return [trial.name, *(alias.name for alias in trial.aliases)]


def tidy_heading(heading: str, lexicon: Lexicon) -> str:
    """As it is to stand in a name."""
    heading = _without_marks(heading).rstrip(".:") or heading
    return _title_case(heading, lexicon) if heading.isupper() and len(heading) > 4 else heading


def distinct_aliases(draft: Draft) -> list[Alias]:
    """Each other name once. One that is both public and secret is public."""
    seen = {name_key(draft.name)}
    kept = []
    for alias in sorted(draft.aliases, key=lambda alias: alias.secret):
        if alias.name.strip() and (key := name_key(alias.name)) not in seen:
            seen.add(key)
            kept.append(alias)
    return kept


def _without_marks(name: str) -> str:
    name = _FULL_STOP.sub(r"\1", _LOOSE_END.sub("", undecorated(name)))
    return name[mark.end() :] if (mark := _FILING_MARK.match(name)) else name


def _without_additions(name: str, draft: Draft, lexicon: Lexicon) -> str:
    if draft.is_page and _FILING_MARK.match(name) and real_day(name):  # its first number is not there to sort it
        return _without_day(name, draft, lexicon)
    if draft.is_page and name[0].isdigit() and (title := _session_title(name, draft, lexicon)):
        return title
    name = _without_marks(_MANGLED_QUOTES.sub(r' "\1"', _MANGLED_APOSTROPHE.sub("'", name)))
    name = _without_price(name, draft)
    if draft.shape == "statblock":
        return _without_epithet(name, draft, lexicon) if " | " in name else name
    if _is_composed(draft, name):
        return _without_day(name, draft, lexicon)
    for step in (_without_date, _without_gloss, _without_kind, _without_epithet, _without_subtitle):
        name = step(name, draft, lexicon)
    formal, nickname = split_nickname(name)
    draft.aliases += [Alias(formal), Alias(nickname)] if nickname else []
    return name


def _recased(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """A file's name is often typed without capitals, and a heading with nothing else."""
    if name.islower() and draft.is_page and name.partition(" ")[0].isalpha():
        is_a_name = lexicon.language == "en" and name.count(" ") < _LONGEST_HEAD
        return _title_case(name, lexicon) if is_a_name else with_capital(name)
    is_shouted = name.isupper() and len(name) > (2 if draft.shape == "statblock" else 4) and "." not in name
    is_shouted = is_shouted and sum(map(str.isalpha, name)) > 3 * any(map(str.isdigit, name))  # "DR 612"
    is_no_acronym = " " in name or draft.shape in ("prose", "statblock") or (draft.shape == "list" and len(name) > 5)
    return _title_case(name, lexicon) if is_shouted and is_no_acronym else name


def _is_composed(draft: Draft, name: str) -> bool:
    """A session's title, and the name made for a topic or for a sentence, hold no epithet."""
    made = any(hint in (Hint("declared", "lore"), Hint("declared", "session")) for hint in draft.hints)
    return (
        (made and draft.shape == "prose")
        or (Hint("system", "event") in draft.hints and draft.shape == "list")
        or session_number(name) is not None
    )


def _session_title(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """A session's file may be named for sorting: "10_wbw" has only its number, and "3.1_20230531 Ore" a title."""
    if not any((kind := lexicon.category(hint.words)) and kind.type == "session" for hint in draft.hints):
        return ""
    if (numbered := _NUMBERED.fullmatch(name)) and len(numbered[2]) <= _LONGEST_CODE:
        return f"Session {int(numbered[1])}"
    if numbered:
        draft.aliases += [Alias(numbered[2])] * _is_a_title(numbered[2], lexicon)
        return f"Session {int(numbered[1])}: {numbered[2]}"
    stamped = _STAMPED.fullmatch(name)
    return stamped[1] if stamped and _is_a_title(stamped[1], lexicon) else ""


def _is_a_title(words: str, lexicon: Lexicon) -> bool:
    """A session needs its date if it is called only "Recap", or if it would pass for a place or person."""
    if words.count(" ") >= _LONGEST_PLACE_NAME or session_number(words) is not None:
        return True
    first, last, is_ordinary = words.partition(" ")[0], words.rpartition(" ")[2], words_in(lexicon).is_ordinary
    if first != last and first.endswith("ing") and is_ordinary(first):
        return True  # "Finding Orr"
    is_named = kind_of_name(words, lexicon) or lexicon.category(words) or lexicon.is_topic(last)
    return last.isalpha() and is_ordinary(last) and not is_named


def _without_day(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """The date in a session's page goes to its field."""
    date, rest = split_date(name) or (None, "")
    if not (date and rest and date.is_sure and date.start.day and draft.is_page and _is_a_title(rest, lexicon)):
        return name
    draft.properties.append(Property("Date", date.text, draft.locator, is_default=True))
    return rest


def _without_price(name: str, draft: Draft) -> str:
    if priced := _PRICED.fullmatch(name):
        draft.properties.append(Property("Price", priced[2], draft.locator))
    return priced[1] if priced else name


def _without_date(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Miners Revolt (612 DR)". A list keeps a date that tells its entries apart."""
    date, rest = split_date(name) or (None, "")
    if date is None or not any(map(str.isalpha, rest)) or lexicon.word(rest):
        return name
    filed = {kind.type for hint in draft.hints if (kind := lexicon.category(hint.words))}
    if "session" in filed:
        return _without_day(name, draft, lexicon)
    is_date = date.is_sure or (bool(filed & {"event", "conflict"}) and len(date.text) > 2)
    if not is_date or (draft.shape == "list" and name.endswith(")")):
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
    draft.hints.append(Hint("declared" if draft.is_page and word == parts[0] else "context", word))
    return rest


def _without_gloss(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Dun (City)" says what Dun is, and "River Watch (RW)" what it is called for short."""
    gloss = _GLOSS.fullmatch(name) or _MOURNED.fullmatch(name)
    if not gloss:
        return name
    if lexicon.word(gloss[2]) or ((head := lexicon.head(name_key(gloss[2]).split())) and head.tag == "handout"):
        draft.hints.append(Hint("context", gloss[2]))
    elif other := _OTHER_NAME.fullmatch(gloss[2]):
        draft.aliases.append(Alias(other[1] or other[2]))
    elif draft.is_page and (_MAP_KEY.fullmatch(gloss[2]) or f" {gloss[1]}" in gloss[2]):
        draft.aliases.append(Alias(gloss[2]))  # "Old Mill (K7)", "Gil (Uncle Gil)"
    elif " of " in gloss[2] and (borne := lexicon.word(gloss[2].partition(" of ")[0])) and borne.type == "deity":
        draft.hints.append(Hint("context", borne.spelt))
    elif name_key(gloss[2]).removeprefix("name ") in lexicon.words("placeholders") | lexicon.words("note_states"):
        pass  # "The Reeve (name TBD)"
    elif name_key(gloss[2]) in lexicon.words("dead_marks"):
        draft.properties.append(Property("Status", "dead", draft.locator))
    elif gloss[2].isupper() and gloss[2].isalpha() and gloss[2][0] in gloss[1] and not _ROMAN.fullmatch(gloss[2]):
        draft.aliases.append(Alias(gloss[2]))
    elif not (draft.is_page and _is_players_name(gloss[2], draft, lexicon)):
        return name
    return gloss[1].rstrip(" -–—")


def _is_players_name(word: str, draft: Draft, lexicon: Lexicon) -> bool:
    """ "Mira Vane (Jo)" is Mira Vane. "Mira Vane (Old)" is another page about her."""
    filed = (name_key(hint.words).split() for hint in draft.hints if hint.basis in ("folder", "tag"))
    is_played = any(not lexicon.words("played_folders").isdisjoint((*words, " ".join(words))) for words in filed)
    if not (word.istitle() and word.isalpha()) or words_in(lexicon).is_ordinary(word):
        return bool(_PLAYERS.fullmatch(word))
    return is_played or words_in(lexicon).zipf(word) >= _REAL_NAME


def _without_epithet(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """ "Orrow, god of rivers" and "Edda, the Lamp Bearer" have epithets, but "Horse, draft" is one name."""
    head, epithet = [*_BREAK.split(name, maxsplit=1), ""][:2]
    words = name_key(epithet).split()
    if " " not in epithet or len(head.split()) > _LONGEST_HEAD or "and" in words[:2] or "or" in words[:2]:
        return name
    if any(word.isdecimal() for word in name_key(name).split()[:-1]):
        return name  # the rest tells the parts of a series apart
    described = kind_described(f"A {_ARTICLE.sub('', epithet)}", [], lexicon)
    if (lexicon.word(head) and not (described and described[0].type == "deity")) or name.startswith(f"{head}: "):
        return name
    if described and described[0].type in ("character", "deity") and (described[1] or f"{head}, " in name):
        draft.hints.append(Hint("context", described[0].spelt))
    elif not (
        (name.startswith(f"{head}, ") or _is_filed_as_a_person(draft, lexicon)) and _is_epithet(epithet, lexicon)
    ):
        return name
    if not draft.passages and not draft.summary:
        draft.summary, draft.summary_composed = as_sentence(epithet), draft.stub
    return head


def _is_filed_as_a_person(draft: Draft, lexicon: Lexicon) -> bool:
    kinds = [kind for hint in draft.hints if (kind := lexicon.category(hint.words))]
    return bool(kinds) and kinds[-1].type in PERSONAL_TYPES


def _without_subtitle(name: str, draft: Draft, lexicon: Lexicon) -> str:
    """The file `dun-square` shows what the name is in "Dun Square — the heart of the town". "Part 3: Ore" is whole."""
    head = _SUBTITLE.split(name)[0]
    is_filed_so = draft.is_page and head != name and name_key(head) == name_key(PurePosixPath(draft.item).stem)
    return head if is_filed_so and not any(map(str.isdigit, head)) else name


def _is_epithet(words: str, lexicon: Lexicon) -> bool:
    """One that only tells namesakes apart, as "the Younger" does, is part of the name."""
    is_shaped = bool(_ARTICLE.match(words)) or (" of " in words and words[0].isupper())
    return is_shaped and ", " not in words and name_key(words) not in lexicon.words("namesake_epithets")


def _title_case(name: str, lexicon: Lexicon) -> str:
    small = lexicon.words("joiners") | {"and", "a", "an", "or", "with"}

    def recase(at: int, word: str) -> str:
        if _ROMAN.fullmatch(word):
            return word
        if at and word.lower() in small:
            return word.lower()
        return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), word.lower())

    return " ".join(recase(at, word) for at, word in enumerate(name.split()))
