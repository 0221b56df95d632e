"""Carries out a person's answers to reviews."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import FIELD, ListPart, list_of, scalar_of, set_scalar
from lorefold.changes.lifecycle.combine import combine
from lorefold.changes.lifecycle.facts import add_fact
from lorefold.changes.lifecycle.retype import retype
from lorefold.changes.merging import field_fact, refit_fields
from lorefold.changes.plan import Plan, Review
from lorefold.changes.review.alike import offer_alike
from lorefold.changes.review.removals import RemovalAnswers
from lorefold.changes.review.reviews import RENAMED, open_reviews, remember_answer
from lorefold.changes.settings.type_templates import REPLAY, replay
from lorefold.world.chunk import Alias, Chunk, Fact
from lorefold.world.disk.codec import chunk_from_data
from lorefold.world.errors import LorefoldError
from lorefold.world.links import references, repoint
from lorefold.world.store import Store
from lorefold.world.text import count_of

KEEP = "keep"
_ANSWERS = {
    "duplicate": {"combine": "they are one thing: fold the first into the second", KEEP: "they are two things"},
    "alias": {"combine": "it is another name: fold the stub in", KEEP: "it is a thing of its own"},
    "conflict": {"take": "take the source's value", KEEP: "keep the world's value"},
    "removed": {"retire": "retire it", KEEP: "keep it in the world"},
    RENAMED: {"combine": "yes: they are one thing", "retire": "no: retire the old one", KEEP: "no: keep both"},
    "candidate": {"admit": "make the chunk", KEEP: "leave it out"},
    REPLAY: {REPLAY: "bring it to the template's current version", KEEP: "leave it at its version"},
    "type": {KEEP: "the type is right; or answer with another type"},
}
_OVERRULED = "overruled in review"


def answers_to(review: Review) -> dict[str, str]:
    """Each answer and what it means. A `type` review takes any type."""
    if "older" in review.detail:
        return {"retire": "go back, and lose the later change", KEEP: "keep the later change"}
    return _ANSWERS.get(review.kind, {KEEP: "it is dealt with"})


def is_answer(store: Store, review: Review, answer: str) -> bool:
    return answer in answers_to(review) or (review.kind == "type" and answer in store.types)


def choose_reviews(store: Store, ids: Iterable[str] = (), kind: str | None = None) -> list[Review]:
    """The open reviews with these ids or about these slugs, or all, of one kind if it is given."""
    kinds = ("removed", RENAMED) if kind == "removed" else (kind,)
    reviews = [review for review in open_reviews(store) if kind is None or review.kind in kinds]
    chosen: dict[str, Review] = {}
    for wanted in ids:
        if not (found := [r for r in reviews if wanted in (r.id, r.id.removeprefix("r-"), *r.slugs)]):
            raise LorefoldError(f'No open review has the id "{wanted}". `lorefold review --list` shows them.')
        chosen.update({review.id: review for review in found})
    return list(chosen.values()) or reviews


def plan_answers(store: Store, answers: Iterable[tuple[Review, str]]) -> Plan:
    """Each answer is remembered, so that its question is never asked again."""
    answered = list(answers)
    title = f"answered {answered[0][1]} to {answered[0][0].id}: {answered[0][0].question}" if len(answered) == 1 else ""
    editor = Editor(store, "review", title or f"settled {count_of(len(answered), 'review')}")
    removals = RemovalAnswers(editor)
    for review, answer in answered:
        if not is_answer(store, review, answer):
            choices = ", ".join([*answers_to(review), *(store.types if review.kind == "type" else ())])
            raise LorefoldError(
                f'"{answer}" does not answer the {review.kind} review {review.id}. Give one of {choices}.'
            )
        if answer == "admit":
            _admit(editor, review)
        elif review.kind in ("removed", RENAMED) and answer != KEEP:
            _follow_source(editor, removals, review, answer)
        elif review.kind == "conflict" and answer == KEEP:
            _reject(editor, review)
        elif answer != KEEP:
            _carry_out(editor, review, answer)
        remember_answer(editor, review, answer)
    removals.finish()
    typed = ((review, answer) for review, answer in answered if review.kind == "type" and answer != KEEP)
    offer_alike(editor, ((slug, answer) for review, answer in typed for slug in review.slugs))
    return editor.finish()


def _carry_out(editor: Editor, review: Review, answer: str) -> None:
    slugs = list(dict.fromkeys(filter(None, (_standing_for(editor, slug) for slug in review.slugs))))
    if answer == "combine":
        if len(slugs) == 2:
            first, second = sorted(slugs, key=lambda slug: not editor.edit(slug).stub)
            combine(editor, first, second)
    elif answer == "take":
        for slug in slugs:
            _take(editor, slug, review.detail["key"], review.detail["value"], review.detail.get("from", ""))
    elif answer == REPLAY:
        for chunk in map(editor.edit, slugs):
            replay(chunk, editor.store.types[chunk.type])
    else:
        for slug in slugs:
            if editor.edit(slug).type != answer:
                retype(editor, slug, answer)


def _follow_source(editor: Editor, removals: RemovalAnswers, review: Review, answer: str) -> None:
    source, slugs = review.detail.get("source", ""), [_standing_for(editor, slug) for slug in review.slugs]
    if "older" in review.detail:
        removals.go_back(source, review.detail["older"])
    elif answer == "combine":
        if slugs[0] and slugs[1] and slugs[0] != slugs[1]:
            removals.rename(slugs[0], slugs[1], source)
    else:
        for slug in filter(None, slugs[:1] if review.kind == RENAMED else slugs):
            removals.remove(slug, source)


def _reject(editor: Editor, review: Review) -> None:
    """The rival value stays on record, as disproven."""
    key = review.detail.get("key", "")
    rival = field_fact(key.removeprefix(FIELD), review.detail.get("value", "")).text
    for slug in filter(None, (_standing_for(editor, slug) for slug in review.slugs)):
        for fact in editor.edit(slug).facts:
            if (fact.disputes, fact.text) == (key, rival):
                fact.status, fact.reason = "disproven", "rejected in review"


def _standing_for(editor: Editor, slug: str) -> str | None:
    """The live chunk that a slug now means, after earlier answers in this plan too."""
    slug = editor.successor_of(card.slug if (card := editor.store.catalog.follow(slug)) else slug)
    return slug if (chunk := editor.peek(slug)) and not chunk.is_retired else None


def _take(editor: Editor, slug: str, key: str, value: Any, citation: str) -> None:
    chunk = editor.edit(slug)
    linked = {reference.slug for reference in references(chunk)}
    if part := list_of(key):
        _take_member(chunk, part, key, part.shape.read(value))
    elif key == "type":
        retype(editor, slug, value)
    else:
        _take_value(chunk, key, value, citation)
        refit_fields(chunk, editor.template_of(slug))
    # The value may have waited in the queue while its targets were renamed or retired.
    repoint(chunk, lambda target: target if target in linked else _standing_for(editor, target))


def _take_value(chunk: Chunk, key: str, value: Any, citation: str) -> None:
    old = scalar_of(chunk, key)
    set_scalar(chunk, key, value)
    if old is None or old == value:
        return
    if key == "name":
        chunk.aliases = [*(alias for alias in chunk.aliases if alias.name != value), Alias(old, "rename")]
    elif key.startswith(FIELD) or key == "summary":
        rival = field_fact(key.removeprefix(FIELD), value).text
        chunk.facts = [fact for fact in chunk.facts if (fact.disputes, fact.text) != (key, rival)]
        overruled = Fact(old) if key == "summary" else field_fact(key.removeprefix(FIELD), old)
        overruled.status, overruled.reason = "disproven", f"{_OVERRULED} by {citation}"
        add_fact(chunk, overruled)


def _take_member(chunk: Chunk, part: ListPart, key: str, member: Any) -> None:
    members = part.of(chunk)
    held = dict(part.keyed(members)).get(key)
    member.secret = member.secret or bool(held and held.secret)  # new words are no reason to tell the players
    if isinstance(member, Fact):
        add_fact(chunk, member)
        if held:
            held.history.append({"status": held.status, "reason": _OVERRULED})
            held.status, held.reason, held.superseded_by = "disproven", _OVERRULED, member.id
    elif held is None:
        members.append(member)
    else:
        members[:] = [member if each is held else each for each in members]


def _admit(editor: Editor, review: Review) -> None:
    chunk, profile = chunk_from_data(review.detail["chunk"]), editor.store.profile
    facts, chunk.facts = chunk.facts, []
    for fact in facts:
        add_fact(chunk, fact)
    chunk.era, chunk.canon_level = chunk.era or profile.era, chunk.canon_level or profile.canon_level
    editor.create(chunk, [*review.detail.get("tags", ()), editor.store.types[chunk.type].tag])
