"""Finds each place where a sentence uses a name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.things.mentions import OFTEN, UNCOMMON
from lorefold.decide.things.out_of_world import is_rules_name
from lorefold.decide.words.cues import Surroundings
from lorefold.decide.words.spans import Span, capital_runs, key_of, opens_clause
from lorefold.decide.words.uses import Use
from lorefold.ingest.atomizers.prose.known import KnownNames
from lorefold.ingest.atomizers.prose.lines import Line

_LONGEST_CAST = 9  # words; a longer line of nothing but names is a table to roll on
_OPENS_A_REMARK = frozenset("-–—(=")


@dataclass(eq=False)
class Occurrence(Use):
    line: Line


class NameFinder:
    """Reads all lines once before it judges any, since a name that opens one sentence stands inside another."""

    def __init__(self, lines: list[Line], known: KnownNames) -> None:
        self.lines = lines
        self.known = known
        self.lower_case: Counter[str] = Counter()
        self._inner: Counter[str] = Counter()
        self._alone: Counter[str] = Counter()
        self._paired: set[frozenset[str]] = set()  # as in "Mira and Rook"
        for line in lines:
            self.lower_case.update([token.key for token in line.tokens if token.text.islower()])
            last, reached = "", 0
            for start, end in capital_runs(line.tokens, line.words):
                key = key_of(line.tokens[start:end])
                if last and start == reached + 1 and line.tokens[reached].text in ("and", "&"):
                    self._paired.add(frozenset((last, key)))
                last, reached = key, end
                self._alone[key] += 1
                self._inner[key] += _has_telling_capital(line, start)

    def sightings(self) -> Iterator[Occurrence]:
        for line in self.lines:
            runs = capital_runs(line.tokens, line.words)
            fresh = [] if _is_title(line) else [span for run in runs for span in self._names_in(line, run)]
            reached = 0
            for span in sorted({*fresh, *self._known_in(line)}, key=lambda span: (span.start, -span.end)):
                if span.start >= reached:
                    reached = span.end
                    around = Surroundings(line.tokens, span, line.words)
                    tokens = line.tokens[span.start : span.end]
                    yield Occurrence(line, span, tokens, key_of(tokens), _is_sure(line, span), around)

    def _known_in(self, line: Line) -> Iterator[Span]:
        tokens = line.tokens
        for at in range(len(tokens)):
            if (span := self.known.starting_at(tokens, at)) and self._is_meant(line, span):
                yield span

    def _is_meant(self, line: Line, span: Span) -> bool:
        """A known name made of ordinary words needs its capital, and where a sentence opens, more than that."""
        tokens = line.tokens[span.start : span.end]
        if not all(line.words.is_ordinary(token.text) for token in tokens):
            return tokens[0].is_capital or len(tokens) > 1 or line.words.is_invented(tokens[0].text)
        if len(tokens) > 1:
            return tokens[0].is_capital
        key = tokens[0].key
        is_name = _has_telling_capital(line, span.start) or self._inner[key] > self.lower_case[key]
        is_name = is_name or (line.words.nouns_have_capitals and line.words.zipf(tokens[0].text) < UNCOMMON)
        return tokens[0].is_capital and is_name and key not in line.words.function_words

    def _names_in(self, line: Line, run: Span) -> Iterator[Span]:
        start, end = run
        tokens, words = line.tokens, line.words
        while start < end and (not tokens[start].is_capital or self._is_opener(line, Span(start, end))):
            start += 1
        if start == end:
            return
        if people := self._people_in_a_phrase(line, Span(start, end)):
            yield from people
            return
        if end - start == 2 and frozenset(token.key for token in tokens[start:end]) in self._paired:
            yield Span(start, start + 1)  # a comma was left out
            start += 1
        if end - start > 1 and self._is_trailed(line, Span(start, end)):
            end -= 1
        owner = next((at for at in range(start, end - 1) if tokens[at].is_owner), None)
        head = words.lexicon.word(tokens[start + words.lexicon.head_end([t.key for t in tokens[start:end]]) - 1].key)
        is_place = bool(head and head.type in ("location", "region", "faction"))
        if owner is not None and not is_place and self._is_someone(line, Span(start, owner + 1)):
            yield Span(start, owner + 1)  # "Mira's Tide Bell" is two names, and "Gull's Rest" one
            start = owner + 1
        yield Span(start, end)

    def _people_in_a_phrase(self, line: Line, span: Span) -> list[Span]:
        """The well-used names in what is said once and is no name: "MIRA PAYS UP", "Mira Tricks Orr"."""
        words, tokens = line.words, line.tokens[span.start : span.end]
        key = key_of(tokens)
        if len(tokens) < 2 or self._alone[key] > 1 or key in self.known.by_key or words.lexicon.language != "en":
            return []
        singles = (Span(at, at + 1) for at in range(*span) if not words.is_ordinary(line.tokens[at].text))
        people = [single for single in singles if self._is_someone(line, single)]
        is_shouted = len(tokens) > 2 and all(token.text.isupper() for token in tokens)
        is_told = any(words.is_verb_or_adverb(t.key) or t.key in words.lexicon.words("deeds") for t in tokens[1:-1])
        is_played = any(is_rules_name(token.key, words.lexicon) for token in tokens)
        is_named = kind_of_name(key, words.lexicon) is not None or any(token.is_owner for token in tokens)
        return people if (is_shouted or is_told or is_played) and not is_named else []

    def _is_trailed(self, line: Line, span: Span) -> bool:
        """Whether a well-used name has an everyday word after it this once, as in "Mira Returns"."""
        words, last = line.words, line.tokens[span.end - 1]
        is_once = self._alone[key_of(line.tokens[span.start : span.end])] <= 1
        is_plain = words.is_modifier(last.text.lower()) or words.is_abstract(last.text) or last.text.isupper()
        is_plain = is_plain and words.is_ordinary(last.text) and not words.lexicon.word(last.key)
        is_bare = not line.tokens[span.end - 2].is_owner
        return is_once and is_plain and is_bare and self._is_someone(line, Span(span.start, span.end - 1))

    def _is_led(self, line: Line, span: Span) -> bool:
        """Whether a well-used name has an everyday word before it this once, as in "Follows Rook" or "Mighty Orr"."""
        words, (first, *rest) = line.words, line.tokens[span.start : span.end]
        key = key_of([first, *rest])
        if not rest or first.is_owner or self._alone[key] > 1 or key in self.known.by_key:
            return False
        if not words.is_ordinary(first.text) or words.lexicon.word(first.key):
            return False
        makes_a_name = any(first.key in words.lexicon.words(group) for group in ("titles", "contrasts"))
        is_epithet = not (makes_a_name or all(words.is_ordinary(token.text) for token in rest))
        is_verb = first.key.endswith(("s", "ed", "ing"))
        return (is_verb or is_epithet) and self._is_someone(line, Span(span.start + 1, span.end))

    def _is_someone(self, line: Line, span: Span) -> bool:
        key = key_of(line.tokens[span.start : span.end])
        return self._alone[key] >= 3 or key in self.known.by_key

    def _is_opener(self, line: Line, span: Span) -> bool:
        """Whether the first word has a capital only because of where it stands, and is no part of the name."""
        tokens, words = line.tokens, line.words
        first, key = tokens[span.start], key_of(tokens[span.start : span.end])
        is_before_a_name = span.end - span.start > 1 and not words.is_ordinary(tokens[span.start + 1].text)
        is_before_a_name = is_before_a_name and not first.is_owner and key not in self.known.by_key
        is_deed = first.key in words.lexicon.words("deeds")
        if (is_before_a_name and (is_deed or words.is_verb_or_adverb(first.key))) or self._is_led(line, span):
            return True
        if _has_telling_capital(line, span.start) or self._inner[key] or key in self.known.by_key:
            return False
        if not words.is_ordinary(first.text):
            return False
        if span.end - span.start == 1:
            if words.nouns_have_capitals:
                return self._alone[key] < OFTEN or words.zipf(first.text) > UNCOMMON
            return words.is_modifier(first.text) or self.lower_case[key] > 0
        lexicon = words.lexicon
        if tokens[span.start + 1].key in lexicon.words("name_joiners"):
            kind = lexicon.word(first.key)
            return kind is None or kind.type == "character"  # "Agents of the Crimson Hand came"
        if any(first.key in lexicon.words(name) for name in ("titles", "title_qualifiers", "leading_kinds")):
            return False
        rest = key_of(tokens[span.start + 1 : span.end])
        is_name_alone = self._inner[rest] or self._is_someone(line, Span(span.start + 1, span.end))
        is_verb = first.key in lexicon.words("person_verbs") | lexicon.words("person_leaders")
        is_noun = words.nouns_have_capitals and not lexicon.word(first.key)
        return bool(is_name_alone or is_verb or is_noun or words.is_modifier(first.text))


def _has_telling_capital(line: Line, at: int) -> bool:
    if line.words.nouns_have_capitals:
        return False
    return line.tokens[at].is_capital and not opens_clause(line.tokens, at)


def _is_sure(line: Line, span: Span) -> bool:
    """Where a capital says nothing, a rare word is a name if a surname, an epithet or a remark follows it."""
    words, (first, *rest) = line.words, line.tokens[span.start : span.end]
    if _has_telling_capital(line, span.start):
        return True
    if words.is_ordinary(first.text) or first.text.isupper() or not first.is_capital:
        return False
    if rest:
        is_surname = all(token.is_capital and not words.is_ordinary(token.text) for token in rest)
        return is_surname or rest[0].key == "the"
    if words.nouns_have_capitals:
        return words.is_international(first.text)
    return span.end < len(line.tokens) and line.tokens[span.end].text in _OPENS_A_REMARK


def _is_title(line: Line) -> bool:
    """In a line that is all Title Case or capitals, a capital says nothing."""
    words = [token for token in line.tokens if token.text[0].isalpha() and token.key not in line.words.function_words]
    if len(words) < 5 or not all(token.is_capital for token in words):
        return False
    return len(words) > _LONGEST_CAST or sum(line.words.is_ordinary(token.text) for token in words) > 0.7 * len(words)
