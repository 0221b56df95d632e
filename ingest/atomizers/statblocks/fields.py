"""The labelled values of a stat block, and its line of size, type and alignment."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.atomizers.statblocks.wording import SIZE_LISTS, phrases
from lorefold.mappers.field_values import ALIGNMENT_CODES

# Each has a vocabulary list `stat_<role>`. Where a label is in two, the first counts.
ROLES = (
    "armor_class", "hit_points", "speed", "senses", "languages", "challenge", "level", "alignment", "size", "habitat",
    "immunities", "resistances", "weaknesses", "attacks", "scores", "numbers", "lore",
)  # fmt: skip
# Each of these is an attribute of `StatBlock`. A second line of a text role adds to the first.
SINGLE_ROLES = frozenset({"armor_class", "hit_points", "challenge", "level", "alignment", "size"})
TEXT_ROLES = frozenset({"speed", "senses", "languages", "habitat", "immunities", "resistances", "weaknesses"})

_BRACKETED = re.compile(r"\([^()]{0,200}\)|\[[^][]{0,80}\]")
_VALUE_START = re.compile(r":|\.? ?[-+–]?[\d½]| d\d")
_SCORE_WORD = re.compile(r"[^\W\d_]+")
_SCORE_VALUE = re.compile(r"(?:\d+|[-–—])\s*\([^()]*\)|\d+")
_ALIGNMENT = re.compile(r"\b(?:lawful|neutral|chaotic|good|evil|unaligned|alignment)\b", re.I)
_WORDY_ROLES = frozenset({"speed", "senses", "languages", "alignment", "immunities", "resistances", "weaknesses"})


class Field(NamedTuple):
    role: str
    label: str
    value: str


class TypeLine(NamedTuple):
    size: str
    kind: str
    alignment: str


def fields_in(text: str, lexicon: Lexicon, marked: bool = False) -> list[Field]:
    """The fields of a line that opens with a label. Unless that was `marked` as one, its value must look like one."""
    pattern, roles = _labels(lexicon)
    first = pattern.match(text)
    if first is None or not _opens_field(first, roles[first[0].lower()], marked):
        return []
    starts = [first]
    if roles[first[0].lower()] != "lore":
        for label in pattern.finditer(_BRACKETED.sub(lambda part: "_" * len(part[0]), text[:1500]), first.end()):
            if _starts_another(label, starts[-1], text, roles):
                starts.append(label)
    ends = [*(label.start() for label in starts[1:]), len(text)]
    return [
        Field(roles[label[0].lower()], label[0], text[label.end() : end].lstrip(" :.").rstrip(" ,;|•·"))
        for label, end in zip(starts, ends, strict=True)
    ]


def role_of_label(label: str, lexicon: Lexicon) -> str:
    return _labels(lexicon)[1].get(label.lower(), "")


def is_scores(text: str, lexicon: Lexicon) -> bool:
    """Whether a line has nothing but the names of ability scores, numbers, or both."""
    roles = _labels(lexicon)[1]
    return (
        bool(text)
        and len(text) < 200
        and all(roles.get(word.lower()) == "scores" for word in _SCORE_WORD.findall(text))
    )


def paired_scores(text: str) -> str:
    """ "STR DEX 8 (-1) 14 (+2)" as "STR 8 (-1), DEX 14 (+2)". Any other layout reads well as it is."""
    names, values = _SCORE_WORD.findall(text), _SCORE_VALUE.findall(text)
    if len(names) == len(values) and not re.search(r"[-+]\d", _BRACKETED.sub("", text)):
        return ", ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))
    return text


def type_line(text: str, lexicon: Lexicon) -> TypeLine | None:
    """Reads "Large beast (wolf), unaligned", "CE Medium undead" and "UNCOMMON N LARGE PLANT"."""
    bare = " ".join(_BRACKETED.sub("", text).split()).replace(" ,", ",")
    if not 1 < len(bare.split()) <= 14 or bare.endswith((".", ":")) or any(map(str.isdigit, bare)):
        return None
    nature, *others = [part for part in bare.split(",") if part.strip()] or [""]
    if len(others) > 1 and phrases(lexicon, *SIZE_LISTS).fullmatch(nature):  # "Huge, beast, unaligned"
        nature += others.pop(0)
    alignment = ",".join(others)
    sizes = list(phrases(lexicon, *SIZE_LISTS).finditer(nature))
    known = phrases(lexicon, "creature_types").search(nature)
    if not (sizes and (known or alignment)) and not (known and _ALIGNMENT.search(alignment)):
        return None
    if sizes and nature[sizes[0].end() :].lower().startswith(" swarm"):
        return TypeLine(sizes[0][0], nature[sizes[0].end() :].strip(), alignment.strip())
    size = nature[sizes[0].start() : sizes[-1].end()] if sizes else ""
    words = (nature.replace(size, " ") if size else nature).split()
    if code := next((word for word in words[:2] if word.isupper() and word.lower() in ALIGNMENT_CODES), ""):
        words.remove(code)
    if len(words) > 5:
        return None
    tags = [part[1:-1] for part in _BRACKETED.findall(text.rpartition(",")[0] if alignment else text)]
    if known and len(words) > 1 and (nature.isupper() or words[0].lower() == known[0].lower()):
        tags, words = [*tags, *(word for word in words if word != known[0])], [known[0]]
    kind = " ".join(words) + (f" ({', '.join(tags)})" if tags else "")
    return TypeLine(size, kind, code or alignment.strip())


@lru_cache(maxsize=16)
def _labels(lexicon: Lexicon) -> tuple[re.Pattern[str], dict[str, str]]:
    roles = {label.lower(): role for role in reversed(ROLES) for label in lexicon.entries(f"stat_{role}")}
    spellings = "|".join(map(re.escape, sorted(roles, key=lambda label: (-len(label), label))))
    # Text copied from a web page may have lost the space after a label: "SensesPerception +4".
    return re.compile(rf"(?<!\w)(?i:{spellings})(?:(?![^\W\d])|(?<=[a-z])(?=[A-Z]))"), roles


def _opens_field(label: re.Match[str], role: str, marked: bool) -> bool:
    rest = label.string[label.end() :]
    if marked or _VALUE_START.match(rest):
        return not rest.startswith(". ") or rest[2:3].isdigit()
    if not label[0][0].isupper() or rest[:1] in (".", ",", "'", "’") or not rest.strip():
        return False
    return role == "lore" or label[0].isupper() or not rest.endswith(".") or rest.endswith(("ft.", " m."))


def _starts_another(label: re.Match[str], current: re.Match[str], text: str, roles: dict[str, str]) -> bool:
    word, role = label[0], roles[label[0].lower()]
    between = text[current.end() : label.start()].strip(" :")
    if not between or word.lower() == "perception" or not (word.lstrip("#")[0].isupper() or word == "hp"):
        return False
    if role == "scores":
        return word.isupper() and roles[current[0].lower()] not in ("scores", "numbers")
    if word.isupper() or text[label.end() : label.end() + 1] == ":":
        return True
    if current[0].lower() in ("skills", "feats", "edges"):
        return role in _WORDY_ROLES or " " in word
    is_known_well = role in _WORDY_ROLES or " " in word or word == "Skills" or (len(word) <= 3 and between[-1] in ",;")
    return is_known_well or _VALUE_START.match(text, label.end()) is not None
