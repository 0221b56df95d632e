"""Weighs a likeness of name against what else is known of two things: their origins, type, place and era."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from typing import Protocol

from lorefold.decide.identity.names import Likeness
from lorefold.decide.identity.thing import Match, Origin, Thing, Verdict, near_types
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

Objection = tuple[Verdict, str]

_WORLDWIDE_ID = 12  # an id this long is no mere row number, so it means the same in any source
_RECENT_ORIGINS = 20
_HAPPENINGS = ("event", "conflict", "session")


class Geography(Protocol):
    def within(self, inner: str, outer: str) -> bool: ...

    def type_of(self, place: str) -> str: ...


def judge(new: Thing, known: Thing, like: Likeness, geography: Geography) -> Match:
    """The strongest objection decides. With none, two things are the same if their names are certainly alike."""
    pairs = [(ours, theirs) for ours in new.origins for theirs in known.origins[-_RECENT_ORIGINS:]]
    if like.certain and any(_share_an_id(*pair) for pair in pairs):
        return Match(Verdict.SAME, known, (like.reason, "the same id in the source"), 2.0)
    objections = [found for pair in pairs if (found := _origin_objection(*pair, like, new, known))]
    objections += _objections(new, known, pairs, geography)
    if known.retired and like.certain and all(verdict for verdict, _ in objections):
        # A living namesake fits better. Short of that, any doubt is settled for what a person has decided.
        return Match(Verdict.SAME, known, (like.reason, "the one in the world is retired"), 0.0)
    same_place = new.shares_place_with(known)
    strength = like.score + 0.2 * same_place + 0.1 * (new.type == known.type) - 0.3 * known.stub
    if not objections:
        reasons = [like.reason]
        if new.type == known.type:
            reasons.append(f"both are of type {new.type}")
        if same_place:
            reasons.append(f"both are in {new.place}")
        if known.stub:
            reasons.append("a stub waited for it")
        is_entry_for_it = like.is_slight and new.type == known.type and any(_are_page_and_entry(*p) for p in pairs)
        verdict = Verdict.SAME if like.certain or is_entry_for_it else Verdict.UNSURE
        return Match(verdict, known, tuple(reasons), strength, like.is_variant)
    verdict = min(verdict for verdict, _ in objections) if like.certain else Verdict.APART
    return Match(verdict, known, (like.reason, *dict.fromkeys(reason for _, reason in objections)), strength)


def _share_an_id(ours: Origin, theirs: Origin) -> bool:
    comparable = (ours.source, ours.item) == (theirs.source, theirs.item) or len(ours.source_id) >= _WORLDWIDE_ID
    return bool(ours.source_id) and ours.source_id == theirs.source_id and comparable


def _are_page_and_entry(ours: Origin, theirs: Origin) -> bool:
    return ours.source == theirs.source and bool(ours.item and theirs.item) and ours.is_page != theirs.is_page


def _origin_objection(ours: Origin, theirs: Origin, like: Likeness, new: Thing, known: Thing) -> Objection | None:
    if ours.source != theirs.source or not ours.item or not theirs.item:
        return None
    same_item = ours.item == theirs.item
    same_format = posixpath.splitext(ours.item)[1] == posixpath.splitext(theirs.item)[1]
    if ours.source_id and theirs.source_id and ours.source_id != theirs.source_id and same_format:
        return Verdict.APART, "the source gives them different ids"
    if same_item and ours.position and theirs.position and ours.position != theirs.position:
        return Verdict.APART, "the map shows them in different places"
    repeats = like.score == 1 and (ours.text <= theirs.text or theirs.text <= ours.text)
    if repeats or (like.certain and (new.stub or known.stub)):
        return None
    if ours.is_page and theirs.is_page and not same_item and same_format:
        if like.score == 1 and like.is_slight:
            return None
        return Verdict.UNSURE if like.score == 1 else Verdict.APART, "the source has a page for each"
    same_list = (ours.shape, ours.section, ours.is_page) == (theirs.shape, theirs.section, theirs.is_page)
    if same_item and same_list and (ours.shape != "prose" or like.score < 1):
        return Verdict.APART, "one list has an entry for each"
    return None


def _objections(
    new: Thing, known: Thing, pairs: list[tuple[Origin, Origin]], geography: Geography
) -> Iterator[Objection]:
    if known.retired:
        yield Verdict.UNSURE, "the one in the world is retired"
    if new.subject != known.subject and not known.stub and new.subject:
        yield Verdict.APART, "they are about different things"
    if new.type == known.type == "map" and new.image != known.image and new.image and known.image:
        yield Verdict.APART, "the maps have different pictures"
    # A row or bullet that links to a page means that page, whatever it takes it for and wherever it puts it.
    is_linked_entry = new.stub and bool(new.origins) and all(origin.shape == "list" for origin in new.origins)
    if not (is_linked_entry and known.type != "map") and (objection := _type_objection(new, known, pairs)):
        yield objection
    if new.era and (era := known.era or _telling_era(new, known)) and name_key(new.era) != name_key(era):
        yield Verdict.UNSURE, f"one is of the era {new.era}, the other of {era}"
    if not is_linked_entry and (objection := _place_objection(new, known, pairs, geography)):
        yield objection


def _telling_era(new: Thing, known: Thing) -> str:
    """The default era counts against another, unless the new thing may only be giving a date that was lacking."""
    sources = {origin.source for origin in new.origins}
    only_pinned = bool(known.origins) and all(origin.shape == "map" for origin in known.origins)
    may_date_it = new.era_is_usual or only_pinned or new.type in _HAPPENINGS
    return "" if may_date_it or any(origin.source in sources for origin in known.origins) else known.shown_era


def _type_objection(new: Thing, known: Thing, pairs: list[tuple[Origin, Origin]]) -> Objection | None:
    if new.type == known.type:
        return None
    differ = f"one is of type {new.type}, the other {known.type}"
    if "map" in (new.type, known.type):
        return Verdict.APART, differ
    if new.weak_type or known.weak_type:
        return None
    if known.type == "lore" and any(ours.source == theirs.source and ours.shape == "map" for ours, theirs in pairs):
        return None  # a map shows where the page's matter takes place
    if not near_types(new.type, known.type):
        return Verdict.APART, differ
    # A town and the province around it often share a name: one is in the other, or one file names both.
    named_alike = name_key(new.place) == name_key(known.name) or name_key(known.place) == name_key(new.name)
    together = any(ours[:2] == theirs[:2] and ours.shape == theirs.shape for ours, theirs in pairs)
    if named_alike or together:
        return Verdict.APART, differ
    same_source = any(ours.source == theirs.source for ours, theirs in pairs)
    is_vague = new.kind in ("", "place", "region", "person") or known.kind in ("", "place", "region", "person")
    return None if same_source or is_vague or new.kind == known.kind else (Verdict.UNSURE, differ)


def _place_objection(
    new: Thing, known: Thing, pairs: list[tuple[Origin, Origin]], geography: Geography
) -> Objection | None:
    ours, theirs = name_key(new.place), name_key(known.place)
    if not new.place or not known.place or geography.within(ours, theirs) or geography.within(theirs, ours):
        return None
    differ = f"one is in {new.place}, the other in {known.place}"
    settled = [geography.type_of(place) in ("location", "") for place in (ours, theirs)]
    if new.type in PLACE_TYPES and all(settled):
        return Verdict.APART, differ
    if any(one.position and other.shape == "map" and one[:2] != other[:2] for one, other in pairs):
        return Verdict.APART, differ
    # One author may put a town both on a river and in a kingdom, and people and things move about.
    same_author = any(one.source == other.source for one, other in pairs)
    if same_author and (" " in new.name.strip() or not all(settled)) and new.type not in PLACE_TYPES:
        return None
    if same_author and any(one.is_page != other.is_page for one, other in pairs) and new.type in PLACE_TYPES:
        return None
    return Verdict.UNSURE, differ
