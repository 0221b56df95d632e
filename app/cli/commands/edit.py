"""`edit`."""

from __future__ import annotations

import argparse

from lorefold.changes.lifecycle.edit import Edits, plan_edit
from lorefold.changes.lifecycle.edit_fact import plan_delete_fact, plan_edit_fact
from lorefold.changes.plan import Plan
from lorefold.cli.commands.lifecycle import session_label
from lorefold.cli.planning import add_dry_run, carry_out
from lorefold.cli.selecting import add_filters, selection_of
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("slugs", nargs="*", metavar="SLUG", help="a chunk's name, alias or slug")
    add("--summary", metavar="TEXT", help="its new summary")
    add(
        "--set", action="append", default=[], type=_field, metavar="FIELD=VALUE", help="with no value, clears the field"
    )
    add("--place", metavar="SLUG", help='where it lies or lives; "" for nowhere')
    add("--add-alias", action="append", default=[], metavar="NAME", help="another name for it")
    add("--remove-alias", action="append", default=[], metavar="NAME", help="a name that it should not answer to")
    add("--add-tag", action="append", default=[], metavar="TAG", help="a tag to give it")
    add("--remove-tag", action="append", default=[], metavar="TAG", help="a tag to take off")
    add = parser.add_argument_group("one fact").add_argument
    add("--fact", help="the fact to change: its id, or words that only it has")
    add("--text", help="its new wording")
    add("--secret", action=argparse.BooleanOptionalAction, help="keep it from the players, or no longer")
    add("--session", type=session_label, help="the session in which it came up")
    add("--delete", action="store_true", help="delete it")
    add_filters(parser)
    add_dry_run(parser)
    parser.set_defaults(run=lambda args: carry_out(lambda store: _plan(store, args), args))


def _field(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f'"{text}" should have the form FIELD=VALUE')
    return name.strip(), value


def _plan(store: Store, args: argparse.Namespace) -> Plan:
    selection = selection_of(args, args.slugs)
    lists = map(tuple, (args.add_alias, args.remove_alias, args.add_tag, args.remove_tag))
    edits = Edits(args.summary, dict(args.set), args.place, *lists)
    of_fact = {name: value for name in ("text", "secret", "session") if (value := getattr(args, name)) is not None}
    if args.fact is None:
        if of_fact or args.delete:
            raise LorefoldError("--text, --secret, --session and --delete need --fact.")
        if edits == Edits():
            raise LorefoldError("Say what to change, as with --summary, --set, --place or --fact.")
        return plan_edit(store, selection, edits)
    if len(args.slugs) != 1 or selection.has_filters or edits != Edits():
        raise LorefoldError("--fact changes one fact of one named chunk. Make other edits in a command of their own.")
    if bool(of_fact) == args.delete:
        raise LorefoldError("Give --fact either --delete, or some of --text, --secret and --session.")
    if args.delete:
        return plan_delete_fact(store, args.slugs[0], args.fact)
    return plan_edit_fact(store, args.slugs[0], args.fact, **of_fact)
