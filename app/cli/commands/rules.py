"""rules list, add and remove."""

from __future__ import annotations

import argparse
from dataclasses import fields

from lorefold.changes.settings.rules import SHAPES, ImportRule, load_rules, plan_add_rule, plan_remove_rule
from lorefold.cli.console import print_json, say
from lorefold.cli.main import add_shared_arguments
from lorefold.cli.opening import open_store
from lorefold.cli.planning import add_dry_run, finish
from lorefold.world.chunk import CANON_LEVELS


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    add_shared_arguments(actions.add_parser("list", help="show the rules, numbered"))

    adding = actions.add_parser("add", help="save a rule; the next import or sync applies it")
    match = adding.add_argument_group("what it matches (* is a wildcard)").add_argument
    match("--source", default="", help="a source's name")
    match("--path", default="", help="a file or folder within a source")
    match("--heading", default="", help="a heading, and all that is under it")
    match("--entity", default="", help="an entity's name")
    match("--column", default="", help="a column or property")
    effect = adding.add_argument_group("what it does").add_argument
    effect("--skip", action="store_true", help="leave it out")
    effect("--shape", default="", choices=SHAPES, help="read it in this shape")
    effect("--type", default="", help="give it this type")
    effect("--era", default="", help="give it this era")
    effect("--canon", default="", choices=CANON_LEVELS, help="give it this canon level")
    effect("--secret", action=argparse.BooleanOptionalAction, help="make it secret, or not")
    effect("--field", default="", help="the field that the column fills")
    adding.set_defaults(run=_add)

    removing = actions.add_parser("remove", help="remove a rule by its number")
    removing.add_argument("number", type=int, help="as `rules list` shows it")
    removing.set_defaults(run=lambda args: finish(plan_remove_rule(open_store(args), args.number), args))
    for action in (adding, removing):
        add_shared_arguments(action)
        add_dry_run(action)


def _list(args: argparse.Namespace) -> int:
    rules = [rule.to_json() for rule in load_rules(open_store(args))]
    if args.json:
        print_json({"rules": rules})
        return 0
    for number, rule in enumerate(rules, 1):
        say(f"{number}. " + ", ".join(f"{key}: {value}" for key, value in rule.items()))
    if not rules:
        say("No import rules yet. `lorefold rules add --help` shows how to make one.")
    return 0


def _add(args: argparse.Namespace) -> int:
    rule = ImportRule(**{field.name: getattr(args, field.name) for field in fields(ImportRule)})
    return finish(plan_add_rule(open_store(args), rule), args)
