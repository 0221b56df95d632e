"""A chunk's tags, and the one word that its file name recalls it by."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from lorefold.decide.decision import Hint
from lorefold.decide.lexicon import Lexicon
from lorefold.world.chunk import FieldValue
from lorefold.world.names import name_key, tag_of
from lorefold.world.templates.template import Template

PLAYER_CHARACTER = "player-character"
_LONGEST_TAG = 40


def kind_tags(named: list[str], fields: Mapping[str, FieldValue], template: Template, lexicon: Lexicon) -> list[str]:
    """What kind of thing it is, best first: its occupation, then the kinds that the evidence named."""
    tags = list(named)
    if occupation := name_key(str(fields.get("occupation", "")).split("/")[0].split(",")[0].split("(")[0]).split():
        trade = occupation[: lexicon.head_end(occupation)]
        kind = lexicon.head(trade)
        if kind and kind.type == template.id and kind.tag:
            tags.insert(0, kind.tag)
        elif trade[-1].isalpha() and len(trade) <= 2:
            tags.append(trade[-1])
    if template.id == "creature" and (creature_type := str(fields.get("creatureType", "")).split()):
        tags.append(tag_of(creature_type[0]))
    return list(dict.fromkeys(filter(None, tags)))


def is_played(hints: list[Hint], lexicon: Lexicon) -> bool:
    """Whether it is tagged or filed as a player's own. What lies deeper than such a folder is seldom one."""
    said = [hint for hint in hints if hint.basis in ("declared", "tag", "list")]
    said += [hint for hint in hints if hint.basis == "folder"][-1:]
    return any(name_key(hint.words).lstrip("0123456789 ") in lexicon.words("played_characters") for hint in said)


def recall_tags(kinds: list[str], others: list[str], template: Template) -> list[str]:
    """Single words to try in turn; the later ones tell namesakes apart."""
    words = [*(tag.rpartition("-")[2] for tag in kinds), template.tag, *(tag for tag in others if tag.isalpha())]
    return list(dict.fromkeys(words))[:5]


def author_tags(written: list[str], lexicon: Lexicon) -> list[str]:
    """The author's own tags, with plurals and synonyms folded, less those that only name a type or a note's state."""
    return list(dict.fromkeys([tag for each in written if (tag := _author_tag(each, lexicon))]))


@lru_cache(maxsize=1 << 12)
def _author_tag(written: str, lexicon: Lexicon) -> str:
    parts = [part for part in written.lstrip("#").split("/") if part.strip()]
    if not parts or any(name_key(part) in lexicon.words("housekeeping_tags") for part in parts):
        return ""
    kind = lexicon.word(parts[-1])
    tag = kind.tag if kind else tag_of(parts[-1])
    return tag if len(tag) <= _LONGEST_TAG else ""


def topic_tag(topic: str, lexicon: Lexicon) -> str:
    """The recall tag of a lore cluster: `history` for the past, `state` for the present, else the topic's own word."""
    key = name_key(topic)
    words = key.split()
    for tag, name in (("state", "present_topics"), ("history", "past_topics")):
        if key in lexicon.words(name) or any(word in lexicon.words(name) for word in words):
            return tag
    return key if len(words) == 1 and key.isalpha() else "lore"
