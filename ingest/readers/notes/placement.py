"""What a note's place among the other files says of it: its name, its role, its kind and its parent."""

from __future__ import annotations

import re
from urllib.parse import unquote

from lorefold.decide.lexicon import default_lexicon
from lorefold.ingest.document import Code, Document, Heading, ListItem, Paragraph, Role
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.notes.inline import NOTE_SUFFIXES, TEXT_SUFFIXES
from lorefold.mappers.draft import LOCATION, Hint, Link
from lorefold.mappers.refs import by_path
from lorefold.world.names import name_key
from lorefold.world.text import holds_any, plain, with_capital

FOLDER_PAGES = frozenset({"index", "_index", "readme", "_about_", "home"})

_SLUG = re.compile(r"[^A-Z ]*[a-z][^A-Z ]*|\S*_\S*|Untitled.*|\d{8,}")
_PASTED = re.compile(r"pasted(?:-[0-9a-f]+)?\.txt")
_INTRODUCTION = re.compile(r"[*_]*((?:[A-ZÀ-Þ][\w'’-]+ ?(?:of |the )*){1,5}?)[*_]* (?:is|was|are) (?:an?|the) ")
_POST_DATE = re.compile(r"^\d{4}-\d\d-\d\d-(?=[^\W\d])")
_TEMPLATE = re.compile(r"template|vorlage|mod[eè]le|plantilla|sjablo", re.I)
_ORDINAL = re.compile(r"^[\W\d_]+")
_VAULT = 15  # notes; among so many, a note is seldom a whole document
_LONG_NOTE = 1500  # characters; a lone note with several headings and more text than this is a document


def is_template(item: Item, text: str) -> bool:
    return bool(_TEMPLATE.search(item.path)) or holds_any(text, "<% tp.", "<%*") or " template:: " in text


def title_of(item: Item, given: str, document: Document) -> str:
    """The file's name, unless that is a slug and the note says better. A heading that repeats it is taken out."""
    stem = "Pasted text" if _PASTED.fullmatch(item.path) else unquote(item.stem).replace("___", "/")
    if stem.lower() in FOLDER_PAGES and item.folder:
        stem = item.folder.rpartition("/")[2].replace(" ", "_")
    headings = [block for block in document.blocks if isinstance(block, Heading)]
    first = headings[0] if headings and _opens_note(headings[0], document) else None
    shown = plain(first.text) if first else ""
    is_top = bool(first and all(other.level > first.level for other in headings[1:]))
    is_slug = bool(_SLUG.fullmatch(stem)) or stem.lower() in FOLDER_PAGES
    heading_names_it = is_top and (is_slug or document.role == "text") and not default_lexicon().is_topic(shown)
    name = given or (shown if heading_names_it or name_key(shown) == name_key(stem) else "") or _spaced(stem)
    for heading in headings[:2]:
        if name_key(plain(heading.text)) == name_key(name):
            document.blocks.remove(heading)
            break
    else:
        if first and is_top and f" {name_key(name)} " in f" {name_key(shown)} ":
            _make_subtitle(first, name, document)
    return name


def _make_subtitle(heading: Heading, name: str, document: Document) -> None:
    """A title that says more than the name is no section; unless it only adds a kind, it stays as a line of text."""
    at = document.blocks.index(heading)
    more = name_key(plain(heading.text)).replace(name_key(name), "").strip()
    subtitle = Paragraph(f"**{heading.text.strip('* ')}**", heading.locator, heading.secret)
    if not default_lexicon().is_secret(plain(heading.text)):
        document.blocks[at : at + 1] = [] if default_lexicon().word(more) else [subtitle]


def subject_of_paste(item: Item, document: Document) -> str:
    """The one thing that a pasted paragraph introduces, as in "Zed is a wizard"."""
    if not _PASTED.fullmatch(item.path) or len(document.blocks) != 1 or not isinstance(document.blocks[0], Paragraph):
        return ""
    introduced = _INTRODUCTION.findall(document.blocks[0].text)
    opening = _INTRODUCTION.match(document.blocks[0].text)
    names = {name for name in introduced if name not in ("He", "She", "It", "They", "This", "There")}
    return opening[1] if opening and names == {opening[1]} else ""


def role_of(item: Item, tree: Tree, document: Document, size: int) -> Role:
    """A page is one note among many, or one that says what it is. Anything else must be searched for its entities."""
    lexicon = default_lexicon()
    if any(hint.basis != "folder" and lexicon.word(hint.words) for hint in document.hints):
        return "page"
    if any(hint.basis == "folder" and lexicon.category(hint.words) for hint in document.hints):
        return "page"
    if item.suffix in TEXT_SUFFIXES or tree.count(NOTE_SUFFIXES) < 2:
        return "text"
    headings = [plain(block.text) for block in document.blocks if isinstance(block, Heading)]
    named = sum(not lexicon.is_topic(heading) for heading in headings[1:])
    is_linked = any(isinstance(block, Paragraph | ListItem) and "[[" in block.text for block in document.blocks)
    has_code = any(isinstance(block, Code) for block in document.blocks)  # a manual for the vault, not a setting
    if tree.count(NOTE_SUFFIXES) >= _VAULT and (
        has_code or document.tags or document.properties or size < 3 * _LONG_NOTE
    ):
        return "page"
    return "text" if size > _LONG_NOTE and named >= 3 and not is_linked else "page"


def place_in_folders(item: Item, tree: Tree, document: Document) -> None:
    """A folder is a category ("NPCs"), a secret ("GM only"), or a thing with its own note, which holds this one."""
    lexicon = default_lexicon()
    folders = item.folder.split("/") if item.folder else []
    if (own := lexicon.category(tree.name)) and own.plural:  # a campaign's own folder may be called anything
        document.hints.append(Hint("folder", tree.name))
    holder = None
    for depth, folder in enumerate(folders, 1):
        document.secret = document.secret or lexicon.is_secret(_ORDINAL.sub("", folder))
        if lexicon.word(folder) or not (notes := tree.named(f"{folder}.md")):
            document.hints.append(Hint("folder", folder))
            continue
        here = "/".join(folders[:depth])
        note = min(notes, key=lambda note: note.folder != here)
        if note is not item and not _is_generic(folder):
            if note.folder == here:  # what is filed with a thing need not be of its type
                document.hints = [Hint("context", h.words) if h.basis == "folder" else h for h in document.hints]
            holder = by_path(note.path.removesuffix(note.suffix), folder)._replace(type="location")
        elif note is not item:
            document.hints.append(Hint("folder", folder))
    if holder:
        document.links.append(Link(LOCATION, holder))


def _is_generic(folder: str) -> bool:
    kind = default_lexicon().category(folder)
    return bool(kind and kind.plural and not kind.tag)


def _opens_note(heading: Heading, document: Document) -> bool:
    if document.blocks[0] is heading:
        return True
    before = document.blocks[: document.blocks.index(heading)]
    return sum(len(block.text) for block in before if isinstance(block, Paragraph)) < (200 if heading.level == 1 else 1)


def _spaced(stem: str) -> str:
    if " " in stem or not _SLUG.fullmatch(stem):
        return stem
    words = re.split(r"[_-]+" if stem.islower() else "_+", _POST_DATE.sub("", stem).strip("_"))
    small = default_lexicon().words("joiners") | {"and", "a"}
    return " ".join(w if at and w in small else with_capital(w) for at, w in enumerate(words)) or stem
