"""A settings file that holds one list under one key, and that both people and commands edit."""

from __future__ import annotations

from typing import Any

from lorefold.changes.editor import Editor
from lorefold.world.disk.files import text_of
from lorefold.world.disk.settings import read_settings
from lorefold.world.errors import LorefoldError, YamlError
from lorefold.world.store import Store
from lorefold.world.yaml.read import load_yaml
from lorefold.world.yaml.write import dump_yaml


def load_entries(store: Store, path: str, key: str) -> list[Any]:
    data = read_settings(store, path)
    entries = (data.get(key) or []) if isinstance(data, dict) else None
    if not isinstance(entries, list):
        raise LorefoldError(f"{path} should hold `{key}:` and a list under it.")
    return entries


def save_entries(editor: Editor, path: str, key: str, entries: list[dict[str, Any]]) -> None:
    """A person's comments and other lines are kept."""
    from lorefold.world.yaml.edit import edited_texts

    written = text_of(editor.read(path) or b"")
    old = read_settings(editor.store, path)
    new = {**old, key: entries}
    texts = edited_texts(written, old, new) if old else [written + "\n" * (written[-1:] not in "\n") + dump_yaml(new)]
    editor.write(path, next((text for text in texts if _reads_as(text, new)), dump_yaml(new)).encode())


def _reads_as(text: str, data: object) -> bool:
    try:
        return bool(load_yaml(text) == data)
    except YamlError:
        return False
