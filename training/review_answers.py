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
from lorefold.changes.review.ordering import in_order_of_worth
from lorefold.changes.review.reviews import open_reviews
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
    world = World(root)
    for slug in slugs:
        store = Store(root)
        card = store.catalog.follow(slug)
        if card and card.type not in (right := filed[name_key(card.name)]):
            alike = chunks_like(store, card.slug, right[0])
            is_good_offer = all(right[0] in filed.get(name_key(each.name), right) for each in alike)
            world.apply(
                plan_retype_all(store, Selection([each.slug for each in [card, *alike * is_good_offer]]), right[0])
            )
    world.apply(world.plan_sync())
    return typed_share(root, filed)


def shares(campaign: Campaign, filed: Filed, scratch: Path) -> tuple[float, float, float]:
    """At first, after review's questions, and after as many notes picked at random."""
    root, other = scratch / "asked", scratch / "picked"
    world = World.create(root)
    world.apply(world.plan_import(write_notes(scratch / "notes", campaign.forms()["flat"])))
    shutil.copytree(root, other)
    store = Store(root)
    answerable = sorted(card.slug for card in store.catalog if name_key(card.name) in filed)
    reviews = in_order_of_worth((review for review in open_reviews(store) if review.kind == "type"), store.catalog)
    asked = [slug for review in reviews for slug in review.slugs if slug in answerable][:ANSWERS]
    picked = random.Random(campaign.author).sample(answerable, ANSWERS)
    return typed_share(root, filed), share_after(root, asked, filed), share_after(other, picked, filed)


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
    first, asked, picked = map(mean, zip(*rows, strict=True))
    print(f"{len(rows)} authors: typed {first:.3f}, after review {asked:.3f}, after random answers {picked:.3f}")


if __name__ == "__main__":
    main()
