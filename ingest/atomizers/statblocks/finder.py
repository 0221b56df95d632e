"""Finds where each stat block, spell and magic item starts, and what it is called."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_aspect, is_attribute, is_name
from lorefold.decide.things.scope import listed_kind, names_a_place
from lorefold.decide.things.titles import bare_name
from lorefold.ingest.atomizers.statblocks import magic
from lorefold.ingest.atomizers.statblocks.describe import is_rule
from lorefold.ingest.atomizers.statblocks.fields import (
    SINGLE_ROLES,
    TEXT_ROLES,
    Field,
    TypeLine,
    fields_in,
    is_scores,
    role_of_label,
    type_line,
)
from lorefold.ingest.atomizers.statblocks.lines import Line
from lorefold.ingest.atomizers.statblocks.one_liners import cairn_fields, split_notes, split_one_liner
from lorefold.ingest.atomizers.statblocks.systems import signs, system_of
from lorefold.ingest.document import Rule
from lorefold.world.names import name_key

RATED_NAME = re.compile(
    r"(.{1,80}?)[\s,(–—-]{1,9}(CR|CREATURE|Creature|NPC|(?<=\()Level) ([-–]?\d+(?:/\d)?)(?:\)| [-–—] [^()]+\))?"
)
TITLE_GAP = re.compile(r"\s[-–—|]\s|:\s")
TIER = re.compile(r"Tier (\S) \w+.{0,20}")
_NAME_FIELD = re.compile(r"Name: (.+)")
_VALUE = re.compile(r": \d")

_GAP = 3  # lines without a label that a run of fields may hold, such as wrapped values
_REACH = 40  # lines of flavour that may stand between a heading and its stat block


def heads_numbers(title: str, lexicon: Lexicon) -> bool:
    words = name_key(bare_name(title)).split()
    return not TITLE_GAP.search(title) and lexicon.words("stat_title_words").issuperset(words or ["-"])


@dataclass(slots=True)
class Found:
    """Lines `first` up to `after` are its fields. `name` is empty where the text gives it none."""

    system: str
    first: int
    after: int
    start: int
    name: str = ""
    is_named_above: bool = False  # its name has a line to itself, at `start`
    flavour: tuple[str, ...] = ()  # what a one-liner says besides its numbers
    type: str = ""  # "spell" or "item"; empty for a being


@dataclass(slots=True)
class Finder:
    lines: list[Line]
    lexicon: Lexicon
    among_beings: bool  # a title says that the document lists creatures or people
    _fields: dict[int, list[Field]] = field(default_factory=dict)
    headings: Counter[str] = field(init=False)

    def __post_init__(self) -> None:
        self.headings = Counter(line.text for line in self.lines if line.level)

    def find(self) -> list[Found]:
        found: list[Found] = []
        floor = judged = 0
        for at, line in enumerate(self.lines):
            if at < floor or not line.text:
                continue
            block = self._magic(at, floor)
            if block is None and signs(self.lexicon).search(line.text):
                block = self._one_liner(at, floor)
                if block is None and at >= judged and self.fields(at):
                    block, judged = self._being(at, floor)
            if block:
                found.append(block)
                floor = block.after
        return found

    def fields(self, at: int) -> list[Field]:
        if at not in self._fields:
            line = self.lines[at]
            bold = re.match(r"\*\*([^*]+)\*\*", line.markdown)
            found = [] if line.level else cairn_fields(line.text) or fields_in(line.text, self.lexicon, bool(bold))
            is_longer = found and bold and not line.is_bold and len(bold[1].strip(" :")) > len(found[0].label)
            if (is_longer and bold and not any(map(str.isdigit, bold[1]))) or self.is_section(at):
                found = []
            self._fields[at] = [Field("scores", "", line.text)] if is_scores(line.text, self.lexicon) else found
            self._fields[at] = self._fields[at] or self._field_in_two_lines(at)
        return self._fields[at]

    def _field_in_two_lines(self, at: int) -> list[Field]:
        """A web page's label may stand alone above its value. The label's own line then gives an empty number."""
        if self._role_above_value(at):
            return [Field("numbers", self.lines[at].text, "")]
        role = self._role_above_value(at - 1) if at else ""
        return [Field(role, self.lines[at - 1].text, self.lines[at].text)] if role else []

    def _role_above_value(self, at: int) -> str:
        line, below = self.lines[at], self.lines[at + 1 : at + 2]
        role = role_of_label(line.text.rstrip(":"), self.lexicon) if len(line.text) < 30 and not line.level else ""
        if role not in SINGLE_ROLES | TEXT_ROLES or not below or below[0].level:
            return ""
        value = below[0].text
        return role if 0 < len(value) < 120 and not role_of_label(value, self.lexicon) else ""

    def is_section(self, at: int) -> bool:
        text = self.lines[at].text
        return len(text) < 30 and name_key(text) in self.lexicon.words("stat_sections")

    def nature(self, at: int) -> TypeLine | None:
        """The size, type and alignment on a line. A home-made block may give the type alone."""
        line = self.lines[at]
        is_bare_type = not line.level and not line.is_bold and line.text.lower() in self.lexicon.words("creature_types")
        is_below_name = at > 0 and bool(self.lines[at - 1].level or self.lines[at - 1].is_bold)
        return TypeLine("", line.text, "") if is_bare_type and is_below_name else type_line(line.text, self.lexicon)

    def _being(self, at: int, floor: int) -> tuple[Found | None, int]:
        """The stat block around a line of hit points, if it is one, and where its run of fields ends."""
        first, after = self._run_start(at, floor), self._run_end(at)
        fields = [one for index in range(first, after) for one in self.fields(index)]
        if any(type_line(line.text, self.lexicon) for line in self.lines[max(floor, first - 2) : at]):
            fields.append(Field("type line", "", ""))
        if not (system := system_of(fields, self.among_beings)):
            return None, after
        block = Found(system, first, after, first)
        return block if self._name(block, floor) else None, after

    def _run_start(self, at: int, floor: int) -> int:
        first = at
        for index in range(at - 1, max(floor, at - _REACH) - 1, -1):
            if self.fields(index):
                first = index
            elif first - index > _GAP or self._is_title(index) or len(self.lines[index].text) > 160:
                break
        return first

    def _run_end(self, at: int) -> int:
        """A second armour class or set of hit points belongs to the next stat block."""
        after, gap = at + 1, 0
        seen = {one.role for one in self.fields(at)} & {"armor_class", "hit_points"}
        for index in range(at + 1, len(self.lines)):
            fields, line = self.fields(index), self.lines[index]
            if fields and fields[0].role in seen:
                break
            if fields:
                after, gap = index + 1, 0
                seen |= {one.role for one in fields} & {"armor_class", "hit_points"}
            elif line.text and not self.is_section(index):
                gap += 1
                is_prose = line.text.endswith(".") and len(line.text) > 60
                if gap > _GAP or is_prose or self._is_title(index) or type_line(line.text, self.lexicon):
                    break
        return after

    def _is_title(self, at: int) -> bool:
        line = self.lines[at]
        if self.is_section(at) or self.fields(at) or TIER.fullmatch(line.text):
            return False
        is_marked = line.level or (line.is_bold and not line.markdown.startswith("***") and len(line.text) < 70)
        return bool(is_marked or RATED_NAME.fullmatch(line.text)) and (
            bool(line.level) or not type_line(line.text, self.lexicon)
        )

    def _name(self, block: Found, floor: int) -> bool:
        """Looks upwards for its name. False if the numbers are those of something else, such as a door or a ship."""
        above = [at for at in range(block.first - 1, max(floor, block.first - _REACH) - 1, -1) if self.lines[at].text]
        title = next((at for at in above if self._is_title(at)), None)
        for at in above[: 3 if title is None else above.index(title)][:3]:
            if (given := _NAME_FIELD.fullmatch(self.lines[at].text)) and is_name(given[1], self.lexicon):
                block.start, block.name, block.is_named_above = at, given[1], True
                return True
        near = above[: 1 + bool(above and self.nature(above[0]))]
        is_title_near = title is not None and above.index(title) <= (
            4 if RATED_NAME.fullmatch(self.lines[title].text) else 1
        )
        if not is_title_near and (bare := self._bare_name(near or above, above)) is not None:
            title = bare
        if title is not None and not self.lines[title].level and above.index(title) > 6:
            title = None
        is_part = title is not None and self.headings[self.lines[title].text] > 1 and self.is_section(above[0])
        if title is None or is_part or self._is_no_name(self.lines[title].text, above.index(title)):
            own = [at for at in above[:4] if self.nature(at) or TIER.fullmatch(self.lines[at].text)]
            own = [at for at in own if title is None or at > title] or [at for at in near[:1] if self.is_section(at)]
            block.start = min(own, default=block.first)
            return True
        if name_key(self.lines[title].text.partition(":")[0]) in self.lexicon.words("vehicle_parts"):
            return False
        block.start, block.name, block.is_named_above = title, self.lines[title].text.rstrip(":"), True
        return above.index(title) <= 1 or not names_a_place(block.name, self.lexicon)

    def _bare_name(self, near: list[int], above: list[int]) -> int | None:
        """In text without markup, the name is the short line over the type line, or over a line or two of flavour."""
        for at in dict.fromkeys([*near[-1:], *above[:4]]):
            text = self.lines[at].text
            if self._is_title(at):
                return at
            if self.is_section(at) or self.fields(at) or TIER.fullmatch(text) or self.nature(at):
                continue
            label, gap, _ = text.replace(" | ", ": ").partition(": ")
            if gap and (is_attribute(label, self.lexicon) or _VALUE.search(text)):
                continue
            if is_name(text, self.lexicon, marked=len(near) == 2 and at == near[1]) and not text.endswith("."):
                return at
        return None

    def _is_no_name(self, title: str, distance: int) -> bool:
        """Right above a stat block in a bestiary, even "General" is a name."""
        if self.among_beings and distance <= 1 and self.lexicon.word(title):
            return False
        is_category = listed_kind(title, self.lexicon) is not None and len(title.split()) == 1
        return (
            is_category or title.endswith("!") or heads_numbers(title, self.lexicon) or is_aspect(title, self.lexicon)
        )

    def _one_liner(self, at: int, floor: int) -> Found | None:
        """A name and all its numbers on one line, or the name and a sentence on the line above."""
        line = self.lines[at]
        name, flavour, numbers = split_one_liner(line, self.lexicon)
        start = at
        if numbers and not name and at > floor:
            above = self.lines[at - 1]
            if not line.is_first and (": " in above.text or above.markdown.startswith("**")):
                name, flavour, _ = split_one_liner(above, self.lexicon, numbers_follow=True)
                start = at - 1
        numbers, notes = split_notes(numbers, self.lexicon)
        fields = cairn_fields(numbers) or fields_in(numbers, self.lexicon)
        is_all_numbers = start == at and any(map(str.isdigit, name)) and bool(self.fields(at))
        if not name or is_all_numbers or not (system := system_of(fields, self.among_beings)):
            return None
        told = [note for note in notes if not is_rule(note, self.lexicon)]
        self._fields[at] = [*fields, *(Field("numbers", "Notes", note) for note in notes if note not in told)]
        after = at + 1
        while after < len(self.lines) and not self.lines[after].is_first and self.fields(after):
            after += 1
        sort = type_line(f"{name}, unaligned", self.lexicon) if start == at and name[1:].islower() else None
        name = "" if sort and sort.size else name  # "Large monstrosity" is what it is, and not what it is called
        return Found(system, at, after, start, name, flavour=(flavour, "; ".join(told)))

    def _is_aside(self, at: int) -> bool:
        """A rule, or a line such as "Source: the Red Book", may stand between a title and what it heads."""
        line = self.lines[at]
        label, colon, _ = line.text.partition(": ")
        return isinstance(line.block, Rule) or bool(
            colon and not line.level and name_key(label) in ("source", "sources")
        )

    def _magic(self, at: int, floor: int) -> Found | None:
        line = self.lines[at]
        sort = magic.sort_of(line.text, self.lexicon) if len(line.text) < 140 and not line.level else ""
        above = (
            next((index for index in range(at - 1, floor - 1, -1) if not self._is_aside(index)), None) if sort else None
        )
        if not sort or (sort == "spell" and not any("asting" in below.text[:20] for below in self.lines[at : at + 5])):
            return None
        title = self.lines[above] if above is not None else None
        if above is None or title is None:
            return Found("dnd5e", at, at + 1, at, type=sort) if floor == 0 else None
        if not is_name(title.text, self.lexicon, marked=bool(title.level or title.is_bold)) or (
            is_aspect(title.text, self.lexicon) and not title.level
        ):
            return None
        return Found("dnd5e", at, at + 1, above, title.text, is_named_above=True, type=sort)
