"""Step 3: sends each Document through the atomizers, which may each find their own shape in it."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.pages import (
    INDEX_PROSE,
    Page,
    is_about_many,
    is_filed_as_a_thing,
    is_front_page,
    is_index_of_a_folder,
    is_only_lore,
    is_paperwork,
    is_sources_front,
    may_be_no_thing,
    page_is_thing,
    says_enough,
)
from lorefold.ingest.atomizers import lists, maps, prose, statblocks
from lorefold.ingest.atomizers.atomizer import Context, Refusal
from lorefold.ingest.atomizers.books import as_rule_book
from lorefold.ingest.atomizers.drafting import bare_notes, draft_of, without_rank
from lorefold.ingest.atomizers.game_notes import game_note, gather, printed_rules, stock_of_names
from lorefold.ingest.atomizers.side_pages import name_side_page
from lorefold.ingest.document import Block, Code, Document, Heading, Image, ListItem, Paragraph, Rule, Table
from lorefold.mappers.draft import Draft, Hint
from lorefold.mappers.gathering import make_few_stubs
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key
from lorefold.world.text import plain, with_capital

_LINK = re.compile(r"\[\[[^][]*\]\]|\[[^][]*\]\([^()]*\)")
_SURE_OF_A_TEXT = 0.75  # a text is often a whole setting, so there is more to lose
_SHORTEST_INTRODUCTION = 400  # letters
_WELCOME = re.compile(r"(?i:welcome to )(.+?)[.!]*")
_A_PAGE, _A_RECORD = by_rule(True, "has_its_own_page"), by_rule(True, "a_record_of_its_source")
_PAPERWORK = by_rule(True, "an_index_or_a_trial")
_LEFT_OVER = by_rule(True, "holds_what_no_thing_took")


class Atomized(NamedTuple):
    drafts: list[Draft]
    shape: str
    reason: str = ""  # why there are no drafts


def atomize(document: Document, context: Context) -> Atomized:
    statblocks.word_own_block(document, context.lexicon)
    if not document.language:
        document.language = context.lexicon.language_of(sample_of(document))
    lexicon = context.lexicon.for_language(document.language)
    if document.marks or document.shape == "map":
        document.shape = "map"
        places, document.blocks = maps.split(document, context)
        return _finish([document, *places], "map", context)

    if document.was_exported:
        return _finish([document], "typed", context)

    if book := as_rule_book(document, context):
        return _finish([book], "typed", context)

    if spare := stock_of_names(document, context) or printed_rules(document, context):
        document.is_reference = True
        return _finish([gather(document, spare, context)], "typed", context)

    if document.role == "text" and not document.file_name:  # a board adds to the note that it is named for
        document.stub = context.notes.has_note_called(document.name, document.item)
    about_the_game = game_note(document, context)
    is_sure = about_the_game and document.role == "text" and about_the_game.confidence >= _SURE_OF_A_TEXT
    if about_the_game and is_sure and context.edited(document.item) != "part":
        return _finish([gather(document, about_the_game, context)], "typed", context)

    records: list[Document] = []
    forced = document.shape if document.role != "record" else "typed"
    for shape, atomizer in (("statblock", statblocks), ("list", lists)):
        if document.blocks and (shape == "statblock" or forced in ("", "list")):
            found, document.blocks = atomizer.split(document, context)
            records += found
    if document.role == "record" or document.shape == "typed":
        return _finish([document, *_fold_stat_blocks(document, records, lexicon)], document.shape or "typed", context)
    if document.role == "page" and forced != "prose":
        return _page(document, records, about_the_game, context)
    if _has_words(document.blocks) or bare_notes(document.blocks, lexicon) or (document.properties and not records):
        found, document.blocks = prose.split(document, context)
        records += found + ([document] if _has_words(document.blocks) else [])
    return _finish(records, _commonest_shape(records), context) if records else Atomized([], "", "it holds no text")


def _page(page: Document, records: list[Document], about_the_game: Decision[bool] | None, context: Context) -> Atomized:
    lexicon = context.lexicon.for_language(page.language)
    records = _fold_stat_blocks(page, records, lexicon)
    if not records and _is_greeting(page, context):
        about_the_game = by_rule(True, "a_front_page")
    elif _is_paperwork(page, context):
        about_the_game = _PAPERWORK
    if _is_the_party(page, lexicon):
        page.hints.append(Hint("declared", "faction"))
        return _finish([page, *records], _commonest_shape(records) or "typed", context)
    if (
        about_the_game
        and not page.shape
        and (_own_lines(page, lexicon) or (about_the_game is _PAPERWORK and page.properties))
    ):
        return _finish([gather(page, about_the_game, context), *records], _commonest_shape(records) or "typed", context)
    if about_the_game and not (records or page.properties or page.image or page.summary or _says_anything(page)):
        context.refused.append(Refusal(page.item, page.name, page.locator, about_the_game))
        return Atomized([], "", "an index or menu" if page.blocks else "an empty note")
    if not any(hint.basis == "user" for hint in page.hints):
        name_side_page(page, context)
    if records and (page.shape == "list" or is_about_many(page.name, page.item, page.hints, lexicon)):
        return _finish([*_as_lore(page, records, lexicon), *records], _commonest_shape(records), context)
    if records or (_has_words(page.blocks) and not _may_be_no_thing(page, lexicon)):
        if is_only_lore(page.name, page.item, page.hints, lexicon):
            page.hints = [Hint("declared", "lore")]
        return _finish([page, *records], page.shape or "typed", context)
    seen = _as_seen(page)
    page.why = page_is_thing(seen, lexicon, context.notes.has_note_called(page.name, page.item))
    if page.why.answer:
        return _finish([page], page.shape or "typed", context)
    context.refused.append(Refusal(page.item, page.name, page.locator, page.why))
    is_listing = seen.has_links and not any(
        isinstance(block, Paragraph | ListItem) and block.text.count(" ") > INDEX_PROSE / 2 for block in page.blocks
    )
    if is_listing or not says_enough(seen, lexicon):
        if lines := _own_lines(page, lexicon):
            page.blocks = lines
            return _finish([gather(page, _LEFT_OVER, context)], "typed", context)
        is_empty = not (seen.has_links or may_be_no_thing(page.name, lexicon))
        return Atomized([], "", "an empty note" if is_empty else "an index or menu")
    if is_front_page(page.name, lexicon):
        welcome = _WELCOME.fullmatch(page.name)
        page.name = f"{with_capital(welcome[1]) if welcome else context.source}: Introduction"
    return _finish(_as_lore(page, records, lexicon), "typed", context)


def _has_stated_type(page: Document, lexicon: Lexicon) -> bool:
    return any(hint.basis in ("user", "declared", "system") and lexicon.category(hint.words) for hint in page.hints)


def _is_paperwork(page: Document, context: Context) -> bool:
    """An example is of whatever type it shows how to write, so only a rule can make a thing of it."""
    lexicon = context.lexicon
    if not (is_paperwork(page.name, lexicon) or is_index_of_a_folder(page.name, page.item, lexicon)):
        return False
    if " " not in page.name and is_filed_as_a_thing(page.name, page.hints, lexicon):
        return False  # `Items/Dummy`
    is_trial = not lexicon.words("trial_words").isdisjoint(name_key(page.name).split())
    is_wanted = any(hint.basis == "user" for hint in page.hints) if is_trial else _has_stated_type(page, lexicon)
    return bool(page.file_name) and not is_wanted and context.notes.has_notes_beside(page.item)


def _is_the_party(page: Document, lexicon: Lexicon) -> bool:
    """A page that tells of the party, and does not only list it."""
    is_named = name_key(page.name) in lexicon.words("party_names")
    return is_named and not (page.shape or _has_stated_type(page, lexicon)) and _own_words(page) >= INDEX_PROSE


def _is_greeting(page: Document, context: Context) -> bool:
    """A front page of a few lines, beside the notes that it leads to."""
    lexicon = context.lexicon
    is_front = is_front_page(page.name, lexicon) or is_sources_front(page.item, lexicon)
    if not is_front or is_filed_as_a_thing(page.name, page.hints, lexicon):
        return False
    return sum(map(len, _texts(page.blocks))) < _SHORTEST_INTRODUCTION and context.notes.has_notes_beside(page.item)


def _own_lines(page: Document, lexicon: Lexicon) -> list[Block]:
    """Those of an index that say more than where to look."""
    notes = {id(block) for block in bare_notes(page.blocks, lexicon) if name_key(block.text) != name_key(page.name)}
    said = (without_rank(block) if id(block) in notes else block for block in page.blocks)
    texts = (block for block in said if isinstance(block, Paragraph | ListItem | Table))
    return [block for block in texts if len(re.findall(r"\w+", _LINK.sub("", " ".join(_texts([block]))))) > 1]


def _says_anything(page: Document) -> bool:
    return _own_words(page) > 1 or any(isinstance(block, Code | Image) for block in page.blocks)


def _may_be_no_thing(page: Document, lexicon: Lexicon) -> bool:
    is_folder_page = PurePosixPath(page.item).stem.lower() in lexicon.entries("folder_pages")
    return may_be_no_thing(page.name, lexicon) or (is_folder_page and not _own_words(page))


def _as_seen(page: Document) -> Page:
    has_links = any("[[" in text for text in _texts(page.blocks))
    has_belongings = bool(page.image or page.links or page.aliases or page.source_id)
    return Page(page.name, PurePosixPath(page.item).stem, page.hints, _own_words(page), has_links, has_belongings)


def _as_lore(page: Document, records: list[Document], lexicon: Lexicon) -> list[Document]:
    """What is left of a list or an index is lore about its kind, not one of its kind."""
    page.hints = [hint for hint in page.hints if hint.basis == "user" and not records] or [Hint("declared", "lore")]
    page.why = _LEFT_OVER
    has_text = _own_words(page) or (bare_notes(page.blocks, lexicon) if records else _has_words(page.blocks))
    return [page] if has_text else []


def _fold_stat_blocks(owner: Document, records: list[Document], lexicon: Lexicon) -> list[Document]:
    """A page's own stat block is part of it. Returns the records that are other things."""
    blocks = [record for record in records if record.shape == "statblock"]
    own = [record for record in blocks if name_key(record.name) in ("", name_key(owner.name))]
    if not own and len(blocks) == 1:
        kinds = [kind for hint in owner.hints if (kind := lexicon.category(hint.words))]
        title = lexicon.category(owner.name)
        is_being = owner.role == "record" or any(kind.type in ("character", "creature") for kind in kinds)
        shares_name = set(name_key(owner.name).split()) & set(name_key(blocks[0].name).split())
        shares_name = set() if any(kind.type in PLACE_TYPES for kind in kinds) else shares_name
        own = blocks if (is_being or shares_name) and not (title and title.plural) else []
    if own and not owner.secret and (own[0].secret or any(map(lexicon.is_secret, own[0].section))):
        own[0].name = own[0].name or owner.name
        return records  # it stays a secret thing, and the merge hides whatever it adds to its namesake
    for record in own[:1]:
        owner.system = owner.system or record.system
        owner.shape = "statblock"
        owner.hints += [hint if hint.basis == "user" else Hint("heading", hint.words) for hint in record.hints]
        for name in ("blocks", "properties", "facts", "links", "aliases", "tags"):
            getattr(owner, name).extend(getattr(record, name))
        owner.summary = owner.summary or ("" if _has_words(owner.blocks) else record.summary)
        owner.image = owner.image or record.image
    return [record for record in records if not any(record is folded for folded in own[:1])]


