"""The knowledge index: Markdown made to be grepped."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from operator import attrgetter

from lorefold.world import layout
from lorefold.world.disk.card import one_line
from lorefold.world.disk.catalog import Catalog
from lorefold.world.profile import Profile
from lorefold.world.store import Store
from lorefold.world.templates.template import Types

LINES_A_PAGE = 10_000
_LATER_PAGE = re.compile(r"OE-Knowledge-Index-\d+\.index\.md")


def render_index(profile: Profile, types: Types, catalog: Catalog) -> dict[str, bytes]:
    """Each page of the index, by path."""
    return dict(_pages(profile, types, catalog))


def _pages(profile: Profile, types: Types, catalog: Catalog) -> Iterator[tuple[str, bytes]]:
    """A page past the first holds only further chunk lines."""
    pages = [list(_overview(profile, types, catalog))]
    room = LINES_A_PAGE
    for folder, lines in sorted(_lines_by_folder(catalog).items()):
        while lines:
            if not room:
                pages[-1] += ["", f"Continued in {_page_path(len(pages) + 1).rpartition('/')[2]}."]
                pages.append([f"# {one_line(profile.name)}: knowledge index, page {len(pages) + 1}"])
                room = LINES_A_PAGE
            pages[-1] += ["", f"## {folder}/", "", *lines[:room]]
            lines, room = lines[room:], max(0, room - len(lines))
    for number, page in enumerate(pages, 1):
        yield _page_path(number), "\n".join([*page, ""]).encode(errors="replace")


def index_changes(on_disk: Store, world: Store) -> dict[str, bytes | None]:
    """The pages of `on_disk` to write, or with None to delete, so that its index describes `world`."""
    names = filter(_LATER_PAGE.fullmatch, on_disk.names_in(layout.INDEX_FOLDER))
    changes: dict[str, bytes | None] = {f"{layout.INDEX_FOLDER}/{name}": None for name in names}
    for path, page in _pages(world.profile, world.types, world.catalog):
        changes.pop(path, None)
        old = on_disk.read_bytes(path) or b""
        if old != page and old.replace(b"\r\n", b"\n") != page:  # a checkout with CRLF line ends has not drifted
            changes[path] = page
    return changes


def _lines_by_folder(catalog: Catalog) -> dict[str, list[str]]:
    by_folder: dict[str, list[str]] = defaultdict(list)
    for path, line in map(attrgetter("path", "index_line"), catalog):
        by_folder[path.rpartition("/")[0]].append(line)
    return by_folder


def _page_path(number: int) -> str:
    return layout.INDEX if number == 1 else layout.INDEX.replace(".index.md", f"-{number}.index.md")


def _overview(profile: Profile, types: Types, catalog: Catalog) -> Iterator[str]:
    by_type, tags, marks = Counter[str](), Counter[str](), Counter[str]()
    alike = Counter(map(attrgetter("type", "tags", "stub", "retired"), catalog))  # one pass over a large world
    for (type_id, tag_list, is_stub, is_retired), count in alike.items():
        by_type[type_id] += count
        marks.update(stubs=count * is_stub, retired=count * is_retired, tagged=count * (layout.PROVENANCE in tag_list))
        for tag in tag_list:
            tags[tag] += count
    yield from (f"# {one_line(profile.name)}: knowledge index", "")
    yield "lorefold rewrites this file after every change. It is for the game master: it names secrets."
    yield from ("", "## Counts", "", f"- chunks: {len(catalog)}")
    yield f"- stubs: {marks['stubs']}"
    yield f"- retired: {marks['retired']}"
    yield f"- tagged {layout.PROVENANCE}: {marks['tagged']}"
    yield from ("", "## Domain registry", "")
    for template in types.values():
        yield f"- {template.folder}/ | {template.id} | {by_type[template.id] or 'known-empty'}"
    yield from ("", "## Type lifecycle registry", "")
    for template in types.values():
        yield f"- {template.id} | version {template.version} | {template.status} | {by_type[template.id]}"
    yield from ("", "## Tag vocabulary", "")
    yield from (f"- {one_line(tag)} ({count})" for tag, count in sorted(tags.items()))
