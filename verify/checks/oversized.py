"""Warns of chunks that hold too much: a long text, or a list of things that should each be a chunk."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.verify.finding import Finding
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.links import linked_slugs
from lorefold.world.store import Store
from lorefold.world.templates.template import Types

# An import splits at about 500 words, but only at sections. These are lengths at which a person would want to act.
_HANDWRITTEN_WORDS = 750
_ENTITY_WORDS = 2_000
_STORY_WORDS = 10_000
_LIST_LENGTH = 5
_NAMED_ENTRY = re.compile(
    r"^(?:[-*+] |\d+\. |\| *)?[*_]*[A-Z][\w'’ -]{1,40}[*_]*(?: ?[:|(]| [-–—] |(?:,| is) an? |\.?$)", re.M
)
_ENTRY = re.compile(r"^(?:[-*+] |\d+\. |\|).*", re.M)
_AFTER_HEADS = re.compile(r" (?:of|in|from|extant|around) ")
_UNLISTED_TYPES = frozenset({"lore", "session", "map"})


def check_size(file: ChunkFile, store: Store) -> Iterator[Finding]:
    chunk = file.chunk
    imported = _STORY_WORDS if chunk.type in ("lore", "session") else _ENTITY_WORDS
    limit = imported if chunk.created_by or chunk.sources else _HANDWRITTEN_WORDS
    if len(file.content) < 2 * limit or chunk.is_retired:
        return
    in_facts = sum(len(fact.text.split()) for fact in chunk.facts)
    in_passages = sum(len(passage.text.split()) for passage in chunk.passages)
    if (words := max(in_facts, in_passages)) > limit:
        line = file.outline.line_of("passages" if in_passages > in_facts else "keyFacts")
        message = f"{words:,} words are too many to recall at once. Move parts to lore chunks with `subject: "
        yield Finding("oversized-chunk", file.path, line, f"{message}{chunk.subject or chunk.slug}`.")


def check_lists(file: ChunkFile, store: Store) -> Iterator[Finding]:
    chunk = file.chunk
    if chunk.subject or chunk.is_retired:
        return
    if len(chunk.facts) >= _LIST_LENGTH and (kind := _kind_listed(chunk.name, store.types, chunk.type)):
        yield from _unsplit(file, kind, [fact.text for fact in chunk.facts], "keyFacts")
    for at, passage in enumerate(chunk.passages):
        title = passage.section if chunk.type == "lore" else ""
        if len(entries := _ENTRY.findall(passage.text) if "\n" in passage.text else []) >= _LIST_LENGTH and (
            kind := _kind_listed(title, store.types, "lore") or _kind_listed(chunk.name, store.types, chunk.type)
        ):
            yield from _unsplit(file, kind, entries, "passages", at)
            return


def _kind_listed(title: str, types: Types, own_type: str) -> str | None:
    """The type that a title such as "Vehicles of the Vale" lists, in a chunk that is lore or of that very type."""
    heads = _AFTER_HEADS.split(title.lower().rpartition(": ")[2].removeprefix("list of "))[0]
    plural = heads.rpartition(" ")[2]
    if not plural.endswith("s"):
        return None
    singulars = {plural[:-1], plural[:-3] + "y"}
    kinds = (template for template in types.values() if own_type in ("lore", template.id))
    return next((t.id for t in kinds if t.id not in _UNLISTED_TYPES and singulars & {t.id, t.tag, *t.cues}), None)


def _unsplit(file: ChunkFile, kind: str, entries: list[str], *where: str | int) -> Iterator[Finding]:
    named = sum("[[" not in entry and bool(_NAMED_ENTRY.match(entry)) for entry in entries)
    # A page that links to as many chunks as it lists is an index of things that have theirs already.
    if named >= _LIST_LENGTH and named * 2 > max(len(entries), 4 * len(linked_slugs(file.chunk))):
        message = (
            f"This looks like a list of {named} things of the type {kind}, which cannot be recalled one by one. "
            f"Import the list with `--type {kind}`, or give each its own chunk and link to it."
        )
        yield Finding("unsplit-list", file.path, file.outline.line_of(*where), message)
