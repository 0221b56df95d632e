"""Raised digits. After a word or a number they mark a footnote, and are no part of it."""

from __future__ import annotations

import re

_DIGITS, _RAISED_DIGITS = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED, _LIFTED = str.maketrans(_RAISED_DIGITS, _DIGITS), str.maketrans(_DIGITS, _RAISED_DIGITS)
_TYPED = re.compile(f"(?<![⁄/⁻{_RAISED_DIGITS}])[{_RAISED_DIGITS}]{{1,3}}(?![⁄/{_RAISED_DIGITS}])")
_MARKS = re.compile(r"\[?\d{1,3}(?:, ?\d{1,3})*\]?")
_BEFORE_A_POWER = re.compile(r"(?:(?<![^\W\d])(?:[ckm]?m|ft|yd|mi|miles?|feet|met(?:er|re)s?|[a-z])|[×x*] ?10)$")


def raised(text: str, before: str) -> str:
    """Raised `text` as Markdown: `[^1]`, or `[^1]: ` where it opens a line. Powers and the "rd" of "3rd" stay."""
    if not _MARKS.fullmatch(text.strip()):
        return text
    if _BEFORE_A_POWER.search(before[-10:]):
        return text.translate(_LIFTED)
    marks = "".join(f"[^{number}]" for number in re.findall(r"\d+", text))
    return f"{marks}:" if not before.rpartition("\n")[2].strip() else marks + text[len(text.rstrip()) :]


def with_note_marks(text: str) -> str:
    """For digits that were typed as the characters ¹²³."""
    if text.isascii():
        return text
    return _TYPED.sub(lambda found: raised(found[0].translate(_LOWERED), text[: found.start()][-10:]), text)
