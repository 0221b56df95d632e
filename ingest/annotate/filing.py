"""What a Document's place among folders or pages says of it: its kind and its parent."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.ingest.document import Document
from lorefold.ingest.items import Tree
from lorefold.mappers.draft import LOCATION, RELATED, Hint, Link
from lorefold.mappers.refs import Ref, by_path, if_known
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

PART_OF = "PART_OF"

_ORDINAL = re.compile(r"^[\W\d_]+")


def place(document: Document, tree: Tree, lexicon: Lexicon) -> None:
    if document.file_name:
        _place_on_disk(document, tree, lexicon)
    else:
        telling = [folder for folder in document.folders if category_of(folder, lexicon) or lexicon.word(folder)]
        document.hints += [Hint("folder", folder) for folder in telling]
    if document.parents or document.parent:
        _place_under_pages(document, lexicon)


def category_of(title: str, lexicon: Lexicon) -> Kind | None:
    """What a title such as "Notable NPCs" collects; None for the name of one thing."""
    kind = lexicon.category(title)
    if not kind or not kind.plural:
        return None
    # Lands and bands have plural names: "Ashen Hills", "The Red Knights".
    words = [word for word in name_key(title).split() if word not in lexicon.words("category_qualifiers")]
    is_name = kind.tag and len(words) > 1 and (title.startswith("The ") or kind.type in ("region", "faction"))
    is_kind = all(word.isdecimal() or word in ("and", "of") or lexicon.word(word) for word in words)
    return None if is_name and not is_kind else kind


def _place_under_pages(document: Document, lexicon: Lexicon) -> None:
    """What stands in a town in "Kingdoms" is probably a place, but it is no kingdom."""
    titles = document.parents
    kinds = [kind for title in titles if (kind := category_of(title, lexicon))]
    in_a_thing = bool(titles) and not category_of(titles[-1], lexicon)
    in_a_place = in_a_thing and bool(kinds) and kinds[-1].type in PLACE_TYPES
    if in_a_place:
        document.hints.append(Hint("fallback", "location"))
    else:
        document.hints += [Hint("folder", title) for title in titles if category_of(title, lexicon)]
    if in_a_thing and document.parent:
        named = lexicon.category(titles[-1])
        is_place = in_a_place or bool(named and named.type in PLACE_TYPES)
        document.links.append(Link(LOCATION if is_place else PART_OF, document.parent))
    elif document.parent:
        document.links.append(Link(RELATED, document.parent))


def _place_on_disk(document: Document, tree: Tree, lexicon: Lexicon) -> None:
    """A folder is a category ("NPCs"), or a thing with its own note, which holds this one."""
    if (own := lexicon.category(tree.name)) and own.plural:  # a campaign's own folder may be called anything
        document.hints.append(Hint("folder", tree.name))
    holder = None
    is_index = document.item.lower().endswith("/index.html")  # its folder is itself
    for depth, folder in enumerate(document.folders[: -1 if is_index else None], 1):
        if lexicon.word(folder) or not (notes := tree.named(f"{folder}.md")):
            document.hints.append(Hint("folder", folder))
            continue
        here = "/".join(document.folders[:depth])
        note = min(notes, key=lambda note: note.folder != here)
        if note.path != document.item and not _is_generic(folder, lexicon):
            if note.folder == here:  # what is filed with a thing need not be of its type
                document.hints = [Hint("context", h.words) if h.basis == "folder" else h for h in document.hints]
            holder = by_path(note.path.removesuffix(note.suffix), folder)._replace(type="location")
        elif note.path != document.item:
            document.hints.append(Hint("folder", folder))
    if not holder and document.medium == "site":
        holder = _index_page_above(document, tree, lexicon)
    if holder:
        document.links.append(Link(LOCATION, holder))


def _index_page_above(page: Document, tree: Tree, lexicon: Lexicon) -> Ref | None:
    folders = page.folders[:-1] if page.item.lower().endswith("/index.html") else page.folders
    index = "/".join((*folders, "index"))
    if len(folders) < 2 or f"{index}.html" not in tree or category_of(folders[-1], lexicon):
        return None
    return by_path(index, folders[-1]).otherwise(if_known(folders[-1], type="location"))


def _is_generic(folder: str, lexicon: Lexicon) -> bool:
    kind = lexicon.category(folder)
    return bool(kind and kind.plural and not kind.tag)
