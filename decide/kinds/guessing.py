"""Types the things of one source together: by their own words, how others speak of them, and what is like them."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from operator import mul

from lorefold.decide.decision import CERTAIN, Decision, Feature, Reason
from lorefold.decide.kinds.definitions import kind_called
from lorefold.decide.kinds.features import Mention, Subject, slots_of
from lorefold.decide.kinds.model import UNIT, Evidence, Scores, TypeModel, Vote, probabilities
from lorefold.decide.kinds.weighing import Clue, kinds_named
from lorefold.decide.lexicon import Kind, Lexicon

Habit = tuple[str, str]  # something that things may share, such as ("same_labels", "appearance")
Shares = dict[str, int]  # in hundredths, by type

_TEACHER = 3  # a thing whose type is known counts for this many guesses
_FULL_LESSON = 3  # answers to one guess; more of them add little
_WELL_KNOWN = 5.0
_LEAST_SHARE = 0.04
_LEAST_VOTE = 0.02
_LEAST_RIVAL = 0.05
_OUTWEIGHS_A_PIN = 0.95  # the training notes have no maps, so the model knows nothing of pins
_OUTWEIGHS_WORDS = 0.99
_LEAST_CHANCE = 0.01  # a description is often of something else, so the model must not rule it out
_CALLED_SO = 0.85  # the confidence of a type that the text gives in so many words
_NAMED_FOR = ("location", "region", "faction")
# By the type of a kind, what else goes by it: a god is "a warrior", a person "a dragon", and a shop "a company".
_ALSO_CALLED = {
    "character": ("deity", "creature", "culture"),
    "creature": ("character", "deity", "culture"),
    "location": ("faction", "plane"),
    "region": ("faction", "plane"),
    "item": ("vehicle",),
}
_PINNED = ("location", "region", "event")
_OF_ITSELF = ("description", "context", "name")
_OF_A_STUB = {"context": "sentences_around", "fallback": "telling_sentence"}
_FILED_TOGETHER = (("location", "region", "plane"), ("event", "conflict"))


@dataclass(slots=True, eq=False)
class Thing:
    """`known` is its type if the author or a correction gave one. It then only teaches the others."""

    keys: list[str]  # the `name_key` of each name that links may use
    subject: Subject
    clues: list[Clue] = field(default_factory=list)
    known: str = ""
    stub: bool = False
    secret: bool = False
    habits: list[Habit] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    is_pinned: bool = False  # a map marks where it is


def guess_types(
    things: list[Thing], corrections: Mapping[str, str], lexicon: Lexicon, model: TypeModel
) -> dict[Thing, Decision[str]]:
    """For each thing whose type is neither known nor among the `corrections`, which a person gave, by `name_key`."""
    evidence = {thing: evidence_of(thing, lexicon, model) for thing in things if not thing.known}
    by_slot = {thing: model.slot_scores(found.slots) for thing, found in evidence.items()}
    alone = {
        thing: model.with_votes(list(map(sum, zip(*by_slot[thing].values(), strict=True))), found.votes)
        for thing, found in evidence.items()
    }
    lessons = Lessons(model.types)
    for thing in [thing for thing in alone if thing.keys[0] in corrections]:
        thing.known = corrections[thing.keys[0]]
        lessons.learn(thing, alone.pop(thing))
        del evidence[thing]
    peers = Peers(things, alone, model.types)
    allowed = {type_id: at for at, type_id in enumerate(model.types) if _takes_guesses(type_id, lexicon)}
    decisions = {}
    for thing, (slots, own_votes) in evidence.items():
        votes = [*peers.votes(thing), *lessons.votes(alone[thing])]
        trust = model.trust["stub_alone" if thing.stub else "entry_alone"]
        scores = model.with_votes([score * trust // UNIT for score in alone[thing]], votes)
        chances = dict(zip(allowed, probabilities([scores[at] for at in allowed.values()]), strict=True))
        if thing.is_pinned and max(chances.values()) < _OUTWEIGHS_A_PIN:
            places = {type_id: at for type_id, at in allowed.items() if type_id in _PINNED or type_id == "lore"}
            chances = dict(zip(places, probabilities([scores[at] for at in places.values()]), strict=True))
        answer = _within_family(max(chances, key=chances.__getitem__), thing, chances)
        defined = _defined(thing, answer, chances, lexicon)
        if defined and not kinds_named(defined.kind.type, thing.clues, lexicon):
            thing.clues.append(defined)  # which gives it its tag
        if defined and defined.kind.type != answer:
            reason = Reason(Feature("called_so", 1.0, defined.words), CERTAIN)
            decisions[thing] = Decision(defined.kind.type, _CALLED_SO, (reason,), (answer,))
            continue
        others = sorted(chances.keys() - {answer}, key=lambda type_id: (-chances[type_id], type_id))
        reasons = model.reasons(answer, Evidence(slots, own_votes + votes), by_slot[thing])
        ranked = sorted((reason for reason in reasons if reason.weight), key=lambda reason: -reason.weight)
        rivals = tuple([other for other in others if chances[other] >= _LEAST_RIVAL])
        confidence = (model.trust["any_guess"] + model.trust["chance"] * chance_of(answer, chances)) / UNIT
        decisions[thing] = Decision(answer, round(confidence, 2), tuple(ranked), rivals)
    return decisions


def _defined(thing: Thing, guess: str, chances: Mapping[str, float], lexicon: Lexicon) -> Clue | None:
    """Words that say what it is, if they count for more than the guess."""
    if thing.stub and (named := _named_as(thing, guess, lexicon)) and named.kind.type in chances:
        return named
    said = _said_to_be(thing, guess, chances, lexicon)
    if not said or (type_id := said.kind.type) not in chances or (thing.is_pinned and type_id not in _PINNED):
        return None
    if type_id in family_of(guess):
        return said if said.kind.tag else None
    is_sure = chances[guess] >= _OUTWEIGHS_WORDS and (guess, type_id) != ("character", "deity")
    return None if is_sure or guess in _ALSO_CALLED.get(type_id, ()) else said


def _named_as(stub: Thing, guess: str, lexicon: Lexicon) -> Clue | None:
    """A stub has little but its name, and no person is called "Halfling" or "The Gilded Eel Tavern"."""
    name, key = stub.subject.names[0], stub.keys[0]
    if _well_known(lexicon).get(key) == "plane" and guess != "character":
        return Clue("name", Kind("plane"), CERTAIN, name)
    if guess not in ("character", "lore", "location") or kind_called(stub.mentions, lexicon):
        return None
    if key in lexicon.words("party_names"):
        return Clue("name", Kind("faction"), CERTAIN, name)
    known = "culture" if key in lexicon.words("peoples") else _well_known(lexicon).get(key, "")
    if known in ("culture", "creature") and guess != "location" and not name.startswith("The "):
        return Clue("name", Kind(known), CERTAIN, name)
    head = next((clue for clue in stub.clues if clue.basis == "name"), None)
    is_plain = (
        guess == "character" and " " in key and head is not None and head.kind.tag in lexicon.words("no_surnames")
    )
    return head if is_plain else None


def _said_to_be(thing: Thing, guess: str, chances: Mapping[str, float], lexicon: Lexicon) -> Clue | None:
    """By its own opening, by a phrase beside its name, or by the head of a name such as "Cult of Orr"."""
    for clue in () if thing.stub else thing.clues:
        if clue.basis == "description" and clue.is_sure:
            return clue if clue.kind.type != "lore" and chances.get(clue.kind.type, 0) >= _LEAST_CHANCE else None
    if called := kind_called(thing.mentions, lexicon):
        return Clue("description", Kind(called[0].type, called[0].tag), CERTAIN, called[1])
    head, of, _ = thing.keys[0].partition(" of ")
    named = (clue for clue in thing.clues if clue.basis == "name" and clue.kind.type in _NAMED_FOR)
    return next(named, None) if guess == "character" and of and lexicon.word(head) else None


def chance_of(answer: str, chances: Mapping[str, float]) -> float:
    """The chance that the author would file it so. Most file these neighbouring types together."""
    return math.fsum(chances.get(type_id, 0) for type_id in family_of(answer))


def family_of(type_id: str) -> tuple[str, ...]:
    return next((each for each in _FILED_TOGETHER if type_id in each), (type_id,))


def _within_family(likeliest: str, thing: Thing, allowed: Container[str]) -> str:
    """Authors' folders seldom teach which neighbour it is, so a kind such as "town" or "river" settles that."""
    family = [type_id for type_id in family_of(likeliest) if type_id in allowed]
    own = (clue for clue in thing.clues if clue.basis in _OF_ITSELF and clue.kind.type in family)
    own = (clue for clue in own if thing.stub or not (clue.basis == "context" and clue.kind.plural))  # a far folder
    telling = [clue for clue in own if clue.kind.tag or clue.kind.type != "location"]
    return max(telling, key=lambda clue: clue.weight).kind.type if telling else likeliest


