"""Checks that one chunk has the form of a chunk, and lies where it belongs."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.verify.finding import Finding, Repair
from lorefold.world.chunk import ALIAS_SOURCES, CANON_LEVELS, FACT_STATUSES, SUMMARY_LIMIT
from lorefold.world.disk.chunk_file import ChunkFile, stem_in
from lorefold.world.layout import PROVENANCE, SCHEMA
from lorefold.world.names import FILE_NAME_LIMIT, slug_key, subject_of
from lorefold.world.store import Store
from lorefold.world.templates.template import Types
from lorefold.world.text import with_article
from lorefold.world.yaml.outline import Where

_SCHEMA_KEY = re.compile(rb"""schema["']? *:""")
_NOT_IN_SLUGS = re.compile(r'[][<>:"/\\|?*#\s\x00-\x1f]|^\.')


def check_form(file: ChunkFile, store: Store) -> Iterator[Finding]:
    for where, message in (*_key_faults(file, store.types), *_entry_faults(file)):
        yield Finding("invalid-chunk", file.path, file.outline.line_of(*where), message)


def _key_faults(file: ChunkFile, types: Types) -> Iterator[tuple[Where, str]]:
    chunk = file.chunk
    if not _SCHEMA_KEY.search(file.content):
        yield (), f"`schema` is missing. Add `schema: {SCHEMA}`."
    for key in ("type", "name", "slug", "summary"):
        if not getattr(chunk, key).strip():
            yield (key,), f"`{key}` is missing or empty. Every chunk needs one."
    if not chunk.tags:
        yield ("tags",), "`tags` is missing or empty. Add at least one, as in `tags: [town]`."
    if chunk.type and chunk.type not in types:
        yield ("type",), f"There is no type `{chunk.type}`. Use one of: {', '.join(types)}."
    if chunk.slug and not is_slug(chunk.slug):
        yield ("slug",), f"A slug is lower-case words joined by hyphens. Write `{subject_of(chunk.slug).lower()}`."
    if chunk.canon_level and chunk.canon_level not in CANON_LEVELS:
        yield ("canonLevel",), f"`{chunk.canon_level}` is no canon level. Use one of: {', '.join(CANON_LEVELS)}."
    if len(chunk.summary) > SUMMARY_LIMIT:
        yield ("summary",), f"The summary is over {SUMMARY_LIMIT} characters. Move some of it to `keyFacts`."


def _entry_faults(file: ChunkFile) -> Iterator[tuple[Where, str]]:
    ids = set()
    for at, fact in enumerate(file.chunk.facts):
        if fact.status not in FACT_STATUSES:
            yield ("keyFacts", at, "status"), f"`{fact.status}` is no status. Use one of: {', '.join(FACT_STATUSES)}."
        elif fact.status != "authoritative" and not fact.reason:
            yield ("keyFacts", at, "status"), f"A {fact.status} fact needs a reason. Add `reason: ...` below this line."
        if fact.id and fact.id in ids:
            yield ("keyFacts", at, "id"), f"Two facts have the id {fact.id}. Change or delete this one's `id`."
        ids.add(fact.id)
    for at, alias in enumerate(file.chunk.aliases):
        if alias.source and alias.source not in ALIAS_SOURCES:
            yield ("aliases", at, "source"), f"An alias's `source` is one of: {', '.join(ALIAS_SOURCES)}."
    for at, relation in enumerate(file.chunk.relations):
        if not (relation.type and relation.to):
            yield ("relations", at), "A relation needs `type` and `to`, as in `{type: RULED_BY, to: mira-vane-reeve}`."


def is_slug(text: str) -> bool:
    return bool(text) and text == text.lower() and not _NOT_IN_SLUGS.search(text)


def check_anchors(file: ChunkFile, store: Store) -> Iterator[Finding]:
    chunk, profile = file.chunk, store.profile
    for key, value, default in (
        ("era", chunk.era, profile.era),
        ("canonLevel", chunk.canon_level, profile.canon_level),
    ):
        if not value.strip():
            message = f"`{key}` is missing or empty. Add it; this world's default is `{key}: {default}`."
            yield Finding("missing-anchor", file.path, file.outline.line_of(key), message)


def check_provenance(file: ChunkFile, store: Store) -> Iterator[Finding]:
    if file.chunk.created_by and PROVENANCE not in file.chunk.tags:
        message = f"lorefold made this chunk, but it lacks the tag {PROVENANCE}. Add it to `tags`."
        repair = Repair("tag", certain=True)
        yield Finding("missing-provenance", file.path, file.outline.line_of("tags"), message, repair)


def check_place(file: ChunkFile, store: Store) -> Iterator[Finding]:
    chunk = file.chunk
    if chunk.type not in store.types or not is_slug(chunk.slug):
        return
    home = _proper_path(file.path, chunk.type, chunk.slug, store.types)
    if len(home.rpartition("/")[2].encode()) > FILE_NAME_LIMIT:
        message = f"The file name would be over {FILE_NAME_LIMIT} bytes. Shorten it with `lorefold rename`."
        yield Finding("misplaced-file", file.path, file.outline.line_of("slug"), message)
    elif home != file.path:
        key = "type" if stem_in(home) == stem_in(file.path) else "slug"
        message = f"As {with_article(chunk.type)} with the slug {chunk.slug}, it belongs at {home}. Move it there."
        repair = Repair("move", file.path, home, certain=True)
        yield Finding("misplaced-file", file.path, file.outline.line_of(key), message, repair, about="place")


def _proper_path(path: str, type_id: str, slug: str, types: Types) -> str:
    """`path` itself if that will do: a type's folder may have sub-folders of the user's own."""
    folder, home = path.rpartition("/")[0], types[type_id].folder
    if folder != home:
        owners = [template.folder for template in types.values() if f"{folder}/".startswith(f"{template.folder}/")]
        folder = folder if max(owners, key=len, default="") == home else home
    stem = stem_in(path)
    if slug_key(stem) != slug_key(slug):
        subject, hyphen, tag = slug.rpartition("-")
        stem = subject.title() + hyphen + tag
        stem = stem if stem.lower() == slug else slug
    return f"{folder}/{stem}.{type_id}.yaml"
