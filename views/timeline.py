"""What happened when: the world's dated chunks by era and year, and the sessions in the order of play."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from lorefold.views.audience.audience import Audience
from lorefold.world.chunk import Chunk
from lorefold.world.dates import Moment, read_date
from lorefold.world.links import references
from lorefold.world.time_ref import era_key, parse_time

_DATE_FIELDS = ("date", "founded", "born", "died", "dissolved", "destroyed")
_NUMBER = re.compile(r"\d{1,9}(?:\.\d+)?")


class Happening(NamedTuple):
    """`date` is as its author wrote it. `what` is empty for an event, else as in "born" and "founded"."""

    slug: str
    name: str
    type: str
    date: str
    summary: str
    what: str = ""
    secret: bool = False


class Era(NamedTuple):
    """`name` is empty for the dates that name no era."""

    name: str
    happenings: list[Happening]


@dataclass(frozen=True, slots=True)
class Timeline:
    """`unplaced` holds what has a date that could not be read."""

    eras: list[Era]
    unplaced: list[Happening]
    sessions: list[Happening]

    def __bool__(self) -> bool:
        return bool(self.eras or self.unplaced or self.sessions)

    def to_json(self) -> dict[str, object]:
        return {
            "results": [{**each._asdict(), "era": era.name} for era in self.eras for each in era.happenings],
            "unplaced": [each._asdict() for each in self.unplaced],
            "sessions": [each._asdict() for each in self.sessions],
        }


class _Dated(NamedTuple):
    happening: Happening
    moment: Moment
    position: tuple[str, int]  # its file and line, since an author lists things in their order


def timeline(audience: Audience, about: str = "") -> Timeline:
    """Everything with a date; with `about`, only that chunk and those that link to it."""
    slugs: Iterable[str] = audience.cards
    if about:
        subject = audience.find(about)
        slugs = [subject, *audience.backlinks(subject)]
    by_era: dict[str, list[_Dated]] = {}
    unplaced = []
    for chunk in map(audience.chunk, sorted(slugs)):
        for happening in _happenings(chunk, audience):
            if moment := _moment(happening.date):
                by_era.setdefault(moment.era_key, []).append(_Dated(happening, moment, _position(chunk)))
            else:
                unplaced.append(happening)
    wanted = set(slugs)
    played = [_happening(chunk, "date") for chunk in sessions(audience) if chunk.slug in wanted]
    return Timeline(_in_order(by_era, audience.store.profile.eras), unplaced, played)


def sessions(audience: Audience) -> list[Chunk]:
    """In the order of play: by date where all have one and some lack a number, else by number."""
    chunks = [audience.chunk(slug) for slug, card in audience.cards.items() if card.type == "session"]
    chunks = [chunk for chunk in chunks if not chunk.is_retired]
    is_by_date = all(map(_played_on, chunks)) and any(session_number(chunk) is None for chunk in chunks)

    def order(chunk: Chunk) -> tuple[object, ...]:
        number = None if is_by_date else session_number(chunk)
        return number is not None, number or 0, _played_on(chunk), _numbers_in(chunk.name), chunk.name, chunk.slug

    return sorted(chunks, key=order)


def session_number(chunk: Chunk) -> int | None:
    number = chunk.fields.get("number")
    return number if isinstance(number, int) else None


def appearing_in(audience: Audience, session: Chunk) -> list[str]:
    """Who and what a session links to, in its text or otherwise."""
    cards = audience.cards
    linked = dict.fromkeys(reference.slug for reference in references(session))
    return [slug for slug in linked if slug in cards and cards[slug].type != "session"]


def _played_on(chunk: Chunk) -> tuple[float, ...]:
    moment = _moment(str(chunk.fields.get("date", "")))
    return (moment.year or 0, moment.month, moment.day) if moment else ()


def _numbers_in(name: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(name)]


def _happenings(chunk: Chunk, audience: Audience) -> Iterator[Happening]:
    if chunk.type != "session" and not chunk.is_retired:
        template = audience.store.types.get(chunk.type)
        for name in chunk.fields:
            if name in _DATE_FIELDS or (template and template.kinds.get(name) == "time_ref"):
                yield _happening(chunk, name)


def _happening(chunk: Chunk, field: str) -> Happening:
    what = "" if field == "date" else field.removesuffix("_at").replace("_", " ")
    date = str(chunk.fields.get(field, ""))
    return Happening(chunk.slug, chunk.name, chunk.type, date, chunk.summary, what, chunk.secret)


def _moment(text: str) -> Moment | None:
    if date := read_date(text):
        return date.start
    time = parse_time(text) if "_" in text else None
    numbers = [part for part in time.parts if isinstance(part, int)] if time else []
    if not numbers:
        return None
    year, month, day = [*numbers, 0, 0][:3]
    return Moment(year, text.partition(".")[0].replace("_", " ") if time and time.era else "", month, day)


def _position(chunk: Chunk) -> tuple[str, int]:
    cited = [(part.source, part.locator) for part in chunk.passages] + [(f.source, f.locator) for f in chunk.facts]
    return next(((source, int(line[0])) for source, at in cited if (line := re.search(r"\d+", at))), ("", 0))


def _in_order(by_era: dict[str, list[_Dated]], listed: Sequence[str]) -> list[Era]:
    """The World Profile orders the eras that it lists, by name or by initials. The rest go as the source has them."""
    ranks = {key: rank for rank, era in enumerate(listed) for key in (era_key(era), _initials(era))}
    trends = {key: _trend(dated) for key, dated in by_era.items()}
    # Years that fall down a page on which another era's years rise are counting down.
    down = {key for key, dated in by_era.items() if dated[0].moment.counts_down}
    down |= {key for key, trend in trends.items() if trend < -1 and max(trends.values()) > 1}

    def era_order(key: str) -> tuple[object, ...]:
        first = min((each.position for each in by_era[key] if each.position[1]), default=("", 0))
        return ranks.get(key, -1 if key in down else len(listed)), key not in down, _numbers_in(key), first, key

    eras = []
    for key in sorted(by_era, key=era_order):
        sign = -1 if key in down else 1
        dated = sorted(by_era[key], key=lambda each: _within_era(each, sign))
        name = dated[0].moment.era
        eras.append(Era("Years ago" if name == "ago" else name, [each.happening for each in dated]))
    return eras


def _within_era(dated: _Dated, sign: int) -> tuple[object, ...]:
    year, _, month, day = dated.moment
    # Days of a month that has no number cannot be compared, so the source's order stands.
    return year is None, sign * (year or 0), month, day if month or year is None else 0, dated.position, day


def _trend(dated: list[_Dated]) -> int:
    """How many more years rise than fall from one line of a file to a later one."""
    listed = sorted((each.position, each.moment.year or 0) for each in dated if each.position[1])
    steps = [after - before for (one, before), (other, after) in pairwise(listed) if one[0] == other[0]]
    return sum((step > 0) - (step < 0) for step in steps)


def _initials(era: str) -> str:
    return "".join(word[0] for word in era.split() if word[0].isupper()).lower()
