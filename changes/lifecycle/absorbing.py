"""Adds all that one chunk says to another. Where they differ, the other's value stays and the rival becomes a fact."""

from __future__ import annotations

from dataclasses import replace

from lorefold.changes.lifecycle.facts import add_fact
from lorefold.changes.lifecycle.links import LOCATED_IN, add_link
from lorefold.changes.merging.merger import field_fact
from lorefold.world.chunk import Alias, Chunk, Fact, Passage, Relation
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.names import name_key
from lorefold.world.templates.template import Template

_HEARSAY_LEVELS = {"rumor": "told as a rumour", "myth": "told as a legend"}
_DATED = len("ingest-2026-01-16")


def absorb(kept: Chunk, other: Chunk, template: Template) -> None:
    """Changes `kept` in place. What was secret in `other`, or all of it if it was a secret chunk, is secret here."""
    other = copy_chunk(other)
    conceal = other.secret and not kept.secret
    if all(name_key(alias.name) != name_key(other.name) for alias in other.aliases):
        other.aliases.insert(0, Alias(other.name, "promoted-from-merge", other.created_by))
    _take_summary(kept, other, conceal)
    _take_fields(kept, other, template, conceal)
    _take_links(kept, other, conceal)
    if other.image and other.image != kept.image and (kept.image or conceal):
        other.passages.append(Passage(f"![]({other.image})"))
    if conceal:
        for part in other.parts():
            part.secret = True
    else:
        kept.image, kept.setting = kept.image or other.image, kept.setting or other.setting
        gained = [tag for tag in other.tags if tag not in (*kept.tags, other.type)]
        kept.tags = sorted([*kept.tags, *gained], key=lambda tag: tag == PROVENANCE) if gained else kept.tags
        kept.extra = {**kept.extra, **{key: value for key, value in other.extra.items() if key not in kept.extra}}
    kept.secret_sections = list(dict.fromkeys((*kept.secret_sections, *other.secret_sections)))
    kept.was_secret |= other.was_secret
    _take_aliases(kept, other)
    _take_facts(kept, other)
    _take_the_rest(kept, other)


def _take_summary(kept: Chunk, other: Chunk, conceal: bool) -> None:
    if other.stub or not other.summary or name_key(other.summary) in name_key(kept.summary):
        return
    if kept.stub and not conceal:
        kept.summary, kept.canon_level = other.summary, other.canon_level or kept.canon_level
    elif not _only_names_its_kind(other) and not any(
        name_key(other.summary) in name_key(passage.text) for passage in kept.passages
    ):
        other.facts.insert(0, Fact(other.summary, source=next(iter(other.sources), "")))
    kept.stub = False


def _only_names_its_kind(chunk: Chunk) -> bool:
    """As "A village." does, which an import composes for want of words."""
    article, _, kind = chunk.summary.rstrip(".").partition(" ")
    return article in ("A", "An") and kind in (chunk.type, *chunk.tags)


def _take_fields(kept: Chunk, other: Chunk, template: Template, conceal: bool) -> None:
    for name, value in other.fields.items():
        spec, held = template.fields.get(name), kept.fields.get(name)
        if held is not None and name_key(str(held)) == name_key(str(value)):
            continue
        if held is None and spec and spec.accepts(value) and not (conceal or spec.secret):
            kept.fields[name] = value
            continue
        fact = field_fact(name, value, next(iter(other.sources), ""))
        fact.secret = bool(spec and spec.secret)
        fact.disputes = "" if held is None else f"fields.{name}"
        other.facts.append(fact)


def _take_links(kept: Chunk, other: Chunk, conceal: bool) -> None:
    if other.location not in ("", kept.slug, kept.location):
        if kept.location or conceal:
            other.relations.append(Relation(LOCATED_IN, other.location))
        else:
            kept.location = other.location
    for slug in other.characters:
        add_link(kept, slug, "character", conceal)
    for slug in filter(None, (*other.related, other.subject if other.subject != kept.subject else "")):
        add_link(kept, slug, "", conceal)


def _take_aliases(kept: Chunk, other: Chunk) -> None:
    held = {name_key(alias.name): at for at, alias in enumerate(kept.aliases)}
    for alias in other.aliases:
        key = name_key(alias.name)
        if key not in held and key != name_key(kept.name):
            held[key] = len(kept.aliases)
            kept.aliases.append(alias)
        elif key in held and _is_earlier(alias.ingest, (twin := kept.aliases[held[key]]).ingest):
            kept.aliases[held[key]] = replace(alias, secret=twin.secret)


def _is_earlier(ingest: str, than: str) -> bool:
    return bool(ingest and than) and ingest[:_DATED] < than[:_DATED]


def _take_facts(kept: Chunk, other: Chunk) -> None:
    held = {(name_key(fact.text), fact.status): fact for fact in kept.facts}
    ids, moved = {}, []
    for fact in other.facts:
        if (
            fact.status == "authoritative"
            and kept.canon_level not in _HEARSAY_LEVELS
            and other.canon_level in _HEARSAY_LEVELS
        ):
            fact.status, fact.reason = "hearsay", _HEARSAY_LEVELS[other.canon_level]
        was, key = fact.handle, (name_key(fact.text), fact.status)
        if key not in held:
            moved.append(held.setdefault(key, add_fact(kept, fact)))
        elif _is_earlier(fact.ingest or other.created_by, held[key].ingest or kept.created_by) and not held[key].quote:
            twin = held[key]
            twin.source, twin.locator, twin.ingest = fact.source, fact.locator, fact.ingest or other.created_by
        ids[was] = held[key].handle
    for fact in moved:
        fact.disputes = ids.get(fact.disputes, fact.disputes)
        fact.superseded_by = ids.get(fact.superseded_by, fact.superseded_by)


def _take_the_rest(kept: Chunk, other: Chunk) -> None:
    texts = {passage.text.strip() for passage in kept.passages}
    kept.passages += [passage for passage in other.passages if passage.text.strip() not in texts]
    links = {(link.type, link.to, link.valid_from, link.valid_until) for link in kept.relations}
    kept.relations += [r for r in other.relations if (r.type, r.to, r.valid_from, r.valid_until) not in links]
    pins = {(pin.label, pin.x, pin.y, pin.target) for pin in kept.pins}
    kept.pins += [pin for pin in other.pins if (pin.label, pin.x, pin.y, pin.target) not in pins]
    kept.sources = list(dict.fromkeys((*kept.sources, *other.sources)))
