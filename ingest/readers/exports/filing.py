"""What an entry's place in its tool's folders or page tree says about it."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence

from lorefold.decide.lexicon import Kind, default_lexicon
from lorefold.ingest.document import Document, escape
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import LOCATION, RELATED, Hint, Link, Property
from lorefold.mappers.refs import Ref
from lorefold.world.chunk import PLACE_TYPES, Alias
from lorefold.world.layout import GENERATOR
from lorefold.world.names import name_key

PART_OF = "PART_OF"

_DEEPEST = 50


def ancestors(start: str, parents: Mapping[str, str]) -> list[str]:
    """The ids above `start`, outermost first. A loop ends the chain."""
    chain = [start]
    while (parent := parents.get(chain[-1], "")) and parent not in chain and len(chain) < _DEEPEST:
        chain.append(parent)
    return chain[:0:-1]


def category_of(title: str) -> Kind | None:
    """What a title such as "Notable NPCs" collects; None for the name of one thing."""
    lexicon = default_lexicon()
    kind = lexicon.category(title)
    if not kind or not kind.plural:
        return None
    # Lands and bands have plural names: "Ashen Hills", "The Red Knights".
    words = [word for word in name_key(title).split() if word not in lexicon.words("category_qualifiers")]
    is_name = kind.tag and len(words) > 1 and (title.startswith("The ") or kind.type in ("region", "faction"))
    is_kind = all(word.isdecimal() or word in ("and", "of") or lexicon.word(word) for word in words)
    return None if is_name and not is_kind else kind


def file_under(document: Document, folders: Sequence[str]) -> None:
    """Folders go from the outermost inwards."""
    telling = [folder for folder in folders if category_of(folder) or default_lexicon().word(folder)]
    document.hints += [Hint("folder", folder) for folder in telling]
    document.secret = document.secret or any(map(default_lexicon().is_secret, folders))


def nest_under(document: Document, titles: Sequence[str], parent: Ref | None) -> None:
    """For tools whose pages hold pages: `titles` are those above it, and `parent` points at the last.

    What stands in a town in "Kingdoms" is probably a place, but it is no kingdom.
    """
    kinds = [kind for title in titles if (kind := category_of(title))]
    in_a_thing = bool(titles) and not category_of(titles[-1])
    in_a_place = in_a_thing and bool(kinds) and kinds[-1].type in PLACE_TYPES
    file_under(document, [title for title in titles if default_lexicon().is_secret(title)])
    if in_a_place:
        document.hints.append(Hint("fallback", "location"))
    else:
        file_under(document, [title for title in titles if category_of(title)])
    if in_a_thing and parent:
        named = default_lexicon().category(titles[-1])
        is_place = in_a_place or bool(named and named.type in PLACE_TYPES)
        document.links.append(Link(LOCATION if is_place else PART_OF, parent))
    elif parent:
        document.links.append(Link(RELATED, parent))


def add_subtype(document: Document, subtype: str, fitting: Container[str] | None) -> None:
    """An author's own word for a thing whose class the tool fixes: a character may be a "Dragon", and stay one.

    It decides the type only if that is among the `fitting` ones; None lets any fit.
    """
    kind = default_lexicon().category(subtype) if subtype else None
    if subtype and (fitting is None or (kind and kind.type in fitting)):
        document.hints.append(Hint("declared", subtype))
    if subtype and len(subtype.split()) <= 3:
        document.tags.append(subtype)


def take_own_marks(document: Document, marks: JsonValue) -> None:
    """What lorefold's own exports note beside an entry, so that it comes back as it left."""
    if marks["type"].text:
        document.shape = "typed"
        document.hints.append(Hint("declared", marks["type"].text))
    document.aliases += map(Alias, marks["aliases"].texts)
    document.tags += marks["tags"].texts
    document.secret = document.secret or marks["secret"].flag
    document.summary = marks["summary"].text or document.summary
    anchors = {
        "Era": marks["era"].text,
        "Canon level": marks["canonLevel"].text,
        "Generator": GENERATOR if marks else "",
    }
    document.properties += [Property(label, escape(value)) for label, value in anchors.items() if value]
    document.revealed = int(marks["revealed"].number or 0) or marks["revealed"].flag or document.revealed


def as_page(document: Document) -> Document:
    """An entry with text may prove to be a list. One with none is still a thing that its author named."""
    # An article on a kind, such as "Eel", would pass for an outliner's page for that type.
    may_list = document.blocks and not default_lexicon().word(document.name)
    is_open = document.shape != "typed" and (may_list or category_of(document.name))
    document.role = "page" if is_open else "record"
    return document
