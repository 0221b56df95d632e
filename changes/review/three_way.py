"""Merges two people's versions of one chunk, value by value, against the version that both began with."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from lorefold.changes.ledger.claims import LISTS
from lorefold.world.chunk import Chunk

_PARTS = {part.attribute: part for part in LISTS.values()}
_ANY_WILL_DO = ("created_by", "ingest", "locator", "source")


class RivalEdits(Exception):
    """One value was changed in two ways."""


def three_way(base: Chunk, ours: Chunk, theirs: Chunk) -> Chunk:
    """Raises RivalEdits."""
    chunk: Chunk = _merged(base, ours, theirs, "")
    return chunk


def _merged(base: Any, ours: Any, theirs: Any, name: str) -> Any:
    """None stands for a value that is absent."""
    if theirs in (ours, base):
        return ours
    if ours == base:
        return theirs
    if is_dataclass(ours or theirs) and None in (ours, theirs):
        return ours or theirs  # one cut it and the other worked on it, and that work must not be lost
    if is_dataclass(ours) and not isinstance(ours, type):
        names = (field.name for field in fields(ours))
        values = {each: [getattr(side, each, None) for side in (base, ours, theirs)] for each in names}
        return replace(ours, **{each: _merged(was, one, other, each) for each, (was, one, other) in values.items()})
    if isinstance(ours, list) and isinstance(theirs, list):
        return list(_merged_by_key(_keyed(base or [], name), _keyed(ours, name), _keyed(theirs, name)).values())
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return _merged_by_key(base or {}, ours, theirs)
    if name == "revealed":  # hidden, or else the earlier session
        return min(ours, theirs)
    if name in _ANY_WILL_DO:
        return ours or theirs
    if name == "secret":
        return True
    raise RivalEdits(name)


def _merged_by_key(base: dict[Any, Any], ours: dict[Any, Any], theirs: dict[Any, Any]) -> dict[Any, Any]:
    merged = {key: _merged(base.get(key), ours.get(key), theirs.get(key), "") for key in {**ours, **theirs}}
    return {key: value for key, value in merged.items() if value is not None}


def _keyed(members: list[Any], name: str) -> dict[Hashable, Any]:
    if name == "passages":  # two files may each have a passage at one place
        return {(member.source, key): member for key, member in _PARTS[name].keyed(members)}
    return dict(_PARTS[name].keyed(members)) if name in _PARTS else {repr(member): member for member in members}
