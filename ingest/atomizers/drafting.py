"""Makes a Draft of one entity's Document: its blocks become passages, and its `Label: value` lines properties."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import fields
from operator import attrgetter

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.decide.things.labels import is_attribute
from lorefold.ingest.annotate.secrecy import split_secret_lines
from lorefold.ingest.atomizers.lists.columns import role_of
from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.document import Block, Document, Heading, Image, ListItem, Paragraph, Rule, Table
from lorefold.ingest.locators import line_range
from lorefold.mappers.draft import RELATED, Draft, Entity, Link, Property
from lorefold.mappers.refs import refs_in
from lorefold.world.chunk import Passage
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.names import name_key
from lorefold.world.text import plain, undecorated

_shared_values = attrgetter(*(entity_field.name for entity_field in fields(Entity)))
_STRAY_BRACKET = re.compile(r"```[^`]*```|`[^`\n]*`|\[\[(?=(?:name|maybe|path|id):)|\[(?=\[)")
_FIELD = re.compile(
    r"[^\w\[*_]{0,3}[*_]{0,3}([^\W\d_][\w '’()/-]{0,28}?)"
    r"(?:(?::[*_]{0,3}|[*_]{1,3} ?:)\s|[*_]{0,3}：[*_]{0,3})\s*(\S.*)"
)
_FIELD_GAP = re.compile(r"\n|(?<![^\S\n])\s+[|•·]\s+(?=\*\*)| [|•·/] (?=[^\W\d_]{3,12}: )")
_WRAPPED_LINE = 60  # characters
_LABEL_END = re.compile(r":[ *]|：")
_QUOTED_LINK = re.compile(r'"(\[\[[^][]*\]\])"')
_TIMES = re.compile(r"[\d:]{7,}-[\d:]{7,}")
_LONGEST_VALUE = 160  # with the markup of a link
_ROW_LABEL = re.compile(r"[^\W\d_](?!.*: ).{0,28}")
_COLUMN_TITLE = re.compile(r"\W*(?:stats?|values?|details?|info|description|notes?)\W*", re.I)


def draft_of(document: Document, lexicon: Lexicon) -> Draft:
    draft = Draft(*_shared_values(document))
    draft.shape = document.shape or "typed"
    draft.is_page = document.role == "page"
    draft.section, draft.withheld = document.section, document.withheld
    blocks = _take_pictures(split_secret_lines(document.blocks, lexicon), draft)
    blocks = _without_own_title(blocks, document.name)
    for path, run in _sections(_without_wrapper(blocks, lexicon), draft, lexicon):
        if text := _without_stray_brackets(render_blocks(run)):
            section = SECTION_JOINER.join(path)
            draft.passages.append(Passage(text, section, locator=_span(run), secret=run[0].secret))
            if len(path) <= 1 or lexicon.is_topic(path[-1]):
                draft.properties += _labelled_values(run, lexicon)
            if path and len(run) == 1 and len(text) < _LONGEST_VALUE:
                draft.properties += _headed_value(path[-1], run[0], lexicon)
    return draft


def _without_stray_brackets(text: str) -> str:
    """An unclosed `[[`, or a bracket that touches a link, would make other readers take the link's target wrongly."""
    if "[" not in text or ("[[[" not in text and text.count("[[") == text.count("]]")):
        return text
    return _STRAY_BRACKET.sub(lambda found: found[0] if len(found[0]) > 1 else "[ ", text)


def _take_pictures(blocks: list[Block], draft: Draft) -> list[Block]:
    """The first public picture becomes the entity's own, and leaves the text unless it has a caption."""
    kept = []
    for block in blocks:
        if isinstance(block, Image) and (attachment := block.attachment):
            if draft.image is None and attachment.suffix in PICTURE_SUFFIXES and (draft.secret or not block.secret):
                draft.image = attachment
            if attachment == draft.image and len(block.alt.split()) < 3:
                continue
            draft.media.append(attachment)
        kept.append(block)
    return kept


def _without_own_title(blocks: list[Block], name: str) -> list[Block]:
    first = next((block for block in blocks if isinstance(block, Heading)), None)
    if first is None or first.secret or name_key(plain(first.text)) != name_key(name):
        return blocks
    return [block for block in blocks if block is not first]


def _without_wrapper(blocks: list[Block], lexicon: Lexicon) -> list[Block]:
    """A lone top heading such as "Profile", with all others under it, names no section."""
    headings = [block for block in blocks if isinstance(block, Heading)]
    if len(headings) < 2 or headings[0].secret or any(other.level <= headings[0].level for other in headings[1:]):
        return blocks
    is_lead = plain(headings[0].text).lower() in lexicon.words("lead_topics")
    return [block for block in blocks if block is not headings[0]] if is_lead else blocks


