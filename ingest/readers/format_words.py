"""A format's own words, such as a wiki's namespaces. They lie in a `words.yaml` beside the reader."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from lorefold.world.names import name_key
from lorefold.world.yaml.read import load_yaml


@cache
def format_entries(beside: str, name: str) -> tuple[str, ...]:
    """The list with this name, as it is written. `beside` is the reader's `__file__`."""
    return tuple(map(str, _lists(Path(beside).with_name("words.yaml"))[name]))


@cache
def format_words(beside: str, name: str) -> frozenset[str]:
    """The `name_key` of each entry."""
    return frozenset(map(name_key, format_entries(beside, name)))


@cache
def _lists(file: Path) -> dict[str, list[object]]:
    return dict(load_yaml(file.read_text(encoding="utf-8")))
