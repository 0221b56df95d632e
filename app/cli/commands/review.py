"""`review`: settles doubts, side by side in a terminal or by id in a script."""

from __future__ import annotations

import argparse
import sys
import textwrap
from itertools import zip_longest
from shutil import get_terminal_size

from lorefold.changes.plan import Review
from lorefold.changes.review.answers import answers_to, choose_reviews, is_answer, plan_answers
from lorefold.cli.console import print_json, say
from lorefold.cli.opening import open_store
from lorefold.cli.planning import add_dry_run, finish
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.text import and_more, clip, count_of

_FACTS_SHOWN = 5
_SLUGS_SHOWN = 6


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="which reviews, by id or by a slug that they concern")
    parser.add_argument("--kind", help="only those of one kind: duplicate, alias, conflict, type, removed, candidate")
    parser.add_argument("--all", action="store_true", help="with --answer: every open review")
    parser.add_argument("--answer", help="keep, combine, take, retire, admit, or a type; `keep` changes no chunk")
    parser.add_argument("--list", action="store_true", help="only list them, even in a terminal")
    add_dry_run(parser)
    parser.set_defaults(run=_review)


def _review(args: argparse.Namespace) -> int:
    store = open_store(args)
    reviews = choose_reviews(store, args.ids, args.kind)
    if args.answer:
        if not (args.ids or args.kind or args.all):
            raise LorefoldError("Say which reviews --answer is for: give their ids, --kind or --all.")
        return finish(plan_answers(store, [(review, args.answer) for review in reviews]), args)
    if args.json:
        print_json({"items": [_to_json(review) for review in reviews]})
    elif not reviews:
        say("Nothing waits for review.")
    elif args.list or not _is_terminal():
        _list(store, reviews, in_full=bool(args.ids))
    else:
        return finish(plan_answers(store, _interview(store, reviews)), args)
    return 0


def _is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _to_json(review: Review) -> dict[str, object]:
    shown = {name: getattr(review, name) for name in ("id", "kind", "slugs", "question", "evidence")}
    return {**shown, "answers": list(answers_to(review))}


def _list(store: Store, reviews: list[Review], in_full: bool) -> None:
    for review in reviews:
        _show(store, review, in_full)
        others = " | any other type" * (review.kind == "type")
        say(f"    answers: {' | '.join(answers_to(review))}{others}\n")
    example = f"lorefold review {reviews[0].id} --answer {next(iter(answers_to(reviews[0])))}"
    say(f"{count_of(len(reviews), 'open review')}. Settle one with `{example}`, or many with --kind.")


def _interview(store: Store, reviews: list[Review]) -> list[tuple[Review, str]]:
    """The answers given before the queue ran out or the person stopped."""
    answers = []
    for number, review in enumerate(reviews, 1):
        say(f"\n{number} of {len(reviews)}")
        _show(store, review, in_full=True)
        for word, meaning in {
            **answers_to(review),
            "skip": "ask another time (Enter)",
            "quit": "save and stop",
        }.items():
            say(f"  {word:<8} {meaning}")
        answer = _ask(store, review)
        if answer == "quit":
            break
        if answer != "skip":
            answers.append((review, answer))
    return answers


def _ask(store: Store, review: Review) -> str:
    while True:
        try:
            typed = input("> ").strip().lower() or "skip"
        except (EOFError, KeyboardInterrupt):
            return "quit"
        if is_answer(store, review, typed):
            return typed
        meant = [word for word in (*answers_to(review), "skip", "quit") if word.startswith(typed)]
        if len(meant) == 1:
            return meant[0]
        types = f" The types are: {', '.join(store.types)}." if review.kind == "type" else ""
        say(f"Type one of the answers, or its first letter.{types}")


def _show(store: Store, review: Review, in_full: bool) -> None:
    say(f"{review.id}  {review.kind}  {review.question}")
    if review.slugs:
        more = len(review.slugs) - _SLUGS_SHOWN
        say(f"    {', '.join(review.slugs[:_SLUGS_SHOWN])}" + and_more(more))
    for line in review.evidence:
        say(f"    - {line}")
    if in_full and len(review.slugs) in (1, 2):
        _side_by_side([_card(store.chunk(slug)) for slug in review.slugs])


def _card(chunk: Chunk) -> list[str]:
    lines = [chunk.name, ", ".join(filter(None, [chunk.type, chunk.location and f"in {chunk.location}", chunk.era]))]
    lines += [chunk.summary, *(f"{name}: {value}" for name, value in chunk.fields.items())]
    lines += [f"* {clip(fact.text, 160)}" for fact in chunk.facts[:_FACTS_SHOWN]]
    return lines + [f"from {citation}" for citation in chunk.sources[:2]]


def _side_by_side(cards: list[list[str]]) -> None:
    width = max(20, (min(get_terminal_size().columns, 140) - 8) // len(cards))
    columns = [[part for line in card for part in textwrap.wrap(line, width, subsequent_indent="  ")] for card in cards]
    say()
    for cells in zip_longest(*columns, fillvalue=""):
        say(("    " + " | ".join(cell.ljust(width) for cell in cells)).rstrip())
    say()
