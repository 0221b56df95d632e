"""Tells names from sentences and from the labels of attributes."""

from __future__ import annotations

import re
from functools import lru_cache

from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import name_key
from lorefold.world.text import plain

_LONGEST_NAME = 9  # words
_COLUMN_LISTS = ("name", "id", "count", "text", "kind", "date", "person")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_EITHER = re.compile(r" (?:and|or|&) ")
_OWNED = re.compile(r"\S+['’]s (\w+)")
_PART = re.compile(r"^(?i:appendix|chapter|part) \w{1,4}: (?=\w)")
_SCORE = re.compile(r"[-+]?\d\d?%?")
_ORNAMENT = "[\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]"
ORNAMENTS = re.compile(rf"^(?:{_ORNAMENT}\s*)+|(?:\s?{_ORNAMENT}){{1,8}}$")
_UNIT = re.compile(r"(?<!\s)\s*\([^()]*\)$")


def is_name(text: str, lexicon: Lexicon, marked: bool = False) -> bool:
    """Whether plain text is written as a name is. One that its author marked may have more small letters."""
    words = text.split()
    if (
        not 0 < len(words) <= _LONGEST_NAME
        or text[-1] == ","
        or text[0] in "[<("
        or ";" in text
        or "://" in text
        or not any(map(str.isalpha, text))
    ):
        return False
    if len(words) > 1 and words[0].lower() in lexicon.words("sentence_openers") and not text.istitle():
        return False
    particles = lexicon.words("name_particles")
    initials = [word.lstrip("\"'“‘(«")[:1] for word in words if word.lower() not in particles]
    small = sum(initial.islower() for initial in initials)
    if marked:
        return len(words) <= 4 or small <= len(initials) // 2
    if _SCORE.fullmatch(words[-1]) and len(words) > 1:
        return False
    if not any(initial.isupper() for initial in initials):
        # A script without capitals, where only length tells a name from a sentence.
        return not small and len(text) <= 24 and text[0].isalpha() and text[-1] not in "。！？."
    return not text[0].islower() and not text[0].isdigit() and small == 0


def spaced(file_name: str) -> str:
    """With spaces for the humps and underscores that stand in for them."""
    return _CAMEL_HUMP.sub(" ", file_name).replace("_", " ")


def label_key(label: str) -> str:
    """Equal for `homePort`, `home_port` and `Home port (if any)`."""
    return name_key(_UNIT.sub("", _CAMEL_HUMP.sub(" ", plain(label))) or label)


def is_attribute(label: str, lexicon: Lexicon) -> bool:
    """Whether the words label something that a thing has ("Race", "Home port", "Goals")."""
    key, known = label_key(label), _attributes(lexicon)
    return key in known or key.removesuffix("s") in known or lexicon.is_topic(label)


def is_aspect(heading: str, lexicon: Lexicon) -> bool:
    """Like `is_attribute`, but also true of "Physical Traits" and "Running the Scene"."""
    heading = _PART.sub("", heading)
    words = name_key(heading).split()
    if is_attribute(heading, lexicon) or heading.endswith("?") or lexicon.is_secret(heading):
        return True
    if len(words) > 2 and words[0].endswith("ing") and words[1] in ("the", "a", "your", "this"):
        return True
    sides = _EITHER.split(heading) if heading.count(" ") == 2 else []
    if len(sides) > 1 and any(lexicon.is_topic(side) or _is_aspect_noun(name_key(side), lexicon) for side in sides):
        return True
    if (owned := _OWNED.match(heading)) and _is_aspect_noun(name_key(owned[1]), lexicon):
        return True  # "Mira's View of Dun"
    if len(words) > 1 and words[0] in lexicon.words("instructions"):
        return True
    if 1 < len(words) <= 4 and ORNAMENTS.sub("", heading).lower().partition(" ")[0] in lexicon.words("aspect_openers"):
        return True
    is_common = len(words) in (2, 3) and "of" not in words and not heading.lower().startswith("the ")
    kind = lexicon.word(words[-1]) if is_common else None
    is_topic = is_common and (lexicon.is_topic(words[-1]) or _is_aspect_noun(words[-1], lexicon))
    return is_topic and (kind is None or kind.plural)


def opens_abilities(line: str, lexicon: Lexicon) -> bool:
    """The bullets after a line such as "Attacks:" say what a being can do, and name no things."""
    key = label_key(line) if len(line) < 30 and line.rstrip("*_").endswith(":") else ""
    return key in lexicon.words("stat_sections") and key not in lexicon.words("list_nouns")


def _is_aspect_noun(word: str, lexicon: Lexicon) -> bool:
    return word.removesuffix("s") in lexicon.words("aspect_nouns")


@lru_cache(maxsize=16)
def _attributes(lexicon: Lexicon) -> frozenset[str]:
    fields = {label_key(name) for template in lexicon.types.values() for name in template.fields}
    lists = [*(f"{name}_columns" for name in _COLUMN_LISTS), "attribute_labels", "stat_scores", "spell_numbers"]
    return frozenset(fields.union(*map(lexicon.words, lists)))
