"""One chunk's page in the wiki."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.views.markup import escape, is_image_in_text
from lorefold.views.publishing.article import Article, Value, status_of
from lorefold.views.publishing.body import Part, as_markdown, secret_callout
from lorefold.views.publishing.vault import Vault, own_tags, page
from lorefold.views.recall.answer import labels_of
from lorefold.views.wiki.footnotes import Footnotes
from lorefold.views.wording import worded
from lorefold.world.chunk import FACT_STATUSES, Chunk, Fact
from lorefold.world.layout import GENERATOR

SECRET = "**Secret:** "
_AUTHORS_FOOTNOTE = re.compile(r"\[\^(?=\d)")
_HIGH_HEADING = re.compile(r"^(```.*?^```)|^#{1,3} ", re.M | re.S)
_ENDS_IN_A_BLOCK = re.compile(r"(?:^|\n)[ >]*(?:\||```|\[\^|#|[-*_]{3}).*\Z")


def chunk_page(vault: Vault, article: Article, videos: dict[str, str]) -> bytes:
    chunk, audience = article.chunk, vault.edition.audience
    path = "" if audience.players else audience.cards[chunk.slug].path
    notes = Footnotes(path, videos)
    lists = {"Backlinks" if title == "Mentioned in" else title: slugs for title, slugs in article.lists.items()}
    sections = {
        "Summary": " ".join(_markdown(vault, chunk, text) + notes.mark(fact) for text, fact in article.lead),
        "Details": "\n".join(_detail(vault, label, values) for label, values in article.details.items()),
        "Text": _authors_text(vault, article, notes),
        "Facts": "\n\n".join(_facts(article, notes)),
        "Pins": "\n".join(_pins(vault, chunk)),
        **{title: "\n".join(_link_lines(vault, slugs)) for title, slugs in lists.items()},
        "References": notes.references(),
    }
    front_matter: dict[str, object] = {
        "name": chunk.name,
        "type": chunk.type,
        "aliases": [alias.name for alias in chunk.aliases if not alias.secret],
        "tags": own_tags(chunk),
        "canonLevel": chunk.canon_level,
        "era": chunk.era,
        "secret": chunk.secret,
        "generator": GENERATOR,
        "editInstead": path,
    }
    blocks = [f"# {escape(chunk.name)}", " › ".join(map(vault.link, article.above)), _standing(chunk)]
    blocks += [_picture(vault, chunk), *(f"## {title}\n\n{text}" for title, text in sections.items() if text)]
    return page(front_matter, blocks)


def _standing(chunk: Chunk) -> str:
    labels = ", ".join(labels_of(chunk)).capitalize()
    if not labels:
        return ""
    return f"> [!warning] {labels}" + (f"\n> {escape(chunk.retired)}" if chunk.retired else "")


def _picture(vault: Vault, chunk: Chunk) -> str:
    path = "" if is_image_in_text(chunk) else vault.edition.use_media(chunk.image)
    return path and f"![{escape(chunk.name)}]({vault.address(chunk, path)})"


def _detail(vault: Vault, label: str, values: list[Value]) -> str:
    def written(value: Value) -> str:
        remark = ", ".join(filter(None, (escape(value.note), "secret" * value.secret)))
        return (vault.link(value.slug) if value.slug else escape(value.text)) + f" ({remark})" * bool(remark)

    return f"- **{escape(label)}:** {', '.join(map(written, values))}"


def _authors_text(vault: Vault, article: Article, notes: Footnotes) -> str:
    parts = []
    for passage in article.passages:
        text = _markdown(vault, article.chunk, passage.text).strip("\n")
        if mark := notes.mark(Fact("", source=passage.source, locator=passage.locator)):
            text += f"\n\n{mark}" if _ENDS_IN_A_BLOCK.search(text) else mark
        parts.append(Part(passage.section, text, passage.secret))
    return as_markdown(parts, secret_callout, "###")


def _markdown(vault: Vault, chunk: Chunk, text: str) -> str:
    """The author's headings and footnotes are moved out of the way of the page's own."""
    return vault.text(
        chunk, _HIGH_HEADING.sub(lambda found: found[1] or "#### ", _AUTHORS_FOOTNOTE.sub("[^note-", text))
    )


def _facts(article: Article, notes: Footnotes) -> Iterator[str]:
    for status in FACT_STATUSES:
        groups: dict[str, list[Fact]] = {"": []}
        for fact in article.facts:
            if status_of(fact) == status:
                groups.setdefault(fact.section, []).append(fact)
        if any(groups.values()):
            yield f"### {status.capitalize()}"
        for title, facts in groups.items():
            if title:
                yield f"#### {escape(title)}"
            if facts:
                yield "\n".join(_fact_line(fact, notes) for fact in facts)


def _fact_line(fact: Fact, notes: Footnotes) -> str:
    text = escape(worded(fact))
    if fact.status == "disproven":
        text = f"~~{text}~~"
    reason = f" *({escape(fact.reason)})*" if fact.reason else ""
    return f"- {SECRET * fact.secret}{text}{notes.mark(fact)}{reason}"


def _pins(vault: Vault, chunk: Chunk) -> Iterator[str]:
    for pin in chunk.pins:
        label = vault.edition.pin_label(pin)
        words = vault.link(pin.target, label) if pin.target in vault.edition.chunks else escape(label)
        where = f" ({pin.x:.0%} across, {pin.y:.0%} down)" if pin.x is not None and pin.y is not None else ""
        yield f"- {SECRET * pin.secret}{words}{where}"


def _link_lines(vault: Vault, slugs: list[str]) -> Iterator[str]:
    return (f"- {SECRET * vault.edition.chunks[slug].secret}{vault.link(slug)}" for slug in slugs)
