"""What a Document's place among folders or pages says of it: its kind and its parent."""

from __future__ import annotations

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lorefold.decide.lexicon import TITLE_PARTS, Kind, Lexicon
from lorefold.ingest.document import Document
from lorefold.ingest.items import Item, Tree
from lorefold.mappers.draft import LOCATION, RELATED, Hint, Link
from lorefold.mappers.refs import by_path
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

PART_OF = "PART_OF"

_PAGE_SUFFIXES = (".md", ".html")
_ORDINAL = re.compile(r"^[\W_]*(?:\d+(?:\.\d+)*[\s._)–-]+)?")
_KIND_IN_PLACE = re.compile(r"(.+?) (?:in|of|at|around) (.+)")


class _Folder(NamedTuple):
    page: Item | None = None  # of the thing that its files lie in
    subject: str = ""
    is_thing: bool = False  # its name is that thing's, and says nothing of what its files are
    is_category: bool = False


_folders: WeakKeyDictionary[Tree, dict[str, _Folder]] = WeakKeyDictionary()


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
    """A folder is a category ("NPCs"), or a thing with a page of its own, which holds this one; or both."""
    own = lexicon.category(tree.name)  # a campaign's own folder may be called anything, such as "Steel Ravens"
    if own and own.plural and (not own.tag or lexicon.word(without_ordinal(tree.name))):
        document.hints.append(Hint("folder", tree.name))
    holder = None
    known = _folders.setdefault(tree, {})
    is_index = document.item.lower().endswith("/index.html")  # a site may give each page a folder
    for depth, name in enumerate(document.folders[: -1 if is_index else None], 1):
        if (path := "/".join(document.folders[:depth])) not in known:
            known[path] = _folder(path, tree, lexicon)
        folder = known[path]
        if folder.page and folder.page.path == document.item and not folder.is_category:
            continue
        if folder.is_category or not folder.is_thing:
            document.hints.append(Hint("folder", name))
        elif folder.page:
            is_within = folder.page.folder == path
            document.hints = [_from_afar(hint, is_within, lexicon) for hint in document.hints]
        if folder.page and folder.page.path != document.item:
            holder = by_path(folder.page.path.removesuffix(folder.page.suffix), folder.subject)
    if holder:
        document.links.append(Link(LOCATION, holder._replace(type="location")))


def _from_afar(hint: Hint, is_within: bool, lexicon: Lexicon) -> Hint:
    """What is filed with a thing need not be of its type, and what lies in a land under "Kingdoms" is no kingdom.

    `is_within` if the thing's own page lies in its folder, and not beside it.
    """
    kind = lexicon.category(hint.words) if hint.basis == "folder" else None
    if kind and kind.tag and kind.type in PLACE_TYPES:
        return Hint("context", "location")
    return Hint("context", hint.words) if is_within and hint.basis == "folder" else hint


def _folder(path: str, tree: Tree, lexicon: Lexicon) -> _Folder:
    name = path.rpartition("/")[2]
    title = without_ordinal(name)
    if lexicon.word(title):
        return _Folder(is_category=True)
    kind = lexicon.category(title)
    if not (kind and kind.plural and not kind.tag) and _is_name(title, lexicon):
        for subject in (name, title, _after_kind(title, lexicon)):
            if page := _page_about(subject, path, tree, lexicon):
                return _Folder(page, subject, is_thing=True)
        if page := _page_named(lexicon.entries("overview_words"), path, tree, is_inside=True):
            return _Folder(is_category=True) if category_of(title, lexicon) else _Folder(page, title, is_thing=True)
    if not category_of(title, lexicon):
        index = _page_named(lexicon.entries("folder_pages"), path, tree, is_inside=True)
        return _Folder(index, title) if "/" in path and _is_name(title, lexicon) else _Folder()
    subject = without_kind(title, lexicon)
    return _Folder(_page_about(subject, path, tree, lexicon) if subject else None, subject, is_category=True)


def _page_about(subject: str, folder: str, tree: Tree, lexicon: Lexicon) -> Item | None:
    overviews = (f"{subject}{gap}{word}" for word in lexicon.entries("overview_words") for gap in (" ", " - "))
    return _page_named([subject, *overviews], folder, tree)


def _page_named(stems: list[str], folder: str, tree: Tree, is_inside: bool = False) -> Item | None:
    pages = [page for stem in stems for suffix in _PAGE_SUFFIXES for page in tree.named(stem + suffix)]
    inside = [page for page in pages if page.folder == folder]
    return next(iter(inside if is_inside else inside or pages), None)


def without_kind(title: str, lexicon: Lexicon) -> str:
    """ "Kestrel Gap", of "Kestrel Gap Places" or "Shops in Kestrel Gap"."""
    if (parts := _KIND_IN_PLACE.fullmatch(title)) and lexicon.word(parts[1]):
        subject = parts[2]
    else:
        words = title.split()
        cuts = (at for at in range(1, len(words)) if lexicon.word(" ".join(words[at:])))
        subject = " ".join(words[: next(cuts, 0)]).rstrip(" -–").removesuffix("'s")
    return subject if _is_name(subject, lexicon) else ""


def _after_kind(title: str, lexicon: Lexicon) -> str:
    """ "Dun", of "Town - Dun"."""
    kind, *rest = TITLE_PARTS.split(title, 1)
    return rest[0].strip() if rest and lexicon.word(kind) else title


def _is_name(words: str, lexicon: Lexicon) -> bool:
    is_common = (
        lexicon.word(words) or lexicon.is_topic(words) or name_key(words) in lexicon.words("category_qualifiers")
    )
    return any(map(str.isalpha, words)) and not is_common


def is_folder_page(stem: str, lexicon: Lexicon) -> bool:
    return name_key(stem) in lexicon.words("overview_words") or stem.lower() in lexicon.entries("folder_pages")


def without_ordinal(folder: str) -> str:
    """Authors put "03 " or "_" before a name to sort it."""
    return _ORDINAL.sub("", folder) or folder


def without_overview(title: str, lexicon: Lexicon) -> str:
    """ "Highfold", of "Highfold Overview" or "Overview of Highfold". "Campaign Overview" stays."""
    for word in lexicon.entries("overview_words"):
        if word in title.lower():
            rest = re.sub(
                rf"(?:\s[–—-]\s\w+|[\s:(_–—-]+){word}\)?$|^{word}(?: of |\s*[:–—-]\s*)", "", title, flags=re.I
            )
            return rest if _is_name(rest, lexicon) else title
    return title
