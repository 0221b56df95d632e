"""Adds one sentence to a vault and syncs, 300 times, committing each to git. Prints what the early and late steps cost.

uv run python benchmarks/many_syncs.py
"""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from vault import write_vault

from lorefold import World

NOTES, SYNCS, WINDOW = 30, 300, 50


def committed_bytes(root: Path) -> int:
    git = ["git", "-C", root, "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]
    subprocess.run([*git, "add", "-A"], check=True)
    subprocess.run([*git, "commit", "-qm", "Sync"], check=True)
    listed = subprocess.run([*git, "ls-tree", "-rl", "HEAD"], check=True, capture_output=True, text=True).stdout
    return sum(int(line.split()[3]) for line in listed.splitlines())


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        vault, root = Path(scratch, "vault"), Path(scratch, "world")
        write_vault(vault, NOTES)
        world, notes = World.create(root), sorted(vault.rglob("*.md"))
        world.apply(world.plan_import(vault))
        subprocess.run(["git", "init", "-q", root], check=True)
        seconds, sizes = [], [committed_bytes(root)]
        for step in range(SYNCS):
            with notes[step % NOTES].open("a", encoding="utf-8") as note:
                note.write(f"\nThe well gave {step} buckets that week.\n")
            begun = time.process_time()
            world.apply(world.plan_sync())
            seconds.append(time.process_time() - begun)
            sizes.append(committed_bytes(root))
    for start in (0, SYNCS - WINDOW):
        growth = (sizes[start + WINDOW] - sizes[start]) // WINDOW
        cost = median(seconds[start : start + WINDOW])
        print(f"syncs {start + 1} to {start + WINDOW}: {cost:.3f} s of CPU and {growth:,} more committed bytes each")


if __name__ == "__main__":
    main()
