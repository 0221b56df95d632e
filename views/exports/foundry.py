"""A Foundry VTT module with one Adventure: a journal entry for each chunk, and a scene with notes for each map.

An Adventure keeps its documents' ids when it is imported, so links and map notes still find their entries. Players can
read the entries of what they know, so there all but the players' own view stands in a secret section.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path

from lorefold.views.audience.audience import audience_of
from lorefold.views.exports.leveldb import database_files
from lorefold.views.exports.records import own_marks, public_aliases, public_links, text_parts
from lorefold.views.markup import escape as escape_markdown
from lorefold.views.publishing.body import Part
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.html import to_html
from lorefold.views.publishing.output import json_bytes
from lorefold.world.chunk import Chunk, Pin
from lorefold.world.digest import digest
from lorefold.world.names import label_of, tag_of
from lorefold.world.text import count_of
from lorefold.world.told.text_keys import blocks_of, text_key

Document = dict[str, object]

_NOBODY, _OBSERVER, _INHERIT = 0, 2, -1
_BRACES = str.maketrans("{}", "()")
_STATS = {"_stats": {"coreVersion": "11.315"}}  # whose form the documents have; a later Foundry migrates them


def render(edition: Edition) -> dict[str, bytes]:
    module = _Module(edition)
    adventure = module.adventure()
    content = json.dumps(adventure, ensure_ascii=False).encode(errors="replace")
    # Foundry adds files of its own to a pack that it opens, so new content needs a new folder.
    pack = f"packs/world-{digest(content, 8)}"
    manifest = {
        "id": _module_id(edition),
        "title": edition.title,
        "description": "Exported from lorefold.",
        "version": "1.0.0",
        "compatibility": {"minimum": "11", "verified": "13"},
        "packs": [
            {
                "name": "world",
                "label": edition.title,
                "path": pack,
                "type": "Adventure",
                "ownership": {"PLAYER": "NONE", "ASSISTANT": "OWNER"},
            }
        ],
    }
    database = database_files({f"!adventures!{adventure['_id']}": content})
    files = {f"{pack}/{name}": each for name, each in database.items()}
    return {"module.json": json_bytes(manifest), **files, **module.known.media, **edition.media}


def next_step(edition: Edition, out: Path) -> str:
    move = "Unzip it" if out.is_file() else "Copy the folder"
    where = f"{move} to Data/modules/{_module_id(edition)} in Foundry's user data, under exactly that name. "
    return where * (out.name != _module_id(edition) or out.parent.name != "modules") + (
        "Restart Foundry, enable the module and import its Adventure."
        + " Delete there any entry that you have hidden since an earlier import." * edition.audience.players
    )


def _module_id(edition: Edition) -> str:
    """Foundry needs the module's folder to have this name."""
    name = tag_of(edition.title)
    return f"lorefold-{name if name.isascii() and name else digest(edition.title, 8)}"


