"""Markdown as plain words and sentences."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

_MARKUP_SIGNS = b"[]*_`<&\\~=#{"
_CONTROLS_AND_MARKUP = bytes([*range(32), 127]) + _MARKUP_SIGNS
_PICTURE = re.compile(r"!\[[^][]*\]\([^()]*\)")
_WIKILINK = re.compile(r"\[\[(?:[^][|]*\|)?([^][]*)\]\]")
_WEB_LINK = re.compile(r"\[([^][]*)\]\((?:[^()]|\([^()]*\))*\)")
_FOOTNOTE = re.compile(r"^\[\^[^][\s]+\]:|\[\^[^][\s]+\]", re.M)
_STRUCK = re.compile(r" ?(?<!\\)~~(?=\S)[^~]+~~")
_TAG = re.compile(r"(?<!\\)</?(?:a|b|i|u|s|p|br|em|strong|sup|sub|span|div|small|mark|font|center)\b[^<>]*>", re.I)
# Each choice opens with its sign and then looks back, so that the search skips all other places at once.
_EMPHASIS = re.compile(
    r"\*(?<![\\*]\*)\*{1,2}|\*(?<![\w\\*]\*)(?=\S)|\*(?<=[^\s\\]\*)(?!\w)"
    r"|_(?<![\w\\]_)_{0,2}(?=[^\W_]|[\[\"“(])|_(?<=[^\s_\\]_)_{0,2}(?!\w)|~~|==(?=\S)|==(?<=\S==)|`(?<!\\`)`*"
)
_HEADING_MARK = re.compile(r"^#+ ", re.M)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
HTML_ENTITY = re.compile(r"&(?:\w+|#\d+|#x[0-9a-fA-F]+);")


def _unescaped(entity: re.Match[str]) -> str:
    from html import unescape

    return unescape(entity[0])


# Each pattern is tried, in this order, only on a text that holds its sign.
_MARKUP: tuple[tuple[str, re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = (
    ("[^", _FOOTNOTE, ""),
    ("![", _PICTURE, ""),
    ("](", _WEB_LINK, r"\1"),
    ("<", _TAG, lambda tag: " " if tag[0][1:3].lower() == "br" else ""),
    ("", _EMPHASIS, ""),
    ("# ", _HEADING_MARK, ""),
    ("\\", _ESCAPE, r"\1"),
    ("&", HTML_ENTITY, _unescaped),
    # What the author escaped must not turn into markup now that the escapes are gone.
    *((sign * 2, re.compile(rf"\{sign}+"), sign) for sign in "[{*"),
    ("](", re.compile(r"\]\("), "] ("),
)

_SENTENCE_END = re.compile(
    r"[.!?…。！？](?:(?<=[。！？])[。！？」』”]*\s*|[\"'”’»)]*\s+(?=[\"'“‘«„(¿¡]*[^\W_a-zà-öø-ÿа-я]))"
    r"|\.(?<=[a-z]{4}\.) +(?=[a-z])"  # those who type in haste start no sentence with a capital
)
# Where only full stops end sentences, a pattern that begins with one finds them several times as quickly.
_FULL_STOP = re.compile(r"\.(?:[\"')]*\s+(?=[\"'(]*[A-Z0-9])|(?<=[a-z]{4}\.) +(?=[a-z]))")
_PICTOGRAMS = r"[\s\u200d\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"
_DECORATION = re.compile(rf"^{_PICTOGRAMS}+|(?<!{_PICTOGRAMS}){_PICTOGRAMS}+$")
_ABBREVIATIONS = frozenset(
    "mr mrs ms dr prof st mt ft lt col gen capt cpt sgt cmdr adm rev fr sr jr no vs mk vol ca cf approx pg pp "  # noqa: SIM905
    "lvl hr incl excl misc dept prev resp evtl bspw bzw nr sig sra mme mlle".split()
)


def has_any(text: str, signs: bytes) -> bool:
    """Whether the text holds one of these ASCII signs. In a paragraph this is five times as quick as a pattern."""
    raw = text.encode("ascii", "ignore")
    return len(raw.translate(None, signs)) != len(raw)


def holds_any(text: str, *marks: str) -> bool:
    """For marks that open with a rare sign. Seeking that sign alone is thirty times as quick as seeking the mark."""
    for mark in marks:  # noqa: SIM110
        if mark[0] in text and mark in text:
            return True
    return False


@lru_cache(maxsize=1 << 13)  # several steps in turn ask about each line of a file
def plain(markdown: str) -> str:
    """The words that a reader sees, on one line. Those struck out are left out, unless there are no others."""
    if markdown.isalnum():
        return markdown
    text = "".join(_WIKILINK.split(markdown)) if "[" in markdown else markdown
    if text.isascii() and not has_any(text, _CONTROLS_AND_MARKUP) and "  " not in text:
        return text.strip()
    if has_any(text, _MARKUP_SIGNS):
        text = _without_markup(text)
    is_tidy = "  " not in text and text.isprintable()
    return text.strip() if is_tidy else " ".join(text.split())


def _without_markup(text: str) -> str:
    if "~~" in text and not is_struck(text):
        text = _STRUCK.sub("", text)
    for sign, pattern, replacement in _MARKUP:
        if sign in text:
            text = pattern.sub(replacement, text)
    return text


def is_struck(markdown: str) -> bool:
    """Whether all its words are struck out."""
    return "~~" in markdown and not any(map(str.isalnum, _STRUCK.sub("", markdown)))


def sentences(text: str) -> list[str]:
    """Splits plain text at sentence ends, but not in brackets, or after an initial or a title such as "Dr."."""
    found = []
    start = 0
    ends = _FULL_STOP if text.isascii() and "!" not in text and "?" not in text else _SENTENCE_END
    for end in ends.finditer(text):
        at, after = end.span()
        is_near_start = at - start <= 8
        if text[at] == ".":
            word = text[start if is_near_start else at - 8 : at].rpartition(" ")[2]
            if _takes_a_stop(word) or (is_near_start and word.isdecimal() and at - start == len(word)):
                continue
        if text.rfind("(", start, at) > text.rfind(")", start, after) and ")" in text[after : after + 60]:
            continue
        found.append(text[start:after].strip())
        start = after
    if rest := text[start:].strip():
        found.append(rest)
    return found


@lru_cache(maxsize=1 << 12)
def _takes_a_stop(word: str) -> bool:
    word = word.lstrip("(\"“'‘")
    is_initial = word[-1:].isalpha() and (len(word) == 1 or word[-2] == ".") and word != "I"
    return is_initial or word.lower() in _ABBREVIATIONS


def first_sentence(text: str) -> str:
    return next(iter(sentences(text)), "")


def places_of(words: str, text: str) -> list[int]:
    """Where they stand as whole words."""
    places, at = [], text.find(words) if words else -1
    while at >= 0:
        end = at + len(words)
        if not (words.isascii() and (text[at - 1 : at].isalnum() or text[end : end + 1].isalnum())):
            places.append(at)
        at = text.find(words, end)
    return places


def undecorated(title: str) -> str:
    """Without the emoji that stand before or after its words."""
    return title if title.isascii() else _DECORATION.sub("", title) or title


def with_capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def with_article(noun: str, capital: bool = False) -> str:
    article = "an" if re.match(r"[aeio]|u(?!ni|s|t)|heir|hon(?:o|est)|hour", noun.lower()) else "a"
    return f"{article.capitalize() if capital else article} {noun}"


def as_sentence(text: str) -> str:
    """With a capital and a full stop."""
    if text[-1:] == "." and text[0].isupper():
        return text
    text = with_capital(text)
    is_open = text[-1:].isalnum() or (text.endswith((")", '"', "”")) and text[-2:-1] not in ".!?…")
    return f"{text}." if is_open else text


def clip(text: str, limit: int) -> str:
    """At most `limit` characters, cut at a word and marked with an ellipsis."""
    if len(text) <= limit:
        return text
    cut = text[: limit - 1]
    return (cut.rpartition(" ")[0] or cut).rstrip(" ,;:-–—") + "…"


def count_of(number: int, noun: str, plural: str = "") -> str:
    """As in "1 chunk" and "1,200 chunks"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(phrases: list[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def and_more(number: int) -> str:
    """The tail of a list that was cut short, as in "Mira and 3 more"."""
    return f" and {number:,} more" if number > 0 else ""
