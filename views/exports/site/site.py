"""Where the site's pages stand, and what its templates need to know."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from lorefold.views.markup import is_image_in_text
from lorefold.views.publishing.article import Article, Contents, says_little, status_of
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.html import to_html
from lorefold.views.publishing.pictures import is_picture
from lorefold.views.recall.answer import labels_of
from lorefold.views.wording import worded
from lorefold.world.chunk import Chunk, Fact
from lorefold.world.names import label_of, name_key, subject_of, tag_of
from lorefold.world.text import clip, count_of

if TYPE_CHECKING:
    from jinja2 import Environment

_UP = "../"
_DETAIL = re.compile(r"([^.:]{1,28}): (.{1,60}?)\.?")


class Section(NamedTuple):
    """`headings` are those that open here, each with its level."""

    headings: list[tuple[int, str]]
    texts: list[tuple[Markup, bool]]  # and whether it is secret
    facts: list[Fact]


@cache
def _templates() -> Environment:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    options = {"trim_blocks": True, "lstrip_blocks": True, "keep_trailing_newline": True, "auto_reload": False}
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, **options)  # type: ignore[arg-type]
    helpers = (clip, count_of, label_of, labels_of, says_little, status_of, worded)
    templates.filters |= {helper.__name__: helper for helper in helpers}
    return templates


class Site:
    """A chunk's page and a type's list are a folder deep, so `root` is the way back up."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.contents = contents = Contents(edition)
        stems = edition.stems(lambda chunk: subject_of(chunk.name).lower(), ["index"])
        self.paths = {
            slug: f"{tag_of(edition.group_of(chunk.type))}/{stems[slug].replace(' ', '')}.html"
            for slug, chunk in edition.chunks.items()
        }
        guides = (("new", "What is new", contents.news), ("gazetteer", "Gazetteer", contents.places))
        self.guides = {
            name: title for name, title, held in (*guides, ("timeline", "Timeline", contents.periods)) if held
        }
        self.pinned_on: dict[str, dict[str, int]] = {}
        for chunk in edition.chunks.values():
            for position, pin in enumerate(chunk.pins):
                self.pinned_on.setdefault(pin.target, {}).setdefault(chunk.slug, position)

    def page(self, template: str, title: str = "", current: str = "", root: str = _UP, **values: object) -> str:
        """`current` is the type or guide that the navigation marks."""
        values |= {"site": self, "edition": self.edition, "title": title, "current": current, "root": root}
        return _templates().get_template(f"{template}.html").render(values)

    def list_path(self, type_id: str) -> str:
        return f"{tag_of(self.edition.group_of(type_id))}/index.html"

    def list_href(self, type_id: str, root: str = _UP) -> str:
        return root + quote(self.list_path(type_id))

    def href(self, slug: str, root: str = _UP) -> str:
        return root + quote(self.paths[slug])

    def link(self, slug: str, words: str = "", root: str = _UP) -> Markup:
        return Markup('<a href="{}">{}</a>').format(self.href(slug, root), words or self.edition.chunks[slug].name)

    def picture(self, chunk: Chunk, root: str = _UP) -> str:
        path = self.edition.use_media(chunk.image)
        return root + quote(path) if is_picture(path) else ""

    def portrait(self, chunk: Chunk) -> str:
        return "" if chunk.type == "map" or chunk.pins or is_image_in_text(chunk) else self.picture(chunk)

    def html(self, markdown: str) -> Markup:
        """`to_html` leaves no HTML of the author's own."""
        text = to_html(self.edition, markdown, lambda slug, words: str(self.link(slug, Markup(words))), _UP)
        return Markup(
            text.replace("<table>", '<div class="wide" tabindex="0"><table>').replace("</table>", "</table></div>")
        )

    def most_linked(self, chunks: list[Chunk]) -> list[Chunk]:
        """Of sessions, the latest."""
        if chunks[0].type == "session":
            return chunks[::-1]
        return sorted(chunks, key=lambda chunk: (chunk.stub, -len(self.edition.audience.backlinks(chunk.slug))))

    @staticmethod
    def by_initial(chunks: list[Chunk]) -> list[tuple[str, list[Chunk]]]:
        def initial(chunk: Chunk) -> str:
            return letter if (letter := name_key(chunk.name)[:1].upper()).isalpha() else "#"

        return [(letter, list(run)) for letter, run in groupby(sorted(chunks, key=initial), initial)]

    @staticmethod
    def labelled(article: Article) -> list[tuple[str, str, Fact]]:
        """Short facts such as "Eyes: grey", which belong among the details."""
        found = ((_DETAIL.fullmatch(fact.text), fact) for fact in article.facts)
        return [
            (at[1], at[2], fact) for at, fact in found if at and fact.status == "authoritative" and not fact.section
        ]

    def sections(self, article: Article) -> Iterator[Section]:
        """The author's text in its order, with each loose fact at the end of its section."""
        in_details = [fact for _, _, fact in self.labelled(article)]
        facts = [fact for fact in article.facts if fact not in in_details]
        runs = [(title, list(run)) for title, run in groupby(article.passages, lambda passage: passage.section)]
        titles = {title.rpartition(" / ")[2]: title for title, _ in runs}
        loose = "Also" if runs and "" not in titles else ""
        facts = [replace(fact, section=titles.get(fact.section) or fact.section or loose) for fact in facts]
        runs += [(title, []) for title in dict.fromkeys(f.section for f in facts) if title not in titles.values()]
        above: list[str] = []
        for title, passages in sorted(runs, key=lambda run: bool(run[0] or run[1])):
            levels = title.split(" / ", 2) if title else []
            headings = [(at + 2, text) for at, text in enumerate(levels) if levels[: at + 1] != above[: at + 1]]
            by_secrecy = groupby(passages, lambda passage: passage.secret)
            texts = [(self.html("\n\n".join(each.text for each in run)), secret) for secret, run in by_secrecy]
            yield Section(headings, texts, [fact for fact in facts if fact.section == title])
            above, facts = levels, [fact for fact in facts if fact.section != title]

    @staticmethod
    def citations(chunk: Chunk) -> dict[str, list[str]]:
        """Each source, with the places in it that the page draws on."""
        cited: dict[str, dict[str, None]] = {source: {} for source in chunk.sources}
        for source, locator in [(p.source, p.locator) for p in chunk.passages] + [
            (f.source, f.locator) for f in chunk.facts
        ]:
            if source:
                cited.setdefault(source, {})[locator] = None
        return {source: list(filter(None, locators)) for source, locators in cited.items()}
