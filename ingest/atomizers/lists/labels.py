"""Finds the name in one line of a list."""

from __future__ import annotations

import re
from typing import NamedTuple

from lorefold.decide.decision import Decision
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import ORNAMENTS, is_attribute, is_name
from lorefold.mappers.refs import Ref, refs_in
from lorefold.world.names import name_key, words_of
from lorefold.world.text import plain

_LINK = r"\[\[[^][]{1,300}\]\]"
_MARKED = re.compile(rf"(\*{{1,3}}|_{{1,3}})(?=\S)(.{{1,160}}?)\1(?![*_])|({_LINK}|\[[^][]{{1,120}}\]\([^()]*\))")
_SEPARATOR = re.compile(r"\s\\?(?:-{1,3}|=|->|=>|→|\|)\s|\s?[–—]\s|—|:\s|:$|：|\t|(?<=\w)- (?!and |or )")
_LEADING_SEPARATOR = re.compile(r"\s*(?:\\?-{1,3}(?=\s)|[–—:：.,=|])?\s*")
_LEADING_ASIDE = re.compile(r"\s*[*_]?\(([^()]{1,80})\)[*_]?")
_TRAILING_ASIDE = re.compile(r"(?<=\S)\s?[(\[]([^()\[\]]{1,80})[)\]]$")
_TRAILING_TAGS = re.compile(r"(?<=\S) \[(.{1,80}\] ?\[.{1,80})\]$")
_DANGLING = re.compile(r"(?<=\w) ?[-–—]$")
_INNER_ASIDE = re.compile(r"([^()\n]{3,60}\([^()]{1,80}\)) (\w)")
_PROTECTED = re.compile(rf"{_LINK}|\([^()]{{0,120}}\)|\[(?:[^][]|\[[^][]{{0,40}}\]){{0,120}}\]")
_COUNTER = re.compile(r"(?:\(?\d{1,3}[.):]|\([IVX]{1,5}\)|[IVX]{1,5}[.):]|\[[ xX]\]|(?:\d{1,3} )?[-–—·])\s+(?=\S)")
_SHOUTED_COUNTER = re.compile(r"[IVX]{1,5} (?=[A-Z]{2,} [A-Z ]+$)")
_OPENING_ADVERB = re.compile(r"\w{2,}(?:ate|ous|ing|ful|ent|ant|ed|ual|ical)ly, ")
_OPENING_PHRASE = re.compile(  # "In Dun, the party ..."
    r"(?:In|At|On|From|Near|Under|With|[A-Z][a-z]*ed (?:by|in|at|to|from)) [^,]+, [a-z]"
)
_QUOTED = re.compile(r'["“][^"“”]+["”]')


class Label(NamedTuple):
    """`name` and `aside` are plain; `text` is the Markdown that follows them. `marked` is true of bold and links."""

    name: str
    aside: str = ""
    text: str = ""
    written: str = ""
    marked: bool = False
    ref: Ref | None = None
    why: Decision[bool] | None = None  # it names a thing


def label_of(line: str, lexicon: Lexicon) -> Label | None:
    """The name that a line opens with, if it has one: `**Name** text`, `Name - text`, `Name (aside), text`, `Name`."""
    line = _without_counter(line.strip())
    if marked := _MARKED.match(line):
        return _marked_label(marked, line, lexicon)
    first, _, below = line.partition("\n")
    masked = _PROTECTED.sub(lambda part: "x" * len(part[0]), first[:200])
    cut = _SEPARATOR.search(masked)
    if cut and (label := _named(first[: cut.start()], line[cut.end() :], lexicon)):
        return label
    if first.endswith((",", ";")) and below[:1].islower():
        return None  # a sentence that runs over the line's end
    if _OPENING_PHRASE.match(masked) or _OPENING_ADVERB.match(masked):
        return None
    if len(first) < 200 and (label := _named(first, below, lexicon)):
        return label
    return _before_pause(line, masked, lexicon)


