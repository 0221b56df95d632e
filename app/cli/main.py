"""Parses the command line, runs one command, and turns any failure into a sentence and an exit status."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module

from lorefold.cli.mistakes import Parser

_FEW_COLLECTIONS = 20_000  # new objects between two looks for garbage

# Under each heading of the help, name: (module in `commands`, help, an example of its arguments)
_GROUPS = {
    "Start here": {
        "import": ("importing", "bring files, folders, zips or pasted text into the world", '"My Campaign"'),
        "serve": ("serve", "open the workbench, to work in your browser", ""),
        "recall": ("recall", "ask a question about the world", "who keeps the key to the mill"),
        "sync": ("importing", "bring in what has changed in your notes", ""),
        "undo": ("history", "take a change back", ""),
    },
    "Bring material in": {
        "init": ("worlds", "make an empty world", '--name "The Ashen Vale"'),
        "merge": ("importing", "import a campaign, and keep the world inside its folder", '"My Campaign"'),
        "inventory": ("importing", "show what lorefold takes each file for, and change nothing", '"My Campaign"'),
        "sources": ("sources", "list, move or forget the folders and files that you imported", "list"),
        "rules": ("rules", "list, add or remove import rules", 'add --path "Drafts/*" --skip'),
        "correct": ("corrections", "correct a misheard name in transcripts", "Fair-on Theron"),
        "types": ("types", "list the types of chunk, or add your own", "list"),
    },
    "Look things up": {
        "show": ("recall", "print one chunk, and what links to it", '"Mira Vane"'),
        "query": ("query", "list the chunks of one type", "character --in Thornhollow"),
        "timeline": ("timeline", "list dated events by era, and the sessions in order", ""),
        "status": ("worlds", "count what the world holds, and what waits for you", ""),
        "history": ("history", "list past changes", "--since 7d"),
        "explain": ("explain", "show why a chunk is as it is", '"Mira Vane"'),
    },
    "Put things right": {
        "review": ("review", "answer lorefold's questions about twins, types and clashes", ""),
        "edit": ("edit", "correct a summary, field, alias, tag, place or fact", "Thornhollow --set population=900"),
        "note": ("lifecycle", "add a fact from play", '"Mira Vane" "She owes the party a favour."'),
        "rename": ("lifecycle", "rename a chunk; links and pins follow", '"Mira Vane" "Mira Thorn"'),
        "retype": ("lifecycle", "give a chunk another type", '"Patient Heron" vehicle'),
        "combine": ("lifecycle", "fold one chunk into another", '"The Reeve" "Mira Vane"'),
        "retire": ("lifecycle", "take a chunk out of play, keeping its file", '"Theron Ash"'),
        "retcon": ("lifecycle", "mark a chunk or one fact as no longer true", 'Thornhollow --fact "stood idle"'),
        "pins": ("pins", "list, draw, relink, repurpose or remove map pins", "list"),
        "verify": ("verify", "look for broken links, stranded pins and other faults", "--fix"),
        "index": ("worlds", "rewrite the knowledge index", ""),
    },
    "Share it": {
        "reveal": ("reveal", "mark what the players know", 'Thornhollow "Mira Vane" --session 3'),
        "hide": ("reveal", "take back a reveal, or mark something secret", '"Mira Vane"'),
        "wiki": ("publishing", "write the world as cited Markdown pages", ""),
        "export": ("publishing", "write the world as a website, or for another tool", "--to html --players --out site"),
        "mcp": ("mcp", "serve the world to an assistant over MCP", ""),
    },
}
COMMANDS = {name: command for group in _GROUPS.values() for name, command in group.items()}
_INTRODUCTION = """\
Folds your campaign's files into one world. Each person, place or thing in it
gets a small file of its own, called a chunk. Your own files are only read."""
_FIRST_STEPS = """\
To begin, run `lorefold serve` and drop your campaign's folder on the page,
or run: lorefold import "My Campaign"
For a command's options and an example: lorefold COMMAND --help"""


def build_parser(names: list[str], with_others: bool = True) -> Parser:
    """The parser, with the arguments of the named commands filled in."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = Parser("lorefold", "lorefold COMMAND [options]", _overview(), _FIRST_STEPS, formatter_class=layout)
    parser.add_argument("--version", action="store_true", help="print the version")
    add_shared_arguments(parser)
    parser.set_defaults(world=None, json=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="lorefold", help=argparse.SUPPRESS)
    for name, (module, summary, example) in COMMANDS.items():
        if not (with_others or name in names):
            continue
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"For example: lorefold {name} {example}".rstrip(),
            formatter_class=layout,
        )
        if name in names:
            add_shared_arguments(command)
            import_module(f"lorefold.cli.commands.{module}").register(name, command)
    return parser


def _overview() -> str:
    lines = [_INTRODUCTION]
    for heading, group in _GROUPS.items():
        lines += ["", f"{heading}:", *(f"  {name:<10} {summary}" for name, (_, summary, _) in group.items())]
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
    status = main([_without_stray_quote(word) for word in sys.argv[1:]] if os.name == "nt" else None)
    gc.freeze()  # so that Python does not search a large import's objects for cycles on its way out
    return status


def _without_stray_quote(word: str) -> str:
    """Tab ends a folder's name with a backslash, and Windows then takes the closing quote for part of the name."""
    return word[:-1] if word.endswith('"') and os.path.isdir(word[:-1]) else word


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if words[:1] == ["help"]:
        words = [*words[1:], "--help"]
    if words and words[0] in COMMANDS:
        parser = build_parser(words[:1], with_others=False)
    else:
        parser = build_parser([word for word in words if word in COMMANDS][:2])
    args = parser.parse_args(words)
    if args.version:
        from importlib.metadata import version

        print(f"lorefold {version('lorefold')}")
        return 0
    if args.command is None:
        parser.print_help()
        return 2
    args.itself = args  # a cycle, so that the store and plan that it is given are not freed bit by bit on the way out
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
    except PermissionError as error:
        cure = "Close any program that has it open, or work in a folder of your own, such as Documents."
        return _fail(args, f"{error.filename}: {error.strerror}. {cure}" if error.filename else str(error))
    except OSError as error:
        return _fail(args, f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status


def _fail(args: argparse.Namespace, message: str) -> int:
    from lorefold.cli.console import print_json, warn

    warn(message)
    if args.json:
        print_json({"error": message})
    return 2
