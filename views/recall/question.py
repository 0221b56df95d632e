"""Reads a question against the index: the concepts it asks about, and the domains and kind of truth it points at."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise, product

from lorefold.views.recall.cues import load_cues
from lorefold.views.recall.index import SearchIndex
from lorefold.views.recall.languages import ENGLISH, Language
from lorefold.views.recall.terms import stem_of, term_of, terms_in, words_in
from lorefold.world.names import folded
from lorefold.world.templates.template import Types

_MOST_WORDS = 40
_ALIKE = 0.7
_INFLECTED = 0.95
_FRAMING = 0.35
_COMPLETIONS = 24
_SHORTEST_TYPO = 6
_SHORTEST_INFLECTED = 8
_ASKED_OUTRIGHT = 2.5
_ASKED_BY_KIND = 1.5
_MOST_SPELLINGS = 500
_SHORTEST_ROOT = 4
_SHORTEST_STEM = 3
_MOST_READINGS = 32
_ENDINGS = ("er", "or", "ist", "ess", "ship", "ment", "ish", "ian")


@dataclass(frozen=True, slots=True)
class Concept:
    """One word of a question. `terms` are what the world has for it, each with how well it stands for the word.

    `thing` is how surely the word names a thing, and is not just the asker's way of putting it.
    """

    word: str
    terms: dict[str, float]
    weight: float
    framing: bool
    types: tuple[str, ...]
    thing: float


@dataclass(frozen=True, slots=True)
class Question:
    """`missing_names` are proper names that the world does not hold, and `misspelt` words read as a near name.

    `meanings` are the `terms` with another language's small words in English.
    """

    terms: list[str]
    meanings: list[str]
    concepts: list[Concept]
    domains: dict[str, float]
    moods: frozenset[str]
    missing_names: list[str]
    misspelt: list[str]
    seeks_another: bool  # as "who betrayed Mira" does, and "who is Mira" does not

    @property
    def names(self) -> list[Concept]:
        """The capitalised words after the first."""
        return [c for c in self.concepts if c.terms and c.word.istitle() and term_of(c.word) != self.terms[0]]

    @property
    def asks_when(self) -> bool:
        return self.meanings[:1] == ["when"] or self.domains.get("session") == _ASKED_OUTRIGHT

    @property
    def is_of_play(self) -> bool:
        return "session" in self.domains or not load_cues().of_play.isdisjoint(self.meanings)

    @property
    def unknown(self) -> list[Concept]:
        return [concept for concept in self.concepts if not (concept.terms or concept.framing or concept.types)]


def read_question(
    text: str, index: SearchIndex, types: Types, size: int, language: Language, unfinished: bool = False
) -> Question:
    """With `unfinished`, the last word may be only the start of one."""
    cues = load_cues()
    words = words_in(cues.idioms.sub(lambda idiom: cues.meanings[idiom[0].lower()], text))[:_MOST_WORDS]
    english = list(map(language.meaning, words))
    meanings = list(map(term_of, english))
    moods = {mood for mood, phrases in cues.moods.items() if any(_holds(meanings, phrase) for phrase in phrases)}
    if _is_in_past_tense(english):
        moods.add("past")
    mood_terms = {term for mood in moods for phrase in cues.moods[mood] for term in phrase}
    belief_terms = {term for mood in moods & {"belief", "former"} for phrase in cues.moods[mood] for term in phrase}
    pointing = cues.domains | _own_cues(types)
    wanted = [word for word in words if folded(language.meaning(word)) not in cues.grammar]
    if unfinished and words and words[-1] not in wanted:
        wanted.append(words[-1])
    nouns = language.common_nouns(words)
    # Many languages have no articles to show the thing by. A question's one full word must be it.
    is_alone = language is not ENGLISH and sum(language.meaning(word) == word for word in wanted) == 1
    concepts, misspelt = [], []
    for word in {term_of(word): word for word in wanted or words}.values():
        term, meaning = term_of(word), term_of(language.meaning(word))
        plain = word.lower() if word in nouns else word
        found = _terms_for(plain, index, unfinished and word == words[-1])
        forms = _forms(word, language, index)
        found = _compounds(plain, language, index) | found | forms
        framing = meaning != term or term in cues.framing or term in belief_terms or (term in mood_terms and not found)
        if not (found or framing) and (found := _near(term, index.name_terms(term[0]))):
            misspelt.append(word)
        elif (
            not (found or framing) and word.islower() and len(term) > _SHORTEST_TYPO
        ):  # the author may have misspelt it
            found = _near(term, index.completions(term[:2], _MOST_SPELLINGS))
        count = max(map(index.count, [term, *forms])) or max(map(index.count, found), default=0)
        weight = math.log(1 + (size - count + 0.5) / (max(count, 1) + 0.5)) * (_FRAMING if framing else 1)
        thing = 1.0 if word in nouns or is_alone else _thing(words.index(word), english)
        concepts.append(Concept(word, found, weight, framing, tuple(pointing.get(meaning, ())[:1]), thing))
    if most := max((concept.weight for concept in concepts if concept.terms and not concept.framing), default=0):
        concepts = [replace(c, weight=min(c.weight, most * _FRAMING)) if c.framing else c for c in concepts]
    missing = [] if unfinished else _missing_names(words, set(wanted) - nouns, concepts, language, index)
    domains = _domains(meanings, pointing)
    if language is not ENGLISH and meanings[:1] == ["when"] and "we" in meanings:  # in whatever order
        domains["session"] = _ASKED_OUTRIGHT
    terms = list(map(term_of, words))
    return Question(terms, meanings, concepts, domains, frozenset(moods), missing, misspelt, _seeks_another(english))


def _seeks_another(words: list[str]) -> bool:
    asking = [folded(word) for word in words[:4]]
    if asking[:1] in (["where"], ["when"]):  # "where does Mira drink", "where is the market in Dun"
        return not {"do", "does", "did", "can"}.isdisjoint(asking[1:2]) or "in" in words[3:-1]
    verbs = asking[1:2] if asking[:1] == ["who"] else asking[1:3]
    return bool(asking) and asking[0] in ("who", "which", "what") and load_cues().auxiliaries.isdisjoint(verbs)


def _is_in_past_tense(words: list[str]) -> bool:
    """As "who ruled Highgarth" is, and "who is feared" is not."""
    asking = [folded(word) for word in words[:2]]
    return len(asking) == 2 and asking[0] in ("who", "what") and asking[1].endswith("ed") and len(asking[1]) > 4


def _thing(at: int, words: list[str]) -> float:
    if folded(words[at]).endswith(("ed", "ly", "less", "ous", "ful")):
        return 0.25
    cues, before = load_cues(), words[at - 1]
    return 1.0 if at == 0 or folded(before) in cues.articles or term_of(before) in cues.having else 0.4


def _holds(terms: list[str], phrase: list[str]) -> bool:
    return f" {' '.join(phrase)} " in f" {' '.join(terms)} "


def _own_cues(types: Types) -> dict[str, list[str]]:
    """A world's own types are pointed at by their templates' cues."""
    own = [template for template in types.values() if not template.core]
    return {terms[-1]: [own.id] for own in own for cue in (own.id, *own.cues) if (terms := terms_in(cue))}


def _domains(terms: list[str], pointing: dict[str, list[str]]) -> dict[str, float]:
    """Each cue votes for its types. The thing asked for comes early in a question, so later cues count for less."""
    votes: dict[str, float] = {}
    for position, types in enumerate(pointing[term] for term in terms if term in pointing):
        for rank, type_id in enumerate(types):
            votes[type_id] = max(votes.get(type_id, 0), 0.6**position * (0.7 if rank else 1))
    if terms[:1] in (["which"], ["what"]):  # "which town" wants a town
        votes |= dict.fromkeys(pointing.get("".join(terms[1:2]), ())[:1], _ASKED_BY_KIND)
    if any(_holds(terms, terms_in(phrase)) for phrase in load_cues().which_session):
        votes["session"] = _ASKED_OUTRIGHT
    return votes


def _terms_for(word: str, index: SearchIndex, unfinished: bool) -> dict[str, float]:
    term = term_of(word)
    found = dict.fromkeys(load_cues().alike.get(term, ()), _ALIKE)
    if unfinished:
        start = folded(word)
        # A stem is shorter than its word, so "burni" is past the end of "burn".
        found |= dict.fromkeys([start[:-cut] for cut in (1, 2, 3) if len(start) - cut >= 4], _ALIKE)
        found |= dict.fromkeys(index.completions(start, _COMPLETIONS), 0.9)
    elif len(word) >= _SHORTEST_INFLECTED and word.islower() and not index.count(term):
        # Forms that no stemmer brings together mostly differ in their last letters.
        found |= dict.fromkeys(index.completions(folded(word)[:-2], _COMPLETIONS), _ALIKE)
    if not unfinished and word.islower():
        compounds = index.completions(term, _COMPLETIONS) if len(term) >= _SHORTEST_TYPO else []  # "marketplace"
        found = dict.fromkeys(compounds, _ALIKE) | found
        found = dict.fromkeys(_derived(term), _ALIKE) | found
    return {term: fit for term, fit in (found | {term: 1.0}).items() if index.count(term)}


def _forms(word: str, language: Language, index: SearchIndex) -> dict[str, float]:
    """The world's other forms of a word, by the stemmer of the question's language. A name's must stand in a name."""
    if language is ENGLISH:
        return {}
    term = term_of(word)
    stems = {folded(stem_of(form, language.stemmer)) for form in (word.lower(), term)}
    start = min(sorted(stems), key=len)
    if len(start) < _SHORTEST_STEM:
        return {}
    is_name = word.istitle() and not language.capital_nouns
    known = index.name_terms(start[0]) if is_name else index.completions(start, _MOST_SPELLINGS)
    forms = [form for form in known if form in stems or stem_of(form, language.stemmer) in stems]
    return {form: _INFLECTED for form in forms if form != term}


