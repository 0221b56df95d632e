"""Times lorefold beside lychee, a link checker, on synthetic vaults. Exits 1 if a ratio misses its target.

uv run python benchmarks/speed.py --lychee PATH [--generator SCRIPT] [--large 50000]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from vault import write_sheet, write_vault

LOREFOLD = str(Path(sys.executable).with_name("lorefold"))
NOTES = 5000
ROWS = 20_000
# An installed program has its bytecode, so it must be allowed to keep it here too.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


class Timing(NamedTuple):
    seconds: float
    megabytes: float


class Peer(NamedTuple):
    name: str
    command: list[str | Path]

    def seconds(self) -> float:
        return timed(self.command, must_succeed=False).seconds


def timed(command: list[str | Path], must_succeed: bool = True) -> Timing:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=ENVIRONMENT)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status and must_succeed:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Timing(seconds, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10)))


class Bench:
    """A shared machine's speed drifts, so the peer is timed before and after each run."""

    def __init__(self, runs: int) -> None:
        self.runs = runs
        self.missed = False

    def compare(self, what: str, measure: Callable[[int], Timing], peer: Peer, target: float, runs: int = 0) -> float:
        """Prints and returns the median time. The ratio is that of the two medians."""
        peers, own = [peer.seconds()], []
        for run in range(runs or self.runs):
            own.append(measure(run).seconds)
            peers.append(peer.seconds())
        self.show(
            f"{what} | {median(own):.2f} s | {median(peers):.2f} s", median(own) / median(peers), peer.name, target
        )
        return median(own)

    def show(self, start: str, ratio: float, unit: str, target: float) -> None:
        self.missed |= ratio > target
        print(
            f"| {start} | {ratio:.2f} × {unit} | ≤ {target:g} × | {'MISSED' if ratio > target else 'met'} |", flush=True
        )


def make_vault(folder: Path, notes: int, generator: str | None) -> Path:
    if generator:
        subprocess.run([sys.executable, generator, folder, str(notes)], check=True)
    else:
        write_vault(folder, notes)
    return folder


def small_world(bench: Bench, vault: Path, scratch: Path, lychee: Peer) -> float:
    world = scratch / "world-0"

    def without_cache(*words: str | Path) -> Timing:
        shutil.rmtree(world / ".lorefold", ignore_errors=True)
        return timed([LOREFOLD, *words, "-w", world])

    def import_anew(run: int) -> Timing:
        return timed([LOREFOLD, "import", vault, "-w", scratch / f"world-{run}"])

    whole = bench.compare(f"import of {NOTES:,} notes", import_anew, lychee, 8)
    bench.compare("import again, nothing changed", lambda _: import_anew(0), lychee, 0.6)
    bench.compare("`verify`, no cache", lambda _: without_cache("verify"), lychee, 2.5)
    bench.compare("`verify`, warm", lambda _: timed([LOREFOLD, "verify", "-w", world]), lychee, 0.6)
    return whole


def long_sheet(bench: Bench, scratch: Path) -> None:
    sheet = scratch / "Villagers.csv"
    command: list[str | Path] = [LOREFOLD, "import", sheet, "-w", scratch / "sheet-world"]
    write_sheet(sheet, ROWS, edits=0)
    first = timed(command).seconds
    again = []
    for run in range(1, 4):
        write_sheet(sheet, ROWS, edits=run)
        again.append(timed(command).seconds)
    start = f"one changed row of {ROWS:,} | {median(again):.2f} s | {first:.2f} s"
    bench.show(start, median(again) / first, "its first import", 0.5)


def large_world(bench: Bench, vault: Path, world: Path, lychee: Peer, small_import: float) -> None:
    notes = sorted(vault.rglob("*.md"))
    name = notes[0].stem

    def lorefold(*words: str | Path) -> Timing:
        return timed([LOREFOLD, *words, "-w", world])

    def import_with(note: Path, text: str) -> Timing:
        with note.open("a", encoding="utf-8") as stream:
            stream.write(text)
        return lorefold("import", vault)

    whole = lorefold("import", vault)
    start = f"import of {len(notes):,} notes | {whole.seconds:.0f} s | {small_import:.2f} s"
    bench.show(start, whole.seconds / small_import, "the small import", 1.1 * len(notes) / NOTES)
    bench.show(f"its largest process | {whole.megabytes:,.0f} MB |", whole.megabytes / 1000, "1 GB", 1)
    print(f"| first `recall`, which builds its cache | {lorefold('recall', name).seconds:.0f} s | | | | |")
    for what, measure, target in (
        ("`show`", lambda _: lorefold("show", name), 2),
        ("`recall`", lambda _: lorefold("recall", f"who is {name}"), 2),
        ("`note`", lambda run: lorefold("note", name, f"Seen on day {run}."), 6),
        ("import of one edited note", lambda run: import_with(notes[run], "\nThe well ran dry this summer.\n"), 6),
        (
            "import of one new note",
            lambda run: import_with(notes[0].with_stem(f"Oswin {'Marl' * (run + 1)}"), f"He owes [[{name}]] a debt.\n"),
            6,
        ),
    ):
        bench.compare(f"{what}, large world", measure, lychee, target)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lychee", default=shutil.which("lychee"), required=not shutil.which("lychee"))
    parser.add_argument("--generator", help="a script that takes FOLDER and NOTES (default: vault.py)")
    parser.add_argument("--large", type=int, default=0, metavar="NOTES", help="also measure a vault of this size")
    parser.add_argument("--runs", type=int, default=7, help="each figure is the median of this many")
    args = parser.parse_args()

    bench = Bench(args.runs)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        vault = make_vault(scratch / "vault", NOTES, args.generator)
        timed([LOREFOLD, "import", make_vault(scratch / "warm-up", 50, args.generator), "-w", scratch / "warm-world"])
        options = ["--offline", "--include-wikilinks", "--base-url", f"{vault}/", "--fallback-extensions", "md"]
        lychee = Peer("lychee", [args.lychee, *options, vault])
        print("| what | time | peer | ratio | target | |\n|---|---|---|---|---|---|")
        bare = Peer("`python -c pass`", [sys.executable, "-c", "pass"])
        bench.compare("`--help`", lambda _: timed([LOREFOLD, "--help"]), bare, 8, runs=15)
        whole = small_world(bench, vault, scratch, lychee)
        long_sheet(bench, scratch)
        if args.large:
            large = make_vault(scratch / "large", args.large, args.generator)
            large_world(bench, large, scratch / "large-world", lychee, whole)
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
