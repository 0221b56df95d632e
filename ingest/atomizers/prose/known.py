"""The names that the world and the rest of the import already have."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from lorefold.decide.decision import Decision
from lorefold.decide.kinds.weighing import weigh_type
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.titles import bare_name
from lorefold.decide.words.spans import Span, Token, key_of
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.mappers.draft import Draft, Hint
from lorefold.mappers.naming import names_to_be
from lorefold.world.names import name_key
from lorefold.world.text import first_sentence, plain

_LONGEST_NAME = 8
_BARE_GUESS = 0.3  # the confidence of a type that nothing speaks for
_UNLINKED_TYPES = ("session", "map")


@dataclass(eq=False)
class Known:
    """A chunk of the world, or a `draft` of this import."""

    name: str
    lexicon: Lexicon
    world_type: str = ""
    draft: Draft | None = None
    is_own: bool = False  # it would be a draft, had all of the source been read

    @property
    def type(self) -> str:
        return self._guess.answer

    @property
    def is_typed(self) -> bool:
        return self._guess.confidence > _BARE_GUESS

    @cached_property
    def _guess(self) -> Decision[str]:
        if self.draft is None:
            return Decision(self.world_type, 1.0)
        told = self.draft.summary or next((plain(passage.text[:400]) for passage in self.draft.passages), "")
        opening = first_sentence(told)
        lexicon = self.lexicon.for_language(self.draft.language)
        return weigh_type([self.name], self.draft.hints, (), opening, lexicon).decision


class KnownNames:
    def __init__(self, drafts: list[Draft], context: Context) -> None:
        self.by_key: dict[str, Known] = {}
        self._longest: dict[str, int] = {}  # for a first word, the most words in a name that it opens
        for draft in drafts:
            if not draft.withheld and not _is_cluster(draft):
                lexicon = context.lexicon.for_language(draft.language)
                names = [bare_name(draft.name)] * (draft.shape in ("prose", "list")) + names_to_be(draft, lexicon)
                known = Known(names[0], context.lexicon, draft=draft)
                for spelling in (*names, *(alias.name for alias in draft.aliases if not alias.secret)):
                    self._add(spelling, known, lexicon)
        chunks: dict[tuple[str, str], Known] = {}
        for namesakes in context.known.values():
            for spelling, name, type_id, is_own in namesakes[:1]:
                if type_id not in _UNLINKED_TYPES and ": " not in name:
                    known = chunks.setdefault((name, type_id), Known(name, context.lexicon, type_id, is_own=is_own))
                    self._add(spelling, self.by_key.get(name_key(name), known), context.lexicon)
        glossed = [known for known in dict.fromkeys(self.by_key.values()) if known.name.endswith(")")]
        heads = Counter(bare_name(known.name) for known in glossed)
        for known in (known for known in glossed if heads[bare_name(known.name)] == 1):
            self._add(bare_name(known.name), known, context.lexicon)  # no sentence says "Mira (in exile)"

    def _add(self, spelling: str, known: Known, lexicon: Lexicon) -> None:
        first, _, rest = (key := name_key(spelling)).partition(" ")
        for form in (key, rest) if rest and lexicon.language != "en" and first in lexicon.words("articles") else (key,):
            if len(form) > 1:
                self.by_key.setdefault(form, known)
                opener = form.partition(" ")[0]
                self._longest[opener] = max(self._longest.get(opener, 0), min(_LONGEST_NAME, form.count(" ") + 1))

    def starting_at(self, tokens: list[Token], start: int) -> Span | None:
        """The longest known name that starts there, whatever its capitals."""
        first = tokens[start].key.partition(" ")[0]
        longest = max(self._longest.get(first, 0), self._longest.get(f"{first}s", 0) if tokens[start].is_owner else 0)
        for end in range(min(len(tokens), start + longest), start, -1):
            if key_of(tokens[start:end]) in self.by_key:
                return Span(start, end)
        return None


def _is_cluster(draft: Draft) -> bool:
    """The lore or the session that a text itself became is not something that it speaks of."""
    return draft.shape == "prose" and any(Hint("declared", kind) in draft.hints for kind in ("lore", "session"))
