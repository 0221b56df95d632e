"""Fantasy Grounds: the `db.xml` of a campaign, or of a module, which is a zip and arrives unpacked."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.document import Block, Document, Heading, Paragraph, Reading, escape
from lorefold.ingest.files.safe_xml import line_of, parse_xml
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.html_blocks import element_blocks
from lorefold.ingest.readers.reader import Bundle, BundleReader
from lorefold.ingest.stat_block import ACTIONS, BEING, TRAITS, Ability, StatBlock
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Hint, Notice, Property
from lorefold.mappers.refs import by_id
from lorefold.world.chunk import Alias

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_DATABASES = ("db.xml", "client.xml", "common.xml")
_ROOT = re.compile(r"<root\b[^<>]*\b(?:release|dataversion)=")
# What the records under each of these hold; pages of text have no type. A module keeps them under `reference`.
_KINDS = {
    **dict.fromkeys(("encounter", "notes", "refmanualdata", "story"), ""),
    **dict.fromkeys(("npc", "npcs", "npcdata"), "creature"),
    **dict.fromkeys(("item", "items", "equipment", "equipmentdata", "magicitemdata", "magicitems"), "item"),
    **dict.fromkeys(("spell", "spells", "spelldata"), "spell"),
    **dict.fromkeys(("vehicle", "vehicledata"), "vehicle"),
    **dict.fromkeys(("race", "racedata"), "culture"),
    "charsheet": "character",
    "quest": "quest",
    "location": "location",
}
_AS_HTML = {"h": "h2", "frame": "blockquote", "list": "ul", "linklist": "ul", "listlink": "ul", "frameid": "cite"}
_FACTS = ("alignment", "race", "background", "gender", "age", "deity", "rarity", "school", "cost", "appearance")
_PERSONALITY = ("personalitytraits", "ideals", "bonds", "flaws", "notes")
_STATS = {"kind": "type", "armor_class": "ac", "hit_points": "hp", "challenge": "cr"}
_STATS |= {tag: tag for tag in ("size", "alignment", "speed", "senses", "languages")}
_ABILITIES = {"traits": TRAITS, "actions": ACTIONS, "reactions": ACTIONS, "legendaryactions": ACTIONS}


def _gather(tree: Tree) -> Iterator[Bundle]:
    for item in (item for name in _DATABASES for item in tree.named(name) if _ROOT.search(item.start)):
        rest = [
            each for each in tree.under(item.folder) if each.suffix == ".xml" and each.name.lower() not in _DATABASES
        ]
        yield Bundle(item.folder, [item, *(each for each in rest if "<root" in each.start[:300])])


def _read(bundle: Bundle, tree: Tree) -> Reading:
    item = bundle.items[0]
    root = parse_xml(item.text())
    reading = Reading(skipped={each.path: "Fantasy Grounds' own settings or backup" for each in bundle.items[1:]})
    for holder in (*root, *root.iterfind("reference/*")):
        entries = [entry for entry in (*holder, *holder.iterfind("category/*")) if entry.findtext("name")]
        if holder.tag in _KINDS:
            path = holder.tag if holder.getparent() is root else f"reference.{holder.tag}"
            reading.documents += [_record(entry, path, item) for entry in entries]
        elif entries:
            reading.notices.append(Notice("dropped-field", item.path, f"{holder.tag} (Fantasy Grounds)"))
    return reading


def _record(entry: Element, path: str, item: Item) -> Document:
    kind = _KINDS[path.rpartition(".")[2]]
    record = ToolEntry(_value(entry, "name"), item.path, line_of(entry), role="record" if kind else "unknown")
    record.source_id = f"{item.folder}/{path}.{entry.tag}"
    record.folders = tuple(filter(None, (category.get("name") for category in entry.iterancestors("category"))))
    record.hints += [Hint("system", kind)] if kind not in ("", "creature") else []
    facts = [label for label in (*_FACTS, *_PERSONALITY) if kind != "creature" or label != "alignment"]
    record.properties = [
        Property(label, escape(text), record.locator) for label in facts if (text := _value(entry, label))
    ]
    # A page of a book is made of numbered blocks.
    parts = sorted(entry.iterfind("blocks/*"), key=lambda part: _value(part, "order").zfill(9))
    for part in (entry, *parts):
        if part is not entry and _value(part, "blocktype") == "header":
            record.blocks.append(Heading(2, escape(_value(part, "text")), line_of(part)))
        record.blocks += [block for text in part.iterfind("*[@type='formattedtext']") for block in _blocks(text, item)]
    if _value(entry, "isidentified") == "0":
        _disguise(record, entry)
    if kind == "creature":
        record.stat_block = _stat_block(entry)
    return record


def _disguise(record: Document, entry: Element) -> None:
    """Players know an unidentified thing only by its other name and description."""
    for part in (*record.blocks, *record.properties):
        part.secret = True
    if description := _value(entry, "nonidentified"):
        record.blocks.insert(0, Paragraph(escape(description), record.locator))
    if (name := _value(entry, "nonid_name")) and entry.find("hp") is None:
        record.aliases.append(Alias(record.name, secret=True))
        record.name = name
    else:
        record.secret = True


def _stat_block(entry: Element) -> StatBlock:
    block = StatBlock(type=BEING)
    for name, tag in _STATS.items():
        setattr(block, name, _value(entry, tag))
    if block.hit_points in ("", "0"):  # nobody has filled in its numbers
        block.armor_class = block.hit_points = ""
    block.sheet = "person" if not block.hit_points or block.kind.lower().startswith("humanoid") else ""
    for group, section in _ABILITIES.items():
        found = entry.iterfind(f"{group}/*")
        block.abilities += [Ability(_value(each, "name"), escape(_value(each, "desc")), section) for each in found]
    return block


def _blocks(text: Element, item: Item) -> list[Block]:
    for element in list(text.iterdescendants()):
        if element.tag == "link":
            anchor = element.makeelement("a", {"href": element.get("recordname", "").partition("@")[0]})
            anchor.text = "".join(map(str, element.itertext()))
            element[:], element.text, element.tag = [anchor], None, "li"
        element.tag = _AS_HTML.get(element.tag, element.tag)
    return element_blocks(
        text,
        link=lambda href, words: by_id(f"{item.folder}/{href}", words),
        picture=None,
        locate=lambda e: line_of(e if e.sourceline else text),
    )


def _value(entry: Element, tag: str) -> str:
    return " ".join((entry.findtext(tag) or "").replace("\\n", " ").replace("\\r", " ").split())


FANTASY_GROUNDS = BundleReader("fantasy-grounds", _gather, _read)
