"""The words by which things are typed and tagged. They are data: see `vocabulary/english.yaml` for the form."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lorefold.decide.scripts import is_unspaced
from lorefold.decide.secrets import SecretLabels
from lorefold.world import layout
from lorefold.world.disk.settings import read_settings, settings_in
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key, phrase_key, tag_of
from lorefold.world.store import Store
from lorefold.world.templates.template import Types
from lorefold.world.templates.template_files import core_types
from lorefold.world.yaml.read import load_yaml

Pack = Mapping[str, Any]

_LONGEST_PHRASE = 3
_MOST_KEPT = 1 << 14
_INNER_CAPITAL = re.compile("(?<=[a-z])(?=[A-Z][a-z])")
_LATIN_LETTER = re.compile("[a-z]")
_TITLE_NOISE = re.compile(r"\([^()]*\)|^[\W\d_]+|\b\d*d\d+\b|\ufe0f", re.I)  # the last follows an emoji
TITLE_PARTS = re.compile(r"\s[-–—]\s|[:,/&+]|\sand\s", re.I)


class Kind(NamedTuple):
    """What a word says of a thing. `tag` is empty for a word that only names the type, such as "NPC"."""

    type: str
    tag: str = ""
    plural: bool = False

    @property
    def spelt(self) -> str:
        """As a hint gives it: `type/tag`, or the type alone."""
        return f"{self.type}/{self.tag}" if self.tag else self.type


class Lexicon:
    """English, and one other language that wins where the two clash. Titles are understood in every language."""

    def __init__(self, packs: Iterable[Pack], types: Types, language: str = "en") -> None:
        self.packs = list(packs)
        self.types = types
        self.language = language
        self._in_language = {language: self}
        # Every sentence asks these, so their answers are kept.
        self.words, self.entries, self.table = cache(self._words), cache(self._entries), cache(self._table)
        self.word, self.is_topic = lru_cache(_MOST_KEPT)(self._word), lru_cache(_MOST_KEPT)(self._is_topic)
        self._title_kinds, self._kind_words = cache(self._kinds_in_titles), cache(self._words_of_kinds)
        self.secrets = SecretLabels(self.packs, language, self.is_topic)
        self._categories: dict[str, Kind | None] = {}

    def for_language(self, language: str) -> Lexicon:
        language = language or "en"
        if language not in self._in_language:
            self._in_language[language] = Lexicon(self.packs, self.types, language)
            self._in_language[language]._in_language = self._in_language
        return self._in_language[language]

    def language_of(self, text: str, usual: str = "en") -> str:
        """The language whose `letters` or `stopwords` the text uses most, or `usual` if it shows no other clearly."""
        sample = text[:1200].lower()
        if sample.count(" the ") > len(sample) / 200:
            return "en"
        if len(sample.encode(errors="replace")) > 1.3 * len(sample):
            letters = {code: len(script.findall(sample)) for code, script in _scripts().items()}
            leader = max(letters, key=lambda code: (letters[code], code == usual))
            if letters[leader] > len(_LATIN_LETTER.findall(sample)):
                return leader
        votes = Counter(code for word in sample.split() for code in self._stopwords.get(word, ()))
        leader, count = max(sorted(votes.items()), key=lambda vote: vote[1], default=(usual, 0))
        least = 1 if usual and leader == "en" else 3  # authors of any language write some notes in English
        return leader if count >= least and count > 1.3 * votes[usual] else usual

    def _words(self, name: str) -> frozenset[str]:
        """The `name_key` of each entry of the list with this name."""
        return frozenset(map(name_key, self.entries(name)))

    def _entries(self, name: str) -> list[str]:
        """The list with this name as it is written, in this language and English."""
        return [str(word) for pack in self._own_packs for word in pack.get("lists", {}).get(name, ())]

    def _table(self, name: str) -> dict[str, str]:
        """For a list of lines such as `forest = wood, grove`: the label of each word, by its `name_key`."""
        lines = (line.partition("=") for line in self.entries(name))
        return {name_key(word): label.strip() for label, _, words in lines for word in (words or label).split(",")}

    def head_end(self, words: Sequence[str]) -> int:
        """Where "order of the lamp" goes on to what qualifies it, or else its length."""
        joiners = self.words("joiners")
        return next((at for at, word in enumerate(words) if at and word in joiners), len(words))

    def _word(self, phrase: str) -> Kind | None:
        """The phrase as a whole: "hamlet", "player characters", or a type's id."""
        return self.kinds.get(name_key(phrase))

    def head(self, words: list[str], kinds: Mapping[str, Kind] | None = None) -> Kind | None:
        """The kind that ends these `name_key` words, by the longest phrase that is known."""
        kinds = self.kinds if kinds is None else kinds
        found, phrase = None, ""
        for word in words[: -_LONGEST_PHRASE - 1 : -1]:
            phrase = f"{word} {phrase}" if phrase else word
            found = kinds.get(phrase) or found
        return found

    def category(self, title: str) -> Kind | None:
        """What a folder, list title or column says it holds: "06 Settlements", "Notable NPCs of the Vale".

        A proper name that merely ends in a kind ("Ashen River") gives that kind with `plural` false.
        """
        if title not in self._categories:
            if kind := self._run_together(title):
                return kind
            known = self._kind_words(title.isascii())
            if known.isdisjoint(name_key(title).split()) and title.replace(" ", "").isalpha():
                return None  # as for most proper names
            parts = TITLE_PARTS.split(_TITLE_NOISE.sub(" ", title.replace("_", " ")))
            kinds = [kind for part in parts if (kind := self._category(name_key(part).split()))]
            if self.language != "en" and len(parts) == 1 and kinds:  # alone, a word such as `frakce/` is a plural
                alone = self.for_language("en")._title_kinds(title.isascii()).get(name_key(parts[0]))
                kinds = [alone] if alone and alone.type == kinds[0].type and alone.plural else kinds
            kinds = [kind for kind in kinds if kind.plural] or kinds
            self._categories[title] = kinds[0]._replace(tag=kinds[0].tag if len(kinds) == 1 else "") if kinds else None
        return self._categories[title]

    def _run_together(self, title: str) -> Kind | None:
        """The plural in a title whose words no spaces part: "PlayerCharacters", or "人物" amid `collections`."""
        if is_unspaced(title):
            kind = self._title_kinds(False).get(self._affixes.sub("", name_key(_TITLE_NOISE.sub(" ", title))))
            return kind._replace(plural=True) if kind else None
        if " " in title or not _INNER_CAPITAL.search(title):
            return None
        kind = self.category(_INNER_CAPITAL.sub(" ", title))
        return kind if kind and kind.plural and not kind.tag else None  # "IronHills" is a name

    def _category(self, words: list[str]) -> Kind | None:
        kinds = self._title_kinds(all(map(str.isascii, words)))
        if kind := kinds.get(" ".join(words)):
            return kind
        collective, joiners = self.words("collections"), self.words("joiners")
        kept = [word for word in words if word not in collective]
        is_collection = len(kept) < len(words)
        while kept and kept[0] in joiners:
            kept.pop(0)
        cut = next((at for at, word in enumerate(kept) if word in joiners), len(kept))
        kind = self.head(kept[:cut], kinds)
        if kind is None and self.language != "en" and kept:
            kind = kinds.get(kept[0])
        if kind and is_collection:
            return kind._replace(plural=True)
        return kind or next((kinds[word] for word in words if word in collective and word in kinds), None)

    def _is_topic(self, heading: str) -> bool:
        """Whether a heading names an aspect ("History", "Trade & Economy") rather than a thing."""
        topics = self.words("topics")
        parts = [name_key(part) for part in TITLE_PARTS.split(_TITLE_NOISE.sub(" ", heading)) if part.strip()]
        return bool(parts) and all(part in topics or part.removesuffix("s") in topics for part in parts)

    def is_secret(self, label: str) -> bool:
        """Whether a heading, callout, column or folder marks what it holds as the game master's alone."""
        return self.secrets.is_secret(label)

    @cached_property
    def has_own_grammar(self) -> bool:
        """False for English, and for a language of which only the words that declare things are known."""
        return self.words("function_words") != self.for_language("en").words("function_words")

    @property
    def has_own_script(self) -> bool:
        return self.language in _scripts()

    @cached_property
    def _own_packs(self) -> list[Pack]:
        english = [pack for pack in self.packs if pack.get("language", "en") == "en"]
        return english + [pack for pack in self.packs if pack.get("language", "en") == self.language != "en"]

    @cached_property
    def _stopwords(self) -> dict[str, list[str]]:
        languages: dict[str, list[str]] = {}
        for pack in self.packs:
            for word in pack.get("lists", {}).get("stopwords", ()):
                languages.setdefault(str(word), []).append(pack.get("language", "en"))
        return languages

    @cached_property
    def _affixes(self) -> re.Pattern[str]:
        words = (str(word) for pack in self.packs for word in pack.get("lists", {}).get("collections", ()))
        affix = "|".join(re.escape(name_key(word)) for word in words if is_unspaced(word))
        return re.compile(f"^(?:(?:{affix}) ?)+|(?: ?(?:{affix}))+$")

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """By the `name_key` of each word or phrase that names a kind."""
        kinds: dict[str, Kind] = {}
        for pack in self._own_packs:
            kinds.update(self._kinds_of(pack))
        for template in self.types.values():
            if template.status != "active":
                continue
            cues = {cue: Kind(template.id) for cue in (*template.cues, template.id.replace("_", " "))}
            for word, kind in _with_plurals(cues, english=True).items():
                # A pack may know that a cue is a plural ("people").
                if kinds.get(word) != kind._replace(plural=True):
                    kinds[word] = kind
        return kinds

    def _kinds_in_titles(self, is_latin: bool) -> dict[str, Kind]:
        """Its own kinds, and every language's plurals. Those of other scripts wait until a title could have one."""
        if self.language != "en":
            return self.for_language("en")._title_kinds(is_latin) | self.kinds
        packs = (p for p in self.packs if p.get("language", "en") != "en" and not (is_latin and "letters" in p))
        plurals = {word: kind for pack in packs for word, kind in self._plurals_of(pack)}
        return {word: kind for word, kind in plurals.items() if word not in self.words("false_friends")} | self.kinds

    def _words_of_kinds(self, is_latin: bool) -> frozenset[str]:
        return frozenset(" ".join(self._title_kinds(is_latin)).split())

    def _kinds_of(self, pack: Pack) -> dict[str, Kind]:
        return _with_plurals(dict(self._spellings(pack)), english=pack.get("language", "en") == "en")

    def _plurals_of(self, pack: Pack) -> Iterator[tuple[str, Kind]]:
        for spelling, kind in self._spellings(pack):
            singular, slash, plural = spelling.partition("/")
            if slash:
                yield phrase_key(plural.strip() or singular), Kind(kind.type, kind.tag, plural=True)

    def _spellings(self, pack: Pack) -> Iterator[tuple[str, Kind]]:
        for type_id, lines in pack.get("kinds", {}).items():
            for line in lines if type_id in self.types else ():
                tag, equals, synonyms = str(line).partition("=")
                shared = Kind(type_id, tag_of(tag)) if equals else None
                for word in (synonyms if equals else tag).split(","):
                    yield word, shared or Kind(type_id, tag_of(word.partition("/")[0]))


