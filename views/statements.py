"""Everything that a chunk says, as plain sentences that carry their status and their source."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass

from lorefold.views.audience.audience import Audience
from lorefold.views.show import links_of
from lorefold.world.chunk import Chunk, Fact
from lorefold.world.names import label_of, phrase_key
from lorefold.world.text import plain, sentences

_BLOCK_START = re.compile(r"\n(?=\s*(?:\n|[-*+|#]|>\s*[-*+|#\n]|\d+[.)] ))")
_LINE_MARK = re.compile(r"^[ \t]*(?:>[ \t]*)*(?:[-*+] (?:\[.\] )?|\d+[.)] |\[![\w-]+\][-+]?)?", re.M)
_BOLD_LINE = re.compile(r"^\*\*([^*\n]+?):?\*\*:? *\n(?=\S)", re.M)
_OPENER = re.compile(r"^(?:.*?: |[A-Za-z]+(?: [a-z]+){0,3}, )")  # a label, or "However,", which a fact goes without
_TABLE_BAR = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True, slots=True)
class Statement:
    """`kind` is summary, fact, field, link or passage. `changes` tells why a fact's status is not what it was."""

    text: str
    kind: str
    status: str = "authoritative"
    secret: bool = False
    section: str = ""
    reason: str = ""
    source: str = ""
    locator: str = ""
    changes: tuple[str, ...] = ()

    @property
    def labels(self) -> list[str]:
        return ["secret"] * self.secret + [self.status] * (self.status != "authoritative")

    @property
    def key(self) -> str:
        """Equal for two lines that differ only in case or punctuation."""
        return phrase_key(self.text)

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in asdict(self).items() if value}


def statements_of(audience: Audience, chunk: Chunk) -> list[Statement]:
    """Each sentence once. One that is also a fact appears as the fact, so that it keeps its status."""
    facts = [statement_of(fact, chunk) for fact in chunk.facts]
    said = {key for fact in chunk.facts for key in _keys_in(fact)}
    summary = _unsaid((Statement(text, "summary") for text in sentences(chunk.summary)), said)
    fields = [Statement(f"{label_of(name)}: {value}", "field") for name, value in chunk.fields.items()]
    links = [
        Statement(f"{link.label}: {link.name} {link.note}".rstrip(), "link", secret=link.secret)
        for link in links_of(audience, chunk)
        if link.label not in ("Related", "Characters")
    ]
    passages = [
        Statement(
            text, "passage", "authoritative", passage.secret, passage.section, "", passage.source, passage.locator
        )
        for passage in chunk.passages
        for text in _sentences_in(passage.text)
    ]
    # A field stands even where a rival claim has the same words.
    said.update(field.key for field in fields)
    return [*summary, *facts, *fields, *_unsaid([*links, *passages], said)]


def _keys_in(fact: Fact) -> Iterator[str]:
    """A fact such as "Allies: Mira; Theron" may have been put together from a heading and its bullets."""
    return map(phrase_key, (fact.text, fact.quote, *fact.text.partition(": ")[2].split("; ")))


def _unsaid(statements: Iterable[Statement], said: set[str]) -> list[Statement]:
    fresh = []
    for statement in statements:
        key, value = statement.key, _OPENER.sub("", statement.text)
        if key not in said and not (value.count(" ") > 2 and phrase_key(value) in said):
            fresh.append(statement)
            said.add(key)
    return fresh


def statement_of(fact: Fact, chunk: Chunk) -> Statement:
    changes = [_change(step) for step in fact.history]
    if fact.superseded_by:
        changes += [f"now: {other.text}" for other in chunk.facts if other.handle == fact.superseded_by]
    where = (fact.section, fact.reason, fact.source, fact.locator)
    status = "disputed" if fact.disputes and fact.status != "disproven" else fact.status
    return Statement(fact.text, "fact", status, fact.secret, *where, tuple(changes))


def _change(step: Mapping[str, object]) -> str:
    """One step of a fact's history, as in "was hearsay; tavern talk"."""
    wordings = {"status": "was {1}", "reason": "{1}", "ingest": ""}
    return "; ".join(filter(None, (wordings.get(key, "{0}: {1}").format(key, value) for key, value in step.items())))


def _sentences_in(markdown: str) -> Iterator[str]:
    for block in _BLOCK_START.split(markdown):
        text = plain(_BOLD_LINE.sub(r"\1: ", _LINE_MARK.sub("", block)))
        if text.startswith("|"):
            text = " · ".join(cell.strip() for cell in _TABLE_BAR.split(text) if cell.strip(" -:"))
        yield from sentences(text)
