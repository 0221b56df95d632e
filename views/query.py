"""Filters and sorts the chunks of one type by their fields, relations and times."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from lorefold.views.audience.audience import Audience
from lorefold.views.recall.answer import labels_of
from lorefold.world.chunk import PLACE_TYPES, Chunk, Relation
from lorefold.world.dates import span_between
from lorefold.world.errors import LorefoldError
from lorefold.world.links import references
from lorefold.world.names import name_key, tag_of
from lorefold.world.templates.conditions import Condition, number_in
from lorefold.world.templates.template import Template
from lorefold.world.time_ref import Calendar, Span, era_key

_CHUNK_KEYS = ("name", "summary", "slug", "era", "canonLevel", "setting")
_WITHIN = ("LOCATED_IN", "EXISTS_IN", "PART_OF")


@dataclass(frozen=True, slots=True)
class Query:
    """`related` holds (verb, name) pairs; an empty verb is any link. `since` and `until` are inclusive."""

    type: str
    where: tuple[Condition, ...] = ()
    related: tuple[tuple[str, str], ...] = ()
    within: str = ""
    tags: tuple[str, ...] = ()
    era: str = ""
    since: str = ""
    until: str = ""
    sort: str = "name"
    descending: bool = False
    limit: int | None = None


@dataclass(frozen=True, slots=True)
class Rows:
    """`total` counts all that matched, before the limit."""

    template: Template
    chunks: list[Chunk]
    total: int

    def to_json(self) -> dict[str, object]:
        return {"results": [_row(chunk, self.template) for chunk in self.chunks], "total": self.total}


def query(audience: Audience, wanted: Query) -> Rows:
    template = _template_called(audience, wanted.type)
    for name in (*(condition.field for condition in wanted.where), wanted.sort):
        if name not in (*template.fields, *_CHUNK_KEYS):
            known = ", ".join((*template.fields, *_CHUNK_KEYS))
            raise LorefoldError(f"A {template.id} has no field {name}. It has: {known}.")
    sieve = _Filter(audience, template, wanted)
    slugs = sorted(slug for slug, card in audience.cards.items() if card.type == template.id and not card.retired)
    found = [chunk for chunk in map(audience.chunk, slugs) if sieve.admits(chunk)]
    valued = [chunk for chunk in found if values_of(chunk, template).get(wanted.sort) not in (None, "")]
    valued.sort(key=sieve.sort_key, reverse=wanted.descending)
    ordered = valued + [chunk for chunk in found if values_of(chunk, template).get(wanted.sort) in (None, "")]
    return Rows(template, ordered[: wanted.limit], len(found))


def _template_called(audience: Audience, word: str) -> Template:
    types = audience.store.types
    for template in types.values():
        spellings = (template.id, f"{template.id}s", template.folder.rpartition("/")[2])
        if name_key(word).replace(" ", "") in (name_key(each).replace(" ", "") for each in spellings):
            return template
    return types.called(word)


class _Filter:
    def __init__(self, audience: Audience, template: Template, wanted: Query) -> None:
        self.audience = audience
        self.template = template
        self.wanted = wanted
        self.calendar = Calendar(audience.store.profile.eras)
        self.period = _period(wanted.since, wanted.until)
        self.related = [(verb.upper().replace(" ", "_"), _find(audience, name)) for verb, name in wanted.related]
        self.place = _find(audience, wanted.within) if wanted.within else ""

    def admits(self, chunk: Chunk) -> bool:
        values, kinds = values_of(chunk, self.template), self.template.kinds
        return (
            all(condition.holds(values, kinds, self.calendar) for condition in self.wanted.where)
            and all(tag in chunk.tags or tag_of(tag) in chunk.tags for tag in self.wanted.tags)
            and self._is_of_era(chunk)
            and self._is_of_period(chunk)
            and all(self._is_related(chunk, verb, slug) for verb, slug in self.related)
            and (not self.place or self.place in self._places_around(chunk))
        )

    def sort_key(self, chunk: Chunk) -> tuple[float, str]:
        value = values_of(chunk, self.template)[self.wanted.sort]
        is_time = self.template.kinds.get(self.wanted.sort) == "time_ref" or self.wanted.sort in self.template.lifespan
        if is_time and (time := span_between(value, None).start):
            return 0, self.calendar.sort_key(time)
        number = number_in(value)
        return (float("inf"), name_key(str(value))) if number is None else (number, "")

    def _is_of_era(self, chunk: Chunk) -> bool:
        dated = {time.era for time in self.template.existence(chunk) if time and time.era}
        return not self.wanted.era or era_key(self.wanted.era) in (dated or {era_key(chunk.era)})

    def _is_of_period(self, chunk: Chunk) -> bool:
        """A thing of a type that happens in time needs a date to match; any other lasts until it is said to end."""
        if self.period == Span():
            return True
        existence = span_between(*self.template.bounds_of(chunk))
        if existence == Span():
            return not self.template.lifespan or (self.template.core and self.template.id != "event")
        return self.calendar.overlap(existence, self.period)

    def _holds(self, relation: Relation) -> bool:
        """Without a period, the question is about now."""
        if self.period == Span():
            return not relation.ended
        return self.calendar.overlap(span_between(relation.valid_from, relation.valid_until), self.period)

    def _is_related(self, chunk: Chunk, verb: str, slug: str) -> bool:
        relations = [relation for relation in chunk.relations if relation.to == slug and verb in ("", relation.type)]
        if relations or (verb and verb != "LOCATED_IN"):
            return any(map(self._holds, relations))
        if verb:
            return chunk.location == slug
        towards = (relation for relation in self.audience.chunk(slug).relations if relation.to == chunk.slug)
        return any(map(self._holds, towards)) or any(link.slug == slug for link in references(chunk))

    def _places_around(self, chunk: Chunk) -> set[str]:
        found: set[str] = set()
        waiting = list(self._holders(chunk))
        while waiting:
            if (slug := waiting.pop()) not in found and slug in self.audience.cards:
                found.add(slug)
                waiting += self._holders(self.audience.chunk(slug))
        return found

    def _holders(self, chunk: Chunk) -> Iterator[str]:
        yield from filter(None, [chunk.location])
        # A type of the world's own has its own words for where it takes place.
        is_own = chunk.type == self.template.id and not self.template.core
        for relation in filter(self._holds, chunk.relations):
            card = self.audience.cards.get(relation.to)
            if relation.type in _WITHIN or (is_own and card and card.type in PLACE_TYPES):
                yield relation.to


def _period(since: str, until: str) -> Span:
    period = span_between(since, until)
    for text, time in zip((since, until), period, strict=True):
        if text and not time:
            raise LorefoldError(f'"{text}" is no time. Write it as in "612 DR", or 3rd_age.year_385.month_3.')
    return period


def _find(audience: Audience, given: str) -> str:
    """Also takes an instance file's id, such as `person_odile_farrow`."""
    words = given.split("_")
    tails = [" ".join(words[cut:]) for cut in range(1, len(words))]
    for spelling in (given, *tails):
        with suppress(LorefoldError):
            return audience.find(spelling)
    return audience.find(given)


def values_of(chunk: Chunk, template: Template) -> dict[str, object]:
    """Secret fields count, and one that a newer version renamed answers to its new name before it is replayed."""
    specs = template.fields.values()
    renamed = {spec.name: chunk.fields[spec.former_name] for spec in specs if spec.former_name in chunk.fields}
    own = (chunk.name, chunk.summary, chunk.slug, chunk.era, chunk.canon_level, chunk.setting)
    return {**renamed, **template.secret_values(chunk), **chunk.fields, **dict(zip(_CHUNK_KEYS, own, strict=True))}


def _row(chunk: Chunk, template: Template) -> dict[str, object]:
    relations = [
        {"type": r.type, "to": r.to, "validFrom": r.valid_from, "validUntil": r.valid_until, "secret": r.secret}
        for r in chunk.relations
    ]
    return {
        "slug": chunk.slug,
        "name": chunk.name,
        "summary": chunk.summary,
        "labels": list(labels_of(chunk)),
        "fields": chunk.fields,
        **({"secretFields": secrets} if (secrets := template.secret_values(chunk)) else {}),
        "relations": [{key: value for key, value in relation.items() if value} for relation in relations],
    }
