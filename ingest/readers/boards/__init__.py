"""Boards of cards and arrows."""

from lorefold.ingest.readers.boards.canvas import CANVAS
from lorefold.ingest.readers.boards.excalidraw import EXCALIDRAW
from lorefold.ingest.readers.reader import Reader

READERS: list[Reader] = [CANVAS, EXCALIDRAW]
