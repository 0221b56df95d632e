"""Measures what ten answers to review's first questions put right in a flat campaign, against ten at random.

    uv run python -m training.review_answers CAMPAIGNS FOLDS

FOLDS is the folder that `train_types --folds` wrote, so that no author is typed by a model that saw them. The author's
own folders give the answers, and a question about a note that they did not file is passed over. After each answer,
the chunks that lorefold offers to retype too are retyped if the author filed them all so. Then the source is synced.
"""

from __future__ import annotations

import argparse
import random
import shutil
import tempfile
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from lorefold import World
from lorefold.changes.lifecycle.edit import plan_retype_all
from lorefold.changes.lifecycle.selection import Selection
from lorefold.changes.review.alike import chunks_like
from lorefold.changes.review.answers import KEEP, plan_answers
from lorefold.changes.review.reviews import new_review, open_reviews
from lorefold.decide.kinds.model import TypeModel
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.templates.template_files import core_types
from training.campaigns import Campaign, campaigns_in, fold_of, write_notes

ANSWERS = 10
_FEWEST_FILED, _MOST_UNLABELLED = 20, 30
Filed = dict[str, tuple[str, ...]]  # the right types, by `name_key`


def typed_share(root: Path, filed: Filed) -> float:
    cards = (card for card in Store(root).catalog if not card.retired)
    return len({key for card in cards if card.type in filed.get(key := name_key(card.name), ())}) / len(filed)


def share_after(root: Path, slugs: list[str], filed: Filed) -> float:
    """A note that review did not ask about is put to the same question, so that its answer teaches as much."""
    world = World(root)
    for slug in slugs:
        store = Store(root)
        card = store.catalog.follow(slug)
        assert card is not None
        right = filed[name_key(card.name)]
        answer = KEEP if card.type in right else right[0]
        alike = [] if answer == KEEP else chunks_like(store, card.slug, answer)
        world.apply(plan_answers(store, [(new_review("type", [card.slug], card.name, about=""), answer)]))
        if alike and all(answer in filed.get(name_key(each.name), right) for each in alike):
            world.apply(plan_retype_all(Store(root), Selection([each.slug for each in alike]), answer))
    world.apply(world.plan_sync())
    return typed_share(root, filed)


def shares(campaign: Campaign, filed: Filed, scratch: Path) -> tuple[float, float, float, int]:
    """At first, after review's questions, and after ten notes picked at random; then how many review asked."""
    root, other = scratch / "asked", scratch / "picked"
    world = World.create(root)
    world.apply(world.plan_import(write_notes(scratch / "notes", campaign.forms()["flat"])))
    shutil.copytree(root, other)
    store = Store(root)
    answerable = sorted(card.slug for card in store.catalog if name_key(card.name) in filed)
    reviews = (review for review in open_reviews(store) if review.kind == "type")
    asked = [slug for review in reviews for slug in review.slugs if slug in answerable][:ANSWERS]
    picked = random.Random(campaign.author).sample(answerable, ANSWERS)
    return typed_share(root, filed), share_after(root, asked, filed), share_after(other, picked, filed), len(asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", type=Path)
    parser.add_argument("folds", type=Path)
    args = parser.parse_args()
    rows = []
    for campaign in campaigns_in(args.campaigns, Lexicon(built_in_packs(), core_types()), _MOST_UNLABELLED):
        filed = {name_key(note.name): note.types for note in campaign.notes if note.types not in ((), ("session",))}
        if len(filed) >= _FEWEST_FILED:
            model = TypeModel((args.folds / f"{fold_of(campaign.author)}.txt").read_text(encoding="utf-8"))
            with (
                tempfile.TemporaryDirectory() as scratch,
                patch("lorefold.mappers.typing.type_model", return_value=model),
            ):
                rows.append(shares(campaign, filed, Path(scratch)))
    first, asked, picked, count = map(mean, zip(*rows, strict=True))
    print(f"{len(rows)} authors: typed {first:.3f} at first, {picked:.3f} after {ANSWERS} answers at random,")
    print(f"and {asked:.3f} after review, which had {count:.1f} questions that the folders could answer")


if __name__ == "__main__":
    main()
