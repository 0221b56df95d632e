"""History: past changes, each import's report, and undo."""

from __future__ import annotations

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from lorefold.changes.history.descriptions import news_of
from lorefold.changes.history.history import Change, past_changes, undone_ids
from lorefold.changes.history.undoing import plan_undo
from lorefold.ingest.report import REPORTS
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest, changing, desk_of, looking
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

_INERT = {"content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'"}


def _changes(world: Snapshot, asked: PageRequest) -> Json:
    changes = past_changes(world.store)
    undone, by_id = undone_ids(changes), {change.id: change for change in changes}

    def shown(change: Change) -> Json:
        taken_back = by_id.get(change.undoes)
        return {
            "id": change.id,
            "time": change.time,
            "command": change.command,
            "title": f"undo: {taken_back.title}" if taken_back else change.title or change.command,
            "counts": {verb: len(getattr(change, verb)) for verb in ("created", "updated", "deleted")},
            "undone": change.id in undone,
            "report": world.store.has(f"{REPORTS}/{change.id}.html"),
        }

    return asked.page(changes[::-1], shown)


def _news(world: Snapshot, asked: PageRequest) -> Json:
    change = next((change for change in past_changes(world.store) if change.id == asked.text("id")), None)
    if change is None:
        raise LorefoldError("No change has that id.")
    news = news_of(world.store, change)
    touched = [(verb, slug) for verb in ("updated", "created", "deleted") for slug in getattr(change, verb)]
    rows = [
        {"verb": verb, "slug": slug, "name": card and card.name, "lines": news.get(slug, [])}
        for verb, slug in touched[:PAGE_SIZE]
        for card in [world.store.catalog.by_slug.get(slug)]
    ]
    return {"rows": rows, "total": len(touched)}


async def _report(request: Request) -> Response:
    content = await desk_of(request).run(lambda world: _saved_report(world.store, request.path_params["id"]))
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
