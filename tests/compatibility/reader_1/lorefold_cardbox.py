from lorefold.ingest.document import Document, Paragraph, Reading, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import LOCATION, Hint, Link, Property
from lorefold.mappers.refs import by_id


def recognises(item: Item) -> bool:
    return '"cardbox"' in item.start


def read(item: Item, tree: Tree) -> Reading:
    box = item.json()
    if box["cardbox"] != 1:
        raise InputError(f"version {box['cardbox']} is newer than this reader")
    return Reading([read_card(card) for card in box["cards"]])


def read_card(card: dict) -> Document:
    document = Document(card["title"], source_id=card["id"], system="cardbox", role="record")
    document.hints.append(Hint("declared", card["kind"]))
    document.blocks.append(Paragraph(escape(card["text"])))
    document.properties += [Property(label, escape(str(value))) for label, value in card.get("facts", {}).items()]
    if "hidden" in card:
        document.blocks.append(Paragraph(escape(card["hidden"]), secret=True))
    if "in" in card:
        document.links.append(Link(LOCATION, by_id(card["in"])))
    return document


READER = FileReader("cardbox", (".cardbox",), recognises, read)
