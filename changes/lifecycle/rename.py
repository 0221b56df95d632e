"""Renames a chunk. Its slug changes, the old name stays as an alias, and clusters, links and pins follow."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import given_words
from lorefold.changes.lifecycle.old_names import may_use_new_name, with_new_name
from lorefold.changes.plan import Plan
from lorefold.world.chunk import Alias, Chunk
from lorefold.world.disk.card import Card
from lorefold.world.layout import PROVENANCE
from lorefold.world.links import repoint
from lorefold.world.names import free_stem, slug_key, subject_of
from lorefold.world.store import Store


def plan_rename(store: Store, name: str, new_name: str, tag: str = "") -> Plan:
    """`tag` replaces the recall tag at the end of the slug."""
    card, new_name = store.catalog.find(name), given_words(new_name, "new name")
    editor = Editor(store, "rename")
    chunk = editor.edit(card.slug)
    chunk.aliases = [alias for alias in chunk.aliases if alias.name != new_name]
    if chunk.name != new_name and all(alias.name != chunk.name for alias in chunk.aliases):
        chunk.aliases.append(Alias(chunk.name, "rename"))
    moves = {card.slug: _give_name(editor, card.slug, new_name, [tag or _recall_tag(chunk), *chunk.tags])}
    for slug in editor.clusters_of(card.slug):
        cluster = editor.edit(slug)
        cluster.name = (
            cluster.name.replace(card.name, new_name, 1) if _opens_with(cluster.name, card.name) else cluster.name
        )
        if slug.startswith(prefix := f"{subject_of(card.name).lower()}-"):
            moves[slug] = _give_stem(editor, slug, new_name, [slug.removeprefix(prefix)])
    for other in map(editor.edit, _may_name(editor, card)):
        if may_use_new_name(other, card):
            other.summary = with_new_name(other.summary, card.name, new_name)
    for linker in dict.fromkeys(
        linker for old, new in moves.items() if old != new for linker in editor.linking_to(old)
    ):
        repoint(editor.edit(linker), lambda slug: moves.get(slug, slug))
    editor.plan.title = f"renamed {card.name} to {new_name}, with the slug {chunk.slug}"
    return editor.finish()


def _may_name(editor: Editor, card: Card) -> set[str]:
    """The chunks whose summaries may name this one. A stub's quotes those that link to the stub."""
    cards = editor.store.catalog.by_slug
    near = {card.slug, *editor.linking_to(card.slug)}
    return near | {slug for each in near for slug in cards[each].links if slug in cards and cards[slug].stub}


def _opens_with(text: str, name: str) -> bool:
    return text.startswith(name) and not text[len(name) : len(name) + 1].isalnum()


def _recall_tag(chunk: Chunk) -> str:
    """What follows the subject in the slug, less the number that told it from a namesake."""
    prefix = f"{subject_of(chunk.name).lower()}-"
    words = [word for word in chunk.slug.removeprefix(prefix).split("-") if not word.isdecimal()]
    return "-".join(words if chunk.slug.startswith(prefix) else words[-1:])


def _give_name(editor: Editor, slug: str, name: str, tags: list[str]) -> str:
    editor.edit(slug).name = name
    return _give_stem(editor, slug, name, [tag for tag in tags if tag != PROVENANCE])


def _give_stem(editor: Editor, slug: str, name: str, tags: list[str]) -> str:
    """Returns the new slug. A chunk may take back one of its own former slugs."""
    chunk = editor.edit(slug)
    own = {
        slug_key(old) for old in (slug, *chunk.former_slugs) if old == slug or old not in editor.store.catalog.by_slug
    }
    stem = free_stem(name, tags, editor.taken_slugs - own)
    chunk.slug = stem.lower()
    chunk.former_slugs = [old for old in dict.fromkeys((*chunk.former_slugs, slug)) if old != chunk.slug]
    editor.taken_slugs.add(slug_key(chunk.slug))
    editor.move(slug, stem)
    return chunk.slug
