"""All the documents of one world or module, and what they need to know of each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from lorefold.ingest.document import Block, Document
from lorefold.ingest.items import Tree
from lorefold.ingest.readers.exports.content import from_html, pictures_near, section
from lorefold.ingest.readers.exports.filing import ancestors
from lorefold.ingest.readers.exports.foundry.enrichers import rewrite_html
from lorefold.ingest.readers.exports.foundry.storage import CONTENT, Entry
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import Attachment
from lorefold.world.chunk import Alias
from lorefold.world.names import label_of

Started = TypeVar("Started", bound=Document)

OBSERVER = 2  # the least ownership at which players can read a document
INHERIT = -1

_BOOK_IMPORTERS = ("ddbimporter", "plutonium", "srd5e")
# How add-ons store the folders of packs, and the targets of pins that lead to another scene.
_PLACEHOLDERS = ("#[CF_tempEntity]", "DontTouch-POI-Teleporter")


class Library:
    def __init__(self, entries: Iterable[Entry], tree: Tree) -> None:
        self.tree = tree
        self.entries: list[Entry] = []
        self.copies: list[Entry] = []
        self.names: dict[str, str] = {}
        self.journal_names: set[str] = set()
        self.withheld: set[str] = set()  # the ids of pages that are kept from those who can read their journal
        self.placeholders: set[str] = set()  # the ids of documents that only an add-on has a use for
        self._owners: dict[str, Entry] = {}
        self._folders: dict[str, str] = {}
        self._parents: dict[str, str] = {}
        self._other_ids: dict[str, list[str]] = {}  # those of its copies
        seen: dict[tuple[str, str, str], Entry] = {}
        for entry in entries:
            if entry.name.startswith(_PLACEHOLDERS):
                self.placeholders |= {entry.id} - {""}
                continue
            if entry.kind not in (*CONTENT, "adventures") or not entry.name:
                continue
            keys = [(entry.kind, own, entry.name) for own in (entry.id, _exported_from(entry)) if own]
            if first := next((seen[key] for key in keys if key in seen), None):
                self.copies.append(entry)
                self._other_ids.setdefault(first.id, []).append(entry.id)
                self.names.setdefault(entry.id, known_name(entry.body))
            else:
                seen.update(dict.fromkeys(keys[:1], entry))
                self._add(entry)
        carried = (owned for entry in self.entries if entry.kind == "actors" for owned in entry.body["items"])
        loose = (entry.body for entry in self.entries if entry.kind == "items")
        self._descriptions = Counter(map(description_of, (*carried, *loose)))
        notes = (note for entry in self.entries if entry.kind == "scenes" for note in entry.body["notes"])
        self.pinned = {note.first_text("pageId", "entryId") for note in notes} - {""}

    def _add(self, entry: Entry) -> None:
        if entry.kind == "folders":
            self._folders[entry.id] = entry.name
            self._parents[entry.id] = entry.body.first_text("folder", "parent")
            return
        self.entries.append(entry)
        self._owners.setdefault(id_of(entry), entry)
        self.withheld.update(page["_id"].text for page in withheld_pages(entry.body))
        for body in (entry.body, *entry.body["pages"]):
            if body["name"].text:
                self.names.setdefault(body["_id"].text or id_of(entry), known_name(body))
            if entry.kind == "journal":
                self.journal_names.add(body["name"].text)

    def folders_of(self, entry: Entry) -> list[str]:
        folder = entry.body["folder"].text
        chain = [*ancestors(folder, self._parents), folder]
        return [self._folders[folder] for folder in chain if folder and folder in self._folders]

    def start(self, entry: Entry, kind: type[Started]) -> Started:
        """A record with what all kinds of document have in common."""
        own_id = id_of(entry)
        if own_id and self._owners[own_id] is not entry:
            own_id = f"{own_id}.{entry.name}"
        document = kind(known_name(entry.body), entry.item.path, entry.locator, own_id, system="foundry", role="record")
        # In a pack, a document's own ownership is ignored, and a world's settings may override the pack's.
        document.revealed = access_to(entry.body) >= OBSERVER and not entry.in_pack
        document.aliases += [Alias(entry.name, secret=True)] if document.name != entry.name else []
        document.other_ids = [other for other in self._other_ids.get(entry.id, ()) if other != own_id]
        document.image = self.picture(entry, entry.body["img"].text)
        document.folders = tuple(self.folders_of(entry))
        return document

    def is_home_made(self, owned: JsonValue) -> bool:
        """Whether the text of something that an actor carries is to be found nowhere else."""
        return not is_published(owned) and self._descriptions[description_of(owned)] == 1

    def blocks(self, entry: Entry, markup: str) -> list[Block]:
        markup = rewrite_html(markup, self.names, entry.name)
        return from_html(markup, entry.locator, picture=pictures_near(entry.item, self.tree))

    def gm_notes(self, entry: Entry, body: JsonValue) -> list[Block]:
        """What the GM Notes add-on keeps on any document."""
        return section("GM notes", self.blocks(entry, body["flags.gm-notes.notes"].text), secret=True)

    def picture(self, entry: Entry, src: str) -> Attachment | None:
        """Foundry's stock icons are no pictures of anything."""
        return None if src.startswith("icons/") else pictures_near(entry.item, self.tree)(src)


