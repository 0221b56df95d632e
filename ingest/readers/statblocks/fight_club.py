"""The compendium XML of Fight Club 5e and Game Master 5e."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lorefold.ingest.document import Reading
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.statblocks.records import new_record
from lorefold.ingest.readers.statblocks.structured import add_values, stat_block_of
from lorefold.ingest.stat_block import StatBlock
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Hint, Notice

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_TYPES = {"monster": "creature", "npc": "character", "item": "item", "spell": "spell", "race": "culture"}
_SCHOOLS = {
    "A": "abjuration", "C": "conjuration", "D": "divination", "EN": "enchantment", "EV": "evocation", "I": "illusion",
    "N": "necromancy", "T": "transmutation",
}  # fmt: skip


def is_fight_club(item: Item) -> bool:
    return item.start.lstrip().startswith("<") and "<compendium" in item.start[:1000]


def read_fight_club(item: Item, tree: Tree) -> Reading:
    reading = Reading()
    for at, element in enumerate(parse_xml(item.text()).iterchildren("*"), 1):
        values = _values(element)
        if element.tag not in _TYPES or not values.get("name"):
            reading.notices.append(Notice("dropped-field", item.path, f"{element.tag} (game rules)"))
            continue
        record = new_record(item, values["name"], "fight-club", f"entry {at}")
        _describe(record, _TYPES[element.tag], values)
        reading.documents.append(record)
    return reading


def _describe(record: ToolEntry, type_id: str, values: dict[str, Any]) -> None:
    if type_id in ("creature", "character"):
        record.stat_block = stat_block_of(record, values, named=type_id == "character")
        return
    if type_id == "item":
        record.stat_block = StatBlock(kind=str(values.pop("detail", "")), type="item")
    else:
        record.hints.append(Hint("system", type_id))
    values["school"] = _SCHOOLS.get(str(values.get("school")), values.get("school"))
    values["item code"] = values.pop("type", None)
    values["text"] = [
        *values.get("text", ()),
        *(f"**{t['name']}.** {' '.join(t['text'])}" for t in values.pop("trait", ())),
    ]
    add_values(record, values)


def _values(element: Element) -> dict[str, Any]:
    """`text` and the elements that have children, such as `trait`, may be repeated."""
    values: dict[str, Any] = {}
    for child in element:
        text = (child.text or "").strip()
        if len(child):
            texts = [part.text.strip() for part in child.findall("text") if part.text]
            ability = {"name": child.findtext("name", ""), "text": texts, "recharge": child.findtext("recharge")}
            if isinstance(values.setdefault(child.tag, []), list):
                values[child.tag].append(ability)
        elif child.tag == "text":
            values.setdefault("text", []).extend(filter(None, map(str.strip, text.split("\n"))))
        elif text and not isinstance(values.get(child.tag), list):
            values[child.tag] = f"{values[child.tag]}, {text}" if child.tag in values else text
    return values
