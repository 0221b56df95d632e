"""`recall` and `show`."""

from __future__ import annotations

import argparse
from itertools import groupby

from lorefold.cli.console import print_json, print_table, say
from lorefold.cli.viewing import add_players, open_audience
from lorefold.views.recall import Filters, Hit, recall
from lorefold.views.recall.answer import STUB, labels_of
from lorefold.views.show import Entry, Link, show, surroundings, without_links
from lorefold.views.statements import Statement, statement_of
from lorefold.world.chunk import CANON_LEVELS
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import PROVENANCE
from lorefold.world.names import label_of, phrase_key
from lorefold.world.text import sentences

_MOST_LINKS = 40


def register(name: str, parser: argparse.ArgumentParser) -> None:
    add_players(parser)
    if name == "show":
        parser.add_argument("slug", nargs="+", metavar="SLUG", help="a chunk's name, alias or slug")
        parser.set_defaults(run=_show)
        return
    parser.add_argument("question", nargs="*", metavar="QUESTION", help="a question or a name; with none, it lists")
    parser.add_argument("--type", action="append", default=[], help="only chunks of this type")
    parser.add_argument("--tag", action="append", default=[], help="only chunks with this tag")
    parser.add_argument("--source", action="append", default=[], help="only chunks from this source, or a path in it")
    parser.add_argument("--canon", action="append", default=[], choices=CANON_LEVELS, help="only this canon level")
    parser.add_argument("--era", action="append", default=[], help="only chunks of this era")
    parser.add_argument("--stubs", action="append_const", dest="tag", const=STUB, help="only stubs")
    parser.add_argument("--hop", action="store_true", help="also show chunks linked to the best ones")
    parser.add_argument("--limit", type=int, default=5, metavar="N", help="at most this many chunks (default: 5)")
    parser.set_defaults(run=_recall)


def _recall(args: argparse.Namespace) -> int:
    filters = Filters(*map(tuple, (args.type, args.tag, args.source, args.canon, args.era)))
    if not args.question and filters == Filters():
        raise LorefoldError("Ask a question, or list chunks with a filter such as --type or --stubs.")
    answer = recall(open_audience(args), " ".join(args.question), filters, limit=args.limit, hop=args.hop)
    if args.json:
        print_json(answer.to_json())
        return 0
    if answer.note:
        say(answer.note + "\n" * bool(answer.results))
    printed: set[str] = set()
    for position, hit in enumerate([*answer.results, *answer.linked]):
        if position:
            say()
        _print_hit(hit, printed)
    return 0


def _print_hit(hit: Hit, printed: set[str]) -> None:
    via = f", linked with {hit.via}" if hit.via else ""
    say(f"{_labelled(hit.name, hit.labels)}  ({hit.type}, {hit.slug}{via})")
    lines = [statement for statement in hit.statements if statement.kind != "summary"]
    # A sentence that is both summary and fact is printed as the fact, which has its label.
    printed.update(statement.key for statement in lines)
    if summary := [sentence for sentence in sentences(hit.summary) if phrase_key(sentence) not in printed]:
        say(f"  {' '.join(summary)}")
    printed.update(map(phrase_key, summary))
    for statement in lines:
        _print_statement(statement)


def _print_statement(statement: Statement) -> None:
    reason = f" ({statement.reason})" if statement.reason else ""
    say(f"  - {_labelled(statement.text, statement.labels)}{reason}")
    for change in statement.changes:
        say(f"      {change}")


def _labelled(text: str, labels: tuple[str, ...] | list[str]) -> str:
    return f"[{', '.join(labels)}] {text}" if labels else text


def _show(args: argparse.Namespace) -> int:
    audience = open_audience(args)
    entry = show(audience, " ".join(args.slug))
    around = surroundings(audience, entry)
    if args.json:
        print_json(entry.to_json() | around.to_json())
        return 0
    chunk = entry.chunk
    say(f"{_labelled(chunk.name, labels_of(chunk))}  ({chunk.type}, {chunk.slug})")
    if around.path:
        say(f"In {' > '.join(map(_named, reversed(around.path)))}")
    say(f"{chunk.summary}\n")
    print_table([row for row in _particulars(entry) if row[1] != ""], "  ")
    if chunk.facts:
        say("\nFacts")
        for fact in chunk.facts:
            _print_statement(statement_of(fact, chunk))
    for (section, secret), passages in groupby(chunk.passages, lambda passage: (passage.section, passage.secret)):
        say(f"\n{_labelled(section or 'Text', ['secret'] * secret)}")
        text = "\n\n".join(passage.text.strip("\n") for passage in passages)
        for line in without_links(audience, text).split("\n"):
            say(f"  {line}".rstrip())
    _print_list("Pins", [(_labelled(pin.label, ["secret"] * pin.secret), pin.target) for pin in chunk.pins])
    _print_list("More about it", [(_named(link), link.slug) for link in entry.clusters])
    _print_list("Places within", [(_named(link), link.slug) for link in around.places])
    _print_list("Also here", [(_named(link), link.slug) for link in around.others])
    _print_list("In sessions", [(_named(link), link.slug) for link in around.sessions])
    listed = {link.slug for link in (*around.places, *around.others, *around.sessions)}
    _print_list("Linked from", [(_named(link), link.slug) for link in entry.backlinks if link.slug not in listed])
    return 0


def _particulars(entry: Entry) -> list[tuple[str, object]]:
    chunk = entry.chunk
    revealed = "" if chunk.revealed is False else "yes" if chunk.revealed is True else f"in session {chunk.revealed}"
    return [
        ("Also called", "; ".join(_labelled(alias.name, ["secret"] * alias.secret) for alias in chunk.aliases)),
        *((label_of(name), value) for name, value in chunk.fields.items()),
        *((link.label, f"{_named(link)} ({link.slug}) {link.note}") for link in entry.links),
        ("Tags", ", ".join(tag for tag in chunk.tags if tag != PROVENANCE)),
        ("Canon, era", f"{chunk.canon_level}, {chunk.era}"),
        ("Revealed", revealed),
        ("Retired", chunk.retired),
        ("Picture", chunk.image),
        ("From", "; ".join(chunk.sources)),
        ("File", entry.path),
    ]


def _named(link: Link) -> str:
    return _labelled(link.name, ["secret"] * link.secret)


def _print_list(title: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        say(f"\n{title}")
        print_table(rows[:_MOST_LINKS], "  ")
    if len(rows) > _MOST_LINKS:
        say(f"  and {len(rows) - _MOST_LINKS:,} more, which --json lists")
