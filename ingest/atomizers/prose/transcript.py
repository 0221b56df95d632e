"""A transcript as a session whose facts know who said them and when."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from lorefold.decide.hearsay import hedge_of
from lorefold.decide.kinds.clues import session_number
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import words_in
from lorefold.decide.things.out_of_world import is_rules_text, is_table_talk
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.document import Block, Document, Paragraph, escape
from lorefold.ingest.readers.transcripts.turns import SYSTEM, UNNAMED, Turn, span_of, turn_of
from lorefold.mappers.corrector import Corrector
from lorefold.mappers.draft import Draft, Entity
from lorefold.mappers.facts import MOST_FACTS
from lorefold.mappers.statements import statements_of
from lorefold.world.chunk import Fact
from lorefold.world.names import name_key
from lorefold.world.text import count_of, sentences

_NARRATORS_LEAD = 1.3  # times as many words as the next speaker
_STAGE_NOTE = re.compile(r"^(?:[(\[][^][()]{1,40}[)\]]\s*)+")
_REPLIES = frozenset(("oh", "ah", "uh", "um", "yeah", "yep", "nope", "okay", "ok", "hey", "wait", "sorry"))
_LONGEST_SENTENCE = 60  # words; automatic captions may have no full stops at all
_INNER_CAPITAL = re.compile(r"[a-z,] [A-ZÀ-Þ][a-zà-þ]")


def is_transcript(entity: Entity) -> bool:
    return entity.system == SYSTEM


def session_of(document: Document, context: Context) -> Document:
    """Its facts are every sentence spoken, until `settle` has thinned them."""
    lexicon = context.lexicon.for_language(document.language)
    corrector = Corrector(context.corrections)
    cues = [turn_of(block) for block in document.blocks if isinstance(block, Paragraph)]
    narrator = _narrator(cues, lexicon)
    facts, blocks = [], list[Block]()
    for turn in _whole_turns(cues):
        spoken = [_fact(said, corrector, narrator, lexicon) for said in _sentences(turn)]
        facts += [
            replace(fact, session=session_number(document.name) or "", secret=document.secret or turn[0].secret)
            for fact in spoken
        ]
        # With a colon, "GM" would read as the label of a secret.
        label = f"**{escape(turn[0].speaker)}** – " if turn[0].speaker not in ("", UNNAMED) else ""
        text = corrector.correct(" ".join(cue.text for cue in turn))[0]
        blocks.append(Paragraph(label + escape(text), span_of(turn[0].locator, turn[-1].locator), turn[0].secret))
    named = list(dict.fromkeys(cue.speaker for cue in cues if cue.speaker not in ("", UNNAMED)))
    voices = f", with {count_of(len(named), 'speaker')}" if named else ""
    summary = document.summary or f"A transcript of a session of play{voices}."
    return replace(document, blocks=blocks, facts=facts, summary=summary, role="page")


def speakers_of(draft: Draft) -> set[str]:
    """People at the table, whose names are not those of characters."""
    keys = {name_key(fact.speaker) for fact in draft.facts if fact.speaker} if is_transcript(draft) else set()
    return keys | {key.partition(" ")[0] for key in keys}


def settle(draft: Draft, lexicon: Lexicon) -> None:
    """Keeps, of what no other chunk took, the hedged claims and the sentences that tell most."""
    lexicon = lexicon.for_language(draft.language)
    spare = [fact for fact in draft.facts if fact.text not in draft.lent]
    telling = [fact for fact in spare if _tells_something(fact, lexicon)]
    telling.sort(key=lambda fact: (bool(fact.reason), not fact.corrections, -len(_INNER_CAPITAL.findall(fact.text))))
    kept = {id(fact) for fact in telling[:MOST_FACTS]}
    draft.facts = [fact for fact in spare if id(fact) in kept or hedge_of(fact.text, lexicon)]
    # No fact may be drawn from the passages, where it would have neither speaker nor time.
    draft.lent |= {statement.text for statement in statements_of(draft.passages, lexicon)}
    draft.summary_composed = True
    draft.properties = [prop for prop in draft.properties if not prop.in_text]


def is_chatter(text: str, lexicon: Lexicon) -> bool:
    """Whether a spoken sentence is about its speaker, or opens as a reply does."""
    words = words_in(text)
    return not lexicon.words("first_person").isdisjoint(words) or not _REPLIES.isdisjoint(words[:1])


def _tells_something(fact: Fact, lexicon: Lexicon) -> bool:
    text = fact.text
    is_statement = text.count(" ") >= 5 and text[0].isalnum() and not text.endswith(("?", "-", "!"))
    is_named = bool(fact.corrections or _INNER_CAPITAL.search(text))
    return is_statement and is_named and not is_table_talk(text, lexicon) and not is_rules_text(text, lexicon)


def _narrator(cues: list[Turn], lexicon: Lexicon) -> str | None:
    """The speaker who is labelled as the game master, or else talks by far the most."""
    words: Counter[str] = Counter()
    for cue in cues:
        words[cue.speaker] += cue.text.count(" ") + 1
    for speaker in words:
        if not lexicon.words("narrators").isdisjoint([name_key(speaker), *name_key(speaker).split()]):
            return speaker
    (first, most), (_, second) = [*words.most_common(2), ("", 0), ("", 0)][:2]
    return first if first != UNNAMED and most >= _NARRATORS_LEAD * second else None


def _whole_turns(cues: list[Turn]) -> Iterator[list[Turn]]:
    turns = 0

    def number(cue: Turn) -> int:
        nonlocal turns
        turns += not cue.goes_on
        return turns

    return (list(turn) for _, turn in groupby(cues, number))


def _sentences(turn: list[Turn]) -> Iterator[Turn]:
    """Sentences run across cues, so each gets the time from its first cue to its last."""
    spoken = [(word, cue.locator) for cue in turn for word in cue.text.split()]
    at = 0
    for sentence in sentences(" ".join(word for word, _ in spoken)):
        words = sentence.split()
        step = len(words) if len(words) <= _LONGEST_SENTENCE else _LONGEST_SENTENCE // 2
        for start in range(0, len(words), step):
            part = words[start : start + step]
            first, last = (spoken[min(index, len(spoken) - 1)][1] for index in (at, at + len(part) - 1))
            yield Turn(turn[0].speaker, " ".join(part), span_of(first, last))
            at += len(part)


def _fact(said: Turn, corrector: Corrector, narrator: str | None, lexicon: Lexicon) -> Fact:
    text, applied = corrector.correct(_STAGE_NOTE.sub("", said.text) or said.text)
    speaker = "" if said.speaker == UNNAMED else said.speaker
    fact = Fact(text, speaker=speaker, locator=said.locator, quote=said.text, corrections=_records(applied))
    if hedge := hedge_of(text, lexicon):
        fact.status, fact.reason = hedge.status, hedge.reason
    elif said.speaker != narrator:
        fact.status = "hearsay"
        fact.reason = (
            "said by a player, not narrated" if speaker and narrator else "said at the table, by whom is unsure"
        )
    return fact


def _records(applied: Mapping[str, str]) -> list[dict[str, str]]:
    return [{"from": heard, "to": meant} for heard, meant in applied.items()]
