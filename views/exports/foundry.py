"""A Foundry VTT module with one Adventure: a journal entry for each chunk, and a scene with notes for each map.

An Adventure keeps its documents' ids when it is imported, so links and map notes still find their entries. The pack is
in the line-by-line form, which Foundry converts to its own database on first use.
"""

from __future__ import annotations

import json
from html import escape
from itertools import groupby

from lorefold.views.exports.records import own_marks, parts_of, public_aliases, public_links
from lorefold.views.markup import label_of
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.html import to_html
from lorefold.views.publishing.output import json_bytes
from lorefold.world.chunk import Chunk, Pin
from lorefold.world.digest import digest
from lorefold.world.names import tag_of

Document = dict[str, object]

_PACK = "packs/world.db"
_NOBODY, _OBSERVER, _INHERIT = 0, 2, -1
_BRACES = str.maketrans("{}", "()")


def render(edition: Edition) -> dict[str, bytes]:
    chunks = edition.chunks.values()
    adventure = {
        "_id": _id(edition, "adventure"),
        "name": edition.title,
        "folders": [
            {"_id": _id(edition, f"folder/{type_id}"), "name": edition.group_of(type_id), "type": "JournalEntry"}
            for type_id in edition.by_type()
        ],
        "journal": [_journal(edition, chunk) for chunk in chunks if not _is_only_a_scene(edition, chunk)],
        "scenes": [_scene(edition, chunk) for chunk in chunks if _is_scene(chunk)],
    }
    manifest = {
        "id": _module_id(edition),
        "title": edition.title,
        "description": "Exported from lorefold.",
        "version": "1.0.0",
        "compatibility": {"minimum": "11"},
        "packs": [
            {
                "name": "world",
                "label": edition.title,
                "path": _PACK,
                "type": "Adventure",
                "ownership": {"PLAYER": "NONE", "ASSISTANT": "OWNER"},
            }
        ],
    }
    pack = (json.dumps(adventure, ensure_ascii=False) + "\n").encode(errors="replace")
    return {"module.json": json_bytes(manifest), _PACK: pack, **edition.media}


def _module_id(edition: Edition) -> str:
    """Foundry needs the module's folder to have this name."""
    name = tag_of(edition.title)
    return f"lorefold-{name if name.isascii() and name else digest(edition.title, 8)}"


def _is_scene(chunk: Chunk) -> bool:
    return chunk.type == "map" and bool(chunk.pins or chunk.image)


def _is_only_a_scene(edition: Edition, chunk: Chunk) -> bool:
    """A map needs an entry as well only if it has text, or if a link or another map's note must open it."""
    return _is_scene(chunk) and not (parts_of(edition, chunk) or edition.audience.backlinks(chunk.slug))


def _flags(chunk: Chunk) -> Document:
    return {"lorefold": own_marks(chunk) | {"aliases": public_aliases(chunk)}}


def _id(edition: Edition, key: str) -> str:
    return digest(f"{edition.title}/{key}", 16)


def _journal(edition: Edition, chunk: Chunk) -> Document:
    known = edition.audience.players or (chunk.revealed and not chunk.secret)
    text = {"format": 1, "content": _content(edition, chunk)}
    pages: list[Document] = [{"type": "text", "title": {"show": False, "level": 1}, "text": text}]
    if edition.use_media(chunk.image):
        pages.append({"type": "image", "src": f"modules/{_module_id(edition)}/{chunk.image}"})
    shared = {"name": chunk.name, "ownership": {"default": _INHERIT}}
    return {
        "_id": _id(edition, chunk.slug),
        "name": chunk.name,
        "folder": _id(edition, f"folder/{chunk.type}"),
        "pages": [
            {"_id": _id(edition, f"{chunk.slug}/{at}"), **shared, **own, "sort": at} for at, own in enumerate(pages)
        ],
        "ownership": {"default": _OBSERVER if known else _NOBODY},
        "flags": _flags(chunk),
    }


def _content(edition: Edition, chunk: Chunk) -> str:
    def link(slug: str, words: str) -> str:
        return f"@UUID[JournalEntry.{_id(edition, slug)}]{{{words.translate(_BRACES)}}}"

    blocks = []
    root = f"modules/{_module_id(edition)}/"
    titled = {""}
    for at, ((section, secret), run) in enumerate(
        groupby(parts_of(edition, chunk, True), lambda p: (p.section, p.secret))
    ):
        title = "" if section in titled else f"<h2>{escape(section)}</h2>"
        text = title + to_html(edition, "\n\n".join(part.text for part in run), link, root)
        secret_id = f"secret-{_id(edition, f'{chunk.slug}/secret/{at}')}"
        blocks.append(f'<section class="secret" id="{secret_id}">{text}</section>' if secret else text)
        titled.add("" if secret else section)
    rows = [(label_of(name), escape(str(value))) for name, value in chunk.fields.items()]
    for label, links in public_links(edition, chunk).items():
        rows.append((label, ", ".join(link(to.slug, escape(to.name)) for to in links)))
    return "".join(f"<p><strong>{escape(label)}:</strong> {value}</p>" for label, value in rows) + "".join(blocks)


def _scene(edition: Edition, chunk: Chunk) -> Document:
    width, height = edition.frame_of(chunk)
    picture = f"modules/{_module_id(edition)}/{chunk.image}" if edition.use_media(chunk.image) else None

    def note(at: int, pin: Pin) -> Document:
        return {
            "_id": _id(edition, f"{chunk.slug}/pin/{at}"),
            "entryId": _id(edition, pin.target) if pin.target in edition.chunks else None,
            "x": round((pin.x or 0) * width),
            "y": round((pin.y or 0) * height),
            "text": edition.pin_label(pin) if pin.target else pin.label,
            "flags": {"lorefold": {"note": pin.target not in edition.chunks}},
        }

    placed = [pin for pin in chunk.pins if pin.x is not None and pin.y is not None and not pin.secret]
    return {
        "_id": _id(edition, f"scene/{chunk.slug}"),
        "name": chunk.name,
        "width": width,
        "height": height,
        "padding": 0,
        "background": {"src": picture},
        "grid": {"type": 0, "size": 100},
        "tokenVision": False,
        "journal": None if _is_only_a_scene(edition, chunk) else _id(edition, chunk.slug),
        "flags": _flags(chunk),
        "notes": [note(at, pin) for at, pin in enumerate(placed)],
    }
