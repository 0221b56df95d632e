"""Tells a heading, bullet or opening label that names a thing from one that names a topic. Siblings count too."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from lorefold.decide.decision import Decision, Feature, by_rule
from lorefold.decide.kinds.clues import kind_described, kind_of_name
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.scoring import Scorer, load_scorer
from lorefold.decide.things.labels import is_aspect, is_attribute
from lorefold.decide.things.out_of_world import is_apparatus, is_numbered_part
from lorefold.decide.things.scope import PLACES, listed_kind, opening_kind
from lorefold.decide.things.word_weights import word_evidence
from lorefold.decide.words.words import words_in
from lorefold.world.names import name_key
from lorefold.world.text import first_sentence

WEIGHTS = Path(__file__).with_name("title_weights.yaml")

# `subject` is the bold subject of a sentence, `line` the words before a dash or colon, and `bare` a line of its own.
Form = Literal["heading", "bold", "subject", "line", "bare", "row"]

_KEY = re.compile(
    r"(?:(?:room|area|location|hex)\s+[A-Z]?\d+[a-z]?\s*[-–—:.)]?"
    r"|[A-Z]?\d+(?:\.\d+)*[a-z]?(?:[.):-]| [-–—])?|[A-Z]\))\s+",
    re.I,
)
_GLOSS = re.compile(r"(?<!\s)\s*(?:\([^()]*\)|\[[^][]*\]$)|(?:,|\s[-–—|]|:)\s.*")
_ORNAMENT = re.compile(r"^[^\w\"“'‘]+")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_INNER_WORD = re.compile(r"(?<=[\w,] )\w+(?:['’-]\w+)*")
_LABEL = re.compile(r"^[^\n:.–—]{1,50}?(?:: | [-–—] |—)|^(?:[A-Z]\w+ ){1,4}(?=[A-Z])")
_LINE_LABEL = re.compile(r"^([^\n:.–—]{1,50}?)(?::| ?[–—]| - |\. |$)", re.M)
_SIGNS = re.compile(r"[_\[\]{}<>=#|→]|->|\w\.[a-z]{2}")
_DEFINES = re.compile(r" (?:is|was) (?:an?|the|one) ")
_YOU = re.compile(r"\b[Yy]our?\b")
_HE = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er)\b")
# Log-odds. All are below even, since a thing that stays inside another is harder to notice than a spare chunk.
_LINE_BAR, _HEADING_BAR = -0.3, -0.9
_LIST_BAR = -1.3  # where the author says that this is a list, and of what
_LONGEST_NAME = 9  # words
_MOST_REPEATS = 2  # a title that opens more blocks than this is a section, a field or a speaker
_NAMED_BY_PHRASES = ("spell", "event", "quest")  # "Find the Ferry" and "Turn Water" are names there
_NAMED_BY_COMMON_WORDS = ("item", "creature", "vehicle", "culture")


class Title(NamedTuple):
    """`body` is the plain text under it, a line for each paragraph or bullet. `parts` are the headings under it."""

    text: str
    body: str = ""
    form: Form = "heading"
    parts: tuple[str, ...] = ()
    is_link: bool = False


class Standing(NamedTuple):
    """Where a run of titles stands."""

    listed: Kind | None = None  # what the title above says that they are
    owner: str = ""  # the thing in whose text they stand
    untitled: float = 0.0  # the share of the lines among them that open with no title


def is_room(title: str) -> bool:
    """ "Room 7 – Pantry" is a place, whatever it is called."""
    key = _KEY.match(title)
    return bool(key and key[0][:3].isalpha())


def bare_name(title: str) -> str:
    """Without a key number, a bracketed gloss or a subtitle."""
    keyless = title[key.end() :] if (key := _KEY.match(title)) else title
    return _ORNAMENT.sub("", _GLOSS.sub("", keyless)).strip(" -–—") or title


def with_siblings(own: list[list[Feature]], scorer: Scorer) -> list[list[Feature]]:
    """Each title's features, and how far the others are things by their own."""
    leanings = [math.tanh(scorer.score(features) / 2) for features in own]
    total = sum(leanings)
    others = [(total - leaning) / (len(own) + 1) for leaning in leanings]
    return [
        [*features, Feature("siblings_are_things" if mean > 0 else "siblings_are_topics", abs(mean))]
        for features, mean in zip(own, others, strict=True)
    ]


