"""Roll20, as the R20Exporter add-on saves a campaign: `campaign.json`, alone or with its pictures."""

from __future__ import annotations

import re
from collections.abc import Iterator
from urllib.parse import unquote

from lorefold.ingest.document import Block, Document, Mark, Reading, escape
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.readers.exports.accounting import (
    account_for_rest,
    json_files,
    own_files,
    reading_entry,
    reading_file,
)
from lorefold.ingest.readers.exports.content import add_map_text, add_value, from_html, section, without_title
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.reader import Bundle, BundleReader
from lorefold.ingest.stat_block import ACTIONS, BEING, TRAITS, Ability, StatBlock
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Attachment, Hint
from lorefold.mappers.refs import Ref, by_id, if_known
from lorefold.world.names import name_key

_CELL = 70  # pixels
_UNSEEN_LAYERS = ("gmlayer", "walls")
_NAME_SHOWN = ("showname", "showplayers_name")
_JOURNAL_LINK = re.compile(r"journal\.roll20\.net/(?:handout|character)/([\w-]+)")
_ABILITY_ROW = re.compile(r"repeating_npc(trait|action|reaction|bonusaction|action-l)_(.+)_name")
_TYPE_LINE = re.compile(r"(?:(tiny|small|medium|large|huge|gargantuan) )?([^,(]*(?:\([^()]*\))?),? ?(.*)", re.I | re.S)
_ESCAPED = re.compile(r"%u([0-9A-Fa-f]{4})")
_DETAILS = {
    "race": "Species", "class": "Class", "background": "Background", "age": "Age", "gender": "Gender",
    "occupation": "Occupation", "deity": "Deity", "character_appearance": "Appearance",
    "character_backstory": "Backstory", "allies_and_organizations": "Allies", "personality_traits": "Personality",
    "ideals": "Ideals", "bonds": "Bonds", "flaws": "Flaws",
}  # fmt: skip


class _Campaign:
    def __init__(self, item: Item, files: list[Item], tree: Tree) -> None:
        self.item, self.tree, self.body = item, tree, JsonValue(item.json())
        entries = (*self.body["characters"], *self.body["handouts"])
        self.names = {entry["id"].text: entry["name"].text for entry in entries if entry["id"].text}
        self.handouts = {name_key(handout["name"].text): handout["id"].text for handout in self.body["handouts"]}
        self.folders = dict(_filed(self.body["journalfolder"].parsed, ()))
        # A token's picture is named for its id; an avatar lies beside a copy of its owner's data.
        self._pictures = {own.stem: own for own in files if own.folder.endswith("/graphics")}
        avatars = {own.folder: own for own in files if own.stem == "avatar"}
        for own in files:
            if own.name in ("character.json", "handout.json") and own.folder in avatars:
                self._pictures[JsonValue(own.maybe_json)["id"].text] = avatars[own.folder]

    def picture(self, owner: JsonValue) -> Attachment | None:
        found = self._pictures.get(owner["id"].text)
        return attachment_of(found) if found and self.tree.get(found.path) else None

    def blocks(self, markup: str) -> list[Block]:
        """Text that the exporter did not decode is still in JavaScript's old `escape` form."""
        if markup.startswith("%3C") or ("%20" in markup and " " not in markup):
            markup = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), unquote(markup, "latin-1"))
            markup = markup.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return [] if markup in ("null", "undefined") else from_html(markup, link=self._link)

    def start(self, entry: JsonValue, text_key: str) -> ToolEntry:
        document = ToolEntry(entry["name"].text, self.item.path, source_id=entry["id"].text, system="roll20")
        document.role, document.image = "record", self.picture(entry)
        document.revealed = "all" in entry["inplayerjournals"].texts and not entry["archived"].flag
        document.blocks = without_title(self.blocks(entry[text_key].text), document.name)
        document.tags = entry["tags"].parsed.texts
        document.hints = [Hint("tag", tag) for tag in document.tags]
        document.folders = self.folders.get(document.source_id, ())
        return document

    def gm_notes(self, entry: JsonValue, title: str = "GM notes") -> list[Block]:
        return section(title, self.blocks(entry["gmnotes"].text), secret=True)

    def _link(self, href: str, words: str) -> Ref | None:
        found = _JOURNAL_LINK.search(href)
        return by_id(found[1], words) if found else None


def gather(tree: Tree) -> Iterator[Bundle]:
    for item in json_files(tree.non_notes):
        if _is_campaign(item):
            is_unpacked = item.name == "campaign.json" and any(
                own.name in ("character.json", "handout.json", "page.json") for own in tree.under(item.folder)
            )
            others = own_files(tree, item.folder) if is_unpacked else []
            yield Bundle(item.folder, [item, *(other for other in others if other is not item)])


def read(bundle: Bundle, tree: Tree) -> Reading:
    reading, item = Reading(), bundle.items[0]
    with reading_file(reading, item):
        campaign = _Campaign(item, bundle.items, tree)
        for key, read_entry in (("characters", _character), ("handouts", _handout), ("pages", _page)):
            for entry in campaign.body[key]:
                with reading_entry(reading, item, entry["name"].text):
                    if entry["name"].text:
                        reading.documents += read_entry(entry, campaign)
    return account_for_rest(reading, bundle, tree, "Roll20")


