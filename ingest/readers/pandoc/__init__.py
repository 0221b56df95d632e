"""The markup languages, which pandoc parses. A short pass before it keeps what it would drop."""

from lorefold.ingest.readers.pandoc.latex import LATEX
from lorefold.ingest.readers.pandoc.outlines import ORG, OTHERS, RST
from lorefold.ingest.readers.pandoc.wikis import DOKUWIKI, ZIM
from lorefold.ingest.readers.reader import Reader

READERS: list[Reader] = [ORG, RST, LATEX, ZIM, DOKUWIKI, *OTHERS]
