"""What one wiki or export is made from: its chunks, their page names, and the pictures that go along."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from lorefold.views.audience.audience import Audience
from lorefold.views.markup import is_web, rewrite_addresses, rewrite_wikilinks
from lorefold.views.publishing.pictures import published_bytes, published_path
from lorefold.views.show import Link, links_of
from lorefold.world.chunk import Chunk, Pin
from lorefold.world.names import label_of, slug_key, tag_of
from lorefold.world.pictures import PictureError, upright_size

_NOT_IN_FILE_NAMES = re.compile(r'[][<>:"/\\|?*#^\x00-\x1f\x7f]+')
_DEVICE_NAME = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.I)
_LONGEST_STEM = 80  # bytes
_PLAIN_SHEET = (1500, 1000)


class Edition:
    """`media` fills with each file that `use_media` has vouched for."""

    def __init__(self, audience: Audience, chunks: Iterable[Chunk]) -> None:
        self.audience = audience
        self.title = audience.store.profile.name
        self.chunks = {chunk.slug: chunk for chunk in chunks}
        self.media: dict[str, bytes] = {}
        self.missing_media: dict[str, str] = {}  # and why
        self.remarks: list[str] = []  # what else an export has to tell the game master

    def folder_of(self, type_id: str) -> str:
        template = self.audience.store.types.get(type_id)
        return template.folder if template else file_stem(type_id.capitalize())

    def group_of(self, type_id: str) -> str:
        """What the chunks of a type are called together, as in "Characters". It names files, so none is shared."""
        return self._groups.get(type_id) or self.folder_of(type_id)

    @cached_property
    def _groups(self) -> dict[str, str]:
        groups: dict[str, str] = {}
        for template in sorted(self.audience.store.types.values(), key=lambda each: (not each.core, each.id)):
            name, taken = template.folder.rpartition("/")[2], set(map(tag_of, groups.values()))
            while tag_of(name) in taken:
                name = f"{label_of(template.id)} {name}"
            groups[template.id] = name
        return groups

    def by_type(self) -> dict[str, list[Chunk]]:
        groups: dict[str, list[Chunk]] = {}
        for chunk in self.chunks.values():
            groups.setdefault(chunk.type, []).append(chunk)
        return groups

    def stems(self, wanted: Callable[[Chunk], str], reserved: Iterable[str] = ()) -> dict[str, str]:
        """A file name for each slug, without its suffix, that is legal everywhere and unique across folders."""
        taken = set(map(slug_key, reserved))
        namesakes: dict[str, int] = {}
        stems = {}
        for slug, chunk in self.chunks.items():
            stem = first = file_stem(wanted(chunk))
            while slug_key(stem) in taken:
                namesakes[first] = namesakes.get(first, 1) + 1
                stem = f"{first} ({namesakes[first]})"
            taken.add(slug_key(stem))
            stems[slug] = stem
        return stems

    def links(self, chunk: Chunk) -> list[Link]:
        return [link for link in links_of(self.audience, chunk) if link.slug in self.chunks]

    def pin_label(self, pin: Pin) -> str:
        return pin.label or (self.chunks[pin.target].name if pin.target in self.chunks else "Unnamed")

    def use_media(self, path: str) -> str:
        """Where the file is published, or "" if it cannot be."""
        shown = published_path(path)
        if path and shown not in self.media and path not in self.missing_media:
            try:
                self.media[shown] = published_bytes(self.audience, shown)
            except PictureError as error:
                self.missing_media[path] = str(error)
        return shown if shown in self.media else ""

    def frame_of(self, chunk: Chunk) -> tuple[int, int]:
        """A map's width and height: its picture's, else those that it states, else a plain sheet's."""
        if path := self.use_media(chunk.image):
            with suppress(PictureError):
                return upright_size(self.media[path])
        width, height = chunk.fields.get("width"), chunk.fields.get("height")
        if isinstance(width, int) and isinstance(height, int) and min(width, height) > 0:
            return width, height
        return _PLAIN_SHEET

    def relink(self, text: str, link: Callable[[str, str, str], str], media: Callable[[str], str] | None = None) -> str:
        """A passage with `link(slug, words, bar)` for each link, and `media(path)` as each attachment's address.

        A link to something outside the edition keeps its words. With no `media`, pictures are left out.
        """

        def to_chunk(slug: str, words: str, bar: str) -> str:
            return link(slug, words or self.chunks[slug].name, bar) if slug in self.chunks else words or slug

        def to_file(is_picture: bool, words: str, address: str) -> str | None:
            if is_web(address):
                return None
            if media and (path := self.use_media(address)):
                return f"{'!' * is_picture}[{words}]({media(path)})"
            return "" if is_picture else words

        return rewrite_wikilinks(rewrite_addresses(text, to_file), to_chunk)


def file_stem(name: str) -> str:
    """The name less what Windows, or an Obsidian link, does not allow."""
    stem = " ".join(_NOT_IN_FILE_NAMES.sub(" ", name.replace(": ", " - ")).split())
    stem = stem.encode(errors="replace")[:_LONGEST_STEM].decode(errors="ignore").strip(" .") or "Unnamed"
    return f"_{stem}" if _DEVICE_NAME.match(stem) else stem
