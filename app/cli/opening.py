"""Finds the world that a command means."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from lorefold.changes.writing.recovery import recover
from lorefold.cli.console import warn
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import DEFAULT_FOLDER
from lorefold.world.pool import usable_cores
from lorefold.world.store import Store, find_world, is_world


def world_root(args: argparse.Namespace) -> Path:
    """Where the world is, or where a new one would go. A change that was cut short there is taken back first."""
    root = _locate(args)
    if news := recover(root):
        warn(news)
    return root


def _locate(args: argparse.Namespace) -> Path:
    if given := args.world or os.environ.get("LOREFOLD_WORLD"):
        root = Path(given).expanduser()
        return root / DEFAULT_FOLDER if not is_world(root) and is_world(root / DEFAULT_FOLDER) else root
    return find_world(Path.cwd()) or Path(DEFAULT_FOLDER)


def open_or_new(args: argparse.Namespace) -> Store:
    store = args.store = Store(world_root(args), jobs=jobs_of(args))
    return store


def jobs_of(args: argparse.Namespace) -> int:
    return max(1, getattr(args, "jobs", None) or usable_cores())


def open_store(args: argparse.Namespace) -> Store:
    """The world, which must exist."""
    store = open_or_new(args)
    if not store.exists:
        raise LorefoldError(
            f"There is no world at {store.root}.\n"
            'To make one from your notes, run: lorefold import "My Campaign"\n'
            "If you have one already, go to its folder with `cd`, or add: -w FOLDER"
        )
    return store
