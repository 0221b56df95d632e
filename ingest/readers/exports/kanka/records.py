"""Kanka's entity files, whose layout has changed from version to version."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from lorefold.ingest.document import Block, Paragraph
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.exports.content import anchor, from_html, hidden, one_line, pictures_near
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import Attachment
from lorefold.mappers.refs import Ref, by_id
from lorefold.world.text import sentences

# In the order of their `type_id`, from 1.
MODULES = {
    "characters": "character", "families": "family", "locations": "location", "organisations": "organisation",
    "items": "item", "notes": "note", "events": "event", "calendars": "calendar", "races": "race", "quests": "quest",
    "journals": "journal", "tags": "tag", "dice_rolls": "dice_roll", "conversations": "conversation",
    "attribute_templates": "attribute_template", "abilities": "ability", "maps": "map", "timelines": "timeline",
    "bookmarks": "bookmark", "creatures": "creature",
}  # fmt: skip
_BY_TYPE_ID = {str(number): module for number, module in enumerate(MODULES.values(), 1)}
_MENTION = re.compile(r"\[([a-zA-Z_]+):(\d+)(?:\|([^][]{0,300}))?\]|\{(attribute):(\d+)\}")
_MENTION_OPTION = re.compile(r"(?:page|tab|anchor|field|params|alias|transclude|tooltip):")
_UNKNOWN = "(unknown)"
_ENTITY_URL = re.compile(r"kanka\.io/.*/(\w+)/(\d+)/?(?:#.*)?$")


@dataclass(frozen=True, slots=True)
class Record:
    """`own` has what is particular to its module, and `entity` what all modules share."""

    own: JsonValue
    entity: JsonValue
    item: Item

    @classmethod
    def of(cls, item: Item) -> Record | None:
        body = JsonValue(item.maybe_json)
        body = body["data"] if body["data"].is_object else body
        record = cls(body, body["entity"] if body["entity"].is_object else JsonValue(), item)
        is_entity = "is_private" in body or "is_private" in record.entity or "type_id" in record.entity
        return record if is_entity and record.id and record.name else None

    def __getitem__(self, key: str) -> JsonValue:
        return self.entity[key] or self.own[key]

    def first(self, *keys: str) -> JsonValue:
        return next((value for key in keys if (value := self[key])), JsonValue())

    @property
    def id(self) -> str:
        """Unique in the campaign, unlike the id within its module."""
        return self.entity["id"].text or self.own["entity_id"].text

    @property
    def name(self) -> str:
        return html.unescape(self["name"].text)

    @property
    def is_private(self) -> bool:
        return self.entity["is_private"].flag or self.own["is_private"].flag

    @property
    def module(self) -> str:
        """For a module that the campaign made itself, its folder's name."""
        folder = self.item.folder.rpartition("/")[2]
        known = _BY_TYPE_ID.get(self.entity["type_id"].text) or MODULES.get(folder) or self.own["entity_type"].text
        return known or re.sub(r"_\d+$", "", folder)

    @property
    def subtype(self) -> str:
        """Old versions keep the module's name where newer ones keep the author's word."""
        words = (self.entity["type"].text, self.own["type"].text)
        return next((word for word in words if word and word != self.module), "")


