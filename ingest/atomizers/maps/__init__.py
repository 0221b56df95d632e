"""The atomizer for maps: each mark becomes a pin, and each label that points at nothing else becomes a place."""

from __future__ import annotations

import math
import re

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.map_labels import is_remark
from lorefold.decide.words.words import words_in
from lorefold.ingest.annotate.maps import may_lie_in, place_kind
from lorefold.ingest.atomizers.atomizer import Context, Split
from lorefold.ingest.atomizers.maps.lettering import sort_lettering
from lorefold.ingest.atomizers.maps.places import place_from
from lorefold.ingest.atomizers.maps.snapping import doubt_about, snap_labels
from lorefold.ingest.document import Document, Mark
from lorefold.ingest.positions import fit_to_frame, is_off_map, position_of
from lorefold.ingest.readers.maps.builder import subject_of
from lorefold.mappers.draft import A_GUESS, LOCATION, DraftPin, Hint, Link, Notice
from lorefold.mappers.refs import Ref, by_id, by_name, if_known
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key
from lorefold.world.text import series

_GRID = re.compile(r"[ -]+\d\d? ?x ?\d\d?$")
_VERSION = re.compile(r"(?:[ -]+(?:[GD]M|players?|version|labell?ed|gridless))+$", re.I)
_SAME_SPOT = 0.02
_NAMED_IN_SUMMARY = 3


def split(document: Document, context: Context) -> Split:
    """Fills the map's `pins` and `hints` in place, and returns its places as records."""
    document.hints.append(Hint("declared", "map"))
    lexicon = context.lexicon.for_language(document.language)
    document.secret = document.secret or lexicon.is_secret(document.name)
    is_described = bool(document.blocks)  # a credit or remark on the picture describes nothing
    sort_lettering(document, lexicon)
    placed = [mark for mark in document.marks if mark.x is not None]
    if len(placed) > 1 and document.image is None and all(map(is_off_map, placed)):
        fit_to_frame(placed)
    snap_labels(document.marks, context.known)
    places = _Places(document, _place_shown(document, context), lexicon)
    for mark in document.marks:
        mark.label = " ".join(mark.label.split())
        if not (mark.ref or mark.kind) and is_remark(mark.label, lexicon):
            mark.kind = "note"
        if is_off_map(mark):
            text = f'The pin "{mark.label or "(no label)"}" is far off the map, so it is kept without a position.'
            context.notices.append(Notice("pin-off-map", document.item, text, mark.locator))
        x, y = position_of(mark) or (None, None)
        kind = "" if mark.kind == "note" else mark.kind
        document.pins.append(DraftPin(mark.label, x, y, _target(mark, places), kind, mark.secret))
    if not document.summary and (not is_described or any(mark.kind == "note" for mark in document.marks)):
        document.summary, document.summary_composed = _summary(document, lexicon), True
    return Split(places.records, document.blocks)


def _place_shown(chart: Document, context: Context) -> str:
    """The name of the place that the map is named for, if the world, the source or the map itself has one."""
    subject = subject_of(chart.name)
    key = name_key(subject)
    if not key or any(link.role == LOCATION for link in chart.links):
        return ""
    is_known = any(known.type in PLACE_TYPES for known in context.known.get(key, ()))
    is_labelled = any(name_key(mark.label) == key and mark.kind != "note" for mark in chart.marks)
    return subject if is_known or is_labelled or key in context.notes else ""


def _summary(chart: Document, lexicon: Lexicon) -> str:
    shown = (mark for mark in chart.marks if not mark.secret)
    places = (mark for mark in shown if mark.kind not in ("token", "note") and not doubt_about(mark))
    names = list(dict.fromkeys(mark.label for mark in places if any(map(str.isalpha, mark.label))))
    if len(names) > _NAMED_IN_SUMMARY:
        names[_NAMED_IN_SUMMARY:] = ["other places"]
    if names:
        return f"A map that shows {series(names)}."
    subject = _VERSION.sub("", _GRID.sub("", subject_of(chart.name)))
    words = name_key(subject).split()
    is_a_name = (len(words) > 1 and any(map(lexicon.word, words))) or any(map(words_in(lexicon).is_invented, words))
    return f"A map of {subject}." if is_a_name and all(map(str.isalpha, words)) else ""


def _target(mark: Mark, places: _Places) -> Ref | None:
    if mark.kind in ("token", "note") or not any(map(str.isalpha, mark.label)):
        return mark.ref
    if mark.ref:
        return mark.ref.otherwise(by_name(mark.label, type="location"))
    return by_id(places.place_for(mark).other_ids[0], mark.label)


class _Places:
    """The places of one map. A name that is written twice is one place, unless it is two separate spots."""

    def __init__(self, document: Document, shown: str, lexicon: Lexicon) -> None:
        self.document = document
        self.shown = shown
        self.lexicon = lexicon
        self.records: list[Document] = []
        self._namesakes: dict[str, list[Document]] = {}

    def place_for(self, mark: Mark) -> Document:
        key = name_key(mark.label)
        namesakes = self._namesakes.setdefault(key, [])
        if namesakes and self._is_same(mark, namesakes[-1]):
            namesakes[-1].secret = namesakes[-1].secret and (mark.secret or self.document.secret)
            return namesakes[-1]
        place = place_from(mark, self.document, self.lexicon)
        if self.shown and may_lie_in(mark, self.shown, self.lexicon):
            # With no words, this makes no fact if it finds nothing, and sets no namesake apart.
            place.links.append(Link(LOCATION, if_known(self.shown)._replace(words=""), confidence=A_GUESS))
        place.withheld = doubt_about(mark)
        map_id = self.document.source_id or f"{self.document.item}#{self.document.locator}"
        place.other_ids.append(f"{map_id}/{key}/{len(namesakes) + 1}")
        namesakes.append(place)
        self.records.append(place)
        return place

    def _is_same(self, mark: Mark, namesake: Document) -> bool:
        position = position_of(mark)
        if mark.kind == "area" or position is None or namesake.position is None:
            return True
        kind = place_kind(mark.label, [hint.words for hint in mark.hints], self.lexicon)
        return bool(kind and kind.type == "region") or math.dist(position, namesake.position) < _SAME_SPOT
