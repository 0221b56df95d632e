"""Chinese, Japanese and Korean run their words together, so a title cannot be cut at its spaces."""

from __future__ import annotations


def is_unspaced(text: str) -> bool:
    return not text.isascii() and any(map(_is_unspaced_letter, text))


def spaced(key: str) -> str:
    """With each letter of those scripts as a word of its own."""
    if key.isascii() or max(key) < "\u3040":
        return key
    return " ".join("".join(f" {letter} " if _is_unspaced_letter(letter) else letter for letter in key).split())


def _is_unspaced_letter(letter: str) -> bool:
    return "\u3040" <= letter <= "\u9fff" or "\uac00" <= letter <= "\ud7a3"
