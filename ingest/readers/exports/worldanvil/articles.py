"""World Anvil's articles, with their template fields and secrets, and its maps and timeline entries."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lorefold.ingest.document import Block, Document, Mark, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.exports.content import add_value, from_html, one_line, section
from lorefold.ingest.readers.exports.filing import PART_OF, ancestors
from lorefold.ingest.readers.exports.worldanvil.bbcode import to_html
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import LOCATION, Attachment, Hint, Link, Property
from lorefold.mappers.refs import by_id
from lorefold.world.names import label_of
from lorefold.world.text import plain

_PLACES = frozenset({"settlement", "location", "landmark"})
_FITTING = dict.fromkeys(_PLACES, frozenset({"location", "region", "plane"}))
_FITTING |= {"organization": frozenset({"faction", "region"}), "person": frozenset({"character", "deity"})}
_BODY = ("content", "description")
_SIDE = ("sidebarcontent", "sidepanelcontenttop", "sidepanelcontent", "sidebarcontentbottom", "footnotes", "fullfooter")
_WORKSHEET = "ggm"  # opens each key of the game master's worksheet on a person
_AUTHORS_OWN = {"seeded": "Storyteller seeds", "scrapbook": "Scrapbook", "authornotes": "Author's notes"}
# Keys that are read for their own purpose, or are never text.
_HANDLED = frozenset(
    {"id", "title", "tags", "type", "category", "articleParent", "parent", "secrets", "sections", "relations"}
    | {"excerpt", "entityClass", "templateType", "template", "state", *_BODY, *_SIDE, *_AUTHORS_OWN}
)
_MACHINERY = re.compile(
    r"(?i:css|url|parsed|password|passcode|slug)|^(?:display|show|article[NP]|og[A-Z]|meta[A-Z]|twitter)|I[dD]$"
    r"|^(?:creation|update|publication|notification)_?[dD]ate$|^(?:comments|fans|snippet|editor|credits)$"
)
_NOT_ARTICLES = frozenset({"user", "world", "image", "category", "secret", "subscribergroup", "comment", "gallery"})


class Entry(NamedTuple):
    body: JsonValue
    item: Item

    @property
    def kind(self) -> str:
        return class_of(self.body)


def class_of(body: JsonValue) -> str:
    return body.first_text("entityClass", "templateType", "template").lower()


class World:
    def __init__(self, entries: Iterable[Entry], tree: Tree) -> None:
        self.tree = tree
        self.entries = {entry.body["id"].text: entry for entry in entries}
        self.titles = {
            key: own.body["title"].text for key, own in self.entries.items() if own.kind not in _NOT_ARTICLES
        }
        self.parents = {key: own.body.first_text("parent.id", "parentCategory.id") for key, own in self.entries.items()}
        self._attached: dict[str, dict[str, Entry]] = {}
        for key, entry in self.entries.items():
            if entry.kind in ("secret", "marker"):
                self._attached.setdefault(entry.body.first_text("article.id", "map.id"), {})[key] = entry
        self.told: set[str] = set()  # the secrets and markers that have found their owner

    def attached_to(self, body: JsonValue, key: str, embedded: Iterable[str] = ()) -> list[JsonValue]:
        """Its secrets or markers, each from its own file where it has one."""
        listed = {part["id"].text or str(at): part for at, part in enumerate(body[key])}
        ids = dict.fromkeys([*listed, *self._attached.get(body["id"].text, ()), *embedded])
        self.told.update(ids)
        return [self.entries[key].body if key in self.entries else listed.get(key, JsonValue()) for key in ids]

    def blocks(self, text: str) -> list[Block]:
        return from_html(to_html(text, self.titles), picture=self.picture) if text else []

    def picture(self, image_id: str) -> Attachment | None:
        """An export describes each picture in a file, and may hold the picture beside it."""
        if (entry := self.entries.get(image_id)) is None or entry.kind != "image":
            return None
        names = [entry.body.first_text("filename", "url").rpartition("/")[2], entry.body["title"].text]
        names += [entry.item.stem + suffix for suffix in (".png", ".jpg", ".jpeg", ".webp", ".gif")]
        return next(filter(None, (self.tree.attach(name, entry.item) for name in names if name)), None)


def read_article(entry: Entry, world: World) -> Document:
    body = entry.body
    article = _start(entry, world)
    article.hints.append(Hint("fallback" if entry.kind == "article" else "system", entry.kind))
    article.subtype, article.subtype_fits = body.first_text("type.title", "type"), _FITTING.get(entry.kind, ())
    _file(article, entry, world)
    article.blocks += [block for key in _SIDE for block in _aside(key, body[key].text, world)]
    for key, value in _fields(body):
        label, secret = label_of(key.removeprefix(_WORKSHEET)), key.startswith(_WORKSHEET)
        if key in _SIDE:
            article.blocks += _aside(key, value.text, world)
        elif key in _AUTHORS_OWN:
            article.blocks += section(_AUTHORS_OWN[key], world.blocks(value.text), secret=True)
        elif value.text:
            add_value(article, label, world.blocks(value.text), secret)
        elif refs := _references(value):
            article.properties.append(Property(label, refs, secret=secret))
    embedded = [key for _, value in body.pairs() for key in re.findall(r"\[secret:([\w-]+)", value.text)]
    for part in world.attached_to(body, "secrets", embedded):
        article.blocks += section(escape(part["title"].text), world.blocks(part["content"].text), secret=True)
    article.role = "unknown"
    return article


def read_history(entry: Entry, world: World) -> Document:
    """One entry of a timeline."""
    body = entry.body
    event = _start(entry, world)
    event.hints.append(Hint("system", "event"))
    event.blocks += world.blocks(body["fullcontent"].text)
    date = body["alternativeDisplayRange"].text or "-".join(
        filter(None, (body[k].text for k in ("year", "month", "day")))
    )
    values = {"Date": escape(date)} | {label_of(key): _references(value) for key, value in _fields(body)}
    event.properties += [Property(label, value) for label, value in values.items() if value]
    return event


def read_map(entry: Entry, world: World) -> Document:
    """Markers count pixels from the bottom left."""
    body = entry.body
    chart = _start(entry, world)
    chart.shape = "map"
    picture = world.entries.get(body["image.id"].text)
    sizes = picture.body if picture and picture.body["width"] else body["image"]
    width, height = sizes["width"].number, sizes["height"].number
    for marker in world.attached_to(body, "markers"):
        target = marker.first("targetArticle", "article", "targetMap")
        label = marker["title"].text or target["title"].text
        x, y = marker["geoX"].number, marker["geoY"].number
        x, y = (x / width, 1 - y / height) if width and height and x is not None and y is not None else (None, None)
        ref = by_id(target["id"].text, label) if target["id"] else None
        chart.marks.append(Mark(label, x, y, ref, secret=_is_private(marker)))
        chart.blocks += section(escape(label), world.blocks(marker["description"].text), _is_private(marker))
    return chart


def read_introduction(entry: Entry, world: World) -> list[Document]:
    """What the author wrote of the world as a whole, or at the head of a category or timeline."""
    introduction = _start(entry, world)
    introduction.hints = [Hint("system", "lore")]
    return [introduction] if introduction.blocks else []


def read_secret(entry: Entry, world: World) -> Document:
    """A secret that belongs to no article."""
    secret = _start(entry, world)
    secret.secret, secret.revealed, secret.hints = True, False, [Hint("system", "lore")]
    return secret


def _start(entry: Entry, world: World) -> ToolEntry:
    body = entry.body
    document = ToolEntry(body["title"].text, entry.item.path, "", body["id"].text, system="worldanvil", role="record")
    document.secret = _is_private(body)
    document.revealed = body["state"].text == "public" and not document.secret
    document.blocks = world.blocks(body.first_text(*_BODY))
    document.summary = plain(one_line(block for block in world.blocks(body["excerpt"].text) if not block.secret))
    document.image = world.picture(body.first_text("portrait.id", "image.id", "flag.id", "cover.id"))
    document.tags = [tag.lstrip("#") for tag in body["tags"].texts]
    document.hints = [Hint("tag", tag) for tag in document.tags]
    return document


def _file(article: ToolEntry, entry: Entry, world: World) -> None:
    body = entry.body
    above = [world.entries[key] for key in ancestors(body["category.id"].text, world.parents) if key in world.entries]
    titles = [*(category.body["title"].text for category in above), body["category.title"].text]
    article.folders = tuple(filter(None, titles))
    for parent in (body["parent"], body["articleParent"]):
        if parent["id"]:
            article.groups += (parent["title"].text,)
            role = LOCATION if class_of(parent) in _PLACES else PART_OF
            article.links.append(Link(role, by_id(parent["id"].text, parent["title"].text)))


def _aside(key: str, text: str, world: World) -> list[Block]:
    return section("Footnotes" if "foot" in key else "Sidebar", world.blocks(text))


def _fields(body: JsonValue) -> Iterator[tuple[str, JsonValue]]:
    """Older exports keep the template's fields under `sections` and `relations`."""
    own = [(key, value) for key, value in body.pairs() if key not in _HANDLED or key in _AUTHORS_OWN]
    own += [(key, part["content"]) for key, part in body["sections"].pairs()]
    own += [(key, part["items"]) for key, part in body["relations"].pairs()]
    return ((key, value) for key, value in own if key not in ("author", "world") and not _MACHINERY.search(key))


def _references(value: JsonValue) -> str:
    others = [other for other in (value if value.is_list else [value]) if other["id"] and other["title"].text]
    shown = [other for other in others if class_of(other) not in _NOT_ARTICLES and not other["username"]]
    return ", ".join(by_id(other["id"].text, other["title"].text).markdown for other in shown)


def _is_private(body: JsonValue) -> bool:
    """A passcode overrides "public". An export may hold only the words that ask for it."""
    is_locked = bool(body.first_text("passcode", "passcodecta", "password"))
    return is_locked or body["state"].text not in ("", "public") or body.first("isDraft", "is_draft").flag
