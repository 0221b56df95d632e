"""A Craft workspace. Chunks are JSON with a file type each, since Craft drops most Markdown front matter."""

from __future__ import annotations

import re
import uuid

from lorefold.views.exports.records import public_aliases, public_and_secret, public_links, text_parts
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.output import json_bytes
from lorefold.views.publishing.vault import filled, own_tags
from lorefold.world.chunk import Chunk
from lorefold.world.layout import GENERATOR
from lorefold.world.names import label_of, tag_of

_DESIGNATIONS = {"character": "character", "location": "location", "region": "location", "plane": "location"}
_LONG_TEXT = ("description", "notes", "gmNotes")
_JSON_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", dict: "object"}
_WORD_GAP = re.compile(r" (\w)")


def render(edition: Edition) -> dict[str, bytes]:
    stems = edition.stems(lambda chunk: chunk.name)
    files = {".craft/project.json": json_bytes({"name": edition.title, "description": None, "settings": {}})}
    for type_id, chunks in edition.by_type().items():
        contents = {stems[chunk.slug]: _content(edition, chunk) for chunk in chunks}
        slug = tag_of(type_id)
        files[f".craft/file-types/{slug}.json"] = json_bytes(_file_type(edition, type_id, list(contents.values())))
        for stem, content in contents.items():
            files[f"{edition.folder_of(type_id)}/{stem}.{slug}.json"] = json_bytes(content)
    return files


def _id(edition: Edition, key: str) -> str:
    """The same on every export, so that Craft updates a file and does not add a twin."""
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"lorefold:{edition.title}/{key}"))


def _content(edition: Edition, chunk: Chunk) -> dict[str, object]:
    def mention(slug: str, words: str, _: str) -> str:
        # A mention shows its file's name, so it cannot stand for other words.
        return f"<@{_id(edition, slug)}>" if words == edition.chunks[slug].name else words

    public, secret = (edition.relink(text, mention).strip() for text in public_and_secret(text_parts(edition, chunk)))
    content: dict[str, object] = {
        "$craft": {"referenceId": _id(edition, chunk.slug)},
        "name": chunk.name,
        "description": chunk.summary,
        "aliases": public_aliases(chunk),
        "tags": own_tags(chunk),
        "era": chunk.era,
        "canonLevel": chunk.canon_level,
        "secret": chunk.secret,
        "revealed": bool(chunk.revealed),
        "notes": public,
        "gmNotes": secret,
        "stub": chunk.stub,
        "generator": GENERATOR,
    }
    own: list[tuple[str, object]] = list(chunk.fields.items())
    for label, links in public_links(edition, chunk).items():
        references = [
            {"slug": tag_of(to.name), "referenceId": _id(edition, to.slug), "fileTypeSlug": tag_of(to.type)}
            for to in links
        ]
        own.append((_WORD_GAP.sub(lambda gap: gap[1].upper(), label.lower()), references))
    for key, value in own:
        content[f"{key}2" if key in content else key] = value
    return filled(content)


def _file_type(edition: Edition, type_id: str, contents: list[dict[str, object]]) -> dict[str, object]:
    kinds: dict[str, dict[str, None]] = {}
    for content in contents:
        for key, value in content.items():
            kinds.setdefault(key, {})[_JSON_TYPES.get(type(value), "string")] = None
    del kinds["$craft"]
    properties = {
        key: {
            "type": list(names) if len(names) > 1 else next(iter(names)),
            "title": "GM Notes" if key == "gmNotes" else label_of(key),
            **({"format": "textarea"} if key in _LONG_TEXT else {}),
        }
        for key, names in kinds.items()
    }
    return {
        "fileTypeId": _id(edition, f"type/{type_id}"),
        "slug": tag_of(type_id),
        "name": label_of(type_id),
        "contentType": "json",
        "designation": _DESIGNATIONS.get(type_id),
        "category": "world",
        "schema": {"type": "object", "required": ["name"], "properties": properties},
    }
