"""Review: the open doubts, and their answers."""

from __future__ import annotations

from collections import Counter

from lorefold.changes.plan import Plan, Review
from lorefold.changes.review.answers import KEEP, answers_to, plan_answers
from lorefold.views.show import links_of
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.pages.editing import with_alike
from lorefold.workbench.routing import Json, PageRequest, changing, looking
from lorefold.workbench.shown import in_full
from lorefold.workbench.wording import without_commands
from lorefold.world.errors import LorefoldError

_CHUNKS_SHOWN = 6


def _queue(world: Snapshot, asked: PageRequest) -> Json:
    reviews = [review for review in world.reviews if asked.text("kind") in ("", review.kind)]
    return {**asked.page(reviews, _row), "kinds": Counter(review.kind for review in world.reviews).most_common()}


def _row(review: Review) -> Json:
    question = without_commands(review.question)
    return {"id": review.id, "kind": review.kind, "question": question, "answers": answers_to(review)}


def _detail(world: Snapshot, asked: PageRequest) -> Json:
    review, audience = _open(world, asked.text("id")), world.audience(players=False)
    chunks = [
        {**in_full(chunk), "links": [link.to_json() for link in links_of(audience, chunk)]}
        for chunk in map(audience.chunk, review.slugs[:_CHUNKS_SHOWN])
    ]
    return {**_row(review), "evidence": review.evidence, "chunks": chunks, "more": len(review.slugs) - len(chunks)}


def _answer(world: Snapshot, asked: PageRequest) -> Plan:
    reviews = [_open(world, chosen.text("id")) for chosen in asked.each("chosen")]
    answer = asked.text("answer")
    plan = plan_answers(world.store, [(review, answer) for review in reviews])
    typed = [slug for review in reviews if review.kind == "type" and answer != KEEP for slug in review.slugs]
    return with_alike(plan, world.store, typed, answer)


def _open(world: Snapshot, review_id: str) -> Review:
    if review := next((review for review in world.reviews if review.id == review_id), None):
        return review
    raise LorefoldError("That question has been settled meanwhile.")


ROUTES = [looking("reviews", _queue), looking("review", _detail), changing("answer", _answer)]
