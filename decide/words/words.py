"""Whether a word is an ordinary one or reads as a name, by how often and in what forms a language uses it."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import islice, repeat
from pathlib import Path

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.world.names import name_key
from lorefold.world.yaml.read import load_yaml

CASES = Path(__file__).with_name("cases.yaml")

# On the Zipf scale, where 3 is once in a million words and each step is tenfold.
_EVERYDAY = 4.7
_FAMILIAR = 2.9
_RARE = 2.3
_SELDOM = 1.8
_ABOUT_AS_OFTEN = 0.5
_SHORTEST_PART = 4


class Words:
    """The frequency lists know no capitals, so "olivia" is as common as "sword". Only the latter inflects."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.function_words = lexicon.words("function_words")
        self.nouns_have_capitals = "nouns" in lexicon.words("capitalised")
        # "a" and "an" are prepositions elsewhere.
        self.articles = self.own("articles")
        self.indefinite_articles = self.own("indefinite_articles")
        self._abstract_endings = tuple(lexicon.entries("abstract_endings"))
        self.case_endings = tuple(lexicon.entries("case_endings"))
        self._ordinary: dict[str, bool] = {}

    def own(self, name: str) -> frozenset[str]:
        """The list without its English words."""
        packs = (pack for pack in self.lexicon.packs if pack.get("language", "en") == self.lexicon.language)
        return frozenset(name_key(str(word)) for pack in packs for word in pack.get("lists", {}).get(name, ()))

    def zipf(self, word: str) -> float:
        return _frequencies(self.lexicon.language).get(word.casefold().replace("’", "'"), 0.0)

    def is_ordinary(self, word: str) -> bool:
        if word not in self._ordinary:
            parts = [part for part in word.casefold().replace("’", "'").removesuffix("'s").split("-") if part]
            self._ordinary[word] = all(map(self._is_ordinary, parts[-1:] if self.nouns_have_capitals else parts))
        return self._ordinary[word]

    def is_invented(self, word: str) -> bool:
        return len(word) > 2 and word[0].isalpha() and self.zipf(word) < _RARE and not self.is_ordinary(word)

    def is_international(self, word: str) -> bool:
        """Whether English has it about as often, and not as an ordinary word. Names pass between languages."""
        english = words_in(self.lexicon.for_language("en"))
        is_shared = len(word) > 3 and english.zipf(word) > max(0, self.zipf(word) - _ABOUT_AS_OFTEN)
        return is_shared and not english.is_ordinary(word)

    def is_abstract(self, word: str) -> bool:
        return len(word) > 6 and word.lower().endswith(self._abstract_endings) and not self.lexicon.word(word)

    def is_modifier(self, word: str) -> bool:
        """Whether it is a verb form, an adverb or an everyday word, such as opens a sentence but seldom a name."""
        return self.is_ordinary(word) and (word.endswith(("ly", "ing", "ed")) or self.zipf(word) > 5.5)

    def is_verb_or_adverb(self, word: str) -> bool:
        """By its English ending, as "stows" and "actually" are, and "James" and "Sally" are not."""
        if self.lexicon.language != "en" or len(word) < 5 or not self.zipf(word) or self.lexicon.word(word):
            return False
        if word.endswith("ly"):
            return len(word) > 6 and self.zipf(word[:-2]) > _FAMILIAR + 0.5
        return word[-1] == "s" != word[-2] and self.zipf(f"{word[:-1].removesuffix('e')}ing") >= _SELDOM

    def _is_ordinary(self, word: str) -> bool:
        key, zipf = name_key(word), self.zipf(word)
        if key in self.function_words or not word[0].isalpha() or self.lexicon.word(key):
            return True
        if self.lexicon.language == "en" and word in _by_case():
            return _by_case()[word]
        if zipf >= _RARE and len(word) > 6 and word.endswith(self._abstract_endings):
            return True
        if self.lexicon.language != "en" and not self.lexicon.has_own_grammar:
            return zipf > 0  # its pack knows no forms, so only a word that the language lacks reads as a name
        if self.nouns_have_capitals:
            # Every noun looks like a name here, so only a word that the language cannot account for is one.
            is_derived = word.endswith(self._abstract_endings) or self._is_compound(word)
            return not self.is_international(word) if zipf else is_derived and not kind_by_ending(key, self.lexicon)
        return zipf >= _EVERYDAY + 0.3 * (len(word) < 7) or (zipf > 0 and self._inflects(word, zipf))

    def _inflects(self, word: str, zipf: float) -> bool:
        for ending in self.lexicon.words("inflections"):
            stem = word.removesuffix(ending)
            undoubled = stem[:-1] if stem[-2:-1] == stem[-1:] else stem
            stems = (stem, f"{stem}e", undoubled, f"{stem.removesuffix('i')}y") if len(ending) > 1 else (stem,)
            if (
                stem != word
                and len(stem) > 3
                and zipf >= _SELDOM
                and max(map(self.zipf, stems)) >= max(3.2, zipf - 0.5)
            ):
                return True
            forms = (word + ending, word[:-1] + ending if word[-1] in "aeo" and ending[0] in "aeio" else "")
            # Names take an "s" too, so that ending proves less than the others.
            if (
                zipf >= _FAMILIAR
                and len(word) > 3
                and max(map(self.zipf, forms)) >= max(_RARE, zipf - (1.3 if len(ending) < 2 or ending == "es" else 2.0))
            ):
                return True
        return False

    def _is_compound(self, word: str) -> bool:
        """Whether it ends in a known word, as any number of nouns may be strung together."""
        tails = (word[at:] for at in range(max(3, len(word) - 20), len(word) - _SHORTEST_PART + 1))
        return any(self.zipf(tail) >= (_FAMILIAR + 1 if len(tail) < 6 else _RARE) for tail in tails)


@lru_cache(maxsize=32)
def words_in(lexicon: Lexicon) -> Words:
    return Words(lexicon)


@cache
def _frequencies(language: str) -> dict[str, float]:
    """From wordfreq's file. Importing that package, for its tokenizers, would take longer than reading the list."""
    import gzip

    from msgpack import Unpacker

    frequencies: dict[str, float] = {}
    with gzip.open(_word_list(language)) as stream:
        bands = Unpacker(stream, read_size=1 << 16)
        bands.read_array_header()
        bands.skip()  # the format's name and version
        # Band n holds the words whose Zipf value is 9 - n/100; below 1.5 a list is mostly names and slips.
        for number, band in enumerate(islice(bands, 750)):
            frequencies.update(zip(band, repeat(9 - number / 100)))
    return frequencies


def _word_list(language: str) -> Path:
    package = find_spec("wordfreq")
    assert package and package.origin
    files = {file.name.partition(".")[0]: file for file in Path(package.origin).with_name("data").iterdir()}
    return files.get(f"large_{language}") or files.get(f"small_{language}") or files["large_en"]


@cache
def _by_case() -> dict[str, bool]:
    """Whether authors write the word in small letters within a sentence, for words on which they agree."""
    lists = load_yaml(CASES.read_text(encoding="utf-8"))
    return {word: case == "small" for case, words in lists.items() for word in words.split()}


def forget_frequencies() -> None:
    """Frees some 30 MB a language, which take a tenth of a second to load again."""
    _frequencies.cache_clear()


def kind_by_ending(word: str, lexicon: Lexicon) -> Kind | None:
    endings = lexicon.table("name_endings")
    found = next((endings[word[at:]] for at in range(3, len(word) - 2) if word[at:] in endings), "")
    return Kind(found.partition("/")[0]) if found else None
