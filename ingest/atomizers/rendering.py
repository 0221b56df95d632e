"""Blocks as Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterable

from lorefold.ingest.document import Block, Code, Heading, Image, ListItem, Paragraph, Table

_BARE_PIPE = re.compile(r"(?<!\\)\|")


def render_blocks(blocks: Iterable[Block]) -> str:
    parts: list[str] = []
    previous: Block | None = None
    shallowest = 0
    for block in blocks:
        in_list = isinstance(block, ListItem) and isinstance(previous, ListItem)
        if isinstance(block, ListItem):
            shallowest = min(shallowest, block.depth) if in_list else block.depth
        if text := _render(block, shallowest):
            parts += ["\n" if in_list else "\n\n", text]
            previous = block
    return "".join(parts[1:])


def _render(block: Block, shallowest: int) -> str:
    if isinstance(block, Paragraph):
        return _quoted(block.text) if block.quote else block.text
    if isinstance(block, ListItem):
        indent = "  " * (block.depth - shallowest)
        text = f"{indent}{block.number or '-'} " + block.text.replace("\n", f"\n{indent}  ")
        return _quoted(text) if block.quote else text
    if isinstance(block, Heading):
        return f"{'#' * block.level} {block.text}"
    if isinstance(block, Table):
        return _table(block.rows)
    if isinstance(block, Code):
        return f"```{block.language}\n{block.text.replace('```', '~~~')}\n```"
    if isinstance(block, Image):
        return _picture(block)
    return ""


def _quoted(text: str) -> str:
    return "> " + text.replace("\n", "\n> ")


def _picture(image: Image) -> str:
    alt = re.sub(r"[][\s]+", " ", image.alt).strip()
    if image.attachment:
        return f"![{alt}]({image.attachment.path})"
    # A remote picture stays a link, so that no view fetches it.
    return f"[{alt or 'Picture'}]({image.src})" if image.src.startswith(("http://", "https://")) else ""


def _table(rows: list[list[str]]) -> str:
    rows = [row for at, row in enumerate(rows) if at == 0 or any(row)]
    columns = [at for at in range(max(map(len, rows), default=0)) if any(at < len(row) and row[at] for row in rows)]
    if not columns:
        return ""
    cells = [
        [_BARE_PIPE.sub(r"\\|", row[at]).replace("\n", "<br>") if at < len(row) else "" for at in columns]
        for row in rows
    ]
    cells.insert(1, ["---"] * len(columns))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)
