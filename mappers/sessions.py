"""A session's number and date, from its title where no property gave them."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from lorefold.decide.kinds.clues import session_number
from lorefold.mappers.draft import Draft
from lorefold.world.chunk import Alias, Chunk
from lorefold.world.dates import read_date, real_day, split_date
from lorefold.world.text import plain

_FIRST_YEAR_OF_PLAY = 1974
_DAY = re.compile(r"(?<!\d)(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4})(?!\d)")
_WEEKDAY = re.compile(r"^[A-Z][a-z]{2,5}day,? ")
_PACKED_DAY = re.compile(r"(?<!\d)(20[0-4]\d)(0[1-9]|1[0-2])([0-2]\d|3[01])(?!\d)")
_TRAILING_DAY = re.compile(r"(?: [-–—])? \(?\d{1,4}[./-]\d\d?[./-]\d{2,4}\)?$")
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SPELT_NUMBER = re.compile(rf"\bsession ({'|'.join(_NUMBER_WORDS)})(?![\w-])", re.I)
_ROMAN_NUMBER = re.compile(r"\b[Ss]ession ([IVXL]+)(?![\w'’-])")
_ROMAN_NUMBERS = [
    tens + ones
    for tens in ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX")
    for ones in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]
_NUMBER = re.compile(
    r"(?:^|^(?:s|ep?)\.? ?|\bs0?1 ?e|\b(?:log|notes?|recap|game|report|entry)[ _-]#?|#)(\d{1,3})(?![^\W_]|[./-]\d)",
    re.I,
)


def fill_session(chunk: Chunk, draft: Draft) -> None:
    titles = [chunk.name, *(alias.name for alias in chunk.aliases)]
    titles += [PurePosixPath(draft.item).stem] * draft.is_page
    for title in titles:
        title = _PACKED_DAY.sub(r"\1-\2-\3", title)
        date = _date_in(title)
        if date:
            chunk.fields.setdefault("date", date)
        if (number := _number_in(title.replace(date, "").strip(" -_"))) is not None:
            chunk.fields.setdefault("number", number)
    if date := _date_at_the_top(draft):
        chunk.fields.setdefault("date", date)
    if "number" in chunk.fields and not (draft.finished_as or draft.was_exported):
        _shorten_name(chunk, draft)


def _date_at_the_top(draft: Draft) -> str:
    """A first line that is only a day of our own calendar."""
    first = next((part for part in draft.passages if draft.secret or not part.secret), None)
    date = read_date(_WEEKDAY.sub("", plain(first.text[:80].partition("\n")[0]))) if first else None
    return date.text if date and date.start.day and (date.start.year or 0) >= _FIRST_YEAR_OF_PLAY else ""


def _shorten_name(chunk: Chunk, draft: Draft) -> None:
    """The table says "Session 4", and not "004 12-05-2024". The date is in its field."""
    name = _TRAILING_DAY.sub("", chunk.name) if "date" in chunk.fields else chunk.name
    name = name if any(map(str.isalpha, name)) else f"Session {chunk.fields['number']}"
    if name != chunk.name and _number_in(name) is not None:
        chunk.aliases.append(Alias(chunk.name))
        chunk.name = draft.name = name


def _date_in(title: str) -> str:
    if (day := _DAY.search(title)) and read_date(day[0]):
        return day[0]
    if real := real_day(title):
        return real.text
    found = split_date(title)
    return found[0].text if found and found[0].start.month else ""


def _number_in(title: str) -> int | None:
    """As in "Session 12", "012 - Ore", "S12" and "Game log 12"."""
    if (number := session_number(title.replace("_", " ").replace("-", " "))) is not None:
        return number
    if spelt := _SPELT_NUMBER.search(title):
        return _NUMBER_WORDS.index(spelt[1].lower())
    if roman := _ROMAN_NUMBER.search(title):
        return _ROMAN_NUMBERS.index(roman[1]) if roman[1] in _ROMAN_NUMBERS else None
    found = _NUMBER.search(title)
    return int(found[1]) if found else None
