"""Makes a record of each printed stat block, and gives back the text around them."""

from __future__ import annotations

import re
from itertools import pairwise

from lorefold.decide.kinds.individuals import is_individual
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_aspect
from lorefold.decide.things.scope import listed_kind
from lorefold.decide.things.titles import bare_name
from lorefold.ingest.atomizers.atomizer import Split, record_within
from lorefold.ingest.atomizers.lists.labels import whole_name
from lorefold.ingest.atomizers.statblocks import magic
from lorefold.ingest.atomizers.statblocks.creature_block import CreatureBlock
from lorefold.ingest.atomizers.statblocks.describe import describe, in_fiction
from lorefold.ingest.atomizers.statblocks.finder import TITLE_GAP, Finder, Found, heads_numbers
from lorefold.ingest.atomizers.statblocks.lines import Line, blocks_from, lines_of
from lorefold.ingest.atomizers.statblocks.sheets import is_a_persons, labelled_values
from lorefold.ingest.atomizers.statblocks.wording import SIZE_LISTS
from lorefold.ingest.document import Block, Document, Heading, Paragraph, Rule, escape
from lorefold.ingest.locators import spanning
from lorefold.mappers.draft import Property
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key

_HEAD_COUNT = re.compile(r"(?<=\w) \((\d+|\d+d\d+)\)$")
_SEX = re.compile(r"^(?:[A-Z]{1,2} )?(?:Male|Female) ")  # some games print it for individuals alone
_TIMES = re.compile(r"(?<=[\w)]) \(?[x×] ?(\d\d?)\)?$")


def cut_printed(document: Document, blocks: list[Block], lexicon: Lexicon) -> Split:
    titles = [document.name, *(block.text for block in blocks if isinstance(block, Heading))]
    among_beings = any(_heads_beings(title, lexicon) for title in (titles[:1] if document.role == "page" else titles))
    finder = Finder(lines_of(blocks), lexicon, among_beings)
    found = finder.find()
    if not found:
        return Split([], blocks)
    records: list[Document] = []
    rest: list[Line] = []
    headings: list[Line] = []
    end = 0
    for block, following in zip(found, [*found[1:], None], strict=True):
        for line in finder.lines[end : block.start]:
            rest.append(line)
            headings = [*(above for above in headings if above.level < line.level), line] if line.level else headings
        own_level = finder.lines[block.start].level if block.is_named_above else 0
        # A book may set "Monsters" and each monster in the same size of heading.
        above = [
            line.text
            for line in headings
            if not own_level or line.level < own_level + bool(listed_kind(line.text, lexicon))
        ]
        record = record_within(document, block.name, "statblock", "", tuple(above))
        record.system = block.system
        limit = following.start if following else len(finder.lines)
        end = (_read_magic if block.type else _read_being)(record, document, finder, block, limit)
        record.locator = spanning(finder.lines[block.start].locator, finder.lines[end - 1].locator)
        record.secret |= finder.lines[block.first].block.secret
        records.append(record)
    return Split(records, _without_emptied_headings(blocks_from([*rest, *finder.lines[end:]]), blocks))


def _heads_beings(title: str, lexicon: Lexicon) -> bool:
    kind = listed_kind(title, lexicon)
    is_a_fight = not lexicon.words("stat_fights").isdisjoint(name_key(title).split())
    return is_a_fight or (kind is not None and kind.type in ("creature", "character"))


def _read_being(record: Document, document: Document, finder: Finder, found: Found, limit: int) -> int:
    being, lexicon = CreatureBlock(finder, found), finder.lexicon
    being.read(limit)
    record.name = found.name or being.take_rating(_owner(record, document, finder))
    if count := _TIMES.search(record.name) or (found.system == "osr" and _HEAD_COUNT.search(record.name)):
        record.name = record.name[: count.start()]
        being.block.numbers.append(("Number appearing", count[1]))
    record.locator = where = finder.lines[found.first].locator
    told = [Paragraph(escape(text), where) for text in found.flavour if text]
    record.blocks = [*told, *blocks_from(being.flavour)]
    for _, label, value in being.lore:
        is_rule = any(map(str.isdigit, value)) and not in_fiction(value, lexicon)
        record.properties.append(Property(label, escape(value), where, stat=is_rule))
    name, _, role = record.name.partition(" : ")  # as generators of people print it
    if role:
        record.name = name
        record.properties.append(Property("Occupation", escape(role), where))
    if (bare := _without_remarks(record.name, lexicon)) != record.name:
        record.blocks.insert(0, Paragraph(escape(record.name), where))
        record.name = bare
    being.block.type = "character" if role else _type_of(record, document, being)
    has_tail = being.block.type == "character" or "(" not in record.name  # "Wight (acid)" is a kind of its own
    if has_tail and (bare := whole_name(record.name).name) != record.name:
        record.aliases.append(Alias(record.name))
        record.name = bare
    describe(record, being.block, lexicon)
    record.blocks += blocks_from(being.secrets)
    return being.end


