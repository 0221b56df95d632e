"""A chunk as running text for an export: the author's passages, and the facts that they do not already hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from lorefold.views.markup import escape
from lorefold.views.wording import section_titles, worded
from lorefold.world.chunk import Chunk, Fact
from lorefold.world.text import plain


@dataclass(frozen=True, slots=True)
class Part:
    section: str
    text: str
    secret: bool


def body_of(chunk: Chunk, with_summary: bool = False) -> list[Part]:
    """Section by section, the untitled one first. Disproven facts are left out: elsewhere they would read as true."""
    titles = section_titles([passage.section for passage in chunk.passages] + [fact.section for fact in chunk.facts])
    sections: dict[str, list[Part]] = {"": []}
    for passage in chunk.passages:
        title = titles[passage.section]
        sections.setdefault(title, []).append(Part(title, passage.text.strip("\n"), passage.secret))
    # A secret fact that a public passage repeats must keep its mark.
    told = {
        secret: " ".join(plain(p.text) for p in chunk.passages if p.secret or not secret) for secret in (False, True)
    }
    bullets: dict[tuple[str, bool], list[str]] = {}
    for fact in chunk.facts:
        if _adds_something(fact, told[fact.secret]) and (fact.text != chunk.summary or fact.secret):
            bullets.setdefault((titles[fact.section], fact.secret), []).append(f"- {escape(worded(fact))}")
    for (title, secret), lines in bullets.items():
        sections.setdefault(title, []).append(Part(title, "\n".join(lines), secret))
    if with_summary and not _summary_is_told(chunk):
        sections[""].insert(0, Part("", escape(chunk.summary), False))
    return [part for parts in sections.values() for part in parts]


def _adds_something(fact: Fact, told: str) -> bool:
    return fact.status != "disproven" and not any(
        text and text.rstrip(".…") in told for text in (fact.text, fact.quote)
    )


def _summary_is_told(chunk: Chunk) -> bool:
    """Whether the author's public text holds the summary already."""
    summary = chunk.summary.rstrip(".…")
    return not summary or any(summary in plain(passage.text) for passage in chunk.passages if not passage.secret)


def as_markdown(parts: Iterable[Part], secret: Callable[[str], str] = str, heading: str = "##") -> str:
    """`secret` wraps each secret part. A section that is all secret has its title inside the wrapping."""
    parts = list(parts)
    public = {part.section for part in parts if not part.secret}
    blocks, section = [], ""
    for part in parts:
        title = f"{heading} {escape(part.section)}\n\n" if part.section not in ("", section) else ""
        section = part.section
        if not part.secret:
            blocks.append(title + part.text)
        else:
            blocks.append(title + secret(part.text) if section in public else secret(title + part.text))
    return "\n\n".join(blocks)


def secret_callout(text: str) -> str:
    """Obsidian's form for a box of text."""
    return "\n".join(f"> {line}".rstrip() for line in ("[!secret]", *text.split("\n")))
