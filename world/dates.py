"""Dates as a campaign writes them: "612 DR", "3 Frostfall, 90 Before the Crown", "Autumn 610 – Summer 611".

A date is always stored as its author wrote it. Reading one serves only to find it in a title, and to order it.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from lorefold.world.time_ref import Span, Time, era_key, span_of

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:size]: at for at, name in enumerate(_MONTH_NAMES.split(), 1) for size in (3, 4, 9)}
_OTHER_MONTH_NAMES = (  # as they stand in a date, in the languages that have a vocabulary pack
    "januar jänner janvier enero gennaio janeiro januari január января січня stycznia ledna tammikuuta ocak",
    "februar février febrero febbraio fevereiro februari február февраля лютого lutego února helmikuuta şubat",
    "märz mars marzo março maart marts március марта березня marca března maaliskuuta mart",
    "avril abril aprile április апреля квітня kwietnia dubna huhtikuuta nisan",
    "mai mayo maggio maio mei maj május мая травня maja května toukokuuta mayıs",
    "juni juin junio giugno junho június июня червня czerwca června kesäkuuta haziran",
    "juli juillet julio luglio julho július июля липня lipca července heinäkuuta temmuz",
    "août agosto augustus augusti augusztus августа серпня sierpnia srpna elokuuta ağustos",
    "septembre septiembre settembre setembro szeptember сентября вересня września září syyskuuta eylül",
    "oktober octobre octubre ottobre outubro október октября жовтня października října lokakuuta ekim",
    "novembre noviembre novembro ноября листопада listopada listopadu marraskuuta kasım",
    "dezember décembre diciembre dicembre dezembro desember декабря грудня grudnia prosince joulukuuta aralık",
)
_REAL_MONTHS = _MONTHS | {name: at for at, names in enumerate(_OTHER_MONTH_NAMES, 1) for name in names.split()}
_SEASONS = {"spring": 4, "summer": 7, "autumn": 10, "fall": 10, "winter": 12}
_SCALES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "b": 10**9, "billion": 10**9}
_UNITS = {"day": 1 / 365, "week": 1 / 52, "month": 1 / 12, "year": 1, "decade": 10, "centur": 100, "millenni": 1000}

_NAME = r"[A-ZÀ-Þ][\w'’]+"
_KNOWN_MONTH = rf"(?i:{'|'.join([*_MONTHS, *_SEASONS])})\b\.?"
_ROUGHLY = r"(?:[~≈] ?|(?i:ca?\. ?|(?:circa|about|around|approx\.?|approximately|roughly|early|mid|late|in|the)[ -]))*"
_MEASURES = r"(?:[GSCPEHXM]P|N?PCS?|[AP]\.?M|DC|CR|FT|KM|KG|LBS?|[DG]M|TB[DA]|[IVX]+)\b"
_SHORT_ERA = rf"(?!{_MEASURES})(?:[A-Z]{{2,4}}|[A-Z][a-z][A-Z]|(?:[A-Z]\.){{1,3}}[A-Z]\.?|\d[A-Z])(?![\w'’])"
_AGE = r"(?:Age|Era|Epoch|Reckoning|Cycle|Dynasty)"
_LONG_ERA = rf"(?:(?:{_NAME}|\d+(?:st|nd|rd|th)) ){{1,2}}(?i:{_AGE})|{_AGE} of (?:the )?{_NAME}(?: {_NAME})?"
_SINCE = rf"(?i:years? )?(?i:before|after|since) (?:the )?{_NAME}(?: (?:of )?{_NAME})?|(?i:pre|post)-{_NAME}"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_POINT = (  # compiled when it is first used, since that takes longer than some commands do
    rf"{_ROUGHLY}"
    rf"(?:(?P<day>{_DAY}) (?i:day )?(?:of )?(?P<month>{_NAME}),? |(?P<month2>{_NAME})\.? (?P<day2>{_DAY}),? "
    rf"|(?P<month3>{_KNOWN_MONTH}),? (?:of )?|(?P<own_month>{_NAME}),? )??"
    rf"(?:(?P<era>{_SHORT_ERA}|{_LONG_ERA}|\d[A-Z]),? ?)?(?P<unit>(?i:year|yr\.?|jahr|año|anno|an) )?"
    r"(?P<year>[-−]?(?:\d{1,3}(?:,\d{3})+|\d{1,10}(?:\.\d{1,2}(?= ?[kKMBmbt]))?))"
    r"(?:(?P<scale>[kKMB]\b| (?:thousand|million|billion))|['’]?s|(?P<century>(?:st|nd|rd|th) (?i:century)))?\+?"
    rf"(?: (?P<ago>(?i:{'|'.join(_UNITS)}))\w* (?i:ago)"
    rf"|,? ?(?:(?:of|in) the )?(?P<era2>{_SHORT_ERA}|{_LONG_ERA}|{_SINCE}|ya\b))?"
    rf"(?:(?:,| -)? (?i:day) (?P<day3>\d{{1,3}})|,? (?P<month4>{_KNOWN_MONTH})(?: (?P<day4>{_DAY}))?"
    rf"|, (?P<month5>{_NAME}) (?P<day5>{_DAY}))?"
)
_YEAR_FIRST = re.compile(rf"(-?\d{{3,6}})[-./](\d\d?)[-./](\d\d?)(?:T[\d:.+Z-]+| ({_SHORT_ERA}))?")
_YEAR_LAST = re.compile(r"(\d\d?)([-./])(\d\d?)[-./](\d{4}|\d\d)")
_REAL_DAYS = (
    r"(?P<day>\d\d?)(?:\.? ?[-–] ?\d\d?)?(?:\.|er|º)? (?:de )?(?P<month>[^\W\d_]+)\.? (?:de )?(?P<year>(?:19|20)\d\d)"
    r"(?: ?(?:года|року|[грr]\b\.?))?(?!\w)",
    r"(?P<year>(?:19|20)\d\d)(?:\. |年|년 ?)(?P<month>[^\W\d_]+(?= )|\d\d?(?=[月월]))[ 月월] ?(?P<day>\d\d?)[.日일]",
)
_HYPHENATED = re.compile(r"(\d{1,4})-([A-Za-z]{3,9})-(\d{1,4})")  # "18-Aug-2022" and "2022-Aug-18"
_NO_YEAR = re.compile(rf"(?i:day) (\d{{1,4}})|(?:{_DAY} (?:of )?)?{_KNOWN_MONTH}(?: {_DAY})?")
_RANGE_MARK = re.compile(r" ?(?:[-–—]+|\b(?:to|until|through)\b) ?")
_OPEN_END = re.compile(r"(?i:present|now|today|ongoing|current)(?: day)?|\?+")
_REMARK = re.compile(r"(.+?) ?\(([^()]{1,30})\)")
_BREAK = re.compile(r"\s*(?::(?!\d)|\s[-–—|]+\s|—|[,.](?=\s))\s*")
_DIGIT, _CLOCK_TIME = re.compile(r"\d"), re.compile(r"\b\d\d?(?::\d\d)+")
_LONGEST = 80


class Moment(NamedTuple):
    """`era` is as written. A month of the campaign's own calendar has no number; that and a missing part are 0."""

    year: float | None
    era: str = ""
    month: int = 0
    day: int = 0

    @property
    def era_key(self) -> str:
        return era_key(self.era.replace(".", ""))

    @property
    def counts_down(self) -> bool:
        """As in "90 BC", "90 Before the Crown" and "90 years ago"."""
        return bool(re.match(r"(?i:ago|ya|(?:years? )?before|pre-)|B[A-Z.]", self.era))


