"""Whether a label sets what it covers apart for the game master. The words are data: see `vocabulary/secrets.yaml`.

These are rules and not weights, since no other evidence may outweigh a mark of secrecy.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import product
from typing import Any

from lorefold.decide.scripts import spaced
from lorefold.world.names import name_key

_LABEL_PARTS = re.compile(r"\s[-–—]\s|[][():,/&（）【】：，、／]|\sand\s")
_EPITHET = re.compile(r" of (?:(?! - )[^][():–—])*")  # "God of Lies and Secrets" hides nothing
_FILE_WORD = re.compile(r"[^\W_]+(?:['’]s)?")
_SIZE = re.compile(r"[-_ ]\d{2,5} ?x ?\d{2,5}$")  # of a map, after its mark
_STUCK_ON = re.compile(r"(?:\w\.|__| [^\W_]+_)[^\W_]+$")  # by another sign than that between the name's own words


class SecretLabels:
    """Labels are understood in every language, whichever the text is in."""

    def __init__(self, packs: Iterable[Mapping[str, Any]], language: str, is_topic: Callable[[str], bool]) -> None:
        self._packs = list(packs)
        self._language = language
        self._is_topic = is_topic
        self._answers: dict[str, bool] = {}

    def is_secret(self, label: str) -> bool:
        """For a heading, folder, column or the label of a line."""
        if label not in self._answers:
            self._answers[label] = self._is_secret(label)
        return self._answers[label]

    def is_secret_flag(self, flag: str) -> bool:
        """For what only says how a text is handled: a callout's kind, a class, or the value of `visibility`."""
        return self.is_secret(flag) or name_key(flag) in self._flags

    def is_secret_file(self, name: str) -> bool:
        """For a file or folder, whose mark may be stuck to an end: "Session 4 DM", "plot.private", "Dun SECRET"."""
        if self.is_secret(name):
            return True
        name = _SIZE.sub("", name)
        words = _FILE_WORD.findall(name)
        is_tagged = bool(_STUCK_ON.search(name))
        ends = zip(words[:1] + words[-1:], (False, is_tagged), strict=False)
        return any(
            self._game_master.fullmatch(name_key(word))
            or ((is_set_off or (word.isupper() and not name.isupper())) and self.is_secret(word))
            for word, is_set_off in ends
        )

    def _is_secret(self, label: str) -> bool:
        key = name_key(label)
        if self._telling_words.isdisjoint(spaced(key).split()) or label.endswith("。"):
            return False
        if " of " in label and not self._game_master.search(key):
            label = _EPITHET.sub(" of x", label)
            key = name_key(label)
        first, _, rest = key.partition(" ")
        if first in ("secret", "secrets") and (rest.startswith("about ") or self._is_topic(rest)):
            return True
        if rest in ("secret", "secrets") and first not in self._keys("harmless_secrets"):
            return True
        parts = [key, *map(name_key, _LABEL_PARTS.split(label))]
        if not self._labels.isdisjoint(parts) or any(map(f" {spaced(key)} ".__contains__, self._phrases)):
            return True
        # A foreign "and" parts only foreign labels, as the Czech one would part "Keep a secret".
        if any(part in labels for joiner, labels in self._joined if joiner in key for part in key.split(joiner)):
            return True
        # "The party does not know." tells the story, and marks nothing.
        return not label.endswith(".") and any(map(self._kept_from_players.search, parts))

    def _keys(self, name: str) -> list[str]:
        return [key for pack in self._packs for key in _keys_in(pack, name)]

    def _any_of(self, name: str) -> str:
        return f"(?:{'|'.join(map(re.escape, self._keys(name)))})"

    @cached_property
    def _labels(self) -> frozenset[str]:
        own = (pack for pack in self._packs if pack.get("language", "en") == self._language)
        return frozenset(self._keys("secret_labels")).union(*(_keys_in(pack, "local_secret_labels") for pack in own))

    @cached_property
    def _joined(self) -> list[tuple[str, list[str]]]:
        foreign = (pack for pack in self._packs if pack.get("language", "en") != "en")
        return [
            (f" {word} ", _keys_in(pack, "secret_labels"))
            for pack in foreign
            for word in _keys_in(pack, "conjunctions")
        ]

    @cached_property
    def _flags(self) -> frozenset[str]:
        return frozenset(self._keys("secret_flags"))

    @cached_property
    def _phrases(self) -> list[str]:
        return [f" {spaced(key)} " for key in self._keys("secret_phrases")]

    @cached_property
    def _kept_from_players(self) -> re.Pattern[str]:
        """As in "Unknown to the public", "What the players don't know yet" and "GM tips"."""
        players = f"(?:the |my |your )?{self._any_of('players')}"
        unknown = f"{self._any_of('unknown_to')} {players}"
        not_knowing = f"{players} {self._any_of('negations')} (?:yet )?{self._any_of('knowing')}"
        for_game_master = f"{self._game_master.pattern} {self._any_of('game_master_matters')}s?"
        return re.compile(f"(?:^| )(?:{unknown}|{not_knowing}(?: about(?: .*)?)?|{for_game_master})(?: yet)?$")

    @cached_property
    def _game_master(self) -> re.Pattern[str]:
        return re.compile(rf"\b{self._any_of('game_masters')}\b")

    @cached_property
    def _telling_words(self) -> frozenset[str]:
        """A label with none of these is public, which settles most at once."""
        entries = (*map(spaced, self._labels), *self._phrases, *self._keys("players"), *self._keys("game_masters"))
        return frozenset(["secret", "secrets", *(max(key.split(), key=len) for key in entries if key.strip())])


def _keys_in(pack: Mapping[str, Any], name: str) -> list[str]:
    keys: list[str] = []
    for entry in map(str, pack.get("lists", {}).get(name, ())):
        if "|" in entry:
            keys += map(" ".join, product(*(map(name_key, group.split("|")) for group in entry.split())))
        else:
            keys.append(name_key(entry))
    return keys
