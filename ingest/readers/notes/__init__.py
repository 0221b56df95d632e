"""Markdown and plain text, and lorefold's own chunk and instance files."""

from lorefold.ingest.readers.notes.chunks import CHUNK, SITE, WORLD
from lorefold.ingest.readers.notes.copies import CONFLICTED_COPY, OWN_OUTPUT
from lorefold.ingest.readers.notes.instances import INSTANCES, TEMPLATE
from lorefold.ingest.readers.notes.markdown import MARKDOWN, PLAIN_TEXT
from lorefold.ingest.readers.reader import Reader

READERS: list[Reader] = [OWN_OUTPUT, CONFLICTED_COPY, WORLD, SITE, CHUNK, INSTANCES, TEMPLATE, PLAIN_TEXT, MARKDOWN]
