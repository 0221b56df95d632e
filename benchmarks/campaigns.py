"""Imports whole campaigns with default options, verifies, imports again, and writes the wiki and the site.

uv run python benchmarks/campaigns.py CAMPAIGNS [NAME...] [--no-ocr] [--keep FOLDER] [-v]

Each folder in CAMPAIGNS is one campaign. Exits 1 if any has a fault. Failed files are listed for a person to judge.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from sentences import NOTE_ENDINGS, is_kept, runs_in_world, sentences_of

HANG_SECONDS = 600
SLOW_SECONDS, FEW_FILES = 60, 2000
LEAST_KEPT = 0.99
# The reasons for which a skipped note is not the author's account of the world. Any other skipped note counts as lost.
NOT_CAMPAIGN = re.compile(
    r"template|'s own|copy of|site builder|read-me|paperwork|program's|list of files|built it|a script of"
)
RULES_FOLDER = re.compile(r"A copy of a game's published rules, stored from (.+)\.")
RULE_BOOK = "Game rules or a character sheet, stored as"  # the summary of a book that is stored and not split


@dataclass
class Result:
    name: str
    files: int = 0
    chunks: int = 0
    seconds: float = 0
    processor_seconds: float = 0
    sentences: int = 0
    set_aside: int = 0
    stats: int = 0
    lost: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def kept(self) -> float:
        return 1 - len(self.lost) / max(1, self.sentences)


class Fault(Exception):
    pass


def lorefold(world: Path, *words: str | Path, statuses: tuple[int, ...] = (0,)) -> dict:
    command = [sys.executable, "-m", "lorefold", *words, "-w", world, "--json"]
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=HANG_SECONDS)
    except subprocess.TimeoutExpired:
        raise Fault(f"{words[0]} hangs") from None
    if "Traceback" in done.stderr or done.returncode not in statuses:
        raise Fault(f"{words[0]} exits {done.returncode}: {(done.stderr or done.stdout).strip()[-600:]}")
    return json.loads(done.stdout)


def processor_seconds() -> float:
    """Those of every command so far, with its workers. Windows does not tell, and gives 0."""
    times = os.times()
    return times.children_user + times.children_system


def digests(world: Path) -> dict[Path, bytes]:
    files = (file for file in world.rglob("*") if file.is_file() and ".lorefold" not in file.parts)
    return {file: hashlib.sha1(file.read_bytes()).digest() for file in files}


def count_sentences(result: Result, campaign: Path, world: Path, items: list[dict]) -> None:
    """A sentence that also stands in a template is its prompt, and is not counted. One that recurs counts once."""
    notes = [i for i in items if i["path"].lower().endswith(NOTE_ENDINGS) and (campaign / i["path"]).is_file()]
    notes = [i for i in notes if i["status"] != "failed" or i["path"].lower().endswith((".md", ".txt"))]
    aside = {i["path"] for i in notes if i["status"] == "skipped" and NOT_CAMPAIGN.search(i["reason"])}
    lore = "".join(file.read_text("utf-8") for file in world.glob("Lore/*.yaml"))
    aside |= {i["path"] for i in notes if f"{RULE_BOOK} {Path(i['path']).name}" in lore}
    copies = tuple(f"{folder}/" for folder in RULES_FOLDER.findall(lore))
    aside |= {i["path"] for i in notes if i["path"].startswith(copies)}
    prompts = [sentence for path in aside for sentence, _ in sentences_of(campaign / path)]
    result.set_aside, met, known = len(prompts), set(prompts), runs_in_world(world)
    lost = []
    for item in (item for item in notes if item["path"] not in aside):
        for sentence, runs in sentences_of(campaign / item["path"]):
            result.sentences += sentence not in met
            if sentence not in met and not is_kept(runs, known):
                lost.append((f"{item['path']} ({item['reason'] or item['status']}): {sentence[:200]}", runs))
            met.add(sentence)
    if len(lost) > (1 - LEAST_KEPT) * result.sentences:
        # Game numbers are dropped by design. They are the sentences that only --keep-stats keeps.
        with_stats = world.with_name("with-stats")
        lorefold(with_stats, "import", campaign, "--keep-stats", "--no-ocr", statuses=(0, 1))
        known = runs_in_world(with_stats)
    result.lost = [line for line, runs in lost if not is_kept(runs, known)]
    result.stats = len(lost) - len(result.lost)
    result.sentences -= result.stats


def try_campaign(campaign: Path, out: Path, flags: list[str]) -> Result:
    result, world = Result(campaign.name), out / "world"
    try:
        begun, used = time.perf_counter(), processor_seconds()
        report = lorefold(world, "import", campaign, *flags, statuses=(0, 1))
        result.seconds, result.chunks = time.perf_counter() - begun, report["created"]
        result.processor_seconds = processor_seconds() - used
        result.files = sum(file.is_file() for file in campaign.rglob("*"))
        result.failed = [f"{i['path']}: {i['reason']}" for i in report["items"] if i["status"] == "failed"]
        count_sentences(result, campaign, world, report["items"])
        lorefold(world, "verify")
        before = digests(world)
        lorefold(world, "import", campaign, *flags, statuses=(0, 1))
        if changed := {file for file, _ in before.items() ^ digests(world).items()}:
            result.faults.append(f"a second import changes {len(changed)} files, such as {min(changed).name}")
        lorefold(world, "wiki")
        lorefold(world, "export", "--to", "html", "--out", out / "site")
    except Fault as fault:
        result.faults.append(str(fault))
    # On a busy machine the processor's time is the lesser, and an idle one would take no longer than that.
    if min(result.seconds, result.processor_seconds or result.seconds) > SLOW_SECONDS and result.files < FEW_FILES:
        result.faults.append(f"the import takes over {SLOW_SECONDS} s")
    if result.kept < LEAST_KEPT:
        result.faults.append(f"{len(result.lost)} of {result.sentences} sentences are in no chunk")
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help="try only these of its folders")
    parser.add_argument("--no-ocr", action="store_true", help="import as if the ocr extra were not installed")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the worlds and sites in this new folder")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the sentences that are in no chunk")
    args = parser.parse_args()

    results = []
    print("| campaign | files | chunks | seconds | CPU seconds | sentences | kept | game numbers | set aside |")
    print("|---" * 9 + "|")
    folders = [args.campaigns / name for name in args.names] or filter(Path.is_dir, args.campaigns.iterdir())
    for campaign in sorted(folders):
        with tempfile.TemporaryDirectory() as scratch:
            out = (args.keep or Path(scratch)) / campaign.name
            results.append(r := try_campaign(campaign, out, ["--no-ocr"] * args.no_ocr))
        seconds = (f"{r.seconds:.1f}", f"{r.processor_seconds:.1f}")
        cells = (r.name, r.files, r.chunks, *seconds, r.sentences, f"{r.kept:.3f}", r.stats, r.set_aside)
        print("|", " | ".join(map(str, cells)), "|")
        for label, lines in (("FAULT", r.faults), ("failed", r.failed), ("lost", r.lost if args.verbose else [])):
            print("".join(f"    {label}: {line}\n" for line in lines), end="", flush=True)
    kept = 1 - sum(len(r.lost) for r in results) / max(1, sum(r.sentences for r in results))
    times = [result.seconds for result in results]
    faulty = sum(bool(result.faults) for result in results)
    print(f"\n{len(results)} campaigns, {faulty} with faults; {kept:.4f} of their sentences kept.")
    print(f"{sum(r.sentences for r in results)} were counted, besides {sum(r.stats for r in results)} of game numbers.")
    print(f"An import takes {median(times):.1f} s at the median, and {max(times):.1f} s at most.")
    return int(faulty > 0)


if __name__ == "__main__":
    sys.exit(main())
