"""One wiki page for each chunk, and a front page that lists them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from lorefold.views.markup import escape, is_image_in_text, is_web, label_of
from lorefold.views.publishing.body import Part, as_markdown, secret_callout
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.vault import Vault, own_tags, page
from lorefold.views.recall.answer import labels_of
from lorefold.views.show import Entry, Link, entry_of
from lorefold.views.wiki.footnotes import Footnotes
from lorefold.views.wording import section_titles, worded
from lorefold.world.chunk import FACT_STATUSES, Chunk, Fact
from lorefold.world.text import sentences

_HOME = "Home"
_IN_SUMMARY = {"authoritative": 5, "trustworthy": 2, "hearsay": 2}
_SECRET = "**Secret:** "
_AUTHORS_FOOTNOTE = re.compile(r"\[\^(?=\d)")
_HIGH_HEADING = re.compile(r"^(```.*?^```)|^#{1,3} ", re.M | re.S)
_LABELLED = re.compile(r"[^.:]{1,30}: ")


def render_wiki(edition: Edition) -> dict[str, bytes]:
    audience = edition.audience

    def stem_of(chunk: Chunk) -> str:
        return chunk.name if audience.players else audience.store.load(audience.cards[chunk.slug].path).stem

    vault = Vault(edition, stem_of, (_HOME,))
    videos = _videos(edition)
    pages = {vault.path(chunk): _page(vault, entry_of(audience, chunk), videos) for chunk in edition.chunks.values()}
    return {f"{_HOME}.md": _home(vault), **pages, **edition.media}


def _videos(edition: Edition) -> dict[str, str]:
    sessions = edition.by_type().get("session", [])
    recordings = ((chunk, str(chunk.fields.get("video", ""))) for chunk in sessions)
    return {source: video for chunk, video in recordings if is_web(video) for source in chunk.sources}


def _home(vault: Vault) -> bytes:
    blocks = [f"# {escape(vault.edition.title)}"]
    for type_id, chunks in vault.edition.by_type().items():
        blocks.append(f"## {escape(vault.edition.group_of(type_id))}")
        blocks.append("\n".join(f"- {_SECRET * chunk.secret}{vault.link(chunk.slug)}" for chunk in chunks))
    return page({"generator": "lorefold"}, blocks)


def _page(vault: Vault, entry: Entry, videos: dict[str, str]) -> bytes:
    chunk = entry.chunk
    notes = Footnotes(entry.path or "the game master", videos)
    sections = {
        "Summary": _summary(chunk, notes),
        "Details": "\n".join(_details(vault, entry)),
        "Facts": "\n\n".join(_facts(chunk, notes)),
        "Text": _authors_text(vault, chunk),
        "Pins": "\n".join(_pins(vault, chunk)),
        "More": _link_list(vault, entry.clusters),
        "Backlinks": _link_list(vault, entry.backlinks),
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
        "generator": "lorefold",
        "editInstead": entry.path,
    }
    blocks = [f"# {escape(chunk.name)}", _standing(chunk), _picture(vault, chunk)]
    return page(front_matter, blocks + [f"## {title}\n\n{text}" for title, text in sections.items() if text])


def _standing(chunk: Chunk) -> str:
    labels = ", ".join(labels_of(chunk)).capitalize()
    if not labels:
        return ""
    return f"> [!warning] {labels}" + (f"\n> {escape(chunk.retired)}" if chunk.retired else "")


def _picture(vault: Vault, chunk: Chunk) -> str:
    in_text = is_image_in_text(chunk)
    if in_text or not vault.edition.use_media(chunk.image):
        return ""
    return f"![{escape(chunk.name)}]({vault.address(chunk, chunk.image)})"


def _summary(chunk: Chunk, notes: Footnotes) -> str:
    """The chunk's summary, then a few facts of each status. Secrets, disputed rivals and disproven claims stay out."""
    by_sentence = {sentence: fact for fact in chunk.facts for sentence in sentences(fact.text)}
    doubt = "hearsay" if chunk.canon_level in ("rumor", "myth") else "authoritative"
    own = Fact("", status=doubt, source=chunk.sources[0] if chunk.sources else "")
    opening = [by_sentence.get(text) or replace(own, text=text) for text in sentences(chunk.summary)]
    rest = [fact for fact in chunk.facts if not _LABELLED.match(fact.text)]
    rest.sort(key=lambda fact: FACT_STATUSES.index(_status(fact)))
    usable = {f.text: f for f in (*opening, *rest) if not (f.secret or f.disputes or f.status == "disproven")}
    chosen, taken = [], Counter[str]()
    for fact in usable.values():
        taken[_status(fact)] += 1
        if taken[_status(fact)] <= _IN_SUMMARY[_status(fact)] or fact in opening:
            chosen.append(fact)
    return " ".join(
        escape(worded(replace(fact, text=sentence))) + notes.mark(fact)
        for fact in chosen
        for sentence in sentences(fact.text)
    )


def _status(fact: Fact) -> str:
    """A status that lorefold does not know is not vouched for."""
    return fact.status if fact.status in FACT_STATUSES else "hearsay"


def _facts(chunk: Chunk, notes: Footnotes) -> Iterator[str]:
    titles = section_titles(fact.section for fact in chunk.facts)
    for status in FACT_STATUSES:
        groups: dict[str, list[Fact]] = {"": []}
        for fact in chunk.facts:
            if _status(fact) == status:
                groups.setdefault(titles[fact.section], []).append(fact)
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
    return f"- {_SECRET * fact.secret}{text}{notes.mark(fact)}{reason}"


def _details(vault: Vault, entry: Entry) -> Iterator[str]:
    for alias in entry.chunk.aliases:
        if alias.secret:
            yield f"- **Secret name:** {escape(alias.name)}"
    for name, value in entry.chunk.fields.items():
        yield f"- **{escape(label_of(name))}:** {escape(str(value))}"
    links: dict[str, list[str]] = {}
    for link in entry.links:
        remark = ", ".join(filter(None, (escape(link.note), "secret" * link.secret)))
        links.setdefault(link.label, []).append(vault.link(link.slug) + (f" ({remark})" if remark else ""))
    for label, targets in links.items():
        yield f"- **{escape(label)}:** {', '.join(targets)}"


def _authors_text(vault: Vault, chunk: Chunk) -> str:
    """The author's headings and footnotes are moved out of the way of the page's own."""
    parts = []
    for passage in chunk.passages:
        text = _HIGH_HEADING.sub(lambda found: found[1] or "#### ", _AUTHORS_FOOTNOTE.sub("[^note-", passage.text))
        parts.append(Part(passage.section, vault.text(chunk, text).strip("\n"), passage.secret))
    return as_markdown(parts, secret_callout, "###")


def _pins(vault: Vault, chunk: Chunk) -> Iterator[str]:
    for pin in chunk.pins:
        label = vault.edition.pin_label(pin)
        words = vault.link(pin.target, label) if pin.target in vault.edition.chunks else escape(label)
        where = f" ({pin.x:.0%} across, {pin.y:.0%} down)" if pin.x is not None and pin.y is not None else ""
        yield f"- {_SECRET * pin.secret}{words}{where}"


def _link_list(vault: Vault, links: list[Link]) -> str:
    return "\n".join(f"- {_SECRET * link.secret}{vault.link(link.slug)}" for link in links)