class _Module:
    """`known` is the players' edition of the same chunks."""

    def __init__(self, edition: Edition) -> None:
        self.edition = self.known = edition
        self._root = f"modules/{_module_id(edition)}/"
        self._known_as = {slug: slug for slug in edition.chunks}
        if not edition.audience.players:
            players = audience_of(edition.audience.store, players=True)
            self._known_as = {card.slug: slug for slug, card in players.cards.items() if card.slug in edition.chunks}
            self.known = Edition(players, map(players.chunk, self._known_as.values()))
        self._slug_of = {known: slug for slug, known in self._known_as.items()}

    def adventure(self) -> Document:
        edition, chunks = self.edition, self.edition.chunks.values()
        types = dict.fromkeys([*edition.by_type(), *self.known.by_type()])
        return {
            "_id": self._id("adventure"),
            "name": edition.title,
            "folders": [
                {"_id": self._id(f"folder/{type_id}"), "name": edition.group_of(type_id), "type": "JournalEntry"}
                for type_id in types
            ],
            "journal": [self._journal(chunk) for chunk in chunks if not self._is_only_a_scene(chunk)],
            "scenes": [self._scene(chunk) for chunk in chunks if _is_scene(chunk)],
            **_STATS,
        }

    def _id(self, key: str) -> str:
        return digest(f"{self.edition.title}/{key}", 16)

    def _told(self, slug: str) -> Chunk | None:
        return self.known.chunks.get(self._known_as.get(slug, ""))

    def _is_only_a_scene(self, chunk: Chunk) -> bool:
        """A map needs an entry as well only if it has text, or if a link or another map's note must open it."""
        edition = self.edition
        return _is_scene(chunk) and not (text_parts(edition, chunk) or edition.audience.backlinks(chunk.slug))

    def _journal(self, chunk: Chunk) -> Document:
        told = self._told(chunk.slug)
        edition, shown = (self.known, told) if told else (self.edition, chunk)
        parts = [*_rows(edition, shown), *text_parts(edition, shown, with_summary=True)]
        content = self._html(edition, chunk.slug, parts)
        pictures = [(edition.use_media(shown.image), _INHERIT)]
        if edition is not self.edition:
            content += self._html(self.edition, chunk.slug, list(self._the_rest(chunk, shown, parts)))
            if edition.audience.stored_picture(shown.image) != chunk.image:
                pictures.append((self.edition.use_media(chunk.image), _NOBODY))
        text: Document = {
            "type": "text",
            "title": {"show": False, "level": 1},
            "text": {"format": 1, "content": content},
        }
        pages = [(text, _INHERIT)]
        pages += [({"type": "image", "src": self._root + path}, level) for path, level in pictures if path]
        return {
            "_id": self._id(chunk.slug),
            "name": shown.name,
            "folder": self._id(f"folder/{shown.type}"),
            "pages": [
                {"_id": self._id(f"{chunk.slug}/{at}"), "name": shown.name, "sort": at, "ownership": {"default": level}}
                | page
                for at, (page, level) in enumerate(pages)
            ],
            "ownership": {"default": _OBSERVER if told else _NOBODY},
            "flags": _flags(shown),
            **_STATS,
        }

    def _the_rest(self, chunk: Chunk, told: Chunk, public: list[Part]) -> Iterator[Part]:
        """What the game master's entry says and the players' does not, as secrets."""
        said = {text_key(block) for part in public for block in blocks_of(self._with_names(self.known, part.text))}
        names = [
            name for name in (chunk.name, *public_aliases(chunk)) if name not in (told.name, *public_aliases(told))
        ]
        lines = [Part("Secrets", f"- Also known as: {escape_markdown(name)}", True) for name in names]
        for part in (*_rows(self.edition, chunk), *text_parts(self.edition, chunk, with_summary=True), *lines):
            unsaid = []
            for piece in part.text.split("\n\n"):
                blocks = blocks_of(piece)
                left = [b for b in blocks if part.secret or text_key(self._with_names(self.edition, b)) not in said]
                unsaid += [piece if piece.startswith("|") else "\n".join(left)] * bool(left)
            if unsaid:
                yield replace(part, text="\n\n".join(unsaid), secret=True)

    @staticmethod
    def _with_names(edition: Edition, markdown: str) -> str:
        return edition.relink(markdown, lambda _, words, __: words)

    def _html(self, edition: Edition, owner: str, parts: list[Part]) -> str:
        def link(slug: str, words: str) -> str:
            entry = self._id(slug if edition is self.edition else self._slug_of[slug])
            return f"@UUID[JournalEntry.{entry}]{{{words.translate(_BRACES)}}}"

        blocks, titled = [], {""}
        for at, ((section, secret), run) in enumerate(groupby(parts, lambda part: (part.section, part.secret))):
            title = "" if section in titled else f"<h2>{escape(section)}</h2>"
            text = title + to_html(edition, "\n\n".join(part.text for part in run), link, self._root)
            secret_id = f"secret-{self._id(f'{owner}/secret/{at}')}"
            blocks.append(f'<section class="secret" id="{secret_id}">{text}</section>' if secret else text)
            titled.add("" if secret else section)
        return "".join(blocks)

    def _scene(self, chunk: Chunk) -> Document:
        edition, told = self.edition, self._told(chunk.slug)
        width, height = edition.frame_of(chunk)
        background = {"src": self._root + path if (path := edition.use_media(chunk.image)) else None}

        def note(at: int, pin: Pin) -> Document:
            return {
                "_id": self._id(f"{chunk.slug}/pin/{at}"),
                "entryId": self._id(pin.target) if pin.target in edition.chunks else None,
                "x": round((pin.x or 0) * width),
                "y": round((pin.y or 0) * height),
                "text": edition.pin_label(pin) if pin.target else pin.label,
                "flags": {"lorefold": {"note": pin.target not in edition.chunks}},
            }

        pins = self._pins_for_all(chunk, told) if told and self.known is not edition else chunk.pins
        placed = [pin for pin in pins if pin.x is not None and pin.y is not None and not pin.secret]
        return {
            "_id": self._id(f"scene/{chunk.slug}"),
            "name": chunk.name,
            "navName": told.name if told else "",
            "width": width,
            "height": height,
            "padding": 0,
            "background": background,
            "levels": [{"_id": self._id(f"level/{chunk.slug}"), "name": "Ground", "background": background}],
            "grid": {"type": 0, "size": 100},
            "tokenVision": False,
            "journal": None if self._is_only_a_scene(chunk) else self._id(chunk.slug),
            "flags": _flags(chunk),
            "notes": [note(at, pin) for at, pin in enumerate(placed)],
            **_STATS,
        }

    def _pins_for_all(self, chunk: Chunk, told: Chunk) -> list[Pin]:
        """Foundry shows players every note on a scene, but for those whose entry they cannot read."""
        known = [replace(pin, target=self._slug_of.get(pin.target, "")) for pin in told.pins]
        hidden = [pin for pin in chunk.pins if pin.target in self.edition.chunks and not self._told(pin.target)]
        spots = {(pin.x, pin.y) for pin in (*known, *hidden)}
        if left := sum((pin.x, pin.y) not in spots and not pin.secret for pin in chunk.pins):
            self.edition.remarks.append(
                f"{chunk.name}: left out {count_of(left, 'pin')} that Foundry would show to the players. "
                f"`lorefold reveal {chunk.slug} --pin LABEL` lets one in."
            )
        return [*known, *hidden]


def _is_scene(chunk: Chunk) -> bool:
    return chunk.type == "map" and bool(chunk.pins or chunk.image)


def _flags(chunk: Chunk) -> Document:
    return {"lorefold": own_marks(chunk) | {"aliases": public_aliases(chunk)}}


def _rows(edition: Edition, chunk: Chunk) -> list[Part]:
    rows = [(label_of(name), escape_markdown(str(value))) for name, value in chunk.fields.items()]
    rows += [
        (label, ", ".join(f"[[{to.slug}]]" for to in links)) for label, links in public_links(edition, chunk).items()
    ]
    return [Part("", f"**{escape_markdown(label)}:** {value}", False) for label, value in rows]
