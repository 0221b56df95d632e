"""The name of a Document that is a whole file: its own, its first heading's, its file's or its folder's."""

from __future__ import annotations

import re
from urllib.parse import unquote

from lorefold.decide.kinds.clues import session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.words.words import words_in
from lorefold.ingest.annotate.filing import category_of, is_folder_page, without_ordinal, without_overview
from lorefold.ingest.document import Document, Heading, Image, ListItem, Paragraph
from lorefold.mappers.draft import RELATED, Hint, Link, Property
from lorefold.mappers.refs import refs_in
from lorefold.world.chunk import Alias
from lorefold.world.dates import read_date
from lorefold.world.names import name_key
from lorefold.world.text import plain, with_capital

_RUN_TOGETHER = r"(?:[a-z]+|The|(?:[A-Z][a-z]+){2})(?:[A-Z][a-z]+)+"  # "oldMill", but not "McKay"
_SLUG = re.compile(rf"(?=.*[a-z])[^A-Z ]*|(?=.*_)\S*|{_RUN_TOGETHER}|\d\d\.\w+(?:-\w+)+|Untitled.*|\d{{8,}}")
_KEY = re.compile(r"[A-Z]{1,2}\d{1,3}[a-z]?")  # of a room
_PASTED = re.compile(r"pasted(?:-[0-9a-f]+)?\.txt")
_INTRODUCTION = re.compile(r"[*_]*((?:[A-ZÀ-Þ][\w'’-]+ ?(?:of |the )*){1,5}?)[*_]* (?:is|was|are) (?:an?|the) ")
_NAMESPACED = re.compile(r"(\w+):([^\W\d_].*)")  # a wiki's "Monsters:Ash Hound"
_LONGEST_MENU = 5  # bullets above a title
_TINY = 5  # a heading's level
_STAMP = re.compile(r"(?<=[a-z])[-_ ]\d{10,}$")  # the moment at which a plug-in made the file
_POST_DATE = re.compile(r"^\d{4}-\d\d-\d\d-(?=[^\W\d])")


def take_given_name(document: Document, lexicon: Lexicon) -> None:
    """Beside a name, or on a note whose file bears another proper name, `title` is a rank or an epithet."""
    names = {label: p for p in document.properties if (label := p.label.lower()) in ("name", "title") and not p.secret}
    chosen = names.get("name") or names.get("title")
    if chosen and not ("name" not in names and _is_rank(plain(chosen.value), document.file_name, lexicon)):
        document.properties.remove(chosen)
        document.name = plain(chosen.value)
    elif chosen and not _may_be_borne(plain(chosen.value), lexicon):
        chosen.label = "Page title"


def _may_be_borne(title: str, lexicon: Lexicon) -> bool:
    """A note that was copied from another may still have that one's name for its `title`."""
    is_an_office = " of " in title or any(map(words_in(lexicon).is_ordinary, title.split()[:1]))
    return session_number(title) is None and is_an_office


def _is_rank(title: str, stem: str, lexicon: Lexicon) -> bool:
    is_proper = stem[:1].isupper() and "_" not in stem and not (is_folder_page(stem, lexicon) or _KEY.fullmatch(stem))
    words, own = name_key(title).split(), name_key(stem)
    return is_proper and own not in "".join(words) and set(own.split()).isdisjoint(words)


def subject_of_paste(document: Document) -> str:
    """The one thing that a pasted paragraph introduces, as in "Zed is a wizard"."""
    blocks = document.blocks
    if len(blocks) != 1 or not _PASTED.fullmatch(document.item) or not isinstance(blocks[0], Paragraph):
        return ""
    opening = _INTRODUCTION.match(blocks[0].text)
    names = set(_INTRODUCTION.findall(blocks[0].text)) - {"He", "She", "It", "They", "This", "There"}
    return opening[1] if opening and names == {opening[1]} else ""


def settle_name(document: Document, lexicon: Lexicon) -> None:
    given, stem = document.name, document.file_name
    if document.medium == "note":
        _demote_caption(document, lexicon)
    if document.medium == "site" and lexicon.is_topic(given):  # a page's top heading may be that of its first section
        given = ""
    elif document.medium == "book":
        given = given or _bare_first_heading(document)
    title = _title(document, given, lexicon)
    document.name = title if document.was_exported else without_overview(title, lexicon)
    if (filed := _NAMESPACED.fullmatch(document.name)) and category_of(filed[1], lexicon) and not document.was_exported:
        document.name = filed[2]
        document.hints.append(Hint("folder", filed[1]))
    if document.name != title:
        document.aliases.append(Alias(title))
    if document.medium != "note":
        return
    repeat = f"**{document.name}**"  # the title of an infobox
    document.blocks = [b for b in document.blocks if not (isinstance(b, Paragraph) and b.quote and b.text == repeat)]
    is_other_name = bool(given and " " in stem) or bool(_KEY.fullmatch(stem)) or _is_a_year(stem)
    is_other_name = is_other_name and name_key(document.name) != name_key(stem)
    if is_other_name and document.role == "page" and not document.was_exported:
        document.aliases.append(Alias(stem))
        document.properties += [Property("Date", stem, is_default=True)] * _is_a_year(stem)