def _read_magic(record: Document, document: Document, finder: Finder, found: Found, limit: int) -> int:
    """Its text runs to the next heading that is not its own, or in a quotation to the end of that."""
    lines, title = finder.lines, finder.lines[found.start]
    end = found.after
    while end < limit and not (lines[end].level and (not title.level or lines[end].level <= title.level)):
        if lines[found.first].is_quoted and lines[end].text and not lines[end].is_quoted:
            break
        end += 1
    kind = finder.lexicon.word(found.name)
    is_only_its_type = kind and kind.type == found.type and not kind.tag  # as the heading "Spell" is
    record.name = found.name if found.name and not is_only_its_type else document.name
    record.locator = title.locator
    text = lines[found.after : end]
    if found.type == "spell":
        text = magic.describe_spell(record, lines[found.first : end], finder.lexicon)
    else:
        magic.describe_item(record, lines[found.first].text, finder.lexicon)
    asides = [line for line in lines[found.start + 1 : found.first] if line.text]
    record.blocks = blocks_from(text) + blocks_from(asides)
    return end


def _without_remarks(title: str, lexicon: Lexicon) -> str:
    """ "Ash Hound", of "Stat block: Ash Hound" or "Ash Hound - Large beast". "Ash Hound - Alpha" is another kind."""
    name, *tails = [part for part in TITLE_GAP.split(title) if not heads_numbers(part, lexicon)] or [title]
    words = name_key(tails[0]).split() if tails else []
    is_remark = len(words) > 1 and any(lexicon.words(each) & {*words[:2]} for each in ("peoples", *SIZE_LISTS))
    return title if tails and not is_remark else name


def _owner(record: Document, document: Document, finder: Finder) -> str:
    """A stat block under "Stats", or a heading that recurs, is that of the thing whose section or page it is in."""
    lexicon = finder.lexicon
    if document.role == "text" or listed_kind(document.name, lexicon):
        for title in reversed(record.section):
            is_part = finder.headings[title] > 1 or is_aspect(title, lexicon) or heads_numbers(title, lexicon)
            if not (is_part or listed_kind(title, lexicon)):
                return whole_name(title).name if title.endswith("]") else title
    return document.name


def _type_of(record: Document, document: Document, being: CreatureBlock) -> str:
    lexicon = being.finder.lexicon
    kinds = (listed_kind(title, lexicon) for title in (*reversed(record.section), document.name))
    listed = next((kind.type for kind in kinds if kind), "")
    if "vehicle" in being.block.kind.lower() or listed in ("vehicle", "deity", "item"):
        return listed if listed in ("deity", "item") else "vehicle"
    is_own = name_key(bare_name(record.name)) == name_key(bare_name(document.name))
    lines = being.finder.lines[:200] if is_own else being.finder.lines[being.found.start : being.end]
    if listed != "creature" and is_a_persons(labelled_values(lines), lexicon):
        return "character"
    told = [line.text for line in (lines if is_own else being.flavour) if name_key(line.text) != name_key(record.name)]
    words = " ".join([*(ability.text for ability in being.block.abilities), *told])
    named = is_individual(record.name, words, lexicon)
    if listed == "creature":
        # In a bestiary, one sentence that opens with the name proves nothing.
        named = named and (words.count(record.name.split()[0]) > 1 or is_individual(record.name, "", lexicon))
    elif named is None:
        is_person = being.block.kind.lower().startswith("humanoid") and not being.block.challenge
        named = listed == "character" or is_person or any(_SEX.search(line.text) for line in lines[:3])
    return "character" if named else "creature"


def _without_emptied_headings(rest: list[Block], before: list[Block]) -> list[Block]:
    """A heading over nothing but stat blocks lives on in their sections."""
    was_followed_by = {id(block): after for block, after in pairwise(before)}
    kept: list[Block] = []
    for block in reversed(rest):
        following = kept[-1] if kept else None
        is_bare = following is None or (
            isinstance(following, Heading) and isinstance(block, Heading) and following.level <= block.level
        )
        if isinstance(block, Rule) and (following is None or isinstance(following, Rule | Heading)):
            continue
        if not (isinstance(block, Heading) and is_bare and was_followed_by.get(id(block)) is not following):
            kept.append(block)
    return kept[::-1]
