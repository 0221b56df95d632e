"""The items of a source whose own chunks a person has worked on. Such a note is never gathered with others."""

from __future__ import annotations

from functools import cached_property

from lorefold.changes.editor import Editor
from lorefold.changes.history.withdrawal import is_untouched
from lorefold.changes.ledger.entries import ITEM
from lorefold.changes.ledger.ledger import Ledger
from lorefold.mappers.gathering import Edited
from lorefold.world.store import Store


class EditedItems:
    def __init__(self, store: Store, source: str) -> None:
        self._store, self._source = store, source

    def __call__(self, item: str) -> Edited:
        """To hide, reveal or delete a chunk is to work on it too."""
        editor = Editor(self._store, "import", "")
        for entry in sorted(self._ledger.find(self._source, ITEM + item), key=lambda entry: not entry.is_page):
            is_own = not (entry.gone or entry.is_mention) and (entry.is_page or entry.shape != "typed")
            if is_own and not is_untouched(editor, entry.slug, self._ledger.on(entry.slug)):
                return "page" if entry.is_page else "part"
        return ""

    @cached_property
    def _ledger(self) -> Ledger:
        return Ledger(self._store)