def _finish(records: list[Document], shape: str, context: Context) -> Atomized:
    drafts = []
    for record in records:
        lexicon = context.lexicon.for_language(record.language)
        record.secret = record.secret or any(map(lexicon.is_secret, record.section))
        if len(records) > 1 and _is_a_scrap(record, context):
            gather(record, _LEFT_OVER, context)
        record.why = record.why or (_A_PAGE if record.role == "page" else _A_RECORD)
        drafts.append(draft_of(record, lexicon))
        if record.gathered_in:
            make_few_stubs(drafts[-1], lexicon)
    return Atomized(drafts, shape)


def _is_a_scrap(page: Document, context: Context) -> bool:
    """The line or two that is left of "NPCs" or "Timeline" once its things have been taken from it."""
    if page.why != _LEFT_OVER or not page.file_name or not context.notes.has_notes_beside(page.item):
        return False
    if not (context.lexicon.word(page.file_name) or context.lexicon.is_topic(page.file_name)):
        return False
    public = replace(page, blocks=[b for b in page.blocks if not b.secret], properties=[])
    return bool(public.blocks) and _own_words(public) < INDEX_PROSE


def _commonest_shape(records: list[Document]) -> str:
    shapes = [record.shape or "prose" for record in records]
    return max(dict.fromkeys(shapes), key=shapes.count, default="")


def _texts(blocks: list[Block]) -> list[str]:
    texts = [block.text for block in blocks if isinstance(block, Paragraph | ListItem)]
    return texts + [
        " ".join(row)
        for block in blocks
        if isinstance(block, Table)
        for row in block.rows[len(block.rows) > 1 and "[[" in "".join(block.rows[1]) : 200]
    ]


def sample_of(document: Document) -> str:
    values = (prop.value for prop in document.properties if " " in prop.value)
    return " ".join([*_texts(document.blocks[:30]), *values])


def _has_words(blocks: list[Block]) -> bool:
    return any(not isinstance(block, Heading | Rule) for block in blocks)


def _own_words(page: Document) -> int:
    """Words that are neither links nor machinery, counted only as far as it matters."""
    count = sum(" " in prop.value or "[[" in prop.value for prop in page.properties) + len(page.summary.split())
    for text in _texts(page.blocks):
        count += len(re.findall(r"\w+", plain(_LINK.sub("", text))))
        if count >= INDEX_PROSE:
            break
    return count
