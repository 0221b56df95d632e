"""`query`."""

from __future__ import annotations

import argparse

from lorefold.cli.console import print_json, print_table, say
from lorefold.cli.viewing import add_players, open_audience
from lorefold.views.query import Query, Rows, query, values_of
from lorefold.views.recall.answer import labels_of
from lorefold.world.templates.conditions import parse_condition
from lorefold.world.text import clip, count_of

_COLUMNS = 4


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("type", metavar="TYPE", help="a core type, or one of the world's own")
    add("--where", action="append", default=[], metavar="TEST", help="as in 'fee_gp>500' or 'status in done,failed'")
    add("--related", action="append", default=[], metavar="[VERB=]NAME", help="linked to this chunk, by this verb")
    add("--in", dest="within", default="", metavar="PLACE", help="in this place or plane, at any depth")
    add("--tag", action="append", default=[], help="with this tag")
    add("--era", default="", help="of this era")
    add("--during", default="", metavar="TIME", help="existing or related at some point of this time")
    add("--since", default="", metavar="TIME", help="the same, from this time on")
    add("--until", default="", metavar="TIME", help="the same, up to this time")
    add("--sort", default="name", metavar="FIELD", help="the field to sort by (default: name)")
    add("--desc", action="store_true", help="largest or latest first")
    add("--limit", type=int, metavar="N", help="at most this many")
    add_players(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    wanted = Query(
        args.type,
        where=tuple(map(parse_condition, args.where)),
        related=tuple((verb, name) for verb, _, name in (given.rpartition("=") for given in args.related)),
        within=args.within,
        tags=tuple(args.tag),
        era=args.era,
        since=args.since or args.during,
        until=args.until or args.during,
        sort=args.sort.lstrip("-"),
        descending=args.desc or args.sort.startswith("-"),
        limit=None if args.limit is None else max(0, args.limit),
    )
    rows = query(open_audience(args), wanted)
    if args.json:
        print_json(rows.to_json())
    else:
        _print_rows(rows, wanted)
    return 0


def _print_rows(rows: Rows, wanted: Query) -> None:
    values = [values_of(chunk, rows.template) for chunk in rows.chunks]
    filled = [name for name in rows.template.fields if any(name in held for held in values)]
    secret = [name for name in filled if rows.template.fields[name].secret]
    asked = [name for name in (*(test.field for test in wanted.where), wanted.sort) if name in filled]
    columns = list(dict.fromkeys([*(rows.template.columns or filled[:_COLUMNS]), *asked]))
    table = [["NAME", *(column.upper() + " [secret]" * (column in secret) for column in columns), "SUMMARY"]]
    for chunk, held in zip(rows.chunks, values, strict=True):
        name = chunk.name + "".join(f" [{label}]" for label in labels_of(chunk))
        table.append([name, *(clip(str(held.get(column, "")), 30) for column in columns), clip(chunk.summary, 70)])
    if rows.chunks:
        print_table(table)
    shown = f", of which {len(rows.chunks):,} shown" if len(rows.chunks) < rows.total else ""
    say(f"{count_of(rows.total, 'match', 'matches')}{shown}.")