class Date(NamedTuple):
    """`is_sure` is false for bare numbers, which are a date only where one is expected, as in a timeline."""

    text: str
    start: Moment
    end: Moment | None = None
    is_sure: bool = True


@lru_cache(maxsize=1 << 12)
def read_date(text: str) -> Date | None:
    """The date or range that is the whole of this plain text, or None."""
    text = text.strip()
    if len(text) > _LONGEST or not any(map(str.isdigit, text)):
        return None
    if date := _point(text) or _range(text):
        return date
    remark = _REMARK.fullmatch(text)
    date = read_date(remark[1]) if remark else None
    if not (remark and date):
        return None
    month = _month(remark[2].split()[0]) if remark[2].strip() else 0
    return date._replace(text=text, start=date.start._replace(month=date.start.month or month))


def real_day(title: str) -> Date | None:
    """The day of our own calendar that opens this text, in any language: "3. Oktober 2024", "19-21 июля 2024"."""
    for found in filter(None, (re.match(form, title) for form in _REAL_DAYS)) if title[:1].isdigit() else ():
        if month := int(found["month"]) if found["month"].isdecimal() else _REAL_MONTHS.get(found["month"].lower()):
            return Date(found[0], Moment(int(found["year"]), "", month, int(found["day"])))
    return None


def span_between(start: object, end: object) -> Span:
    """From the start of one date to the end of another. Each is as a campaign writes it, or else a `time_ref`."""
    first, last = (read_date(str(bound)) if re.search(r"[ ,/–]", str(bound)) else None for bound in (start, end))
    times = span_of(start, end)
    begins, ends = _as_time(first.start) if first else None, _as_time(last.end or last.start) if last else None
    return Span(begins or times.start, ends or times.end)


def _as_time(moment: Moment) -> Time | None:
    """Years that count down come before those of any era."""
    if moment.year is None:
        return None
    year = round(moment.year)
    within = (moment.month, moment.day)[: 2 if moment.day else 1] if moment.month else ()
    return Time("", (-year, *within)) if moment.counts_down else Time(moment.era_key, (year, *within))


