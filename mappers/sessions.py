"""A session's number and date, from its title where no property gave them."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from lorefold.decide.kinds.clues import session_number
from lorefold.mappers.draft import Draft
from lorefold.world.chunk import Chunk
from lorefold.world.dates import read_date, split_date

_DAY = re.compile(r"(?<!\d)(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4})(?!\d)")
_NUMBER = re.compile(r"(?:^|^(?:s|ep?)\.? ?|\b(?:log|notes?|recap|game|report) #?|#)(\d{1,3})(?![^\W_]|[./-]\d)", re.I)


def fill_session(chunk: Chunk, draft: Draft) -> None:
    titles = [chunk.name, *(alias.name for alias in chunk.aliases)]
    titles += [PurePosixPath(draft.item).stem] * draft.is_page
    for title in titles:
        date = _date_in(title)
        if date:
            chunk.fields.setdefault("date", date)
        if (number := _number_in(title.replace(date, "").strip(" -_"))) is not None:
            chunk.fields.setdefault("number", number)


def _date_in(title: str) -> str:
    if (day := _DAY.search(title)) and read_date(day[0]):
        return day[0]
    found = split_date(title)
    return found[0].text if found and found[0].start.month else ""


def _number_in(title: str) -> int | None:
    """As in "Session 12", "012 - Ore", "S12" and "Game log 12"."""
    if (number := session_number(title.replace("_", " ").replace("-", " "))) is not None:
        return number
    found = _NUMBER.search(title)
    return int(found[1]) if found else None
