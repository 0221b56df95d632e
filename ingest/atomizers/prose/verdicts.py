"""Decides whether a name is a thing of the world, by the weight of the evidence."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from lorefold.decide.kinds.clues import session_number
from lorefold.decide.lexicon import Kind
from lorefold.ingest.atomizers.prose.kinds import is_one_of_many, kind_guessed, kind_in, kind_shown
from lorefold.ingest.atomizers.prose.lines import is_recap
from lorefold.ingest.atomizers.prose.name_groups import Name, NameGroups
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.world.chunk import PLACE_TYPES

ACCEPTED = 2.5
DOUBTED = 2.0


class Verdict(NamedTuple):
    score: float
    kind: Kind
    is_guess: bool  # nothing but the name's shape gave its type


class MentionScorer:
    """`lower_case` counts the words that the text also writes without a capital, and `players` are not characters."""

    def __init__(self, roster: NameGroups, lower_case: Counter[str], players: set[str]) -> None:
        self.roster = roster
        self.lower_case = lower_case
        unknown = [seen for seen in roster.sightings if not roster.name_of(seen).known]
        self.players = players | {seen.key for seen in unknown if _is_player(seen)}
        self._asides = {seen for seen in unknown if _is_beside_the_point(seen)}
        for first, second in pairwise(roster.sightings):
            # "Like X from Y" compares with both.
            if (
                first.line is second.line
                and first.around.led_by("comparisons")
                and second.span.start - first.span.end < 3
            ):
                self._asides.add(second)

    def verdicts(self) -> dict[Name, Verdict]:
        names = [name for name in self.roster.names if name.sightings]
        kinds = {name: kind for name in names if (kind := kind_shown(name))}
        for name, companions in self._companions().items():
            shared = Counter(kinds[other].type for other in companions if other in kinds).most_common(1)
            if name not in kinds and shared:
                kinds[name] = Kind(shared[0][0])
        bare = Counter(kind.type for name, kind in kinds.items() if len(name.parts) == 1)
        usual = "location" if sum(bare[place] for place in PLACE_TYPES) > 2 * bare["character"] + 1 else "character"
        return {
            name: Verdict(
                self._score(name, name in kinds), kinds.get(name) or kind_guessed(name, usual), name not in kinds
            )
            for name in names
        }

    def _companions(self) -> dict[Name, list[Name]]:
        """Names in one list, as in "Mira, Theron and Odile", are of one type."""
        lists: list[list[Name]] = [[]]
        for first, second in pairwise(self.roster.sightings):
            gap = [token.key for token in first.line.tokens[first.span.end : second.span.start]]
            links = first.line.words.lexicon.words("conjunctions") | {","}
            if first.line is second.line and gap and links.issuperset(gap):
                lists[-1] += [self.roster.name_of(first), self.roster.name_of(second)]
            elif lists[-1]:
                lists.append([])
        companions: dict[Name, list[Name]] = defaultdict(list)
        for members in lists:
            for name in members:
                companions[name] += members[:20]
        return companions

    def _score(self, name: Name, is_typed: bool) -> float:
        if name.known:
            return ACCEPTED
        seen = [sighting for sighting in name.sightings if sighting not in self._asides]
        own = next((sighting for sighting in seen if sighting.key == name.key), None)
        if own is None or self._is_ruled_out(name):
            return 0.0
        sure = sum(sighting.is_sure for sighting in seen)
        is_named = any(s.around.led_by("naming_words") or _is_marked(s) for s in seen)
        evidence = [
            self._shape(name, own, seen, sure),
            min(2.0, 0.5 + 0.5 * sure) * bool(sure),
            min(1.5, max((cue.weight for sighting in seen for cue in sighting.cues), default=0.0)),
            0.5 * (len(seen) > 1) + 0.25 * is_typed + 1.0 * is_named,
            -2.5 * all(is_one_of_many(sighting) for sighting in seen),
        ]
        return sum(evidence)

    def _shape(self, name: Name, own: Occurrence, seen: list[Occurrence], sure: int) -> float:
        """What its words are worth, wherever they stand."""
        words, tokens = name.words, [token.text for token in own.tokens]
        length = 0.0 if len(tokens) == 1 else 2.0 if kind_in(own.spelling, words.lexicon) else 0.5
        is_ordinary = all(map(words.is_ordinary, tokens))
        is_bare = not any(sighting.around.article for sighting in seen)
        if len(tokens) == 2 and name.core != name.parts and is_bare:
            return 2.5 + (not is_ordinary)  # a title and a name
        if words.nouns_have_capitals:
            return -2.0 if is_ordinary else min(length, 1.0) + 0.5 + is_bare
        if any(map(words.is_invented, tokens)):
            is_listed = not own.around.after or not own.around.after[0][0].isalnum()
            return length + 2.0 + 0.5 * (is_listed and is_recap(own.line.draft))
        if own.spelling.isupper() and (is_ordinary or not 2 < len(own.spelling) < 6):
            return length - 1.0  # shouted
        if not is_ordinary:
            return length + 1.0 + 0.5 * bool(sure)
        if not sure:
            # Someone called Hood may open every sentence that he is in.
            is_someone = len(seen) > 1 and name.votes("character") >= 2 and not self.lower_case[name.key]
            return 1.5 if is_someone else length - 1.0
        has_the = any(sighting.around.is_definite and sighting.is_sure for sighting in seen)
        if len(tokens) > 1:
            return length + has_the
        if self.lower_case[name.key] >= sure:
            return -1.5
        if (kind := words.lexicon.word(name.key)) and kind.type not in ("event", "conflict"):
            return -0.5 * (sure < 4 and not kind.plural) - (sure < 2)  # "the Temple" is short for something
        return 1.5 if has_the else 0.5 if sure > 1 else -1.0

    def _is_ruled_out(self, name: Name) -> bool:
        lexicon, parts = name.words.lexicon, name.parts
        if (
            name.key in self.players
            or not lexicon.words("table_words").isdisjoint(parts)
            or session_number(name.key) is not None
            or len(name.key) < 2
        ):
            return True
        if any(name.key in lexicon.words(group) for group in ("not_names", "game_terms", "bearings", "titles")):
            return True
        if name.key.removesuffix("s") in lexicon.words("not_names"):
            return True
        if len(parts) == 1:
            kind = lexicon.word(name.key)
            is_topic = lexicon.is_topic(name.key) and sum(seen.around.is_definite for seen in name.sightings) < 2
            is_common = bool(
                kind and kind.type == "character" and not kind.plural and not name.sightings[0].around.article
            )
            return (is_common and len(name.sightings) < 3) or is_topic or _has_digits(name.key)
        if lexicon.word(name.key):
            return True  # "Player Characters"
        is_part = parts[0] in lexicon.words("part_words") and len(parts[1]) < 6
        return (
            is_part
            or parts[0].removesuffix("s") in ("dm", "gm", "player")
            or parts[-1] in lexicon.words("rules_followers") | lexicon.words("game_terms")
        )


def _is_marked(seen: Occurrence) -> bool:
    """Emphasis at the start of a line is as often a label."""
    return seen.spelling in seen.line.emphasised and (seen.span.start > 0 or not seen.line.words.is_ordinary(seen.key))


def _has_digits(key: str) -> bool:
    return any(map(str.isdigit, key))


def _is_player(seen: Occurrence) -> bool:
    """ "Ann, playing Mira", "Mira (played by Ann)", and in a recap "Mira (Ann)"."""
    tokens = seen.line.tokens[seen.span.end : seen.span.end + 3]
    phrases = seen.line.words.lexicon.words("player_phrases")
    plays = any(first.key in phrases and second.is_capital for first, second in pairwise(tokens))
    start, all_tokens = seen.span.start, seen.line.tokens
    is_bracketed = start > 1 and all_tokens[start - 1].text == "(" and all_tokens[start - 2].is_capital
    is_bracketed = is_bracketed and [token.text for token in tokens[:1]] == [")"] and is_recap(seen.line.draft)
    is_real = len(seen.tokens) == 1 and not seen.spelling.isupper() and not seen.line.words.is_invented(seen.key)
    return plays or (is_bracketed and is_real) or seen.around.before[-2:] in (["played", "by"], ["player", ":"])


def _is_beside_the_point(seen: Occurrence) -> bool:
    """Table talk, a rule, a comparison, a label, or words that a link has already explained."""
    around, line, spelling = seen.around, seen.line, seen.spelling
    if any(spelling in words and (spelling != words or is_other) for words, is_other in line.links):
        return True
    if line.is_aside or around.led_by("rules_leaders") or around.followed_by("rules_followers"):
        return True
    if around.led_by("comparisons") and around.before[-2:-1] not in (["didnt"], ["doesnt"], ["dont"], ["not"]):
        return True
    if around.after[:1] == [":"] and (
        seen.span.start == 0 or not line.emphasised.isdisjoint([spelling, f"{spelling}:"])
    ):
        return not any(line.words.is_invented(token.text) for token in seen.tokens)
    return _is_adjective(seen)


def _is_adjective(seen: Occurrence) -> bool:
    """As in "Ulmaran wine" and "the Dun road"."""
    around, words = seen.around, seen.line.words
    following = seen.line.tokens[seen.span.end : seen.span.end + 1]
    if not following or around.is_owner or len(seen.tokens) > 1 or words.lexicon.language != "en":
        return False
    noun = following[0]
    if not noun.text.islower() or noun.key in words.function_words:
        return False
    if noun.key.endswith(("ed", "ly")) or around.followed_by("person_verbs"):
        return False
    signs = [
        seen.key.endswith(tuple(words.lexicon.words("demonym_endings"))),
        around.article,
        words.lexicon.word(noun.key),
    ]
    is_plainly_so = seen.is_sure and seen.key.endswith(("an", "ish", "ese")) and not noun.key.endswith("s")
    return sum(map(bool, signs)) > 1 or (is_plainly_so and words.is_invented(seen.key))
