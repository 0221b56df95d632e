"""Merges single values, tags and links, and climbs the ladder where two sources disagree."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from lorefold.changes.ledger.claims import (
    FACTS,
    FIELD,
    FOUND,
    LINK,
    LISTS,
    TAG,
    WEAK,
    Claims,
    bare,
    scalar_keys,
    scalar_mark,
    scalar_of,
    set_scalar,
)
from lorefold.changes.merging.members import merge_members
from lorefold.changes.merging.state import Clash, MergeState
from lorefold.world.chunk import SUMMARY_LIMIT, Alias, Chunk, Fact, FieldValue, Relation, fact_id
from lorefold.world.layout import PROVENANCE
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.templates.template import Template
from lorefold.world.text import clip

_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_ALWAYS_HELD = ("name", "type")
_BY_RANK = ("name", "type", "summary", "location", "image")  # a page's word beats a row's, whichever came first


@dataclass(slots=True)
class Offer:
    """What an item says of a thing now. The merge uses up its chunk."""

    chunk: Chunk
    citation: str = ""
    guessed: set[str] = field(default_factory=set)
    summary_fact: Fact | None = None
    locator: str = ""


class Merger:
    """Changes the chunk in place. `lies_within(inner, outer)` tells whether one place is in another."""

    def __init__(self, store: Store, standing: MergeState, lies_within: Callable[[str, str], bool]) -> None:
        self._store = store
        self._chunk = standing.chunk
        self._standing = standing
        self._lies_within = lies_within
        self._defaults = {"era": store.profile.era, "canon_level": store.profile.canon_level}
        self.clashes = self._standing.clashes

    def merge(self, offer: Offer, ingest: str = "") -> Claims:
        """Returns the item's claims as they now stand. An empty offer withdraws all that it had claimed."""
        chunk, old_type = self._chunk, self._chunk.type
        self._merge_scalar("type", offer)
        if template := self._store.types.of(chunk):
            self._follow_refitted_fields(template)
            self._refit_offer(offer, template)
        claimed_fields = [key for key in self._standing.base if key.startswith(FIELD)]
        for key in dict.fromkeys([*scalar_keys(offer.chunk)[1:], *claimed_fields]):
            self._merge_scalar(key, offer)
        if template and chunk.type != old_type:
            refit_fields(chunk, template)
        self._merge_tags(offer.chunk)
        self._merge_links(offer.chunk)
        offer.chunk.aliases = [a for a in offer.chunk.aliases if name_key(a.name) != name_key(chunk.name)]
        for alias in offer.chunk.aliases:
            alias.ingest = alias.ingest or ingest
        for part in LISTS.values():
            merge_members(self._standing, part, part.of(offer.chunk))
        self._keep_whole(template)
        return self._standing.claims

    def _follow_refitted_fields(self, template: Template) -> None:
        """A retype has made facts of the fields that the new type lacks, and the claims on them must follow."""
        base = self._standing.base
        for key in [key for key in base if key.startswith(FIELD) and key.removeprefix(FIELD) not in template.fields]:
            label = field_fact(key.removeprefix(FIELD), "").text
            for fact in self._chunk.facts:
                if fact.text.startswith(label) and scalar_mark(key, fact.text.removeprefix(label)) == base[key]:
                    base = self._standing.base = {**base, f"fact:{fact.handle}": FACTS.mark(fact)}

    def _refit_offer(self, offer: Offer, template: Template) -> None:
        """A field that has become a secret fact stays secret, whatever value its source now gives it."""
        own_facts = len(offer.chunk.facts)
        refit_fields(offer.chunk, template, offer.citation)
        for fact in offer.chunk.facts[own_facts:]:
            label = fact.text.partition(":")[0] + ":"
            fact.secret = {held.secret for held in self._chunk.facts if held.text.startswith(label)} == {True}

    def _merge_scalar(self, key: str, offer: Offer) -> None:
        standing = self._standing
        offered, held = scalar_of(offer.chunk, key), scalar_of(self._chunk, key)
        base = standing.base.get(key, "")
        new, now = scalar_mark(key, offered), scalar_mark(key, held)
        if offered is None:
            if base and bare(base) == now and key not in _ALWAYS_HELD and standing.may_withdraw(key):
                set_scalar(self._chunk, key, self._defaults.get(key))
            return
        mark = standing.claims[key] = WEAK * (key in offer.guessed) + new
        wrote = bool(base) and not base.startswith(FOUND)
        is_edited = wrote and bare(base) != now and not standing.others_say(key, now)
        if new == now:
            is_own = (wrote and not (is_edited and key in _ALWAYS_HELD)) or key in self._defaults
            standing.claims[key] = mark if is_own else standing.as_found(key, mark)
        elif key in _BY_RANK and standing.is_outranked(key, now, key in offer.guessed):
            set_scalar(self._chunk, key, offered)
        elif wrote and new == bare(base):
            if key in _BY_RANK and standing.others_wrote(key, now):
                standing.claims[key] = mark if key in offer.guessed else FOUND + new
                self._lose(key, offer, offered, held)
        elif is_edited:
            if key not in offer.guessed and key != "type":
                self.clashes.append(Clash(key, "" if held is None else str(held), offered, str(offered), by_hand=True))
        elif (wrote and bare(base) == now and not standing.others_wrote(key, now)) or self._gives_way(
            key, offer, offered, held
        ):
            set_scalar(self._chunk, key, offered)
        else:
            standing.claims[key] = FOUND + new
            self._lose(key, offer, offered, held)

    def _gives_way(self, key: str, offer: Offer, offered: Any, held: Any) -> bool:
        """Whether the world has no value worth keeping, so that the offered one enriches it."""
        standing, now = self._standing, scalar_mark(key, held)
        if held is None:
            deleted = standing.others_wrote(key, scalar_mark(key, offered))
            return not deleted and not (key == "location" and self._lies_within(offered, self._chunk.slug))
        marks = [claims[key] for claims in standing.others if bare(claims.get(key, "")) == now]
        if marks and all(mark.startswith(WEAK) for mark in marks):
            return key not in offer.guessed or (self._chunk.stub and not offer.chunk.stub)
        if key == "location":
            return standing.others_wrote(key, now) and self._lies_within(offered, held)
        if held == self._defaults.get(key) and not marks and self._chunk.created_by:
            gave_summary = standing.base.get("summary") == scalar_mark("summary", self._chunk.summary)
            is_chief = gave_summary or (bool(standing.base) and not standing.others)
            return is_chief or self._chunk.stub or key == "era" or offered == "canon"
        return self._chunk.stub and not offer.chunk.stub and key == "type" and not standing.others

    def _lose(self, key: str, offer: Offer, offered: Any, held: Any) -> None:
        """The world's value stays, and the offered one is kept in some other form."""
        if key == "name" and key not in offer.guessed:
            offer.chunk.aliases.insert(0, Alias(offered, "import"))
        elif key == "summary" and offer.summary_fact and not _is_said_in(str(held), offer.summary_fact.text):
            offer.chunk.facts.insert(0, offer.summary_fact)
        elif key == "location" and held and not self._lies_within(held, offered):
            offer.chunk.relations.append(Relation("LOCATED_IN", offered))
        elif key == "subject":
            offer.chunk.related.append(offered)
        elif key.startswith(FIELD) and held is not None and not _agree(offered, held):
            rival = field_fact(key.removeprefix(FIELD), offered, offer.citation)
            rival.disputes, rival.locator = key, offer.locator
            offer.chunk.facts.append(rival)
            if bare(self._standing.base.get(key, "")) != scalar_mark(key, offered):
                self.clashes.append(Clash(key, str(held), offered, str(offered), by_hand=False))
        elif key.startswith(FIELD) and held is not None and len(str(offered)) > len(str(held)):
            offer.chunk.facts.append(field_fact(key.removeprefix(FIELD), offered, offer.citation))

    def _merge_tags(self, offered: Chunk) -> None:
        added, dropped = self._merge_set(TAG, offered.tags, self._chunk.tags)
        if added or dropped:
            tags = [tag for tag in (*self._chunk.tags, *added) if tag not in dropped]
            self._chunk.tags = sorted(tags, key=lambda tag: tag == PROVENANCE) if added else tags

    def _merge_links(self, offered: Chunk) -> None:
        chunk = self._chunk
        held = [*chunk.characters, *chunk.related]
        wanted = [slug for slug in (*offered.characters, *offered.related) if slug != chunk.slug]
        added, dropped = self._merge_set(LINK, wanted, held)
        added = [slug for slug in added if slug not in (chunk.location, chunk.subject)]
        people = set(offered.characters)
        chunk.characters = [s for s in chunk.characters if s not in dropped] + [s for s in added if s in people]
        chunk.related = [s for s in chunk.related if s not in dropped] + [s for s in added if s not in people]

    def _merge_set(self, prefix: str, offered: list[str], held: list[str]) -> tuple[list[str], set[str]]:
        """What to add and what to take away."""
        standing, present, added = self._standing, set(held), []
        for value in dict.fromkeys(offered):
            key = prefix + value
            if key in standing.base:
                standing.claims[key] = standing.base[key]
            elif value in present:
                standing.claims[key] = standing.as_found(key, "")
            else:
                standing.claims[key] = ""
                if not standing.others_say(key, ""):
                    added.append(value)
        withdrawn = (key for key in standing.base if key.startswith(prefix) and key not in standing.claims)
        return added, {key.removeprefix(prefix) for key in withdrawn if standing.may_withdraw(key)} - {PROVENANCE}

    def _keep_whole(self, template: Template | None) -> None:
        """A withdrawal must not leave a chunk without what every chunk needs."""
        chunk = self._chunk
        if not chunk.summary and "summary" in self._standing.base:
            told = (fact.text for fact in chunk.facts if not fact.secret and fact.status == "authoritative")
            chunk.summary = clip(next(told, f"{chunk.name}."), SUMMARY_LIMIT)
            for claims in self._standing.others[:1]:
                claims["summary"] = WEAK + scalar_mark("summary", chunk.summary)
        for key in (key for key in _ALWAYS_HELD if key not in self._standing.claims):
            now = scalar_mark(key, getattr(chunk, key))
            if self._standing.base.get(key) in (now, WEAK + now) and not self._standing.others_wrote(key, now):
                for claims in self._standing.others[:1]:  # it stands in until that item is next read
                    claims[key] = WEAK + now if key == "type" else self._standing.base[key]
        if template and chunk.tags == [PROVENANCE] and any(key.startswith(TAG) for key in self._standing.base):
            chunk.tags.insert(0, template.tag)
            for claims in self._standing.others[:1]:
                claims.setdefault(TAG + template.tag, WEAK)