def _is_campaign(item: Item) -> bool:
    body = JsonValue(item.maybe_json)
    if not body:
        return '"journalfolder"' in item.start or '"R20Exporter_format"' in item.start
    return "R20Exporter_format" in body or (body["handouts"].is_list and "journalfolder" in body)


def _filed(members: JsonValue, above: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    for member in members:
        if member.text:
            yield member.text, above
        else:
            yield from _filed(member["i"], (*above, member["n"].text))


def _handout(entry: JsonValue, campaign: _Campaign) -> list[Document]:
    handout = campaign.start(entry, "notes")
    handout.blocks += campaign.gm_notes(entry)
    handout.role = "unknown"
    return [handout]


def _character(entry: JsonValue, campaign: _Campaign) -> list[Document]:
    character = campaign.start(entry, "bio")
    attributes = {attribute["name"].text: attribute for attribute in entry.first("attributes", "attribs")}
    sheet = {name: attribute["current"].text for name, attribute in attributes.items()}
    if sheet.get("npc") != "1":
        character.hints.append(Hint("system" if any(entry["controlledby"].texts) else "context", "character"))
    # A journal shows players the name and the biography. The sheet is for those who control the character.
    controllers = entry["controlledby"].texts
    is_withheld = any(entry["inplayerjournals"].texts) and "all" not in controllers
    for name, label in _DETAILS.items():
        is_table_knowledge = bool(controllers) and name in ("race", "class")
        add_value(character, label, campaign.blocks(sheet.get(name, "")), is_withheld and not is_table_knowledge)
    character.stat_block = _stat_block(sheet, attributes.get("hp", JsonValue())["max"].text)
    character.stat_block.secret = is_withheld and not controllers
    character.blocks += campaign.gm_notes(entry)
    return [character]


def _stat_block(sheet: dict[str, str], hit_points: str) -> StatBlock:
    """The attributes of the D&D 5th edition sheet."""

    def value(*names: str) -> str:
        return next((sheet[name] for name in names if sheet.get(name)), "")

    type_line = _TYPE_LINE.match(value("npc_type"))
    size, kind, alignment = type_line.groups("") if type_line else ("", "", "")
    rows = [(row, sheet[name]) for name in sheet if (row := _ABILITY_ROW.fullmatch(name))]
    return StatBlock(
        type=BEING if value("npc") == "1" else "",
        size=size,
        kind=kind.strip(),
        alignment=alignment or value("alignment"),
        armor_class=value("npc_ac", "ac"),
        hit_points=hit_points or value("npc_hpbase"),
        challenge=value("npc_challenge"),
        level="" if value("npc") == "1" else value("level", "base_level"),
        speed=value("npc_speed"),
        senses=value("npc_senses"),
        languages=value("npc_languages"),
        immunities=value("npc_immunities"),
        resistances=value("npc_resistances"),
        weaknesses=value("npc_vulnerabilities"),
        abilities=[
            Ability(name, escape(value(f"{row[0][:-4]}description", f"{row[0][:-4]}desc")), _section_of(row[1]))
            for row, name in rows
        ],
    )


def _section_of(row_kind: str) -> str:
    return {"trait": TRAITS, "action-l": "Legendary actions"}.get(row_kind, ACTIONS)


def _page(entry: JsonValue, campaign: _Campaign) -> list[Document]:
    page = Document(entry["name"].text, campaign.item.path, source_id=entry["id"].text, shape="map", role="record")
    width, height = ((entry[key].number or 0) * _CELL for key in ("width", "height"))

    def spot(thing: JsonValue) -> tuple[float | None, float | None]:
        x, y = thing["left"].number, thing["top"].number
        return (x / width, y / height) if width and height and x is not None and y is not None else (None, None)

    backdrops = [graphic for graphic in entry["graphics"] if graphic["layer"].text == "map"]
    page.image = campaign.picture(max(backdrops, key=lambda own: own["width"].number or 0)) if backdrops else None
    for token in entry["graphics"]:
        label = token["name"].text or campaign.names.get(token["represents"].text, "")
        page.blocks += campaign.gm_notes(token, escape(label) or "GM notes")
        if label and token["layer"].text != "map":
            handout = "" if token["represents"] else campaign.handouts.get(name_key(label), "")
            target = token["represents"].text or handout
            ref = by_id(target, label) if target else if_known(label)
            secret = token["layer"].text in _UNSEEN_LAYERS or any(
                key in token and not token[key].flag for key in _NAME_SHOWN
            )
            page.marks.append(Mark(label, *spot(token), ref, "" if handout else "token", secret=secret))
    for text in entry["texts"]:
        add_map_text(page, text["text"].text, spot(text), text["layer"].text in _UNSEEN_LAYERS)
    return [page] if backdrops or page.marks or page.blocks else []


READER = BundleReader("roll20", gather, read)
