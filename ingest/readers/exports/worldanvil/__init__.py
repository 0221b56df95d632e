"""World Anvil: a world's export, with one JSON file for each article, secret, map and picture."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.exports.accounting import account_for_rest, json_files, own_files, reading_file
from lorefold.ingest.readers.exports.worldanvil import articles
from lorefold.ingest.readers.exports.worldanvil.articles import Entry, World
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.reader import Bundle, BundleReader

_READ = {"map": articles.read_map, "history": articles.read_history, "historicalentry": articles.read_history}
_TEXT_IF_ANY = frozenset({"world", "category", "timeline", "manuscript", "manuscriptpart", "note"})
_PARTS = frozenset({"secret", "marker"})


def gather(tree: Tree) -> Iterator[Bundle]:
    found = [item for item in json_files(tree.non_notes) if _is_entry(item)]
    roots = {item.folder.rpartition("/")[0] for item in found if item.folder.rpartition("/")[2] == "articles"}
    # The exporter puts an HTML copy beside each article, so all within the export's folders is its own.
    inside = [item for root in sorted(roots) for item in own_files(tree, root) if root or item.folder == "articles"]
    if items := list(dict.fromkeys([*inside, *found])):
        yield Bundle(min(roots, default="") if len(roots) == 1 else "", items)


def read(bundle: Bundle, tree: Tree) -> Reading:
    reading = Reading()
    entries = []
    for item in json_files(bundle.items):
        with reading_file(reading, item):
            parsed = JsonValue(item.json())
            entries += [Entry(body, item) for body in (parsed if parsed.is_list else [parsed]) if _is_object(body)]
    world = World(entries, tree)
    for entry in world.entries.values():
        with reading_file(reading, entry.item):
            if entry.kind in _READ:
                reading.documents.append(_READ[entry.kind](entry, world))
            elif entry.kind in _TEXT_IF_ANY:
                reading.documents += articles.read_introduction(entry, world)
            elif entry.kind not in _PARTS and any(key in entry.body for key in ("templateType", "template", "content")):
                reading.documents.append(articles.read_article(entry, world))
    for key, entry in world.entries.items():
        if entry.kind in _PARTS and key in world.told:
            tree.used.add(entry.item.path)
        elif entry.kind == "secret":
            reading.documents.append(articles.read_secret(entry, world))
    return account_for_rest(reading, bundle, tree, "World Anvil")


def _is_entry(item: Item) -> bool:
    if '"entityClass"' not in item.start and '"is_wip"' not in item.start:
        return False
    parsed = JsonValue(item.maybe_json)
    return _is_object(next(iter(parsed), parsed) if parsed.is_list else parsed)


def _is_object(body: JsonValue) -> bool:
    return bool(body["id"].text and body["title"].text and articles.class_of(body))


READER = BundleReader("worldanvil", gather, read)
