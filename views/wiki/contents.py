"""The whole wiki: a page for each chunk, and the pages that lead to them."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.views.markup import escape, is_web
from lorefold.views.publishing.article import Contents, Place, says_little
from lorefold.views.publishing.edition import Edition, file_stem
from lorefold.views.publishing.vault import Vault, page
from lorefold.views.timeline import Happening
from lorefold.views.wiki.pages import SECRET, chunk_page
from lorefold.world.chunk import Chunk
from lorefold.world.layout import GENERATOR
from lorefold.world.text import count_of

_HOME, _PLACES, _TIMELINE, _NEWS = "Home", "Gazetteer", "Timeline", "What is new"


def render_wiki(edition: Edition) -> dict[str, bytes]:
    audience, contents = edition.audience, Contents(edition)

    def stem_of(chunk: Chunk) -> str:
        return chunk.name if audience.players else audience.store.load(audience.cards[chunk.slug].path).stem

    lists = {file_stem(edition.group_of(type_id)): chunks for type_id, chunks in contents.groups.items()}
    vault = Vault(edition, stem_of, (_HOME, _PLACES, _TIMELINE, _NEWS, *lists))
    guides = {
        _PLACES: ["\n".join(_tree(vault, contents.places))],
        _TIMELINE: list(_timeline(vault, contents)),
        _NEWS: list(_news(vault, contents)),
    }
    guides = {title: blocks for title, blocks in guides.items() if any(blocks)}
    home = [f"- [[{title}]]: {count_of(len(chunks), 'page')}" for title, chunks in lists.items()]
    pages = {_HOME: [" · ".join(f"[[{title}]]" for title in guides), "\n".join(home)]}
    pages |= {title: list(_listed(vault, chunks)) for title, chunks in lists.items()} | guides
    files = {
        f"{title}.md": page(
            {"generator": GENERATOR}, [f"# {escape(edition.title if title == _HOME else title)}", *blocks]
        )
        for title, blocks in pages.items()
    }
    videos = _videos(edition)
    files |= {
        vault.path(chunk): chunk_page(vault, contents.article(chunk), videos) for chunk in edition.chunks.values()
    }
    return files | edition.media


def _videos(edition: Edition) -> dict[str, str]:
    sessions = edition.by_type().get("session", [])
    recordings = ((chunk, str(chunk.fields.get("video", ""))) for chunk in sessions)
    return {source: video for chunk, video in recordings if is_web(video) for source in chunk.sources}


def _listed(vault: Vault, chunks: list[Chunk]) -> Iterator[str]:
    yield "\n".join(
        f"- {SECRET * chunk.secret}{vault.link(chunk.slug)}" + f": {escape(chunk.summary)}" * (not says_little(chunk))
        for chunk in chunks
        if not chunk.stub
    )
    if stubs := [f"- {SECRET * chunk.secret}{vault.link(chunk.slug)}" for chunk in chunks if chunk.stub]:
        yield from ("## Only mentioned", "\n".join(stubs))


def _tree(vault: Vault, places: list[Place], depth: int = 0) -> Iterator[str]:
    for chunk, within in places:
        yield f"{'    ' * depth}- {SECRET * chunk.secret}{vault.link(chunk.slug)}"
        yield from _tree(vault, within, depth + 1)


def _timeline(vault: Vault, contents: Contents) -> Iterator[str]:
    def line(each: Happening) -> str:
        date = f"**{escape(each.date)}** " * bool(each.date)
        return f"- {date}{SECRET * each.secret}{vault.link(each.slug)}" + (f" ({each.what})" if each.what else "")

    for title, happenings in contents.periods:
        yield from (f"## {escape(title)}" * bool(title), "\n".join(map(line, happenings)))


def _news(vault: Vault, contents: Contents) -> Iterator[str]:
    for session, changed in contents.news:
        lines = []
        for slug, news in changed:
            lines.append(f"- {vault.link(slug)}" + " (new)" * news.is_new)
            lines += [] if news.is_new else [f"    - {escape(line.text)}" for line in news.added]
        yield from (f"## Session {session}", "\n".join(lines))
