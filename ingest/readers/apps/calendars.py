"""Fantasy Calendar, Calendarium and donjon's calendar. Each event is a thing, and the year one piece of lore."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph, Reading, escape
from lorefold.ingest.items import PLUGIN_CALENDARS, Item, Tree
from lorefold.ingest.readers.exports.content import from_html
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.notes.markdown import parse_blocks
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import RELATED, Hint, Link, Property
from lorefold.mappers.refs import by_path
from lorefold.world.text import series, with_capital

_MONTHS = ("static_data.year_data.timespans", "static.months")
_WEEK = ("static_data.year_data.global_week", "static.weekdays", "weekdays")
_MOONS = ("static_data.moons", "static.moons", "moons")
_HIDING = ("settings.hide", "settings.hide_full", "category_settings.hide", "hidden")


def _calendars(item: Item) -> list[JsonValue]:
    data = JsonValue(item.maybe_json)
    found = data if data.is_list else data["calendars"] or [data]
    return [each for each in found if each.first(*_MONTHS) or ("month_len" in each and "year_len" in each)]


def _is_calendar(item: Item) -> bool:
    if item.path.endswith(PLUGIN_CALENDARS):
        return True
    return any(key in item.start for key in ('"static', '"month_len"', '"calendars"')) and bool(_calendars(item))


def _read(item: Item, tree: Tree) -> Reading:
    documents = []
    for calendar in _calendars(item):
        months = _names(calendar.first(*_MONTHS, "months"), "month")
        documents.append(year := _year(calendar, months, item))
        is_spare = _is_spare(calendar, JsonValue(item.maybe_json))
        categories = {each["id"].text: each for each in calendar.first("categories", "event_data.categories")}
        for at, event in enumerate(calendar.first("events", "event_data.events"), 1):
            category = categories.get(event.first_text("event_category_id", "category"), JsonValue())
            record = Document(event["name"].text, item.path, f"event {at}", role="record")
            record.hints.append(Hint("system", "event"))
            record.secret = _is_hidden(event) or _is_hidden(category)
            record.folders = tuple(filter(None, [category["name"].text]))
            record.tags += record.folders
            _describe(record, event, months, item, tree)
            if is_spare:
                year.blocks += _as_section(record)
            else:
                documents += [record] * bool(record.name)
    return Reading(documents, skipped={} if documents else {item.path: "it holds no calendar"})


def _is_spare(calendar: JsonValue, data: JsonValue) -> bool:
    """Not the default one, and tied to no note: most likely a preset that its owner tried out."""
    default = data["defaultCalendar"].text
    has_default = default and any(each["id"].text == default for each in data["calendars"])
    return bool(has_default) and calendar["id"].text != default and not any(e["note"].text for e in calendar["events"])


def _as_section(event: Document) -> list[Block]:
    dates = [Paragraph(f"Date: {date.value}", event.locator) for date in event.properties]
    blocks = [Heading(2, escape(event.name or "Event"), event.locator), *dates, *event.blocks]
    for block in blocks:
        block.secret |= event.secret
    return blocks


def _is_hidden(entry: JsonValue) -> bool:
    return any(entry[key].flag for key in _HIDING)


def _names(entries: JsonValue, kind: str) -> list[str]:
    return [entry.text or entry["name"].text or f"{kind} {at}" for at, entry in enumerate(entries, 1)]


def _year(calendar: JsonValue, months: list[str], item: Item) -> Document:
    year = Document(calendar["name"].text or with_capital(item.stem), item.path, role="record")
    year.hints.append(Hint("declared", "lore"))
    year.tags.append("calendar")
    lengths = [month["length"].text for month in calendar.first(*_MONTHS)] or [
        calendar["month_len"][m].text for m in months
    ]
    told = [f"{month} ({days} days)" if days else month for month, days in zip(months, lengths, strict=True)]
    year.blocks.append(Paragraph(escape(calendar["description"].text or f"A calendar of {len(months)} months.")))
    moons = list(calendar.first(*_MOONS))
    for label, names, is_secret in (
        ("months", told, False),
        ("days of the week", _names(calendar.first(*_WEEK), "day"), False),
        ("moons", _names(JsonValue([moon.value for moon in moons if not _is_hidden(moon)]), "moon"), False),
        ("hidden moons", _names(JsonValue([moon.value for moon in moons if _is_hidden(moon)]), "moon"), True),
        ("eras", _names(calendar.first("static_data.eras", "static.eras"), "era"), False),
    ):
        if names:
            year.blocks.append(Paragraph(escape(f"Its {label}: {series(names)}."), secret=is_secret))
    if notes := sorted((_donjon_date(key), note.text) for key, note in calendar["notes"].pairs() if note.text):
        year.blocks.append(Heading(2, "Notes"))
        year.blocks += [
            ListItem(escape(f"{_in_words(date, months)}: {' '.join(text.split())}")) for date, text in notes
        ]
    return year


def _donjon_date(key: str) -> tuple[float, float, float]:
    """Its months count from 1, and its years may be negative."""
    year, month, day = (JsonValue(part).number or 0 for part in [*key.rsplit("-", 2), "", ""][:3])
    return year, month - 1, day


def _describe(record: Document, event: JsonValue, months: list[str], item: Item, tree: Tree) -> None:
    text = event["description"].text
    record.blocks = from_html(text) if "data" in event else parse_blocks(text, item, tree)
    for block in record.blocks:
        block.locator = record.locator
    dates = [_in_words(date, months) for date in _dates(event)]
    if date := " to ".join(dict.fromkeys(filter(None, dates))):
        record.properties.append(Property("Date", escape(date), record.locator))
    if note := event["note"].text.removesuffix(".md"):
        record.links.append(Link(RELATED, by_path(note, note.rpartition("/")[2])))


def _dates(event: JsonValue) -> Iterator[list[float | None]]:
    """Each as year, month and day. A part that recurs is a range or absent, and so None."""
    if len(fixed := [part.number for part in event["data.date"]]) == 3:
        yield fixed
    # A condition is [what, operator, values], and the operator 0 means "is exactly".
    conditions = [list(each) for each in event["data.conditions"] if each.value != ["&&"]]
    exact = {c[0].text: next(iter(c[2]), JsonValue()).number for c in conditions if len(c) == 3 and c[1].text == "0"}
    if not fixed and "Month" in exact and len(exact) == len(conditions) and exact.keys() <= {"Year", "Month", "Day"}:
        yield [exact.get(part) for part in ("Year", "Month", "Day")]
    for key in ("date", "end"):
        yield [event[key][part].number for part in ("year", "month", "day")]


def _in_words(date: Sequence[float | None], months: list[str]) -> str:
    """Months count from 0, and days from 1."""
    year, month, day = (None if part is None else int(part) for part in date)
    name = months[month] if month is not None and 0 <= month < len(months) else None
    return " ".join(str(part) for part in (day if name else None, name, year) if part is not None)


CALENDAR = FileReader("calendar", (".json",), _is_calendar, _read)