def _demote_caption(document: Document, lexicon: Lexicon) -> None:
    """A tiny heading at the top is a caption, and no section, if the text under it opens with the note's name."""
    first, second, *_ = (*(block for block in document.blocks[:3] if not isinstance(block, Image)), None, None)
    if not (isinstance(first, Heading) and first.level >= _TINY and isinstance(second, Paragraph)) or first.secret:
        return
    name, caption = name_key(document.file_name), name_key(plain(first.text))
    kind = lexicon.category(caption)
    is_section = (kind and kind.plural) or lexicon.is_topic(caption) or lexicon.is_secret(plain(first.text))
    is_section = is_section or caption in lexicon.words("summary_labels")
    if name[:4] in name_key(plain(second.text[:60])) and caption != name and not is_section:
        document.blocks[document.blocks.index(first)] = Paragraph(first.text, first.locator)


def _title(document: Document, given: str, lexicon: Lexicon) -> str:
    """The file's name, unless that is a slug and the text says better. A heading that repeats it is taken out."""
    stem = "Pasted text" if _PASTED.fullmatch(document.item) else unquote(document.file_name).replace("___", "/")
    stem = _STAMP.sub("", stem).replace("-", " ") if _STAMP.search(stem) else stem
    if is_folder_page(stem, lexicon) and document.folders:
        given = "" if is_folder_page(given, lexicon) else given
        stem = without_ordinal(document.folders[-1]).replace(" ", "_")
    headings = [block for block in document.blocks if isinstance(block, Heading)]
    first = headings[0] if headings and _opens_note(headings[0], document) else None
    first = None if first and first.secret and _has_public_text(document) else first
    shown = plain(first.text) if first else ""
    is_top = bool(first and all(other.level > first.level for other in headings[1:]))
    is_slug = bool(_SLUG.fullmatch(stem) or _KEY.fullmatch(stem)) or is_folder_page(stem, lexicon)
    is_slug = is_slug or name_key(shown).replace(" ", "") == name_key(stem) or _is_a_year(stem)
    heading_names_it = (
        is_top and (is_slug or document.role == "text" or document.medium != "note") and not lexicon.is_topic(shown)
    )
    name = given or (shown if heading_names_it or name_key(shown) == name_key(stem) else "") or _spaced(stem, lexicon)
    is_second_a_title = len(headings) > 1 and (headings[0].level < headings[1].level or _bare_first_heading(document))
    for heading in headings[: 1 + bool(is_second_a_title)]:
        if name_key(plain(heading.text)) == name_key(name):
            document.blocks.remove(heading)
            document.links += [Link(RELATED, ref, heading.secret) for ref in refs_in(heading.text)]
            break
    else:
        if first and is_top and f" {name_key(name)} " in f" {name_key(shown)} ":
            _make_subtitle(first, name, document, lexicon)
    return name


def _is_a_year(stem: str) -> bool:
    """As "1402 DR" is. A note that is named for a day tells of that day's play."""
    date = read_date(stem) if stem[-1:].isdigit() or stem[:1].isdigit() else None
    return bool(date and date.start.era and not date.start.day)


def _make_subtitle(heading: Heading, name: str, document: Document, lexicon: Lexicon) -> None:
    """A title that says more than the name is no section; unless it only adds a kind, it stays as a line of text."""
    at = document.blocks.index(heading)
    more = name_key(plain(heading.text)).replace(name_key(name), "").strip()
    words = re.sub(rf"^{re.escape(name)}(?: [-–—|]|[,:]) ", "", heading.text.strip("* "))
    subtitle = Paragraph(f"**{words}**", heading.locator, heading.secret)
    if not lexicon.is_secret(plain(heading.text)):
        document.blocks[at : at + 1] = [] if lexicon.word(more) else [subtitle]


def _bare_first_heading(document: Document) -> str:
    """With another of its rank straight below it, it can only be the title."""
    first, second, *_ = (*document.blocks[:2], None, None)
    is_bare = isinstance(first, Heading) and isinstance(second, Heading) and first.level == second.level
    return plain(first.text) if is_bare and isinstance(first, Heading) else ""


def _has_public_text(document: Document) -> bool:
    return not all(block.secret for block in document.blocks)


def _opens_note(heading: Heading, document: Document) -> bool:
    if document.blocks[0] is heading:
        return True
    before = document.blocks[: document.blocks.index(heading)]
    bullets = sum(isinstance(block, ListItem) for block in before)
    letters = sum(len(block.text) for block in before if isinstance(block, Paragraph))
    return letters < (200 if heading.level == 1 else 1) and bullets <= _LONGEST_MENU


def _spaced(stem: str, lexicon: Lexicon) -> str:
    if " " in stem or not _SLUG.fullmatch(stem):
        return stem
    if "_" not in stem and not stem.islower() and not stem[0].isdigit():
        stem = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", stem).lower()
    words = re.split(r"[_-]+" if stem.islower() or "_" not in stem else "_+", _POST_DATE.sub("", stem).strip("_"))
    small = lexicon.words("joiners") | {"and", "a"}
    return " ".join(w if at and w in small else with_capital(w) for at, w in enumerate(words)) or stem