def id_of(entry: Entry) -> str:
    """A document that was exported alone has no `_id`, but newer versions note where it came from."""
    return entry.id or entry.body.first_text("_stats.exportSource.uuid", "flags.exportSource.uuid").rpartition(".")[2]


def _exported_from(entry: Entry) -> str:
    """A world's document gets a new id when it is put into a pack, and notes the old one."""
    source = entry.body["flags.core.sourceId"].text if entry.in_pack and not entry.in_adventure else ""
    return "" if source.startswith("Compendium.") else source.rpartition(".")[2]


def description_of(item: JsonValue) -> str:
    return item.first("system", "data").first_text("description.value", "description")


def is_published(body: JsonValue) -> bool:
    """Whether it was copied from a game's own compendium, or fetched from its books by an add-on."""
    source = body.first_text("_stats.compendiumSource", "flags.core.sourceId")
    is_unpacked = bool(body["system.lid"].text)  # Lancer unpacks its books into the world's own packs, with these ids
    return source.startswith("Compendium.") or is_unpacked or any(add_on in body["flags"] for add_on in _BOOK_IMPORTERS)


def access_to(body: JsonValue) -> float:
    """What every player may do with a document."""
    level = body.first("ownership", "permission")["default"].number
    return INHERIT if level is None else level


def withheld_pages(journal: JsonValue) -> list[JsonValue]:
    """Those set below Observer. Importers set all pages so, which says nothing while no player has the journal."""
    pages = journal["pages"].objects
    closed = [page for page in pages if INHERIT < access_to(page) < OBSERVER]
    levels = {user: level.number or 0 for user, level in journal.first("ownership", "permission").pairs()}
    owners = [user for user, level in levels.items() if level > OBSERVER]  # one of them is the game master who made it
    is_shared = access_to(journal) > 0 or len(owners) > 1 or any(0 < level <= OBSERVER for level in levels.values())
    return closed if is_shared or len(closed) < len(pages) else []


def is_unidentified(body: JsonValue) -> bool:
    """In dnd5e and in pf2e."""
    system = body.first("system", "data")
    is_unknown = system["identified"].value is False or system["identification.status"].text not in ("", "identified")
    return is_unknown and bool(disguise_of(body))


def disguise_of(body: JsonValue) -> JsonValue:
    return body.first("system", "data").first("unidentified", "identification.unidentified")


def known_name(body: JsonValue) -> str:
    """What players call a document. An item that is not identified has another name, and a scene may have one."""
    if is_unidentified(body):
        return disguise_of(body)["name"].text or f"Unidentified {label_of(body['type'].text).lower()}"
    return (body["navName"].text if access_to(body) > 0 else "") or body["name"].text
