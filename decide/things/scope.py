"""What the titles and headings above a list say about its entries."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from lorefold.decide.lexicon import TITLE_PARTS, Kind, Lexicon
from lorefold.world.names import name_key
from lorefold.world.text import plain

PLACES = ("location", "region", "plane")

_ANNOUNCED_WITHIN = 6  # words
_NOISE = re.compile(r"\([^()]*\)|\b\d*d\d+\b|\bv?\d+\b", re.I)
_PHRASE_END = re.compile(r"[,;.(:–—]|\s-\s")


@dataclass(frozen=True, slots=True)
class Scope:
    """`owner` names the one thing that the text is about, if it is about one; its lists are split only when plain."""

    title: str = ""  # the words that gave `kind`
    kind: Kind | None = None
    section: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    owner: str = ""
    owner_is_place: bool = False
    keeps_links: bool = False  # the owner becomes a chunk, whose text then lists links to what was cut out
    nests: bool = False  # the owner is an entry in a list of places, and may hold more of them
    is_entry: bool = False  # the owner is an entry of a list
    closed: bool = False  # under a heading such as "Inventory", where nothing is split
    secret: bool = False

    @property
    def type(self) -> str:
        return self.kind.type if self.kind else ""

    @property
    def is_list(self) -> bool:
        """Whether anything that looks like a name here is an entry, even with nothing said about it."""
        return self.kind is not None and not self.owner

    def listing(self, title: str, kind: Kind) -> Scope:
        """Under a title that names a kind."""
        groups = (*self.groups, title) if self.kind else ()
        return replace(self, title=title, kind=kind, section=(*self.section, title), groups=groups, closed=False)

    def grouping(self, group: str) -> Scope:
        return replace(self, section=(*self.section, group), groups=(*self.groups, group))

    def aside(self, heading: str, closed: bool = False) -> Scope:
        """Under a heading that has nothing to do with the list above it."""
        section, closed = (*self.section, heading), closed or self.closed
        return replace(
            self, title="", kind=None, section=section, groups=(), closed=closed, nests=False, is_entry=False
        )

    def about(self, name: str, is_place: bool, keeps_links: bool = True) -> Scope:
        section = (*self.section, name)
        return Scope("", None, section, (), name, is_place, keeps_links, secret=self.secret)


@lru_cache(maxsize=1 << 14)
def listed_kind(title: str, lexicon: Lexicon) -> Kind | None:
    """What a title says is listed below it. "Ships of the Vale" lists ships; "Iron Hills" is one place."""
    kind = _listed_kind(title, lexicon)
    english = lexicon.for_language("en")
    if kind and kind.type in PLACES and kind.tag and not english.head(name_key(title).split()[:1]):
        # Only English has `list_nouns`, so "Rovine di Dun" is judged as "Ruins of Dun" is.
        has_name = not has_list_noun(title, lexicon) and any(word.istitle() for word in title.split()[2:])
        is_foreign = lexicon.category(title.partition(" ")[0]) is not None
        return None if has_name and is_foreign and kind not in map(english.word, english.words("list_nouns")) else kind
    return kind


def _listed_kind(title: str, lexicon: Lexicon) -> Kind | None:
    *before, last = name_key(title).split() or [""]
    if last in lexicon.words("campaign_nouns") and "of" in before[1:-1] and not lexicon.words("list_nouns") & {*before}:
        return listed_kind(last, lexicon)
    kind = lexicon.category(title)
    if kind is None:
        # A sheet has too few words to tell its language by, but "Fahrzeuge des Tals" opens with a known plural.
        first, *others = name_key(title).split() or [""]
        is_foreign = bool(others) and others[0] in lexicon.words("name_particles") and lexicon.word(first) is None
        return listed_kind(first, lexicon) if is_foreign else None
    if not kind.plural or kind.type in ("session", "map"):
        return None
    if (kind.type == "lore" or lexicon.is_topic(title)) and not has_list_noun(title, lexicon) and kind.tag != "rumor":
        return None
    parts = [
        name_key(part).split() for part in TITLE_PARTS.split(_NOISE.sub(" ", title.replace("_", " "))) if part.strip()
    ]
    if any((single := lexicon.word(" ".join(words))) and single.type == "session" for words in parts):
        return None
    return kind if any(_is_list_title(words, title, lexicon) for words in parts) else None


def is_bare_category(title: str, lexicon: Lexicon) -> bool:
    """Whether it names kinds and nothing else: "NPCs" and "Minor Deities" do, "The Red Knights" does not."""
    if not ((category := lexicon.category(title)) and category.plural):
        return False
    spare = lexicon.words("category_qualifiers") | lexicon.words("collections") | {"of", "and"}
    words = [word for word in name_key(title).split() if word not in spare and not word.isdecimal()]
    return bool(lexicon.word(" ".join(words))) or all((kind := lexicon.category(w)) and kind.plural for w in words)


@lru_cache(maxsize=1 << 10)
def is_named_folder(title: str, lexicon: Lexicon) -> bool:
    """Whether it may be named for one thing, as "Dun" is and "Minor NPCs" is not."""
    key, kind = name_key(title), lexicon.category(title)
    is_spare = any(key in lexicon.words(name) for name in ("container_folders", "collections", "category_qualifiers"))
    is_common = lexicon.word(title) or lexicon.is_topic(title) or lexicon.is_secret(title)
    is_a_category = bool(kind and kind.plural and not kind.tag) or is_bare_category(title, lexicon)
    return any(map(str.isalpha, title)) and not (is_spare or is_common or is_a_category)


def is_about_wording(title: str, lexicon: Lexicon) -> bool:
    """A list of "Thieves' Slang" or "Dwarven Proverbs" holds words, and no things."""
    return not lexicon.words("wordings").isdisjoint(name_key(title).split()[-1:])


def has_list_noun(title: str, lexicon: Lexicon) -> bool:
    return not lexicon.words("list_nouns").isdisjoint(name_key(title).split())


def announced_kind(sentence: str, lexicon: Lexicon) -> tuple[str, Kind] | None:
    """The plural in a line such as "Three ships call at the port:", and its kind."""
    words = name_key(sentence).split()
    is_instruction = not lexicon.words("sentence_openers").isdisjoint(words[:1]) and "are" not in words[:2]
    if is_instruction and not enumerates(sentence, lexicon):
        return None
    for word in words[:_ANNOUNCED_WITHIN]:
        if word in lexicon.words("list_nouns") and (kind := lexicon.word(word)):
            return word, kind
    return None


def enumerates(sentence: str, lexicon: Lexicon) -> bool:
    """ "Its inns include:" opens a list of inns, but "The gods demand:" opens no list of gods."""
    return not lexicon.words("enumerators").isdisjoint(name_key(sentence).split()[-2:])


def is_own_list(title: str, lexicon: Lexicon) -> bool:
    return not lexicon.words("own_lists").isdisjoint(name_key(title).split())


def opening_kind(text: str, lexicon: Lexicon) -> tuple[str, Kind] | None:
    """The noun that a description opens with, as in "an old river barge, burned last autumn", and its kind."""
    words = name_key(_PHRASE_END.split(plain(text[:200]), maxsplit=1)[0]).split()
    joiners, clauses = lexicon.words("joiners"), lexicon.words("noun_phrase_ends")
    end = next((at for at, word in enumerate(words) if at and (word in joiners or word in clauses)), len(words))
    kind = lexicon.head(words[:end]) if 0 < end <= 5 else None
    return (" ".join(words[:end]), kind) if kind and not kind.plural else None


def names_a_place(name: str, lexicon: Lexicon) -> bool:
    kind = lexicon.category(name)
    return kind is not None and kind.type in PLACES and not listed_kind(name, lexicon)


def _is_list_title(words: list[str], title: str, lexicon: Lexicon) -> bool:
    if not words or words[0] in lexicon.words("instructions"):
        return False
    kept = [word for word in words if word not in lexicon.words("collections")]
    # An "NPC list" is a list, but a "Character Sheet" is about one character.
    if kept and not lexicon.words("list_words").isdisjoint(words):
        return lexicon.category(" ".join(kept)) is not None
    if words[-1] == "cards" and len(kept) < 3:
        return True
    kept = [word for word in kept if word not in lexicon.words("list_qualifiers")]
    whole = lexicon.word(" ".join(kept))
    if whole and whole.plural:
        # "The Old Mines" is one place, though "Mines" are several.
        return not title.lower().startswith("the ") or kept[-1] in lexicon.words("list_nouns")
    phrase = kept[: next((at for at, word in enumerate(kept) if word in lexicon.words("joiners")), len(kept))]
    if not phrase or len(phrase) > 4 or not lexicon.words("stopwords").isdisjoint(phrase):
        return False
    if phrase[-1] in lexicon.words("list_nouns"):
        return words[1:] != ["people"] or words[0] not in kept  # "Hill People" are one people
    if kind := lexicon.head(phrase):
        return kind.plural and (not lexicon.types[kind.type].core or not lexicon.for_language("en").head(phrase))
    return len(words) == 1 or lexicon.language != "en"  # a plural of another language