def _compounds(word: str, language: Language, index: SearchIndex) -> dict[str, float]:
    """Longer words that begin with this one, as "Brunnenbauer" does with "Brunnen"."""
    stem = folded(stem_of(word, language.stemmer)) if language.joins and word.islower() else ""
    return dict.fromkeys(index.completions(stem, _COMPLETIONS), _ALIKE) if len(stem) >= _SHORTEST_ROOT else {}


def _derived(term: str) -> list[str]:
    """Terms that the stemmer keeps apart, as it does those of "smuggle" and "smuggler"."""
    roots = [term, *(term.removesuffix(ending) for ending in _ENDINGS if term.endswith(ending))]
    return [root + ending for root in roots if len(root) >= _SHORTEST_ROOT for ending in ("", *_ENDINGS)]


def _near(term: str, known: list[str]) -> dict[str, float]:
    if len(term) < _SHORTEST_TYPO or not term.isalpha():
        return {}
    from rapidfuzz.distance import OSA

    return {near: 0.9 for near in known if OSA.distance(term, near, score_cutoff=1) <= 1}


def _missing_names(
    words: list[str], nameable: set[str], concepts: list[Concept], language: Language, index: SearchIndex
) -> list[str]:
    """Capitalised runs that are nowhere in the world, even if each of their words is somewhere."""
    if len(words) > 3 and not any(word.islower() for word in words):
        return []
    by_term = {term_of(concept.word): concept for concept in concepts}
    missing = []
    for is_name, run in groupby(pairwise(words), lambda pair: pair[1].istitle() and pair[1] in nameable):
        pairs = list(run)
        before, name = pairs[0][0], [by_term[term_of(word)] for _, word in pairs if is_name]
        # Where every noun has a capital, two in a row are one name only after an article.
        is_whole = len(name) > 1 and (not language.capital_nouns or language.meaning(before) == "the")
        readings = islice(product(*map(_likeliest, name)), _MOST_READINGS)
        if not any(not is_whole or index.stand_together(list(terms)) for terms in readings):
            missing.append(" ".join(concept.word for concept in name))
    return missing


def _likeliest(concept: Concept) -> list[str]:
    """The word in each of its forms, or else the best that stands in for it."""
    terms = sorted(concept.terms, key=lambda term: -concept.terms[term])
    return [term for term in terms if concept.terms[term] >= _INFLECTED] or terms[:1]
