"""Pages in an Obsidian vault: where each one stands, and how they link to each other and to pictures."""

from __future__ import annotations

from collections.abc import Callable
from urllib.parse import quote

from lorefold.views.publishing.edition import Edition
from lorefold.world.chunk import Chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.yaml.write import dump_yaml

_NOT_IN_LINKS = str.maketrans("[]|\n", "()/ ")


class Vault:
    def __init__(self, edition: Edition, stem_of: Callable[[Chunk], str], reserved: tuple[str, ...] = ()) -> None:
        self.edition = edition
        self._stems = edition.stems(stem_of, reserved)

    def path(self, chunk: Chunk) -> str:
        return f"{self.edition.folder_of(chunk.type)}/{self._stems[chunk.slug]}.md"

    def link(self, slug: str, words: str = "", bar: str = "|") -> str:
        words = (words or self.edition.chunks[slug].name).translate(_NOT_IN_LINKS)
        return f"[[{words}]]" if words == self._stems[slug] else f"[[{self._stems[slug]}{bar}{words}]]"

    def address(self, chunk: Chunk, path: str) -> str:
        return "../" * self.path(chunk).count("/") + quote(path)

    def text(self, chunk: Chunk, markdown: str) -> str:
        return self.edition.relink(markdown, self.link, lambda path: self.address(chunk, path))


def own_tags(chunk: Chunk) -> list[str]:
    return [tag for tag in chunk.tags if tag != PROVENANCE]


def filled(values: dict[str, object]) -> dict[str, object]:
    """Less what is empty or false. A zero stays."""
    return {key: value for key, value in values.items() if value is not False and value not in ("", [], None)}


def page(front_matter: dict[str, object], blocks: list[str]) -> bytes:
    body = "\n\n".join(block for block in blocks if block)
    return f"---\n{dump_yaml(filled(front_matter))}---\n{body}\n".encode(errors="replace")