class Campaign:
    def __init__(self, records: Iterable[Record], tree: Tree) -> None:
        self.tree = tree
        self.records = {record.id: record for record in records}
        self._in_module = {(record.module, record.own["id"].text): record for record in self.records.values()}
        self._posts = {post["id"].text: (record, post) for record in self.records.values() for post in posts_of(record)}
        self._attributes = {
            attribute["id"].text: (attribute["value"].text, _is_private_attribute(attribute, record))
            for record in self.records.values()
            for attribute in record.first("entityAttributes", "attributes")
        }
        self.parents = {key: parent.id for key, record in self.records.items() if (parent := self._parent(record))}

    def find(self, module: str, own_id: JsonValue) -> Record | None:
        return self._in_module.get((module, own_id.text)) if own_id.text else None

    def ref(self, entity_id: str, words: str = "") -> Ref | None:
        record = self.records.get(entity_id)
        return by_id(entity_id, words or record.name) if record else None

    def blocks(self, record: Record, markup: str, secret: bool = False) -> list[Block]:
        """Players do not read the name in a mention of something private, so such a sentence comes in both forms."""

        def rendered(text: str) -> list[Block]:
            return from_html(text, link=self._link, picture=lambda src: self.picture(record, src))

        whole = _MENTION.sub(partial(self._mention, for_players=False), markup)
        shown = _MENTION.sub(partial(self._mention, for_players=True), markup)
        if whole == shown or secret or record.is_private:
            return hidden(rendered(whole), secret)
        return _with_full_wording(rendered(shown), rendered(whole))

    def picture(self, record: Record, address: str) -> Attachment | None:
        """The export holds pictures under the last part of their web address."""
        return pictures_near(record.item, self.tree)(address.rpartition("/")[2])

    def portrait(self, record: Record) -> Attachment | None:
        uuid = record["image_uuid"].text
        names = [f"{uuid}.{suffix}" for suffix in ("png", "jpg", "jpeg", "webp", "gif", "svg") if uuid]
        found = (self.picture(record, name) for name in (*names, record.first("image_path", "image").text))
        return next(filter(None, found), None)

    def _parent(self, record: Record) -> Record | None:
        module = record.module
        own = self.find(module, record.own.first(f"parent_{module}_id", f"{module}_id"))
        return self.records.get(record.entity["parent_id"].text) or own

    def _mention(self, match: re.Match[str], for_players: bool) -> str:
        kind, number = (match[1], match[2]) if match[1] else (match[4], match[5])
        parts = html.unescape(match[3] or "").split("|")
        words = next((part for part in parts if part and not _MENTION_OPTION.match(part)), "")
        if kind == "attribute":
            value, is_private = self._attributes.get(number, ("", False))
            return _UNKNOWN if for_players and is_private else html.escape(value)
        target, post = (
            self._posts.get(number, (None, JsonValue())) if kind == "post" else (self.records.get(number), JsonValue())
        )
        if for_players and not words and target and (target.is_private or is_restricted(post)):
            return _UNKNOWN
        if target and post:
            number, words = target.id, words or post["name"].text
        ref = self.ref(number, words) or (by_id(number, words) if words else None)
        return anchor(ref) if ref else f"an unknown {kind}"

    def _link(self, href: str, words: str) -> Ref | None:
        if not (url := _ENTITY_URL.search(href)):
            return None
        record = self._in_module.get((MODULES.get(url[1], ""), url[2]))
        return self.ref(url[2] if url[1] == "entities" else record.id if record else "", words)


def _with_full_wording(shown: list[Block], whole: list[Block]) -> list[Block]:
    """What players read, and then, as secrets, the sentences that read otherwise for the game master."""
    if len(shown) != len(whole):
        return hidden(whole)
    public: list[Block] = []
    secret: list[Block] = []
    for told, known in zip(shown, whole, strict=True):
        public.append(known if known.secret else told)
        if told != known and not known.secret:
            seen = set(sentences(one_line([told])))
            text = " ".join(sentence for sentence in sentences(one_line([known])) if sentence not in seen)
            secret.append(Paragraph(text) if text else known)
    return public + hidden(secret)


def _is_private_attribute(attribute: JsonValue, record: Record) -> bool:
    return is_restricted(attribute) or record["is_attributes_private"].flag or record.is_private


def posts_of(record: Record) -> list[JsonValue]:
    posts = record.entity.first("posts", "notes") or record.own.first("posts", "entity_notes")
    return sorted(posts, key=lambda post: post["position"].number or 0)


def is_restricted(part: JsonValue) -> bool:
    """Visibility 1 is everyone and 5 the campaign's members, which are its players."""
    visibility = part.first_text("visibility_id", "visibility")
    return part["is_private"].flag or visibility not in ("", "1", "5", "all", "members")