class TitleScorer:
    """Weighs titles against their whole document. `read` gives its plain text and headings, when they are wanted."""

    def __init__(self, read: Callable[[], tuple[str, list[str]]], lexicon: Lexicon) -> None:
        self._read = read
        self.lexicon = lexicon
        self.words = words_in(lexicon)

    def judge(self, titles: Sequence[Title], standing: Standing) -> list[Decision[bool]]:
        rulings = [self.ruling(title) for title in titles]
        doubtful = [title for title, ruling in zip(titles, rulings, strict=True) if ruling is None]
        scorer = load_scorer(WEIGHTS)
        features = iter(with_siblings(self.features(doubtful, standing), scorer))
        bar = _HEADING_BAR if doubtful and doubtful[0].form == "heading" else _LINE_BAR
        bar = _LIST_BAR if standing.listed and not standing.owner else bar
        return [ruling or scorer.decide(next(features), bar) for ruling in rulings]

    def ruling(self, title: Title) -> Decision[bool] | None:
        """The answer where there is nothing to weigh."""
        lexicon, name = self.lexicon, bare_name(title.text)
        kind = self.kind_of(name) if title.form == "heading" and _KEY.match(title.text) else None
        if is_room(title.text) or (kind and kind.type == "location" and kind.tag and not kind.plural):
            return by_rule(True, "numbered_room", title.text)
        uses = (self._headings if title.form == "heading" else self._labels)[name_key(title.text)]
        listed = listed_kind(name, lexicon)
        rules = {
            "not_shaped_like_a_name": len(name.split()) > _LONGEST_NAME or len(name) > 90 or not _LETTER.search(name),
            "a_question_or_clause": title.text.endswith(("?", ",")),
            "marks_a_secret": lexicon.is_secret(name),
            "topic_or_attribute": is_attribute(name, lexicon) and not _KEY.match(title.text),
            "part_of_a_book": is_apparatus(name, lexicon) or is_numbered_part(name_key(name), lexicon),
            "recurs_as_a_section": uses > _MOST_REPEATS,
            "heads_a_list": listed is not None and (bool(title.parts) or not listed.tag),
        }
        if rule := next((rule for rule, holds in rules.items() if holds), ""):
            return by_rule(False, rule, name)
        is_defined = title.form == "subject" and _DEFINES.match(title.body[:100].partition(name)[2])
        return by_rule(True, "defined_in_bold", name) if is_defined and not self._has_small_letters(name) else None

    def features(self, titles: Sequence[Title], standing: Standing) -> list[list[Feature]]:
        names = [bare_name(title.text) for title in titles]
        parts = [{name_key(part) for part in (*t.parts, *_LINE_LABEL.findall(t.body)[1:])} for t in titles]
        shared = Counter(part for own in parts for part in own)
        # An author who writes every name in small letters says nothing by it.
        careless = sum(map(self._has_small_letters, names)) / (len(names) + 1)
        return [
            [
                *self._of_standing(title, standing, len(titles)),
                *self._of_words(title, name, standing),
                *self._of_text(title, name, standing),
                Feature("small_letters", self._has_small_letters(name) * (1 - careless) ** 2),
                Feature("same_parts_as_siblings", any(shared[part] > 1 for part in own)),
            ]
            for title, name, own in zip(titles, names, parts, strict=True)
        ]

    def kind_of(self, name: str) -> Kind | None:
        """By its head noun, which in a language of compounds may be the end of a word."""
        kind = kind_of_name(name, self.lexicon)
        if kind is None and self.words.nouns_have_capitals and (last := name_key(name).rpartition(" ")[2]):
            return next(filter(None, (self.lexicon.word(last[at:]) for at in range(4, len(last) - 3))), None)
        return kind

    def _of_standing(self, title: Title, standing: Standing, count: int) -> Iterator[Feature]:
        form = "heading" if title.form == "heading" else "row" if title.form == "row" else "line"
        if title.form != "heading":
            yield Feature(f"stands_as_{title.form}")
        if standing.listed:
            within = "a_things_list" if standing.owner else "a_list"
            yield Feature(f"{form}_in_{within}", quote=standing.listed.spelt)
        elif standing.owner:
            yield Feature(f"{form}_under_a_thing", quote=standing.owner)
        if title.form == "heading":
            yield Feature("one_of_many_headings", max(0.0, math.log2(min(count, 64)) - 2))
        yield Feature("among_plain_lines", standing.untitled)
        yield Feature("numbered_within", title.form == "heading" and bool(standing.owner and _KEY.match(title.text)))
        yield Feature("is_a_link", title.is_link)
        yield Feature("in_a_text_of_rules", 0 if standing.listed else self._rules_share)

    def _of_words(self, title: Title, name: str, standing: Standing) -> Iterator[Feature]:
        lexicon, words = self.lexicon, _WORD.findall(name) or [name]
        keys = [name_key(word) for word in words]
        kind, whole = self.kind_of(name), lexicon.word(name)
        listed = standing.listed.type if standing.listed else ""
        small = self.words.articles | lexicon.words("name_joiners") | lexicon.words("surname_particles")
        head = keys[lexicon.head_end(keys) - 1]
        name_like = sum(map(self._is_name_like, words)) / len(words)
        is_about_them = lexicon.word(keys[0]) == Kind(listed) and head != keys[0] and head.isalpha()  # "Faction Map"
        yield Feature("holds_a_category", is_about_them or not lexicon.words("list_nouns").isdisjoint(keys), name)
        yield Feature("names_a_kind", whole is not None, name)
        yield Feature(
            "made_up_word", any(self.words.is_invented(w) and not self._is_also_small(w) for w in words), name
        )
        yield Feature("name_like_words", name_like, name)
        yield Feature("opens_with_the", len(words) > 1 and keys[0] in self.words.articles - {"a", "an"})
        yield Feature("ends_in_a_kind", bool(kind and kind.type != "lore" and not whole), name)
        is_section = title.form == "heading" and bool(standing.owner) and not whole
        yield Feature("a_place_within", is_section and bool(kind and kind.type in (*PLACES, "faction")), name)
        yield Feature("of_the_listed_kind", bool(kind and kind.type == listed), name)
        yield Feature("an_aspect", is_aspect(name, lexicon), name)
        yield Feature("holds_a_number", any(map(str.isdigit, name)))
        yield Feature("a_pair", "&" in name or "/" in name or any(k in lexicon.words("conjunctions") for k in keys))
        yield Feature("strange_signs", bool(_SIGNS.search(title.text)), title.text)
        yield Feature("game_words", sum(k in lexicon.words("game_terms") for k in keys) / len(keys), name)
        yield Feature("has_a_subtitle", name != title.text and not _KEY.match(title.text))
        if listed in _NAMED_BY_PHRASES:
            yield Feature("in_a_list_of_phrases")
            return
        if listed in _NAMED_BY_COMMON_WORDS:
            yield Feature("plain_words_among_goods", 1 - name_like)
        yield Feature("a_phrase", any(k in self.words.function_words and k not in small for k in keys), name)
        yield Feature("abstract_word", self.words.is_abstract(head), head)
        yield Feature("essay_word", head in lexicon.words("essay_words") or lexicon.is_topic(head), head)
        yield Feature("one_word", len(words) == 1 and not self.words.nouns_have_capitals)
        yield Feature("a_plural", head.endswith("s") and self.words.is_ordinary(head[:-1]) and keys[0] != "the", head)
        yield word_evidence("title", keys, lexicon)

    def _of_text(self, title: Title, name: str, standing: Standing) -> Iterator[Feature]:
        lexicon = self.lexicon
        opening = first_sentence(title.body[:400].partition("\n")[0])
        described = kind_described(opening, [name], lexicon) if opening else None
        yield Feature("used_as_a_name", self._is_used(name), name)
        yield Feature("described_as_a_kind", bool(described and described[1] and described[0].type != "lore"), opening)
        yield Feature(
            "opens_with_a_kind", bool((kind := opening_kind(opening, lexicon)) and kind[1].type != "lore"), opening
        )
        yield Feature("over_only_headings", bool(title.parts and not title.body))
        yield Feature("over_aspects", any(is_attribute(part, lexicon) for part in title.parts[:4]))
        yield Feature("speaks_to_the_reader", not standing.listed and bool(_YOU.search(title.body[:300])))
        yield Feature("tells_of_a_person", bool(_HE.search(title.body[:300])) and not standing.owner)

    def _has_small_letters(self, name: str) -> bool:
        if self.words.nouns_have_capitals:
            return name[0].islower() or name.split()[-1].islower()
        return any(word.islower() and name_key(word) not in self.words.function_words for word in _WORD.findall(name))

    def _is_name_like(self, word: str) -> bool:
        return not self.words.is_ordinary(word) and not self._is_also_small(word)

    def _is_also_small(self, word: str) -> bool:
        return not word.islower() and self._inner_words[word.lower()] > self._inner_words[word]

    def _is_used(self, name: str) -> bool:
        """Whether the running text writes it with its capitals where no sentence starts."""
        words = _WORD.findall(name.title() if name.isupper() else name)
        if len(words) > 1 and name_key(words[0]) in self.lexicon.words("articles"):
            words = words[1:]
        if not words or (self.words.nouns_have_capitals and min(map(self.words.zipf, words)) > 0):
            return False
        if len(words) == 1:
            return self._inner_words[words[0]] > self._inner_words[words[0].lower()]
        return all(pair in self._pairs for pair in pairwise(words)) and words[-1][0].isupper()

    @cached_property
    def _document(self) -> tuple[str, list[str]]:
        return self._read()

    @cached_property
    def _rules_share(self) -> float:
        """From 0 to 1, which is a tenth of the words."""
        words = self._document[0][:20_000].lower().split()
        terms = self.lexicon.words("game_terms") | self.lexicon.words("rule_words")
        return min(1.0, 10 * sum(word in terms for word in words) / (len(words) + 50))

    @cached_property
    def _headings(self) -> Counter[str]:
        return Counter(map(name_key, self._document[1]))

    @cached_property
    def _labels(self) -> Counter[str]:
        return Counter(map(name_key, _LINE_LABEL.findall(self._document[0])))

    @cached_property
    def _running_text(self) -> str:
        """Without labels and short lines, whose capitals are a matter of style."""
        lines = (line for line in self._document[0].split("\n") if line.count(" ") > 6 or line.endswith("."))
        return "\n".join(_LABEL.sub("", line) for line in lines)

    @cached_property
    def _inner_words(self) -> Counter[str]:
        return Counter(_INNER_WORD.findall(self._running_text))

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        lines = map(_WORD.findall, self._running_text.split("\n"))
        return {pair for words in lines for pair in pairwise(words[1:])}
