"""Times a whole import of a two-column book against pdfplumber's plain text extraction, and watches its memory.

    python benchmarks/pdf.py [--pages 100] [--long-pages 500]

Each measurement is a process of its own, start-up included. Exits 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from reportlab.lib.pagesizes import letter
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, Paragraph, Table

LEAST_SPEED_UP = 3
MOST_GROWTH = 1.5  # peak memory for the long book, over that for the short one

SYLLABLES = "ash bram cor dun el fen gar hol ith kes lor mar nor os pel quil ros sal tor ul ver wick yar".split()  # noqa: SIM905
WORDS = (  # noqa: SIM905
    "the the the of of and and a to in with from under beyond before old grey quiet broken northern river road mill "
    "bridge market winter harvest salt timber iron barge lantern ferry traders wardens pilgrims keep guard carry trade "
    "remember fear mend gather difficult flooded official every few many their its seldom often"
).split()
BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=10, leading=12, firstLineIndent=10, alignment=4)
LINE = ParagraphStyle("line", fontName="Times-Roman", fontSize=10, leading=12)
ENTRY = ParagraphStyle("entry", fontName="Helvetica-Bold", fontSize=13, leading=16, spaceBefore=10)
CHAPTER = ParagraphStyle("chapter", fontName="Helvetica-Bold", fontSize=20, leading=26, spaceBefore=14)

IMPORT = "from lorefold.cli.main import main; assert main(['import', book, '-w', book + '.world']) == 0"
READ = """
import os
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.pdf.reader import read_pdf
item = Item('book.pdf', book, os.path.getsize(book))
assert read_pdf(item, Tree([item])).documents
"""
EXTRACT = """
import pdfplumber
with pdfplumber.open(book) as pdf:
    for page in pdf.pages:
        page.extract_text()
        page.close()
"""
# On Linux, ru_maxrss starts at the peak of the parent process, so the kernel's own figure is used where there is one.
REPORT = """
import json, os, re, sys, time
peak = None
if os.path.exists('/proc/self/status'):
    peak = int(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1]) / 1024
elif sys.platform == 'darwin':
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
print(json.dumps([time.process_time(), peak]))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float | None

    def __str__(self) -> str:
        memory = f", peak {self.megabytes:.0f} MB" if self.megabytes else ""
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU){memory}"


def story(dice: random.Random) -> Iterator[Flowable]:
    """Chapters of towns and monsters, each with a table, without end."""

    def name() -> str:
        return "".join(dice.sample(SYLLABLES, 3)).title()

    def prose(opening: str = "") -> Paragraph:
        sentences = (" ".join(dice.choices(WORDS, k=dice.randint(9, 22))).capitalize() for _ in range(5))
        return Paragraph(opening + ". ".join(sentences) + ".", BODY)

    while True:
        yield Paragraph(f"Settlements of {name()}", CHAPTER)
        for town in (name() for _ in range(12)):
            yield Paragraph(town, ENTRY)
            yield from (prose(f"{town} is a town on the road to <i>{name()}</i>. "), prose(), prose())
        yield Paragraph(f"Ships of {name()}", CHAPTER)
        yield Table([["Name", "Kind", "Crew"], *([name(), "barge", dice.randint(2, 40)] for _ in range(6))])
        yield Paragraph(f"Monsters of {name()}", CHAPTER)
        for _ in range(4):
            yield Paragraph(name(), ENTRY)
            stats = (f"<b>Armor Class</b> {dice.randint(10, 18)}", f"<b>Hit Points</b> {dice.randint(9, 90)}")
            yield from (
                Paragraph(line, LINE) for line in ("<i>Large beast, unaligned</i>", *stats, "<b>Speed</b> 30 ft.")
            )
            yield prose("<b><i>Ambusher.</i></b> ")


def write_book(path: Path, pages: int) -> None:
    canvas, flowables = Canvas(str(path), pagesize=letter, invariant=True), story(random.Random(1))
    waiting: list[Flowable] = []
    for number in range(1, pages + 1):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(54, 760, "A Gazetteer of the River Lands")
        canvas.drawString(300, 30, str(number))
        for left in (48, 312):
            frame = Frame(left, 50, 252, 690)
            while frame.add(flowable := waiting.pop(0) if waiting else next(flowables), canvas):
                pass
            parts = frame.split(flowable, canvas) if isinstance(flowable, Paragraph) else []
            waiting[:0] = parts[1:] if parts and frame.add(parts[0], canvas) else [flowable]
        canvas.showPage()
    canvas.save()


def measure(code: str, book: Path) -> Cost:
    started = time.perf_counter()
    script = f"import sys; book = sys.argv[1]\n{code}\n{REPORT}"
    done = subprocess.run([sys.executable, "-P", "-c", script, str(book)], capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return Cost(time.perf_counter() - started, *json.loads(done.stdout.splitlines()[-1]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pages", type=int, default=100)
    parser.add_argument("--long-pages", type=int, default=500)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "book.pdf"), Path(folder, "long-book.pdf")
        write_book(short, args.pages)
        write_book(long, args.long_pages)
        extracted, imported, read = (measure(code, short) for code in (EXTRACT, IMPORT, READ))
        long_imported, long_read = (measure(code, long) for code in (IMPORT, READ))
        chunks = sum(1 for _ in Path(f"{short}.world").glob("*/*.*.yaml"))
    speed_up = extracted.cpu_seconds / imported.cpu_seconds
    growth = (long_imported.megabytes or 1) / (imported.megabytes or 1)
    print(f"{args.pages} pages, pdfplumber's text:  {extracted}")
    print(f"{args.pages} pages, whole import:       {imported}; {chunks} chunks")
    print(f"{args.pages} pages, reading alone:      {read}")
    print(f"{args.long_pages} pages, whole import:       {long_imported}")
    print(f"{args.long_pages} pages, reading alone:      {long_read}")
    print(f"The import is {speed_up:.1f} times as fast, by CPU time (target: {LEAST_SPEED_UP}).")
    print(f"Importing the long book takes {growth:.2f} times the memory (target: at most {MOST_GROWTH}).")
    return int(speed_up < LEAST_SPEED_UP or growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
