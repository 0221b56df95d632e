"""A name in running text, with all its sightings."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.words.words import Words
from lorefold.ingest.atomizers.prose.known import Known
from lorefold.ingest.atomizers.prose.occurrences import Occurrence


@dataclass(eq=False)
class Name:
    """One thing under all its spellings. `key` is that of the spelling which it goes by."""

    key: str
    words: Words
    known: Known | None = None
    sightings: list[Occurrence] = field(default_factory=list)
    is_shared: bool = False  # it is short for other names, and the text does not show for which

    @property
    def parts(self) -> list[str]:
        return self.key.split()

    @property
    def uses(self) -> int:
        return sum(seen.key == self.key for seen in self.sightings)

    @property
    def public(self) -> list[Occurrence]:
        return [seen for seen in self.sightings if not seen.line.is_secret]

    @property
    def is_open(self) -> bool:
        """Whether the world or a public text has it, in any spelling."""
        return bool(self.known) or bool(self.public)

    @property
    def is_secret(self) -> bool:
        """Whether only secrets spell it so."""
        return not self.known and all(seen.key != self.key for seen in self.public)

    @property
    def spelling(self) -> str:
        if self.known:
            return self.known.name
        spellings = Counter(seen.spelling for seen in self.sightings if seen.key == self.key)
        return max(spellings, key=lambda spelling: (not spelling.isupper(), spellings[spelling]))

    @property
    def core(self) -> list[str]:
        """Its words without the titles before them."""
        lexicon, parts = self.words.lexicon, self.parts
        titles = lexicon.words("titles")
        if len(parts) > 2:
            titles |= lexicon.words("familiar_titles") | lexicon.words("title_ranks")
        at = 0
        while at < len(parts) - 1 and (
            parts[at] in titles or is_office(parts[at], self.words) or parts[at + 1] in titles
        ):
            at += 1
        is_titled = any(part in titles for part in parts[:at]) or self.words.is_invented(parts[at])
        is_titled = is_titled and parts[at] not in lexicon.words("joiners")
        return parts[at:] if is_titled and self.may_be_a_person else parts

    @property
    def may_be_a_person(self) -> bool:
        if self.known:
            return self.known.type in ("character", "deity") or not self.known.is_typed
        kind = kind_of_name(self.spelling, self.words.lexicon)
        return kind is None or kind.type == "character"

    def votes(self, *types: str) -> float:
        return sum(cue.weight for seen in self.sightings for cue in seen.cues if cue.kind.type in types)


def is_office(word: str, words: Words) -> bool:
    kind = words.lexicon.word(word)
    return bool(kind and kind.type in ("character", "deity") and not kind.plural)