def _takes_guesses(type_id: str, lexicon: Lexicon) -> bool:
    """A world may have deprecated a type, or demand fields of it."""
    template = lexicon.types[type_id]
    is_open = template.status == "active" and not any(spec.required for spec in template.fields.values())
    return is_open or type_id == "lore"


def evidence_of(thing: Thing, lexicon: Lexicon, model: TypeModel) -> Evidence:
    return Evidence(slots_of(thing.subject, thing.mentions, lexicon, model.codes), votes_of(thing, lexicon))


def votes_of(thing: Thing, lexicon: Lexicon) -> list[Vote]:
    """The strongest clue of each basis for each type."""
    votes: dict[tuple[str, str], Vote] = {}
    for clue in sorted(thing.clues, key=lambda clue: -clue.weight):
        basis = _OF_A_STUB.get(clue.basis, clue.basis) if thing.stub else clue.basis
        for type_id, share in clue.types.items():
            votes.setdefault((basis, type_id), Vote(f"{basis}_clue", type_id, clue.weight * share, clue.words))
    if well_known := _well_known(lexicon).get(thing.keys[0]):
        return [*votes.values(), Vote("well_known_name", well_known, _WELL_KNOWN, thing.subject.names[0])]
    return list(votes.values())


@lru_cache(maxsize=32)
def _well_known(lexicon: Lexicon) -> dict[str, str]:
    """The types of the gods, planes, monsters, spells and rules that many campaigns share, by `name_key`."""
    types = lexicon.table("well_known_names")
    plurals = {f"{key}s": type_id for key, type_id in types.items() if type_id in ("creature", "culture")}
    rules = dict.fromkeys(lexicon.words("game_terms"), "lore") | dict.fromkeys(lexicon.words("rules_names"), "spell")
    return rules | plurals | types


