"""A SillyTavern lorebook (World Info). A chunk's names trigger its entry; its secrets are an entry switched off."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.views.exports.records import (
    own_marks,
    public_aliases,
    public_and_secret,
    public_links,
    text_parts,
    unlinked,
)
from lorefold.views.publishing.edition import Edition, file_stem
from lorefold.views.publishing.output import json_bytes
from lorefold.world.chunk import Chunk
from lorefold.world.names import label_of

_SETTINGS = {"keysecondary": [], "constant": False, "selective": False, "addMemo": True, "order": 100, "position": 0}


def render(edition: Edition) -> dict[str, bytes]:
    entries = [entry for chunk in edition.chunks.values() for entry in _entries(edition, chunk)]
    numbered = {str(uid): {"uid": uid, **entry, "displayIndex": uid} for uid, entry in enumerate(entries)}
    return {f"{file_stem(edition.title)}.json": json_bytes({"entries": numbered})}


def _entries(edition: Edition, chunk: Chunk) -> Iterator[dict[str, object]]:
    public, secret = public_and_secret(text_parts(edition, chunk, with_summary=True))
    lines = [f"{label_of(name)}: {value}" for name, value in chunk.fields.items()]
    lines += [f"{label}: {'; '.join(to.name for to in links)}" for label, links in public_links(edition, chunk).items()]
    # Only the content reaches the model, so it must say whom it is about.
    public = "\n\n".join(filter(None, (f"# {chunk.name}", "\n".join(lines), public)))
    if chunk.secret:
        yield _entry(edition, chunk, f"{public}\n\n{secret}", True)
        return
    yield _entry(edition, chunk, public, False)
    if secret:
        yield _entry(edition, chunk, f"# {chunk.name}\n\n{secret}", True)


def _entry(edition: Edition, chunk: Chunk, text: str, secret: bool) -> dict[str, object]:
    return {
        "key": [_literal(key) for key in (chunk.name, *public_aliases(chunk))],
        "comment": chunk.name,
        # SillyTavern would run {{...}} as a macro.
        "content": unlinked(edition, text).replace("{{", "{ {"),
        **_SETTINGS,
        "disable": secret,
        "extensions": {
            "lorefold": own_marks(chunk) if secret == chunk.secret else {"type": chunk.type, "secret": True}
        },
    }


def _literal(key: str) -> str:
    """A key between slashes would be read as a regular expression."""
    return key.lstrip("/").replace("{{", "{ {") or key
