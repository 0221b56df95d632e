"""What a name, or the sentence that introduces it, says about the kind of thing that it is."""

from __future__ import annotations

import re
from functools import cache

from lorefold.decide.lexicon import Kind, Lexicon, built_in_packs
from lorefold.world.names import folded, name_key, phrase_key

_DATED_LOG = re.compile(r"20\d\d-\d\d-\d\d[ .]")
_CLAUSE_END = re.compile(r"[.;:!?()–—]| - |--")
_EPITHET = re.compile(r"\w+(?: \w+)? the \w+(?: \w+)?")
_GLOSS_OR_EPITHET = re.compile(r"\(.*|,.*")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_LONGEST_DESCRIPTION = 8


def session_number(name: str) -> int | None:
    number = None if name.replace(" ", "").isalpha() else _session_name().search(name)
    return int(number[number.lastindex or 0][:9]) if number else None


@cache
def _session_name() -> re.Pattern[str]:
    words = [word for pack in built_in_packs() for word in pack["lists"].get("session_words", ())]
    leading = dict.fromkeys(form for word in words if "#" not in word for form in (word, folded(word)))
    around = (word.replace("#", r"(\d+)\.?") for word in words if "#" in word)
    return re.compile(rf"\b(?:{'|'.join(leading)})\s*[#№]?\s*(\d+)|^(?:{'|'.join(around)})\b(?! ?\d)", re.I)


def is_dated_log(item: str) -> bool:
    """A file named "2025-03-01 The Mine" tells of that day's play. A blog's "2025-03-01-gods" may hold anything."""
    return _DATED_LOG.match(item.rpartition("/")[2]) is not None


def kind_of_name(name: str, lexicon: Lexicon) -> Kind | None:
    """By its head noun ("Ashen River", "Order of the Lamp", "Lake Dun") or its title ("Captain Pike")."""
    if session_number(name) is not None:
        return Kind("session")
    if (
        (epithet := name.partition(", ")[2])
        and (borne := lexicon.word(epithet.partition(" of ")[0]))
        and " of " in epithet
    ):
        return borne if borne.type in ("character", "deity") else None
    words = name_key(_GLOSS_OR_EPITHET.sub("", name) or name).split()
    if not words:
        return None
    if len(words) > 1 and words[0] in lexicon.words("titles") and not _names_a_thing(words, lexicon):
        title = lexicon.word(words[0])
        return Kind("character", title.tag if title and title.type == "character" else "")
    cut = lexicon.head_end(words)
    if cut < len(words) and words[cut] == "the":
        return Kind("character") if _EPITHET.fullmatch(name) else None
    if len(words) == 2 and words[0] in lexicon.words("leading_families") and not lexicon.word(words[1]):
        return Kind("faction", "house")
    if words[0] in lexicon.words("leading_kinds") and len(words) > 1 and cut > 1:
        return lexicon.word(words[0])
    kind = lexicon.head(words[:cut])
    if kind is None and lexicon.language != "en":
        kind = lexicon.word(words[0])
    if kind is None and len(words) == 1 and words[0] in lexicon.words("peoples"):
        return Kind("culture", "people")
    if kind and kind.plural and kind.type == "character":
        return Kind("faction")  # "the Ferrymen", "Knights of the Weir"
    return None if kind and kind.type == "character" and cut > 2 else kind


def _names_a_thing(words: list[str], lexicon: Lexicon) -> bool:
    """ "General Store" and "King Street" only look like people."""
    head = lexicon.head(words[1:]) if len(words) == 2 else None
    return bool(head and head.type in ("location", "faction") and head.tag not in ("hall", "mill", "fort", "ford"))


def kind_described(sentence: str, names: list[str], lexicon: Lexicon) -> tuple[Kind, bool] | None:
    """The kind in "X is a walled town", or in a bare "A walled town on the coast", and whether the reading is sure."""
    clause = phrase_key(_CLAUSE_END.split(_IN_BRACKETS.sub("", sentence[:300]).replace(". ", " "), 1)[0]).split()
    copulas, articles = lexicon.words("copulas"), lexicon.words("articles")
    copula = next((at for at, word in enumerate(clause[:14]) if word in copulas), None)
    if copula == 0 or (copula and _is_subject(clause[:copula], names, lexicon)):
        phrase = clause[copula + 1 :]
        if phrase[:2] == ["one", "of"]:
            phrase = phrase[2:]
        start = next((at for at, word in enumerate(phrase[:3]) if word in articles), None)
        return _head_of(phrase[start + 1 :], lexicon) if start is not None else _unsure(_head_of(phrase, lexicon))
    opener = sentence.partition(" ")[0].lower()
    if opener in articles and opener != "the":
        return _head_of(clause[1:], lexicon)
    if opener == "this" and copula and (shown := _head_of(clause[1:copula], lexicon)):  # "This dingy inn was…"
        return shown
    if clause and clause[0] in lexicon.words("personal_pronouns"):
        return Kind("character"), False
    at = clause.index("of") if "of" in clause[1 : 4 if opener == "the" else 2] else 0
    if at and (god := lexicon.word(clause[at - 1])) and god.type == "deity" and not god.plural:
        # "Goddess of the hearth", and "The old god of rain, Orr is…"
        return god, copula is None or _is_subject(clause[copula - 1 : copula], names, lexicon)
    if clause and (_is_subject(clause[:1], names, lexicon) or clause[0].endswith("ed")):
        return None
    return _unsure(_head_of(clause[: 2 if opener == "the" else 5], lexicon))


def _is_subject(words: list[str], names: list[str], lexicon: Lexicon) -> bool:
    if len(words) == 1 and (words[0] in lexicon.words("personal_pronouns") or words[0] in ("it", "this", "they")):
        return True
    own = {word + ending for name in names for word in name_key(name).split() for ending in ("", "s")}
    opening = [word for word in words[:3] if word not in lexicon.words("articles")][:2]
    return bool(opening) and (opening[0] in own or (opening[-1] in own and opening[0] in lexicon.words("titles")))


def _head_of(words: list[str], lexicon: Lexicon) -> tuple[Kind, bool] | None:
    """The last kind in the noun phrase that opens `words`; it is sure if the phrase ends there."""
    stops, peoples = lexicon.words("phrase_ends"), lexicon.words("peoples")
    joiners = lexicon.words("joiners")
    found = None
    for at, word in enumerate(words[:_LONGEST_DESCRIPTION]):
        kind = lexicon.head(words[: at + 1]) or (Kind("character") if word in peoples else None)
        if word in joiners or (word in stops and (found or word != "and")):
            break
        if kind:
            found = Kind(kind.type, kind.tag), True
            if lexicon.language != "en":
                break
        elif found and word.endswith(("ed", "ing", "ly")):
            break
        elif found:
            found = found[0], False
    return found


def _unsure(found: tuple[Kind, bool] | None) -> tuple[Kind, bool] | None:
    return (found[0], False) if found and found[1] else None
