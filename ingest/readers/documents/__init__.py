"""Books and pages: PDF, word processors, HTML and EPUB."""

from lorefold.ingest.readers.documents.office.open_document import ODT
from lorefold.ingest.readers.documents.office.rich_text import RTF
from lorefold.ingest.readers.documents.office.word import DOCX
from lorefold.ingest.readers.documents.pdf import PDF
from lorefold.ingest.readers.documents.web.epub import EPUB
from lorefold.ingest.readers.documents.web.page import HTML
from lorefold.ingest.readers.reader import Reader

READERS: list[Reader] = [PDF, DOCX, ODT, EPUB, RTF, HTML]
