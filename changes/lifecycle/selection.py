"""Which chunks a command is for: some by name, and all that pass its filters."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from lorefold.changes.lifecycle.arguments import find_live
from lorefold.world.disk.card import Card
from lorefold.world.errors import LorefoldError
from lorefold.world.names import tag_of
from lorefold.world.store import Store
from lorefold.world.text import count_of, series


class Selection(NamedTuple):
    """A chunk passes if it has one of the values of each filter that is set.

    `sources` are sources, or paths that begin with one. `folders` may lie at any depth in any source.
    """

    names: Sequence[str] = ()
    tags: Sequence[str] = ()
    sources: Sequence[str] = ()
    folders: Sequence[str] = ()
    types: Sequence[str] = ()
    stubs: bool = False

    @property
    def has_filters(self) -> bool:
        return any(self[1:])


def select(store: Store, selection: Selection) -> list[Card]:
    """Filters pass over what is retired, and over clusters, which follow their subjects."""
    if not any(selection):
        raise LorefoldError("Name a chunk, or choose some with --source, --folder, --type, --tag or --stubs.")
    for type_id in selection.types:
        store.types.called(type_id.lower())
    passed = [card for card in store.catalog if _passes(store, card, selection)] if selection.has_filters else []
    if selection.has_filters and not passed:
        raise LorefoldError(f"No {'stub' if selection.stubs else 'chunk'} {_asked_for(selection)}.")
    return list(dict.fromkeys([*(find_live(store, name) for name in selection.names), *passed]))


def described(cards: Sequence[Card]) -> str:
    """For a change's title."""
    return cards[0].slug if len(cards) == 1 else count_of(len(cards), "chunk")


def _passes(store: Store, card: Card, selection: Selection) -> bool:
    _, tags, sources, folders, types, stubs = selection
    if card.retired or card.subject or (stubs and not card.stub):
        return False
    if (types and card.type not in map(str.lower, types)) or (tags and set(map(tag_of, tags)).isdisjoint(card.tags)):
        return False
    cited = [_as_path(citation) for citation in store.citations(card)] if sources or folders else []
    if sources:
        cited = [path for path in cited if path.startswith(tuple(map(_as_path, sources)))]
    if folders:
        cited = [path for path in cited if any(_as_path(folder) in path for folder in folders)]
    return bool(cited) or not (sources or folders)


def _as_path(text: str) -> str:
    return "/" + text.replace("\\", "/").strip("/").casefold() + "/"


def _asked_for(selection: Selection) -> str:
    filters = {"tag": selection.tags, "source": selection.sources, "folder": selection.folders, "type": selection.types}
    asked = [f"the {name} {' or '.join(values)}" for name, values in filters.items() if values]
    return f"has {series(asked)}" if asked else "is in this world"
