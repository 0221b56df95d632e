"""Labels are kept by digest, so that no campaign's words are copied here."""

from __future__ import annotations

from pathlib import Path

from lorefold.world.digest import digest


def label_key(*texts: str) -> str:
    return digest(" ".join(texts), 8)


def read_labels(name: str) -> dict[str, str]:
    """Each line of the file is an answer, and then the keys that have it."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return {key: answer for answer, *keys in map(str.split, lines) if answer != "#" for key in keys}
