"""Whether words put one thing in another, once it is known that the other is a place, and how wide each is."""

from __future__ import annotations

from enum import IntEnum
from itertools import takewhile

from lorefold.decide.identity import Thing
from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement, words_in
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.wording import has_verb, is_listed, phrases
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_MODIFIERS, _NEARBY, _A_PHRASE, _A_SENTENCE = 2, 3, 6, 22  # words
_OWNING = frozenset({"s", "his", "her", "its", "their"})


class Width(IntEnum):
    UNKNOWN = 0
    ROOM = 1
    BUILDING = 2
    GROUNDS = 3
    TOWN = 4
    LAND = 5
    COUNTRY = 6
    WORLD = 7


def width_of(thing: Thing, lexicon: Lexicon) -> Width:
    if thing.type != "location" and thing.type != "region":
        return Width.WORLD if thing.type == "plane" else Width.UNKNOWN
    kind = lexicon.for_language("en").word(thing.kind)
    if not (kind and kind.tag and kind.type == thing.type):
        kind = kind_of_name(thing.name, lexicon)
    tag = kind.tag if kind and kind.type == thing.type else ""
    if width := lexicon.table("widths").get(tag):
        return Width[width.upper()]
    return Width.LAND if thing.type == "region" else Width.BUILDING if tag else Width.UNKNOWN


def is_wider(place: Thing, thing: Thing, lexicon: Lexicon) -> bool:
    """Plainly so. A place of no known kind is likelier to hold an inn, and to lie in a town, than the reverse."""
    outer, inner = width_of(place, lexicon), width_of(thing, lexicon)
    if not outer:
        return Width.UNKNOWN < inner < Width.GROUNDS
    return outer > (inner or Width.GROUNDS)


def is_too_small(place: Thing, thing: Thing, lexicon: Lexicon) -> bool:
    """A town may lie in a fortress or a cave, and a kingdom on an island, but neither lies in an inn."""
    outer, inner = width_of(place, lexicon), width_of(thing, lexicon)
    if thing.type == "plane" and place.type == "location":
        return True
    if outer is Width.TOWN and inner > outer and name_key(place.name) in name_key(thing.name):
        return True  # the Duchy of Dun
    return bool(outer) and (outer < Width.GROUNDS < inner or outer <= Width.TOWN < Width.COUNTRY <= inner)


def is_own_place(statement: Statement, span: tuple[int, int], thing: Thing, place: Thing, topic: Topic) -> bool:
    """For the words of the place in one of the sentences that open the thing's own text."""
    lexicon, text = topic.lexicon, statement.text
    skipped = len(text) - len(statement.value)
    if span[0] < skipped or (statement.label and not _tells_of_it(statement.label, topic)):
        return False
    if statement.rank and ": " in text[: span[0]]:  # a label in the midst of a summary
        return False
    before, after = words_in(text[skipped : span[0]]), words_in(f"{text[span[1] :]} ")
    may_hold = thing.type not in PLACE_TYPES or is_wider(place, thing, lexicon)
    if not after and lexicon.words("articles").issuperset(before):  # a line of its own, at the top
        return may_hold and not (statement.previous or statement.heading or statement.label or statement.is_item)
    if topic.is_subject_of(statement) and not statement.label:
        if (predicate := _after_subject(before, topic)) is None:
            return False
        before = predicate
        defines = not lexicon.words("copulas").isdisjoint(before[:1])
        before = before[defines:]
    elif has_verb(before or after, lexicon) or topic.is_under_another(statement):
        return False
    else:
        is_first = not (statement.previous or statement.heading)
        opening = (before or after)[:_NEARBY]
        is_phrase = lexicon.words("articles").isdisjoint(opening[1:])  # unlike "Asks the party"
        defines = is_first or (is_phrase and _names_its_kind(opening, thing, lexicon))
        if thing.type not in PLACE_TYPES and before[:1] == ["in"] and len(after) > _NEARBY and not defines:
            return False  # "In Dun, sold all that he had"
    if len(before) > _A_SENTENCE or _is_displaced(before, thing, lexicon):
        return False
    if defines and may_hold and text[span[1] : span[1] + 1] in " '’" and _qualifies_it(before, after, thing, lexicon):
        return True
    return after[:1] != ["s"] and _leads_in(before, thing, place, lexicon, defines)


def is_named_for_its_place(thing: Thing, place: Thing, lexicon: Lexicon) -> bool:
    """As "Dun Arena" and "Reeve of Dun" are, and "Dun River" and "Mira Dun" are not."""
    name, other = name_key(thing.name), name_key(place.name)
    is_last = name.endswith(tuple(f" {joiner} {other}" for joiner in ("of", "in", "of the", "in the")))
    if thing.type not in PLACE_TYPES:
        is_bearer = thing.type in ("character", "faction") and bool(kind_of_name(thing.name, lexicon))
        return is_last and is_bearer and not Width.UNKNOWN < width_of(place, lexicon) < Width.GROUNDS
    is_built = Width.UNKNOWN < width_of(thing, lexicon) < Width.TOWN
    is_there = is_last or any(f" {each} " in f" {name}" for each in (other, other.rpartition(" of ")[2]))
    return is_there and is_built and (is_wider(place, thing, lexicon) or not width_of(place, lexicon))


