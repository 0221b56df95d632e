"""Types a thing in a language that the model cannot read: by the words in and around its name, else by its capitals."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from lorefold.decide.decision import Decision, Feature, Reason
from lorefold.decide.kinds.definitions import Said, commonest
from lorefold.decide.kinds.features import Mention, Subject
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.words.words import kind_by_ending, words_in
from lorefold.world.names import name_key, phrase_key

BY_CAPITALS = 0.35  # the confidence of a guess that no word supports
_BY_WORDS = 0.5
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_GLOSS = re.compile(r"\(|,|\s[-–—]\s")
_ELIDED = re.compile(r"^[LD]['’]")
_LAST_WORDS = re.compile(r"(?:[^\W\d_]+ ){1,3}$")
_PHRASE = re.compile(r"[^\W\d_]+(?:[ -]+[^\W\d_]+){0,3}")
_INTRODUCED = re.compile(r"[*_ ]*[-–—,(:][*_ ]+|[*_ ]*[–—(]")
_VOWELS = "aeiouyаеиоуыэюяіїєйь"
_PARTICLE, _SHORTEST_HEAD, _LONGEST_NAME = 3, 4, 5  # letters, letters, words
_LONGEST_WORD = 11  # letters; a longer one that can be taken apart is a compound noun
_COMMON = 3.0  # on the Zipf scale
_UNTELLING = ("session", "map", "lore")
_LEADERS = (("deity_leaders", "deity"), ("person_leaders", "character"), ("place_leaders", "location"))
_VERBS = (("person_verbs", "character"), ("place_verbs", "location"))
_LEAST_CALLED, _LEAST_USED = 0.1, 0.25  # of its mentions; a person too is now and then shot "at" or believed "in"


def guess_by_words(subject: Subject, mentions: Sequence[Mention], lexicon: Lexicon) -> Decision[Kind]:
    name = subject.names[0]
    is_proper = _is_proper(name, lexicon)
    called = [said for each in mentions for said in _kinds_beside(each, lexicon)]
    # One looks "in" a note on debts as one does in a town.
    uses = [said for each in mentions for said in _uses(each, lexicon)] if is_proper or not subject.opening else []
    evidence = (
        ("opening_says", _opening_kind(subject, lexicon)),
        ("name_says", _kind_in_name(name, lexicon)),
        ("called_so", commonest(called, _LEAST_CALLED * len(mentions))),
        ("words_around", commonest(uses, _LEAST_USED * len(mentions))),
    )
    for feature, said in evidence:
        if said:
            reason = Reason(Feature(feature, 1.0, said[1]), 1.0)
            return Decision(said[0]._replace(plural=False), _BY_WORDS, (reason,))
    if is_proper:
        reason = Reason(Feature("a_proper_name", 1.0, name), 1.0)
        return Decision(Kind("character"), BY_CAPITALS, (reason,), ("location",))
    return Decision(Kind("lore"), BY_CAPITALS)


def _noun(word: str, lexicon: Lexicon) -> Kind | None:
    """A named elf or dragon is an individual, and so a character."""
    kind = lexicon.word(word)
    if kind and (kind.plural or kind.type in _UNTELLING):
        return None
    if not kind and (word in lexicon.words("peoples") or word in lexicon.words("titles")):
        return Kind("character")
    return Kind("character") if kind and kind.type == "creature" else kind


def _kind_in_name(name: str, lexicon: Lexicon) -> Said | None:
    """Its first word for a kind, since what follows that is mostly whose it is: "Храм Ордена", "Turm des Königs"."""
    words = [name_key(word) for word in _WORD.findall(name)]
    if len(words) == 1 and (kind := lexicon.word(words[0])) and kind.type == "creature":
        return kind, name
    for at, word in enumerate(words):
        if at and word in lexicon.words("joiners"):
            break
        if kind := _noun(word, lexicon):
            return kind, word
    if len(words) == 1 and words_in(lexicon).nouns_have_capitals:  # and are strung together: "Bernsteintempel"
        tails = (words[0][at:] for at in range(3, len(words[0]) - _SHORTEST_HEAD + 1))
        heads = (_noun(tail, lexicon) for tail in tails if tail in _forms(lexicon))
        if kind := next(filter(None, heads), None) or kind_by_ending(words[0], lexicon):
            return kind, name
    return None


def _opening_kind(subject: Subject, lexicon: Lexicon) -> Said | None:
    """ "Орр — бог войны", or a bare "Бог войны"."""
    _, name, rest = subject.opening.partition(subject.names[0])
    return _described(rest, lexicon) if name else _head_of(subject.opening, lexicon, 2)


def _described(after: str, lexicon: Lexicon) -> Said | None:
    mark = _INTRODUCED.match(after)
    word, _, rest = after[mark.end() if mark else 0 :].strip().partition(" ")
    if name_key(word) in lexicon.words("copulas"):
        return _head_of(rest, lexicon, 4)
    return _head_of(f"{word} {rest}", lexicon, 3) if mark else None


def _head_of(text: str, lexicon: Lexicon, most: int) -> Said | None:
    phrase = _PHRASE.match(text)
    for word in phrase_key(phrase[0]).split()[:most] if phrase else ():
        if kind := _noun(word, lexicon):
            return kind, word
        if word in lexicon.words("place_leaders") or word in lexicon.words("conjunctions"):
            break
    return None


def _words_before(mention: Mention) -> list[str]:
    last = _LAST_WORDS.search(mention.before[-50:].rstrip('*_"«„“'))
    return phrase_key(last[0]).split() if last else []


def _kinds_beside(mention: Mention, lexicon: Lexicon) -> Iterator[Said]:
    """ "бога X" and "der Stadt X" say what X is, but "меч X" says only whose the sword is."""
    for word in _words_before(mention)[-1:]:
        noun = _forms(lexicon).get(word, word)
        kind = _noun(noun, lexicon)
        if kind and (kind.type in ("deity", "character") or noun in lexicon.words("named_with_of")):
            yield kind, word
    if not mention.after.startswith(",") and (said := _described(mention.after, lexicon)):
        yield said


def _uses(mention: Mention, lexicon: Lexicon) -> Iterator[Said]:
    before, after = _words_before(mention), phrase_key(mention.after[:30]).split()[:1]
    phrases = [" ".join(before[at:]) for at in range(len(before))]
    for name, type_id in _LEADERS:
        if found := next((phrase for phrase in phrases if phrase in _own(name, lexicon)), ""):
            yield Kind(type_id), found
            return
    for name, type_id in _VERBS:
        if after and after[0] in _own(name, lexicon) and mention.after.startswith(" "):
            yield Kind(type_id), after[0]
    is_alone = not any(map(str.isalpha, mention.before.rpartition(":")[2]))  # as a value or in a list
    if is_alone and (kind := lexicon.word(mention.label)) and kind.type not in _UNTELLING:
        yield kind, mention.label


@lru_cache(maxsize=1 << 8)
def _own(name: str, lexicon: Lexicon) -> frozenset[str]:
    return words_in(lexicon).own(name)


@lru_cache(maxsize=32)
def _forms(lexicon: Lexicon) -> dict[str, str]:
    """The language's own word for a kind, by each form that a case may give it."""
    endings = [*map(name_key, lexicon.entries("case_endings")), *_VOWELS] if lexicon.entries("case_endings") else []
    english = lexicon.for_language("en").kinds
    nouns = [word for word, kind in lexicon.kinds.items() if not kind.plural and word not in english]
    return {noun.rstrip(_VOWELS) + ending: noun for noun in nouns for ending in endings} | {n: n for n in nouns}


