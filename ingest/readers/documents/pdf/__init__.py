"""PDF, a page at a time: words, then lines, tables and reading order, then paragraphs and headings."""

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.reader import FileReader


def _is_pdf(item: Item) -> bool:
    return item.head.startswith(b"%PDF-") or (item.suffix == ".pdf" and b"%PDF-" in item.head[:1024])


def _read(item: Item, tree: Tree) -> Reading:
    from lorefold.ingest.readers.documents.pdf.reader import read_pdf

    return read_pdf(item, tree)


PDF = FileReader("pdf", (".pdf",), _is_pdf, _read, slow=True)