class Peers:
    """What this author's other things suggest. Secret things teach only secret ones."""

    def __init__(self, things: list[Thing], alone: dict[Thing, Scores], types: list[str]) -> None:
        self._shares = {thing: _shares(thing, alone, types) for thing in things}
        self._named = {key: thing for thing in reversed(things) for key in thing.keys}
        wanted = {habit for thing in alone for habit in thing.habits}
        self._tallies: dict[tuple[Habit, bool], Counter[str]] = defaultdict(Counter)
        for thing, shares in self._shares.items():
            weighed = {type_id: share * _TEACHER for type_id, share in shares.items()} if thing.known else shares
            for habit in wanted.intersection(thing.habits):
                for for_secret in (True,) if thing.secret else (True, False):
                    self._tallies[habit, for_secret].update(weighed)

    def votes(self, thing: Thing) -> Iterator[Vote]:
        yield from self._by_habit(thing)
        named = (self._named.get(key) for mention in thing.mentions for key in mention.listed_with)
        listed = [other for other in named if other and other is not thing and (thing.secret or not other.secret)]
        tally = sum((Counter(self._shares[other]) for other in listed), Counter[str]())
        for type_id, share in tally.items():
            likest = max(listed, key=lambda other: self._shares[other].get(type_id, 0))
            yield Vote("listed_with", type_id, share / (100 * len(listed) + 100), likest.subject.names[0])

    def _by_habit(self, thing: Thing) -> Iterator[Vote]:
        """Shares are squared, so that a habit which all types have says little."""
        own = self._shares[thing]
        found: dict[tuple[str, str], list[tuple[float, str]]] = defaultdict(list)
        shared = Counter[str]()
        for basis, words in thing.habits:
            tally = self._tallies[(basis, words), thing.secret]
            if (others := tally.total() - sum(own.values())) > 0:
                shared[basis] += 1
                for type_id, count in tally.items():
                    share = (count - own.get(type_id, 0)) / (others + 100)
                    found[basis, type_id].append((share * share, words))
        for (basis, type_id), shares in found.items():
            value = math.fsum(share for share, _ in shares) / math.sqrt(shared[basis])
            if value >= _LEAST_VOTE:
                yield Vote(basis, type_id, value, max(shares)[1])


class Lessons:
    """What a person answered where each type was guessed. Some authors file every god as a character."""

    def __init__(self, types: list[str]) -> None:
        self._types = types
        self._errors = [[0.0] * len(types) for _ in types]  # by the guess: the answers, less the chances
        self._counts = [0.0] * len(types)
        self._kept: list[bool] = []

    def learn(self, thing: Thing, alone: Scores) -> None:
        if thing.secret or thing.known not in self._types:
            return
        chances, answer = probabilities(alone), self._types.index(thing.known)
        self._kept.append(chances[answer] == max(chances))
        for guess, chance in enumerate(chances):
            self._counts[guess] += chance
            for at, expected in enumerate(chances):
                self._errors[guess][at] += chance * ((at == answer) - expected)

    def votes(self, alone: Scores) -> Iterator[Vote]:
        """They count for more once some guesses were confirmed, since mending faults says nothing of the rest."""
        if not self._kept:
            return
        strength = 1 + 3 * min(sum(self._kept) / len(self._kept), 0.4)
        chances = probabilities(alone)
        shares = [chance / (1 + count / _FULL_LESSON) for chance, count in zip(chances, self._counts, strict=True)]
        shifts = [strength * math.fsum(map(mul, shares, errors)) for errors in zip(*self._errors, strict=True)]
        own = shifts[chances.index(max(chances))]
        for type_id, chance, shift in zip(self._types, chances, shifts, strict=True):
            if chance >= _LEAST_RIVAL and shift != own:  # a sure guess has no rival, and stands
                yield Vote("your_answers_to_like_guesses", type_id, shift - own)


def _shares(thing: Thing, alone: dict[Thing, Scores], types: list[str]) -> Shares:
    if thing.known:
        return {thing.known: 100}
    chances = zip(types, probabilities(alone[thing]), strict=True)
    return {type_id: round(100 * chance) for type_id, chance in chances if chance >= _LEAST_SHARE}