def _is_proper(name: str, lexicon: Lexicon) -> bool:
    """Capitalised but for a "von" or "дю", and opening with a word that is no ordinary one."""
    name = _GLOSS.split(name)[0]
    words = _WORD.findall(_ELIDED.sub("", name))
    if not 0 < len(words) <= _LONGEST_NAME or name.isupper() or any(map(str.isdigit, name)):
        return False
    if not words[0][0].isupper() or any(word.islower() and len(word) > _PARTICLE for word in words):
        return False
    common = [_is_common(word.lower(), lexicon) for word in words]
    return not common[0] or (len(words) in (2, 3) and name.istitle() and not common[-1])


def _is_common(word: str, lexicon: Lexicon) -> bool:
    """The frequency lists know no capitals, so "анна" is as common as "башня". Only the latter has a plural."""
    words = words_in(lexicon)
    if lexicon.is_topic(word) or (words.nouns_have_capitals and len(word) > _LONGEST_WORD and words.is_ordinary(word)):
        return True
    if endings := lexicon.entries("plural_endings"):
        stem = word[:-2] + word[-2:].rstrip(_VOWELS)
        plurals = {stem + ending for ending in endings} - {word}
        return words.zipf(word) > 0 and len(stem) > 2 and any(map(words.zipf, plurals))
    if lexicon.has_own_grammar:
        return words.is_ordinary(word)
    return words.zipf(word) >= _COMMON and not words.is_international(word)
