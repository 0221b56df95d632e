"""Lorebooks and character cards, as SillyTavern, NovelAI and their kin save them."""

from __future__ import annotations

import re
from collections import Counter

from lorefold.ingest.document import Block, Document, Paragraph, Reading
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.exports.content import hidden, section, without_title
from lorefold.ingest.readers.exports.filing import take_own_marks
from lorefold.ingest.readers.exports.lorebooks import shorthand
from lorefold.ingest.readers.exports.lorebooks.cards import data_in_picture
from lorefold.ingest.readers.hiding import is_secret_name
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.notes.markdown import parse_blocks
from lorefold.ingest.readers.reader import FileReader
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Hint
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key
from lorefold.world.text import plain, with_capital

_SUFFIXES = (".json", ".lorebook", ".scenario", ".story", ".png")
_BOOKS = ("data.character_book", "character_book", "lorebook", "content.lorebook", "data")
_KEYS = ("key", "keys", "keywords")
_TEXTS = ("content", "text", "entry")
_CARD_PARTS = {"personality": "Personality", "scenario": "Scenario", "first_mes": "Greeting", "mes_example": "Dialogue"}
_MACRO = re.compile(r"\{\{([^{}]*)\}\}|<(BOT|USER|START)>")
_TITLE = re.compile(r"(?:\[([^][]+)\]|([^:|]+)[:|] )?\s*(.*?)\s*(?:[(\[]([^][()]*)[)\]])?")
_DIVIDER = re.compile(r"^(?:-{3,}|\*{3})$", re.M)


def recognises(item: Item) -> bool:
    if item.suffix == ".lorebook":
        return True
    body = data_in_picture(item) if item.suffix == ".png" else JsonValue(item.maybe_json)
    return bool(_card_of(body) or _entries_of(body)) or "lorebookVersion" in body


def read(item: Item, tree: Tree) -> Reading:
    body = data_in_picture(item) if item.suffix == ".png" else JsonValue(item.json())
    card, entries = _card_of(body), _entries_of(body)
    if not card and not entries and "lorebookVersion" not in body:
        raise InputError("not a lorebook: it has no entries")
    book = _Book(item, tree, card["name"].text, entries)
    categories = {own["id"].text: own["name"].text for own in _book_of(body)["categories"]}
    documents = [book.character(card)] if card else []
    for entry in entries:
        if document := book.entry(entry):
            document.folders = tuple(filter(None, [categories.get(entry["category"].text), *entry["group"].texts]))
            documents.append(document)
    documents = _with_secret_halves_joined(documents)
    return Reading(documents, skipped={} if documents else {item.path: "a lorebook with no text"})


def _card_of(body: JsonValue) -> JsonValue:
    card = body["data"] if body["spec"].text.startswith("chara_card") else body
    return card if card["name"].text and "first_mes" in card else JsonValue()


def _book_of(body: JsonValue) -> JsonValue:
    return next((book for book in (body, *(body[path] for path in _BOOKS)) if book["entries"]), JsonValue())


def _entries_of(body: JsonValue) -> list[JsonValue]:
    entries = _book_of(body)["entries"]
    return [own for own in entries if any(own[key].is_list for key in _KEYS) and any(key in own for key in _TEXTS)]


