"""The links that a Draft's properties imply."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from lorefold.decide.kinds.weighing import guess_name
from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.draft import A_GUESS, LOCATION, RELATED, SUBJECT, Link, Property
from lorefold.mappers.foreign_ids import foreign_ref
from lorefold.mappers.refs import Ref, if_known, refs_in
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.templates.template import Template
from lorefold.world.text import places_of

SEPARATOR = re.compile(r"(?:(?<!\s)\s+)?(?:[,;|\n]|<br>)\s*")

_LONGEST_LIST_OF_NAMES = 200
_SLUG = re.compile(r"[a-z][a-z\d]*(?:[-_ ][a-z\d]+){0,5}")
_BESIDE = re.compile(  # "Dun Moor, near the Abbey" is not in the Abbey
    r"\b(?:near|outside|off|between|towards?|(?:road|way|approach|route|next|close) to"
    r"|(?<!the )(?:north|south|east|west)(?:-?(?:east|west))? of) ([^,;(]+)",
    re.I,
)
_EXPECTED = {LOCATION: "location", "MEMBER_OF": "faction", "WORSHIPS": "deity", "LED_BY": "character"}
# A place is not a member of the guilds that it lists, nor a session inside the places that it visits.
_NOT_FOR = {"MEMBER_OF": PLACE_TYPES | {"session", "quest", "event", "lore", "item"}, LOCATION: {"session"}}


def links_of_property(prop: Property, words: str, role: str, template: Template) -> list[Link]:
    """Its own links; else, where `words` are given, each part of them that another entity may prove to be called."""
    is_undeclared = template.relations and not template.core and role not in (LOCATION, SUBJECT, *template.relations)
    if is_undeclared or template.id in _NOT_FOR.get(role, ()):
        role = RELATED if role else ""
    refs = refs_in(prop.value) or (list(_names_in(words)) if role or not prop.in_text else [])
    links = [Link(role or RELATED, ref._replace(type=_EXPECTED.get(role, "")), prop.secret) for ref in refs]
    if role == LOCATION and template.id in PLACE_TYPES and (beside := _BESIDE.search(words)):
        links = [replace(each, role=RELATED) if places_of(each.ref.words, beside[1]) else each for each in links]
    if role and not (links or prop.in_text):  # front matter may give a page's slug, or a word such as "varies"
        slugs = filter(_SLUG.fullmatch, SEPARATOR.split(words))
        links = [Link(role, if_known(slug), prop.secret, A_GUESS if role == LOCATION else None) for slug in slugs]
    return links


def exported_links(prop: Property, words: str, role: str) -> list[Link]:
    """lorefold's own exports give whole names, which may hold commas, and mean each role as they state it."""
    return [Link(role, ref, prop.secret) for ref in refs_in(prop.value) or map(if_known, words.split("; "))]


def target_of(verb: str, given: str, template: Template, lexicon: Lexicon) -> Ref:
    """For a verb of the world's own. A stub takes its first type of target, unless the name suggests another."""
    spec = template.relations.get(verb)
    allowed = [target for target in spec.targets if target in lexicon.types] if spec else []
    if spec and spec.awaits_types(lexicon.types):
        allowed = ["lore"]
    is_open = not allowed or guess_name(given, lexicon).type in allowed[1:]
    return foreign_ref(given, lexicon, "" if is_open else allowed[0])


def _names_in(words: str) -> Iterator[Ref]:
    for part in (
        SEPARATOR.split(re.sub(r"(?<!\s)\s*\([^()]*\)", "", words)) if len(words) <= _LONGEST_LIST_OF_NAMES else ()
    ):
        name = re.sub(r"^(?:in|at|near|the) (?=\w)", "", part).rstrip(".")
        if name[:1].isalpha() and not name[0].islower() and len(name.split()) <= 6:
            yield if_known(name)