def _tells_of_it(label: str, topic: Topic) -> bool:
    return is_listed(label, "calling_labels", topic.lexicon) or name_key(label) in map(name_key, topic.names)


def _after_subject(words: list[str], topic: Topic) -> list[str] | None:
    """From the verb on. None if the subject only belongs to the thing, as "Mira's sword" does."""
    lexicon = topic.lexicon
    verbs, copulas = phrases(lexicon, "placing_verbs"), lexicon.words("copulas")
    at = next((at for at, word in enumerate(words) if word in copulas or verbs.length_at(words, at)), 0)
    is_owned = not _OWNING.isdisjoint(set(words[:at]).difference(words_in(topic.names[0])))
    return None if is_owned else words[at:]


def _is_displaced(words: list[str], thing: Thing, lexicon: Lexicon) -> bool:
    """ "For" and "near" turn aside only what closely follows them: an inn near a ford in Dun is in Dun."""
    if thing.type not in PLACE_TYPES and not lexicon.words("fleeting_words").isdisjoint(words):
        return True
    far = set(words[:-_NEARBY]) - lexicon.words("passing_words")
    return not lexicon.words("displacing_words").isdisjoint((*far, *words[-_NEARBY:]))


def _has_placing_verb(words: list[str], lexicon: Lexicon) -> bool:
    """At the start, or after a word such as "now"."""
    verbs = phrases(lexicon, "placing_verbs")
    return bool(verbs.length_at(words) or (verbs.length_at(words, 1) and words[0] in lexicon.words("relative_words")))


def _qualifies_it(before: list[str], after: list[str], thing: Thing, lexicon: Lexicon) -> bool:
    """ "A Dun courier", "Dun's oldest graveyard", "one of Dun's guilds"."""
    small = lexicon.words("function_words")
    following = list(takewhile(lambda word: word not in small, after[: _NEARBY + 1]))
    if before[:2] == ["one", "of"] and len(before) < 4:
        return following[:1] == ["s"]
    if not (small - lexicon.words("articles")).isdisjoint(before) or len(before) > _NEARBY:
        return False
    is_one = len(before) == 1 and before[0] in lexicon.words("indefinite_articles")
    return bool(following) and (is_one or _names_its_kind(following, thing, lexicon))


def _leads_in(words: list[str], thing: Thing, place: Thing, lexicon: Lexicon, defines: bool) -> bool:
    """`words` run from the subject to the place. Unless they say what the thing is, they may only say where."""
    if is_too_small(place, thing, lexicon):
        return False
    is_place, joiners = thing.type in PLACE_TYPES, lexicon.words("name_joiners")
    at, is_part = _preposition_before(words, len(words), lexicon), False
    while at > 0 and words[at] in joiners and _is_a_part(words[:at], lexicon):
        at, is_part = _preposition_before(words, at - 1, lexicon), True
    if at < 0:  # "the capital of"
        return is_part and is_place and defines and not is_wider(thing, place, lexicon)
    defines = defines and (is_place or _names_its_kind(words[: min(at, _A_PHRASE)], thing, lexicon))
    is_based = at > 1 and words[at - 1] == "out" and words[at - 2] in lexicon.words("placing_verbs")
    if words[at] in lexicon.words("placing_prepositions") or is_based:
        is_at_once = at == 0 or (at - is_based <= _MODIFIERS and _has_placing_verb(words, lexicon))
        is_beside = words[at] == "on" and width_of(place, lexicon) in (Width.ROOM, Width.BUILDING, Width.TOWN)
        return (is_at_once or defines) and not is_beside
    is_office = words[at] in joiners and not is_place and _names_its_kind(words[at - 1 : at], thing, lexicon)
    return defines and is_office and not has_verb(words, lexicon)


def _names_its_kind(words: list[str], thing: Thing, lexicon: Lexicon) -> bool:
    kinds = (kind.type for kind in map(lexicon.word, words) if kind)
    return thing.type in kinds or (thing.type == "character" and not lexicon.words("titles").isdisjoint(words))


def _preposition_before(words: list[str], end: int, lexicon: Lexicon) -> int:
    """The place of the small word before "the old", or -1."""
    small = (lexicon.words("function_words") - lexicon.words("articles")) | lexicon.words("placing_prepositions")
    for at in reversed(range(max(end - _MODIFIERS - 2, 0), end)):
        if words[at] in small:
            return at
        if words[at] in lexicon.words("articles") and not (at and words[at - 1] in small):
            break
    return -1


def _is_a_part(words: list[str], lexicon: Lexicon) -> bool:
    """Whether they end as "the heart", "the old town" and "in the east" do."""
    if words[-1] in lexicon.words("bearings"):
        return "in" in words[-4:-1] and "the" in words[-3:-1]
    kind = lexicon.word(words[-1])
    return words[-1] in lexicon.words("part_nouns") or bool(kind and kind.type in PLACE_TYPES)
