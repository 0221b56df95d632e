"""Reads the lines of one creature's or person's stat block."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from lorefold.decide.things.labels import is_name
from lorefold.ingest.atomizers.statblocks.describe import is_rule
from lorefold.ingest.atomizers.statblocks.fields import SINGLE_ROLES, TEXT_ROLES, Field, paired_scores
from lorefold.ingest.atomizers.statblocks.finder import RATED_NAME, TIER, Finder, Found
from lorefold.ingest.atomizers.statblocks.lines import Line
from lorefold.ingest.atomizers.statblocks.wording import threat_of
from lorefold.ingest.document import ListItem, Rule, escape
from lorefold.ingest.stat_block import TRAITS, Ability, StatBlock
from lorefold.world.names import name_key
from lorefold.world.text import plain, sentences

_MARKED_ABILITY = re.compile(r"[*_]{1,3}([^*_]{2,90}?)(?:[.:][*_]{1,3}|[*_]{1,3}[.:])\s*")
_PLAIN_ABILITY = re.compile(r"([^.:()]{2,50}?(?: ?\([^()]{1,60}\)){0,2})(?:[.:] |(?<=\((?:Ex|Su|Sp)\)) )(?=\S)")
_LEVEL = re.compile(r"\b(?:level|lvl) (\d\d?)\b|\b(\d\d?)(?:st|nd|rd|th)[- ]level", re.I)
_ASCENDING = re.compile(r"-?\d+ ?\[(\d+)\]")
_AVERAGE = re.compile(r"\((\d+) ?hp\)", re.I)
_ATTACK_NAME = re.compile(
    r"(?:^|, | or | and |; |\| )(?:\[[^][]*\] |[\d+×x◆ ]*)([^\W\d][\w' -]{2,30}?)(?= ?[(+:]| \d|,|$)"
)
_TIER_RATINGS = {"1": "1", "2": "4", "3": "10", "4": "17"}


@dataclass(slots=True)
class CreatureBlock:
    """What the lines said. `end` is the first line that is no longer about it."""

    finder: Finder
    found: Found
    block: StatBlock = field(default_factory=StatBlock)
    flavour: list[Line] = field(default_factory=list)
    secrets: list[Line] = field(default_factory=list)  # within a public block; they fill none of its fields
    lore: list[Field] = field(default_factory=list)
    end: int = 0
    _section: str = TRAITS

    def read(self, limit: int) -> None:
        found = self.found
        found.name = self.take_rating(found.name)
        for at in range(found.start + bool(found.name), found.first):
            if not self._take_secret(at):
                self._read_above(at)
        fields: list[Field] = []
        self.end = found.first
        while self.end < limit and (self.end < found.after or self._continues(self.end)):
            if not self._take_secret(self.end):
                self._read_below(self.end, fields)
            self.end += 1
        # A heading with nothing under it yet belongs to what follows.
        while self.flavour and self.flavour[-1].level and self.flavour[-1] is self.finder.lines[self.end - 1]:
            self.flavour.pop()
            self.end -= 1
        for one in _with_joined_scores(fields):
            self._take(one)

    def take_rating(self, title: str) -> str:
        """The name in a title such as "Ash Hound CR 2", whose number is noted."""
        if rated := RATED_NAME.fullmatch(title):
            setattr(self.block, "challenge" if rated[2] == "CR" else "level", rated[3].replace("–", "-"))
        return rated[1] if rated else title

    def _take_secret(self, at: int) -> bool:
        lines = self.finder.lines
        if is_secret := lines[at].block.secret and not lines[self.found.first].block.secret:
            self.secrets.append(lines[at])
        return is_secret

    def _read_above(self, at: int) -> None:
        line = self.finder.lines[at]
        if self.finder.is_section(at) or isinstance(line.block, Rule) or self._take_nature(at):
            return
        if len(line.text) < 80 and (level := _LEVEL.search(line.text)):
            self.block.level = self.block.level or level[1] or level[2]
        self.flavour.append(line)

    def _take_nature(self, at: int) -> bool:
        line = self.finder.lines[at]
        if not self.block.kind and (typed := self.finder.nature(at)):
            self.block.size, self.block.kind, self.block.alignment = typed
        elif tier := TIER.fullmatch(line.text):
            self.block.threat = threat_of(_TIER_RATINGS.get(tier[1], ""))
            self.block.numbers.append(("Tier", escape(line.text[5:])))
        else:
            return False
        return True

    def _continues(self, at: int) -> bool:
        """Whether a line after the fields is still about this being."""
        lines, found = self.finder.lines, self.found
        line, title = lines[at], lines[found.start]
        if not found.is_named_above and found.name:
            return self._continues_one_liner(at)
        if self.finder.is_section(at):
            return not line.level or not title.level or line.level > title.level or self._has_abilities_below(at)
        if line.level:
            return found.is_named_above and 0 < title.level < line.level and not lines[found.first].is_quoted
        if lines[found.first].is_quoted:
            return line.is_quoted or not line.text or self._mentions_name(line)
        if not line.text or (title.level and found.is_named_above):
            return True
        if self._opens_flavour(at):
            return True
        if self._is_in_flavour(at):
            return self._mentions_name(line) or self._is_wrapped(at)
        return bool(self.finder.fields(at) or self._ability(line)) or self._is_rule(at) or self._mentions_name(line)

    def _opens_flavour(self, at: int) -> bool:
        """An unmarked line such as "Biography", over words about this being."""
        line, below = self.finder.lines[at], self.finder.lines[at + 1 : at + 2]
        is_label = not line.level and name_key(line.text) in self.finder.lexicon.words("stat_flavour_sections")
        return is_label and any(map(self._mentions_name, below))

    def _continues_one_liner(self, at: int) -> bool:
        line, own = self.finder.lines[at], self.finder.lines[self.found.first].block
        if isinstance(line.block, ListItem) and line.block is not own:
            return not isinstance(own, ListItem) or line.block.depth > own.depth
        return line.block is own

    def _has_abilities_below(self, at: int) -> bool:
        return any(self._ability(line) for line in self.finder.lines[at + 1 : at + 4])

    def _read_below(self, at: int, fields: list[Field]) -> None:
        line, abilities = self.finder.lines[at], self.block.abilities
        own = self.finder.fields(at)
        if isinstance(line.block, Rule) or (not line.text and not line.is_first) or self._opens_flavour(at):
            return
        if self.finder.is_section(at):
            self._section = line.text.rstrip(":").title()
        elif self._is_in_flavour(at) or self._opens_flavour(at - 1) or not line.text or line.level:
            self.flavour.append(line)
        elif own and (at < self.found.after or not self._is_wrapped(at)) and (own[0].label or not abilities):
            fields += own
        elif at < self.found.after and self._take_nature(at):
            return
        elif not self._is_wrapped(at) and (ability := self._ability(line)):
            abilities.append(ability)
        elif fields and not abilities and (at < self.found.after or self._is_wrapped(at)):
            if self._is_wrapped(at) or fields[-1].value.endswith(",") or not fields[-1].value:
                comma = "," if self.finder.lines[at - 1].text.endswith(",") else ""  # a field's value has lost it
                fields[-1] = fields[-1]._replace(value=f"{fields[-1].value.rstrip(',')}{comma} {line.text}".strip())
            else:
                fields.append(Field("numbers", "Also", line.text))
        elif self._is_rule(at):
            self._extend_ability(at)
        else:
            self.flavour.append(line)

    def _extend_ability(self, at: int) -> None:
        abilities = self.block.abilities
        if not abilities or abilities[-1].section != self._section:
            abilities.append(Ability("", "", self._section))
        joint = " " if self._is_wrapped(at) else "\n"
        text = f"{abilities[-1].text}{joint}{self.finder.lines[at].markdown}"
        abilities[-1] = abilities[-1]._replace(text=text.strip())

    def _is_in_flavour(self, at: int) -> bool:
        """Once flavour has begun below the numbers, all that follows is flavour."""
        last = self.flavour[-1] if self.flavour and at > self.found.after else None
        return last is not None and bool(last.text) and last is self._line_before(at)

    def _line_before(self, at: int) -> Line:
        lines = self.finder.lines
        return next(
            (lines[index] for index in range(at - 1, 0, -1) if not isinstance(lines[index].block, Rule)), lines[0]
        )

    def _is_wrapped(self, at: int) -> bool:
        """Whether the line only goes on with the sentence above it."""
        line, above = self.finder.lines[at], self.finder.lines[at - 1]
        if line.text[:1].islower() and not line.markdown.startswith(("*", "_")):
            return not self.finder.fields(at) and not isinstance(line.block, ListItem)
        is_open = (
            len(above.text) > 38 and not above.text.endswith((".", ")", "!", "?")) and not self.finder.fields(at - 1)
        )
        return not line.is_first and is_open and not line.markdown.startswith("**")

    def _is_rule(self, at: int) -> bool:
        line = self.finder.lines[at]
        if self._is_wrapped(at) or (not line.is_first and bool(self.block.abilities) and len(line.text) < 100):
            return True
        is_option = bool(self.block.abilities) and (isinstance(line.block, ListItem) or ":" in line.text[:24])
        rules = (sentence for sentence in sentences(line.text) if is_rule(sentence, self.finder.lexicon))
        return is_option or sum(map(len, rules)) > 0.6 * len(line.text)

    def _ability(self, line: Line) -> Ability | None:
        lexicon = self.finder.lexicon
        if marked := _MARKED_ABILITY.match(line.markdown):
            name, text = plain(marked[1]), line.markdown[marked.end() :]
            text = escape(plain(text)) if text.count("*") % 2 else text
        elif (bare := _PLAIN_ABILITY.match(line.text)) and is_name(bare[1].partition("(")[0].strip(), lexicon):
            name, text = bare[1], escape(line.text[bare.end() :])
        else:
            return None
        is_part = name[0].isdigit() or name_key(name.partition("(")[0]) in lexicon.words("ability_parts")
        return None if is_part else Ability(name, text, self._section)

    def _mentions_name(self, line: Line) -> bool:
        words = [
            word.removesuffix("s") for word in name_key(self.found.name.partition("(")[0]).split() if len(word) > 2
        ]
        return any(word in name_key(line.text) for word in words)

    def _take(self, one: Field) -> None:
        block, value = self.block, escape(one.value)
        if one.role == "lore":
            self.lore.append(one)
        elif one.role == "armor_class" and (ascending := _ASCENDING.match(one.value)) and not block.armor_class:
            block.armor_class = (
                f"{ascending[1]} (descending {one.value.partition('[')[0].strip()}){value[ascending.end() :]}"
            )
        elif one.role in TEXT_ROLES:
            value = f"{one.label} {value}" if one.label.lower() == "perception" else value
            setattr(block, one.role, "; ".join(filter(None, (getattr(block, one.role), value))))
        elif one.role in SINGLE_ROLES and not getattr(block, one.role):
            setattr(block, one.role, value)
        else:
            block.numbers.append((one.label or "Ability scores", value))
            self._learn_from(one)

    def _learn_from(self, one: Field) -> None:
        """What the fiction can use of a field that is otherwise a game number."""
        if one.label.lower() in ("hd", "hit dice"):
            self.block.threat = threat_of(one.value, per=2)
            if not self.block.hit_points and (average := _AVERAGE.search(one.value)):
                self.block.hit_points = average[1]
        elif one.role == "attacks":
            self.block.attacks += _ATTACK_NAME.findall(re.sub(r"\([^()]*\)", "(", one.value[:400]))


def _with_joined_scores(fields: list[Field]) -> list[Field]:
    joined: list[Field] = []
    for one in fields:
        if one.role != "scores":
            joined.append(one)
        elif joined and joined[-1].role == "scores":
            joined[-1] = Field("scores", "", f"{joined[-1].value} {one.label} {one.value}".replace("  ", " "))
        else:
            joined.append(Field("scores", "", f"{one.label} {one.value}".strip()))
    return [one._replace(value=paired_scores(one.value)) if one.role == "scores" else one for one in joined]