def _with_plurals(spelt: Mapping[str, Kind], english: bool) -> dict[str, Kind]:
    singulars, plurals = {}, {}
    for spelling, kind in spelt.items():
        singular, _, plural = spelling.partition("/")
        if singular.strip():
            singulars[name_key(singular)] = kind
        regular = _english_plurals(name_key(singular)) if english else ()
        for form in [plural] if plural.strip() else regular:
            plurals[name_key(form)] = Kind(kind.type, kind.tag, plural=True)
    return plurals | singulars


def _english_plurals(phrase: str) -> Iterator[str]:
    word, joiner, tail = phrase.partition(" of ")
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        yield f"{word[:-1]}ies{joiner}{tail}"
    elif word.endswith("man"):
        yield f"{word[:-3]}men{joiner}{tail}"
    yield f"{word}{'es' if word.endswith(('s', 'x', 'ch', 'sh')) else 's'}{joiner}{tail}"


@cache
def built_in_packs() -> tuple[Pack, ...]:
    files = sorted(Path(__file__).with_name("vocabulary").glob("*.yaml"))
    return tuple(load_yaml(file.read_text(encoding="utf-8")) for file in files)


@cache
def _scripts() -> dict[str, re.Pattern[str]]:
    return {pack["language"]: re.compile(f"[{pack['letters']}]") for pack in built_in_packs() if "letters" in pack}


@cache
def _plain_lexicon() -> Lexicon:
    """One for all worlds that add no words, so that what is worked out from it is kept."""
    return Lexicon(built_in_packs(), core_types())


def world_lexicon(store: Store) -> Lexicon:
    """The built-in words, then the world's own packs and its templates' cues."""
    own = [_own_pack(path, store) for path in settings_in(store, layout.VOCABULARY)]
    return Lexicon([*built_in_packs(), *own], store.types) if own or store.types.own else _plain_lexicon()


def _own_pack(path: str, store: Store) -> Pack:
    pack = read_settings(store, path)
    groups = [pack.get(key, {}) for key in ("kinds", "lists")] if isinstance(pack, dict) else [None]
    if not all(isinstance(group, dict) and all(isinstance(v, list) for v in group.values()) for group in groups):
        raise LorefoldError(f"{path} should have `kinds:` or `lists:`, each holding named lists of words.")
    return dict(pack)
