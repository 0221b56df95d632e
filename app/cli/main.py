"""Parses the command line, runs one command, and turns any failure into a sentence and an exit status."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module

_FEW_COLLECTIONS = 20_000  # new objects between two looks for garbage

# Under each heading of the help, name: (module in `commands`, help)
_GROUPS = {
    "Start here": {
        "import": ("importing", "fold files, folders, zips or pasted text into the world"),
        "serve": ("serve", "open the workbench in a browser"),
        "recall": ("recall", "answer a question from the few chunks that own the facts"),
        "sync": ("importing", "import every remembered source again"),
        "undo": ("history", "take a change back"),
    },
    "Bring material in": {
        "init": ("worlds", "make a new world"),
        "merge": ("importing", "lay a world over a living campaign, leaving its files untouched"),
        "inventory": ("importing", "show each input's format and shape, and change nothing"),
        "sources": ("sources", "list, move or forget remembered sources"),
        "rules": ("rules", "list, add or remove import rules, which correct a guess for good"),
        "correct": ("corrections", "keep a correction for a misheard name in transcripts"),
        "types": ("types", "list, check or scaffold type templates"),
    },
    "Look things up": {
        "show": ("recall", "print one chunk with its backlinks"),
        "query": ("query", "filter and sort the chunks of one type"),
        "timeline": ("timeline", "list dated events by era, and the sessions in order"),
        "status": ("worlds", "show counts, open reviews and merge progress"),
        "history": ("history", "list past changes"),
        "explain": ("explain", "show why a chunk is as it is"),
    },
    "Put things right": {
        "review": ("review", "settle duplicates, conflicts and other doubts"),
        "edit": ("edit", "correct a summary, field, alias, tag, place or fact"),
        "note": ("lifecycle", "add a fact from play"),
        "rename": ("lifecycle", "rename a chunk; links and pins follow"),
        "retype": ("lifecycle", "give a chunk another type"),
        "combine": ("lifecycle", "fold one chunk into another"),
        "retire": ("lifecycle", "take a chunk out of play, keeping its file"),
        "retcon": ("lifecycle", "mark a chunk or one fact as no longer true"),
        "pins": ("pins", "list, draw, relink, repurpose or remove map pins"),
        "verify": ("verify", "sweep for broken references, orphan pins and other faults"),
        "index": ("worlds", "rewrite the knowledge index"),
    },
    "Share it": {
        "reveal": ("reveal", "mark what the players know"),
        "hide": ("reveal", "take back a reveal"),
        "wiki": ("publishing", "write the world as cited Markdown pages"),
        "export": ("publishing", "write the world in another tool's format"),
        "mcp": ("mcp", "serve the world to an assistant over MCP"),
    },
}
COMMANDS = {name: command for group in _GROUPS.values() for name, command in group.items()}


def build_parser(names: list[str]) -> argparse.ArgumentParser:
    """The parser, with the arguments of the named commands filled in."""
    parser = argparse.ArgumentParser(
        prog="lorefold",
        usage="lorefold COMMAND [options]",
        description=_overview(),
        epilog="Start with: lorefold import YOUR-FOLDER\nFor a command's options: lorefold COMMAND --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    add_shared_arguments(parser)
    parser.set_defaults(world=None, json=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="lorefold", help=argparse.SUPPRESS)
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in names:
            add_shared_arguments(command)
            import_module(f"lorefold.cli.commands.{module}").register(name, command)
    return parser


def _overview() -> str:
    lines = ["Folds campaign material into one typed, linked world."]
    for heading, group in _GROUPS.items():
        lines += ["", f"{heading}:", *(f"  {name:<10} {summary}" for name, (_, summary) in group.items())]
    return "\n".join(lines)


def add_shared_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds `--world` and `--json` so that they may stand before or after a command or its sub-command."""
    parser.add_argument(
        "-w",
        "--world",
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="the world (default: $LOREFOLD_WORLD, else the nearest one at or above this folder)",
    )
    parser.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON value")


def console_script() -> int:
    if sys.getfilesystemencoding() != "utf-8":  # a world's file names are UTF-8 in every locale
        import subprocess

        with suppress(KeyboardInterrupt):
            command = [sys.executable, "-m", "lorefold", *sys.argv[1:]]
            return subprocess.call(command, env={**os.environ, "PYTHONUTF8": "1"})
        return 2
    gc.set_threshold(_FEW_COLLECTIONS)
    return main()


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = build_parser([word for word in words if word in COMMANDS][:2])
    args = parser.parse_args(words)
    if args.version:
        from importlib.metadata import version

        print(f"lorefold {version('lorefold')}")
        return 0
    if args.command is None:
        parser.print_help()
        return 2
    return _run(args)


def _run(args: argparse.Namespace) -> int:
    from lorefold.world.errors import LorefoldError

    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _fail(args, "Interrupted. A change is made whole or not at all, so the world is safe.")
    except LorefoldError as error:
        return _fail(args, str(error))
    except OSError as error:
        return _fail(args, f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status


def _fail(args: argparse.Namespace, message: str) -> int:
    from lorefold.cli.console import print_json, warn

    warn(message)
    if args.json:
        print_json({"error": message})
    return 2
