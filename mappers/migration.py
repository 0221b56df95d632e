"""Migration maps: what each of a foreign system's labels means here. See `migrations/general.yaml` for the form."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lorefold.world import layout
from lorefold.world.disk.settings import read_settings, settings_in
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.text import with_capital
from lorefold.world.yaml.read import load_yaml

GENERAL = "general"
_LISTS = ("drop", "stats", "aliases", "summary", "text", "kinds", "tags")
_MAPPINGS = ("fields", "links", "anchors")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|[_.]+")
_PREFIXED = re.compile(r"[a-z]{2}_(\w+)")  # a tool's initials, as in `op_id`
# `faction.title` names the faction, but `meta.title` is the page's own.
_NAME_OF = re.compile(r"((?:\S+\.)?(?!(?:extra|meta|metadata|params|info|infobox|data|page)\.)[^\s.]+)\.(?:title|name)")


class Meaning(NamedTuple):
    """`use` is the map's key that lists the label, or empty; `name` is the field, link role or anchor."""

    use: str = ""
    name: str = ""


def label_key(label: str) -> str:
    """Labels are compared without case, spaces or punctuation."""
    return name_key(label.replace("(s)", "s")).replace(" ", "")


class Migration:
    """Several maps laid over one another; a later one wins."""

    def __init__(self, maps: Iterable[Mapping[str, Any]], translations: Iterable[str] = ()) -> None:
        self.games: set[str] = set()
        self._meanings: dict[str, Meaning] = {}
        self._patterns: list[tuple[str, Meaning]] = []
        self._types: dict[str, str] = {}
        self._labels: dict[str, str] = {}
        self._secret: set[str] = set()
        self._known: dict[str, Meaning] = {}
        for layer in maps:
            self._add(layer)
        for english, _, labels in (line.partition("=") for line in translations):
            for label in labels.split(","):
                self._meanings.setdefault(label_key(label), self.meaning(english))

    def _add(self, layer: Mapping[str, Any]) -> None:
        meanings = [(label, Meaning(use)) for use in _LISTS for label in layer.get(use) or ()]
        meanings += [(label, Meaning(use, str(n))) for use in _MAPPINGS for label, n in (layer.get(use) or {}).items()]
        for label, meaning in meanings:
            if "*" in str(label):
                self._patterns.insert(0, ("*".join(map(label_key, label.split("*"))), meaning))
            else:
                self._meanings[label_key(str(label))] = meaning
        self.games |= {label_key(str(game)) for game in layer.get("games") or ()}
        self._types |= {label_key(str(word)): str(to) for word, to in (layer.get("types") or {}).items()}
        self._labels |= {label_key(str(label)): str(to) for label, to in (layer.get("labels") or {}).items()}
        self._secret |= {label_key(str(label)) for label in layer.get("secret") or ()}

    def meaning(self, label: str) -> Meaning:
        if label not in self._known:
            self._known[label] = self._look_up(label)
        return self._known[label]

    def _look_up(self, label: str) -> Meaning:
        key = label_key(label)
        if meaning := self._meanings.get(key):
            return meaning
        if named := _NAME_OF.fullmatch(label):
            return self.meaning(named[1])
        if (short := _PREFIXED.fullmatch(label)) and self.meaning(short[1]).use in ("drop", "kinds", "anchors"):
            return self.meaning(short[1])
        matched = next((meaning for pattern, meaning in self._patterns if fnmatchcase(key, pattern)), None)
        parent, _, child = label.partition(".")
        if not child:
            return matched or self._meanings.get(key.removesuffix("s"), Meaning())
        if matched and matched.use != "kinds":
            return matched
        # A nested key is machinery or a game number if its parent is, else itself. But `weapon.type` is the weapon's.
        meaning = above if (above := self.meaning(parent)).use in ("drop", "stats") else self.meaning(child)
        return Meaning() if meaning.use == "kinds" else meaning

    def type_words(self, words: str) -> str:
        """A hint's words as `type` or `type/tag`, where the map knows them."""
        return self._types.get(label_key(words), words) if self._types else words

    def is_secret(self, label: str) -> bool:
        return label_key(label) in self._secret

    def shown(self, label: str) -> str:
        """The label as a reader would write it: `favourite_drink` is "Favourite drink"."""
        if given := self._labels.get(label_key(label)):
            return given
        label = named[1] if (named := _NAME_OF.fullmatch(label)) else label.rstrip(":")
        if " " not in label:
            label = _WORD_START.sub(" ", label.replace("-", " ") if label.islower() else label).strip()
            label = label if label.isupper() and len(label) < 5 else label.lower()
        return with_capital(label.replace("_", " "))


class Migrations:
    """The built-in maps, with a world's own over them."""

    def __init__(self, own: Iterable[Mapping[str, Any]] = ()) -> None:
        self._own = list(own)
        self._by_system: dict[tuple[str, tuple[str, ...]], Migration] = {}

    def for_system(self, system: str, translations: tuple[str, ...] = ()) -> Migration:
        """`translations` are a language's `labels`, such as "race = rasa"."""
        if (key := (system, translations)) not in self._by_system:
            names = [GENERAL, *filter(None, [system])]
            own = [layer for name in names for layer in self._own if layer.get("system", GENERAL) == name]
            self._by_system[key] = Migration([*filter(None, map(_built_in, names)), *own], translations)
        return self._by_system[key]


def world_migrations(store: Store) -> Migrations:
    return Migrations(_own_map(path, store) for path in settings_in(store, layout.MIGRATIONS))


@cache
def _built_in(system: str) -> Mapping[str, Any]:
    file = Path(__file__).with_name("migrations") / f"{system}.yaml"
    return load_yaml(file.read_text(encoding="utf-8")) if re.fullmatch(r"[\w-]+", system) and file.is_file() else {}


def _own_map(path: str, store: Store) -> Mapping[str, Any]:
    data = read_settings(store, path)
    if not isinstance(data, dict):
        raise LorefoldError(f"{path} should hold keys such as `system:` and `fields:`.")
    for keys, kind, form in (
        ((*_LISTS, "secret", "games"), list, "[a, b]"),
        ((*_MAPPINGS, "types", "labels"), dict, "{a: b}"),
    ):
        for key in keys:
            if data.get(key) is not None and not isinstance(data[key], kind):
                raise LorefoldError(f"{path}: `{key}` should have the form {form}.")
    return data
