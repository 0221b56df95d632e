"""History: past changes, each import's report, and undo."""

from __future__ import annotations

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from lorefold.changes.history.descriptions import news_of
from lorefold.changes.history.history import Change, past_changes, steps_of, undone_ids
from lorefold.changes.history.undoing import plan_undo
from lorefold.ingest.report import REPORTS
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest, changing, looking, open_world_of
from lorefold.workbench.wording import with_names, without_commands
from lorefold.world.disk.chunk_file import parse_chunk, slug_in
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

_INERT = {"content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'"}


def _changes(world: Snapshot, asked: PageRequest) -> Json:
    changes = past_changes(world.store)
    undone, by_id = undone_ids(changes), {change.id: change for change in changes}

    def shown(change: Change) -> Json:
        taken_back = by_id.get(change.undoes)
        title = f"undo: {taken_back.title}" if taken_back else change.title or change.command
        return {
            "id": change.id,
            "time": change.time,
            "command": change.command,
            "title": without_commands(with_names(title, world.store.catalog)),
            "counts": {verb: len(getattr(change, verb)) for verb in ("created", "updated", "deleted")},
            "undone": change.id in undone,
            "report": world.store.has(f"{REPORTS}/{change.id}.html"),
        }

    return asked.page(changes[::-1], shown)


def _news(world: Snapshot, asked: PageRequest) -> Json:
    """What an undone change made, and is still there, comes first."""
    changes, catalog = past_changes(world.store), world.store.catalog
    change = next((change for change in changes if change.id == asked.text("id")), None)
    if change is None:
        raise LorefoldError("No change has that id.")
    news, is_undone = news_of(world.store, change), change.id in undone_ids(changes)
    touched = [("kept", slug) for slug in change.created if is_undone and catalog.follow(slug)]
    kept = {slug for _, slug in touched}
    verbs = ("updated", "created", "deleted")
    touched += [(verb, slug) for verb in verbs for slug in getattr(change, verb) if slug not in kept]
    gone = _last_names(world.store, changes, {slug for _, slug in touched[:PAGE_SIZE] if not catalog.follow(slug)})
    rows = [
        {
            "verb": verb,
            "slug": slug,
            "name": gone.get(slug) or with_names(slug, catalog),
            "exists": catalog.follow(slug) is not None,
            "lines": [with_names(line, catalog, gone) for line in news.get(slug, []) if not line.startswith("slug: ")],
        }
        for verb, slug in touched[:PAGE_SIZE]
    ]
    return {"rows": rows, "total": len(touched)}


def _last_names(store: Store, changes: list[Change], slugs: set[str]) -> dict[str, str]:
    """The names of chunks that are gone, from the records of the changes that deleted them."""
    names: dict[str, str] = {}
    for change in reversed(changes):
        wanted = slugs.intersection(change.deleted) - names.keys()
        for step in steps_of(store, change)[0] if wanted else ():
            if step.before and (slug := slug_in(step.before_path)) in wanted:
                with suppress(LorefoldError):
                    names[slug] = parse_chunk(step.before_path, step.before).chunk.name
    return names


async def _report(request: Request) -> Response:
    content = await open_world_of(request).run(lambda world: _saved_report(world.store, request.path_params["id"]))
    return HTMLResponse(content, headers=_INERT) if content else PlainTextResponse("There is no such report.", 404)


def _saved_report(store: Store, change_id: str) -> bytes | None:
    if (name := f"{change_id}.html") not in store.names_in(REPORTS):
        return None
    file = (store.root / REPORTS / name).resolve()
    return file.read_bytes() if file.is_relative_to(store.root.resolve()) else None


ROUTES = [
    looking("history", _changes),
    looking("news", _news),
    changing("undo", lambda world, asked: plan_undo(world.store, asked.text("id"))),
    Route("/reports/import/{id}", _report),
]
