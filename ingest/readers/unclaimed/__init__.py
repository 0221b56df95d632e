"""What belongs to some program and holds no campaign. It is skipped, with a reason that names the program."""

from lorefold.ingest.readers.reader import Reader
from lorefold.ingest.readers.unclaimed.files import PROGRAM_FILE
from lorefold.ingest.readers.unclaimed.projects import PROJECT

READERS: list[Reader] = [PROJECT, PROGRAM_FILE]
