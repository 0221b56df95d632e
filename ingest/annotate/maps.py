"""What a map's icon, layer or ground says of a place, and which place holds it."""

from __future__ import annotations

from lorefold.decide.kinds.terrain import kind_in_name, kind_in_words, terrain_tags
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.ingest.document import Document, Mark
from lorefold.ingest.readers.maps.builder import subject_of
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import LOCATION, Hint, Link
from lorefold.mappers.refs import by_id
from lorefold.world.names import name_key


def annotate_place(place: ToolEntry, lexicon: Lexicon) -> None:
    place.tags[:0] = terrain_tags([place.ground], lexicon)
    if place.drawn_as is not None:
        describe_place(place, [*place.drawn_as, *_kind_held(place.layer, lexicon)], lexicon)


def nest_pinned(documents: list[Document], lexicon: Lexicon) -> None:
    """In one export, what is pinned on the map of a place lies in that place, unless the export says otherwise."""
    charts = [document for document in documents if document.marks]
    if not charts:
        return
    by_ids = {own: document for document in documents for own in (document.source_id, *document.other_ids)}
    by_names = {name_key(document.name): document for document in documents if document.shape != "map"}
    placed = {id(document) for document in documents if any(link.role == LOCATION for link in document.links)}
    for chart in charts:
        shown = by_names.get(name_key(subject_of(chart.name)))
        if shown and shown.source_id and id(chart) not in placed:
            chart.links.append(Link(LOCATION, by_id(shown.source_id, shown.name)))
        if (holder := next((link.ref for link in chart.links if link.role == LOCATION), None)) is None:
            continue
        for mark in chart.marks:
            pinned = by_ids.get(mark.ref.ways[0][1]) if mark.ref and mark.ref.ways and mark.kind != "token" else None
            if (
                pinned
                and id(pinned) not in placed
                and pinned.shape != "map"
                and may_lie_in(mark, holder.words, lexicon)
            ):
                pinned.links.append(Link(LOCATION, holder, mark.secret))


def may_lie_in(mark: Mark, holder: str, lexicon: Lexicon) -> bool:
    """A river or a forest runs off the map of a town. It is held only by what is plainly a region."""
    kind, around = place_kind(mark.label, [hint.words for hint in mark.hints], lexicon), kind_in_name(holder, lexicon)
    is_wide = bool(kind and kind.type != "location") and not (around and around.type != "location")
    return not is_wide and name_key(mark.label) != name_key(holder)


def describe_place(place: Document, descriptions: list[str], lexicon: Lexicon) -> None:
    """Gives a place its type and terrain tags, from its name and from what its icon, layer or ground is called."""
    kind = place_kind(place.name, descriptions, lexicon)
    if kind:
        place.hints.append(Hint("system", kind.tag or kind.type))
    elif not any(hint.basis == "context" for hint in place.hints):
        place.hints.append(Hint("context", "location"))
    place.tags += terrain_tags([*descriptions, place.name], lexicon)


def place_kind(name: str, descriptions: list[str], lexicon: Lexicon) -> Kind | None:
    """A town's icon outweighs its name ("Red Hill"), but the ground that it stands on does not ("Kiln Abbey")."""
    drawn = [kind for words in descriptions if (kind := kind_in_words(words, lexicon))]
    built = [kind for kind in drawn if kind.type == "location" and kind.tag]
    named = kind_in_name(name, lexicon)
    return next(iter([*built, *filter(None, [named]), *drawn]), None)


def _kind_held(layer: str, lexicon: Lexicon) -> list[str]:
    """A file or layer called "Towns" or "forest" says what its places are. One called "Ashen Vale" does not."""
    kind = lexicon.category(layer)
    return [layer] if layer and (kind is None or kind.plural or kind.tag == name_key(layer)) else []
