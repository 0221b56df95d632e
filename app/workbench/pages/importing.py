"""Import: receives dropped files, plans their import as often as the user corrects it, and applies the plan seen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lorefold.changes.batch import ImportOptions, PlanCorrections
from lorefold.changes.plan import StalePlan
from lorefold.changes.settings.rules import ImportRule
from lorefold.changes.writing.commit import commit
from lorefold.ingest.request import Request as ImportRequest
from lorefold.workbench.preview import Preview
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest, open_world_of, outcome, reply
from lorefold.workbench.uploads import Upload, Uploads
from lorefold.world.disk.catalog import Catalog
from lorefold.world.errors import LorefoldError


def _uploads(request: Request) -> Uploads:
    uploads: Uploads = request.app.state.uploads
    return uploads


def _upload(request: Request) -> Upload:
    return _uploads(request).get(request.path_params["id"])


async def _begin(request: Request) -> Response:
    return reply({"id": _uploads(request).begin().id})


async def _waiting(request: Request) -> Response:
    upload = _uploads(request).waiting
    return reply({"id": upload.id, "choices": upload.choices} if upload else {})


async def _receive(request: Request) -> Response:
    await _upload(request).receive(request.stream())
    return reply({})


async def _progress(request: Request) -> Response:
    return reply(dict(zip(("step", "done", "total"), _upload(request).progress, strict=True)))


async def _discard(request: Request) -> Response:
    _uploads(request).discard(request.path_params["id"])
    return reply({})


def _plan(root: Path, upload: Upload, asked: PageRequest) -> Json:
    """`rules` are for files, folders and lists, and `chunks` corrects single chunks by their slugs in the plan."""
    rules = tuple(
        ImportRule(
            "",
            rule.text("path"),
            rule.text("heading"),
            rule.text("entity"),
            skip=rule.flag("skip"),
            type=rule.text("type"),
        )
        for rule in asked.each("rules")
    )
    corrections = PlanCorrections(
        {each.text("slug"): each.text("type") for each in asked.each("chunks") if each.text("type")},
        frozenset(each.text("slug") for each in asked.each("chunks") if each.flag("skip")),
    )
    options = ImportOptions(keep_stats=asked.flag("keepStats") or None)
    upload.tick("Looking at the files", 0, 0)
    upload.preview, upload.choices = None, asked.values  # the last plan must not be applied in place of one that failed
    source = asked.text("source").strip() or None
    request = ImportRequest(source, options, rules, jobs=upload.jobs, progress=upload.tick)
    upload.preview = Preview(root, upload.folder, request, corrections)
    return upload.preview.summary()


def _apply(_root: Path, upload: Upload, asked: PageRequest) -> Json:
    """`seen` is the plan that the page shows, which another tab may have replaced."""
    preview = _preview(upload)
    if asked.text("seen") not in ("", preview.id):
        raise StalePlan("The plan")
    upload.tick("Checking", 0, 0)
    plan = commit(preview.plan, upload.tick)
    upload.discard()
    failed = [item._asdict() for item in plan.items if item.status == "failed"]
    return {**outcome(plan, Catalog(())), "failed": failed[:PAGE_SIZE], "failures": len(failed)}


def _preview(upload: Upload) -> Preview:
    if upload.preview is None:
        raise LorefoldError("These files have no plan that is waiting to be applied.")
    return upload.preview


def _in_turn(name: str, method: str, work: Callable[[Path, Upload, PageRequest], Json]) -> Route:
    async def endpoint(request: Request) -> Response:
        root, upload, asked = open_world_of(request).root, _upload(request), await PageRequest.of(request)
        return reply(await _uploads(request).run(lambda: work(root, upload, asked)))

    return Route(f"/api/uploads/{{id}}/{name}", endpoint, methods=[method])


ROUTES = [
    Route("/api/uploads", _begin, methods=["POST"]),
    Route("/api/uploads", _waiting),
    Route("/api/uploads/{id}/files", _receive, methods=["PUT"]),
    Route("/api/uploads/{id}/progress", _progress),
    Route("/api/uploads/{id}/discard", _discard, methods=["POST"]),
    _in_turn("plan", "POST", _plan),
    _in_turn("summary", "GET", lambda _, upload, asked: _preview(upload).summary()),
    _in_turn("group", "GET", lambda _, upload, asked: _preview(upload).group(asked)),
    _in_turn("items", "GET", lambda _, upload, asked: _preview(upload).items(asked)),
    _in_turn("item", "GET", lambda _, upload, asked: _preview(upload).item(asked)),
    _in_turn("apply", "POST", _apply),
]
