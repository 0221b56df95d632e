"""The kind that a text calls a thing in so many words: "the war god Orr", "Dun, which is a port city"."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from lorefold.decide.kinds.clues import kind_described
from lorefold.decide.kinds.features import Mention
from lorefold.decide.lexicon import Kind, Lexicon

_IS_A = re.compile(
    r"[*_]*(?:,? (?:which |who )?(?:is|was|(?:appears|seems|turns out) to be) (an? [^.]+)|, (an? [^,.]+(?:[,.]|$)))"
)
_NAME_ENDS = re.compile(r"[*_]*(?:$|[,.;:!?)]| (?:and|in|at|with|who|which|where|is|was) )")
_NOUN = re.compile(r" ([a-z]+)\b")
_NAMING = ("named", "called")
_LONGEST_PHRASE = 3  # words after the article
_UNTELLING = ("creature", "lore", "session", "map")  # "a dragon named Orm" is a character, and "a legend" anything

Said = tuple[Kind, str]  # a kind, and the words that showed it


def kind_called(mentions: Iterable[Mention], lexicon: Lexicon) -> Said | None:
    """What most of the defining phrases call it, and the words of one."""
    found = [said for each in mentions if (said := _before(each, lexicon) or _after(each, lexicon))]
    found = [(kind, words) for kind, words in found if kind.type not in _UNTELLING]
    return commonest(found, len(found) // 2 + 1)


def commonest(found: list[Said], least: float) -> Said | None:
    """The first of the type that is said most often, if that is often enough."""
    for type_id, count in Counter(kind.type for kind, _ in found).most_common(1):
        if count >= least:
            return next(said for said in found if said[0].type == type_id)
    return None


def _before(mention: Mention, lexicon: Lexicon) -> Said | None:
    words = mention.before.rstrip("*_").split()[-_LONGEST_PHRASE - 2 :]
    tie = words.pop() if words and words[-1] in (*_NAMING, "of") else ""
    kind = lexicon.word(words[-1]) if words and words[-1].isalpha() and words[-1].islower() else None
    if not kind or kind.plural or mention.after.startswith(("'", "’")):
        return None
    if tie == "of" and words[-1] not in lexicon.words("named_with_of"):
        return None
    if not tie and kind.type != "deity" and not _NAME_ENDS.match(mention.after):
        return None  # "the sword Mira gave us"
    for at in range(len(words) - 2, -1, -1):
        if words[at].lower() in (("the",) if not tie else lexicon.words("articles")):
            return lexicon.head(words[at + 1 :]) or kind, " ".join(words[at:])
        if not words[at].isalpha() or words[at] in lexicon.words("function_words"):
            break
    return None


def kind_after_name(before: str, after: str, lexicon: Lexicon) -> str:
    """ "family", in "the Vane family". `before` and `after` are the rest of the name's sentence."""
    noun = _NOUN.match(after) if before.lower().endswith("the ") else None
    return noun[1] if noun and noun[1] in lexicon.words("kinds_after_a_name") else ""


def _after(mention: Mention, lexicon: Lexicon) -> Said | None:
    if (noun := kind_after_name(mention.before, mention.after, lexicon)) and (kind := lexicon.word(noun)):
        return kind, noun
    found = _IS_A.match(mention.after)
    if not found:
        return None
    last = mention.before.rstrip("*_").lower().removesuffix("the ").split()[-1:]
    is_object = not lexicon.words("joiners").isdisjoint(last)  # "the reeve of Dun is a smith"
    is_object = is_object and not (found[2] and last != ["of"])  # but "born on Yule, a feast" tells of Yule
    if (is_object and not found[0].lstrip("*_, ").startswith("wh")) or (found[2] and mention.listed_with):
        return None
    phrase = found[1] or found[2]
    described = None if "'s " in phrase[:30] or "’s " in phrase[:30] else kind_described(phrase, [], lexicon)
    return (described[0], phrase[:40]) if described and described[1] else None
