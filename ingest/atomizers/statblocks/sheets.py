"""A file that came alone, and whose numbers are its own, is one thing's page: a monster's, a hero's or a ship's."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from lorefold.decide.kinds.clues import is_dated_log, session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_aspect, is_name
from lorefold.decide.things.scope import is_own_list, listed_kind
from lorefold.decide.things.titles import Standing, TitleScorer, bare_name
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.atomizers.judging import Judge
from lorefold.ingest.atomizers.prose.outline import Section, outline
from lorefold.ingest.atomizers.statblocks.fields import fields_in
from lorefold.ingest.atomizers.statblocks.finder import TITLE_GAP
from lorefold.ingest.atomizers.statblocks.lines import Line, lines_of
from lorefold.ingest.document import Document
from lorefold.mappers.draft import Hint
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key

_LABELLED = re.compile(r"([^\W\d_][\w ]{1,24}?)(?: \(\w+\))? ?[:|] *(.*)")
_ONCE_EACH = ("hit_points", "armor_class", "casting time", "toughness", "race", "species", "class", "age")
_OF_A_SPELL = ("casting time", "components", "duration")
_FEWEST_LABELS = 3
_MOST_OTHER_THINGS = 2  # among its headings, such as a famous sword


def settle_as_sheet(document: Document, records: list[Document], context: Context) -> None:
    """`records` are the stat blocks that were cut from it."""
    lexicon = context.lexicon.for_language(document.language)
    if listed_kind(document.name, lexicon) or session_number(document.name) is not None or is_dated_log(document.item):
        return
    lines = lines_of([block for block in document.blocks if not block.secret])
    values = labelled_values(lines) | {name_key(p.label): p.value for p in document.properties if not p.secret}
    name = _name_of(document, values.get("name", ""), lexicon)
    own = {name_key(bare_name(title)) for title in (name, document.name, document.file_name)}
    root = outline(name, document.blocks)
    if records:
        is_own = all(name_key(bare_name(record.name)) in own for record in records)
    else:
        is_own = _has_own_labels(document, root, lexicon)
    if not is_own or _other_things(root, Judge(document, context).scorer, name) > _MOST_OTHER_THINGS:
        return
    if name != document.name:
        document.aliases += [Alias(document.name)] * (name_key(name) not in name_key(document.name))
    document.role, document.name = "page", name
    for record in records:
        record.name = name
    if is_a_persons(values, lexicon):
        document.hints.append(Hint("heading", "character"))


def labelled_values(lines: Iterable[Line]) -> dict[str, str]:
    found = (_LABELLED.fullmatch(line.text) for line in lines if not line.level)
    return {name_key(each[1]): each[2] for each in reversed(list(found)) if each}


def is_a_persons(labels: Iterable[str], lexicon: Lexicon) -> bool:
    return len(lexicon.words("sheet_labels").intersection(labels)) > 1


def _name_of(document: Document, given: str, lexicon: Lexicon) -> str:
    """ "Mira Vane", of "Mira Vane - Character Sheet" or "Stat block: Mira Vane"."""
    parts = TITLE_GAP.split(document.name)
    kept = [part for part in parts if lexicon.words("sheet_words").isdisjoint(name_key(part).split())]
    names = [part for part in kept if not (lexicon.is_topic(part) or name_key(part) in lexicon.types)]
    is_slug = document.file_name.islower() and name_key(document.name) == name_key(document.file_name)
    if names == parts and not (is_slug and given):
        return document.name
    return next(
        (name for name in (given, *names, document.file_name) if name and is_name(name, lexicon)), document.name
    )


def _has_own_labels(document: Document, root: Section, lexicon: Lexicon) -> bool:
    """Several of a sheet's stand in its header or its own sections, and the telling ones only once."""
    header = [f"{prop.label}: {prop.value}" for prop in document.properties]
    labels = Counter(label for line in lines_of(document.blocks) for label in _labels_in(line.text, lexicon))
    own = [*header, *(line.text for section in _own_sections(root, lexicon) for line in lines_of(section.blocks))]
    found = {label for text in own for label in _labels_in(text, lexicon)}
    return len(found) >= _FEWEST_LABELS and all(labels[label] <= 1 for label in _ONCE_EACH)


def _own_sections(section: Section, lexicon: Lexicon) -> Iterator[Section]:
    yield section
    title = set(name_key(section.title).split()) - lexicon.words("stopwords")
    for child in section.children:
        if _is_a_part(child.title, lexicon) or not title.isdisjoint(name_key(child.title).split()):
            yield from _own_sections(child, lexicon)


def _is_a_part(heading: str, lexicon: Lexicon) -> bool:
    if is_own_list(heading, lexicon) or not lexicon.words("stat_sections").isdisjoint(name_key(heading).split()):
        return True
    return is_aspect(heading, lexicon) and not listed_kind(heading, lexicon)


def _labels_in(text: str, lexicon: Lexicon) -> list[str]:
    """Those of a person, a spell or some numbers. The many spellings of the telling ones count as one."""
    key = name_key(labelled[1]) if (labelled := _LABELLED.fullmatch(text)) else ""
    if key in lexicon.words("sheet_labels") or key in _OF_A_SPELL:
        return [key]
    fields = fields_in(text, lexicon) if any(map(str.isdigit, text[:30])) else []
    return [field.role if field.role in _ONCE_EACH else field.label.lower() for field in fields]


def _other_things(section: Section, scorer: TitleScorer, owner: str) -> int:
    """How many of its headings name things, but for what it carries or can do."""
    children = [child for child in section.children if not _is_a_part(child.title, scorer.lexicon)]
    decisions = scorer.judge([child.as_title for child in children], Standing(owner=owner))
    return sum(why.answer for why in decisions) + sum(_other_things(child, scorer, owner) for child in children)
