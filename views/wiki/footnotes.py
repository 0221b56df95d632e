"""A page's numbered footnotes: speaker, source, locator, session, and a quote where the source's words differ."""

from __future__ import annotations

import re
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from lorefold.views.markup import escape, is_web
from lorefold.world.chunk import Fact

_CLOCK = re.compile(r"(?:(\d+):)?(\d+):(\d\d)")
_TIME_IN_QUERY = ("youtube.com", "youtu.be", "twitch.tv")


class Footnotes:
    """`unsourced` is cited for a fact that names no source. `videos` has the recording of each source."""

    def __init__(self, unsourced: str, videos: dict[str, str]) -> None:
        self._unsourced = unsourced
        self._videos = videos
        self._numbers: dict[str, int] = {}

    def mark(self, fact: Fact) -> str:
        """Empty where there is nothing to cite, as in the players' pages."""
        citation = self._citation(fact)
        return citation and f"[^{self._numbers.setdefault(citation, len(self._numbers) + 1)}]"

    def references(self) -> str:
        return "\n".join(f"[^{number}]: {citation}" for citation, number in self._numbers.items())

    def _citation(self, fact: Fact) -> str:
        video = str(fact.extra.get("video") or self._videos.get(fact.source) or fact.source)
        locator = escape(fact.locator)
        if is_web(video) and (address := at_time(video, fact.locator)):
            locator = f"[{locator or 'watch'}]({address})"
        session = f"session {fact.session}" if isinstance(fact.session, int) else escape(fact.session)
        where = ", ".join(
            filter(None, (escape(fact.speaker), escape(fact.source or self._unsourced), locator, session))
        )
        return f"“{escape(fact.quote)}” — {where}" if fact.quote else where


def at_time(video: str, locator: str) -> str:
    """The video's address, made to start at the locator's first time. Empty if it is not a usable address."""
    try:
        address = urlsplit(video)
    except ValueError:
        return ""
    if clock := _CLOCK.match(locator):
        hours, minutes, seconds = (int(part or 0) for part in clock.groups())
        start = hours * 3600 + minutes * 60 + seconds
        if (address.hostname or "").endswith(_TIME_IN_QUERY):
            query = [pair for pair in parse_qsl(address.query) if pair[0] != "t"]
            address = address._replace(query=urlencode([*query, ("t", f"{start}s")]))
        else:
            address = address._replace(fragment=f"t={start}")
    return quote(address.geturl(), safe=":/?&=#%@+,;")
