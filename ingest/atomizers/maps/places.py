"""Makes a place out of a labelled mark."""

from __future__ import annotations

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate.maps import describe_place
from lorefold.ingest.atomizers.atomizer import record_within
from lorefold.ingest.document import Document, Mark
from lorefold.ingest.positions import position_of
from lorefold.mappers.draft import LOCATION


def place_from(mark: Mark, map_document: Document, lexicon: Lexicon) -> Document:
    place = record_within(map_document, mark.label, "map", mark.locator or map_document.locator)
    place.hints = [hint for hint in place.hints if hint.basis == "user" and hint.words != "map"]
    place.secret = place.secret or mark.secret
    place.position = position_of(mark)
    place.links = [link for link in map_document.links if link.role == LOCATION]
    describe_place(place, [hint.words for hint in mark.hints], lexicon)
    return place
