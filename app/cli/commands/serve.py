"""`serve`: the workbench."""

from __future__ import annotations

import argparse
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from lorefold.cli.console import print_json, say
from lorefold.cli.opening import jobs_of, world_root
from lorefold.workbench.server import Workbench

_LAST_PORT = 65535


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=0, metavar="N", help="listen on this port (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=_serve)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _LAST_PORT:
        raise argparse.ArgumentTypeError(f"should be a whole number up to {_LAST_PORT}")
    return int(text)


def _serve(args: argparse.Namespace) -> int:
    workbench = Workbench(world_root(args), args.port, jobs=jobs_of(args))
    if args.json:
        print_json({"url": workbench.url, "world": str(workbench.root)})
    else:
        say(f"The workbench for {workbench.root} is at\n\n    {workbench.url}\n\nPress Ctrl-C to stop.")
    sys.stdout.flush()
    if not args.no_browser and sys.stdout.isatty():
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=(workbench.url,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        workbench.run()
    return 0
