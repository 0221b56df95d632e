"""Whether two names that nobody has described are one, spelt in two ways."""

from __future__ import annotations

from collections.abc import Callable

from lorefold.decide.identity.names import is_numeral, sound_of

MOST_SLIPS = 2
_SHORTEST = 5  # letters; in a shorter name one letter makes another: Mara is not Mira
_SHORTEST_WITH_TWO = 9
_SMALL_WORDS = frozenset({"of", "the"})


def is_respelling(one: str, other: str, is_ordinary: Callable[[str], bool]) -> bool:
    """Both are a `name_key`. Notes taken by ear have "Gorwyn" for "Gorwin", and "Sals Vault" for "Salsvault"."""
    from rapidfuzz.distance import OSA

    words, others = one.split(), other.split()
    ours, theirs = sorted(("".join(words), "".join(others)), key=len)
    if theirs in (ours, f"{ours}s" * (len(ours) > 3)) or set(words) - _SMALL_WORDS == set(others) - _SMALL_WORDS:
        return True
    differing = set(words) ^ set(others)
    is_of_two_genders = (theirs[-1] == "a") != (ours[-1] == "a")  # Mario and Maria
    if len(theirs) < _SHORTEST or is_of_two_genders or any(map(is_numeral, differing)):
        return False
    if sound_of(ours)[:1] != sound_of(theirs)[:1]:
        return False  # Henna is not Senna
    longest = max(map(len, differing))
    slips = MOST_SLIPS if longest >= _SHORTEST_WITH_TWO - 3 * (len(words) > 1) else int(longest >= _SHORTEST)
    is_near = sound_of(ours) == sound_of(theirs) or OSA.distance(ours, theirs) <= slips
    return is_near and not (any if len(words) == 1 else all)(map(is_ordinary, differing))
