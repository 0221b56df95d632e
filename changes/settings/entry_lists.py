"""A settings file that holds one list under one key, and that both people and commands edit."""

from __future__ import annotations

from typing import Any

from lorefold.changes.editor import Editor
from lorefold.world.disk.settings import read_settings
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.yaml.write import dump_yaml


def load_entries(store: Store, path: str, key: str) -> list[Any]:
    data = read_settings(store, path)
    entries = (data.get(key) or []) if isinstance(data, dict) else None
    if not isinstance(entries, list):
        raise LorefoldError(f"{path} should hold `{key}:` and a list under it.")
    return entries


def save_entries(editor: Editor, path: str, key: str, entries: list[dict[str, Any]]) -> None:
    """A person's comment lines are kept, at the top."""
    written = (editor.read(path) or b"").decode("utf-8-sig", "replace")
    comments = "".join(f"{line}\n" for line in written.splitlines() if line.lstrip().startswith("#"))
    editor.write(path, (comments + dump_yaml({key: entries})).encode())
