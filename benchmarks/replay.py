"""Replays a campaign's git history with a sync at each step, and compares the world with a first import of the end.

    python benchmarks/replay.py REPOSITORY... [--steps 25] [--keep FOLDER]

Every `removed` question is answered by retiring. Bookkeeping is the share of changed lines, from the second step on and
`Sources/` and `Media/` aside, that lie in `Ontology-Engine/`.
"""

from __future__ import annotations

import argparse
import io
import shutil
import subprocess
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from lorefold.changes.review.answers import choose_reviews, plan_answers
from lorefold.changes.writing.commit import commit
from lorefold.ingest.pipeline import plan_import
from lorefold.ingest.request import Request
from lorefold.verify.sweeps import verify_world
from lorefold.world import layout
from lorefold.world.store import Store


def git(folder: Path, *words: str) -> bytes:
    settings = ["-c", "user.name=Replay", "-c", "user.email=replay@example.invalid"]
    return subprocess.run(["git", "-C", str(folder), *settings, *words], check=True, capture_output=True).stdout


def steps_of(repository: Path, most: int) -> list[str]:
    """Commits that changed a note, evenly spread, oldest first."""
    commits = git(repository, "rev-list", "--first-parent", "--reverse", "HEAD", "--", "*.md").decode().split()
    return [commits[at] for at in sorted({round(n * (len(commits) - 1) / (most - 1)) for n in range(most)})]


def check_out(repository: Path, step: str, folder: Path) -> None:
    """Only the notes, since a mirror may lack large files."""
    shutil.rmtree(folder, ignore_errors=True)
    with tarfile.open(fileobj=io.BytesIO(git(repository, "archive", step, "--", "*.md"))) as archive:
        archive.extractall(folder, filter="data")


def load(vault: Path, world: Path) -> None:
    commit(plan_import(Store(world), [vault], Request(ocr=False)))


def living(world: Path) -> dict[str, dict[str, Any]]:
    store = Store(world)
    names = {card.slug: card.name for card in store.catalog}
    chunks = sorted(
        (file.chunk for file in store.files() if not file.chunk.is_retired), key=lambda c: (c.type, c.sources)
    )
    met: Counter[str] = Counter()
    found = {}
    for chunk in chunks:
        met[chunk.name.lower()] += 1
        links = (chunk.location, *chunk.characters, *chunk.related, *(relation.to for relation in chunk.relations))
        found[f"{chunk.name.lower()} {met[chunk.name.lower()]}"] = {
            "type": chunk.type,
            "facts": sorted({fact.text for fact in chunk.facts} | ({chunk.summary} if not chunk.stub else set())),
            "fields": chunk.fields,
            "links": sorted({names[slug].lower() for slug in links if slug}),
        }
    return found


def differences(synced: dict[str, dict[str, Any]], fresh: dict[str, dict[str, Any]]) -> dict[str, str]:
    found = {name: f"only {'synced' if name in synced else 'fresh'}" for name in synced.keys() ^ fresh.keys()}
    for name in synced.keys() & fresh.keys():
        for key, ours in synced[name].items():
            if ours != (theirs := fresh[name][key]):
                if isinstance(ours, list):
                    ours, theirs = [v for v in ours if v not in theirs], [v for v in theirs if v not in ours]
                found.setdefault(name, f"{key}: {ours} against {theirs}")
    return found


def replay(repository: Path, folder: Path, most: int) -> None:
    vault, world = folder / "vault", folder / "world"
    steps, lines, answered = steps_of(repository, most), Counter[bool](), 0
    for step in steps:
        check_out(repository, step, vault)
        load(vault, world)
        if not Store(world).exists:
            continue
        if reviews := choose_reviews(Store(world), kind="removed"):
            commit(plan_answers(Store(world), [(review, "retire") for review in reviews]))
            load(vault, world)
            answered += len(reviews)
        is_first = not (world / ".git").exists()
        git(world, "init", "-q")
        git(world, "add", "-A")
        for row in git(world, "diff", "--cached", "--numstat", "--no-renames").decode().splitlines():
            added, removed, path = row.split("\t")
            if not is_first and added != "-" and not path.startswith((layout.SOURCES, layout.MEDIA)):
                lines[layout.ENGINE in path] += int(added) + int(removed)
        git(world, "commit", "-q", "--allow-empty", "-m", step)
    load(vault, folder / "fresh")
    fresh = living(folder / "fresh")
    differing = differences(living(world), fresh)
    errors = sum(finding.severity == "error" for finding in verify_world(Store(world)))
    print(
        f"{folder.name}: {len(steps)} steps, {answered} answers, {len(fresh)} chunks, {len(differing)} differ "
        f"({len(differing) / len(fresh):.1%}), bookkeeping {lines[True] / max(lines.total(), 1):.0%}, {errors} errors",
        flush=True,
    )
    for name, difference in sorted(differing.items()):
        print(f"    {name}: {difference[:200]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("repositories", nargs="+", type=Path)
    parser.add_argument("--steps", type=int, default=25, help="the most commits to replay of each")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the worlds")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for repository in args.repositories:
            name = repository.parent.name if repository.name in ("repo", ".git") else repository.name
            replay(repository, (args.keep or Path(scratch)).resolve() / name, args.steps)


if __name__ == "__main__":
    main()
