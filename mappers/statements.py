"""Passages as plain sentences, from which a summary and key facts are chosen."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from lorefold.decide.hearsay import Hedge, hedge_of, may_hedge
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER, Statement
from lorefold.decide.sentences.wording import is_listed
from lorefold.world.chunk import Passage
from lorefold.world.names import name_key
from lorefold.world.text import is_struck, plain, sentences, undecorated

_CODE = re.compile(r"```.*?```", re.S)
_ITEM_START = re.compile(r"^([ ]*)(?:-|\d+[.)]) (?:\[.\] )?", re.M)
_LABEL = re.compile(r"([^\W\d_][\w '’()/&;-]{0,30}?) ?::? ")
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?")
_RUN_IN_HEADING = re.compile(  # "**Age.** They live long" and "**The first year** The wells failed"
    r"^\*{2,3}([^*.]{1,30})(?:\.\*{2,3}|\*{2,3}\.)(?= +\w)"
    r"|^\*\*([^*]+)(?<![.:!?])\*\*(?= +(?:The|An?|In|For|From|When|After|This|It|He|She|They) )"
)
_LINKS_ONLY = re.compile(r"(?:[\W_]*?(?:\[\[[^][]*\]\]|\[[^][]*\]\([^()]*\))(?: ?\([^()]*\)| and\b)?)++[\W_]*")
_POINTER = re.compile(
    r"(?:[^\s:\[]+ ){0,12}\W{0,2}(?:\[(?:here|link|this[^][]*)\]\([^()]*\)|\[\[[^][|]*\|here\]\])\W*", re.I
)  # "Her sheet is [here]"
_FILED_LINK = re.compile(r"(\[\[[^][|]*\|)([^\W\d_]+) - (?=[^\W\d_])")
_RUNS_ON = re.compile(r"(?:,| (?:the|a|an|of|and|or|to|in|at|by|with|from|for|is|was|as))$")
_SPACED_LINKS = re.compile(r"^\[\[[^][]*\]\](?:\n\n\[\[[^][]*\]\])+$", re.M)
_CITATION = re.compile(  # where to look, which says nothing of the thing
    r" ?\((?:(?:see|cf\.|source:) [^()]{1,80}|sources?|link|edited|pictured[^()]{0,20}|p(?:age|g?\.?) ?\d+)\)"
    r"|(?:^|(?<=\. ))(?:For [^.]{3,80}, see|See(?: also)?:?) (?-i:[A-Z])[^.]{1,80}(?:\.|$)",
    re.I,
)
_SECTION_CITED = re.compile(r" \(\[\[[^][|]*\|[^][]*\d \([^][]*\)\]\]\)")  # a link that reads "Session 3 (The Weir)"
_SECOND_ARTICLE = re.compile(r"\b[Tt]he (?=\[\[[^][|]*\|The )")  # "in the [[The Weir]]"
_SHORT_ITEM = 40
_WRAPPED_LINE = 50


class _Line(NamedTuple):
    text: str
    is_item: bool = False
    depth: int = 0
    is_quoted: bool = False
    parent: str = ""  # the bullet above it, where that is only a heading


def statements_of(passages: list[Passage], lexicon: Lexicon) -> list[Statement]:
    return list(each_statement(passages, lexicon))


def each_statement(passages: Iterable[Passage], lexicon: Lexicon) -> Iterator[Statement]:
    """For a caller that may need only the first few."""
    for passage in passages:
        yield from _passage_statements(passage, lexicon)


def _passage_statements(passage: Passage, lexicon: Lexicon) -> Iterator[Statement]:
    heading = passage.section.rpartition(SECTION_JOINER)[2]
    doubt = _doubt_of(passage.section, lexicon) if heading else None
    previous, outside = None, heading
    for line in _lines_of(passage):
        if not line.is_quoted and heading != outside:  # a heading in a box ends with it
            heading, previous = outside, None
        text = _FILED_LINK.sub(partial(_unfiled, lexicon), line.text) if " - " in line.text else line.text
        text = _SECTION_CITED.sub("", text) if "]])" in text else text
        text = _SECOND_ARTICLE.sub("", text) if "|The " in text else text
        words = "" if is_struck(text) else plain(text).rstrip(",; ")
        words = _uncited(words) if "(" in words or "ee " in words else words
        words = undecorated(words) if words and not words[0].isalnum() else words
        # At the very top, a line in bold is as often a caption: "**Goddess of the hearth**".
        is_caption = not (heading or previous) and (" " in words or words.isupper()) and words[-1] != ":"
        is_caption = is_caption and not lexicon.is_topic(words)
        if not (line.is_item or is_caption) and _is_heading(line.text, words):
            heading, previous = words.rstrip(": "), None
            outside = outside if line.is_quoted else heading
            continue
        label = _label_of(words) if ": " in words[:36] else ""
        is_described = heading != outside and is_listed(heading, "lead_topics", lexicon)  # in a box of that title
        is_speech = (line.is_quoted and not (label or is_described)) or words.startswith(('"', "“"))
        is_links = "[" in line.text and bool(_LINKS_ONLY.fullmatch(line.text) or _POINTER.fullmatch(line.text))
        is_doubtful = may_hedge(words, lexicon)
        if previous and line.depth > previous.depth:
            previous.has_children = True
        for rank, sentence in enumerate(sentences(words)):
            hedge = (is_doubtful and hedge_of(sentence, lexicon)) or doubt
            previous = Statement(
                sentence,
                passage,
                rank,
                line.is_item,
                label,
                is_speech,
                hedge,
                line.depth,
                is_links,
                line.parent or heading,
                previous,
            )
            yield previous


def _uncited(words: str) -> str:
    """A label whose value is only a pointer keeps it, or it would head the lines below."""
    left = _CITATION.sub("", words)
    if left == words or left.endswith(":"):
        return words
    return left[:-1] if left.endswith("..") and not left.endswith("...") else left


def _unfiled(lexicon: Lexicon, link: re.Match[str]) -> str:
    """A link to the file "NPC - Mira Vane" reads as "Mira Vane"."""
    kind = lexicon.word(link[2])
    return link[1] if kind and not kind.plural and kind.type not in ("session", "map") else link[0]


@lru_cache(maxsize=1 << 10)
def _doubt_of(section: str, lexicon: Lexicon) -> Hedge | None:
    """All that stands under a heading such as "Rumours" or "Local legends" is hearsay."""
    heading = section.rpartition(SECTION_JOINER)[2]
    kind = lexicon.category(heading)
    words = name_key(heading).split()
    if not (kind and kind.plural and kind.type == "lore") or lexicon.words("fact_topics").intersection(words):
        return None
    told = {found.tag for word in words if (found := lexicon.word(word))}
    level = "rumor" if "rumor" in told else "myth" if told & {"myth", "legend"} else ""
    return Hedge("hearsay", f'listed under "{heading}"', level) if level else None


def _lines_of(passage: Passage) -> Iterator[_Line]:
    """Tables, code, pictures and strips of badges hold no sentences."""
    text = _CODE.sub("", passage.text) if "```" in passage.text else passage.text
    above = ""
    for block in (_SPACED_LINKS.sub(_as_list, text) if "]]\n\n[[" in text else text).split("\n\n"):
        block = block.strip("\n")
        if is_quoted := block.startswith("> "):
            block = block[2:].replace("\n> ", "\n")
        if not block or block.startswith(("| ", "![")):
            continue
        if passage.section and not above and block[0] == "[" and "\n" in block and _LINKS_ONLY.fullmatch(block):
            block = "- " + block.replace("\n", "\n- ")
        is_list = not block[0].isalpha() and bool(_ITEM_START.match(block))
        for line in _items(block, above, passage) if is_list else map(_Line, _lines(block)):
            if "|" not in line.text or " | " not in line.text:
                labelled = _RUN_IN_HEADING.sub(r"\1\2:", line.text) if line.text[:2] == "**" else line.text
                yield _Line(labelled, line.is_item, line.depth, is_quoted, line.parent)
        above = block.rpartition("\n")[2]


def _as_list(links: re.Match[str]) -> str:
    return "- " + links[0].replace("\n\n", "\n- ")


def _is_heading(line: str, words: str) -> bool:
    """A line in bold, or a few words and a colon. A whole sentence or a labelled value is none."""
    if words[-1:] == ":":
        return words.count(" ") < 4
    return line[:2] == "**" and bool(_BOLD_LINE.fullmatch(line)) and words[-1:] not in ".!" and ": " not in words


def _label_of(words: str) -> str:
    found = _LABEL.match(words)
    return found[1] if found and found[1].count(" ") < 4 and ("(" in found[1]) == (")" in found[1]) else ""


def _items(block: str, above: str, passage: Passage) -> list[_Line]:
    """Each bullet. A few words a bullet under a title make one statement: "Allies: Mira; Theron"."""
    parts = _ITEM_START.split(block)
    items = [(len(indent), text.strip()) for indent, text in zip(parts[1::2], parts[2::2], strict=True)]
    words = [plain(text) for _, text in items if not is_struck(text)]
    lead_in = plain(above)
    is_headed = _is_heading(above, lead_in)
    is_led_in = lead_in.endswith(":") and not is_headed
    title = (
        lead_in.rstrip(": ") if is_headed or is_led_in else passage.section.rpartition(SECTION_JOINER)[2] * (not above)
    )
    is_terse = all(len(item) < _SHORT_ITEM and ":" not in item and item[-1:] not in ".!?" for item in words)
    if title and words and is_terse and len(items) <= 8 and not any(depth for depth, _ in items):
        return [_Line(f"{title}: {'; '.join(words)}", is_item=True)]
    lines, parent = [], ""
    for depth, text in items:
        if not depth:
            parent = plain(text).rstrip(": ") if "[[" not in text and _is_heading(text, plain(text)) else ""
        level = max(depth - 2, 0) if parent else depth + is_led_in
        lines += [_Line(line, True, level, parent=parent) for line in _lines(text) if depth or not parent]
    return lines


def _lines(block: str) -> list[str]:
    """Each line stands for itself, unless the text was wrapped at a margin."""
    if "\n" not in block:
        return [block]
    lines = [line.strip() for line in block.split("\n")]
    said = [plain(line) for line in lines]
    is_long = [len(words) >= _WRAPPED_LINE and words[-1] not in ".!?:" for words in said]
    is_wrapped = not said[0][:1].islower() and any(
        long and words[:1].islower() for long, words in zip(is_long, said[1:], strict=False)
    )
    is_wrapped |= (
        said[0][:1].isupper() and said[-1][-1:] == "." and said[1][:1].islower() and said[0][-1:] not in ".!?:"
    )
    units = lines[:1]
    for at in range(1, len(lines)):
        runs_on = _RUNS_ON.search(said[at - 1][-6:]) or (is_wrapped and (is_long[at - 1] or said[at][:1].islower()))
        if runs_on and (not _label_of(said[at]) or (said[at][0].islower() and said[0][:1].isupper())):
            units[-1] += f" {lines[at]}"
        else:
            units.append(lines[at])
    return units
