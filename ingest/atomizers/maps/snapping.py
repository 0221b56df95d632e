"""Labels that were read from pixels: mended by the names that the world knows, or held back as doubtful."""

from __future__ import annotations

from collections.abc import Mapping

from lorefold.ingest.atomizers.atomizer import KnownName
from lorefold.ingest.document import Mark
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_NEAR = 85  # percent alike; one wrong letter in seven
_SURE = 0.9
_LEGIBLE = 0.8
_COMMON = 3  # on the Zipf scale: once in a million words
_SHORTEST_NAME = 3


def snap_labels(marks: list[Mark], known: Mapping[str, list[KnownName]]) -> None:
    """A reading that nearly spells a known place takes that spelling. A shaky one may be borne out by a dictionary."""
    read = [mark for mark in marks if mark.confidence is not None]
    if not read:
        return
    from rapidfuzz import fuzz, process

    places = {key: name.spelling for key, names in known.items() for name in names if name.type in PLACE_TYPES}
    keys = sorted(places)
    # One accent on a whole map is likelier a flourish of its type, however sure the reading.
    has_lone_accent = len(read) > 2 and sum(not mark.label.isascii() for mark in read) == 1
    for mark in read:
        is_shaky = (mark.confidence or 0) < _SURE or (has_lone_accent and not mark.label.isascii())
        if near := process.extractOne(name_key(mark.label), keys, scorer=fuzz.ratio, score_cutoff=_NEAR):
            mark.label, mark.confidence = places[near[0]], 1.0
        elif is_shaky and (mark.confidence or 0) >= _LEGIBLE and (spelling := _in_plain_words(mark.label)):
            mark.label, mark.confidence = spelling, _SURE


def _in_plain_words(label: str) -> str:
    """The label without the accents that ornate type is mistaken for, if English words are all that it then holds."""
    from anyascii import anyascii
    from wordfreq import zipf_frequency

    spelling: str = anyascii(label)
    words = [word.removesuffix("'s") for word in spelling.split()]
    return spelling if all(word.isalpha() and zipf_frequency(word, "en") >= _COMMON for word in words) else ""


def doubt_about(mark: Mark) -> str:
    """Why the label may be misread; empty if there is no reason to think so."""
    if mark.confidence is None or mark.confidence == 1:
        return ""
    if mark.confidence < _SURE:
        return f"read from the picture with only {mark.confidence:.0%} confidence"
    is_name = max(map(len, mark.label.split()), default=0) >= _SHORTEST_NAME and not mark.label.islower()
    return "" if is_name else "read from the picture, and not written like a name"
