"""The review queue: one small file for each doubt. A settled one is kept, so that it is never raised again."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import list_of, scalar_of
from lorefold.changes.ledger.records import REVIEWS, VERSION, compact, damaged, to_bytes
from lorefold.changes.plan import Review
from lorefold.changes.review.ordering import in_order_of_worth
from lorefold.world.digest import digest
from lorefold.world.disk.card import Card
from lorefold.world.errors import SchemaTooNew, YamlError
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.yaml.read import load_yaml
from lorefold.world.yaml.write import dump_yaml

OPEN = f"{REVIEWS}/Open"
SETTLED = f"{REVIEWS}/Settled"
RENAMED = "renamed"  # a removal with a likely successor; its slugs are the old one and the new
_ABOUT_TWO = ("duplicate", "alias", "pin")


def new_review(
    kind: str,
    slugs: Iterable[str],
    question: str,
    evidence: Iterable[str] = (),
    detail: dict[str, Any] | None = None,
    about: str | None = None,
) -> Review:
    """Its id comes from its kind, its slugs and `about`, which is the question unless given."""
    slugs = tuple(slugs)
    made_from = "\n".join((kind, *sorted(slugs), question if about is None else about))
    return Review(f"r-{digest(made_from, 8)}", kind, slugs, question, tuple(evidence), detail or {})


def open_review(editor: Editor, review: Review) -> bool:
    """Adds it to the plan, unless it is open already or was settled."""
    settled = f"{SETTLED}/{review.id}.yaml"
    if review.kind == "removed" and editor.read(settled) and _read(editor.store, settled)[1] == "retire":
        editor.write(settled, None)  # that removal was carried out, so this is another
    if any(editor.read(f"{folder}/{review.id}.yaml") is not None for folder in (OPEN, SETTLED)):
        return False
    editor.write(f"{OPEN}/{review.id}.yaml", _render(review))
    editor.plan.reviews.append(review)
    return True


def withdraw_review(editor: Editor, review: Review) -> None:
    """Takes back a question that no longer arises. It may be asked again."""
    editor.write(f"{OPEN}/{review.id}.yaml", None)


def remember_answer(editor: Editor, review: Review, answer: str) -> None:
    withdraw_review(editor, review)
    editor.write(f"{SETTLED}/{review.id}.yaml", _render(review, answer))


def open_reviews(store: Store) -> list[Review]:
    """Those that wait for a person, with their slugs as they now are. One that later work made moot is left out."""
    settled = set(store.names_in(SETTLED))
    names = [name for name in store.names_in(OPEN) if name.endswith(".yaml") and name not in settled]
    reviews = (_as_it_stands(store, _read(store, f"{OPEN}/{name}")[0]) for name in names)
    return in_order_of_worth(filter(None, reviews), store.catalog)


def settled_reviews(store: Store) -> list[tuple[Review, str]]:
    """Each with its answer."""
    return [_read(store, f"{SETTLED}/{name}") for name in store.names_in(SETTLED) if name.endswith(".yaml")]


def _as_it_stands(store: Store, review: Review) -> Review | None:
    if review.kind == "candidate" and name_key(review.detail.get("chunk", {}).get("name", "")) in store.catalog.by_name:
        return None  # it has had its chunk since
    cards = (card for slug in review.slugs if (card := store.catalog.follow(slug)))
    slugs = tuple(dict.fromkeys(card.slug for card in cards if not _is_dealt_with(store, review, card)))
    if review.kind == RENAMED and len(slugs) < 2:
        old, new = (store.catalog.follow(slug) for slug in review.slugs)
        is_left = old is not None and old is not new and not old.retired
        question = review.question.partition(" Was it")[0] + " Should the world follow?"
        return Review(review.id, "removed", slugs, question, (), review.detail) if is_left else None
    if len(slugs) < min(len(review.slugs), 2 if review.kind in _ABOUT_TWO else 1):
        return None
    return Review(review.id, review.kind, slugs, review.question, review.evidence, review.detail)


def _is_dealt_with(store: Store, review: Review, card: Card) -> bool:
    """Whether a person has answered the question for this chunk by a command or in an editor."""
    detail = review.detail
    if review.kind == "pin" and card.type == "map" and "labels" in detail:
        return not any(pin.note and pin.label in detail["labels"] for pin in store.chunk(card.slug).pins)
    if review.kind == "conflict" and (key := detail.get("key", "")) and not list_of(key) and not card.retired:
        return bool(scalar_of(store.chunk(card.slug), key) == detail.get("value"))
    if review.kind == "type" and card.type != detail.get("type", card.type):
        return True
    return card.retired and review.kind in ("removed", RENAMED, "conflict", "type")


def _render(review: Review, answer: str = "") -> bytes:
    record = {
        "version": VERSION,
        "id": review.id,
        "kind": review.kind,
        "slugs": list(review.slugs),
        "question": review.question,
        "answer": answer,
        "evidence": list(review.evidence),
        "detail": {} if answer else review.detail,
    }
    return to_bytes(dump_yaml(compact(record)))


def _read(store: Store, path: str) -> tuple[Review, str]:
    try:
        data = load_yaml(store.read_text(path) or "")
        if data["version"] > VERSION:
            raise SchemaTooNew(f"{path} was written by a later lorefold. Upgrade it.")
        slugs, evidence = (tuple(map(str, data.get(key, ()))) for key in ("slugs", "evidence"))
        review = Review(data["id"], data["kind"], slugs, data["question"], evidence, dict(data.get("detail", {})))
    except (YamlError, KeyError, TypeError, ValueError):
        raise damaged(path) from None
    return review, str(data.get("answer", ""))
