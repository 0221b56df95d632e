"""What a page needs to know of the whole wiki: its titles, redirects, categories and prose templates."""

from __future__ import annotations

import re

from lorefold.ingest.readers.exports.mediawiki.dump import Dump, Page
from lorefold.ingest.readers.exports.mediawiki.transclusion import included_part, is_prose
from lorefold.mappers.refs import Ref, by_id, by_name
from lorefold.world.text import with_capital

FILE, TEMPLATE, CATEGORY = 6, 10, 14

_BUILT_IN = {"file": FILE, "image": FILE, "media": FILE, "category": CATEGORY, "special": -1, "user": 2, "talk": 1}
_BUILT_IN |= {"template": TEMPLATE, "help": 12, "project": 4}
_OTHER_WIKI = re.compile(r"[a-z]{1,3}(?:-[a-z]+)?|wikipedia|wiktionary|wikia|wikt|commons|meta|fandom", re.I)
_EXTENSION_NAMESPACES = frozenset({"portal", "property", "form", "concept", "type", "forum", "widget", "data"})
_LINK = re.compile(r"\[\[([^][|:]+):([^][|]+)")
_INCLUDED_ARTICLE = re.compile(r"\{\{\s*:([^{}|]+)")
_LONGEST_REDIRECT = 5


def title_key(title: str) -> str:
    """An underscore is a space, and the first letter has no case."""
    title = " ".join(title.replace("_", " ").split())
    return with_capital(title)


def is_article(page: Page) -> bool:
    """Besides the main namespace, those that a wiki adds for its own content."""
    is_own = (100 <= page.namespace < 200 and page.namespace != 110) or page.namespace >= 3000
    is_own = is_own and page.namespace % 2 == 0 and page.title.partition(":")[0].lower() not in _EXTENSION_NAMESPACES
    return not page.redirect and (page.namespace == 0 or is_own)


class Site:
    def __init__(self, dump: Dump) -> None:
        self.ids: dict[str, str] = {}
        self.aliases: dict[str, list[str]] = {}
        self.parent_categories: dict[str, list[str]] = {}
        self.prose: dict[str, str] = {}  # what `{{Name}}` or `{{:Title}}` stands for, where that is plain writing
        included: set[str] = set()
        self._redirects: dict[str, str] = {}
        self._namespaces = dump.namespaces
        for page in dump:
            if page.redirect:
                self._redirects[title_key(page.title)] = page.redirect
            elif page.namespace == CATEGORY:
                above = [
                    title_key(link[2]) for link in _LINK.finditer(page.text) if self.namespace(link[1]) == CATEGORY
                ]
                self.parent_categories[title_key(page.title.partition(":")[2])] = above
            elif page.namespace == TEMPLATE and is_prose(part := included_part(page.text)):
                self.prose[title_key(page.title.partition(":")[2])] = part
            elif is_article(page):
                included.update(map(title_key, _INCLUDED_ARTICLE.findall(page.text)))
                self.ids[title_key(page.title)] = f"{dump.wiki}/{page.id}".lstrip("/")
        for page in dump if included else ():
            if title_key(page.title) in included and not page.redirect:
                self.prose[f":{title_key(page.title)}"] = included_part(page.text)
        for title, target in self._redirects.items():
            if self.namespace(title.partition(":")[0]) == TEMPLATE:
                original = self.prose.get(title_key(target.partition(":")[2]))
                self.prose |= {title_key(title.partition(":")[2]): original} if original else {}
            # One that leads to a section, or into a list, names something else than the page does.
            if "#" not in target and not target.lower().startswith("list of") and not self._prefix(title):
                self.aliases.setdefault(self._follow(title), []).append(title)

    def namespace(self, prefix: str) -> int | None:
        prefix = title_key(prefix).lower()
        return self._namespaces.get(prefix, _BUILT_IN.get(prefix))

    def ref(self, title: str, words: str) -> Ref | None:
        """A red link names a page that is yet to be written. None for what is no article of this wiki."""
        target = self._follow(title_key(title.partition("#")[0]))
        if target in self.ids:
            return by_id(self.ids[target], words)
        is_elsewhere = ":" in target and _OTHER_WIKI.fullmatch(target.partition(":")[0])
        return by_name(target, words) if target and not is_elsewhere and not self._prefix(target) else None

    def is_translation(self, title: str) -> bool:
        prefix = title.partition(":")[0]
        return ":" in title and len(prefix) > 1 and bool(re.fullmatch(r"[a-z]{2,3}(?:-[a-z]+)?", prefix))

    def _prefix(self, title: str) -> bool:
        return ":" in title and self.namespace(title.partition(":")[0]) is not None

    def _follow(self, title: str) -> str:
        for _ in range(_LONGEST_REDIRECT):
            if title not in self._redirects:
                break
            title = title_key(self._redirects[title].partition("#")[0])
        return title
