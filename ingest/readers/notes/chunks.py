"""lorefold's own files: another world, a site or loose chunks. Their slugs mean nothing here, so each becomes an id."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from lorefold.ingest.document import Document, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.reader import Bundle, BundleReader, FileReader
from lorefold.ingest.readers.tables.values import in_words
from lorefold.mappers.draft import LOCATION, RELATED, SUBJECT, DraftPin, Hint, Link, Property
from lorefold.mappers.refs import Ref, by_id
from lorefold.world import layout
from lorefold.world.chunk import CANON_LEVELS, FACT_STATUSES, Chunk
from lorefold.world.disk.chunk_file import parse_chunk
from lorefold.world.disk.codec import chunk_from_data
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import YAML_SUFFIXES
from lorefold.world.links import rewrite_text_links
from lorefold.world.names import slug_key, subject_of
from lorefold.world.told.record import REVEALED
from lorefold.world.told.secrecy import texts_under

_GENERATED = '<meta name="generator" content="lorefold">'
_PICTURE = re.compile(rf"\]\(({layout.MEDIA}/[^()]+)\)")


def _is_chunk(item: Item) -> bool:
    keys = set(re.findall(r"^(\w+):", item.start, re.M))
    return item.suffix in YAML_SUFFIXES and {"type", "name", "slug"} <= keys and bool({"schema", "canonLevel"} & keys)


def _read_chunk(item: Item, tree: Tree) -> Reading:
    chunk = _parsed(item)
    if chunk.superseded_by or chunk.retired:
        return Reading(skipped={item.path: "retired in the world that it comes from"})
    return Reading([_document(chunk, item, tree)])


def _gather_worlds(tree: Tree) -> Iterator[Bundle]:
    for profile in tree.named(layout.PROFILE.rpartition("/")[2]):
        if profile.path.endswith(layout.PROFILE):
            root = profile.path.removesuffix(layout.PROFILE).rstrip("/")
            start = len(root) + bool(root)
            own = (item for item in tree.under(root) if not item.is_hidden)
            yield Bundle(root, [i for i in own if i.suffix == ".yaml" or _is_engine_file(i.path[start:])])


def _is_engine_file(path: str) -> bool:
    return path.partition("/")[0] in layout.NOT_CHUNK_FOLDERS


def _read_world(bundle: Bundle, tree: Tree) -> Reading:
    reading = Reading()
    successors: dict[str, list[str]] = {}
    for item in bundle.items:
        if _is_engine_file(item.path.removeprefix(bundle.root).lstrip("/")):
            reading.skipped[item.path] = "the other world's own records"
            continue
        try:
            chunk = _parsed(item)
        except InputError as error:
            reading.failed[item.path] = str(error)
            continue
        if chunk.superseded_by or chunk.retired:
            successors.setdefault(chunk.superseded_by, []).append(chunk.slug)
            reading.skipped[item.path] = "retired in the world that it comes from"
        else:
            reading.documents.append(_document(chunk, item, tree))
    # Where a world records what its players were told, a revealed chunk's present text may not be that.
    has_records = any(f"/{REVEALED}/" in f"/{item.path}" for item in bundle.items)
    for document in reading.documents:
        document.other_ids += successors.get(document.source_id, [])
        document.revealed = False if has_records else document.revealed
    return reading


def _gather_sites(tree: Tree) -> Iterator[Bundle]:
    for data in tree.named(layout.SITE_CHUNKS.rpartition("/")[2]):
        if data.path.endswith(layout.SITE_CHUNKS):
            root = data.path.removesuffix(layout.SITE_CHUNKS).rstrip("/")
            pages = [item for item in tree.under(root) if item.suffix == ".html" and _GENERATED in item.start]
            yield Bundle(root, [data, *pages])


def _read_site(bundle: Bundle, tree: Tree) -> Reading:
    data, *pages = bundle.items
    reading = Reading(skipped={page.path: f"a page made from {layout.SITE_CHUNKS}, which is read" for page in pages})
    try:
        entries = json.loads(data.text())
        chunks = list(map(chunk_from_data, entries))
    except (ValueError, TypeError, RecursionError, LorefoldError) as error:
        raise InputError(f"{layout.SITE_CHUNKS} is damaged, so export the site again: {error}") from None
    for chunk in chunks:
        for fact in (fact for fact in chunk.facts if fact.status != "authoritative"):
            fact.reason = fact.reason or "so marked on the site"  # players are not given reasons
        reading.documents.append(document := _document(chunk, data, tree))
        if chunk.slug == slug_key(subject_of(chunk.name)):  # a players' site keeps recall tags to itself
            document.finished_as = (*document.tags, chunk.type)[0]
    return reading


def _parsed(item: Item) -> Chunk:
    try:
        chunk = parse_chunk(item.path, item.text().encode()).chunk
    except LorefoldError as error:
        raise InputError(str(error)) from None
    if not chunk.name:
        raise InputError("a chunk needs a `name`")
    words: list[tuple[str, str, tuple[str, ...]]] = [("canonLevel", chunk.canon_level or "established", CANON_LEVELS)]
    for key, word, allowed in words + [("status", fact.status, FACT_STATUSES) for fact in chunk.facts]:
        if word not in allowed:
            raise InputError(f"`{key}: {word}` should be one of: {', '.join(allowed)}")
    for fact in (fact for fact in chunk.facts if fact.status != "authoritative"):
        fact.reason = fact.reason or "so marked in the source"
    return chunk


def _slug_ref(slug: str, words: str = "") -> Ref:
    slug = slug.rpartition("/")[2]
    return by_id(slug, words or (slug.rpartition("-")[0] or slug).replace("-", " ").title())


def _document(chunk: Chunk, item: Item, tree: Tree) -> Document:
    for part in texts_under(chunk, chunk.secret_sections):
        part.secret = True
    document = Document(
        chunk.name,
        item=item.path,
        source_id=chunk.slug,
        other_ids=list(chunk.former_slugs),
        hints=[Hint("declared", chunk.type)],
        aliases=[replace(alias, source="", ingest="") for alias in chunk.aliases],
        tags=[tag for tag in chunk.tags if tag != layout.PROVENANCE],
        properties=[
            *(Property(name, str(value)) for name, value in chunk.fields.items()),
            *(Property(str(name), in_words(value)) for name, value in chunk.extra.items()),
        ],
        facts=[replace(fact, source="", ingest="") for fact in chunk.facts],
        links=list(_links(chunk)),
        image=tree.attach(chunk.image, item) if chunk.image else None,
        summary=chunk.summary,
        canon_level=chunk.canon_level,
        era=chunk.era,
        setting=chunk.setting,
        secret=chunk.secret,
        revealed=chunk.revealed,
        stub=chunk.stub,
        finished_as=chunk.slug.rpartition("-")[2] or chunk.type,
        role="record",
        shape="typed",
    )
    for pin in chunk.pins:
        target = _slug_ref(pin.target, pin.label) if pin.target else None
        document.pins.append(DraftPin(pin.label, pin.x, pin.y, target, pin.kind, pin.secret))
    for passage in chunk.passages:
        text = rewrite_text_links(passage.text, lambda slug, _: _slug_ref(slug).target)
        for path in dict.fromkeys(_PICTURE.findall(text)):
            if attachment := tree.attach(path, item):
                document.media.append(attachment)
                text = text.replace(f"]({path})", f"]({attachment.path})")
        document.passages.append(replace(passage, text=text, source=""))
    return document


def _links(chunk: Chunk) -> Iterator[Link]:
    for role, slugs in ((LOCATION, [chunk.location]), (SUBJECT, [chunk.subject])):
        yield from (Link(role, _slug_ref(slug)) for slug in slugs if slug)
    yield from (Link(RELATED, _slug_ref(slug)) for slug in (*chunk.characters, *chunk.related))
    for r in chunk.relations:
        yield Link(r.type, _slug_ref(r.to), r.secret, r.confidence, r.valid_from, r.valid_until, dict(r.properties))


WORLD = BundleReader("lorefold", _gather_worlds, _read_world, rank=5)
SITE = BundleReader("lorefold", _gather_sites, _read_site, rank=5)
CHUNK = FileReader("lorefold", YAML_SUFFIXES, _is_chunk, _read_chunk)
