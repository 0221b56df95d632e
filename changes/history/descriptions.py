"""What a change did to each chunk, in words: the answer to "what is new since last week's game?"."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.changes.history.history import Change, steps_of
from lorefold.changes.ledger.claims import FIELD, LISTS, scalar_keys, scalar_of
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import parse_chunk, slug_in
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.text import clip

_SHOWN = 100


def news_of(store: Store, change: Change) -> dict[str, list[str]]:
    """For each chunk that the change updated, a line for each value that came, went or changed."""
    news = {}
    for step in steps_of(store, change)[0] if change.updated else ():
        if step.before and step.after:
            try:
                before, after = parse_chunk(step.before_path, step.before), parse_chunk(step.path, step.after)
            except LorefoldError:
                news[slug_in(step.path)] = ["mended, having been unreadable"]
            else:
                news[after.chunk.slug] = list(_differences(before.chunk, after.chunk))
    return news


def _differences(before: Chunk, after: Chunk) -> Iterator[str]:
    for key in ("slug", "retired", "superseded_by", *scalar_keys(before, after)):
        if (was := scalar_of(before, key)) != (now := scalar_of(after, key)):
            label = key.removeprefix(FIELD).replace("_", " ")
            yield f"{label}: {_short(now)}" + ("" if was is None else f" (was {_short(was)})")
    for part in LISTS.values():
        old, new = ({part.mark(member): member for member in part.of(chunk)} for chunk in (before, after))
        for sign, ours, theirs in (("-", old, new), ("+", new, old)):
            yield from (
                f"{sign} {part.name}: {_short(part.words(m))}" for mark, m in ours.items() if mark not in theirs
            )
    for label, names in (("tag", ("tags",)), ("link", ("characters", "related"))):
        had, has = ({value for name in names for value in getattr(chunk, name)} for chunk in (before, after))
        for sign, values in (("-", had - has), ("+", has - had)):
            yield from (f"{sign} {label}: {value}" for value in sorted(values))


def _short(value: object) -> str:
    return "none" if value is None else clip(" ".join(str(value).split()), _SHOWN)
