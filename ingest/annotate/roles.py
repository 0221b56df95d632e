"""Whether a Document is one thing, may be a list, or is a text whose things have to be found."""

from __future__ import annotations

from lorefold.decide.kinds.clues import session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import spaced
from lorefold.ingest.annotate.filing import category_of
from lorefold.ingest.document import Code, Document, Heading, ListItem, Paragraph, Role
from lorefold.ingest.items import Tree
from lorefold.ingest.readers.notes.inline import NOTE_SUFFIXES
from lorefold.world.names import name_key
from lorefold.world.text import plain

_VAULT = 15  # notes; among so many, a note is seldom a whole document
_SHORT = 1500  # characters; with more than this, and several named headings, a text may be about many things
_SINGLE_TYPES = ("character", "creature", "item", "spell", "vehicle")  # a place's text may hold many things
_LONGEST_PAGE = 12_000


def role_of(document: Document, tree: Tree, lexicon: Lexicon) -> Role:
    """A page is one among many, or one that says what it is. Any other file must be searched for its things."""
    if not document.file_name:
        return _role_of_entry(document, lexicon)
    if any(hint.basis != "folder" and lexicon.word(hint.words) for hint in document.hints):
        return "page"
    kind = lexicon.word(document.file_name.partition(" - ")[0]) if " - " in document.file_name else None
    if kind and not kind.plural and kind.type in _SINGLE_TYPES and document.medium == "note":
        return "page"  # "Ship - Gannet"
    is_filed = any(hint.basis == "folder" and lexicon.category(hint.words) for hint in document.hints)
    if document.medium == "note":
        is_page = is_filed or _is_one_of_a_vault(document, tree, lexicon)
    else:
        is_page = (is_filed or document.medium == "site") and _is_about_one_thing(document, lexicon)
    return "page" if is_page else "text"


def holds_sessions(document: Document, lexicon: Lexicon) -> bool:
    """ "Session Notes", with a heading for each. A person's page may have such headings too."""
    title = spaced(document.name or document.file_name)
    if session_number(title) is not None or any(hint.basis == "user" for hint in document.hints):
        return False
    if not any(f" {word} " in f" {name_key(title)} " for word in lexicon.words("recap_words")):
        return False
    return len({session_number(heading) for heading in _headings(document)} - {None}) > 1


def _role_of_entry(document: Document, lexicon: Lexicon) -> Role:
    """A tool's entry with text may prove to be a list. One with none is still a thing that its author named."""
    # An article on a kind, such as "Eel", would pass for an outliner's page for that type.
    may_list = document.blocks and not lexicon.word(document.name)
    return "page" if document.shape != "typed" and (may_list or category_of(document.name, lexicon)) else "record"


def _is_one_of_a_vault(note: Document, tree: Tree, lexicon: Lexicon) -> bool:
    notes, size = tree.count(NOTE_SUFFIXES), tree.by_path[note.item].size
    if notes < 2:
        return False
    has_code = any(isinstance(block, Code) for block in note.blocks)  # a manual for the vault, not a setting
    if size <= _SHORT or (notes >= _VAULT and (has_code or note.tags or note.properties or size < 3 * _SHORT)):
        return True
    is_linked = any("[[" in text for text in _texts(note))
    return is_linked or sum(not lexicon.is_topic(heading) for heading in _headings(note)[1:]) < 3


def _is_about_one_thing(document: Document, lexicon: Lexicon) -> bool:
    """Short, or with headings that name aspects ("History") rather than things."""
    size, headings = sum(map(len, _texts(document))), _headings(document)
    if headings and name_key(headings[0]) in (name_key(document.name), name_key(document.file_name)):
        del headings[0]
    named = sum(not lexicon.is_topic(heading) for heading in headings)
    return size < _LONGEST_PAGE and (size < _SHORT or named < 3 or named < len(headings) / 2)


def _texts(document: Document) -> list[str]:
    return [block.text for block in document.blocks if isinstance(block, Paragraph | ListItem)]


def _headings(document: Document) -> list[str]:
    return [plain(block.text) for block in document.blocks if isinstance(block, Heading)]
