"""Builds a Plan out of edits to chunks and files."""

from __future__ import annotations

from functools import cached_property

from lorefold.changes.plan import ChunkChange, Copy, Plan
from lorefold.world.chunk import Chunk
from lorefold.world.digest import digest
from lorefold.world.disk.chunk_file import ChunkFile, stem_in
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import PROVENANCE
from lorefold.world.links import linked_slugs
from lorefold.world.names import free_stem, slug_key
from lorefold.world.store import Store
from lorefold.world.templates.template import Template
from lorefold.world.templates.template_files import KEPT_VERSIONS


class Editor:
    """A working copy of a world. Chunks are addressed by the slug that they had when they were first touched."""

    def __init__(self, store: Store, command: str, title: str = "") -> None:
        self.store = store
        self.plan = Plan(store.root, command, title, new_profile=None if store.exists else store.profile, basis=store)
        self._changes: dict[str, ChunkChange] = {}

    def peek(self, slug: str) -> Chunk | None:
        """The chunk as it now stands, for reading only."""
        if slug in self._changes:
            return self._changes[slug].after
        return self.store.chunk(slug) if slug in self.store.catalog.by_slug else None

    def edit(self, slug: str) -> Chunk:
        """The chunk, to be changed in place. If it ends up as it was, its file is not touched."""
        chunk = self._change(slug).after
        if chunk is None:
            raise KeyError(f"{slug} was deleted earlier in this plan")
        return chunk

    def add(self, chunk: Chunk, stem: str) -> None:
        """A new chunk, with the `<Subject>-<tag>` that `free_stem` gave."""
        chunk.slug = stem.lower()
        self._changes[chunk.slug] = ChunkChange(self.store.types.path_for(chunk.type, stem), None, chunk)

    def create(self, chunk: Chunk, tags: list[str]) -> None:
        """A new chunk, whose slug ends in the first of these recall tags that leaves it free."""
        self.add(chunk, free_stem(chunk.name, tags, self.taken_slugs))
        self.taken_slugs.add(slug_key(chunk.slug))

    @cached_property
    def taken_slugs(self) -> set[str]:
        """The `slug_key` of every slug that is or was in use, with those that `create` has given."""
        return self.store.catalog.taken_slugs()

    def successor_of(self, slug: str) -> str:
        """The last in its line of successors as the plan now stands, or itself."""
        seen = {slug}
        while (chunk := self.peek(slug)) and chunk.superseded_by and chunk.superseded_by not in seen:
            seen.add(slug := chunk.superseded_by)
        return slug

    def remark(self, about: str, text: str) -> None:
        """Tells the user something when the command ends."""
        from lorefold.mappers.draft import Notice

        self.plan.notices.append(Notice(self.plan.command, about, text))

    def move(self, slug: str, stem: str | None = None) -> None:
        """Puts the file where its chunk's type says, under a new `<Subject>-<tag>` or the one that it has."""
        change = self._change(slug)
        change.path = self.store.types.path_for(self.template_of(slug).id, stem or stem_in(change.path))

    def template_of(self, slug: str) -> Template:
        type_id = self.edit(slug).type
        if type_id not in self.store.types:
            raise LorefoldError(f'{slug} has the unknown type "{type_id}". Mend it with `lorefold retype` first.')
        return self.store.types.of(self.edit(slug)) or self.store.types[type_id]

    def put(self, slug: str, path: str) -> None:
        self._change(slug).path = path

    def linking_to(self, slug: str) -> list[str]:
        """The chunks that now point at `slug`, retired ones too."""
        untouched = [other for other in self.store.catalog.linkers.get(slug, ()) if other not in self._changes]
        touched = [key for key, change in self._changes.items() if change.after and slug in linked_slugs(change.after)]
        return sorted(untouched + touched)

    def clusters_of(self, slug: str) -> list[str]:
        """The live chunks whose `subject` is now `slug`."""
        cards = self.store.catalog.by_slug
        untouched = [other for other in self.store.catalog.linkers.get(slug, ()) if other not in self._changes]
        found = [other for other in untouched if cards[other].subject == slug and not cards[other].retired]
        edited = ((key, change.after) for key, change in self._changes.items())
        return sorted(
            found + [key for key, chunk in edited if chunk and chunk.subject == slug and not chunk.is_retired]
        )

    def delete(self, slug: str) -> None:
        self._change(slug).after = None

    def restore(self, slug: str, file: ChunkFile) -> None:
        """If the chunk is as `file` has it, stores that file's very bytes, comments and all, under its path."""
        change = self._change(slug)
        if change.after == file.chunk:
            change.path, change.content = file.path, file.content

    def changes(self) -> list[ChunkChange]:
        """Every chunk touched so far, whether or not it differs."""
        return list(self._changes.values())

    def read(self, path: str) -> bytes | None:
        """A file that is no chunk, with this plan's writes applied. The commit fails if it changes meanwhile."""
        if path in self.plan.files and not isinstance(planned := self.plan.files[path], Copy):
            return planned
        content = self.store.read_bytes(path)
        if path not in self.plan.expects:
            self.plan.expects[path] = None if content is None else digest(content)
        return content

    def write(self, path: str, content: bytes | None) -> None:
        """Replaces or, with None, deletes a file that is no chunk."""
        self.plan.files.pop(path, None)
        if self.read(path) != content:
            self.plan.files[path] = content

    def keep(self, path: str, content: Copy | bytes) -> None:
        """Stores a file that is named by its content, unless the world has it already."""
        if not self.store.has(path):
            self.plan.files[path] = content

    def finish(self) -> Plan:
        self.plan.chunks = [change for change in self._changes.values() if _differs(change)]
        for change in self.plan.chunks:
            reworked = change.content is None and not (change.before and change.before.chunk == change.after)
            if change.after and reworked and PROVENANCE not in change.after.tags:
                change.after.tags.append(PROVENANCE)
        if self.store.types.own:
            self._keep_versions()
        return self.plan

    def _keep_versions(self) -> None:
        """A chunk remembers its template's version, and the world keeps a copy of it in case the file moves on."""
        for chunk in (change.after for change in self.plan.chunks if change.after and change.content is None):
            template = self.store.types.of(chunk)
            if template and not template.core:
                chunk.template_version = chunk.template_version or template.version
                kept = f"{KEPT_VERSIONS}/{template.id}-{template.version}.yaml"
                if kept not in self.plan.files and (text := self.store.read_text(template.path)):
                    self.write(kept, text.encode())

    def _change(self, slug: str) -> ChunkChange:
        if slug not in self._changes:
            before: ChunkFile = self.store.file(slug)
            self._changes[slug] = ChunkChange(before.path, before, copy_chunk(before.chunk))
        return self._changes[slug]


def _differs(change: ChunkChange) -> bool:
    if change.before is None:
        return change.after is not None
    return change.path != change.before.path or change.after != change.before.chunk