def _sections(blocks: list[Block], draft: Draft, lexicon: Lexicon) -> Iterator[tuple[list[str], list[Block]]]:
    """Runs of blocks that share their headings and their secrecy."""
    above: list[tuple[int, str]] = []
    run: list[Block] = []
    for at, block in enumerate(blocks):
        if isinstance(block, Rule):
            continue
        if run and (isinstance(block, Heading) or block.secret != run[0].secret):
            yield [title for _, title in above], run
            run = []
        if not isinstance(block, Heading):
            run.append(block)
            continue
        above = [(level, title) for level, title in above if level < block.level]
        title = undecorated(plain(block.text).rstrip(": "))
        if _is_bare(blocks, at, block):
            if is_a_note(title, lexicon):
                yield [title for _, title in above], [Paragraph(block.text, block.locator, block.secret)]
        elif title:
            above.append((block.level, title))
            if "[[" in block.text:
                draft.links += [Link(RELATED, ref, block.secret) for ref in refs_in(block.text)]
    if run:
        yield [title for _, title in above], run


def is_a_note(title: str, lexicon: Lexicon) -> bool:
    """With nothing under it, a heading is a leftover prompt or a note in itself."""
    category = lexicon.category(title)
    is_prompt = (category and category.plural) or lexicon.is_topic(title) or lexicon.is_secret(title)
    return bool(title) and not is_prompt


def bare_notes(blocks: list[Block], lexicon: Lexicon) -> list[Heading]:
    """The headings that head nothing, and say something themselves."""
    headings = ((at, block) for at, block in enumerate(blocks) if isinstance(block, Heading))
    return [block for at, block in headings if _is_bare(blocks, at, block) and is_a_note(plain(block.text), lexicon)]


def without_rank(block: Block) -> Block:
    return Paragraph(block.text, block.locator, block.secret) if isinstance(block, Heading) else block


def _is_bare(blocks: list[Block], at: int, heading: Heading) -> bool:
    for later in range(at + 1, len(blocks)):
        if not isinstance(following := blocks[later], Heading | Rule):
            return False
        if isinstance(following, Heading) and following.level <= heading.level:
            break
    return True


def _labelled_values(run: list[Block], lexicon: Lexicon) -> Iterator[Property]:
    for block in run:
        if isinstance(block, Table) and len(block.rows[0]) == 2:
            is_rolled = role_of(block.rows[0][0], lexicon) == "count"
            for label, value in (row for row in block.rows if len(row) == 2 and not is_rolled):
                if (
                    value
                    and _ROW_LABEL.fullmatch(label := plain(label).rstrip(":"))
                    and not _COLUMN_TITLE.fullmatch(value)
                ):
                    is_header = len(block.rows) > 1 and value is block.rows[0][1]  # it may fill a field, but is no fact
                    value = _QUOTED_LINK.sub(r"\1", value)
                    yield Property(label, value, block.locator, block.secret, in_text=True, is_default=is_header)
        elif isinstance(block, Paragraph) or (isinstance(block, ListItem) and block.depth == 0):
            for line in _FIELD_GAP.split(_unwrapped(block.text)) if _LABEL_END.search(block.text) else ():
                if (field := _FIELD.fullmatch(line)) and len(field[1].split()) <= 3:
                    yield Property(field[1], field[2], block.locator, block.secret, in_text=True)


def _unwrapped(text: str) -> str:
    """A value may run on past the margin."""
    first, *lines = text.split("\n")
    parts = [first]
    for above, line in zip((first, *lines), lines, strict=False):
        runs_on = len(above) >= _WRAPPED_LINE and above.rstrip("*_ ")[-1:] not in ".!?"
        is_labelled = _FIELD.match(line) and (first[:1].islower() or not line[:1].islower())
        parts += (" " if runs_on and not is_labelled else "\n", line)
    return "".join(parts)


def _headed_value(heading: str, block: Block, lexicon: Lexicon) -> list[Property]:
    """A few words under a heading such as "Species" fill in a form, as "Species: elf" does."""
    if not (isinstance(block, Paragraph | ListItem) and is_attribute(heading, lexicon)):
        return []
    words = plain(block.text)
    is_value = "\n" not in block.text and ":" not in words and words.count(" ") < 4 and words[-1:] not in ".!?"
    return (
        [Property(heading, block.text, block.locator, block.secret, in_text=True, is_headed=True)] if is_value else []
    )


def _span(run: list[Block]) -> str:
    first, last = run[0].locator, run[-1].locator
    if first == last or not (first and last):
        return first or last
    if (start := line_range(first)) and (end := line_range(last)):
        return f"L{start[0]}-{end[1]}"
    if _TIMES.fullmatch(first) and _TIMES.fullmatch(last):
        return f"{first.partition('-')[0]}-{last.partition('-')[2]}"
    if first.startswith("p. ") and last.startswith("p. "):
        return f"{first.partition('-')[0]}-{last[3:].rpartition('-')[2]}"
    return first
