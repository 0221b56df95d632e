"""A moment in the past, as a person names it."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from lorefold.world.errors import LorefoldError

_SPAN = re.compile(r"(?:last |an? )?(\d{0,4}) ?(h|hours?|d|days?|w|weeks?|months?)(?: ago)?")
_HOURS = {"h": 1, "d": 24, "w": 7 * 24, "m": 31 * 24}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def moment_of(words: str, now: datetime) -> datetime:
    """A day means its start, in the time zone of `now`; a weekday means the last one before today."""
    wanted = " ".join(words.lower().split())
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    if span := _SPAN.fullmatch(wanted):
        return now - timedelta(hours=int(span[1] or 1) * _HOURS[span[2][0]])
    if wanted in ("today", "yesterday"):
        return midnight - timedelta(days=wanted == "yesterday")
    if (day := wanted.removeprefix("last ")) in _WEEKDAYS:
        return midnight - timedelta(days=(now.weekday() - _WEEKDAYS.index(day)) % 7 or 7)
    try:
        moment = datetime.fromisoformat(words)
    except ValueError:
        examples = "a date (2026-01-16), a span (7d, 2 weeks), a weekday, or the id of a change"
        raise LorefoldError(f'"{words}" is no time that lorefold knows. Give {examples}.') from None
    return moment if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
