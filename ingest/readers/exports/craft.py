"""Craft workspaces: `<Name>.<type>.json` and `.md` files beside a `.craft` folder."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import NamedTuple

from lorefold.ingest.document import Block, Document, ListItem, Mark, Paragraph, Reading, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.exports.accounting import account_for_rest, reading_file
from lorefold.ingest.readers.exports.content import (
    add_value,
    from_markdown,
    is_secret_key,
    one_line,
    section,
    without_title,
)
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.reader import Bundle, BundleReader
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import LOCATION, Hint, Link, Property
from lorefold.mappers.refs import Ref, by_id, if_known
from lorefold.world.chunk import PLACE_TYPES, Alias
from lorefold.world.errors import LorefoldError
from lorefold.world.names import label_of, tag_of
from lorefold.world.yaml.read import load_yaml

_CONTENT_FILE = re.compile(r"(.+)\.([a-z0-9]+(?:[-_][a-z0-9]+)*)\.(?:json|md)")
_FRONT_MATTER = re.compile(r"--- *\n(.*?)\n--- *(?:\n|$)", re.S)
_MENTION = re.compile(r"`[^`\n]*`|<@([\w.-]+)>")
_OWN_KEYS = frozenset({"$craft", "name", "image", "aliases", "tags"})
_MAIN_TEXT = ("description", "notes", "content", "body", "text")


class _File(NamedTuple):
    item: Item
    name: str
    type: str
    body: JsonValue
    markdown: str

    @property
    def id(self) -> str:
        return self.body["$craft.referenceId"].text or f"{self.type}/{tag_of(self.name)}"


class _Workspace:
    def __init__(self, files: list[_File], types: dict[str, JsonValue], tree: Tree) -> None:
        self.types, self.tree = types, tree
        self._files: dict[str, _File] = {}
        for file in files:
            slug = tag_of(file.name)
            for key in (file.id, f"{file.type}/{slug}", f"{slug}.{file.type}", slug):
                self._files.setdefault(key, file)

    def ref(self, key: str) -> Ref | None:
        file = self._files.get(key)
        return by_id(file.id, file.name) if file else None

    def reference(self, value: JsonValue, is_declared: bool = False) -> Ref | None:
        """A slug goes stale when its file is renamed, so the id is trusted first."""
        if value.is_object and ("referenceId" in value or ("slug" in value and "name" not in value)):
            slug = value["slug"].text
            known = self.ref(value["referenceId"].text) or self.ref(f"{value['fileTypeSlug'].text}/{slug}")
            return known or self.ref(slug) or (if_known(slug.replace("-", " ").title()) if slug else None)
        return self.ref(value.text) if is_declared or "/" in value.text else None

    def blocks(self, text: str, item: Item) -> list[Block]:
        def refer(mention: re.Match[str]) -> Ref | None:
            if not (key := mention[1]):
                return None
            return self.ref(key) or if_known(key.partition(".")[0].replace("-", " ") if "." in key else "(unknown)")

        blocks = from_markdown(text, item, self.tree, _MENTION, refer)
        for block in blocks if item.suffix == ".json" else ():
            block.locator = ""
        return blocks


def gather(tree: Tree) -> Iterator[Bundle]:
    """Outside a workspace, a file is known by its `$craft` key."""
    projects = [item.folder for item in tree.named("project.json") if item.folder.rpartition("/")[2] == ".craft"]
    taken: set[Item] = set()
    for folder in projects:
        root = folder.rpartition("/")[0]
        own = [item for item in tree.under(root) if item.path.startswith(f"{folder}/") or _is_content(item)]
        yield Bundle(root, [item for item in own if item not in taken])
        taken.update(own)
    if single := [item for item in tree if _is_content(item) and item not in taken and "$craft" in item.start]:
        yield Bundle("", single)


def read(bundle: Bundle, tree: Tree) -> Reading:
    reading = Reading()
    files, types = [], {}
    for item in bundle.items:
        with reading_file(reading, item):
            if item.folder.endswith(".craft/file-types"):
                types[item.stem] = JsonValue(item.maybe_json)
            elif ".remote." in item.name:
                reading.skipped[item.path] = "Craft's copy of a file whose edits clashed"
            elif _is_content(item):
                files.append(_open(item))
    workspace = _Workspace(files, types, tree)
    for file in files:
        with reading_file(reading, file.item):
            document = _read_file(file, workspace, bundle.root)
            reading.documents += [document, *_map(file.body["$craft.metadata.map"], document, workspace)]
    return account_for_rest(reading, bundle, tree, "Craft")


def _is_content(item: Item) -> bool:
    return item.name.count(".") > 1 and not item.is_hidden and bool(_CONTENT_FILE.fullmatch(item.name))


def _open(item: Item) -> _File:
    name, _, type_slug = item.stem.rpartition(".")
    if item.suffix == ".json":
        body, markdown = JsonValue(item.json()), ""
    else:
        text = item.text()
        front = _FRONT_MATTER.match(text)
        try:
            body, markdown = JsonValue(load_yaml(front[1]) if front else None), text[front.end() if front else 0 :]
        except LorefoldError as error:
            raise InputError(f"its front matter is not valid YAML: {error}") from None
    return _File(item, body["name"].text or name, type_slug, body, markdown)


def _read_file(file: _File, workspace: _Workspace, root: str) -> Document:
    body, file_type = file.body, workspace.types.get(file.type, JsonValue())
    document = ToolEntry(file.name, file.item.path, source_id=file.id, system="craft", role="record")
    designation = file_type["designation"].text
    document.hints += [Hint("system", file.type), Hint("fallback", designation or file_type["name"].text)]
    document.secret = designation == "gm_instructions" or body["secret"].flag
    document.revealed, document.stub = body["revealed"].flag, body["stub"].flag
    document.aliases, document.tags = [Alias(alias) for alias in body["aliases"].texts], body["tags"].texts
    document.image = workspace.tree.attach(url, file.item) if (url := body.first_text("image.url", "image")) else None
    document.folders = tuple(filter(None, file.item.folder.removeprefix(root).split("/")))
    if designation == "location":
        document.subtype, document.subtype_fits = body["type"].text, PLACE_TYPES
    for text in (*(body[key].text for key in _MAIN_TEXT), file.markdown):
        document.blocks += without_title(workspace.blocks(text, file.item), file.name)
    for key, value in (*body.pairs(), *body["fields"].pairs()):
        if key not in _OWN_KEYS and key != "fields" and not (key in _MAIN_TEXT and value.text):
            _add_field(document, key, value, file_type[f"schema.properties.{key}"], file, workspace)
    document.role = "unknown" if file.markdown else "record"
    return document


def _add_field(
    document: Document, key: str, value: JsonValue, schema: JsonValue, file: _File, workspace: _Workspace
) -> None:
    label, secret = schema["title"].text or label_of(key), is_secret_key(key)
    is_reference = "reference" in str(schema.value).lower() and not value.text.count(" ")
    members = list(value) if value.is_list else [value]
    refs = [workspace.reference(member, is_reference) for member in members]
    if refs and all(refs):
        named = ", ".join(ref.markdown for ref in refs if ref)
        document.properties.append(Property(label_of(key), named, secret=secret or is_secret_key(label)))
    elif value.text:
        add_value(document, label, workspace.blocks(value.text, file.item), secret)
    elif all(0 < len(member.text) < 40 for member in members):
        add_value(document, label, workspace.blocks(", ".join(value.texts), file.item), secret)
    elif schema["format"].text != "image":
        rows: list[Block] = []
        for member, is_secret in product(members, (False, True)):
            if line := _in_a_line(member, file.item, workspace, is_secret):
                keys = tuple(label_of(inner) for inner, part in member.pairs() if part and not is_secret_key(inner))
                rows.append(ListItem(line, secret=is_secret, container=keys))
        document.blocks += section(escape(label), rows, secret)


def _in_a_line(value: JsonValue, item: Item, workspace: _Workspace, secret: bool, hidden: bool = False) -> str:
    """The public or the secret part of a nested value, as inline Markdown. `hidden` is set below a secret key."""
    ref = workspace.reference(value)
    if ref or value.text:
        blocks = [Paragraph(ref.markdown)] if ref else workspace.blocks(value.text, item)
        return one_line(block for block in blocks if (hidden or block.secret) == secret)
    if value.is_list:
        return ", ".join(filter(None, (_in_a_line(member, item, workspace, secret, hidden) for member in value)))
    told = []
    for key, member in value.pairs():
        below = hidden or is_secret_key(key)
        if key not in ("id", "image") and (text := _in_a_line(member, item, workspace, secret, below)):
            told.append(text if key in ("name", *_MAIN_TEXT) else f"{label_of(key)}: {text}")
    return "; ".join(told)


def _map(chart: JsonValue, place: Document, workspace: _Workspace) -> list[Document]:
    marks = []
    for shape in (*chart["areas"], *chart["points"]):
        corners = list(shape["vertices"]) or [shape["position"] or shape]
        xs, ys = ([number for corner in corners if (number := corner[axis].number) is not None] for axis in "xy")
        ref = workspace.ref(shape["fileReferenceId"].text) or workspace.reference(shape["link"], is_declared=True)
        label = shape["label"].text or (ref.words if ref else "")
        kind = "area" if shape["vertices"] else "token" if shape["kind"].text == "token" else ""
        marks.append(Mark(label, fmean(xs) if xs else None, fmean(ys) if ys else None, ref, kind))
    document = Document(f"{place.name} map", place.item, source_id=f"{place.source_id}/map", shape="map", marks=marks)
    document.role, document.secret = "record", place.secret
    document.links.append(Link(LOCATION, by_id(place.source_id, place.name)))
    return [document] if marks else []


READER = BundleReader("craft", gather, read)