def field_fact(name: str, value: FieldValue, citation: str = "") -> Fact:
    """A field's value as a sentence, such as "Hit points: 12"."""
    return Fact(f"{_CAPITAL.sub(' ', name).replace('_', ' ').capitalize()}: {value}", source=citation)


def refit_fields(chunk: Chunk, template: Template, citation: str = "") -> None:
    """Turns into facts the fields that the template lacks, or declares as another kind."""
    for name, value in list(chunk.fields.items()):
        if name not in template.fields or not template.fields[name].accepts(value):
            fact = field_fact(name, chunk.fields.pop(name), citation)
            fact.id = "" if citation else fact_id(fact.text, {each.handle for each in chunk.facts})
            chunk.facts.append(fact)


def _agree(one: FieldValue, other: FieldValue) -> bool:
    """Whether two values say the same, or one only says more: "Smith" and "master smith"."""
    if not isinstance(one, str) or not isinstance(other, str):
        return str(one) == str(other)
    ours, theirs = set(name_key(one).split()), set(name_key(other).split())
    return ours == theirs or (not any(map(str.isdigit, one + other)) and (ours <= theirs or theirs <= ours))


def _is_said_in(summary: str, text: str) -> bool:
    return f" {name_key(text)} " in f" {name_key(summary)} "
