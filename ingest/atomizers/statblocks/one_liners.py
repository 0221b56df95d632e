"""Old-school stat blocks, which fit on one line."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_name
from lorefold.ingest.atomizers.statblocks.fields import Field, fields_in
from lorefold.ingest.atomizers.statblocks.lines import Line
from lorefold.world.text import plain

_NUMBERS = re.compile(r"(?<![\w(])(?:(?:AC|HD|HP|Init|STR):? ?[-+\d½]|\d+ ?(?:HP|hp)\b(?=,| \d))")
_BOLD_NAME = re.compile(r"\*{2,3}([^*]{1,80})\*{2,3}")
_NAME_END = re.compile(r":\s|:$|\s[-–—]\s|\.\s")
_NOTE_START = re.compile(r"; (?![^(]{0,120}\))|(?<=[\d)])\. (?=[A-Z])")
_COUNT = re.compile(r"^(?:\d+d\d+|\d+)\s?[x×]?\s+|(?<!\s)\s*\((?:\d+d\d+|\d+)\)$|\s[x×]\d+$")
_TRAILING_LABEL = re.compile(r"(\d+) ?(HP|hp|Armou?r|STR|DEX|WIL|CHA)\b[,.]? ?")
_LEADING_LABEL = re.compile(r"(STR|DEX|WIL|CHA|Armou?r) (\d+)\b[,.]? ?")


def split_one_liner(line: Line, lexicon: Lexicon, numbers_follow: bool = False) -> tuple[str, str, str]:
    """The name, the flavour and the numbers of a line, each empty if it has none."""
    numbers = None if numbers_follow else _NUMBERS.search(line.text)
    if numbers is None and not numbers_follow:
        return "", "", ""
    opening = line.text[: numbers.start()] if numbers else line.text
    if opening.count("(") > opening.count(")"):
        return "", "", ""  # an aside within a sentence, which would not survive being cut
    if (bold := _BOLD_NAME.match(line.markdown)) and opening.startswith(plain(bold[1])):
        name, flavour = plain(bold[1]), opening[len(plain(bold[1])) :]
    else:
        name, flavour = [*_NAME_END.split(opening, maxsplit=1), ""][:2]
    name = _COUNT.sub("", name.strip(" :.,;-–—"))
    flavour = _COUNT.sub("", flavour.rstrip(" :")).strip(" :,;-–—").removeprefix(". ")
    is_named = is_name(name, lexicon, marked=True) and not _is_label(name, lexicon)
    return name if is_named else "", flavour, line.text[numbers.start() :] if numbers else ""


def split_notes(numbers: str, lexicon: Lexicon) -> tuple[str, list[str]]:
    """Parts "HD 4 AC 6; climbs walls; fears fire" into its numbers and the remarks after them."""
    first, *parts = _NOTE_START.split(numbers)
    notes = [part for part in parts if not fields_in(part, lexicon) and any(map(str.isalpha, part))]
    return "; ".join([first, *(part for part in parts if part not in notes)]), notes


def cairn_fields(text: str) -> list[Field]:
    """Reads "4 HP, 1 Armor, 8 STR, 11 DEX, 14 WIL, dagger (d6)", where a number may stand before its label."""
    fields, at = [], 0
    while part := _TRAILING_LABEL.match(text, at) or _LEADING_LABEL.match(text, at):
        value, label = part.groups() if part[1].isdecimal() else reversed(part.groups())
        fields.append(Field("hit_points" if label.upper() == "HP" else "numbers", label, value))
        at = part.end()
    if len(fields) < 2 or not any(field.role == "hit_points" for field in fields):
        return []
    return [*fields, Field("attacks", "Attacks", text[at:])] if text[at:].strip() else fields


def _is_label(name: str, lexicon: Lexicon) -> bool:
    return name.lower() in lexicon.words("stat_sections")
