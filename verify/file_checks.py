"""All that can be told of a chunk from its own file, in a form that the cache can keep.

To add a check that needs only one chunk, its template and the profile, put it in `ERROR_CHECKS` or `WARNING_CHECKS`.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import astuple
from typing import Any, NamedTuple

from lorefold.verify.checks.continuity import check_era, check_rival_relations
from lorefold.verify.checks.fields import check_fields, check_version
from lorefold.verify.checks.form import check_anchors, check_form, check_place, check_provenance
from lorefold.verify.checks.misread import check_misread
from lorefold.verify.checks.oversized import check_lists, check_size
from lorefold.verify.checks.pins import check_pin_positions
from lorefold.verify.finding import Finding
from lorefold.world.chunk import Chunk, Fact
from lorefold.world.disk.card import Card
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.disk.stamps import code_stamp
from lorefold.world.layout import MEDIA
from lorefold.world.store import Store

Check = Callable[[ChunkFile, Store], Iterator[Finding]]

ERROR_CHECKS: tuple[Check, ...] = (check_form, check_anchors, check_provenance, check_place, check_fields)
WARNING_CHECKS: tuple[Check, ...] = (
    check_misread,
    check_size,
    check_lists,
    check_pin_positions,
    check_version,
    check_era,
    check_rival_relations,
)

_MEDIA_LINK = re.compile(rf"\]\(<?({MEDIA}/[^)>\n\"]*[^)>\s\"])")
_OF_ITS_OWNER = re.compile(r"(?:its?|he|his|she|her|they|their|this|an?)\b", re.I)
_SHORTEST_CLAIM = 25
_LONGEST_LABEL = 40


class Survey(NamedTuple):
    """`claims` are hashes of the chunk's facts; `own_claims` of those that name the chunk itself, and
    `typed_claims` of those that a person wrote here."""

    findings: tuple[tuple[Any, ...], ...]
    media: tuple[str, ...]
    bare_pins: bool
    unique_fields: tuple[tuple[str, str], ...]
    is_dated: bool
    claims: tuple[int, ...] = ()
    own_claims: tuple[int, ...] = ()
    typed_claims: tuple[int, ...] = ()


_BLANK = Survey((), (), False, (), False)  # as for most chunks


class Scope(NamedTuple):
    """The chunks that a sweep is to look at, in the world that holds them."""

    store: Store
    chunks: list[tuple[Card, Survey]]


def whole_world(store: Store) -> Scope:
    salt = f"{code_stamp(__file__)} {store.profile} {list(store.types.values())} {store.types.versions}"
    rows = store.derive("checks", salt, _whole_survey)  # before the catalog, so that each file is parsed once for both
    return Scope(store, [(card, Survey._make(rows[card.path][2])) for card in store.catalog if card.path in rows])


def errors_scope(store: Store, cards: list[Card], known: Mapping[str, Survey]) -> Scope:
    """`known` has the result of `survey_errors` for any paths for which it is at hand."""
    return Scope(store, [(c, known.get(c.path) or survey_errors(store.load(c.path), store)) for c in cards])


def survey_errors(file: ChunkFile, store: Store) -> Survey:
    survey = _survey(file, store, ERROR_CHECKS)
    return survey if any(survey) else _BLANK


def claim_of(fact: Fact) -> int | None:
    """None for what many chunks may rightly say, such as "Province: Clif County"."""
    if len(fact.text) < _SHORTEST_CLAIM or ": " in fact.text[:_LONGEST_LABEL]:
        return None
    if fact.status == "disproven" or fact.disputes:
        return None
    return zlib.crc32(fact.text.lower().rstrip(". ").encode("utf-8", "replace"))


def _survey(file: ChunkFile, store: Store, checks: tuple[Check, ...]) -> Survey:
    """Without the claims."""
    chunk, template = file.chunk, store.types.of(file.chunk)
    specs = template.fields if template else {}
    unique = [(name, str(value)) for name, value in chunk.fields.items() if name in specs and specs[name].unique]
    dated = chunk.relations and any(r.valid_from or r.valid_until or r.type == "EXISTS_IN" for r in chunk.relations)
    return Survey(
        tuple([astuple(finding) for check in checks for finding in check(file, store)]),
        _media_of(chunk),
        bool(chunk.pins) and any(not (pin.target or pin.note) for pin in chunk.pins),
        tuple(unique),
        bool(dated or (template and not chunk.fields.keys().isdisjoint(template.lifespan))),
    )


def _whole_survey(file: ChunkFile, store: Store) -> tuple[Any, ...]:
    chunk = file.chunk
    claims, own, typed = [], [], []
    for fact in chunk.facts:
        if (claim := claim_of(fact)) is not None:
            claims.append(claim)
            if chunk.name in fact.text and _names(fact.text, chunk.name):
                own.append(claim)
            if not fact.source and not _OF_ITS_OWNER.match(fact.text):
                typed.append(claim)
    return (*_survey(file, store, ERROR_CHECKS + WARNING_CHECKS)[:-3], tuple(claims), tuple(own), tuple(typed))


def _names(text: str, name: str) -> bool:
    before, _, after = text.partition(name)
    return not (before[-1:].isalnum() or after[:1].isalnum())


def _media_of(chunk: Chunk) -> tuple[str, ...]:
    linking = [passage for passage in chunk.passages if "(" in passage.text]
    paths = [path for passage in linking for path in _MEDIA_LINK.findall(passage.text)]
    return tuple(dict.fromkeys([chunk.image, *paths] if chunk.image else paths))
