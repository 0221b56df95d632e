"""One value of a stat block, such as a speed or a challenge rating, in the words of the fiction."""

from __future__ import annotations

import re
from functools import lru_cache

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.stat_block import SIZE_CODES
from lorefold.mappers.field_values import ALIGNMENT_CODES
from lorefold.world.names import name_key
from lorefold.world.text import plain

SIZE_LISTS = tuple(f"size_{size}" for size in ("tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"))

# Each tier holds the ratings below its bound. Challenge ratings and levels are near enough alike for this.
_THREATS = ((0.1, "negligible"), (2, "low"), (5, "moderate"), (11, "high"), (17, "severe"))
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2", "⅛": "1/8", "¼": "1/4", "½": "1/2", "⅓": "1/3"}
_GAITS = {"fly": "flies", "hover": "hovers", "swim": "swims", "climb": "climbs", "burrow": "burrows"}
_RATING = re.compile(r"(-?\d{1,4}(?:\.\d+)?)(?:/([1-9]\d?))?")
_MEASURE = re.compile(
    r"(?:\b(?:up to|out to|within|range) )?[-+]?(?<![\d.,])\d+(?:[.,]\d+)?"
    r" ?(?:(?:ft|feet|foot|m|miles?|pies|metros|mètres|Meter)\b\.?|['’])?",
    re.I,
)
_PARTS = re.compile(r"[,;](?![^(]{0,80}\))(?!\d)")
_NOTHING = frozenset({"", "none", "any", "n/a", "nil", "unknown"})


@lru_cache(maxsize=256)
def phrases(lexicon: Lexicon, *names: str) -> re.Pattern[str]:
    """Finds any entry of these vocabulary lists as whole words."""
    longest_first = sorted(
        {entry for name in names for entry in lexicon.entries(name)}, key=lambda entry: (-len(entry), entry)
    )
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})s?\b", re.I)


def size_in_words(size: str, lexicon: Lexicon) -> str:
    """In English, whatever the language or the code."""
    size = plain(size)
    known = (name.removeprefix("size_") for name in SIZE_LISTS if name_key(size) in lexicon.words(name))
    return SIZE_CODES.get(size.lower()) or next(known, "").capitalize() or size


def alignment_in_words(alignment: str) -> str:
    """Empty for "any alignment", which says nothing of the creature."""
    words = plain(alignment).lower().strip(" .-–—").removeprefix("typically ").removeprefix("true ")
    return "" if words.startswith("any") or words in _NOTHING else ALIGNMENT_CODES.get(words, words)


def kind_and_subkinds(kind: str) -> tuple[str, list[str]]:
    """ "Humanoid (elf, shapechanger)" is a humanoid, and two things more."""
    base, _, rest = plain(kind).lower().partition("(")
    subkinds = [part.strip() for part in rest.partition(")")[0].split(",")]
    base = "swarm" if base.startswith("swarm") else base.strip()
    return "" if base == "creature" else base, [part for part in subkinds if part and not part.startswith("any")]


def challenge_as_fraction(challenge: str) -> str:
    if challenge in _FRACTIONS:
        return _FRACTIONS[challenge]
    return challenge.removesuffix(".0") if any(map(str.isdigit, challenge)) else ""


def threat_of(rating: str, per: int = 1) -> str:
    """A rough tier, from a challenge rating or a level. `per` says how many hit dice, say, make one level."""
    found = _RATING.match(challenge_as_fraction(plain(rating).replace("–", "-").replace("−", "-").partition(" ")[0]))
    if not found:
        return ""
    value = float(found[1]) / int(found[2] or 1) / per
    return next((tier for bound, tier in _THREATS if value < bound), "extreme")


def movement_in_words(speed: str, lexicon: Lexicon) -> str:
    """ "10 ft., swim 40 ft." is "walks, swims". To walk alone is not worth saying."""
    gaits: dict[str, None] = {}
    for part in _PARTS.split(plain(speed)):
        distance = re.search(r"\d+", part)
        if distance and not int(distance[0][:9]):
            continue
        named = [verb for gait, verb in _GAITS.items() if phrases(lexicon, f"gait_{gait}").search(part)]
        gaits.update(dict.fromkeys(named or (["walks"] if distance else [])))
    return "" if gaits.keys() == {"walks"} else ", ".join(sorted(gaits, key=lambda gait: gait != "walks"))


def senses_in_words(senses: str, lexicon: Lexicon) -> str:
    scores = phrases(lexicon, "perception_scores")
    return without_numbers(", ".join(part for part in _PARTS.split(plain(senses)) if not scores.search(part))).lower()


def without_numbers(text: str) -> str:
    """ "Common, telepathy 60 ft." is "Common, telepathy"."""
    parts = (" ".join(_MEASURE.sub("", part).replace("()", "").split()) for part in _PARTS.split(plain(text)))
    return ", ".join(dict.fromkeys(part for part in parts if part.lower().strip("-–—. ") not in _NOTHING))
