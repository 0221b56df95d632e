"""The YAML files in which a person tunes a world: rules, corrections, vocabulary packs and migration maps."""

from __future__ import annotations

from typing import Any

from lorefold.world.errors import LorefoldError, YamlError
from lorefold.world.layout import YAML_SUFFIXES
from lorefold.world.store import Store
from lorefold.world.yaml.read import load_yaml


def settings_in(store: Store, folder: str) -> list[str]:
    """The paths of a folder's YAML files."""
    return [f"{folder}/{name}" for name in store.names_in(folder) if name.endswith(YAML_SUFFIXES)]


def read_settings(store: Store, path: str) -> Any:
    """A missing or empty file reads as an empty mapping."""
    try:
        return load_yaml(store.read_text(path) or "") or {}
    except YamlError as error:
        raise LorefoldError(f"{path}, {error}") from None
