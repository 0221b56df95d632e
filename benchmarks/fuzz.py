"""Feeds damaged files to whole imports, and damaged worlds to `verify`. The same seed gives the same inputs.

    python benchmarks/fuzz.py [FOLDER...] [--runs 500] [--seed 0] [--worlds] [--keep DIR]

Each folder is one sample input, by default those of `sample_imports/`. A find is an unexpected exception, a hang, a
good file that is held up by a bad one, a world that is not valid, or a second import that changes a byte.
"""

from __future__ import annotations

import _thread
import argparse
import io
import os
import shutil
import sys
import tempfile
import threading
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml
from mutations import mutate

from lorefold.changes.plan import Plan
from lorefold.changes.writing.commit import commit
from lorefold.cli.main import main as lorefold
from lorefold.ingest.pipeline import plan_import, survey
from lorefold.ingest.request import Request
from lorefold.verify.sweeps import verify_world
from lorefold.world.store import Store

SAMPLES = Path(__file__).parents[1] / "sample_imports"
LARGEST_FILE, MOST_FILES, PATIENCE_SECONDS = 60_000, 12, 15
BYSTANDER = {"Quenby Bystander.md": b"---\ntype: character\n---\nQuenby Bystander keeps the ferry.\n"}
WORLD_COMMANDS = ("verify", "verify --fix", "index", "status", "review", "types list", "sync", "undo")

Files = dict[str, bytes]


class Seed(NamedTuple):
    files: Files
    target: str


class Find(Exception):
    """A broken promise."""


def files_in(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and ".lorefold" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def lay_out(files: Files, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def input_seeds(folders: list[Path], scratch: Path) -> dict[str, list[Seed]]:
    """By format: each small file, with a few of its neighbours."""
    seeds = defaultdict(list)
    for folder in folders:
        small = [(path, content) for path, content in files_in(folder).items() if len(content) <= LARGEST_FILE]
        files = dict(sorted(small, key=lambda file: file[0].count("/"))[:MOST_FILES])
        for item in survey(Store(scratch / "none"), [lay_out(files, scratch / "input")], Request()) if files else ():
            target = next((path for path in files if item.path.startswith(path)), None)
            if target and item.format and item.status != "failed":
                seeds[item.format].append(Seed(files, target))
    return seeds


def world_seeds(folders: list[Path], scratch: Path) -> dict[str, list[Seed]]:
    """By kind: each YAML file and record of the worlds that the samples give."""
    seeds = defaultdict(list)
    for folder in folders:
        world = lay_out({}, scratch / "world")
        for template in folder.glob("*.template.yaml"):
            run_command(f"types add {template}", world)
        for command in ("init", "rules add --path Nowhere/* --type lore", f"import {folder}"):
            run_command(command, world)
        files = files_in(world)
        for path in files:
            top, *within = path.split("/")
            if within and top not in ("Sources", "Media") and not path.endswith((".md", ".html")):
                seeds[within[0] if top == "Ontology-Engine" else "chunk"].append(Seed(files, path))
    return seeds


def run_command(command: str, world: Path) -> None:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        lorefold([*command.split(maxsplit=1 if command.startswith("import") else -1), "-w", str(world)])


def import_once(folder: Path, world: Path, reread: bool = False) -> Plan:
    return commit(plan_import(Store(world), [folder], Request(reread=reread)))


def check_import(files: Files, scratch: Path) -> None:
    folder, world = lay_out(files | BYSTANDER, scratch / "input"), lay_out({}, scratch / "world")
    plan = import_once(folder, world)
    if any(item.path in BYSTANDER and item.status == "failed" for item in plan.items):
        raise Find("a good file failed with the bad one")
    check_valid(world)
    before = files_in(world)
    import_once(folder, world)
    if files_in(world) != before:
        raise Find("a second import changed the world")


def check_valid(world: Path) -> None:
    store = Store(world)
    for finding in verify_world(store) if store.exists else ():
        if finding.severity == "error":
            raise Find(f"{finding.code}: {finding.message}")
    for file in store.files():
        values = yaml.load(file.content, yaml.CSafeLoader)  # another parser, of YAML 1.1
        if (values["name"], values["summary"]) != (file.chunk.name, file.chunk.summary[:300]):
            raise Find(f"{file.path} reads otherwise as YAML 1.1")


def check_world(files: Files, scratch: Path) -> None:
    world = lay_out(files, scratch / "world")
    for command in WORLD_COMMANDS:
        run_command(command, world)


@contextmanager
def patience() -> Iterator[None]:
    timer = threading.Timer(PATIENCE_SECONDS, _thread.interrupt_main)
    timer.start()
    try:
        yield
    except KeyboardInterrupt as interrupt:
        if timer.is_alive():
            raise
        raise Find("a hang").with_traceback(interrupt.__traceback__) from None
    finally:
        timer.cancel()


def place_of(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    last = next((frame for frame in reversed(frames) if f"lorefold{os.sep}" in frame.filename), frames[-1])
    return f"{last.filename.rpartition(f'lorefold{os.sep}')[2]}:{last.lineno} {type(error).__name__}"


def fuzz(args: argparse.Namespace, scratch: Path) -> int:
    gather, check = (world_seeds, check_world) if args.worlds else (input_seeds, check_import)
    seeds = gather(args.folders or sorted(path for path in SAMPLES.iterdir() if path.is_dir()), scratch)
    kinds = sorted(kind for kind in seeds if kind in (args.only or seeds))
    runs: Counter[str] = Counter()
    finds: Counter[str] = Counter()
    for number in range(args.seed, args.seed + args.runs):
        random, kind = Random(number), kinds[number % len(kinds)]
        seed = random.choice(seeds[kind])
        files = dict(seed.files)
        for _ in range(random.choice((1, 2, 4, 8))):
            files[seed.target] = mutate(files[seed.target], seed.target, random)
        runs[kind] += 1
        try:
            with patience():
                check(files, scratch)
        except Exception as error:
            finds[place := place_of(error)] += 1
            if finds[place] <= 3:
                print(f"{number} {kind} {seed.target}: {place}: {str(error)[:240]!a}", flush=True)
                if args.keep:
                    lay_out(files, args.keep / str(number))
    print(", ".join(f"{kind} {count}" for kind, count in sorted(runs.items())))
    print(f"{runs.total()} inputs, {finds.total()} finds in {len(finds)} places")
    return 1 if finds else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first run")
    parser.add_argument("--only", action="append", metavar="FORMAT")
    parser.add_argument("--worlds", action="store_true", help="damage a world's own files instead of inputs")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save the input of each find here")
    args = parser.parse_args()
    os.environ["LOREFOLD_DEBUG"] = "1"
    with tempfile.TemporaryDirectory() as scratch:
        return fuzz(args, Path(scratch))


if __name__ == "__main__":
    sys.exit(main())
