"""The atomizer for lists: every enumerated thing becomes a record, and one thing's own bullets stay with it."""

from __future__ import annotations

from pathlib import PurePosixPath

from lorefold.decide.kinds.clues import is_dated_log, session_number
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import is_aspect
from lorefold.decide.things.pages import is_a_factions_name
from lorefold.decide.things.scope import (
    PLACES,
    Scope,
    has_list_noun,
    is_about_wording,
    is_own_list,
    listed_kind,
    names_a_place,
    opening_kind,
)
from lorefold.ingest.atomizers.atomizer import Context, Split
from lorefold.ingest.atomizers.books import own_rules
from lorefold.ingest.atomizers.side_pages import is_part_of_a_sheet, side_after_a_dash
from lorefold.ingest.document import Document, Heading, ListItem, Paragraph, Table
from lorefold.mappers.draft import Hint
from lorefold.world.names import name_key
from lorefold.world.text import plain

_FEWEST_UNTITLED = 5  # lines that a page must list before it is taken for a list in spite of its title


def split(document: Document, context: Context) -> Split:
    lexicon = context.lexicon.for_language(document.language)
    if document.shape != "list" and is_about_wording(document.name, lexicon):
        return Split([], document.blocks)
    if document.shape == "list" and document.locator and is_aspect(document.name, lexicon):
        # A sheet such as "Notes" or "Read me" is about its workbook, and is not of that kind.
        document.hints = [hint for hint in document.hints if hint.basis == "user"] or [Hint("declared", "lore")]
    side = side_after_a_dash(document, context)
    if side and is_part_of_a_sheet(document, side[1], context):
        return Split([], document.blocks)
    title = _list_title(document, lexicon)
    is_one_thing = title is None and document.role == "page" and document.shape != "list"
    is_mostly_lines = is_one_thing and _is_mostly_lines(document)
    if is_one_thing and not is_mostly_lines and not _may_hold_list(document, lexicon):
        return Split([], document.blocks)
    if is_one_thing:
        owner = side[0] if side else document.name
        scope = Scope(owner=owner, owner_is_place=_is_place(document, lexicon), keeps_links=True)
    else:
        scope = Scope(*title, section=(title[0],)) if title else Scope()
    found = _cut(document, context, scope, may_vote=not is_one_thing or is_mostly_lines)
    return Split([], document.blocks) if is_one_thing and found.records and own_rules(document, context) else found


def _cut(document: Document, context: Context, scope: Scope, may_vote: bool) -> Split:
    from lorefold.ingest.atomizers.lists.cutter import Cutter
    from lorefold.ingest.atomizers.lists.entries import EntryFinder
    from lorefold.ingest.atomizers.lists.outline import blocks_of, outline
    from lorefold.ingest.atomizers.lists.records import Records

    lexicon = context.lexicon.for_language(document.language)
    roots = outline(document.blocks, lexicon)
    nodes = [node for root in roots for node in root.walk()]
    records = Records(document, context, lexicon)
    rest = Cutter(records, EntryFinder.of(nodes, lexicon, records.judge), may_vote=may_vote).cut(roots, scope)
    return Split(records.finish(), blocks_of(rest, nodes)) if records.made else Split([], document.blocks)


def _list_title(document: Document, lexicon: Lexicon) -> tuple[str, Kind] | None:
    """The words that make the whole document a list, and of what."""
    # A session's title may be any words, such as "Old Men and Ships".
    is_numbered = session_number(name_key(document.file_name)) is not None
    if (is_numbered or is_dated_log(document.item)) and not document.shape:
        return None
    titles = [document.name]
    first = document.blocks[0] if document.blocks else None
    if isinstance(first, Heading) and first.level == 1:
        headings = (block for block in document.blocks[1:] if isinstance(block, Heading))
        if not any(heading.level == 1 for heading in headings):
            titles.append(plain(first.text))
    if document.role == "text":
        # Its heading may have become its name: "Ships.md" opens with "The Harbour Roll".
        stem = PurePosixPath(document.item).stem
        if has_list_noun(stem, lexicon):
            titles.append(stem)
    for title in titles:
        if kind := listed_kind(title, lexicon):
            return None if _is_declared_otherwise(document, kind, lexicon) else (title, kind)
    if document.shape == "list":
        forced = [(hint.words, lexicon.category(hint.words)) for hint in document.hints if hint.basis == "user"]
        filed = [(hint.words, listed_kind(hint.words, lexicon)) for hint in reversed(document.hints)]
        return next(((words, kind) for words, kind in (*forced, *filed) if kind), None)
    return None


def _is_declared_otherwise(document: Document, listed: Kind, lexicon: Lexicon) -> bool:
    """A page called "The Free Cities" that says it is a faction is one."""
    kinds = (lexicon.word(hint.words) for hint in document.hints if hint.basis in ("declared", "system"))
    is_other = any(kind and kind.type not in (listed.type, "lore") for kind in kinds)
    return document.shape != "list" and (is_other or is_a_factions_name(document.name, listed, document.hints, lexicon))


def _may_hold_list(document: Document, lexicon: Lexicon) -> bool:
    """The cheap way out for an ordinary note: it has no table, and nothing in it names a kind of thing to list."""
    for block in document.blocks:
        if isinstance(block, Table):
            if len(block.rows) > 2 and len(block.rows[0]) > 1:
                return True
        elif isinstance(block, Heading):
            if listed_kind(block.text, lexicon) and not is_own_list(block.text, lexicon):
                return True
        elif isinstance(block, Paragraph) and block.text.partition("\n")[0].endswith((":", "**")):
            return True
    return False


def _is_mostly_lines(document: Document) -> bool:
    bullets = sum(isinstance(block, ListItem) for block in document.blocks)
    return bullets >= _FEWEST_UNTITLED and bullets >= 0.75 * len(document.blocks)


def _is_place(document: Document, lexicon: Lexicon) -> bool:
    """A first guess at the page's type, which decides only how its entries link to it."""
    for basis in ("user", "declared", "system", "tag", "folder"):
        for hint in reversed(document.hints):
            if hint.basis == basis and (kind := lexicon.category(hint.words)):
                return kind.type in PLACES
    opening = next((plain(block.text[:200]) for block in document.blocks if isinstance(block, Paragraph)), "")
    found = opening_kind(opening.partition(" is ")[2] or opening, lexicon)
    return found[1].type in PLACES if found else names_a_place(document.name, lexicon)