def split_date(title: str) -> tuple[Date, str] | None:
    """The date that opens or ends this plain text, and the rest, which is empty if the text is only a date.

    "20 BC to 5 BC: Wolves rule", "615 DR Great Fire", "Miners Revolt (612 DR)" and "The Flood, 3 May 1402".
    """
    title = title.strip()
    if not _DIGIT.search(_CLOCK_TIME.sub("", title)):  # as in each line of a transcript
        return None
    if (whole := read_date(title)) and not _has_own_month(title):
        return whole, ""
    head = title[: _LONGEST + 3]
    for gap in reversed([*_BREAK.finditer(head)]):
        # The stop that ends "640 D.R." is the date's own.
        end = gap.start() + bool(re.search(r"\.[A-Z]\.$", title[: gap.start() + 1]))
        if (date := read_date(title[:end])) and (date.is_sure or gap[0].strip() != ","):
            return date, title[gap.end() :].lstrip("-–—: ")
    for gap in reversed([*re.finditer(" ", head)]):
        date = read_date(title[: gap.start()])
        if date and date.is_sure and not _has_own_month(date.text):
            return date, title[gap.end() :]
    return _date_at_end(title)


def _date_at_end(title: str) -> tuple[Date, str] | None:
    if (remark := _REMARK.fullmatch(title)) and (date := read_date(remark[2])):
        return date, remark[1]
    for gap in re.finditer(" ", title):
        rest = title[: gap.start()]
        date = read_date(title[gap.end() :]) if len(title) - gap.end() <= _LONGEST else None
        if date and date.is_sure and (rest[-1] in ",:-–—" or not _has_own_month(date.text)):
            return date, re.sub(r"(?: (?:of|in|on))?[\s,:–—-]*$", "", rest)
    return None


def _has_own_month(text: str) -> bool:
    """ "Thaw 612 DR" may as well be a name and a date."""
    found = re.fullmatch(_POINT, text)
    return bool(found and found["own_month"])


def _point(text: str) -> Date | None:
    if found := _YEAR_FIRST.fullmatch(text):
        return Date(text, Moment(int(found[1]), found[4] or "", int(found[2]), int(found[3])))
    if found := _YEAR_LAST.fullmatch(text):
        first, second = int(found[1]), int(found[3])
        day, month = (first, second) if first > 12 or (found[2] == "." and second <= 12) else (second, first)
        return Date(text, Moment(int(found[4]), "", month, day))
    if (found := _HYPHENATED.fullmatch(text)) and found[2].lower() in _MONTHS:
        year, day = map(int, (found[1], found[3]) if len(found[1]) > 2 else (found[3], found[1]))
        return Date(text, Moment(year, "", _month(found[2]), day))
    if (real := real_day(text)) and real.text == text:
        return real
    if found := _NO_YEAR.fullmatch(text):
        month = max(map(_month, text.split()))
        number = re.search(r"\d+", text)  # a month may stand alone at one end of a range
        return Date(text, Moment(None, "", month, int(number[0]) if number else 0))
    found = re.fullmatch(_POINT, text)
    return _dated(text, found.groupdict("")) if found else None


def _dated(text: str, parts: dict[str, str]) -> Date | None:
    def part(name: str) -> str:
        return next((value for key, value in parts.items() if value and key.rstrip("2345") == name), "")

    era = "ago" if parts["ago"] or parts["era2"] == "ya" else part("era")
    if parts["own_month"] and (not era or era == "ago"):
        return None  # "Room 12"
    year = float(parts["year"].replace(",", "").replace("−", "-"))
    year *= _SCALES.get(parts["scale"].strip().lower(), 1) * _UNITS.get(parts["ago"].lower(), 1)
    year = year * 100 - 50 if parts["century"] else year
    moment = Moment(year, era, _month(part("month")), int(part("day").rstrip("stndrh") or 0))
    return Date(text, moment, is_sure=bool(era or part("month") or parts["unit"] or parts["century"]))


def _range(text: str) -> Date | None:
    for mark in _RANGE_MARK.finditer(text):
        start, after = _point(re.sub(r"^(?i:from) ", "", text[: mark.start()])), text[mark.end() :]
        if start and _OPEN_END.fullmatch(after):
            return start._replace(text=text)
        if start and (end := _point(after)):
            year = end.start.year if start.start.year is None else start.start.year
            first = start.start._replace(year=year, era=start.start.era or end.start.era)
            return Date(text, first, end.start._replace(era=end.start.era or first.era), start.is_sure or end.is_sure)
    return None


def _month(word: str) -> int:
    word = word.lower().strip(".,")
    return _MONTHS.get(word) or _SEASONS.get(word, 0)