class _Book:
    def __init__(self, item: Item, tree: Tree, character: str, entries: list[JsonValue]) -> None:
        self.item, self.tree, self.speaker = item, tree, character or "the character"
        self._uses = Counter(key for entry in entries for key in {name_key(key) for key in _keys_of(entry)})

    def character(self, card: JsonValue) -> Document:
        document = Document(card["name"].text, self.item.path, system="lorebook", role="record")
        document.hints, document.tags = [Hint("system", "character")], card["tags"].texts
        document.image = attachment_of(self.item) if self.item.suffix == ".png" else None
        document.blocks = self._blocks(card["description"].text, document)
        for key, title in _CARD_PARTS.items():
            document.blocks += section(title, self._blocks(card[key].text, document))
        return document

    def entry(self, entry: JsonValue) -> Document | None:
        """Keys are triggers: only those that read as a name of this thing alone are its aliases."""
        text, keys, own = entry.first_text(*_TEXTS), _keys_of(entry), entry["extensions.lorefold"]
        title = entry.first_text("displayName", "name", "comment").partition("\n")[0].strip()
        name, marks = (title, ()) if own else _name_and_marks(self._filled(title))
        traits = shorthand.traits_of(text)
        if not name and traits:
            name = traits[0]
        elif not name:
            name = self._filled(keys[0]) if keys else " ".join(plain(text).split()[:6])
        if not text or not name:
            return None
        key = entry.first_text("uid", "id")
        document = ToolEntry(name, self.item.path, source_id=key and f"{self.item.stem}/{key}", system="lorebook")
        document.role, document.title_marks = "record", marks
        document.secret = any(map(is_secret_name, marks))
        take_own_marks(document, own)
        names = [key for key in keys if name_key(key) != name_key(name) and (own or self._is_name(key, name))]
        if own:
            document.aliases += map(Alias, names)
        else:
            document.triggers = names
        document.blocks = without_title(self._blocks(text, document), name.rpartition(": ")[2])
        return document

    def _is_name(self, key: str, name: str) -> bool:
        folded = name_key(key)
        is_part = f" {folded} " in f" {name_key(name)} " or folded.removesuffix("s") == name_key(name).removesuffix("s")
        return not key[:1].islower() and "{" not in key and self._uses[folded] == 1 and not is_part

    def _blocks(self, text: str, document: Document) -> list[Block]:
        text = _DIVIDER.sub("", self._filled(text))
        if found := shorthand.traits_of(text):
            subject, traits = found
            document.hints += [Hint("list", kind) for trait in traits[:1] if (kind := shorthand.kind_in(trait))]
            if any(map(shorthand.lists_members, traits)):
                document.hints.append(Hint("context", "faction"))
            told = ", ".join(map(shorthand.in_words, traits))
            is_own = name_key(subject) in map(name_key, (document.name, document.name.rpartition(": ")[2]))
            return [Paragraph((with_capital(told) if is_own else f"{plain(subject)} — {told}") + ".")]
        blocks = parse_blocks(text, self.item, self.tree)
        for block in blocks:
            block.locator = ""
        return blocks

    def _filled(self, text: str) -> str:
        """Macros that stand for the speakers are spelt out; the others only steer the chat program."""
        speakers = {"char": self.speaker, "bot": self.speaker, "user": "the player"}
        return _MACRO.sub(lambda macro: speakers.get((macro[1] or macro[2] or "").lower(), ""), text)


def _keys_of(entry: JsonValue) -> list[str]:
    return [key for key in entry.first(*_KEYS).texts if not re.fullmatch(r"/.*/[a-z]*", key)]


def _name_and_marks(title: str) -> tuple[str, tuple[str, ...]]:
    """Authors sort entries with titles such as "[NPC] Mira", "Location: Saltmere" or "Gannet (ship)"."""
    parts = _TITLE.fullmatch(" ".join(title.split())[:300])
    if not parts or not parts[3]:
        return title.strip("[] "), ()
    name = f"{parts[2]}: {parts[3]}" if parts[2] else parts[3]  # what stands before a colon may be part of the name
    return name.strip("-=*# "), tuple(filter(None, parts.group(1, 2, 4)))


def _with_secret_halves_joined(documents: list[Document]) -> list[Document]:
    """lorefold's own lorebooks put a thing's secrets in a second entry, right after the first."""
    joined: list[Document] = []
    for document in documents:
        first = joined[-1] if joined else None
        if first and document.secret and not first.secret and first.name == document.name:
            first.blocks += hidden(document.blocks)
        else:
            joined.append(document)
    return joined


READER = FileReader("lorebook", _SUFFIXES, recognises, read)
