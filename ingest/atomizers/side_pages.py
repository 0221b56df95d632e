"""A page such as "Mira Vane Backstory" is lore about Mira Vane, if she has a page, and is otherwise her page."""

from __future__ import annotations

import re

from lorefold.decide.decision import by_rule
from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.things.pages import is_a_side
from lorefold.decide.things.scope import is_named_folder
from lorefold.decide.words.words import words_in
from lorefold.ingest.annotate.filing import without_ordinal
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.document import Document
from lorefold.mappers.draft import A_GUESS, SUBJECT, Hint, Link
from lorefold.mappers.refs import if_known
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key
from lorefold.world.text import with_capital

_GAP = re.compile(r"(?:['’]s)?(?:\s*[-–—:]\s+|\s*\(|\s+)")
_DASH = re.compile(r" [-–—] ")
_PAIR = re.compile(r"^\S+ (?:and|&|und|et|en|[ye]) ")
_LONGEST_TOPIC = 3  # words


def name_side_page(page: Document, context: Context) -> None:
    lexicon, name = context.lexicon.for_language(page.language), page.name
    if side := side_after_a_dash(page, context):
        page.is_reference |= is_part_of_a_sheet(page, side[1], context)
        _make_lore(page, *side)
        page.aliases.append(Alias(name))
        return
    if is_a_side(name, lexicon) and not _is_typed(page, context) and (owner := _owner_of_folder(page, context)):
        _make_lore(page, owner, name)
        return
    for gap in list(_GAP.finditer(name))[-_LONGEST_TOPIC:]:
        subject, topic = name[: gap.start()], name[gap.end() :].removesuffix(")")
        is_filler = name_key(topic) in lexicon.words("page_words")
        if not (is_filler or lexicon.is_topic(topic)) or not subject[:1].isupper() or "(" in subject:
            continue
        kind, category = lexicon.word(topic), lexicon.category(subject)
        if (kind and kind.type != "lore") or (category and category.plural) or lexicon.word(subject):
            continue
        if name_key(subject) in context.notes and name_key(subject) != name_key(page.file_name):
            _make_lore(page, subject, topic)
        elif is_filler and name_key(topic) not in lexicon.words("working_papers") and _is_filed_as_one(page, context):
            page.name = subject
        else:
            continue
        page.aliases.append(Alias(name))
        return


def _owner_of_folder(page: Document, context: Context) -> str:
    """Mira Vane, for "Mira Vane/Backstory.md"."""
    folder, lexicon = without_ordinal("".join(page.folders[-1:])), context.lexicon
    if not (folder[:1].isalpha() and is_named_folder(folder, lexicon)):
        return ""
    is_a_name = not all(map(words_in(lexicon).is_ordinary, folder.split())) or kind_of_name(folder, lexicon)
    return folder if is_a_name or context.notes.has_note_called(folder, page.item) else ""


def _is_typed(page: Document, context: Context) -> bool:
    return any(hint.basis in ("declared", "tag") and context.lexicon.word(hint.words) for hint in page.hints)


def side_after_a_dash(page: Document, context: Context) -> tuple[str, str] | None:
    """The subject and topic of "Dun - Trade and Prices", or of "Mira - Spells" among people."""
    parts = _DASH.split(page.name)
    if len(parts) != 2 or page.role != "page" or page.shape:
        return None
    lexicon, (subject, topic) = context.lexicon.for_language(page.language), parts
    first, *others = name_key(topic).split() or [""]
    is_pair = bool(_PAIR.search(topic))
    # "Trade and Prices" is an aspect, but "Trade Ward" a place. Other languages put the head of a name first.
    is_aspect = lexicon.is_topic(first) and bool(others) and (lexicon.language != "en" or is_pair)
    if lexicon.word(subject) or lexicon.is_topic(subject) or (is_aspect and lexicon.word(first) and not is_pair):
        return None
    has_a_topic = any(map(lexicon.is_topic, (first, *others))) and name_key(topic) not in lexicon.words("page_words")
    is_of_a_person = has_a_topic and _is_among_people(page, context) and not _is_typed(page, context)
    if not (is_aspect or is_of_a_person or is_part_of_a_sheet(page, topic, context)):
        return None
    is_known = name_key(subject) in context.notes or subject in page.folders[-1:]
    return (subject, topic) if is_known and name_key(subject) != name_key(page.file_name) else None


def is_part_of_a_sheet(page: Document, topic: str, context: Context) -> bool:
    """What one character carries or casts is no list of the world's things."""
    return name_key(topic) in context.lexicon.words("sheet_parts") and _is_among_people(page, context)


def _is_among_people(page: Document, context: Context) -> bool:
    return any((kind := context.lexicon.category(folder)) and kind.type == "character" for folder in page.folders)


def _make_lore(page: Document, subject: str, topic: str) -> None:
    page.name, page.hints = f"{subject}: {with_capital(topic)}", [Hint("declared", "lore")]
    page.links = [Link(SUBJECT, if_known(subject), confidence=A_GUESS, is_inferred=True), *page.links]
    page.why = by_rule(True, "says_more_of", subject)


def _is_filed_as_one(page: Document, context: Context) -> bool:
    kinds = [kind for hint in page.hints if (kind := context.lexicon.category(hint.words))]
    return bool(kinds) and all(kind.type not in ("lore", "session", "item") for kind in kinds)
