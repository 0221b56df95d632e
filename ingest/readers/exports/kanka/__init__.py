"""Kanka: a campaign's JSON export, or single exported entities."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.ingest.document import Document, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.exports.accounting import account_for_rest, json_files, own_files, reading_file
from lorefold.ingest.readers.exports.kanka.entities import read_entity
from lorefold.ingest.readers.exports.kanka.records import MODULES, Campaign, Record
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.reader import Bundle, BundleReader
from lorefold.mappers.draft import Hint

_TOOLS = frozenset({"dice_roll", "attribute_template", "bookmark", "conversation"})


def gather(tree: Tree) -> Iterator[Bundle]:
    roots = {item.folder for item in tree.named("info.json") if "kanka_version" in item.start}
    entities = [item for item in json_files(tree.non_notes) if '"is_private"' in item.start and Record.of(item)]
    roots |= {item.folder.rpartition("/")[0] for item in entities if item.folder.rpartition("/")[2] in MODULES}
    taken: set[str] = set()
    for root in sorted(roots, key=lambda root: (-len(root), root)):
        items = [item for item in _export_files(tree, root) if item.path not in taken]
        taken.update(item.path for item in items)
        yield Bundle(root, items)
    if single := [item for item in entities if item.path not in taken]:
        yield Bundle("", single)


def read(bundle: Bundle, tree: Tree) -> Reading:
    reading = Reading()
    records = []
    for item in json_files(bundle.items):
        with reading_file(reading, item):
            item.json()
            if record := Record.of(item):
                records.append(record)
    campaign = Campaign(records, tree)
    for record in campaign.records.values():
        with reading_file(reading, record.item):
            if record["is_template"].flag:
                reading.skipped[record.item.path] = "a template for other entities"
            elif record.module == "tag" and not record["entry"]:
                reading.skipped[record.item.path] = "a tag, which the entities that bear it keep"
            elif record.module not in _TOOLS:
                reading.documents.append(read_entity(record, campaign))
    for item in bundle.items:
        if item.name == "campaign.json" and item.path not in reading.failed:
            reading.documents += _introduction(Record(JsonValue(item.maybe_json), JsonValue(), item), campaign)
    return account_for_rest(reading, bundle, tree, "Kanka")


def _export_files(tree: Tree, root: str) -> list[Item]:
    """Without its `info.json`, the folder may hold more than the export."""
    items = own_files(tree, root)
    if any(item.name == "info.json" and item.folder == root for item in items):
        return items
    return [item for item in items if item.folder.rpartition("/")[2] in MODULES or item.name == "campaign.json"]


def _introduction(record: Record, campaign: Campaign) -> list[Document]:
    blocks = campaign.blocks(record, record["entry"].text)
    hints = [Hint("system", "lore")]
    return [Document(record.name, record.item.path, hints=hints, blocks=blocks, role="record")] if blocks else []


READER = BundleReader("kanka", gather, read)
