"""Words that lorefold composes for a thing from its kind, fields and place, and joins to the author's."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.sentences.clauses import missing_subject
from lorefold.decide.sentences.statement import words_in
from lorefold.decide.sentences.wording import says_nothing
from lorefold.mappers.draft import Draft
from lorefold.world.chunk import Chunk
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, first_sentence, plain, with_article, with_capital

_PLACE_NAME = re.compile(
    r"(?!(?:Unknown|None|Various|Anywhere|(?:[Tt]he )?Party)$)(?!(?i:.*\b(?:in|at|with|by) )).{1,80}"
)
_PLAIN_VALUE = re.compile(r"[^:|]{1,39}")
_CALLING = re.compile(r"[^\W\d_]{3,}(?:[ /-][^\W\d_]{2,}){0,3}(?=$| ?[(,\d])")
_RELATIVE = re.compile(r"Wh(?:o|ich) [^?]*$")  # what is left of the entry "Orr, who keeps the weir"
_IS_A = re.compile(r"Is (?=(?:an?|the) )")
_GENERIC_NOUNS = {"lore": "piece of lore", "session": "session of play", "location": "place"}


def composed_summary(chunk: Chunk, kinds: list[str], place: str = "", calling: str = "", language: str = "en") -> str:
    """For a thing that no sentence introduces: "A dwarf smith in Dun."."""
    fields = {name: str(value) for name, value in chunk.fields.items() if _PLAIN_VALUE.fullmatch(str(value))}
    noun = kinds[0].replace("-", " ") if kinds else _GENERIC_NOUNS.get(chunk.type, chunk.type.replace("_", " "))
    if noun == "rules":
        return "Rules of the game."
    if chunk.type == "session" and "number" in fields:
        return f"Notes from session {fields['number']}."
    if chunk.type == "session" and "date" in fields:
        return as_sentence(f"Notes from the session of {fields['date']}")
    if chunk.type == "character" and ("species" in fields or "occupation" in fields or calling):
        trade = fields.get("occupation", "").partition(" (")[0] or calling or (noun if kinds else "")
        species = "" if name_key(fields.get("species", "")) in name_key(trade) else fields["species"]
        if language != "en":  # the author's words take no English around them
            return as_sentence(", ".join(filter(None, (species, trade))))
        is_adjective = not trade and species.endswith(("ese", "ish", "ian", "ean"))
        noun = f"{species} character" if is_adjective else " ".join(filter(None, (_common(species), _common(trade))))
    elif calling:
        noun = _common(calling)
    elif chunk.type == "creature":
        noun = " ".join(filter(None, (fields.get("size"), fields.get("creatureType", noun)))).lower()
    elif chunk.type == "item":
        noun = f"{fields.get('rarity', '').lower()} {noun}".strip()
    elif chunk.type == "deity" and "domains" in fields:
        noun = f"{noun} of {_common(fields['domains'])}"
    where = f" in {place}" if _PLACE_NAME.fullmatch(place) and chunk.type not in ("deity", "lore", "session") else ""
    return as_sentence(with_article(noun.removesuffix("."), capital=True) + where)


def _common(words: str) -> str:
    """ "Wood Elf" as it reads in mid-sentence; a phrase that may hold a name keeps its capitals."""
    head = re.split(" (?:of|at|in|for|to|with|from) ", words)[0]
    return words if "'s" in head or head.isupper() else head.lower() + words[len(head) :]


def calling_of(draft: Draft, type: str, lexicon: Lexicon) -> str:
    """A hero's class, which is no field since it is one game's; the author's own kind; or a god's epithet."""
    for prop in draft.properties:
        label = prop.label.lower()
        is_kind = label in ("type", "kind") or label.endswith(" type")
        if not (is_kind or label == "class") or prop.is_default or (prop.secret and not draft.secret):
            continue
        if not (found := _CALLING.match(plain(prop.value))) or says_nothing(words_in(found[0]), lexicon):
            continue
        if _is_kind_of(type, found[0], lexicon) if is_kind else type == "character":
            return found[0]
    epithets = (alias.name.removeprefix(f"{draft.name}, ") for alias in draft.aliases if not alias.secret)
    epithets = (re.sub("^[Tt]he ", "", each) for each in epithets)
    return next((each.lower() for each in epithets if _is_an_office(each, type, lexicon)), "")


def _is_an_office(epithet: str, type: str, lexicon: Lexicon) -> bool:
    """As "Goddess of Rivers" is."""
    head, of, _ = epithet.partition(" of ")
    return bool(of and (kind := lexicon.word(head)) and kind.type == type == "deity")


def _is_kind_of(type: str, phrase: str, lexicon: Lexicon) -> bool:
    """And says more than a tag can."""
    kind = None if lexicon.word(phrase) else lexicon.head(words_in(phrase))
    return bool(
        kind and kind.tag and not kind.plural and (kind.type, type) in ((type, type), ("creature", "character"))
    )


def singular_kinds(name: str, kinds: list[str], lexicon: Lexicon) -> list[str]:
    """The Cinder Islands are not "an island"."""
    head = kind_in_name(name, lexicon)
    return [] if head and head.plural and kinds[:1] == [head.tag] else kinds


def kind_in_name(name: str, lexicon: Lexicon) -> Kind | None:
    return lexicon.head(words_in(re.split(r" of | \(", name)[0]))


def joined(opener: str, sentence: str, chunk: Chunk, lexicon: Lexicon) -> str:
    """ "A smith, last seen in Dun." or "A smith who owes us money.". Empty unless the sentence lacks a subject."""
    if _RELATIVE.match(sentence):
        return f"{opener.removesuffix('.')} w{sentence[1:]}"
    opening = missing_subject(first_sentence(sentence), lexicon)
    if not opening or sentence[1:2].isupper():
        return ""
    if stated := _IS_A.match(sentence):
        return with_capital(sentence[stated.end() :])
    joint = "," if opening == "participle" else " who" if chunk.type in ("character", "deity") else " that"
    return f"{opener.removesuffix('.')}{joint} {sentence[0].lower()}{sentence[1:]}"
