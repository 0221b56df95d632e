"""Takes a chunk out of play. Its file stays, its clusters retire with it, and no pin is lost."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import find_live
from lorefold.changes.lifecycle.links import redirect
from lorefold.changes.plan import Plan
from lorefold.changes.review.reviews import new_review, open_review
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.links import repoint
from lorefold.world.store import Store
from lorefold.world.text import count_of

LEFT_ITS_SOURCE = "removed from its source"  # how the reason opens where a review has retired it


def plan_retire(store: Store, name: str, reason: str = "", successor: str = "") -> Plan:
    card = store.catalog.find(name)
    editor = Editor(store, "retire", f"retired {card.slug}")
    if not card.retired:
        retire(editor, card.slug, reason, find_live(store, successor).slug if successor else "")
    return editor.finish()


def retire(editor: Editor, slug: str, reason: str = "", successor: str = "") -> list[Chunk]:
    """Links and pins go to the successor. With none, relations end, links keep their words and pins become notes.

    Returns the chunk and its clusters.
    """
    family = _with_clusters(editor, slug)
    if successor in family:
        raise LorefoldError(f"{successor} retires with {slug}, so it cannot be its successor.")
    chunks = [editor.edit(member) for member in family]
    for chunk in chunks:
        chunk.retired = chunk.retired or reason.strip() or "no longer in play"
        chunk.superseded_by = successor or chunk.superseded_by
    for chunk in chunks:
        for linker in editor.linking_to(chunk.slug):
            if (other := editor.edit(linker)).is_retired:
                continue
            if successor:
                _hand_over(other, chunk, editor.edit(successor))
            else:
                _let_go(editor, other, chunk)
    return chunks


def _with_clusters(editor: Editor, slug: str) -> list[str]:
    family = [slug]
    for member in family:
        family += [cluster for cluster in editor.clusters_of(member) if cluster not in family]
    return family


def _hand_over(chunk: Chunk, retired: Chunk, successor: Chunk) -> None:
    # What ended with the old chunk, or ties the successor to it, is history and stays about the old one.
    is_heir = chunk.slug == successor.slug
    past = [relation for relation in chunk.relations if relation.to == retired.slug and (relation.ended or is_heir)]
    chunk.relations = [relation for relation in chunk.relations if relation not in past]
    redirect(chunk, retired, successor)
    for relation in past:
        relation.valid_until = relation.valid_until or ("" if relation.ended else chunk.era)
    chunk.relations += past


def _let_go(editor: Editor, chunk: Chunk, retired: Chunk) -> None:
    if chunk.location == retired.slug and retired.location != chunk.slug and not retired.secret:
        outer = editor.peek(retired.location)
        chunk.location = retired.location if outer and not outer.is_retired else ""
    pins = [pin for pin in chunk.pins if pin.target == retired.slug]
    for pin in pins:
        pin.label, pin.secret = pin.label or retired.name, pin.secret or retired.secret
    relations, chunk.relations = chunk.relations, []
    repoint(chunk, lambda slug: None if slug == retired.slug else slug)
    chunk.relations = relations
    for relation in relations:
        if relation.to == retired.slug and not relation.ended:
            relation.valid_until = editor.store.profile.era
    if pins:
        question = (
            f"{retired.name} was retired, leaving {count_of(len(pins), 'pin')} on {chunk.name} as a bare note. "
            "Keep that, or settle it with `lorefold pins relink` or `remove`?"
        )
        detail = {"labels": [pin.label for pin in pins]}
        open_review(editor, new_review("pin", [chunk.slug, retired.slug], question, (), detail, about=retired.slug))