def whole_name(written: str) -> Label:
    """A cell or heading that is known to be a name, less any aside: "Orrow (god)", "Hesk, goddess of the hearth"."""
    refs = refs_in(written) if "[[" in written else []
    whole = _without_counter(ORNAMENTS.sub("", plain(written)) or plain(written))
    name, aside = whole[1:-1] if _QUOTED.fullmatch(whole) else whole, ""
    name = _DANGLING.sub("", name)
    if bracket := _TRAILING_TAGS.search(name) or _TRAILING_ASIDE.search(name):
        name, aside = name[: bracket.start()], bracket[1].replace("] [", "; ")
        name = name[1:-1] if _QUOTED.fullmatch(name) else name
    before, comma, after = name.partition(", ")
    is_phrase = " " in after and after[0].islower() and not after.startswith(("and ", "or "))
    is_tail = is_phrase or after[:1] in "+0123456789" or ", _" in written or ", *" in written
    if comma and is_tail and before.count("(") == before.count(")"):
        name, aside = before, "; ".join(filter(None, (after, aside)))
    ref = (
        refs[0]
        if len(refs) == 1 and name_key(refs[0].words) in (name_key(name), name_key(whole), name_key(plain(written)))
        else None
    )
    return Label(name.strip(), aside, "", whole, ref=ref)


def without_role(label: Label) -> Label:
    """What follows the dash in "Mira Vane (Mim) - the reeve" is an aside too."""
    name, dash, role = label.name.partition(" - ")
    if not dash or label.aside or any(map(str.isdigit, name)):
        return label
    inner = whole_name(name)
    return label._replace(name=inner.name, aside="; ".join(filter(None, (inner.aside, role))))


def unwrapped(cell: str, lexicon: Lexicon) -> str:
    """A name that wraps in its cell, on one line. A line that describes the name above it stays a line of its own."""
    name, *below = [line.strip() for line in cell.split("\n")]
    for at, line in enumerate(below):
        kind = lexicon.word(plain(line))
        is_role = kind is not None and " " in name and (kind.type == "character" or line.islower())
        is_set_off = _MARKED.fullmatch(name) or _MARKED.fullmatch(line) or line.endswith(".") or name.endswith(":")
        if not line or is_role or is_set_off or not is_name(whole_name(f"{name} {line}").name, lexicon):
            return "\n".join([name, *below[at:]])
        name += line if name.endswith("-") else f" {line}"
    return name


def _marked_label(marked: re.Match[str], line: str, lexicon: Lexicon) -> Label | None:
    written, after = marked[2] or marked[3], line[marked.end() :]
    if after[:1].isalnum() and not written.rstrip().endswith((":", ".")):
        return None
    if not after.strip() and (cut := _SEPARATOR.search(_PROTECTED.sub(lambda part: "x" * len(part[0]), written))):
        written, after = written[: cut.start()], written[cut.end() :]
    label = without_role(whole_name(written.rstrip(" :.-–—\\")))
    if not is_name(label.name, lexicon, marked=True):
        return None
    if aside := _LEADING_ASIDE.match(after):
        label, after = label._replace(aside=plain(aside[1])), after[aside.end() :]
    separator = _LEADING_SEPARATOR.match(after)
    text = after[separator.end() if separator else 0 :]
    # In "**Mira** is the reeve" the name is the sentence's subject, and stays in it.
    runs_on = (text[:1].islower() and after[:1] == " " and after.lstrip() == text) or text[:1] in ("'", "’")
    is_subject = runs_on and not written.rstrip().endswith((":", ".", "-", "–", "—"))
    return label._replace(text=line if is_subject else text, marked=True)


def _before_pause(line: str, masked: str, lexicon: Lexicon) -> Label | None:
    """The name in "Mira Vane, the reeve" or "Mira Vane (40) runs the mill". "However, ..." has none."""
    opener = name_key(line[:20]).partition(" ")[0]
    if opener in lexicon.words("sentence_openers") or opener in lexicon.words("lead_ins"):
        return None
    comma = masked.find(", ")
    if comma > 0 and (label := _named(line[:comma], line[comma + 2 :], lexicon)):
        return label
    aside = _INNER_ASIDE.match(line)
    if aside is None or is_attribute(aside[1], lexicon):
        return None
    return _named(aside[1], line if aside[2].islower() else line[aside.start(2) :], lexicon)


def _named(written: str, text: str, lexicon: Lexicon) -> Label | None:
    label = whole_name(written)
    if not label.name or not is_name(label.name, lexicon) or (label.name.endswith((".", "!")) and text):
        return None
    ends_in_initial = len(words_of(label.name)[-1]) <= 2
    return label._replace(name=label.name if ends_in_initial else label.name.removesuffix("."), text=text.strip())


def _without_counter(text: str) -> str:
    counter = _COUNTER.match(text) or _SHOUTED_COUNTER.match(text)
    return text[counter.end() :] if counter else text
